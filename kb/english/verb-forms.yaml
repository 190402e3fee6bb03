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
    meaning:
      - when: verb is (only-past or spelt-as-participle) and (helper is ["should", "might"] or helper is ["must", "may", "would", "could"] and verb is past-around-it)
        text: To look back at the past, you can use "{helper.lower} have" and the past participle.
    examples:
      - He can drive a bus.
      - They will arrive soon.

  - id: have-after-modal-for-the-past
    name: Should have for the past
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: base-form-after-modal
    ideas: modal-verb, past-participle
    text: To look back with "should", "must" or "might", use "have" and the past participle.
    reasoning: Here "{verb}" cannot come straight after "{helper}". If you do not mean the past, use only "{base-form(verb)}".
    hint: Which helping verb comes after "{helper}" when you look back?
    examples:
      - You should have told me.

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
    meaning:
      - when: error.found-by = "malrule" and verb is only-base and verb.previous = helper and helper.previous is likely-doer and helper is not looks-back-in-time
        text: If you mean "must", write "{helper.lower} to {verb}".
    examples:
      - She has finished her work.
      - We had already eaten.

map:
  - codes: DID_PAST, DID_BASEFORM, AUXILIARY_DO_WITH_INCORRECT_VERB_FORM, DOES_X_HAS, m-tense-after-do
    rule: base-form-after-do
  - codes: MD_BASEFORM, m-inflected-after-modal
    rule: base-form-after-modal
  - codes: m-to-after-modal
    rule: no-to-after-modal
  - codes: HAVE_PART_AGREEMENT, m-wrong-form-after-have
    rule: participle-after-have
