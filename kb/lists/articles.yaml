# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: only-one-adjectives
    about: Words that pick out one thing or group, and so come after "the".
    words: correct, entire, following, latter, main, only, right, same, very, whole, wrong

  - id: ordinal-words
    about: Words for a place in an order.
    words:
      18th, 19th, 20th, 21st, eighth, eleventh, fifth, first, fourth, nineteenth, ninth, second, seventh, sixth,
      tenth, third, twelfth, twentieth

  - id: decades
    about: Decades and centuries written in figures.
    words:
      1200s, 1300s, 1400s, 1500s, 1600s, 1700s, 1800s, 1900s, 1910s, 1920s, 1930s, 1940s, 1950s, 1960s, 1970s, 1980s,
      1990s, 2000s, 2010s, 2020s, 2030s, 2040s, 2050s, 2100s

  - id: unique-nouns
    about: Things of which there is only one, or only one where we are.
    words:
      army, countryside, economy, environment, equator, globe, government, horizon, internet, moon, police, seaside,
      sky, sun, universe, weather, world

  - id: usually-known-nouns
    about: Nouns that usually mean one that both writer and reader know, such as a place in town or the text being discussed.
    words:
      airport, article, audience, author, bank, bathroom, beach, bedroom, beginning, brain, bus, ceiling, center,
      centre, chart, cinema, city, classroom, coast, concert, conference, corner, country, diagram, doctor, door,
      entrance, exam, festival, floor, forest, fridge, garden, graph, guide, gym, hotel, interview, kitchen, lecture,
      lecturer, library, mall, market, menu, mountain, museum, ocean, office, park, phone, planet, pool, price,
      professor, pub, rate, reader, restaurant, result, river, road, roof, screen, shop, show, speaker, stadium,
      station, store, street, subway, supermarket, table, ticket, toilet, train, wall, window, winner, workplace,
      world, writer, zoo

  - id: part-of-nouns
    about: Nouns that an "of" phrase narrows down to one, as in "the price of oil".
    words:
      ability, absence, advantage, age, aim, amount, arrival, author, availability, back, beauty, beginning, behavior,
      behaviour, birth, bottom, capital, cause, center, centre, concept, cost, creation, death, development,
      disadvantage, discovery, edge, effect, end, existence, future, goal, growth, head, history, idea, impact,
      importance, influence, introduction, invention, level, location, main, majority, meaning, middle, name, nature,
      opinion, origin, owner, percentage, popularity, population, possibility, presence, price, problem, process,
      production, proportion, purpose, quality, quantity, rate, rest, result, risk, role, share, size, speed, start,
      structure, subject, success, surface, temperature, title, top, topic, use, value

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
      big, considerable, enormous, equal, good, great, growing, high, huge, increasing, large, limited, low, significant,
      similar, small, sufficient, tiny, vast

  - id: usually-with-the
    about: Nouns that take "the" when a word before them names the kind, as in "the public sector".
    words: economy, industry, market, population, sector

  - id: verbs-before-a
    about: Verbs whose singular object is usually something new to the reader.
    words:
      arrange, ask, become, book, bring, build, buy, catch, cause, choose, create, develop, draw, drive, earn, eat,
      find, get, give, have, hire, hold, invent, keep, lead, live, make, meet, need, obtain, offer, open, order,
      organise, organize, own, plan, play, produce, provide, read, receive, rent, require, ride, see, send, set,
      start, take, tell, use, want, watch, wear, win, write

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

  - id: names-without-the
    about: Names that take no article.
    words:
      africa, america, amsterdam, antarctica, april, argentina, asia, athens, august, australia, austria, bangkok,
      bangladesh, barcelona, beijing, belgium, berlin, boston, brazil, britain, cairo, california, canada, chicago,
      chile, colombia, cuba, december, denmark, dubai, egypt, england, ethiopia, europe, facebook, february, finland,
      florida, france, germany, google, greece, holland, hungary, india, indonesia, instagram, iran, iraq, ireland,
      israel, istanbul, italy, january, japan, july, june, jupiter, kazakhstan, kenya, korea, london, madrid,
      malaysia, mars, mexico, morocco, moscow, nepal, nigeria, norway, november, october, pakistan, paris, peru,
      poland, portugal, romania, rome, russia, saturn, scotland, seoul, september, shanghai, singapore, spain, sweden,
      switzerland, sydney, syria, taiwan, texas, thailand, tokyo, toronto, twitter, venus, vienna, vietnam, wales,
      yemen, youtube

  - id: idea-nouns
    about: Nouns that learners often give "the" when they mean the idea in general.
    words:
      death, education, failure, fashion, friendship, globalisation, globalization, happiness, health, humanity,
      knowledge, life, mankind, nature, pollution, poverty, science, society, sport, success, technology, tourism,
      unemployment

  - id: sports-and-subjects
    about: Sports, games and school subjects.
    words:
      art, athletics, badminton, baseball, basketball, biology, boxing, chemistry, chess, cricket, cycling, economics,
      football, geography, golf, gymnastics, handball, history, hockey, judo, karate, literature, math, mathematics,
      maths, music, philosophy, physics, psychology, rugby, science, skiing, soccer, swimming, tennis, volleyball

  - id: kinds-with-bare-names
    about: Kinds of thing whose names need no article, as in "My favourite game is tag".
    words: dance, dessert, dish, drink, food, game, hobby, meal, snack, sport, subject

  - id: meals
    about: The meals of the day.
    words: breakfast, dessert, dinner, lunch, supper, tea

  - id: phrases-with-an-article
    about: Fixed phrases that need their article. A verb is in its base form.
    words:
      after a while, all the time, as a child, as a consequence, as a matter of, as a result, as a rule, as a whole,
      ask a question, at a glance, at a time, at the age of, at the back of, at the beginning, at the bottom,
      at the end, at the moment, at the same time, at the seaside, at the top, at the weekend, be a pity,
      be a pleasure, be a shame, be a waste of, by the end, by the way, catch a cold, do a favor, do a favour,
      do the shopping, during the day, during the night, earn a living, find the truth, for a change, for a long time,
      for a moment, for a short time, for a walk, for a while, for the moment, for the rest, for the sake of,
      from the beginning, get a refund, give an example, half an hour, have a bath, have a break, have a chance,
      have a chat, have a cold, have a drink, have a fever, have a good time, have a great time, have a hard time,
      have a headache, have a laugh, have a look, have a nice time, have a party, have a picnic, have a refund,
      have a rest, have a right to, have a shower, have a swim, have a talk, have a wonderful time, have an effect on,
      have an impact on, have an influence on, in a hurry, in a matter of, in a sense, in a word, in the afternoon,
      in the air, in the beginning, in the case of, in the center of, in the centre of, in the countryside,
      in the dark, in the daytime, in the east, in the end, in the evening, in the field of, in the form of,
      in the future, in the long run, in the long term, in the meantime, in the middle, in the mood, in the morning,
      in the mountains, in the near future, in the north, in the past, in the process of, in the rain, in the sea,
      in the south, in the suburbs, in the west, in the wild, know the truth, learn the truth, make a choice,
      make a complaint, make a decision, make a difference, make a list, make a living, make a mistake,
      make a reservation, make a suggestion, make a wish, make an effort, of the public, on the basis of,
      on the contrary, on the ground, on the left, on the other hand, on the phone, on the radio, on the right,
      on the spot, on the way, on the weekend, on the whole, once a day, once a month, once a week, once a year,
      play the piano, play the violin, say the truth, speak the truth, take a bath, take a break, take a chance,
      take a long time, take a look, take a nap, take a photo, take a rest, take a risk, take a seat, take a shower,
      take a walk, tell the truth, to a degree, to the public, to the radio, to the theater, to the theatre,
      twice a day, twice a month, twice a week, twice a year, until the end, with the help of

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
      abandon ship, after school, after university, all day, all night, around town, assume office, at church,
      at college, at first, at first glance, at first sight, at full price, at ground level, at half price, at heart,
      at high level, at home, at issue, at last, at least, at local level, at national level, at night, at present,
      at risk, at school, at sea, at sea level, at table, at university, at work, attend university, be bad company,
      be good company, be great company, be subject, bear fruit, behind schedule, by accident, by appointment,
      by hand, by heart, by invitation, by mistake, change course, enter university, finish university, for comment,
      for example, for fun, for good reason, for instance, for interview, for man, for office, for sale, from home,
      from office, from place, from school, from university, from work, get word, give birth, give ground, give way,
      have breakfast, have dinner, have family, have good reason, have lunch, have reason, hold office, in addition,
      in advance, in amount, in answer, in autumn, in bad company, in bad condition, in bed, in bloom, in camera,
      in case, in celebration, in character, in class, in college, in comparison, in competition, in concert,
      in conclusion, in contrast, in crisis, in danger, in detail, in due course, in excellent condition, in fact,
      in first class, in first grade, in first place, in flight, in flower, in front, in future, in general,
      in good company, in good condition, in government, in hospital, in kind, in left field, in line, in love,
      in number, in office, in order, in park, in pen, in pencil, in percentage, in perfect condition, in person,
      in place, in point, in poor condition, in practice, in price, in principle, in prison, in private,
      in proportion, in public, in question, in reality, in reply, in right field, in school, in second class,
      in second place, in session, in size, in space, in spring, in step, in store, in summary, in summer, in theory,
      in third place, in time, in total, in touch, in town, in trouble, in turn, in uniform, in university, in view,
      in winter, into account, into office, into place, into question, into town, into view, jump ship,
      keep good company, keep guard, keep house, keep score, keep step, keep watch, learn english, leave office,
      leave town, leave university, lose face, lose heart, make contact, make room, make way, move house,
      of achievement, of activity, of adventure, of age, of benefit, of community, of course, of day, of fact,
      of family, of government, of habit, of man, of mouth, of note, of office, of opinion, of place, of purpose,
      of schedule, of subject, of town, of view, of year, off topic, on automatic pilot, on average, on board,
      on budget, on call, on camera, on condition, on demand, on earth, on file, on foot, on guard, on guitar,
      on holiday, on line, on occasion, on offer, on piano, on point, on principle, on purpose, on rate, on receipt,
      on record, on request, on schedule, on screen, on show, on site, on stage, on target, on time, on top, on topic,
      on tour, on track, on tv, on vacation, on video, on view, over budget, play ball, play guitar, play host,
      play piano, play trumpet, play violin, send word, set foot, stand guard, stand trial, study english, take aim,
      take center stage, take centre stage, take exception, take flight, take heart, take issue, take note,
      take offence, take office, take part, take place, take root, take stock, talk shop, to advantage, to bed,
      to chance, to church, to class, to college, to heart, to hospital, to market, to music, to place, to prison,
      to reason, to school, to town, to university, to work, under attack, under contract, under threat, under way,
      upon receipt, upon request, via email, watch tv, win first prize, with family, with good reason, with reason,
      within reason, without exception, without question, without reason, without warning

  - id: places-with-the
    about: Nouns that end a name which usually takes "the", as in "the Grand Hotel".
    words:
      association, cinema, committee, conference, desert, empire, exhibition, festival, gallery, hotel, library,
      ministry, museum, ocean, republic, sea, theater, theatre

  - id: titles-before-names
    about: Titles that take no article before a name.
    words:
      aunt, captain, doctor, dr, dr., king, miss, mr, mr., mrs, mrs., ms, president, prince, princess, professor,
      queen, uncle

  - id: ways-to-travel
    about: Nouns that follow "by" with no article to say how we travel.
    words:
      airplane, bicycle, bike, boat, bus, car, coach, ferry, metro, motorbike, plane, ship, subway, taxi, train, tram,
      underground

  - id: determiner-meaning
    about: What each small word before a noun tells the reader.
    pairs:
      a: means one, but does not say which
      an: means one, but does not say which
      the: means that the reader knows which
      this: points to something near or just named
      these: points to things that are near or just named
      that: points to something further away or named before
      those: points to things that are further away or named before
      my: shows that something belongs to the writer
      our: shows that something belongs to the writer and others
      your: shows that something belongs to the reader, or to anyone
      his: shows that something belongs to a man or boy
      her: shows that something belongs to a woman or girl
      its: shows that something belongs to a thing or an animal
      their: shows that something belongs to the people or things you are talking about
      some: does not say which, or the exact amount
      any: is common in questions and after "not", and can also mean that it does not matter which
      no: means not any
      all: means the whole group or amount
      every: means all, taken one by one
      each: means all, taken one by one
      both: means the two together
      another: means one more, or a different one
      other: means different or more
      one: gives the number
      many: means a large number
      much: means a large amount
      several: means more than two, but not many
      such: means of this kind
      either: means one or the other
      most: means nearly all

  - id: plural-demonstrative
    about: The plural of each pointing word.
    pairs:
      this: these
      that: those

  - id: singular-demonstrative
    about: The singular of each pointing word.
    pairs:
      these: this
      those: that

  - id: for-countable-nouns
    about: The word for countable nouns that matches each word for uncountable ones.
    pairs:
      much: many
      less: fewer
      little: few

  - id: for-uncountable-nouns
    about: The word for uncountable nouns that matches each word for countable ones.
    pairs:
      many: much
      fewer: less
      few: little
      several: some
      these: this
      those: that

  - id: verbs-before-that
    about: Verbs after which "that" starts a clause, and so does not point to a noun.
    words:
      add, admit, agree, argue, assume, be, believe, claim, conclude, consider, decide, demonstrate, discover, doubt,
      expect, explain, feel, find, forget, guess, hear, hope, illustrate, imagine, indicate, know, learn, mean,
      mention, note, notice, predict, prove, realise, realize, reckon, remember, say, see, seem, show, state, suggest,
      suppose, think, understand
