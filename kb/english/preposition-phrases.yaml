# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verb-without-preposition
    name: Verbs with no preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, object
    word-by-word: true
    text: Some verbs have their object right after them, with no preposition.
    reasoning:
      - when: verb is lemma ["discuss", "mention", "describe"] and prep is "about"
        text: '"{capitalise(verb.lemma)}" already means "talk about", so it does not need "about".'
      - when: verb is lemma "enter"
        text: '"Enter" already means "go into", so it does not need "{prep.lower}".'
      - when: verb is lemma "reach"
        text: '"Reach" already means "get to", so it does not need "{prep.lower}".'
      - when: listed-in(prep, prepositions-after-noun(as-verb(verb)))
        text: The noun "{as-verb(verb)}" takes "{prep.lower}", but here it is a verb, and the verb has no preposition.
      - >-
        With this meaning, "{as-verb(verb) otherwise verb.lower}" has its object straight after it, with no
        "{prep.lower}".
    phrase:
      - when: thing is names-people or noun-following(prep) is names-people
        text: '{lemma-as(verb, "VERB")} someone'
      - '{lemma-as(verb, "VERB")} something'
    examples:
      - They reached the top.
      - Please answer the question.

  - id: no-to-before-first-object
    name: Give someone something
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, object
    text: After verbs like "give" and "send", we usually use no "to" when the person comes before the thing.
    reasoning: After "{verb}", the person ("{person}") comes before the thing ("{thing}"), so there is no "to".
    contrast: When the thing comes first, we use "to", as in "Give the key to me".
    hint: Which comes first here, the person or the thing?
    examples:
      - She sent me a card.
      - Show us your ticket.

  - id: one-preposition-is-enough
    name: Prepositions of one word
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    word-by-word: true
    text: Most prepositions are one word, and need no second preposition after them.
    reasoning:
      - when: prep is "despite"
        text: '"Despite" is complete without "of". It is "in spite of" that has "of".'
      - '"{capitalise(prep.lower)}" is complete without "{extra.lower}".'
    hint: Is "{prep}" complete by itself?
    examples:
      - The bank is behind the school.
      - He won despite his age.

  - id: preposition-can-be-left-out
    name: Prepositions that can be left out
    class: preposition
    category: PREP
    level: A2
    verdict: optional
    ideas: preposition
    word-by-word: true
    text: After a few words, like "near", "outside" and "all", you can often choose to use a preposition or not.
    reasoning:
      - when: word is lemma "write"
        text: In the US, people also say "write someone". "Write to someone" is right everywhere.
      - Here "{word.lower}" means the same with or without "{prep.lower}".
    examples:
      - She waited outside the shop.

  - id: same-preposition-twice
    name: The same preposition twice
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: A noun or pronoun needs its preposition only once.
    reasoning: You already have "{prep.lower}" before "{relative}", so the second "{extra.lower}" has no job.
    hint: How many times did you write "{prep.lower}"?
    examples:
      - That is the man I spoke to.

  - id: preposition-of-several-words
    name: Prepositions of two or three words
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    word-by-word: true
    text: Some prepositions have two or three words, like "next to" and "in front of".
    reasoning:
      - when: last is "because"
        text: Here "because" has only a noun phrase after it, with no verb of its own, so it needs "of".
      - With this meaning, "{stretch(first, last).lower}" needs "{right}" after it.
    phrase: '{stretch(first, last).lower} {right}'
    examples:
      - I had tea instead of coffee.
      - We stayed in because of the wind.

  - id: of-after-an-amount
    name: A lot of, a cup of
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: Words for an amount or a kind, like "a lot" and "a type", need "of" before a noun.
    reasoning:
      - when: thing is ends-its-phrase and thing.position - last.position <= 2
        text: '"{capitalise(stretch(first, last).lower)}" needs "of" to join it to the noun "{thing}".'
      - '"{capitalise(stretch(first, last).lower)}" needs "of" to join it to the words that follow.'
    hint: Which small word joins "{last}" to "{thing}"?
    examples:
      - We have lots of time.
      - Can I have a glass of milk?
      - What kind of music do you like?
      - The number of cars is growing.

  - id: of-before-the-group
    name: One of my friends
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: After "one", "some", "many" or "most", use "of" before words like "the", "my" and "these".
    reasoning: '"{capitalise(word.lower)}" takes a part from the group "{stretch(owner, group)}", so it needs "of".'
    hint: Which small word joins a part to its group?
    examples:
      - Some of the eggs are broken.

  - id: fixed-preposition-phrase
    name: Fixed phrases with a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, fixed-phrase
    word-by-word: true
    text: Many common phrases have their own preposition.
    reasoning: >-
      "{capitalise(right)} {rest}" is a fixed phrase. With this meaning, it starts with "{right}", not "{prep.lower}".
    phrase: '{right} {rest}'
    examples:
      - I took your pen by mistake.
      - She arrived on time.

  - id: usual-preposition-in-phrase
    name: The usual preposition in a phrase
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, fixed-phrase
    word-by-word: true
    text: Many common phrases have their own preposition.
    meaning:
      - >-
        "{capitalise(stretch(prep, end-of-phrase-in(prep, fixed-preposition-phrases)).lower)}" usually
        {phrase-meaning(prep)}. "{capitalise(stretch(new, last).lower)}" usually {phrase-meaning(new)}.
      - >-
        Both "{stretch(prep, end-of-phrase-in(prep, fixed-preposition-phrases)).lower}" and "{stretch(new, last).lower}"
        are common phrases, so this may be a choice of style.
      - >-
        "{capitalise(stretch(new, last).lower)}" is a fixed phrase with "{new.lower}". It usually {phrase-meaning(new)}.
      - '"{capitalise(stretch(new, last).lower)}" is a fixed phrase, so we usually use "{new.lower}" here.'
    examples:
      - I took your pen by mistake.
      - She arrived on time.

  - id: according-to-oneself
    name: According to
    class: preposition
    category: PREP
    level: B1
    ideas: preposition, fixed-phrase
    word-by-word: true
    text: We use "according to" for what other people or texts say, and not usually for our own ideas.
    reasoning: '"According to" is for other people''s ideas, but here you give your own.'
    phrase: in my opinion
    examples:
      - According to the map, we are near the river.

  - id: particle-repeats-the-verb
    name: A small word that adds nothing
    class: extra-word
    category: PART
    level: B1
    ideas: phrasal-verb
    word-by-word: true
    text: Some verbs already have the full meaning, and do not need "up", "down" or "back".
    reasoning:
      - when: verb is lemma "return"
        text: '"Return" already means to go, come or give back.'
      - '"{capitalise(verb.lemma)}" is complete without "{particle.lower}".'
    hint: Does "{particle}" add any meaning to "{verb}"?
    examples:
      - She returned the book.

  - id: as-for-a-job
    name: As or like
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Use "as" for the job that someone really has. "Like" is for comparing.
    reasoning: '"{capitalise(job)}" is the real job, so it needs "as". "Like" only compares.'
    hint: Is "{job}" the real job, or are you only comparing?
    examples:
      - He works as a baker.

