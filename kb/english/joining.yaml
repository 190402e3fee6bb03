# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: meaning-of-a-conjunction
    name: What a conjunction means
    category: CONJ
    level: A2
    word-by-word: true
    check-from: 1
    verdict: depends
    ideas: conjunction
    text: A conjunction shows how two ideas go together.
    meaning:
      - when: not exists(new) and following.starts-sentence
        text: A sentence now starts here, so there are no two parts for "{old}" to join.
      - when: not exists(new) and exists(main-idea)
        text: >-
          A part with "{old.lower}" needs a main idea to join. With no "{old.lower}", that part is a main idea itself.
      - when: >-
          not exists(new) and exists(mark) and old is "and/or" and old.head has no subject and old has later ("and/or")
        text: In a list, "{old.lower}" usually comes only before the last thing. Commas separate the others.
      - when: not exists(new) and exists(reworded-next)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}. It goes because the words after it change too.'
      - when: not exists(new)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}, so keep it only if you mean that.'
      - when: old is ["because", "since", "as"] and new is ["because", "since", "as"]
        text: Both "{old.lower}" and "{new.lower}" can give a reason. "Since" and "as" can also be about time.
      - when: exists(old) and conjunction-meaning(old.lower) = conjunction-meaning(new.lower)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}, and so does "{new.lower}".'
      - '"{capitalise(old)}" {conjunction-meaning(old.lower)}. "{capitalise(new)}" {conjunction-meaning(new.lower)}.'
      - when: new.starts-sentence and new is coordinator
        text: '"{capitalise(new)}" {conjunction-meaning(new.lower)}, so it links this sentence to the one before.'
      - when: >-
          new is "and/or" and (exists(comma) and not exists(mark) or error.next is ","
          or error.previous is "," and new.head has no subject and new has earlier (","))
        text: To join the last two words or parts, we usually use a word like "{new.lower}", not just a comma.
      - when: new is coordinator and error.previous is not punctuation
        text: >-
          Nothing joins the words that end at "{error.previous.written}" to the next words.
          "{capitalise(new)}" {conjunction-meaning(new.lower)}.
      - >-
        No word shows how the part that starts at "{error.next.written}" goes with the rest.
        "{capitalise(new)}" {conjunction-meaning(new.lower)}.

  - id: starting-with-and-or-but
    name: Starting a sentence with And or But
    category: CONJ
    level: A2
    verdict: optional
    ideas: conjunction
    text: In essays, many writers do not start a sentence with "And", "But" or "So".
    reasoning:
      - when: joiner.starts-sentence
        text: '"{joiner}" usually joins two parts of one sentence, and this sentence can stand without it.'
      - A sentence now starts here, and it can stand without "{joiner}".

  - id: because-of-or-due-to
    name: Because of and due to
    category: PREP
    level: B1
    word-by-word: true
    verdict: depends
    text: Both "because of" and "due to" give a reason before a noun. "Due to" is more formal.
    meaning: '"Because of" and "due to" both give a reason, and "due to" is more formal.'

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
      - The idea after "{leader}" can start with no "that".
    examples:
      - I hope (that) you can come.

  - id: that-before-a-clause
    name: That before a clause
    category: PREP
    level: B1
    check-from: 0.95
    verdict: depends
    ideas: clause
    text: '"That" can join a part with its own subject and verb to the words before it.'
    meaning: A new part starts at "{start}", and "that" makes this easy to see.
    examples:
      - The trouble is that we have no map.

  - id: so-or-so-that
    name: So and so that
    category: PREP
    level: B1
    verdict: depends
    ideas: conjunction
    text: '"So that" usually gives the aim of an action. "So" alone can give an aim or a result.'
    meaning:
      - when: error.change = "remove"
        text: If the next part is a result and not an aim, "so" is enough.
      - '"So that" shows clearly that the next part is the aim of the action.'
    examples:
      - I ran so that I could catch the bus.

  - id: that-before-a-result
    name: That after so and an adjective
    category: PREP
    level: B1
    verdict: depends
    text: After words like "so tired", "that" can start the result. People often leave it out when they speak.
    meaning:
      - when: error.change = "remove"
        text: After "so {quality}", the result can follow with no "that" in friendly writing.
      - With "that", the next part is clearly the result of "so {quality}".
    examples:
      - It was so dark that we got lost.

  - id: that-before-a-question-word
    name: No that before a question word
    class: extra-word
    category: PREP
    level: B1
    ideas: question-word
    text: A word like "what", "how" or "why" can join a question to a verb like "know", with no "that".
    reasoning: '"{capitalise(opener)}" already joins the two parts, so "that" is not needed.'
    hint: How many joining words come after "{joiner.previous}"? How many do you need?
    examples:
      - Nobody knows why he left.

  - id: if-or-whether
    name: If and whether
    category: PREP
    level: B1
    verdict: depends
    ideas: conjunction
    text: Both "if" and "whether" can report a yes-or-no question. For a simple condition, use "if".
    meaning:
      - when: old is "if" and old.next is ["to", "or"]
        text: Right before "{old.next}", we use "whether".
      - when: old is "if" and old.previous is (preposition-word and not particle)
        text: After a preposition like "{old.previous}", we usually use "whether".
      - when: old is "if"
        text: '"Whether" shows clearly that there are two possibilities.'
      - In a reported question, "{old}" is more formal.
    examples:
      - I asked whether the shop was open.

  - id: if-for-an-open-question
    name: If or whether for an open question
    category: PREP
    level: B1
    verdict: depends
    ideas: conjunction
    text: After words like "know" and "ask", "if" or "whether" starts a yes-or-no question. "That" starts a statement.
    meaning: Use "{new}" after "{asking}" if the answer could be yes or no.
    examples:
      - I don't know if she is coming.

  - id: such-as-before-examples
    name: Such as
    class: missing-word
    category: PREP
    level: A2
    text: To give examples, use "such as", not "such" alone.
    reasoning: Examples come after "{opener}", so it needs "as".
    phrase: such as
    examples:
      - We grow fruit such as apples.

  - id: stop-between-sentences
    name: Comma splices and run-on sentences
    class: joining
    category: PUNCT
    level: B1
    sure-from: 0.65
    check-from: 0.65
    ideas: comma-splice, full-stop, main-clause
    text: Two full sentences need a full stop, or a word like "and", between them.
    says:
      rule:
        - when: error.new.first is ";"
          text: Two full sentences need a full stop or a semicolon (;) between them.
    reasoning:
      - when: start is linking-adverbs
        text: >-
          "{capitalise(start)}" cannot join two sentences as "and" or "but" can, so the first must end at
          "{last.written}".
      - when: last.next is "," and exists(first-words(start))
        text: '"{capitalise(first-words(start))}" starts a second sentence, and a comma cannot join it to the first.'
      - when: last.next is ","
        text: A second sentence starts after "{last.written}", and a comma cannot join it to the first.
      - '"{capitalise(first-words(start))}" starts a second sentence, but nothing shows that the first has ended.'
      - One sentence ends at "{last.written}" and another starts, but nothing separates them.
    hint: How many full sentences can you find here? Where does the first one end?
    examples:
      - The shop was closed. We went home.

  - id: part-of-a-sentence
    name: Sentence fragments
    category: PUNCT
    level: B1
    verdict: depends
    ideas: fragment, dependent-clause, main-clause
    text: A part that starts with a word like "because" is only half of a sentence.
    meaning:
      - when: error.old.first = joiner and error.change = "remove"
        text: '"{capitalise(joiner)}" needs a main idea to join. With no "{joiner.lower}", you have a full sentence.'
      - The part with "{joiner}" stands alone. That is fine in speaking, but in writing, join it to its main idea.
    examples:
      - We stayed at home because it was raining.

  - id: one-joining-word
    name: Although without but, because without so
    class: joining
    category: CONJ
    level: B1
    ideas: conjunction, clause
    text: One joining word is enough for two parts of a sentence.
    reasoning: Here "{opener}" already joins the two parts, so "{joiner}" is not needed.
    hint: How many words join the two parts of this sentence? How many do you need?
    examples:
      - Although it was late, we kept working.
      - Because it was late, we left.

  - id: conjunction-or-preposition
    name: Because or because of, although or despite
    class: joining
    category: PREP
    level: B1
    ideas: conjunction, preposition
    text: >-
      "Because", "although" and "while" take a subject and a verb. "Because of", "despite" and "during" take a noun.
    reasoning:
      - >-
        "{capitalise(preposition-used)}" needs a noun after it, but "{stretch(doer, own-verb)}" is a subject and its
        verb.
      - '"{capitalise(conjunction-used)}" needs a subject and a verb after it, but "{phrase-used}" has no verb.'
    hint: Look at the next words. Are they just a noun, or a subject and its verb?
    examples:
      - We walked despite the rain.
      - We stayed in because it was cold.
      - We stayed in because of the snow.

  - id: even-though-and-even-if
    name: Even though and even if
    class: joining
    category: PREP
    level: B1
    ideas: conjunction
    text: Use "even though" for a fact, and "even if" for something that may happen.
    reasoning: '"Even" alone cannot join the part with "{own-verb}" to the rest of the sentence.'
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
    reasoning: '"{capitalise(last-item)}" is the last thing in your list, so a joining word comes before it.'
    examples:
      - We need eggs, milk and bread.

  - id: paired-conjunctions
    name: Neither and nor, either and or
    class: joining
    category: CONJ
    level: B1
    word-by-word: true
    ideas: conjunction
    text: >-
      Some joining words work in pairs: "both" or "between" with "and", "either" with "or", and "neither" with "nor".
    reasoning:
      - when: opener is "neither"
        text: '"Neither" goes with "nor", not with "or".'
      - '"{capitalise(opener)}" goes with "and", not with "or".'
    examples:
      - He speaks neither French nor German.

  - id: word-written-twice
    name: A word written twice
    class: extra-word
    category: OTHER
    level: A1
    word-by-word: true
    text: Take care not to write a word twice.
    reasoning: You wrote "{twice}" twice, and you need it only once.

  - id: enough-to
    name: Enough to do something
    class: joining
    category: PREP
    level: A2
    text: After words like "old enough", use "to" and a verb.
    reasoning: '"{capitalise(quality)} enough" leads to the action "{action}", so it needs "to", not "{joiner}".'
    examples:
      - She is tall enough to reach it.

  - id: a-break-between-two-ideas
    name: A full stop between two ideas
    class: joining
    category: PUNCT
    level: A2
    check-from: 1
    verdict: depends
    ideas: full-stop
    text: A mark like a full stop shows where one idea ends and the next starts.
    reasoning:
      - when: error.previous is ")"
        text: Your first idea ends after the bracket, and a new one starts there.
      - Your first idea is complete at "{last.written}", and a new one starts after it.
    examples:
      - We missed the bus. We had to walk.

  - id: two-sentences-become-one
    name: Keeping one idea in one sentence
    class: joining
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    ideas: full-stop
    text: Words that add to an idea can stay in the same sentence.
    reasoning: '"{capitalise(start)}" adds to the idea before it, so that idea needs no full stop yet.'
    examples:
      - I like fruit, especially pears.

  - id: whether-before-two-possibilities
    name: Whether or either
    class: joining
    category: CONJ
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: '"Whether ... or" gives two possibilities. "Either ... or" gives a choice.'
    reasoning: >-
      "Either ... or" offers a choice. For an open question, or to say that it does not matter which, we use
      "whether ... or".

