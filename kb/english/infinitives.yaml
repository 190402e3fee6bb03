# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: base-form-after-to
    name: Base form in the infinitive
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: infinitive, base-form
    text: The infinitive is "to" and the base form. It never takes -s, -ed or -ing.
    reasoning:
      - when: verb is (only-past or spelt-as-participle) and verb is past-around-it
        text: Here "to" starts an infinitive, so "{verb}" must be in the base form, even for the past.
      - Here "to" starts an infinitive, but "{verb}" is not the base form.
    hint: Here "to" starts an infinitive. Which form of "{verb}" comes after it?
    examples:
      - She wanted to stay.
      - We have to leave now.

  - id: infinitive-after-verb
    name: Infinitive after a verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: infinitive, base-form
    text: After verbs like "want", "need" and "decide", the next verb is usually an infinitive, with "to".
    reasoning:
      - when: verb is has-verb-ending
        text: After "{lead}", this verb needs "to" and the base form, so "{verb}" does not fit.
      - when: lead is would-like and lead is "like"
        text: '"Would like" works like this, but here "{verb}" has no "to".'
      - when: lead is (verbs-before-either-form or verbs-with-two-meanings)
        text: Here "{verb}" cannot follow "{lead}" in this form without "to".
      - Here "{lead}" is one of these verbs, but "{verb}" has no "to".
    hint: Look at "{lead}". How do we join another verb to it?
    meaning:
      - when: error.found-by = "malrule" and lead is lemma "have" and before-adverbs(lead) is not (modal or lemma "do")
        text: If you do not mean "must", write "{lead.lower} {participle-form(verb)}".
    caveats: ing-is-right-too
    examples:
      - They hope to win.
      - He needs to rest.

  - id: infinitive-after-object
    name: Infinitive after a verb and its object
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, object
    text: Verbs like "want", "ask" and "allow" can take an object and then an infinitive, with "to".
    reasoning:
      - when: exists(joiner)
        text: Here "{lead}" is followed by "that", but it needs an object and an infinitive.
      - Here "{lead}" has an object, so the verb after "{person}" needs to be an infinitive.
    hint: Look at "{lead}" and its object. How do we join another verb to them?
    contrast: '"Make" and "let" are different: we say "let me go", without "to".'
    examples:
      - She asked us to wait.
      - I told him to hurry.

  - id: infinitive-after-adjective
    name: Infinitive after an adjective
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, adjective
    text: A verb that goes with a word like "easy", "able" or "enough" is usually an infinitive, with "to".
    reasoning: Here "{verb otherwise error.next}" goes with "{lead}", but it has no "to".
    hint: Look at "{lead}". How do we join a verb to it?
    examples:
      - This song is easy to learn.
      - I am glad to be here.

  - id: infinitive-after-noun
    name: Infinitive after a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: infinitive, noun
    text: Nouns like "chance", "plan" and "time" often take an infinitive, with "to".
    reasoning: Here "{verb otherwise error.next}" tells us more about "{lead}", so it needs to be an infinitive.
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
    text: After "how", "what" or "where" inside a sentence, a verb with no subject is an infinitive.
    reasoning: Here "{verb otherwise error.next}" follows "{lead}" and has no subject, so it needs "to".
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
    text: To say what a plan, a dream or a way is, we often use "is" and an infinitive.
    reasoning: Here "{verb}" says what the "{aim}" {helper}, so it needs "to".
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
    text: To say why someone does something, use "to" and the base form.
    reasoning:
      - when: exists(prep) and error.change = "remove"
        text: Here "to {verb}" already gives the reason, so it does not need "for".
      - when: prep.previous.previous is lemma "ask"
        text: Here "{verb otherwise prep.next}" gives the purpose of asking, so it needs "to", not "for".
      - when: exists(prep)
        text: Here "{verb otherwise prep.next}" gives the purpose of an action, so it needs "to", not "for".
      - when: exists(lead)
        text: Here "in order" gives a purpose, and it needs "to" before "{verb}".
      - Here "{verb}" gives the purpose of an action, but it has no "to".
    hint: This part says why someone does something. How do we start a verb that says why?
    contrast: Before a noun, "for" can give a purpose, as in "I went out for lunch".
    examples:
      - She called to say hello.
      - I run to stay healthy.

  - id: base-form-after-make-or-let
    name: Base form after make and let
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form, object
    text: After "make" or "let" and an object, a verb usually takes the base form, without "to".
    reasoning:
      - when: exists(to)
        text: Here the verb follows "{lead}" and its object, so it does not take "to".
      - Here "{verb}" follows "{lead}" and its object, but it is not the base form.
    hint: Look at "{lead}" and its object. Which form of a verb comes next?
    contrast: In the passive, "make" does take "to", as in "We were made to wait".
    examples:
      - The joke made us laugh.
      - Dad lets me use his car.

  - id: base-form-after-help
    name: The verb after help
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: base-form
    text: To say what you help someone do, use the base form, with or without "to".
    reasoning: Here "{verb}" depends on "{lead}", but it is not the base form.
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
    text: After "had better" and "would rather", use the base form without "to".
    reasoning: Here "{verb}" follows "{lead.previous.written} {lead}", so it does not take "to".
    hint: 'Here "{lead.previous.written} {lead}" works like a modal verb. What comes after a modal verb?'
    examples:
      - We had better hurry.
      - I would rather walk.

  - id: form-after-see-or-hear
    name: The verb after see, hear and watch
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form, ing-form, object
    text: To say what you see or hear someone do, use the base form without "to", or the -ing form.
    reasoning: Here "{verb}" is the action of the object of "{lead}", so it needs one of these forms.
    hint: Look at "{lead}" and its object. Which forms of a verb can come next?
    examples:
      - I heard her sing.
      - We saw them crossing the road.

  - id: no-infinitive-after-suggest
    name: No infinitive after suggest
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-verb
    ideas: infinitive, clause
    text: '"Suggest" does not take an object and an infinitive. Use a subject and a verb without "to".'
    reasoning: Here "{lead}" has "{person}" and then "to" after it.
    hint: 'Here "{lead}" does not work like "tell" or "ask". What can come after it?'
    contrast: '"Advise" is different: we say "I advised her to wait".'
    examples:
      - I suggest that we wait.
      - She suggested he see a doctor.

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
