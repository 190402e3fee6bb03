# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: a-or-an
    name: A or an
    class: article
    category: DET
    level: A1
    ideas: vowel-sound, consonant-sound
    text: Use "an" before a vowel sound, and "a" before a consonant sound.
    reasoning:
      - when: a-or-an(following) = "an"
        text: The word "{following}" starts with a vowel sound.
      - The word "{following}" starts with a consonant sound.
    hint: Say "{following}". What kind of sound does it start with?
    caveats: sound-not-letter
    examples:
      - She is an artist.
      - It is a useful tool.
      - We waited an hour.

  - id: a-with-singular-noun
    name: A or an with a singular noun
    class: article
    category: DET
    level: A1
    ideas: article, countable-noun, singular
    text: A singular countable noun usually needs a word like "a", "the" or "my".
    caveats: phrases-without-an-article
    reasoning:
      - when: <noun:"lack/variety/range/number" "of"> and noun has no modifier and error.new.count = 1
        text: The usual phrase is "a {noun.lower} of".
      - when: error.previous is "such" and error.new.count = 1
        text: '"Such" does not take the place of "{error.new.lower}", so "{noun}" still needs it.'
      - when: noun.next is possessive-ending
        text: Here "{noun}" has no article. You mean any one {noun.lower}, so it takes "{error.new.first.lower}".
      - when: >-
          noun is says-what-it-is and (noun has subject or noun has no copula)
          and error.new.first.previous.previous is not "there"
        text: Here "{noun}" says what someone or something is, so it takes "{error.new.first.lower}".
      - when: noun is counted-by-its-adjective
        text: With "{noun.previous.lower}", "{noun.lower}" is countable, and here it has no article.
      - when: fix-is-ours or error.new.count > 1
        text: Here "{noun}" is singular and has no article.
      - Here "{noun}" has no article. "{capitalise(error.new.lower)}" means one, without saying which.
    hint: Here "{noun}" is one thing or person. What small word is missing?
    says:
      corr_elab:
        - when: fix-is-ours and noun is not (surely-takes-a or says-what-it-is)
          text: Add {what-is-added} {where-it-goes} if you mean any one. If not, use "the" or the plural.
    contrast:
      - when: not fix-is-ours or noun is surely-takes-a
        text: If the reader already knows which one, use "the".
    examples:
      - I need a pen.
      - She is a nurse.
      - We had an idea.
      - It is a big city.

  - id: no-article-without-noun
    name: No a without a noun
    class: article
    category: DET
    level: A1
    ideas: article, adjective, noun
    text: An adjective with no noun takes no "a" or "an".
    reasoning: Here "{describer}" is an adjective, and no noun comes after it.
    hint: Is there a noun after "{describer}"?
    examples:
      - My room is small.
      - The test was very easy.

  - id: no-a-with-plurals
    name: No a with a plural
    class: article
    category: DET
    level: A1
    ideas: article, plural
    text: '"A" and "an" mean one.'
    caveats: a-few-and-a-number
    reasoning: Here "{noun}" is plural, so "{word.lower}" does not go with it.
    says:
      corr_elab:
        - when: noun is may-be-meant-as-one
          text: Take out {what-is-removed}, or write "{singular-form(noun)}" if you mean just one.
    hint: Is "{noun}" one, or more than one? Look at the words before it.
    examples:
      - I have dogs.
      - She wore new shoes.

  - id: no-a-with-uncountables
    name: No a with an uncountable noun
    class: countability
    category: DET
    level: A2
    ideas: uncountable-noun, article
    text: We do not use "a" or "an" with an uncountable noun.
    reasoning:
      - when: noun is "hair"
        text: For all the hair on a head, "hair" is uncountable.
      - when: noun is ["hardwork", "work"]
        text: In this meaning, "work" is uncountable.
      - In English, "{noun.lower}" is usually uncountable.
    hint: Can you count "{noun.lower}" in English?
    caveats: a-piece-of, uncountable-for-a-kind
    examples:
      - We had good weather.
      - I need information.

  - id: no-a-with-the-new-noun
    name: No a with a plural or uncountable noun
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: plural, uncountable-noun
    text: '"A" and "an" mean one, so they do not usually go with a plural or uncountable noun.'
    meaning:
      - when: now is plural-noun
        text: The {new-or-corrected} sentence has the plural "{now}" here.
      - The {new-or-corrected} sentence has the uncountable noun "{now}" here.

  - id: a-with-lot
    name: A lot, but lots
    class: article
    category: DET
    level: A1
    verdict: depends
    word-by-word: true
    text: For a large amount, we say "a lot" with "a", or "lots" without it.
    meaning:
      - when: right is lower "lot"
        text: We say "a lot" with "a", or "lots" without it.
      - '"Lots" is plural, so it has no "a". We say "lots" or "a lot".'

