# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What a learner is told by default, with the speller and the proofreader.
tests:
  - id: a-month-is-not-a-modal
    sentence: May is my favourite month.
    proofreader: true
    correct: true

  - id: a-name-is-not-a-modal
    sentence: Will likes football.
    proofreader: true
    correct: true

  - id: a-modal-may-end-its-clause
    sentence: Doing what you can helps.
    proofreader: true
    correct: true

  - id: a-letter-is-a-label
    sentence: Students in group A answered first.
    proofreader: true
    correct: true

  - id: an-ing-clause-is-one-subject
    sentence: Meeting you was a pleasure.
    proofreader: true
    correct: true

  - id: that-may-point
    sentence: I tried the blue pen and I found that pen was the best one.
    proofreader: true
    correct: true

  - id: a-dish-needs-no-article
    sentence: My favourite food is hot pot.
    proofreader: true
    correct: true

  - id: a-game-needs-no-article
    sentence: My favourite game is hide and seek.
    proofreader: true
    correct: true

  - id: misspelt-verb
    sentence: I [recieved] a leter from my freind.
    proofreader: true
    fix: received

  - id: misspelt-noun
    sentence: I recieved a [leter] from my freind.
    proofreader: true
    fix: letter

  - id: misspelt-last-word
    sentence: I recieved a leter from my [freind].
    proofreader: true
    fix: friend

  - id: made-up-born
    sentence: I [borned] in Lima.
    proofreader: true
    fix: born

  - id: made-up-born-needs-was
    sentence: I [] borned in Lima.
    proofreader: true
    fix: was

  - id: a-sport-has-no-the
    sentence: My favourite sport is [the] tennis.
    proofreader: true
    rule: no-the-with-sports-and-subjects
    fix: ""

  - id: first-of-two-splices
    sentence: I like my town[, it] is very quiet, my friends live there.
    proofreader: true
    rule: stop-between-sentences
    fix: . It

  - id: second-of-two-splices
    sentence: I like my town, it is very quiet[, my] friends live there.
    proofreader: true
    rule: stop-between-sentences
    fix: . My

  - id: agreement-across-a-clause
    sentence: The food we sell [are] fresh.
    proofreader: true
    rule: am-is-are
    fix: is

  - id: misspelt-short-form
    sentence: She [dosen't] like it.
    proofreader: true
    fix: doesn't

  - id: accent-for-an-apostrophe
    sentence: She [don´t] like it.
    proofreader: true
    fix: doesn't

  - id: one-word-with-two-errors
    sentence: She has three [sistter].
    rule: plural-after-number
    fix: sisters
    mentions: Look at the spelling too
