# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: he-very-tall
    sentence: He []very tall.
    level: A1
    rule: missing-be
    fix: is
    mentions: no verb joins

  - id: will-able
    sentence: You will []able to swim there.
    rule: be-after-modal
    fix: be

  - id: because-is
    sentence: I like this game because []is very exciting.
    rule: missing-dummy-subject
    fix: it

  - id: when-arrived
    sentence: When []arrived, the shop was closed.
    corrected: When we arrived, the shop was closed.
    rule: missing-subject

  - id: a-shared-subject-is-not-missing
    sentence: We had lunch and []went home.
    corrected: We had lunch and we went home.
    rule: subject-of-second-verb
    never-mentions: missing

  - id: there-have
    sentence: There [have] many shops in my town.
    rule: there-is-not-have
    fix: are

  - id: appreciate-if
    sentence: I would appreciate []if you called me.
    rule: missing-object
    fix: it

  - id: allows-to
    sentence: This app allows []to edit your photos.
    rule: allow-someone-to
    fix: you

  - id: make-easy-to
    sentence: Phones make []easy to stay in touch.
    rule: it-before-adjective-and-to
    fix: it

  - id: my-brother-he
    sentence: My brother [he] lives in Leeds.
    rule: subject-said-twice
    mentions: already the subject

  - id: bought-it
    sentence: This is the book which I bought [it] yesterday.
    rule: object-said-twice

  - id: so-much-that-is-no-relative-clause
    sentence: I cooked so much rice that we could not finish [it].
    corrected: I cooked so much rice that we could not finish.
    never-mentions: relative clause
