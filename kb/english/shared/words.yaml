# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of adjectives, adverbs and word families.
lists:
  - id: adjectives-after-dummy-it
    about: Adjectives that are common in "it is ... to" and "make it ... to".
    words: >-
      bad, best, better, boring, cheap, cheaper, clear, comfortable, common, convenient, dangerous, difficult, easier,
      easy, essential, exciting, expensive, fair, fun, funny, good, great, hard, harder, helpful, important, impossible,
      interesting, necessary, nice, normal, obvious, possible, safe, simple, strange, true, useful, useless, wrong

  - id: adverbs-outside-verb-group
    about: Adverbs that do not stand between a helping verb and its main verb.
    words:
      about, abroad, ago, ahead, alone, around, as, away, back, before, down, enough, forward, here, home, how, more,
      most, much, off, out, so, there, today, together, tomorrow, too, up, very, well, when, where, yesterday

  - id: irregular-adverb
    about: Adverbs that the usual spelling rules do not give.
    pairs: {
      good: well, 'true': truly, whole: wholly, full: fully, public: publicly, due: duly, shy: shyly, sole: solely}

  - id: ed-adjective
    about: Words that learners use as adjectives without their -ed.
    pairs: {
      interest: interested, bore: bored, excite: excited, surprise: surprised, disappoint: disappointed, tire: tired,
      confuse: confused, amaze: amazed, annoy: annoyed, embarrass: embarrassed, exhaust: exhausted,
      frighten: frightened, frustrate: frustrated, shock: shocked, satisfy: satisfied, worry: worried,
      depress: depressed, relax: relaxed, please: pleased, scare: scared, stress: stressed, concern: concerned,
      impress: impressed, delight: delighted, marry: married, divorce: divorced, retire: retired, crowd: crowded,
      talent: talented, skill: skilled, experience: experienced, educate: educated, qualify: qualified,
      advance: advanced, complicate: complicated, limit: limited, pollute: polluted, organise: organised,
      organize: organized, detail: detailed, balance: balanced, bias: biased, prejudice: prejudiced, addict: addicted,
      motivate: motivated, develop: developed, sophisticate: sophisticated, determine: determined,
      unemploy: unemployed, overcrowd: overcrowded, outdate: outdated}

  - id: comparing-words
    about: Words that start a comparison with "than" although they have no -er.
    words: more, less, fewer, rather, better, worse

  - id: adjective-of-noun
    about: Nouns, each with the adjective of its family.
    pairs: {
      ability: able, absence: absent, accuracy: accurate, activity: active, adventure: adventurous,
      aggression: aggressive, agriculture: agricultural, ambition: ambitious, anger: angry, anxiety: anxious,
      arrogance: arrogant, art: artistic, attraction: attractive, availability: available, awareness: aware,
      beauty: beautiful, benefit: beneficial, biology: biological, boredom: bored, bravery: brave, care: careful,
      caution: cautious, center: central, centre: central, certainty: certain, cleanliness: clean, cloud: cloudy,
      color: colorful, colour: colourful, comfort: comfortable, commerce: commercial, competence: competent,
      competition: competitive, complexity: complex, confidence: confident, consciousness: conscious,
      consistency: consistent, convenience: convenient, cost: costly, courage: courageous, creativity: creative,
      crime: criminal, cruelty: cruel, culture: cultural, curiosity: curious, danger: dangerous, darkness: dark,
      day: daily, death: dead, democracy: democratic, dependence: dependent, depth: deep, difference: different,
      difficulty: difficult, dirt: dirty, disaster: disastrous, distance: distant, diversity: diverse,
      ecology: ecological, economy: economic, education: educational, effect: effective, effectiveness: effective,
      efficiency: efficient, electricity: electrical, elegance: elegant, emotion: emotional, energy: energetic,
      enjoyment: enjoyable, enthusiasm: enthusiastic, environment: environmental, equality: equal, essence: essential,
      evidence: evident, excellence: excellent, expense: expensive, fairness: fair, faith: faithful, fame: famous,
      familiarity: familiar, fashion: fashionable, finance: financial, flexibility: flexible, fluency: fluent,
      fog: foggy, freedom: free, frequency: frequent, friend: friendly, friendliness: friendly, fun: funny,
      generosity: generous, geography: geographical, globe: global, guilt: guilty, happiness: happy, harm: harmful,
      health: healthy, heat: hot, height: high, help: helpful, history: historical, honesty: honest, humor: humorous,
      humour: humorous, hunger: hungry, ignorance: ignorant, illness: ill, importance: important,
      inconvenience: inconvenient, independence: independent, industry: industrial, influence: influential,
      innocence: innocent, intelligence: intelligent, jealousy: jealous, kindness: kind, knowledge: knowledgeable,
      laziness: lazy, length: long, logic: logical, loneliness: lonely, loyalty: loyal, luck: lucky, luxury: luxurious,
      magic: magical, maturity: mature, meaning: meaningful, medicine: medical, music: musical, mystery: mysterious,
      nation: national, nature: natural, necessity: necessary, noise: noisy, obesity: obese, optimism: optimistic,
      option: optional, origin: original, pain: painful, passion: passionate, patience: patient, peace: peaceful,
      person: personal, pessimism: pessimistic, poison: poisonous, politeness: polite, politics: political,
      popularity: popular, possibility: possible, poverty: poor, power: powerful, practice: practical,
      presence: present, pride: proud, privacy: private, problem: problematic, productivity: productive,
      profession: professional, profit: profitable, promotion: promotional, psychology: psychological, rain: rainy,
      reality: real, region: regional, relevance: relevant, reliability: reliable, religion: religious,
      respect: respectful, responsibility: responsible, risk: risky, romance: romantic, sadness: sad, safety: safe,
      science: scientific, security: secure, sickness: sick, significance: significant, silence: silent,
      similarity: similar, simplicity: simple, society: social, spirit: spiritual, stability: stable, strength: strong,
      stress: stressful, stupidity: stupid, success: successful, sun: sunny, sympathy: sympathetic, taste: tasty,
      technology: technological, thanks: thankful, theory: theoretical, thirst: thirsty, tolerance: tolerant,
      tradition: traditional, tragedy: tragic, truth: 'true', unemployment: unemployed, use: useful,
      usefulness: useful, value: valuable, violence: violent, warmth: warm, weakness: weak, wealth: wealthy,
      width: wide, wind: windy, wisdom: wise, youth: young}

  - id: verb-of-noun
    about: Nouns, each with the verb of its family.
    pairs: {
      acceptance: accept, achievement: achieve, action: act, addition: add, admiration: admire, admission: admit,
      advertisement: advertise, advice: advise, agreement: agree, analysis: analyse, announcement: announce,
      apology: apologise, appearance: appear, application: apply, appreciation: appreciate, approval: approve,
      argument: argue, arrangement: arrange, arrival: arrive, assistance: assist, attendance: attend,
      attraction: attract, behavior: behave, behaviour: behave, belief: believe, breath: breathe,
      calculation: calculate, cancellation: cancel, celebration: celebrate, choice: choose, collection: collect,
      combination: combine, communication: communicate, comparison: compare, competition: compete, complaint: complain,
      concentration: concentrate, conclusion: conclude, confirmation: confirm, connection: connect,
      consideration: consider, construction: construct, consumption: consume, contamination: contaminate,
      contribution: contribute, cooperation: cooperate, creation: create, criticism: criticise, death: die,
      decision: decide, decoration: decorate, defence: defend, defense: defend, definition: define, delivery: deliver,
      departure: depart, description: describe, destruction: destroy, development: develop, disagreement: disagree,
      disappearance: disappear, disappointment: disappoint, discovery: discover, discussion: discuss,
      distribution: distribute, division: divide, education: educate, emphasis: emphasise, employment: employ,
      encouragement: encourage, enjoyment: enjoy, entertainment: entertain, entry: enter, establishment: establish,
      evaluation: evaluate, examination: examine, existence: exist, expansion: expand, expectation: expect,
      explanation: explain, exploration: explore, expression: express, extension: extend, failure: fail, flight: fly,
      fluctuation: fluctuate, graduation: graduate, growth: grow, guidance: guide, identification: identify,
      imagination: imagine, immigration: immigrate, implementation: implement, improvement: improve,
      information: inform, injury: injure, inspiration: inspire, intention: intend, interaction: interact,
      interruption: interrupt, introduction: introduce, invention: invent, investigation: investigate,
      investment: invest, invitation: invite, involvement: involve, judgement: judge, knowledge: know, life: live,
      limitation: limit, loss: lose, maintenance: maintain, management: manage, marriage: marry, measurement: measure,
      migration: migrate, motivation: motivate, movement: move, observation: observe, operation: operate,
      organisation: organise, organization: organize, participation: participate, payment: pay, performance: perform,
      permission: permit, persuasion: persuade, pollution: pollute, prediction: predict, preference: prefer,
      preparation: prepare, presentation: present, preservation: preserve, prevention: prevent, production: produce,
      promotion: promote, pronunciation: pronounce, proof: prove, proposal: propose, protection: protect,
      publication: publish, punishment: punish, reaction: react, recognition: recognise, recommendation: recommend,
      recovery: recover, reduction: reduce, refusal: refuse, registration: register, regulation: regulate,
      rejection: reject, relaxation: relax, relief: relieve, removal: remove, repetition: repeat, replacement: replace,
      requirement: require, reservation: reserve, response: respond, restriction: restrict, retirement: retire,
      robbery: rob, sale: sell, satisfaction: satisfy, selection: select, separation: separate, solution: solve,
      specialization: specialize, speech: speak, strength: strengthen, success: succeed, suggestion: suggest,
      survival: survive, threat: threaten, translation: translate, treatment: treat, utilization: utilize,
      variation: vary, weight: weigh}

  - id: common-family-endings
    about: The commonest endings that make one word from another.
    words: >-
      ment, ness, ity, ance, ence, ant, ent, al, ful, ous, ive, able, ible, ic, ism, ist, ise, ize, ship, hood, ure, ish

  - id: family-endings
    about: Endings that make one word of a family from another.
    includes: [common-family-endings]
    words: tion, sion, ety, ancy, ency, ical, ary, ory, ify, dom, ty

  - id: how-often-adverbs
    about: Adverbs that tell how often.
    words: always, never, usually, often, sometimes, rarely, seldom, normally, generally, frequently, occasionally, ever

  - id: words-for-how-much
    about: Adverbs that come before an adjective.
    words: very, so, too, really, quite, extremely, more, most, pretty, rather, less

  - id: adverbs-that-grade
    about: Adverbs that say how much of a quality there is.
    includes: [words-for-how-much]

  - id: verbs-linking-to-a-state
    about: Verbs that an adjective follows.
    words: >-
      be, seem, become, feel, look, sound, get, stay, remain

  - id: words-of-amount-or-distance
    about: Words of amount or distance, which do not behave like other adjectives.
    words: >-
      many, much, few, little, more, less, other, most, several, far, long, called

  - id: words-after-a-last-adjective
    about: Words and marks which show that the adjective before them has no noun to come.
    words: >-
      ., !, ?, ;, because, when, if, but, than, enough, now, today, yesterday, nowadays, here, there

  - id: er-words-that-do-not-compare
    about: Adjectives in -er that are not comparatives.
    words: >-
      elder, former, latter, upper, inner, outer, clever, proper, bitter, eager, tender

  - id: verb-for-the-other-side
    about: Verbs, each with the verb for what the other person does.
    pairs: {borrow: lend, learn: teach, remember: remind, win: beat}
