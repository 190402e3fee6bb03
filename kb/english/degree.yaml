# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: such-before-a-noun
    name: '"Such" before a noun'
    class: word-choice
    category: OTHER
    level: B1
    requires: adjective-before-a-noun
    ideas: adjective, noun
    text: Use "so" before an adjective alone. If a noun comes after the adjective, use "such" or "such a".
    reasoning: Here the noun "{thing}" follows.
    hint: Look at the noun "{thing}". Can "so" go with a noun?
    examples:
      - The day was so hot. It was such a hot day.

  - id: so-before-an-adjective
    name: '"So" before an adjective alone'
    class: word-choice
    category: OTHER
    level: B1
    requires: adjective-before-a-noun
    ideas: adjective
    text: Use "so", not "such", before "many", "much" or an adjective with no noun.
    reasoning:
      - when: quality is lower ["many", "much"]
        text: Here the next word is "{quality}".
      - Here no noun follows "{quality}".
    examples:
      - The test was so easy.

  - id: so-with-a-result
    name: So ... that
    class: word-choice
    category: ADV
    level: B1
    requires: very-before-an-adjective
    text: To give a result with "that", use "so" before the adjective, not "too" or "very".
    reasoning: Here the words after "that" give the result of being "{quality}".
    hint: Look at "that". Which word before "{quality}" leads to a result?
    examples:
      - The bag was so heavy that I fell.

  - id: too-is-more-than-you-want
    name: Too, very and so
    class: word-choice
    category: ADV
    level: A2
    verdict: depends
    text: '"Too" usually means more than is good or possible. "Very" and "so" only make a word stronger.'
    meaning: '"Too {quality}" usually says that there is a problem. "{capitalise(other)} {quality}" does not have to mean that.'
    examples:
      - The tea is very hot, but not too hot to drink.

  - id: very-before-an-adjective
    name: No "much" before a simple adjective
    class: extra-word
    category: ADV
    level: A2
    ideas: adjective
    text: Put "very", "so" or "too" right before most adjectives, with no "much".
    reasoning: Here "{quality}" is an adjective, so "{degree}" is enough.
    hint: What kind of word is "{quality}"? Does it need every word before it?
    examples:
      - The box is too heavy.

map:
  - codes: m-so-for-such
    rule: such-before-a-noun
  - codes: m-such-for-so
    rule: so-before-an-adjective
