# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: store-needs-the
    sentence: I walked to [] library.
    rule: the-with-singular-noun
    fix: the
    mentions: singular and has no article

  - id: job-needs-a
    sentence: My uncle is [] pilot.
    rule: a-with-singular-noun
    fix: a

  - id: noun-before-noun-takes-an
    sentence: It is wise to have [] aids test for students.
    rule: a-with-singular-noun
    fix: an

  - id: an-before-a-vowel
    sentence: She wants [a] orange.
    rule: a-or-an
    fix: an
    mentions: vowel sound

  - id: silent-h-gets-the-caveat
    sentence: He is [a] honest man.
    rule: a-or-an
    fix: an
    mentions: not the letter

  - id: superlative-needs-the
    sentence: Everest is [] highest mountain.
    rule: the-with-superlatives
    fix: the

  - id: same-needs-the
    sentence: They wore [] same dress.
    rule: the-with-only-one
    fix: the

  - id: sun-needs-the
    sentence: We sat under [] sun.
    rule: the-with-unique-things
    fix: the

  - id: netherlands-needs-the
    sentence: She works in [] Netherlands.
    rule: the-with-names
    fix: the

  - id: other-hand-is-taught-with-on
    sentence: On [] other hand, it is slow.
    rule: article-in-fixed-phrase
    fix: the
    mentions: on the other hand

  - id: no-a-before-trousers
    sentence: He wore [a] black trousers.
    rule: no-a-with-plurals

  - id: no-a-before-furniture
    sentence: We bought [a] furniture.
    rule: no-a-with-uncountables
    mentions: uncountable

  - id: no-a-before-lone-adjective
    sentence: The test was [a] very difficult.
    rule: no-article-without-noun

  - id: these-before-plural
    sentence: Look at [this] flowers.
    rule: this-or-these
    fix: these

  - id: many-before-plural
    sentence: He has too [much] toys.
    rule: much-or-many
    fix: many

  - id: other-before-plural
    sentence: We saw [another] animals.
    rule: other-or-another
    fix: other

  - id: no-the-before-my
    sentence: I lost [the] my keys.
    rule: one-determiner

  - id: most-without-of
    sentence: Most [of] children like sweets.
    rule: most-or-most-of

  - id: plural-after-three
    sentence: I have three [book].
    rule: plural-after-number
    fix: books
    mentions: more than one

  - id: plural-after-one-of-my
    sentence: One of my [cousin] is here.
    rule: plural-after-one-of
    fix: cousins

  - id: singular-after-each
    sentence: Each [rooms] has a bath.
    rule: singular-after-one
    fix: room

  - id: many-advices-is-one-error
    sentence: She gave me [many advices].
    rule: uncountable-has-no-plural
    fix: a lot of advice

  - id: womans-is-women
    sentence: Three [womans] came in.
    rule: irregular-plural
    fix: women

  - id: no-s-on-thousand
    sentence: It costs five [thousands] dollars.
    rule: no-plural-in-numbers
    fix: thousand

  - id: the-added-to-plural-depends
    sentence: I fed cats.
    corrected: I fed the cats.
    rule: the-for-known-things
    mentions: is general

  - id: the-removed-from-plural-depends
    sentence: I love the horses.
    corrected: I love horses.
    rule: no-the-in-general

  - id: a-to-the-depends
    sentence: I saw a film.
    corrected: I saw the film.
    rule: a-or-the

  - id: number-alone-depends
    sentence: Close the window.
    corrected: Close the windows.
    rule: singular-or-plural
    mentions: if you mean more than one

  - id: a-dinner-is-not-called-wrong
    sentence: We had a dinner together.
    corrected: We had dinner together.
    rule: phrase-with-or-without-article

  - id: shared-article-is-not-missing
    sentence: Bring a pen or pencil.
    corrected: Bring a pen or a pencil.
    rule: choosing-a-determiner

  - id: by-road-needs-no-article
    sentence: Most goods are carried by road.
    correct: true

  - id: material-is-uncountable-too
    sentence: The library collects new material every year.
    correct: true

  - id: place-in-a-race-needs-no-article
    sentence: Our team finished in fourth place.
    correct: true

  - id: titles-need-no-article
    sentence: He was appointed head of the school.
    correct: true

  - id: a-job-says-what-someone-is
    sentence: My aunt is [] dentist.
    rule: a-with-singular-noun
    mentions: what someone or something is
    never-mentions: which one

  - id: lots-of-is-not-called-wrong
    sentence: We have lots of time.
    corrected: We have a lot of time.
    rule: lots-or-a-lot
    mentions: mean the same

  - id: this-with-a-plural-is-about-number
    sentence: He feeds this animals.
    corrected: He feeds the animals.
    rule: this-or-these
    mentions: is plural

  - id: some-of-needs-the
    sentence: We ate some of sweets.
    corrected: We ate some of the sweets.
    rule: most-or-most-of
    never-mentions: needs no

  - id: the-earth-is-the-only-one
    sentence: The sun warms earth.
    corrected: The sun warms the earth.
    rule: the-with-unique-things

  - id: in-future-is-not-called-wrong
    sentence: People will live longer in future.
    corrected: People will live longer in the future.
    rule: future-and-case-with-the
    mentions: from now on

  - id: a-year-is-not-a-name
    sentence: She was born in [the] 1998.
    rule: the-with-names
    never-mentions: is a name

  - id: any-in-a-question
    sentence: Are there some shops here?
    corrected: Are there any shops here?
    mentions: in questions

  - id: a-guessed-a-names-the-other-fixes
    sentence: I want to buy [] new laptop.
    mentions: [If you mean any one, 'use "the"', plural]

  - id: a-guessed-the-names-the-other-fixes
    sentence: Please close [] window.
    mentions: [If the reader knows which one, 'use "a"', plural]

  - id: a-guessed-plural-names-the-articles
    sentence: This website is useful for [student].
    mentions: [If you mean more than one, just one]

  - id: these-may-be-the-slip
    sentence: I know these [song].
    mentions: write "this"

  - id: the-plural-ending-may-be-the-slip
    sentence: She bought [a] new coats.
    mentions: write "coat"

  - id: a-may-be-the-slip
    sentence: We have a [dogs].
    mentions: take out "a"

  - id: trousers-have-no-singular-to-offer
    sentence: He wore [a] black trousers.
    never-mentions: just one

  - id: different-may-need-a
    sentence: Japan has different [way] of life.
    mentions: a different

  - id: a-in-a-few-does-not-mean-one
    sentence: A few shops were open.
    corrected: Few shops were open.
    mentions: almost none
    never-mentions: means one

  - id: mankind-is-not-one-of-several
    sentence: War is a danger to [the] mankind.
    never-mentions: which

  - id: the-goes-with-any-noun
    sentence: Those furniture is new.
    corrected: The furniture is new.
    mentions: goes with any noun