lists:
  - id: words-that-lean-on-the-last-sentence
    about: Words that tie the start of a sentence to the idea before it.
    words: and, but, or, so, especially, particularly, which, such, like, including, as, because, although, while

  - id: words-before-an-open-question
    about: Words after which "if" or "whether" can report a question.
    words: know, ask, wonder, see, check, decide, find, sure, tell

  - id: words-that-open-a-fragment
    about: Words that often start a part which learners write as a sentence of its own.
    words: because, although, whereas, which, while, if, unless, though

  - id: conjunction-for
    about: Prepositions, each with the conjunction of the same meaning.
    pairs: {because of: because, due to: because, despite: although, despite of: although, in spite of: although,
      during: while}

  - id: adjectives-before-that-clause
    about: Adjectives after which a clause can start with or without "that".
    words: >-
      sure, glad, happy, sorry, afraid, certain, aware, pleased, surprised, confident, convinced, disappointed

  - id: words-that-open-a-condition
    about: Words whose clause may be the one that a comma ends.
    words: >-
      if, unless, although, though, because, since, as, while, whereas, after, before, once, until, whether, only

  - id: conjunction-meaning
    about: What each conjunction does.
    prose: true
    pairs:
      and: adds one thing to another
      but: shows a difference or a surprise
      yet: shows a difference or a surprise
      or: gives a choice, or joins things after a negative
      nor: adds a second negative
      so: gives a result or an aim
      because: gives a reason
      since: gives a reason or a starting time
      as: can give a reason, a time or a way
      although: gives a fact that makes the other part surprising
      though: gives a fact that makes the other part surprising
      whereas: shows how two things are different
      while: means "at the same time", or shows a difference
      if: is for something that may or may not happen
      when: gives the time that something happens
      whenever: means "every time"
      unless: means "if not"
      until: gives the time that something ends
      once: means "as soon as"
      before: shows that the other action comes first
      after: shows that the other action comes later

  - id: words-never-doubled
    about: Words that English does not say twice in a row.
    words: >-
      the, a, an, of, to, and, or, but, for, with, from, at, by, are, was, were, am, be, been, has, have, would,
      could, should, must, might, i, we, they, he, she, my, your, our, their, its, these, those, not,
      as, if, than, because, which, who, when, some

  - id: linking-adverbs
    about: Words that link ideas but cannot join two sentences.
    words: however, therefore, moreover, furthermore, nevertheless, otherwise, consequently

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