caveats:
  - id: sound-not-letter
    when: starts-with(following, ["h", "u", "eu", "one"]) and (a-or-an(following) = "an") = starts-with(following, "h")
    text: The sound matters, not the letter.
    in-general: 'Some letters can mislead you: we say "an hour" but "a university".'

  - id: a-piece-of
    when: >-
      noun.lower in ["advice", "information", "news", "furniture", "equipment", "luggage", "evidence", "research",
      "bread", "homework"]
    text: For just one, you can say "a piece of {noun.lower}".
    in-general: For just one, you can often use "a piece of", as in "a piece of advice".

lists:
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

  - id: rarely-with-a
    about: Two-way nouns that hardly ever take "a" in everyday English.
    words:
      accommodation, assistance, cash, damage, data, harm, permission, training, transport, travel

  - id: also-bare-with-an-adjective
    about: Nouns that can stay uncountable after an adjective, as in "strong competition".
    words:
      achievement, adventure, argument, business, choice, competition, conversation, creation, discussion, effort,
      failure, invention, organisation, organization, performance, rest, sport, talk, technique, tradition

  - id: bare-after-be
    about: Countable nouns that can stand alone after "be", as in "there is egg on it".
    words:
      banana, carrot, egg, family, onion, pencil, potato, rabbit, tomato

  - id: counted-after-have
    about: Nouns with a bare use that are countable after "have".
    words:
      appointment, chance, holiday, meeting, place, plan, question

  - id: verbs-before-one-event
    about: Verbs that make a noun like "conversation" countable.
    words:
      create, give, have, make, open, start, take, win

  - id: verbs-of-getting-one
    about: Verbs whose singular object usually means just one.
    words:
      become, buy, find, get, have, make, need, take, write

  - id: qualities-with-no-article
    about: Nouns that stay uncountable after a word like "great".
    words: >-
      effort, experience, impact, influence, opportunity, pleasure, skill

  - id: things-given
    about: Things that we give someone, one at a time.
    words:
      call, chance, discount, gift, hug, kiss, lift, present, refund, ticket

  - id: prepositions-before-a
    about: Prepositions after which a described noun is often new to the reader.
    words:
      after, at, during, for, from, in, into, like, on, through, to, with

  - id: often-bare-after-prepositions
    about: Nouns that often have no "a" after a preposition, as in "in good style".
    words:
      abbreviation, approach, family, file, formation, government, leg, level, outline, point, style, world

  - id: quantities-after-a
    about: Words that make a quantity with "a".
    includes: [words-for-a-quantity]
    words: bit

  - id: counted-when-described
    about: Uncountable nouns that take "a" when later words describe them, as in "a knowledge of French".
    words:
      happiness, knowledge, music, sadness, scenery, toast, wealth

  - id: counted-phrases
    about: Adjectives and nouns that are countable together, although the noun alone may not be.
    words: >-
      bad cold, balanced diet, big success, common language, different language, foreign culture, foreign language,
      good education, good income, good understanding, great success, green light, healthy diet, high income, high
      temperature, huge success, international language, long time, loud noise, low temperature, new language, official
      language, red light, second language, serious crime, serious disease, serious illness, short time, small
      business, strange noise, universal language

  - id: jobs-spelt-as-verbs
    about: Nouns for people that the parser may take for a verb after "be".
    words: >-
      coach, cook, doctor, engineer, guard, guide, judge, model, nurse, pilot, referee, tutor, volunteer

