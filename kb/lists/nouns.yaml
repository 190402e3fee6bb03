# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: countable-people
    about: Countable nouns for people and their jobs.
    words:
      accountant, actor, actress, adolescent, adult, adviser, agent, ancestor, applicant, architect, artist,
      assistant, astronaut, athlete, aunt, author, baby, baker, banker, beginner, biologist, boss, boy, boyfriend,
      broadcaster, brother, builder, businessman, businesswoman, buyer, candidate, cashier, celebrity, chef, chemist,
      child, citizen, classmate, cleaner, clerk, client, colleague, competitor, composer, consumer, cook, cousin,
      criminal, critic, customer, dancer, daughter, dentist, designer, detective, developer, director, doctor, driver,
      economist, employee, employer, enemy, engineer, entrepreneur, expert, fan, farmer, firefighter, fisherman,
      foreigner, freshman, friend, genius, gentleman, girl, girlfriend, graduate, grandchild, guest, guide, guy,
      hairdresser, hero, historian, housewife, hunter, husband, immigrant, individual, inhabitant, instructor,
      inventor, investor, journalist, judge, kid, lady, lawyer, leader, learner, lecturer, librarian, listener, man,
      manager, manufacturer, mechanic, member, millionaire, musician, neighbor, neighbour, nurse, officer, opponent,
      owner, painter, parent, participant, partner, passenger, patient, pedestrian, performer, person, philosopher,
      photographer, physician, pianist, pilot, player, poet, policeman, politician, prisoner, producer, professor,
      programmer, psychologist, pupil, reader, receptionist, reporter, researcher, resident, robber, roommate, sailor,
      salesman, scholar, scientist, seller, singer, sister, smoker, soldier, son, speaker, specialist, spectator,
      sportsman, stranger, student, supporter, surgeon, teacher, teenager, therapist, thief, tourist, trainer,
      translator, traveler, traveller, tutor, uncle, user, vegetarian, victim, viewer, villager, visitor, volunteer,
      waiter, waitress, wife, winner, woman, worker, writer, youngster

  - id: countable-things
    about: Other nouns that are countable in nearly every use. A few stand alone in a fixed phrase, such as "by car".
    words:
      accident, acre, ad, address, advantage, advert, advertisement, aeroplane, agency, airline, airplane, airport,
      album, alternative, amount, animal, answer, apartment, apple, appliance, appointment, approach, area, arm, army,
      article, aspect, assignment, athlete, atmosphere, attempt, attitude, audience, automobile, bag, balcony, ball,
      balloon, banana, band, bank, bar, basket, bathroom, battery, beach, bear, bedroom, bee, beginning, bell, belt,
      bench, benefit, bicycle, bike, bill, bird, birthday, blanket, blog, boat, body, bomb, book, bookshop, boot,
      border, bottle, bowl, box, brain, branch, brand, bridge, brochure, budget, building, bus, butterfly, button,
      cabin, cafe, café, calculator, calendar, camera, campaign, candle, cap, car, card, career, carpet, castle, cat,
      category, cave, ceiling, cellphone, center, centre, century, chain, chair, challenge, championship, chance,
      channel, chapter, characteristic, chart, cheque, chimney, cigarette, cinema, circle, circumstance, city,
      classroom, clinic, clock, club, coat, coin, column, committee, community, company, complaint, component,
      computer, concept, concert, conclusion, conference, consequence, contest, continent, cooker, corner,
      corporation, costume, cottage, country, couple, course, cow, creature, crowd, cup, cupboard, daughter, day,
      decade, decision, department, desk, destination, device, diagram, diary, dictionary, difference, dinosaur,
      diploma, disadvantage, disaster, disco, discount, dish, dishwasher, district, document, dog, doll, dollar, door,
      drawback, dream, drug, ear, egg, election, element, elephant, elevator, emergency, ending, engine, entrance,
      envelope, environment, episode, era, essay, euro, event, exam, example, exception, excursion, excuse,
      exhibition, experiment, eye, facility, fact, factor, factory, family, farm, feature, fee, festival, field,
      figure, finger, flag, flat, flight, floor, flower, forest, fork, fridge, gadget, gallery, game, gap, garage,
      garden, gate, generation, gift, goal, government, graph, group, guitar, gun, gym, habit, hall, hat, headache,
      helicopter, hill, hobby, hole, holiday, horse, hotel, hour, house, idea, image, impression, incident, insect,
      institution, instrument, interview, invitation, island, issue, item, jacket, job, joke, journey, key, keyboard,
      kilometer, kilometre, kind, kitchen, kitten, knife, laboratory, lake, lamp, laptop, leaflet, lecture, leg,
      lesson, letter, level, library, lifestyle, limit, lion, list, lorry, machine, magazine, mall, map, market, mask,
      match, meal, medal, meeting, menu, message, meter, method, metre, microwave, mile, minute, mirror, mistake,
      mixture, model, moment, monkey, month, monument, motorbike, motorcycle, mountain, mouse, mouth, movie, museum,
      nation, necklace, neighborhood, neighbourhood, network, newspaper, nightmare, nose, note, notebook, novel,
      number, object, obstacle, occasion, ocean, offer, office, opinion, opportunity, option, outcome, oven, page,
      palace, paragraph, park, party, passage, passport, password, path, pen, pencil, percentage, period, pet,
      phenomenon, phone, photo, photograph, phrase, piano, picnic, picture, piece, pig, pill, pillow, place, plan,
      plane, planet, plant, plate, pocket, poem, point, pool, portion, postcard, poster, predator, presentation,
      price, printer, prize, problem, product, profession, program, programme, project, proportion, proposal, pub,
      puppy, purpose, question, queue, rabbit, rate, reason, recipe, refrigerator, refund, region, relationship,
      reply, report, request, requirement, resort, resource, restaurant, result, ring, river, road, robot, role, roof,
      route, rule, salary, sandwich, scarf, scene, schedule, score, screen, seat, section, sector, semester, sentence,
      session, shelf, ship, shirt, shoe, shop, show, shower, sign, site, situation, skill, skirt, smartphone, smile,
      snake, sofa, solution, song, source, souvenir, spoon, stadium, stage, stamp, star, statement, station, statue,
      step, store, storm, story, stove, street, studio, subject, subway, suggestion, suitcase, supermarket, surface,
      survey, sweater, symbol, symptom, system, table, tablet, target, task, taxi, team, telephone, temple, tent,
      test, textbook, theater, theatre, thing, threat, ticket, tiger, timetable, tip, toilet, tool, tooth, topic,
      tour, tournament, towel, tower, town, toy, train, tree, trend, trip, truck, tunnel, type, umbrella, unit,
      university, vacation, valley, vegetable, vehicle, version, video, village, violin, visa, voice, wall, wallet,
      watch, way, weapon, website, wedding, week, weekend, wheel, window, word, workplace, workshop, world, year, zoo

  - id: uncountable-nouns
    about: Nouns that everyday English does not count, so that they take no "a" and no -s.
    words:
      advertising, advice, applause, baggage, bravery, bread, chess, clothing, courage, cutlery, electricity,
      employment, entertainment, equipment, evidence, feedback, firewood, fun, furniture, garbage, gossip, happiness,
      hardware, hardwork, health, homework, honesty, housework, hygiene, information, jewellery, jewelry, knowledge,
      laughter, leisure, lightning, literacy, litter, livestock, luck, luggage, machinery, mail, mankind, money,
      music, news, nonsense, obesity, oxygen, pasta, patience, photography, poetry, pollution, poultry, poverty,
      progress, publicity, research, rice, rubbish, sadness, safety, scenery, shopping, sightseeing, slang, software,
      spaghetti, stuff, sunshine, thunder, toast, tourism, traffic, transportation, trash, underwear, unemployment,
      vandalism, violence, wealth, weather, wildlife

  - id: two-way-nouns
    about: Nouns that are often uncountable, but are counted in another meaning or in special uses.
    words:
      ability, access, accommodation, achievement, action, activity, adventure, age, agreement, aid, air, alcohol,
      anger, anxiety, argument, art, assistance, attention, beauty, beef, beer, behavior, behaviour, belief, blood,
      business, butter, cake, care, cash, celebration, ceremony, change, cheese, chicken, childhood, chocolate,
      choice, coal, coffee, collection, comfort, comment, communication, competition, condition, confidence, conflict,
      confusion, contact, control, cost, creativity, crime, culture, damage, danger, death, debt, demand, democracy,
      depression, description, design, detail, development, difficulty, discipline, discussion, disease, dust, earth,
      economy, education, effort, email, emotion, energy, enjoyment, error, excitement, exercise, experience,
      explanation, failure, faith, fame, fashion, fat, fear, fire, fish, flour, food, freedom, friendship, fruit,
      fuel, gas, glass, gold, grammar, grass, growth, hair, harm, heat, help, history, honey, hope, humor, humour,
      ice, illness, illusion, imagination, importance, improvement, income, independence, industry, influence,
      intelligence, interest, invention, iron, juice, justice, labor, labour, land, language, law, life, light,
      literature, loss, love, material, meat, medicine, memory, metal, milk, motivation, nature, noise, oil,
      organisation, organization, pain, paper, peace, performance, permission, petrol, plastic, pleasure, power,
      practice, preparation, pressure, pride, principle, privacy, process, production, profit, proof, protection,
      punishment, quality, rain, reality, receipt, relaxation, religion, respect, responsibility, rest, risk, room,
      salt, sand, satisfaction, scholarship, science, security, service, silence, sleep, smoke, snow, society, soil,
      sound, soup, space, speed, sport, steel, strength, stress, study, success, sugar, support, talent, tea,
      technique, technology, television, temperature, theory, thought, time, trade, tradition, training, transport,
      travel, treatment, trouble, trust, truth, understanding, value, view, vocabulary, war, waste, water, wind, wine,
      wisdom, wood, wool, work

  - id: counted-with-an-adjective
    about: Two-way nouns that take "a" when an adjective comes before them.
    words:
      afternoon, base, break, career, challenge, choice, climate, conversation, decline, decrease, degree, diet,
      discussion, dress, drop, effect, effort, evening, fall, feeling, film, future, grade, home, impact, increase,
      influence, life, lifestyle, look, mark, memory, mood, morning, name, night, part, personality, range, record,
      reputation, rest, rise, room, surprise, talk, visit, walk

  - id: plural-only-nouns
    about: Nouns that have no singular in their usual meaning.
    words:
      belongings, cattle, clothes, congratulations, earnings, goods, jeans, outskirts, pajamas, pants, people, police,
      pyjamas, scissors, shorts, sunglasses, surroundings, thanks, trousers

  - id: same-in-the-plural
    about: Nouns whose one form is both singular and plural, or singular although it ends in -s.
    words:
      aids, aircraft, athletics, barracks, bass, cod, crossroads, data, deer, diabetes, economics, fish, gymnastics,
      headquarters, mathematics, maths, means, measles, media, news, offspring, percent, physics, politics, salmon,
      series, sheep, spacecraft, species, staff, statistics, trout, works, yen, youth

  - id: wrong-plurals
    about: Plurals made by the wrong rule, and the right ones.
    pairs:
      childs: children
      childrens: children
      childen: children
      childes: children
      mans: men
      mens: men
      womans: women
      womens: women
      foots: feet
      feets: feet
      tooths: teeth
      teeths: teeth
      mouses: mice
      gooses: geese
      sheeps: sheep
      deers: deer
      aircrafts: aircraft
      lifes: lives
      wifes: wives
      knifes: knives
      leafs: leaves
      wolfs: wolves
      shelfs: shelves
      halfs: halves
      thiefs: thieves
      loafs: loaves
      calfs: calves
      housewifes: housewives
      policemans: policemen
      sportsmans: sportsmen
      sportsmens: sportsmen
      businessmans: businessmen
      businessmens: businessmen
      fishermans: fishermen
      gentlemans: gentlemen
      firemans: firemen
      salesmans: salesmen
      postmans: postmen
      grandchilds: grandchildren
      phenomenons: phenomena
      phenomenas: phenomena
      criterions: criteria
      criterias: criteria
      datas: data
      medias: media
      bacterias: bacteria
      crisises: crises
      analysises: analyses
      tomatos: tomatoes
      potatos: potatoes
      heros: heroes
      cattles: cattle
      polices: police

  - id: plural-quantifiers
    about: Words that say there is more than one.
    words: both, countless, few, fewer, many, multiple, numerous, several, various

  - id: number-words
    about: Numbers above one, written as words.
    words:
      billion, dozen, eight, eighteen, eighty, eleven, fifteen, fifty, five, forty, four, fourteen, hundred, million,
      nine, nineteen, ninety, seven, seventeen, seventy, six, sixteen, sixty, ten, thirteen, thirty, thousand, three,
      twelve, twenty, two

  - id: units-of-measure
    about: Nouns that follow a number to give a time, a size or a price.
    words:
      cent, century, day, decade, degree, dollar, euro, foot, gram, hour, inch, kilo, kilogram, kilometer, kilometre,
      liter, litre, meter, metre, mile, minute, month, night, page, pound, second, star, time, ton, week, year

  - id: many-of-nouns
    about: Nouns that name a number of things, before "of".
    words:
      amount, billions, collection, couple, crowd, dozens, group, hundreds, list, loads, lot, lots, majority,
      millions, number, pair, percentage, plenty, proportion, quantity, range, series, thousands, variety

  - id: kind-nouns
    about: Nouns before "of" after which a singular noun needs no article.
    words:
      area, brand, breed, category, change, choice, class, concept, definition, field, form, idea, job, kind, lack,
      length, level, line, loss, matter, method, mode, model, notion, office, piece, place, point, position, post,
      rank, role, sense, size, sort, source, species, status, style, term, title, type, variety, way, word

  - id: usually-general-plurals
    about: Nouns that learners often leave singular when they mean all such things.
    words:
      adult, advertisement, animal, artist, athlete, bird, book, car, cell, child, citizen, company, computer,
      consumer, customer, doctor, driver, drug, employee, employer, event, expert, fact, factor, farmer, flower,
      foreigner, friend, game, idea, individual, insect, item, journalist, kid, machine, magazine, method, mistake,
      movie, newspaper, parent, patient, photo, picture, plant, player, politician, problem, product, pupil, question,
      researcher, resource, robot, scientist, shoe, song, star, student, subject, teacher, teenager, thing, tourist,
      toy, tree, user, vegetable, vehicle, visitor, woman, word, worker, youngster
