# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: adjective-of-noun
    about: Nouns, each with the adjective of its family.
    pairs: {
      ability: able, absence: absent, accuracy: accurate, activity: active, adventure: adventurous, aggression: aggressive,
      agriculture: agricultural, ambition: ambitious, anger: angry, anxiety: anxious, arrogance: arrogant, art: artistic,
      attraction: attractive, availability: available, awareness: aware, beauty: beautiful, benefit: beneficial,
      biology: biological, boredom: bored, bravery: brave, care: careful, caution: cautious, center: central, centre: central,
      certainty: certain, cleanliness: clean, cloud: cloudy, color: colorful, colour: colourful, comfort: comfortable,
      commerce: commercial, competence: competent, competition: competitive, complexity: complex, confidence: confident,
      consciousness: conscious, consistency: consistent, convenience: convenient, cost: costly, courage: courageous,
      creativity: creative, crime: criminal, cruelty: cruel, culture: cultural, curiosity: curious, danger: dangerous,
      darkness: dark, day: daily, death: dead, democracy: democratic, dependence: dependent, depth: deep, difference: different,
      difficulty: difficult, dirt: dirty, disaster: disastrous, distance: distant, diversity: diverse, ecology: ecological,
      economy: economic, education: educational, effect: effective, effectiveness: effective, efficiency: efficient,
      electricity: electrical, elegance: elegant, emotion: emotional, energy: energetic, enjoyment: enjoyable,
      enthusiasm: enthusiastic, environment: environmental, equality: equal, essence: essential, evidence: evident,
      excellence: excellent, expense: expensive, fairness: fair, faith: faithful, fame: famous, familiarity: familiar,
      fashion: fashionable, finance: financial, flexibility: flexible, fluency: fluent, fog: foggy, freedom: free,
      frequency: frequent, friend: friendly, friendliness: friendly, fun: funny, generosity: generous, geography: geographical,
      globe: global, guilt: guilty, happiness: happy, harm: harmful, health: healthy, heat: hot, height: high, help: helpful,
      history: historical, honesty: honest, humor: humorous, humour: humorous, hunger: hungry, ignorance: ignorant, illness: ill,
      importance: important, inconvenience: inconvenient, independence: independent, industry: industrial, influence: influential,
      innocence: innocent, intelligence: intelligent, jealousy: jealous, kindness: kind, knowledge: knowledgeable, laziness: lazy,
      length: long, logic: logical, loneliness: lonely, loyalty: loyal, luck: lucky, luxury: luxurious, magic: magical,
      maturity: mature, meaning: meaningful, medicine: medical, music: musical, mystery: mysterious, nation: national,
      nature: natural, necessity: necessary, noise: noisy, obesity: obese, optimism: optimistic, option: optional,
      origin: original, pain: painful, passion: passionate, patience: patient, peace: peaceful, person: personal,
      pessimism: pessimistic, poison: poisonous, politeness: polite, politics: political, popularity: popular,
      possibility: possible, poverty: poor, power: powerful, practice: practical, presence: present, pride: proud,
      privacy: private, problem: problematic, productivity: productive, profession: professional, profit: profitable,
      promotion: promotional, psychology: psychological, rain: rainy, reality: real, region: regional, relevance: relevant,
      reliability: reliable, religion: religious, respect: respectful, responsibility: responsible, risk: risky,
      romance: romantic, sadness: sad, safety: safe, science: scientific, security: secure, sickness: sick,
      significance: significant, silence: silent, similarity: similar, simplicity: simple, society: social, spirit: spiritual,
      stability: stable, strength: strong, stress: stressful, stupidity: stupid, success: successful, sun: sunny,
      sympathy: sympathetic, taste: tasty, technology: technological, thanks: thankful, theory: theoretical, thirst: thirsty,
      tolerance: tolerant, tradition: traditional, tragedy: tragic, truth: 'true', unemployment: unemployed, use: useful,
      usefulness: useful, value: valuable, violence: violent, warmth: warm, weakness: weak, wealth: wealthy, width: wide,
      wind: windy, wisdom: wise, youth: young}

  - id: noun-of-adjective
    about: Adjectives, each with the noun for the quality.
    pairs: {
      able: ability, absent: absence, accurate: accuracy, aggressive: aggression, ambitious: ambition, angry: anger,
      anxious: anxiety, arrogant: arrogance, available: availability, aware: awareness, beautiful: beauty, brave: bravery,
      cautious: caution, certain: certainty, clean: cleanliness, comfortable: comfort, competent: competence, complex: complexity,
      confident: confidence, conscious: consciousness, consistent: consistency, convenient: convenience, courageous: courage,
      creative: creativity, cruel: cruelty, curious: curiosity, dangerous: danger, dark: darkness, dead: death, deep: depth,
      dependent: dependence, different: difference, difficult: difficulty, dirty: dirt, distant: distance, diverse: diversity,
      economic: economy, efficient: efficiency, elegant: elegance, enthusiastic: enthusiasm, equal: equality,
      excellent: excellence, fair: fairness, familiar: familiarity, famous: fame, flexible: flexibility, fluent: fluency,
      free: freedom, frequent: frequency, friendly: friendliness, generous: generosity, guilty: guilt, happy: happiness,
      healthy: health, high: height, honest: honesty, hot: heat, humorous: humour, hungry: hunger, ignorant: ignorance,
      ill: illness, important: importance, impossible: impossibility, inconvenient: inconvenience, independent: independence,
      innocent: innocence, intelligent: intelligence, jealous: jealousy, kind: kindness, lazy: laziness, logical: logic,
      lonely: loneliness, long: length, loyal: loyalty, lucky: luck, luxurious: luxury, mature: maturity, mysterious: mystery,
      necessary: necessity, noisy: noise, obese: obesity, optimistic: optimism, passionate: passion, patient: patience,
      peaceful: peace, pessimistic: pessimism, polite: politeness, poor: poverty, popular: popularity, possible: possibility,
      powerful: power, private: privacy, productive: productivity, proud: pride, real: reality, relevant: relevance,
      reliable: reliability, religious: religion, responsible: responsibility, romantic: romance, sad: sadness, safe: safety,
      secure: security, sick: sickness, significant: significance, silent: silence, similar: similarity, simple: simplicity,
      stable: stability, strong: strength, stupid: stupidity, successful: success, sympathetic: sympathy, thirsty: thirst,
      tolerant: tolerance, 'true': truth, unemployed: unemployment, useful: usefulness, valuable: value, violent: violence,
      warm: warmth, weak: weakness, wealthy: wealth, wide: width, wise: wisdom, young: youth}

  - id: verb-of-noun
    about: Nouns, each with the verb of its family.
    pairs: {
      acceptance: accept, achievement: achieve, action: act, addition: add, admiration: admire, admission: admit,
      advertisement: advertise, advice: advise, agreement: agree, analysis: analyse, announcement: announce, apology: apologise,
      appearance: appear, application: apply, appreciation: appreciate, approval: approve, argument: argue, arrangement: arrange,
      arrival: arrive, assistance: assist, attendance: attend, attraction: attract, behavior: behave, behaviour: behave,
      belief: believe, breath: breathe, calculation: calculate, cancellation: cancel, celebration: celebrate, choice: choose,
      collection: collect, combination: combine, communication: communicate, comparison: compare, competition: compete,
      complaint: complain, concentration: concentrate, conclusion: conclude, confirmation: confirm, connection: connect,
      consideration: consider, construction: construct, consumption: consume, contamination: contaminate,
      contribution: contribute, cooperation: cooperate, creation: create, criticism: criticise, death: die, decision: decide,
      decoration: decorate, defence: defend, defense: defend, definition: define, delivery: deliver, departure: depart,
      description: describe, destruction: destroy, development: develop, disagreement: disagree, disappearance: disappear,
      disappointment: disappoint, discovery: discover, discussion: discuss, distribution: distribute, division: divide,
      education: educate, emphasis: emphasise, employment: employ, encouragement: encourage, enjoyment: enjoy,
      entertainment: entertain, entry: enter, establishment: establish, evaluation: evaluate, examination: examine,
      existence: exist, expansion: expand, expectation: expect, explanation: explain, exploration: explore, expression: express,
      extension: extend, failure: fail, flight: fly, fluctuation: fluctuate, graduation: graduate, growth: grow, guidance: guide,
      identification: identify, imagination: imagine, immigration: immigrate, implementation: implement, improvement: improve,
      information: inform, injury: injure, inspiration: inspire, intention: intend, interaction: interact,
      interruption: interrupt, introduction: introduce, invention: invent, investigation: investigate, investment: invest,
      invitation: invite, involvement: involve, judgement: judge, knowledge: know, life: live, limitation: limit, loss: lose,
      maintenance: maintain, management: manage, marriage: marry, measurement: measure, migration: migrate, motivation: motivate,
      movement: move, observation: observe, operation: operate, organisation: organise, organization: organize,
      participation: participate, payment: pay, performance: perform, permission: permit, persuasion: persuade,
      pollution: pollute, prediction: predict, preference: prefer, preparation: prepare, presentation: present,
      preservation: preserve, prevention: prevent, production: produce, promotion: promote, pronunciation: pronounce,
      proof: prove, proposal: propose, protection: protect, publication: publish, punishment: punish, reaction: react,
      recognition: recognise, recommendation: recommend, recovery: recover, reduction: reduce, refusal: refuse,
      registration: register, regulation: regulate, rejection: reject, relaxation: relax, relief: relieve, removal: remove,
      repetition: repeat, replacement: replace, requirement: require, reservation: reserve, response: respond,
      restriction: restrict, retirement: retire, robbery: rob, sale: sell, satisfaction: satisfy, selection: select,
      separation: separate, solution: solve, specialization: specialize, speech: speak, strength: strengthen, success: succeed,
      suggestion: suggest, survival: survive, threat: threaten, translation: translate, treatment: treat, utilization: utilize,
      variation: vary, weight: weigh}

  - id: noun-of-verb
    about: Verbs, each with the noun for the action or its result.
    pairs: {
      accept: acceptance, achieve: achievement, act: action, add: addition, admire: admiration, admit: admission,
      advertise: advertisement, advise: advice, agree: agreement, analyse: analysis, analyze: analysis, announce: announcement,
      apologise: apology, apologize: apology, appear: appearance, apply: application, appreciate: appreciation, approve: approval,
      argue: argument, arrange: arrangement, arrive: arrival, assist: assistance, attend: attendance, attract: attraction,
      behave: behaviour, believe: belief, breathe: breath, calculate: calculation, cancel: cancellation, celebrate: celebration,
      choose: choice, collect: collection, combine: combination, communicate: communication, compare: comparison,
      compete: competition, complain: complaint, concentrate: concentration, conclude: conclusion, confirm: confirmation,
      connect: connection, consider: consideration, construct: construction, consume: consumption, contaminate: contamination,
      contribute: contribution, cooperate: cooperation, create: creation, criticise: criticism, criticize: criticism,
      decide: decision, decorate: decoration, defend: defence, define: definition, deliver: delivery, depart: departure,
      describe: description, destroy: destruction, develop: development, die: death, disagree: disagreement,
      disappear: disappearance, disappoint: disappointment, discover: discovery, discuss: discussion, distribute: distribution,
      divide: division, educate: education, emphasise: emphasis, emphasize: emphasis, employ: employment,
      encourage: encouragement, enjoy: enjoyment, enter: entry, entertain: entertainment, establish: establishment,
      evaluate: evaluation, examine: examination, exist: existence, expand: expansion, expect: expectation, explain: explanation,
      explore: exploration, express: expression, extend: extension, fail: failure, fluctuate: fluctuation, fly: flight,
      graduate: graduation, grow: growth, guide: guidance, identify: identification, imagine: imagination, immigrate: immigration,
      implement: implementation, improve: improvement, inform: information, injure: injury, inspire: inspiration,
      intend: intention, interact: interaction, interrupt: interruption, introduce: introduction, invent: invention,
      invest: investment, investigate: investigation, invite: invitation, involve: involvement, judge: judgement, know: knowledge,
      limit: limitation, live: life, lose: loss, maintain: maintenance, manage: management, marry: marriage, measure: measurement,
      migrate: migration, motivate: motivation, move: movement, observe: observation, operate: operation, organise: organisation,
      organize: organization, participate: participation, pay: payment, perform: performance, permit: permission,
      persuade: persuasion, pollute: pollution, predict: prediction, prefer: preference, prepare: preparation,
      present: presentation, preserve: preservation, prevent: prevention, produce: production, promote: promotion,
      pronounce: pronunciation, propose: proposal, protect: protection, prove: proof, publish: publication, punish: punishment,
      react: reaction, recognise: recognition, recognize: recognition, recommend: recommendation, recover: recovery,
      reduce: reduction, refuse: refusal, register: registration, regulate: regulation, reject: rejection, relax: relaxation,
      relieve: relief, remove: removal, repeat: repetition, replace: replacement, require: requirement, reserve: reservation,
      respond: response, restrict: restriction, retire: retirement, rob: robbery, satisfy: satisfaction, select: selection,
      sell: sale, separate: separation, solve: solution, speak: speech, specialize: specialization, succeed: success,
      suggest: suggestion, survive: survival, threaten: threat, translate: translation, treat: treatment, utilize: utilization,
      vary: variation, weigh: weight}

  - id: adjective-of-place
    about: Countries and continents, each with its adjective.
    pairs: {
      africa: African, america: American, argentina: Argentinian, asia: Asian, australia: Australian, austria: Austrian,
      belgium: Belgian, brazil: Brazilian, britain: British, canada: Canadian, chile: Chilean, china: Chinese,
      colombia: Colombian, denmark: Danish, egypt: Egyptian, england: English, europe: European, finland: Finnish, france: French,
      germany: German, greece: Greek, hungary: Hungarian, india: Indian, indonesia: Indonesian, iran: Iranian, iraq: Iraqi,
      ireland: Irish, italy: Italian, japan: Japanese, kenya: Kenyan, korea: Korean, malaysia: Malaysian, mexico: Mexican,
      morocco: Moroccan, nigeria: Nigerian, norway: Norwegian, pakistan: Pakistani, peru: Peruvian, poland: Polish,
      portugal: Portuguese, romania: Romanian, russia: Russian, scotland: Scottish, spain: Spanish, sweden: Swedish,
      switzerland: Swiss, taiwan: Taiwanese, thailand: Thai, ukraine: Ukrainian, vietnam: Vietnamese, wales: Welsh}

  - id: quality-nouns
    about: Nouns for a quality, which learners put after "be" in place of the adjective.
    words: >-
      absence, accuracy, anger, anxiety, availability, awareness, beauty, bravery, comfort, confidence, convenience, creativity, curiosity,
      danger, death, difference, difficulty, efficiency, excellence, fame, freedom, guilt, happiness, health, honesty, hunger, illness,
      importance, inconvenience, independence, intelligence, jealousy, laziness, loneliness, luck, necessity, noise, obesity, patience, popularity,
      possibility, pride, responsibility, sadness, safety, sickness, significance, silence, similarity, strength, success, thirst,
      violence, wealth, harm, enthusiasm, ambition, generosity, flexibility, unemployment, stress

  - id: needs-adjective-before-noun
    about: Pairs of nouns in which English uses an adjective first.
    words: >-
      economy growth, economy crisis, economy problem, economy development, economy situation, economy damage, economy condition,
      economy benefit, culture heritage, culture difference, culture event, culture background, culture value, culture life, culture diversity,
      nature resource, nature disaster, nature beauty, nature environment, nature gas, politics party, politics system, politics situation,
      politics problem, politics leader, history place, history building, history event, history monument, history site, science research,
      science discovery, science progress, science evidence, science method, society problem, society life, society status, society network,
      environment problem, environment issue, environment pollution, environment damage, environment impact, finance problem, finance crisis,
      finance support, finance situation, technology progress, technology advance, medicine care, medicine treatment, medicine help,
      profession life, profession skill, psychology problem, tradition food, tradition culture, tradition way, tradition music, tradition dish,
      tradition clothes, tradition dance, religion belief, religion people, person life, person opinion, person experience, person information,
      success people, success person, success man, success woman, success life, success career, success business, success businessman,
      success company, beauty face, beauty place, beauty city, beauty girl, beauty woman, beauty view, beauty country, danger place, danger animal,
      danger situation, danger thing, danger sport, health life, health lifestyle, health diet, health body, importance thing, importance role,
      importance part, importance factor, importance point, importance reason, difference way, difference kind, difference type,
      difference country, difference people, difference place, difference culture, difference thing, difference subject, difference opinion,
      convenience way, convenience place, convenience life, comfort life, comfort place, comfort room, comfort bed, safety place, safety way,
      happiness life, peace place, peace life, fame people, fame person, intelligence people, intelligence person, intelligence student,
      confidence person, patience person, luck person, luck day, noise place, noise street, sun day, rain day, wind day, cloud day, violence film,
      violence movie, violence game, violence crime, poverty people, poverty country, poverty family, wealth people, wealth family,
      wealth country, creativity people, creativity idea, responsibility person, stress job, stress life, stress situation, harm effect,
      benefit effect, significance role, significance difference, independence life, popularity sport, power country, value experience

  - id: family-endings
    about: Endings that make one word of a family from another.
    words: >-
      tion, sion, ment, ness, ity, ety, ance, ence, ancy, ency, ant, ent, al, ful, ous, ive, able, ible, ic, ical, ary, ory, ism, ist,
      ise, ize, ify, ship, hood, dom, ure, ish, ty

  - id: noun-of-field
    about: Adjectives for a field of life, each with its noun.
    pairs: {
      environmental: environment, cultural: culture, technological: technology, educational: education, traditional: tradition,
      industrial: industry, agricultural: agriculture, historical: history, governmental: government}

  - id: adjectives-for-groups
    about: Adjectives that after "the" can mean all such people.
    words: >-
      happy, unhappy, sad, angry, healthy, successful, lucky, proud, honest, lazy, beautiful, intelligent, confident,
      anxious, polite, violent, generous, talented, ambitious, careful, loyal, selfish, shy, busy
