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

map:
  - codes: DID_PAST, DID_BASEFORM, m-tense-after-do
    rule: base-form-after-do
