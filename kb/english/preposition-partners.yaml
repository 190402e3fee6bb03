# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verb-with-its-preposition
    name: Verbs with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, verb
    word-by-word: true
    text: Many verbs have their own preposition.
    reasoning:
      - when: word has no object
        text: We say "{word.lemma} {right}", not "{word.lemma} {prep.lower}", to show {shown-by(word.lemma, right)}.
      - After "{word.lemma}", we use "{right}", not "{prep.lower}", to show {shown-by(word.lemma, right)}.
      - when: word has no object
        text: With this meaning, we say "{word.lemma} {right}", not "{word.lemma} {prep.lower}".
      - With this meaning, "{word.lemma}" takes "{right}", not "{prep.lower}".
    phrase:
      - when: word has object
        text: '{word.lemma} … {right}'
      - '{word.lemma} {right}'
    examples:
      - This bag belongs to me.
      - They laughed at the joke.

  - id: adjective-with-its-preposition
    name: Adjectives with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, adjective
    word-by-word: true
    text: Many adjectives have their own preposition.
    reasoning:
      - when: word is words-for-how-skilled
        text: To say how well someone does something, we say "{word.lower} {right}", not "{word.lower} {prep.lower}".
      - We say "{word.lower} {right}", not "{word.lower} {prep.lower}", to show {shown-by(word.lower, right)}.
      - >-
        The adjective "{word.lower}" has its own preposition. We say "{word.lower} {right}", not "{word.lower}
        {prep.lower}".
    phrase: '{word.lower} {right}'
    examples:
      - The town is famous for its cheese.
      - He is proud of his son.

  - id: in-after-a-change
    name: A rise in something
    class: preposition
    category: PREP
    level: B1
    verdict: depends
    ideas: preposition, noun
    text: After nouns like "rise" and "drop", we usually use "in" for what changes, and "of" for how much.
    meaning: '"{capitalise(thing)}" is what changes, so "{word}" takes "in". "Of" usually shows how much.'
    examples:
      - There was a rise of 5% in sales.

  - id: noun-with-its-preposition
    name: Nouns with their own preposition
    class: preposition
    category: PREP
    level: B1
    ideas: preposition, noun
    word-by-word: true
    text: Many nouns have their own preposition.
    reasoning:
      - After "{word.lemma}", we use "{right}", not "{prep.lower}", to show {shown-by(word.lemma, right)}.
      - With this meaning, the noun "{word.lemma}" goes with "{right}", not "{prep.lower}".
    phrase: '{word.lemma} {right}'
    examples:
      - There is no cure for a cold.
      - I lost the key to the door.

  - id: expression-with-its-preposition
    name: Expressions with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, fixed-phrase
    word-by-word: true
    text: Some common expressions have their own preposition.
    reasoning:
      - >-
        With this meaning, we say "{expression-to-learn(verb, word)} {right}", not "{expression-to-learn(verb, word)}
        {prep.lower}".
      - The full expression is "{expression-to-learn(verb, word)} {right}", so it needs "{right}".
    phrase: '{expression-to-learn(verb, word)} {right}'
    examples:
      - Who takes care of the cat?
      - I took part in the race.

  - id: spend-on
    name: Spend time or money on
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    word-by-word: true
    text: We spend or waste time and money "on" something.
    reasoning: After "{verb.lemma}", we use "on" to show what the time or money is used for.
    phrase: '{verb.lemma} … on'
    examples:
      - I spent ten dollars on lunch.

  - id: verb-needs-preposition
    name: Verbs that need a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, verb
    word-by-word: true
    text: Some verbs need a preposition before a noun or pronoun.
    reasoning:
      - Here "{as-verb(word)}" needs "{right}" to show {shown-by(as-verb(word), right)}.
      - when: word.next is not (person-pronoun or adverb-word) or word.next = thing
        text: >-
          With this meaning, "{as-verb(word)}" needs a preposition before "{words-up-to(word, thing)}". We say
          "{as-verb(word)} {right}".
      - With this meaning, "{as-verb(word)}" needs "{right}" before "{thing}".
    phrase: '{lemma-as(word, "VERB")} {right}'
    examples:
      - Look at this picture.
      - She is waiting for a taxi.

  - id: adjective-needs-preposition
    name: Adjectives that need a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, adjective
    word-by-word: true
    text: After "be" and an adjective, a noun usually needs a preposition before it.
    reasoning: >-
      "{capitalise(word.lower)}" is an adjective, so it needs "{right}" to join it to "{words-up-to(word, thing)}".
    phrase: '{word.lower} {right}'
    examples:
      - The box is full of toys.
      - He is afraid of the dark.

  - id: to-before-listener
    name: Explain something to someone
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: After verbs like "explain", "say" and "describe", put "to" before the person who listens.
    reasoning: '"{capitalise(verb.lemma)}" needs "to" before the person who listens, and here that is "{person}".'
    contrast: '"Tell" and "show" are different: we say "tell me" and "show me".'
    phrase: '{verb.lemma} to someone'
    examples:
      - He explained the game to us.
      - What did she say to you?

