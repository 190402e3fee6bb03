# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of nouns, and of the words and phrases that decide their articles.
lists:
  - id: only-one-adjectives
    about: Words that pick out one thing or group, and so come after "the".
    words: correct, entire, following, latter, main, only, right, same, very, whole, wrong

  - id: ordinal-words
    about: Words for a place in an order.
    words:
      18th, 19th, 20th, 21st, eighth, eleventh, fifth, first, fourth, nineteenth, ninth, second, seventh, sixth,
      tenth, third, twelfth, twentieth

  - id: unique-nouns
    about: Things of which there is only one, or only one where we are.
    words:
      army, countryside, economy, environment, equator, globe, government, horizon, internet, moon, police, seaside,
      sky, sun, universe, weather, world

  - id: usually-known-nouns
    about: >-
      Nouns that usually mean one that both writer and reader know, such as a place in town or the text being
      discussed.
    words:
      airport, article, audience, author, bank, bathroom, beach, bedroom, beginning, brain, bus, ceiling, center,
      centre, chart, cinema, city, classroom, coast, concert, conference, corner, country, diagram, doctor, door,
      entrance, exam, festival, floor, forest, fridge, garden, graph, guide, gym, hotel, interview, kitchen, lecture,
      lecturer, library, mall, market, menu, mountain, museum, ocean, office, park, phone, planet, pool, price,
      professor, pub, rate, reader, restaurant, result, river, road, roof, screen, shop, show, speaker, stadium,
      station, store, street, subway, supermarket, table, ticket, toilet, train, wall, window, winner, workplace,
      world, writer, zoo

  - id: a-of-nouns
    about: Nouns that take "a" before "of", as in "a group of friends".
    words:
      bit, bottle, bowl, box, bunch, bundle, collection, combination, couple, crowd, cup, example, glass, group, kind,
      list, lot, member, mixture, pair, period, photo, picture, piece, range, series, set, slice, sort, symbol, type,
      variety, waste

  - id: nouns-of-size
    about: Nouns for how much or how many, before "of".
    words: amount, degree, level, number, percentage, proportion, quantity, rate, risk, share, standard

  - id: size-adjectives
    about: Adjectives that give the size of an amount, as in "a high level of noise".
    words:
      big, considerable, enormous, equal, good, great, growing, high, huge, increasing, large, limited, low,
      significant, similar, small, sufficient, tiny, vast

  - id: names-with-the
    about: Names that take "the".
    words:
      alps, amazon river, andes, arctic, atlantic, bahamas, bible, black sea, caribbean, cold war, czech republic,
      danube, dominican republic, eiffel tower, eu, european union, far east, first world war, great wall, himalayas,
      industrial revolution, kremlin, louvre, maldives, mediterranean, middle ages, middle east, netherlands, nile,
      north pole, olympic games, olympics, pacific, philippines, pyrenees, red sea, renaissance, russian federation,
      sahara, second world war, south pole, soviet union, states, stone age, thames, u.k., u.s., u.s.a., uae, uk, un,
      united arab emirates, united kingdom, united nations, united states, us, usa, ussr, vatican, west indies,
      white house, world cup

  - id: kinds-with-bare-names
    about: Kinds of thing whose names need no article, as in "My favourite game is tag".
    words: dance, dessert, dish, drink, food, game, hobby, meal, snack, sport, subject

  - id: meals
    about: The meals of the day.
    words: breakfast, dessert, dinner, lunch, supper, tea

  - id: phrases-with-no-article
    about: Fixed phrases that are wrong with an article. A verb is in its base form.
    words:
      all day, at midnight, at night, at noon, by chance, come home, for free, go home, go to bed, have fun,
      in particular, in spite of, into consideration, make fun of, make sense, pay attention, play baseball,
      play basketball, play chess, play football, play golf, play soccer, play tennis, play volleyball, speak english,
      stay home, take advantage of, take care, take part in

  - id: phrases-that-allow-no-article
    about: Phrases in which a noun is right with no article. A verb is in its base form.
    words:
      abandon ship, after school, after university, all day, all night, around town, assume office, at birth, at church,
      at college, at first, at first glance, at first sight, at full price, at ground level, at half price, at heart,
      at high level, at home, at issue, at last, at least, at local level, at national level, at night, at present,
      at risk, at school, at sea, at sea level, at table, at university, at work, attend university, be bad company,
      be good company, be great company, be subject, bear fruit, behind schedule, by accident, by air, by appointment,
      by email, by hand, by heart, by invitation, by land, by mistake, by nature, by phone, by post, by rail, by road,
      by sea, change course, enter university, finish university, for comment, for example, for fun, for good reason,
      for instance, for interview, for man, for office, for sale, from birth, from childhood, from home, from office,
      from place, from school, from university, from work, get word, give birth, give ground, give way, have breakfast,
      have dinner, have family, have good reason, have lunch, have reason, hold office, in addition, in advance,
      in amount, in answer, in autumn, in bad company, in bad condition, in bed, in bloom, in camera, in case,
      in celebration, in character, in childhood, in class, in college, in comparison, in competition, in concert,
      in conclusion, in contrast, in crisis, in danger, in detail, in due course, in excellent condition, in fact,
      in first class, in first grade, in first place, in flight, in flower, in front, in future, in general,
      in good company, in good condition, in government, in hospital, in kind, in left field, in line, in love,
      in number, in office, in order, in park, in pen, in pencil, in percentage, in perfect condition, in person,
      in place, in point, in poor condition, in practice, in price, in principle, in prison, in private, in proportion,
      in public, in question, in reality, in reply, in right field, in school, in second class, in second place,
      in session, in size, in space, in spring, in step, in store, in summary, in summer, in theory, in third place,
      in time, in total, in touch, in town, in trouble, in turn, in uniform, in university, in view, in winter,
      into account, into office, into place, into question, into town, into view, jump ship, keep good company,
      keep guard, keep house, keep score, keep step, keep watch, learn english, leave office, leave town,
      leave university, lose face, lose heart, make contact, make room, make way, move house, of achievement,
      of activity, of adventure, of age, of benefit, of community, of course, of day, of fact, of family, of government,
      of habit, of man, of mouth, of note, of office, of opinion, of place, of purpose, of schedule, of subject,
      of town, of view, of year, off topic, on automatic pilot, on average, on board, on budget, on call, on camera,
      on condition, on demand, on earth, on file, on foot, on guard, on guitar, on holiday, on line, on occasion,
      on offer, on piano, on point, on principle, on purpose, on rate, on receipt, on record, on request, on schedule,
      on screen, on show, on site, on stage, on target, on time, on top, on topic, on tour, on track, on tv,
      on vacation, on video, on view, over budget, play ball, play guitar, play host, play piano, play trumpet,
      play violin, send word, set foot, stand guard, stand trial, study english, take aim, take center stage,
      take centre stage, take exception, take flight, take heart, take issue, take note, take offence, take office,
      take part, take place, take root, take stock, talk shop, to advantage, to bed, to chance, to church, to class,
      to college, to heart, to hospital, to market, to music, to place, to prison, to reason, to school, to town,
      to university, to work, under attack, under contract, under threat, under way, upon receipt, upon request,
      via email, watch tv, win first prize, with family, with good reason, with reason, within reason,
      without exception, without question, without reason, without warning

  - id: ways-to-travel
    about: Nouns that follow "by" with no article to say how we travel.
    words:
      airplane, bicycle, bike, boat, bus, car, coach, ferry, metro, motorbike, plane, ship, subway, taxi, train, tram,
      underground

  - id: for-uncountable-nouns
    about: The word for uncountable nouns that matches each word for countable ones.
    pairs:
      many: much
      fewer: less
      few: little
      several: some
      these: this
      those: that

  - id: countable-people
    about: Countable nouns for people and their jobs.
    includes: [everyday-people-nouns]
    words: >-
      acquaintance, administrator, admirer, adviser, agent, alien, amateur, ambassador, analyst, ancestor, angel,
      archaeologist, astronaut, attendant, attorney, baby, babysitter, banker, barber, beggar, believer, biologist,
      blogger, bodyguard, bride, broadcaster, builder, burglar, butcher, caretaker, carpenter, cashier, chairman,
      champion, chemist, cleaner, client, collector, comedian, companion, competitor, conductor, consultant, contestant,
      cook, counsellor, counselor, coward, critic, cyclist, dealer, delegate, detective, developer, diver, economist,
      educator, electrician, employer, enemy, examiner, explorer, fan, firefighter, fireman, flatmate, follower, fool,
      founder, freshman, gardener, genius, guard, guide, guitarist, hairdresser, helper, host, hostess, idiot,
      interpreter, interviewer, investigator, investor, killer, landlord, liar, librarian, lifeguard, loser, lover,
      magician, manufacturer, mathematician, mechanic, member, mentor, merchant, millionaire, monk, murderer, newcomer,
      novelist, observer, operator, opponent, optimist, organiser, organizer, orphan, pal, partner, pedestrian,
      performer, pessimist, pharmacist, physician, physicist, pianist, plumber, postman, practitioner, presenter,
      princess, producer, publisher, representative, retailer, rider, rival, robber, runner, sailor, scholar,
      schoolchild, servant, shopkeeper, shopper, skier, slave, speaker, spy, superstar, supervisor, supplier, supporter,
      survivor, swimmer, tailor, teammate, technician, tenant, terrorist, therapist, trainee, translator, twin, typist,
      vegetarian, vet, veteran, villager, voter, warrior, widow

  - id: countable-things
    about: Other nouns that are countable in nearly every use. A few stand alone in a fixed phrase, such as "by car".
    words:
      abbreviation, accessory, accident, acre, ad, address, advantage, advert, advertisement, aeroplane, agency,
      airline, airplane, airport, album, alley, alternative, ambulance, amount, angle, animal, ankle, anniversary,
      announcement, answer, ant, antibiotic, apartment, app, apple, appliance, appointment, approach, apron, aquarium,
      area, arm, armchair, army, arrangement, arrow, article, ashtray, aspect, assignment, assumption, athlete,
      atmosphere, attempt, attic, attitude, attraction, audience, auditorium, automobile, avenue, award, axe,
      backpack, badge, bag, bakery, balcony, ball, balloon, banana, band, bandage, bank, bar, bargain, barrier,
      basement, basket, bat, bathroom, bathtub, battery, bay, beach, bean, beard, bedroom, bee, beginning, bell, belt,
      bench, benefit, bicycle, bike, bill, bin, biography, bird, birthday, biscuit, blackboard, blanket, blog, blouse,
      boat, body, bomb, bonus, book, booklet, bookshop, bookstore, boot, border, bottle, bowl, box, bracelet, brain,
      branch, brand, brick, bridge, brochure, brush, bubble, bucket, budget, bug, building, bulb, bullet, bungalow,
      burden, burger, bus, bush, butterfly, button, cabin, cabinet, cable, cafe, cafeteria, café, cage, calculator,
      calendar, camel, camera, campaign, campsite, canal, candle, canoe, canteen, cap, car, caravan, card, career,
      carpet, carrot, cart, cartoon, casino, cassette, castle, cat, catalogue, catastrophe, category, cathedral, cave,
      ceiling, cell, cellar, cellphone, center, centre, century, certificate, chain, chair, challenge, championship,
      chance, channel, chapter, characteristic, charger, chart, cheek, cheque, cherry, chimney, chip, choir,
      cigarette, cinema, circle, circumstance, circus, city, classroom, cliff, clinic, clock, closet, cloud, club,
      clue, coat, coin, coincidence, column, comb, comedy, committee, community, company, complaint, compliment,
      component, composition, computer, concept, concert, conclusion, conference, consequence, contest, continent,
      cooker, cookie, copy, corner, corporation, corridor, costume, cottage, couch, counter, country, couple, coupon,
      course, cow, crash, creature, crisis, criterion, crocodile, crop, crowd, cruise, cup, cupboard, curtain,
      cushion, daughter, day, deadline, decade, decision, defect, department, desk, destination, detector, device,
      diagram, dialect, diary, dictionary, difference, dilemma, dinosaur, diploma, disadvantage, disaster, disco,
      discount, dish, dishwasher, district, document, documentary, dog, doll, dollar, dolphin, donkey, door,
      dormitory, drawback, drawer, drawing, dream, drug, drum, duck, dustbin, eagle, ear, earring, earthquake, egg,
      election, element, elephant, elevator, emergency, emperor, encyclopedia, ending, engine, entrance, envelope,
      environment, episode, equation, era, eraser, essay, euro, event, exam, example, exception, excursion, excuse,
      exhibition, expedition, experiment, eye, facility, fact, factor, factory, fairy, family, farm, feature, fee,
      fence, ferry, festival, field, figure, file, finger, fireplace, firm, flag, flat, flight, floor, flower, folder,
      forest, fork, fountain, fox, frame, freezer, fridge, frog, funeral, gadget, gallery, game, gap, garage, garden,
      gate, generation, gesture, ghost, gift, giraffe, glance, glove, goal, goat, government, grape, graph, group,
      guess, guidebook, guitar, gun, gym, habit, hairstyle, hall, hamburger, hammer, handbag, harbor, harbour, hat,
      headache, heart, heater, helicopter, helmet, highway, hill, hint, hobby, hole, holiday, horse, hostel, hotel,
      hour, house, hurricane, hut, hypothesis, icon, idea, image, impression, incident, ingredient, injection, insect,
      institution, instrument, interview, invitation, invoice, island, issue, item, itinerary, jacket, jar, jewel,
      job, joke, journey, jumper, jungle, kettle, key, keyboard, kilo, kilometer, kilometre, kind, kingdom, kitchen,
      kite, kitten, knife, label, laboratory, ladder, lake, lamp, landmark, landscape, lane, laptop, leaf, leaflet,
      lecture, leg, lesson, letter, level, library, lid, lifestyle, lifetime, lift, limit, link, lion, lip, list,
      lock, locker, logo, lorry, lottery, machine, magazine, mall, mammal, mansion, manual, map, marathon, market,
      mask, masterpiece, match, mattress, meal, medal, meeting, melody, menu, message, meter, method, metre,
      microphone, microscope, microwave, mile, minute, miracle, mirror, mission, mistake, mixture, model, moment,
      monitor, monkey, monster, month, monument, mosque, mosquito, motel, motorbike, motorcycle, motorway, mountain,
      mouse, mouth, movie, mug, museum, mushroom, myth, nail, napkin, nation, necklace, needle, neighborhood,
      neighbourhood, nest, network, newspaper, nickname, nightclub, nightmare, nose, note, notebook, noun, novel,
      number, nursery, nut, object, obstacle, occasion, ocean, offer, office, onion, opinion, opportunity, option,
      orchestra, outcome, outfit, oven, package, packet, page, pair, palace, pan, panda, paragraph, parcel, park,
      parrot, party, passage, passport, password, path, peach, pear, pen, pencil, penguin, percentage, period, pet,
      phenomenon, phone, photo, photograph, phrase, piano, picnic, picture, pie, piece, pig, pill, pillow, pipe,
      place, placebo, plan, plane, planet, plant, plate, platform, playground, pocket, poem, point, pond, pool,
      portion, portrait, postcard, poster, pot, potato, predator, prediction, presentation, price, printer, prize,
      problem, product, profession, program, programme, project, proportion, proposal, proverb, pub, puppy, purpose,
      purse, puzzle, pyramid, question, questionnaire, queue, quiz, rabbit, racket, raincoat, rat, rate, reason,
      recipe, recommendation, recorder, refrigerator, refund, region, relationship, reply, report, request,
      requirement, reservation, resort, resource, restaurant, result, revolution, reward, riddle, ring, river, road,
      robot, rocket, role, roof, rope, rose, route, rucksack, rule, ruler, rumor, rumour, salary, sample, sandal,
      sandwich, satellite, sauna, scanner, scarf, scene, schedule, scooter, score, screen, seat, section, sector,
      semester, seminar, sentence, session, shark, sheet, shelf, ship, shirt, shoe, shop, shortage, shoulder, show,
      shower, sign, signal, signature, site, situation, skill, skirt, skyscraper, slogan, smartphone, smile, snack,
      snake, sock, sofa, solution, song, source, souvenir, spaceship, spider, spoon, spot, square, stadium, stage,
      staircase, stall, stamp, star, statement, station, statue, step, stereotype, stick, stomach, store, storm,
      story, stove, strategy, strawberry, street, studio, subject, submarine, suburb, subway, suggestion, suit,
      suitcase, summary, supermarket, surface, survey, sweater, swimsuit, sword, symbol, symptom, system, table,
      tablet, tale, tank, target, task, taxi, team, teaspoon, telephone, telescope, temple, tendency, tent, terrace,
      test, textbook, theater, theatre, thing, threat, throat, ticket, tie, tiger, timetable, tip, toilet, tomato,
      tool, tooth, toothbrush, topic, torch, tour, tournament, towel, tower, town, toy, tractor, tragedy, train, tram,
      trap, tray, tree, trend, trick, trip, trolley, trophy, truck, trumpet, tunnel, turtle, type, tyre, umbrella,
      uniform, unit, university, vacation, valley, van, vase, vegetable, vehicle, verb, version, villa, village,
      violin, virus, visa, vitamin, voice, volcano, voucher, wall, wallet, wardrobe, warning, watch, waterfall, wave,
      way, weapon, website, wedding, week, weekend, whale, wheel, wheelchair, window, wing, wolf, word, workplace,
      workshop, world, yacht, year, zoo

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
      ability, access, accommodation, achievement, action, activity, adventure, age, agreement, aid, air, alarm,
      alcohol, anger, anxiety, argument, art, assistance, attention, battle, beauty, beef, beer, behavior, behaviour,
      belief, blood, business, butter, cake, care, cash, celebration, ceremony, change, cheese, chicken, childhood,
      chocolate, choice, coal, coffee, collection, comfort, comment, communication, competition, condition, confidence,
      conflict, confusion, contact, control, cost, creation, creativity, crime, culture, damage, danger, data, death,
      debt, demand, democracy, depression, description, design, detail, development, difficulty, discipline,
      discussion, disease, dust, earth, economy, education, effort, email, emotion, energy, enjoyment, error, espresso,
      excitement, exercise, experience, explanation, failure, faith, fame, fashion, fat, fear, fire, fish, flour, food,
      freedom, friendship, fruit, fuel, gas, glass, gold, grammar, grass, growth, hair, harm, heat, help, history,
      honey, hope, humor, humour, ice, illness, illusion, imagination, importance, improvement, income, independence,
      industry, influence, intelligence, interest, invention, iron, juice, justice, labor, labour, land, language, law,
      lemon, life, light, literature, loss, love, material, meat, medicine, memory, metal, milk, motivation, nature,
      noise, oil, organisation, organization, pain, painting, paper, peace, performance, permission, petrol, plastic,
      pleasure, power, practice, preparation, pressure, pride, principle, privacy, process, production, profit, proof,
      protection, protest, punishment, quality, rain, reality, receipt, relaxation, religion, respect, responsibility,
      rest, review, risk, room, salt, sand, satisfaction, scholarship, science, security, service, silence, sleep,
      smoke, snow, society, soil, sound, soup, space, speed, sport, steel, strength, stress, study, success, sugar,
      support, talent, tea, technique, technology, television, temperature, theory, thought, time, trade, tradition,
      training, transport, travel, treatment, trouble, trust, truth, understanding, value, video, view, vocabulary,
      war, waste, water, wind, wine, wisdom, wood, wool, work

  - id: counted-with-an-adjective
    about: Two-way nouns that take "a" when an adjective comes before them.
    words:
      achievement, activity, adventure, afternoon, argument, atmosphere, base, break, business, career, ceremony,
      challenge, choice, climate, competition, conversation, creation, decline, decrease, degree, description, diet,
      discussion, dress, drop, effect, effort, evening, experience, explanation, failure, fall, feeling, film, future,
      grade, home, impact, increase, influence, invention, life, lifestyle, look, lunch, mark, memory, mood, morning,
      name, night, organisation, organization, part, performance, personality, pleasure, range, record, reputation,
      rest, rise, room, sport, surprise, talk, technique, tradition, view, visit, walk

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

  - id: kind-nouns
    about: Nouns before "of" after which a singular noun needs no article.
    words:
      area, brand, breed, category, change, choice, class, concept, definition, field, form, idea, job, kind, lack,
      length, level, line, loss, matter, method, mode, model, notion, office, piece, place, point, position, post,
      rank, role, sense, size, sort, source, species, status, style, term, title, type, variety, way, word

  - id: usually-general-plurals
    about: Nouns that learners often leave singular when they mean all such things.
    words:
      adult, advertisement, airplane, animal, artist, athlete, bird, book, car, cartoon, celebrity, cell, child,
      cigarette, citizen, company, computer, consumer, criminal, customer, doctor, driver, drug, employee, employer,
      event, expert, fact, factor, farmer, flower, foreigner, friend, game, human, idea, individual, insect, item,
      journalist, kid, learner, machine, magazine, method, mistake, movie, newspaper, parent, patient, photo, picture,
      plant, player, politician, problem, product, pupil, question, relative, researcher, resource, robot, scientist,
      shoe, song, star, student, subject, teacher, teenager, thing, tourist, toy, tree, user, vegetable, vehicle,
      viewer, visitor, vitamin, woman, worker, youngster

  - id: also-used-bare
    about: Countable nouns with a second, common use that needs no article, as in "hold office" or "expect company".
    words:
      advantage, amount, angle, answer, apple, appointment, area, atmosphere, attitude, attraction, banana, benefit,
      body, border, brick, budget, burden, bush, cable, card, career, carpet, carrot, catastrophe, chance, cinema,
      circumstance, cloud, comedy, committee, community, company, complaint, composition, conclusion, consequence,
      copy, counter, course, crash, crisis, cruise, day, decision, difference, disadvantage, disaster, discount,
      drawing, duck, egg, election, emergency, ending, entrance, example, exception, eye, fact, family, figure, floor,
      flower, forest, generation, gesture, government, guard, habit, heart, holiday, image, impression, injection,
      issue, kind, landscape, leaf, leg, level, lifestyle, lift, limit, link, market, match, meeting, melody, method,
      model, mouth, myth, nation, note, number, occasion, offer, office, onion, opinion, opportunity, pencil,
      percentage, period, piano, pie, place, plan, plant, plate, point, potato, prediction, presentation, price,
      proportion, purpose, question, rabbit, rate, reason, refund, reply, request, reservation, resource, revolution,
      reward, rope, rule, rumor, rumour, salary, schedule, score, ship, shop, sign, signal, skill, step, strategy,
      strawberry, suggestion, suit, surface, target, theater, theatre, threat, tomato, tragedy, type, uniform,
      vacation, version, voice, warning, watch, wave, way, wing, word

  - id: everyday-adjectives
    about: Adjectives that describe or judge one thing, and do not name a kind of thing as "public" or "local" do.
    words:
      actual, amazing, awful, bad, beautiful, big, boring, brilliant, busy, cheap, clean, clear, clever, comfortable,
      common, complex, complicated, controversial, convenient, correct, crucial, cute, dangerous, definite, delicious,
      different, difficult, easy, effective, efficient, enjoyable, enormous, equal, essential, excellent, exciting,
      expensive, extraordinary, famous, fantastic, favorite, favourite, friendly, full, funny, good, great, growing,
      happy, hard, healthy, helpful, high, honest, horrible, huge, illegal, important, increasing, incredible,
      interesting, large, long, lovely, low, major, modern, negative, new, nice, normal, obvious, old, ordinary,
      peaceful, perfect, personal, pleasant, popular, positive, powerful, quiet, rich, sad, safe, serious, sharp,
      short, significant, similar, simple, slight, small, smart, special, stable, steady, strange, strong, successful,
      suitable, tall, terrible, tiny, typical, unforgettable, unique, unusual, useful, valuable, vital, wide,
      wonderful, wrong

  - id: one-holder-posts
    about: Posts that one person holds at a time, which need no article after "be", "become" or "as".
    words:
      administrator, adviser, ambassador, assistant, author, boss, captain, caretaker, chair, chairman, champion,
      coach, conductor, consultant, director, editor, emperor, founder, governor, headmaster, host, hostess, judge,
      leader, manager, mayor, mentor, officer, organiser, organizer, owner, partner, presenter, princess, prisoner,
      producer, professor, representative, secretary, speaker, supervisor, victim, winner

  - id: people-named-by-adjectives
    about: Nouns for people that are also adjectives, as in "She is vegetarian".
    words:
      adolescent, adult, alien, amateur, criminal, expert, human, individual, patient, professional, relative,
      representative, resident, vegetarian

  - id: uncountables-right-with-s
    about: Uncountable nouns whose form in -s is a right plural or verb.
    words: >-
      mails, breads, toasts, pastas, entertainments, litters, stuffs, weathers, thunders, progresses

  - id: words-in-place-of-an-article
    about: Words of amount or order, with which a noun may need no article.
    words: >-
      many, much, few, little, several, more, most, less, least, fewer, enough, such, other, own, last, next, various,
      numerous, half, all, one, no, some, any, certain

  - id: adverbs-opening-a-noun-phrase
    about: Adverbs that can stand between an article and an adjective.
    words: >-
      very, really, more, much, extremely, highly, fairly, totally, completely, well

  - id: nouns-named-by-their-subject
    about: Nouns that several subjects can share, as in "a French or an economics course".
    words: >-
      class, club, course, degree, department, elective, exam, festival, lesson, program, programme, project, room,
      school, student, teacher, test
  - id: phrases-naming-a-quality
    about: Phrases in which a countable noun names a quality, and needs no article.
    words: >-
      big business, good business, bad business, good reason, old hat, good sport, fair game, big game, common ground,
      high season, low season

  - id: adjectives-naming-a-quality
    about: Adjectives after which a countable noun may name a quality, as in "pure accident".
    words: >-
      pure, sheer, mere, prime, standard, single, utter, widespread, ample

  - id: nouns-for-a-change-in
    about: Nouns for a change, after which "in" takes a noun with no article.
    words: >-
      increase, decrease, change, rise, fall, difference, reduction, growth, decline, shift, drop, swing, improvement,
      variation

  - id: two-word-adjective-ends
    about: Words that make an adjective with the noun before them.
    words:
      conscious, driven, efficient, enough, free, friendly, illiterate, intensive, led, literate, resistant, run,
      savvy, specific, turned, wide

  - id: hardly-counted
    about: Nouns that are counted only in rare uses, so that a corrected "a" or -s on one was an error.
    words: >-
      access, accommodation, agriculture, air, alcohol, anger, assistance, attention, beef, blood, butter, cash, chaos,
      coal, confidence, corruption, cotton, creativity, dirt, dust, enjoyment, fame, flour, gasoline, gold, guidance,
      harm, honey, ice, importance, independence, justice, mud, nutrition, permission, petrol, pork, privacy,
      recreation, relaxation, shampoo, soap, stationery, steel, toothpaste, transport, warmth, welfare, wisdom, wool

  - id: endings-of-uncountables
    about: Endings of nouns that are often uncountable.
    words: >-
      age, al, ce, cy, dom, gy, ics, ing, ion, ism, ment, my, ness, phy, ry, ship, th, ty, ure, ware, work
