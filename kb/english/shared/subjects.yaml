# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists that decide whether a subject is one or several.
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

  - id: words-for-a-share
    about: Words before "of" that leave the next noun to decide the verb.
    words: >-
      lot, lots, plenty, most, some, all, half, many, both, few, several, majority, rest, percent, cent, %, much, two,
      three

  - id: qualities-of-people
    about: Adjectives that treat a group as its people.
    words: helpful, friendly, kind, rude, sorry, happy, keen, aware

  - id: verbs-after-a-speaker
    about: Verbs that follow the name of someone who is quoted.
    words: says, said, thinks, believes, adds, explains, admits
