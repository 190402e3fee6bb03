# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: perfect-with-since
    name: Present perfect with since
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-perfect
    text: For something that started in the past and goes on now, use the present perfect.
    reasoning: '"{capitalise(time)}" means from then until now.'
    hint: '"{time}" starts in the past and comes up to now. Which tense joins the two?'
    examples:
      - He has had that car since May.
      - We have been friends since school.

  - id: perfect-with-for
    name: Present perfect with for
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: present-perfect
    text: To say how long something has been true until now, use the present perfect.
    meaning: If "{time}" means up to now, "{verb.written}" does not show that.
    examples:
      - She has taught here for six years.
      - We have been friends for a long time.

  - id: perfect-for-time-up-to-now
    name: Present perfect for a time up to now
    class: tense
    category: VERB:TENSE
    level: B1
    requires: perfect-with-since
    ideas: present-perfect
    text: For what happened in a time that comes up to now, we usually use the present perfect.
    reasoning: Here "{time}" starts in the past and comes up to now.
    hint: Look at "{time}". Which tense joins the past to now?
    examples:
      - The town has grown in the last ten years.

  - id: no-past-with-nowadays
    name: Present perfect for changes up to now
    class: tense
    category: VERB:TENSE
    level: B1
    ideas: present-perfect, past-simple
    text: For a change that we can see now, use the present perfect, not the past simple.
    reasoning: Here "{time}" is about the present, but "{verb}" is for a finished time.
    hint: Look at "{time}". Which tense joins a past change to now?
    examples:
      - Phones have become smaller.

  - id: past-perfect-needs-a-past-time
    name: Past perfect or present perfect
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: past-perfect, present-perfect
    text: A form like "had gone" looks back from a past time. "Have gone" looks back from now.
    meaning: >-
      Here "{phrase(cue)}" usually looks back from now. Keep "{helper}" only if you are telling a story about the past.
    examples:
      - It has rained a lot this week.

  - id: perfect-after-first-time
    name: It is the first time
    class: tense
    category: VERB:TENSE
    level: B1
    ideas: present-perfect
    text: After "it is the first time" or "the second time", we usually use the present perfect.
    reasoning: Here "the {cue.previous} time" counts the times up to now, but "{verb}" is in the present simple.
    hint: '"The {cue.previous} time" counts the times up to now. Which tense does that?'
    examples:
      - It is the first time she has driven a car.

  - id: perfect-needs-have
    name: Have in the present perfect
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-perfect, past-participle
    text: The present perfect needs "have" or "has" before the past participle.
    reasoning: Here "{verb}" is a past participle, and it has no helping verb.
    hint: '"{verb}" is a past participle. Which helping verb does it need?'
    examples:
      - She has already left.

  - id: no-perfect-with-when
    name: Past simple after When
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: past-simple, present-perfect
    text: To ask when something happened, use the past simple, not the present perfect.
    reasoning: Here "when" asks for a finished time.
    hint: '"When" asks for a finished time. Which tense goes with that?'
    examples:
      - When did the shop close?

  - id: perfect-for-experience
    name: Present perfect with ever and never
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-perfect
    text: To talk about your life up to now, we usually use the present perfect.
    reasoning: Here "{cue}" looks back over all the time before now, but "{verb}" is a present form.
    hint: Here "{cue}" looks back from now. Which tense does that?
    examples:
      - Have you ever been to Kenya?

  - id: perfect-with-already
    name: Present perfect with already, just and yet
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: present-perfect
    text: To look back from now, we usually use the present perfect.
    meaning: Here "{cue.lower}" can mean "{words-that-look-back(cue.lower)}", so it joins the past to now.
    examples:
      - I have already eaten.
      - She has never seen snow.
      - They have just arrived.
      - He has not called yet.

lists:
  - id: words-that-look-back
    about: Adverbs that often go with the present perfect, and what each means there.
    prose: true
    pairs:
      already: before now
      just: a moment before now
      yet: up to now
      recently: not long before now
      lately: in the time just before now
      never: at no time up to now
      ever: at any time up to now
      always: all the time up to now
      before: at some time before now

  - id: verbs-for-a-start
    about: Verbs after "since" that tell when something began.
    words: come, arrive, move, start, begin, graduate

  - id: everyday-participles
    about: Common past participles that cannot be a past tense.
    words: been, seen, done, gone, eaten, taken, known, flown, driven, written, spoken

  - id: verbs-for-single-events
    about: Verbs for something that happens at one time, which "when" can ask about.
    words: arrive, come, buy, start, finish, leave, meet, move, see, go, get

  - id: starting-points
    about: Nouns after "since" that name the time when something began.
    words: >-
      yesterday, then, childhood, birth, infancy, youth, school, kindergarten, college, university, beginning, start,
      age,
      day, time, moment, war, noon, midnight, breakfast, lunch, graduation, invention, arrival, antiquity, grade

map:
  - {codes: m-present-with-since, rule: perfect-with-since}

tests:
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

  - id: since-keeps-its-reason-beside-another-edit
    sentence: This is my dog, it [is] with me since I was six.
    corrected: This is my dog. It has been with me since I was six.
    rule: perfect-with-since
    verdict: wrong
    mentions: since I was six

  - id: never-looks-back-from-now
    sentence: I [] never tried golf, so I need lessons.
    corrected: I have never tried golf, so I need lessons.
    rule: perfect-with-already
    mentions: up to now
