# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: misspelt-word
    name: Spelling
    class: spelling
    category: SPELL
    level: A1
    text: The sound of an English word does not always show its spelling, so learn its letters too.
    reasoning:
      - when: differing-letters(written, right) = "'" and not exists(differing-letters(right, written))
        text: This word has no apostrophe.
      - when: only-lacks-letters(written, right) and length(right) = length(written) + 1
        text: The letter "{differing-letters(right, written)}" is missing {where-they-differ(written, right)}.
      - when: only-lacks-letters(written, right)
        text: The letters "{differing-letters(right, written)}" are missing {where-they-differ(written, right)}.
      - when: only-lacks-letters(right, written)
        text: You do not need the "{differing-letters(written, right)}" {where-they-differ(written, right)}.
      - when: differ-in-one-place(written, right)
        text: >-
          Write "{differing-letters(right, written)}", not "{differing-letters(written, right)}",
          {where-they-differ(written, right)}.
      - when: ends-another-way(written, right) and not from-the-speller
        text: The word that fits here also has a different ending.

  - id: letters-in-the-wrong-order
    name: Two letters in the wrong order
    class: spelling
    category: SPELL
    level: A1
    text: It is easy to put two letters in the wrong order, so read your words again slowly.
    reasoning: The letters "{differing-letters(written, right)}" are in the wrong order.

  - id: british-or-american-spelling
    name: British and American spelling
    category: SPELL
    level: A1
    verdict: optional
    text: Some words can be written in two ways, often one in the UK and one in the US. Use the same kind all through your text.
    reasoning: '"{written}" and "{right}" are both right.'

  - id: spelling-of-a-name
    name: Spelling of names
    general: true
    category: SPELL
    level: A1
    verdict: depends
    text: A name can have more than one spelling, and many names are not in a dictionary.
    reasoning: If "{written}" is a name, check how it is usually written.

  - id: word-unknown-to-checker
    name: A word that the checker does not know
    category: SPELL
    level: A1
    verdict: depends
    words: suggestion
    text: A spelling checker does not know every word. A name, or a word from another language, can still be right.
    reasoning:
      - when: error.old.first.capitalised and not error.old.first.starts-sentence
        text: The checker does not know "{error.original}". If it is a name and you spelt it right, keep it.
      - The checker does not know "{error.original}". Check it in a dictionary, and see if you meant "{suggestion}".
      - The checker does not know "{error.original}". Check it in a dictionary.

  - id: one-word-or-separate-words
    name: One word or two
    class: written-form
    category: ORTH
    level: A1
    text: We cannot hear the spaces between words, so learn which words have a space and which do not.
    reasoning:
      - when: error.old has word (misspelt) and not contains(error.fix, " ")
        text: '"{error.fix}" is one word.'
      - when: contains(error.fix, " ")
        text: Here "{error.original}" needs to be more than one word.
      - With this meaning, "{error.fix}" is one word.

  - id: spaces-and-marks
    name: Spaces
    general: true
    class: written-form
    category: ORTH
    level: A1
    ideas: comma, full-stop
    text: Put one space between words. A comma, a full stop or a question mark has a space after it, but not before it.
    examples:
      - Yes, I do. Do you?

map:
  - codes: m-split-word, m-joined-words
    rule: one-word-or-separate-words
  - codes: m-spelling
    rule: general-spelling
  - codes: COMMA_PARENTHESIS_WHITESPACE, WHITESPACE_RULE, SENTENCE_WHITESPACE, CONSECUTIVE_SPACES, m-spacing
    rule: spaces-and-marks
