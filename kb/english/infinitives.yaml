# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: base-form-after-to
    name: Base form in the infinitive
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: infinitive, base-form
    text: When "to" belongs to a verb, as in "to go", that verb takes the base form.
    reasoning:
      - when: verb is (only-past or ends-with(it, "ed")) and verb is past-around-it
        text: '"{capitalise(verb)}" follows "to", so it must be the base form, even for the past.'
      - when: verb is spelt-as-ing and to.previous is (verb-wanting-to or adjective-wanting-to)
        text: After "{to.previous.lower} to", the verb has no -ing.
      - when: verb is spelt-as-ing
        text: This "to" belongs to the verb, so "{verb}" cannot have -ing.
      - '"{capitalise(verb)}" follows "to", so it must be the base form.'
    hint: Here "to" starts an infinitive. Which form of "{verb}" comes after it?
    examples:
      - She wanted to stay.
      - We have to leave now.
      - I used to live there.

  - id: infinitive-after-verb
    name: Infinitive after a verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: infinitive, base-form
    text: Verbs like "want", "need" and "decide" take "to" before another verb.
    reasoning:
      - when: lead is (would-like and "like")
        text: After "would like", the next verb needs "to" and the base form.
      - when: verb is has-verb-ending
        text: After "{lead}", use "to" and the base form, not "{verb}".
      - when: lead is (verbs-before-either-form or verbs-with-two-meanings)
        text: '"{capitalise(verb)}" cannot follow "{lead}" by itself.'
      - when: lead is lemma "have"
        text: '"Have to" means "must", and it needs its "to" before "{verb}".'
      - '"{capitalise(verb)}" follows "{lead}", so it needs "to".'
    hint: Look at "{lead}". How do we join another verb to it?
    meaning:
      - when: error.found-by = "malrule" and lead is lemma "have" and before-adverbs(lead) is not (modal or lemma "do")
        text: If you do not mean "must", write "{lead.lower} {participle-form(verb)}".
    caveats: ing-is-right-too
    examples:
      - They hope to win.
      - He needs to rest.
      - I want to go home.
      - We have to wait.

  - id: infinitive-after-object
    name: Infinitive after a verb and its object
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, object
    text: After verbs like "want", "ask" and "allow", say who, and then use "to" and a verb.
    reasoning:
      - when: exists(joiner)
        text: We say "{if lead is "like" then "would like" else "want"} someone to do something", with no "that".
      - when: lead is would-like
        text: We say "would {lead.lemma} someone to do something", with "to".
      - when: person is (person-as-object or person-word)
        text: We say "{lead.lemma} someone to do something", with "to".
      - After "{lead}" and "{person}", the next verb needs "to".
    hint: Look at "{lead}" and its object. How do we join another verb to them?
    contrast: '"Make" and "let" are different: we say "let me go", without "to".'
    examples:
      - She asked us to wait.
      - I want you to come.
      - The card allows you to travel free.

  - id: infinitive-after-adjective
    name: Infinitive after an adjective
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, adjective
    text: After words like "easy", "able" and "enough", a verb usually needs "to".
    reasoning:
      - when: exists(prep)
        text: '"{capitalise(error.next)}" is a verb that goes with "{lead}", so it needs "to", not "{prep}".'
      - '"{capitalise(verb otherwise error.next)}" goes with "{lead}", so it needs "to" and the base form.'
    hint: Look at "{lead}". How do we join a verb to it?
    examples:
      - This song is easy to learn.
      - It is important to rest.
      - She is old enough to vote.

  - id: infinitive-after-noun
    name: Infinitive after a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: infinitive, noun
    text: After nouns like "chance", "plan" and "time", a verb often needs "to".
    reasoning:
      - when: lead.previous is "first/last/only/next"
        text: After "{lead.previous.lower} {lead}", the verb that says what happened needs "to".
      - '"{capitalise(verb otherwise error.next)}" tells us more about "{lead}", so it needs "to" and the base form.'
    hint: Look at "{lead}". How do we join a verb to it?
    examples:
      - We had no time to eat.
      - It was my decision to leave.

  - id: infinitive-after-question-word
    name: Infinitive after a question word
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, question-word
    text: After "how", "what" or "where", a verb with no subject needs "to".
    reasoning: >-
      "{capitalise(verb otherwise error.next)}" follows "{lead}" and has no subject, so it needs "to" and the base form.
    hint: The verb after "{lead}" has no subject. Which form does it need?
    examples:
      - Tell me where to sit.
      - She knows how to ski.

  - id: infinitive-after-aim
    name: Infinitive for an aim or a plan
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: infinitive
    text: To say what a plan, a dream or a way is, we often use "is to" and a verb.
    reasoning:
      - when: aim is singular
        text: '"{capitalise(verb)}" says what the "{aim}" {helper}, so it needs "to".'
      - After "{helper}", "{verb}" names the action, so it needs "to".
    hint: 'Here "{verb}" says what the "{aim}" {helper}. Which form does it need?'
    examples:
      - Our plan is to leave early.
      - His job was to feed the animals.

  - id: to-for-purpose
    name: Infinitive of purpose
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, base-form
    text: To give a purpose with a verb, use "to" and the base form.
    reasoning:
      - when: exists(prep) and error.change = "remove"
        text: '"To {verb}" already gives the purpose, so it needs no "for".'
      - when: exists(prep) and (verb otherwise prep.next) is spelt-as-ing
        text: >-
          This part says why someone acts, so we say "to {base-form(verb otherwise prep.next)}", not "for {verb
          otherwise prep.next}".
      - when: exists(prep)
        text: >-
          "{capitalise(verb otherwise prep.next)}" is a verb that says what something is for, so it needs "to", not
          "for".
      - when: exists(lead)
        text: The phrase is "in order to", so "{verb}" needs "to".
      - '"{capitalise(verb)}" says why, so it needs "to".'
    hint: This part says why someone does something. How do we start a verb that says why?
    contrast: Before a noun, "for" can give a purpose, as in "I went out for lunch".
    examples:
      - She called to say hello.
      - I run to stay healthy.
      - We need money to buy food.

  - id: base-form-after-make-or-let
    name: Base form after make and let
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: base-form, object
    text: After "make" or "let" and a person or thing, use the base form without "to".
    reasoning:
      - when: exists(to)
        text: We say "{lead.lemma} someone do something", with no "to".
      - '"{capitalise(verb)}" goes with "{lead}", as in "{lead.lemma} it happen", so it must be the base form.'
    hint: Look at "{lead}" and its object. Which form of a verb comes next?
    contrast: In the passive, "make" does take "to", as in "We were made to wait".
    examples:
      - The joke made us laugh.
      - Dad lets me use his car.
      - Music makes me feel calm.

  - id: base-form-after-help
    name: The verb after help
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: base-form
    text: To say what you help someone do, use the base form, with or without "to".
    reasoning: '"{capitalise(verb)}" goes with "{lead}", so it must be the base form.'
    hint: Look at "{lead}". Which form of "{verb}" goes with it?
    contrast: '"Can''t help" is different. It takes an -ing form, as in "I can''t help smiling".'
    examples:
      - Can you help me find my keys?
      - Maps help us to plan a trip.

  - id: base-form-after-had-better
    name: Base form after had better and would rather
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form
    word-by-word: true
    text: After "had better" and "would rather", use the base form without "to".
    reasoning: After "{lead.previous.written} {lead}", the verb takes no "to".
    hint: 'Here "{lead.previous.written} {lead}" works like a modal verb. What comes after a modal verb?'
    examples:
      - We had better hurry.
      - I would rather walk.

  - id: form-after-see-or-hear
    name: The verb after see, hear and watch
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: base-form, ing-form, object
    text: To say what you see or hear someone do, use the base form without "to", or the -ing form.
    reasoning: We say "{lead.lemma} someone do something" or "{lead.lemma} someone doing something".
    hint: Look at "{lead}" and its object. Which forms of a verb can come next?
    examples:
      - I heard her sing.
      - We saw them crossing the road.

  - id: no-infinitive-after-suggest
    name: No infinitive after suggest
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: infinitive, clause
    word-by-word: true
    text: After "suggest", use a subject and a verb without "to".
    reasoning: We say "suggest (that) someone do something", not "suggest someone to do something".
    hint: 'Here "{lead}" does not work like "tell" or "ask". What can come after it?'
    contrast: '"Advise" is different: we say "I advised her to wait".'
    examples:
      - I suggest that we wait.
      - She suggested he see a doctor.

  - id: know-how-to
    name: Know how to
    class: missing-word
    category: ADV
    level: A2
    word-by-word: true
    ideas: infinitive
    text: To talk about a skill, use "know how to" and a verb.
    reasoning: For a skill, we say "know how to {verb}". "Know to {verb}" means know that you should do it.
    hint: Which question word goes between "{lead}" and "to" for a skill?
    examples:
      - She knows how to drive.
      - I don't know how to cook.

  - id: no-to-after-why-not
    name: No "to" after why not and please
    class: verb-form
    category: VERB:FORM
    level: A2
    word-by-word: true
    ideas: base-form
    text: After "why not" and "please", use the base form without "to".
    reasoning:
      - when: lead is "please"
        text: To ask for something, put the verb straight after "please", with no "to".
      - To suggest an idea, put the verb straight after "why not", with no "to".
    hint: What comes straight after "{lead}" here?
    examples:
      - Why not ask her?
      - Please sit down.

  - id: it-takes-time-to
    name: It takes time to
    class: verb-form
    category: VERB:FORM
    level: A2
    word-by-word: true
    ideas: infinitive
    text: To say how long an action needs, use "it takes", the time, and "to" with a verb.
    reasoning: To say how long an action needs, we say "it takes an hour to do something", with "to".
    examples:
      - It took a week to paint the house.

  - id: to-after-passive-make
    name: Be made to
    class: verb-form
    category: VERB:FORM
    level: B2
    word-by-word: true
    ideas: infinitive
    text: In the passive, "make", "see" and "hear" take "to" before another verb.
    reasoning: We say "{lead.lemma} someone do something", but in the passive it is "be {lead.lower} to do something".
    examples:
      - We were made to wait.

