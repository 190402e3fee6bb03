# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: comma-after-linking-word
    name: A comma after a linking word
    class: punctuation
    category: PUNCT
    level: A2
    sure-from: 0.8
    ideas: comma, linking-word
    text: Put a comma after opening words like "However" or "For example".
    caveats: however-before-an-adjective
    reasoning:
      - when: starts-with(opener, "for ")
        text: '"{capitalise(opener)}" brings in an example, so a comma follows it.'
      - when: contains(opener, ["conclu", "sum"])
        text: '"{capitalise(opener)}" brings in your final idea, so a comma follows it.'
      - '"{capitalise(opener)}" links this sentence to your other ideas, so a comma follows it.'
    hint: Say the sentence to yourself. Where do you stop for a moment?
    examples:
      - In addition, the rooms are clean.
      - However, it was too late.
      - Firstly, buses are cheap.

  - id: comma-after-opening
    name: A comma after the opening part
    category: PUNCT
    level: A2
    verdict: optional
    ideas: comma
    says: {ok: Writers can choose whether to use this comma.}
    text: A comma after the opening words can show where the main part starts.
    caveats: short-opening
    reasoning:
      - when: error.change = "remove"
        text: '"{capitalise(opening)}" is a short opening, so it is clear with no comma.'
      - when: opening.lower in ["so", "and", "but", "then", "yet"]
        text: '"{capitalise(opening)}" leads on from the sentence before, and a comma adds a short pause after it.'
      - when: quotable(opening)
        text: '"{capitalise(opening)}" comes before the main part, so a comma can follow it.'
      - The opening words end at "{last.written}", so a comma can go there.
    examples:
      - After dinner, we went out.

  - id: comma-after-opening-clause
    name: A comma after an if part or a when part
    class: punctuation
    category: PUNCT
    level: A2
    sure-from: 0.8
    check-from: 0.8
    verdict: depends
    ideas: comma
    text: We usually put a comma after an opening part with a word like "if".
    reasoning:
      - when: between(joiner, last) has word (comma)
        text: Your opening words end at "{last.written}", and a comma shows that.
      - Your "{joiner.lower}" part ends at "{last.written}", and a comma shows that.
    examples:
      - When the film ended, we went home.
      - If it rains, we will stay in.

  - id: comma-after-long-opening
    name: A comma after a long opening
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: comma
    text: A comma after the opening words helps the reader to find the main part.
    reasoning:
      - when: quotable(opening) and starts-with(error.sentence, opening)
        text: Here the opening words are "{opening}".
      - Here the opening words end at "{last.written}".
    examples:
      - On the first day of our trip, it rained.

  - id: comma-after-opening-remark
    name: A comma after an opening remark
    class: punctuation
    category: PUNCT
    level: A2
    sure-from: 0.8
    check-from: 0.8
    verdict: depends
    ideas: comma
    text: We usually put a comma after first words like "Sadly" or "Finally".
    reasoning:
      - when: opener.lower in words-that-order-points
        text: '"{capitalise(opener)}" starts one of your ideas.'
      - when: opener.lower in words-that-give-a-result
        text: '"{capitalise(opener)}" shows a result.'
      - when: opener.lower in words-that-give-your-view
        text: '"{capitalise(opener)}" shows what you think or feel.'
      - '"{capitalise(opener)}" is about the whole sentence.'
    examples:
      - Sadly, the museum was closed.
      - In my opinion, it is too far.
      - Finally, trains are safe.

  - id: comma-between-long-parts
    name: A comma between two long parts
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.85
    verdict: depends
    ideas: comma, conjunction
    text: We usually put a comma before "and", "but" or "so" when it joins two long sentences.
    reasoning: Here "{joiner.lower}" joins two parts that could each be a sentence.

  - id: no-comma-before-that
    name: No comma before that
    class: punctuation
    category: PUNCT
    level: B1
    sure-from: 0.8
    ideas: comma
    text: English does not usually put a comma before "that".
    reasoning:
      - when: last is form-of-be
        text: The part with "that" completes "{last.written}", so no comma comes between.
      - The part with "that" completes the words before it, so no comma comes between.
    hint: Look at the mark after "{last.written}".
    examples:
      - It was so cold that our pipes froze.
      - It is clear that prices rose.

  - id: no-comma-after-a-joining-word
    name: No comma after because or but
    class: punctuation
    category: PUNCT
    level: A2
    sure-from: 0.8
    ideas: comma
    text: Do not put a comma straight after a word like "because", "but", "that" or "of".
    reasoning: '"{capitalise(joiner.lower)}" belongs with the words after it, so no comma follows it.'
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
    text: A comma can come before a joining word.
    caveats: no-comma-between-two-words
    reasoning:
      - when: exists(final-item)
        text: '"{capitalise(joiner)}" comes before the last thing in a list, where only some writers use a comma.'
      - when: error.change = "add" and exists(second-part)
        text: '"{capitalise(joiner)}" starts a part with its own subject and verb, and a comma makes that easy to see.'
      - when: error.change = "remove"
        text: '"{capitalise(joiner)}" already joins the two parts, so they are clear with no comma.'
      - when: joiner is "but/yet/although/though/whereas"
        text: '"{capitalise(joiner)}" turns to a different idea, and a comma marks that turn.'
      - when: joiner is "because"
        text: A comma before "because" makes the reason an added thought.
      - A comma before "{joiner}" shows where one part ends and the next starts.

  - id: commas-in-a-list
    name: Commas in a list
    class: punctuation
    category: PUNCT
    level: A1
    ideas: comma
    text: In a list of three or more things, put commas between them.
    reasoning:
      - when: starts-with(item, "etc")
        text: '"Etc." stands for more things in your list, so a comma comes before it.'
      - '"{capitalise(item)}" is the next thing in your list, so a comma comes before it.'
    hint: How many things are in this list? Where does each one end?
    examples:
      - We need eggs, milk and bread.

  - id: commas-for-extra-information
    name: Commas around extra information
    category: PUNCT
    level: B1
    check-from: 0.95
    verdict: depends
    ideas: comma
    text: Commas separate extra information from the rest of a sentence.
    meaning:
      - when: <start:"such" "as"> and error.change = "add"
        text: If the words after "such as" only add examples, they are extra.
      - when: error.change = "remove" and start is "such"
        text: If the words after "such as" tell us which kind you mean, they are not extra and take no comma.
      - when: error.change = "remove"
        text: If the part with "{start}" tells us which one you mean, it is not extra and takes no comma.
      - when: start is "such"
        text: If the words after "such as" only add examples, they are extra.
      - when: start is "like/including"
        text: If the words after "{start}" only add examples, they are extra.
      - when: start is "especially/particularly"
        text: '"{capitalise(start)}" adds a special case, so a comma usually comes before it.'
      - If your meaning is clear without the part that starts with "{start}", that part is extra.
    examples:
      - My aunt, who lives in Lima, is a nurse.

  - id: comma-after-a-name
    name: A comma between a name and who or which
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 0.8
    sure-from: 1
    ideas: comma
    text: Put a comma before extra information about a name.
    reasoning: The name "{name}" already tells us which one you mean, so the "{start.lower}" part is extra.
    examples:
      - We flew to Lima, which is in Peru.

  - id: comma-closes-extra-information
    name: A second comma after extra information
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 0.9
    sure-from: 0.9
    ideas: comma
    text: Extra information inside a sentence has a comma on each side.
    reasoning: You have a comma before "{start}", so you need another where that part ends.
    examples:
      - My aunt, who lives in Lima, is a nurse.

  - id: comma-before-a-question-tag
    name: A comma before "isn't it?"
    class: punctuation
    category: PUNCT
    level: A2
    ideas: comma
    text: A comma comes before a short question at the end of a sentence.
    reasoning: '"{question}" is a short question that asks your reader to agree.'
    examples:
      - You live here, don't you?

  - id: stronger-break-before-a-joining-word
    name: Breaking up a long sentence
    category: PUNCT
    level: B1
    verdict: optional
    ideas: full-stop
    says: {ok: Writers can choose where to break a long sentence.}
    text: A full stop or a semicolon (;) makes a stronger break than a comma.
    reasoning: '"{capitalise(joiner.lower)}" starts a new idea, and a break before it makes that easy to see.'

  - id: colon-promises-an-explanation
    name: When a colon is not needed
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    text: A colon (:) tells the reader that a list or an explanation comes next.
    meaning:
      - when: mark is "."
        text: If the words after "{last.written}" are a new idea, a full stop is better.
      - If your sentence just goes on after "{last.written}", a comma is enough.

  - id: single-or-double-quotation-marks
    name: Single or double quotation marks
    category: PUNCT
    level: B1
    word-by-word: true
    verdict: optional
    says: {ok: Both kinds of quotation mark are right.}
    text: Quotation marks can be single or double.
    reasoning: American writers usually use double marks, and British writers often use single ones.

  - id: words-with-or-without-a-hyphen
    name: Words with or without a hyphen
    class: punctuation
    category: PUNCT
    level: B1
    word-by-word: true
    check-from: 1
    verdict: depends
    text: A hyphen (-) makes two words work as one.
    reasoning:
      - when: contains(error.fix, "-")
        text: A hyphen (-) shows that the parts of "{joined}" work as one word.
      - when: contains(error.fix, " ")
        text: '"{capitalise(joined)}" is usually written as separate words here, with no hyphen (-).'
      - '"{capitalise(joined)}" is usually written as one word, with no hyphen (-).'

  - id: question-mark-after-a-request
    name: A question mark after a polite request
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: question
    text: A request in the form of a question usually ends with a question mark.
    reasoning: '"{capitalise(opening)}" asks for something, in the word order of a question.'
    examples:
      - Could you call me back?

  - id: commas-around-a-remark
    name: Commas around a remark
    category: PUNCT
    level: B1
    check-from: 0.9
    verdict: depends
    ideas: comma
    text: Commas often separate an added remark from the rest of the sentence.
    meaning: '"{capitalise(remark)}" is an added remark, as the sentence is complete without it.'
    examples:
      - The train, however, was late.

  - id: comma-before-quoted-words
    name: A comma before someone's own words
    category: PUNCT
    level: B1
    verdict: depends
    ideas: comma
    text: We usually put a comma between a verb like "say" and the speaker's own words.
    meaning: '"{capitalise(reporter)}" brings in the speaker''s own words, so a comma usually follows it.'

  - id: no-comma-inside-the-main-part
    name: No comma between words that belong together
    class: punctuation
    category: PUNCT
    level: B1
    sure-from: 0.8
    ideas: comma, subject, verb
    text: A single comma never separates a verb from its subject or its object.
    reasoning:
      - when: exists(own-verb)
        text: The words before the comma are the subject of "{own-verb}", so no comma comes between.
      - The words after "{leading-verb}" complete its meaning, so no comma comes between.
    hint: Do the words on the two sides of the comma belong together?
    examples:
      - Everyone in my class is here.
      - I think that it is easy.

  - id: full-stop-at-the-end
    name: A full stop at the end
    class: punctuation
    category: PUNCT
    level: A1
    check-from: 0.7
    ideas: full-stop, sentence
    text: End a sentence with a full stop.
    caveats: no-full-stop-in-titles
    reasoning: Your sentence ends at "{last.written}", so it needs a mark there.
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
    reasoning:
      - '"{capitalise(tag-question)}" makes this sentence a question, so it ends with "?".'
      - '"{capitalise(opening)}" starts a question, so the sentence ends with "?".'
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
        text: '"{capitalise(word.lower)}" starts the next part, so the comma goes before it.'
      - '"{stretch(error.new.first, word)}" is a small part by itself, so a comma comes after it.'

  - id: no-comma-before-who
    name: No comma in "people who"
    class: punctuation
    category: PUNCT
    level: B1
    sure-from: 0.8
    ideas: comma
    text: No comma comes before words that tell us which people you mean.
    reasoning: The part with "who" tells us which people you mean, so no comma follows "{people}".
    examples:
      - People who smoke are often ill.

  - id: commas-around-an-interruption
    name: Commas around words that interrupt
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    ideas: comma
    text: Words that interrupt a sentence often have a comma on each side.
    reasoning: '"{capitalise(aside)}" breaks into the middle of the sentence, so commas go before and after it.'
    examples:
      - We left and, an hour later, it snowed.

  - id: comma-before-a-closing-part
    name: A comma before the last part of a sentence
    category: PUNCT
    level: B1
    verdict: optional
    ideas: comma
    says: {ok: Writers can choose whether to use this comma.}
    text: The last part of a sentence takes a comma only when it is an added thought.
    reasoning:
      - when: error.change = "remove"
        text: The words that start with "{start}" finish the idea before them, so they need no comma.
      - when: start is ing
        text: The part with "{start}" adds a second action, and a comma separates it from the main one.
      - when: start.next is end-mark
        text: With a comma, "{start}" is an added thought.
      - With a comma, the part that starts with "{start}" is an added thought.

  - id: comma-between-adjectives
    name: A comma between two adjectives
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    ideas: comma, adjective
    text: We often put a comma between two adjectives when "and" could go there.
    reasoning: '"{capitalise(one)}" and "{other}" each describe "{thing}", so a comma can separate them.'
    examples:
      - It was a long, boring film.

  - id: comma-with-a-greeting
    name: A comma with a greeting or a name
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: comma
    text: A comma separates a greeting, or the name of the person you speak to, from your message.
    reasoning: '"{capitalise(greeting)}" speaks to your reader, so a comma separates it from the message.'
    examples:
      - Dear Ana, thank you for your letter.

  - id: comma-in-the-more-the-more
    name: A comma in "the more, the better"
    class: punctuation
    category: PUNCT
    level: B1
    verdict: depends
    ideas: comma
    text: A comma separates the two halves of a sentence like "The more you read, the more you know".
    reasoning: '"{capitalise(half)}" starts the second half of the comparison, so a comma comes before it.'

  - id: colon-before-a-list
    name: A colon before a list or an explanation
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    text: A colon (:) tells the reader that a list or an explanation comes next.
    reasoning: The words after "{last.written}" explain what comes before them, and a colon (:) shows that.
    examples:
      - 'We had one problem: money.'

  - id: no-colon-inside-a-phrase
    name: No colon after "such as" or "are"
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    text: A colon (:) usually follows a complete sentence.
    reasoning: '"{capitalise(last)}" leads straight into the next words, so it needs no colon (:).'
    examples:
      - We grow fruit such as apples and pears.

  - id: semicolon-needs-two-sentences
    name: A semicolon joins two sentences
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    text: A semicolon (;) goes between two parts that could each be a sentence.
    reasoning: The part that starts with "{start}" cannot be a sentence by itself, so a semicolon (;) is too strong.
    examples:
      - It was late; we went home.

  - id: one-mark-is-enough
    name: One mark at a time
    class: punctuation
    category: PUNCT
    level: A2
    word-by-word: true
    text: Use one mark at a time.
    reasoning: One mark is enough after "{last.written}".

  - id: dots-and-exclamation-marks
    name: Dots and exclamation marks in essays
    category: PUNCT
    level: B1
    word-by-word: true
    verdict: optional
    text: In essays and formal letters, most sentences end with just one full stop.
    reasoning:
      - when: contains(error.original, "!")
        text: '"!" after "{last.written}" sounds excited, and a full stop sounds calm.'
      - The dots after "{last.written}" make the sentence sound unfinished.

  - id: no-question-mark-after-a-statement
    name: No question mark after a statement
    class: punctuation
    category: PUNCT
    level: B1
    ideas: indirect-question
    text: A sentence that does not ask a question ends with a full stop.
    reasoning:
      - when: exists(reporter)
        text: '"{capitalise(opening)}" tells us about a question and does not ask it.'
      - '"{capitalise(opening)}" starts a sentence that tells us something and does not ask.'
    examples:
      - I wonder where she lives.

  - id: quotation-marks-in-pairs
    name: Quotation marks come in pairs
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    text: 'Quotation marks come in pairs: one before the words and one after them.'
    reasoning:
      - when: mark has later (double-quote)
        text: You have only one quotation mark, so a second must show where the quoted words start.
      - You have only one quotation mark, so a second must show where the quoted words end.

  - id: quotation-marks-for-exact-words
    name: What quotation marks are for
    class: punctuation
    category: PUNCT
    level: B1
    word-by-word: true
    check-from: 1
    verdict: depends
    text: Quotation marks show a title or the exact words that someone used.
    reasoning:
      - when: error.change = "remove"
        text: '"{inside}" needs no quotation marks unless it is a title or someone''s exact words.'
      - Quotation marks show that "{inside}" is a title or someone's exact words.
      - Quotation marks show where the exact words or the title start and end.

  - id: hyphen-in-numbers
    name: A hyphen in numbers
    class: punctuation
    category: PUNCT
    level: B1
    text: Numbers like twenty-one and ninety-nine have a hyphen (-).
    reasoning: '"{capitalise(tens)}" and "{units}" make one number, so a hyphen (-) joins them.'

  - id: hyphen-before-a-noun
    name: A hyphen in words that describe a noun together
    class: punctuation
    category: PUNCT
    level: B1
    check-from: 1
    verdict: depends
    text: Words that work as one adjective before a noun usually have a hyphen (-).
    reasoning: '"{capitalise(joined)}" works as one word that describes "{thing}", so it has a hyphen (-).'
    examples:
      - She has a full-time job.
      - He is a ten-year-old boy.

  - id: hyphen-after-a-prefix
    name: A hyphen after self, non and ex
    class: punctuation
    category: PUNCT
    level: B1
    text: A hyphen (-) joins a beginning like "self" or "non" to its word.
    reasoning: '"{capitalise(prefix)}" is only the first part of a word here, so a hyphen (-) joins it to the rest.'
    examples:
      - She has a lot of self-control.

  - id: cannot-is-one-word
    name: Cannot
    class: spelling
    category: ORTH
    level: A2
    word-by-word: true
    text: We nearly always write "cannot" as one word.
    reasoning: Unlike "do not" and "will not", "cannot" is nearly always written as one word.

  - id: usually-one-word
    name: Words that are usually written as one
    class: spelling
    category: ORTH
    level: A2
    word-by-word: true
    verdict: depends
    text: Some pairs of words have grown into one word.
    reasoning: With this meaning, "{joined}" is usually written as one word.

  - id: comma-between-a-joiner-and-an-opening
    name: A comma after "and" or "but"
    category: PUNCT
    level: B2
    verdict: optional
    ideas: comma
    says: {ok: Writers can choose whether to use this comma.}
    text: A comma comes after a word like "but" only when extra words interrupt the sentence.
    reasoning:
      - when: error.change = "remove"
        text: The sentence is easy to read with no pause between "{joiner}" and "{start}".
      - A comma after "{joiner}" shows that the words from "{start}" to the next comma are extra.

  - id: no-comma-between-adjectives
    name: Two adjectives with no comma
    category: PUNCT
    level: B1
    verdict: optional
    ideas: comma, adjective
    says: {ok: Writers can choose whether to use this comma.}
    text: Two adjectives before a noun do not always need a comma.
    reasoning: With no comma, "{one}" describes "{other} {thing}" as one idea.

  - id: no-comma-before-the-noun
    name: No comma between an adjective and its noun
    class: punctuation
    category: PUNCT
    level: A2
    check-from: 1
    ideas: comma, adjective
    text: Do not put a comma between an adjective and its noun.
    reasoning: '"{capitalise(one)}" describes "{thing}", so no comma comes between.'
    examples:
      - We had a cold, wet day.

  - id: comma-between-repeated-words
    name: A comma in "very, very"
    class: punctuation
    category: PUNCT
    level: B1
    word-by-word: true
    check-from: 1
    verdict: depends
    ideas: comma
    text: A comma usually separates a word that you repeat to make it stronger.
    reasoning: You repeat "{twice.lower}" to make it stronger, and a comma usually separates the two.

  - id: semicolon-or-full-stop
    name: A semicolon or a full stop
    category: PUNCT
    level: B2
    word-by-word: true
    verdict: optional
    ideas: full-stop
    text: A semicolon (;) joins two close ideas, and a full stop separates them.
    reasoning:
      - when: mark is "."
        text: A semicolon (;) ties two ideas closely. A full stop after "{last.written}" keeps them apart.
      - A semicolon (;) after "{last.written}" shows that the two ideas belong together.

  - id: dash-or-comma
    name: A dash or a comma
    category: PUNCT
    level: B2
    word-by-word: true
    verdict: optional
    ideas: comma
    text: A dash (–) makes a stronger break than a comma.
    reasoning:
      - when: mark is ","
        text: A dash (–) makes a strong break. A comma after "{last.written}" lets the sentence run on smoothly.
      - A dash (–) after "{last.written}" makes a stronger break than a comma.

  - id: no-comma-before-words-that-complete
    name: No comma before words that complete an idea
    class: punctuation
    category: PUNCT
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: No comma comes between a word and the words that complete its meaning.
    reasoning: The words that start with "{start}" complete the idea before them, so no comma comes between.

  - id: apostrophes-for-a-quotation-mark
    name: Two apostrophes are not a quotation mark
    class: punctuation
    category: PUNCT
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A double quotation mark is one sign, not two apostrophes.
    reasoning:
      - when: error.change = "replace"
        text: You typed two apostrophes. A double quotation mark looks like them, but it is one sign.
      - >-
        You ended the quoted words with two apostrophes. One quotation mark takes their place, and in the US it goes
        after a comma or a full stop.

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
      trust me, believe me, to be honest, honestly, you know, you see, i guess, i suppose, i hope, after all,
      by the way, in other words, in general, in my view, the thing is, the truth is, the fact is,
      however, therefore, thus, moreover, furthermore, nevertheless, unfortunately, fortunately, luckily, actually,
      please, too, for example, for instance, of course, in fact, in addition, i think, i mean, i believe, though,
      anyway,
      indeed, as you know, in my opinion, first of all, on the other hand, in contrast, as a result, in the end, yes, ok

  - id: opening-remarks
    about: Openings that are about the whole sentence. Most writers put a comma after them, and some do not.
    words:
      actually, after all, also, anyway, as a result, as far as i am concerned, as you know, besides, consequently,
      finally, first, firstly, fortunately, hence, honestly, hopefully, in fact, in general, in my opinion, in my view,
      in this case, instead, lastly, luckily, no, obviously, of course, on the one hand, overall, personally, sadly,
      second, secondly, therefore, third, thirdly, thus, to be honest, to my surprise, unfortunately, well, yes,
      nevertheless, nonetheless, by contrast, in contrast, similarly, likewise, indeed, generally, basically, clearly,
      from my point of view, on the whole, in short, by the way, generally speaking, surprisingly

  - id: words-that-order-points
    about: Openings that bring in the next point of an essay.
    words: also, besides, finally, first, firstly, lastly, second, secondly, third, thirdly

  - id: words-that-give-a-result
    about: Openings that bring in a result.
    words: as a result, consequently, hence, therefore, thus

  - id: words-that-give-your-view
    about: Openings that show what the writer thinks or feels.
    words: >-
      as far as i am concerned, fortunately, from my point of view, honestly, hopefully, in my opinion, in my view,
      luckily, personally, sadly, surprisingly, to be honest, to my surprise, unfortunately

  - id: words-before-a-closing-part
    about: Words that often start the last part of a sentence.
    words: if, when, as, since, whether, unless, until, after, before, even, where, rather, instead, not

  - id: greeting-words
    about: Words that open a letter or greet someone.
    words: dear, hi, hello, hey

  - id: tens-in-words
    about: The tens that take a hyphen before a unit.
    words: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety

  - id: units-in-words
    about: The numbers that can follow them.
    words: one, two, three, four, five, six, seven, eight, nine

  - id: prefixes-with-a-hyphen
    about: Beginnings that are not words by themselves.
    words: self, non, ex, anti, co, semi, multi, pre, e, eco

  - id: compounds-seldom-split
    about: Compounds that dictionaries give only as one word.
    words: >-
      lifestyle, lifestyles, hairstyle, hairstyles, textbook, textbooks, sportswear, seafood, timetable, timetables,
      babysitter, classmate, classmates, teamwork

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

  - id: a-word-of-the-same-meaning-is-no-error
    sentence: We saw a good [film].
    corrected: We saw a good movie.
    verdict: optional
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

  - id: a-reworded-phrase-is-only-reported
    sentence: We left [after that].
    corrected: We left afterwards.
    mentions: The correction changes

  - id: comma-before-who-is-wrong-after-people
    sentence: People[,] who smoke are often ill.
    corrected: People who smoke are often ill.
    rule: no-comma-before-who
    verdict: wrong

  - id: cannot-is-found
    sentence: I [can not] swim.
    rule: cannot-is-one-word
    fix: cannot

  - id: a-name-settles-the-comma-before-which
    sentence: We flew to Lima[] which is in Peru.
    corrected: We flew to Lima, which is in Peru.
    rule: comma-after-a-name
    verdict: wrong

  - id: a-comma-before-but-is-not-proposed-in-a-short-sentence
    sentence: We waited at the station for an hour but the last train to York never came.
    proofreader: true
    correct: true

  - id: a-new-opening-remark-brings-its-comma
    sentence: At last[] we reached the top.
    corrected: Finally, we reached the top.
    rule: comma-after-opening-remark

  - id: quotation-marks-go-in-pairs-among-others
    sentence: We saw "Cats" and ate ["]hot apple pie" there.
    corrected: We saw "Cats" and ate hot apple pie there.
    rule: quotation-marks-for-exact-words

  - id: one-comma-of-a-pair-is-not-proposed
    sentence: We like phones because for example they show maps.
    proofreader: true
    correct: true

  - id: a-when-part-is-no-first-sentence
    sentence: When I got home[, my] mother was cooking.
    corrected: I got home. My mother was cooking.
    never-mentions: cannot join

  - id: a-comma-after-but-is-no-free-choice
    sentence: But[,] one thing is sure.
    corrected: But one thing is sure.
    rule: no-comma-after-a-joining-word

  - id: a-pair-of-commas-goes-from-needed-information
    sentence: People, who run every day[,] are fit.
    corrected: People who run every day are fit.
    rule: no-comma-inside-the-main-part
