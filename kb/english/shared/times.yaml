# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of words for times.
lists:
  - id: day-names-with-capital
    about: The days of the week.
    words: >-
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays,
      fridays, saturdays, sundays

  - id: month-names-with-capital
    about: The months.
    words: >-
      january, february, march, april, may, june, july, august, september, october, november, december

  - id: time-nouns-before-a-subject
    about: Nouns that can open a sentence without being its subject, as in "These days they work".
    words: >-
      day, time, year, week, month, night, morning, afternoon, evening, weekend, summer, winter, moment, way, nowadays,
      sometimes, reason, minute, hour, term, season

  - id: names-of-months
    about: The months.
    includes: [month-names-with-capital]

  - id: names-of-days
    about: The days of the week.
    includes: [day-names-with-capital]

  - id: common-units-of-time
    about: The usual units for measuring time.
    words: second, minute, hour, day, week, month, year, decade, century, age, semester

  - id: units-of-time
    about: Nouns that measure time.
    includes: [common-units-of-time]
    words: fortnight

  - id: other-time-nouns
    about: Other nouns for times.
    words:
      time, moment, morning, afternoon, evening, night, noon, midnight, weekend, weekday, summer, winter, spring,
      autumn, season, period, today, tomorrow, yesterday, tonight, future, past, present, holiday, birthday,
      christmas, easter, term, o'clock, date, era, lunchtime, childhood

  - id: calendar-periods
    about: Nouns that make a time with "last", "next" or "every".
    includes: [names-of-months]
    words: >-
      night, week, weekend, month, year, term, semester, season, summer, winter, spring, autumn, fall, century, decade,
      holiday, vacation, christmas, easter, evening, morning, afternoon, monday, tuesday, wednesday, thursday, friday,
      saturday, sunday

  - id: duration-units
    about: Nouns that measure how long something lasts.
    includes: [common-units-of-time]
    words: generation

  - id: life-stages
    about: Words that make "when I was ..." or "since I was ..." a time of life.
    words: >-
      child, kid, baby, boy, girl, teenager, student, pupil, freshman, young, little, small, old, born, school,
      kindergarten, college, university, grade

  - id: lengths-of-time
    about: Nouns for an amount of time.
    words:
      afternoon, day, decade, evening, holiday, hour, life, lifetime, minute, month, morning, night, second, summer,
      time, vacation, week, weekend, winter, year

  - id: periods-of-time
    about: Nouns for a stretch of time, named or measured.
    includes: [calendar-periods, duration-units]

  - id: words-about-now
    about: Words that show that a clause is about the present.
    words: now, today, nowadays, still, currently, always, usually, since
