# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: group-nouns
    about: Collective nouns. They take a singular verb, or in British English a plural one.
    words: >-
      administration, agency, aristocracy, army, artillery, association, audience, band, bank, battalion, board,
      brood, cabinet, cast, cavalry, choir, chorus, clan, class, clergy, club, coalition, college, colony, commission,
      committee, community, company, congregation, congress, contingent, convoy, corporation, council, couple, crew,
      crowd, defence, delegation, department, duo, electorate, elite, enemy, ensemble, faction, faculty, family,
      federation, firm, fleet, flock, gang, garrison, generation, government, group, herd, household, infantry,
      intelligentsia, jury, leadership, league, management, military, militia, ministry, mob, navy, nobility,
      opposition, orchestra, organisation, organization, pack, pair, panel, parliament, party, peasantry, population,
      press, progeny, prosecution, public, quartet, regiment, senate, squad, staff, team, tribe, tribunal, trio,
      troop, union, workforce, youth

  - id: group-nouns-mostly-singular
    about: Collective nouns that seldom have a plural verb even in British English, or that more often name a thing.
    words: >-
      administration, agency, bank, board, class, college, company, corporation, department, federation, firm, ministry,
      organisation, organization, party, union

  - id: amount-nouns
    about: Nouns for a part or an amount. In "a lot of cars", the verb goes with "cars".
    words: >-
      %, abundance, bulk, cent, fifth, fifths, fraction, half, heaps, loads, lot, lots, majority, masses, minority,
      part, percent, percentage, plenty, portion, preponderance, proportion, quarter, quarters, remainder, rest,
      share, tenth, third, thirds, tons

  - id: set-nouns
    about: Singular nouns that can stand for many things, so that a plural verb is often right.
    words: >-
      array, assortment, average, batch, billion, body, breed, bunch, category, class, cluster, collection,
      combination, cream, diversity, dozen, fleet, flood, handful, host, hundred, influx, kind, maximum, million,
      minimum, mix, mixture, multitude, myriad, none, number, plethora, profusion, proliferation, raft, range, sample,
      score, selection, series, set, slew, sort, spate, sprinkling, stream, string, subset, succession, swarm,
      thousand, total, trickle, type, variety, wave

  - id: nouns-for-qualities
    about: Nouns that often come before "of" and a plural, and still name one thing.
    words: >-
      absence, aim, appearance, cause, content, distance, effect, existence, focus, form, function, future, height,
      impact, increase, decrease, lack, length, line, look, name, need, position, presence, rise, shape, size, smell,
      structure, style, supply, taste, use, volume, weight

  - id: nouns-of-either-number
    about: Nouns whose spelling does not show whether they take a singular or a plural verb.
    words: >-
      acoustics, aerobics, aesthetics, aircraft, algae, antelope, arts, athletics, bacteria, barracks, biceps, bison,
      blues, clergy, gentry, infantry, judiciary, nobility, peasantry,
      british, buffalo, carp, ceramics, chassis, chinese, cod, communications, corps, counsel, craft, criteria,
      crossroads, data, deer, dice, disabled, dutch, dynamics, economics, elderly, electronics, elk, english, ethics,
      fauna, fish, flora, folk, following, former, french, fruit, gallows, genetics, graffiti, graphics, headquarters,
      homeless, innings, irish, japanese, kennels, kin, larvae, latter, livestock, logistics, means, mechanics, media,
      moose, odds, offspring, old, ones, optics, other, pence, personnel, phenomena, phonetics, plankton, politics,
      poor, poultry, proceedings, reindeer, relations, rich, robotics, salmon, same, savings, semantics, series,
      sheep, shellfish, shrimp, spacecraft, spanish, species, sports, squid, statistics, studies, summons, swine,
      swiss, tactics, thanks, times, trivia, trout, tuna, unemployed, vermin, welsh, whereabouts, works, yen, young,
      yuan

  - id: singular-nouns-in-s
    about: Nouns that end in -s but take a singular verb.
    words: >-
      news, mathematics, maths, physics, linguistics, gymnastics, measles, mumps, diabetes, rabies, billiards,
      informatics

  - id: plural-nouns-without-s
    about: Plural nouns that do not end in -s.
    words: people, police, children, men, women, teeth, feet, mice, geese, cattle, businessmen, policemen, sportsmen

  - id: measure-plurals
    about: Plurals that can be one amount, as in "ten years is a long time".
    words: >-
      seconds, minutes, hours, days, nights, weeks, months, years, decades, centuries, dollars, pounds, euros, cents,
      roubles, rubles, miles, kilometres, kilometers, metres, meters, feet, inches, kilos, kilograms, grams, litres,
      liters, gallons, acres, hectares, tons, tonnes, degrees, times, points

  - id: every-some-any-no-words
    about: Indefinite pronouns, which take a singular verb.
    words: >-
      everyone, everybody, everything, someone, somebody, something, anyone, anybody, anything, nobody, nothing, noone

  - id: words-for-several
    about: Words that show that a noun is meant to be plural.
    words: >-
      these, those, many, several, both, few, fewer, various, numerous, multiple, two, three, four, five, six, seven,
      eight, nine, ten, eleven, twelve, twenty, hundreds, thousands, millions, billions, dozens

  - id: verbs-before-object-and-base-form
    about: Verbs that can be followed by an object and a base form, as in "let it go".
    words: make, let, help, have, see, watch, hear, feel, notice, observe, witness, bid

  - id: demand-words
    about: Words after which the base form is right with any subject, as in "I suggest that he go".
    words: >-
      advise, ask, command, demand, insist, mandate, move, order, prefer, propose, recommend, request, require,
      stipulate, suggest, urge, advisable, crucial, desirable, essential, imperative, important, necessary, vital,
      condition, insistence, proposal, recommendation, requirement, suggestion, lest

  - id: one-thing-pairs
    about: Pairs joined by "and" that name one thing.
    words: >-
      bed and breakfast, bread and butter, fish and chips, bacon and eggs, macaroni and cheese, rock and roll,
      law and order, health and safety, research and development, trial and error, supply and demand,
      peace and quiet, salt and pepper, wear and tear, hide and seek, gin and tonic, track and field, give and take

  - id: verbs-often-missing-s
    about: Common verbs that are also nouns or other words, and so are hard to spot when their -s is missing.
    words: >-
      affect, benefit, cause, change, control, cover, damage, display, face, harm, help, impact, increase, influence,
      lead, like, limit, love, make, mean, need, offer, play, present, produce, show, state, support, take, use, visit

  - id: verbs-for-teams
    about: Verbs whose subject is often a team. In British English, the name of a team takes a plural verb.
    words: beat, concede, defeat, defend, dominate, draw, face, host, lead, lose, play, qualify, score, sign, trail, win

  - id: activity-verbs
    about: Verbs whose -ing form names an activity, and seldom describes the noun after it.
    words: >-
      buy, choose, do, eat, find, get, give, have, help, keep, know, learn, make, meet, play, read, send, spend, study,
      take, understand, use, visit, watch, wear, write

  - id: nouns-for-institutions
    about: Places and bodies whose name can stand for the people who work there, and then take a British plural verb.
    words: >-
      academy, airline, airlines, airways, authority, business, charity, church, clinic, embassy, foundation, hospital,
      hotel, inc, institute, library, ltd, museum, office, plc, restaurant, school, shop, store, studio, supermarket,
      theatre, trust, university

  - id: verbs-for-institutions
    about: Verbs for what the people in a company or an institution do.
    words: >-
      admit, advise, agree, announce, apologise, apologize, ask, cancel, charge, close, confirm, contact, decide, deny,
      hire, introduce, investigate, issue, launch, plan, promise, publish, recall, refund, refuse, release, reply,
      respond, sack, say, send, tell, unveil, warn, write

  - id: company-names
    about: Well-known companies, clubs and bodies. In British English, their names can take a plural verb.
    words: >-
      adidas, airbus, aldi, amazon, apple, arsenal, asda, audi, barcelona, bbc, bmw, boeing, chelsea, disney, ebay,
      everton, fifa, ford, google, honda, hsbc, huawei, ibm, ikea, intel, itv, juventus, lego, lidl, microsoft, nasa,
      nato, netflix, nhs, nike, nintendo, nissan, nokia, ryanair, samsung, shell, sony, spotify, tesco, tesla,
      tottenham, toyota, uber, uefa, unesco, unicef, vodafone, volkswagen, waitrose

  - id: words-that-judge-a-fact
    about: Words after "which is" that are often about the whole idea before it.
    words: >-
      amazing, annoying, awful, bad, double, fair, fantastic, fine, good, great, half, less, nice, normal, odd, sad,
      strange, surprising, terrible, true, twice, unfair, wonderful, wrong
