# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: missing-be
    name: A sentence needs be
    class: missing-word
    category: VERB
    level: A1
    ideas: verb, subject, adjective
    text: To say what, how or where something is, English needs a form of "be".
    reasoning:
      - when: subject is "there"
        text: Here no verb comes after "{subject}".
      - when: description has preposition
        text: Here "{subject}" is a subject with no verb.
      - Here no verb joins "{subject}" to "{description}".
    hint: Look after "{subject}". Can you find its verb?
    meaning:
      - when: added-be-may-be-past
        text: If you mean the past, use "{past-of-added-be}".
    examples:
      - The soup is hot.
      - We are in the garden.

  - id: be-after-modal
    name: Be after a modal verb or to
    class: missing-word
    category: VERB
    level: A2
    ideas: modal-verb, base-form
    text: After a word like "can", "will" or "to", we need a verb.
    reasoning:
      - when: description is (article or noun-or-name)
        text: Here "{helper.written}" has no verb after it. "Be" says what or where something is.
      - '"{capitalise(description)}" is not a verb, so it needs "be" after "{helper.written}".'
    hint: Look after "{helper.written}". Can you find a verb?
    examples:
      - You must be quiet.
      - She will be able to come.
      - I want to be a pilot.

  - id: missing-subject
    name: A verb needs a subject
    class: missing-word
    category: PRON
    level: A1
    ideas: subject, subject-pronoun
    text: An English verb usually needs a subject, even when the meaning is clear.
    reasoning: Nothing before "{verb.written}" says who or what it is about.
    hint: Look at "{verb.written}". Who or what is it about?
    examples:
      - Ana is tired because she works at night.

  - id: missing-dummy-subject
    name: It and there as subjects
    class: missing-word
    category: PRON
    level: A1
    ideas: subject, dummy-subject
    text: When a verb has no other subject before it, we use "it" or "there".
    reasoning: Here "{verb.written}" has no subject before it.
    hint: Look before "{verb.written}". Can you find its subject?
    examples:
      - It is hard to say.
      - There is snow on the road.

  - id: subject-in-formal-letters
    name: Keep I in a formal letter
    class: missing-word
    category: PRON
    level: A2
    verdict: depends
    ideas: subject
    text: You can leave out "I" in a note to a friend. In other letters, keep the subject.
    reasoning: Here "{verb}" has no subject.
    examples:
      - I hope to see you in May.

  - id: subject-of-second-verb
    name: One subject for two verbs
    class: pronoun
    category: PRON
    level: A2
    verdict: optional
    ideas: subject
    text: Two verbs joined by "and" or "but" can share one subject.
    reasoning: Before "{verb.written}", you can say "{pronoun-word}" again or leave it out.
    examples:
      - She sat down and (she) opened the letter.

  - id: new-subject-for-a-verb
    name: Giving a verb its own subject
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: subject
    text: A verb usually needs its own subject.
    reasoning:
      - when: added is dummy-subject
        text: '"{capitalise(added)}" fills the place of the subject before "{verb.written}".'
      - '"{capitalise(added)}" tells the reader who or what "{verb.written}" is about.'

  - id: there-is-not-have
    name: There is, not have
    class: word-choice
    category: VERB
    level: A2
    ideas: dummy-subject
    text: To say that something is in a place, use "there is" or "there are". "Have" needs an owner.
    reasoning: Here no person or thing is the owner, so "{verb}" does not work.
    hint: Who is the owner in this sentence? If nobody is, you need another verb.
    examples:
      - There is a bank near the station.

  - id: missing-object
    name: Verbs that need an object
    class: missing-word
    category: PRON
    level: A2
    ideas: object, object-pronoun, transitive-verb
    text: Some verbs need an object, even when the meaning is clear.
    reasoning:
      - when: verb.next is ["if", "when"] and verb is lemma "appreciate"
        text: Here "{verb}" needs an object before "{verb.next}".
      - when: verb is lemma "tell"
        text: Here "{verb}" needs a word for the person who listens.
      - '"{capitalise(verb)}" needs a word after it to say who or what.'
    hint: Look at "{verb}". Who or what should come after it?
    examples:
      - Thanks for the hat. I wear it every day.

  - id: allow-someone-to
    name: Allow someone to
    class: missing-word
    category: PRON
    level: B1
    ideas: object, infinitive
    text: '"Allow", "enable" and "permit" need an object before "to".'
    reasoning: Here nothing after "{verb}" says who can do this.
    phrase: '{base-form(verb)} someone to do something'
    examples:
      - The ticket allows us to travel all day.

  - id: it-before-adjective-and-to
    name: Make it easy to
    class: missing-word
    category: PRON
    level: B1
    ideas: object, infinitive
    text: In phrases like "make it easy to" and "find it hard to", "it" holds the place of the object.
    reasoning: Here the real object comes after "{description}", so "{verb}" needs "it".
    phrase: '{base-form(verb)} it {description}'
    examples:
      - The noise made it difficult to sleep.

  - id: person-after-the-verb
    name: Tell me, give him, help them
    class: missing-word
    category: PRON
    level: A2
    verdict: depends
    ideas: object, object-pronoun
    word-by-word: true
    text: After verbs like "tell", "give", "help" and "make", we often need a word for the person.
    reasoning: After "{verb.lower}", we often say which person. "{capitalise(added)}" tells the reader who you mean.
    examples:
      - She showed us the way.

  - id: subject-from-other-words
    name: A verb that has another subject
    class: extra-word
    category: PRON
    level: A2
    verdict: depends
    ideas: subject
    check-from: 1
    text: A verb needs its subject only once.
    reasoning: '"{capitalise(verb.written)}" can have "{subject}" as its subject, so "{pronoun-word}" is not needed.'

  - id: object-or-no-object
    name: With or without an object
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: object, object-pronoun
    check-from: 0.85
    word-by-word: true
    text: An object pronoun after a verb shows who or what gets the action.
    reasoning:
      - when: error.change = "add"
        text: After "{verb}", the reader may ask who or what. "{capitalise(pronoun-word)}" gives the answer.
      - when: verb is verbs-with-no-person-object and pronoun-word is "me/us/you"
        text: '"{capitalise(verb.lemma)}" does not usually take the person straight after it, as "tell" does.'
      - '"{capitalise(pronoun-word)}" is an object of "{verb}". If it adds nothing new, leave it out.'

  - id: subject-said-twice
    name: One subject for a verb
    class: extra-word
    category: PRON
    level: A2
    ideas: subject, pronoun
    text: Give a verb its subject only once.
    reasoning:
      - when: phrase(subject).count <= 4
        text: Here "{phrase(subject)}" is already the subject, and "{pronoun-word}" says it again.
      - Here "{subject}" is already the subject, and "{pronoun-word}" says it again.
    hint: How many subjects does the verb after "{subject}" have?
    examples:
      - My uncle drives a taxi.

  - id: object-said-twice
    name: No extra pronoun in a relative clause
    class: extra-word
    category: PRON
    level: B1
    ideas: relative-clause, object
    text: When you add words to describe a noun, do not repeat the noun with "it" or "them".
    reasoning: '"{capitalise(pronoun-word)}" means "{thing}", which you have already named.'
    hint: Which word after "{verb}" means the same as "{thing}"?
    examples:
      - Here is the photo that she took.

