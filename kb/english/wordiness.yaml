# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-said-twice
    name: Words said twice
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: You often do not need to repeat words that the reader has just seen.
    reasoning:
      - when: other.position < again.position
        text: You have already said "{other}" in this sentence, and here it comes again.
      - Here "{other}" comes again later in this sentence, and once is enough.

  - id: words-shared-after-and
    name: Words shared after "and"
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: After "and", "or" or "but", you can often leave out words that both parts share.
    reasoning: Here "{error.old}" already comes before "{joiner}", and the second part can share it.
    examples:
      - She wants to travel and (she wants to) learn Thai.

  - id: short-word-for-a-repeat
    name: A short word in place of a repeat
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A short word like "it", "one" or "there" can stand for something that you have just named.
    reasoning: You have just said "{again}", so "{short}" can stand for "{error.old}".

  - id: meaning-already-there
    name: The meaning is already there
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Leave out a word if the word beside it already has its meaning.
    reasoning:
      - when: extra.lower in degree-effect
        text: '"{capitalise(holder)}" is already a strong word, so it does not need "{extra.lower}".'
      - '"{capitalise(holder)}" has the idea of "{extra.lower}" in it, so you do not need both.'

  - id: same-job-twice
    name: Two phrases with one job
    class: extra-word
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: When two phrases do the same job in a sentence, one is enough.
    reasoning:
      - when: other = extra.lower
        text: You use "{extra}" twice, and once is enough.
      - '"{capitalise(other)}" already {job}, so "{extra}" says it again.'

  - id: and-before-etc
    name: No "and" before "etc."
    class: extra-word
    category: OTHER
    level: B1
    word-by-word: true
    text: Do not put "and" before "etc."
    reasoning: '"Etc." means "and other things", so it already has "{joiner.lower}" in it.'

  - id: stronger-or-weaker
    name: Making a word stronger
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Words like "very" and "really" make the next word stronger. Use them only where you need them.
    reasoning:
      - when: only-puts-in
        text: '"{capitalise(degree)}" makes "{quality}" {degree-effect(degree.lower)}.'
      - '"{capitalise(degree)}" only makes "{quality}" {degree-effect(degree.lower)}, and the idea is clear without it.'

  - id: filler-words
    name: Words that only fill space
    class: extra-word
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: Some words are common in speech but add little in writing.
    reasoning: '"{capitalise(filler)}" is common in speech, but it adds little to a written sentence.'

  - id: shorter-phrase
    name: A shorter way to say it
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A short phrase is easier to read than a long one with the same meaning.
    reasoning: '"{capitalise(short)}" says the same as "{long}", and it is shorter.'

  - id: there-is-not-needed
    name: Starting without "there is"
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: You can often leave out "there is" or "there are", and start with the noun.
    reasoning: Here "{thing}" can be the subject of "{action}", so you do not need "there {being.lower}" before it.
    examples:
      - (There are) some birds (that) cannot fly.

  - id: shorter-relative-clause
    name: Leaving out "which is"
    class: relative-clause
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: After a noun, you can often leave out "which is" or "who are".
    reasoning: Here "{rest}" can come straight after "{thing}", without "{relative} {being}".
    examples:
      - The man (who is) waiting outside is my uncle.
      - We ate bread (that was) made at home.

  - id: longer-relative-clause
    name: Adding "which is"
    class: relative-clause
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After a noun, "which is" or "who are" shows that the next words describe it.
    reasoning: '"{capitalise(relative)} {being}" makes it clear that the next words describe "{thing}".'

  - id: have-or-have-got
    name: '"Have" and "have got"'
    class: extra-word
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: For things that are yours, "have got" is common in speech, and "have" in writing.
    reasoning: For things that are yours, "have got" means the same as "have", but it is less formal.

  - id: with-for-which-has
    name: '"With" for "which has"'
    class: relative-clause
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After a noun, "with" can mean "which has" or "who has".
    reasoning: After "{thing}", "with" says the same as "{relative} {having}", and it is shorter.

  - id: of-phrase-or-noun-first
    name: '"Of" or a noun in front'
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A noun can describe another noun from in front of it, or after it with a word like "of" or "for".
    reasoning:
      - when: in-front is (possessor)
        text: >-
          "{capitalise(stretch(in-front, in-front.head))}" is another way to say "{stretch(after-of.head, after-of)}".
          We mostly use 's for people, and "of" for things.
      - >-
        A noun can go before another to say what kind, so "{stretch(in-front, in-front.head)}" is a short way to say
        "{stretch(after-of.head, after-of)}".

  - id: longer-phrase
    name: A longer way to say it
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: One word and a longer phrase can have the same meaning.
    reasoning: '"{capitalise(long)}" is a longer way to say "{short}", with the same meaning.'

  - id: verb-for-a-verb-and-noun
    name: One verb for a verb and a noun
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: One verb can often do the job of a verb and a noun, like "decide" for "make a decision".
    reasoning: The noun "{thing}" has its own verb, "{action.lemma}", so you do not need "{light}".

  - id: adverb-for-in-a-way
    name: One word for how
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: One word can often say how something happens, like "slowly" for "in a slow way".
    reasoning: '"{capitalise(manner)}" says how in one word, so it is shorter than "{stretch(lead, last)}".'

  - id: two-words-with-one-meaning-joined
    name: Two words for one idea
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Do not join two words that say the same thing.
    reasoning: '"{capitalise(other)}" and "{extra}" mean nearly the same, so one word is enough.'

  - id: two-sentences-for-one
    name: Two shorter sentences
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Two shorter sentences are often easier to read than a long one.
    reasoning: A new idea starts after "{joiner}", and it is easier to read in a sentence of its own.

