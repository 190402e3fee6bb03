# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of words that open, join or report clauses.
lists:
  - id: verbs-before-that
    about: Verbs after which "that" starts a clause, and so does not point to a noun.
    words:
      add, admit, agree, argue, assume, be, believe, claim, conclude, consider, decide, demonstrate, discover, doubt,
      expect, explain, feel, find, forget, guess, hear, hope, illustrate, imagine, indicate, know, learn, mean,
      mention, note, notice, predict, prove, realise, realize, reckon, remember, say, see, seem, show, state, suggest,
      suppose, think, understand

  - id: demand-words
    about: Words after which the base form is right with any subject, as in "I suggest that he go".
    words: >-
      advise, ask, command, demand, insist, mandate, move, order, prefer, propose, recommend, request, require,
      stipulate, suggest, urge, advisable, crucial, desirable, essential, imperative, important, necessary, vital,
      condition, insistence, proposal, recommendation, requirement, suggestion, lest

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
    words: >-
      think, believe, say, know, hope, feel, guess, suppose, realise, realize, understand, hear, see, notice, find,
      mean, show, suggest, agree, admit, claim, decide, expect, imagine, remember, forget, promise, tell, learn,
      discover, assume, wish, prove, state, mention, explain, argue, ensure, consider, conclude, ask, wonder, indicate,
      recommend, insist, reckon, doubt, recognise, recognize, report, reply, warn, complain, confirm, reveal

  - id: verbs-of-side-remarks
    about: Verbs of remarks such as "I think" or "they said", which only need commas.
    words: >-
      say, tell, think, believe, know, mean, guess, suppose, hope, see, admit, add, explain, write, note, argue,
      claim, suggest, seem, appear, ask, report, insist, warn, recall, remember, feel, agree, find, turn, imagine,
      promise, swear, bet

  - id: words-that-open-a-clause
    about: Words that start a part of a sentence which cannot stand alone.
    words: after, although, as, because, before, if, once, since, though, unless, until, when, whenever, whereas, while

  - id: words-before-a-new-subject
    about: Joining words that a subject is likely to follow.
    words: >-
      because, when, if, although, though, while, but, so, why, where, whereas, unless
