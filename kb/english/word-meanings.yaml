# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: how-two-words-differ
    name: How two words differ
    class: word-choice
    level: A2
    verdict: depends
    check-from: 1
    word-by-word: true
    text: Two words that are one word in your language may do different jobs in English.
    meaning: '{difference}'

  - id: a-word-with-another-meaning
    name: A word with another meaning
    class: word-choice
    level: A2
    verdict: depends
    check-from: 1
    word-by-word: true
    text: Check that a word means just what you want to say, even if it looks like one in your language.
    meaning: >-
      "{capitalise(headword(word))}" usually means "{gloss(word)}". "{capitalise(headword(right))}" can mean
      "{gloss(right)}".

  - id: a-more-exact-word
    name: A more exact word
    class: word-choice
    level: A2
    verdict: depends
    check-from: 1
    word-by-word: true
    text: An exact word tells the reader more than a word like "thing", "nice" or "get".
    meaning:
      - >-
        "{capitalise(headword(word))}" is a very general word. "{capitalise(headword(right))}" is more exact: it means
        "{gloss(right)}".
      - >-
        "{capitalise(word)}" is a very general word. "{capitalise(right)}" tells the reader more exactly what you mean.

  - id: two-meanings-side-by-side
    name: Two meanings side by side
    class: word-choice
    level: A2
    verdict: depends
    check-from: 1
    word-by-word: true
    text: A phrase can have a meaning of its own, which you cannot guess from its words.
    meaning:
      - when: old-sense.lower = new-sense.lower or old-sense.lower = meant.lower or new-sense.lower = wrote.lower
        text: '"{capitalise(wrote)}" and "{meant}" can mean the same, so this is a choice of style.'
      - '"{capitalise(wrote)}" usually means "{old-sense}". "{capitalise(meant)}" usually means "{new-sense}".'

  - id: what-one-word-means
    name: What a word means
    class: word-choice
    level: A2
    verdict: depends
    check-from: 1
    word-by-word: true
    text: A dictionary shows whether a word has the meaning that you need.
    meaning: If you mean "{new-sense}", you can say "{meant}".

  - id: what-your-word-means
    name: What your word means
    class: word-choice
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Check in a dictionary that a word means just what you want to say.
    meaning: '"{capitalise(headword(word))}" usually means "{old-sense}". Keep it only if you mean just that.'

  - id: usual-name-of-a-thing
    name: The usual name of a thing
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Many things have a fixed name of two words. Learn the two words together.
    reasoning: '"{capitalise(name)}" is a usual name for this, so learn the two words together.'

