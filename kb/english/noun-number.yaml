# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: plural-after-number
    name: Plural after numbers and quantifiers
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: plural, countable-noun, quantifier
    text: For more than one, a countable noun is plural.
    reasoning:
      - when: word is lemma "percentage/proportion" and word.next is "of"
        text: After "{word.lower} of", a noun that you can count is plural, but "{noun}" is singular.
      - when: word is (number-above-one or plural-quantifiers or ["these", "those"])
        text: Here "{word.lower}" shows more than one, but "{noun}" is singular.
      - when: fix-is-ours and word is ["different", "certain", "other"] and noun is may-be-just-one
        text: Here "{noun}" is singular and has no article.
      - when: word is lower "lot"
        text: Here "a lot of" shows more than one, but "{noun}" is singular.
      - when: word is "amount" and word.next is "of"
        text: Here you mean more than one "{noun}". With a plural, "number of" is more usual than "amount of".
      - when: word.next is "of"
        text: Here "{word.lower} of" shows more than one, but "{noun}" is singular.
      - Here "{word.lower}" points to more than one, but "{noun}" is singular.
    says:
      corr_elab:
        - when: fix-is-ours and word is ["these", "those"]
          text: >-
            Change {what-is-changed} to {what-is-added}, or write "{singular-demonstrative(word.lower)}" if you mean
            just one.
        - when: fix-is-ours and word is ["different", "certain"] and noun is may-be-just-one
          text: Change {what-is-changed} to {what-is-added}, or write "a {word.lower}" if you mean just one.
        - when: fix-is-ours and word is "other" and noun is may-be-just-one
          text: Change {what-is-changed} to {what-is-added}, or write "another" if you mean just one.
        - when: fix-is-ours and word is ["many", "few", "fewer"] and noun is two-way-noun
          text: >-
            Change {what-is-changed} to {what-is-added}, or write "{for-uncountable-nouns(word.lower)}" if you mean an
            amount.
    caveats: some-with-a-singular, same-form-in-the-plural, number-inside-an-adjective
    hint: Look at "{word}". Do you mean one "{noun}", or more than one?
    examples:
      - We have two cats.
      - I bought some apples.
      - She has a lot of friends.
      - Many students came.

  - id: plural-after-one-of
    name: Plural after one of
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: plural
    text: After words like "one of", the noun is plural.
    reasoning: Here "{word.lower} of" picks from a group, but "{noun}" is singular.
    hint: '"{word} of" picks from a group. Does "{noun}" name a group?'
    examples:
      - One of my shoes is wet.
      - Many of the shops were shut.

  - id: plural-for-general-meaning
    name: Plural for things in general
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: plural, countable-noun, general-meaning
    text: A countable noun with no word like "a" or "the" is usually plural.
    reasoning:
      - when: noun.copula.lower in ["are", "were"] and noun.subject is not "you" and noun has no preposition
        text: Here "{noun}" is singular, but "{noun.copula}" shows more than one.
      - when: noun is (object and head is verbs-of-taste)
        text: After "{noun.head.lower}", the plural means "{plural-form(noun.lower)}" in general.
      - when: noun is (conjunct and head is plural-noun)
        text: Here "{noun}" is singular, but it is listed with the plural "{noun.head}".
      - when: <"%/percent/majority/number/proportion/percentage" "of" noun>
        text: After "{noun.previous.previous.lower} of", a noun that you can count is plural.
      - when: noun is (complement or object) and noun.head is (lemma "become/remain" and subject is several-or-some)
        text: Here "{noun}" is singular, but you are writing about more than one.
      - Here "{noun}" is singular and has no article.
    says:
      corr_elab:
        - when: fix-is-ours and not (noun.copula.lower in ["are", "were"] and noun.subject is not "you")
          text: Change {what-is-changed} to {what-is-added}, or add an article if you mean just one.
    hint: Do you mean one "{noun.lower}", or more than one?
    contrast:
      - when: not fix-is-ours
        text: If you mean just one, put "a", "an" or "the" before it.
    examples:
      - Dogs like bones.
      - They are good friends.
      - We sell books and toys.

  - id: singular-after-one
    name: Singular after a, one and every
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: singular
    text: After a word like "a", "this" or "every", the noun is usually singular.
    caveats: a-few-and-a-number, every-with-a-number
    reasoning: Here "{word.lower}" goes with a singular noun, but "{noun}" is plural.
    says:
      corr_elab:
        - when: fix-is-ours and word is indefinite-article and noun is not "lots"
          text: Change {what-is-changed} to {what-is-added}, or take out "{word.lower}" if you mean more than one.
    hint: Look at "{word}". Does "{noun}" match it?
    examples:
      - Every room has a window.
      - This book is new.
      - That is a good idea.

  - id: uncountable-has-no-plural
    name: Uncountable nouns have no plural
    class: countability
    category: NOUN:INFL
    level: A2
    ideas: uncountable-noun, plural
    text: An uncountable noun has no plural form.
    caveats: uncountable-for-a-kind
    reasoning:
      - when: exists(word)
        text: In English, "{stem}" is usually uncountable, so it has no -s and does not go with "{word.lower}".
      - In English, "{lower-case(stem)}" is usually uncountable, so it has no -s.
    hint: Can you count "{lower-case(stem)}" in English?
    examples:
      - We bought some furniture.
      - I have a lot of homework.

  - id: countable-or-uncountable
    name: Nouns that are countable and uncountable
    class: countability
    category: NOUN:NUM
    level: B1
    verdict: depends
    ideas: countable-noun, uncountable-noun
    word-by-word: true
    text: Some nouns can be countable or uncountable, with a different meaning.
    meaning:
      - when: error.change = "add" and noun has modifier and error.new.count = 1
        text: >-
          With "{noun.modifier.lower}", you mean one example or kind of {noun.lower}, so it is countable and takes
          "{error.new.lower}".
      - when: not (noun is plural and noun is not has-plural-ending)
        text: >-
          When "{noun.lemma}" means {meaning-uncounted(noun.lemma)}, it is uncountable. As a countable noun, it means
          {meaning-counted(noun.lemma)}.
      - when: error.change = "add"
        text: >-
          Without "{error.new.lower}", "{noun.lower}" is uncountable and general. For one example or kind of it, use
          "{error.new.lower}".
      - when: error.change = "remove"
        text: >-
          In its general meaning, "{noun.lower}" is uncountable and has no "{error.old.lower}". With
          "{error.old.lower}", it is one example or kind.
      - when: error.change = "replace" and length(error.fix) > length(error.original)
        text: '"{capitalise(error.original)}" with no -s is general, or means just one. For several, use the plural.'
      - In its general meaning, "{noun.lower}" is uncountable and has no -s. The plural means several examples or kinds.
    examples:
      - I love cake, so I made two cakes.

  - id: irregular-plural
    name: Irregular plurals
    class: noun-number
    category: NOUN:INFL
    level: A1
    ideas: irregular-plural
    word-by-word: true
    text: Some nouns do not make their plural by just adding -s.
    reasoning:
      - when: noun.lower = "{error.new.lower}s"
        text: '"{capitalise(error.new.lower)}" can already mean more than one, so it needs no -s.'
      - when: ends-with(stem, "y")
        text: '"{capitalise(stem)}" ends in a consonant and -y, so its plural ends in -ies.'
      - when: ends-with(noun, ["fs", "fes"]) and ends-with(error.new.lower, "ves")
        text: In this word, "f" changes to "v" in the plural.
      - A word that ends like "{stem}" takes -es in the plural.
      - This noun does not just add -s. Its plural is "{error.new.lower}".
    examples:
      - One foot, two feet.
      - One child, two children.

  - id: no-plural-in-numbers
    name: No -s on hundred and million
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: plural
    text: After a number, "hundred", "thousand", "million", "billion" and "percent" have no -s.
    reasoning:
      - when: exists(link-word)
        text: Here the number "{noun.previous}" comes first, so you need no -s and no "of".
      - Here the number "{noun.previous}" comes first.
    hint: Look at the end of "{noun}".
    examples:
      - The school has five hundred students.

  - id: singular-noun-before-noun
    name: A noun before a noun is singular
    class: noun-number
    category: NOUN:NUM
    level: B1
    ideas: compound-noun, singular
    text: A noun that describes another noun is usually singular.
    reasoning:
      - when: contains(error.original, "years") and (error.next is "old/-" or contains(error.original, "old"))
        text: When an age works like an adjective or a noun, we say "year-old", with no -s after "year".
      - Here "{noun}" helps to describe "{main}", so it has no -s.
    hint: What does "{noun}" describe? Which form does it need?
    examples:
      - We took a ten-minute break.
      - I went to the shoe shop.

  - id: number-in-fixed-phrase
    name: Singular or plural in fixed phrases
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: fixed-phrase, singular, plural
    word-by-word: true
    text: In some common phrases, the noun is usually singular. In others, it is usually plural.
    phrase: '{idiom}'
    examples:
      - We shook hands and left on foot.
    reasoning:
      - when: length(error.fix) > length(error.original) and ends-with(error.fix, "s")
        text: In the phrase "{idiom}", we usually use the plural.
      - when: length(error.fix) < length(error.original) and ends-with(error.original, "s")
        text: In the phrase "{idiom}", we usually use the singular.
      - '"{capitalise(idiom)}" is a fixed phrase, and its noun usually has this form.'

  - id: plural-in-this-meaning
    name: Nouns that are plural in one meaning
    class: noun-number
    category: NOUN:NUM
    level: B1
    verdict: depends
    ideas: plural
    word-by-word: true
    text: Some nouns are usually plural in one of their meanings.
    meaning: For {meaning-in-the-plural(right.lower)}, we usually use the plural "{right.lower}".
    examples:
      - She finished her studies.
      - Take the stairs.

  - id: people-for-persons
    name: People or persons
    class: noun-number
    category: NOUN:NUM
    level: A2
    verdict: depends
    ideas: plural
    word-by-word: true
    text: The usual plural of "person" is "people".
    meaning: The usual plural of "person" is "people". "Persons" is for laws and notices.
    examples:
      - Four people came.

  - id: lots-or-a-lot
    name: Lots of or a lot of
    class: noun-number
    category: NOUN:NUM
    level: A2
    verdict: optional
    text: '"Lots of" and "a lot of" mean the same, but "lots of" is less formal.'
    meaning:
      - when: right is lower "lot"
        text: '"Lot" needs "a" before it.'
      - '"Lots" has no "a" before it.'
    says:
      suggestion:
        - when: right is lower "lot"
          text: You can write "a lot".
        - You can write "lots".
    examples:
      - She has a lot of friends.

  - id: singular-or-plural
    name: Singular or plural
    class: noun-number
    category: NOUN:NUM
    level: A1
    verdict: depends
    ideas: singular, plural
    text: The singular is for one, and the plural is for more.
    meaning:
      - Here "{noun}" is singular, but "{plural-verb}" goes with a plural.
      - '"{capitalise(owner)} {noun}" means one that everyone shares. If each person has their own, use the plural.'
      - when: >-
          right is (plural and takes-a-plural-verb and has no conjunct) and kept-verb.lower =
          first-verb(right.head).lower
        text: The verb "{first-verb(right.head)}" goes with a plural, so "{right}" matches it.
      - when: right is singular and takes-a-singular-verb(right) and kept-verb.lower = first-verb(right.head).lower
        text: The verb "{first-verb(right.head)}" goes with a singular, so "{right}" matches it.
      - when: right is singular and right.determiner is (["a", "an", "every", "each", "another", "this", "that"])
        text: The {new-or-corrected} sentence has "{right.determiner.lower}", which goes with the singular "{right}".
      - when: right is plural and right.determiner is (["these", "those", "both"])
        text: The {new-or-corrected} sentence has "{right.determiner.lower}", which goes with the plural "{right}".
      - when: right is "cent" and right.previous is "per"
        text: '"Per cent" means "in every hundred", and it has no -s.'
      - when: right is plural and right has numeral (not ["one", "1"] and not names-a-time) and right has no compound
        text: After the number "{right.numeral}", we use the plural.
      - when: right is plural and right has determiner (["any", "no"]) and noun has determiner (["any", "no"])
        text: After "{right.determiner.lower}", a noun that you can count is often plural.
      - when: >-
          right is plural and right has preposition ("of") and right.head is lemma
          "number/list/proportion/percentage/majority/group/variety/couple/range/series/percent/%"
        text: After "{right.head.lower} of", a noun that you can count is plural.
      - when: right is (plural and previous is "all") and noun.previous is "all"
        text: After "all", a noun that you can count is usually plural.
      - when: right is singular and <(lemma "type/kind/sort" and singular) "of" right>
        text: After "{right.previous.previous.lower} of", the noun is usually singular.
      - when: right is (singular and ways-to-travel and previous is "by")
        text: To say how people travel, use "by" and the singular, as in "by {right.lower}".
      - when: right is (plural and names-several-subjects)
        text: Here "{right}" says what "{right.subject}" are, so it is plural too.
      - when: right is (plural and not determined) and noun has determiner (article)
        text: >-
          "{capitalise(noun.determiner(article).lower)} {noun.lower}" is usually just one. For "{right.lower}" in
          general, use the plural alone.
      - when: right is (plural and things-each-person-has and has-of-phrase and has noun-modifier (plural-noun))
        text: If each of the "{right.noun-modifier(plural-noun)}" has their own "{noun.lower}", use the plural.
      - when: right is (singular and compound and next is noun) and right.head = right.next
        text: A noun that describes another noun is usually singular.
      - when: right is "year" and right.next is "old" and right.next.next is noun
        text: When an age works like an adjective or a noun, we say "year-old", with no -s after "year".
      - when: right is plural and noun is not count-noun
        text: If you mean more than one, or these things in general, use the plural.
      - when: right.lower != singular-form(right) or right.lower = "people"
        text: '"{capitalise(noun.lower)}" would mean that there is just one.'
      - '"{capitalise(noun.lower)}" would mean several. For just one, or the thing as a whole, use "{right.lower}".'
    caveats: plural-for-one-thing

  - id: plural-kept-before-a-noun
    name: Sports club, sales team
    word-by-word: true
    verdict: depends
    class: noun-number
    category: NOUN:NUM
    level: A2
    text: A few nouns usually keep their -s before another noun, as in "sports club".
    reasoning: Before another noun, we usually say "{new.lower}" with its -s, as in "{new.lower} {thing.lower}".
    examples:
      - She works in a sports shop.
      - He joined the sales team.

