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
