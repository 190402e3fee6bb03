# yaml-language-server: $schema=../grammar/curriculum.schema.json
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
    rule: agreement-across-words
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

  - id: a-beginner-gets-the-full-lesson
    sentence: Did you [went] there?
    level: A1
    says: rule, example, application, corr_elab
    never-says: error_class

  - id: an-advanced-learner-gets-a-brief-note
    sentence: Did you [went] there?
    level: C1
    says: application, correction
    never-says: rule, example, corr_elab

  - id: a-terse-teacher-gives-no-example
    sentence: Did you [went] there?
    level: A1
    personality: terse
    never-says: example

  - id: the-second-error-points-back
    sentence: Did you went there? Did she [came] too?
    mentions: you went there
    never-says: rule

  - id: an-error-that-persists-is-recalled
    sentence: Did she [came] too?
    earlier: [Did you went there?]
    mentions: this kind of error before

  - id: a-slip-gets-a-nudge
    sentence: Did she [came] too?
    earlier:
      - text: Did you see it? Did he take it? Did we win it? Did they buy it?
        corrected: Did you see it? Did he take it? Did we win it? Did they buy it?
    says: ok, correction
    never-says: rule

  - id: a-hint-keeps-the-answer-back
    sentence: Did she [came] too?
    hints: true
    says: error_class
    never-says: corr_elab, correction
    never-mentions: '"come"'

  - id: a-word-to-learn-is-given-even-with-hints
    sentence: It depends [of] you.
    hints: true
    says: mapped, corr_elab
    mentions: depend on

  - id: an-unknown-code-is-only-pointed-at
    sentence: It depends [of] you.
    code: no-such-code
    says: wrong
    never-says: rule

  - id: a-new-term-is-defined-for-a-beginner
    sentence: She gave me [many advices].
    level: A1
    says: definition

  - id: a-caveat-is-given-where-it-bears
    sentence: He gave me [an] advice.
    level: B1
    says: exception_case

  - id: an-error-that-persists-gets-a-contrast
    sentence: I [have] visited Rome two years ago.
    earlier: [We have met him last week.]
    level: B1
    says: contrast

  - id: what-depends-on-the-meaning-is-only-offered
    sentence: I [know] him for ten years.
    says: semantics, suggestion
    never-says: corr_elab, error_class

  - id: what-is-optional-is-called-right
    sentence: I [write] to complain about my room.
    says: ok, suggestion

  - id: a-rule-that-is-too-early-gets-only-the-reason
    sentence: I look forward to [meet] you.
    level: A1
    says: application, corr_elab
    never-says: rule, example, definition

  - id: a-hint-for-a-rule-that-is-too-early-starts-with-its-prerequisite
    sentence: I look forward to [meet] you.
    level: A1
    hints: true
    says: definition
    never-says: rule, example, corr_elab

  - id: a-thorough-teacher-maps-the-rule
    sentence: Did you [went] there?
    level: B1
    personality: thorough
    says: mapped, application
