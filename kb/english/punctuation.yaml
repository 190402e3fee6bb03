# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: comma-after-linking-word
    name: A comma after a linking word
    class: punctuation
    category: PUNCT
    level: A2
    ideas: comma, linking-word
    text: When a sentence starts with words like "However" or "For example", we usually put a comma after them.
    caveats: however-before-an-adjective
    reasoning: Here "{opener}" shows how this sentence goes with your other ideas.
    hint: Say the sentence to yourself. Where do you stop for a moment?
    examples:
      - In addition, the rooms are clean.

  - id: comma-after-opening
    name: A comma after the opening part
    category: PUNCT
    level: A2
    verdict: optional
    ideas: comma
    says: {ok: Writers can choose whether to use this comma.}
    text: When other words come before the main part of a sentence, a comma after them can help the reader.
    caveats: short-opening
    reasoning:
      - when: error.change = "remove"
        text: But here the opening is very short, so the sentence is clear with no comma after "{last.written}".
      - when: exists(opener) and opener.head is not main-word
        text: Here a new main part comes after "{last.written}".
      - Here the main part comes after "{last.written}".
    examples:
      - When the rain stopped, we went out.

  - id: comma-after-opening-clause
    name: A comma after an if part or a when part
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.5
    verdict: depends
    ideas: comma
    text: When a part with a word like "if" or "when" comes first, we usually put a comma after it.
    reasoning: Here the part with "{joiner.lower}" ends after "{last.written}", and the main part starts.
    examples:
      - When the film ended, we went home.

  - id: comma-after-long-opening
    name: A comma after a long opening
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.5
    verdict: depends
    ideas: comma
    text: When four or more words come before the main part of a sentence, we usually put a comma after them.
    reasoning: Here the main part starts after "{last.written}".
    examples:
      - On the first day of our trip, it rained.

  - id: comma-after-opening-remark
    name: A comma after an opening remark
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.5
    verdict: depends
    ideas: comma
    text: When a sentence starts with words like "Luckily" or "In my opinion", we usually put a comma after them.
    reasoning: Here "{opener}" is about the whole sentence.
    examples:
      - Sadly, the museum was closed.

  - id: comma-between-long-parts
    name: A comma between two long parts
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.5
    verdict: depends
    ideas: comma, conjunction
    text: >-
      When "and", "but" or "so" joins two long parts that could each be a sentence, we usually put a comma before it.
    reasoning: Here the part after "{joiner.lower}" has its own subject and verb.
    examples:
      - The hotel was a long way from the beach, so we went there by bus.

  - id: no-comma-before-that
    name: No comma before that
    class: punctuation
    category: PUNCT
    level: B1
    ideas: comma
    text: When "that" joins two parts of a sentence, there is usually no comma before it.
    reasoning: Here the part with "that" completes the words before it.
    hint: Look at the mark after "{last.written}".
    examples:
      - It was so cold that our pipes froze.

  - id: no-comma-after-a-joining-word
    name: No comma after because or but
    class: punctuation
    category: PUNCT
    level: A2
    ideas: comma
    text: Words like "because", "but" and "such as" belong to the words after them, so no comma comes between.
    reasoning: Here the comma cuts "{joiner.lower}" off from the words after it.
    examples:
      - I was tired, but I kept walking.

  - id: comma-before-joining-word
    name: A comma before and, but or so
    category: PUNCT
    level: A2
    verdict: optional
    ideas: comma, conjunction
    explains: edits-commas and error.next.lower in joiners-after-comma
    gives-way-to: general-comma
    says: {ok: Writers can choose whether to use this comma.}
    text: A comma often comes before a joining word like "and", "but" or "because", but it is not always needed.
    caveats: no-comma-between-two-words
    reasoning:
      - when: exists(final-item)
        text: Here "{joiner}" comes before the last thing in a list. Some writers use a comma there, and some do not.
      - when: error.change = "add" and exists(second-part)
        text: Here "{joiner}" starts a new part with its own subject and verb, and a comma makes that easy to see.
      - when: error.change = "remove"
        text: The sentence is clear with no comma before "{joiner}".
      - Here a comma shows a short stop before "{joiner}".

  - id: commas-in-a-list
    name: Commas in a list
    class: punctuation
    category: PUNCT
    level: A1
    ideas: comma
    text: In a list of three or more things, put commas between them. Before the last one, "and" or "or" is enough.
    reasoning: Here "{item}" starts the next thing in the list.
    hint: How many things are in this list? Where does each one end?
    examples:
      - We need eggs, milk and bread.

  - id: commas-for-extra-information
    name: Commas around extra information
    category: PUNCT
    level: B1
    requires: commas-in-a-list
    verdict: depends
    ideas: comma
    text: >-
      Commas separate extra information from the rest of a sentence. Words that tell us which one you mean take no
      commas.
    meaning:
      - when: error.change = "remove"
        text: With no comma, the part that starts with "{start}" tells us which one you mean.
      - when: exists(closing)
        text: The comma shows where the extra part that starts with "{start}" ends.
      - With a comma, the part that starts with "{start}" is extra information.
    examples:
      - My aunt, who lives in Lima, is a nurse.

  - id: commas-around-a-remark
    name: Commas around a remark
    category: PUNCT
    level: B1
    requires: commas-in-a-list
    verdict: depends
    ideas: comma
    text: Commas often separate words like "however", "please" and "for example" from the rest of the sentence.
    meaning: The comma shows that "{remark}" is an added remark.
    examples:
      - The train, however, was late.

  - id: comma-before-quoted-words
    name: A comma before someone's own words
    category: PUNCT
    level: B1
    requires: commas-in-a-list
    verdict: depends
    ideas: comma
    text: We usually put a comma between a verb like "say" and the speaker's own words.
    meaning: Here the speaker's own words come after "{reporter}".

  - id: no-comma-inside-the-main-part
    name: No comma between words that belong together
    class: punctuation
    category: PUNCT
    level: B1
    requires: commas-in-a-list
    ideas: comma, subject, verb
    text: Do not put a single comma between a subject and its verb, or between a verb and the words that complete it.
    reasoning:
      - when: exists(own-verb)
        text: Here the words before the comma are the subject of "{own-verb}".
      - Here the words after the comma complete "{leading-verb}".
    hint: Do the words on the two sides of the comma belong together?
    examples:
      - Everyone in my class thinks that it is easy.

  - id: full-stop-at-the-end
    name: A full stop at the end
    class: punctuation
    category: PUNCT
    level: A1
    check-from: 0.9
    ideas: full-stop, sentence
    text: A sentence that tells us something usually ends with a full stop.
    caveats: no-full-stop-in-titles
    reasoning: Here the sentence ends after "{last.written}", and nothing shows that.
    hint: Where does this sentence end? How do we show that?
    examples:
      - The shop opens at nine.

  - id: question-mark-at-the-end
    name: A question mark at the end
    class: punctuation
    category: PUNCT
    level: A1
    ideas: question
    text: A sentence that asks a question ends with a question mark.
    reasoning: Here "{opening}" has the word order of a question.
    hint: Does this sentence tell us something, or ask something?
    examples:
      - Where do you live?

  - id: comma-changes-sides
    name: Which side of a word the comma goes
    class: punctuation
    category: PUNCT
    level: A2
    verdict: depends
    ideas: comma
    text: A comma goes where one part of a sentence ends and the next part starts.
    meaning:
      - when: comma = error.new.first
        text: Here "{word.lower}" starts the next part, so the comma goes before it.
      - >-
        In the {new-or-corrected} sentence, "{stretch(error.new.first, word)}" is a small part by itself, so a comma
        comes after it.

