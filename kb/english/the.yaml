# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: the-with-singular-noun
    name: The with a singular noun
    class: article
    category: DET
    level: A1
    ideas: article, countable-noun, singular
    text: A singular countable noun usually needs a word like "a", "the" or "my".
    caveats: phrases-without-an-article
    reasoning:
      - when: error.new.first is owner-word
        text: Here "{noun}" is singular and has no article. "{capitalise(error.new.lower)}" shows whose it is.
      - when: noun is has-of-phrase
        text: Here the words after "of" tell us which "{noun.lower}" you mean, so it takes "the".
      - when: fix-is-ours
        text: Here "{noun}" is singular and has no article.
      - when: exists(picker)
        text: Here "{picker.lower}" tells the reader which you mean, so it takes "the".
      - when: noun is picked-out-by-next-words
        text: Here the words after "{noun.lower}" tell the reader which you mean.
      - when: noun is names-a-kind
        text: '"The {noun.lower}" can mean one that the reader knows, or all things of its kind, in general.'
      - Here "{noun}" has no article. "The" shows that the reader knows which one.
    hint: Here "{noun}" is one thing or person. What small word is missing?
    says:
      corr_elab:
        - when: fix-is-ours and error.new.first is "the" and noun is not (surely-takes-the or has-of-phrase)
          text: Add {what-is-added} {where-it-goes} if the reader knows which one. If not, use "a" or the plural.
    contrast:
      - when: error.new.first is not owner-word and noun is not has-of-phrase
          and (not fix-is-ours or noun is surely-takes-the)
        text: If you mean any one, use "a" or "an".
    examples:
      - Please open the door.
      - The bus is late.
      - I lost my ticket.

  - id: the-with-superlatives
    name: The with superlatives
    class: article
    category: DET
    level: A2
    ideas: superlative, definite-article
    text: A superlative before a noun usually needs "the".
    reasoning:
      - when: picker is "most"
        text: Here "{picker} {picker.next}" is a superlative. It picks one out of a group.
      - Here "{picker}" is a superlative. It picks one out of a group.
    hint: Look at "{picker}". Which small word goes before it?
    examples:
      - She is the tallest girl here.
      - It is the most expensive room.
      - This is the best way.

  - id: the-with-only-one
    name: The when other words say which
    class: article
    category: DET
    level: A2
    ideas: definite-article
    text: We usually use "the" when other words tell us which one.
    reasoning:
      - when: picker is "same"
        text: We say "the same", because "same" points to something that the reader knows.
      - when: picker is ["whole", "entire", "only"]
        text: Here "{picker}" needs an article before it, and "the" is the usual one.
      - Here "{picker.lower}" tells the reader which you mean, so it takes "the".
      - Here the words after "of" tell us which "{noun.lower}" you mean, so it takes "the".
    hint:
      - Look at "{picker}". Which small word goes before it?
      - Look at the words after "{noun}". Do they tell us which one?
    examples:
      - We live on the second floor.
      - I like the smell of coffee.
      - We are the same age.
      - Read the following text.

  - id: the-with-one-of-a-series
    name: The first, the next, the last
    class: article
    category: DET
    level: A2
    second-opinion: false
    ideas: definite-article
    text: We usually put "the" before words like "first", "next" and "last" when they tell us which one.
    reasoning: Here "{picker.lower}" tells the reader which "{noun.lower}" you mean, so it takes "the".
    hint: Look at "{picker}". Which small word goes before it?
    examples:
      - The first question was easy.
      - The next bus leaves at six.
      - The last page is missing.

  - id: the-with-next-and-last
    name: Next and last, with or without the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: definite-article
    word-by-word: true
    text: '"Next" and "last" have no "the" when we count time from now.'
    meaning:
      - when: error.change = "remove"
        text: When we count time from now, "{picker.lower}" has no "the", as in "{picker.lower} week".
      - when: picker is "last"
        text: When "last" means at the end, or before this one, we say "the last".
      - When "next" means the one after another, we say "the next".
    examples:
      - I saw him last week, on the last day of school.

  - id: the-with-unique-things
    name: The with things that are the only one
    class: article
    category: DET
    level: A2
    ideas: definite-article
    word-by-word: true
    text: Use "the" for something that is the only one.
    reasoning:
      - when: noun is ["earth", "equator", "globe", "internet", "moon", "sky", "sun", "universe", "world"]
        text: There is only one "{noun.lower}" for all of us, so we say "the {noun.lower}".
      - Everyone knows which "{noun.lower}" you mean, so we usually say "the {noun.lower}".
    hint: Is there one "{noun.lower}" that everyone knows? Which small word shows that?
    examples:
      - The moon is bright.
      - The sky is blue.
      - I found it on the internet.

  - id: the-with-names
    name: The with names
    class: article
    category: DET
    level: A2
    ideas: proper-noun, definite-article
    text: Most names have no "the", but some need it.
    reasoning:
      - when: >-
          error.change = "add" and ends-with(lower-case(name), ["states", "kingdom", "republic", "union", "emirates",
          "federation"])
        text: Names with a word like "States", "Kingdom" or "Republic" take "the".
      - when: error.change = "add"
        text: '"{name}" is a name that usually takes "the".'
      - when: starts-with(name, ["1", "2"])
        text: A year works like a name, so "{name}" has no "the".
      - when: exists(title)
        text: A title with a name, like "{name}", has no "the".
      - '"{name}" is a name that has no "the".'
    examples:
      - We flew from Canada to the Philippines.
      - She lives in the UK.

  - id: names-with-or-without-the
    name: Names with or without the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: proper-noun, definite-article
    word-by-word: true
    text: Some names have "the", and others do not.
    meaning:
      - when: error.change = "add"
        text: Many names of buildings, groups, regions and events take "the".
      - Most names of people, places and companies have no "the".
    examples:
      - Anna visited the British Museum.

  - id: article-in-fixed-phrase
    name: Articles in fixed phrases
    class: article
    category: DET
    level: A2
    ideas: fixed-phrase, article
    word-by-word: true
    text: Some fixed phrases have an article, and some have none.
    phrase: '{idiom}'
    examples:
      - By the way, I came on foot.
      - We waited for a long time.
    reasoning:
      - when: error.change = "remove"
        text: '"{capitalise(idiom)}" is a fixed phrase, and it has no article.'
      - when: error.old.first is article
        text: '"{capitalise(idiom)}" is a fixed phrase, so its article does not change.'
      - '"{capitalise(idiom)}" is a fixed phrase, and it needs its article.'

  - id: phrase-with-or-without-article
    name: Phrases that often have no article
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: fixed-phrase, article
    word-by-word: true
    text: Some common phrases have no article when they have their usual, general meaning.
    meaning: In its usual, general meaning, "{idiom}" has no article.
    examples:
      - The children are in bed.

  - id: future-and-case-with-the
    name: In future and in case of, with or without the
    class: article
    category: DET
    level: B1
    verdict: depends
    ideas: fixed-phrase, definite-article
    word-by-word: true
    text: Some phrases change their meaning when you add "the".
    meaning:
      - when: noun is "future"
        text: '"In the future" means at a later time. In British English, "in future" means from now on.'
      - '"In the case of" means "if we talk about". "In case of" means "if this happens".'

  - id: no-the-with-sports-and-subjects
    name: No the with sports and school subjects
    class: article
    category: DET
    level: A1
    ideas: definite-article
    word-by-word: true
    text: The name of a sport, a game or a school subject has no "the".
    reasoning: Here "{noun}" names a sport, game or subject, so it has no "the".
    hint: Look at the word before "{noun}". Does this name need it?
    examples:
      - Rugby is popular in Wales.
      - I like history.

  - id: no-the-in-general
    name: No the for things in general
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: general-meaning, definite-article, uncountable-noun
    check-from: 0.92
    text: Plural and uncountable nouns have no "the" when their meaning is general.
    meaning:
      - when: original is singular and noun is plural
        text: '"The {original.lower}" usually means one that the reader knows, but "{noun.lower}" is general.'
      - when: noun is ["humanity", "mankind"]
        text: '"{capitalise(noun.lower)}" means all people, so it usually has no "the".'
      - when: noun is "nature" and noun is not has-of-phrase
        text: When "nature" means plants, animals and the world around us, it has no "the".
      - when: noun is "society" and noun is not has-of-phrase
        text: When "society" means people living together in general, it has no "the".
      - when: noun is lower "others"
        text: '"The others" means the rest of one group. "Others" means other people or things in general.'
      - when: noun is plural
        text: With "the", you mean certain "{noun.lower}" that the reader already knows.
      - 'With "the", you do not mean "{noun.lower}" in general, but something that the reader already knows.'
    caveats: the-for-a-whole-group
    examples:
      - Cats like milk.
      - Life is short.
      - Young people love music.

  - id: the-for-known-things
    name: The for things the reader knows
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: definite-article
    check-from: 0.9
    text: Use "the" when the reader can tell which you mean.
    meaning:
      - when: noun is ("minimum/maximum/average" and not has-of-phrase)
        text: A set of numbers has only one "{noun.lower}", so it takes "the".
      - when: noun is "public" and noun is noun
        text: For people in general, we say "the public".
      - when: noun is has-of-phrase and not <noun "of" "view">
        text: Here the words after "of" tell the reader which "{noun.lower}" you mean.
      - when: exists(picker)
        text: Here "{picker.lower}" tells the reader which you mean, so it takes "the".
      - when: noun is picked-out-by-next-words
        text: Here the words after "{noun.lower}" tell the reader which you mean.
      - when: noun is ("population" and has no compound and has no modifier)
        text: '"The population" means all the people of one place or group, so it takes "the".'
      - when: noun is names-a-kind
        text: '"The {noun.lower}" can mean one that the reader knows, or all things of its kind, in general.'
      - when: noun is lemma "other"
        text: '"The {noun.lower}" means the rest of a pair or group.'
      - when: noun is lower "media"
        text: For newspapers, radio and television together, we usually say "the media".
      - when: added.previous is "all" and noun is noun
        text: '"All the {noun.lower}" means a known set. Without "the", it is general.'
      - when: noun is singular and noun has modifier and noun is not mass-noun
        text: '"The" shows that the reader can tell which "{noun.lower}" you mean.'
      - when: noun is plural and noun has numeral
        text: '"The" shows that you mean these same {noun.numeral} {noun.lower}, and not any others.'
      - when: >-
          noun is (plural or mass-noun or two-way-noun and has no compound) and original.lower = noun.lower and
          original is not determined
        text: Without "the", "{noun}" is general. With "the", it points to something the reader knows.
      - when: noun is noun
        text: '"The" shows that the reader knows which "{noun.lower}" you mean.'
    caveats: known-places-without-the
    examples:
      - The books in this shop are old.
      - I liked the people I met.
      - The water here is cold.

  - id: a-or-the
    name: A or the
    class: article
    category: DET
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: indefinite-article, definite-article
    text: '"A" is for something new to the reader, and "the" is for something known.'
    meaning:
      - when: <existential-there (lemma "be") right:indefinite-article>
        text: '"There {right.previous.lower}" brings in something new, so it usually has "{right.lower}" after it.'
      - when: right is indefinite-article and <right "lack/quarter/third/fifth/variety/range/couple/series/total" "of">
        text: When this is new to the reader, we say "{right.lower} {right.next.lower} of".
      - when: right is indefinite-article and noun-after(right) is ("role/part" and head is lemma "play")
        text: The usual phrase is "play a {noun-after(right).lower}", also with a word like "big" in it.
      - when: <right "number" "of">
        text: '"A number of" means several. "The number of" says how many there are.'
      - when: right is "the" and noun-after(right) is has-of-phrase
        text: Here the words after "of" tell the reader which "{noun-after(right).lower}" you mean.
      - when: right is "the" and picker is superlative-adjective
        text: Here "{picker}" is a superlative. It picks one out of a group.
      - when: exists(picker)
        text: Here "{picker.lower}" tells the reader which you mean, so it takes "the".
      - when: right is "the" and noun is picked-out-by-next-words
        text: Here the words after "{noun.lower}" tell the reader which you mean.
      - when: right is "the" and noun is names-a-kind
        text: '"The {noun.lower}" can mean one that the reader knows, or all things of its kind, in general.'
      - when: right is "the"
        text: '"The" shows that the reader can tell which "{noun-after(right).lower}" you mean.'
      - when: right is "the"
        text: '"The" shows that the reader can tell which one you mean.'
      - when: noun is (says-what-it-is and ends-noun-phrase and (countable-people or has modifier))
        text: Use "{right.lower}" to say what kind of person or thing someone or something is.
      - when: noun-after(right) is ends-noun-phrase
        text: With "the", the reader would ask "Which {noun-after(right).lower}?"
      - With "the", the reader would ask "Which one?"
    caveats: known-places-without-the
    examples:
      - I saw a dog. The dog was black.

  - id: the-with-groups-of-people
    name: The with an adjective for a group
    class: article
    category: DET
    level: B1
    ideas: definite-article, adjective
    text: An adjective needs "the" when it names a whole group of people.
    reasoning: Here "{group}" stands for the people, with no noun after it, so it takes "the".
    examples:
      - The French love cheese.
      - We must help the poor.

  - id: no-the-before-most
    name: '"Most" for nearly all'
    class: article
    category: DET
    level: A2
    word-by-word: true
    text: When "most" means nearly all, it has no "the".
    reasoning: Here "most" means nearly all, so it has no "the". "The most" means more than all the others.
    examples:
      - Most children like sweets.
      - I know most of them.

  - id: no-the-with-the-new-noun
    name: A new noun with no the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: plural, uncountable-noun
    text: A plural or uncountable noun needs no "the" when you do not point to something the reader knows.
    meaning: The {new-or-corrected} sentence uses "{now}" in this more general way.

  - id: the-most-or-most
    name: '"Like most" or "like the most"'
    category: DET
    level: B1
    verdict: optional
    word-by-word: true
    text: With a verb, "most" and "the most" mean the same.
    reasoning: '"{capitalise(degree.lower)}" goes with a verb here, so it is right with or without "the".'

  - id: no-the-before-an-action
    name: No "the" before an -ing form with an object
    class: article
    category: DET
    level: B1
    text: An -ing form has no "the" when its object comes straight after it.
    reasoning: Here "{action.lower}" names an action, and the next words are its object.
    examples:
      - You learn a lot by reading books.
      - He left after locking the door.

