# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: helper-makes-the-form
    name: A helping verb and its main verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    check-from: 1
    word-by-word: true
    text: '"Be", "have" and "do" help to make tenses, negatives and questions.'
    meaning:
      - when: helper is lemma "do" and helper.next is negation
        text: To make "{verb}" negative, "not" needs a form of "do" before it.
      - when: helper is lemma "do"
        text: A question with "{verb}" needs "{helper.lower}" before the subject.
      - when: helper is lemma "have" and helper is not finite
        text: >-
          "{capitalise(helper)} {if helper.next is "been" then helper.next else verb}" shows that this came before
          another time or action.
      - when: helper is "had"
        text: '"Had {if helper.next is "been" then helper.next else verb}" looks back from a time in the past.'
      - when: helper is lemma "have"
        text: >-
          "{capitalise(helper.written)} {if helper.next is "been" then helper.next else verb}" looks back from now, and
          links the past to the present.
      - when: verb is "going" and verb.next is infinitive-to
        text: '"Going to" needs a form of "be" before it, to show a plan or what will happen.'
      - when: verb is ing
        text: With "{helper.written}", "{verb}" shows an action that is going on or planned.
      - 'With "{helper.written}", "{verb}" is passive: the action is done to someone or something.'

  - id: be-joins-the-subject
    name: Be joins a subject to what it is
    class: verb-form
    category: VERB:TENSE
    level: A1
    verdict: depends
    ideas: subject, linking-verb
    text: We use "be" to say what someone or something is, or is like.
    meaning:
      - when: old is lemma "get/become"
        text: '"{capitalise(old)}" shows a change, but "{helper.lower}" only says how things are or were.'
      - when: old is lemma "stay/remain/keep"
        text: '"{capitalise(old)}" means that nothing changes, but "{helper.lower}" only says how things are or were.'
      - when: word is adjective
        text: >-
          "{capitalise(word)}" is an adjective, not a verb, so it needs "{helper.lower}" to join it to "{subject}".
      - when: word has numeral
        text: '"{capitalise(helper)}" is the usual verb to give a figure for "{subject}".'
      - '"{capitalise(word)}" says what "{subject}" is, so "{helper.lower}" joins them.'

  - id: helper-not-needed
    name: A verb with no helping verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    check-from: 1
    word-by-word: true
    text: A verb in a simple tense needs no "be", "have" or "do".
    meaning:
      - when: verb is past
        text: '"{capitalise(verb)}" is the past simple, which needs no "{helper.lower}".'
      - when: verb is finite
        text: '"{capitalise(verb)}" is the present simple, which needs no "{helper.lower}".'
      - Without "{helper.lower}", "{verb}" only adds information, and is not the main verb.

  - id: to-goes-with-the-infinitive
    name: A verb with no to
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: infinitive, base-form
    word-by-word: true
    text: '"To" and a base form make an infinitive, but not every verb needs this "to".'
    meaning:
      - when: verb is ing
        text: The -ing form "{verb}" takes the place of "to" and a base form, so the two do not go together.
      - when: verb is conjunct and verb.head has marker (infinitive-to)
        text: The "to" before "{verb.head}" works for "{verb}" too.
      - when: verb is infinitive and verb has aux (modal)
        text: After "{verb.aux(modal).written}", "{verb}" takes no "to".
      - when: verb.previous is lemma ["go", "come"]
        text: In everyday US English, "{verb}" can follow "{verb.previous}" with no "to".
      - With "{verb.subject}" as its own subject, "{verb}" takes no "to".

  - id: ing-form-after-a-preposition
    name: An -ing form in its new place
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: A verb right after a preposition usually takes -ing.
    meaning: After "{giver.lower}", the verb becomes "{right}", which works like a noun.

  - id: verb-form-for-its-job
    name: A verb form shows the verb's job
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: infinitive, ing-form, past-participle
    word-by-word: true
    text: The form of a verb shows its job in the sentence.
    meaning:
      - when: clause-head(right) is conjunct
        text: '"{capitalise(right)}" is joined to "{main}", so it takes the same form.'
      - when: right is ing and clause-head(right) is (clause-subject or active-subject)
        text: With -ing, "{right}" names an action and can be the subject, like a noun.
      - when: right is ing and clause-head(right) has marker (prepositions-before-ing)
        text: >-
          The preposition "{clause-head(right).marker(prepositions-before-ing).lower}" cannot take a verb with a tense,
          so the verb takes -ing.
      - when: right is ing and right.previous is "than"
        text: With -ing, "{right}" names an action, like a noun, so it can be compared after "than".
      - when: right is ing and main is lemma "go"
        text: '"Go {right}" is the usual way to talk about an activity.'
      - when: right is ing
        text: After "{main}", the -ing form "{right}" names the action, like a noun.
      - when: right is participle and main is noun
        text: The past participle "{right}" shows that the action is done to "{main}".
      - when: right is participle
        text: 'The past participle "{right}" has a passive meaning: someone else does the action.'
      - After "{main}" and a person or thing, the verb can be a base form with no "to".

  - id: infinitive-or-ing
    name: Infinitive or -ing form
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: optional
    ideas: infinitive, ing-form
    word-by-word: true
    text: Verbs like "like", "start" and "continue" can take "to" or an -ing form.
    reasoning:
      - when: lead is would-like
        text: After "would {lead.lower}", "to" is more usual than -ing.
      - After "{lead}", "to" and -ing mean almost the same.
    examples:
      - It began to snow. It began snowing.

  - id: infinitive-or-ing-changes-meaning
    name: Infinitive or -ing form, with two meanings
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: infinitive, ing-form
    word-by-word: true
    text: After a few verbs, the infinitive and the -ing form have different meanings.
    meaning:
      - when: lead is lemma "try"
        text: '"Try to do" means make an effort. "Try doing" means do it and see what happens.'
      - when: lead is lemma "stop"
        text: '"Stop doing" means not do it any more. "Stop to do" means stop so that you can do it.'
      - when: lead is lemma "regret"
        text: '"Regret doing" is about the past. "Regret to say" comes before bad news.'
      - >-
        "{capitalise(lead.lemma)} to do" is about a job that comes later. "{capitalise(lead.lemma)} doing" is about
        something you did before.

  - id: infinitive-or-ing-as-noun
    name: An action used like a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: infinitive, gerund
    word-by-word: true
    text: Both the infinitive and the -ing form can name an action, as a noun does.
    meaning:
      - when: right is spelt-as-ing
        text: >-
          "{capitalise(right)}" names the activity in general, and is the usual form for a subject. "To {verb}" is
          less common there.
      - >-
        "To {right}" is the usual form for a plan or a way to do something. "{capitalise(verb)}" names the activity in
        general.

  - id: to-is-optional-after-help
    name: Help with or without "to"
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: optional
    ideas: base-form, infinitive
    word-by-word: true
    text: After "help", you can use the base form with or without "to".
    reasoning: After "{lead}", a verb means the same with or without "to".
    examples:
      - He helped me cook. He helped me to cook.

  - id: second-to-is-optional
    name: One "to" for two verbs
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    verdict: optional
    ideas: infinitive, conjunction
    text: When you join two verbs after "to", you can say "to" once or twice.
    reasoning: The first "to" can work for "{verb}" too, and a second one can make a long sentence clearer.
    examples:
      - We plan to eat and (to) dance.

  - id: active-or-passive
    name: Active or passive
    class: verb-form
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: passive, active
    check-from: 1
    word-by-word: true
    text: With "be" and a past participle, the action is done to the subject.
    meaning:
      - when: verb is "born"
        text: We say "be born". "Born" needs a form of "be" before it.
      - when: error.new.first is (lemma "have" and active-aux) and error.old.first is lemma "be"
        text: >-
          The subject does the action here, so "{participle-form(verb)}" goes with "{error.new.first.lower}". With "be",
          it is passive: the action is done to the subject.
      - when: error.new has word (passive-aux)
        text: >-
          "Be {participle-form(verb)}" is passive: the action is done to the subject. Without "be", the subject does it.
      - >-
        "Be {participle-form(verb)}" is passive: it says that someone else does the action. Without "be", the subject
        does it.

  - id: ing-or-past-participle
    name: The -ing form or the past participle
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: ing-form, past-participle
    word-by-word: true
    text: An -ing form and a past participle can both describe something, but with different meanings.
    meaning: >-
      "{capitalise(ing-form(verb))}" is active: it does the action. "{capitalise(participle-form(verb))}" is passive
      or finished: the action has been done.

  - id: ing-form-adds-information
    name: An -ing form that adds information
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: ing-form, main-verb
    check-from: 1
    text: An -ing form can add information, without a subject of its own.
    meaning:
      - when: main is noun
        text: '"{capitalise(right)}" describes "{main}", like a short form of "who" or "which" and a verb.'
      - '"{capitalise(right)}" adds an action that goes together with "{main}".'

  - id: form-follows-new-word
    name: A verb form that follows from another change
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: base-form, ing-form, past-participle
    word-by-word: true
    text: The form of a verb depends on the words before it.
    meaning:
      - when: right is spelt-as-ing and giver is lemma "be"
        text: With "{giver.written}" before it, the verb takes -ing to show an action going on.
      - when: right is spelt-as-ing and giver is "to"
        text: In "{giver.previous.lower} to", "to" is a preposition, so the verb after it takes -ing.
      - when: right is spelt-as-ing and giver is prepositions-before-ing
        text: With the preposition "{giver.lower}" before it, the verb must take -ing.
      - when: right is spelt-as-ing
        text: With "{giver.written}" before it, the verb must take -ing.
      - when: right is participle and giver is lemma "be"
        text: After "{giver.written}", the past participle "{right}" shows that the action is done to the subject.
      - when: right is participle
        text: With "{giver.written}" before it, the verb must be a past participle.
      - when: giver is "to"
        text: With this "to" before it, the verb must be the base form, with no ending.
      - With "{giver.written}" before it, the verb must be the base form, with no ending.

  - id: form-follows-joined-verb
    name: A verb form that follows a joined verb
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: conjunction
    text: When you change the form of one verb, change any verb that is joined to it too.
    meaning: This verb is joined to "{first}", so it changes to match.

  - id: to-follows-new-word
    name: An infinitive that follows from another change
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: infinitive
    word-by-word: true
    text: '"To" and the base form join a verb to another word.'
    meaning:
      - when: to.head is adverb-clause and giver is (verb and verbs-done-for-a-purpose) and to.previous is not "than"
        text: '"To {to.next}" says why, and a verb that gives a purpose takes "to".'
      - when: giver is adjective
        text: After the adjective "{giver}", a verb is joined on with "to".
      - when: giver is noun and giver has preposition ("for")
        text: After "for" and "{giver}", the verb takes "to".
      - when: giver is noun
        text: With "to", the verb "{to.next}" tells us more about "{giver}".
      - After "{giver}", the next verb is joined on with "to".

  - id: ing-form-becomes-main-verb
    name: A main verb, not an -ing form or an infinitive
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: main-verb, ing-form, infinitive
    text: A verb with -ing or "to" cannot be a main verb by itself.
    meaning:
      - when: right is infinitive and right has no subject
        text: The base form "{right}" tells the reader to do something.
      - As the verb for "{subject-of(right)}", it needs a tense, so it becomes "{right}".
      - As the main verb, it needs a tense, so it becomes "{right}".

  - id: ing-form-works-as-noun
    name: An -ing form that works like a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: depends
    ideas: gerund, ing-form
    text: An -ing form can name an action and work like a noun.
    meaning:
      - when: right has preposition
        text: After "{right.preposition.lower}", "{right}" names the activity, as a noun would.
      - With -ing, "{right}" names the activity, as a noun would.

  - id: two-right-verb-forms
    name: Verbs with two right forms
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: optional
    ideas: irregular-verb, past-participle
    text: A few verbs have two past participles. Both are right.
    reasoning:
      - when: verb is lemma "get"
        text: Here people in the UK say "got", and people in the US often say "gotten".
      - Here "{verb}" and "{right}" are both forms of "{base-form(verb)}".

  - id: to-is-optional-after-do-is
    name: '"All you do is" with or without "to"'
    class: verb-form
    category: VERB:FORM
    level: B1
    verdict: optional
    ideas: base-form
    word-by-word: true
    text: After "all you do is" or "what you do is", the base form can come with or without "to".
    reasoning: After "{lead} {error.previous}", "{error.next}" means the same with or without "to".

  - id: to-before-no-verb
    name: No "to" before an object
    class: extra-word
    category: VERB:FORM
    level: A1
    ideas: object, infinitive
    text: After verbs like "want" and "need", use "to" only before another verb.
    reasoning: '"{capitalise(thing)}" is not a verb here, so it follows "{lead}" with no "to".'
    hint: Is "{thing}" a verb here? What does that mean for the word before it?
    examples:
      - I want a drink. I want to drink.

tests:
  - id: optional-to-after-help
    sentence: This will help you [to] sleep.
    corrected: This will help you sleep.
    rule: to-is-optional-after-help

  - id: either-form-after-start
    sentence: She started [crying].
    corrected: She started to cry.
    rule: infinitive-or-ing

  - id: a-joined-verb-follows-a-change
    sentence: He avoids to cook the meals and [wash] the dishes.
    corrected: He avoids cooking the meals and washing the dishes.
    rule: form-follows-joined-verb
    verdict: depends

  - id: be-before-a-preposition-makes-no-tense
    sentence: I [] in sorting.
    corrected: I am in sorting.
    never-mentions: going on
