# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: capital-at-the-start
    name: A capital at the start of a sentence
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter, sentence
    text: Start every sentence with a capital letter.
    caveats: names-with-a-small-letter
    reasoning: Here "{start.written}" is the first word of the sentence.
    hint: Where does this sentence start? Look at the letter there.
    examples:
      - The bus is late.

  - id: capital-i
    name: The word "I"
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: The word "I" is always a capital letter, even in the middle of a sentence.
    reasoning: Here "{small}" means the person who is speaking or writing.
    hint: How do we write the word for the person who is speaking?
    examples:
      - Tom and I are friends.

  - id: capital-for-days-and-months
    name: Capitals for days and months
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: The names of days and months start with a capital letter.
    reasoning:
      - when: small in month-names-with-capital
        text: Here "{small}" is the name of a month.
      - Here "{small}" is the name of a day.
    hint: What kind of word is "{small}"? Look at its first letter.
    examples:
      - School starts on Monday, 3 September.

  - id: capital-for-names
    name: Capitals for names, countries and languages
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter, proper-noun
    text: Names start with a capital letter. So do words made from names, like "Spanish" from "Spain".
    reasoning:
      - when: small.lower in words-from-names
        text: Here "{small}" comes from the name of a place, a language or a group of people.
      - when: small.lower in place-names-with-capital
        text: Here "{small}" is the name of a place, or part of one.
      - Here "{small}" is a name, or part of one.
    hint: What kind of word is "{small}"? Look at its first letter.
    examples:
      - Ana lives in Brazil and speaks Portuguese.

  - id: small-letter-inside-a-sentence
    name: No capital inside a sentence
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: Inside a sentence, most words start with a small letter. Keep capitals for names, titles and "I".
    reasoning: Here "{big.written}" is not a name, and it does not start the sentence.
    hint: Is "{big.written}" a name? Does it start the sentence?
    examples:
      - In summer, we often go swimming.

map:
  - codes: UPPERCASE_SENTENCE_START, m-no-first-capital
    rule: capital-at-the-start
  - codes: I_LOWERCASE, m-small-i
    rule: capital-i
  - codes: LOWERCASE_MONTHS, m-small-day-or-month
    rule: capital-for-days-and-months
  - codes: m-small-name
    rule: capital-for-names
  - codes: m-needless-capital
    rule: small-letter-inside-a-sentence