caveats:
  - id: the-for-a-whole-group
    in-general: Some groups of people take "the" even in general, as in "the rich" and "the young".

  - id: known-places-without-the
    in-general: Some common phrases have no article, like "at home", "in bed" and "at work".

lists:
  - id: kinds-named-with-the
    about: Inventions, animals and parts of the body, whose singular with "the" can name the whole kind.
    words:
      aeroplane, airplane, automobile, bicycle, body, brain, camera, computer, dolphin, elephant, guitar, heart, laptop,
      lion, liver, microscope, microwave, panda, piano, smartphone, telephone, telescope, tiger, violin, whale, wheel

  - id: words-that-pick-out
    about: Words before a noun that tell the reader which one is meant.
    includes: [only-one-adjectives]
    words:
      abovementioned, aforementioned, average, current, final, former, given, horizontal, initial, listed, opposite,
      overall, previous, remaining, total, vertical

  - id: verbs-before-most
    about: Verbs that "most" or "the most" often follows.
    words: like, love, enjoy, hate, miss, need, want, help, change, affect, surprise, impress, interest, worry, admire

  - id: decades
    about: Decades and centuries written in figures.
    words:
      1200s, 1300s, 1400s, 1500s, 1600s, 1700s, 1800s, 1900s, 1910s, 1920s, 1930s, 1940s, 1950s, 1960s, 1970s, 1980s,
      1990s, 2000s, 2010s, 2020s, 2030s, 2040s, 2050s, 2100s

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

  - id: names-without-the
    about: Names that take no article.
    includes: [well-known-places]
    words: >-
      april, august, berlin, boston, chile, december, ethiopia, facebook, february, google, holland, instagram, january,
      july, june, jupiter, kazakhstan, mars, morocco, november, october, saturn, september, shanghai, twitter, venus,
      wales, yemen, youtube

  - id: idea-nouns
    about: Nouns that learners often give "the" when they mean the idea in general.
    includes: [ideas-often-known]
    words: >-
      education, failure, globalisation, globalization, happiness, health, humanity, knowledge, life, mankind, nature,
      pollution, poverty, society, success, tourism, unemployment

  - id: sports-and-subjects
    about: Sports, games and school subjects.
    words:
      art, athletics, badminton, baseball, basketball, biology, boxing, chemistry, chess, cricket, cycling, economics,
      football, geography, golf, gymnastics, handball, history, hockey, judo, karate, literature, math, mathematics,
      maths, music, philosophy, physics, psychology, rugby, science, skiing, soccer, swimming, tennis, volleyball

  - id: phrases-with-an-article
    about: Fixed phrases that need their article. A verb is in its base form.
    words:
      after a while, all the time, as a child, as a consequence, as a matter of, as a result, as a rule, as a whole,
      ask a question, at a glance, at a time, at the age of, at the back of, at the beginning, at the bottom,
      at the end, at the expense of, at the moment, at the same time, at the seaside, at the top, at the weekend,
      be a pity, be a pleasure, be a shame, be a waste of, break the ice, by the end, by the way, catch a cold,
      catch the eye, do a favor, do a favour, do the shopping, during the day, during the night, earn a living,
      find the truth, for a change, for a long time, for a moment, for a short time, for a walk, for a while,
      for the better, for the moment, for the most part, for the purpose of, for the rest, for the sake of,
      for the worse, from the beginning, get a refund, give an example, half an hour, have a bath, have a break,
      have a chance, have a chat, have a cold, have a drink, have a fever, have a good time, have a great time,
      have a hard time, have a headache, have a laugh, have a look, have a nice time, have a party, have a picnic,
      have a refund, have a rest, have a right to, have a shower, have a swim, have a talk, have a wonderful time,
      have an effect on, have an impact on, have an influence on, in a hurry, in a matter of, in a sense, in a word,
      in the afternoon, in the air, in the beginning, in the case of, in the center of, in the centre of,
      in the countryside, in the course of, in the dark, in the daytime, in the east, in the end, in the evening,
      in the face of, in the field of, in the form of, in the future, in the long run, in the long term,
      in the majority, in the meantime, in the middle, in the minority, in the mood, in the morning, in the mountains,
      in the near future, in the north, in the past, in the process of, in the rain, in the sea,
      in the south, in the suburbs, in the west, in the wild, know the truth, learn the truth, make a choice,
      make a complaint, make a decision, make a difference, make a list, make a living, make a mistake,
      make a reservation, make a suggestion, make a wish, make an effort, of the public, on the basis of,
      on the contrary, on the ground, on the increase, on the left, on the other hand, on the part of, on the phone,
      on the radio, on the right, on the rise, on the spot, on the way, on the weekend, on the whole, once a day,
      once a month, once a week, once a year, play the piano, play the violin, say the truth, speak the truth,
      take a bath, take a break, take a chance, take a long time, take a look, take a nap, take a photo, take a rest,
      take a risk, take a seat, take a shower, take a walk, tell the truth, to a degree, to the public,
      to the radio, to the theater, to the theatre, twice a day, twice a month, twice a week, twice a year,
      until the end, with the exception of, with the help of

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

  - id: adjectives-for-a-known-one
    about: Adjectives that leave a known thing known, as in "the local station".
    words:
      average, local, next, older, total, young, younger

  - id: verbs-before-a-known-thing
    about: Verbs whose object the reader usually knows, as in "close the door".
    words:
      answer, catch, clean, close, cross, enjoy, enter, fail, lock, miss, open, pass, reach, read, shut, visit, watch

  - id: places-of-business
    about: Places of which a town has several.
    words:
      bank, hotel, museum, pub, restaurant, shop, store, supermarket

  - id: things-we-thank-for
    about: Things that a letter thanks its reader for.
    words:
      answer, email, gift, invitation, letter, message, offer, present, reply

  - id: nouns-after-a-bare-superlative
    about: Nouns that make a set phrase with a superlative, as in "best wishes".
    words:
      case, friend, practice, regard, seller, wish

  - id: nouns-of-degree
    about: Nouns whose degree a superlative gives with no article, as in "of greatest importance".
    words:
      approach, concern, effect, importance, interest, need, priority, quality, risk, value

  - id: nouns-for-activities
    about: Nouns for an activity, which need no article before "of".
    words:
      creation, development, growth, introduction, production, use

  - id: causes-and-results
    about: Nouns that often take "a" before "of", as in "there is a risk of fire".
    words:
      advantage, cause, disadvantage, effect, possibility, problem, result, risk

  - id: points-in-a-series
    about: Things that a writer goes through in order, as in "the second reason".
    words: >-
      advantage, argument, aspect, benefit, cause, chapter, chart, diagram, difference, disadvantage, drawback, example,
      factor, graph, idea, issue, method, option, paragraph, part, picture, point, problem, question, reason, solution,
      stage, step, suggestion, thing, tip, topic, way

  - id: nouns-after-a-bare-ordinal
    about: Nouns that need no article after an ordinal, as in "first prize".
    words: >-
      aid, attempt, base, blush, class, degree, fiddle, gear, glance, grade, half, hand, impression, instance, language,
      light, name, nature, opinion, person, place, position, prize, round, sight, slip, spot, strike, thought

  - id: widely-learnt-languages
    about: Languages that many people learn.
    words:
      arabic, chinese, english, french, german, italian, japanese, russian, spanish

  - id: adjectives-for-a-good-time
    about: Adjectives that fit "have a ... time".
    words:
      amazing, bad, fantastic, good, great, lovely, nice, terrible, wonderful

  - id: words-before-a-in-phrases
    about: First words of fixed phrases whose "a" is never left out.
    words:
      after, as, ask, be, earn, for, get, give, half, have, in, make, once, take, twice

  - id: phrases-with-an-optional-the
    about: Fixed phrases that are also right without "the".
    words:
      in the case of, in the future, play the piano

  - id: phrases-with-one-article-only
    about: Fixed phrases in which the other article is wrong.
    words:
      as a consequence, as a matter of, as a result, as a rule, as a whole, at the age of, at the expense of,
      at the same time, break the ice, by the way, catch the eye, for the better, for the sake of, for the worse,
      in a hurry, in a matter of, in the end, in the long run, in the meantime, on the basis of, on the contrary,
      on the other hand, on the whole, tell the truth, with the exception of

  - id: kinds-of-people
    about: Words before "people" that usually mean all such people.
    words:
      elderly, famous, many, modern, old, ordinary, successful, young

  - id: ideas-often-known
    about: Idea nouns that often mean one that the reader knows, as in "the technology".
    words:
      death, fashion, friendship, science, sport, technology

  - id: endings-of-ideas
    about: Endings of nouns that name an idea or an activity.
    words:
      ce, ing, ion, ism, ity, ness

  - id: adjectives-for-a-group
    about: Adjectives that name a group of people after "the".
    words: >-
      blind, british, chinese, dead, deaf, disabled, dutch, elderly, english, french, homeless, injured, irish,
      japanese, old, older, poor, portuguese, rich, sick, spanish, swiss, unemployed, vietnamese, wealthy, welsh,
      young, younger

  - id: parts-of-a-text
    about: Things that a writer points back to, as in "the above example".
    words: >-
      address, argument, chart, diagram, example, fact, figure, graph, information, list, paragraph, passage, picture,
      point, question, reason, sentence, statement, table, text

  - id: ing-words-that-describe
    about: Words in -ing that often describe the next noun, as in "the following day".
    words: >-
      closing, coming, developing, existing, following, growing, increasing, leading, opening, remaining, rising,
      starting, surrounding, working