map:
  - codes: EN_A_VS_AN, m-a-or-an
    rule: a-or-an
  - codes: m-missing-indefinite-article
    rule: a-with-singular-noun
  - codes: A_PLURAL, m-a-with-plural
    rule: no-a-with-plurals
  - codes: A_UNCOUNTABLE, m-a-with-uncountable
    rule: no-a-with-uncountables

exercises:
  - id: a-with-singular-noun-1
    rules: a-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: My aunt is nurse.
    responses: My aunt is (a | the | my | our | your | his | her | their) nurse.
  - id: a-with-singular-noun-2
    rules: a-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: They live in small village.
    responses: They live in (a | the | this | that | my | our | one) small village.
  - id: a-with-singular-noun-3
    rules: a-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: He has new job.
    responses: He has (a | the | his | this | that | one | another) new job.
  - id: a-with-singular-noun-4
    rules: a-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: It was very long journey.
    responses: It was (a | one) very long journey.
  - id: a-with-singular-noun-5
    rules: a-with-singular-noun
    template: add-a-word
    with:
      SENTENCE: I need to buy umbrella.
    responses: I need to buy (an | the | this | that | my | your | one | another) umbrella.
  - id: no-a-with-uncountables-1
    rules: no-a-with-uncountables
    template: correct-it
    with:
      SENTENCE: Can you give me an advice?
    responses: Can you give me ?(some | any | your | a (piece | bit | word) of | a little) advice?
  - id: no-a-with-uncountables-2
    rules: no-a-with-uncountables
    template: correct-it
    with:
      SENTENCE: We need an information about the trains.
    responses: We need ?(some | more | the | a (piece | bit) of | a little) information about the trains.
  - id: no-a-with-uncountables-3
    rules: no-a-with-uncountables
    template: correct-it
    with:
      SENTENCE: They bought a new furniture.
    responses:
      - They bought ?(some | the | their) new furniture.
      - They bought a (new piece of | piece of new) furniture.
  - id: no-a-with-uncountables-4
    rules: no-a-with-uncountables
    template: correct-it
    with:
      SENTENCE: I have a homework to do.
    responses: I have ?(some | my | the | a (lot | bit | piece) of | lots of | a little) homework to do.
  - id: no-a-with-uncountables-5
    rules: no-a-with-uncountables
    template: correct-it
    with:
      SENTENCE: We had a lovely weather last week.
    responses: We had ?(some | such) lovely weather last week.

tests:
  - id: job-needs-a
    sentence: My uncle is [] pilot.
    rule: a-with-singular-noun
    fix: a

  - id: noun-before-noun-takes-an
    sentence: It is wise to have [] aids test for students.
    rule: a-with-singular-noun
    fix: an

  - id: an-before-a-vowel
    sentence: She wants [a] orange.
    rule: a-or-an
    fix: an
    mentions: vowel sound

  - id: silent-h-gets-the-caveat
    sentence: He is [a] honest man.
    rule: a-or-an
    fix: an
    mentions: not the letter

  - id: no-a-before-trousers
    sentence: He wore [a] black trousers.
    rule: no-a-with-plurals

  - id: no-a-before-furniture
    sentence: We bought [a] furniture.
    rule: no-a-with-uncountables
    mentions: uncountable

  - id: no-a-before-lone-adjective
    sentence: The test was [a] very difficult.
    rule: no-article-without-noun

  - id: a-job-says-what-someone-is
    sentence: My aunt is [] dentist.
    rule: a-with-singular-noun
    mentions: what someone or something is
    never-mentions: which one

  - id: a-noun-may-start-an-adjective
    sentence: You must become computer literate.
    correct: true

  - id: a-label-needs-no-article
    sentence: Question What makes a good teacher?
    correct: true

  - id: a-job-is-not-a-passive
    sentence: I am judge in the competition.
    rule: a-with-singular-noun
    becomes: I am a judge in the competition.
    proofreader: true

  - id: a-travel-is-a-journey
    sentence: It was a long travel.
    becomes: It was a long journey.
    proofreader: true

  - id: a-foreign-language-needs-its-article
    sentence: I want to learn foreign language.
    corrected: I want to learn a foreign language.
    rule: a-with-singular-noun
    verdict: wrong
