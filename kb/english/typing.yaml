# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: typing-only
    name: A change of typing only
    category: ORTH
    verdict: optional
    general: true
    text: The words stay the same here. Only the way they are typed changes.
    says:
      application:
        - when: error.original = error.fix
          text: The space between them is a different size.
        - A mark can be straight or curly. Both are right.

tests:
  - id: a-double-space-is-only-typing
    sentence: I  like it.
    corrected: I like it.
    mentions: a different size

  - id: a-curly-apostrophe-is-only-typing
    sentence: I don't know.
    corrected: I don’t know.
    mentions: straight or curly