caveats:
  - id: ing-is-right-too
    when: lead is verbs-before-either-form and lead is not would-like and verb is spelt-as-base
    text: After "{lead}", you can also use "{ing-form(verb)}".
    in-general: After some verbs, like "start" and "love", the -ing form is right too.

lists:
  - id: verbs-with-two-meanings
    about: Verbs that take the infinitive or the -ing form, with different meanings.
    words:
      forget, mean, regret, remember, stop, try

  - id: nouns-before-infinitive
    about: Nouns that the infinitive often follows.
    words:
      ability, attempt, capacity, chance, courage, decision, desire, duty, effort, failure, freedom, motivation, need,
      obligation, opportunity, permission, plan, promise, reason, refusal, right, tendency, time, way, willingness,
      wish

  - id: doer-for-receiver
    about: An object pronoun, and the subject pronoun for the same person.
    pairs: {
      her: she, him: he, me: I, them: they, us: we
    }

  - id: receiver-for-doer
    about: A subject pronoun, and the object pronoun for the same person.
    pairs: {
      he: him, i: me, she: her, they: them, we: us, you: you
    }

  - id: things-to-find
    about: Things that people find, and do not found.
    words:
      answer, friend, information, it, job, place, solution, something, time, way, work

  - id: verbs-surely-before-to
    about: Common verbs after which another verb is nearly always an infinitive.
    words:
      afford, agree, choose, decide, expect, fail, hope, learn, manage, need, plan, pretend, promise, refuse, tend,
      want, wish

  - id: verbs-seldom-before-a-clause
    about: Verbs that take an object and an infinitive, and seldom a clause with no "that".
    words:
      advise, allow, ask, cause, enable, encourage, force, invite, permit, persuade, want

  - id: verbs-after-make
    about: Verbs for what something often makes a person do.
    words:
      become, believe, cry, feel, go, laugh, look, realise, realize, seem, smile, think, want, wonder, work

  - id: reasons-to-see-someone
    about: Verbs that say why you meet someone, as in "I saw her to say goodbye".
    words:
      ask, check, discuss, explain, find, get, give, say, talk, tell, thank

  - id: verbs-for-skills
    about: Verbs for things that people learn to do.
    words: >-
      cook, dance, draw, drive, fix, paint, play, pronounce, read, ride, sew, sing, skate, ski, solve, speak, spell,
      swim, use, write

