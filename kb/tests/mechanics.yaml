# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: misspelling-is-named
    sentence: I stayed home [becouse] it rained.
    corrected: I stayed home because it rained.
    rule: misspelt-word
    mentions: spelling mistake

  - id: american-spelling-is-no-mistake
    sentence: I like this [colour].
    corrected: I like this color.
    rule: british-or-american-spelling
    never-mentions: mistake

  - id: a-name-is-no-spelling-mistake
    sentence: I met [Katerina] there.
    corrected: I met Katherina there.
    never-mentions: mistake

  - id: a-checker-may-not-know-a-name
    sentence: My friend [Zoë] sings.
    code: MORFOLOGIK_RULE_EN_US
    rule: word-unknown-to-checker
    mentions: keep it
    never-mentions: Change

  - id: split-word-is-joined
    sentence: I did my [home work].
    rule: one-word-or-separate-words
    fix: homework

  - id: first-word-takes-a-capital
    sentence: "[we] live near the sea."
    rule: capital-at-the-start
    fix: We

  - id: list-item-is-no-error
    sentence: milk and two eggs
    correct: true

  - id: heading-needs-no-full-stop
    sentence: Why we like the sea
    correct: true

  - id: i-takes-a-capital
    sentence: Tom and [i] are here.
    rule: capital-i
    fix: I

  - id: months-take-a-capital
    sentence: We moved in [july].
    rule: capital-for-days-and-months
    mentions: month

  - id: languages-take-a-capital
    sentence: She speaks [german].
    rule: capital-for-names
    fix: German

  - id: seasons-take-no-capital
    sentence: We ski in [Winter] here.
    corrected: We ski in winter here.
    rule: small-letter-inside-a-sentence

  - id: internet-has-either-case
    sentence: I use the [Internet] a lot.
    corrected: I use the internet a lot.
    mentions: both
    never-mentions: problem

  - id: short-form-needs-its-apostrophe
    sentence: I [dont] know.
    rule: apostrophe-in-short-forms
    mentions: do not

  - id: short-form-holds-a-verb
    sentence: "[It's] depends on you."
    fix: It

  - id: its-has-no-apostrophe
    sentence: The town has [it's] own beach.
    rule: its-for-belonging
    fix: its

  - id: plural-has-no-apostrophe
    sentence: We have [lot's] of time.
    rule: plural-without-apostrophe
    fix: lots

  - id: owner-may-be-one-or-more
    sentence: We stayed at my [uncles] house.
    rule: possessive-with-apostrophe
    says: exception_case

  - id: plain-noun-before-a-noun-is-no-mistake
    sentence: We use the [school] library.
    corrected: We use the school's library.
    rule: possessive-or-plain-noun
    never-mentions: problem

  - id: short-forms-are-a-choice
    sentence: I think [it's] late.
    corrected: I think it is late.
    rule: short-form-or-full-form
    says: ok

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

  - id: comma-splice-is-split
    sentence: My town is very small[, there] are only two shops.
    level: B1
    rule: stop-between-sentences

  - id: clause-after-because-is-no-splice
    sentence: Because we were young[] we played all day.
    corrected: Because we were young, and we played all day.
    level: B1
    never-mentions: new sentence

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

  - id: a-name-gets-no-caveat-about-plurals
    sentence: I like [Johns] car.
    level: B1
    rule: possessive-with-apostrophe
    never-says: exception_case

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
