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

caveats:
  - id: ing-is-right-too
    when: lead is verbs-before-either-form and lead is not would-like and verb is spelt-as-base
    text: After "{lead}", you can also use "{ing-form(verb)}".
    in-general: After some verbs, like "start" and "love", the -ing form is right too.

map:
  - codes: TO_NON_BASE, m-inflected-after-to
    rule: base-form-after-to
  - codes: MISSING_TO_BEFORE_A_VERB, AFFORD_VBG, m-missing-to
    rule: infinitive-after-verb
  - codes: m-missing-to-after-object
    rule: infinitive-after-object
