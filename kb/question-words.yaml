# yaml-language-server: $schema=../grammar/curriculum.schema.json
# The words by which typed questions are understood. The questions are in learner-questions.yaml.
lists:
  - {id: asker, about: Who a question says is writing., words: 'i, we, you, one, people'}
  - {id: modal-word, about: Helping verbs that open a question., words: 'can, could, may, should, must, shall, do, does,
  did, will, would'}
  - {id: this-word, about: Words that point to the finding., words: 'this, that, it, these, those, them, mine'}
  - {id: other-subject, about: Other subjects that a learner wonders about., words: 'i, you, he, she, it, we, they'}
  - {id: grasp-verb, about: Verbs for understanding., words: 'understand, understanding, understood, get, got, follow,
  know, catch, see'}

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
      thing, without, after, before, you talk, you mention, you wrote

  - id: before-an-attempt
    about: Words at the start of an attempt that are no part of it.
    words: >-
      please, ok, okay, hi, hello, teacher, so, and, but, then, oh, ah, just, only, also, maybe, the word, i mean, like
      this,
      or, say, write, use, put, can i say, can i write, can i use, i can say, should i say, should i write, should i
      use,
      do i say, do i write, do i use, do we say, do we use, i say, i write, i use, i put, we say, we use, i must say,
      i must use, i should say, i should use, what about, how about, it should be, which is correct, which is right,
      which is better, which one, which one is correct, what is correct, what is right, is correct, correct is

  - id: around-an-attempt
    about: Words at the end of an attempt that are no part of it.
    words: >-
      instead, please, or not, or no, or wrong, ok, okay, thanks, teacher, here, too, also, then, maybe, right, correct,
      yes,
      is ok, is okay, is correct, is right, is wrong, is possible, is also, is it, is it ok, is it correct, is it right,
      is that ok, is that right, is that correct, is this ok, is this correct, is this right, it is ok, it is correct,
      in this sentence, in my sentence, in this case, like this, like that, or is it, or is that, which, which one,
      which is, what is, which one is, which is better, how to know, how i know, how do i know, as well,
      can i say this, can i say that, can i say it, can i say, i can say, this is ok, this is right, this is correct,
      this is right now, this is correct now, is right now, is correct now, it is right, it is okay, it is wrong, it is
      good, it is fine,
      it is possible, that is ok, that is okay, that is right, that is correct, that is wrong, is good, is fine

  - {id: instead-of, about: Words before those that an attempt is to replace., words: 'instead of, instead, in place
  of'}
  - {id: which-one, about: 'Words that pick one of two like words in a sentence, as in "the second will".', pairs:
  {first: '1', 1st: '1', second: '2', 2nd: '2', third: '3'}}
  - {id: between-attempts, about: Words between two attempts that are each to be checked., words: or}
  - {id: ties-a-choice, about: 'Words that tie a choice to its word, as in "money is much or many".', words: 'is, with,
  for, before, after, takes, take, need, needs, use'}

  - id: before-a-noun
    about: Words in a choice that go before its noun.
    words: >-
      a, an, the, much, many, few, little, less, fewer, this, these, that, those, some, any, other, another,
      in, on, at, since, for, by, do, make, say, tell, take

  - id: words-about-words
    about: Words which show that a choice or a clause is about words, and is not itself to be checked.
    words: >-
      what, why, when, how, which, difference, different, mean, means, same, word, rule, choose, confuse, understand,
      explain, use, write, example, between, s, es, ed, ing, ok, correct, wrong, yes, no, plural, singular, verb, noun

  - id: talk-of-language
    about: >-
      Words which show that a learner is talking about their sentence. Unless it has them too, or they are in
      quotation marks, words that hold one are never checked as an attempt.
    words: >-
      sentence, word, phrase, grammar, spelling, verb, noun, adjective, adverb, article, preposition, pronoun, tense,
      plural, singular, comma, apostrophe, meaning, rule, example, mistake, error, correction, delete, remove, erase,
      omit, skip, replace, add, without, speaking, spoken, writing, formal, informal, slang, or, not put, not use,
      not write, not say, take out, leave out, teacher say, teacher tell

  - id: opens-a-remark
    about: >-
      Words that start a question and not an attempt, unless the learner's sentence has them or words like
      "can I say" come first.
    words: if, when, why, because, what, how, which, write, give, show, tell, explain, can i, should i, must i, do i

  - {id: why-or-how, about: Words that open a question about a reason or a method., words: 'why, how'}
  - {id: before-a-dot, about: Short words whose dot does not end a sentence., words: 'mr, mrs, ms, dr, prof, st, etc'}
  - {id: part-of-a-form, about: 'Words that belong to only one side of a choice like "more big or bigger".', words:
  'more, most, have, has, had, will, did, am, is, are, was, were, to'}

  - id: without-an-apostrophe
    about: Short forms as they are typed in a hurry. They are tidied before an attempt is checked.
    pairs:
      {im: "I'm", ive: "I've", dont: "don't", doesnt: "doesn't", didnt: "didn't", cant: "can't", isnt: "isn't", arent:
      "aren't",
       wasnt: "wasn't", werent: "weren't", havent: "haven't", hasnt: "hasn't", wont: "won't", couldnt: "couldn't",
       shouldnt: "shouldn't", wouldnt: "wouldn't", youre: "you're", theyre: "they're", thats: "that's", shes: "she's",
       hes: "he's"}

  - id: small-changes
    about: Words that a learner may add to their sentence and still be trying that sentence.
    words: >-
      i, you, he, she, it, we, they, not, do, does, did, dont, doesnt, didnt, am, is, are, was, were, have, has, will,
      can,
      could, a, an, the, my, to, in, on, at, for, here, too

  - id: frames-for-a-phrase
    about: >-
      A phrase that has no place in the learner's sentence is checked in one of these, by the class of its first word.
    pairs:
      det: We do not have X.
      num: We do not have X.
      adj: We do not have X.
      adp: We have been there X.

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
      helping word: modal-verb
      helper: helping-verb
      present form: present-simple
      singular verb: s-form
      plural verb: agreement
      s form: s-form
      action word: verb
      describing word: adjective
      joining word: conjunction
      owner word: possessive
      question form: question
      negative word: negative
      continuous: present-continuous
      base: base-form
      third form: past-participle
      v3: past-participle
      v2: past-simple
      v1: base-form
      superlative form: superlative
      state: state-verb
      stative verb: state-verb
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
      {"?": huh, "?!": huh, "y": why, wy: why, whi: why, wai: why, whay: why, wh: why, hwy: why, u: you, ur: your, r:
      are, wat: what, wut: what,
       wot: what, wht: what, waht: what, watt: what, wt: what, whats: what is, "what's": what is, wats: what is, whts:
       what is,
       "where's": where is, wheres: where is, wer: where, wen: when, whn: when, hw: how, hou: how, wich: which, witch:
       which,
       dont: do not, "don't": do not, dnt: do not, don: do not, doesnt: does not, "doesn't": does not, didnt: did not,
       "didn't": did not, cant: can not, "can't": can not, cannot: can not, isnt: is not, "isn't": is not,
       "shouldn't": should not, "couldn't": could not, im: i am, "i'm": i am, its: it is, "it's": it is, thats: that is,
       "that's": that is, "you're": you are, idk: i do not know, dunno: do not know, idu: i do not understand,
       pls: please, plz: please, plis: please, pliz: please, thx: thanks, tnx: thanks, ty: thanks, thanx: thanks, k: ok,
       oke: ok, okey: ok, dis: this, dat: that, da: the, teh: the, wanna: want to, gimme: give me, bc: because,
       cuz: because, coz: because, cos: because, diff: difference, dif: difference, btw: between, btwn: between,
       ex: example, eg: example, rong: wrong, wrng: wrong, wong: wrong, wring: wrong, rite: write, wright: write,
       shud: should, shld: should, cud: could, cn: can, ca: can, sey: say, sai: say, wud: would, iz: is, si: is, dose:
       does,
       dos: does, meen: mean, men: mean, mening: meaning, min: mean, mins: means, fx: fix, fics: fix, ans: answer,
       hlp: help, nid: need, yuse: use, giv: give, mor: more, agen: again, abt: about, wth: with, nt: not, 3rd: third}

  - id: words-in-questions
    about: >-
      Words that are at home in a question about English. Others, as in "why is the sky blue", show that it is not one.
    includes: [asker, modal-word, this-word, other-subject, grasp-verb, writing-verb, right-word, wrong-word,
    grammar-choice]
    words: >-
      a, an, the, be, have, do, not, no, yes, and, or, but, so, if, because, than, then, as, of, in, on, at, to, for,
      from,
      with, without, by, about, after, before, into, out, up, off, like, since, until, between, my, me, your, his, her,
      him, our, us, their, there, here, now, just, only, also, too, very, really, still, again, even, ever, never,
      always,
      all, any, some, much, many, more, most, other, another, same, both, each, every, two, first, second, last, end,
      something, anything, nothing, thing, way, time, case, place, part, bit, little, lot, well, please, sorry, teacher,
      sir, madam, miss, hi, hello, hey, oh, ah, english, grammar, sentence, text, essay, homework, class, lesson,
      school,
      book, test, language, spelling, meaning, extra, small, big, new, start, beginning, middle, front, line, mark,
      want,
      think, tell, ask, give, show, make, take, need, try, help, learn, study, read, speak, talk, look, find, keep,
      leave,
      remove, delete, drop, move, come, go, become, happen, mean, seem, sound, matter, work, count, accept, suggest,
      suppose, exactly, actually, already, maybe, sure, stupid, strange, weird, crazy, silly, hard, difficult, easy,
      difference, rule, explanation, answer, idea, reason, point, why, what, how, different, necessary, important,
      normal, computer, program, app, s, es, ed, ing, quick, quickly, kindly, today,
      capitalize, capitalise, uppercase, lowercase, space, cross, erase, replace, swap, switch, instead, anymore, kind,
      type, stuff, guy, bro, dear, mr, long, short, whole, own, old, next, over, under, around, inside, behind,
      together,
      everyone, everybody, everywhere, person, native, speaker, student, feel, believe, hear, guess, wonder, bother,
      care

  - id: how-to-use
    about: When to use the small words that learners ask about most. Each is whole sentences.
    prose: true
    pairs:
      a: Use "a" before one thing that you can count, when the next word starts with a consonant sound, as in "a book".
      an: >-
        Use "an" before one thing that you can count, when the next word starts with a vowel sound, as in "an egg" or
        "an hour".
      the: Use "the" when the reader knows which one you mean, as in "I have a cat. The cat is black."
      in: Use "in" for inside a place, and with months and years, as in "in the box", "in Spain" and "in May".
      "on": Use "on" for a surface, and with days and dates, as in "on the table" and "on Monday".
      at: Use "at" for a point or an event, and with clock times, as in "at the door", "at a party" and "at six".
      to: Use "to" for where someone goes, as in "go to work", and before a base form, as in "want to eat".
      for: >-
        Use "for" to say how long, as in "for two years", or who or what something is meant for, as in "a gift for you".
      since: Use "since" with the time when something started, as in "since Monday". It can also mean "because".
      am: Use "am" with "I" in the present, as in "I am ready".
      is: Use "is" with "he", "she", "it" or one thing in the present, as in "She is ready".
      are: Use "are" with "you", "we", "they" or a plural in the present, as in "They are ready".
      was: Use "was" with "I", "he", "she", "it" or one thing in the past, as in "He was late".
      were: Use "were" with "you", "we", "they" or a plural in the past, as in "We were late".
      has: Use "has" with "he", "she", "it" or one thing, as in "She has a car".
      have: >-
        Use "have" with "I", "you", "we", "they" or a plural, as in "We have a car", and after words like "can" and
        "to".
      do: >-
        Use "do" for questions and negatives with "I", "you", "we" or "they", as in "Do you swim?" It is also for work,
        as in "do homework".
      does: Use "does" with "he", "she", "it" or one thing in the present, as in "Does she swim?"
      did: Use "did" for questions and negatives in the past, with a base form, as in "Did you go?"
      "don't": Use "don't" with "I", "you", "we", "they" or a plural, as in "We don't know".
      "doesn't": Use "doesn't" with "he", "she", "it" or one thing, as in "He doesn't know".
      much: Use "much" with things that you cannot count, as in "How much time?"
      many: Use "many" with plural nouns, as in "many books".
      s: >-
        Add -s to a noun for more than one, as in "two cats". Add -s to a verb in the present simple after "he", "she"
        or "it", as in "she runs".
      es: Write -es in place of -s after s, sh, ch, x and z, as in "boxes" and "watches", and in "goes" and "does".
      ed: Add -ed to a regular verb for the past simple and the past participle, as in "played".
      comma: >-
        Use a comma between the things in a list, after an opening part like "However" or "When I got home", and around
        extra information.
      full stop: Use a full stop at the end of a sentence that is not a question.
      capital letter: Use a capital letter to start a sentence, and for "I", names, days, months and languages.
      apostrophe: Use an apostrophe in short forms, as in "don't", and to show whose something is, as in "Ana's book".
      "it's": Use "it's" for "it is" or "it has", as in "It's cold".
      its: Use "its" to show that something belongs to a thing or an animal, as in "The dog wants its food".
      there: Use "there" for a place, as in "Put it there", and in "there is" and "there are".
      their: Use "their" before a noun, to show that it belongs to them, as in "their house".
      "they're": Use "they're" for "they are", as in "They're late".
      your: Use "your" before a noun, to show that it belongs to you, as in "your bag".
      "you're": Use "you're" for "you are", as in "You're right".
      there is: >-
        Use "there is" before one thing or an uncountable noun, as in "There is a bank" and "There is some milk".
      there are: Use "there are" before a plural, as in "There are two banks".
      good: Use "good" to describe a person or a thing, as in "a good singer" and "The food is good".
      well: Use "well" to say how someone does something, as in "She sings well". It can also mean "not ill".
      more: >-
        Use "more" to compare with a long adjective, as in "more expensive", and for a bigger amount, as in "more time".
        A short adjective takes -er, as in "taller".
      most: >-
        Use "the most" with a long adjective, as in "the most expensive". A short adjective takes -est, as in "the
        tallest". "Most people" means "nearly all people".
      er: Add -er to a short adjective to compare two things, as in "taller than me".
      est: Add -est to a short adjective for the top one of a group, as in "the tallest girl in the class".
      ly: >-
        Add -ly to an adjective to say how something happens, as in "He walks slowly". A few words are different, like
        "well", "fast" and "hard".
      than: Use "than" to compare, as in "older than me".
      then: Use "then" for "after that" or "at that time", as in "We ate, and then we left".
      too: Use "too" for more than you want, as in "too hot", or at the end for "also", as in "I like it too".
      two: Use "two" for the number 2, as in "two cats".
      very: >-
        Use "very" to make an adjective or an adverb stronger, as in "very big". With a verb, use "very much", as in "I
        like it very much".
      nothing: Use "nothing" when the verb has no "not", as in "I know nothing".
      anything: Use "anything" after "not" and in questions, as in "I don't know anything" and "Do you need anything?"
      something: >-
        Use "something" in positive sentences and in offers, as in "I heard something" and "Would you like something?"
      nobody: Use "nobody" when the verb has no "not", as in "I saw nobody".
      anybody: Use "anybody" after "not" and in questions, as in "I didn't see anybody".
      everybody: Use "everybody" for all the people. It takes a singular verb, as in "Everybody is here".
      everyone: Use "everyone" for all the people. It takes a singular verb, as in "Everyone is here".
      people: Use "people" for more than one person. It is plural, though it has no -s, as in "People are waiting".
      some: Use "some" in positive sentences and in offers, as in "I have some money" and "Would you like some tea?"
      any: Use "any" after "not" and in most questions, as in "I don't have any money" and "Are there any eggs?"
      a lot of: >-
        Use "a lot of" with plural nouns and with uncountable nouns, as in "a lot of friends" and "a lot of time".
      few: Use "few" and "a few" with plural nouns, as in "a few days".
      little: >-
        Use "little" and "a little" for a small amount of something that you cannot count, as in "a little milk".
        "Little" can also mean "small".
      less: Use "less" with things that you cannot count, as in "less time", and with adjectives, as in "less busy".
      fewer: Use "fewer" with plural nouns, as in "fewer cars".
      this: Use "this" for one thing that is near, as in "this book".
      these: Use "these" for more than one thing that is near, as in "these books".
      that: >-
        Use "that" for one thing that is not near, as in "that house". It also joins parts of a sentence, as in "the bus
        that I take".
      those: Use "those" for more than one thing that is not near, as in "those houses".
      other: Use "other" before a plural, or after "the" or "my", as in "other people" and "the other hand".
      another: Use "another" for one more or a different one, as in "another cup".
      who: Use "who" for people, as in "the woman who called".
      which: >-
        Use "which" for things, as in "the bus which goes to town", and to ask about a choice, as in "Which one is
        yours?"
      i: Use "I" for the subject, before the verb, as in "Ana and I left".
      me: Use "me" after a verb or a preposition, as in "Call me" and "with me".
      it: Use "it" for a thing, and as the subject for weather and time, as in "It is raining" and "It is late".
      ago: Use "ago" after a length of time, with the past simple, as in "I came two years ago".
      during: Use "during" before an event or a period, to say when, as in "during the lesson".
      until: Use "until" for the time when something stops, as in "I work until six".
      by: >-
        Use "by" for a way to travel, for who did something, and for the latest time, as in "by bus", "written by Ana"
        and "by Friday".
      with: Use "with" for being together, or for a tool, as in "with my sister" and "cut it with a knife".
      of: Use "of" for a part or an amount, as in "the end of the film" and "a cup of tea".
      from: Use "from" for where something starts, as in "from Spain" and "from nine to five".
      will: Use "will" with a base form for the future, as in "I will call you".
      would: >-
        Use "would" for something imagined, and to ask politely, as in "I would go if I had time" and "Would you help
        me?"
      can: Use "can" with a base form for what is possible or allowed, as in "She can swim".
      could: Use "could" with a base form for the past of "can", and to ask politely, as in "Could you help me?"
      must: Use "must" with a base form for what is necessary, as in "You must stop at a red light".
      should: Use "should" with a base form for advice, as in "You should rest".
      have to: >-
        Use "have to" with a base form for what is necessary, as in "I have to work". After "he", "she" or "it", it is
        "has to".
      may: Use "may" with a base form for what is possible or allowed, as in "It may rain" and "May I come in?"
      might: Use "might" with a base form for what is possible but not sure, as in "It might rain".
      going to: Use "am", "is" or "are" with "going to" for a plan, as in "I am going to study law".
      used to: Use "used to" with a base form for what was true before but is not now, as in "I used to smoke".
      have been: >-
        Use "have been" or "has been" for something that started in the past and is still true, as in "I have been here
        since May". It can also mean "have visited".
      has been: >-
        Use "has been" after "he", "she" or "it" for something that started in the past and is still true, as in "She
        has been ill since Monday". It can also mean "has visited".
      present perfect continuous: >-
        The present perfect continuous is "have been" or "has been" with an -ing form. It shows an action that goes on
        up to now, as in "I have been waiting for an hour".
      had: Use "had" for the past of "have", as in "We had a car", and in the past perfect, as in "She had left".
      been: >-
        Use "been" after "have", "has" or "had", as in "I have been ill". "She has been to Rome" means that she went and
        came back.
      gone: Use "gone" after "have", "has" or "had", as in "She has gone home".
      went: Use "went" for the past simple of "go", with no "have" or "did", as in "She went home".
      say: Use "say" for the words, as in "She said hello". Put "to" before the person, as in "She said hello to me".
      tell: Use "tell" with the person straight after it, as in "She told me the news".
      make: >-
        Use "make" when you create something, as in "make a cake", and in phrases like "make a mistake" and "make a
        decision".
      borrow: Use "borrow" when you take something and will give it back, as in "Can I borrow your pen?"
      lend: Use "lend" when you give something and will get it back, as in "Can you lend me your pen?"
      bored: Use "bored" for how someone feels, as in "I am bored".
      boring: Use "boring" for what makes people feel bored, as in "The film is boring".
      interested: Use "interested" for how someone feels, as in "I am interested in art".
      interesting: Use "interesting" for what makes people feel interested, as in "The book is interesting".
      excited: Use "excited" for how someone feels, as in "I am excited about the trip".
      exciting: Use "exciting" for what makes people feel excited, as in "The game was exciting".
      not: >-
        Put "not" after "be" or a helping verb, as in "I am not ready". With other verbs, add "do", "does" or "did", as
        in "I do not agree".
      always: >-
        Put "always" before the main verb, but after "am", "is" or "are", as in "I always walk" and "I am always late".
      home: Use "home" with no "to" after verbs like "go" and "come", as in "go home". For where you are, say "at home".
      take out: When I say "take out", I mean that you should remove those words from your sentence.

  - id: with-this-subject
    about: The forms of verbs that go with each subject.
    prose: true
    pairs:
      i: With "I", a verb has no -s, as in "I work" and "I don't work". We say "I am", "I was" and "I have".
      you: >-
        With "you", a verb has no -s, as in "you work" and "you don't work". We say "you are", "you were" and "you
        have".
      we: With "we", a verb has no -s, as in "we work" and "we don't work". We say "we are", "we were" and "we have".
      they: >-
        With "they", a verb has no -s, as in "they work" and "they don't work". We say "they are", "they were" and "they
        have".
      he: >-
        With "he", the present simple has -s, as in "he works" and "he doesn't work". We say "he is", "he was" and "he
        has".
      she: >-
        With "she", the present simple has -s, as in "she works" and "she doesn't work". We say "she is", "she was" and
        "she has".
      it: >-
        With "it", the present simple has -s, as in "it works" and "it doesn't work". We say "it is", "it was" and "it
        has".

  - id: how-to-choose
    about: How to choose between two words, for a learner who asks. Either order is found.
    prose: true
    pairs:
      a/an: >-
        Listen to the first sound of the next word. Use "an" before a vowel sound, as in "an egg" and "an hour". Use "a"
        before a consonant sound, as in "a book" and "a university".
      a/the: >-
        Use "a" for one thing that is new to the reader, or one of many, as in "She is a nurse". Use "the" when the
        reader knows which one, as in "The nurse who helped me was kind".
      an/the: >-
        Use "an" for one thing that is new to the reader, or one of many, as in "I ate an apple". Use "the" when the
        reader knows which one, as in "The apple was sweet".
      do/make: >-
        Use "do" for work and activities, as in "do homework". Use "make" when you create something, as in "make a
        cake", and in phrases like "make a mistake".
      since/for: >-
        Use "for" to say how long, as in "for two years". Use "since" to say when it started, as in "since Monday".
      for/to: >-
        To say why you do something, use "to" before a verb and "for" before a noun, as in "I came to help" and "I came
        for lunch". "To" also shows where someone goes, and "for" shows how long.
      has been/has gone: >-
        "She has been to Rome" means that she went and came back. "She has gone to Rome" means that she is there now, or
        on her way.
      to/too: >-
        Use "to" before a place or a verb, as in "go to work" and "want to eat". Use "too" for more than you want, as in
        "too hot", or for "also".

  - id: words-like-this
    about: Common words that follow a rule, by the rule's id.
    prose: true
    pairs:
      third-person-s: >-
        Nearly every verb takes -s after "he", "she" or "it", as in "works", "lives", "watches", "has" and "does". Modal
        verbs like "can" and "must" do not.
      irregular-past: >-
        Some common irregular verbs are "go, went", "see, saw", "take, took", "come, came", "eat, ate", "think, thought"
        and "bring, brought".
      participle-after-have: >-
        Some common irregular verbs are "go, went, gone", "see, saw, seen", "do, did, done", "eat, ate, eaten" and
        "write, wrote, written".
      irregular-plural: >-
        Some common irregular plurals are "children", "men", "women", "people", "feet", "teeth" and "mice".
      uncountable-has-no-plural: >-
        Some common uncountable nouns are "advice", "information", "furniture", "homework", "luggage", "money" and
        "news".
      much-or-many: >-
        "Much" and "less" go with nouns like "money", "time", "water" and "work". "Many" and "fewer" go with plurals
        like "people", "books" and "days".
      a-or-an: >-
        We say "an hour", "an honest man" and "an honour", because the h is silent. We say "a house", "a university" and
        "a European city", because they start with a consonant sound.
      ing-after-verb: >-
        Some common verbs that take -ing are "enjoy", "finish", "avoid", "mind", "suggest", "practise" and "keep".
      ing-after-to-as-preposition: >-
        The -ing form also follows "to" in "be used to", "get used to", "look forward to" and "object to".
      ing-after-preposition: >-
        The -ing form follows prepositions like "of", "for", "about", "by", "without", "before" and "after".
      infinitive-after-verb: >-
        Some common verbs that take "to" are "want", "need", "decide", "hope", "plan", "learn" and "promise".
      base-form-after-modal: >-
        The base form follows "can", "could", "will", "would", "shall", "should", "may", "might" and "must".
      base-form-after-do: The base form follows "do", "does" and "did", and also "don't", "doesn't" and "didn't".
      base-form-after-make-or-let: >-
        After "let" and "make" and a person, the verb has no "to", as in "Let me go" and "She made me laugh". "Allow",
        "ask" and "tell" take "to".
      no-continuous-with-state-verbs: >-
        Some verbs that seldom take the continuous are "know", "believe", "want", "need", "understand" and "belong".
      no-be-before-simple-verb: >-
        Verbs like "agree", "disagree", "depend", "belong" and "need" take no "am", "is" or "are" in the present simple.
      adjective-with-its-preposition: >-
        Some common pairs are "interested in", "good at", "afraid of", "proud of", "famous for" and "married to".
      usual-preposition-after-word: >-
        Some common pairs are "married to", "interested in", "good at", "depend on" and "listen to".
      verb-with-its-preposition: >-
        Some common pairs are "depend on", "listen to", "wait for", "look at", "belong to" and "believe in".
      verb-needs-preposition: Some common pairs are "listen to", "wait for", "look at", "belong to" and "depend on".
      verb-without-preposition: >-
        Verbs like "discuss", "enter", "marry", "phone" and "reach" usually take an object with no preposition.
      ed-or-ing-adjective: >-
        Some common pairs are "bored, boring", "interested, interesting", "tired, tiring", "excited, exciting" and
        "surprised, surprising".
      adverb-with-a-verb: >-
        Most adverbs end in -ly, like "slowly", "carefully" and "badly". "Well", "fast", "hard" and "late" do not.
      short-adjectives-take-er: >-
        Short adjectives like "big", "tall", "old", "cheap" and "easy" take -er and -est. Long ones like "expensive"
        take "more" and "most".
      compare-only-once: >-
        Words like "bigger", "older", "easier", "better" and "worse" already compare, so they take no "more".
      helper-before-subject: >-
        The order is the same after "what", "when", "where", "why" and "how", as in "What are you doing?" and "When can
        you come?"
      one-negative-only: >-
        "Nothing", "nobody", "nowhere" and "never" are already negative. After "not", use "anything", "anybody",
        "anywhere" and "ever".
      no-perfect-with-finished-time: Some finished times are "yesterday", "last week", "two days ago" and "in 2010".
      past-with-finished-time: Some finished times are "yesterday", "last week", "two days ago" and "in 2010".
      everyone-is-singular: >-
        "Everyone", "everybody", "everything", "someone", "nobody" and "nothing" all take a singular verb.
      no-to-before-home: >-
        We also use no "to" before "here", "there", "abroad" and "upstairs". Most other places need it, as in "go to
        school".
      adverb-after-first-helper: '"Always", "usually", "often" and "never" usually go in the same place.'
      no-will-after-when-or-if: >-
        We also use the present for the future after "when", "if", "before", "after", "until" and "as soon as".
      in-with-long-times: Use "in" with months, seasons and years, "on" with days and dates, and "at" with clock times.
      capital-for-names: >-
        Names of people, cities, countries, languages and nationalities all start with a capital letter.
      capital-for-days-and-months: All the days and months start with a capital letter. Seasons like "summer" do not.
      apostrophe-in-short-forms: Some common short forms are "I'm", "it's", "you're", "don't", "can't" and "didn't".
      a-with-singular-noun: >-
        It is the same with other jobs and with other things that you can count, as in "a teacher", "an engineer" and "a
        car".
