# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: verb-without-preposition
    name: Verbs with no preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, object
    text: Some verbs have their object right after them, with no preposition.
    reasoning:
      - when: verb is lemma ["discuss", "mention", "describe"] and prep is "about"
        text: '"{capitalise(verb.lemma)}" already means "talk about", so it does not need "about".'
      - With this meaning, "{lemma-as(verb, "VERB") otherwise verb.lower}" is one of these verbs, so it does not need "{prep.lower}".
    phrase:
      - when: thing is names-people or noun-following(prep) is names-people
        text: '{lemma-as(verb, "VERB")} someone'
      - '{lemma-as(verb, "VERB")} something'
    examples:
      - They reached the top.
      - Please answer the question.

  - id: no-to-before-first-object
    name: Give someone something
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, object
    text: After verbs like "give" and "send", we usually use no "to" when the person comes before the thing.
    reasoning: Here "{person}" comes before "{thing}".
    contrast: When the thing comes first, we use "to", as in "Give the key to me".
    hint: Which comes first here, the person or the thing?
    examples:
      - She sent me a card.
      - Show us your ticket.

  - id: one-preposition-is-enough
    name: Prepositions of one word
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Most prepositions are one word, and need no second preposition after them.
    reasoning:
      - when: prep is "despite"
        text: '"Despite" is complete without "of". It is "in spite of" that has "of".'
      - '"{capitalise(prep.lower)}" is complete without "{extra.lower}".'
    hint: Is "{prep}" complete by itself?
    examples:
      - The bank is behind the school.
      - He won despite his age.

  - id: preposition-can-be-left-out
    name: Prepositions that can be left out
    class: preposition
    category: PREP
    level: A2
    verdict: optional
    ideas: preposition
    text: After a few words, like "near", "outside" and "all", you can often choose to use a preposition or not.
    reasoning:
      - when: word is lemma "write"
        text: In the US, people also say "write someone". "Write to someone" is right everywhere.
      - Here "{word.lower}" means the same with or without "{prep.lower}".
    examples:
      - She waited outside the shop.

  - id: same-preposition-twice
    name: The same preposition twice
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: A noun or pronoun needs its preposition only once.
    reasoning: You already have "{prep.lower}" before "{relative}", so the second "{extra.lower}" has no job.
    hint: How many times did you write "{prep.lower}"?
    examples:
      - That is the man I spoke to.

  - id: preposition-of-several-words
    name: Prepositions of two or three words
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Some prepositions have two or three words, like "next to" and "in front of".
    reasoning:
      - when: last is "because"
        text: Here "because" has only a noun phrase after it, with no verb of its own, so it needs "of".
      - With this meaning, "{stretch(first, last).lower}" needs "{right}" after it.
    phrase: '{stretch(first, last).lower} {right}'
    examples:
      - I had tea instead of coffee.
      - We stayed in because of the wind.

  - id: of-after-an-amount
    name: A lot of, a cup of
    class: preposition
    category: PREP
    level: A1
    ideas: preposition
    text: Words like "a lot", "plenty" and "a cup" need "of" before a noun.
    reasoning: Here "{stretch(first, last).lower}" comes before the noun "{thing}".
    hint: Which small word joins "{last}" to "{thing}"?
    examples:
      - We have lots of time.
      - Can I have a glass of milk?

  - id: of-before-the-group
    name: One of my friends
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: After "one", "some", "many" or "most", use "of" before words like "the", "my" and "these".
    reasoning: Here "{word.lower}" takes a part from the group "{stretch(owner, group)}".
    hint: Which small word joins a part to its group?
    examples:
      - Some of the eggs are broken.

  - id: fixed-preposition-phrase
    name: Fixed phrases with a preposition
    class: preposition
    category: PREP
    level: A2
    ideas: preposition, fixed-phrase
    text: Many common phrases have their own preposition.
    reasoning: With this meaning, we usually put "{right}" before "{rest}", not "{prep.lower}".
    phrase: '{right} {rest}'
    examples:
      - I took your pen by mistake.
      - She arrived on time.

  - id: usual-preposition-in-phrase
    name: The usual preposition in a phrase
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, fixed-phrase
    text: Many common phrases have their own preposition. It is best to learn the words together.
    meaning:
      - Both "{stretch(prep, last-word-of-fixed-phrase(prep)).lower}" and "{stretch(new, last).lower}" are common phrases. One of them may fit your sentence better.
      - '"{capitalise(stretch(new, last).lower)}" is one of these phrases.'
    examples:
      - I took your pen by mistake.
      - She arrived on time.

  - id: according-to-oneself
    name: According to
    class: preposition
    category: PREP
    level: B1
    requires: fixed-preposition-phrase
    ideas: preposition, fixed-phrase
    text: We use "according to" for what other people or texts say, and not usually for our own ideas.
    reasoning: With "{stretch(first, last).lower}", you are giving your own idea.
    phrase: in my opinion
    examples:
      - According to the map, we are near the river.

  - id: particle-repeats-the-verb
    name: A small word that adds nothing
    class: extra-word
    category: PART
    level: B1
    requires: verb-without-preposition
    ideas: phrasal-verb
    text: Some verbs already have the full meaning, and do not need "up", "down" or "back".
    reasoning:
      - when: verb is lemma "return"
        text: '"Return" already means to go, come or give back.'
      - '"{capitalise(verb.lemma)}" is complete without "{particle.lower}".'
    hint: Does "{particle}" add any meaning to "{verb}"?
    examples:
      - She returned the book.

  - id: as-for-a-job
    name: As or like
    class: preposition
    category: PREP
    level: A2
    ideas: preposition
    text: Use "as" for the job that someone really has. "Like" is for comparing.
    reasoning: After "{verb}", "{job}" is the name of a job.
    hint: Is "{job}" the real job, or are you only comparing?
    examples:
      - He works as a baker.

map:
  - codes: m-extra-preposition, MENTION_ABOUT
    rule: verb-without-preposition
  - codes: m-despite-of, DESPITE_OF
    rule: one-preposition-is-enough
  - codes: m-incomplete-preposition
    rule: preposition-of-several-words
  - codes: m-fixed-phrase-preposition
    rule: fixed-preposition-phrase
  - codes: m-doubled-preposition
    rule: same-preposition-twice