lists:
  - id: adjectives-before-a-clause
    about: Adjectives that a clause can follow with no "that".
    words: >-
      afraid, aware, proud, scared, unaware

  - id: nouns-for-a-change
    about: Nouns that take "in" before what changes.
    words: >-
      increase, decrease, rise, drop, decline

  - id: verbs-with-an-object-too
    about: Verbs that can have an object before their preposition.
    words: >-
      adapt, lead, prepare, focus, concentrate

  - id: verbs-also-phrasal
    about: Verbs that take an object in a phrasal verb, as in "talk him round".
    words: >-
      look, talk, deal, laugh, stare, argue

  - id: nouns-after-information-of
    about: Nouns that are right after "information of".
    words: >-
      kind, type, sort, interest, value, importance

  - id: nouns-for-shares
    about: What we divide something "into".
    words: >-
      group, part, team, category, piece, section

  - id: words-for-how-hard
    about: Adjectives that take "for" before a person.
    words: >-
      hard, difficult, easy, impossible, possible, harder, easier

  - id: words-for-how-skilled
    about: Adjectives that take "at" before a skill.
    words: >-
      good, bad, better, excellent, terrible, brilliant, hopeless

  - id: adjectives-tied-to-a-preposition
    about: Adjectives whose right preposition shows that the learner knows it.
    words: >-
      interested, afraid, proud, similar, famous, responsible, keen

  - id: verbs-tied-to-a-preposition
    about: Verbs whose right preposition shows that the learner knows it.
    words: >-
      depend, belong, consist, participate, rely, concentrate, complain, worry

  - id: words-after-different-with
    about: Words that show "different with" to compare two things.
    words: >-
      mine, yours, ours, theirs, hers, others, other, those, what

  - id: verbs-before-to-someone
    about: Verbs that "to someone" belongs to, as in "it seems hard to me".
    words: >-
      seem, look, sound, feel, appear, come, talk, hold

  - id: things-that-rise-and-fall
    about: Nouns for what goes up or down.
    words: >-
      number, amount, level, price, rate, population, percentage, proportion, quantity, cost, temperature, sale

  - id: fields-of-effect
    about: Nouns that say where an effect is felt, as in "an impact in the market".
    words: >-
      patient, area, field, term, life, game, market, industry, sport, role

  - id: nouns-for-money
    about: Words for money that people spend.
    words: >-
      money, dollar, pound, euro, fortune, salary, income, budget

  - id: nouns-for-why-it-is-spent
    about: Nouns that keep their own preposition after "spend", as in "in the process".
    words: >-
      process, effect, attempt, effort, form, crime, murder, theft

  - id: things-to-ask-for
    about: What we ask someone "for".
    words: >-
      help, advice, refund, money, information, compensation, discount

  - id: things-to-agree-with
    about: What we agree "with", besides people.
    words: >-
      statement, opinion, idea, view, point, argument, author, this, theory, claim

  - id: verbs-with-their-own-object
    about: A verb that usually needs a preposition, and an object that it takes with none.
    words: >-
      wait turn, wait table, dream dream, dream it, smile smile, smile approval, smile agreement, smile grin,
      laugh laugh, care fig, care damn, care jot, care bit

  - id: particles-after-an-object
    about: Small words that end a phrasal verb, as in "talk him round".
    words: >-
      up, over, into, out, in, down, off, through, round, straight

  - id: verbs-after-a-quotation
    about: Verbs that can come before their subject, as in "replied the king".
    words: >-
      reply, respond, comment, insist, complain, argue

  - id: verbs-before-a-bare-noun
    about: Verbs that need a preposition before the nouns that `preposition-before-thing` gives them.
    words: >-
      ask, apply, search, look, pay, prepare, stay, live, succeed, sleep, believe, knock, focus, concentrate, deal,
      communicate, talk, think, contribute, adapt, lead

  - id: wrong-preposition-after-verb
    about: A verb with a preposition that learners often give it, and the one it needs.
    pairs: {
      abstain of: from, account of: for, adapt with: to, adhere on: to, adhere with: to, adjust with: to,
      apologise of: for, apologize of: for, approve about: of, believe on: in, believe to: in, benefit of: from,
      beware about: of, beware from: of, beware with: of, boast for: about, care of: about, collaborate to: with,
      collide to: with, compete to: with, complain for: about, comply on: with, comply to: with,
      concentrate about: on, concentrate at: on, concentrate in: on, concentrate to: on, confide on: in,
      consist about: of, consist by: of, consist from: of, consist on: of, consist with: of, contribute for: to,
      cooperate to: with, cope at: with, cope on: with, cope to: with, deal about: with, depend about: on,
      depend at: on, depend from: on, depend in: on, depend of: on, depend to: on, differ of: from, differ than: from,
      disagree to: with, disapprove about: of, disapprove on: of, disapprove with: of, dispose from: of,
      dream with: of, embark in: on, engage to: in, focus about: on, focus at: on, focus to: on, glance on: at,
      graduate of: from, hope about: for, insist for: on, insist in: on, interact to: with, interfere into: with,
      interfere on: with, invest on: in, invest to: in, major on: in, object against: to, participate at: in,
      participate into: in, participate of: in, participate on: in, participate to: in, recover of: from,
      refer at: to, refrain of: from, refrain to: from, rely at: on, rely in: on, rely of: on, rely to: on,
      rely with: on, resign of: from, result into: in, result to: in, result with: in, search about: for,
      specialise about: in, specialise for: in, specialise on: in, specialize about: in, specialize for: in,
      specialize on: in, spy at: on, stare on: at, stare to: at, stem of: from, suffer of: from, sympathise for: with,
      sympathise to: with, sympathize for: with, sympathize to: with, wait of: for, worry of: about, worry on: about,
      worry with: about, yell on: at}

  - id: wrong-preposition-after-object
    about: A verb with a preposition that learners often put after its object, and the one it needs.
    pairs: {
      accuse about: of, accuse for: of, blame about: for, blame to: on, concentrate to: on, congratulate about: on,
      criticise about: for, criticise of: for, criticize about: for, dedicate for: to, deprive from: of,
      devote for: to, devote on: to, discourage of: from, divide in: into, divide to: into, focus to: on,
      forgive about: for, impose to: on, invest on: in, invest to: in, invite at: to, involve into: in,
      involve to: in, prefer than: to, prevent of: from, prohibit of: from, punish about: for, replace to: with,
      split in: into, thank about: for, translate in: into}

  - id: wrong-preposition-after-adjective
    about: An adjective with a preposition that learners often give it, and the one it needs.
    pairs: {
      absent to: from, accustomed of: to, accustomed with: to, acquainted of: with, acquainted to: with,
      addicted at: to, addicted by: to, addicted in: to, addicted of: to, addicted on: to, addicted with: to,
      afraid about: of, afraid by: of, afraid from: of, afraid to: of, afraid with: of, aimed on: at, aimed to: at,
      allergic against: to, allergic at: to, allergic for: to, allergic from: to, allergic of: to, allergic with: to,
      amazed for: by, amazed from: by, amazed of: by, angry against: with, angry to: with, anxious of: about,
      ashamed from: of, ashamed with: of, associated to: with, aware about: of, aware from: of, aware to: of,
      aware with: of, based of: on, based to: on, bored about: with, capable for: of, capable to: of,
      compatible to: with, concerned of: about, consistent to: with, contrary with: to, covered of: with,
      crazy of: about, crowded of: with, curious in: about, curious of: about, curious on: about, dedicated for: to,
      delighted of: with, dependant from: on, dependant of: on, dependant to: on, dependent from: on,
      dependent of: on, dependent to: on, devoted for: to, devoted on: to, different of: from,
      disappointed from: with, disappointed of: with, dissatisfied from: with, dissatisfied of: with,
      eligible of: for, enthusiastic of: about, enthusiastic on: about, envious about: of, envious at: of,
      envious with: of, equipped of: with, excited of: about, faithful with: to, familiar about: with,
      familiar of: with, famous about: for, famous of: for, fascinated about: by, fascinated from: by,
      fascinated of: by, filled of: with, fluent on: in, focused at: on, focused to: on, fond about: of, fond at: of,
      fond in: of, fond on: of, fond to: of, fond with: of, frightened from: of, full with: of, grateful of: for,
      identical as: to, impressed about: with, impressed from: with, impressed of: with, incapable for: of,
      incapable in: of, incapable to: of, included into: in, indifferent for: to, indifferent of: to,
      inferior from: to, inferior of: to, inferior than: to, interested about: in, interested by: in,
      interested for: in, interested of: in, interested on: in, interested to: in, interested with: in,
      involved into: in, isolated of: from, jealous about: of, jealous from: of, jealous on: of, jealous to: of,
      jealous with: of, keen at: on, keen in: on, keen of: on, keen with: on, loyal with: to, obsessed for: with,
      obsessed of: with, obsessed on: with, opposed against: to, opposed with: to, passionate of: about,
      passionate on: about, pleased from: with, pleased of: with, proud about: of, proud by: of, proud to: of,
      proud with: of, related of: to, related with: to, relevant of: to, reliant in: on, reliant of: on,
      reliant to: on, responsible of: for, rich of: in, satisfied from: with, satisfied of: with, scared from: of,
      shocked from: by, shocked of: by, similar like: to, similar of: to, similar than: to, similar with: to,
      sorry by: for, sorry of: for, specialised at: in, specialised on: in, specialized at: in, specialized on: in,
      suitable of: for, suitable with: for, superior than: to, surprised from: by, surprised of: by,
      surrounded from: by, surrounded of: by, talented on: at, terrified from: of, thankful of: for, tired about: of,
      typical to: of, unaware about: of, uninterested about: in, uninterested on: in, unsatisfied about: with,
      unsatisfied from: with, unsatisfied of: with, worried from: about, worried of: about, worried with: about,
      worthy for: of, worthy to: of}

  - id: wrong-preposition-after-noun
    about: A noun with a preposition that learners often give it, and the one it needs.
    pairs: {
      addiction for: to, addiction on: to, addiction with: to, awareness on: of, ban to: on, belief on: in,
      belief to: in, complaint for: about, contact to: with, cure to: for, dependence from: on, disadvantage from: of,
      effect to: on, faith on: in, fear from: of, influence to: on, information of: about, interest about: in,
      lack on: of, participation on: in, participation to: in, passion on: for, passion to: for,
      possibility about: of, pride on: in, reason about: for, reason of: for, reliance in: on, reliance to: on,
      responsibility about: for, satisfaction about: with, solution about: to}

  - id: wrong-preposition-in-expression
    about: A verb and noun with a preposition that learners often give them, and the one they need.
    pairs: {
      cast doubt at: on, cast doubt in: on, cast doubt to: on, catch sight on: of, cause harm on: to, do harm for: to,
      do harm on: to, fall love of: with, fall love to: with, find answer of: to, get access of: to, get rid from: of,
      get rid off: of, get rid with: of, get touch to: with, give attention at: to, give attention for: to,
      give attention on: to, give birth of: to, give rise for: to, give rise of: to, have access of: to,
      have confidence on: in, have effect in: on, have impact in: on, have impact to: on, have influence in: on,
      have interest at: in, have interest on: in, have interest to: in, have look on: at, have look to: at,
      have problem about: with, have respect to: for, have trust on: in, keep eye at: on, keep eye in: on,
      keep eye to: on, keep touch to: with, keep track on: of, look forward at: to, look forward for: to,
      look forward in: to, look forward of: to, look forward on: to, lose interest at: in, lose interest for: in,
      lose interest on: in, lose interest to: in, lose touch to: with, make contact to: with,
      make contribution for: to, make friend to: with, make fun about: of, make fun at: of, make fun from: of,
      make fun on: of, make fun with: of, make impact in: on, make impact to: on, make impression to: on,
      make room to: for, make use from: of, pay attention about: to, pay attention at: to, pay attention for: to,
      pay attention in: to, pay attention of: to, pay attention on: to, place emphasis at: on, place emphasis for: on,
      place emphasis in: on, put emphasis at: on, put emphasis for: on, put emphasis in: on, put emphasis to: on,
      put pressure in: on, put pressure to: on, show interest at: in, show interest on: in, show interest to: in,
      show respect of: for, take advantage about: of, take advantage from: of, take advantage on: of,
      take care about: of, take charge on: of, take interest at: in, take interest for: in, take interest on: in,
      take interest to: in, take look on: at, take look to: at, take part at: in, take part into: in,
      take part on: in, take part to: in, take pride for: in, take pride of: in, take pride on: in,
      take responsibility about: for, take responsibility of: for}

  - id: preposition-before-object
    about: Verbs that need this preposition before a noun.
    pairs: {
      adhere: to, agree: with, apologise: for, apologize: for, belong: to, care: about, collaborate: with,
      comment: on, complain: about, comply: with, consist: of, cooperate: with, cope: with, depend: on, differ: from,
      disagree: with, dream: of, gaze: at, glance: at, insist: on, interact: with, interfere: with, laugh: at,
      listen: to, object: to, participate: in, react: to, refrain: from, rely: on, reply: to, respond: to, smile: at,
      specialise: in, specialize: in, stare: at, strive: for, sympathise: with, sympathize: with, wait: for,
      worry: about}

  - id: preposition-before-person
    about: Verbs that need this preposition before a person.
    pairs: {
      apologise: to, apologize: to, argue: with, chat: with, communicate: with, compete: with, complain: to,
      deal: with, happen: to, lie: to, look: at, quarrel: with, shout: at, speak: to, talk: to, yell: at}

  - id: preposition-before-thing
    about: A verb and a noun that need this preposition between them.
    pairs: {
      adapt change: to, adapt environment: to, adapt situation: to, agree author: with, agree her: with,
      agree him: with, agree me: with, agree opinion: with, agree people: with, agree statement: with,
      agree them: with, agree view: with, agree you: with, apply job: for, apply passport: for, apply position: for,
      apply post: for, apply scholarship: for, apply vacancy: for, apply visa: for, ask advice: for,
      ask assistance: for, ask bill: for, ask compensation: for, ask discount: for, ask explanation: for,
      ask help: for, ask information: for, ask money: for, ask refund: for, ask support: for, believe ghost: in,
      communicate family: with, communicate friend: with, communicate other: with, communicate people: with,
      communicate person: with, concentrate lesson: on, concentrate problem: on, concentrate study: on,
      concentrate subject: on, concentrate thing: on, concentrate topic: on, concentrate work: on,
      contribute community: to, contribute development: to, contribute economy: to, contribute growth: to,
      contribute society: to, contribute success: to, deal challenge: with, deal customer: with,
      deal difficulty: with, deal issue: with, deal matter: with, deal people: with, deal problem: with,
      deal situation: with, deal stress: with, deal task: with, deal thing: with, die cancer: of, die disease: of,
      die hunger: of, die illness: of, disagree author: with, disagree her: with, disagree him: with,
      disagree idea: with, disagree me: with, disagree opinion: with, disagree statement: with, disagree them: with,
      disagree view: with, disagree you: with, focus goal: on, focus issue: on, focus problem: on, focus study: on,
      focus subject: on, focus thing: on, focus topic: on, focus work: on, knock door: on, lead death: to,
      lead increase: to, lead loss: to, lead problem: to, lead result: to, lead success: to, live apartment: in,
      live area: in, live city: in, live country: in, live countryside: in, live flat: in, live house: in,
      live place: in, live society: in, live town: in, live village: in, live world: in, look answer: for,
      look apartment: for, look chart: at, look clock: at, look data: at, look diagram: at, look example: at,
      look figure: at, look flat: for, look graph: at, look help: for, look hotel: for, look information: for,
      look it: at, look job: for, look key: for, look letter: at, look map: at, look painting: at, look partner: for,
      look photo: at, look photograph: at, look picture: at, look screen: at, look sky: at, look solution: for,
      look star: at, look statistic: at, look table: at, look this: at, look wallet: for, look watch: at,
      look work: for, pay accommodation: for, pay book: for, pay course: for, pay dinner: for, pay drink: for,
      pay education: for, pay food: for, pay holiday: for, pay lunch: for, pay meal: for, pay service: for,
      pay trip: for, prepare exam: for, prepare examination: for, prepare future: for, search answer: for,
      search food: for, search information: for, search job: for, search solution: for, search work: for,
      sleep bed: in, sleep cabin: in, sleep room: in, sleep tent: in, stay apartment: in, stay bed: in,
      stay cabin: in, stay city: in, stay country: in, stay flat: in, stay hospital: in, stay hostel: in,
      stay hotel: in, stay house: in, stay room: in, stay tent: in, succeed business: in, succeed career: in,
      succeed life: in, suffer cancer: from, suffer depression: from, suffer disease: from, suffer hunger: from,
      suffer illness: from, suffer obesity: from, suffer poverty: from, suffer stress: from, talk everything: about,
      talk experience: about, talk future: about, talk idea: about, talk issue: about, talk it: about,
      talk life: about, talk plan: about, talk problem: about, talk subject: about, talk thing: about,
      talk this: about, talk topic: about, think consequence: about, think family: about, think future: about,
      think idea: about, think job: about, think life: about, think money: about, think past: about,
      think problem: about, think question: about, think result: about, think situation: about, think topic: about,
      worry anything: about, worry cost: about, worry exam: about, worry it: about, worry money: about,
      worry price: about, worry problem: about, worry result: about, worry that: about, worry thing: about,
      worry this: about, worry ticket: about, worry time: about, worry way: about, worry weather: about}

  - id: verbs-seldom-bare-nouns
    about: Verbs that can be nouns, but are meant as verbs straight after "dream of" or "afraid of".
    words: buy, cook, drive, fly, go, live, make, meet, play, ride, run, see, sing, swim, visit, walk, win

  - id: doubtful-preposition-after-verb
    about: Pairs that are wrong before the nouns in the table above, but can be right before others.
    words:
      agree to, agree at, agree for, apply to, apply on, apply at, focus in, look to, look on, think for, think in,
      think to, think on, think at, talk for, worry for, worry on, knock to, succeed on, contribute in,
      contribute on, contribute at, adapt in, suffer by, suffer with, deal on, deal to, search of, prepare to,
      die by, lead into

  - id: preposition-between-adjective-and-noun
    about: Adjectives that need this preposition before a noun or pronoun.
    pairs: {
      accustomed: to, addicted: to, afraid: of, allergic: to, ashamed: of, aware: of, based: on, capable: of,
      dependent: on, different: from, familiar: with, famous: for, fond: of, full: of, interested: in, involved: in,
      jealous: of, keen: on, proud: of, related: to, responsible: for, satisfied: with, scared: of, similar: to,
      suitable: for, unaware: of}

  - id: verbs-with-to-before-listener
    about: Verbs that need "to" before the person who hears or receives.
    words:
      explain, say, describe, suggest, mention, announce, propose, confess, admit, repeat, introduce, demonstrate,
      reply

