# yaml-language-server: $schema=../../grammar/curriculum.schema.json
classes:
  - id: written-form
    name: capitals and spaces
    text: This is a problem with how the words are written.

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
    text: >-
      Capital letters, spaces, hyphens and apostrophes are part of how words are written. They can change the meaning.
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

  - id: general-change
    name: Another change
    general: true
    verdict: depends
    category: OTHER
    text: Read the whole sentence, and check that it says what you mean.
    explains: exists(error.change)

  - id: general-wording
    name: Other words
    general: true
    verdict: depends
    category: OTHER
    text: Other words are needed here.
    explains: error.change = "replace"
    gives-way-to: general-added-words

  - id: general-added-words
    name: Added words
    general: true
    verdict: depends
    category: OTHER
    text: Something is missing here.
    reasoning:
      - when: >-
          error.new.count = 1 and error.new.first is (negation and next is not "only")
          and error.previous.sentence has no word (negation or ["no", "never", "nothing", "nobody", "none", "neither",
          "nor"])
        text: Here the new word makes the meaning negative, so check that you mean this.
    explains: error.change = "add"
    gives-way-to: general-removed-words

  - id: general-removed-words
    name: Removed words
    general: true
    verdict: depends
    category: OTHER
    text: Something is not needed here.
    explains: error.change = "remove"
    gives-way-to: general-change

  - id: general-part-of-a-rewrite
    name: Part of a larger change
    general: true
    verdict: depends
    category: OTHER
    text: This is one part of a larger change to the sentence.
    says:
      corr_elab:
        - Here {quoted(old-part)} becomes {quoted(quotable)}, and "{found}" goes to another place.
        - Here {quoted(old-part)} becomes {quoted(quotable)}.
        - when: error.change = "add"
          text: The new sentence has {what-is-added} {where-it-goes}.
        - when: error.change = "remove"
          text: The new sentence does not have {what-is-changed} in this place.
        - In this place, the new sentence has {what-is-added} where you wrote {what-is-changed}.

  - id: general-words-and-marks
    name: Words and marks
    general: true
    verdict: depends
    category: OTHER
    text: This changes both the words and the marks between them.

  - id: general-article
    name: Articles
    general: true
    verdict: depends
    class: article
    category: DET
    ideas: article
    text: The choice of "a", "an", "the" or no article depends on the next words and on what the reader knows.
    explains: edits-articles
    gives-way-to: general-determiner

  - id: general-determiner
    name: Determiners
    general: true
    verdict: depends
    class: determiner
    category: DET
    ideas: determiner
    text: Words like "a", "the", "this", "some" and "my" help to show which things you mean, or how many.
    explains: edits-determiners
    gives-way-to: general-wording

  - id: general-preposition
    name: Prepositions
    general: true
    verdict: depends
    class: preposition
    category: PREP
    ideas: preposition
    text: The choice of a preposition, or of none, depends on your meaning and on the words around it.
    explains: edits-prepositions
    gives-way-to: general-wording

  - id: general-particle
    name: Small words after verbs
    general: true
    verdict: depends
    class: word-choice
    category: PART
    ideas: phrasal-verb
    text: A small word like "up", "out" or "off" can change the meaning of a verb.
    explains: edits-particles
    gives-way-to: general-preposition

  - id: general-pronoun
    name: Pronouns
    general: true
    verdict: depends
    class: pronoun
    category: PRON
    ideas: pronoun
    text: A pronoun must fit its place in the sentence, and the reader must know who or what it means.
    explains: edits-pronouns
    gives-way-to: general-determiner

  - id: general-conjunction
    name: Conjunctions
    general: true
    verdict: depends
    class: joining
    category: CONJ
    ideas: conjunction
    text: Words like "and", "but", "because" and "that" join words or ideas, and show how they go together.
    explains: edits-conjunctions
    gives-way-to: general-wording

  - id: general-noun
    name: Choice of noun
    general: true
    verdict: depends
    class: word-choice
    category: NOUN
    ideas: noun
    text: A noun must name just what you mean. Another noun may sound more natural, or mean something else.
    explains: edits-nouns
    gives-way-to: general-wording

  - id: general-noun-number
    name: Singular or plural
    general: true
    verdict: depends
    class: noun-number
    category: NOUN:NUM
    ideas: singular, plural
    text: Most nouns have a singular form for one and a plural form for more than one.
    explains: edits-noun-number
    gives-way-to: general-noun

  - id: general-noun-ending
    name: Plural forms
    general: true
    verdict: depends
    class: noun-number
    category: NOUN:INFL
    ideas: plural
    text: Most nouns add -s or -es for the plural, but some have a special form and some have no plural.
    explains: edits-noun-ending
    gives-way-to: general-noun-number

  - id: general-possessive
    name: Possessive 's
    general: true
    verdict: depends
    class: possessive
    category: NOUN:POSS
    ideas: possessive, apostrophe
    text: After a noun, 's usually shows who or what something belongs to. A plural in -s adds only the apostrophe.
    explains: edits-possessive
    gives-way-to: general-wording

  - id: general-verb
    name: Choice of verb
    general: true
    verdict: depends
    class: word-choice
    category: VERB
    ideas: verb
    text: >-
      A verb must fit your meaning and the words around it. Another verb may sound more natural, or mean something
      else.
    explains: edits-verbs
    gives-way-to: general-wording

  - id: general-verb-form
    name: Verb forms
    general: true
    verdict: depends
    class: verb-form
    category: VERB:FORM
    ideas: verb
    text: A verb has different forms, like "eat", "to eat", "eating" and "eaten". The words around it help you choose.
    explains: edits-verb-form
    gives-way-to: general-verb

  - id: general-verb-ending
    name: Verb endings
    general: true
    verdict: depends
    class: verb-form
    category: VERB:INFL
    ideas: irregular-verb
    text: Some verbs change their spelling before an ending, and some have special forms. A dictionary shows them.
    explains: edits-verb-ending
    gives-way-to: general-verb-form

  - id: general-agreement
    name: Subject and verb
    general: true
    verdict: depends
    class: agreement
    category: VERB:SVA
    ideas: subject, agreement
    text: The form of a verb can depend on its subject, as in "she is" and "they are".
    explains: edits-agreement
    gives-way-to: general-tense

  - id: general-tense
    name: Tenses and helping verbs
    general: true
    verdict: depends
    class: tense
    category: VERB:TENSE
    ideas: tense, helping-verb
    text: The form of a verb and its helping verbs depend on the time, your meaning and the other words.
    explains: edits-tense
    gives-way-to: general-verb-form

  - id: general-adjective
    name: Choice of adjective
    general: true
    verdict: depends
    class: word-choice
    category: ADJ
    ideas: adjective
    text: An adjective must fit its noun and your meaning. Another one may sound more natural, or mean something else.
    explains: edits-adjectives
    gives-way-to: general-wording

  - id: general-comparison
    name: Forms of adjectives
    general: true
    verdict: depends
    class: comparison
    category: ADJ:FORM
    ideas: comparative, superlative
    text: Many adjectives have forms for comparing, like "old", "older" and "oldest". Others use "more" and "most".
    explains: edits-comparison
    gives-way-to: general-adjective

  - id: general-adverb
    name: Choice of adverb
    general: true
    verdict: depends
    class: word-choice
    category: ADV
    ideas: adverb
    text: An adverb can tell us how, when, where or how much, or join ideas. Check which one says what you mean.
    explains: edits-adverbs
    gives-way-to: general-wording

  - id: general-word-form
    name: Word families
    general: true
    verdict: depends
    class: word-form
    category: MORPH
    text: Words in one family, like "care", "careful" and "carefully", have different jobs or meanings.
    explains: edits-word-form
    gives-way-to: general-wording

  - id: general-word-order
    name: Word order
    general: true
    verdict: depends
    class: word-order
    category: WO
    text: In English, the order of the words helps to show which words go together.
    explains: error.change = "move"
    gives-way-to: general-wording

  - id: general-rewording
    name: A rewording
    general: true
    verdict: optional
    category: OTHER
    text: This is a rewording. The meaning is almost the same, but one way may sound better here.
    explains: edits-only-the-wording
    gives-way-to: general-wording

