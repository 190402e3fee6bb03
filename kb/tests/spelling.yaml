# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: a-misspelling-with-no-pattern-has-no-lesson
    sentence: We walked to the [libary].
    rule: misspelt-word
    fix: library
    never-says: rule
    mentions: '"r" is missing after "lib"'

  - id: unrelated-misspellings-do-not-point-back
    sentence: We walked to the libary. It was a [beatiful] day.
    never-mentions: above

  - id: the-same-pattern-points-back
    sentence: The map was usefull. The guide was [helpfull] too.
    rule: ful-has-one-l
    mentions: above

  - id: a-misspelt-short-form-is-one-word
    sentence: She [dosen't] like it.
    fix: doesn't
    mentions: Change "dosen't" to "doesn't"

  - id: an-accent-is-no-apostrophe
    sentence: You [needn´t] come.
    rule: accent-for-an-apostrophe
    fix: needn't

  - id: an-accent-is-explained-beside-the-grammar
    sentence: I [dosen´t] like it.
    fix: don't
    mentions: is an accent

  - id: a-capital-is-kept-in-a-respelling
    sentence: "[Finaly], we went home."
    rule: spelling-with-ly
    fix: Finally

  - id: born-takes-no-ending
    sentence: I was [borned] in May.
    fix: born
    mentions: already a past form

  - id: beginning-doubles-for-its-stress
    sentence: The film is [begining] now.
    mentions: we say its last part strongly

  - id: opening-does-not-double
    sentence: The shop is [openning] now.
    mentions: does not double

  - id: coming-is-not-about-stress
    sentence: The bus is [comming] now.
    mentions: loses its last "e"
    never-mentions: strongly

  - id: friend-has-no-ee-sound
    sentence: She is my best [freind].
    rule: letters-in-the-wrong-order

  - id: a-teachers-respelling-gets-the-pattern
    sentence: Did you [recieve] it?
    corrected: Did you receive it?
    rule: i-before-e

  - id: a-hint-keeps-the-word-back
    sentence: Be [carful] on the ice.
    hints: true
    rule: keep-a-silent-e
    never-mentions: careful

  - id: a-doubtful-respelling-claims-no-pattern
    sentence: I saw a [bettle].
    mentions: Did you mean
    never-says: rule, application
