# yaml-language-server: $schema=../../grammar/curriculum.schema.json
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
