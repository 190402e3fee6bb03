# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of words that bear on the choice of tense.
lists:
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

  - id: tense-reporting-verbs
    about: Verbs that report words or thoughts.
    includes: [past-thought-verbs]
    words: >-
      say, tell, ask, explain, write, read, hear, learn, find, discover, claim, state, mention, announce, answer, reply,
      inform, wonder, understand, see, remember, admit, agree, report, show, advertise

  - id: polite-feeling-words
    about: Words that start a polite request, as in "I would be grateful if".
    words: grateful, thankful, glad, pleased, happy, delighted, obliged, appreciate, nice, great, kind, helpful
