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
    meaning: The part that starts with "{joiner}" has no main clause. That is fine as a short answer, but in an essay, join it to its main idea.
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
    ideas: conjunction
    text: We usually put "and" or "or" before the last thing in a list.
    reasoning: Here the last thing in the list is "{last-item}".
    hint: Which is the last thing in this list? Which word comes before it?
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

  - id: meaning-of-a-conjunction
    name: What a conjunction means
    category: CONJ
    level: A2
    verdict: depends
    ideas: conjunction
    text: A conjunction shows how two ideas go together, so choose it by its meaning.
    meaning:
      - when: exists(old) and conjunction-meaning(old.lower) = conjunction-meaning(new.lower)
        text: '"{old}" {conjunction-meaning(old.lower)}, and so does "{new.lower}".'
      - '"{old}" {conjunction-meaning(old.lower)}. "{capitalise(new)}" {conjunction-meaning(new.lower)}.'
      - '"{new}" {conjunction-meaning(new.lower)}. Use it here if that is what you mean.'

  - id: starting-with-and-or-but
    name: Starting a sentence with And or But
    category: CONJ
    level: A2
    verdict: optional
    ideas: conjunction
    text: A sentence can start with "And", "But" or "So", but in essays many writers do not do this often.
    reasoning:
      - when: joiner.starts-sentence
        text: This sentence can stand without "{joiner}" at its start.
      - After the other changes, a new sentence starts here. It can stand without "{joiner}".

  - id: optional-that
    name: That after think, say and know
    category: PREP
    level: A2
    verdict: optional
    ideas: clause
    text: After words like "think", "say" and "sure", you can often use "that" or leave it out.
    reasoning:
      - when: error.change = "add"
        text: Here "that" helps the reader to see where the idea after "{leader}" starts.
      - Here the idea after "{leader}" is clear without "that".
    examples:
      - I hope (that) you can come.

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
