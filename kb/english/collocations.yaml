# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verbs-that-go-with-nouns
    name: Make a mistake, do homework
    class: word-choice
    category: VERB
    level: A2
    ideas: fixed-phrase
    text: Many nouns go with one special verb. It may not be the same verb as in your language.
    reasoning: With "{thing}", we usually use "{partner}", not "{action.lemma}".
    examples:
      - We make the bed and do the dishes.

  - id: usual-verb-for-a-noun
    name: The usual verb for a noun
    class: word-choice
    category: VERB
    level: B1
    requires: verbs-that-go-with-nouns
    verdict: depends
    ideas: fixed-phrase
    text: Some verbs and nouns often go together. Another verb can sound strange or change the meaning.
    reasoning: The verb "{right.lemma}" often goes with "{thing}". Other verbs are possible too, so check which one says what you mean.
    examples:
      - We keep a diary and throw a party.

  - id: adjectives-that-go-with-nouns
    name: Heavy rain, high prices
    class: word-choice
    category: ADJ
    level: B1
    requires: verbs-that-go-with-nouns
    ideas: fixed-phrase
    text: Many nouns go with one special adjective. It may not be the same as in your language.
    reasoning: With "{thing}", we usually use "{partner}", not "{quality.lemma}".
    examples:
      - I like strong coffee.

  - id: be-for-age
    name: '"Be" for age'
    class: word-choice
    category: VERB
    level: A1
    text: To give someone's age, use "be", not "have". Say only the number, or add "years old".
    reasoning: Here "{age}" is an age.
    examples:
      - My aunt is forty. Her son is ten years old.

  - id: be-for-feelings
    name: '"Be" with hungry, cold and right'
    class: word-choice
    category: VERB
    level: A1
    text: With words like "hungry", "afraid" and "right", English uses "be", not "have".
    reasoning: Here "{state}" is about how someone is. It is not a thing they own.
    examples:
      - We are thirsty.

  - id: turn-on-and-off
    name: Turn on and turn off
    class: word-choice
    category: VERB
    level: A2
    text: We "turn on" and "turn off" lights and machines. We "open" and "close" doors or boxes.
    reasoning: Here you start or stop the "{thing}".
    examples:
      - Please turn off your phone.

  - id: what-with-like-and-call
    name: What is it like? What is it called?
    class: word-choice
    category: OTHER
    level: B1
    requires: verbs-that-go-with-nouns
    text: Use "what", not "how", with "look like" and to ask for a name with "call".
    reasoning: Here "{cue}" needs a word for a thing, and "how" asks about a way.
    examples:
      - What does your house look like?