lists:
  - id: verbs-with-no-person-object
    about: Verbs of speaking whose listener does not come straight after them.
    words: >-
      explain, recommend, suggest, say, propose, announce, mention, reply, demonstrate, illustrate, indicate, present

  - id: adjectives-with-other-jobs
    about: Adjectives that can stand between a subject and its verb, or before a noun that is left out.
    words: alone, all, only, first, likely, own, such, many, much, little, few, next, just, other

  - id: adjectives-that-need-be
    about: Adjectives that are never the verb of a sentence, whatever the parser says.
    words: afraid, able, sure, sorry, ready, busy, late, sick

  - id: adjectives-ending-a-sentence
    about: Words that could be verbs, but are adjectives when they end a short sentence.
    words: right, wrong, tired, bored, fine, cold, free, true, clear, fair

  - id: adjective-only-endings
    about: Endings that show that a misspelt word is an adjective.
    words: ous, ful, full, ible, able, tant, icult

  - id: nouns-before-a-that-statement
    about: Nouns after which "that" may start a whole statement, as in "the fact that".
    words: fact, idea, reason, way, problem, result, information, decision, advantage, place

  - id: person-as-an-object
    about: The object pronoun for each word that shows who a sentence is about.
    pairs:
      you: you
      your: you
      we: us
      our: us
      us: us
      me: me
      my: me
      they: them
      their: them

  - id: feeling-participles
    about: Past participles that follow "be" as adjectives, and the preposition that shows it.
    pairs: {
      interested: in, scared: of, frightened: of, excited: about, bored: with, satisfied: with, disappointed: with,
      pleased: with, surprised: at, addicted: to, accustomed: to, supposed: to, located: in, situated: in, involved: in}

