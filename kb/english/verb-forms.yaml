# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: base-form-after-do
    name: Base form after do
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: base-form, helping-verb
    text: After "do", "does" or "did" as a helping verb, use the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning:
      - when: helper is "did"
        text: Here "{helper.written}" already shows the past, so the main verb does not need to.
      - Here "{helper.written}" already shows the tense, so the main verb does not change.
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    examples:
      - Did she call you?
      - He doesn't eat meat.

  - id: base-form-after-modal
    name: Base form after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After a modal verb like "can", "will" or "should", use the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning: Here "{verb}" comes after "{helper.written}", but it is not the base form of "{base-of-look-alike(verb.lower) otherwise base-form(verb)}".
    hint: Look at "{helper.written}". Which form of a verb comes after it?
    caveats: past-after-modal
    examples:
      - He can drive a bus.
      - They will arrive soon.

  - id: no-to-after-modal
    name: No "to" after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After a modal verb like "can", "will" or "must", use the base form without "to".
    reasoning: Here "{helper.written}" is a modal verb, so "{verb}" follows it without "to".
    hint: Look at "{helper.written}". What can come between it and the next verb?
    contrast: '"Have" and "ought" are different: we say "have to go" and "ought to go".'
    examples:
      - You should see a doctor.
      - I can play the piano.

  - id: participle-after-have
    name: Past participle after have
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, helping-verb, present-perfect
    text: After "have", "has" or "had" as a helping verb, use the past participle.
    mapped: After "{helper.written}", use the past participle of "{verb}".
    reasoning:
      - when: verb is only-past
        text: Here "{verb}" follows "{helper.written}", but it is the past simple, not the past participle.
      - Here "{verb}" follows "{helper.written}", but it is not the past participle.
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    examples:
      - She has finished her work.
      - We had already eaten.

  - id: ing-after-be
    name: The -ing form after be
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: ing-form, present-continuous
    text: For an action that is going on, use a form of "be" and the -ing form.
    reasoning: Here "{verb}" comes after "{helper.written}", but it has no -ing.
    hint: Look at "{helper.written}". Which ending does "{verb}" need after it?
    contrast: For things that you often do, use the present simple with no "be", as in "I walk to work".
    examples:
      - They are playing tennis.
      - It was raining.

  - id: no-be-before-simple-verb
    name: No "be" before a simple verb
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: main-verb, present-simple
    text: A main verb in its simple form does not need "am", "is", "are" or another form of "be".
    reasoning:
      - when: helper is ["was", "were"] and can-be(verb, "VBD")
        text: Here "{verb}" is active and already shows the past, so it does not need "{helper}".
      - when: verb is ["agree", "disagree"] and error.change = "remove"
        text: '"{verb}" is a verb, not an adjective, so it does not need "{helper}".'
      - when: error.change = "replace" and helper is not "be" and error.fix != verb.text
        text: Here "{verb}" is the main verb. It can show the tense by itself, without "{helper}".
      - Here "{verb}" is already the main verb, so it does not need "{helper}".
    hint: The main verb here is "{verb}". Does it need a helping verb?
    contrast: Use "be" before an adjective or an -ing form, as in "I am ready" or "I am waiting".
    examples:
      - We live near the sea.
      - She likes music.

  - id: do-not-before-simple-verb
    name: Do, not be, in a negative
    class: negation
    category: VERB:TENSE
    level: A1
    ideas: negative, helping-verb, base-form
    text: To make a main verb negative in the present simple or past simple, use "do", "does" or "did".
    reasoning: Here "{verb}" is a main verb in the base form, so "{helper}" cannot be its helping verb.
    hint: '"{verb}" is a main verb. Which helping verb makes it negative?'
    examples:
      - We do not eat meat.
      - He did not call.

  - id: ing-form-needs-be
    name: An -ing form needs be
    class: missing-word
    category: VERB:TENSE
    level: A1
    ideas: ing-form, helping-verb, present-continuous
    text: An -ing form cannot be the verb of a subject by itself. It needs a form of "be".
    reasoning:
      - when: error.fix = "been"
        text: Here "{verb}" follows a form of "have", but it has no form of "be".
      - Here "{verb}" is the verb for "{doer}", but it has no helping verb.
    hint: Look at "{verb}". Which helping verb goes with an -ing form?
    examples:
      - The baby is sleeping.
      - We were waiting for you.

  - id: ing-form-is-not-a-tense
    name: An -ing form is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: ing-form, tense, subject
    text: An -ing form alone has no tense. The verb of a subject needs a tense.
    reasoning: Here "{verb}" is the verb for "{doer}", and it has no helping verb to show the tense.
    hint: '"{verb}" is the verb for "{doer}". Does it show a tense?'
    examples:
      - I know a man who works there.
      - They need help.

  - id: participle-is-not-a-tense
    name: A past participle is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, past-simple, helping-verb
    text: A past participle alone has no tense. As a main verb, it needs "have" or "be" before it.
    reasoning:
      - when: error.fix = past-form(verb)
        text: Here "{verb}" is a past participle with no helping verb, so use the past simple.
      - Here "{verb}" is a past participle with no helping verb, so use a simple tense.
    hint: '"{verb}" is a past participle, and it has no helping verb. Which form can stand alone?'
    examples:
      - I took the bus. I have taken it before.
      - She drove home.

caveats:
  - id: past-after-modal
    when: verb is (only-past or spelt-as-participle) and helper is ["should", "must", "might", "may"] and verb is past-around-it
    text: For the past, you can use "{helper} have" and the past participle.

map:
  - codes: DID_PAST, DID_BASEFORM, AUXILIARY_DO_WITH_INCORRECT_VERB_FORM, DOES_X_HAS, m-tense-after-do
    rule: base-form-after-do
  - codes: MD_BASEFORM, m-inflected-after-modal
    rule: base-form-after-modal
  - codes: m-to-after-modal
    rule: no-to-after-modal
  - codes: HAVE_PART_AGREEMENT, m-wrong-form-after-have
    rule: participle-after-have
  - codes: m-missing-ing
    rule: ing-after-be
  - codes: m-extra-be
    rule: no-be-before-simple-verb
  - codes: PRP_VBG, m-ing-without-be
    rule: ing-form-needs-be
  - codes: PRP_PAST_PART, m-participle-as-past
    rule: participle-is-not-a-tense
