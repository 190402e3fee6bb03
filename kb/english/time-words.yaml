# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: past-with-finished-time
    name: Past tense with a finished time
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: past-simple, time-word
    text: For a finished time, use a past tense.
    mapped: With "{time}", use the past form of "{verb.written}".
    reasoning: '"{capitalise(time)}" puts this in the past, but "{verb.written}" is not a past form.'
    contrast: The present simple is right for things you do again and again, as in "every day".
    hint: Look at "{time}". Is that time now, or is it finished?
    meaning:
      - when: verb is (third-person or lower "are") and verb.sentence has word (past-year)
        text: Some writers tell history in the present, but the past is more usual.
    examples:
      - We watched a film last night.
      - She left an hour ago.

  - id: no-perfect-with-finished-time
    name: No present perfect with a finished time
    class: tense
    category: VERB:TENSE
    level: A2
    requires: past-with-finished-time
    ideas: present-perfect, past-simple
    text: With a finished time, use a past tense, not the present perfect.
    reasoning: '"{capitalise(time)}" is a finished time, but "{helper.written}" looks at the time up to now.'
    contrast: 'With no finished time, the present perfect is right: "I have lost my key."'
    hint: Look at "{time}". Is that time finished? Which tense goes with it?
    examples:
      - I lost my key on Monday.
      - They got married in 2012.

  - id: future-with-coming-time
    name: Future with tomorrow
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: future, time-word
    text: For something that will happen later, use a future form, not the past simple.
    reasoning: Here "{time}" is in the future, but "{verb}" is a past form.
    hint: Look at "{time}". Is that before now or after now?
    examples:
      - I will call you tonight.

  - id: will-for-predictions
    name: Will for what you expect
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: future, present-simple
    text: To say what you think the future will be like, we usually use "will".
    reasoning: Here "{time}" points to the future, but "{verb.written}" is a present form.
    contrast: 'The present simple is right for fixed times: "The train leaves at six."'
    hint: Look at "{time}". Which helping verb shows that time?
    examples:
      - One day people will live on the moon.

  - id: born-in-the-past
    name: Was born
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: past-simple
    text: To say when or where a life started, use "was born" or "were born".
    reasoning: That day is in the past, but "{verb.written}" is a present form.
    phrase: was born
    examples:
      - My parents were born in Chile.

  - id: used-to-for-past-habits
    name: Used to
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: past-simple
    text: For a past habit, say "used to". It has no present form.
    reasoning: Here "{verb} to" is not a past form, and there is no "did" before it.
    caveats: usually-for-present-habits
    phrase: used to
    examples:
      - She used to smoke.

  - id: present-with-now
    name: Present tense with nowadays
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: present-simple, time-word
    text: For what is true now, use a present tense.
    reasoning: '"{capitalise(time)}" is about now, but "{verb.written}" is a past form.'
    hint: Look at "{time}". Is that time now, or is it finished?
    examples:
      - These days I work at home.
      - Nowadays flights are cheap.

  - id: a-year-is-just-its-number
    name: A year is just its number
    class: word-choice
    category: NOUN
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: We name a year with its number alone.
    reasoning: '"{year}" already names the year, so we do not put "{word.lower}" after it.'

caveats:
  - id: usually-for-present-habits
    when: verb.sentence has no word (past)
    text: For a habit that you have now, use "usually".
    in-general: For a habit that you have now, use "usually", as in "I usually walk".

lists:
  - id: links-to-another-time
    about: Words after which a time is not the time of the verb, as in "since yesterday".
    words: since, from, until, till, than, as, like, of, for, about, by, before, after, unlike

  - id: nouns-for-plots
    about: Subjects that show that a plot is being told, which is often done in the present.
    words: >-
      story, film, novel, book, play, movie, action, tale, chapter, series, hero, heroine, narrator, character,
      protagonist

  - id: words-for-present-intentions
    about: Words for what someone now wants or expects of the future.
    words: want, wish, plan, intend, like, need, aim, likely, sure, have, predict, project, guess, tend, seem, love, lie

map:
  - {codes: m-past-time-present-verb, rule: past-with-finished-time}
  - {codes: m-perfect-with-past-time, rule: no-perfect-with-finished-time}
  - {codes: m-future-time-past-verb, rule: future-with-coming-time}
  - {codes: m-missing-will, rule: will-for-predictions}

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

  - id: born-is-past
    sentence: I [am] born in Quito.
    rule: born-in-the-past
    fix: was

  - id: have-goes-with-a-finished-time
    sentence: Yesterday I [have buy] a new phone.
    rule: no-perfect-with-finished-time
    becomes: Yesterday I bought a new phone.
    mentions: '"Yesterday" is a finished time'

  - id: a-time-of-life-sets-the-tense
    sentence: In my childhood the winters [are] colder.
    corrected: In my childhood the winters were colder.
    rule: past-with-finished-time
    verdict: wrong
    mentions: In my childhood

  - id: nowadays-sets-the-time
    sentence: Nowadays children [spent] hours online.
    corrected: Nowadays children spend hours online.
    rule: present-with-now
    mentions: Nowadays
