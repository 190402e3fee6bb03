# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What can be said of any edit to marks, capitals or letters, when no rule gives the reason.
rules:
  - id: general-short-form
    name: Short forms
    general: true
    verdict: depends
    class: apostrophe
    category: CONTR
    ideas: short-form, apostrophe
    text: A short form like "it's" or "don't" is two words in one, with an apostrophe for the missing letters.
    explains: edits-short-form
    gives-way-to: general-wording

  - id: general-punctuation
    name: Punctuation
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: Marks like commas and full stops show the reader how the parts of your text go together.
    explains: edits-marks
    gives-way-to: general-wording

  - id: general-comma
    name: Commas
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    ideas: comma
    text: A comma separates the parts of a sentence. Some commas are needed, and others are the writer's choice.
    explains: edits-commas
    gives-way-to: general-punctuation

  - id: general-capitals
    name: Capital letters
    general: true
    verdict: depends
    class: capitals
    category: ORTH
    ideas: capital-letter
    text: Capital letters start sentences, names and the main words of titles. Most other words have small letters.
    reasoning:
      - when: error.new.first.starts-sentence and not error.old.first.starts-sentence and error.new.first.capitalised
        text: After the other changes, "{error.new.first}" starts a sentence.
      - when: error.old.first.starts-sentence and exists(error.new.first) and not error.new.first.starts-sentence
        text: After the other changes, "{error.new.first}" does not start the sentence.
      - when: error.old.count = 1 and error.old.lower in ["internet", "web", "earth"]
        text: Writers use both "{error.original}" and "{error.fix}".
    explains: edits-capitals
    gives-way-to: general-letters-and-spaces

  - id: general-letters-and-spaces
    name: Capitals and spaces
    general: true
    verdict: depends
    class: written-form
    category: ORTH
    text: Capital letters, spaces, hyphens and apostrophes are part of how words are written. They can change the meaning.
    reasoning:
      - when: lower-case(error.fix) = "cannot"
        text: We usually write "cannot" as one word.
    explains: edits-no-letters
    gives-way-to: general-wording

  - id: general-spelling
    name: Spelling
    general: true
    verdict: depends
    class: spelling
    category: SPELL
    text: A small change of letters can make a different word, or no word at all. A dictionary can help you.
    explains: edits-a-few-letters
    gives-way-to: general-wording

  - id: general-quotation-marks
    name: Quotation marks
    level: B1
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: Quotation marks come in pairs, single or double. They often show a title or someone's own words.
    explains: edits-quotation-marks
    gives-way-to: general-punctuation

  - id: general-sentence-break
    name: Where a sentence ends
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A full stop ends a sentence. Ideas can often go in one long sentence or in two shorter ones.
    explains: edits-a-sentence-break
    gives-way-to: general-punctuation

  - id: general-strong-stop
    name: Colons and semicolons
    level: B1
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A colon (:) points to what comes next. A semicolon (;) is a stronger break than a comma.
    says:
      rule:
        - when: between-numbers and either-side-has(":")
          text: A colon (:) can stand between two numbers, as in the time "7:30".
        - when: either-side-has(":") and not either-side-has(";")
          text: A colon (:) points to what comes next, such as a list or an explanation.
        - when: either-side-has(";") and not either-side-has(":")
          text: A semicolon (;) is a stronger break than a comma. It often joins two full sentences.
        - A colon (:) points to what comes next. A semicolon (;) is a stronger break than a comma.
    explains: edits-a-strong-stop
    gives-way-to: general-punctuation

  - id: general-hyphen
    name: Hyphens
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A hyphen (-) joins words that work as one, as in "a well-known song". Some words can have one or not.
    explains: edits-a-hyphen
    gives-way-to: general-punctuation
