# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: apostrophe-in-short-forms
    name: The apostrophe in short forms
    class: apostrophe
    category: CONTR
    level: A1
    ideas: short-form, apostrophe
    text: In a short form, the mark ' takes the place of the missing letters.
    caveats: wont-is-irregular
    reasoning: '"{bare}" is short for {full-words(letters(bare))}, so it needs an apostrophe ('').'
    hint: Which words is "{bare}" short for? Where are letters missing?
    examples:
      - We're late.
      - The bus isn't here.
      - It's cold today.

  - id: accent-for-an-apostrophe
    name: An accent typed for an apostrophe
    class: apostrophe
    category: ORTH
    level: A1
    word-by-word: true
    ideas: apostrophe
    text: The marks ´ and ` are accents, which go over letters. An apostrophe (') is a different mark.
    reasoning: The mark in "{error.original}" is an accent, which goes over letters. You need an apostrophe (').

  - id: verb-inside-a-short-form
    name: A short form already has a verb
    class: extra-word
    category: CONTR
    level: A1
    ideas: short-form, verb
    text: A short form like "it's" or "I'm" is a subject and a verb together.
    reasoning: Here "{doer}" already has the verb "{own-verb}", so it does not need the one in "{doer.written}".
    hint: How many verbs can you find in "{doer.written} {own-verb}"?
    examples:
      - It's warm, and it feels nice.

  - id: its-for-belonging
    name: No apostrophe in its, yours and hers
    class: apostrophe
    category: NOUN:POSS
    level: A2
    ideas: possessive, apostrophe
    text: '"Its", "yours", "hers", "ours" and "theirs" have no apostrophe.'
    reasoning:
      - when: owner is "it"
        text: '"It''s" means "it is" or "it has". For something that belongs to it, write "its".'
      - '"{owner.written}" shows who has something, but it is a pronoun, so it has no apostrophe.'
    examples:
      - The cat is in its box.

  - id: plural-without-apostrophe
    name: No apostrophe in a plural
    class: apostrophe
    category: NOUN:POSS
    level: A1
    ideas: plural, apostrophe
    text: Do not use an apostrophe to make a word plural.
    reasoning: '"{counted.written}" only means more than one here, so it needs no apostrophe.'
    hint: Does "{counted.written}" show who has something, or is it only a plural?
    examples:
      - I took three photos.

  - id: verb-without-apostrophe
    name: No apostrophe in a verb
    class: apostrophe
    category: ORTH
    level: A1
    ideas: verb, apostrophe
    text: The -s at the end of a verb has no apostrophe.
    reasoning: '"{action.written}" is a verb here, and no letters are missing from it.'
    examples:
      - She wants a bike.

  - id: possessive-with-apostrophe
    name: Possessive 's
    class: possessive
    category: NOUN:POSS
    level: A1
    ideas: possessive, apostrophe
    text: To show who or what something belongs to, add 's. After a plural -s, add only the apostrophe.
    reasoning:
      - when: owner.lower in time-words-with-possessive
        text: '"{owner}" tells us which "{owned}" you mean, and a time word needs an apostrophe for that.'
      - when: starts-with(owner, ["children", "men", "women", "people"])
        text: '"{owner}" tells us whose "{owned}" you mean. A plural with no -s of its own takes ''s.'
      - '"{owner}" tells us whose "{owned}" you mean, so it needs an apostrophe.'
      - '"{owner}" tells us whose thing you mean, so it needs an apostrophe.'
    hint: Whose "{owned}" do you mean? How do we show that?
    examples:
      - This is my aunt's shop.
    caveats: one-owner-or-more

  - id: possessive-or-plain-noun
    name: A noun with or without 's before another noun
    category: NOUN:POSS
    level: B1
    verdict: depends
    ideas: possessive, compound-noun
    text: A noun with 's tells us whose. With no 's, it tells us what kind or which.
    meaning:
      - when: error.change = "remove" or error.new has no word (possessive-ending)
        text: Use "{plain}" with no ending if it only tells us which "{owned}", or what kind, you mean.
      - when: owned.position - error.previous.position <= 2
        text: With the apostrophe, the meaning is close to "the {owned.lower} of the {plain.lower}".
      - The apostrophe shows that the next thing belongs to "{plain}".
    examples:
      - The teacher's bag is by the classroom door.

  - id: one-owner-or-several
    name: Where the apostrophe goes
    category: NOUN:POSS
    level: A2
    requires: possessive-with-apostrophe
    verdict: depends
    ideas: possessive, apostrophe
    text: The place of the apostrophe shows if you mean one or more than one.
    meaning: '"{capitalise(singular-form(right))}''s" is for one, and "{plural-form(right)}''" is for more than one.'
    examples:
      - My sister's room is next to my parents' room.

  - id: possessive-with-nothing-after
    name: Possessive 's with no noun after it
    category: NOUN:POSS
    level: A2
    verdict: depends
    ideas: possessive
    text: A noun with 's usually comes before the thing that belongs to it.
    meaning: No noun follows "{owner.written}". Keep the 's only if you mean something that belongs to "{owner}".
    examples:
      - The dog's bed is next to the dog.

  - id: short-form-or-full-form
    name: Short forms and full forms
    category: CONTR
    level: A1
    verdict: optional
    ideas: short-form
    text: Short forms are usual in speaking and in friendly writing. Full forms are more usual in essays.
    reasoning: '"{error.original}" and "{error.fix}" mean the same.'

caveats:
  - id: one-owner-or-more
    when: >-
      error.found-by = "malrule" and owner is plural-noun and owner.lemma in owners-with-apostrophe
      and ends-with(owner, "s") and in-dictionary(owner) and owner.lower not in possessives-missing-apostrophe
    text: Write "{singular-form(owner)}'s" for one, and "{owner.lower}'" for more than one.
    in-general: A plural with no -s takes 's, as in "the children's toys".

  - id: wont-is-irregular
    in-general: In "won't", the short form of "will not", the letters change too.

lists:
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
    includes: [relatives]
    words: >-
      cousin, grandma, grandpa, friend, boyfriend, girlfriend, neighbour, neighbor, boss, teacher, partner, roommate,
      classmate, colleague, nephew, niece, person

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
    includes: [owners-in-the-family]
    words: >-
      parent, grandparent, child, man, woman, people, student, pupil, boy, girl, kid, baby, author, writer, speaker,
      lecturer, professor, reader, customer, consumer, patient, doctor, driver, owner, worker, employee, employer,
      teenager, individual, actor, singer, artist, player, user, tourist, visitor, citizen, dog, cat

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
    includes: [verbs-of-giving-and-telling]
    words: get, make, read, leave, cause, save, call, name, find, cook

  - id: common-first-names
    about: First names that are no other word.
    words: >-
      john, mary, peter, paul, david, james, michael, thomas, robert, george, daniel, richard, andrew, steven, tom,
      tim, sam, ben, joe, jim, mike, nick, tony, alex, kate, jane, anna, ana, ann, anne, maria, sarah, sara, emma,
      laura, lisa, linda, susan, helen, lucy, julia, sophie, emily, alice, jenny, kim, carlos, juan, pedro, jose,
      luis, marco, mario, ali, ahmed, omar, hassan, fatima, ivan, olga, natasha, elena, yuki, ken

  - id: words-before-plurals
    about: Words that need a plural after them.
    includes: [counting-words]
    words: hundred

  - id: possessive-without-noun
    about: Nouns whose 's form can stand for a shop or a home.
    words: >-
      baker, butcher, chemist, doctor, dentist, hairdresser, barber, grocer, greengrocer, newsagent, florist, vet,
      bachelor, master, do

  - id: prepositions-before-its
    about: Prepositions that never start a clause.
    words: >-
      of, in, on, at, with, by, from, to, about, into, for, through, during, without, despite

  - id: words-never-after-its
    about: Words that follow "it's", and hardly ever the possessive "its".
    words:
      a, about, an, because, been, gonna, her, his, like, my, not, our, the, their, too, your

map:
  - codes: EN_CONTRACTION_SPELLING, IT_IS, CANT, WONT_CONTRACTION, LETS_LET, m-short-form-without-apostrophe
    rule: apostrophe-in-short-forms
  - codes: IT_IS_2, YOURS_APOSTROPHE, m-apostrophe-in-its
    rule: its-for-belonging
  - codes: APOS_ARE, m-apostrophe-in-plural
    rule: plural-without-apostrophe
  - codes: POSSESSIVE_APOSTROPHE, MISSING_GENITIVE, m-no-possessive-s
    rule: possessive-with-apostrophe

exercises:
  - id: apostrophe-in-short-forms-1
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: I dont like loud music.
    responses: I don't like loud music.
  - id: apostrophe-in-short-forms-2
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: She isnt at work today.
    responses: She isn't at work today.
  - id: apostrophe-in-short-forms-3
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: We didnt see the sign.
    responses: We didn't see the sign.
  - id: apostrophe-in-short-forms-4
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: I think its too late now.
    responses: I think it's too late now.
  - id: apostrophe-in-short-forms-5
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: Theyre waiting outside.
    responses: They're waiting outside.

tests:
  - id: short-form-needs-its-apostrophe
    sentence: I [dont] know.
    rule: apostrophe-in-short-forms
    mentions: do not

  - id: its-has-no-apostrophe
    sentence: The town has [it's] own beach.
    rule: its-for-belonging
    fix: its

  - id: plural-has-no-apostrophe
    sentence: We have [lot's] of time.
    rule: plural-without-apostrophe
    fix: lots

  - id: owner-may-be-one-or-more
    sentence: We stayed at my [uncles] house.
    rule: possessive-with-apostrophe
    says: exception_case

  - id: plain-noun-before-a-noun-is-no-mistake
    sentence: We use the [school] library.
    corrected: We use the school's library.
    rule: possessive-or-plain-noun
    never-mentions: problem

  - id: short-forms-are-a-choice
    sentence: I think [it's] late.
    corrected: I think it is late.
    rule: short-form-or-full-form
    says: ok

  - id: a-name-gets-no-caveat-about-plurals
    sentence: I like [Johns] car.
    level: B1
    rule: possessive-with-apostrophe
    never-says: exception_case

  - id: an-accent-is-no-apostrophe
    sentence: You [needn´t] come.
    rule: accent-for-an-apostrophe
    fix: needn't

  - id: an-accent-and-the-wrong-form-are-mended-together
    sentence: She [don´t] like it.
    becomes: She doesn't like it.
    mentions: accent
