# yaml-language-server: $schema=../../grammar/curriculum.schema.json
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

  - id: short-form-of
    about: Words that have a short form.
    pairs: {
      not: n't, am: "'m", are: "'re", is: "'s", has: "'s", have: "'ve", will: "'ll", would: "'d", had: "'d"}

  - id: possessives-missing-apostrophe
    about: Spellings that before a noun can only be possessives.
    pairs: {
      todays: today's, yesterdays: yesterday's, tomorrows: tomorrow's, tonights: tonight's, childrens: children's,
      mens: men's, womens: women's, peoples: people's, someones: someone's, somebodys: somebody's,
      everyones: everyone's, everybodys: everybody's, anyones: anyone's, anybodys: anybody's, nobodys: nobody's,
      anothers: another's}

  - id: time-words-with-possessive
    about: Time words that take 's.
    words: >-
      today, yesterday, tomorrow, tonight, todays, yesterdays, tomorrows, tonights, day, days, week, weeks, month,
      months, year, years, morning, evening, night, hour, hours

  - id: things-of-a-day
    about: Nouns that often follow "today's".
    words: >-
      world, society, life, generation, economy, market, youth, technology, newspaper, paper, news, lesson, meeting,
      class, culture, age, era, environment, situation

  - id: owners-in-the-family
    about: People of whom we often say "my" or "her".
    words: >-
      father, mother, dad, mum, mom, husband, wife, brother, sister, son, daughter, uncle, aunt, cousin, grandfather,
      grandmother, grandma, grandpa, friend, boyfriend, girlfriend, neighbour, neighbor, boss, teacher, partner,
      roommate, classmate, colleague, nephew, niece, person

  - id: people-with-two-names
    about: People whom a second noun can describe too, as in "my teacher friend" and "my cousin brother".
    words: cousin, teacher, boss, partner, colleague, neighbour, neighbor, roommate, classmate

  - id: compounds-with-a-person
    about: Compound nouns that look like an owner and what they have.
    words: >-
      teacher education, teacher voice, teacher knowledge, teacher attitude, partner family, partner shop,
      partner restaurant, partner office, sister shop, sister restaurant, sister party, sister office, mother cat,
      mother dog

  - id: owners-usually-one
    about: People of whom we usually have only one.
    words: >-
      father, mother, dad, mum, mom, husband, wife, boyfriend, girlfriend, grandfather, grandmother, grandma, grandpa

  - id: owners-with-apostrophe
    about: People and animals, who take 's before what they have.
    words: >-
      father, mother, dad, mum, mom, husband, wife, brother, sister, son, daughter, uncle, aunt, cousin, grandfather,
      grandmother, grandma, grandpa, friend, boyfriend, girlfriend, neighbour, neighbor, boss, teacher, partner,
      roommate, classmate, colleague, nephew, niece, person, parent, grandparent, child, man, woman, people, student,
      pupil, boy, girl, kid, baby, author, writer, speaker, lecturer, professor, reader, customer, consumer, patient,
      doctor, driver, owner, worker, employee, employer, teenager, individual, actor, singer, artist, player, user,
      tourist, visitor, citizen, dog, cat

  - id: nouns-after-plural-owner
    about: Nouns that can follow a plural with no apostrophe, as in "teachers union".
    words: >-
      union, association, club, group, college, school, team, league, council, committee, conference, market, list,
      section, department, guide, lounge, strike, day, right, program, programme, organization, organisation, network,
      forum, exchange, centre, center, entrance, movement

  - id: things-people-have
    about: Nouns for what people have, which make no compound noun with an owner.
    words: >-
      house, home, car, name, birthday, room, bedroom, flat, apartment, life, opinion, idea, advice, help, job,
      office, money, phone, computer, bag, wedding, death, health, mind, attention, behaviour, behavior, feeling,
      need, interest, privacy, face, eye, hair, voice, friend, family, parent, mother, father, brother, sister, wife,
      husband, son, daughter, dog, cat, garden, book, clothes, decision, answer, letter, problem, story, dream, hand,
      heart, personality, character, knowledge, ability, future, education, choice, habit, attitude, lifestyle, view,
      thought, experience, success, happiness, shop, restaurant, bike, bicycle, party

  - id: verbs-before-what-people-have
    about: Verbs that take one object, which is often something that people have.
    words: >-
      change, affect, improve, save, protect, respect, influence, attract, catch, control, destroy, ruin, damage,
      harm, hurt, invade, disturb, use, understand, satisfy, meet, increase, reduce, waste, take, steal, enrich,
      simplify, ignore, develop

  - id: people-who-argue
    about: People whose ideas an essay discusses.
    words: >-
      author, writer, speaker, lecturer, professor, teacher, researcher, reader

  - id: parts-of-an-argument
    about: What such people put forward.
    words: >-
      opinion, idea, view, point, argument, claim, statement, theory, explanation, position, attention, advice,
      lecture, speech, example, conclusion

  - id: verbs-never-after-short-is
    about: Verbs that learners put straight after "it's", although they need no "is".
    words: >-
      is, was, has, does, depends, seems, looks, sounds, makes, takes, gives, helps, becomes, happens, costs, feels,
      shows, allows, requires, needs, gets, goes, comes, can, will, would, could, should, must

  - id: verbs-of-giving-to-someone
    about: Verbs that can take a person and then a thing.
    words: >-
      give, lend, send, show, tell, teach, offer, bring, buy, get, make, pay, owe, write, read, wish, leave, cost,
      ask, cause, save, promise, sell, call, name, find, cook

  - id: common-first-names
    about: First names that are no other word.
    words: >-
      john, mary, peter, paul, david, james, michael, thomas, robert, george, daniel, richard, andrew, steven, tom,
      tim, sam, ben, joe, jim, mike, nick, tony, alex, kate, jane, anna, ana, ann, anne, maria, sarah, sara, emma,
      laura, lisa, linda, susan, helen, lucy, julia, sophie, emily, alice, jenny, kim, carlos, juan, pedro, jose,
      luis, marco, mario, ali, ahmed, omar, hassan, fatima, ivan, olga, natasha, elena, yuki, ken

  - id: words-before-plurals
    about: Words that need a plural after them.
    words: >-
      many, several, few, these, those, both, various, two, three, four, five, six, seven, eight, nine, ten, twenty,
      hundred

  - id: possessive-without-noun
    about: Nouns whose 's form can stand for a shop or a home.
    words: >-
      baker, butcher, chemist, doctor, dentist, hairdresser, barber, grocer, greengrocer, newsagent, florist, vet,
      bachelor, master, do

  - id: prepositions-before-its
    about: Prepositions that never start a clause.
    words: >-
      of, in, on, at, with, by, from, to, about, into, for, through, during, without, despite