wordings:
  - id: where-to-look
    about: For an error that was pointed out with no fix.
    text:
      - when: error.old.count = 0 and exists(error.next)
        text: Think about what is missing before "{error.next.written}".
      - when: error.old.count = 0
        text: Think about what is missing after "{error.previous.written}".
      - when: starts-with(error.code, "U:")
        text: Try the sentence without "{error.original}".
      - Look at "{error.original}" again.

lists:
  - id: word-of-like-meaning
    about: Words of nearly the same meaning share the word after the colon.
    pairs: {
      big: big, large: big, huge: big, enormous: big, small: small, little: small, tiny: small, buy: buy,
      purchase: buy, start: start, begin: start, commence: start, finish: finish, end: finish, complete: finish,
      help: help, assist: help, aid: help, get: get, obtain: get, acquire: get, show: show, demonstrate: show,
      display: show, use: use, utilize: use, utilise: use, need: need, require: need, try: try, attempt: try,
      choose: choose, select: choose, pick: choose, film: film, movie: film, child: child, kid: child, phone: phone,
      telephone: phone, photo: photo, photograph: photo, picture: photo, car: car, automobile: car, shop: shop,
      store: shop, holiday: holiday, vacation: holiday, flat: flat, apartment: flat, maybe: maybe, perhaps: maybe,
      often: often, frequently: often, quickly: quickly, rapidly: quickly, almost: almost, nearly: almost, very: very,
      really: very, extremely: very, difficult: difficult, hard: difficult, tough: difficult, easy: easy,
      simple: easy, happy: happy, glad: happy, pleased: happy, fast: fast, quick: fast, rapid: fast, rich: rich,
      wealthy: rich, ill: ill, sick: ill, answer: answer, reply: answer, respond: answer, sad: sad, unhappy: sad,
      wrong: wrong, incorrect: wrong, enough: enough, sufficient: enough, important: important,
      significant: important, tv: tv, television: tv, advertisement: advertisement, advert: advertisement,
      ad: advertisement, bike: bike, bicycle: bike, mistake: mistake, error: mistake, aim: aim, goal: aim,
      objective: aim, someone: someone, somebody: someone, everyone: everyone, everybody: everyone, anyone: anyone,
      anybody: anyone, therefore: therefore, thus: therefore, hence: therefore, first: first, firstly: first,
      second: second, secondly: second, third: third, thirdly: third, finally: finally, lastly: finally,
      moreover: moreover, furthermore: moreover, usually: usually, normally: usually, generally: usually,
      completely: completely, totally: completely, entirely: completely, awful: awful, terrible: awful,
      horrible: awful, wonderful: wonderful, fantastic: wonderful, great: wonderful, excellent: wonderful,
      clever: clever, smart: clever, intelligent: clever, whole: whole, entire: whole, allow: allow, permit: allow,
      seem: seem, appear: seem, happen: happen, occur: happen, till: till, until: till, nowadays: nowadays,
      today: nowadays, change: change, alter: change, modify: change, plan: plan, arrange: plan, organise: plan,
      organize: plan, make: make, create: make, keep: keep, retain: keep, stay: stay, remain: stay, think: think,
      believe: think, reckon: think, give: give, provide: give, fix: fix, repair: fix, mend: fix, close: close,
      shut: close, let: allow, improve: improve, enhance: improve, reduce: reduce, decrease: reduce, lower: reduce,
      thing: thing, item: thing, object: thing, choice: choice, option: choice, alternative: choice, kind: kind,
      type: kind, sort: kind, way: way, method: way, problem: problem, issue: problem, opinion: opinion,
      view: opinion, advantage: advantage, benefit: advantage, disadvantage: disadvantage, drawback: disadvantage,
      result: result, outcome: result, consequence: result, area: area, region: area, person: person,
      individual: person, student: student, pupil: student, process: process, procedure: process, only: only,
      just: only, good: good, nice: good, fine: good, main: main, major: main, chief: main, correct: correct,
      right: correct, certainly: certainly, definitely: certainly, mainly: mainly, mostly: mainly,
      especially: especially, particularly: especially, additionally: moreover, also: moreover,
      consequently: therefore, however: however, nevertheless: however, nonetheless: however, currently: now,
      now: now, presently: now}

  - id: phrase-of-like-meaning
    about: Phrases of nearly the same meaning share the words after the colon.
    pairs: {
      because of: because of, due to: because of, owing to: because of, such as: such as, like: such as,
      a lot of: a lot of, lots of: a lot of, plenty of: a lot of, in addition: also, also: also, moreover: also,
      furthermore: also, what is more: also, besides: also, as a result: so, therefore: so, so: so, then: then,
      after that: then, afterwards: then, nowadays: nowadays, these days: nowadays, today: nowadays,
      despite: despite, in spite of: despite, about: about, regarding: about, concerning: about,
      with regard to: about, to sum up: in conclusion, in conclusion: in conclusion, to conclude: in conclusion,
      in summary: in conclusion, in my opinion: i think, i think: i think, i believe: i think, in my view: i think,
      as well as: and, and: and, instead of: instead of, rather than: instead of, first: first, first of all: first,
      firstly: first, all the time: always, always: always, at the moment: now, right now: now, now: now}

  - id: everyday-prepositions
    about: Prepositions, without the words that are more often adverbs, like "up" and "off".
    includes: [prepositions-before-ing]
    words: >-
      above, across, along, among, amongst, around, as, behind, below, beneath, beside, between, beyond, during, except,
      inside, like, near, onto, outside, over, per, since, throughout, till, to, toward, towards, under, unlike, until,
      via, within

  - id: word-family-endings
    about: Endings that make a new word from a shorter one.
    includes: [common-family-endings]
    words: ly, ion, less, er, or, y, en, th, ing, ed

  - id: clause-joiners
    about: Words that start a dependent clause.
    includes: [common-clause-openers]
    words: whether, whilst, that, so, once, whenever