lists:
  - id: fixed-phrase-meaning
    about: What a fixed phrase that starts with a preposition does, to follow the word "usually".
    prose: true
    pairs:
      at that time: means "then"
      at the end of: names the last part of something
      at the moment: means "now"
      at the same time: means "together"
      at times: means "sometimes"
      at work: means "at the place where you have your job"
      by myself: means "alone" or "with no help"
      by the way: adds a new topic
      for a long time: says how long
      for the first time: means that it did not happen before
      in the end: means "finally"
      in the future: means "at a later time"
      in the past: means "at an earlier time"
      in this way: says how something is done
      in time: means "early enough"
      on my own: means "alone" or "with no help"
      on the other hand: gives a different side of a topic
      on the way: means "while going somewhere"
      on time: means "at the planned time"

  - id: nouns-that-need-of
    about: Nouns for an amount or a kind, which need "of" before another noun.
    includes: [words-for-a-large-amount]
    words: >-
      amount, couple, kind, majority, number, pair, percent, percentage, piece, proportion, quantity, sort, type,
      variety

  - id: prepositions-never-adverbs
    about: Prepositions that always have a noun of their own.
    words: >-
      despite, regarding, unlike, during, beside, among

  - id: verbs-before-any-phrase
    about: Verbs that have their own preposition, but that any phrase can follow.
    words: >-
      go, live, stay, work, come, be, arrive

  - id: words-that-need-a-second
    about: Words that make a preposition with "of" or "to".
    words: >-
      instead, spite, front, regardless, according, due, close, next

  - id: verbs-with-an-ing-adjective
    about: Verbs whose -ing form is an adjective, as in "damaging to".
    words: >-
      damage, harm, hurt, encourage, convince, demand

  - id: verbs-that-are-often-nouns
    about: Verbs that take a preposition when they are nouns, as in "damage to the roof".
    words: >-
      help, benefit, support, harm, damage, access, respect, request, demand, impact, influence, stress, contact,
      approach, research, lack, visit

  - id: things-to-attend
    about: Events that people attend, besides parties and meetings.
    words: >-
      lesson, course, lecture, show, event

  - id: goals-to-reach
    about: What people reach, besides places.
    words: >-
      goal, aim, conclusion, success, agreement, top, peak, level, point

  - id: verbs-with-a-needless-preposition-before-noun
    about: A verb, a preposition that it can take, and a noun before which it takes none.
    words: >-
      watch at tv, watch at television, watch at film, watch at movie, watch at video, watch at match,
      watch at picture, watch at chart, watch at graph, answer to question, answer to letter, answer to email,
      answer to message, answer to phone, answer to call, answer to invitation, call to police, call to doctor,
      call to hospital, call to office, call to friend, call to mother, call to parent, enjoy in it, enjoy with it,
      face with problem, face with difficulty, face with challenge, face with situation

  - id: words-with-an-optional-preposition
    about: Pairs whose second word can be left out.
    words: >-
      near to, outside of, inside of, off of, out through, opposite to, all of, both of, half of

  - id: words-for-a-large-amount
    about: Words for an amount that can go with any noun.
    words: >-
      lot, lots, plenty, hundreds, thousands, millions

  - id: things-in-cups-and-pairs
    about: Things that we count by the cup, the piece or the pair.
    words: >-
      tea, coffee, water, milk, juice, wine, cake, paper, shoes, jeans

  - id: words-that-can-follow-a-lot
    about: Words that follow "a lot" with no "of", as in "a lot more" and "thanks a lot guys".
    words: >-
      more, less, fewer, last, next, every, today, yesterday, tomorrow, nowadays, mum, mom, dad, guys, mate, man

  - id: words-starting-a-time
    about: Words that start a time with no preposition.
    words: >-
      all, every, last, next, yesterday, today

  - id: jobs-after-work-as
    about: Jobs that learners put after "work like".
    words: >-
      teacher, waiter, waitress, nurse, doctor, engineer, manager, assistant, secretary, driver, cook, volunteer,
      guide, receptionist, journalist, translator, accountant, cleaner, designer, programmer, cashier, lawyer,
      babysitter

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
    about: >-
      The ends of phrases like "in my opinion", which are only fixed when they open a sentence or stand between commas.
    words: hand, opinion, view, perspective, conclusion, words, reason, reasons, surprise, disappointment, summary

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
      at a discount, from home, into the hands of, into the wrong hands,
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

  - id: one-word-prepositions-with-extra
    about: Prepositions of one word, each with a word that learners wrongly add.
    words:
      despite of, besides of, beside of, beside to, behind of, behind to, during of, unlike of, unlike to,
      regarding to, regarding of, regarding about, regarding with, concerning to, concerning about,
      concerning of, concerning with, including of, considering of, considering about, among of, between of,
      beneath of, below of, above of, under of, without of, towards to, toward to, against to, against of,
      against with, near of, near from, near by, nearby to, nearby of, around of, throughout of, within of,
      beyond of, until to, till to, after of, before of, across of, through of, via of

  - id: needless-preposition-after-verb
    about: A verb that takes an object directly, with a preposition that learners often add.
    words:
      access to, accompany with, admire of, admire to, advise to, affect on, affect to, afford for, analyse about,
      analyze about, appreciate about, appreciate of, approach to, ask to, attack to, attend to, avoid from, avoid of,
      await for, benefit to, comprise of, consider about, consult to, contact to, contact with, contradict to,
      contradict with, control on, convince to, damage to, demand for, describe about, discuss about, discuss of,
      divorce with, emphasise about, emphasise on, emphasize about, emphasize on, encourage to, enjoy about, enjoy of,
      exceed over, exceed to, harm on, harm to, help to, hurt to, illustrate about, impact to, influence on,
      influence to, inform to, inhabit in, investigate about, join into, join to, lack of, marry with, master on,
      mention about, mention of, obey to, oppose against, oppose to, outweigh than, overcome from, persuade to,
      phone to, refuse from, regret about, regret for, regret of, remind to, request for, resemble like, resemble to,
      resemble with, respect to, stress on, suit to, support to, telephone to, tell to, thank to, trust on,
      violate against, violate to, visit to, warn to, watch to

  - id: words-with-particle-built-in
    about: Verbs with a small word that only repeats their meaning.
    words:
      return back, repeat again, reply back, cope up, lower down, reduce down,
      decrease down, increase up, improve up, discuss out, enter inside, continue on, emphasize out

