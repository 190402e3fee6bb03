# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verb-with-its-preposition
    name: Verbs with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, verb
    text: Many verbs have their own preposition.
    reasoning: With this meaning, "{word.lemma}" goes with "{right}", not "{prep.lower}".
    phrase:
      - when: word has object
        text: '{word.lemma} … {right}'
      - '{word.lemma} {right}'
    examples:
      - This bag belongs to me.
      - They laughed at the joke.

  - id: adjective-with-its-preposition
    name: Adjectives with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, adjective
    text: Many adjectives have their own preposition.
    reasoning:
      - when: word is ["good", "bad", "better", "excellent", "terrible", "brilliant", "hopeless"]
        text: To say how well someone does something, we use "{word.lower}" with "{right}".
      - With this meaning, "{word.lower}" usually goes with "{right}", not "{prep.lower}".
    phrase: '{word.lower} {right}'
    examples:
      - The town is famous for its cheese.
      - He is proud of his son.

  - id: in-after-a-change
    name: A rise in something
    class: preposition
    category: PREP
    level: B1
    requires: verb-with-its-preposition
    verdict: depends
    ideas: preposition, noun
    text: After nouns like "rise" and "drop", we usually use "in" for what changes, and "of" for how much.
    meaning: Here "{thing}" names what changes, so "in" is more natural.
    examples:
      - There was a rise of 5% in sales.

  - id: noun-with-its-preposition
    name: Nouns with their own preposition
    class: preposition
    category: PREP
    level: B1
    requires: verb-with-its-preposition
    ideas: preposition, noun
    text: Many nouns have their own preposition.
    reasoning: With this meaning, "{word.lemma}" usually goes with "{right}", not "{prep.lower}".
    phrase: '{word.lemma} {right}'
    examples:
      - There is no cure for a cold.
      - I lost the key to the door.

  - id: expression-with-its-preposition
    name: Expressions with their own preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, fixed-phrase
    text: Some common expressions have their own preposition.
    reasoning: Here "{expression-to-learn(verb, word)}" needs "{right}" before the words that follow.
    phrase: '{expression-to-learn(verb, word)} {right}'
    examples:
      - Who takes care of the cat?
      - I took part in the race.

  - id: spend-on
    name: Spend time or money on
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: We spend or waste time and money "on" something.
    reasoning: Here "{thing}" tells us what the time or money is used for.
    phrase: '{verb.lemma} … on'
    examples:
      - I spent ten dollars on lunch.

  - id: verb-needs-preposition
    name: Verbs that need a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, verb
    text: Some verbs need a preposition before a noun or pronoun.
    reasoning:
      - when: prepositions-after-verb(lemma-as(word, "VERB")) = "{right}" and word.next is not adverb-word
        text: With this meaning, "{lemma-as(word, "VERB")}" needs "{right}" before "{words-up-to(word, thing)}".
      - when: word.next is not (person-pronoun or adverb-word) or word.next = thing
        text: With this meaning, "{lemma-as(word, "VERB")}" needs a preposition before "{words-up-to(word, thing)}". We often use "{right}".
      - With this meaning, "{lemma-as(word, "VERB")}" needs a preposition before "{thing}". We often use "{right}".
    phrase: '{lemma-as(word, "VERB")} {right}'
    examples:
      - Look at this picture.
      - She is waiting for a taxi.

  - id: adjective-needs-preposition
    name: Adjectives that need a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, adjective
    text: After "be" and an adjective, a noun usually needs a preposition before it.
    reasoning: Here "{word.lower}" needs "{right}" before "{words-up-to(word, thing)}".
    phrase: '{word.lower} {right}'
    examples:
      - The box is full of toys.
      - He is afraid of the dark.

  - id: to-before-listener
    name: Explain something to someone
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: After verbs like "explain", "say" and "describe", put "to" before the person who listens.
    reasoning: Here "{person}" gets the message, so "{verb}" needs "to".
    contrast: '"Tell" and "show" are different: we say "tell me" and "show me".'
    phrase: '{verb.lemma} to someone'
    examples:
      - He explained the game to us.
      - What did she say to you?

map:
  - codes: m-verb-preposition
    rule: verb-with-its-preposition
  - codes: m-adjective-preposition
    rule: adjective-with-its-preposition
  - codes: m-noun-preposition
    rule: noun-with-its-preposition
  - codes: m-missing-preposition
    rule: verb-needs-preposition
  - codes: m-explain-me
    rule: to-before-listener