map:
  # ERRANT's types
  - {codes: "ADJ", rule: general-adjective}
  - {codes: "ADJ:FORM", rule: general-comparison}
  - {codes: "ADV", rule: general-adverb}
  - {codes: "CONJ", rule: general-conjunction}
  - {codes: "CONTR", rule: general-short-form}
  - {codes: "DET", rule: general-determiner}
  - {codes: "MORPH", rule: general-word-form}
  - {codes: "NOUN", rule: general-noun}
  - {codes: "NOUN:INFL", rule: general-noun-ending}
  - {codes: "NOUN:NUM", rule: general-noun-number}
  - {codes: "NOUN:POSS", rule: general-possessive}
  - {codes: "ORTH", rule: general-letters-and-spaces}
  - {codes: "PART", rule: general-particle}
  - {codes: "PREP", rule: general-preposition}
  - {codes: "PRON", rule: general-pronoun}
  - {codes: "PUNCT", rule: general-punctuation}
  - {codes: "SPELL", rule: general-spelling}
  - {codes: "VERB", rule: general-verb}
  - {codes: "VERB:FORM", rule: general-verb-form}
  - {codes: "VERB:INFL", rule: general-verb-ending}
  - {codes: "VERB:SVA", rule: general-agreement}
  - {codes: "VERB:TENSE", rule: general-tense}
  - {codes: "WO", rule: general-word-order}
  - {codes: "OTHER, UNK", rule: general-change}
  - {codes: "R:OTHER", rule: general-wording}
  - {codes: "M:OTHER, M:NOUN, M:VERB, M:ADJ, M:ADV", rule: general-added-words}
  - {codes: "U:OTHER, U:NOUN, U:VERB, U:ADJ, U:ADV", rule: general-removed-words}
  - codes: DOUBLE_PUNCTUATION, EN_UNPAIRED_BRACKETS, EN_UNPAIRED_QUOTES, m-punctuation
    rule: general-punctuation
  - codes: m-spelling
    rule: general-spelling

