# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of words that open, join or report clauses.
lists:
  - id: verbs-of-saying-and-thinking
    about: Verbs of saying and thinking that a clause with "that" can follow.
    words: >-
      admit, agree, argue, assume, believe, claim, conclude, consider, decide, discover, doubt, expect, explain, feel,
      find, forget, guess, hear, hope, imagine, indicate, know, learn, mean, mention, notice, prove, realise, realize,
      reckon, remember, say, see, show, state, suggest, suppose, think, understand

  - id: verbs-before-that
    about: Verbs after which "that" starts a clause, and so does not point to a noun.
    includes: [verbs-of-saying-and-thinking]
    words: add, be, demonstrate, illustrate, note, predict, seem

  - id: words-of-asking-and-insisting
    about: The commonest words that say what must be done, as in "I insist that he stay".
    words: >-
      advise, ask, demand, insist, order, prefer, propose, recommend, request, require, stipulate, suggest, urge,
      crucial, essential, imperative, important, necessary, vital, condition, insistence, proposal, recommendation,
      requirement, suggestion

  - id: demand-words
    about: Words after which the base form is right with any subject, as in "I suggest that he go".
    includes: [words-of-asking-and-insisting]
    words: command, mandate, move, advisable, desirable, lest

  - id: question-reporting-words
    about: Words that can bring in a question inside another sentence.
    words: >-
      know, ask, wonder, tell, understand, explain, remember, forget, decide, see, check, learn, show, imagine, guess,
      discover, find, realise, realize, say, think, consider, describe, determine, choose, teach, inform, doubt, care,
      matter, depend, predict, mention, discuss, confirm, figure, enquire, inquire, sure, certain, clear, unclear,
      curious, idea, clue, information, believe, reveal, announce, specify, indicate, state, disclose, recall, test,
      establish, debate, question, unsure, uncertain, unknown

  - id: verbs-before-a-clause
    about: Verbs that can start an order and have a clause after them, as in "Imagine it is true".
    words:
      admit, assume, believe, bet, check, come, consider, do, ensure, feel, forget, guess, hear, hope, imagine, know,
      let, look, make, mean, mind, note, notice, please, pretend, prove, realise, realize, recall, remember, say, see,
      show, suppose, tell, thank, think, trust, understand, wish

  - id: linking-phrases-with-comma
    about: Linking words that take a comma when they start a sentence.
    words: >-
      however, moreover, furthermore, additionally, firstly, secondly, thirdly, lastly, for example, for instance,
      in addition, in conclusion, in summary, to conclude, to sum up, to summarize, to summarise, first of all,
      on the other hand, on the contrary, in other words, what is more, all in all, last but not least

  - id: joiners-after-comma
    about: Words that can join a clause to the one before a comma.
    words: >-
      and, but, or, so, yet, nor, because, although, though, whereas, while

  - id: verbs-before-that-clause
    about: Verbs after which a clause can start with or without "that".
    includes: [verbs-of-saying-and-thinking]
    words: >-
      promise, tell, wish, ensure, ask, wonder, recommend, insist, recognise, recognize, report, reply, warn, complain,
      confirm, reveal

  - id: verbs-of-side-remarks
    about: Verbs of remarks such as "I think" or "they said", which only need commas.
    words: >-
      say, tell, think, believe, know, mean, guess, suppose, hope, see, admit, add, explain, write, note, argue,
      claim, suggest, seem, appear, ask, report, insist, warn, recall, remember, feel, agree, find, turn, imagine,
      promise, swear, bet

  - id: common-clause-openers
    about: The commonest words that open a clause of reason, contrast, time or condition.
    words: although, because, if, though, unless, when, whereas, while

  - id: words-that-open-a-clause
    about: Words that start a part of a sentence which cannot stand alone.
    includes: [common-clause-openers]
    words: after, as, before, once, since, until, whenever

  - id: words-before-a-new-subject
    about: Joining words that a subject is likely to follow.
    includes: [common-clause-openers]
    words: but, so, why, where

  - id: words-of-imagining
    about: Words that can bring in something that is only imagined.
    words: if, wish, though, unless, suppose, imagine, rather, whether

  - id: time-clause-openers
    about: Words that open a clause of time.
    words: when, whenever, while, before, after, until, till, once
