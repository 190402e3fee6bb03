# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: names-of-months
    about: The months.
    words:
      january, february, march, april, may, june, july, august, september, october, november, december

  - id: names-of-days
    about: The days of the week.
    words:
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays,
      fridays, saturdays, sundays

  - id: units-of-time
    about: Nouns that measure time.
    words:
      second, minute, hour, day, week, fortnight, month, year, decade, century, age, semester

  - id: other-time-nouns
    about: Other nouns for times.
    words:
      time, moment, morning, afternoon, evening, night, noon, midnight, weekend, weekday, summer, winter, spring,
      autumn, season, period, today, tomorrow, yesterday, tonight, future, past, present, holiday, birthday,
      christmas, easter, term, o'clock, date, era, lunchtime, childhood

  - id: nouns-for-gatherings
    about: Events that people are "at".
    words:
      conference, party, concert, festival, wedding, meeting, ceremony, funeral, exhibition, reception, seminar

  - id: nouns-for-buildings
    about: Places that people can be "at" or "in", and go "to".
    words:
      school, university, college, class, hospital, church, prison, bed, work, office, cinema, theatre, theater,
      museum, library, gym, park, beach, shop, store, supermarket, market, mall, restaurant, cafe, café, pub, bar,
      club, disco, hotel, airport, station, stadium, bank, zoo, camp, hall, centre, center, factory, farm, pool,
      gallery, castle, house, building, room, kitchen, bathroom, toilet, classroom, doctor, dentist, place,
      destination

  - id: nouns-for-areas
    about: Areas that people and things are "in".
    words:
      world, country, city, town, village, region, area, district, neighbourhood, neighborhood, countryside, forest,
      desert, sky, garden, capital, suburb, hometown, society, universe, province

  - id: nouns-for-texts-and-pictures
    about: Texts and pictures, whose contents are "in" them.
    words:
      picture, photo, photograph, painting, letter, book, newspaper, magazine, article, essay, story, advertisement,
      paragraph, passage, text, dictionary, brochure, diary, novel, email, film, movie, mirror

  - id: nouns-for-media
    about: Screens and services that things are "on".
    words:
      internet, web, television, tv, radio, website, facebook, instagram, twitter, youtube, tiktok, screen, computer,
      laptop, phone, telephone, channel, site

  - id: vehicles-after-by
    about: Kinds of transport that follow "by".
    words:
      bus, car, train, plane, airplane, aeroplane, taxi, bike, bicycle, boat, ship, tram, subway, metro, underground,
      ferry, coach, motorbike, motorcycle, helicopter

  - id: verbs-of-going
    about: Verbs for moving to a place.
    words:
      go, come, travel, return, move, fly, drive, walk, emigrate, immigrate, migrate

  - id: verbs-of-changing-amount
    about: Verbs for a number that goes up or down.
    words:
      increase, decrease, rise, fall, drop, grow, decline, reduce, raise, climb, jump, shrink, plummet, soar

  - id: names-of-countries-and-cities
    about: Countries, continents and large cities.
    words:
      africa, america, asia, europe, australia, antarctica, argentina, austria, bangladesh, belgium, brazil, britain,
      bulgaria, canada, chile, china, colombia, croatia, cuba, denmark, egypt, england, finland, france, germany,
      greece, holland, hungary, india, indonesia, iran, iraq, ireland, israel, italy, japan, kazakhstan, kenya,
      korea, malaysia, mexico, morocco, nepal, netherlands, nigeria, norway, pakistan, peru, philippines, poland,
      portugal, romania, russia, scotland, serbia, singapore, spain, sweden, switzerland, syria, taiwan, thailand,
      turkey, ukraine, uk, usa, u.s.a., u.k., venezuela, vietnam, wales, yemen, california, texas, florida,
      amsterdam, athens, bangkok, barcelona, beijing, berlin, boston, brussels, cairo, chicago, delhi, dubai, dublin,
      edinburgh, geneva, istanbul, kyoto, lisbon, london, madrid, manchester, melbourne, milan, moscow, mumbai,
      munich, osaka, paris, prague, rome, seoul, shanghai, stockholm, sydney, taipei, tokyo, toronto, vancouver,
      venice, vienna, warsaw, york, zurich
