rules:
  - id: s-ending
    class: agreement
    level: A1
    ideas: [subject]
    text: Add -s after he or she.
    reasoning: The subject is "{subject}".
    examples:
      - He runs.
  - id: past-ending
    requires: [s-ending]
    text: Add -ed for the past.
classes:
  - id: agreement
    text: The words do not match.
ideas:
  - id: subject
    text: The subject does the action.
lists:
  - id: singular-pronouns
    words: [he, she, it]
map:
  - codes: m-past
    rule: past-ending
tests:
  - id: she-go
    sentence: She [go] home.
    rule: s-ending
    fix: goes
    says: rule