exercises:
  - id: stop-between-sentences-1
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The bus was very late, we walked to school.
    responses:
      - 'The bus was very late (. | ; | - | : | ?(,) (so | and)) we walked to school.'
      - (Because | As | Since) the bus was very late, we walked to school.
  - id: stop-between-sentences-2
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: My phone is very old, it still works well.
    responses:
      - My phone is very old (. | ; | - | ?(,) (but | and | yet)) it still works well.
      - (Although | Though) my phone is very old, it still works well.
  - id: stop-between-sentences-3
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I opened the box, it was empty.
    responses:
      - 'I opened the box (. | ; | - | : | ?(,) (and | but)) it was empty.'
      - When I opened the box, it was empty.
  - id: stop-between-sentences-4
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: It rained all day, we stayed at home.
    responses:
      - 'It rained all day (. | ; | - | : | ?(,) (so | and)) we stayed at home.'
      - (Because | As | Since) it rained all day, we stayed at home.
  - id: stop-between-sentences-5
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: Lena plays the piano, her brother plays the drums.
    responses: Lena plays the piano (. | ; | - | ?(,) (and | but | while | whereas)) her brother plays the drums.
  - id: and-before-the-last-item-1
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: For the cake we need eggs, sugar, butter.
    responses: For the cake we need eggs, sugar (and | or) butter.
  - id: and-before-the-last-item-2
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: We saw lions, zebras, monkeys.
    responses: We saw lions, zebras and monkeys.
  - id: and-before-the-last-item-3
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: He bought bread, cheese, milk.
    responses: He bought bread, cheese and milk.
  - id: and-before-the-last-item-4
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: The farm has cows, pigs, horses.
    responses: The farm has cows, pigs and horses.
  - id: and-before-the-last-item-5
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: You can have tea, coffee, juice.
    responses: You can have tea, coffee (or | and) juice.