lists:
  - id: verbs-for-any-noun
    about: Verbs that go with almost any noun.
    words: >-
      waste, save, lose, need, want, like

  - id: words-for-time-left
    about: Words that show "I have two years" to be about time, not age.
    words: >-
      left, finish, only, experience, prison, contract, pay, complete

  - id: usual-verb
    about: A verb and a noun that learners put together, with the verb that English uses.
    pairs: {
      do mistake: make, do error: make, do decision: make, do choice: make, do effort: make, do progress: make, do noise: make,
      do money: make, do profit: make, do friend: make, do suggestion: make, do plan: make, do promise: make, do complaint: make,
      do appointment: make, do difference: make, do improvement: make, do discovery: make, do attempt: make,
      do excuse: make, do offer: make, do comment: make, do contribution: make, do reservation: make, do mess: make,
      do joke: make, do conclusion: make, do prediction: make,
      do announcement: make, do fortune: make, make homework: do, make housework: do, make research: do,
      make exercise: do, make sport: do, make shopping: do, make business: do, make harm: do, make damage: do, make favour: do,
      make favor: do, make laundry: do, make ironing: do, make washing: do, make cleaning: do, make yoga: do, make gymnastics: do,
      make aerobics: do, make karate: do, make judo: do, make chore: do, make photo: take, make photograph: take,
      make selfie: take, make exam: take, make shower: take, make nap: take, make risk: take, do photo: take,
      do photograph: take, do selfie: take, do step: take, do measure: take, do risk: take, do nap: take, make party: have,
      make picnic: have, make barbecue: have, make accident: have,
      do party: have, do picnic: have, do barbecue: have, do accident: have, make walk: go for, make question: ask,
      do question: ask, make crime: commit, make suicide: commit, make murder: commit, do suicide: commit, do murder: commit,
      make attention: pay, do attention: pay, put attention: pay, make advice: give, make lecture: give,
      say truth: tell, say lie: tell, say story: tell, say joke: tell, say secret: tell, play yoga: do, play gymnastics: do,
      play aerobics: do, play karate: do, play judo: do, play athletics: do, play exercise: do,
      drive bicycle: ride, drive horse: ride, lose bus: miss, lose train: miss, lose flight: miss, lose plane: miss,
      eat medicine: take, eat pill: take, eat tablet: take, eat drug: take, drink pill: take, drink tablet: take, see dream: have,
      see nightmare: have, win salary: earn, win wage: earn, gain salary: earn, gain wage: earn, reach requirement: meet,
      reach need: meet, decide problem: solve, speak lie: tell, speak story: tell, speak joke: tell}

  - id: usual-adjective
    about: An adjective and a noun that learners put together, with the adjective that English uses.
    pairs: {
      strong rain: heavy, strong traffic: heavy, strong snow: heavy, strong snowfall: heavy, strong rainfall: heavy,
      strong smoker: heavy, big rain: heavy, big traffic: heavy, big snow: heavy, hard traffic: heavy, big temperature: high,
      big speed: high, big quality: high, big level: high, little temperature: low, little speed: low, little price: low,
      little salary: low, small temperature: low, small speed: low, small quality: low, small level: low, expensive price: high,
      expensive cost: high, expensive salary: high, cheap salary: low, tall price: high, tall level: high,
      tall temperature: high, tall speed: high, strong illness: serious, strong disease: serious, strong injury: serious,
      heavy illness: serious, heavy disease: serious, heavy mistake: serious, hard illness: serious, hard disease: serious,
      high man: tall, high woman: tall, high boy: tall, high girl: tall}

  - id: verb-noun-partners
    about: Verbs and nouns that often go together.
    words: >-
      make mistake, make decision, make choice, make effort, make progress, make noise, make money, make profit, make friend,
      make suggestion, make plan, make promise, make complaint, make appointment, make difference, make change, make improvement,
      make discovery, make attempt, make excuse, make offer, make comment, make contribution, make reservation, make call, make sense,
      make speech, make impression, make living, make use, make purchase, make request, make prediction, make comparison, make trip,
      do homework, do housework, do research, do exercise, do sport, do shopping, do business, do harm, do damage, do job, do work, do task,
      do activity, do experiment, do course, do thing, do favour, do favor, do project, do survey, do test, take photo, take picture,
      take exam, take test, take shower, take break, take risk, take care, take part, take place, take step, take measure, take action,
      take advantage, take responsibility, take medicine, take bus, take train, take taxi, take class, take course, take lesson, take time,
      take note, take chance, take opportunity, take look, take trip, have party, have fun, have breakfast, have lunch, have dinner,
      have meal, have drink, have experience, have accident, have effect, have impact, have influence, have problem, have idea, have dream,
      have baby, have conversation, have chance, have opportunity, have holiday, have argument, have meeting, give advice, give speech,
      give lecture, give example, give answer, give reason, give presentation, give opinion, give explanation, give permission, give concert,
      give information, give chance, give opportunity, pay attention, pay visit, pay tax, pay fine, pay bill, ask question, answer question,
      commit crime, tell truth, tell lie, tell story, tell joke, keep promise, keep secret, break law, break rule, break record, follow rule,
      set goal, set rule, set example, achieve goal, achieve success, achieve result, reach goal, reach peak, reach agreement, solve problem,
      cause problem, cause damage, cause harm, cause accident, cause pollution, face problem, face challenge, meet need, meet requirement,
      meet deadline, gain knowledge, gain experience, gain weight, acquire knowledge, develop skill, lose weight, earn money, save money,
      spend money, spend time, spend day, spend holiday, spend hour, waste time, save time, play role, play part, play game, ride bike,
      ride bicycle, ride horse, drive car, catch bus, catch train, catch cold, miss bus, miss train, miss chance, pass exam, fail exam,
      draw conclusion, conduct research, conduct experiment, raise child, raise awareness, raise question, run business, lead life, live life,
      hold meeting, hold event, attend class, attend meeting, watch tv, watch television, wear clothes, get job, get result, get grade, get mark

  - id: feeling-with-be
    about: Feelings and states that other languages "have", with the English adjective.
    pairs: {hunger: hungry, thirst: thirsty, hungry: hungry, thirsty: thirsty, afraid: afraid, cold: cold, hot: hot, right: right, wrong: wrong}

  - id: things-switched-on
    about: Things that we turn on and off.
    words: light, lamp, tv, television, radio, heater, heating, air-conditioner, music

map:
  - codes: m-wrong-collocation
    rule: verbs-that-go-with-nouns
  - codes: m-have-for-age
    rule: be-for-age

tests:
  - id: teaches-verbs-that-go-with-nouns
    sentence: "We must [do] an effort."
    level: B1
    rule: verbs-that-go-with-nouns
    fix: make
    mentions: effort

  - id: teaches-adjectives-that-go-with-nouns
    sentence: "There was [strong] traffic today."
    level: B1
    rule: adjectives-that-go-with-nouns
    fix: heavy
    mentions: traffic

  - id: teaches-be-for-age
    sentence: "My cousin [has] nine years old."
    level: B1
    rule: be-for-age
    fix: is
    mentions: an age