caveats:
  - id: short-opening
    in-general: After a short opening, many writers use no comma, as in "Today we start".

  - id: no-comma-between-two-words
    in-general: When "and" joins just two words, we use no comma, as in "salt and pepper".

  - id: no-full-stop-in-titles
    in-general: A title or a heading usually has no full stop.

  - id: however-before-an-adjective
    in-general: There is no comma when "however" means "no matter how", as in "However hard I try".

lists:
  - id: one-word-openings
    about: Short openings that need no comma after them.
    words: so, now, then, but, and, also, maybe, perhaps, sometimes, today, here, please

  - id: first-words-of-linking-phrases
    about: The first word of each of those.
    words: >-
      however, moreover, furthermore, additionally, firstly, secondly, thirdly, lastly, for, in, to, first, on, what,
      all, last

  - id: remarks-between-commas
    about: Remarks that commas often separate from the rest of a sentence.
    words: >-
      however, therefore, thus, moreover, furthermore, nevertheless, unfortunately, fortunately, luckily, actually,
      please, too, for example, for instance, of course, in fact, in addition, i think

  - id: opening-remarks
    about: Openings that are about the whole sentence. Most writers put a comma after them, and some do not.
    words:
      actually, after all, also, anyway, as a result, as far as i am concerned, as you know, besides, consequently,
      finally, first, firstly, fortunately, hence, honestly, hopefully, in fact, in general, in my opinion, in my view,
      in this case, instead, lastly, luckily, no, obviously, of course, on the one hand, overall, personally, sadly,
      second, secondly, therefore, third, thirdly, thus, to be honest, to my surprise, unfortunately, well, yes

map:
  - codes: SENT_START_CONJUNCTIVE_LINKING_ADVERB_COMMA, m-no-comma-after-linking-word
    rule: comma-after-linking-word
  - codes: MISSING_COMMA_AFTER_INTRODUCTORY_PHRASE, m-no-comma-after-opening
    rule: comma-after-opening
  - codes: COMMA_COMPOUND_SENTENCE, COMMA_COMPOUND_SENTENCE_2, SERIAL_COMMA_ON
    rule: comma-before-joining-word
  - codes: m-no-comma-in-list
    rule: commas-in-a-list
  - codes: m-needless-comma
    rule: no-comma-inside-the-main-part
  - codes: PUNCTUATION_PARAGRAPH_END, m-no-full-stop
    rule: full-stop-at-the-end
  - codes: QUESTION_MARK, m-no-question-mark
    rule: question-mark-at-the-end