tests:
  - id: not-only-and-also-make-one-sentence
    sentence: Not only did we win the match, we also broke the school record.
    proofreader: true
    correct: true
  - id: comma-splice-is-split
    sentence: My town is very small[, there] are only two shops.
    level: B1
    rule: stop-between-sentences

  - id: fragment-may-be-a-short-answer
    sentence: I like the bus. [Because] it is cheap.
    level: B1
    rule: part-of-a-sentence
    mentions: fine in speaking

  - id: although-needs-no-but
    sentence: Although it was late, [but] we kept working.
    level: B1
    rule: one-joining-word
    mentions: already joins

  - id: despite-takes-no-clause
    sentence: "[Despite] he was tired, he kept working."
    level: B1
    rule: conjunction-or-preposition
    fix: Although

  - id: even-cannot-join
    sentence: Even [] it was cold, we swam.
    level: B1
    rule: even-though-and-even-if

  - id: list-ends-with-and
    sentence: We bought apples, pears, [] plums.
    rule: and-before-the-last-item

  - id: neither-goes-with-nor
    sentence: He drinks neither tea [or] coffee.
    level: B1
    rule: paired-conjunctions
    fix: nor

  - id: changed-conjunction-gets-both-meanings
    sentence: It is small [and] cheap.
    corrected: It is small but cheap.
    rule: meaning-of-a-conjunction
    never-mentions: problem

  - id: but-can-start-a-sentence
    sentence: "[But we] left early."
    corrected: We left early.
    rule: starting-with-and-or-but
    says: ok

  - id: that-can-be-left-out
    sentence: I think [] you are right.
    corrected: I think that you are right.
    rule: optional-that
    says: ok

  - id: doubled-word-goes
    sentence: We went to the [the] park.
    rule: word-written-twice

  - id: several-splices-are-all-marked
    sentence: I like my town[, it] is very quiet, my friends live there.
    proofreader: true
    rule: stop-between-sentences
    becomes: I like my town. It is very quiet. My friends live there.

  - id: a-splice-beside-another-error-is-wrong
    sentence: This is my dog[, it] is with me since I was six.
    corrected: This is my dog. It has been with me since I was six.
    rule: stop-between-sentences
    verdict: wrong

  - id: a-run-on-has-no-comma-to-speak-of
    sentence: I like it here[ the] people are kind.
    corrected: I like it here. The people are kind.
    level: B1
    rule: stop-between-sentences
    never-mentions: a comma

  - id: because-of-needs-a-noun
    sentence: "[Because of] it was raining, we stayed at home."
    level: A1
    rule: conjunction-or-preposition
    mentions: '"Because of" needs a noun'
    never-mentions: list

  - id: because-of-this-is-no-fragment
    sentence: Because of this people stay at home.
    correct: true

  - id: enough-takes-to
    sentence: He is old enough [that] drive a car.
    corrected: He is old enough to drive a car.
    rule: enough-to
    verdict: wrong
    mentions: enough
    never-mentions: '"for"'

  - id: a-splice-mended-with-and-is-wrong
    sentence: It is up to you to choose, [] I think that is fair.
    corrected: It is up to you to choose, and I think that is fair.
    rule: stop-between-sentences
    verdict: wrong

  - id: because-leaves-no-main-idea
    sentence: Also [because] some people like to swim.
    corrected: Also, some people like to swim.
    mentions: main idea

  - id: a-list-of-clauses-is-no-splice
    sentence: Without buses I could not get to work[, we] could never visit our friends, and a old man we be alone.
    corrected: Without buses I could not get to work. We could never visit our friends, and a old man we be alone.
    level: B1
    never-mentions: cannot join
