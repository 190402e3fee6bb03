# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: third-person-s
    name: The -s form with he, she and it
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: s-form, present-simple, third-person
    text: In the present simple, use the -s form with "he", "she", "it" or one person or thing.
    reasoning:
      - Here the subject of "{verb.written}" is "{subject}".
    hint: Look at "{subject}". Which form of the verb goes with it?
    examples:
      - My brother works in a bank.
