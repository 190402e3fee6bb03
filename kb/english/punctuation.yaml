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
      - when: exists(opener) and opener.head is not role "root"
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
    text: When "and", "but" or "so" joins two long parts that could each be a sentence, we usually put a comma before it.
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
      - It was so cold that the lake froze.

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
    text: Commas separate extra information from the rest of a sentence. Words that tell us which one you mean take no commas.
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
  - codes: DOUBLE_PUNCTUATION, EN_UNPAIRED_BRACKETS, EN_UNPAIRED_QUOTES, m-punctuation
    rule: general-punctuation