caveats:
  - id: plural-for-one-thing
    in-general: Some nouns are plural even for one thing, like "trousers" and "scissors".

  - id: same-form-in-the-plural
    in-general: A few nouns do not change in the plural, as in "two sheep".

  - id: number-inside-an-adjective
    in-general: A number and a noun that describe another noun take no -s, as in "a ten-minute walk".

  - id: every-with-a-number
    in-general: With a number, "every" and "another" take a plural, as in "every two weeks".

  - id: some-with-a-singular
    when: word is "some" and word.next is not "of" and not takes-a-plural-verb(noun)
    text: '"Some {noun.lower}" is right if you mean one that you do not know or name.'
    in-general: '"Some" can go with a singular noun that you do not know or name, as in "Some man called".'

lists:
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

  - id: many-of-nouns
    about: Nouns that name a number of things, before "of".
    words:
      amount, billions, collection, couple, crowd, dozens, group, hundreds, list, loads, lot, lots, majority,
      millions, number, pair, percentage, plenty, proportion, quantity, range, series, thousands, variety

  - id: phrases-with-a-plural
    about: Fixed phrases whose last noun is plural. A verb is in its base form.
    words:
      ancient times, any further questions, any more questions, any other questions, best regards, best wishes,
      communication skills, early days, financial problems, have any doubts, have any problems, have any queries,
      have any questions, have any suggestions, human rights, in other words, in terms of, kind regards,
      language skills, living conditions, make friends with, modern times, natural resources, old days, pros and cons,
      recent years, shake hands, social skills, take turns, ups and downs, weather conditions, working conditions

  - id: phrases-with-a-singular
    about: Fixed phrases whose last noun is singular. A verb is in its base form.
    includes: [phrases-never-plural]
    words: >-
      all day, all of the time, all the time, at the same time, bear in mind, by chance, by mistake, for a long time,
      for example, for instance, freedom of speech, in addition, in conclusion, in contact, in detail, in fact,
      in general, in love, in total, in touch, into account, keep in mind, land of opportunity, most of the time,
      much of the time, no doubt, of course, on average, on foot, on purpose, peace of mind, point of view,
      points of view, quality of life, some of the time, standard of living, take advantage, take part, take place,
      to some extent, way of life, ways of life

  - id: words-left-singular
    about: Words that the parser may take for a singular noun, but that take no -s after a number.
    words: >-
      am, billion, dozen, folk, half, hundred, million, o'clock, one, percent, pm, thousand, today, tomorrow,
      yesterday

  - id: numbered-things
    about: Things that a number can name and not count, as in "the 42 bus" or "chapter two".
    words: >-
      book, bus, button, century, chapter, day, exit, ferry, flight, floor, gate, grade, highway, key, level, line,
      model, motorway, page, part, phase, place, platform, position, road, round, route, service, shirt, stage, train,
      tram, week, year

  - id: verbs-with-time
    about: Verbs after which "time" is an amount, and so is uncountable.
    words: give, have, lose, need, save, spend, take, waste

  - id: left-singular-after-lot-of
    about: Countable nouns that are often right in the singular after words like "a lot of".
    words: >-
      activity, adventure, area, atmosphere, attitude, audience, benefit, body, budget, cloud, company, day,
      difference, economy, environment, family, government, heart, number, opportunity, place, population, rate, room,
      salary, skill, sound, surface, world, year

  - id: left-singular-after-some
    about: Nouns that often follow "some" to mean one that is not known, as in "for some reason".
    words: >-
      amount, chance, distance, element, extent, fool, girl, guy, idiot, kid, man, moment, period, person, reason,
      stage, thing, woman

  - id: left-singular-after-all
    about: Nouns that often follow "all" to mean the whole of one thing.
    words: >-
      activity, book, car, city, community, country, event, family, game, group, movie, picture, semester, song, team,
      tree, weekend, world

  - id: verbs-before-some-things
    about: Verbs after which "some" and a countable noun nearly always mean several.
    words: be, buy, eat, give, have, make, see, take, visit

  - id: plural-after-different
    about: Nouns that are usually meant as plurals after "different" or "other" with no article.
    words: country, culture, kind, opinion, place, reason, type, way

  - id: words-that-pick-from-a-group
    about: Words that take "of" and a plural.
    words: both, each, few, many, one, several, three, two

  - id: words-for-a-quantity
    about: Words that let a plural follow "a", as in "a few days".
    words: couple, dozen, few, hundred, little, lot, many, million, thousand

  - id: words-before-people
    about: Words after which "peoples" is a slip for "people", and does not mean nations.
    words: famous, few, many, more, most, much, old, other, poor, rich, young

  - id: plurals-before-nouns
    about: Plurals that keep their -s before another noun, as in "sports club".
    words: arts, communications, drinks, drugs, sales, services, skills, sports, systems

  - id: nouns-of-plural-phrases
    about: The nouns of fixed plural phrases that learners often leave singular.
    words: >-
      condition, day, doubt, friend, hand, problem, query, question, regard, resource, right, skill, suggestion, term,
      time, turn, wish, word, year

  - id: phrases-never-plural
    about: Fixed phrases in which a plural is surely a slip. A verb is in its base form.
    words: >-
      black hair, blond hair, brown hair, by hand, free time, fresh air, hard work, in detail, in my opinion, in
      trouble, into consideration, leisure time, long hair, much time, pay attention, public transport, save time,
      short hair, spare time, spend time, take care, waste time

  - id: things-each-person-has
    about: Things of which each person has their own, so that "their" and "our" usually take the plural.
    words: body, car, career, face, family, head, heart, home, job, life, mind, name, opinion, phone, seat

  - id: meaning-uncounted
    about: What a noun means when it is uncountable. Each is also in meaning-counted.
    prose: true
    pairs:
      ability: skill in general
      activity: being busy
      art: painting, drawing and such work
      beauty: being beautiful
      business: buying and selling
      cake: the food
      change: things becoming different in general
      chicken: the meat
      chocolate: the food
      choice: being free to choose
      coffee: the drink
      communication: sharing information
      competition: trying to beat others
      contact: being in touch
      crime: breaking the law in general
      culture: art and ideas in general
      difficulty: trouble in doing something
      disease: illness in general
      education: teaching and learning in general
      effort: hard work
      exercise: moving to keep fit
      experience: what you learn by doing things
      failure: not succeeding
      fashion: clothes and style in general
      fire: flames in general
      food: what we eat
      freedom: being free
      friendship: being friends in general
      fruit: the food in general
      fuel: what we burn for power
      glass: the material
      hair: all that grows on a head
      history: the past
      improvement: getting better in general
      industry: factories in general
      interest: wanting to know more
      iron: the metal
      language: words in general
      life: living in general
      light: brightness
      material: information or cloth
      meat: the food
      medicine: the science, or drugs in general
      memory: the power to remember
      noise: loud sound in general
      paper: the material
      pleasure: enjoyment
      power: control or energy
      practice: doing something to get better
      quality: how good something is
      responsibility: being responsible
      room: space
      science: the study of nature in general
      society: people living together in general
      space: room, or what is beyond the Earth
      sport: games and exercise in general
      strength: being strong
      success: doing well in general
      technology: machines and methods in general
      television: the programmes
      thought: thinking
      time: minutes and hours
      truth: what is true in general
      war: fighting in general
      waste: rubbish
      wood: the material
      work: a job or effort

  - id: meaning-counted
    about: What a noun means with "a" or in the plural.
    prose: true
    pairs:
      ability: something that a person can do
      activity: something that people do
      art: a special skill or kind of art
      beauty: a beautiful person or thing
      business: a company
      cake: a whole cake
      change: one thing that becomes different
      chicken: the bird
      chocolate: a small sweet
      choice: something that you choose
      coffee: a cup or kind of it
      communication: a message or a system for sending messages
      competition: an event with winners
      contact: a person you know
      crime: one illegal act
      culture: the way of life of one group
      difficulty: a problem
      disease: one kind of illness
      education: the learning that one person gets
      effort: an attempt
      exercise: a task or a set of movements
      experience: something that happened to you
      failure: a person or thing that fails
      fashion: one popular style
      fire: one event or place where something burns
      food: a kind of food
      freedom: one particular right
      friendship: one relationship with a friend
      fruit: a kind of fruit
      fuel: a kind of fuel
      glass: something to drink from
      hair: a single hair
      history: the story of one thing
      improvement: one change for the better
      industry: one kind of business
      interest: a hobby or subject that you like
      iron: a tool for pressing clothes
      language: one language, like French
      life: the life of one person
      light: a lamp
      material: a kind of substance
      meat: a kind of meat
      medicine: one kind of drug
      memory: something that you remember
      noise: one sound
      paper: a newspaper, an essay or an exam
      pleasure: something that you enjoy
      power: a special ability or a strong country
      practice: a usual way of doing things
      quality: a feature of a person or thing
      responsibility: a duty
      room: a part of a building
      science: one subject, like physics
      society: one community or club
      space: one empty place
      sport: one kind, like tennis
      strength: a good point
      success: a person or thing that does well
      technology: one kind of them
      television: the machine
      thought: an idea
      time: an occasion or a period
      truth: one true fact
      war: one conflict
      waste: a bad use of something
      wood: a small forest
      work: something that an artist or writer made

  - id: meaning-in-the-plural
    about: The meaning in which a noun is usually plural.
    prose: true
    pairs:
      affairs: public or private matters
      arts: music, theatre and painting together
      authorities: the people in charge
      circumstances: the facts around an event
      conditions: the situation in which people live or work
      congratulations: praise for a success
      details: the facts about something
      directions: help in finding the way
      emissions: gases sent into the air
      expenses: the money that you spend on things
      exports: things sold to other countries
      facilities: the rooms and equipment in a place
      feelings: someone's emotions
      finances: the money that someone has
      fireworks: a show of lights in the sky
      goods: things that are made to be sold
      grades: someone's results at school
      headphones: what you wear to listen
      imports: things bought from other countries
      instructions: words that tell you what to do
      jeans: the piece of clothing
      lyrics: the words of a song
      manners: polite behaviour
      needs: the things that someone must have
      qualifications: the exams that someone has passed
      refreshments: food and drink at an event
      relations: the way that groups get on
      resources: the money and materials that can be used
      sales: the amount that is sold
      savings: money that you have kept
      scissors: the tool for cutting
      shorts: the piece of clothing
      skills: the things that someone does well
      stairs: the steps between floors
      statistics: facts given as numbers
      studies: someone's work as a student
      surroundings: the things around you
      trousers: the piece of clothing
      wages: the pay for a job

  - id: verbs-of-taste
    about: Verbs whose object often names things in general.
    words: >-
      adore, dislike, enjoy, hate, like, love, prefer

  - id: liked-in-general
    about: Nouns that are plural when we say that we like or hate them in general.
    words: >-
      bee, bicycle, butterfly, cat, cookie, dog, doll, dolphin, elephant, exam, hamburger, horse, joke, kitten, lion,
      monkey, mosquito, motorbike, museum, novel, panda, party, penguin, pet, poem, puppy, puzzle, rat, sandwich,
      snake, spider, story, tiger

