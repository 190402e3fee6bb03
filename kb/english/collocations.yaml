# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verbs-that-go-with-nouns
    name: Make a mistake, do homework
    class: word-choice
    category: VERB
    level: A2
    ideas: fixed-phrase
    text: Many nouns go with one special verb. It may not be the same verb as in your language.
    reasoning: With "{thing}", we usually use "{partner}", not "{action.lemma}".
    examples:
      - We make the bed and do the dishes.

  - id: usual-verb-for-a-noun
    name: The usual verb for a noun
    class: word-choice
    category: VERB
    level: B1
    requires: verbs-that-go-with-nouns
    verdict: depends
    ideas: fixed-phrase
    text: Some verbs and nouns often go together. Another verb can sound strange or change the meaning.
    reasoning: The verb "{right.lemma}" often goes with "{thing}". Other verbs are possible too, so check which one says what you mean.
    examples:
      - We keep a diary and throw a party.

  - id: adjectives-that-go-with-nouns
    name: Heavy rain, high prices
    class: word-choice
    category: ADJ
    level: B1
    requires: verbs-that-go-with-nouns
    ideas: fixed-phrase
    text: Many nouns go with one special adjective. It may not be the same as in your language.
    reasoning: With "{thing}", we usually use "{partner}", not "{quality.lemma}".
    examples:
      - I like strong coffee.

  - id: be-for-age
    name: '"Be" for age'
    class: word-choice
    category: VERB
    level: A1
    text: To give someone's age, use "be", not "have". Say only the number, or add "years old".
    reasoning: Here "{age}" is an age.
    examples:
      - My aunt is forty. Her son is ten years old.

  - id: be-for-feelings
    name: '"Be" with hungry, cold and right'
    class: word-choice
    category: VERB
    level: A1
    text: With words like "hungry", "afraid" and "right", English uses "be", not "have".
    reasoning: Here "{state}" is about how someone is. It is not a thing they own.
    examples:
      - We are thirsty.

  - id: turn-on-and-off
    name: Turn on and turn off
    class: word-choice
    category: VERB
    level: A2
    text: We "turn on" and "turn off" lights and machines. We "open" and "close" doors or boxes.
    reasoning: Here you start or stop the "{thing}".
    examples:
      - Please turn off your phone.

  - id: what-with-like-and-call
    name: What is it like? What is it called?
    class: word-choice
    category: OTHER
    level: B1
    requires: verbs-that-go-with-nouns
    text: Use "what", not "how", with "look like" and to ask for a name with "call".
    reasoning: Here "{cue}" needs a word for a thing, and "how" asks about a way.
    examples:
      - What does your house look like?

map:
  - codes: m-wrong-collocation
    rule: verbs-that-go-with-nouns
  - codes: m-have-for-age
    rule: be-for-age