map:
  - codes: m-missing-be, m-missing-copula
    rule: missing-be
  - codes: m-missing-subject
    rule: missing-subject
  - codes: m-missing-dummy-subject
    rule: missing-dummy-subject
  - codes: m-missing-object
    rule: missing-object
  - codes: m-double-subject
    rule: subject-said-twice
  - codes: m-resumptive-pronoun
    rule: object-said-twice

exercises:
  - id: missing-be-1
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: My brother very funny.
    responses: My brother (is | was | seems | looks | can be) very funny.
  - id: missing-be-2
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: These shoes too big for me.
    responses: These shoes (are | were | look | seem | feel) too big for me.
  - id: missing-be-3
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: There two beds in the room.
    responses: There (are | were) two beds in the room.
  - id: missing-be-4
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: I twelve years old.
    responses: I (am | was | turned) twelve years old.
  - id: missing-be-5
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: She a good driver.
    responses: She (is | was | became | seems) a good driver.

tests:
  - id: he-very-tall
    sentence: He []very tall.
    level: A1
    rule: missing-be
    fix: is
    mentions: no verb joins

  - id: will-able
    sentence: You will []able to swim there.
    rule: be-after-modal
    fix: be

  - id: because-is
    sentence: I like this game because []is very exciting.
    rule: missing-dummy-subject
    fix: it

  - id: when-arrived
    sentence: When []arrived, the shop was closed.
    corrected: When we arrived, the shop was closed.
    rule: missing-subject

  - id: a-shared-subject-is-not-missing
    sentence: We had lunch and []went home.
    corrected: We had lunch and we went home.
    rule: subject-of-second-verb
    never-mentions: missing

  - id: there-have
    sentence: There [have] many shops in my town.
    rule: there-is-not-have
    fix: are

  - id: appreciate-if
    sentence: I would appreciate []if you called me.
    rule: missing-object
    fix: it

  - id: allows-to
    sentence: This app allows []to edit your photos.
    rule: allow-someone-to
    fix: you

  - id: make-easy-to
    sentence: Phones make []easy to stay in touch.
    rule: it-before-adjective-and-to
    fix: it

  - id: my-brother-he
    sentence: My brother [he] lives in Leeds.
    rule: subject-said-twice
    mentions: already the subject

  - id: bought-it
    sentence: This is the book which I bought [it] yesterday.
    rule: object-said-twice

  - id: so-much-that-is-no-relative-clause
    sentence: I cooked so much rice that we could not finish [it].
    corrected: I cooked so much rice that we could not finish.
    never-mentions: relative clause
