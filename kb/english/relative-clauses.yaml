# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: relative-subject-added
    name: Who, which or that as a subject
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, subject
    text: A relative clause needs a subject. When that is "who", "which" or "that", we do not leave it out.
    meaning: >-
      In the {new-or-corrected} sentence, "{relative.lower}" points back to the words before it, and is the subject of
      "{verb.written}".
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
    meaning: In the {new-or-corrected} sentence, "{verb}" describes "{thing}" in this way.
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
    meaning: >-
      Here "{relative.lower}" points back and also joins the two parts. We do not usually use "{word.lower}" to do
      both after a comma.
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
    meaning: Here the part after "{thing}" has its own subject, "{doer}".
    examples:
      - The shoes I bought are blue.

  - id: who-for-people
    name: Who for people
    class: relative-clause
    category: PRON
    level: A2
    requires: subject-pronoun-form
    ideas: relative-pronoun
    text: To say more about a person, use "who". "Which" is for things.
    reasoning: Here "{relative}" points back to "{thing}", a word for people.
    hint: Is "{thing}" a word for people or for things?
    examples:
      - The woman who lives next door is a vet.

  - id: which-for-things
    name: Which for things
    class: relative-clause
    category: PRON
    level: A2
    requires: subject-pronoun-form
    ideas: relative-pronoun
    text: To say more about a thing, use "which" or "that". "Who" is for people.
    reasoning: Here "{relative}" points back to "{thing}", which is not a word for people.
    hint: Is "{thing}" a word for people or for things?
    examples:
      - We took the road which goes north.

  - id: no-what-after-a-noun
    name: That, not what, after a noun
    class: relative-clause
    category: PRON
    level: B1
    requires: which-for-things
    ideas: relative-clause, relative-pronoun
    text: '"What" means "the thing that". It cannot start a relative clause about a noun or a word like "everything".'
    reasoning: Here the clause tells us more about "{thing}", so "what" does not fit.
    contrast: '"What" is right with no noun before it, as in "I like what you wrote".'
    hint: The clause tells us more about "{thing}". Which words can start such a clause?
    examples:
      - She ate all the food that we made.

  - id: which-for-a-whole-idea
    name: Which after a comma
    class: relative-clause
    category: PRON
    level: B1
    requires: which-for-things
    ideas: relative-clause
    text: To add an idea after a comma, use "which". It can point back to a noun or a whole idea.
    reasoning: Here the clause is about what comes before the comma, and "{relative}" cannot point back to it.
    hint: The clause is about what comes before the comma. Which relative pronoun can point back to it?
    examples:
      - It rained all day, which was a pity.

  - id: no-that-after-a-comma
    name: No that in extra information
    class: relative-clause
    category: PRON
    level: B1
    requires: which-for-things, who-for-people
    ideas: relative-clause
    text: A relative clause after a comma adds extra information. It starts with "which" or "who", not "that".
    reasoning: Here a comma comes between "{thing}" and "{relative}".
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
    text: In a relative clause, "whose" takes the place of "his", "her", "its" or "their".
    reasoning: Here "{owned}" belongs with "{thing}", so you need a possessive word.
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
    text: '"Whom" is only for objects. For the subject of a verb, use "who".'
    reasoning: Here the pronoun is the subject of "{verb.written}".
    hint: Is "{relative}" the subject or the object of "{verb.written}"?
    examples:
      - The nurse who saw me was kind.

  - id: missing-relative-pronoun
    name: A relative clause needs its subject
    class: relative-clause
    category: PRON
    level: B1
    requires: who-for-people, missing-subject
    ideas: relative-clause, relative-pronoun
    text: You cannot leave out "who", "which" or "that" when it is the subject of a relative clause.
    reasoning: Here "{verb.written}" tells us more about "{thing}", and it needs its own subject.
    hint: '"{capitalise(verb.written)}" tells us more about "{thing}". What should join them?'
    examples:
      - There is a bus that goes to the airport.

  - id: relative-pronoun-is-optional
    name: Leaving out a relative pronoun
    class: relative-clause
    category: PRON
    level: B1
    requires: who-for-people
    verdict: optional
    ideas: relative-clause, relative-pronoun
    text: With no comma, you can keep or leave out a relative pronoun that is not the subject of its clause.
    reasoning: Here the clause after "{thing}" has its own subject, "{relative.head.subject}".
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
    requires: who-for-people, which-for-things
    verdict: depends
    ideas: relative-clause, relative-pronoun
    text: A relative pronoun joins two clauses into one sentence. A pronoun like "it" or "they" does not join them.
    reasoning: Here "{relative}" takes the place of "{pronoun-word}" and joins its clause to the words before it.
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
    text: A verb after "who", "which" or "that" only describes the noun. It cannot be the main verb of the sentence.
    meaning: Without "{relative}", "{thing}" is the subject of "{verb.written}".
    examples:
      - People who run are fit. People run to get fit.

lists:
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
