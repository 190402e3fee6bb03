# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-that-work-as-one
    name: Small words that work as one
    class: word-choice
    level: A2
    verdict: depends
    ideas: fixed-phrase
    text: Some small words work together as one fixed phrase. Learn them together.
    meaning: The {new-or-corrected} sentence has "{expression.lower}", which usually {new-meaning}.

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
    meaning: The {new-or-corrected} sentence has "{negative.written}" with "{verb}", so "{new.lower}" gives the first time when it happens.
    examples:
      - I did not wake up until ten.

  - id: preposition-before-a-topic
    name: About or on before a topic
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: '"About" can show a topic. After nouns like "book" and "advice", "on" can do this too.'
    meaning: Here the words after "{word} {new.lower}" give the topic.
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
      - In the {new-or-corrected} sentence, "{stretch(first, if first is ["as", "more", "less"] and first.next != new then first.next else first)}" starts to compare, so "{new.lower}" comes before the second part.

  - id: preposition-comes-with-new-word
    name: A new word is joined by its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: When you change a word, the preposition after it often changes too.
    meaning: The {new-or-corrected} sentence has a new word, "{word}". It uses "{new.lower}" to join this word to "{stretch(new.next, thing)}".

  - id: of-after-a-verb-and-a-person
    name: Inform someone of something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some verbs can take a person, then "of" and a thing.
    meaning: Here "of" goes with "{verb}", as in "{verb.lemma} someone of something".

  - id: preposition-comes-with-new-noun
    name: A new noun brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, noun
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
        text: '"{capitalise(word)}" is an adjective, so it has no object. "{capitalise(new.lower)}" joins it to "{stretch(new.next, thing)}".'
      - when: word is participle
        text: Here "{word}" is passive, and "{stretch(new.next, thing)}" is not its object. "{capitalise(new.lower)}" joins them.
      - Without "{new.lower}", the noun "{word}" and "{stretch(new.next, thing)}" stand side by side with nothing to join them.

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
    text: When you change a word, the preposition after it often changes or goes too.
    meaning: Your "{prep.lower}" came after "{word}". The {new-or-corrected} sentence has "{now}", which does not need it here.

  - id: noun-has-another-preposition
    name: One preposition is enough
    class: preposition
    category: PREP
    level: A2
    check-from: 0.95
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
      - when: new is "to" and prep is "for" and following is adverb-clause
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

lists:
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
      on vacation, on holiday, on time, start until, begin until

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
    pairs:
      along road: a move along a road or a path
      at event: the event where something happens
      at level: a speed, a price or a level
      at place: where something happens
      at point: a point in time
      at time: when something happens
      by action: how something is done
      by person: who does something
      by point: the latest time for something
      by way: how something is done
      by time: the latest time for something
      down road: a move along a road or a path
      for action: a purpose or a reason
      for event: what something is meant for
      for group: who something is meant for
      for length: how long something continues
      for person: who is helped or affected
      for place: what something is meant for
      for reason: why something happens
      for subject: what something is meant for
      for text: what something is meant for
      for thing: what something is meant for
      for time: the time that something is meant for
      from action: what something comes from
      from person: who something comes from
      from point: when something starts
      from time: when something starts
      in action: the activity that you are talking about
      in container: that something is inside
      in day: a longer time in which something happens
      in event: that someone or something is part of an event
      in group: the group that someone is part of
      in length: how much time something takes, or how soon it happens
      in place: that someone or something is inside a place
      in point: a longer time in which something happens
      in subject: the subject or activity
      in text: which text or picture has something in it
      in time: a longer time in which something happens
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
    pairs:
      break down: stop working
      break up: end, or fall into parts
      bring up: raise a child, or mention
      bring back: return something
      build up: grow or make bigger over time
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
      come up: appear
      cut down: make a tree fall, or use less
      cut off: stop a supply, or remove by cutting
      dress up: put on special clothes
      drop out: leave before the end
      eat out: eat in a restaurant
      end up: be in a place or state at last
      figure out: understand after thinking
      fill in: complete a form
      fill out: complete a form
      fill up: make full
      find out: learn a fact
      get up: leave your bed, or stand
      get back: return, or have again
      give back: return something
      give up: stop trying or doing
      give away: give for free
      go on: continue or happen
      go out: leave home for a time
      go back: return
      go up: rise
      go down: fall
      grow up: become an adult
      hand in: give work to a teacher
      hang out: spend free time
      keep up: continue at the same level
      let down: disappoint
      look up: find in a book or online
      make up: invent, or form
      mix up: confuse
      pass along: give to the next person
      simmer down: become calm
      come in: enter
      get on: go onto a bus, or have a good relationship
      get off: leave a bus or a train
      hold on: wait
      log in: start using an account
      look out: be careful
      move on: go to the next thing
      shut down: close or stop
      sign up: put your name on a list
      speak up: talk more loudly
      stay up: not go to bed
      take back: return something
      think over: think carefully about
      tidy up: make a place tidy
      warm up: get ready for exercise, or make warm
      wear out: become too old to use
      pass on: give to the next person
      pay back: return money
      pick up: lift, collect or learn
      point out: draw attention to
      put off: move to a later time
      put on: start to wear
      put out: stop a fire
      run out: have no more
      set up: start or get ready
      set off: start a journey
      show up: arrive
      sit down: take a seat
      slow down: go more slowly
      sort out: solve or organise
      stand out: be easy to notice
      stand up: get to your feet
      sum up: give the main points
      switch on: start a machine or a light
      switch off: stop a machine or a light
      take off: remove, or leave the ground
      take up: start a hobby, or fill time or space
      take out: remove from a place
      take over: take control
      throw away: put in the rubbish
      try on: wear to check the size
      try out: test
      turn on: start a machine or a light
      turn off: stop a machine or a light
      turn up: arrive, or make louder
      turn down: say no to, or make quieter
      turn out: be so in the end
      use up: use all of
      wake up: stop sleeping
      wash up: wash the dishes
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