map:
  - codes: CD_NN, MANY_NN, m-singular-after-number
    rule: plural-after-number
  - codes: A_LOT_OF_NN, m-singular-after-quantifier
    rule: plural-after-number
  - codes: m-singular-after-one-of
    rule: plural-after-one-of
  - codes: m-bare-singular
    rule: plural-for-general-meaning
  - codes: EACH_EVERY_NNS, ONE_PLURAL, m-plural-after-every
    rule: singular-after-one
  - codes: m-uncountable-plural
    rule: uncountable-has-no-plural
  - codes: m-irregular-plural
    rule: irregular-plural

exercises:
  - id: plural-for-general-meaning-1
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: My brother is afraid of (spider).
    responses:
      - My brother is afraid of ?the spiders.
      - My brother is afraid of (the | a | that | this) spider.
  - id: plural-for-general-meaning-2
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: This shop sells books and (toy).
    responses: This shop sells books and toys.
  - id: plural-for-general-meaning-3
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: Mia and Sam are good (student).
    responses: Mia and Sam are good students.
  - id: plural-for-general-meaning-4
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: There are (tree) along the river.
    responses: There are ?(some | many) trees along the river.
  - id: plural-for-general-meaning-5
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: This park is popular with (tourist).
    responses: This park is popular with ?the tourists.
  - id: plural-after-number-1
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: We have two (cat).
    responses: We have two cats.
  - id: plural-after-number-2
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: She asked many (question).
    responses: She asked many questions.
  - id: plural-after-number-3
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: The trip took five (hour).
    responses: The trip took five hours.
  - id: plural-after-number-4
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: I bought a few (apple).
    responses: I bought a few apples.
  - id: plural-after-number-5
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: There are twelve (box) in the van.
    responses: There are twelve boxes in the van.
  - id: singular-after-one-1
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: I walk the dog every mornings.
    responses: I walk the dog (every morning | each morning | in the mornings | most mornings).
  - id: singular-after-one-2
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: That was a nice presents.
    responses:
      - That was a nice present.
      - Those were nice presents.
  - id: singular-after-one-3
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: This is an old photos.
    responses:
      - This is an old photo.
      - These are old photos.
  - id: singular-after-one-4
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: Each students has a desk.
    responses:
      - (Each | Every) student has a desk.
      - Each of the students has a desk.
  - id: singular-after-one-5
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: We have only one keys.
    responses: We have only one (key | set of keys).
  - id: irregular-plural-1
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Three childs are playing outside.
    responses: Three children are playing outside.
  - id: irregular-plural-2
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Two womans got on the bus.
    responses: Two women got on the bus.
  - id: irregular-plural-3
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: I brush my tooths twice a day.
    responses: I brush my teeth twice a day.
  - id: irregular-plural-4
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Both of my foots are cold.
    responses: Both ?of my feet are cold.
  - id: irregular-plural-5
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: We need four knifes and four forks.
    responses: We need four knives and four forks.