tests:
  - id: moved-word-is-not-taken-out
    sentence: I know how the test is [hard].
    corrected: I know how hard the test is.
    never-mentions: takes out

  - id: moved-phrase-is-not-added
    sentence: We saw [] in the old town near the river a fox.
    corrected: We saw a fox in the old town near the river.
    mentions: another place

  - id: added-word-is-placed-by-a-word-that-stays
    sentence: We slept in [] old huts.
    corrected: We slept in a warm cabin.
    never-mentions: before "old"

  - id: a-quotation-mark-is-named
    sentence: 'We watched "Red Sky"[.] and went home.'
    corrected: 'We watched "Red Sky" and went home.'
    mentions: after the quotation mark

  - id: a-colon-in-a-time-starts-no-list
    sentence: It starts at 19 [=] 30 today.
    corrected: 'It starts at 19 : 30 today.'
    never-mentions: list

  - id: an-added-semicolon-is-no-colon
    sentence: They may be sad[] but you know that.
    corrected: They may be sad; but you know that.
    never-mentions: points to

  - id: off-after-a-verb-is-no-preposition
    sentence: They cut [] the water.
    corrected: They cut off the water.
    never-mentions: preposition

  - id: a-misspelling-may-get-a-new-ending-too
    sentence: It is a [compitition] market.
    corrected: It is a competitive market.
    mentions: different ending

  - id: because-and-since-both-give-a-reason
    sentence: I left [because] I was tired.
    corrected: I left since I was tired.
    mentions: can give a reason

  - id: a-single-quotation-mark-is-no-apostrophe
    sentence: We saw [']Red Sky" last week.
    corrected: We saw "Red Sky" last week.
    never-mentions: apostrophe

  - id: a-word-that-moves-and-changes-is-not-taken-out
    sentence: We stayed in a full of old books [rooms].
    corrected: We stayed in a room which was full of old books.
    rule: general-part-of-a-rewrite
    never-mentions: takes out

  - id: a-piece-of-a-rewrite-is-shown-with-the-rest
    sentence: We must cut [the use of] water at home.
    corrected: We must cut water consumption at home.
    mentions: water consumption

  - id: night-is-no-point-in-time
    sentence: Owls hunt [in] night.
    corrected: Owls hunt at night.
    never-mentions: point in time

  - id: the-first-noun-of-a-list-is-not-plural
    sentence: There [are] a bank, a school and two shops.
    corrected: There is a bank, a school and two shops.
    never-mentions: which is plural

  - id: a-verb-does-not-go-with-what
    sentence: They sell old things which [is] broken.
    corrected: They sell old things what are broken.
    never-mentions: goes with "what"

  - id: a-lost-article-does-not-explain-the-word-in-its-place
    sentence: I see this as [an] answer.
    corrected: I see this as giving answers.
    never-mentions: does not go with

  - id: reassurance-names-the-word-that-it-means
    sentence: '[And] he go home.'
    corrected: He goes home.
    mentions: not wrong to use "And"

  - id: a-word-that-goes-in-a-rewording-is-not-just-taken-out
    sentence: I met a baker [and] he sells bread.
    corrected: I met a baker who sells bread.
    mentions: change

  - id: a-lost-mark-does-not-run-words-together
    sentence: We left at noon[; ]the end.
    corrected: We left at noonthe end.
    mentions: takes out the semicolon

  - id: a-mark-and-the-words-after-it-go-without-making-a-new-word
    sentence: We did it in an hour[;] the same!
    corrected: We did it in an hour.
    never-mentions: hourthe

  - id: lower-as-a-verb-compares-nothing
    sentence: They raise one tax, and [low] the other tax.
    corrected: They raise one tax, and lower the other tax.
    never-mentions: compar

  - id: the-correctors-slip-is-not-the-learners
    sentence: It snows in [many] parts of Norway.
    corrected: It snows in may parts of Norway.
    never-mentions: mistake

  - id: for-before-reasons-gives-a-reason
    sentence: I like it [in] two reasons.
    corrected: I like it for two reasons.
    never-mentions: meant for

  - id: a-pointing-word-follows-a-respelt-noun
    sentence: We need a van for [these] perpose.
    corrected: We need a van for this purpose.
    mentions: '"purpose"'

  - id: on-vacation-is-not-a-day
    sentence: The owners were [for] holidays.
    corrected: The owners were on vacation.
    never-mentions: the day when

  - id: a-past-form-is-not-called-a-participle
    sentence: My life [] became easier.
    corrected: My life has became easier.
    never-mentions: past participle "became"

  - id: of-after-notify-belongs-to-the-verb
    sentence: They will tell the doctors [] our helth.
    corrected: They will notify the doctors of our health.
    never-mentions: tells us more about "doctors"
