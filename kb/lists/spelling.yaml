# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: american-spelling
    about: British spellings, each with the American one. Words in -ise and -ize need no entry.
    pairs: {
      colour: color, favour: favor, flavour: flavor, honour: honor, humour: humor, labour: labor, neighbour: neighbor,
      behaviour: behavior, harbour: harbor, rumour: rumor, vapour: vapor, armour: armor, odour: odor,
      endeavour: endeavor, savour: savor, splendour: splendor, tumour: tumor, vigour: vigor, parlour: parlor,
      favourite: favorite, favourable: favorable, colourful: colorful, colourless: colorless,
      neighbourhood: neighborhood, neighbouring: neighboring, honourable: honorable, labourer: laborer,
      behavioural: behavioral, savoury: savory, coloured: colored, centre: center, theatre: theater, metre: meter,
      kilometre: kilometer, centimetre: centimeter, millimetre: millimeter, litre: liter, fibre: fiber,
      calibre: caliber, sombre: somber, travelled: traveled, travelling: traveling, cancelled: canceled,
      cancelling: canceling, labelled: labeled, labelling: labeling, modelled: modeled, modelling: modeling,
      fuelled: fueled, fuelling: fueling, levelled: leveled, levelling: leveling, signalled: signaled,
      signalling: signaling, quarrelled: quarreled, quarrelling: quarreling, counselled: counseled,
      counselling: counseling, dialled: dialed, dialling: dialing, traveller: traveler, counsellor: counselor,
      marvellous: marvelous, jewellery: jewelry, woollen: woolen, programme: program, catalogue: catalog,
      dialogue: dialog, analogue: analog, defence: defense, offence: offense, analyse: analyze, paralyse: paralyze,
      grey: gray, pyjamas: pajamas, plough: plow, mould: mold, moustache: mustache, aeroplane: airplane,
      aluminium: aluminum, cosy: cozy, sceptical: skeptical, sceptic: skeptic, enrol: enroll, enrolment: enrollment,
      fulfil: fulfill, fulfilment: fulfillment, skilful: skillful, instalment: installment, judgement: judgment,
      acknowledgement: acknowledgment, ageing: aging, learnt: learned, dreamt: dreamed, burnt: burned, spelt: spelled,
      smelt: smelled, spoilt: spoiled, spilt: spilled, leant: leaned, mum: mom, maths: math, towards: toward,
      afterwards: afterward, amongst: among, whilst: while, encyclopaedia: encyclopedia, paediatric: pediatric,
      anaemia: anemia, manoeuvre: maneuver, yoghurt: yogurt, doughnut: donut, omelette: omelet, focussed: focused,
      adviser: advisor, okay: ok, speciality: specialty, kilogramme: kilogram, café: cafe}

  - id: always-ise-stems
    about: Beginnings of words that have only one of the spellings -ise and -ize.
    words: >-
      advertis, advis, aris, chastis, compris, compromis, despis, devis, disguis, enterpris, exercis, expertis,
      franchis, improvis, merchandis, otherwis, likewis, paradis, practis, precis, concis, premis, promis, revis,
      supervis, surpris, televis, sunris, apprais, capsis, downsis, oversis

  - id: one-word-or-two
    about: Words that good writers also write as two.
    words: >-
      cannot, website, webpage, healthcare, childcare, daycare, lifecycle, cellphone, smartphone, videogame, makeup,
      lifestyle, hairstyle, timeframe, lightbulb, airfare, wellbeing, anymore, anytime, alright, ecommerce, email,
      online, offline, hotdog, percent, goodnight, ballpark, workforce, wifi, lunchtime, schoolwork,
      seawater, hairdryer, headteacher, penfriend, noticeboard, everyday, sportswear, workplace, textbook,
      babysitter, bookshop, bookstore, campsite, teamwork, seafood, timetable, username, database

  - id: digit-characters
    about: The ten digits.
    words: >-
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9

  - id: word-family-endings
    about: Endings that make a new word from a shorter one.
    words: >-
      ly, ness, ment, ion, ity, ance, ence, ant, ent, al, ic, ous, ful, less, ive, able, ible, ish, ism, ist, ship,
      hood, er, or, y, ise, ize, en, ure, th, ing, ed

  - id: clause-joiners
    about: Words that start a dependent clause.
    words: >-
      although, though, because, if, unless, whether, whereas, while, whilst, that, so, once, when, whenever

  - id: known-words
    about: Words that the speller leaves alone. Add the names and terms that your class uses.
    words: ielts, toefl, cefr, esol, webquest, padlet

  - id: consonant-letters
    about: The letters that are always consonants.
    words: b, c, d, f, g, h, j, k, l, m, n, p, q, r, s, t, v, w, x, z

  - id: verbs-strong-at-the-end
    about: Verbs of two or more syllables that double their last letter because the last syllable is stressed.
    words: >-
      admit, begin, commit, compel, confer, control, defer, deter, emit, excel, expel, forbid, forget, incur, infer,
      occur, omit, patrol, permit, prefer, propel, rebel, recur, refer, regret, submit, transmit, unplug, unwrap, upset

  - id: verbs-weak-at-the-end
    about: Verbs that end in one vowel and one consonant, and do not double it as that syllable is not stressed.
    words: >-
      abandon, answer, bother, consider, cover, deliver, develop, differ, discover, edit, enter, frighten, gather,
      happen, inherit, limit, listen, matter, offer, open, order, prohibit, recover, remember, suffer, threaten, visit,
      wonder

  - id: ee-spelt-ie-or-ei
    about: Parts of words in which "ie", or "ei" after "c", sounds like "ee".
    words: >-
      achiev, belief, believ, brief, chief, diesel, field, grief, griev, niece, piece, priest, relief, reliev, retriev,
      shield, siege, thief, thiev, yield, ceil, ceipt, ceit, ceiv

  - id: starts-with-a-prefix
    about: Beginnings of words that are plainly a prefix and another word.
    words: >-
      disab, disadv, disagree, disallow, disappear, disappoint, disapprov, dishonest, dislik, disobe, disorder,
      disorgani, disrespect, dissatisf, dissimilar, illegal, illiterate, illogical, immatur, immoral, immortal,
      irrational, irregular, irrelevant, irreplace, irrespons, misbehav, misspel, misunderst, misus, overrat,
      overreact, overrul, unable, underrat, uneducat, unemploy, unexpect, unimportant, unnatural, unnecessar, unneed,
      unnotic, unusual

  - id: silent-letter
    about: Words, each with a letter or letters that we do not say. If it has that letter twice, it is the first.
    pairs: {
      answer: w, autumn: n, biscuit: u, bought: gh, bright: gh, brought: gh, build: u, building: u, business: i,
      calm: l, campaign: g, castle: t, caught: gh, character: h, chemistry: h, christmas: t, climb: b, column: n,
      could: l, daughter: gh, debt: b, design: g, designer: g, discipline: c, doubt: b, exhausted: h, exhibition: h,
      fascinate: c, fascinating: c, fasten: t, fight: gh, flight: gh, foreign: g, foreigner: g, ghost: h,
      guarantee: u, guard: u, guess: u, guest: u, guide: u, guilty: u, guitar: u, half: l, honest: h, honestly: h,
      hour: h, island: s, knee: k, knife: k, knock: k, know: k, knowledge: k, light: gh, listen: t, might: gh,
      muscle: c, night: gh, psychologist: p, psychology: p, receipt: p, rhythm: h, right: gh, scene: c, school: h,
      science: c, scientist: c, scissors: c, should: l, sign: g, stomach: h, straight: gh, talk: l, taught: gh,
      technology: h, though: gh, thought: gh, through: gh, thumb: b, walk: l, wednesday: d, whole: w, would: l,
      wrap: w, write: w, writer: w, writing: w, wrong: w}

  - id: sounds-like-ending
    about: Endings that sound the same where they are not stressed.
    pairs: {ance: ence, ant: ent, able: ible, cial: tial}

  - id: endings-said-strongly
    about: Words that seem to have one of those endings, but in which it is stressed.
    words: >-
      advance, chance, commence, consent, content, defence, descent, disable, enable, enchant, enhance, extent, finance,
      france, glance, implant, intent, invent, offence, percent, prevent, represent, resent, romance, stable, stance,
      transplant, unable, unstable
