# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: adjective-not-noun
    name: The adjective of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, noun
    text: To say what someone or something is like, we usually use an adjective.
    reasoning:
      - when: exists(described) and described.next is "style"
        text: '"{capitalise(word)}" is a noun. To describe "{described} {described.next}", English uses the adjective.'
      - when: exists(described)
        text: '"{capitalise(word)}" is a noun. To describe "{described}", English uses the adjective.'
      - when: word.previous is grading-word
        text: Here "{word}" is a noun, but after "{word.previous}" you need a word that describes.
      - when: word.previous is state-linker
        text: >-
          "{capitalise(word)}" is a noun, but after "{word.previous.written}" you need an adjective to describe someone
          or something.
      - Here "{word}" is a noun. It names a thing, but you need a word that describes.
    hint: '"{word}" is a noun. Which word of its family describes someone or something?'
    examples:
      - The road is dangerous.
      - She is a famous singer.

  - id: noun-not-adjective
    name: The noun of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: noun, adjective
    text: To name a thing or an idea, use a noun. An adjective only describes.
    reasoning:
      - when: word is "live"
        text: Here you need the noun "life" (plural "lives"). "Live" is a verb or an adjective.
      - when: word is (misspelt and ends-with(it, "s"))
        text: An adjective has no plural. Here you name things, so you need the noun "{error.fix}".
      - when: word.previous is (article or tag ["PRP$", "IN"])
        text: Here you need a noun after "{word.previous}", but "{word}" is an adjective.
      - Here you name a thing or an idea, but "{word}" is an adjective.
    hint: '"{word}" is an adjective. Which word of its family names the thing?'
    examples:
      - Thank you for your kindness.
      - We enjoyed the beauty of the lake.

  - id: adjective-needs-thing
    name: The important thing is
    class: missing-word
    category: NOUN
    level: B1
    ideas: adjective, noun
    text: To talk about one fact, "the" and an adjective usually need a noun after them.
    reasoning: '"{capitalise(word)}" is an adjective, so it needs a noun like "thing" after it.'
    examples:
      - The strange thing is that nobody called.

  - id: verb-not-noun
    name: The verb of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: verb, noun
    text: To say what someone does, use a verb, not its noun.
    reasoning:
      - when: word.previous is (modal or lower ["to", "i", "we", "they"])
        text: Here you need a verb after "{word.previous.written}", but "{word}" is a noun.
      - when: word.previous is negation
        text: Here you need a verb after "{word.previous.written}", but "{word}" is a noun.
      - Here you need a verb, but "{word}" is a noun.
    hint: '"{word}" is a noun. Which word of its family is a verb?'
    examples:
      - We must decide today. It is a big decision.

  - id: noun-not-verb
    name: The noun, not the verb
    class: word-form
    category: MORPH
    level: A2
    ideas: noun, verb
    text: To name a thing or an idea, use a noun, not its verb.
    reasoning:
      - when: word is "live"
        text: Here you need the noun "life" (plural "lives"). "Live" is a verb or an adjective.
      - when: word.previous is (article or adjective or tag "PRP$")
        text: Here you need a noun after "{word.previous}", but "{word}" is a verb.
      - Here you need a noun, but "{word}" is a verb.
    hint: '"{word}" is a verb. Which word of its family is a noun?'
    examples:
      - They invited us, and we liked the invitation.

  - id: noun-rather-than-ing
    name: A noun instead of an -ing form
    class: word-form
    category: MORPH
    level: B2
    verdict: depends
    ideas: noun, ing-form
    text: To name a thing or an idea, we often use a verb's own noun, not its -ing form.
    reasoning: The verb "{base-form(word)}" has its own noun, which usually sounds more natural than "{word}".
    examples:
      - The arrival of the train was late.

  - id: adjective-for-a-country
    name: Countries and their adjectives
    class: word-form
    category: MORPH
    level: A1
    ideas: adjective
    text: To describe people or things from a place, or name its language, we usually use its adjective.
    reasoning: >-
      "{capitalise(word)}" is the name of the place. For its people, things or language, you need the adjective.
    hint: '"{word}" is the name of a place. What is its adjective?'
    examples:
      - She is from Sweden. She is Swedish.

  - id: word-of-the-same-family
    name: Another word of the same family
    class: word-form
    category: MORPH
    level: B1
    verdict: depends
    check-from: 0.9
    word-by-word: true
    ideas: noun, verb, adjective, adverb
    text: Words of one family can do different jobs in a sentence.
    meaning:
      - when: right is adjective and right is modifier
        text: To describe "{right.head}", we use the adjective "{right}", and "{word}" is not an adjective.
      - when: right is participle and right is modifier
        text: '"{capitalise(right)}" shows that this action was done to "{right.head}". "{capitalise(word)}" does not.'
      - when: right is adverb-kind and right.head is (verb or adjective)
        text: To say more about "{right.head}", we use the adverb "{right}", and "{word}" is not an adverb.
      - when: right is noun and word is ing
        text: '"{capitalise(word)}" is about doing something. The noun "{right}" names the thing or the idea.'
      - when: right is noun
        text: To name the thing or the idea, we use the noun "{right}", and "{word}" is not a noun.
      - when: right is adjective
        text: To say what someone or something is like, we use the adjective "{right}". "{capitalise(word)}" is not one.
      - when: right is verb
        text: To say what someone does or what happens, we use a verb, and "{word}" is not a verb.
      - To say how or how much, we use the adverb "{right}", and "{word}" is not an adverb.

  - id: word-form-for-its-job
    name: The right member of a word family
    class: word-form
    category: MORPH
    level: A2
    check-from: 1
    verdict: depends
    ideas: noun, verb, adjective, adverb
    word-by-word: true
    text: Choose the word in a family that fits its job in the sentence.
    meaning:
      - when: right is noun and partner is verb and partner = right.head
        text: The verb "{partner}" needs a word for a thing or an idea here, so the noun "{right}" fits.
      - when: right is noun
        text: After "{partner.written}" you name a thing or an idea, so the noun "{right}" fits.
      - when: right is adjective and right is role "amod"
        text: This word describes "{partner}", so the adjective "{right}" fits.
      - when: right is adjective
        text: After "{partner.written}" you describe someone or something, so the adjective "{right}" fits.
      - when: right is class "ADV"
        text: This word tells us more about "{partner}", so the adverb "{right}" fits.
      - '"{capitalise(partner.written)}" needs a verb here, so "{right}" fits.'

  - id: nouns-of-one-family
    name: Two nouns of one family
    class: word-form
    category: MORPH
    level: A2
    verdict: depends
    ideas: noun
    word-by-word: true
    text: One word family can have more than one noun. The ending helps you choose.
    meaning:
      - when: marked = right
        text: A noun with -{ending}, like "{marked.lower}", often names {noun-ending-meaning(ending)}.
      - >-
        A noun with -{ending}, like "{marked.lower}", often names {noun-ending-meaning(ending)}. Check if "{right}" is
        nearer to your meaning.

  - id: person-or-subject
    name: The person or the subject
    class: word-form
    category: MORPH
    level: A2
    word-by-word: true
    check-from: 0.9
    ideas: noun
    text: A subject or an activity has one noun, and the person who does it has another.
    reasoning:
      - when: person = right
        text: '"{capitalise(word)}" is a subject or an activity. The word for the person is "{person.lemma}".'
      - '"{capitalise(person.lemma)}" is a word for a person. The subject or the activity is "{right.lower}".'

  - id: verb-not-adjective
    name: The verb that goes with an adjective
    class: word-form
    category: MORPH
    level: B1
    word-by-word: true
    ideas: verb, adjective
    text: Many adjectives have their own verb, like "wide" and "widen".
    reasoning: '"{capitalise(word)}" is an adjective. The verb for this change is "{right.lemma}".'

  - id: ed-or-ing-before-a-noun
    name: '-ed or -ing before a noun'
    class: word-form
    category: MORPH
    level: B1
    word-by-word: true
    check-from: 0.9
    verdict: depends
    ideas: adjective
    text: Before a noun, an -ing form says what a thing does or is for. An -ed form says what has happened to it.
    meaning:
      - when: right is hyphenated and right is not spelt-as-ing
        text: Before "{described}", the adjective is "{right}", with -ed.
      - when: right is spelt-as-ing
        text: Before "{described}", the -ing form "{right}" says what it does or what it is for.
      - Before "{described}", the form "{right}" says what has happened to it.

  - id: open-or-opened
    name: Open or opened
    class: word-form
    category: MORPH
    level: A2
    word-by-word: true
    verdict: depends
    ideas: adjective
    text: The opposite of "closed" is "open".
    meaning: '"Opened" is about the action of opening. For "not closed", we use the adjective "open".'

