# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: relative-subject-added
    name: Who, which or that as a subject
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, subject
    text: To say more about a noun with a verb, start with "who", "which" or "that".
    meaning: >-
      "{capitalise(relative.lower)}" joins the part with "{verb.written}" to the words before it, and gives that verb
      its subject.
    examples:
      - I have a friend who sings.

  - id: relative-subject-goes
    name: A short way to describe a noun
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: ing-form, past-participle
    text: An -ing form or a past participle can describe the noun before it, with no "who", "which" or "that".
    meaning: '"{capitalise(verb)}" can describe "{thing}" by itself, with no "{relative.lower}".'
    examples:
      - The man standing there is my uncle.

  - id: which-after-a-comma
    name: Which after a comma
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, comma
    text: After a comma, "which" can add more about a thing or about the whole idea before it.
    meaning:
      - when: word is "that"
        text: This part only adds extra information, so it starts with "which", not "that".
      - when: word is "and"
        text: '"Which" points back and is also the subject or object of the next verb. "And" only joins.'
      - '"Which" points back and also joins the two parts. "{capitalise(word.lower)}" cannot do both.'
    examples:
      - He passed the test, which made us happy.

  - id: relative-word-before-a-subject
    name: Leaving out that before a subject
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, subject
    text: After a noun, you can often leave out "that", "which" or "who" when a new subject comes next.
    meaning: The part after "{thing}" has its own subject, "{doer}", so it does not need "{relative.lower}".
    examples:
      - The shoes I bought are blue.

  - id: who-for-people
    name: Who for people
    class: relative-clause
    category: PRON
    level: A2
    ideas: relative-pronoun
    text: To say more about a person, use "who". "Which" is for things.
    reasoning:
      - when: thing is "people/person"
        text: Here you say more about "{thing.lower}", so you need "{error.fix}", not "which".
      - '"{capitalise(thing)}" is a word for people, so it takes "{error.fix}", not "which".'
    hint: Is "{thing}" a word for people or for things?
    examples:
      - The woman who lives next door is a vet.
      - I like people who tell jokes.

  - id: which-for-things
    name: Which for things
    class: relative-clause
    category: PRON
    level: A2
    ideas: relative-pronoun
    text: To say more about a thing, use "which" or "that". "Who" is for people.
    reasoning: '"{capitalise(thing)}" is not a word for people, so "{relative.lower}" cannot point back to it.'
    hint: Is "{thing}" a word for people or for things?
    examples:
      - We took the road which goes north.
      - I need a bag that holds more.

  - id: no-what-after-a-noun
    name: That, not what, after a noun
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-pronoun
    text: To say more about a noun or a word like "everything", use "that", not "what".
    reasoning: '"What" means "the thing that", so it cannot point back to "{thing}".'
    contrast: '"What" is right with no noun before it, as in "I like what you wrote".'
    hint: The clause tells us more about "{thing}". Which words can start such a clause?
    examples:
      - She ate all the food that we made.
      - Tell me everything that you know.

  - id: which-for-a-whole-idea
    name: Which after a comma
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-clause
    text: To add a comment on a thing or a whole idea, use a comma and "which".
    reasoning: This part is about the words before it, and "{relative.lower}" cannot point back to them. "Which" can.
    hint: This part is about the words before it. Which word can point back to them?
    examples:
      - It rained all day, which was a pity.

  - id: no-that-after-a-comma
    name: No that in extra information
    class: relative-clause
    category: PRON
    level: B1
    requires: which-for-things, who-for-people
    ideas: relative-clause
    text: Extra information after a comma starts with "which" or "who", not "that".
    reasoning:
      - when: thing is noun-or-name and thing.next is "," and thing is not ("example/instance" or oblique or object)
        text: The words after the comma only add more about "{thing}", so they cannot start with "that".
      - The words after the comma only add extra information, so they cannot start with "that".
    hint: Look at the comma after "{thing}". Which relative pronouns can follow it?
    examples:
      - Lima, which is on the coast, is often cloudy.

  - id: whose-for-owners
    name: Whose
    class: relative-clause
    category: PRON
    level: B1
    requires: who-for-people, possessive-before-noun
    ideas: relative-pronoun, possessive
    text: '"Whose" joins two ideas and takes the place of "his", "her", "its" or "their".'
    reasoning: '"{capitalise(owned)}" belongs to "{thing}", so you need "whose".'
    hint: Who has the {owned}? One relative pronoun shows this.
    examples:
      - I know a boy whose dog can swim.

  - id: whom-as-subject
    name: Who, not whom, as the subject
    class: relative-clause
    category: PRON
    level: B2
    requires: who-for-people
    ideas: relative-pronoun, subject
    text: '"Whom" is only for objects. For a subject, use "who" or "that".'
    reasoning: This word is the subject of "{verb.written}", and "whom" cannot be a subject.
    hint: Is "{relative}" the subject or the object of "{verb.written}"?
    examples:
      - The nurse who saw me was kind.

  - id: missing-relative-pronoun
    name: A relative clause needs its subject
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-clause, relative-pronoun
    text: A verb that says more about a noun needs "who", "which" or "that" before it.
    reasoning: The part with "{verb.written}" says more about "{thing}", so it needs "{error.fix}" as its subject.
    hint: '"{capitalise(verb.written)}" tells us more about "{thing}". What should join them?'
    examples:
      - There is a bus that goes to the airport.
      - I know many people who work at night.

  - id: relative-pronoun-is-optional
    name: Leaving out a relative pronoun
    class: relative-clause
    category: PRON
    level: B1
    verdict: optional
    ideas: relative-clause, relative-pronoun
    text: You can often leave out "that", "which" or "who" before a new subject.
    reasoning: >-
      The part after "{thing}" has its own subject, "{relative.head.subject}", so it works with or without
      "{relative.lower}".
    examples:
      - The shoes (that) I bought are blue.

  - id: that-who-or-which
    name: That, who or which
    class: relative-clause
    category: PRON
    level: B1
    requires: who-for-people, which-for-things
    verdict: optional
    ideas: relative-clause, relative-pronoun
    text: In a relative clause with no comma, "that" can take the place of "who" or "which".
    reasoning:
      - when: thing is (person-word or "those") or relative is "who" or right is "who"
        text: Here "{thing}" is a word for people, so both work. Many writers prefer "who".
      - After "{thing}", both work. American writers usually prefer "that".

  - id: who-or-whom
    name: Who or whom
    class: relative-clause
    category: PRON
    level: B2
    requires: who-for-people
    verdict: optional
    ideas: relative-pronoun, object
    text: For an object, "whom" is formal and "who" is the everyday word.
    reasoning: Here the clause has another subject, so both words work.

  - id: relative-pronoun-joins
    name: Joining with who or which
    class: relative-clause
    category: PRON
    level: B1
    verdict: depends
    ideas: relative-clause, relative-pronoun
    text: '"Who", "which" and "that" can join two ideas in one sentence.'
    reasoning: >-
      "{capitalise(pronoun-word.lower)}" cannot join the two parts. "{capitalise(relative.lower)}" points back in the
      same way, and joins them too.
    examples:
      - I have two cats, which sleep all day.

  - id: relative-pronoun-hides-the-verb
    name: One relative pronoun too many
    class: relative-clause
    category: PRON
    level: B1
    requires: who-for-people
    verdict: depends
    ideas: relative-clause, main-clause
    text: A verb after "who", "which" or "that" only describes the noun.
    meaning: With "{relative}", "{thing}" has no verb of its own. Without it, "{verb.written}" is that verb.
    examples:
      - People who run are fit. People run to get fit.

  - id: where-or-when-after-a-noun
    name: Where and when after a noun
    class: relative-clause
    category: PRON
    level: B1
    verdict: depends
    ideas: relative-clause
    text: To say what happens in a place, use "where". For a time, use "when".
    meaning:
      - when: right is "where"
        text: The next words say what happens in "{thing}", so we use "where". It means "in which".
      - The next words say what happens at that time, so "{thing}" takes "when".
    examples:
      - This is the town where I grew up.
      - I remember the day when we met.

  - id: where-is-no-subject-or-object
    name: Which, not where
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-clause, subject, object
    text: '"Where" and "when" cannot be a subject or an object. Use "which" or "that".'
    reasoning: >-
      The word that stands for "{thing}" is the {if right is object then prose("object") else prose("subject")} of
      "{verb.written}",
      so it cannot be "{relative.lower}".
    examples:
      - Rome is a city that I love.
      - We found a hotel which has a pool.

  - id: which-or-whom-after-a-preposition
    name: In which, with whom
    class: relative-clause
    category: PRON
    level: B2
    ideas: relative-pronoun, preposition
    text: After a preposition, use "which" for things and "whom" for people.
    reasoning: This word points back to "{thing}" and follows "{prep.lower}", so it cannot be "{relative.lower}".
    examples:
      - That is the room in which we met.
      - He is the man with whom I work.

  - id: what-or-which-in-a-choice
    name: What or which
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    word-by-word: true
    ideas: question-word
    text: '"Which" asks about a small group of choices, and "what" about any number.'
    meaning: '"Which {thing}" asks for a choice from a small, known group. "What {thing}" leaves the choice open.'

  - id: no-preposition-with-where
    name: Where needs no preposition
    class: relative-clause
    category: PREP
    level: B1
    ideas: relative-clause, preposition
    word-by-word: true
    text: After a noun, "where" does the work of a preposition and "which".
    reasoning: Here "where" already means "{prep.lower} which", so it does not need "{prep.lower}" too.
    examples:
      - This is the street where I live.

  - id: reason-why
    name: The reason why
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-clause
    word-by-word: true
    text: After "the reason", we give the result with "why" or "that".
    reasoning: >-
      The words after "{thing}" tell us what it explains, so they can start with "why" or "that", but not
      "{relative.lower}".
    examples:
      - That is the reason why I called.

  - id: the-way-how
    name: The way or how
    class: relative-clause
    category: PRON
    level: B1
    ideas: relative-clause
    word-by-word: true
    text: Use "the way" or "how", but not both together.
    reasoning: '"{capitalise(thing)}" already gives the meaning of "how", so we do not use the two words together.'
    examples:
      - I like the way she sings.
      - This is the best way to cook rice.

  - id: of-whom-joins
    name: Some of whom, some of which
    class: relative-clause
    category: PRON
    level: B2
    verdict: depends
    ideas: relative-clause
    word-by-word: true
    text: Phrases like "some of whom" and "both of which" join two ideas in one sentence.
    meaning: >-
      "{capitalise(amount)} of {right.lower}" joins this part to the part before the comma. "{capitalise(amount)} of
      them" cannot join them.
    examples:
      - I have two aunts, both of whom are nurses.