map:
  - codes: m-missing-definite-article
    rule: the-with-singular-noun
  - codes: THE_SUPERLATIVE, m-bare-superlative
    rule: the-with-superlatives
  - codes: m-bare-unique-noun
    rule: the-with-unique-things
  - codes: m-the-with-name
    rule: the-with-names
  - codes: m-generic-the
    rule: no-the-in-general

exercises:
  - id: the-with-singular-noun-1
    rules: the-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: Please close door behind you.
    responses: Please close (the | this | that | my | your) door behind you.
  - id: the-with-singular-noun-2
    rules: the-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: Please put the milk in fridge.
    responses: Please put the milk in (the | my | our | your | a | this | that) fridge.
  - id: the-with-singular-noun-3
    rules: the-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: Mum is cooking in kitchen.
    responses: Mum is cooking in (the | her | our | my | your | their | a) kitchen.
  - id: the-with-singular-noun-4
    rules: the-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: I left my bag in car.
    responses: I left my bag in (the | my | our | your | his | her | their | a | this | that) car.
  - id: the-with-singular-noun-5
    rules: the-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: We waited at station for an hour.
    responses: We waited at (the | a | this | that | our | one) station for an hour.
  - id: article-in-fixed-phrase-1
    rules: article-in-fixed-phrase
    template: correct-it
    with:
      SENTENCE: There are lot of birds here.
    responses:
      - There are (a lot | lots | plenty) of birds here.
      - There are many birds here.
  - id: article-in-fixed-phrase-2
    rules: article-in-fixed-phrase
    template: correct-it
    with:
      SENTENCE: We had great time at the party.
    responses: We had a great time at the party.
  - id: article-in-fixed-phrase-3
    rules: article-in-fixed-phrase
    template: correct-it
    with:
      SENTENCE: I have not seen her for long time.
    responses: I have not seen her (for | in) a long time.
  - id: article-in-fixed-phrase-4
    rules: article-in-fixed-phrase
    template: correct-it
    with:
      SENTENCE: I go to work by the bus.
    responses: I go to work (by | on the) bus.
  - id: article-in-fixed-phrase-5
    rules: article-in-fixed-phrase
    template: correct-it
    with:
      SENTENCE: By way, your sister called.
    responses: By the way, your sister called.
  - id: the-with-unique-things-1
    rules: the-with-unique-things
    template: add-a-word
    with:
      SENTENCE: I read the news on internet.
    responses: I read the news on the internet.
  - id: the-with-unique-things-2
    rules: the-with-unique-things
    template: add-a-word
    with:
      SENTENCE: The plane flew across sky.
    responses: The plane flew across the sky.
  - id: the-with-unique-things-3
    rules: the-with-unique-things
    template: add-a-word
    with:
      SENTENCE: She wants to travel around world.
    responses: She wants to travel around (the | this) world.
  - id: the-with-unique-things-4
    rules: the-with-unique-things
    template: add-a-word
    with:
      SENTENCE: There are no clouds in sky.
    responses: There are no clouds in (the | this | that) sky.
  - id: the-with-unique-things-5
    rules: the-with-unique-things
    template: add-a-word
    with:
      SENTENCE: Do not look straight at sun.
    responses: Do not look straight at the sun.

