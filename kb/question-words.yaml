# yaml-language-server: $schema=../grammar/curriculum.schema.json
# The words by which typed questions are understood. The questions are in learner-questions.yaml.
lists:
  - {id: asker, about: Who a question says is writing., words: 'i, we, you, one, people'}
  - {id: modal-word, about: Helping verbs that open a question., words: 'can, could, may, should, must, shall, do, does, did, will, would'}
  - {id: this-word, about: Words that point to the finding., words: 'this, that, it, these, those, them, mine'}
  - {id: other-subject, about: Other subjects that a learner wonders about., words: 'i, you, he, she, it, we, they'}
  - {id: grasp-verb, about: Verbs for understanding., words: 'understand, understanding, understood, get, got, follow, know, catch, see'}

  - id: writing-verb
    about: What a learner does with a word.
    words: say, write, use, put, add, type, choose, change, using, writing, wrote, used

  - id: right-word
    about: Ways to call words right.
    words: correct, right, ok, okay, good, fine, possible, acceptable, alright, better, true, proper, correctly, allowed

  - id: wrong-word
    about: Ways to speak of an error.
    words: >-
      wrong, incorrect, bad, false, mistake, mistakes, error, errors, problem, problems, fault, issue, red, marked,
      underline, underlined, highlighted, flagged

  - id: grammar-choice
    about: What "which ... should I use" asks for.
    words: word, form, verb, tense, preposition, article, pronoun, ending, letter, one, punctuation, order

  - id: language-name
    about: Languages that learners ask for.
    words: >-
      spanish, french, german, italian, portuguese, russian, ukrainian, polish, turkish, arabic, persian, farsi, hindi,
      urdu, bengali, chinese, mandarin, japanese, korean, vietnamese, thai, indonesian, dutch, greek, romanian, tagalog

  - id: around-a-question
    about: Words at the start or the end of a question that it can do without.
    words: >-
      please, teacher, sir, madam, miss, sorry, hi, hello, hey, thanks, ok, okay, but, so, and, um, hmm, oh, well, here,
      then, exactly, actually, though, lol, bro, wait

  - id: before-a-topic
    about: Words that may come before the word that is asked about.
    words: >-
      a, an, the, this, that, word, words, verb, term, phrase, of, between, about, exactly, use, say, write, put, using,
      is, it, with, when, we, i, you, to, only, just, letter, ending, preposition, so, my, here, why, do, need,
      should, must

  - id: between-topics
    about: Words between two that are compared.
    words: and, or, vs, versus, from, with, not, n

  - id: after-a-topic
    about: Where the words that are asked about end.
    words: >-
      here, please, i, because, but, and, or not, thanks, thank you, teacher, exactly, again, mean, means, really,
      in a sentence, in sentence, in sentences, in this, in my, in the sentence, in english, in grammar, in general,
      correctly, properly, what, when, why, how, which, can you, could you, sorry, instead, anyway, to me, for me,
      they look, they are, they sound, is it, it is, are they, is same, is the same, you said, you say, at all,
      thing, you talk, you mention, you wrote

  - id: around-an-attempt
    about: Words before or after an attempt that are no part of it.
    words: >-
      instead, please, or not, is it ok, is it correct, is it right, is that ok, is that right, is that correct,
      is this ok, is this correct, is this right, it is ok, it is correct, in this sentence, in my sentence, in this case,
      here instead, also here, like this, like that, ok, okay, hi, hello, thanks, the word, or is it, or is that, or no, here

  - {id: between-attempts, about: Words between two attempts that are each to be checked., words: or}

  - id: other-names
    about: What learners call an idea, with the idea's id.
    pairs:
      past: past-simple
      past tense: past-simple
      simple past: past-simple
      past simple tense: past-simple
      simple past tense: past-simple
      past form: past-simple
      present: present-simple
      present tense: present-simple
      simple present: present-simple
      present simple tense: present-simple
      present perfect tense: present-perfect
      present progressive: present-continuous
      past progressive: past-continuous
      future tense: future
      participle: past-participle
      countable: countable-noun
      uncountable: uncountable-noun
      auxiliary: helping-verb
      auxiliary verb: helping-verb
      modal: modal-verb
      passive voice: passive
      active voice: active
      period: full-stop
      dot: full-stop
      capital: capital-letter
      big letter: capital-letter
      vowel: vowel-sound
      consonant: consonant-sound
      contraction: short-form
      irregular: irregular-verb
      ing: ing-form
      -ing: ing-form
      singular noun: singular
      plural noun: plural
      plural form: plural
      base verb: base-form
      third person singular: third-person
      subject verb agreement: agreement
      subject-verb agreement: agreement

  - id: typed-for
    about: Short forms, and slips that the speller leaves because they are short or are words too.
    pairs:
      {"y": why, wy: why, whi: why, wai: why, whay: why, wh: why, hwy: why, u: you, ur: your, r: are, wat: what, wut: what,
       wot: what, wht: what, waht: what, watt: what, wt: what, whats: what is, "what's": what is, wats: what is, whts: what is,
       "where's": where is, wheres: where is, wer: where, wen: when, whn: when, hw: how, hou: how, wich: which, witch: which,
       dont: do not, "don't": do not, dnt: do not, don: do not, doesnt: does not, "doesn't": does not, didnt: did not,
       "didn't": did not, cant: can not, "can't": can not, cannot: can not, isnt: is not, "isn't": is not,
       "shouldn't": should not, "couldn't": could not, im: i am, "i'm": i am, its: it is, "it's": it is, thats: that is,
       "that's": that is, "you're": you are, idk: i do not know, dunno: do not know, idu: i do not understand,
       pls: please, plz: please, plis: please, pliz: please, thx: thanks, tnx: thanks, ty: thanks, thanx: thanks, k: ok,
       oke: ok, okey: ok, dis: this, dat: that, da: the, teh: the, wanna: want to, gimme: give me, bc: because,
       cuz: because, coz: because, cos: because, diff: difference, dif: difference, btw: between, btwn: between,
       ex: example, eg: example, rong: wrong, wrng: wrong, wong: wrong, wring: wrong, rite: write, wright: write,
       shud: should, shld: should, cud: could, cn: can, ca: can, sey: say, sai: say, wud: would, iz: is, si: is, dose: does,
       dos: does, meen: mean, men: mean, mening: meaning, min: mean, mins: means, fx: fix, fics: fix, ans: answer,
       hlp: help, nid: need, yuse: use, giv: give, mor: more, agen: again, abt: about, wth: with, nt: not, 3rd: third}

  - id: words-in-questions
    about: Words that are at home in a question about English. Others, as in "why is the sky blue", show that it is not one.
    includes: [asker, modal-word, this-word, other-subject, grasp-verb, writing-verb, right-word, wrong-word, grammar-choice]
    words: >-
      a, an, the, be, have, do, not, no, yes, and, or, but, so, if, because, than, then, as, of, in, on, at, to, for, from,
      with, without, by, about, after, before, into, out, up, off, like, since, until, between, my, me, your, his, her,
      him, our, us, their, there, here, now, just, only, also, too, very, really, still, again, even, ever, never, always,
      all, any, some, much, many, more, most, other, another, same, both, each, every, two, first, second, last, end,
      something, anything, nothing, thing, way, time, case, place, part, bit, little, lot, well, please, sorry, teacher,
      sir, madam, miss, hi, hello, hey, oh, ah, english, grammar, sentence, text, essay, homework, class, lesson, school,
      book, test, language, spelling, meaning, extra, small, big, new, start, beginning, middle, front, line, mark, want,
      think, tell, ask, give, show, make, take, need, try, help, learn, study, read, speak, talk, look, find, keep, leave,
      remove, delete, drop, move, come, go, become, happen, mean, seem, sound, matter, work, count, accept, suggest,
      suppose, exactly, actually, already, maybe, sure, stupid, strange, weird, crazy, silly, hard, difficult, easy,
      difference, rule, explanation, answer, idea, reason, point, why, what, how, different, necessary, important, normal, computer, program, app, s, es, ed, ing, quick, quickly, kindly, today,
      capitalize, capitalise, uppercase, lowercase, space, cross, erase, replace, swap, switch, instead, anymore, kind,
      type, stuff, guy, bro, dear, mr, long, short, whole, own, old, next, over, under, around, inside, behind, together,
      everyone, everybody, everywhere, person, native, speaker, student, feel, believe, hear, guess, wonder, bother, care

  - id: how-to-use
    about: When to use the small words that learners ask about most. Each is whole sentences.
    prose: true
    pairs:
      a: Use "a" before one thing that you can count, when the next word starts with a consonant sound, as in "a book".
      an: Use "an" before one thing that you can count, when the next word starts with a vowel sound, as in "an egg" or "an hour".
      the: Use "the" when the reader knows which one you mean, as in "I have a cat. The cat is black."
      in: Use "in" for inside a place, and with months and years, as in "in the box", "in Spain" and "in May".
      "on": Use "on" for a surface, and with days and dates, as in "on the table" and "on Monday".
      at: Use "at" for a point or an event, and with clock times, as in "at the door", "at a party" and "at six".
      to: Use "to" for where someone goes, as in "go to work", and before a base form, as in "want to eat".
      for: Use "for" to say how long, as in "for two years", or who or what something is meant for, as in "a gift for you".
      since: Use "since" with the time when something started, as in "since Monday". It can also mean "because".
      am: Use "am" with "I" in the present, as in "I am ready".
      is: Use "is" with "he", "she", "it" or one thing in the present, as in "She is ready".
      are: Use "are" with "you", "we", "they" or a plural in the present, as in "They are ready".
      was: Use "was" with "I", "he", "she", "it" or one thing in the past, as in "He was late".
      were: Use "were" with "you", "we", "they" or a plural in the past, as in "We were late".
      has: Use "has" with "he", "she", "it" or one thing, as in "She has a car".
      have: Use "have" with "I", "you", "we", "they" or a plural, as in "We have a car", and after words like "can" and "to".
      do: Use "do" for questions and negatives with "I", "you", "we" or "they", as in "Do you swim?" It is also for work, as in "do homework".
      does: Use "does" with "he", "she", "it" or one thing in the present, as in "Does she swim?"
      did: Use "did" for questions and negatives in the past, with a base form, as in "Did you go?"
      "don't": Use "don't" with "I", "you", "we", "they" or a plural, as in "We don't know".
      "doesn't": Use "doesn't" with "he", "she", "it" or one thing, as in "He doesn't know".
      much: Use "much" with things that you cannot count, as in "How much time?"
      many: Use "many" with plural nouns, as in "many books".
      s: Add -s to a noun for more than one, as in "two cats". Add -s to a verb in the present simple after "he", "she" or "it", as in "she runs".
      es: Write -es in place of -s after s, sh, ch, x and z, as in "boxes" and "watches", and in "goes" and "does".
      ed: Add -ed to a regular verb for the past simple and the past participle, as in "played".
      comma: Use a comma between the things in a list, after an opening part like "However" or "When I got home", and around extra information.
      full stop: Use a full stop at the end of a sentence that is not a question.
      capital letter: Use a capital letter to start a sentence, and for "I", names, days, months and languages.
      apostrophe: Use an apostrophe in short forms, as in "don't", and to show whose something is, as in "Ana's book".
      "it's": Use "it's" for "it is" or "it has", as in "It's cold".
      its: Use "its" to show that something belongs to a thing or an animal, as in "The dog wants its food".