tests:
  - id: plural-after-three
    sentence: I have three [book].
    rule: plural-after-number
    fix: books
    mentions: more than one

  - id: plural-after-one-of-my
    sentence: One of my [cousin] is here.
    rule: plural-after-one-of
    fix: cousins

  - id: singular-after-each
    sentence: Each [rooms] has a bath.
    rule: singular-after-one
    fix: room

  - id: many-advices-is-one-error
    sentence: She gave me [many advices].
    rule: uncountable-has-no-plural
    fix: a lot of advice

  - id: womans-is-women
    sentence: Three [womans] came in.
    rule: irregular-plural
    fix: women

  - id: no-s-on-thousand
    sentence: It costs five [thousands] dollars.
    rule: no-plural-in-numbers
    fix: thousand

  - id: number-alone-depends
    sentence: Close the window.
    corrected: Close the windows.
    rule: singular-or-plural
    mentions: just one

  - id: by-road-needs-no-article
    sentence: Most goods are carried by road.
    correct: true

  - id: material-is-uncountable-too
    sentence: The library collects new material every year.
    correct: true

  - id: place-in-a-race-needs-no-article
    sentence: Our team finished in fourth place.
    correct: true

  - id: titles-need-no-article
    sentence: He was appointed head of the school.
    correct: true

  - id: lots-of-is-not-called-wrong
    sentence: We have lots of time.
    corrected: We have a lot of time.
    rule: lots-or-a-lot
    mentions: mean the same

  - id: any-in-a-question
    sentence: Are there some shops here?
    corrected: Are there any shops here?
    mentions: in questions

  - id: a-guessed-a-names-the-other-fixes
    sentence: I want to buy [] new laptop.
    mentions: [if you mean any one, 'use "the"', plural]

  - id: a-guessed-the-names-the-other-fixes
    sentence: Please close [] window.
    mentions: [if the reader knows which one, 'use "a"', plural]

  - id: a-guessed-plural-names-the-articles
    sentence: This website is useful for [student].
    mentions: [add an article, just one]

  - id: these-may-be-the-slip
    sentence: I know these [song].
    mentions: write "this"

  - id: the-plural-ending-may-be-the-slip
    sentence: She bought [a] new coats.
    mentions: write "coat"

  - id: a-may-be-the-slip
    sentence: We have a [dogs].
    mentions: take out "a"

  - id: trousers-have-no-singular-to-offer
    sentence: He wore [a] black trousers.
    never-mentions: just one

  - id: different-may-need-a
    sentence: Japan has different [way] of life.
    mentions: a different

  - id: a-in-a-few-does-not-mean-one
    sentence: A few shops were open.
    corrected: Few shops were open.
    mentions: almost none
    never-mentions: means one

  - id: mankind-is-not-one-of-several
    sentence: War is a danger to [the] mankind.
    never-mentions: which

  - id: the-goes-with-any-noun
    sentence: Those furniture is new.
    corrected: The furniture is new.
    mentions: goes with any noun

  - id: and-explains-the-plural-verb
    sentence: Our garden and houses need water.
    corrected: Our gardens and houses need water.
    rule: singular-or-plural
    never-mentions: goes with a plural

  - id: liking-takes-the-plural
    sentence: I like dog.
    fix: dogs
    mentions: in general

  - id: this-and-is-show-one
    sentence: This books is mine.
    becomes: This book is mine.

  - id: both-meanings-are-given
    sentence: The job needs an experience.
    corrected: The job needs experience.
    rule: countable-or-uncountable
    mentions: something that happened to you

  - id: a-plural-is-not-called-uncountable
    sentence: We need new rules and [law].
    corrected: We need new rules and laws.
    never-mentions: '"laws" is uncountable'

  - id: a-noun-called-it-is-not-made-plural
    sentence: People can pay for product and then try it at home.
    correct: true

  - id: a-described-two-way-noun-is-one-example
    sentence: There was [] slight change.
    corrected: There was a slight change.
    never-mentions: uncountable
