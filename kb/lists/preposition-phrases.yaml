# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: wrong-preposition-in-phrase
    about: A fixed phrase with the wrong first word, and the preposition it needs.
    pairs: {
      in the other hand: on, at the other hand: on, by the other hand: on, from the other hand: on, in other hand: on,
      in the one hand: on, at the one hand: on, from the one hand: on, in one hand: on, in the contrary: on,
      at the contrary: on, by the contrary: on, in average: on, at average: on, in holiday: on, in vacation: on,
      at holiday: on, at vacation: on, in my own: on, by my own: on, by his own: on, by her own: on, by their own: on,
      by your own: on, by our own: on, in their own: on, in his own: on, in her own: on, in your own: on,
      in our own: on, in a daily basis: on, in daily basis: on, at a daily basis: on, in a regular basis: on,
      at a regular basis: on, at a diet: on, in strike: on, in duty: on, at behalf of: on, in business trip: on,
      in sale: on, in the way home: on, in my way to: on, in our way to: on, in his way to: on, in her way to: on,
      in their way to: on, in my way back: on, to the other hand: on, for the other hand: on, of the other hand: on,
      in my way home: on, in our way home: on, in weekdays: on, at weekdays: on, in weekends: on, in the weekend: on,
      in the weekends: on, on my opinion: in, for my opinion: in, to my opinion: in, at my opinion: in,
      from my opinion: in, by my opinion: in, on my view: in, on conclusion: in, at conclusion: in,
      for conclusion: in, as conclusion: in, on addition: in, at addition: in, on general: in, at general: in,
      at fact: in, on particular: in, on other words: in, with other words: in, by other words: in,
      at the near future: in, on the near future: in, at the meantime: in, on the meantime: in, at the long run: in,
      on the long run: in, at the long term: in, on the long term: in, on the short term: in, at front of: in,
      on front of: in, on spite of: in, on order to: in, for order to: in, on a hurry: in, at a hurry: in,
      on advance: in, with advance: in, on a good mood: in, on a bad mood: in, at the fresh air: in,
      on the open air: in, at the open air: in, on most cases: in, at some cases: in, by this way: in,
      on this way: in, on a different way: in, by a different way: in, by many ways: in, on many ways: in,
      on the same way: in, by the same way: in, with the same way: in, at my free time: in, on my free time: in,
      at their free time: in, on their free time: in, at your free time: in, on your free time: in,
      at our free time: in, on our free time: in, at my spare time: in, on my spare time: in, at their spare time: in,
      on their spare time: in, at real life: in, at total: in, on total: in, on summary: in, under the rain: in,
      on love with: in, in christmas: at, in easter: at, in the same time: at, on the same time: at, in least: at,
      in first sight: at, on first sight: at, in first glance: at, on first glance: at, in an early age: at,
      in a young age: at, in young age: at, on an early age: at, in home: at, on home: at, in present: at,
      on present: at, in the end of: at, on the end of: at, on the beginning of: at, in the start of: at,
      on the start of: at, in any cost: at, in all costs: at, in any rate: at, on any time: at,
      in a reasonable price: at, in my own pace: at, in their own pace: at, in your own pace: at, on accident: by,
      on chance: by, per chance: by, on mistake: by, in my point of view: from, on my point of view: from,
      to my point of view: from, for my point of view: from, at my point of view: from, by my point of view: from,
      in this point of view: from, in their point of view: from, in our point of view: from, in my perspective: from,
      on my perspective: from, per example: for, by instance: for, in instance: for, at the first time in: for,
      in the first time in: for, by this reason: for, from this reason: for, with this reason: for,
      by that reason: for, from that reason: for, by these reasons: for, by many reasons: for, in many reasons: for,
      by some reason: for, by several reasons: for, by free: for, in the sake of: for, in some extent: to,
      at some extent: to, for some extent: to, in a certain extent: to, at a certain extent: to,
      in a large extent: to, in a great extent: to, for my surprise: to, for our surprise: to,
      for my disappointment: to, on no circumstances: under, in the whole: on, in the beginning of: at}

  - id: phrases-that-must-stand-alone
    about: Phrases in the table above that are only wrong when they end their part of the sentence.
    words:
      in my own, by my own, by his own, by her own, by their own, by your own, by our own, in their own, in his own,
      in her own, in your own, in our own, in average, at average, on general, at general, on particular, at total,
      on total, in least, in present, on present, in home, on home, in holiday, in vacation, at holiday, at vacation,
      in sale, by free, in the weekend, in strike, in duty, on summary, on chance, on accident, on advance,
      with advance, on the long term, on the short term, in the same time, in christmas, in easter, on this way,
      by this way, for conclusion, as conclusion, in instance, on addition, in the whole

  - id: last-words-of-linking-phrases
    about: The ends of phrases like "in my opinion", which are only fixed when they open a sentence or stand between commas.
    words: hand, opinion, view, perspective, conclusion, words, reason, reasons, surprise, disappointment, summary

  - id: verbs-with-in-or-on-as-particle
    about: Verbs that make a phrasal verb with "in" or "on", which a time can follow.
    words:
      be in, be on, break in, bring in, call in, carry on, cash in, check in, come in, come on, drop in, fill in, fly in,
      get in, give in, go in, go on, hand in, join in, kick in, let in, log in, log on, move in, move on, phone in, pop in,
      pour in, put in, put on, roll in, send in, set in, settle in, sign in, sign on, sleep in, stay in, stay on, step in,
      swear in, switch on, take in, take on, try on, tune in, turn in, turn on, vote in, walk in, weigh in

  - id: phrase-with-its-article
    about: Phrases that learners often write without their article.
    pairs:
      other hand: the other hand
      daily basis: a daily basis
      business trip: a business trip
      young age: a young age

  - id: fixed-preposition-phrases
    about: Fixed phrases that start with a preposition.
    words:
      on the other hand, on the one hand, on one hand, on the contrary, on average, on purpose, on holiday,
      on holidays, on vacation, on my own, on his own, on her own, on their own, on your own, on our own, on its own,
      on a daily basis, on a regular basis, on a large scale, on a diet, on strike, on duty, on behalf of,
      on the whole, on business, on a trip, on a tour, on sale, on the left, on the right, on top of, on the basis of,
      on the way, on my way, on our way, on their way, on his way, on her way, on guard, on time, on fire, on board,
      on stage, on foot, on display, on offer, on the weekend, on weekends, on weekdays, on earth, on the other side,
      on the phone, in my opinion, in our opinion, in his opinion, in her opinion, in their opinion, in your opinion,
      in my view, in my experience, in conclusion, in addition, in general, in fact, in particular, in other words,
      in the future, in future, in the near future, in the past, in the present, in the meantime, in the long run,
      in the long term, in the short term, in the middle of, in front of, in spite of, in order to, in danger,
      in trouble, in a hurry, in advance, in detail, in depth, in a good mood, in a bad mood, in the fresh air,
      in the open air, in this case, in that case, in most cases, in some cases, in many cases, in this way,
      in that way, in a way, in many ways, in different ways, in the same way, in my free time, in their free time,
      in your free time, in our free time, in my spare time, in their spare time, in real life, in recent years,
      in comparison, in contrast, in terms of, in charge of, in public, in private, in person, in total, in summary,
      in short, in the rain, in love, in time, in the end, in common, in touch, in return, in reality, in theory,
      in practice, in cash, in reference to, in response to, in relation to, in regard to, in favour of, in favor of,
      in need of, in search of, in turn, in the first place, at the same time, at the moment, at that moment,
      at this moment, at that time, at this time, at the time, at any time, at a time, at times, at least, at most,
      at last, at first, at once, at all, at first sight, at first glance, at the age of, at an early age,
      at a young age, at home, at work, at present, at the end of, at the beginning, at the start, at the bottom of,
      at the top of, at risk, at any cost, at all costs, at any rate, at the weekend, at weekends, at the expense of,
      at this point, at war, by accident, by chance, by mistake, by heart, by coincidence, by credit card, by cheque,
      by email, by e-mail, by phone, by post, by hand, by myself, by yourself, by himself, by herself, by itself,
      by ourselves, by themselves, by the way, by far, by contrast, by means of, by law, by no means,
      from my point of view, from my perspective, from time to time, from now on, from place to place,
      from day to day, from my experience, from scratch, for example, for instance, for the first time,
      for the last time, for this reason, for that reason, for these reasons, for many reasons, for some reason,
      for several reasons, for free, for sale, for the sake of, for a while, for a long time, for ages, for fun,
      for sure, for a walk, for a change, to some extent, to a certain extent, to a large extent, to a great extent,
      to my surprise, to our surprise, to my mind, to my disappointment, under pressure, under control,
      under no circumstances, of course, as a result, as a whole, as a rule, as a matter of fact, as usual,
      with regard to, with reference to, with respect to, with the help of, without doubt, out of date, out of order,
      around the world, over time

  - id: noun-before-of-in-amount
    about: Words for an amount that need "of" before a noun.
    words:
      a lot, lots, plenty, hundreds, thousands, millions, a piece, a cup, a glass, a bottle, a pair, a variety

  - id: second-word-of-preposition
    about: The word that completes a preposition of two or three words.
    pairs: {
      because: of, instead: of, in spite: of, in front: of, out: of, regardless: of, ahead: of, on behalf: of,
      in terms: of, on top: of, in charge: of, in favour: of, in favor: of, by means: of, irrespective: of,
      according: to, due: to, owing: to, thanks: to, next: to, close: to, prior: to, contrary: to, in addition: to,
      with regard: to, in relation: to, with respect: to, in response: to, with reference: to, apart: from,
      aside: from, along: with, together: with}

  - id: one-word-prepositions-with-extra
    about: Prepositions of one word, each with a word that learners wrongly add.
    words:
      despite of, besides of, beside of, beside to, behind of, behind to, during of, unlike of, unlike to,
      unlike with, regarding to, regarding of, regarding about, regarding with, concerning to, concerning about,
      concerning of, concerning with, including of, considering of, considering about, among of, between of,
      beneath of, below of, above of, under of, without of, towards to, toward to, against to, against of,
      against with, near of, near from, near by, near to, nearby to, nearby of, around of, throughout of, within of,
      beyond of, until to, till to, after of, before of, across of, through of, via of

  - id: phrasal-verb-meaning
    about: What common phrasal verbs mean.
    pairs:
      break down: stop working
      break up: end, or fall into parts
      bring up: raise a child, or mention
      bring back: return something
      build up: grow or make bigger over time
      call off: stop a planned event
      calm down: become quiet
      carry on: continue
      carry out: do a plan or a task
      catch up: reach the same level
      check in: say that you have arrived
      check out: leave a hotel, or look at
      cheer up: become happier
      clean up: make a place clean and tidy
      come back: return
      come up: appear
      cut down: make a tree fall, or use less
      cut off: stop a supply, or remove by cutting
      dress up: put on special clothes
      drop out: leave before the end
      eat out: eat in a restaurant
      end up: be in a place or state at last
      figure out: understand after thinking
      fill in: complete a form
      fill out: complete a form
      fill up: make full
      find out: learn a fact
      get up: leave your bed, or stand
      get back: return, or have again
      give back: return something
      give up: stop trying or doing
      give away: give for free
      go on: continue or happen
      go out: leave home for a time
      go back: return
      go up: rise
      go down: fall
      grow up: become an adult
      hand in: give work to a teacher
      hang out: spend free time
      keep up: continue at the same level
      let down: disappoint
      look up: find in a book or online
      make up: invent, or form
      mix up: confuse
      pass along: give to the next person
      simmer down: become calm
      come in: enter
      get on: go onto a bus, or have a good relationship
      get off: leave a bus or a train
      hold on: wait
      log in: start using an account
      look out: be careful
      move on: go to the next thing
      shut down: close or stop
      sign up: put your name on a list
      speak up: talk more loudly
      stay up: not go to bed
      take back: return something
      think over: think carefully about
      tidy up: make a place tidy
      warm up: get ready for exercise, or make warm
      wear out: become too old to use
      pass on: give to the next person
      pay back: return money
      pick up: lift, collect or learn
      point out: draw attention to
      put off: move to a later time
      put on: start to wear
      put out: stop a fire
      run out: have no more
      set up: start or get ready
      set off: start a journey
      show up: arrive
      sit down: take a seat
      slow down: go more slowly
      sort out: solve or organise
      stand out: be easy to notice
      stand up: get to your feet
      sum up: give the main points
      switch on: start a machine or a light
      switch off: stop a machine or a light
      take off: remove, or leave the ground
      take up: start a hobby, or fill time or space
      take out: remove from a place
      take over: take control
      throw away: put in the rubbish
      try on: wear to check the size
      try out: test
      turn on: start a machine or a light
      turn off: stop a machine or a light
      turn up: arrive, or make louder
      turn down: say no to, or make quieter
      turn out: be so in the end
      use up: use all of
      wake up: stop sleeping
      wash up: wash the dishes
      work out: exercise, or find an answer
      write down: put on paper