lists:
  - id: person-of-subject
    about: Subjects and activities, each with the person who does it.
    pairs: {
      accounting: accountant, acting: actor, advertising: advertiser, archaeology: archaeologist,
      architecture: architect, art: artist, athletics: athlete, banking: banker, biology: biologist,
      chemistry: chemist, comedy: comedian, consumption: consumer, cooking: cook, crime: criminal, criticism: critic,
      cycling: cyclist, dentistry: dentist, economics: economist, economy: economist, electricity: electrician,
      employment: employee, engineering: engineer, farming: farmer, history: historian, immigration: immigrant,
      invention: inventor, journalism: journalist, law: lawyer, leadership: leader, magic: magician,
      management: manager, mathematics: mathematician, music: musician, nursing: nurse, participation: participant,
      philosophy: philosopher, photography: photographer, physics: physicist, poetry: poet, politics: politician,
      production: producer, psychology: psychologist, reception: receptionist, research: researcher, robbery: robber,
      science: scientist, surgery: surgeon, terrorism: terrorist, theft: thief, tourism: tourist,
      translation: translator}

  - id: verb-of-adjective
    about: Adjectives, each with the verb for making or becoming so.
    pairs: {
      able: enable, bright: brighten, broad: broaden, clear: clarify, dark: darken, deep: deepen, hard: harden,
      high: raise, large: enlarge, less: lessen, long: lengthen, loose: loosen, low: lower, modern: modernize,
      pure: purify, rich: enrich, sharp: sharpen, short: shorten, simple: simplify, soft: soften, stable: stabilize,
      strong: strengthen, sure: ensure, sweet: sweeten, tight: tighten, weak: weaken, wide: widen, worse: worsen}

  - id: verbs-that-are-their-own-noun
    about: Verbs whose noun has the same spelling.
    words: >-
      travel, change, increase, decrease, use, study, work, research, support, help, control, damage, design, repair,
      search, visit, purchase, transport, delay, progress

  - id: noun-ending-meaning
    about: What a noun with each ending often names.
    prose: true
    pairs:
      ance: an action or a quality
      ation: an action, a system or a result
      ence: an action or a quality
      er: a person or a machine that does something
      ing: an activity
      ion: an action or its result
      ism: a set of ideas or a way of acting
      ist: a person
      ity: a quality
      ment: an action or its result
      ness: a quality
      or: a person or a machine that does something
      ship: a state or a position

  - id: noun-of-adjective
    about: Adjectives, each with the noun for the quality.
    pairs: {
      able: ability, absent: absence, accurate: accuracy, aggressive: aggression, ambitious: ambition, angry: anger,
      anxious: anxiety, arrogant: arrogance, available: availability, aware: awareness, beautiful: beauty, brave:
      bravery,
      cautious: caution, certain: certainty, clean: cleanliness, comfortable: comfort, competent: competence, complex:
      complexity,
      confident: confidence, conscious: consciousness, consistent: consistency, convenient: convenience, courageous:
      courage,
      creative: creativity, cruel: cruelty, curious: curiosity, dangerous: danger, dark: darkness, dead: death, deep:
      depth,
      dependent: dependence, different: difference, difficult: difficulty, dirty: dirt, distant: distance, diverse:
      diversity,
      economic: economy, efficient: efficiency, elegant: elegance, enthusiastic: enthusiasm, equal: equality,
      excellent: excellence, fair: fairness, familiar: familiarity, famous: fame, flexible: flexibility, fluent:
      fluency,
      free: freedom, frequent: frequency, friendly: friendliness, generous: generosity, guilty: guilt, happy: happiness,
      healthy: health, high: height, honest: honesty, hot: heat, humorous: humour, hungry: hunger, ignorant: ignorance,
      ill: illness, important: importance, impossible: impossibility, inconvenient: inconvenience, independent:
      independence,
      innocent: innocence, intelligent: intelligence, jealous: jealousy, kind: kindness, lazy: laziness, logical: logic,
      lonely: loneliness, long: length, loyal: loyalty, lucky: luck, luxurious: luxury, mature: maturity, mysterious:
      mystery,
      necessary: necessity, noisy: noise, obese: obesity, optimistic: optimism, passionate: passion, patient: patience,
      peaceful: peace, pessimistic: pessimism, polite: politeness, poor: poverty, popular: popularity, possible:
      possibility,
      powerful: power, private: privacy, productive: productivity, proud: pride, real: reality, relevant: relevance,
      reliable: reliability, religious: religion, responsible: responsibility, romantic: romance, sad: sadness, safe:
      safety,
      secure: security, sick: sickness, significant: significance, silent: silence, similar: similarity, simple:
      simplicity,
      stable: stability, strong: strength, stupid: stupidity, successful: success, sympathetic: sympathy, thirsty:
      thirst,
      tolerant: tolerance, 'true': truth, unemployed: unemployment, useful: usefulness, valuable: value, violent:
      violence,
      warm: warmth, weak: weakness, wealthy: wealth, wide: width, wise: wisdom, young: youth}

  - id: noun-of-verb
    about: Verbs, each with the noun for the action or its result.
    pairs: {
      accept: acceptance, achieve: achievement, act: action, add: addition, admire: admiration, admit: admission,
      advertise: advertisement, advise: advice, agree: agreement, analyse: analysis, analyze: analysis, announce:
      announcement,
      apologise: apology, apologize: apology, appear: appearance, apply: application, appreciate: appreciation, approve:
      approval,
      argue: argument, arrange: arrangement, arrive: arrival, assist: assistance, attend: attendance, attract:
      attraction,
      behave: behaviour, believe: belief, breathe: breath, calculate: calculation, cancel: cancellation, celebrate:
      celebration,
      choose: choice, collect: collection, combine: combination, communicate: communication, compare: comparison,
      compete: competition, complain: complaint, concentrate: concentration, conclude: conclusion, confirm:
      confirmation,
      connect: connection, consider: consideration, construct: construction, consume: consumption, contaminate:
      contamination,
      contribute: contribution, cooperate: cooperation, create: creation, criticise: criticism, criticize: criticism,
      decide: decision, decorate: decoration, defend: defence, define: definition, deliver: delivery, depart: departure,
      describe: description, destroy: destruction, develop: development, die: death, disagree: disagreement,
      disappear: disappearance, disappoint: disappointment, discover: discovery, discuss: discussion, distribute:
      distribution,
      divide: division, educate: education, emphasise: emphasis, emphasize: emphasis, employ: employment,
      encourage: encouragement, enjoy: enjoyment, enter: entry, entertain: entertainment, establish: establishment,
      evaluate: evaluation, examine: examination, exist: existence, expand: expansion, expect: expectation, explain:
      explanation,
      explore: exploration, express: expression, extend: extension, fail: failure, fluctuate: fluctuation, fly: flight,
      graduate: graduation, grow: growth, guide: guidance, identify: identification, imagine: imagination, immigrate:
      immigration,
      implement: implementation, improve: improvement, inform: information, injure: injury, inspire: inspiration,
      intend: intention, interact: interaction, interrupt: interruption, introduce: introduction, invent: invention,
      invest: investment, investigate: investigation, invite: invitation, involve: involvement, judge: judgement, know:
      knowledge,
      limit: limitation, live: life, lose: loss, maintain: maintenance, manage: management, marry: marriage, measure:
      measurement,
      migrate: migration, motivate: motivation, move: movement, observe: observation, operate: operation, organise:
      organisation,
      organize: organization, participate: participation, pay: payment, perform: performance, permit: permission,
      persuade: persuasion, pollute: pollution, predict: prediction, prefer: preference, prepare: preparation,
      present: presentation, preserve: preservation, prevent: prevention, produce: production, promote: promotion,
      pronounce: pronunciation, propose: proposal, protect: protection, prove: proof, publish: publication, punish:
      punishment,
      react: reaction, recognise: recognition, recognize: recognition, recommend: recommendation, recover: recovery,
      reduce: reduction, refuse: refusal, register: registration, regulate: regulation, reject: rejection, relax:
      relaxation,
      relieve: relief, remove: removal, repeat: repetition, replace: replacement, require: requirement, reserve:
      reservation,
      respond: response, restrict: restriction, retire: retirement, rob: robbery, satisfy: satisfaction, select:
      selection,
      sell: sale, separate: separation, solve: solution, speak: speech, specialize: specialization, succeed: success,
      suggest: suggestion, survive: survival, threaten: threat, translate: translation, treat: treatment, utilize:
      utilization,
      vary: variation, weigh: weight}

  - id: adjective-of-place
    about: Countries and continents, each with its adjective.
    pairs: {
      africa: African, america: American, argentina: Argentinian, asia: Asian, australia: Australian, austria: Austrian,
      belgium: Belgian, brazil: Brazilian, britain: British, canada: Canadian, chile: Chilean, china: Chinese,
      colombia: Colombian, denmark: Danish, egypt: Egyptian, england: English, europe: European, finland: Finnish,
      france: French,
      germany: German, greece: Greek, hungary: Hungarian, india: Indian, indonesia: Indonesian, iran: Iranian, iraq:
      Iraqi,
      ireland: Irish, italy: Italian, japan: Japanese, kenya: Kenyan, korea: Korean, malaysia: Malaysian, mexico:
      Mexican,
      morocco: Moroccan, nigeria: Nigerian, norway: Norwegian, pakistan: Pakistani, peru: Peruvian, poland: Polish,
      portugal: Portuguese, romania: Romanian, russia: Russian, scotland: Scottish, spain: Spanish, sweden: Swedish,
      switzerland: Swiss, taiwan: Taiwanese, thailand: Thai, ukraine: Ukrainian, vietnam: Vietnamese, wales: Welsh}

  - id: quality-nouns
    about: Nouns for a quality, which learners put after "be" in place of the adjective.
    words: >-
      absence, accuracy, anger, anxiety, availability, awareness, beauty, bravery, comfort, confidence, convenience,
      creativity, curiosity,
      danger, death, difference, difficulty, efficiency, excellence, fame, freedom, guilt, happiness, health, honesty,
      hunger, illness,
      importance, inconvenience, independence, intelligence, jealousy, laziness, loneliness, luck, necessity, noise,
      obesity, patience, popularity,
      possibility, pride, responsibility, sadness, safety, sickness, significance, silence, similarity, strength,
      success, thirst,
      violence, wealth, harm, enthusiasm, ambition, generosity, flexibility, unemployment, stress

  - id: needs-adjective-before-noun
    about: Pairs of nouns in which English uses an adjective first.
    words: >-
      economy growth, economy crisis, economy problem, economy development, economy situation, economy damage, economy
      condition,
      economy benefit, culture heritage, culture difference, culture event, culture background, culture value, culture
      life, culture diversity,
      nature resource, nature disaster, nature beauty, nature environment, nature gas, politics party, politics system,
      politics situation,
      politics problem, politics leader, history place, history building, history event, history monument, history site,
      science research,
      science discovery, science progress, science evidence, science method, society problem, society life, society
      status, society network,
      environment problem, environment issue, environment pollution, environment damage, environment impact, finance
      problem, finance crisis,
      finance support, finance situation, technology progress, technology advance, medicine care, medicine treatment,
      medicine help,
      profession life, profession skill, psychology problem, tradition food, tradition culture, tradition way, tradition
      music, tradition dish,
      tradition clothes, tradition dance, religion belief, religion people, person life, person opinion, person
      experience, person information,
      success people, success person, success man, success woman, success life, success career, success business,
      success businessman,
      success company, beauty face, beauty place, beauty city, beauty girl, beauty woman, beauty view, beauty country,
      danger place, danger animal,
      danger situation, danger thing, danger sport, health life, health lifestyle, health diet, health body, importance
      thing, importance role,
      importance part, importance factor, importance point, importance reason, difference way, difference kind,
      difference type,
      difference country, difference people, difference place, difference culture, difference thing, difference subject,
      difference opinion,
      convenience way, convenience place, convenience life, comfort life, comfort place, comfort room, comfort bed,
      safety place, safety way,
      happiness life, peace place, peace life, fame people, fame person, intelligence people, intelligence person,
      intelligence student,
      confidence person, patience person, luck person, luck day, noise place, noise street, sun day, rain day, wind day,
      cloud day, violence film,
      violence movie, violence game, violence crime, poverty people, poverty country, poverty family, wealth people,
      wealth family,
      wealth country, creativity people, creativity idea, responsibility person, stress job, stress life, stress
      situation, harm effect,
      benefit effect, significance role, significance difference, independence life, popularity sport, power country,
      value experience

  - id: noun-of-field
    about: Adjectives for a field of life, each with its noun.
    pairs: {
      environmental: environment, cultural: culture, technological: technology, educational: education, traditional:
      tradition,
      industrial: industry, agricultural: agriculture, historical: history, governmental: government}

  - id: adjectives-for-groups
    about: Adjectives that after "the" can mean all such people.
    words: >-
      happy, unhappy, sad, angry, healthy, successful, lucky, proud, honest, lazy, beautiful, intelligent, confident,
      anxious, polite, violent, generous, talented, ambitious, careful, loyal, selfish, shy, busy

  - id: nouns-left-alone-after-very
    about: After "very" or "so", these are seldom meant as their adjective.
    words: >-
      use, help, person, day, boredom, respect, thanks, care

  - id: qualities-of-things
    about: After "is more" or "is not", or before "for", these are meant as adjectives.
    words: >-
      danger, safety, convenience, comfort, importance, difficulty, success, harm, confidence, health, efficiency,
      popularity

  - id: nouns-that-name-an-aim
    about: A noun may follow these and "be", as in "the goal is safety".
    words: >-
      result, goal, aim, thing, problem, issue, priority, concern, reason, point, need, what, benefit, advantage

  - id: nouns-after-a-nationality
    about: A country's name before these is meant as its adjective.
    words: >-
      people, food, language, culture, cuisine, citizens, countries

  - id: adjectives-used-as-nouns
    about: These can stand with no noun, as in "the poor" and "the impossible".
    words: >-
      poor, young, dead, sick, ill, weak, strong, brave, wise, wealthy, hungry, innocent, guilty, unemployed, famous,
      powerful, impossible, possible, familiar, dark, deep, high, safe, patient, kind, fair, equal, complex, stable,
      independent, dependent, private, romantic, real, free, clean, warm, long, wide, hot, religious, obese, able,
      lonely, ignorant, curious, necessary, conscious, creative, valuable, absent, simple, secure

  - id: words-after-a-whole-noun-phrase
    about: Before one of these, a word cannot be describing a noun.
    words: >-
      of, between, is, was, are, were, has, will, can, in, for, about, because, with, that, to, from, on

  - id: adjectives-before-a-quality
    about: As in "a big difference".
    words: >-
      big, great, main, huge, large, good, own, only, significant, small, bad, real, major

  - id: words-before-of-and-a-quality
    about: As in "a lack of confidence".
    words: >-
      lack, sense, feeling, level, lot, lots, importance, loss, because

  - id: adjectives-before-of
    about: These take "of" themselves.
    words: >-
      proud, aware, jealous, tolerant, certain, confident, guilty, true

  - id: adjectives-for-what-we-have
    about: After "have", "take" or "lose", these are meant as nouns.
    words: >-
      responsible, confident, difficult, successful, important, proud, healthy, happy, comfortable

  - id: adjectives-for-a-topic
    about: Before "is", these are meant as the name of a quality.
    words: >-
      happy, healthy, independent, confident, honest, successful, safe, lonely, obese, violent, patient, creative

  - id: adjectives-before-thing
    about: As in "the important thing is".
    words: >-
      important, good, bad, strange, funny, interesting, only, main

  - id: words-before-to-and-a-verb
    about: After these, "to" leads to a verb, never to a noun.
    words: >-
      want, need, try, decide, hope, would, like, able, how, wish, have, plan, easy, hard, impossible, difficult

  - id: nouns-often-for-verbs
    about: Learners often write these for their verbs.
    words: >-
      choice, complaint, advice, belief, analysis, proof, loss, emphasis, solution, apology

  - id: verbs-often-for-nouns
    about: Learners write these for their nouns, though the dictionary may list them as nouns too.
    words: >-
      live, choose, lose, believe, grow, prove, know, die, sell, weigh, improve, develop

  - id: adjectives-before-a-noun-only
    about: These describe the next word, though they can be nouns too.
    words: >-
      good, best, daily, own, whole, wrong, right, main, final, great, normal, modern, real, better, social, private,
      personal, quick, free, new, long

  - id: groups-after-the
    about: After "the", these name people, and a verb may follow.
    words: >-
      rich, elderly, other, few, many, educated, disabled, latter, former, same, homeless, old

  - id: nouns-before-of-life
    about: As in "way of life".
    words: >-
      way, quality, part, style, meaning, area, aspect, field

  - id: verbs-with-a-better-noun
    about: Between "the" and "of", their noun is far commoner than their -ing form.
    words: >-
      develop, improve, describe, reduce, produce, protect, pollute, destroy, create, consume, invent, introduce,
      explain, prevent, discover, construct, compare, decide, appear, exist, arrive