tests:
  - id: the-can-name-a-kind
    sentence: Life changed when [] telephone arrived.
    corrected: Life changed when the telephone arrived.
    mentions: in general

  - id: a-word-before-the-noun-says-which
    sentence: It was built in [a] previous century.
    corrected: It was built in the previous century.
    mentions: '"previous" tells the reader'

  - id: words-after-the-noun-say-which
    sentence: I agree with [] ideas mentioned above.
    corrected: I agree with the ideas mentioned above.
    mentions: the words after

  - id: the-modern-world-is-the-only-one
    sentence: Phones matter in [] modern world.
    corrected: Phones matter in the modern world.
    rule: the-with-unique-things

  - id: by-rail-is-a-phrase
    sentence: Coal is carried by [the] rail and road.
    corrected: Coal is carried by rail and road.
    rule: phrase-with-or-without-article

  - id: store-needs-the
    sentence: I walked to [] library.
    rule: the-with-singular-noun
    fix: the
    mentions: has no article

  - id: superlative-needs-the
    sentence: Everest is [] highest mountain.
    rule: the-with-superlatives
    fix: the

  - id: same-needs-the
    sentence: They wore [] same dress.
    rule: the-with-only-one
    fix: the

  - id: sun-needs-the
    sentence: We sat under [] sun.
    rule: the-with-unique-things
    fix: the

  - id: netherlands-needs-the
    sentence: She works in [] Netherlands.
    rule: the-with-names
    fix: the

  - id: other-hand-is-taught-with-on
    sentence: On [] other hand, it is slow.
    rule: article-in-fixed-phrase
    fix: the
    mentions: on the other hand

  - id: the-added-to-plural-depends
    sentence: I fed cats.
    corrected: I fed the cats.
    rule: the-for-known-things
    mentions: is general

  - id: the-removed-from-plural-depends
    sentence: I love the horses.
    corrected: I love horses.
    rule: no-the-in-general

  - id: a-to-the-depends
    sentence: I saw a film.
    corrected: I saw the film.
    rule: a-or-the

  - id: a-dinner-is-not-called-wrong
    sentence: We had a dinner together.
    corrected: We had dinner together.
    rule: phrase-with-or-without-article

  - id: the-earth-is-the-only-one
    sentence: The sun warms earth.
    corrected: The sun warms the earth.
    rule: the-with-unique-things

  - id: in-future-is-not-called-wrong
    sentence: People will live longer in future.
    corrected: People will live longer in the future.
    rule: future-and-case-with-the
    mentions: from now on

  - id: a-year-is-not-a-name
    sentence: She was born in [the] 1998.
    rule: the-with-names
    never-mentions: is a name

  - id: a-favourite-sport-has-no-the
    sentence: My favourite sport is the tennis.
    becomes: My favourite sport is tennis.

  - id: following-gets-one-fix
    sentence: Please answer following question.
    becomes: Please answer the following question.

  - id: above-takes-the
    sentence: I disagree with above statement.
    rule: the-with-only-one
    becomes: I disagree with the above statement.

  - id: at-first-blush-has-no-article
    sentence: At first blush, the plan seems cheap.
    correct: true

  - id: the-before-an-action-is-not-about-its-object
    sentence: We rested after [the] passing final school exams.
    corrected: We rested after passing final school exams.
    rule: no-the-before-an-action

  - id: the-last-of-a-series-is-sure
    sentence: "[Last] reason is my family."
    proofreader: true
    rule: the-with-one-of-a-series
    verdict: wrong