map:
  - codes: TO_NON_BASE, m-inflected-after-to
    rule: base-form-after-to
  - codes: MISSING_TO_BEFORE_A_VERB, AFFORD_VBG, m-missing-to
    rule: infinitive-after-verb
  - codes: m-missing-to-after-object
    rule: infinitive-after-object
  - codes: m-for-as-purpose
    rule: to-for-purpose
  - codes: m-to-after-make
    rule: base-form-after-make-or-let

exercises:
  - id: base-form-after-to-1
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: I want to going home.
    responses: I want to go home.
  - id: base-form-after-to-2
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: She decided to bought a bike.
    responses: She decided to buy a bike.
  - id: base-form-after-to-3
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: He needs to finishes his work.
    responses: He needs to finish his work.
  - id: base-form-after-to-4
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: We hope to seeing you soon.
    responses: We hope to (see | be seeing) you soon.
  - id: base-form-after-to-5
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: They forgot to locked the door.
    responses: They forgot to lock the door.

tests:
  - id: wanted-to-stayed
    sentence: He wanted to [stayed] longer.
    rule: base-form-after-to
    fix: stay
    mentions: even for the past

  - id: decided-go
    sentence: We decided [] go by train.
    rule: infinitive-after-verb
    fix: to

  - id: have-go-is-an-obligation
    sentence: I have [] go now.
    rule: infinitive-after-verb
    fix: to

  - id: asked-him-close
    sentence: She asked him [] close the door.
    rule: infinitive-after-object
    fix: to

  - id: happy-help
    sentence: I am happy [] help you.
    rule: infinitive-after-adjective
    fix: to

  - id: chance-meet
    sentence: I had a chance [] meet him.
    rule: infinitive-after-noun
    fix: to

  - id: money-for-pay
    sentence: I need money [for] pay the rent.
    rule: to-for-purpose
    fix: to
    mentions: purpose

  - id: makes-me-to-feel
    sentence: It makes me [to] feel happy.
    rule: base-form-after-make-or-let

  - id: an-ending-after-want-needs-more-than-to
    sentence: We want [got] a new car.
    corrected: We want to get a new car.
    rule: infinitive-after-verb
    mentions: and the base form

  - id: know-to-swim
    sentence: Do you know to swim?
    rule: know-how-to
    becomes: Do you know how to swim?

  - id: know-to-swim-corrected
    sentence: Do you know to swim?
    corrected: Do you know how to swim?
    verdict: wrong
    mentions: know how to

  - id: a-negative-infinitive-has-no-do
    sentence: She decided don't go to the party.
    becomes: She decided not to go to the party.

  - id: one-of-the-ways-is-not-the-ways
    sentence: One of these ways is [] cut the price.
    corrected: One of these ways is to cut the price.
    mentions: names the action
