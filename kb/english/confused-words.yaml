# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-that-look-alike
    name: Words that look or sound alike
    class: word-choice
    category: SPELL
    level: A2
    word-by-word: true
    text: Some words look or sound almost the same, but have different meanings.
    reasoning:
      - when: wrote = "of" and meant = "off" and error.previous is verb
        text: >-
          Here "off" goes with the verb to make one meaning, "{error.previous.lemma} off". "Of" with one "f" is a
          different word.
      - '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: look-alike-in-a-rewording
    name: Words that look alike, in a rewritten sentence
    class: word-choice
    category: SPELL
    level: A2
    verdict: depends
    word-by-word: true
    text: Some words look almost the same, so check which one you mean.
    meaning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'

  - id: a-different-word
    name: A small slip that makes another word
    class: spelling
    category: SPELL
    level: A2
    verdict: depends
    word-by-word: true
    text: One or two letters can make a different word, and your computer may not show the mistake.
    meaning:
      - '"{capitalise(word)}" {short-meaning(word.lower)}. "{capitalise(right)}" {short-meaning(right.lower)}.'
      - >-
        "{capitalise(word)}" looks almost like "{right}", but it is a different word. "{capitalise(headword(right))}"
        means "{gloss(right)}".
      - when: length(word) > 6
        text: >-
          "{capitalise(word)}" looks almost like "{right}", so they are easy to mix up, but they are different words.
      - '"{capitalise(word)}" looks almost like "{right}", but it is a different word, so this may be a typing mistake.'

  - id: there-their-theyre
    name: There, their and they're
    class: word-choice
    category: SPELL
    level: A1
    word-by-word: true
    text: '"There", "their" and "they''re" sound the same, but do different jobs.'
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: your-or-youre
    name: Your and you're
    class: word-choice
    category: SPELL
    level: A1
    ideas: short-form
    text: '"Your" shows that something belongs to you. "You''re" is short for "you are".'
    reasoning:
      - when: wrote = "your"
        text: Here you mean "you are", and its short form is "you're".
      - Here you say whose something is, so "you are" does not fit.
    hint: Try to read this sentence with "you are". Does it make sense?
    examples:
      - You're late for your class.

  - id: to-or-too
    name: To and too
    class: word-choice
    category: SPELL
    level: A1
    word-by-word: true
    text: '"Too" means "also" or "more than is good". "To" comes before a verb, a place or a person.'
    reasoning:
      - when: word is "too" and word.previous is words-that-lead-to-to
        text: >-
          "Too" means "also" or "more than is good". Here you need the "to" of "{word.previous.lower} to", with one "o".
      - when: word is "too"
        text: '"Too" means "also" or "more than is good". The small word before a verb, a place or a person is "to".'
      - when: word.next is (plain-describer or lower in words-often-after-too)
        text: 'To say "more than is good" before "{word.next}", write "too", with a double "o".'
      - The word that means "also" is "too", with a double "o".
    examples:
      - It is too cold to swim.

  - id: one-word-or-two
    name: Everyday or every day, maybe or may be
    class: word-choice
    category: ORTH
    level: B1
    word-by-word: true
    text: Some words have one meaning when we join them, and another when we write them as two.
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: say-or-tell
    name: Say and tell
    class: word-choice
    category: VERB
    level: A2
    text: We usually "tell" someone something. We "say" something, or "say" it "to" someone.
    reasoning:
      - when: exists(person)
        text: Here "{person}" is the person who hears, so the verb before it is "tell".
      - No person comes after the verb here, so the verb is "say".
    hint: Look at what comes right after "{action}". Is it the person who hears?
    examples:
      - She told me her name.
      - He said that he was new.

  - id: rise-or-raise
    name: Rise and raise
    class: word-choice
    category: VERB
    level: B1
    ideas: object
    text: '"Rise" means "go up" and takes no object. "Raise" means "make something go up" and needs one.'
    reasoning:
      - when: exists(thing)
        text: Here the verb has an object, "{thing}", so it must be "raise".
      - Here nobody makes something go up. It goes up by itself, so the verb is "rise".
    hint: Does "{action}" have an object here?
    examples:
      - The sun rises. We raise our hands.

  - id: verbs-with-two-sides
    name: Lend and borrow, teach and learn
    class: word-choice
    category: VERB
    level: A2
    word-by-word: true
    text: English often has two verbs where another language has only one.
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: two-correct-forms
    name: Two forms with one meaning
    class: word-form
    category: MORPH
    level: A2
    verdict: optional
    word-by-word: true
    text: Some words have a short form and a long form with the same meaning.
    reasoning: '"{capitalise(word)}" and "{lower-case(right)}" are two forms of one word, with the same meaning.'

  - id: words-with-near-meanings
    name: Words with near meanings
    class: word-choice
    level: B1
    verdict: depends
    word-by-word: true
    text: Some words are easy to mix up, because their meanings are near but not the same.
    meaning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'

  - id: number-or-amount
    name: A number of people, an amount of water
    class: word-choice
    category: NOUN
    level: B1
    word-by-word: true
    text: Use "number" for things that we count, and "amount" for things that we do not count.
    reasoning: We can count "{things}", so we say "number of". "Amount of" is for things like water or money.

  - id: numbers-do-not-grow-up
    name: Grow and grow up
    class: word-choice
    category: VERB
    level: B1
    word-by-word: true
    text: Children "grow up". Numbers and amounts "grow".
    reasoning: '"Grow up" means to change from a child into an adult. For "{figure}", use "grow" alone.'

  - id: verb-and-small-word-apart
    name: A verb and its small word stay apart
    class: spelling
    category: ORTH
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A noun like "workout" is one word, but its verb is two, as in "work out".
    reasoning: Here "{first.lower} {second.lower}" is a verb, so it is two words. "{capitalise(written)}" is not a verb.

  - id: informal-extra-s
    name: An extra -s in speech
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Some people add -s to words like "anyway" when they speak.
    reasoning: '"{capitalise(word)}" is used in speech. In writing, we use "{right.lower}", with no -s.'

  - id: numbers-are-large-or-small
    name: Numbers are large or small
    class: word-choice
    category: ADJ
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: We say that a number is large, small, high or low.
    reasoning: >-
      With a word like "{figure.lower}", we usually use "{right.lower}". "{capitalise(word)}" usually goes with the
      things that you count or measure.

