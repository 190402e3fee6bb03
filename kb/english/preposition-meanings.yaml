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
      - when: listed-in(prep, own-prepositions(word))
        text: Both "{prep.lower}" and "{new.lower}" can follow "{dictionary-form(word)}". Before "{stretch(new.next, thing)}", "{new.lower}" may sound more natural.
      - when: word is (verb or adjective) and word.next = new
        text: '"{capitalise(dictionary-form(word))} {new.lower}" often means "{meaning-together(word, new)}".'
      - when: thing is not "each"
        text: We often use "{new.lower}" after "{dictionary-form(word)}". Here it joins "{word}" to "{stretch(new.next, thing)}".
      - We often use "{new.lower}" after "{dictionary-form(word)}".

  - id: preposition-follows-new-word
    name: A new word brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: The preposition often depends on the word before it.
    meaning: The {new-or-corrected} sentence has "{word}" here, and "{word}" goes with "{new.lower}".

  - id: by-before-the-doer
    name: By in the passive
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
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
    meaning:
      - when: pair in ["in at", "at in"]
        text: Both "in" and "at" can go with "{thing}". "In" makes us think of the inside. "At" just names the place where something happens.
      - In a sentence like this, "{prep.lower}" and "{new.lower}" mean nearly the same. One of them can sound more natural.

  - id: preposition-meanings
    name: What prepositions mean
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: The preposition that you choose changes the meaning.
    meaning:
      - when: '"{old-meaning}" = "{new-meaning}"'
        text: Both "{prep.lower}" and "{new.lower}" can show {new-meaning}. Here "{stretch(new, thing)}" may sound more natural.
      - '"{capitalise(prep.lower)}" often shows {old-meaning}. To show {new-meaning}, you can write "{stretch(new, thing)}".'

  - id: preposition-in-a-comparison
    name: The same as
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: To compare things after "as", "so", "such" or "the same", we usually use "as".
    meaning: Here "{new.lower}" goes with "{word.lower}", which comes before it.
    examples:
      - She is as tall as her mother.

  - id: of-joins-two-nouns
    name: Of between two nouns
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: '"Of" joins a noun, or a word like "all", to another noun. It shows what, which or whose.'
    meaning:
      - when: word is (not noun or ["half", "bit", "lot"] or starts-with(it, ["1", "2", "3"]))
        text: Here it joins "{word}" to "{noun-with-its-words(thing)}".
      - With "of", "{noun-with-its-words(thing)}" tells us more about "{word}".
    examples:
      - I bought a bag of rice.

  - id: preposition-links-a-noun
    name: A preposition links a noun to the sentence
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    text: A preposition joins the words after it to the sentence, and adds its own meaning.
    meaning: Here the words "{stretch(new, thing)}" show {new-meaning}.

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
    check-from: 0.97
    verdict: depends
    ideas: preposition, object
    text: The object of a verb has no preposition before it.
    meaning: '"{capitalise(word.lemma)}" can have an object. In the {new-or-corrected} sentence, that is "{stretch(phrase(thing).first, thing)}", so there is no "{prep.lower}".'

  - id: subject-with-no-preposition
    name: A subject has no preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, subject
    text: The subject of a verb does not usually have a preposition before it.
    meaning: In the {new-or-corrected} sentence, "{stretch(phrase(thing).first, thing)}" is a subject, so it has no "{prep.lower}".

  - id: preposition-before-question-word
    name: No preposition before a question word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, question-word
    text: After words like "know", "ask" and "idea", a question word can usually follow with no preposition.
    meaning: Here "{asking.lower}" does not need "{prep.lower}" before it.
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

  - id: preposition-after-different
    name: Different from, to or than
    class: preposition
    category: PREP
    level: A2
    verdict: optional
    ideas: preposition
    text: After "different", "from" is right everywhere. People also say "to" in the UK and "than" in the US.
    reasoning: Here "{word.lower} {prep.lower}" and "{word.lower} {new.lower}" mean the same.

  - id: preposition-with-tests
    name: In or on a test
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: For results, people usually say "in a test" in the UK, and "on a test" in the US.
    meaning: Both "in" and "on" can go with "{thing}".

  - id: preposition-before-which
    name: A preposition before which
    class: preposition
    category: PREP
    level: B1
    requires: preposition-links-a-noun
    verdict: depends
    ideas: preposition, relative-clause
    text: '"Which" and "whom" take the preposition that their noun needs in that part of the sentence.'
    meaning: Here "{relative}" stands for a noun that comes before it, and "{new.lower}" joins that noun to the words after it.
    examples:
      - This is the room in which I work.

  - id: preposition-shared-in-a-list
    name: One preposition for a list
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: When two or more things in a list need the same preposition, you can often write it once or repeat it.
    meaning:
      - when: error.change = "add"
        text: Repeating "{prep.lower}" makes it clear that the words after it are part of the list.
      - The "{prep.lower}" earlier in the sentence can work for this part too.

  - id: of-after-ing-form
    name: No of after an -ing form
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: An -ing form with no "the" before it usually has its object right after it, with no "of".
    meaning: You can write "{action.lower} something" or "the {action.lower} of something".
    examples:
      - Reading books is fun.

  - id: of-after-amount-word
    name: Most or most of
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: After words like "most" and "some", we usually use "of" only before a pronoun or a word like "the" or "my".
    meaning: In the {new-or-corrected} sentence, "{word.lower}" has no word like these after it.
    examples:
      - Some birds cannot fly.

  - id: no-preposition-before-that-clause
    name: No preposition before that
    class: preposition
    category: PREP
    level: B1
    requires: preposition-links-a-noun
    verdict: depends
    ideas: preposition, clause
    text: We do not usually put a preposition before "that" when it starts a clause.
    meaning: Here "{joiner}" starts a part with its own subject and verb.
    examples:
      - I am glad that you came.

  - id: preposition-with-no-noun
    name: A preposition needs a noun
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: A preposition usually needs a noun or a pronoun to go with it.
    meaning: Here no noun comes after "{prep.lower}".

  - id: preposition-after-place-to
    name: A place to live
    class: preposition
    category: PREP
    level: A2
    verdict: optional
    ideas: preposition
    text: After "place" and an infinitive, we often leave out the preposition.
    reasoning: 'Here "{stretch(word, verb)}" means the same with or without "{prep.lower}".'

  - id: as-after-call-or-consider
    name: No as after call or consider
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: After verbs like "call", "make" and "consider", we usually say what someone or something is without "as".
    meaning: Here "{verb}" does not need "{prep.lower}".
    examples:
      - They made her captain.

  - id: at-first-or-first
    name: At first or first
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: '"At first" and "first" have different meanings.'
    meaning: '"At {word.lower}" means at the start, before something changed. "First" starts a list of points or steps.'

  - id: by-before-ing-action
    name: By before an -ing form
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: '"By" and an -ing form show the way to get a result.'
    meaning: Without "by", "{action}" just tells us what someone is doing.

  - id: like-after-sense-verb
    name: Look like, feel like
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: After "look", "feel", "sound" and "seem", "like" shows how something appears to be.
    meaning: '"{capitalise(verb.lemma)} like" means that it seems to be so, or is nearly the same.'
    examples:
      - It looks like a real flower.

  - id: like-or-as-before-clause
    name: Like or as before a subject and verb
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, conjunction
    text: Before a subject and verb, "like" is common in speaking, but "as" is more usual in writing.
    meaning: Here a subject and verb come after "{prep.lower}".
    examples:
      - I left early, as I promised.

  - id: preposition-for-a-new-topic
    name: Starting a new topic
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: In writing, we often start a new topic with "as for" or "regarding".
    meaning: Here "{stretch(first otherwise new, new)}" tells the reader what the sentence will be about.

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
        text: The {new-or-corrected} sentence has the base form "{following}", so it uses "to".
      - when: listed-in(new, own-prepositions(new.previous))
        text: After "{new.previous}", we often use "{new.lower}" and an -ing form, as in "{new.lower} {following}".
      - '"For {following}" gives a reason, or says what something is good for.'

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
