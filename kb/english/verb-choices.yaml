# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: infinitive-or-ing
    name: Infinitive or -ing form
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: optional
    ideas: infinitive, ing-form
    text: Verbs like "like", "start" and "continue" can take an infinitive or an -ing form.
    reasoning:
      - when: lead is would-like
        text: With "would", the infinitive is more usual after "{lead}".
      - After "{lead}", the two forms mean almost the same.
    examples:
      - It began to snow. It began snowing.

  - id: infinitive-or-ing-changes-meaning
    name: Infinitive or -ing form, with two meanings
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: infinitive-after-verb, ing-after-verb
    verdict: depends
    ideas: infinitive, ing-form
    text: After a few verbs, the infinitive and the -ing form have different meanings.
    meaning:
      - when: lead is "try"
        text: '"Try to do" means make an effort. "Try doing" means do it and see what happens.'
      - when: lead is "stop"
        text: '"Stop doing" means not do it any more. "Stop to do" means stop so that you can do it.'
      - when: lead is "regret"
        text: '"Regret doing" is about the past. "Regret to say" comes before bad news.'
      - '"{lead.lemma} to do" is about a job that comes later. "{capitalise(lead.lemma)} doing" is about something you did before.'

  - id: infinitive-or-ing-as-noun
    name: An action used like a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-form-as-subject
    verdict: depends
    ideas: infinitive, gerund
    text: Both the infinitive and the -ing form can name an action, as a noun does.
    meaning:
      - when: right is spelt-as-ing
        text: '"{right}" names the activity in general, and is the usual form for a subject. "To {verb}" is more formal.'
      - '"To {right}" is the usual form for an aim or a plan. "{capitalise(verb)}" names the activity in general.'

  - id: to-is-optional-after-help
    name: Help with or without "to"
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-help
    verdict: optional
    ideas: base-form, infinitive
    text: After "help", you can use the base form with or without "to".
    reasoning: The verb here depends on "{lead}", so both ways mean the same.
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
    text: When you join two infinitives, you can say "to" once or twice.
    reasoning: Here "{verb}" is joined to "to {first}", so the first "to" can work for both.
    examples:
      - We plan to eat and (to) dance.

  - id: active-or-passive
    name: Active or passive
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: participle-in-passive
    verdict: depends
    ideas: active, passive
    text: The passive is "be" and a past participle. It does not mean the same as the active.
    meaning: With an active form of "{base-form(verb)}", the subject does the action. With a passive form, the action is done to the subject.

  - id: ing-or-past-participle
    name: The -ing form or the past participle
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: participle-after-noun
    verdict: depends
    ideas: ing-form, past-participle
    text: An -ing form and a past participle can both describe something, but with different meanings.
    meaning: '"{ing-form(verb)}" is active: it does the action. "{capitalise(participle-form(verb))}" is passive or finished: the action has been done.'

  - id: ing-form-adds-information
    name: An -ing form that adds information
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-form-is-not-a-tense
    verdict: depends
    ideas: ing-form, main-verb
    text: An -ing form can add information to a noun or a verb, without a subject of its own.
    meaning: In the corrected sentence, "{right}" is not the main verb. It tells us more about "{main}".

  - id: form-follows-new-word
    name: A verb form that follows from another change
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: base-form, ing-form, past-participle
    text: The form of a verb depends on the words before it.
    meaning:
      - when: right is spelt-as-ing
        text: In the corrected sentence, this verb follows "{giver.written}", so it takes the -ing form.
      - when: right is participle
        text: In the corrected sentence, this verb follows "{giver.written}", so it is a past participle.
      - In the corrected sentence, this verb follows "{giver.written}", so it takes the base form.

  - id: form-follows-joined-verb
    name: A verb form that follows a joined verb
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: same-form-after-and
    verdict: depends
    ideas: conjunction
    text: When "and" or "or" joins verbs that do the same job, they take the same form.
    meaning: In the corrected sentence, this verb is joined to "{first}", so it takes the same form.

  - id: to-follows-new-word
    name: An infinitive in the corrected sentence
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: infinitive
    text: Many verbs, adjectives and nouns can take an infinitive, which is "to" and the base form.
    meaning: In the corrected sentence, "{to.head}" goes with "{giver}", which takes an infinitive.
