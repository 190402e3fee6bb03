# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: in-with-long-times
    name: In with months, seasons and years
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: To say when, use "in" with months, seasons, years and longer times.
    reasoning:
      - when: time is calendar-month
        text: '"{capitalise(time)}" is a month with no day, so it takes "in".'
      - when: time is calendar-year
        text: '"{time}" is a year, so it takes "in".'
      - when: time is lemma "century"
        text: '"{capitalise(time)}" names a very long time, so it takes "in".'
      - '"{capitalise(time)}" is a season, so it takes "in".'
    contrast: For one day, we use "on", as in "on 5 May".
    hint: Is "{time}" a clock time, a day or a longer time?
    examples:
      - My birthday is in March.
      - They moved here in 2019.

  - id: in-with-parts-of-day
    name: In the morning
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: We usually say "in the morning", "in the afternoon" and "in the evening".
    reasoning: '"{capitalise(time)}" is a part of the day with no date, so it takes "in the".'
    contrast: With a day, we use "on", as in "on Friday morning".
    hint: Which small words usually come before "{time}"?
    examples:
      - I drink tea in the afternoon.
      - He reads in the evening.

  - id: on-with-days
    name: On with days and dates
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: To say when, use "on" with days and dates.
    reasoning:
      - when: time is calendar-month
        text: '"{capitalise(time)}" has a day with it, so it is a date and takes "on".'
      - when: time is plural-noun
        text: '"{capitalise(noun-with-its-words(time))}" tells us which days, so it takes "on".'
      - '"{capitalise(noun-with-its-words(time))}" tells us which day, so it takes "on".'
    contrast: For a month or a year alone, we use "in", as in "in May".
    hint: Is this a clock time, a day or a longer time?
    examples:
      - We have music on Tuesday.
      - The course ends on 9 April.

  - id: at-with-clock-times
    name: At with clock times
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: Use "at" with clock times, and with words like "night", "noon" and "midnight".
    reasoning:
      - when: time is number
        text: '"{time}" is a time on the clock, so it takes "at".'
      - To say when, "{time}" takes "at".
    hint: Think about "{time}". Which preposition goes with times on the clock?
    examples:
      - The bus leaves at six o'clock.
      - I never work at night.

  - id: preposition-before-time
    name: A preposition before a time
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: To say when, put "in" before months and years, and "at" before clock times.
    reasoning: '"{capitalise(time)}" tells us when, so it needs "{error.fix}" before it.'
    hint: Which small word tells us when?
    examples:
      - The term starts in September.
      - Lunch is at one o'clock.

  - id: no-preposition-before-next
    name: No preposition before next, last, this and every
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, time-word
    text: Times with "next", "last", "this" or "every" need no preposition, and nor do "tomorrow" or "nowadays".
    reasoning: '"{capitalise(stretch(pointer, time))}" already tells us when, so it needs no "{prep.lower}".'
    hint: Does "{stretch(pointer, time)}" need another word to tell us when?
    examples:
      - See you next Friday.
      - It snowed last night.

  - id: for-with-length-of-time
    name: For with a length of time
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Use "for" to say how long something continues.
    reasoning:
      - when: prep is "since"
        text: >-
          "{capitalise(noun-with-its-words(time))}" tells us how long, so it takes "for". "Since" tells us when
          something started.
      - '"{capitalise(noun-with-its-words(time))}" tells us how long, so it takes "for". "During" tells us when.'
    contrast: '"Since" and "during" are right in "since Monday" and "during the lesson".'
    hint: Does "{noun-with-its-words(time)}" tell us when, or how long?
    examples:
      - I have known him for ten years.
      - She slept for an hour.

  - id: for-shows-how-long
    name: For shows how long
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: We usually put "for" before a time to say how long something continues.
    meaning: With "for", it is clear that "{noun-with-its-words(time)}" tells us how long.
    examples:
      - We walked for two hours.

  - id: since-with-starting-point
    name: Since with a starting point
    class: preposition
    category: PREP
    level: B1
    ideas: preposition, present-perfect
    text: With the present perfect, use "since" for the time when something started.
    reasoning: >-
      "{capitalise(noun-with-its-words(time))}" is the start of something that continues until now, so it takes "since".
    contrast: '"From" is right when you also give the end, as in "from 2010 to 2015".'
    hint: Which preposition joins a past time to now?
    examples:
      - We have been friends since 2016.
      - It has rained since Monday.

  - id: by-for-a-deadline
    name: By or until
    class: preposition
    category: PREP
    level: B1
    ideas: preposition
    text: '"By" means not later than. "Until" is for something that continues up to a time.'
    reasoning: '"{capitalise(noun-with-its-words(time))}" is the latest time to {verb.lemma}, so it takes "by".'
    hint: Does "{verb}" continue up to that time, or happen once before it?
    examples:
      - Please pay by Monday.
      - Be home by ten.

  - id: between-and
    name: Between … and
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We say "between … and …", but "from … to …".
    reasoning: You began with "between", so "and" must join "{first}" and "{last}".
    hint: Which word joins the two parts after "between"?
    examples:
      - Call me between two and four.

  - id: from-to
    name: From … to
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: To give both the start and the end of a time, use "from … to …".
    reasoning: You give the start, "{first}", and the end, "{last}". "Since" gives only a start.
    hint: Which word goes together with "{closer}" to show a start and an end?
    examples:
      - We are open from Monday to Friday.

  - id: during-or-while
    name: During or while
    class: preposition
    category: PREP
    level: B1
    ideas: preposition, conjunction
    text: Use "during" before a noun for a time or an event. Before an action with -ing, we usually use "while".
    reasoning: '"{capitalise(following)}" is an action, so it takes "while", not "during".'
    hint: Look at "{following}". Is it a noun for a time or an event?
    examples:
      - He called while I was out.
      - She hurt her leg while skiing.

  - id: by-with-amount-of-change
    name: By with the size of a change
    class: preposition
    category: PREP
    level: B1
    ideas: preposition
    text: Use "by" to say how big a change is.
    reasoning: After "{verb}", "{stretch(prep.next, unit)}" is the size of the change, so it takes "by".
    contrast: For the new level, we use "to", as in "It rose to 60%".
    hint: Which preposition gives the size of a change?
    examples:
      - Prices went up by five percent.

  - id: ago-counts-back-from-now
    name: Ago, not before
    class: preposition
    category: PREP
    level: A1
    ideas: time-word
    word-by-word: true
    text: To count back from now, put "ago" after the time.
    reasoning: To count back from now, we put "ago" after "{unit}". "Before" at the start does not do this.