lists:
  - id: words-that-lead-to-to
    about: '"To" belongs to these, even at the end of a phrase, as in "someone to talk to".'
    words: talk, speak, listen, used, want, need, have, like, able, going, supposed, belong, forward, try

  - id: plurals-that-are-amounts
    about: These plurals are measured more than counted, so "amount of" can come before them.
    words: >-
      goods, resources, funds, savings, earnings, taxes, calories, vitamins, nutrients, chemicals, emissions, gases,
      sales,
      exports, imports, data, clothes, drugs, vegetables, fruits, fats, carbohydrates, proteins, minerals, materials,
      supplies, debts, profits, costs, expenses, investments, fuels, liquids, fluids, toxins, substances, dollars, euros

  - id: look-alike-pairs
    about: Words that look or sound alike. Each needs an entry in short-meaning.
    words: >-
      then/than, practise/practice, than/that, lose/loose, lose/loss,
      lose/lost, loose/loss, loose/lost, loss/lost, affect/effect, live/leave, life/leave, live/alive, quite/quiet,
      quite/quit,
      quiet/quit, weather/whether, where/were, where/wear, were/wear, were/we're, accept/except, accept/expect,
      except/expect,
      hear/here, heard/hard, know/now, know/no, now/no, knew/new, new/news, think/thing, think/thin, think/thank,
      thing/thin,
      thing/thank, thin/thank, though/thought, though/through, though/tough, thought/through, thought/tough,
      through/tough,
      through/throw, through/threw, throw/threw, thought/taught, form/from, of/off, an/and, our/out, our/hour, our/are,
      feel/fell,
      feel/fill, fell/fill, fell/felt, fall/fail, price/prize, piece/peace, week/weak, whole/hole, write/right, buy/by,
      bought/brought, break/brake, staff/stuff, desert/dessert, diary/dairy, diary/daily, dairy/daily, later/latter,
      later/letter,
      latter/letter, last/least, principal/principle, personal/personnel, chance/change, fun/fan, luck/lack, law/low,
      follow/fellow, board/broad, board/abroad, board/aboard, broad/abroad, broad/aboard, abroad/aboard, board/bored,
      sight/site,
      sight/cite, site/cite, meet/meat, see/sea, saw/sow, seem/seen, seem/scene, seen/scene, said/sad, say/stay,
      past/passed,
      past/part, plane/plain, plane/plan, plain/plan, wait/weight, would/wood, world/word, world/work, word/work,
      work/walk,
      which/witch, which/wish, wish/with, which/while, want/went, won/one, won/own, one/own, one/once, two/too,
      two/to, four/for, fourth/forth, some/same, some/sum, same/sum, son/sun, son/soon, sun/soon, tired/tried,
      trail/trial,
      costume/custom, costumer/customer, patients/patience, complement/compliment, cloth/clothes, cloth/close,
      clothes/close,
      bear/bare, bear/beer, bare/beer, dear/deer, role/roll, role/rule, roll/rule, sell/sale, sell/sail, sale/sail,
      safe/save,
      reply/replay, reply/rely, replay/rely, rely/really, star/start, start/state, team/term, model/modal, snack/snake,
      snack/sack, snake/sack, rubber/robber, wheel/will, wheel/well, will/well, beside/besides, sometime/sometimes,
      adapt/adopt,
      access/excess, access/assess, excess/assess, cause/course, contact/contract, quality/quantity, massage/message,
      recipe/receipt, chef/chief, sweet/sweat, suit/suite, steal/steel, steal/still, steel/still, tree/three, tree/free,
      three/free, way/weigh, waste/waist, wonder/wander, allowed/aloud, whose/who's, mail/male, mail/meal, male/meal,
      flour/flower, flour/floor, flower/floor, fair/fare, ad/add, bad/bed, ship/sheep, cheap/chip, reach/rich, sit/seat,
      heart/hurt, heart/hard, hurt/hard, hair/hare, hair/hear, hare/hear, band/bank, us/as,
      put/pot, ever/every, every/very, even/event, very/vary, begin/being, found/fond, found/founded,
      cook/cooker, manufacture/manufacturer, lecture/lecturer, photograph/photography, photograph/photographer,
      photography/photographer, critic/critique, critic/criticism, critique/criticism

  - id: small-slip-pairs
    about: Short grammar words that are often typed for each other.
    words: >-
      the/they, the/them, then/them, is/it, his/is, many/may, which/with, thus/this, may/my, as/has, as/is, he/the,
      of/or, on/one, no/not

  - id: same-meaning-forms
    about: Two forms of one word that are both correct and mean the same.
    words: >-
      first/firstly, second/secondly, third/thirdly, fourth/fourthly, last/lastly, advert/advertisement,
      ad/advertisement, ad/advert,
      preventive/preventative, exam/examination, photo/photograph, phone/telephone, plane/airplane, plane/aeroplane,
      bike/bicycle,
      fridge/refrigerator, lab/laboratory, tv/television, toward/towards, among/amongst, while/whilst,
      afterward/afterwards,
      geographic/geographical, symmetric/symmetrical, ironic/ironical, orient/orientate, oriented/orientated

  - id: near-meaning-pairs
    about: Words whose meanings learners mix up. Each needs an entry in short-meaning.
    words: >-
      place/space, guide/guidance, exhibit/exhibition, identity/identification, sense/sensation, real/realistic,
      unreal/unrealistic,
      creation/creature, reason/reasoning, magic/magical, electric/electronic, imaginary/imaginative,
      respectful/respectable,
      considerable/considerate, efficient/effective, product/production, economy/economics, politics/policy,
      percent/percentage,
      late/later, mark/qualification, grade/qualification, big/great, small/little, short/low, reason/cause,
      offer/suggest, provide/offer, reach/achieve, arrive/reach, decide/solve, choose/decide, keep/stay, find/search,
      hurt/damage,
      injure/damage, fit/suit, refuse/deny, know/understand, recognise/realise, recognize/realize, consist/contain,
      contain/include,
      nature/countryside, salary/wage, price/cost, customer/client, foreigner/stranger, view/sight, road/way,
      land/country, ground/floor,
      economic/economical, classic/classical, historic/historical, sensible/sensitive, attractive/attracted,
      borrow/lend,
      learn/teach, learn/study, learn/know, know/meet, remember/remind, win/beat, win/earn, win/gain, earn/gain,
      bring/take,
      come/go, hear/listen, see/look, see/watch, look/watch, say/tell, say/speak, say/talk, tell/speak, tell/talk,
      speak/talk,
      make/do, let/leave, lose/miss, lay/lie, rise/raise, rise/arise, raise/arise, grow/raise, spend/pass,
      discover/invent,
      check/control, attend/assist, avoid/prevent, notice/realise, notice/realize, wear/carry, steal/rob, wish/hope,
      wish/expect,
      hope/expect, wait/expect, live/stay, alone/lonely, tall/high, actual/current, actually/currently,
      eventually/possibly,
      already/still, already/yet, still/yet, ago/before, especially/specially, especially/specifically,
      specially/specifically,
      wherever/whenever, sympathetic/friendly, fun/funny, last/latest, trip/travel, trip/journey, travel/journey,
      house/home,
      library/bookshop, opportunity/possibility, opportunity/occasion, possibility/occasion, fault/mistake, place/room,
      history/story, experience/experiment, job/work, at last/finally, at last/lastly

  - id: joined-or-apart-pairs
    about: The same letters as one word and as two. Each needs an entry in short-meaning.
    words: >-
      everyday/every day, maybe/may be, already/all ready, altogether/all together, anyone/any one, sometime/some time,
      sometimes/some times, apart/a part

  - id: look-alike-in-phrase
    about: Two words that are almost always a slip when side by side, with the word meant in place of the one marked *.
    pairs: {
      'of *cause': course, '*peace of': piece, 'next *weak': week,
      'last *weak': week, 'every *weak': week, 'this *weak': week,
      '*hole world': whole, '*hole day': whole, '*hole life': whole, '*hole family': whole, '*hole country': whole,
      '*hole night': whole, 'first *price': prize, 'nobel *price': prize,
      'ticket *prize': price, 'half *prize': price, 'reasonable *prize': price, 'study *aboard': abroad,
      '*diary life': daily, '*dairy life': daily, '*diary routine': daily, '*dairy routine': daily, '*diary products':
      dairy,
      'even *thought': though, 'even *tough': though, '*principle reason': principal, '*principle cause': principal,
      'bad *lack': luck, '*board knowledge': broad, '*board range': broad, 'important *roll': role,
      'coffee *brake': break, 'lunch *brake': break, 'short *brake': break, 'web *sight': site,
      '*write answer': right, 'right *know': now, 'until *know': now, 'text *massage': message, '*costumer service':
      customer,
      'lose *wait': weight, '*waist of': waste, '*waist time': waste, '*waist money': waste,
      'not *aloud': allowed, '*stuff members': staff, 'hotel *stuff': staff, '*loose weight': lose,
      '*loose money': lose, '*loose time': lose, '*loose interest': lose,
      'cold *whether': weather, 'hot *whether': weather, '*whether forecast': weather,
      'keep *quite': quiet, 'very *quite': quiet, 'side *affect': effect, 'greenhouse *affect': effect, '*vary good':
      very,
      '*vary important': very, '*every much': very, 'half *passed': past,
      'quarter *passed': past}

  - id: short-meaning
    about: What a word means or does, worded to follow the word itself.
    prose: true
    pairs:
      a part: means "one piece"
      aboard: means "on a ship, train or plane"
      abroad: means "in or to another country"
      accept: means "say yes to" or "take"
      access: is a way to get in or to use something
      achieve: means "succeed in something after hard work"
      actual: means "real"
      actually: means "in fact"
      ad: is short for "advertisement"
      adapt: means "change to fit"
      add: means "put with something else"
      adopt: means "take as your own"
      affect: is usually a verb that means "change"
      ago: counts back from now
      alive: means "not dead"
      all ready: means "all prepared"
      all together: means "everyone in one group"
      allowed: means "able to do it, because someone says yes"
      alone: means "with no other people"
      aloud: means "so that people can hear"
      already: means "before now" or "sooner than expected"
      altogether: means "completely" or "in total"
      an: means "a", as in "an apple"
      and: joins two words or ideas
      any one: means "one, and it does not matter which"
      anyone: means "any person"
      apart: means "not together"
      are: is a form of "be"
      arise: means "start to exist", as a problem does
      arrive: means "get to a place", and takes no object
      it: stands for a thing or an idea
      is: is a form of the verb "be"
      his: means "belonging to him"
      he's: is short for "he is" or "he has"
      he: stands for a man or a boy
      the: comes before a noun
      they: stands for people or things that do something
      them: stands for people or things, after a verb or a word like "of"
      many: means "a lot of"
      may: shows that something is possible or allowed
      my: means "belonging to me"
      thus: means "so" or "in this way"
      this: points to something near
      has: is a form of the verb "have"
      or: gives a choice
      'on': is a small word for place or time, as in "on Monday"
      as: is for comparing, or means "because", "while" or "in the role of"
      assess: means "judge"
      assist: means "help"
      at last: means "after a long wait"
      attend: means "go to" a class or an event
      attracted: means "feeling interest in something"
      attractive: means "nice to look at" or "interesting"
      avoid: means "keep away from"
      bad: is the opposite of "good"
      band: is a group of musicians
      bank: keeps money, or is the side of a river
      bare: means "not covered"
      bear: is an animal, or means "carry" or "accept"
      beat: goes with the other player or team
      bed: is where you sleep
      beer: is a drink
      before: means "earlier than another time"
      begin: means "start"
      being: is the -ing form of "be"
      beside: means "next to"
      besides: means "also" or "apart from"
      big: is usually about size
      board: is usually a flat piece of wood, or means "get on"
      bookshop: sells books
      bored: means "not interested"
      borrow: means "take something, and give it back later"
      bought: is the past of "buy"
      brake: is for stopping a car or a bike
      break: often means "damage" or "a short rest"
      bring: usually means "carry towards the speaker or the listener"
      broad: means "wide"
      brought: is the past of "bring"
      buy: means "get by paying"
      by: is a small word, as in "by bus"
      carry: means "hold and take with you"
      cause: is what makes something happen, or means "make happen"
      chance: is usually a noun, for something that may happen
      change: is usually about becoming different
      cheap: means "not expensive"
      check: means "see if something is right"
      chef: is a cook
      chief: is a leader, or means "main"
      chip: is a small piece
      choose: means "pick one", and is the present or base form
      chose: is the past of "choose"
      cite: means "say where an idea comes from"
      classic: means "typical" or "among the best of its kind"
      classical: is about an old tradition, as in "classical music"
      client: pays for the help of someone like a lawyer
      close: means "shut" or "near"
      cloth: is what clothes are made of
      clothes: are the things that you wear
      come: usually means "move towards the speaker or the listener"
      complement: means "go well with"
      compliment: is something nice that you say about someone
      considerable: means "quite large"
      considerate: means "kind to others"
      consist: goes with "of", and names all the parts
      contact: is about speaking or writing to someone
      contain: means "have inside"
      contract: is a paper that says what two sides must do
      control: means "have power over"
      cook: is a person who makes food
      cooker: is the machine that you cook on
      cost: is the money that you need to make or do something
      costume: is special clothes
      costumer: is someone who makes or sells costumes
      country: is a place like Spain or Japan, or the land outside towns
      countryside: is the land outside towns
      course: is often a set of lessons, and is part of "of course"
      creation: is making something, or the thing that is made
      creature: is a living thing
      critic: is a person who judges things
      criticism: is saying what is bad about something
      critique: is a careful judgement of a work or an idea
      current: means "of the present time"
      currently: means "now"
      custom: is something that people have always done
      customer: is someone who buys something
      daily: means "every day"
      dairy: is about milk and cheese
      damage: is usually for harm to things
      dear: is for someone you like or write to
      decide: means "make a choice about what to do"
      deer: is an animal
      deny: usually means "say that something is not true"
      desert: is usually a dry place with sand
      dessert: is sweet food after a meal
      diary: is a book where you write about each day
      discover: means "find something that was already there"
      do: is for work and activities
      earn: means "get by working"
      economic: is about the money and jobs of a country
      economical: means "not using much money"
      economics: is the study of money and trade
      economy: is the money and trade of a country
      effect: is usually a noun that means "result"
      effective: means "giving the result that you want"
      efficient: means "not wasting time or money"
      electric: means "working by electricity"
      electronic: is for things like computers and phones
      especially: means "more than others"
      even: shows that something is surprising
      event: is something that happens
      eventually: means "in the end"
      ever: means "at any time"
      every: means "each one"
      every day: means "each day"
      everyday: means "normal", as in "everyday life"
      except: means "but not"
      excess: means "too much"
      exhibit: is one thing on show, or a whole show in American English
      exhibition: is a public show of things
      expect: means "think that something will happen"
      experience: is what you have lived through
      experiment: is a test in science
      fail: means "not succeed"
      fair: often means "just" or "right"
      fall: usually means "go down" or "drop"
      fan: is someone who loves a star or a team, or a machine that moves air
      fare: is the price of a journey
      fault: is about who caused a problem, or what is wrong with a thing
      feel: is for feelings and touch
      fell: is usually the past of "fall"
      fellow: means "a man" or "in the same group"
      felt: is the past of "feel"
      fill: means "make full"
      finally: can start the last point in a list
      find: means "get or see what you were looking for"
      fit: means "be the right size"
      floor: is what you walk on in a room
      flour: is for making bread
      flower: is part of a plant
      follow: means "go after"
      fond: is for liking, as in "fond of"
      for: is a small word, as in "for you"
      foreigner: is someone from another country
      form: is a shape, a kind or a paper to fill in
      forth: means "forward"
      found: is usually the past of "find"
      founded: means "started", for a company or a city
      four: is the number 4
      fourth: means "number four"
      free: often means "costing nothing" or "not controlled"
      friendly: means "kind and easy to talk to"
      from: shows where something starts
      fun: is about enjoying yourself
      funny: means "making you laugh" or "strange"
      gain: means "get more of something"
      go: usually means "move from here to another place"
      grade: can be your result in a test or a course
      great: often means "very good" or "very much"
      ground: is what you walk on outside
      grow: means "get bigger"
      guidance: is help and advice
      guide: is a person or a book that shows you the way
      hair: grows on your head
      hard: often means "difficult", "not soft" or "with effort"
      hare: is an animal like a big rabbit
      hear: is what your ears do, even when you do not try
      heard: is the past of "hear"
      heart: moves the blood in your body
      here: means "in this place"
      high: is for mountains, levels and things far above the ground
      historic: means "important in history"
      historical: means "about the past"
      history: is what happened in the past
      hole: is an empty space in something
      home: is the place where you live
      hope: is for good things that you think are possible
      hour: is sixty minutes
      house: is a building
      hurt: is about pain in the body or in feelings
      identification: is something that shows who you are
      identity: is who someone is
      imaginary: means "not real"
      imaginative: means "full of new ideas"
      include: means "have as one part"
      injure: is for harm to a person's body
      invent: means "make something new"
      job: is what one person is paid to do, or one task, and we can count it
      journey: is going from one place to another
      keep: means "continue to have" or "continue to do"
      knew: is the past of "know"
      know: means "have in your mind already", or "have met before"
      lack: is about not having enough
      land: is usually ground, not sea
      last: often means "final" or "the one before this"
      lastly: starts the last point in a list
      late: means "after the right or usual time"
      later: means "after some time"
      latest: means "newest"
      latter: means "the second of the two"
      law: is a rule of a country
      lay: means "put something down", and is also the past of "lie"
      learn: means "get new knowledge or a new skill"
      least: is the opposite of "most"
      leave: usually means "go away from" or "not take with you"
      lecture: is a talk that teaches something
      lecturer: is the person who gives a lecture
      lend: means "give something, and get it back later"
      let: means "allow"
      letter: is a written message, or a sign like A or B
      library: lends books
      lie: means "be flat on something", or "say what is not true"
      life: is a noun, as in "a happy life"
      listen: means "try to hear"
      little: can mean "small" or "not much"
      live: is usually a verb, as in "I live here"
      lonely: means "sad because you are alone"
      look: means "turn your eyes to something"
      loose: usually means "not tight"
      lose: is a verb, the opposite of "find", "keep" or "win"
      loss: is the noun for losing something
      lost: is the past of "lose"
      low: is the opposite of "high"
      luck: is a noun, for good or bad things that come by chance
      magic: is a special power, or is about that power
      magical: often means "wonderful"
      mail: is letters or email
      make: often means "create" or "cause"
      male: is about men and boys
      manufacture: means "make in a factory"
      manufacturer: is a company that makes things
      mark: can be your result in a test
      massage: is pressing the body to relax it
      may be: is a verb, like "might be"
      maybe: means "perhaps"
      meal: is breakfast, lunch or dinner
      meat: is food from animals
      meet: means "come together with someone", also for the first time
      message: is information that you send
      miss: often means "be too late for" or "feel sad without"
      mistake: is something that you do wrong
      modal: is a grammar word, for verbs like "can"
      model: is an example or a type, or a person who shows clothes
      nature: is plants, animals and the world that people did not make
      new: is the opposite of "old"
      news: is new information
      'no': is the opposite of "yes", or means "not any" before a noun
      not: makes a verb or an adjective negative
      notice: means "see or hear something"
      now: means "at this time"
      occasion: is a time when something happens
      of: often joins two nouns, as in "a cup of tea"
      off: is the opposite of "on", or means "away"
      offer: means "say that you will give or do something"
      once: means "one time"
      one: is the number 1
      opportunity: is a good time or chance to do something
      our: means "belonging to us"
      out: is the opposite of "in"
      own: shows that something belongs to you
      part: is a piece of something
      pass: often means "go by" or "succeed in a test"
      passed: is the past of the verb "pass"
      past: is the time before now, or means "beyond"
      patience: is being able to wait calmly
      patients: are people who see a doctor
      peace: is a time with no war or noise
      percent: goes with a number, as in "ten percent"
      percentage: means "a part of the whole", and has no number before it
      personal: means "private" or "your own"
      personnel: means the people who work somewhere
      photograph: is a picture
      photographer: is the person who takes pictures
      photography: is the activity of taking pictures
      piece: is a part of something
      place: is where something is
      plain: means "simple"
      plan: is what you decide to do
      plane: flies in the sky
      policy: is a plan or a set of rules
      politics: is the work of governments and parties
      possibility: is something that may happen
      possibly: means "perhaps"
      pot: is a deep dish
      practice: is the noun, and also the American spelling of the verb
      practise: is the British spelling of the verb
      prevent: means "stop something from happening"
      price: is the money that something costs
      principal: means "main", or the head of a school
      principle: is a basic rule or idea
      prize: is what a winner gets
      product: is a thing that is made
      production: is the work of making things
      provide: means "give what someone needs"
      put: means "move something to a place"
      qualification: is something like a degree or a diploma
      quality: is how good something is
      quantity: is how much there is
      quiet: means "with little noise"
      quit: means "stop doing something"
      quite: means "more than a little" or "completely"
      raise: means "make something go up"
      reach: means "get to"
      real: means "true, and not only in your mind"
      realise: means "start to understand"
      realistic: means "like real life" or "possible to do"
      realize: means "start to understand"
      really: means "very" or "in fact"
      reason: is your answer to the question "why?"
      reasoning: is the thinking that leads to an answer
      receipt: shows that you paid
      recipe: tells you how to cook something
      recognise: often means "know someone or something again"
      recognize: often means "know someone or something again"
      refuse: means "say that you will not do something"
      rely: means "depend"
      remember: means "have in your own mind"
      remind: means "help someone to remember"
      replay: means "play again"
      reply: means "answer"
      respectable: means "good enough to get respect"
      respectful: means "showing respect"
      rich: means "having a lot of money"
      right: often means "correct", or the opposite of "left"
      rise: means "go up"
      road: is what cars drive on
      rob: means "take things from a person or a place"
      robber: is someone who steals
      role: is a part that someone plays
      roll: means "turn over and over"
      room: is part of a building, or means "enough space"
      rubber: is a soft material, or is for taking out pencil marks
      rule: says what you must do
      sack: is a big bag
      sad: means "not happy"
      safe: means "not in danger"
      said: is the past of "say"
      sail: means "travel by boat"
      salary: is pay for a month or a year
      sale: is the noun for selling
      same: means "not different"
      save: is a verb that means "keep" or "rescue"
      saw: is usually the past of "see"
      say: is about the words that someone uses
      scene: is a part of a film, or a view
      sea: is a large area of salt water
      search: means "look carefully for something"
      seat: is a place to sit
      see: is what your eyes do, even when you do not try
      seem: means "look as if"
      seen: is a form of "see", as in "I have seen"
      sell: means "give for money"
      sensation: is often a feeling in the body
      sense: is a general feeling or a meaning
      sensible: means "showing good sense"
      sensitive: means "easily hurt" or "quick to feel things"
      sheep: is a farm animal
      ship: is a big boat
      short: means "not long" or "not tall"
      sight: is about seeing, or is a famous thing to see
      sit: is what you do on a chair
      site: is a place, or a website
      small: is about size
      snack: is a small meal
      snake: is a long animal with no legs
      solve: means "find the answer to a problem"
      some: means "a number or an amount of"
      some time: means "a period of time"
      some times: means "a few times"
      sometime: means "at a time that is not known"
      sometimes: means "not always, but more than once"
      son: is a male child
      soon: means "in a short time"
      sow: means "plant seeds"
      space: is an empty area that you can use
      speak: is about using your voice or a language
      specially: means "for one purpose"
      specifically: means "for one exact thing"
      spend: is for using money or time
      staff: means the people who work somewhere
      star: is a light in the night sky, or a famous person
      start: means "begin"
      state: can mean "say", or is a condition or a country
      stay: means "not leave", or "be somewhere for a short time"
      steal: means "take a thing that is not yours"
      steel: is a metal
      still: shows that something has not changed or stopped
      story: tells about real or invented events
      stranger: is someone that you do not know
      study: means "spend time on a subject"
      stuff: means "things"
      suggest: means "give an idea"
      suit: is a set of clothes, or means "be right for"
      suite: is a set of rooms
      sum: is a total
      sun: gives us light in the day
      sweat: is water from your skin
      sweet: tastes like sugar
      sympathetic: means "kind to someone who has a problem"
      take: can mean "carry from here to another place"
      talk: is about having a conversation
      tall: is for people, trees and other long, thin things
      taught: is the past of "teach"
      teach: means "help someone to learn"
      team: is a group that plays or works together
      tell: usually means "give information to someone"
      term: is a period of time, or a special word
      than: comes after words like "more" and "older"
      thank: is what you do when someone helps you
      that: points to something, or joins two ideas
      their: shows that something belongs to them
      then: usually means "at that time" or "next"
      there: points to a place, or starts "there is" and "there are"
      they're: is short for "they are"
      thin: is the opposite of "thick" or "fat"
      thing: is a noun, for an object or an idea
      think: is a verb, for what you do with your mind
      though: means "but" or "although"
      thought: is the past of "think", or an idea
      three: is the number 3
      threw: is the past of "throw"
      through: usually means "from one side to the other"
      throw: means "send through the air"
      tired: means "needing rest"
      to: comes before a verb, a place or a person
      too: means "also" or "more than is good"
      tough: means "hard" or "strong"
      trail: is a path
      travel: is going to places, in general
      tree: is a tall plant
      trial: is a test, or a case in court
      tried: is the past of "try"
      trip: is going to a place and coming back
      two: is the number 2
      understand: means "see the meaning of something"
      unreal: means "strange, like a dream"
      unrealistic: means "not like real life" or "not possible to do"
      us: means "we", after a verb or a word like "with"
      vary: means "be different"
      very: makes an adjective or an adverb stronger
      view: is what you can see from a place, or an opinion
      wage: is usually pay for an hour or a week
      waist: is the middle of your body
      wait: means "stay until something happens"
      walk: means "go on foot"
      wander: means "walk with no plan"
      want: means "would like"
      waste: means "use badly", or is rubbish
      watch: means "look for some time at something that moves"
      way: is how you do something, or a road
      we're: is short for "we are"
      weak: means "not strong"
      wear: means "have clothes on"
      weather: is sun, rain and wind
      week: is seven days
      weigh: means "find how heavy something is"
      weight: is how heavy something is
      well: usually means "in a good way"
      went: is the past of "go"
      were: is a past form of "be"
      wheel: is a round part that turns
      whenever: means "at any time"
      where: is about a place
      wherever: means "in any place"
      whether: means "if", when there is a choice
      which: asks or says what one
      while: means "during the time that" or "but"
      who's: is short for "who is" or "who has"
      whole: means "all of it"
      whose: asks or says who something belongs to
      will: is usually a helping verb for the future
      win: goes with a game or a prize
      wish: is often for things that are not true or not likely
      witch: is a woman with magic powers
      with: means "together" or "using"
      won: is the past of "win"
      wonder: means "ask yourself"
      wood: comes from trees
      word: is a group of letters with a meaning
      work: is what you do in a job, and we do not usually count it
      world: is the earth and its people
      would: is a helping verb, as in "I would like"
      write: means "put words on paper or a screen"
      yet: means "until now" in questions and negatives

  - id: look-alikes-with-a-phrase
    about: The starred words of look-alike-in-phrase that are wrong wherever their phrase is.
    words: >-
      hole, prize, aboard, diary, dairy, principle, lack, board, roll, brake, sight, massage, costumer, wait, vary,
      every

  - id: look-alikes-that-may-describe
    about: The other starred words. They may be right if they lead on to another word.
    words: >-
      weak, quite, price, tough, stuff, passed, affect, loose, write, know

  - id: verb-that-looks-like
    about: The verb that is meant when one of these stands where a verb must.
    pairs:
      loose: lose
      effect: affect
      thing: think
      thin: think
      fell: feel
      safe: save
      here: hear
      except: accept
      brake: break
      meat: meet
      sea: see
      by: buy

  - id: words-after-feel
    about: After one of these, "fell" is meant as "feel".
    words: >-
      very, so, happy, sad, good, bad, better, tired, comfortable, free, that, lonely, safe, more, bored, relaxed,
      afraid

  - id: words-before-to-hear
    about: They lead to "to hear", as in "glad to hear".
    words: >-
      glad, happy, sorry, nice, good, great, sad, pleased, hope, love

  - id: things-that-are-effected
    about: With these, "effect" is a correct verb that means "bring about".
    words: >-
      change, transition, transfer, payment, cure, reform, repair, arrest, rescue, escape

  - id: places-to-live-in
    about: After "leave in", these show that "live" is meant.
    words: >-
      city, village, town, flat, apartment, house, country, countryside, world, society

  - id: words-before-effect-or-thing
    about: These describe a noun, so the verbs "affect" and "think" cannot follow them.
    words: >-
      a, an, the, bad, good, positive, negative, important, harmful, big, huge, same, new, interesting, different,
      another, any, no, great, significant

  - id: things-with-a-price
    about: Things that we pay for.
    words: >-
      ticket, food, petrol, oil, gas, product, room, course, fuel

  - id: words-before-whether
    about: They lead to a question with "whether".
    words: >-
      know, wonder, ask, decide, sure, see, matter, question, depend

  - id: words-after-there-were
    about: After "there where", these show that "were" is meant.
    words: >-
      no, many, some, lots, only, not, n't, also, several, so, too

  - id: words-never-after-an
    about: After "an", these show that "and" is meant.
    words: >-
      the, we, they, he, she, then, my, so, also, you, there, when

  - id: nouns-after-our
    about: After "out", these show that "our" is meant.
    words: >-
      life, health, country, world, society, planet, own, family, school, city, class, child, time, body, house

  - id: words-after-sometime
    about: These say roughly when, so "sometime" is right before them.
    words: >-
      next, soon, later, ago, after, before, this, last, around, between, today, tomorrow, early, late

  - id: words-before-their
    about: With one of these before it and a noun after it, "there" is meant as "their".
    words: >-
      of, with, for, about, to, on, at, by, in, do, use, lose, help, love, improve, change, enjoy, finish, develop,
      share, express, know, want, choose, increase, make, visit

  - id: times-after-there
    about: These say when, so "there" may be right before them.
    words: >-
      today, yesterday, tomorrow, tonight, everyday, year, week, night, morning, last, next

  - id: words-after-you-are
    about: At the end of a phrase, these follow "you're", not "your".
    words: >-
      going, welcome, right, wrong, able, sure, ready, late

  - id: words-often-after-too
    about: These may follow "too", whatever the tagger takes them for.
    words: >-
      much, many, late, hard, far, often, soon, early, fast, long, little, few

  - id: adjectives-seldom-verbs
    about: After "is to", these are adjectives, though they can be verbs.
    words: >-
      long, fast, late, short, low, cold, busy

  - id: words-before-to
    about: These lead to "to" and a verb.
    words: >-
      want, need, have, going, like, able, try, how, order, used, hope, decide

  - id: things-called-everyday
    about: Before these, "every day" is meant as the adjective.
    words: >-
      life, use, activity, routine, problem, task, language, situation, object, thing, work, need, living

  - id: things-we-say
    about: After "tell", these show that no listener is named.
    words: >-
      that, something, anything, nothing, hello, goodbye, sorry, yes, no

  - id: things-we-raise
    about: Common objects of "raise".
    words: >-
      price, tax, money, awareness, hand, child, question, level, standard, salary, wage, quality, fund, voice,
      health, issue, productivity, interest

  - id: things-that-rise
    about: Common subjects of "rise".
    words: >-
      price, number, rate, temperature, level, percentage, population, cost, figure, amount, sun, unemployment,
      proportion, share

  - id: ordinals-in-a-list
    about: Words that number the points of an argument.
    words: first, second, third, fourth, last, firstly, secondly, thirdly, lastly

