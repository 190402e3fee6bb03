# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: helper-makes-the-form
    name: A helping verb and its main verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    text: '"Be", "have" and "do" can be helping verbs. Each has its own job.'
    meaning:
      - when: helper is lemma "do" and helper.next is negation
        text: In the {new-or-corrected} sentence, a form of "do" goes with "not" to make "{verb}" negative.
      - when: helper is lemma "do"
        text: >-
          In the {new-or-corrected} sentence, "{helper.lower}" comes before the subject to make a question with
          "{verb}".
      - when: helper is lemma "have"
        text: >-
          In the {new-or-corrected} sentence, "have" and the past participle "{if helper.next is "been" then
          helper.next else verb}" look back at an earlier time.
      - when: verb is ing
        text: >-
          In the {new-or-corrected} sentence, "{verb}" is an -ing form. It needs a form of "be" to make a continuous
          tense.
      - >-
        In the {new-or-corrected} sentence, a form of "be" makes "{verb}" passive, so the subject does not do the
        action.

  - id: be-joins-the-subject
    name: Be joins a subject to what it is
    class: verb-form
    category: VERB:TENSE
    level: A1
    verdict: depends
    ideas: subject, linking-verb
    text: We use a form of "be" to say what the subject is, or what it is like.
    meaning: >-
      In the {new-or-corrected} sentence, "{helper.lower}" is the form of "be" that joins "{subject}" to "{word}".

  - id: helper-not-needed
    name: A verb with no helping verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    text: Not every verb form needs a helping verb.
    meaning:
      - when: verb is finite
        text: In the {new-or-corrected} sentence, "{verb}" shows the tense by itself, so it needs no "{helper.lower}".
      - >-
        In the {new-or-corrected} sentence, "{verb}" only adds information and is not the main verb, so it needs no
        "{helper.lower}".

  - id: to-goes-with-the-infinitive
    name: A verb with no to
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: infinitive, base-form
    text: '"To" and a base form make an infinitive, but not every verb needs this "to".'
    meaning:
      - when: verb is ing
        text: The {new-or-corrected} sentence has the -ing form "{verb}", which is not an infinitive.
      - when: verb is conjunct and verb.head has marker (infinitive-to)
        text: In the {new-or-corrected} sentence, the "to" before "{verb.head}" works for "{verb}" too.
      - when: verb is infinitive and verb has aux (modal)
        text: In the {new-or-corrected} sentence, "{verb}" goes with "{verb.aux(modal).written}", which takes no "to".
      - when: verb.previous is lemma ["go", "come"]
        text: In everyday US English, "{verb}" can follow "{verb.previous}" with no "to".
      - In the {new-or-corrected} sentence, "{verb}" has its own subject, "{verb.subject}", and is not an infinitive.

  - id: ing-form-after-a-preposition
    name: An -ing form in its new place
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: A verb right after a preposition usually takes the -ing form.
    meaning: In the {new-or-corrected} sentence, "{right}" follows "{giver.lower}".

  - id: verb-form-for-its-job
    name: A verb form shows the verb's job
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: infinitive, ing-form, past-participle
    text: The form of a verb shows its job in the sentence.
    meaning:
      - when: clause-head(right) is conjunct
        text: In the {new-or-corrected} sentence, "{right}" is joined to "{main}", so it takes the same form.
      - when: right is ing and clause-head(right) is (clause-subject or active-subject)
        text: >-
          In the {new-or-corrected} sentence, "{right}" names an action and works as a subject. An -ing form can do
          this, like a noun.
      - when: right is ing and clause-head(right) is complement and main.next = right
        text: In the {new-or-corrected} sentence, "{right}" names an action after "{main}", which can take an -ing form.
      - when: right is ing
        text: >-
          In the {new-or-corrected} sentence, "{right}" is not the main verb, and shows no tense of its own. An -ing
          form can do this.
      - when: right is participle
        text: >-
          In the {new-or-corrected} sentence, "{right}" describes something that the action is done to. A past
          participle does this.
      - >-
        In the {new-or-corrected} sentence, "{right}" follows "{main}" and its object, so it can be a base form with
        no "to".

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
    requires: ing-form-as-subject
    verdict: depends
    ideas: infinitive, gerund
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
    reasoning: Here "{verb}" is joined to an earlier infinitive, so the first "to" can work for both.
    examples:
      - We plan to eat and (to) dance.

  - id: active-or-passive
    name: Active or passive
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: participle-in-passive
    verdict: depends
    ideas: passive, active
    text: The passive is "be" and a past participle. It does not mean the same as the active.
    meaning:
      - when: error.new has word (passive-aux)
        text: In the {new-or-corrected} sentence, "{base-form(verb)}" is passive, so the action is done to the subject.
      - In the {new-or-corrected} sentence, "{base-form(verb)}" is active, so the action is not done to the subject.

  - id: ing-or-past-participle
    name: The -ing form or the past participle
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: participle-after-noun
    verdict: depends
    ideas: ing-form, past-participle
    text: An -ing form and a past participle can both describe something, but with different meanings.
    meaning: >-
      "{capitalise(ing-form(verb))}" is active: it does the action. "{capitalise(participle-form(verb))}" is passive
      or finished: the action has been done.

  - id: ing-form-adds-information
    name: An -ing form that adds information
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-form-is-not-a-tense
    verdict: depends
    ideas: ing-form, main-verb
    text: An -ing form can add information to a noun or a verb, without a subject of its own.
    meaning: In the {new-or-corrected} sentence, "{right}" is not the main verb. It tells us more about "{main}".

  - id: form-follows-new-word
    name: A verb form that follows from another change
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: base-form, ing-form, past-participle
    text: The form of a verb depends on the words before it.
    meaning:
      - when: right is spelt-as-ing and giver is lemma "be"
        text: >-
          In the {new-or-corrected} sentence, this verb follows "{giver.written}" and shows an action going on, so it
          takes -ing.
      - when: right is spelt-as-ing and giver is "to"
        text: In the {new-or-corrected} sentence, "to" is a preposition, so the verb after it takes the -ing form.
      - when: right is spelt-as-ing
        text: In the {new-or-corrected} sentence, this verb follows "{giver.written}", so it takes the -ing form.
      - when: right is participle and giver is lemma "be"
        text: >-
          In the {new-or-corrected} sentence, this verb follows "{giver.written}" and has a passive meaning, so it is
          a past participle.
      - when: right is participle
        text: In the {new-or-corrected} sentence, this verb follows "{giver.written}", so it is a past participle.
      - when: giver is "to"
        text: In the {new-or-corrected} sentence, "to" starts an infinitive, so the verb after it takes the base form.
      - In the {new-or-corrected} sentence, this verb follows "{giver.written}", so it takes the base form.

  - id: form-follows-joined-verb
    name: A verb form that follows a joined verb
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: same-form-after-and
    verdict: depends
    ideas: conjunction
    text: When "and" or "or" joins verbs that do the same job, they take the same form.
    meaning: In the {new-or-corrected} sentence, this verb is joined to "{first}", so it takes the same form.

  - id: to-follows-new-word
    name: An infinitive in the {new-or-corrected} sentence
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: infinitive
    text: An infinitive is "to" and the base form. It joins a verb to another word in the sentence.
    meaning:
      - when: to.head is adverb-clause and giver is (verb and verbs-done-for-a-purpose) and to.previous is not "than"
        text: In the {new-or-corrected} sentence, "to {to.next}" is not the main verb. It gives a purpose.
      - In the {new-or-corrected} sentence, "to {to.next}" is not the main verb. It goes with "{giver}".

  - id: ing-form-becomes-main-verb
    name: A main verb, not an -ing form or an infinitive
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: main-verb, ing-form, infinitive
    text: An -ing form or an infinitive cannot be a main verb by itself.
    meaning:
      - when: right is infinitive and right has no subject
        text: In the {new-or-corrected} sentence, "{right}" tells the reader to do something, so it is a base form.
      - In the {new-or-corrected} sentence, "{right}" is a main verb, so it shows a tense.

  - id: ing-form-works-as-noun
    name: An -ing form that works like a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-form-as-subject
    verdict: depends
    ideas: gerund, ing-form
    text: An -ing form can name an action and work like a noun.
    meaning: In the {new-or-corrected} sentence, "{right}" names an action in a place where a noun can go.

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
    requires: base-form-after-all-you-do
    verdict: optional
    ideas: base-form
    text: After "all you do is" or "what you do is", the base form can come with or without "to".
    reasoning: Here "{error.next}" follows "{lead} {error.previous}", so both ways mean the same.

  - id: to-before-no-verb
    name: No "to" before an object
    class: extra-word
    category: VERB:FORM
    level: A1
    ideas: object, infinitive
    text: After verbs like "want" and "need", use "to" before a verb, but not before an object.
    reasoning: Here "{thing}" starts the object of "{lead}". It is not a verb.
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
