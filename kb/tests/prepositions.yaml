# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: teaches-verb-without-preposition
    sentence: "We discussed [about] the problem."
    level: B1
    rule: verb-without-preposition
    mentions: already means

  - id: teaches-in-with-long-times
    sentence: "The course starts [on] September."
    level: B1
    rule: in-with-long-times
    fix: in
    mentions: is a month

  - id: teaches-in-with-parts-of-day
    sentence: "I read [at the] evening."
    level: B1
    rule: in-with-parts-of-day
    fix: in the

  - id: teaches-on-with-days
    sentence: "We play chess [in] Friday."
    level: B1
    rule: on-with-days
    fix: on

  - id: teaches-at-with-clock-times
    sentence: "Dinner is [in] 7 o'clock."
    level: B1
    rule: at-with-clock-times
    fix: at

  - id: teaches-no-preposition-before-next
    sentence: "I will call you [on] next Monday."
    level: B1
    rule: no-preposition-before-next

  - id: teaches-for-with-length-of-time
    sentence: "I have had this bike [since] three years."
    level: B1
    rule: for-with-length-of-time
    fix: for
    mentions: how long

  - id: teaches-by-for-a-deadline
    sentence: "You must send the form [until] Monday."
    level: B1
    rule: by-for-a-deadline
    fix: by

  - id: teaches-in-with-towns-and-countries
    sentence: "My cousin was born [at] Brazil."
    level: B1
    rule: in-with-towns-and-countries
    fix: in

  - id: teaches-arrive-at-or-in
    sentence: "We arrived [to] the airport early."
    level: B1
    rule: arrive-at-or-in
    fix: at

  - id: teaches-to-for-going-somewhere
    sentence: "They went [at] the library."
    level: B1
    rule: to-for-going-somewhere
    fix: to

  - id: teaches-no-to-before-home
    sentence: "He came [at] home late."
    level: B1
    rule: no-to-before-home
    mentions: not where they go

  - id: teaches-on-with-screens
    sentence: "I saw the match [in] TV."
    level: B1
    rule: on-with-screens
    fix: on

  - id: teaches-by-with-transport
    sentence: "We travelled there [with] train."
    level: B1
    rule: by-with-transport
    fix: by

  - id: teaches-verb-with-its-preposition
    sentence: "The price depends [from] the size."
    level: B1
    rule: verb-with-its-preposition
    fix: on
    mentions: depend on

  - id: teaches-adjective-with-its-preposition
    sentence: "He is proud [about] his garden."
    level: B1
    rule: adjective-with-its-preposition
    fix: of

  - id: teaches-noun-with-its-preposition
    sentence: "She told me the reason [of] her visit."
    level: B1
    rule: noun-with-its-preposition
    fix: for

  - id: teaches-verb-needs-preposition
    sentence: "They are waiting []the train."
    level: B1
    rule: verb-needs-preposition
    fix: for
    mentions: wait for

  - id: teaches-to-before-listener
    sentence: "Please explain []us the rules."
    level: B1
    rule: to-before-listener
    fix: to

  - id: teaches-one-preposition-is-enough
    sentence: "She won despite [of] her cold."
    level: B1
    rule: one-preposition-is-enough

  - id: teaches-fixed-preposition-phrase
    sentence: "[For] my opinion, it is too big."
    level: B1
    rule: fixed-preposition-phrase
    fix: In

  - id: phrase-to-learn-has-its-article
    sentence: It is small. [In] other hand, it is cheap.
    mentions: on the other hand

  - id: expression-to-learn-leaves-out-the-learners-words
    sentence: Noise has big impact [in] our sleep.
    rule: expression-with-its-preposition
    never-mentions: big impact

  - id: either-of-two-phrases-can-be-right
    sentence: We swim [at] weekends.
    corrected: We swim on weekends.
    rule: usual-preposition-in-phrase
    mentions: Both

  - id: look-at-and-look-for-differ-in-meaning
    sentence: She is looking [at] her cat.
    corrected: She is looking for her cat.
    rule: partner-changes-the-meaning
    mentions: try to find

  - id: part-of-something-can-be-taken
    sentence: He took part of the cake.
    correct: true

  - id: permission-can-last-until-a-day
    sentence: You can send your work until Friday.
    correct: true

  - id: a-named-day-takes-on
    sentence: We met on May Day.
    correct: true

  - id: harmful-for-is-acceptable
    sentence: Salt is harmful for cats.
    correct: true

  - id: insist-to-a-listener
    sentence: She insisted to the police that she was ill.
    correct: true

  - id: along-with-is-not-about-a-road
    sentence: I sent a card with the gift.
    corrected: I sent a card along with the gift.
    never-mentions: like a road

  - id: the-same-as-is-not-about-a-job
    sentence: I am the same other people.
    corrected: I am the same as other people.
    never-mentions: the job or use

  - id: in-a-way-is-not-a-place
    sentence: You can cook it [by] several simple ways.
    corrected: You can cook it in several simple ways.
    never-mentions: inside a place

  - id: only-the-sense-that-fits-is-named
    sentence: This noise is a big trouble [with] old people.
    corrected: This noise is a big trouble for old people.
    rule: preposition-meanings
    mentions: who is helped or affected
    never-mentions: purpose

  - id: in-and-at-can-both-name-a-building
    sentence: We met [in] the museum.
    corrected: We met at the museum.
    rule: prepositions-with-the-same-meaning
    mentions: Both

  - id: as-in-a-comparison-is-not-about-a-job
    sentence: It is not such a big town [than] York.
    corrected: It is not such a big town as York.
    rule: preposition-in-a-comparison
    never-mentions: job

  - id: about-a-period-is-a-topic
    sentence: She gave a long speech [in] the Middle Ages.
    corrected: She gave a long speech about the Middle Ages.
    mentions: topic

  - id: write-someone-is-american
    sentence: Please write me soon.
    corrected: Please write to me soon.
    mentions: In the US

  - id: during-is-not-for-an-action
    sentence: He hurt his back [during] playing the match.
    rule: during-or-while
    fix: while

  - id: two-prepositions-with-one-sense-are-not-contrasted
    sentence: You can fold it [by] three clever ways.
    corrected: You can fold it in three clever ways.
    mentions: Both
