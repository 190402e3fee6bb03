# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: stop-between-sentences
    name: Comma splices and run-on sentences
    class: joining
    category: PUNCT
    level: B1
    requires: full-stop-at-the-end
    ideas: comma-splice, full-stop, main-clause
    text: Between two full sentences, use a full stop, a semicolon (;) or a word like "and". A comma is usually not enough.
    reasoning: Here a new sentence with its own subject and verb starts after "{last.written}".
    hint: How many full sentences can you find here? Where does the first one end?
    examples:
      - The shop was closed. We went home.

  - id: part-of-a-sentence
    name: Sentence fragments
    category: PUNCT
    level: B1
    requires: full-stop-at-the-end
    verdict: depends
    ideas: fragment, dependent-clause, main-clause
    text: In careful writing, a part that starts with "because", "although" or "which" joins a main clause. It does not usually stand alone.
    meaning:
      - when: error.old.first = joiner and error.change = "remove"
        text: The part that starts with "{joiner}" has no main clause. Without that word, it can be a sentence by itself.
      - The part that starts with "{joiner}" has no main clause. That can be fine in speaking, but in an essay, join it to its main idea.
    examples:
      - We stayed at home because it was raining.

  - id: one-joining-word
    name: Although without but, because without so
    class: joining
    category: CONJ
    level: B1
    requires: and-before-the-last-item
    ideas: conjunction, clause
    text: Use one conjunction to join two clauses, not one in each clause.
    reasoning: Here "{opener}" already joins the two parts, so "{joiner}" is not needed.
    hint: How many words join the two parts of this sentence? How many do you need?
    examples:
      - Although it was late, we kept working.

  - id: conjunction-or-preposition
    name: Because or because of, although or despite
    class: joining
    category: PREP
    level: B1
    requires: and-before-the-last-item
    ideas: conjunction, preposition
    text: Use "because", "although" or "while" before a subject and its verb. Use "because of", "despite" or "during" before just a noun.
    reasoning:
      - Here "{doer}" is a subject, and "{own-verb}" is its verb.
      - Here "{phrase-used}" has no verb of its own.
    hint: Look at the next words. Are they just a noun, or a subject and its verb?
    examples:
      - We walked despite the rain, although we were cold.

  - id: even-though-and-even-if
    name: Even though and even if
    class: joining
    category: PREP
    level: B1
    requires: and-before-the-last-item
    ideas: conjunction
    text: '"Even" alone cannot join two ideas. Use "even though" for a fact, and "even if" for something that may happen.'
    reasoning: Here "{intensifier}" has to join the part with "{own-verb}" to the rest of the sentence.
    examples:
      - Even though it was cold, we swam.

  - id: and-before-the-last-item
    name: And before the last thing in a list
    class: joining
    category: CONJ
    level: A1
    verdict: depends
    ideas: conjunction
    text: We usually put "and" or "or" before the last thing in a list.
    reasoning: Here the last thing in the list is "{last-item}".
    examples:
      - We need eggs, milk and bread.

  - id: paired-conjunctions
    name: Neither and nor, either and or
    class: joining
    category: CONJ
    level: B1
    requires: and-before-the-last-item
    ideas: conjunction
    text: 'Some joining words work in pairs: "both" or "between" with "and", "either" with "or", and "neither" with "nor".'
    reasoning: Here the pair starts with "{opener}".
    examples:
      - He speaks neither French nor German.

  - id: word-written-twice
    name: A word written twice
    class: extra-word
    category: OTHER
    level: A1
    text: It is easy to write a word twice by mistake, so read your sentence again slowly.
    reasoning: Here "{twice}" comes twice, and you need it only once.

map:
  - codes: m-comma-splice, m-run-on
    rule: stop-between-sentences
  - codes: SENTENCE_FRAGMENT, m-fragment
    rule: part-of-a-sentence
  - codes: m-although-but, m-because-so
    rule: one-joining-word
  - codes: m-preposition-before-clause, m-conjunction-before-noun
    rule: conjunction-or-preposition
  - codes: m-even-alone
    rule: even-though-and-even-if
  - codes: m-list-without-and
    rule: and-before-the-last-item
  - codes: NEITHER_NOR, EITHER_NOR, m-wrong-pair
    rule: paired-conjunctions
  - codes: ENGLISH_WORD_REPEAT_RULE, m-repeated-word
    rule: word-written-twice
