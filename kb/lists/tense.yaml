# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: calendar-periods
    about: Nouns that make a time with "last", "next" or "every".
    words: >-
      night, week, weekend, month, year, term, semester, season, summer, winter, spring, autumn, fall, century, decade,
      holiday, vacation, christmas, easter, evening, morning, afternoon, monday, tuesday, wednesday, thursday, friday,
      saturday, sunday, january, february, march, april, may, june, july, august, september, october, november, december

  - id: duration-units
    about: Nouns that measure how long something lasts.
    words: second, minute, hour, day, week, month, year, decade, century, age, generation, semester

  - id: starting-points
    about: Nouns after "since" that name the time when something began.
    words: >-
      yesterday, then, childhood, birth, infancy, youth, school, kindergarten, college, university, beginning, start, age,
      day, time, moment, war, noon, midnight, breakfast, lunch, graduation, invention, arrival, antiquity, grade

  - id: life-stages
    about: Words that make "when I was ..." or "since I was ..." a time of life.
    words: >-
      child, kid, baby, boy, girl, teenager, student, pupil, freshman, young, little, small, old, born, school,
      kindergarten, college, university, grade

  - id: looking-back-verbs
    about: Verbs that are often rightly in the present beside a past time, because they look back at it.
    words: >-
      remember, recall, forget, regret, miss, thank, apologise, apologize, hope, think, believe, know, suppose, guess,
      wonder, imagine, mean, seem, appear, show, illustrate, indicate, suggest, represent, present, describe, depict,
      compare, demonstrate, reveal, provide, refer, mention, note, notice, observe, say, state, claim, argue, explain,
      report, concern, regard, include, follow, remind, date, consider, understand, admit, wish, owe, bet, swear, let,
      look, sound, remain, mark, reflect

  - id: trend-verbs
    about: Verbs that report how a figure changed.
    words: >-
      increase, decrease, rise, fall, grow, drop, decline, reach, peak, fluctuate, double, climb, soar, plummet, start,
      begin, end, finish, move, graduate, die, marry, open, join, win, become

  - id: never-continuous-verbs
    about: State verbs that are hardly ever used in a continuous tense.
    words: >-
      know, believe, understand, want, need, prefer, belong, own, possess, contain, consist, seem, mean, deserve,
      resemble, owe, dislike, agree, disagree, suppose, matter, exist, like

  - id: lasting-verbs
    about: Verbs for situations that go on for years, and so are often used with "for".
    words: know, live, work, study, learn, teach, own, wait

  - id: present-state-verbs
    about: Verbs that often tell what is true now, even in the middle of a story.
    words: >-
      be, have, know, think, believe, hope, wish, want, need, like, love, hate, prefer, mean, seem, remember, suppose,
      guess, thank, recommend, suggest, agree, understand, live, work, remain, continue, own, belong, consist, contain,
      include, plan, intend, expect, regret, miss, look, let, wonder, consider, serve, hold, run, teach, speak

  - id: way-of-life-verbs
    about: Verbs for things about a person that usually stay true after the story ends.
    words: live, work, own, belong, love, like, teach, speak

  - id: story-step-verbs
    about: Verbs that usually tell the next thing that happened, and seldom a habit that followed from it.
    words: >-
      ask, answer, arrive, become, begin, catch, choose, come, decide, discover, enter, fall, find, finish, forget, get,
      give, go, jump, lose, meet, notice, open, order, pay, reach, receive, return, see, shout, start, stop, tell, turn,
      wait, wake, win

  - id: words-before-a-base-form
    about: Words after which "that" and a base form are right, as in "I insist that he stay".
    words: >-
      suggest, insist, demand, recommend, ask, request, propose, require, order, urge, advise, prefer, decree, stipulate,
      suggestion, insistence, recommendation, proposal, requirement, condition, wish, important, essential, vital,
      necessary, crucial, imperative

  - id: verbs-done-by-writing
    about: Verbs whose action is done by the sentence itself, so that they are in the present after any tense.
    words: >-
      apologise, apologize, accept, enclose, attach, promise, confirm, admit, insist, advise, request, demand, congratulate,
      conclude, argue, propose, welcome, appreciate, assure, warn, urge, offer, refuse, doubt, assume, bet, swear

  - id: past-thought-verbs
    about: Verbs that report what someone thought or was promised at the time.
    words: think, know, realise, realize, hope, promise, believe, expect, decide, feel, suppose, imagine, notice, forget

  - id: tense-reporting-verbs
    about: Verbs that report words or thoughts.
    words: >-
      say, tell, ask, think, know, realise, realize, hope, promise, believe, expect, decide, feel, suppose, imagine,
      notice, forget, explain, write, read, hear, learn, find, discover, claim, state, mention, announce, answer, reply,
      inform, wonder, understand, see, remember, admit, agree, report, show, advertise

  - id: question-reporting-words
    about: Words that can bring in a question inside another sentence.
    words: >-
      know, ask, wonder, tell, understand, explain, remember, forget, decide, see, check, learn, show, imagine, guess,
      discover, find, realise, realize, say, think, consider, describe, determine, choose, teach, inform, doubt, care,
      matter, depend, predict, mention, discuss, confirm, figure, enquire, inquire, sure, certain, clear, unclear,
      curious, idea, clue, information, believe, reveal, announce, specify, indicate, state, disclose, recall, test,
      establish, debate, question, unsure, uncertain, unknown

  - id: polite-feeling-words
    about: Words that start a polite request, as in "I would be grateful if".
    words: grateful, thankful, glad, pleased, happy, delighted, obliged, appreciate, nice, great, kind, helpful

  - id: tense-use
    about: What each tense is for, to follow the words "usually shows" or "if you mean".
    pairs:
      present simple: something true now or in general
      past simple: something in the past that is over
      present continuous: something going on around now, or a fixed plan
      past continuous: something that was going on at a past time
      present perfect: the time up to now, or something past that matters now
      present perfect continuous: something that has been going on up to now
      past perfect: something before another past time
      past perfect continuous: something that went on up to a past time
      future: something that you expect in the future
      future continuous: something going on at a future time
      future perfect: something finished before a future time

  - id: modal-sense
    about: What each modal verb says, to follow the word "says".
    pairs:
      can: that something is possible, or that someone is able to do it
      could: that something is possible but not sure
      could in the past: that something was possible, or may be possible
      could have: that something was possible in the past
      may: that something is possible but not sure, or is allowed
      might: that something is possible but not sure
      will: that you expect something to happen
      would: that you are only imagining something
      would in the past: that something is imagined, or is seen from a past time
      would like: what someone wants, in a polite way
      request: that you are asking in a polite way
      shall: that something will happen, in a formal way
      should: that something is a good idea, or is expected
      must: that something is necessary, or surely true
      must have: that you feel sure about the past
