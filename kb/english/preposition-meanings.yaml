# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-that-work-as-one
    name: Small words that work as one
    class: word-choice
    level: A2
    verdict: depends
    ideas: fixed-phrase
    word-by-word: true
    check-from: 1
    text: Some small words work together as one fixed phrase.
    meaning:
      - when: yours.lower != expression.lower and expression-meaning(yours.lower) = new-meaning
        text: '"{capitalise(yours.lower)}" and "{expression.lower}" mean nearly the same, so this is a choice of style.'
      - when: yours.lower != expression.lower
        text: >-
          "{capitalise(yours.lower)}" usually {expression-meaning(yours.lower)}. "{capitalise(expression.lower)}"
          usually {new-meaning}.
      - '"{capitalise(expression.lower)}" is a fixed phrase. It usually {new-meaning}.'

  - id: for-before-the-doer-of-an-infinitive
    name: For someone to do something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, infinitive
    text: To show who or what an infinitive is about, we often put "for" and a noun or pronoun before it.
    meaning: In the {new-or-corrected} sentence, "for" joins "{doer}" to "to {verb}".
    examples:
      - It is time for us to go.

  - id: not-until
    name: Not until
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: '"Not" with "until" means "not before". It often shows that something is late.'
    meaning: >-
      The {new-or-corrected} sentence has "{negative.written}" with "{verb}", so "{new.lower}" gives the first time when
      it happens.
    examples:
      - I did not wake up until ten.

  - id: preposition-before-a-topic
    name: About or on before a topic
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: '"About" can show a topic. After nouns like "book" and "advice", "on" can do this too.'
    meaning: After "{word}", we use "{new.lower}" to give the topic.
    examples:
      - I need a book on birds.

  - id: preposition-in-a-pair
    name: The second word of a pair
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some words work in pairs, like "from ... to", "as ... as" and "more ... than".
    meaning:
      - when: new is "to"
        text: Here "{first.lower}" shows the start, so "to" shows the end.
      - >-
        In the {new-or-corrected} sentence, "{stretch(first, if first is ["as", "more", "less"] and first.next != new
        then first.next else first)}" starts to compare, so "{new.lower}" comes before the second part.

  - id: preposition-comes-with-new-word
    name: A new word is joined by its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    check-from: 1
    text: When you change a word, the preposition after it often changes too.
    meaning: >-
      The preposition depends on the word before it. With "{word}", we use "{new.lower}" before "{stretch(new.next,
      thing)}".

  - id: of-after-a-verb-and-a-person
    name: Inform someone of something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: Some verbs can take a person, then "of" and a thing.
    meaning: Here "of" goes with "{verb}", as in "{verb.lemma} someone of something".

  - id: preposition-comes-with-new-noun
    name: A new noun brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, noun
    check-from: 1
    word-by-word: true
    text: A preposition often depends on the noun after it.
    meaning: The {new-or-corrected} sentence has a new noun, "{thing}", and here we say "{stretch(new, thing)}".

  - id: preposition-comes-with-ing-form
    name: A preposition in place of an infinitive
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, infinitive, ing-form
    text: The "to" of an infinitive needs a base form. A noun or an -ing form takes a preposition instead.
    meaning: The {new-or-corrected} sentence has "{stretch(new, thing)}" in place of the infinitive "to {old.next}".

  - id: noun-needs-a-link
    name: A noun needs a joining word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, noun
    text: We often need a preposition to join a noun, with its own words, to the word before it.
    meaning:
      - when: word is adjective
        text: >-
          "{capitalise(word)}" is an adjective, so it has no object. "{capitalise(new.lower)}" joins it to
          "{stretch(new.next, thing)}".
      - when: word is participle
        text: >-
          Here "{word}" is passive, and "{stretch(new.next, thing)}" is not its object. "{capitalise(new.lower)}" joins
          them.
      - >-
        Without "{new.lower}", the noun "{word}" and "{stretch(new.next, thing)}" stand side by side with nothing to
        join them.

  - id: preposition-goes-with-its-noun
    name: A preposition goes when its noun goes
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: A preposition usually needs a noun, a pronoun or an -ing form after it.
    meaning:
      - when: now is adverb-kind
        text: In the {new-or-corrected} sentence, "{thing}" becomes the adverb "{now}", which needs no "{prep.lower}".
      - In the {new-or-corrected} sentence, "{thing}" becomes the infinitive "to {now}", which needs no "{prep.lower}".
      - The {new-or-corrected} sentence leaves out "{thing}" here, so "{prep.lower}" goes too.

  - id: preposition-goes-with-its-word
    name: A preposition goes when its word changes
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    check-from: 1
    text: When you change a word, the preposition after it often changes or goes too.
    meaning: >-
      "{capitalise(prep.lower)}" went with "{word}". The {new-or-corrected} sentence has "{now}", which does not take
      "{prep.lower}" here.

  - id: noun-has-another-preposition
    name: One preposition is enough
    class: preposition
    category: PREP
    level: A2
    check-from: 1
    verdict: depends
    ideas: preposition
    text: A noun usually needs only one preposition before it.
    meaning: In the {new-or-corrected} sentence, "{thing}" has "{other.lower}", so it does not need "{prep.lower}" too.

  - id: partner-changes-the-meaning
    name: One word, two prepositions
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: Some words change their meaning with the preposition.
    meaning: >-
      "{capitalise(dictionary-form(word))} {prep.lower}" often means "{old-meaning}".
      "{capitalise(dictionary-form(word))} {new.lower}" often means "{new-meaning}".

  - id: usual-preposition-after-word
    name: The usual preposition after a word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: Many words have their own preposition.
    meaning:
      - when: >-
          listed-in(prep, own-prepositions(word)) and shown-after(word, prep) != shown-after(word, new) and
          exists(shown-after(word, prep))
        text: >-
          After "{dictionary-form(word)}", "{prep.lower}" shows {shown-after(word, prep)}, but "{new.lower}" shows
          {shown-after(word, new)}.
      - when: listed-in(prep, own-prepositions(word))
        text: >-
          Both "{prep.lower}" and "{new.lower}" can follow "{dictionary-form(word)}". Before "{stretch(new.next,
          thing)}", "{new.lower}" may sound more natural.
      - when: word is (verb or adjective) and word-before-adverb(new) = word
        text: >-
          To mean "{meaning-together(word, new)}", we say "{dictionary-form(word)} {new.lower}", not
          "{dictionary-form(word)} {prep.lower}".
      - when: word is (verb or adjective) and word-before-adverb(new) = word
        text: To mean "{meaning-together(word, new)}", "{dictionary-form(word)}" needs "{new.lower}" after it.
      - >-
        After "{dictionary-form(word)}", we usually use "{new.lower}", not "{prep.lower}", to show
        {shown-after(word, new)}.
      - After "{dictionary-form(word)}", we use "{new.lower}" to show {shown-after(word, new)}.
      - >-
        "{capitalise(dictionary-form(word))}" has its own preposition. With this meaning, we usually say
        "{dictionary-form(word)} {new.lower}".

  - id: preposition-follows-new-word
    name: A new word brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: The preposition often depends on the word before it.
    meaning:
      - After "{dictionary-form(word)}", we use "{new.lower}" to show {shown-after(word, new)}.
      - The {new-or-corrected} sentence has "{word}", which goes with "{new.lower}".

  - id: by-before-the-doer
    name: By in the passive
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: In the passive, "by" shows who or what does the action.
    meaning: '"{capitalise(verb)}" is passive, and the action comes from "{noun-with-its-words(doer)}", so we use "by".'
    examples:
      - The window was broken by a ball.
      - The song was written by my friend.

  - id: prepositions-with-the-same-meaning
    name: Prepositions with nearly the same meaning
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    check-from: 1
    text: Some prepositions are very close in meaning.
    meaning:
      - when: pair in ["in at", "at in"]
        text: Both "in" and "at" can go with "{thing}". "In" makes us think of the inside. "At" just names the place.
      - when: pair in ["on upon", "upon on"]
        text: '"On" and "upon" mean the same here, but "upon" is more formal.'
      - when: pair in ["till until", "until till"]
        text: '"Till" and "until" mean the same, but "until" is more usual in writing.'
      - when: pair in ["toward towards", "towards toward"]
        text: Both words mean the same. "Toward" is more usual in the US, and "towards" in the UK.
      - when: pair in ["among amongst", "amongst among"]
        text: Both words mean the same, but "among" is more common.
      - when: pair in ["in during", "over during"]
        text: >-
          Both words can go before a time. "During" shows more clearly that something happens while that time goes on.
      - when: pair in ["in over", "during over"]
        text: Both words can go before a time. "Over" makes us think of all of it, from start to end.
      - when: pair = "in within"
        text: Both words can work here. "Within" shows more clearly that something is inside a limit.
      - when: pair in ["to for", "for to"]
        text: >-
          After "{new.previous}", both can work. "To" often shows how someone feels or is affected, and "for" who is
          helped or must act.
      - Here "{prep.lower}" and "{new.lower}" mean nearly the same, so this is a choice of style.

  - id: preposition-meanings
    name: What prepositions mean
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: The preposition that you choose changes the meaning.
    meaning:
      - when: '"{old-meaning}" = "{new-meaning}"'
        text: >-
          Both "{prep.lower}" and "{new.lower}" can show {new-meaning}. Here "{stretch(new, thing)}" may sound more
          natural.
      - when: thing is plural or contains(kind, thing.lemma)
        text: Before a word for {kind}, like "{thing}", we usually use "{new.lower}", not "{prep.lower}".
      - when: prep is in-on-or-at
        text: >-
          Here "{stretch(new.next, thing)}" is {kind}, so we usually use "{new.lower}". "{capitalise(prep.lower)}" often
          shows {old-meaning}.
      - when: prep is "by/to/of/with/for/in/on/at"
        text: Here "{stretch(new.next, thing)}" is {kind}, so we usually use "{new.lower}", not "{prep.lower}".
      - >-
        Before "{stretch(new.next, thing)}", "{new.lower}" shows {new-meaning}. "{capitalise(prep.lower)}" often shows
        {old-meaning}.
      - Before "{stretch(new.next, thing)}", "{new.lower}" shows {new-meaning}.

  - id: preposition-in-a-comparison
    name: The same as
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: After "as", "so", "such" or "the same", we usually join the next words with "as".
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
    word-by-word: true
    check-from: 0.9
    text: '"Of" joins two nouns, and shows what, which or whose.'
    meaning:
      - when: thing is calendar-month and ends-with(word, ["st", "nd", "rd", "th"])
        text: In a date, we can use "of" to join the day, "{word}", to the month, "{thing}".
      - when: >-
          word is (number or determiner-word or superlative-adjective or "half/many/few/several/much/cent/percent/%")
        text: After "{word.lower}", we need "of" to name the whole thing or group, "{noun-with-its-words(thing)}".
      - when: word is noun and (new.next is starts-a-number or thing is (number or "%/percent"))
        text: To give an amount after "{word}", we use "of".
      - when: word is not noun
        text: '"{capitalise(word)}" needs "of" to join it to "{noun-with-its-words(thing)}".'
      - when: not exists(prep)
        text: >-
          "{capitalise(noun-with-its-words(thing))}" says what or which {word.lower} you mean, so it needs "of" before
          it.
      - >-
        We use "of" to say what or which {word.lower} we mean. "{capitalise(prep.lower)}" usually tells us
        {what-a-noun-link-tells(prep.lower)}.
      - >-
        "{capitalise(noun-with-its-words(thing))}" says what or which {word.lower} you mean. For this we usually use
        "of", not "{prep.lower}".
    examples:
      - I bought a bag of rice.
      - What is the name of your street?

  - id: preposition-links-a-noun
    name: A preposition links a noun to the sentence
    class: preposition
    category: PREP
    level: A1
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: A preposition joins the words after it to the sentence, and adds its own meaning.
    meaning:
      - when: error.change = "add"
        text: >-
          "{capitalise(stretch(new.next, thing))}" needs a word to join it to the sentence. "{capitalise(new.lower)}"
          shows {new-meaning}.
      - Before "{stretch(new.next, thing)}", "{new.lower}" shows {new-meaning}.

  - id: preposition-left-at-the-end
    name: A preposition with its noun earlier
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: A word keeps its preposition even when the noun comes earlier in the sentence.
    meaning:
      - when: word is "been"
        text: We say "been {new.lower} a place", so "{new.lower}" stays, even with no noun after it.
      - We say "{dictionary-form(word)} {new.lower}" here, so "{new.lower}" stays, even with no noun after it.
    examples:
      - This is the song I was listening to.

  - id: object-with-no-preposition
    name: An object has no preposition
    class: preposition
    category: PREP
    level: A2
    check-from: 0.8
    verdict: depends
    ideas: preposition, object
    word-by-word: true
    text: The object of a verb has no preposition before it.
    meaning:
      - when: thing is indirect-object and word has object
        text: We say "{word.lemma} someone something", with no "{prep.lower}" after the verb.
      - With this meaning, we say "{word.lemma} {someone-or-something(thing)}", with no "{prep.lower}" after the verb.

  - id: subject-with-no-preposition
    name: A subject has no preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, subject
    check-from: 1
    text: A subject does not usually have a preposition before it.
    meaning: >-
      In the {new-or-corrected} sentence, the verb has "{stretch(phrase(thing).first, thing)}" as its subject, and a
      subject cannot start with "{prep.lower}".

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
    meaning: >-
      Here "{relative}" stands for a noun that comes before it, and "{new.lower}" joins that noun to the words after it.
    examples:
      - This is the room in which I work.

  - id: preposition-shared-in-a-list
    name: One preposition for a list
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    check-from: 1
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
    ideas: preposition
    word-by-word: true
    text: After words like "most" and "some", we usually use "of" only before a pronoun or a word like "the" or "my".
    reasoning: >-
      "{capitalise(word.lower)} of" needs a word like "the" or "my" next. Before a noun alone, use just "{word.lower}".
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
    word-by-word: true
    text: '"To" can go before the base form of a verb. Words like "for" and "in" go before a noun or an -ing form.'
    meaning:
      - when: new is "to" and prep is "for" and following is adverb-clause and not <(lemma "ask") any-word new>
        text: 'To say why someone does something, we use "to" and the base form, not "for": "to {following}".'
      - when: new is "to" and new.previous is (noun or adjective) and following.head = new.previous
        text: 'After "{new.previous}", we usually give an action with "to" and the base form: "to {following}".'
      - when: new is "to"
        text: >-
          Before the base form "{following}", we use "to". "{capitalise(prep.lower)}" cannot go just before a base form.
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
    word-by-word: true
    text: A small word like "up" or "out" can give a verb a new meaning.
    meaning:
      - when: verb is lemma "fall/grow/rise/drop" and error.change = "remove" and verb has later (number)
        text: >-
          For numbers, we use "{verb.lemma}" alone. "{capitalise(verb.lemma)} {prep.lower}" often means "{old-meaning}".
      - '"{capitalise(verb.lemma)} {new.lower}" often means "{new-meaning}".'
      - >-
        "{capitalise(verb.lemma)} {prep.lower}" often means "{old-meaning}". Without "{prep.lower}", "{verb.lemma}" has
        its usual meaning.

  - id: no-of-after-a-number
    name: No of after a number
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A noun can come straight after an exact number, with no "of".
    reasoning: After a number like "{amount}", the noun follows with no "of".
    examples:
      - Two million people live here.

  - id: preposition-before-a-figure
    name: By, to or at before a number
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: With numbers, "by" shows the size of a change, "to" shows where it ends, and "at" shows a level.
    reasoning:
      - when: new is "by"
        text: After "{verb}", "by" shows how big the change is.
      - when: new is "to"
        text: After "{verb}", "to" shows the number where the change ends.
      - After "{verb}", "at" shows the level.