lists:
  - id: words-that-hold
    about: A word or phrase, and the words beside it that already have its meaning.
    pairs:
      again: repeat redo retake rewrite reread rebuild reopen renew
      back: return reply repay refund revert
      away: far
      up: raise rise increase climb
      down: decrease decline lower reduce descend
      already: always
      else: other
      together: combine join merge mix unite gather cooperate collaborate meet share
      each other: cooperate collaborate interact
      with each other: cooperate collaborate interact
      forward: advance proceed progress
      ahead: plan prepare predict warn book reserve
      in advance: plan prepare predict warn book reserve
      beforehand: plan prepare predict warn book reserve
      future: plan
      past: history memory
      previous: history memory
      new: innovation invention beginner
      final: result outcome conclusion
      end: result outcome conclusion
      free: gift
      true: fact truth
      real: fact truth
      actual: fact truth
      basic: fundamentals essentials basics
      personal: opinion
      own: opinion
      personally: opinion
      unexpected: surprise
      little: tiny baby
      small: tiny baby
      young: baby teenager youngster
      old: elderly ancient antique
      big: huge giant enormous
      large: huge giant enormous
      exact: identical
      exactly: identical
      very: >-
        amazing awful brilliant delicious enormous essential excellent exhausted fantastic freezing furious gorgeous
        huge starving superb terrible terrified tiny vital wonderful
      really: >-
        amazing awful brilliant delicious enormous essential excellent exhausted fantastic freezing furious gorgeous
        huge starving superb terrible terrified tiny vital wonderful
      extremely: >-
        amazing awful brilliant delicious enormous essential excellent exhausted fantastic freezing furious gorgeous
        huge starving superb terrible terrified tiny vital wonderful
      so: >-
        amazing awful brilliant delicious enormous essential excellent exhausted fantastic freezing furious gorgeous
        huge starving superb terrible terrified tiny vital wonderful
      completely: destroy eliminate perfect unique essential
      totally: destroy eliminate perfect unique essential
      absolutely: destroy eliminate perfect unique essential
      most: favourite favorite best worst
      more: prefer better worse
      about: approximately roughly
      around: approximately roughly
      approximately: about around roughly
      only: just merely
      just: only merely
      still: remain continue
      always: forever
      usually: tend
      often: tend
      normally: tend
      maybe: might may
      perhaps: might may
      possibly: might may
      different: various variety diverse
      various: different variety
      whole: all throughout
      entire: all throughout
      all: whole entire throughout
      both: agree
      nowadays: current currently present
      today: current currently present
      now: current currently present
      first: invent discover begin introduce
      in colour: red blue green yellow black white brown pink purple
      in color: red blue green yellow black white brown pink purple
      colour: red blue green yellow black white brown pink purple
      color: red blue green yellow black white brown pink purple
      in size: big small large huge tiny
      in shape: round square oval
      in number: few many
      of time: period
      period of: time
      of money: price cost salary fee
      in my life: never ever
      for me: favourite favorite
      for us: favourite favorite
      to me: favourite favorite
      people: audience crowd staff
      show: musical
      trip: journey
      knowledge: know
      inside: enter
      outside: exit

  - id: jobs-done-once
    about: Jobs from the list `job-of-phrase` that one phrase in a clause is enough for.
    words: >-
      adds one more point, shows a contrast, shows a result, brings in an example, shows that this is your opinion,
      points to the present time, starts a summary, shows that you are not sure

  - id: degree-effect
    about: What a word does to the word after it.
    prose: true
    pairs:
      very: stronger
      really: stronger
      so: stronger
      extremely: stronger
      highly: stronger
      truly: stronger
      totally: stronger
      completely: stronger
      absolutely: stronger
      incredibly: stronger
      deeply: stronger
      terribly: stronger
      slightly: weaker
      somewhat: weaker
      fairly: weaker

  - id: fillers
    about: Words that are common in speech and add little in writing.
    words: >-
      actually, anyway, anyways, basically, by the way, honestly, i mean, literally, of course, ok, okay, to be honest,
      well, you know, you see, as you know, as we all know, and stuff, or whatever, and all that, frankly speaking

  - id: fillers-only-before-a-comma
    about: Fillers that have a full meaning elsewhere in a sentence.
    words: >-
      anyway, honestly, i mean, ok, okay, well, you know, you see

  - id: shorter-equal
    about: A long phrase and a shorter one with its meaning. A verb is in its base form.
    pairs:
      in order to: to
      so as to: to
      with the aim to: to
      in order that: so that
      due to the fact that: because
      because of the fact that: because
      owing to the fact that: because
      for the reason that: because
      on account of the fact that: because
      despite the fact that: although
      in spite of the fact that: although
      regardless of the fact that: although
      in spite of: despite
      in the event that: if
      on condition that: if
      on the condition that: if
      whether or not: whether
      as to whether: whether
      the reason why: the reason
      the fact that: that
      at the present time: now
      at this point in time: now
      at this moment: now
      at the moment: now
      at present: now
      right now: now
      in this day and age: nowadays
      in these days: nowadays
      in our days: nowadays
      in the present day: nowadays
      in the near future: soon
      in a short time: soon
      at all times: always
      all the time: always
      all of the time: always
      from time to time: sometimes
      once in a while: sometimes
      at times: sometimes
      most of the time: usually
      in most cases: usually
      in many cases: often
      a lot of times: often
      many times: often
      on a daily basis: daily
      every single day: daily
      on a regular basis: regularly
      each and every: every
      every single: every
      first of all: first
      first and foremost: first
      in the first place: first
      last but not least: finally
      last of all: finally
      a large number of: many
      a great number of: many
      a big number of: many
      a great many: many
      a great deal of: much
      a large amount of: much
      a number of: several
      a small number of: a few
      the majority of: most
      all of the: all the
      both of the: both
      with regard to: about
      with respect to: about
      in regard to: about
      in relation to: about
      on the subject of: about
      prior to: before
      previous to: before
      subsequent to: after
      in the course of: during
      in the process of: during
      by means of: by
      by the use of: by
      with the help of: by
      for the purpose of: for
      with the exception of: except
      except for: except
      close to: near
      in the vicinity of: near
      until such time as: until
      up until: until
      as well as: and
      in addition to: besides
      be able to: can
      have the ability to: can
      be capable of: can
      be unable to: cannot
      have an effect on: affect
      have an impact on: affect
      have an influence on: influence
      make a decision: decide
      come to a decision: decide
      make a choice: choose
      make use of: use
      make an attempt: try
      make an effort: try
      make an improvement: improve
      make a suggestion: suggest
      make a complaint: complain
      give an explanation: explain
      give an answer: answer
      give a description of: describe
      give help to: help
      give assistance to: help
      take into consideration: consider
      take into account: consider
      give consideration to: consider
      come to the conclusion: conclude
      reach the conclusion: conclude
      have a discussion about: discuss
      have a preference for: prefer
      have a need for: need
      be in need of: need
      be of the opinion: think
      be aware of: know
      pay a visit to: visit
      get in touch with: contact
      make contact with: contact
      take part: participate
      come back: return
      go back: return
      all over the world: worldwide
      around the world: worldwide
      in the whole world: worldwide
      in every place: everywhere
      in every area: everywhere
      in all places: everywhere
      in any place: anywhere
      to any place: anywhere
      at any time: anytime
      all the people: everyone
      all people: everyone
      every person: everyone
      all the things: everything
      all things: everything
      no people: nobody
      no person: nobody
      in another country: abroad
      in other countries: abroad
      to another country: abroad
      to other countries: abroad
      in a foreign country: abroad
      human beings: humans
      period of time: period
      in an easy way: easily
      in a quick way: quickly
      in a fast way: quickly
      very fast: quickly
      in a good way: well
      in a bad way: badly
      in a different way: differently
      in a correct way: correctly
      in the right way: correctly
      in a clear way: clearly
      in a safe way: safely

tests:
  - id: a-repeated-word-is-quoted
    sentence: I tried a bus, but a train is faster [than a bus].
    corrected: I tried a bus, but a train is faster.
    mentions: already said "bus"

  - id: a-long-phrase-is-quoted-whole
    sentence: We left early [in order] to get a seat.
    corrected: We left early to get a seat.
    mentions: in order to

  - id: an-opinion-is-marked-once
    sentence: In my opinion, I think we need more parks.
    verdict: optional
    becomes: In my opinion, we need more parks.

  - id: way-goes-with-its-adjective
    sentence: She spoke in a calm [way].
    corrected: She spoke calmly.
    rule: adverb-for-in-a-way
    mentions: '"in a calm way"'