map:
  - codes: m-confused-word, LOOSE_LOSE, AFFECT_EFFECT
    rule: words-that-look-alike
  - codes: m-there-their, THERE_THEIR
    rule: there-their-theyre
  - codes: m-your-youre, YOUR_YOU_RE
    rule: your-or-youre
  - codes: m-to-too, TO_TOO, TOO_TO
    rule: to-or-too
  - codes: m-everyday, EVERYDAY_EVERY_DAY
    rule: one-word-or-two
  - codes: m-say-tell
    rule: say-or-tell
  - codes: m-rise-raise
    rule: rise-or-raise

tests:
  - id: said-me-gets-one-fix
    sentence: They said me that it is late.
    rule: say-or-tell
    becomes: They told me that it is late.

  - id: to-after-talk-belongs-to-the-verb
    sentence: I need someone to talk [too].
    corrected: I need someone to talk to.
    rule: to-or-too
    mentions: '"talk to"'

  - id: teaches-words-that-look-alike
    sentence: "You will [loose] your ticket."
    level: B1
    rule: words-that-look-alike
    fix: lose
    mentions: not tight

  - id: teaches-there-their-theyre
    sentence: "The boys forgot about [there] bags."
    level: B1
    rule: there-their-theyre
    fix: their
    mentions: belongs

  - id: teaches-your-or-youre
    sentence: "I hope [your] not angry."
    level: B1
    rule: your-or-youre
    fix: you're
    mentions: you are

  - id: teaches-to-or-too
    sentence: "The soup is [to] salty."
    level: B1
    rule: to-or-too
    fix: too
    mentions: more than is good

  - id: teaches-one-word-or-two
    sentence: "We swim [everyday]."
    level: B1
    rule: one-word-or-two
    fix: every day
    mentions: each day

  - id: teaches-say-or-tell
    sentence: "He [said] us a story."
    level: B1
    rule: say-or-tell
    fix: told
    mentions: who hears

  - id: teaches-rise-or-raise
    sentence: "They want to [rise] taxes."
    level: B1
    rule: rise-or-raise
    fix: raise
    mentions: has an object

  - id: teaches-verbs-with-two-sides
    sentence: "Please [borrow] me your bike."
    level: B1
    rule: verbs-with-two-sides
    fix: lend
    mentions: give it back

  - id: near-meanings-are-both-explained
    sentence: We [passed] the whole of May in Rome.
    corrected: We spent the whole of May in Rome.
    rule: words-with-near-meanings
    mentions: money or time

  - id: take-for-make-is-not-a-slip-of-the-pen
    sentence: They [take] cakes.
    corrected: They make cakes.
    never-mentions: almost the same

  - id: a-noun-before-a-noun-is-not-called-wrong
    sentence: They sell [luxury] cars.
    corrected: They sell luxurious cars.
    never-mentions: This is a problem

  - id: an-adjective-after-something-is-not-about-the-verb
    sentence: Let us cook something [different].
    corrected: Let us cook something differently.
    never-mentions: tells us about the verb

  - id: making-fun-of-is-good-english
    sentence: They made fun of my hat.
    correct: true

  - id: an-adverb-before-a-participle-is-right
    sentence: They slept in a hastily built hut.
    correct: true

  - id: a-distant-more-does-not-explain-than
    sentence: More people now choose to walk to work instead [of] driving.
    corrected: More people now choose to walk to work instead than driving.
    never-mentions: starts to compare

  - id: off-after-a-verb-is-part-of-the-verb
    sentence: We set [of] at noon.
    corrected: We set off at noon.
    never-mentions: opposite
