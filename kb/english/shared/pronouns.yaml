# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of words for people and things, which decide the pronoun.
lists:
  - id: singular-demonstrative
    about: The singular of each pointing word.
    pairs:
      these: this
      those: that

  - id: everyday-people-nouns
    about: Everyday countable nouns for people.
    words: >-
      accountant, actor, actress, adolescent, adult, applicant, architect, artist, assistant, athlete, aunt, author,
      baker, beginner, boss, boy, boyfriend, brother, businessman, businesswoman, buyer, candidate, captain, celebrity,
      chef, child, citizen, classmate, clerk, coach, colleague, composer, consumer, cousin, criminal, customer, dancer,
      daughter, dentist, designer, director, doctor, driver, editor, employee, engineer, entrepreneur, expert, farmer,
      fisherman, footballer, foreigner, friend, gentleman, girl, girlfriend, graduate, grandchild, grandparent, guest,
      guy, headmaster, hero, historian, housewife, human, hunter, husband, immigrant, individual, inhabitant,
      instructor, inventor, journalist, judge, kid, lady, lawyer, leader, learner, lecturer, listener, man, manager,
      mayor, musician, neighbor, neighbour, nurse, officer, owner, painter, parent, participant, passenger, patient,
      pensioner, person, philosopher, photographer, pilot, player, poet, policeman, politician, priest, prisoner,
      professional, professor, programmer, psychologist, pupil, reader, receptionist, refugee, relative, reporter,
      researcher, resident, roommate, salesman, scientist, secretary, seller, singer, sister, smoker, soldier, son,
      specialist, spectator, sportsman, stranger, student, surgeon, teacher, teenager, thief, tourist, trainer,
      traveler, traveller, tutor, uncle, user, victim, viewer, visitor, volunteer, waiter, waitress, wife, winner,
      woman, worker, writer, youngster

  - id: nouns-for-people
    about: Nouns that nearly always name people, and so take "who" and not "which".
    includes: [everyday-people-nouns]
    words: >-
      dad, father, female, grandfather, grandma, grandmother, grandpa, king, male, migrant, minister, mom, mother, mum,
      nephew, niece, people, president, queen

  - id: relatives
    about: Family members. Two of them joined by "and" are two people.
    words:
      aunt, brother, dad, daughter, father, grandfather, grandmother, husband, mom, mother, mum, sister, son, uncle,
      wife

  - id: nouns-for-things
    about: Common nouns that never name people, and so take "which" and not "who".
    words: >-
      accident, activity, advantage, advertisement, advice, app, area, article, aspect, bag, bicycle, bike, book,
      bridge, building, bus, camera, car, change, chart, clothes, computer, concept, concert, course, decision, device,
      disease, dish, dress, drug, equipment, event, exam, example, exercise, experience, fact, factor, festival, film,
      food, game, gift, graph, habit, holiday, house, idea, information, instrument, invention, issue, job, knowledge,
      language, law, lesson, letter, machine, material, meal, medicine, method, mistake, money, movie, museum, music,
      novel, object, opportunity, park, phone, photo, picture, place, plan, plane, plant, problem, product, program,
      programme, project, question, reason, result, river, road, room, rule, sentence, ship, show, situation, skill,
      software, song, sport, story, street, subject, system, table, task, technology, television, test, theory, thing,
      ticket, tool, topic, toy, train, tree, trip, vehicle, video, way, weather, website, word

  - id: every-some-any-no-words
    about: Indefinite pronouns, which take a singular verb.
    words: >-
      everyone, everybody, everything, someone, somebody, something, anyone, anybody, anything, nobody, nothing, noone

  - id: nouns-for-doers
    about: Nouns for people and groups of people, who are likely to do an action.
    includes: [commonest-people-nouns]
    words: >-
      actor, anybody, anyone, artist, athlete, audience, aunt, author, authority, baby, bank, candidate, celebrity,
      citizen, classmate, colleague, company, consumer, cousin, criminal, dad, daughter, director, driver, employee,
      employer, everybody, everyone, expert, family, farmer, firm, government, graduate, grandfather, grandmother,
      guest, guy, human, individual, journalist, leader, learner, lecturer, manager, member, mom, mum, musician,
      neighbor, neighbour, nobody, nurse, organisation, organization, owner, patient, player, police, politician,
      president, professor, pupil, reader, researcher, resident, scientist, singer, somebody, someone, son, speaker,
      sportsman, star, team, teen, teenager, tourist, traveler, traveller, uncle, user, viewer, visitor, worker, writer,
      youngster

  - id: commonest-people-nouns
    about: The commonest nouns for people.
    words: >-
      people, person, friend, child, student, teacher, parent, mother, father, brother, sister, man, woman, boy, girl,
      customer, boss, doctor, wife, husband, kid, adult
