# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: yesterday-beats-agreement
    sentence: Yesterday he [go] to the park.
    rule: past-with-finished-time
    fix: went
    mentions: Yesterday

  - id: time-word-explains-a-correction
    sentence: Two years ago my old neighbour [sells] his farm.
    corrected: Two years ago my old neighbour sold his farm.
    rule: past-with-finished-time
    mentions: Two years ago

  - id: been-to-becomes-went-to
    sentence: I [have been] to Oslo last year.
    rule: no-perfect-with-finished-time
    fix: went
    mentions: last year

  - id: past-verb-with-tomorrow
    sentence: Tomorrow we [visited] my aunt.
    rule: future-with-coming-time
    fix: will visit

  - id: prediction-needs-will
    sentence: In the future, most people [work] at home.
    rule: will-for-predictions
    fix: will work

  - id: since-needs-the-perfect
    sentence: He [works] here since 2018.
    rule: perfect-with-since
    fix: has worked
    mentions: since 2018

  - id: for-depends-on-the-meaning
    sentence: I [study] English for three years.
    rule: perfect-with-for
    fix: have studied
    mentions: up to now

  - id: state-verb-is-simple
    sentence: He [is wanting] a new phone.
    rule: no-continuous-with-state-verbs
    fix: wants
    mentions: state

  - id: born-is-past
    sentence: I [am] born in Quito.
    rule: born-in-the-past
    fix: was

  - id: joined-verb-takes-the-past
    sentence: He stood up and [leave] the room.
    rule: joined-verbs-share-tense
    fix: left
    mentions: stood

  - id: story-stays-in-the-past
    sentence: I was walking home when I [see] a fox.
    rule: keep-to-the-past
    fix: saw
    mentions: was walking

  - id: outer-be-is-not-quoted-as-past
    sentence: The worst thing [is] that the pool was closed.
    corrected: The worst thing was that the pool was closed.
    rule: keep-to-the-past
    mentions: was closed

  - id: no-will-after-when
    sentence: Call me when you [will arrive].
    rule: no-will-after-when-or-if
    fix: arrive

  - id: no-would-after-if
    sentence: If I [would be] rich, I would travel.
    rule: past-after-unreal-if
    fix: were

  - id: wish-takes-the-past
    sentence: I wish I [have] a dog.
    rule: past-after-wish
    fix: had

  - id: real-past-is-not-called-imagined
    sentence: It would be good to see how people [have] lived then.
    corrected: It would be good to see how people lived then.
    rule: past-or-present-perfect
    never-mentions: imagining

  - id: two-modals-in-a-row
    sentence: You will [can] see the sea.
    rule: one-modal-only
    fix: be able to

  - id: both-tenses-get-their-meaning
    sentence: My uncle [drives] a taxi.
    corrected: My uncle drove a taxi.
    rule: past-or-present
    mentions: If you mean

  - id: both-modals-get-their-meaning
    sentence: You [can] wear a hat.
    corrected: You must wear a hat.
    rule: modals-differ-in-meaning
    mentions: necessary

  - id: question-needs-do
    sentence: Where [you went] on Sunday?
    rule: do-in-questions
    fix: did you go

  - id: question-needs-inversion
    sentence: Why [he is] sad?
    rule: helper-before-subject
    fix: is he

  - id: indirect-question-order
    sentence: Can you tell me where [is the bank]?
    rule: statement-order-in-indirect-questions
    fix: the bank is

  - id: negative-needs-do
    sentence: She [not like] coffee.
    rule: do-in-negatives
    fix: does not like

  - id: double-negative
    sentence: I don't have [no] money.
    rule: one-negative-only
    fix: any

  - id: frequency-adverb-before-verb
    sentence: We [eat always] at home.
    rule: adverb-before-main-verb
    fix: always eat

  - id: object-stays-by-its-verb
    sentence: I like [very much this song].
    rule: object-next-to-verb
    fix: this song very much

  - id: adjective-comes-first
    sentence: I have [a house big].
    rule: adjective-before-noun
    fix: a big house

  - id: enough-comes-second
    sentence: I am not [enough strong].
    rule: enough-after-adjective
    fix: strong enough

  - id: particle-may-stand-before-an-object
    sentence: They pass [on their skills].
    corrected: They pass their skills on.
    never-mentions: stands between

  - id: a-change-of-tense-can-be-right
    sentence: She moved to Leeds and works there now.
    correct: true

  - id: a-verb-with-no-ending-is-not-called-present
    sentence: He [need] a ladder.
    corrected: He needed a ladder.
    mentions: no ending

  - id: can-and-may-are-told-apart
    sentence: This pill [can] help you.
    corrected: This pill may help you.
    mentions: not sure

  - id: could-in-a-request-is-polite
    sentence: I would be glad if you [sent] a map.
    corrected: I would be glad if you could send a map.
    mentions: polite
    never-mentions: not sure

  - id: a-speaker-may-follow-the-verb
    sentence: '"Come in," [said Ana].'
    corrected: '"Come in," Ana said.'
    never-mentions: usually comes before the verb

  - id: a-polite-past-is-not-about-imagining
    sentence: I would be grateful if you [reply] soon.
    corrected: I would be grateful if you replied soon.
    mentions: asking for something
