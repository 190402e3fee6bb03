# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: day-names-with-capital
    about: The days of the week.
    words: >-
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays,
      fridays, saturdays, sundays

  - id: month-names-with-capital
    about: The months.
    words: >-
      january, february, march, april, may, june, july, august, september, october, november, december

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

  - id: place-names-with-capital
    about: Well-known places. Names with an everyday meaning too, such as "turkey", are left out.
    words: >-
      africa, america, asia, europe, australia, antarctica, england, britain, scotland, ireland, france, germany,
      spain, italy, portugal, greece, russia, poland, ukraine, sweden, norway, finland, denmark, netherlands, belgium,
      switzerland, austria, hungary, romania, bulgaria, croatia, serbia, canada, mexico, brazil, argentina, colombia,
      peru, venezuela, cuba, ecuador, bolivia, japan, korea, vietnam, thailand, india, pakistan, bangladesh,
      indonesia, malaysia, singapore, philippines, taiwan, nepal, iran, iraq, israel, syria, lebanon, egypt, nigeria,
      kenya, ethiopia, london, paris, rome, madrid, barcelona, lisbon, moscow, athens, vienna, amsterdam, dublin,
      edinburgh, manchester, liverpool, cambridge, tokyo, kyoto, osaka, seoul, beijing, bangkok, delhi, mumbai, dubai,
      istanbul, cairo, sydney, melbourne, toronto, vancouver, chicago, washington, california, texas, florida,
      hollywood

  - id: things-named-after-places
    about: Nouns before which a name may lose its capital, as in "french fries".
    words: >-
      fries, fry, toast, door, doors, window, windows, horn, dressing, bean, beans, press, cheese, chard, roll, oven,
      nut, nuts, ink, numerals, muffin, muffins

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

  - id: small-grammar-words
    about: Words that are hardly ever names.
    words: >-
      the, a, an, it, he, she, we, they, you, there, this, that, these, those, my, his, her, our, their, your, if,
      when, some, many, most, in, people

  - id: verbs-after-quoted-words
    about: Verbs that report the words just quoted.
    words: >-
      said, says, asked, asks, cried, shouted, replied, answered, whispered, exclaimed, wondered, added, adds,
      screamed, yelled, called, thought