lists:
  - id: two-word-names
    about: Fixed names of two words, with the second in the singular.
    words: >-
      air conditioner, air conditioning, air pollution, alarm clock, amusement park, art gallery, bank account, boarding
      school, body language, box office, bus driver, bus station, bus stop, car accident, car park, carbon dioxide, cell
      phone, city center, city centre, climate change, coffee shop, computer game, concert hall, convenience store,
      credit card, department store, developed country, developing country, digital camera, dining room, dressing room,
      driving licence, driving test, elementary school, emergency room, entrance exam, entrance fee, exchange student,
      fairy tale, fashion show, fast food, film star, fire station, first aid, fitting room, flight attendant, foreign
      language, fossil fuel, gas station, general knowledge, global warming, greenhouse effect, greenhouse gas, grocery
      store, health care, heart attack, heart disease, high school, higher education, human being, human right,
      identity card, job interview, junk food, light bulb, living room, log cabin, main character, mass media, middle
      age, mobile phone, mother tongue, movie star, movie theater, musical instrument, native language, native speaker,
      natural disaster, natural resource, nursing home, old age, opening hour, opening time, ozone layer, parking lot,
      parking space, pen friend, petrol station, phone call, phone number, physical education, pocket money, police
      officer, police station, post office, power plant, power station, primary school, private life, public transport,
      public transportation, railway station, raw material, remote control, role model, rush hour, science fiction,
      secondary school, senior citizen, shop assistant, shopping center, shopping centre, shopping mall, side effect,
      sleeping bag, soap opera, social life, social media, social network, soft drink, solar energy, solar panel,
      special effect, speed limit, sports centre, starting time, summer camp, swimming pool, text message, theme park,
      ticket office, tour guide, tourist attraction, traffic accident, traffic jam, traffic light, train station, travel
      agency, travel agent, vacuum cleaner, vending machine, video game, waiting room, washing machine, weather
      forecast, web page, work experience, working day, working hour

  - id: how-they-differ
    about: Two words or phrases that learners swap, in either order, with what tells them apart.
    prose: true
    pairs:
      have/get: '"Have" says that something is already yours. "Get" says that it comes to you.'
      take/get: You "take" something by your own action. You "get" something when it comes to you.
      have/need: '"Have" says that something is already yours. "Need" says that you must get it.'
      have/find: >-
        "Have" says that something is already there for you. "Find" says that you come upon it or discover it.
      give/get: You "give" something to another person. You "get" something from another person.
      give/take: You "give" something to another person. You "take" it from them.
      be/become: '"Be" says how things are. "Become" says that they change.'
      be/get: '"Be" says how things are. "Get" often shows a change.'
      be/seem: '"Be" gives a fact. "Seem" only says how something looks to people.'
      be/feel: '"Be" says how someone is. "Feel" says what they notice inside.'
      be/stay: '"Be" says how or where someone is. "Stay" says that this does not change.'
      be/remain: '"Be" says how things are. "Remain" says that they do not change.'
      go/get: '"Go" is about leaving or moving. "Get" to a place is about arriving there.'
      come/get: '"Come" is about moving towards the speaker or the listener. "Get" to a place is about arriving there.'
      go/visit: '"Go" is only about moving. "Visit" means going to see a place or a person.'
      gone/been: '"Gone to" a place means that the person is still away. "Been to" means that they went and came back.'
      let/make: You "let" people do what they want to do. To "make" is to cause or force something.
      let/allow: Both give permission, but we "let someone do" something and "allow someone to do" it.
      make/cause: >-
        We "make someone do" something, but "cause someone to do" it. We also "cause" problems and other bad results.
      make/help: '"Make" someone do something means to cause or force it. "Help" means to make it easier.'
      answer/reply: We "answer" a letter or a question, with no "to". We "reply to" it.
      answer/respond: We "answer" a letter or a question, with no "to". We "respond to" it.
      tell/teach: '"Tell" is for giving information. "Teach" is for helping someone to learn.'
      tell/ask: '"Tell" gives information or an order. "Ask" is for a question or a request.'
      say/ask: '"Say" is for any words. "Ask" is for a question or a request.'
      say/write: '"Write" is what a person does with a pen or a keyboard. A person or a text can "say" something.'
      tell/explain: '"Tell" only gives information. "Explain" makes it clear how or why.'
      know/find out: '"Know" is for what is already in your mind. "Find out" is for getting new information.'
      know/get to know: '"Know" says that you have met already. "Get to know" is for learning about someone over time.'
      look/look for: '"Look" means to turn your eyes. "Look for" means to try to find.'
      find/look for: '"Look for" means to try to find. You "find" something when the looking is over.'
      search/look for: We "search" a place, but "look for" the thing that we want.
      watch/look at: We "watch" things that move or change. We "look at" things that stay still.
      see/look at: You "see" things without trying. You "look at" them on purpose.
      hear/listen to: You "hear" things without trying. You "listen to" them on purpose.
      wear/put on: '"Put on" is the action of getting dressed. "Wear" is having the clothes on.'
      wear/dress: We "wear" clothes. We "dress" a person, or "dress in" clothes.
      grow/grow up: >-
        "Grow up" means to change from a child into an adult. Numbers, plants and other things just "grow".
      increase/grow up: '"Grow up" means to change from a child into an adult. Numbers and amounts "increase".'
      rise/grow up: '"Grow up" means to change from a child into an adult. Numbers and amounts "rise".'
      fall/fall down: People and things "fall down" to the ground. Numbers and prices just "fall".
      get up/wake up: '"Wake up" means to stop sleeping. "Get up" means to leave your bed.'
      sleep/fall asleep: '"Fall asleep" is the moment when you start to sleep. "Sleep" is for the whole time.'
      forget/leave: You "forget" a thing when you do not remember it. To name the place where it stayed, use "leave".
      increase/improve: '"Increase" is about more. "Improve" is about better.'
      increase/raise: '"Raise" always needs an object. "Increase" can have one or not.'
      reduce/decrease: '"Reduce" usually needs an object. "Decrease" can have one or not.'
      think/believe: Both can give an opinion. "Believe" often sounds stronger.
      think/guess: '"Guess" shows that you are not sure, and it is informal. "Think" gives your opinion.'
      think/feel: Both can give an opinion. "Think" is more about ideas, and "feel" is more about feelings.
      want/would like: '"Would like" is a more polite way to say "want".'
      pay/buy: We "buy" a thing. We "pay" money, or "pay for" the thing.
      pay/spend: We "pay" money for something. We "spend" money or time on something.
      amount/number: >-
        "Number" is for things that we count, like people. "Amount" is for things that we do not count, like water.
      quantity/number: >-
        "Number" is for things that we count, like people. "Quantity" is mostly for goods and materials.
      persons/people: 'The usual plural of "person" is "people". "Persons" is mostly for laws and official notices.'
      man/person: '"Man" is usually an adult male. "Person" can be anyone.'
      human/person: '"Human" sets us apart from animals or machines. "Person" and "people" are the everyday words.'
      way/method: '"Way" is the general word. A "method" is a planned way with steps.'
      way/means: '"Way" is how you do something. "Means" is what you use to do it, as in "means of transport".'
      place/seat: A "place" is any position. A "seat" is a place to sit.
      place/location: >-
        "Place" is the everyday word. "Location" is more formal, and is about exactly where something is.
      class/lesson: Both can mean a time of teaching. A "class" can also be the group of students.
      choice/alternative: >-
        A "choice" is any of the things that you can pick. An "alternative" is one that can replace another.
      problem/issue: A "problem" is something bad to solve. An "issue" can also be just a subject to discuss.
      chance/opportunity: >-
        Both can mean a time when you can do something. Only "chance" also says how likely something is.
      chance/possibility: >-
        "Chance" is for being able to do something, or how likely it is. A "possibility" is something that may happen.
      mail/email: '"Mail" is often letters on paper. "Email" is sent by computer.'
      time/hour: '"Time" is the general word. An "hour" is sixty minutes.'
      other/different: '"Other" means "more" or "not this one". "Different" means "not the same".'
      another/different: '"Another" means "one more" or "not this one". "Different" means "not the same".'
      same/similar: '"The same" means no difference at all. "Similar" means only a little difference.'
      true/right: >-
        "True" is for things that agree with the facts. "Right" is for good answers and choices, and people who are
        correct.
      true/real: '"True" is the opposite of "false". "Real" is the opposite of "imagined" or "copied".'
      wrong/bad: '"Wrong" means "not correct" or "not right to do". "Bad" means "not good".'
      big/long: '"Big" is about size. "Long" is about length or time.'
      big/high: '"Big" is about size. "High" is for levels, like prices or speed, and for height.'
      large/high: '"Large" is about size or amount. "High" is for levels, like prices or speed, and for height.'
      small/low: '"Small" is about size or amount. "Low" is for levels, like prices or speed, and for height.'
      little/low: '"Little" is about size or amount. "Low" is for levels, like prices or speed, and for height.'
      small/short: '"Small" is about size. "Short" is about length, height or time.'
      small/young: '"Small" is about size. "Young" is about age.'
      big/old: '"Big" is about size. "Old" is about age.'
      big/huge: '"Huge" is stronger. It means "very big".'
      large/huge: '"Huge" is stronger. It means "very large".'
      large/great: '"Large" is about size or amount. "Great" often means "very good" or "very much".'
      big/important: '"Big" is mostly about size. "Important" says that something matters.'
      big/serious: '"Big" is mostly about size. "Serious" says that something is bad and needs attention.'
      good/great: '"Great" is stronger. It means "very good".'
      good/nice: '"Good" is about quality. "Nice" means "pleasant" or "kind".'
      new/latest: '"New" means "not there before". "Latest" means "newest of all".'
      last/previous: '"Last" often counts back from now. "Previous" counts back from any time.'
      next/following: >-
        "Next" often counts on from now. "The following" counts on from another time, or points to a list.
      near/nearby: '"Near" usually comes before a place, as in "near the park". "Nearby" needs no place after it.'
      mad/angry: '"Mad" can mean "crazy", and is informal for "angry". "Angry" has only the one meaning.'
      very/quite: '"Very" makes a word stronger. "Quite" is often weaker, like "fairly".'
      very/extremely: '"Extremely" is stronger than "very".'
      really/extremely: '"Extremely" is stronger than "really", and more formal.'
      very/so: '"Very" simply makes a word stronger. "So" shows feeling, or leads to a result with "that".'
      everywhere/anywhere: >-
        "Everywhere" means "in all places". "Anywhere" means "in any place, it does not matter which".
      somewhere/anywhere: >-
        "Somewhere" means "in some place". "Anywhere" means "in any place", and is usual in questions and negatives.
      here/there: '"Here" is where the speaker is. "There" is another place, or starts "there is".'
      now/then: '"Now" is the present time. "Then" is another time.'
      now/nowadays: '"Now" can be this very moment. "Nowadays" compares these times with the past.'
      then/also: '"Then" says what comes next in time. "Also" adds one more point.'
      almost/most: '"Almost" means "not quite". "Most" means "nearly all", and can come before a noun.'
      most/mostly: '"Most" means "nearly all", or more than all others. "Mostly" means "mainly".'
      fast/quickly: '"Fast" is mostly about the speed of movement. "Quickly" often means "in a short time".'
      early/soon: '"Early" means "before the usual time". "Soon" means "a short time from now".'
      before/beforehand: '"Beforehand" means "earlier, to be ready". "Before" is the general word for "earlier".'
      after/later: '"After" usually needs more words, as in "after lunch". "Later" can stand alone.'
      after/afterwards: '"After" usually needs more words, as in "after lunch". "Afterwards" can stand alone.'
      at first/first: '"At first" says that things changed later. "First" starts a list of points or steps.'
      at first/firstly: '"At first" says that things changed later. "Firstly" starts a list of points.'
      elder/elderly: '"Elder" is for the older one in a family. "Elderly" is a polite word for old people.'
      accordingly/respectively: '"Accordingly" means "for that reason". "Respectively" means "in the same order".'
      relatively/respectively: >-
        "Relatively" means "when compared with others". "Respectively" means "in the same order".
      under/below: 'Both mean "lower than". "Below" is usual for temperatures, levels and places on a page.'
      consist/constitute: 'A whole "consists of" its parts. Parts "constitute" the whole, or a share of it.'
      physician/physicist: 'A "physician" is a doctor. A "physicist" studies physics.'
      place/locate: '"Place" means "put". To say where a town or a building is, we use "be located".'
      translate/broadcast: '"Translate" means "change into another language". "Broadcast" is for TV and radio.'
      strongly/sharply: '"Strongly" is about force or belief. For a big, sudden change, we use "sharply".'
      thereby/therefore: '"Thereby" means "in that way". "Therefore" means "for that reason".'
      on the contrary/on the other hand: >-
        "On the contrary" says that the last idea is false. "On the other hand" adds a different side.
      on the contrary/however: '"On the contrary" says that the last idea is false. "However" adds a different side.'
      on the contrary/in contrast: >-
        "On the contrary" says that the last idea is false. "In contrast" shows how two things differ.
      contrary/other hand: >-
        "On the contrary" says that the last idea is false. "On the other hand" adds a different side.
      all/everyone: '"All" usually needs a noun, as in "all the people". "Everyone" can stand alone.'
      all/everything: '"All" usually needs more words, as in "all the food". "Everything" can stand alone.'
      no one/none: '"No one" means "no person". "None" means "not one" of the people or things that you named.'
      everyone/people: '"Everyone" means every single person. "People" is more general.'
      everybody/people: '"Everybody" means every single person. "People" is more general.'
      everyone/anyone: '"Everyone" means "all the people". "Anyone" means "any person, it does not matter who".'
      everything/anything: '"Everything" means "all things". "Anything" means "any thing, it does not matter which".'
      thing/something: '"Thing" needs a word like "a" or "the". "Something" stands alone.'
      many/more: '"Many" is a large number. "More" compares one number with another.'
      much/more: '"Much" is a large amount. "More" compares one amount with another.'
      many/most: '"Many" is a large number. "Most" means "more than half" or "nearly all".'
      more/most: '"More" compares two things or amounts. "Most" compares one with all the others.'
      more/better: '"More" is about amount. "Better" is about quality.'
      more/big: '"More" is about amount or number. "Big" and "bigger" are about size.'
      some/many: '"Some" does not say how large the number is. "Many" says that it is large.'
      some/several: '"Some" can be any number or amount. "Several" means "more than two, but not many".'
      so/too: '"So" makes a word stronger. "Too" means "more than is good or possible".'
      really/much: >-
        "Really" makes a plain word stronger, as in "really hard". "Much" goes with a comparison, as in "much harder".
      then/when: '"Then" means "at that time" or "next". "When" joins two parts of a sentence.'
      there/therefore: '"There" points to a place. "Therefore" means "for that reason".'
      further/furthermore: '"Further" often means "more" or "farther". "Furthermore" adds one more point.'
      by the time/when: '"By the time" means "before" or "not later than". "When" means "at that time".'
      though/however: '"Though" usually joins two parts of one sentence. "However" can start a new sentence.'
      although/however: '"Although" joins two parts of one sentence. "However" links a sentence to the one before.'
      one time/once: '"Once" is the usual way to say "one time". It can also mean "as soon as".'
      two times/twice: '"Twice" is the usual way to say "two times".'
      this night/tonight: 'For the night of today, we say "tonight".'
      this night/that night: 'For a night in the past, we say "that night".'
      yesterday night/last night: 'For the night before today, we usually say "last night".'
      be/have: '"Be" says what or how something is. "Have" says what belongs to it or is part of it.'
      be/go: '"Be" says where or how someone is. "Go" is about moving to a place.'
      be/come: '"Be" says where or how someone is. "Come" is about moving to a place.'
      be/do: '"Be" says what or how something is. "Do" is for actions.'
      be/make: '"Be" says what or how something is. "Make" says that something creates or causes it.'
      be/happen: '"Be" says that something exists. "Happen" is for events.'
      be/occur: '"Be" says that something exists. "Occur" means "happen", and is more formal.'
      be/exist: '"There is" and "there are" are the everyday way to say that something "exists".'
      be/show: '"Be" says what something is. "Show" says that it is a sign of something.'
      be/mean: '"Be" says what something is. "Mean" gives its sense or its result.'
      be/live: '"Be" says where someone is. "Live" says where their home is.'
      have/make: '"Have" is for what you own or experience. "Make" is for what you create or cause.'
      have/do: '"Have" is for what you own or experience. "Do" is for work and activities.'
      have/take: '"Have" is for what you own or experience. "Take" is for getting, carrying or using something.'
      have/give: '"Have" is for what is yours. "Give" is for what goes to someone else.'
      have/buy: '"Have" says that something is yours. "Buy" says that you pay to get it.'
      have/want: '"Have" is for what is yours, or what you must do. "Want" is for a wish.'
      make/give: '"Make" means to create or cause. "Give" means that someone receives something.'
      make/get: 'We "make someone do" something by force. We "get someone to do" it by asking.'
      let/get: 'We "let someone do" what they want. We "get someone to do" what we want.'
      give/allow: 'We "give" someone a thing. We "allow" someone to do an action.'
      give/teach: 'We "give" someone a thing. We "teach" when we help someone to learn.'
      give/bring: '"Give" means to hand something to someone. "Bring" means to come with it, or to cause it.'
      go/stay: '"Go" is about moving or starting. "Stay" means that nothing changes.'
      go/travel: '"Go" is for any move. "Travel" is for longer journeys.'
      go/attend: 'We "go to" a class or an event. "Attend" is more formal, and has no "to".'
      get/find: '"Get" means that something comes to you. "Find" means that you discover it.'
      get/learn: '"Get" is very general. "Learn" is for knowledge and skills.'
      do/work: '"Do" usually needs a thing after it, as in "do a job". "Work" can stand alone.'
      do/play: 'We "play" games, ball sports and instruments. We "do" other activities, like yoga.'
      do/go: 'We "go" with activities in -ing, as in "go swimming". We "do" others, as in "do yoga".'
      say/state: '"State" means to say something clearly, and is more formal.'
      say/mention: '"Mention" means to say something in a few words, without details.'
      know/understand: '"Know" is for having the facts. "Understand" is for seeing what they mean.'
      know/realise: '"Know" is for having the facts. "Realise" is for the moment when you see them.'
      know/realize: '"Know" is for having the facts. "Realize" is for the moment when you see them.'
      like/enjoy: '"Like" says that something pleases you. "Enjoy" says that you get pleasure while you do it.'
      like/want: '"Like" says that something pleases you. "Want" says that you wish to have or do it.'
      need/want: '"Need" is for what is necessary. "Want" is for what you wish for.'
      would rather/want: '"Would rather" chooses one thing over another. "Want" is only a wish.'
      day/time: 'A "day" is 24 hours. "Time" can be any moment or period.'
      mail/e-mail: '"Mail" is often letters on paper. "E-mail" is sent by computer.'
      ball/football: 'A "ball" is the thing that you kick or throw. "Football" is the game.'
      just/right: 'Before a place or a time, both can mean "exactly". "Just" can also mean "only".'
      away/out: '"Away" means "at a distance". "Out" means "not inside".'
      according to/regarding: '"According to" names where information comes from. "Regarding" means "about".'

  - id: very-general-words
    about: Words that say little, so that almost any other word of their kind is more exact.
    words: >-
      thing, stuff, good, nice, bad, do, get, make, have, take, give, put, go

tests:
  - id: both-words-of-a-false-friend-are-explained
    sentence: My uncle works in a shoe [fabric].
    corrected: My uncle works in a shoe factory.
    rule: a-word-with-another-meaning
    verdict: depends
    mentions: cloth

  - id: a-phrasal-verb-is-told-from-a-verb
    sentence: Interest in chess [grew up] in May.
    corrected: Interest in chess increased in May.
    rule: how-two-words-differ
    mentions: from a child into an adult

  - id: a-general-word-gives-way-to-an-exact-one
    sentence: Cycling has many good [things].
    corrected: Cycling has many good aspects.
    rule: a-more-exact-word
    mentions: one side of a subject

  - id: a-phrasal-verb-is-not-glossed-as-its-verb
    sentence: They [carried] out the plan.
    corrected: They worked out the plan.
    never-mentions: hold something

  - id: a-phrase-and-a-word-are-both-explained
    sentence: They [put off] the match.
    corrected: They cancelled the match.
    mentions: do later

  - id: two-spellings-are-not-two-meanings
    sentence: Then I [realise] the truth.
    corrected: Then I realized the truth.
    never-mentions: usually means
