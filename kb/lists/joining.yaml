# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: linking-phrases-with-comma
    about: Linking words that take a comma when they start a sentence.
    words: >-
      however, moreover, furthermore, additionally, firstly, secondly, thirdly, lastly, for example, for instance,
      in addition, in conclusion, in summary, to conclude, to sum up, to summarize, to summarise, first of all,
      on the other hand, on the contrary, in other words, what is more, all in all, last but not least

  - id: first-words-of-linking-phrases
    about: The first word of each of those.
    words: >-
      however, moreover, furthermore, additionally, firstly, secondly, thirdly, lastly, for, in, to, first, on, what,
      all, last

  - id: remarks-between-commas
    about: Remarks that commas often separate from the rest of a sentence.
    words: >-
      however, therefore, thus, moreover, furthermore, nevertheless, unfortunately, fortunately, luckily, actually,
      please, too, for example, for instance, of course, in fact, in addition, i think

  - id: joiners-after-comma
    about: Words that can join a clause to the one before a comma.
    words: >-
      and, but, or, so, yet, nor, because, although, though, whereas, while

  - id: verbs-before-that-clause
    about: Verbs after which a clause can start with or without "that".
    words: >-
      think, believe, say, know, hope, feel, guess, suppose, realise, realize, understand, hear, see, notice, find,
      mean, show, suggest, agree, admit, claim, decide, expect, imagine, remember, forget, promise, tell, learn,
      discover, assume, wish, prove, state, mention, explain, argue, ensure, consider, conclude, ask, wonder, indicate,
      recommend, insist, reckon, doubt, recognise, recognize, report, reply, warn, complain, confirm, reveal

  - id: adjectives-before-that-clause
    about: Adjectives after which a clause can start with or without "that".
    words: >-
      sure, glad, happy, sorry, afraid, certain, aware, pleased, surprised, confident, convinced, disappointed

  - id: words-that-open-a-condition
    about: Words whose clause may be the one that a comma ends.
    words: >-
      if, unless, although, though, because, since, as, while, whereas, after, before, once, until, whether, only

  - id: verbs-of-side-remarks
    about: Verbs of remarks such as "I think" or "they said", which only need commas.
    words: >-
      say, tell, think, believe, know, mean, guess, suppose, hope, see, admit, add, explain, write, note, argue,
      claim, suggest, seem, appear, ask, report, insist, warn, recall, remember, feel, agree, find, turn, imagine,
      promise, swear, bet

  - id: conjunction-meaning
    about: What each conjunction does.
    pairs:
      and: adds one thing to another
      but: shows a difference or a surprise
      yet: shows a difference or a surprise
      or: gives a choice, or joins things after a negative
      nor: adds a second negative
      so: gives a result or an aim
      because: gives a reason
      since: gives a reason or a starting time
      as: can give a reason, a time or a way
      although: gives a fact that makes the other part surprising
      though: gives a fact that makes the other part surprising
      whereas: shows how two things are different
      while: means "at the same time", or shows a difference
      if: is for something that may or may not happen
      when: gives the time that something happens
      whenever: means "every time"
      unless: means "if not"
      until: gives the time that something ends
      once: means "as soon as"
      before: shows that the other action comes first
      after: shows that the other action comes later

  - id: words-never-doubled
    about: Words that English does not say twice in a row.
    words: >-
      the, a, an, of, to, and, or, but, for, with, from, at, by, are, was, were, am, be, been, has, have, would,
      could, should, must, might, i, we, they, he, she, my, your, our, their, its, these, those, not,
      as, if, than, because, which, who, when, some

  - id: words-that-open-a-clause
    about: Words that start a part of a sentence which cannot stand alone.
    words: after, although, as, because, before, if, once, since, though, unless, until, when, whenever, whereas, while

  - id: opening-remarks
    about: Openings that are about the whole sentence. Most writers put a comma after them, and some do not.
    words:
      actually, after all, also, anyway, as a result, as far as i am concerned, as you know, besides, consequently,
      finally, first, firstly, fortunately, hence, honestly, hopefully, in fact, in general, in my opinion, in my view,
      in this case, instead, lastly, luckily, no, obviously, of course, on the one hand, overall, personally, sadly,
      second, secondly, therefore, third, thirdly, thus, to be honest, to my surprise, unfortunately, well, yes