lists:
  - id: what-a-partner-shows
    about: What comes after a word and its own preposition, to follow the word "shows".
    prose: true
    pairs:
      absence from: the place that someone is not at
      absent from: the place that someone is not at
      abstain from: what someone chooses not to do
      access to: what you can reach or use
      accuse of: what someone may have done wrong
      accustomed to: what feels normal to someone
      adapt to: the new situation
      add to: what gets something more
      addicted to: what someone cannot stop using or doing
      addiction to: what someone cannot stop using or doing
      adjust to: the new situation
      admiration for: who or what someone thinks is great
      advantage of: the thing that has the good side
      advantage over: who or what is in a worse position
      advertisement for: what it tries to sell or make known
      advice about: the topic
      advice on: the topic
      afraid of: what makes someone feel fear
      agree with: the person or idea that you think is right
      aim at: the target
      aimed at: the target
      allergic to: what makes someone ill
      alternative to: the thing that it can replace
      amazed by: what causes the surprise
      amount of: what you count or measure
      angry with: the person who causes the feeling
      annoyed with: the person who causes the feeling
      answer to: what is answered
      anxiety about: what causes the worry
      anxious about: what causes the worry
      apologise for: what someone feels bad about
      apologise to: who hears "sorry"
      apologize for: what someone feels bad about
      apologize to: who hears "sorry"
      application for: what someone asks to have
      apply for: what someone asks to have
      appointment with: the person that you meet
      approach to: what someone deals with
      appropriate for: who or what it fits
      approve of: what someone thinks is good
      argue about: the topic
      argue against: the idea that someone thinks is wrong
      argue with: the other person
      argument about: the topic
      argument against: the idea that someone thinks is wrong
      argument with: the other person
      ashamed of: what someone feels bad about
      ask for: what someone wants to get
      associated with: the thing that it is linked to
      attach to: the thing that it is fixed or joined to
      attached to: the thing that it is fixed or joined to
      attack on: the target
      attention to: what someone looks at or thinks about
      attitude to: what someone has feelings about
      attitude towards: what someone has feelings about
      attractive to: who likes it
      available to: who can use something
      aware of: what someone knows about
      awareness of: what someone knows about
      balance between: the things that you compare
      ban on: what is not allowed
      barrier to: what is made hard
      base on: what something is built or decided from
      based on: what something is built or decided from
      belief in: what someone thinks is real or right
      believe in: what someone thinks is real or right
      belong to: the owner or the group
      beneficial to: who or what is helped
      benefit from: what gives the help
      benefit of: the thing that has the good side
      beware of: the danger
      blame for: what was done wrong
      blame on: who or what is said to be the cause
      boast about: what someone speaks too proudly of
      bored with: what is no longer interesting
      borrow from: who gives it for a time
      busy with: what takes someone's time
      capable of: what someone is able to do
      care about: what is important to someone
      cause of: the result
      chance of: what may happen
      change in: what becomes different
      change into: what something becomes
      charge for: what someone pays to get
      chat with: the other person
      choose between: the things that you can choose
      close to: what is near
      collaborate with: the other person
      collide with: the thing that is hit
      combine with: the other thing in the mix
      comment on: the topic
      commitment to: what someone gives time and effort to
      committed to: what someone gives time and effort to
      communicate with: the other person
      communication with: the other person
      compare to: the other thing that you look at
      compared to: the other thing that you look at
      compared with: the other thing that you look at
      compensate for: the loss or the problem
      compete against: the other side
      compete with: the other side
      complain about: what someone is not happy with
      complain to: who hears about the problem
      complaint about: what someone is not happy with
      comply with: the rule that someone follows
      composed of: the parts
      concentrate on: what gets the attention
      concern about: what causes the worry
      concerned about: what causes the worry
      confidence in: who or what someone trusts
      congratulate on: what someone did well
      connect to: the other thing in the link
      connected to: the other thing in the link
      connection between: the two sides
      conscious of: what someone knows about
      consist of: the parts
      contact with: the other person or thing
      contribute to: what is helped or partly caused
      contribution to: what is helped or partly caused
      control over: who or what is controlled
      convenient for: who or what it fits
      conversation about: the topic
      conversation with: the other person
      convert into: what something becomes
      cooperate with: the other person
      cope with: the problem, task or person
      cost of: what is paid for, or how much
      covered with: what is on top
      crazy about: what someone likes very much
      crowded with: what fills the place
      cruel to: who is hurt
      cure for: the illness or problem
      curious about: what someone wants to know
      damage to: who or what can be hurt
      danger to: who or what may be hurt
      data on: the topic
      deal with: the problem, task or person
      debate about: the topic
      decide on: what is chosen
      decline in: what goes down
      decrease in: what goes down
      dedicate to: what gets someone's time or work
      dedicated to: what gets someone's time or work
      define as: what someone thinks or says it is
      definition of: the word or idea that is explained
      degree in: the subject
      delighted with: what makes someone happy
      demand for: what people want
      depend on: what decides the result, or what is needed
      dependence on: what someone needs
      dependent on: what decides the result, or what is needed
      deprive of: what is taken away
      describe as: what someone thinks or says it is
      description of: what is described
      desire for: what people want
      devote to: what gets someone's time or work
      devoted to: what gets someone's time or love
      die from: the cause of death
      die of: the cause of death
      differ from: the thing that you compare with
      difference between: the things that you compare
      different from: the thing that you compare with
      difficult for: who does the action
      difficulty with: what is hard for someone
      disadvantage of: the thing that has the bad side
      disagree with: the person or idea that you think is wrong
      disappointed with: what is not good enough
      disapprove of: what someone thinks is bad
      discourage from: what someone should not do
      discriminate against: who is treated badly
      discrimination against: who is treated badly
      discuss with: the other person
      discussion about: the topic
      discussion with: the other person
      dissatisfied with: what is not good enough
      distinguish between: the things that you compare
      distinguish from: the other thing that you compare
      distract from: what loses the attention
      divide into: the parts
      donate to: who gets the gift
      doubt about: what someone is not sure of
      dream of: what someone hopes for
      dressed in: the clothes
      drop in: what goes down
      easier for: who does the action
      easy for: who does the action
      effect on: who or what is changed
      eligible for: what someone is allowed to have
      emphasis on: what gets the attention
      engage in: the activity
      engaged in: the activity
      enthusiastic about: what someone likes very much
      entrance to: the place that you go into
      envious of: who has what someone wants
      equal to: the thing that is the same
      equipped with: the tools that something has
      escape from: what someone gets away from
      evidence of: what it shows to be true
      example of: the kind of thing that it shows
      exception to: the rule
      excited about: what causes the feeling
      exclude from: what someone or something is left out of
      excuse for: the thing that is explained
      expect from: who or what should give it
      experience in: the kind of work or activity
      expert in: the subject
      expert on: the subject
      explain to: who gets the message
      explanation for: the thing that is explained
      exposed to: what can reach or harm someone
      exposure to: what can reach or harm someone
      faith in: who or what someone trusts
      fall in: what goes down
      familiar with: what someone knows well
      famous for: why people know someone or something
      far from: the other place
      fascinated by: what interests someone very much
      fear of: what makes someone afraid
      fight against: what someone wants to stop
      fill with: what is inside
      filled with: what is inside
      fluent in: the language
      focus on: what gets the attention
      focused on: what gets the attention
      fond of: who or what someone likes
      forget about: what is no longer in your mind
      forgive for: what was done wrong
      friendship with: the other side
      frightened of: what makes someone feel fear
      full of: what is inside
      gap between: the things that you compare
      gaze at: where someone's eyes go
      give to: who gets it
      glance at: where someone's eyes go
      graduate from: the school
      grateful for: the reason for the thanks
      grateful to: the person that you thank
      growth in: what goes up
      guilty of: what was done wrong
      habit of: what someone often does
      happen to: who or what is affected
      happy with: what is good enough
      hard for: who does the action
      harder for: who does the action
      harm to: who or what can be hurt
      harmful to: who or what can be hurt
      help with: the task or problem
      hide from: who should not see or know
      hope for: what someone wants
      identical to: the thing that is the same
      immune to: what cannot harm someone
      impact on: who or what is changed
      importance of: what is important
      impossible for: who does the action
      impressed by: what someone thinks is very good
      impressed with: what someone thinks is very good
      improvement in: what gets better
      incapable of: what someone is not able to do
      include in: the whole that it is part of
      included in: the whole that it is part of
      increase in: what goes up
      independent of: what someone does not need
      inferior to: the better one
      influence on: who or what is changed
      inform about: the topic
      inform of: the topic
      information about: the topic
      information on: the topic
      insist on: what someone says must happen
      interact with: the other person or thing
      interest in: what someone wants to know about or do
      interested in: what someone wants to know about or do
      interfere with: what is made harder
      interview with: the other person
      introduce to: who or what someone meets
      introduction to: what is new to someone
      invest in: where the money or time goes
      investment in: where the money or time goes
      invitation to: the event or place
      invite to: the event or place
      involve in: the activity
      involved in: the activity
      involvement in: the activity
      isolated from: what someone is kept away from
      jealous of: who or what causes the feeling
      journey to: the place where someone goes
      keen on: what someone likes very much
      key to: what it opens or makes possible
      kind of: the general name of the thing
      kind to: who is treated well
      knock on: what someone hits
      knowledge about: what someone knows
      knowledge of: what someone knows
      lack of: what is missing
      late for: the event that has started
      laugh at: what someone finds funny or silly
      lead to: the result
      lend to: who gets it
      lie to: who hears something that is not true
      link between: the two sides
      link to: the other thing in the link
      linked to: the other thing in the link
      listen to: what someone tries to hear
      live in: the place of someone's home
      located in: the place
      look at: where someone's eyes go
      look for: what someone tries to find
      lot of: what you count or measure
      love for: what someone loves
      loyal to: who always gets someone's support
      major in: the subject
      majority of: what you count or measure
      married to: the husband or wife
      meeting with: the other person
      member of: the group
      mention to: who gets the message
      method of: the action
      move to: the place where someone goes
      need for: what is needed
      nervous about: what causes the worry
      number of: what you count or measure
      object to: what someone is against
      objection to: what someone is against
      obsessed with: what someone thinks about all the time
      obstacle to: what is made hard
      offer to: who gets it
      opinion about: the topic
      opinion of: the topic
      opinion on: the topic
      opportunity for: who gets the chance, or what it allows
      opposed to: what someone is against
      part of: the whole
      participate in: the activity
      participation in: the activity
      passion for: what someone loves
      passionate about: what someone loves
      patient with: who is treated calmly
      pay for: the thing that someone buys
      pay to: who gets it
      percentage of: what you count or measure
      perfect for: who or what it fits
      photo of: what you can see in it
      picture of: what you can see in it
      pleased with: what is good enough
      polite to: who is treated well
      popular among: the people who like it
      popular with: the people who like it
      possibility of: what may happen
      possible for: who does the action
      power over: who or what is controlled
      prefer to: the thing that someone likes less
      preference for: what someone likes more
      preparation for: what is coming
      prepare for: what is coming
      prepared for: what is coming
      present with: what someone is given or shown
      pressure on: who or what feels it
      prevent from: the action that cannot happen
      price of: what is paid for, or how much
      pride in: what someone is proud of
      problem for: who has the problem
      problem with: where the problem is
      progress in: what someone is getting better at
      prohibit from: the action that cannot happen
      proof of: what is proved
      proportion of: what you count or measure
      protect against: the danger
      protect from: the danger
      protection against: the danger
      protection from: the danger
      protest against: what someone wants to stop
      proud of: who or what gives the good feeling
      provide for: who gets it
      provide with: what is given
      punish for: what was done wrong
      punishment for: what was done wrong
      quarrel with: the other person
      question about: the topic
      react to: what causes the feeling or action
      reaction to: what causes the feeling or action
      ready for: what is coming
      reason for: the thing that is explained
      receive from: who gives it
      recipe for: the food that it makes
      recover from: the illness or the bad time
      reduction in: what goes down
      refer to: what is mentioned or meant
      reference to: what is mentioned or meant
      refrain from: what someone chooses not to do
      regard as: what someone thinks or says it is
      relate to: the other thing in the link
      related to: the other thing in the link
      relation between: the two sides
      relationship between: the two sides
      relationship with: the other side
      relevant to: the topic that it is linked to
      reliance on: what someone needs
      rely on: who or what someone needs or trusts
      remind of: what comes back into the mind
      remove from: where something was before
      replace with: the new thing
      reply to: what is answered
      report on: the topic
      reputation for: what someone is known for
      request for: what someone wants to get
      research on: the topic
      resign from: the job that someone leaves
      respect for: who or what is respected
      respond to: what is answered
      response to: what is answered
      responsibility for: what someone must look after, or has caused
      responsible for: what someone must look after, or has caused
      restriction on: what is limited
      result in: what happens in the end
      result of: the cause
      return to: the place where someone goes
      rich in: what there is a lot of
      rise in: what goes up
      risk of: what may happen
      role in: the activity or result
      room for: who or what needs it
      rude to: who is treated badly
      safe from: the danger
      satisfaction with: what someone is happy about
      satisfied with: what is good enough
      say to: who gets the message
      scared of: what makes someone feel fear
      search for: what someone tries to find
      sell to: who gets it
      send to: who gets it
      sensitive to: what easily affects someone
      separate from: the other thing
      share with: who gets a part
      shocked by: what causes the feeling
      short of: what is not enough
      shout at: who gets the angry words
      similar to: the thing that you compare with
      smile at: who gets the smile
      solution for: the problem
      solution to: the problem
      sorry for: what someone feels bad about
      sort of: the general name of the thing
      source of: what comes from it
      space for: who or what needs it
      speak to: who listens
      specialise in: the subject
      specialised in: the main kind of work or study
      specialize in: the subject
      specialized in: the main kind of work or study
      spend on: what the time or money is used for
      spending on: what the time or money is used for
      split into: the parts
      spy on: who is watched
      stare at: where someone's eyes go
      stay in: the place
      steal from: who loses it
      step to: the goal
      step toward: the goal
      step towards: the goal
      stop from: the action that cannot happen
      strict with: who must follow the rules
      strive for: the goal
      struggle with: what is hard for someone
      subscribe to: the service
      substitute for: the thing that it replaces
      succeed in: what goes well
      success in: what goes well
      successful in: what goes well
      suffer from: the illness or problem
      suitable for: who or what it fits
      superior to: the worse one
      supply with: what is given
      surprised at: what causes the surprise
      surprised by: what causes the surprise
      surrounded by: what is all around
      suspicious of: who or what someone does not trust
      sympathy for: who someone feels sorry for
      talent for: what someone does well
      talented at: what someone does well
      talented in: the subject that someone is good at
      talk about: the topic
      talk to: who listens
      tax on: what people pay it for
      tell about: the topic
      terrified of: what makes someone feel fear
      thank for: the reason for the thanks
      thankful for: the reason for the thanks
      think about: the topic
      threat to: who or what can be hurt
      time for: who or what needs it
      tired of: what someone does not want any more
      transform into: what something becomes
      translate into: the new language
      travel to: the place where someone goes
      treat as: what someone thinks or says it is
      treatment for: the illness or problem
      trip to: the place where someone goes
      trouble with: where the problem is
      trust in: who or what someone trusts
      turn into: what something becomes
      type of: the general name of the thing
      typical of: who or what is usually like that
      unaware of: what someone does not know about
      understanding of: what someone knows
      unfamiliar with: what someone does not know well
      unhappy with: what is not good enough
      upset about: what causes the feeling
      use as: the job that something does
      use for: the purpose
      view as: what someone thinks or says it is
      view on: the topic
      visit to: the place where someone goes
      vote for: the choice
      vulnerable to: what can easily harm someone
      wait for: who or what should come
      warn about: the topic
      waste on: what the time or money is used for
      way of: the action
      wish for: what someone wants
      withdraw from: what someone leaves
      worried about: what causes the worry
      worry about: what causes the worry
      worthy of: what someone should get
      wrong with: where the problem is
      yell at: who gets the angry words

  - id: why-a-noun-takes-it
    about: The kinds of noun that choose their own preposition, to follow the word "is".
    prose: true
    pairs:
      at event: an event
      at level: a point on a scale
      at point: an exact time
      for length: a length of time
      in group: a group with people in it
      in rank: a position in a list or a race
      in subject: a subject or an activity
      in text: a text or a picture
      in time: a period of time
      in way: a way of doing something
      on day: a time that we count in days
      on road: a kind of line or path
      on screen: a screen or a service

  - id: what-a-noun-link-tells
    about: What a preposition tells us between two nouns, where "of" was meant.
    prose: true
    pairs:
      about: the topic
      at: where or when
      for: who or what something is for
      from: where something comes from
      in: where or when

  - id: words-before-bare-ing
    about: Words that an -ing form follows with no preposition.
    words: >-
      spend, waste, busy, trouble, difficulty

  - id: verbs-before-like
    about: Verbs that take "like" for how something appears.
    words: >-
      feel, look, sound, seem, taste, smell

  - id: verbs-with-no-as
    about: Verbs that say what someone is with no "as".
    words: >-
      consider, call, name, make, find, elect

  - id: expressions-before-a-noun
    about: Fixed phrases that have their meaning only before a noun or a question word.
    words: >-
      all over, as for, as to, next to

  - id: words-that-ask-for-a-place
    about: Words whose own preposition comes before a place.
    words: >-
      live, stay, arrive, look, located, situated

  - id: verbs-after-place-to
    about: Verbs that need no preposition in "a place to live".
    words: >-
      live, stay, go, work, be, sit, eat

  - id: prepositions-in-idioms
    about: Phrases where a preposition loses its usual sense. "In college" is not about a building.
    words: >-
      bring about, come about, be about, go about, walk about, all around, all over, from home, in school, in
      university, in college, in class, in prison, in hospital, in high school, in time, in the moment, in the time,
      part in, on vacation, on holiday, on time, start until, begin until

  - id: setting-of-words
    about: The kind of a noun that the general lists miss or get wrong, some only after one preposition.
    pairs:
      at speed: level
      at rate: level
      at level: level
      at pace: level
      at price: level
      at temperature: level
      for reason: reason
      for while: length
      for purpose: reason
      on day: day
      on weekend: day
      on date: day
      on birthday: day
      on monday: day
      on tuesday: day
      on wednesday: day
      on thursday: day
      on friday: day
      on saturday: day
      on sunday: day
      midnight: point
      noon: point
      midday: point
      vacation: time
      way: way
      manner: way
      other: person
      member: person
      show: event
      event: event
      match: event
      road: road
      street: road
      path: road
      corridor: road
      river: road
      building: place
      age: thing
      site: thing

  - id: nouns-for-numbers-and-charts
    about: Nouns for numbers, and for what shows them.
    words: >-
      figure, number, amount, quantity, rate, level, percentage, proportion, share, total, average, statistic,
      statistics, data, trend, graph, chart, diagram, indicator, index, value, forecast

  - id: verbs-for-a-changing-figure
    about: Verbs that take "by" for the size of a change, and "to" for where it ends.
    words: >-
      rise, fall, grow, drop, increase, decrease, decline, climb, jump, rocket, soar, plummet, shrink, reduce, raise,
      change, double

  - id: verbs-of-staying-level
    about: Verbs that take "at" before a level.
    words: stay, remain, stand, hold, peak, stabilise, stabilize

  - id: words-with-their-own-from
    about: Words whose "from" does not show where something starts.
    words: >-
      prevent, stop, keep, protect, different, differ, far, apart, away

  - id: settings-that-are-somewhere
    about: The kinds of noun that someone can go to.
    words: >-
      place, event, container, surface, road

  - id: settings-for-a-purpose
    about: The kinds of noun that something can be meant for.
    words: >-
      thing, place, event, group, text, subject

  - id: verbs-with-a-person-and-of
    about: Verbs that take a person, then "of" and a thing.
    words: >-
      notify, inform, remind, warn, accuse, convince, assure, rob

  - id: verbs-after-not-until
    about: Verbs for what happens at one moment.
    words: >-
      start, begin, open, arrive, come, finish, end, leave, realise, realize, find, get

  - id: words-before-a-question-word
    about: Words that a question word can follow with no preposition.
    words: >-
      know, ask, idea, wonder, decide, sure, understand, explain, learn, tell

  - id: words-that-may-take-of
    about: Words that take "of" only before a pronoun or a word like "the".
    words: >-
      most, some, many, much, all, both, several, few, any, each

  - id: words-with-a-topic
    about: Words that "about" or "on" joins to a topic.
    words: >-
      advice, article, book, chapter, class, comment, conference, course, data, debate, decision, detail, discussion,
      documentary, essay, exhibit, exhibition, expert, fact, film, idea, information, lecture, lesson, news, opinion,
      paper, perspective, programme, program, question, report, research, seminar, speech, story, study, survey, talk,
      theory, thought, tip, view, argue, ask, complain, hear, know, learn, read, speak, think, write

  - id: expression-meaning
    about: Fixed phrases of two or three small words, and what each does, to follow the word "usually".
    prose: true
    pairs:
      according to: shows where an idea comes from
      after all: gives a reason to remember, or shows a surprise
      ahead of: means "before" or "in front of"
      all in all: means "when you think about everything"
      all over: means "in every part of"
      along with: means "together with"
      apart from: means "except" or "as well as"
      as a result: shows what happens because of something
      as for: starts a new topic
      as if: shows how something seems
      as long as: means "only if", or compares two lengths
      as soon as: means "just after" or "as early as"
      as though: shows how something seems
      as to: means "about"
      as well as: means "and also"
      aside from: means "except" or "as well as"
      at all: makes a negative or a question stronger
      at first: means "at the start"
      at last: means "after a long wait"
      at least: means "not less than", or "if nothing else"
      at once: means "now" or "at the same time"
      at present: means "now"
      based on: shows what an idea or a thing is built from
      because of: gives a reason before a noun or an -ing form
      by chance: means "without a plan"
      by means of: shows how something is done
      close to: means "near"
      compared to: shows that you are looking at two things side by side
      compared with: shows that you are looking at two things side by side
      contrary to: means "against" an idea
      depending on: shows what can change the result
      due to: gives a reason before a noun or an -ing form
      each other: shows that each one does it to the other
      even if: means that the result is the same if this happens or not
      even though: means "although"
      except for: shows what is left out
      first of all: starts a list of points or steps
      for example: marks an example
      for instance: marks an example
      in addition: adds one more point
      in addition to: means "as well as"
      in advance: means "before the time"
      in case of: means "if there is"
      in conclusion: starts the last point
      in contrast: shows a difference
      in contrast to: shows a difference
      in depth: means "with many details"
      in exchange for: shows what you get when you give something
      in fact: adds a stronger or more exact point
      in front of: means "before" in place
      in general: means "in most cases"
      in my opinion: shows that this is what you think
      in other words: says the same thing in a new way
      in particular: points to one thing more than others
      in regard to: means "about"
      in reply to: means "as an answer to"
      in response to: means "as an answer to"
      in spite of: shows that something did not stop the action
      in terms of: shows which side of a topic you mean
      instead of: means "in place of"
      next to: means "at the side of"
      no longer: means "not now, as it was before"
      of course: shows that something is no surprise
      on average: gives the usual amount
      on behalf of: means "speaking or acting for"
      on purpose: means "not by accident"
      one another: shows that each one does it to the other
      other than: means "except" or "different from"
      outside of: means "not in" or "apart from"
      owing to: gives a reason before a noun or an -ing form
      prior to: means "before"
      rather than: means "and not" or "instead of"
      regardless of: shows that something makes no difference
      such as: comes before examples
      thanks to: gives the reason for something, often something good
      together with: means "and also"
      with regard to: means "about"
      with regards to: means "about"
      with respect to: means "about"

  - id: preposition-sense-by-setting
    about: What a preposition shows before each kind of noun that `setting-after` names.
    prose: true
    pairs:
      along road: a move along a road or a path
      at event: the event where something happens
      at level: a speed, a price or a level
      at place: where something happens
      at point: a point in time
      at time: an exact time
      by action: how something is done
      by person: who does something
      by point: the latest time for something
      by way: how something is done
      by time: the latest time for something
      down road: a move along a road or a path
      for action: a purpose or a reason
      for event: what something is meant for
      for figures: who or what the numbers are about
      for group: who something is meant for
      for length: how long something continues
      for person: who is helped or affected
      for place: what something is meant for
      for reason: why something happens
      for subject: what something is meant for
      for text: what something is meant for
      for thing: who or what something is meant for
      for time: the time that something is meant for
      from action: what something comes from
      from person: who something comes from
      from point: when something starts
      from time: when something starts
      in action: the activity that you are talking about
      in container: that someone or something is inside
      in day: a month, a year or another long time
      in event: that someone or something is part of an event
      in group: the group that someone is part of
      in length: how much time something takes, or how soon it happens
      in place: where someone or something is
      in point: a month, a year or another long time
      in rank: a position in a list or a race
      in subject: the subject or activity
      in text: which text or picture has something in it
      in time: a period of time
      in way: how something is done
      into container: a move to the inside
      into place: a move to the inside
      on day: the day when something happens
      on point: the day when something happens
      on road: that something is on a road
      on screen: the screen or service that someone uses
      on surface: that something is on a surface
      on time: the day when something happens
      over length: the whole of a time, from start to end
      over time: the whole of a time, from start to end
      since point: when something started
      since time: when something started
      through action: how something is done
      through place: a move from one end to the other
      through thing: how something is done
      through time: the whole of a time, from start to end
      till point: when something stops
      till time: when something stops
      to event: where someone or something goes
      to person: who gets something
      to place: where someone or something goes
      to point: when something ends
      to time: when something ends
      until point: when something stops
      until time: when something stops
      with person: who someone or something is together with

  - id: prepositions-with-one-main-sense
    about: Prepositions whose main meaning fits nearly every sentence.
    words:
      about, across, after, among, amongst, around, as, before, behind, beside, besides, between, concerning, despite,
      during, except, from, inside, like, near, outside, per, regarding, throughout, toward, towards, unlike, via,
      within, without

  - id: nouns-for-flat-things
    about: Things that writing, people or objects are "on".
    words:
      floor, wall, ceiling, roof, table, desk, shelf, page, paper, envelope, card, ticket, list, menu, map, board,
      sign, poster, label, road, street, path, ground, grass, beach, island, planet, cloud, stage, screen, face,
      head, bus, train, plane, ship, boat, bike, horse, chair, sofa, bed, cover, advertisement

  - id: nouns-for-points
    about: Small places that people are "at".
    words:
      door, entrance, exit, gate, desk, table, counter, checkout, corner, stop, crossroads, window, border

  - id: nouns-for-containers
    about: Things that people or objects are "in".
    words:
      car, taxi, vehicle, box, bag, pocket, bottle, cup, glass, tent, cabin, flat, apartment, water, sea, ocean, lake,
      air, ground, soil, body, mind, head, brain, fridge, cupboard, drawer, wallet, nature, space

  - id: verbs-of-carrying
    about: Verbs for making someone or something move to a place.
    words:
      take, bring, send, put, carry, deliver, throw, push, pull, lead, get, run, jump, fall, climb, pour, invite,
      transport

  - id: verbs-with-many-prepositions
    about: Verbs so common that a preposition near them says little about the verb.
    words:
      take, get, give, go, come, live, start, begin, see, keep, work, stay, stand, run, play, bring, make, do, say,
      show, call, meet, leave, drive, fly, move, buy, cook, read, study, plan, end, act, train, sing

  - id: adjectives-with-to-or-for
    about: Adjectives that take "to" or "for" before a person, with little change of meaning.
    words:
      important, interesting, useful, helpful, beneficial, essential, vital, crucial, valuable, necessary, dangerous,
      harmful, available, attractive, acceptable, new, boring, exciting, strange, special, comfortable, uncomfortable

  - id: prepositions-with-the-same-meaning
    about: Pairs of prepositions that often mean the same, some only before one kind of noun.
    words:
      on upon, upon on, till until, until till, toward towards, towards toward, among amongst, amongst among,
      round around, around round, about regarding, regarding about, about concerning, concerning about, under beneath,
      beneath under, under underneath, underneath under, in inside, inside in, in within, within in, through via,
      via through, in at place, at in place, in during time, during in time, in over time, over in time,
      during over time, over during time, by through action, through by action, by through thing, through by thing,
      on down road, down on road, on along road, along on road, down along road, along down road, until to time,
      to until time, till to time, to till time

  - id: partner-meaning
    about: What a word and its preposition mean together, for words that have more than one.
    prose: true
    pairs:
      agree with: have the same opinion as
      agree to: say yes to
      agree on: decide together
      apply for: ask to have, as with a job
      apply to: write to ask, or be true for
      arrive at: reach a point or a building
      arrive in: reach a city, a country or another large area
      ask for: say that you want
      ask about: ask to learn more on a topic
      call for: ask for or need
      care about: feel that something is important
      care for: look after, or like
      come from: start in a place
      compare with: look for what is the same or different
      compare to: say how one thing is like or unlike another
      get in: go inside
      get into: go inside
      get to: arrive at
      get on: go onto a bus, train or plane
      hear about: get news of
      hear from: get a call or message from
      hear of: know that something exists
      know about: have information on a topic
      learn about: get information on a topic
      learn from: use someone or something as your teacher
      leave for: start a journey to
      look at: turn your eyes to
      look for: try to find
      look after: take care of
      look like: seem, or look the same as
      look into: try to find the facts about
      look to: hope for help from
      look around: look on all sides
      pay for: give money to get something
      result in: cause
      result from: be caused by
      search for: try to find
      shout at: shout in anger
      shout to: shout so that someone can hear
      speak about: have as your topic
      speak to: say things to someone
      talk about: have as your topic
      talk to: say things to someone
      talk with: have a conversation with
      think about: keep your mind on a topic
      think of: have in your mind
      throw at: try to hit
      throw to: throw for someone to catch
      turn into: change to something new
      work as: have the job of
      work for: have as your employer
      work on: spend time making or using something
      work with: work together, or use in your work
      work in: have as your place or area of work
      write about: have as your topic
      write to: send a letter or message to
      good at: able to do well
      good for: helpful or healthy for
      good to: kind to
      good with: able to use or look after well
      bad at: not able to do well
      bad for: not helpful or healthy for
      familiar with: knowing something well
      angry about: angry because of a thing
      angry with: angry towards a person
      familiar to: well known by
      known as: having the name of
      known for: famous because of
      made of: built with a material that you can still see
      made from: built with a material that has been changed
      tired of: bored with
      tired from: needing rest because of

  - id: phrasal-verb-meaning
    about: What common phrasal verbs mean.
    prose: true
    pairs:
      back up: support, or make a copy
      blow up: explode
      break down: stop working
      break out: start suddenly
      break up: end, or fall into parts
      bring about: cause
      bring back: return something
      bring in: start to use, or earn
      bring up: raise a child, or mention
      build up: grow or make bigger over time
      burn down: destroy by fire
      call back: phone again
      call off: stop a planned event
      calm down: become quiet
      carry on: continue
      carry out: do a plan or a task
      catch up: reach the same level
      check in: say that you have arrived
      check out: leave a hotel, or look at
      cheer up: become happier
      clean up: make a place clean and tidy
      come back: return
      come in: enter
      come out: appear or become known
      come over: visit someone's home
      come up: appear
      cut down: make a tree fall, or use less
      cut off: stop a supply, or remove by cutting
      cut out: take something away, or stop using it
      die out: disappear completely
      draw in: attract
      dress up: put on special clothes
      drop off: take someone to a place and leave them there
      drop out: leave before the end
      eat out: eat in a restaurant
      end up: be in a place or state at last
      fall down: drop to the ground
      figure out: understand after thinking
      fill in: complete a form
      fill out: complete a form
      fill up: make full
      find out: learn a fact
      get along: be friendly with each other
      get back: return, or have again
      get off: leave a bus or a train
      get on: go onto a bus, or have a good relationship
      get together: meet
      get up: leave your bed, or stand
      give away: give for free
      give back: return something
      give in: stop fighting and agree
      give out: give to many people
      give up: stop trying or doing
      go ahead: start or continue
      go away: leave
      go back: return
      go down: fall
      go off: ring or explode
      go on: continue or happen
      go out: leave home for a time
      go up: rise
      grow up: become an adult
      hand in: give work to a teacher
      hand out: give to many people
      hang out: spend free time
      hang up: end a phone call
      help out: help when someone is busy or in trouble
      hold on: wait
      join in: do something with other people
      keep up: continue at the same level
      leave out: not include
      let down: disappoint
      lie down: rest your body flat
      log in: start using an account
      look around: see what is in a place
      look out: be careful
      look up: find in a book or online
      make up: form a part or all of something, or invent
      mix up: confuse
      move in: start to live in a new home
      move on: go to the next thing
      move out: stop living in a home
      pass along: give to the next person
      pass away: die
      pass on: give to the next person
      pay back: return money
      pay off: bring a good result, or pay all that you owe
      pick up: lift, collect or learn
      point out: draw attention to
      put away: put in its usual place
      put down: stop holding
      put off: move to a later time
      put on: start to wear
      put out: stop a fire
      run away: escape
      run out: have no more
      save up: keep money for later
      set off: start a journey
      set up: start or get ready
      settle down: start a quiet life in one place
      show up: arrive
      shut down: close or stop
      sign up: put your name on a list
      simmer down: become calm
      sit down: take a seat
      slow down: go more slowly
      sort out: solve or organise
      speak up: talk more loudly
      speed up: go faster
      split up: separate
      stand out: be easy to notice
      stand up: get to your feet
      start out: begin
      stay up: not go to bed
      sum up: give the main points
      switch off: stop a machine or a light
      switch on: start a machine or a light
      take away: remove
      take back: return something
      take off: remove, or leave the ground
      take out: remove from a place
      take over: take control
      take up: start a hobby, or fill time or space
      think over: think carefully about
      throw away: put in the rubbish
      throw out: put in the rubbish
      tidy up: make a place tidy
      try on: wear to check the size
      try out: test
      turn around: face the other way
      turn down: say no to, or make quieter
      turn off: stop a machine or a light
      turn on: start a machine or a light
      turn out: be so in the end
      turn up: arrive, or make louder
      use up: use all of
      wake up: stop sleeping
      warm up: get ready for exercise, or make warm
      wash up: wash the dishes
      wear out: become too old to use
      work out: exercise, or find an answer
      write down: put on paper

