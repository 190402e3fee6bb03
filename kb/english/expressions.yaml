# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: what-a-phrase-adds
    name: What a word or phrase adds
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A small word or phrase can change what a sentence tells the reader.
    reasoning:
      - when: only-puts-in
        text: '"{capitalise(words)}" {job}.'
      - when: only-puts-in
        text: '"{capitalise(words)}" means "{sense}".'
      - '"{capitalise(words)}" {job}. Keep it only if you need that meaning here.'
      - '"{capitalise(words)}" means "{sense}". Keep it only if you need that meaning here.'

  - id: same-job-other-phrase
    name: Two phrases for one job
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Different linking phrases can do the same job.
    reasoning: Like "{written}", "{new-words}" {job}.

  - id: phrases-with-different-jobs
    name: Phrases with different jobs
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Each linking phrase has its own meaning, so choose the one that fits your idea.
    reasoning: '"{capitalise(written)}" {old-job}. "{capitalise(new-words)}" {new-job}.'

  - id: spoken-or-written-phrase
    name: Spoken and written phrases
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Some phrases are common in speech, and others are better in essays and formal letters.
    reasoning: '"{capitalise(spoken)}" is everyday English, and "{written}" fits formal writing better.'

  - id: number-in-words
    name: Numbers in words
    class: word-choice
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: In essays and letters, we usually write small numbers as words.
    reasoning: In a sentence, a small number like "{figure}" is often written as a word.

  - id: expression-that-was-meant
    name: The usual expression
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A fixed expression always has the same words.
    reasoning:
      - The usual expression is "{meant}", which {job-of-phrase(meant)}.
      - The usual expression is "{meant}", which can mean "{fixed-expression-meaning(meant)}".

  - id: garbled-expression
    name: The words of a fixed expression
    class: word-choice
    category: OTHER
    level: B1
    word-by-word: true
    text: A fixed expression always has the same words.
    reasoning: '"{capitalise(meant)}" is a fixed expression, so its words do not change.'

  - id: twelve-hour-clock
    name: The twelve-hour clock
    class: punctuation
    category: OTHER
    level: A2
    verdict: optional
    word-by-word: true
    check-from: 1
    text: People usually count the hours from 1 to 12, and add "a.m." or "p.m." if needed.
    reasoning: '"{old}" uses the 24-hour clock. In letters and talk, people usually count the hours only up to 12.'

  - id: colon-in-a-time
    name: Writing the time
    class: punctuation
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: A time can have a full stop or a colon between the hours and the minutes.
    reasoning: In a time, British writers often use a full stop, and American writers use a colon (:).

  - id: as-it-is-spoken
    name: Words written as they sound
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Forms like "gonna" and "wanna" show fast speech. In an essay, write the full words.
    reasoning: '"{capitalise(spoken)}" is how "{full}" sounds in fast speech. In an essay, write it in full.'