map:
  - codes: m-noun-for-adjective
    rule: adjective-not-noun
  - codes: m-adjective-for-noun
    rule: noun-not-adjective
  - codes: m-noun-for-verb
    rule: verb-not-noun
  - codes: m-verb-for-noun
    rule: noun-not-verb

tests:
  - id: teaches-adjective-not-noun
    sentence: "The ice is very [danger]."
    level: B1
    rule: adjective-not-noun
    fix: dangerous
    mentions: is a noun

  - id: teaches-noun-not-adjective
    sentence: "Nobody knows the [true]."
    level: B1
    rule: noun-not-adjective
    fix: truth
    mentions: is an adjective

  - id: teaches-verb-not-noun
    sentence: "You must [decision] now."
    level: B1
    rule: verb-not-noun
    fix: decide
    mentions: need a verb

  - id: teaches-noun-not-verb
    sentence: "We waited for his [arrive]."
    level: B1
    rule: noun-not-verb
    fix: arrival
    mentions: need a noun

  - id: teaches-noun-rather-than-ing
    sentence: "The [destroying] of forests must stop."
    level: B1
    rule: noun-rather-than-ing
    fix: destruction
    mentions: its own noun

  - id: teaches-adjective-for-a-country
    sentence: "We like [Mexico] food."
    level: B1
    rule: adjective-for-a-country
    fix: Mexican
    mentions: name of the place
