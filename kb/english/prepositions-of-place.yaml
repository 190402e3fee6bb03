# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: in-with-towns-and-countries
    name: In with towns and countries
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: To say where, we usually use "in" with cities, countries and other large areas.
    reasoning: '"{place}" is a large area, so we use "in" for what is inside it.'
    contrast: '"At" is for a point, as in "at the bus stop".'
    hint: Is "{place}" a small point or a large area?
    examples:
      - My cousin works in Lima.
      - It is hot in Egypt.

  - id: arrive-at-or-in
    name: Arrive at or in
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We "arrive in" a city or a country, and "arrive at" most other places.
    reasoning:
      - when: place is (lower in names-of-countries-and-cities or nouns-for-areas)
        text: '"{capitalise(place)}" is a large area, so "{verb}" takes "in".'
      - '"{capitalise(place)}" is the point where the trip ends, so "{verb}" takes "at".'
    hint: Which two prepositions can come after "{verb}"?
    examples:
      - She arrived at the office early.
      - We arrive in Oslo at noon.

  - id: to-for-going-somewhere
    name: To for going somewhere
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: After verbs like "go" and "come", use "to" before the place where the trip ends.
    reasoning: '"{capitalise(verb)}" is about moving, and "{place}" is the end point, so it needs "to".'
    contrast: '"In" and "at" tell us where someone is, as in "She is at the bank".'
    hint: '"{verb}" is about moving. Which preposition shows where someone is going?'
    examples:
      - They went to the market.
      - Come to my house.

  - id: no-to-before-home
    name: No preposition before home, abroad and there
    class: preposition
    category: PREP
    level: A1
    ideas: preposition, adverb
    text: We say "go home", "go there" and "live abroad", with no preposition.
    reasoning: Here "{place}" already tells us where, so it needs no "{prep.lower}".
    caveats: at-home-for-being-there
    hint: Does "{place}" need another word to tell us where?
    examples:
      - I walked home.
      - Please come here.

  - id: on-with-screens
    name: On with the internet, TV and phones
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Use "on" for what we see or do with TV, radio, phones, computers and the internet.
    reasoning: Here "{place}" is a way to see, hear or send things, so it takes "on".
    hint: Which preposition goes with screens?
    examples:
      - I saw it on the news website.
      - What is on TV?

  - id: on-with-surfaces
    name: On with floors, islands and pages
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We usually use "on" with floors, pages, farms, beaches, islands and planets.
    reasoning: We think of "{place}" as a place with things on top of it, so it takes "on".
    hint: Think of "{place}" as something flat. Which preposition goes with flat things?
    examples:
      - The answer is on page ten.
      - They live on a small island.

  - id: in-with-areas-and-texts
    name: In with areas, texts and pictures
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Use "in" for things inside an area, a group, a text or a picture.
    reasoning:
      - when: place is lemma "society"
        text: '"{capitalise(place)}" is a large group with people inside it, so it takes "in".'
      - when: place is nouns-for-areas
        text: We think of the {place.lower} as an area with things inside it, so it takes "in".
      - You mean what the {place.lemma} says or shows, so it takes "in".
    hint: Is this inside the {place.lower}, or on top?
    examples:
      - Who is the boy in this photo?
      - It is the oldest café in the city.

  - id: in-after-superlative
    name: The best in the world
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, superlative
    text: After a superlative, we usually use "in" before a place.
    reasoning: Here "the {place}" is the place where you compare the {thing.lemma} with others, so "in" is more natural.
    examples:
      - She is the tallest girl in the school.

  - id: at-with-events
    name: At with events
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We usually use "at" for an event, or for a place where people go to do something.
    reasoning:
      - when: place is nouns-for-gatherings
        text: '"{capitalise(noun-with-its-words(place))}" is an event, so we use "at" to say where.'
      - '"{capitalise(noun-with-its-words(place))}" is a place where people go to do something, so it takes "at".'
    hint: Which preposition tells us that someone is there for an event?
    examples:
      - We danced at the wedding.
      - I will see you at the meeting.

  - id: by-with-transport
    name: By with transport
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: To say how someone travels, use "by" and the noun, with no "a" or "the".
    reasoning: '"{capitalise(vehicle)}" tells us how someone travels, so it takes "by".'
    contrast: With "the" or "my", we use "on" or "in", as in "on the bus" and "in my car".
    hint: Which preposition tells us how someone travels?
    examples:
      - We went there by boat.
      - She comes by bike.

  - id: go-on-a-trip
    name: Go on a trip
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We go "to" a place, but we go "on" a trip, a tour or a holiday.
    reasoning: '"{capitalise(trip)}" is something that you do, not a place, so we say "go on".'
    phrase: go on {a-or-an(trip.lemma)} {trip.lemma}
    examples:
      - They went on a boat tour.

  - id: in-for-staying
    name: In or into
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: '"Into" is for moving to the inside of a place. "In" tells us where someone is.'
    reasoning: '"{capitalise(verb)}" is not about moving, so it takes "in", not "into".'
    hint: Is "{verb}" about moving, or about being in one place?
    examples:
      - She lives in an old house.

  - id: get-on-and-off
    name: Get on a bus
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    word-by-word: true
    text: We get "in" a car or a taxi, but we usually get "on" a bus, a train, a plane or a bike.
    reasoning: With a {vehicle.lower}, we say "get on". "Get in" is for cars and taxis.
    phrase: get on the {vehicle.lower}
    examples:
      - He got on the train at Leeds.

  - id: on-foot
    name: On foot
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    word-by-word: true
    text: We say "by bus" and "by car", but for walking we usually say "on foot".
    reasoning: For walking, the usual phrase is "on foot". "By" is for transport, as in "by bus".
    examples:
      - It takes ten minutes on foot.

  - id: by-for-a-way-to-travel
    name: By bus, by car
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: To say how someone travels, we usually use "by" and a noun alone.
    meaning: To say how someone travels, we usually say "by {vehicle.lower}", with no word like "the" or "my".

