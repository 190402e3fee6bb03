# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: partner-changes-the-meaning
    name: One word, two prepositions
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some words change their meaning with the preposition.
    meaning: '"{capitalise(dictionary-form(word))} {prep.lower}" often means "{old-meaning}". "{capitalise(dictionary-form(word))} {new.lower}" often means "{new-meaning}".'

  - id: usual-preposition-after-word
    name: The usual preposition after a word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Many words have a usual preposition. It is best to learn them together.
    meaning:
      - when: word is (verb or adjective) and word.next = new
        text: '"{capitalise(dictionary-form(word))} {new.lower}" often means "{meaning-together(word, new)}".'
      - We often use "{new.lower}" after "{dictionary-form(word)}". Here it joins "{word}" to "{noun-with-its-words(thing)}".
      - We often use "{new.lower}" after "{dictionary-form(word)}".

  - id: preposition-follows-new-word
    name: A new word brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: The preposition often depends on the word before it.
    meaning: The corrected sentence has "{word}" here, and "{word}" goes with "{new.lower}".

  - id: by-before-the-doer
    name: By in the passive
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, passive
    text: In the passive, "by" shows who or what does the action.
    meaning: With "{verb} by", the action comes from "{noun-with-its-words(doer)}".
    examples:
      - The window was broken by a ball.

  - id: prepositions-with-the-same-meaning
    name: Prepositions with nearly the same meaning
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some prepositions are very close in meaning.
    meaning: '"{capitalise(prep.lower)}" and "{new.lower}" often mean the same, but one can sound more natural in a sentence.'

  - id: preposition-meanings
    name: What prepositions mean
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: Each preposition shows a different link between words.
    meaning: '"{capitalise(prep.lower)}" often {old-meaning}. "{capitalise(new.lower)}", as in "{stretch(new, thing)}", often {new-meaning}.'

  - id: of-joins-two-nouns
    name: Of between two nouns
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: '"Of" joins a noun or an amount to another noun. It shows what, which or whose.'
    meaning: Here it joins "{word}" to "{noun-with-its-words(thing)}".
    examples:
      - I bought a bag of rice.

  - id: preposition-links-a-noun
    name: A preposition links a noun to the sentence
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: A preposition shows how the words after it are linked to the rest of the sentence.
    meaning: '"{capitalise(new.lower)}", as in "{stretch(new, thing)}", often {new-meaning}.'

  - id: preposition-left-at-the-end
    name: A preposition with its noun earlier
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: A word keeps its preposition even when the noun comes earlier in the sentence.
    meaning: Here "{new.lower}" stays after "{word}" and points back to an earlier word.
    examples:
      - This is the song I was listening to.

  - id: object-with-no-preposition
    name: An object has no preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, object
    text: The object of a verb has no preposition before it.
    meaning: Without "{prep.lower}", "{stretch(phrase(thing).first, thing)}" is the object of "{word}".

  - id: subject-with-no-preposition
    name: A subject has no preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, subject
    text: The subject of a verb does not usually have a preposition before it.
    meaning: In the corrected sentence, "{stretch(phrase(thing).first, thing)}" is a subject, so it has no "{prep.lower}".

  - id: preposition-before-question-word
    name: No preposition before a question word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, question-word
    text: After words like "know", "ask" and "idea", a question word can usually follow with no preposition.
    meaning: Here "{asking.lower}" can come right after "{word}".
    examples:
      - Do you know where she lives?

  - id: preposition-before-ing-action
    name: Spend time doing something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: After "spend time", "be busy" and "have trouble", an -ing form usually follows with no preposition.
    meaning: Here "{action}" can follow "{verb}" without "{prep.lower}".
    examples:
      - We spent the day walking.

  - id: to-with-a-verb-for-with-a-noun
    name: To or a preposition
    class: preposition
    category: PART
    level: A2
    verdict: depends
    ideas: preposition, infinitive
    text: '"To" can go before the base form of a verb. Words like "for" and "in" go before a noun or an -ing form.'
    meaning:
      - when: new is "to" and prep is "for" and following is role "advcl"
        text: To say why someone does something, we usually use "to" and the base form, as in "to {following}".
      - when: new is "to"
        text: The corrected sentence has the base form "{following}", so it uses "to".
      - The corrected sentence has "{following}", which is not a base form here, so it uses "{new.lower}".

  - id: particle-makes-a-phrasal-verb
    name: The small word in a phrasal verb
    class: preposition
    category: PART
    level: A2
    verdict: depends
    ideas: phrasal-verb
    text: A small word like "up" or "out" can give a verb a new meaning.
    meaning:
      - '"{capitalise(verb.lemma)} {new.lower}" often means "{new-meaning}".'
      - '"{capitalise(verb.lemma)} {prep.lower}" often means "{old-meaning}". Without "{prep.lower}", "{verb.lemma}" has its usual meaning.'
