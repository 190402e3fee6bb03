# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: missing-be
    name: A sentence needs be
    class: missing-word
    category: VERB
    level: A1
    ideas: verb, subject, adjective
    text: An English sentence needs a verb. To say what, how or where something is, use a form of "be".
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
    requires: missing-be
    ideas: modal-verb, base-form
    text: A modal verb like "can" or "will" needs another verb after it. So does "to" in "want to".
    reasoning:
      - when: description is article
        text: Here "{helper.written}" has no verb after it. Use "be" to say what something is.
      - Here "{description}" is not a verb, so "be" must come before it.
    hint: Look after "{helper.written}". Can you find a verb?
    examples:
      - You must be quiet.

  - id: missing-subject
    name: A verb needs a subject
    class: missing-word
    category: PRON
    level: A1
    ideas: subject, subject-pronoun
    text: In English, a verb usually needs a subject, even when the reader knows who or what you mean.
    reasoning: Here "{verb.written}" has no subject.
    hint: Look at "{verb.written}". Who or what is it about?
    examples:
      - Ana is tired because she works at night.

  - id: missing-dummy-subject
    name: It and there as subjects
    class: missing-word
    category: PRON
    level: A1
    ideas: subject, dummy-subject
    text: An English verb usually needs a subject before it. When there is no other, we use "it" or "there".
    reasoning: Here "{verb.written}" has no subject before it.
    hint: Look before "{verb.written}". Can you find its subject?
    examples:
      - It is cold, and there is snow on the road.

  - id: subject-in-formal-letters
    name: Keep I in a formal letter
    class: missing-word
    category: PRON
    level: A2
    requires: missing-subject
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
    requires: missing-subject
    verdict: optional
    ideas: subject
    text: When two verbs have the same subject, you can say it once, or say it again after "and" or "but".
    reasoning: Here "{verb.written}" can share the subject of the verb before it.
    examples:
      - She sat down and (she) opened the letter.

  - id: new-subject-for-a-verb
    name: Giving a verb its own subject
    class: pronoun
    category: PRON
    level: A2
    requires: missing-subject
    verdict: depends
    ideas: subject
    text: The subject shows who or what a verb is about.
    reasoning: In the {new-or-corrected} sentence, "{added}" is the subject of "{verb.written}".

  - id: there-is-not-have
    name: There is, not have
    class: word-choice
    category: VERB
    level: A2
    requires: there-is-there-are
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
    requires: missing-subject
    ideas: object, object-pronoun, transitive-verb
    text: Some verbs need an object, even when the reader knows who or what you mean.
    reasoning:
      - when: verb.next is ["if", "when"] and verb is lemma "appreciate"
        text: Here "{verb}" needs an object before "{verb.next}".
      - when: verb is lemma "tell"
        text: Here "{verb}" needs a word for the person who listens.
      - Here "{verb}" needs an object, but it does not have one.
    hint: Look at "{verb}". Who or what should come after it?
    examples:
      - Thanks for the hat. I wear it every day.

  - id: allow-someone-to
    name: Allow someone to
    class: missing-word
    category: PRON
    level: B1
    requires: missing-object
    ideas: object, infinitive
    text: '"Allow", "enable" and "permit" need an object before "to". It says who can do the action.'
    reasoning: Here "{verb}" has no object before "to {action}". Choose the person or people that you mean.
    phrase: '{base-form(verb)} someone to do something'
    examples:
      - The ticket allows us to travel all day.

  - id: it-before-adjective-and-to
    name: Make it easy to
    class: missing-word
    category: PRON
    level: B1
    requires: missing-object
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
    requires: missing-object
    verdict: depends
    ideas: object, object-pronoun
    text: After verbs like "tell", "give", "help" and "make", we often need a word for the person.
    reasoning: In the {new-or-corrected} sentence, "{added}" comes after "{verb}" to show who you mean.
    examples:
      - She showed us the way.

  - id: subject-from-other-words
    name: A verb that has another subject
    class: extra-word
    category: PRON
    level: A2
    requires: missing-subject
    verdict: depends
    ideas: subject
    text: A verb needs its subject only once.
    reasoning: >-
      In the {new-or-corrected} sentence, "{verb.written}" goes with "{subject}", so it does not need "{pronoun-word}".

  - id: object-or-no-object
    name: With or without an object
    class: pronoun
    category: PRON
    level: A2
    requires: missing-object
    verdict: depends
    ideas: object, object-pronoun
    text: An object pronoun after a verb shows who or what gets the action.
    reasoning:
      - when: error.change = "add"
        text: In the {new-or-corrected} sentence, "{pronoun-word}" is the object of "{verb}".
      - Here "{pronoun-word}" is the object of "{verb}". The {new-or-corrected} sentence works without it.

  - id: subject-said-twice
    name: One subject for a verb
    class: extra-word
    category: PRON
    level: A2
    requires: missing-subject
    ideas: subject, pronoun
    text: In writing, give a verb its subject only once. Use a noun or a pronoun, not both.
    reasoning: Here "{subject}" is already the subject, and "{pronoun-word}" says it again.
    hint: How many subjects does the verb after "{subject}" have?
    examples:
      - My uncle drives a taxi.

  - id: object-said-twice
    name: No extra pronoun in a relative clause
    class: extra-word
    category: PRON
    level: B1
    requires: subject-said-twice
    ideas: relative-clause, object
    text: A relative clause tells us about a noun. Do not repeat that noun with a pronoun inside the clause.
    reasoning: Here the clause is about "{thing}", and "{pronoun-word}" says it again.
    hint: Which word after "{verb}" means the same as "{thing}"?
    examples:
      - Here is the photo that she took.

lists:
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