lists:
  - id: late-hours
    about: The hours that only the 24-hour clock has.
    words: 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23

  - id: job-of-phrase
    about: What a word or phrase does in a sentence. The words after the colon follow it in an explanation.
    prose: true
    pairs:
      also: adds one more point
      whole: stresses that you mean every part
      entire: stresses that you mean every part
      anyway: says that what came before does not change this
      anywhere: says that it does not matter where
      at any time: says that it does not matter when
      anytime: says that it does not matter when
      beforehand: 'means "at an earlier time"'
      afterward: shows what comes next
      in spite of that: shows a contrast
      for now: says that things may change later
      a great deal: shows a large number or amount
      more and more: shows that something keeps growing
      too: adds one more point
      as well: adds one more point
      in addition: adds one more point
      additionally: adds one more point
      moreover: adds one more point
      furthermore: adds one more point
      what is more: adds one more point
      besides: adds one more point
      as well as this: adds one more point
      apart from that: adds one more point
      on top of that: adds one more point
      however: shows a contrast
      but: shows a contrast
      nevertheless: shows a contrast
      nonetheless: shows a contrast
      in contrast: shows a contrast
      by contrast: shows a contrast
      even so: shows a contrast
      yet: shows a contrast
      on the other hand: brings in the other side of a question
      on the one hand: brings in the first of two sides
      on the contrary: says that the opposite of the last idea is true
      therefore: shows a result
      so: shows a result
      thus: shows a result
      hence: shows a result
      consequently: shows a result
      as a result: shows a result
      as a consequence: shows a result
      for this reason: shows a result
      that is why: shows a result
      because of this: shows a result
      because of that: shows a result
      for example: brings in an example
      for instance: brings in an example
      such as: brings in an example
      in my opinion: shows that this is your opinion
      in my view: shows that this is your opinion
      from my point of view: shows that this is your opinion
      i think: shows that this is your opinion
      i believe: shows that this is your opinion
      personally: shows that this is your opinion
      to my mind: shows that this is your opinion
      as far as i am concerned: shows that this is your opinion
      i think that: shows that this is your opinion
      i believe that: shows that this is your opinion
      nowadays: points to the present time
      these days: points to the present time
      currently: points to the present time
      at present: points to the present time
      at the moment: points to the present time
      now: points to the present time
      right now: points to the present time
      in conclusion: starts a summary
      to conclude: starts a summary
      to sum up: starts a summary
      in summary: starts a summary
      all in all: starts a summary
      overall: starts a summary
      on balance: starts a summary
      in short: starts a summary
      to summarize: starts a summary
      to summarise: starts a summary
      on the whole: starts a summary
      first: marks the first point or step
      firstly: marks the first point or step
      first of all: marks the first point or step
      to begin with: marks the first point or step
      to start with: marks the first point or step
      in the first place: marks the first point or step
      second: marks the second point or step
      secondly: marks the second point or step
      third: marks the third point or step
      thirdly: marks the third point or step
      finally: marks the last point or event
      lastly: marks the last point or event
      last but not least: marks the last point or event
      at last: shows that something happened after a long wait
      in the end: shows what happened after a long time
      eventually: shows what happened after a long time
      at first: shows how things were before they changed
      then: shows what comes next, or points back to a time
      next: shows what comes next
      after that: shows what comes next
      afterwards: shows what comes next
      later: points to a time after this one
      meanwhile: shows that two things happen or are true together
      in the meantime: shows that two things happen or are true together
      at the same time: shows that two things happen or are true together
      in other words: says the same idea in a new way
      that is to say: says the same idea in a new way
      in fact: stresses what is really true
      as a matter of fact: stresses what is really true
      actually: stresses what is really true
      of course: shows that something is no surprise
      obviously: shows that something is no surprise
      naturally: shows that something is no surprise
      maybe: shows that you are not sure
      perhaps: shows that you are not sure
      possibly: shows that you are not sure
      probably: shows that something is likely but not certain
      certainly: shows that you are sure
      definitely: shows that you are sure
      surely: shows that you are sure
      without doubt: shows that you are sure
      no doubt: shows that you are sure
      unfortunately: shows that you are sorry about something
      sadly: shows that you are sorry about something
      fortunately: shows that something is good luck
      luckily: shows that something is good luck
      especially: picks out one thing as more important
      in particular: picks out one thing as more important
      particularly: picks out one thing as more important
      in general: shows that something is true most of the time
      generally: shows that something is true most of the time
      usually: shows that something is true most of the time
      normally: shows that something is true most of the time
      mainly: shows that something is true for the most part
      mostly: shows that something is true for the most part
      always: 'means "every time" or "at all times"'
      all the time: 'means "every time" or "at all times"'
      often: 'means "many times"'
      frequently: 'means "many times"'
      sometimes: 'means "some of the time, but not always"'
      at times: 'means "some of the time, but not always"'
      ever: 'means "at any time"'
      only: 'means "this and no more"'
      just: 'often means "only" or "simply"'
      even: shows that something is more than we expect
      still: shows that something stays true
      already: 'shows that something is true before now, or before we expect it'
      again: 'means "one more time"'
      before: 'means "at an earlier time"'
      ago: counts back from now
      soon: 'means "after a short time"'
      recently: 'means "not long ago"'
      lately: 'means "not long ago"'
      back then: points to a time in the past
      at that time: points to a time in the past
      anymore: shows that something has stopped
      any more: shows that something has stopped
      no longer: shows that something has stopped
      almost: 'means "not completely, but close"'
      nearly: 'means "not completely, but close"'
      approximately: shows that a number is not exact
      roughly: shows that a number is not exact
      at least: 'shows the lowest amount, or one good point'
      at all: makes a negative or a question stronger
      very much: makes the idea stronger
      so much: makes the idea stronger
      there: points to a place that the reader already knows
      here: points to the place where the writer is
      own: stresses who something belongs to
      together: 'means "with each other"'
      instead: shows that one thing takes the place of another
      otherwise: shows what happens if not
      after all: 'gives a reason, or shows that things ended in a way you did not expect'
      please: makes a request polite
      etc: shows that the list could go on
      etc.: shows that the list could go on
      and so on: shows that the list could go on
      one of the: shows that you mean one from a larger group
      one of: shows that you mean one from a larger group
      a lot of: shows a large number or amount
      lots of: shows a large number or amount
      plenty of: shows a large number or amount
      try to: shows an effort that may not succeed
      able to: shows that someone can do something
      be able to: shows that someone can do something
      have to: shows that something is necessary
      need to: shows that something is necessary
      want to: shows a wish, not a fact
      tend to: shows what usually happens
      seem to: shows how something looks, which may not be the fact
      seems to: shows how something looks, which may not be the fact
      start to: points to the beginning of an action
      begin to: points to the beginning of an action
      continue to: shows that an action does not stop
      kind of: points to a type, or makes a word less exact
      sort of: points to a type, or makes a word less exact
      type of: points to a type
      a kind of: points to a type, or makes a word less exact
      some of: shows that you mean a part, not all
      some of the: shows that you mean a part, not all
      most of: shows that you mean the largest part
      most of the: shows that you mean the largest part
      a few: shows a small number
      a little: shows a small amount
      a bit: shows a small amount
      a little bit: shows a small amount
      a lot: shows a large number or amount
      the number of: shows that you mean how many there are
      number of: shows that you mean how many there are
      the amount of: shows that you mean how much there is
      amount of: shows that you mean how much there is
      not only: shows that a second point will follow
      than before: compares with an earlier time
      than ever: compares with all earlier times
      today: points to the present time
      in the future: points to a time that is still to come
      never: 'means "not at any time"'
      simply: 'often means "only" or "just"'
      exactly: shows that there is no difference at all
      quite: 'often means "fairly", and sometimes "completely"'
      else: 'means "other" or "more"'
      indeed: stresses what is really true
      similarly: shows that the next point is like the last one
      likewise: shows that the next point is like the last one
      despite this: shows a contrast
      in spite of this: shows a contrast
      accordingly: shows a result
      in my experience: shows that you know this from your own life
      in my case: shows that you are talking about yourself
      hopefully: shows that you want something to happen
      apparently: shows that you heard something but are not sure
      suddenly: shows that something was quick and not expected
      immediately: 'means "with no waiting"'
      everywhere: 'means "in all places"'

  - id: fixed-expression-meaning
    about: Fixed expressions and what they mean. A verb is in its base form.
    prose: true
    pairs:
      look forward to: wait with pleasure for
      take care of: look after
      take part in: join in
      take place: happen
      take advantage of: make good use of
      take into account: think about
      take for granted: not notice the value of
      take a risk: do something that may go wrong
      take turns: do it one after another
      pay attention to: watch or listen to carefully
      make sure: check or be certain
      make sense: be easy to understand
      make a living: earn money to live
      make a difference: have an effect
      make friends: become friends
      make fun of: laugh at
      make the most of: use as well as you can
      make ends meet: have just enough money
      make way for: give space to
      make up for: balance something bad
      keep in touch: stay in contact
      get in touch: make contact
      keep in mind: remember
      bear in mind: remember
      keep up with: go as fast as
      keep an eye on: watch
      get rid of: remove
      get used to: become familiar with
      get to know: slowly learn about
      get along with: be friendly with
      get on with: 'be friendly with, or continue'
      come up with: think of
      come true: really happen
      put up with: accept something bad
      run out of: have no more
      catch up with: reach someone ahead
      fall in love: start to love
      fall asleep: start to sleep
      have fun: enjoy yourself
      have a good time: enjoy yourself
      have in common: share
      have nothing to do with: not be connected with
      play a role: have an effect
      play a part: have an effect
      go to bed: lie down to sleep
      go wrong: not work as planned
      give a hand: help
      let me know: tell me
      let us know: tell us
      lose weight: get thinner
      tell the truth: say what is true
      point out: draw attention to
      point of view: way of seeing things
      way of life: how people live
      standard of living: how well people live
      cost of living: money needed for daily life
      pros and cons: good and bad points
      ups and downs: good and bad times
      trial and error: trying until it works
      waste of time: bad use of time
      waste of money: bad use of money
      free time: time when you are not working
      spare time: time when you are not working
      daily life: what you do each day
      everyday life: what you do each day
      common sense: good everyday thinking
      peace of mind: a calm feeling
      a piece of cake: very easy
      jack of all trades: someone who can do many jobs
      the present day: the time that we live in
      sooner or later: at some time
      more or less: not exactly, but nearly
      more and more: a growing amount or degree
      less and less: a falling amount or degree
      little by little: slowly
      step by step: one stage at a time
      day by day: a little each day
      day after day: every day for a long time
      day and night: all the time
      one by one: one after another
      face to face: with the person there
      side by side: next to each other
      again and again: many times
      over and over: many times
      now and then: sometimes
      from time to time: sometimes
      once in a while: sometimes
      once upon a time: long ago
      once again: one more time
      once in a lifetime: very rare
      from now on: starting now
      so far: until now
      up to now: until now
      for the first time: never before this
      for a long time: over a long period
      for a while: for some time
      for the time being: for now
      in the long run: after a long time
      in the near future: soon
      in the past: before now
      in advance: before the time
      on time: not late
      in time: early enough
      all day long: for the whole day
      all of a sudden: suddenly
      at once: 'now, or together'
      right away: without waiting
      as soon as possible: at the first chance
      as soon as: right after
      as long as: 'if, or while'
      as well as: and also
      as usual: as it normally is
      as a whole: all together
      as a rule: usually
      most of the time: usually
      the other day: a few days ago
      all over the world: in many countries
      around the world: in many countries
      in the middle of nowhere: far from any town
      far away: a long way off
      at home: where you live
      on the way: while going there
      by the way: here is another point
      by chance: without a plan
      by accident: without meaning to
      by mistake: without meaning to
      by heart: from memory
      by far: by a large amount
      by no means: not at all
      on purpose: not by accident
      on average: as a typical amount
      on my own: alone
      on your own: alone
      on their own: alone
      on behalf of: speaking for
      in charge of: responsible for
      in favour of: supporting
      in favor of: supporting
      in spite of: although there is
      in case of: if there is
      in terms of: as regards
      in order to: with the aim to
      in addition to: as well as
      in front of: 'before, in place'
      in the same way: similarly
      in this way: like this
      in this case: if this is so
      in that case: if that is so
      in any case: whatever happens
      in some ways: partly
      in a way: partly
      in return: as an exchange
      in person: with you there yourself
      in public: where people can see
      in detail: with all the facts
      in a hurry: with little time
      in a good mood: feeling happy
      in a bad mood: feeling unhappy
      in a nutshell: in a few words
      in real life: not in a story or online
      to some extent: partly
      to be honest: speaking truly
      to tell the truth: speaking truly
      to make matters worse: as another bad thing
      to my surprise: I did not expect this
      needless to say: of course
      no matter how: it is not important how
      no matter what: whatever
      no wonder: it is no surprise
      not to mention: and also
      above all: most importantly
      first and foremost: most importantly
      thanks to: because of
      according to: as said by
      compared to: 'next to, in a comparison'
      regardless of: without thinking about
      instead of: in place of
      rather than: in place of
      when it comes to: on the subject of
      a great deal of: much
      a couple of: about two
      a wide range of: many different
      a variety of: different kinds of
      the majority of: most
      all kinds of: many different
      what kind of: which type of
      each other: each one to the other
      one another: each one to the other
      the other way round: the opposite
      upside down: with the top at the bottom
      out of date: too old to use
      up to date: with the newest facts or ideas
      out of order: not working
      free of charge: costing nothing
      for free: without paying
      for sure: certainly
      for good: for ever
      for fun: to enjoy it
      at risk: in danger
      under pressure: feeling stress
      ask for: say that you want
      break down: stop working
      bring about: cause
      bring back: return with
      bring up: raise a child, or start to talk about
      call off: cancel
      calm down: become less angry or excited
      care about: feel that something is important
      care for: look after, or like
      carry on: continue
      carry out: do a task or a plan
      check in: say that you have arrived
      come across: find by chance
      come back: return
      come from: start in
      come out: appear
      consist of: be made of
      count on: trust someone to help
      cut down on: use less of
      deal with: take action about
      depend on: be decided by, or need
      dress up: put on special clothes
      drop out: leave a course before the end
      end up: finally be in a place or a state
      figure out: understand after thinking
      fill in: write the answers on a form
      fill out: write the answers on a form
      find out: get new information
      focus on: give most attention to
      get away: escape
      get back: return
      get over: feel better after
      get together: meet
      get up: leave your bed
      give away: give for free
      give back: return something
      give in: stop saying no
      give up: stop doing or trying
      go ahead: start or continue
      go back: return
      go on: continue, happen, or take a trip
      go out: leave home to have fun
      go through: experience, or check
      grow up: become an adult
      hand in: give work to a teacher
      hand out: give to each person
      hang out: spend free time
      keep on: continue
      lead to: have as a result
      look after: take care of
      look at: turn your eyes to
      look for: try to find
      look into: try to find the facts about
      look like: have the same appearance as
      look up: find in a book or online
      make up: form a part or all of something, or invent
      mess up: do badly, or spoil
      move on: go to the next thing
      pass away: die
      pay back: return money
      pick up: lift, or collect
      put off: do later
      put on: start to wear
      put out: stop a fire
      refer to: mention or mean
      rely on: need or trust
      result in: have as a result
      run away: escape
      set off: start a journey
      set up: start or prepare
      show off: try to make people admire you
      show up: arrive
      sign up: put your name on a list
      stand for: mean
      stand out: be easy to notice
      stay up: not go to bed
      take away: remove
      take off: remove, or leave the ground
      take over: take control
      take up: start a hobby, or fill time or space
      think about: use your mind on
      throw away: put in the bin
      try on: wear to see if it fits
      turn down: say no to, or make lower
      turn into: become
      turn out: be in the end
      turn up: arrive, or make louder
      use up: use all of
      wake up: stop sleeping
      work on: spend time making or improving
      work out: find the answer, or exercise
      write down: put on paper
      by the time: not later than when
      in connection with: about
      with regard to: about
      apart from: except, or as well as
      due to: because of
      as if: in a way that seems
      even if: whether or not
      even though: although
      so that: with the aim or result that
      no one: not any person
      one day: at some time
      every day: on all days
      a long time ago: far in the past
      at the end: in the last part
      at the beginning: in the first part
      in the middle of: in the central part of
      on the basis of: using as a reason
      at the expense of: with harm to
      in common: shared
      in touch: in contact
      in trouble: having problems
      on holiday: away from work or school
      on sale: in the shops, or cheaper than usual
      on foot: walking
      on a diet: eating less
      do your best: try as hard as you can
      do my best: try as hard as I can
      change my mind: have a new opinion
      make up my mind: decide
      make progress: get better
      make an effort: try hard
      take a break: rest for a short time
      take a look: look quickly
      take action: do something about it
      take seriously: treat as important
      have an effect on: cause a change in
      have an impact on: cause a big change in
      have access to: be able to use
      have trouble: find something hard
      keep fit: stay healthy and strong
      set free: let someone go
      peer pressure: the push to be like your friends
      thank you in advance: thanks before you help

  - id: known-expressions
    about: Every phrase whose job or meaning can be given.
    includes: [job-of-phrase, fixed-expression-meaning]

  - id: loose-phrases
    about: Listed phrases whose words also meet by chance, so that finding them does not show what was meant.
    words: >-
      a lot of, able to, at all, at present, as well, because of that, because of this, i believe, i believe that,
      i think, i think that, in a way, in time, kind of, one of, one of the, so far, so much, sort of, try to, very much

  - id: written-in-full
    about: Spellings of fast speech, and the full words.
    pairs: {gonna: going to, wanna: want to, gotta: got to, kinda: kind of, sorta: sort of, lemme: let me, cuz: because}

  - id: expression-meant
    about: Wrong forms of fixed expressions, which are never right in any sentence, and the right form.
    pairs:
      last but not the least: last but not least
      last but no least: last but not least
      last but not less: last but not least
      at last but not least: last but not least
      firstly of all: first of all
      at first of all: first of all
      pros and contras: pros and cons
      pro and cons: pros and cons
      pros and con: pros and cons
      in another words: in other words
      by other hand: on the other hand
      on the another hand: on the other hand
      all of the sudden: all of a sudden
      all of sudden: all of a sudden
      sooner or late: sooner or later
      once in while: once in a while
      once upon time: once upon a time
      in a nut shell: in a nutshell
      in nutshell: in a nutshell
      as sooner as possible: as soon as possible
      as matter of fact: as a matter of fact
      as the matter of fact: as a matter of fact
      to make matter worse: to make matters worse
      to make matters worst: to make matters worse
      for all intensive purposes: for all intents and purposes
      little by a little: little by little
      ups and down: ups and downs
      needless to tell: needless to say

  - id: written-equals
    about: An everyday phrase and the words that formal writing prefers. A verb is in its base form.
    pairs:
      a lot of: many much numerous several
      lots of: many much numerous several
      tons of: many much numerous several
      loads of: many much numerous several
      a bunch of: many much numerous several
      plenty of: many much numerous several
      a lot: greatly considerably significantly frequently much
      a bit: slightly somewhat rather
      a little bit: slightly somewhat rather
      kind of: slightly somewhat rather
      sort of: slightly somewhat rather
      a couple of: several two few
      go up: rise increase grow
      go down: fall decrease decline drop
      find out: discover learn determine
      get better: improve recover
      get worse: worsen deteriorate
      get bigger: grow increase expand
      get rid of: remove eliminate
      get back: return recover
      give back: return refund
      come up with: invent devise propose develop
      put off: postpone delay
      put up with: tolerate endure
      set up: establish found
      look into: investigate examine
      look for: seek
      talk about: discuss
      think about: consider
      ask for: request
      deal with: handle address manage
      go on: continue
      keep on: continue
      carry on: continue
      give up: abandon quit
      leave out: omit
      cut down: reduce
      cut down on: reduce
      show up: arrive appear
      turn up: arrive appear
      pick up: collect
      figure out: determine understand solve
      work out: determine understand solve
      help out: assist
      and so on: etc
      and stuff: etc
      money back: refund

  - id: number-as-word
    about: Small numbers as words.
    pairs:
      1: one
      2: two
      3: three
      4: four
      5: five
      6: six
      7: seven
      8: eight
      9: nine
      10: ten
      11: eleven
      12: twelve
      15: fifteen
      20: twenty
      1st: first
      2nd: second
      3rd: third
      4th: fourth

tests:
  - id: an-added-word-is-given-its-meaning
    sentence: The ticket costs [] two pounds.
    corrected: The ticket costs only two pounds.
    mentions: this and no more

  - id: two-linking-phrases-are-both-explained
    sentence: '[At last], I want to thank you.'
    corrected: Finally, I want to thank you.
    mentions: after a long wait