lists:
  - id: verbs-that-comment
    about: Verbs that often give the result of a whole idea, as in "which made me happy".
    words: make, mean, surprise, annoy, upset, please, disappoint, shock, worry, lead, cause, allow

  - id: nouns-before-a-question
    about: Nouns after which "who" or "what" can start a reported question, as in "no idea who".
    words: question, idea, subject, fact, problem, issue, example, information, decision

  - id: nouns-before-a-statement
    about: Nouns after which "that" can give their content, as in "the fact that".
    words: fact, idea, news, belief, hope, opinion, view, feeling, chance, possibility

  - id: verbs-before-what
    about: Verbs that can have an object and then a clause with "what" or "who", as in "tell the driver what you want".
    words: >-
      ask, tell, show, teach, give, remind, explain, make, call, offer, send, pay, owe, inform, advise, know,
      understand, learn, decide, wonder, describe, deny, cost, bring, say, imagine, consider

map:
  - codes: m-who-for-people
    rule: who-for-people
  - codes: m-which-for-things
    rule: which-for-things
  - codes: m-relative-what
    rule: no-what-after-a-noun
  - codes: m-whose
    rule: whose-for-owners
  - codes: m-missing-relative
    rule: missing-relative-pronoun

tests:
  - id: a-girl-which
    sentence: I met a girl [which] speaks Thai.
    rule: who-for-people
    fix: who

  - id: a-phone-who
    sentence: I have a phone [who] takes good photos.
    rule: which-for-things
    fix: which

  - id: the-book-what
    sentence: This is the book [what] I need.
    rule: no-what-after-a-noun
    fix: that

  - id: who-his
    sentence: I have a friend [who his] father is a pilot.
    rule: whose-for-owners
    fix: whose

  - id: there-are-people-think
    sentence: There are many people []keep bees on their roofs.
    rule: missing-relative-pronoun
    fix: who

  - id: that-for-people-is-not-wrong
    sentence: I like people [that] smile.
    corrected: I like people who smile.
    rule: that-who-or-which
    mentions: not wrong

  - id: what-for-a-whole-idea-gets-its-comma
    sentence: He passed all his exams what made his parents happy.
    rule: which-for-a-whole-idea
    becomes: He passed all his exams, which made his parents happy.

  - id: whom-for-a-thing
    sentence: I don't like the bus whom goes to the airport.
    rule: which-for-things
    becomes: I don't like the bus that goes to the airport.
