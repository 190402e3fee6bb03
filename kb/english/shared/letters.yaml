# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists for spelling, capitals and apostrophes.
lists:
  - id: short-form-spelling
    about: Short forms typed without the apostrophe, each with its right spelling.
    pairs: {
      dont: don't, doesnt: doesn't, didnt: didn't, isnt: isn't, arent: aren't, wasnt: wasn't, werent: weren't,
      hasnt: hasn't, havent: haven't, hadnt: hadn't, couldnt: couldn't, wouldnt: wouldn't, shouldnt: shouldn't,
      mustnt: mustn't, neednt: needn't, cant: can't, wont: won't, im: I'm, ive: I've, lets: let's, youre: you're,
      youve: you've, youll: you'll, theyre: they're, theyve: they've, theyll: they'll, weve: we've, thats: that's,
      theres: there's, whats: what's, hes: he's, shes: she's}

  - id: full-words
    about: What a short form without its apostrophe stands for.
    prose: true
    pairs: {
      dont: '"do not"', doesnt: '"does not"', didnt: '"did not"', isnt: '"is not"', arent: '"are not"',
      wasnt: '"was not"', werent: '"were not"', hasnt: '"has not"', havent: '"have not"', hadnt: '"had not"',
      couldnt: '"could not"', wouldnt: '"would not"', shouldnt: '"should not"', mustnt: '"must not"',
      neednt: '"need not"', cant: '"cannot"', wont: '"will not"', im: '"I am"', ive: '"I have"', lets: '"let us"',
      youre: '"you are"', youve: '"you have"', youll: '"you will"', theyre: '"they are"', theyve: '"they have"',
      theyll: '"they will"', weve: '"we have"', thats: '"that is" or "that has"', theres: '"there is" or "there has"',
      whats: '"what is" or "what has"', hes: '"he is" or "he has"', shes: '"she is" or "she has"',
      its: '"it is" or "it has"', were: '"we are"', well: '"we will"', ill: '"I will"', id: '"I would" or "I had"',
      whos: '"who is" or "who has"', heres: '"here is"', youd: '"you would" or "you had"',
      theyd: '"they would" or "they had"'}

  - id: words-from-names
    about: Languages, peoples and religions. Words with an everyday meaning too, such as "polish", are left out.
    words: >-
      english, british, american, americans, european, europeans, african, africans, asian, asians, australian,
      australians, canadian, canadians, french, german, germans, spanish, italian, italians, portuguese, russian,
      russians, chinese, japanese, korean, koreans, vietnamese, thai, indian, indians, pakistani, indonesian,
      malaysian, filipino, arabic, arab, arabs, turkish, persian, iranian, iraqi, egyptian, egyptians, greek, greeks,
      dutch, swedish, norwegian, finnish, irish, scottish, welsh, mexican, mexicans, brazilian, brazilians,
      argentinian, colombian, peruvian, chilean, cuban, venezuelan, ukrainian, hungarian, romanian, bulgarian, czech,
      slovak, serbian, croatian, austrian, belgian, swiss, nigerian, kenyan, ethiopian, moroccan, saudi, syrian,
      lebanese, israeli, hebrew, hindi, urdu, bengali, tamil, swahili, cantonese, taiwanese, mongolian, nepali,
      catalan, latin, christian, christians, christianity, muslim, muslims, islam, islamic, buddhist, buddhists,
      buddhism, hindu, hindus, hinduism, jewish, judaism

  - id: well-known-places
    about: Well-known countries and cities, whose names have a capital and no "the".
    words: >-
      africa, america, asia, europe, australia, antarctica, england, britain, scotland, ireland, france, germany, spain,
      italy, portugal, greece, russia, poland, sweden, norway, finland, denmark, belgium, switzerland, austria, hungary,
      romania, canada, mexico, brazil, argentina, colombia, peru, cuba, japan, korea, vietnam, thailand, india,
      pakistan, bangladesh, indonesia, malaysia, singapore, taiwan, nepal, iran, iraq, israel, syria, egypt, nigeria,
      kenya, london, paris, rome, madrid, barcelona, moscow, athens, vienna, amsterdam, tokyo, seoul, beijing, bangkok,
      dubai, istanbul, cairo, sydney, toronto, chicago, california, texas, florida

  - id: place-names-with-capital
    about: Well-known places. Names with an everyday meaning too, such as "turkey", are left out.
    includes: [well-known-places]
    words: >-
      ukraine, netherlands, bulgaria, croatia, serbia, venezuela, ecuador, bolivia, philippines, lebanon, ethiopia,
      lisbon, dublin, edinburgh, manchester, liverpool, cambridge, kyoto, osaka, delhi, mumbai, melbourne, vancouver,
      washington, hollywood

  - id: words-with-either-case
    about: Words that good writers start with a capital or with a small letter.
    words: >-
      internet, web, net, earth, sun, moon, world, god, government, state, president, principal, headmaster,
      headmistress, director, manager, professor, doctor, university, college, school, academy, king, queen, prince,
      princess, minister, church, bible, north, south, east, west, northern, southern, eastern, western, southwest,
      southeast, northwest, northeast, history, geography, maths, mathematics, physics, chemistry, biology, science,
      art, music, economics, literature, mum, mom, dad, mother, father, grandma, grandpa, sir, madam, company,
      committee, council, parliament, congress, senate, hotel, theatre, theater, museum, festival, show, hall, centre,
      center, city, town, street, park, club, camp, band, army, navy, nature, black, white, t, email, e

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

  - id: known-words
    about: Words that the speller leaves alone. Add the names and terms that your class uses.
    words: >-
      colada, coladas,
      grandmom, granddad,
      ielts, toefl, cefr, esol, webquest, padlet, backend, downloader, downloaders, uploader, uploaders, funder,
      funders, roadmap, roadmaps, graphene, rebar, licensure, schooler, schoolers, youtuber, youtubers, vlogger,
      vloggers, influencer, influencers, livestream, cyberbullying

  - id: owners-without-apostrophe
    about: Words such as "someone's" with the apostrophe left out.
    words: >-
      elses, someones, somebodys, everyones, everybodys, anyones, nobodys

  - id: stems-never-with-ize
    about: Misspelt starts of words that have -ise in American English too.
    words: >-
      surpriz, advertiz, compromiz, enterpriz, exerciz, merchandiz

  - id: words-that-may-have-a-capital
    about: Names, and words made from names, that the speller knows.
    includes: [words-from-names, place-names-with-capital, words-with-either-case, names-of-days, names-of-months]
