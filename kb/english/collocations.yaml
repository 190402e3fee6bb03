# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verbs-that-go-with-nouns
    name: Make a mistake, do homework
    class: word-choice
    category: VERB
    level: A2
    ideas: fixed-phrase
    word-by-word: true
    text: Many nouns go with one special verb. It may not be the same verb as in your language.
    reasoning: The noun "{thing}" goes with the verb "{partner}", not "{action.lemma}". Learn the two words together.
    examples:
      - We make the bed and do the dishes.

  - id: usual-verb-for-a-noun
    name: The usual verb for a noun
    class: word-choice
    category: VERB
    level: B1
    verdict: depends
    word-by-word: true
    ideas: fixed-phrase
    text: Some verbs and nouns often go together. Another verb can sound strange or change the meaning.
    reasoning: The noun "{thing}" often goes with the verb "{right.lemma}", so the two words sound natural together.
    examples:
      - We keep a diary and throw a party.

  - id: either-verb-for-a-noun
    name: Have a shower or take a shower
    class: word-choice
    category: VERB
    level: A2
    verdict: optional
    word-by-word: true
    text: Some nouns go with two verbs, and the meaning is the same.
    reasoning: Both "{action.lemma}" and "{right.lemma}" go with "{thing}", and the meaning is the same.

  - id: usual-adjective-for-a-noun
    name: The usual adjective for a noun
    class: word-choice
    category: ADJ
    level: B1
    verdict: depends
    check-from: 1
    word-by-word: true
    text: Some adjectives and nouns often go together. Another adjective can sound strange.
    reasoning: The noun "{thing}" often goes with "{right.lemma}", so the two words sound natural together.

  - id: adjectives-that-go-with-nouns
    name: Heavy rain, high prices
    class: word-choice
    category: ADJ
    level: B1
    word-by-word: true
    ideas: fixed-phrase
    text: Many nouns go with one special adjective. It may not be the same as in your language.
    reasoning: The noun "{thing}" goes with "{partner}", not "{quality.lemma}". Learn the two words together.
    examples:
      - I like strong coffee.

  - id: be-for-age
    name: '"Be" for age'
    class: word-choice
    category: VERB
    level: A1
    text: To give someone's age, use "be", not "have". Say only the number, or add "years old".
    reasoning: Here "{age}" is an age, and English gives an age with "be".
    examples:
      - My aunt is forty. Her son is ten years old.

  - id: be-for-feelings
    name: '"Be" with hungry, cold and right'
    class: word-choice
    category: VERB
    level: A1
    text: With words like "hungry", "afraid" and "right", English uses "be", not "have".
    reasoning: Here "{state}" is about how someone is, so English uses "be" and an adjective.
    examples:
      - We are thirsty.

  - id: turn-on-and-off
    name: Turn on and turn off
    class: word-choice
    category: VERB
    level: A2
    text: We "turn on" and "turn off" lights and machines. We "open" and "close" doors or boxes.
    reasoning: To start or stop the "{thing}", we say "turn on" or "turn off".
    examples:
      - Please turn off your phone.

  - id: what-with-like-and-call
    name: What is it like? What is it called?
    class: word-choice
    category: OTHER
    level: B1
    text: Use "what", not "how", with "look like" and to ask for a name with "call".
    reasoning:
      - when: cue is "like"
        text: We say "what it looks like" or "how it looks", but not "how" and "like" together.
      - With "{cue}" you ask for a name, so the question word is "what".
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
      do mistake: make, do error: make, do decision: make,
      do choice: make, do effort: make, do progress: make, do noise: make,
      do money: make, do profit: make, do friend: make,
      do suggestion: make, do plan: make, do promise: make, do complaint: make,
      do appointment: make, do difference: make, do improvement: make, do discovery: make, do attempt: make,
      do excuse: make, do offer: make, do comment: make, do contribution: make, do reservation: make, do mess: make,
      do joke: make, do conclusion: make, do prediction: make,
      do announcement: make, do fortune: make, make homework: do, make housework: do, make research: do,
      make exercise: do, make sport: do, make shopping: do,
      make business: do, make harm: do, make damage: do, make favour: do,
      make favor: do, make laundry: do, make ironing: do,
      make washing: do, make cleaning: do, make yoga: do, make gymnastics: do,
      make aerobics: do, make karate: do, make judo: do, make chore: do, make photo: take, make photograph: take,
      make selfie: take, make exam: take, make shower: take, make nap: take, make risk: take, do photo: take,
      do photograph: take, do selfie: take, do step: take, do measure: take, do risk: take, do nap: take, make party:
      have,
      make picnic: have, make barbecue: have, make accident: have,
      do party: have, do picnic: have, do barbecue: have, do accident: have, make walk: go for, make question: ask,
      do question: ask, make crime: commit, make suicide: commit, make murder: commit, do suicide: commit, do murder:
      commit,
      make attention: pay, do attention: pay, put attention: pay, make advice: give, make lecture: give,
      say truth: tell, say lie: tell, say story: tell, say joke: tell, say secret: tell, play yoga: do, play gymnastics:
      do,
      play aerobics: do, play karate: do, play judo: do, play athletics: do, play exercise: do,
      drive bicycle: ride, drive horse: ride, lose bus: miss, lose train: miss, lose flight: miss, lose plane: miss,
      eat medicine: take, eat pill: take, eat tablet: take,
      eat drug: take, drink pill: take, drink tablet: take, see dream: have,
      see nightmare: have, win salary: earn, win wage: earn, gain salary: earn, gain wage: earn, reach requirement:
      meet,
      reach need: meet, decide problem: solve,
      do statement: make, do arrangement: make, do assumption: make, do donation: make,
      do investment: make, do payment: make, do purchase: make, do recommendation: make, do remark: make,
      do request: make, do sacrifice: make, do speech: make,
      make influence: have, do influence: have, do impact: have, give influence: have,
      make diet: go on, do diet: go on, make nightmare: have,
      take fun: have, do shower: take,
      do advice: give, say advice: give, say question: ask, tell question: ask, say opinion: give, pass vacation: spend,
      pass holiday: spend, pass weekend: spend, win experience: gain, win knowledge: gain, win weight: gain,
      earn knowledge: gain, learn knowledge: gain, study knowledge: gain, make workout: do, make push-up: do,
      drive bike: ride, assist lecture: attend, speak lie: tell, speak story: tell, speak joke: tell}

  - id: usual-adjective
    about: An adjective and a noun that learners put together, with the adjective that English uses.
    pairs: {
      strong rain: heavy, strong traffic: heavy, strong snow: heavy, strong snowfall: heavy, strong rainfall: heavy,
      strong smoker: heavy, big rain: heavy, big traffic: heavy, big snow: heavy, hard traffic: heavy, big temperature:
      high,
      big speed: high, big quality: high, big level: high, little temperature: low, little speed: low, little price:
      low,
      little salary: low, small temperature: low, small speed: low,
      small quality: low, small level: low, expensive price: high,
      expensive cost: high, expensive salary: high, cheap salary: low, tall price: high, tall level: high,
      tall temperature: high, tall speed: high, strong illness: serious, strong disease: serious, strong injury:
      serious,
      heavy illness: serious, heavy disease: serious, heavy mistake: serious, hard illness: serious, hard disease:
      serious,
      big queue: long, big wind: strong, big pain: severe,
      big importance: great, cheap cost: low, hard rainfall: heavy, big illness: serious, big injury: serious,
      high man: tall, high woman: tall, high boy: tall, high girl: tall}

  - id: verb-noun-partners
    about: Verbs and nouns that often go together.
    words: >-
      achieve aim, achieve ambition, achieve dream, achieve goal, achieve objective, achieve result, achieve success,
      achieve target, acquire knowledge, acquire skill, answer question, ask favor, ask favour, ask permission,
      ask question, attend class, attend college, attend concert, attend conference, attend course, attend lecture,
      attend meeting, attend school, attend university, attract attention, attract customer, attract tourist,
      attract visitor, book flight, book room, book table, book ticket, break habit, break heart, break law,
      break promise, break record, break rule, break silence, broaden horizon, broaden knowledge, broaden mind,
      build confidence, build house, build relationship, build trust, catch attention, catch bus, catch cold, catch eye,
      catch fish, catch flight, catch plane, catch train, cause accident, cause confusion, cause damage, cause death,
      cause delay, cause disease, cause harm, cause illness, cause injury, cause pain, cause pollution, cause problem,
      cause stress, cause trouble, change mind, commit crime, commit murder, commit offence, commit offense,
      commit suicide, conduct experiment, conduct interview, conduct research, conduct study, conduct survey,
      create atmosphere, create job, create opportunity, create problem, develop ability, develop habit, develop idea,
      develop interest, develop skill, develop technology, do activity, do assignment, do business, do calculation,
      do chore, do cleaning, do cooking, do course, do crossword, do damage, do degree, do dish, do duty, do exam,
      do exercise, do experiment, do favor, do favour, do gymnastics, do harm, do homework, do housework, do interview,
      do ironing, do job, do karate, do laundry, do project, do research, do shopping, do sport, do study, do survey,
      do task, do test, do thing, do training, do washing, do work, do workout, do yoga, draw attention,
      draw conclusion, draw picture, drive car, earn income, earn living, earn money, earn respect, earn salary,
      earn wage, expand horizon, expand knowledge, express emotion, express feeling, express idea, express opinion,
      express view, face challenge, face consequence, face danger, face difficulty, face problem, face risk, fail exam,
      follow advice, follow diet, follow dream, follow example, follow instruction, follow law, follow rule,
      follow trend, fulfil dream, fulfil promise, fulfil requirement, fulfill dream, fulfill promise,
      fulfill requirement, gain access, gain advantage, gain confidence, gain experience, gain independence,
      gain insight, gain knowledge, gain popularity, gain respect, gain skill, gain trust, gain understanding,
      gain weight, get answer, get attention, get autograph, get chance, get degree, get diploma, get discount,
      get education, get email, get grade, get help, get idea, get information, get interview, get job, get letter,
      get licence, get license, get mark, get message, get permission, get prize, get promotion, get refund, get result,
      get salary, get signature, get sleep, get ticket, give advice, give answer, give birth, give call, give chance,
      give concert, give credit, give description, give detail, give evidence, give example, give explanation,
      give feedback, give hand, give help, give hope, give hug, give impression, give information, give instruction,
      give interview, give lecture, give lesson, give lift, give opinion, give opportunity, give order,
      give performance, give permission, give presentation, give priority, give reason, give ride, give smile,
      give speech, give support, give talk, give warning, grow crop, grow vegetable, have access, have accident,
      have argument, have baby, have barbecue, have bath, have break, have breakfast, have chance, have chat,
      have child, have choice, have cold, have consequence, have conversation, have day, have difficulty, have dinner,
      have discussion, have doubt, have dream, have drink, have effect, have experience, have feeling, have fight,
      have fun, have headache, have holiday, have idea, have impact, have influence, have look, have lunch, have meal,
      have meeting, have nap, have operation, have opportunity, have party, have picnic, have problem,
      have relationship, have rest, have right, have shower, have success, have talk, have time, have trouble,
      have vacation, have walk, hold competition, hold concert, hold conference, hold election, hold event,
      hold meeting, hold party, improve health, improve performance, improve quality, improve skill, keep balance,
      keep diary, keep distance, keep pace, keep promise, keep record, keep secret, keep word, lead life,
      learn language, learn lesson, learn skill, live life, lose control, lose hope, lose patience, lose temper,
      lose weight, make adjustment, make announcement, make appointment, make arrangement, make assumption,
      make attempt, make bed, make booking, make cake, make calculation, make call, make change, make choice,
      make comment, make comparison, make complaint, make connection, make contact, make contribution, make deal,
      make decision, make difference, make discovery, make donation, make effort, make enquiry, make error, make excuse,
      make film, make fortune, make friend, make guess, make impression, make improvement, make inquiry,
      make investment, make joke, make law, make list, make living, make meal, make mess, make mistake, make money,
      make move, make movie, make noise, make note, make observation, make offer, make payment, make peace, make plan,
      make point, make prediction, make profit, make progress, make promise, make purchase, make recommendation,
      make remark, make request, make reservation, make rule, make sacrifice, make sense, make sound, make speech,
      make start, make statement, make suggestion, make trip, make use, make war, make way, make wish, meet deadline,
      meet demand, meet expectation, meet need, meet requirement, meet standard, miss bus, miss chance, miss class,
      miss deadline, miss flight, miss lesson, miss opportunity, miss train, obey law, obey order, obey rule,
      organise event, organise party, organise trip, organize event, organize party, organize trip, overcome challenge,
      overcome difficulty, overcome fear, overcome obstacle, overcome problem, pass exam, pass law, pass test,
      pay attention, pay bill, pay compliment, pay debt, pay fee, pay fine, pay price, pay rent, pay respect,
      pay salary, pay tax, pay visit, pay wage, perform experiment, perform operation, perform surgery, perform task,
      play football, play game, play guitar, play music, play part, play piano, play role, play sport, play tennis,
      protect environment, provide education, provide evidence, provide example, provide information,
      provide opportunity, provide service, provide support, pursue career, pursue dream, pursue goal, raise awareness,
      raise child, raise fund, raise hand, raise issue, raise money, raise price, raise question, raise standard,
      raise tax, raise voice, reach age, reach agreement, reach conclusion, reach decision, reach destination,
      reach goal, reach level, reach maximum, reach minimum, reach peak, reach point, reach target, receive award,
      receive education, receive letter, receive message, receive prize, reduce cost, reduce pollution, reduce risk,
      reduce stress, ride bicycle, ride bike, ride horse, run business, run company, run risk, satisfy curiosity,
      satisfy demand, satisfy need, save money, save time, set alarm, set date, set example, set goal, set limit,
      set record, set rule, set standard, set table, set target, solve conflict, solve crime, solve issue,
      solve mystery, solve problem, solve puzzle, spend afternoon, spend day, spend evening, spend holiday, spend hour,
      spend life, spend money, spend month, spend morning, spend night, spend summer, spend time, spend vacation,
      spend week, spend weekend, spend year, start business, start career, start conversation, start family,
      take action, take advantage, take approach, take bath, take break, take breath, take bus, take care, take chance,
      take charge, take class, take control, take course, take drug, take exam, take flight, take holiday, take hour,
      take initiative, take interest, take lead, take lesson, take look, take measure, take medicine, take minute,
      take nap, take note, take opportunity, take part, take photo, take photograph, take picture, take pill,
      take place, take plane, take position, take precaution, take pride, take responsibility, take rest, take ride,
      take risk, take seat, take selfie, take shower, take side, take step, take taxi, take test, take time, take tour,
      take train, take trip, take turn, take vacation, take walk, take year, tell difference, tell joke, tell lie,
      tell secret, tell story, tell time, tell truth, throw party, use computer, use internet, use phone, waste time,
      watch film, watch match, watch movie, watch television, watch tv, watch video, wear clothes, wear glasses,
      wear makeup, wear uniform, win award, win competition, win election, win game, win match, win medal, win prize,
      win race, win war

  - id: adjective-noun-partners
    about: Adjectives and nouns that often go together.
    words: >-
      high price, high cost, high level, high rate, high quality, high speed, high temperature, high salary,
      high income, high standard, high risk, high percentage, high proportion, high pressure, high score, high demand,
      high number, high tax, high wage, high rent, high unemployment, low price, low cost, low level, low rate,
      low quality, low speed, low temperature, low salary, low income, low standard, low risk, low percentage,
      low proportion, low pressure, low score, low demand, low number, low tax, low wage, low rent, low unemployment,
      large number, large amount, large quantity, large proportion, large percentage, large population, large scale,
      large sum, large majority, large extent, large part, large share, small number, small amount, small quantity,
      small proportion, small percentage, small population, small scale, small sum, small minority, small share,
      great deal, great importance, great success, great pleasure, great interest, great value, great opportunity,
      great difficulty, great variety, great effort, great honour, great honor, great progress, great respect,
      great fun, wide range, wide variety, wide choice, wide selection, broad range, broad knowledge, long queue,
      long line, long time, long distance, long way, long journey, long wait, long delay, long period, long history,
      long list, short time, short distance, short break, short period, heavy rain, heavy traffic, heavy snow,
      heavy smoker, heavy load, heavy workload, heavy loss, heavy meal, strong wind, strong coffee, strong accent,
      strong opinion, strong feeling, strong influence, strong argument, strong smell, strong evidence, strong desire,
      serious problem, serious illness, serious injury, serious damage, serious accident, serious mistake,
      serious consequence, serious crime, serious threat, serious disease, serious issue, severe pain, severe weather,
      severe punishment, severe damage, deep sleep, deep breath, deep understanding, close friend, close relationship,
      close relative, close attention, loud noise, loud music, loud voice, hard work, hard worker, fast food,
      quick look, quick meal, quick shower, sharp increase, sharp rise, sharp fall, sharp drop, sharp decline,
      sharp decrease, slight increase, slight rise, slight fall, slight drop, slight decline, slight decrease,
      slight difference, slight change, rapid growth, rapid development, vast majority, main reason, main idea,
      main point, main character, negative effect, negative impact, negative consequence, positive effect,
      positive impact, positive attitude, important role, fresh air, poor quality, poor health, bright future,
      bright colour, bright color, tall building, tall tree, tall man, tall woman, early age, free time

  - id: adjectives-of-degree
    about: Adjectives that learners use for "much" or "not much" with any noun.
    words: >-
      big, large, great, huge, high, strong, heavy, hard, deep, wide, tall, long, much, small, little, low, short, weak,
      bad, fast, quick, cheap, expensive

  - id: either-verb
    about: Two verbs that mean the same with this noun.
    words: >-
      have/take holiday, have/take vacation, have/take break, have/take rest, have/take shower, have/take bath,
      have/take look, have/take walk, have/take nap, have/take seat, have/take lesson, have/take class,
      make/take decision, make/take note, make/take trip, do/take exam, do/take test, do/take course, take/catch bus,
      take/catch train, take/catch flight, take/catch plane, do/conduct research, do/conduct experiment,
      do/conduct survey, do/conduct study, do/conduct interview, do/perform task, do/perform experiment, do/play sport,
      make/give speech, make/give presentation, make/earn money, make/earn living, reach/achieve goal,
      reach/achieve target, follow/obey rule, follow/obey law, do/cause damage, do/cause harm, cause/create problem,
      have/throw party, have/hold meeting, have/hold party, have/eat breakfast, have/eat lunch, have/eat dinner,
      have/eat meal, gain/acquire knowledge, gain/acquire skill, meet/satisfy need, meet/satisfy demand,
      meet/satisfy requirement

  - id: feeling-with-be
    about: Feelings and states that other languages "have", with the English adjective.
    pairs: {hunger: hungry, thirst: thirsty, hungry: hungry, thirsty: thirsty, afraid: afraid, cold: cold, hot: hot,
    right: right, wrong: wrong}

  - id: things-switched-on
    about: Things that we turn on and off.
    words: light, lamp, tv, television, radio, heater, heating, air-conditioner, music

map:
  - codes: m-wrong-collocation
    rule: verbs-that-go-with-nouns
  - codes: m-have-for-age
    rule: be-for-age

tests:
  - id: a-verb-joined-to-another-keeps-its-object
    sentence: One review can make or break a business.
    correct: true

  - id: an-adjective-is-explained-by-its-noun
    sentence: A [big] number of pupils walk to school.
    corrected: A large number of pupils walk to school.
    rule: usual-adjective-for-a-noun
    mentions: '"number"'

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