map:
  - codes: m-verb-preposition
    rule: verb-with-its-preposition
  - codes: m-adjective-preposition
    rule: adjective-with-its-preposition
  - codes: m-noun-preposition
    rule: noun-with-its-preposition
  - codes: m-missing-preposition
    rule: verb-needs-preposition
  - codes: m-explain-me
    rule: to-before-listener

exercises:
  - id: verb-needs-preposition-1
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: We often listen music in the car.
    responses: We often listen to music in the car.
  - id: verb-needs-preposition-2
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: I am waiting the bus.
    responses: I am waiting (for | on | in | by | near | beside | behind) the bus.
  - id: verb-needs-preposition-3
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: Please look this picture.
    responses: Please look (at | for | over | behind | into | under) this picture.
  - id: verb-needs-preposition-4
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: This bag belongs my sister.
    responses: This bag belongs (to | with) my sister.
  - id: verb-needs-preposition-5
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: She did not reply my email.
    responses: She did not reply to my email.

tests:
  - id: teaches-verb-with-its-preposition
    sentence: "The price depends [from] the size."
    level: B1
    rule: verb-with-its-preposition
    fix: on
    mentions: depend on

  - id: teaches-adjective-with-its-preposition
    sentence: "He is proud [about] his garden."
    level: B1
    rule: adjective-with-its-preposition
    fix: of

  - id: teaches-noun-with-its-preposition
    sentence: "She told me the reason [of] her visit."
    level: B1
    rule: noun-with-its-preposition
    fix: for

  - id: teaches-verb-needs-preposition
    sentence: "They are waiting []the train."
    level: B1
    rule: verb-needs-preposition
    fix: for
    mentions: needs "for"

  - id: teaches-to-before-listener
    sentence: "Please explain []us the rules."
    level: B1
    rule: to-before-listener
    fix: to

  - id: expression-to-learn-leaves-out-the-learners-words
    sentence: Noise has big impact [in] our sleep.
    rule: expression-with-its-preposition
    never-mentions: big impact

  - id: one-verb-does-not-point-back-to-another
    sentence: We rely of the bus. It depends [of] you.
    mentions: depend on
    never-mentions: above

  - id: a-verb-after-the-new-preposition-gets-ing
    sentence: I dream with play in a big band.
    becomes: I dream of playing in a big band.
