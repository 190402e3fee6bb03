# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: group-nouns
    about: Collective nouns. They take a singular verb, or in British English a plural one.
    words: >-
      administration, agency, army, association, audience, band, bank, board, cabinet, cast, choir, clan, class, club,
      coalition, college, commission, committee, community, company, congregation, congress, corporation, council,
      couple, crew, crowd, department, duo, electorate, elite, enemy, faculty, family, federation, firm, flock, gang,
      generation, government, group, herd, household, jury, leadership, management, military, ministry, navy,
      opposition, orchestra, organisation, organization, pair, panel, parliament, party, population, press, public,
      senate, squad, staff, team, tribe, trio, union, workforce, youth

  - id: group-nouns-mostly-singular
    about: Collective nouns that seldom have a plural verb even in British English, or that more often name a thing.
    words: >-
      administration, agency, bank, board, class, college, company, corporation, department, federation, firm, ministry,
      organisation, organization, party, union

  - id: amount-nouns
    about: Nouns for a part or an amount. In "a lot of cars", the verb goes with "cars".
    words: >-
      lot, lots, plenty, loads, tons, heaps, majority, minority, rest, remainder, half, third, quarter, fifth, tenth,
      thirds, quarters, fifths, percent, cent, %, percentage, proportion, fraction, share, portion, part, bulk

  - id: set-nouns
    about: Singular nouns that can stand for many things, so that a plural verb is often right.
    words: >-
      number, array, batch, body, breed, bunch, category, class, cluster, collection, combination, dozen, fleet, flood,
      handful, host, hundred, kind, million, billion, mix, mixture, multitude, myriad, range, raft, sample, score,
      selection, series, set, sort, spate, string, subset, swarm, thousand, total, type, variety, wave, average,
      maximum, minimum, plethora, none

  - id: nouns-of-either-number
    about: Nouns whose spelling does not show whether they take a singular or a plural verb.
    words: >-
      acoustics, aerobics, aircraft, algae, athletics, bacteria, barracks, bison, carp, cod, craft, criteria,
      crossroads, data, deer, dice, economics, electronics, ethics, fish, folk, fruit, genetics, graffiti, headquarters,
      larvae, livestock, logistics, means, mechanics, media, moose, offspring, personnel, phenomena, politics, poultry,
      salmon, series, sheep, shellfish, shrimp, spacecraft, species, sports, statistics, tactics, trout, tuna, whereabouts,
      works, elderly, young, old, poor, rich, homeless, unemployed, disabled, former, latter, following, other, same,
      english, british, french, dutch, spanish, irish, welsh, swiss, chinese, japanese, thanks, ones, savings, graphics,
      dynamics, arts, communications, relations, studies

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
      liters, tonnes, degrees, times, points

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

  - id: verbs-of-amount-changing
    about: Verbs that look like plural nouns, and often follow a compound noun such as "water use".
    words: increases, decreases, rises, falls, drops, declines, peaks, remains, results

  - id: activity-verbs
    about: Verbs whose -ing form names an activity, and seldom describes the noun after it.
    words: >-
      buy, choose, do, eat, find, get, give, have, help, keep, know, learn, make, meet, play, read, send, spend, study,
      take, understand, use, visit, watch, wear, write