caveats:
  - id: at-home-for-being-there
    when: place is "home" and prep is "at"
    text: '"At home" tells us where someone is, not where they go.'
    in-general: To say where someone is, we can use "at", as in "She is at home".

lists:
  - id: small-homes
    about: Small places that people stay "in".
    words: >-
      tent, cabin, flat, apartment

  - id: events-never-in
    about: Events where people meet "at", not "in".
    words: >-
      party, conference, festival, wedding

  - id: vehicles-to-get-on
    about: Vehicles that people get "on".
    words: >-
      bus, train, plane, tram, ferry, bike, bicycle

  - id: places-like-events
    about: Places that people are "at", as they are at an event.
    words: >-
      theatre, theater, camp, airport, station, cinema

  - id: words-for-which-floor
    about: Words that say which floor of a building.
    words: >-
      ground, first, second, third, fourth, fifth, top, same

  - id: surfaces-taken-for-insides
    about: Places that learners often give "in" for "on".
    words: >-
      floor, planet, island, farm, page, earth, beach

  - id: nouns-for-devices
    about: Machines that people do things "on".
    words: >-
      computer, laptop, phone, telephone, screen

  - id: places-with-no-article
    about: Places that people go "to" with no "the".
    words: >-
      school, university, college, bed, church

  - id: places-for-an-outing
    about: Places that people go "to" for fun.
    words: >-
      cinema, theatre, theater, party, beach, concert

  - id: words-before-any-place
    about: Words that take whichever preposition the place after them needs.
    words: >-
      live, stay, locate, located, situate, situated, arrive, available

  - id: verbs-of-being-somewhere
    about: Verbs for being in a place. "Bear" is the verb of "born".
    words: >-
      live, stay, bear, study, work, locate, situate, be

  - id: adverbs-that-say-where
    about: Words that say where with no preposition.
    words: >-
      home, abroad, overseas, there, here, downtown, upstairs, downstairs, somewhere, anywhere, everywhere

  - id: screens-and-services
    about: Media that show or send things.
    words: >-
      internet, web, television, tv, radio, website, facebook, instagram, twitter, youtube, tiktok

  - id: words-for-using-media
    about: What people do or find on TV, on the radio or on the internet.
    words: >-
      see, watch, hear, show, appear, broadcast, advertise, advertisement, advert, programme, program, news, film,
      say, listen, violence, find, read, buy, post, search, look, surf, information, site, page

  - id: nouns-followed-by-in
    about: Nouns whose "in" does not say where something is shown.
    words: >-
      fault, error, problem, bug, hole, change, development, advance, revolution, stake, share, investment, job,
      career

  - id: things-done-on-a-screen
    about: What people do on a computer or a phone.
    words: >-
      work, play, write, type, watch, talk, speak, chat, read, see, spend

  - id: things-with-an-inside
    about: Areas, texts and pictures that learners put after "on" or "at".
    words: >-
      world, city, town, village, country, countryside, sky, picture, photo, photograph, letter, newspaper, magazine,
      essay, paragraph, dictionary, society

  - id: verbs-for-what-is-inside
    about: Verbs for what is, or is found, inside an area, a text or a picture.
    words: >-
      live, see, read, mention, list, say, show, appear, find, bear, fly, tell, state

  - id: marks-on-paper
    about: Things that can be on the outside of a letter or a picture.
    words: >-
      stain, stamp, mark, date, signature, address, name, fingerprint, spot, dust

  - id: nouns-before-of-the-world
    about: Nouns that keep "of the world" after a superlative.
    words: >-
      part, rest, view, map, end, problem, side, corner, area, region

  - id: things-done-at-events
    about: What people do at a party or a meeting.
    words: >-
      see, meet, be, dance, sing, speak, help, play, perform, wear, have

  - id: vehicles-after-by
    about: Kinds of transport that follow "by".
    words:
      bus, car, train, plane, airplane, aeroplane, taxi, bike, bicycle, boat, ship, tram, subway, metro, underground,
      ferry, coach, motorbike, motorcycle, helicopter

map:
  - codes: m-place-in
    rule: in-with-towns-and-countries
  - codes: m-arrive-to
    rule: arrive-at-or-in
  - codes: m-movement-to
    rule: to-for-going-somewhere
  - codes: m-to-home
    rule: no-to-before-home
  - codes: m-media-on
    rule: on-with-screens
  - codes: m-transport-by
    rule: by-with-transport

tests:
  - id: teaches-in-with-towns-and-countries
    sentence: "My cousin was born [at] Brazil."
    level: B1
    rule: in-with-towns-and-countries
    fix: in

  - id: teaches-arrive-at-or-in
    sentence: "We arrived [to] the airport early."
    level: B1
    rule: arrive-at-or-in
    fix: at

  - id: teaches-to-for-going-somewhere
    sentence: "They went [at] the library."
    level: B1
    rule: to-for-going-somewhere
    fix: to

  - id: teaches-no-to-before-home
    sentence: "He came [at] home late."
    level: B1
    rule: no-to-before-home
    mentions: not where they go

  - id: teaches-on-with-screens
    sentence: "I saw the match [in] TV."
    level: B1
    rule: on-with-screens
    fix: on

  - id: teaches-by-with-transport
    sentence: "We travelled there [with] train."
    level: B1
    rule: by-with-transport
    fix: by