lists:
  - id: words-pointing-to-a-time
    about: Words that say which time with no preposition.
    words: >-
      next, last, this, every, tomorrow, yesterday, today

  - id: words-that-say-which-morning
    about: Words after "morning" that tie it to one day.
    words: >-
      of, before, after, that, when, in

  - id: words-for-which-day
    about: Words that pick out one day, as in "the first day".
    words: >-
      first, second, third, last, that, final, working

  - id: pastime-verbs
    about: Verbs whose action goes on for a time, even with an object.
    words: >-
      have, do, play, watch, use, practise, practice

  - id: times-that-keep-a-preposition
    about: Times that keep their preposition, as in "at this moment".
    words: >-
      time, moment, period, era, age, century, date

  - id: words-that-close-from
    about: Words that make a pair with "from".
    words: >-
      to, until, till, through, onwards, onward, on

  - id: verbs-before-since
    about: Verbs for what has gone on "since" a time.
    words: >-
      be, live, work, know, study, play, wait, teach

  - id: seasons-of-the-year
    about: The four seasons.
    words: >-
      summer, winter, spring, autumn

  - id: words-for-a-kind-of-day
    about: Words that say which days are meant.
    words: >-
      certain, rainy, sunny, special, school, cold, hot, particular

  - id: times-that-take-at
    about: Words for a time of day that follow "at".
    words: >-
      noon, midnight, midday, night, dawn, lunchtime

  - id: verbs-for-a-set-time
    about: Verbs for what happens at a time on the clock.
    words: >-
      start, begin, meet, open, close, leave, arrive, get, wake, finish, end, come

  - id: verbs-for-life-events
    about: Verbs for what happens in a month or a year. "Bear" is the verb of "born".
    words: >-
      bear, arrive, travel, meet, die, build, marry, graduate

  - id: times-after-next-or-last
    about: Times that need no preposition after "next", "last" or "every".
    words: >-
      week, weekend, month, year, summer, winter, spring, autumn, morning, evening, night, tomorrow, yesterday

  - id: verbs-with-a-deadline
    about: Verbs for what must be done once, before a time.
    words: >-
      finish, complete, submit, send, arrive, hand, reply, deliver

  - id: actions-after-while
    about: Actions that learners put after "during".
    words: >-
      doing, watching, making, taking, using, playing, reading, writing, driving, eating, visiting, crossing

  - id: verbs-with-in-or-on-as-particle
    about: Verbs that make a phrasal verb with "in" or "on", which a time can follow.
    words:
      be in, be on, break in, bring in, call in, carry on, cash in, check in, come in, come on, drop in, fill in, fly
      in,
      get in, give in, go in, go on, hand in, join in, kick in, let in, log in, log on, move in, move on, phone in, pop
      in,
      pour in, put in, put on, roll in, send in, set in, settle in, sign in, sign on, sleep in, stay in, stay on, step
      in,
      swear in, switch on, take in, take on, try on, tune in, turn in, turn on, vote in, walk in, weigh in

  - id: verbs-of-changing-amount
    about: Verbs for a number that goes up or down.
    words:
      increase, decrease, rise, fall, drop, grow, decline, reduce, raise, climb, jump, shrink, plummet, soar

map:
  - codes: m-time-in
    rule: in-with-long-times
  - codes: m-time-on
    rule: on-with-days
  - codes: m-time-at
    rule: at-with-clock-times
  - codes: m-extra-time-preposition
    rule: no-preposition-before-next
  - codes: m-since-for, SINCE_FOR
    rule: for-with-length-of-time
  - codes: m-from-since
    rule: since-with-starting-point
  - codes: m-until-by
    rule: by-for-a-deadline

tests:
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

  - id: during-is-not-for-an-action
    sentence: He hurt his back [during] playing the match.
    rule: during-or-while
    fix: while

  - id: before-for-ago
    sentence: I was here [before] two years.
    corrected: I was here two years ago.
    rule: ago-counts-back-from-now
    mentions: count back