exercises:
  - id: comma-after-linking-word-1
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: However the tickets were too expensive.
    responses: However, the tickets were too expensive.
  - id: comma-after-linking-word-2
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: For example you can take the train.
    responses: For example, you can take the train.
  - id: comma-after-linking-word-3
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: In addition the flat has a garden.
    responses: In addition, the flat has a garden.
  - id: comma-after-linking-word-4
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: On the other hand cities are noisy.
    responses: On the other hand, cities are noisy.
  - id: comma-after-linking-word-5
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: Moreover the course is free.
    responses: Moreover, the course is free.
  - id: full-stop-at-the-end-1
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: My sister works in a bank
    responses: My sister works in a bank (. | !)
  - id: full-stop-at-the-end-2
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: We have lunch at one
    responses: We have lunch at one (. | !)
  - id: full-stop-at-the-end-3
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The museum is closed today
    responses: The museum is closed today (. | !)
  - id: full-stop-at-the-end-4
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I know where he lives
    responses: I know where he lives (. | !)
  - id: full-stop-at-the-end-5
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: She asked me what time it was
    responses: She asked me what time it was (. | !)
  - id: no-comma-inside-the-main-part-1
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I believe, that the shop is open.
    responses: I believe ?that the shop is open.
  - id: no-comma-inside-the-main-part-2
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The children in my class, are friendly.
    responses: The children in my class are friendly.
  - id: no-comma-inside-the-main-part-3
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: She said, that she was tired.
    responses: She said ?that she was tired.
  - id: no-comma-inside-the-main-part-4
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The best part of the trip, was the food.
    responses: The best part of the trip was the food.
  - id: no-comma-inside-the-main-part-5
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: Ivo knows, that the gate is locked.
    responses: Ivo knows ?that the gate is locked.

tests:
  - id: a-name-is-no-spelling-mistake
    sentence: I met [Katerina] there.
    corrected: I met Katherina there.
    never-mentions: mistake

  - id: list-item-is-no-error
    sentence: milk and two eggs
    correct: true

  - id: heading-needs-no-full-stop
    sentence: Why we like the sea
    correct: true

  - id: internet-has-either-case
    sentence: I use the [Internet] a lot.
    corrected: I use the internet a lot.
    mentions: both
    never-mentions: problem

  - id: short-form-holds-a-verb
    sentence: "[It's] depends on you."
    fix: It

  - id: however-takes-a-comma
    sentence: However[] the hotel was full.
    rule: comma-after-linking-word

  - id: comma-after-an-opening-is-a-choice
    sentence: After lunch[] we went out.
    corrected: After lunch, we went out.
    rule: comma-after-opening
    says: ok

  - id: comma-before-and-is-a-choice
    sentence: I called her[] and she came.
    code: COMMA_COMPOUND_SENTENCE
    fix: ','
    rule: comma-before-joining-word
    says: ok

  - id: list-needs-commas
    sentence: We need eggs[] milk and bread.
    corrected: We need eggs, milk and bread.
    rule: commas-in-a-list

  - id: comma-before-which-changes-the-meaning
    sentence: We visited the town[] which is huge.
    corrected: We visited the town, which is huge.
    rule: commas-for-extra-information
    says: semantics

  - id: no-comma-before-that
    sentence: I think[,] that you are right.
    rule: no-comma-inside-the-main-part

  - id: statement-ends-with-a-full-stop
    sentence: We live near the sea[]
    corrected: We live near the sea.
    rule: full-stop-at-the-end

  - id: question-ends-with-its-mark
    sentence: Where do you live[.]
    rule: question-mark-at-the-end
    fix: '?'

  - id: clause-after-because-is-no-splice
    sentence: Because we were young[] we played all day.
    corrected: Because we were young, and we played all day.
    level: B1
    never-mentions: new sentence

  - id: rewording-is-called-one
    sentence: We saw a good [film].
    corrected: We saw a good movie.
    mentions: rewording
    never-mentions: problem

  - id: general-code-needs-no-fix
    sentence: We sat [by] the tree.
    code: R:PREP
    mentions: preposition

  - id: wrong-general-code-gives-way
    sentence: We sat by the [tree].
    code: R:PREP
    fix: river
    never-mentions: preposition

  - id: unknown-type-still-gets-a-paragraph
    sentence: We sat [by the tree].
    code: UNK
    mentions: Read the whole sentence

  - id: time-does-not-belong-to-anyone
    sentence: We enjoyed the [evening] show.
    corrected: We enjoyed the evening's show.
    never-mentions: belongs

  - id: a-gap-with-no-fix-says-where-to-look
    sentence: He [] happy.
    code: M:VERB
    mentions: missing before "happy"
    never-mentions: choice of word

  - id: an-extra-word-with-no-fix-says-what-to-try
    sentence: I like [the] music.
    code: U:DET
    mentions: without "the"

  - id: a-removed-noun-is-not-a-choice-of-noun
    sentence: I have played for five [years] now.
    corrected: I have played for five now.
    never-mentions: Another noun

  - id: a-reworded-phrase-is-called-a-rewording
    sentence: We left [after that].
    corrected: We left afterwards.
    mentions: This is a rewording