tests:
  - id: a-preposition-goes-when-its-noun-becomes-an-adverb
    sentence: She drove [with] more calm.
    corrected: She drove more calmly.
    rule: preposition-goes-with-its-noun
    mentions: adverb

  - id: look-at-and-look-for-differ-in-meaning
    sentence: She is looking [at] her cat.
    corrected: She is looking for her cat.
    rule: partner-changes-the-meaning
    mentions: try to find

  - id: only-the-sense-that-fits-is-named
    sentence: This noise is a big trouble [with] old people.
    corrected: This noise is a big trouble for old people.
    rule: preposition-meanings
    mentions: who is helped or affected
    never-mentions: purpose

  - id: in-and-at-can-both-name-a-building
    sentence: We met [in] the museum.
    corrected: We met at the museum.
    rule: prepositions-with-the-same-meaning
    mentions: Both

  - id: as-in-a-comparison-is-not-about-a-job
    sentence: It is not such a big town [than] York.
    corrected: It is not such a big town as York.
    rule: preposition-in-a-comparison
    never-mentions: job

  - id: a-partner-says-what-follows-it
    sentence: The demand [of] bikes is growing.
    corrected: The demand for bikes is growing.
    rule: usual-preposition-after-word
    mentions: what people want

  - id: the-noun-that-chooses-the-preposition-is-named
    sentence: My cousin is [at] the army.
    corrected: My cousin is in the army.
    mentions: is a group

  - id: an-effect-may-be-of-something
    sentence: We all see the good effects in the new machines.
    proofreader: true
    correct: true

  - id: numbers-fall-alone
    sentence: The rate fell [down] from 7% to 5%.
    corrected: The rate fell from 7% to 5%.
    mentions: For numbers

  - id: third-place-is-a-position
    sentence: Spain came [on] third place.
    corrected: Spain came in third place.
    mentions: a position in a list
    never-mentions: surface

  - id: figures-are-not-meant-for-a-country
    sentence: The graph [in] Peru is flat.
    corrected: The graph for Peru is flat.
    mentions: numbers are about