map:
  - codes: m-extra-preposition, MENTION_ABOUT
    rule: verb-without-preposition
  - codes: m-despite-of, DESPITE_OF
    rule: one-preposition-is-enough
  - codes: m-incomplete-preposition
    rule: preposition-of-several-words
  - codes: m-fixed-phrase-preposition
    rule: fixed-preposition-phrase
  - codes: m-doubled-preposition
    rule: same-preposition-twice

tests:
  - id: teaches-verb-without-preposition
    sentence: "We discussed [about] the problem."
    level: B1
    rule: verb-without-preposition
    mentions: already means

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

  - id: either-of-two-phrases-can-be-right
    sentence: We swim [at] weekends.
    corrected: We swim on weekends.
    rule: usual-preposition-in-phrase
    mentions: Both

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

  - id: about-a-period-is-a-topic
    sentence: She gave a long speech [in] the Middle Ages.
    corrected: She gave a long speech about the Middle Ages.
    mentions: topic

  - id: write-someone-is-american
    sentence: Please write me soon.
    corrected: Please write to me soon.
    mentions: In the US

  - id: two-prepositions-with-one-sense-are-not-contrasted
    sentence: You can fold it [by] three clever ways.
    corrected: You can fold it in three clever ways.
    mentions: Both

  - id: of-is-not-joined-to-half-a-compound
    sentence: The number [] city bus drivers is falling.
    corrected: The number of city bus drivers is falling.
    never-mentions: noun "
