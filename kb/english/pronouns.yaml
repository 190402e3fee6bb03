# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: what-as-the-thing-that
    name: What starts a clause
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: clause
    text: '"What" can mean "the thing that" or "which thing".'
    meaning: After "{right.previous.written}" there is no noun, so "what" names the thing that the next words are about.
    examples:
      - Tell me what happened.

  - id: no-subject-without-a-tense
    name: No subject before an infinitive or -ing form
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: subject, infinitive, ing-form
    text: A verb form that shows no tense often has no subject of its own.
    meaning:
      - when: verb.previous is infinitive-to
        text: The {new-or-corrected} sentence has the infinitive "to {verb}", so it does not need "{pronoun-word}".
      - The {new-or-corrected} sentence has "{opener-word.lower} {verb}", so it does not need "{pronoun-word}".
    examples:
      - She left without saying goodbye.

  - id: there-as-the-new-subject
    name: There with be
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: dummy-subject
    text: '"There" with "be" tells us that something is in a place or happens.'
    meaning: >-
      "There" tells the reader about "{thing}" for the first time. "{capitalise(word.lower)}" would mean someone or
      something already known.
    examples:
      - There was a storm last night.

  - id: subject-pronoun-form
    name: I, he, she, we and they
    class: pronoun
    category: PRON
    level: A1
    ideas: subject-pronoun, subject
    text: For a subject, use "I", "you", "he", "she", "it", "we" or "they".
    reasoning:
      - when: exists(other)
        text: '"{capitalise(pronoun-word)}" is for an object, but here it is part of the subject of "{verb.written}".'
      - '"{capitalise(pronoun-word)}" cannot be the subject of "{verb.written}".'
    hint: Is "{pronoun-word}" the right form for the subject of "{verb.written}"?
    caveats: name-yourself-last
    examples:
      - Ana and I are friends.
      - They live near us.

  - id: object-pronoun-form
    name: Me, him, her, us and them
    class: pronoun
    category: PRON
    level: A1
    ideas: object-pronoun, object
    text: After a verb or a word like "with", use "me", "you", "him", "her", "us" or "them".
    reasoning: '"{capitalise(pronoun-word)}" cannot be the object of "{governor}".'
    hint: Look at "{governor}". Which form of "{pronoun-word}" comes after it?
    examples:
      - Sit next to him.
      - Please call me.
      - We met them at school.

  - id: possessive-before-noun
    name: My, your, his, her, our and their
    class: possessive
    category: DET
    level: A1
    ideas: possessive, noun
    text: To show who has something, use a word like "my", "your" or "their".
    reasoning:
      - when: thing is "own"
        text: '"Own" needs a word like "my" or "your" before it.'
      - when: pronoun-word is "mine/yours/hers/ours/theirs"
        text: '"{capitalise(pronoun-word)}" cannot have a noun after it, but here "{thing}" follows.'
      - '"{capitalise(pronoun-word)}" cannot show whose {thing} you mean.'
    hint: Look at "{thing}". Which form of "{pronoun-word}" shows who has something?
    examples:
      - We love our garden.
      - Is this your coat?
      - They sold their car.

  - id: possessive-with-no-noun
    name: Mine, yours, hers, ours and theirs
    class: possessive
    category: PRON
    level: A2
    requires: possessive-before-noun
    check-from: 0.9
    ideas: possessive
    text: Words like "my" and "your" need a noun. With no noun, use a form like "mine" or "yours".
    reasoning: No noun comes after "{pronoun-word}", so it must be "{error.fix}".
    hint: Is there a noun after "{pronoun-word}"?
    examples:
      - That coat is hers.

  - id: friend-of-mine
    name: A friend of mine
    class: possessive
    category: PRON
    level: A2
    requires: possessive-with-no-noun
    ideas: possessive
    text: In phrases like "a friend of", use "mine", "yours", "his", "hers", "ours" or "theirs".
    reasoning: You mean whose {thing} this is, so "of" takes "{error.fix}", not "{pronoun-word}".
    phrase: '{thing} of {error.fix}'
    examples:
      - He is an old neighbour of ours.

  - id: reflexive-form
    name: The forms of reflexive pronouns
    class: pronoun
    category: PRON
    level: A2
    ideas: reflexive-pronoun
    word-by-word: true
    text: Words like "myself" end in -self for one person, and -selves for more.
    reasoning:
      - when: starts-with(error.original, "his")
        text: This word is made from "him", not "his".
      - when: starts-with(error.original, "their")
        text: This word is made from "them", not "their", and it has the plural ending -selves.
      - when: ends-with(error.fix, "selves") and contains(error.original, " ")
        text: '"{capitalise(error.fix)}" is one word, and it has the plural ending -selves.'
      - when: ends-with(error.original, ["selfs", "selve"])
        text: The plural of "self" is "selves", so the word is "{error.fix}".
      - when: ends-with(error.original, "self") and ends-with(error.fix, "selves")
        text: '"{capitalise(without-ending(error.fix, "selves"))}" is plural, so the ending is -selves, not -self.'
      - '"{capitalise(error.original)}" is not a standard word. The usual form is "{error.fix}".'
    examples:
      - The children dressed themselves.

  - id: reflexive-for-same-person
    name: Myself for the same person
    class: pronoun
    category: PRON
    level: A2
    requires: object-pronoun-form
    ideas: reflexive-pronoun, object
    text: When the object is the same person as the subject, use a word with -self or -selves.
    reasoning: '"{capitalise(subject)}" and "{pronoun-word}" mean the same, so the second one must be "{error.fix}".'
    hint: Look at "{subject}" and "{pronoun-word}". Do they mean the same?
    examples:
      - She taught herself to cook.

  - id: reflexive-or-plain-pronoun
    name: With or without -self
    class: pronoun
    category: PRON
    level: B1
    requires: reflexive-for-same-person
    verdict: depends
    ideas: reflexive-pronoun
    check-from: 1
    text: A pronoun with -self or -selves points back to someone or something, usually the subject.
    meaning:
      - when: right is not reflexive
        text: >-
          "{capitalise(self-word.lower)}" only shows that you mean the same one again. The {new-or-corrected} sentence
          is clear without it.
      - when: right.previous is "by"
        text: '"By {self-word.lower}" means alone, or with no help.'
      - when: right is any-object and right.head has no object (it != right)
        text: >-
          "{capitalise(self-word.lower)}" shows that the action of "{right.head}" goes back to the one who does it.
      - Use "{self-word.lower}" to show that you mean the same one again, or to make the word stronger.
    examples:
      - He looked at himself, and then at her.

  - id: needless-reflexive
    name: Verbs with no -self
    class: extra-word
    category: PRON
    level: B1
    ideas: reflexive-pronoun
    word-by-word: true
    text: Verbs like "feel", "relax" and "concentrate" do not usually take a reflexive pronoun in English.
    reasoning: In English, "{verb.lemma}" is already about the subject, so it does not need "{pronoun-word}".
    examples:
      - I feel better when I relax.

  - id: there-for-what-exists
    name: There is, not it is
    class: pronoun
    category: PRON
    level: A2
    requires: there-is-there-are
    verdict: depends
    ideas: dummy-subject
    text: '"There is" tells us that something is in a place or happens. "It is" tells us what a known thing is.'
    meaning:
      - when: thing is ["lot", "lots", "plenty"]
        text: Use "there" if you are telling the reader about something for the first time.
      - Use "there" if you are telling the reader about the {thing} for the first time.
    examples:
      - There is a cat outside. It is black.

  - id: it-for-descriptions
    name: It is, not there is
    class: pronoun
    category: PRON
    level: A2
    ideas: dummy-subject, adjective
    text: Use "it is" before an adjective with no noun. "There is" needs a noun after it.
    reasoning: '"{capitalise(description)}" is an adjective with no noun, so the subject is "it", not "there".'
    hint: Is there a noun with "{description}"? Which subject do you need?
    examples:
      - It is nice to meet you.

  - id: it-points-forward
    name: It is a pity that
    class: pronoun
    category: PRON
    level: B1
    word-by-word: true
    check-from: 1
    ideas: dummy-subject
    text: Use "it is" to say what you think of an idea that comes later in the sentence.
    reasoning: Here "it" stands for the part that starts with "{start}". "There is" only says that something exists.
    examples:
      - It is a shame that the pool is closed.

  - id: pronoun-matches-noun
    name: Them for a plural noun
    class: pronoun
    category: PRON
    level: A1
    ideas: pronoun, plural
    text: Use "it" for a singular noun, and "they" or "them" for a plural noun.
    reasoning: You mean "{thing}", which is plural, so the pronoun must be plural too.
    hint: Which noun does "{pronoun-word}" stand for? Is it singular or plural?
    examples:
      - He washed the cups and dried them.

  - id: these-for-plural
    name: These are
    class: pronoun
    category: PRON
    level: A1
    ideas: demonstrative, plural
    text: Use "this" to point at one person or thing, and "these" for more than one.
    reasoning: You are pointing at "{thing}", which is plural, so you need "these".
    hint: Look at "{thing}". Are you pointing at one or more than one?
    examples:
      - This is my pen, and these are my books.

  - id: pronoun-number
    name: It or they
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    check-from: 0.9
    ideas: pronoun, singular, plural
    text: A pronoun matches the noun that it stands for, singular or plural.
    meaning:
      - when: subject-form(right.lower) = "they"
        text: >-
          "{capitalise(right.lower)}" points back to "{meant}", which is plural. "{capitalise(pronoun-word)}" is for one
          thing.
      - >-
        "{capitalise(right.lower)}" points back to "{meant}", which is not plural. "{capitalise(pronoun-word)}" is for
        more than one.
      - when: subject-form(right.lower) = "they"
        text: '"{capitalise(pronoun-word)}" is for one thing. For more than one, use "{right.lower}".'
      - >-
        "{capitalise(pronoun-word)}" is usually for more than one. For one thing or an uncountable noun, use
        "{right.lower}".
    caveats: they-for-one-person
    examples:
      - I lost my keys, but I found them.
      - The firm is small, but it is growing.

  - id: pronoun-person
    name: Who a pronoun stands for
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: pronoun
    text: A pronoun must fit the person or thing that you mean.
    meaning:
      - when: meant is plural-noun
        text: >-
          "{capitalise(right)}" points back to "{meant}", which is plural. "{capitalise(pronoun-word)}" is for
          {pronoun-stands-for(subject-form(pronoun-word.lower))}.
      - when: meant is pronoun-form
        text: >-
          The sentence already has "{meant}", and "{right}" keeps to the same person. "{capitalise(pronoun-word)}" is
          for {pronoun-stands-for(subject-form(pronoun-word.lower))}.
      - >-
        "{capitalise(right)}" points back to "{meant}". "{capitalise(pronoun-word)}" is for
        {pronoun-stands-for(subject-form(pronoun-word.lower))}.
      - when: subject-form(right.lower) = "they" and subject-form(pronoun-word.lower) in ["he", "she"]
        text: >-
          "{capitalise(pronoun-word)}" is for {pronoun-stands-for(subject-form(pronoun-word.lower))}.
          "{capitalise(right)}" is for more than one, or for one person who may be a man or a woman.
      - >-
        "{capitalise(pronoun-word)}" is for {pronoun-stands-for(subject-form(pronoun-word.lower))}.
        "{capitalise(right)}" is for {pronoun-stands-for(subject-form(right.lower))}.

  - id: pronoun-forms
    name: The forms of a pronoun
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: subject-pronoun, object-pronoun, possessive
    text: The form of a pronoun shows its job in the sentence.
    meaning:
      - when: right is possessor
        text: >-
          "{capitalise(right)}" shows whose {right.head} you mean. "{capitalise(pronoun-word)}"
          {job-of-pronoun-form(pronoun-word.lower)}.
      - when: right is subject
        text: >-
          The subject of "{verb-after(right).written}" has the form "{right}". "{capitalise(pronoun-word)}"
          {job-of-pronoun-form(pronoun-word.lower)}.
      - when: right.previous is (main-verb or preposition-word) and right is is-object-pronoun
        text: >-
          After "{right.previous}", the form for an object is "{right}". "{capitalise(pronoun-word)}"
          {job-of-pronoun-form(pronoun-word.lower)}.
      - >-
        "{capitalise(pronoun-word)}" {job-of-pronoun-form(pronoun-word.lower)}. "{capitalise(right)}"
        {job-of-pronoun-form(right.lower)}.

  - id: what-or-that
    name: What for the thing that
    class: pronoun
    category: PRON
    level: B1
    verdict: depends
    ideas: clause
    text: '"What" can mean "the thing that". "That" and "which" cannot.'
    reasoning: No noun comes before "{pronoun-word.lower}" for it to point back to, so you need "what".
    examples:
      - I know what you need.

  - id: pronoun-after-preposition
    name: A pronoun after a preposition
    class: pronoun
    category: PRON
    level: A2
    requires: object-pronoun-form
    verdict: depends
    ideas: preposition, object-pronoun
    text: A preposition usually has a noun or a pronoun after it, but some sentences are clear without one.
    meaning: After "{governor}", "{pronoun-word}" points to someone or something that the reader knows.

  - id: it-this-or-that
    name: It, this and that
    class: pronoun
    category: PRON
    level: B1
    verdict: depends
    ideas: pronoun, demonstrative
    word-by-word: true
    text: >-
      "It" and "they" are for things that you are already talking about. Words like "this" and "that" point more
      strongly.
    meaning:
      - when: right is personal-pronoun
        text: >-
          "{capitalise(pronoun-word.lower)}" points strongly. When the reader already knows what you mean,
          "{right.lower}" is enough.
      - when: right is "those" and right.next is (preposition-word or relative-word)
        text: Before words that say which, we use "{right.lower}", not "{pronoun-word.lower}".
      - when: right is ("this/that" and subject)
        text: >-
          "{capitalise(right.lower)}" can point back to the whole idea just before. "It" usually stands for one noun.
      - '"{capitalise(right.lower)}" points more clearly than "{pronoun-word.lower}" to what you have just said.'

  - id: noun-or-pronoun
    name: A noun or a pronoun
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun, noun
    text: Use a pronoun only when the reader knows who or what you mean.
    meaning:
      - when: error.old.last is noun
        text: You have already used the word "{thing}", so "{pronoun-word}" can stand for it.
      - The reader may not know what "{pronoun-word}" points to. The noun "{thing}" makes it clear.

  - id: anything-after-a-negative
    name: Anything after a negative
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun
    text: After a negative word, we usually use "anything", "anyone" and "anywhere".
    meaning: >-
      "{capitalise(negative.written)}" is negative, so "{right.lower}" is the usual word.
      "{capitalise(pronoun-word.lower)}" would mean one special {what-some-word-names(pronoun-word.lower)}.
    examples:
      - We did not see anyone.
      - She never says anything.

  - id: which-general-pronoun
    name: Someone, anyone and everyone
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    check-from: 1
    ideas: pronoun
    word-by-word: true
    text: Words with some-, any-, every- and no- have different meanings.
    meaning:
      - when: starts-with(pronoun-word.lower, "some") and starts-with(right.lower, "any") and right is in-question
        text: >-
          In a question, we usually use "{right.lower}". With "{pronoun-word.lower}", you expect the answer "yes".
      - when: starts-with(pronoun-word.lower, "no") and starts-with(right.lower, "any") and exists(negative)
        text: >-
          "{capitalise(negative.written)}" is already negative, so we use "{right.lower}".
          "{capitalise(pronoun-word.lower)}"
          would be a second negative.
      - when: starts-with(pronoun-word.lower, "any") and starts-with(right.lower, "no")
        text: '"{capitalise(right.lower)}" is negative by itself, but "{pronoun-word.lower}" is not.'
      - '"{capitalise(pronoun-word.lower)}" means {old-meaning}. "{capitalise(right.lower)}" means {new-meaning}.'

  - id: everything-not-all
    name: Everything and everyone, not all
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun
    word-by-word: true
    text: We do not often use "all" with no noun. We use "everything" or "everyone".
    meaning:
      - when: right is "everything"
        text: We do not often use "all" with no noun. For "all things", the usual word is "everything".
      - We do not often use "all" with no noun. For "all people", the usual word is "{right.lower}".

  - id: none-of
    name: None of
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun
    word-by-word: true
    text: Before "of", use "none" to mean "not one" or "not any".
    meaning: To mean "not one of" or "not any of", we usually say "none of", not "{error.old.lower} of".

  - id: one-or-it
    name: One or it
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun
    word-by-word: true
    text: '"It" is the same thing again, and "one" is any thing of that kind.'
    meaning: '"It" means the same thing that you have named. "One" means any thing of that kind.'

  - id: whoever-for-anyone-who
    name: Whoever and whatever
    class: pronoun
    category: PRON
    level: B1
    verdict: depends
    ideas: pronoun
    word-by-word: true
    text: The ending -ever adds the meaning "any" to words like "who" and "what".
    meaning: >-
      "{capitalise(right.lower)}" means "it does not matter {pronoun-word.lower}". "{capitalise(pronoun-word.lower)}"
      alone does not show this.
    examples:
      - Whoever wins gets a prize.

  - id: each-other-or-themselves
    name: Each other or themselves
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: pronoun, reflexive-pronoun
    word-by-word: true
    text: '"Each other" shows that an action goes both ways.'
    meaning: >-
      "{capitalise(first.lower)} {last}" shows that the action goes both ways, from each one to the other.
      "{capitalise(pronoun-word.lower)}" does not show this.

  - id: that-of-in-a-comparison
    name: That of, those of
    class: pronoun
    category: PRON
    level: B2
    verdict: depends
    ideas: pronoun
    word-by-word: true
    text: When you compare, "that" or "those" can stand for a noun that you have just used.
    meaning: >-
      "{capitalise(right.lower)}" stands for a noun that you have just used. Without "{right.lower} {prep.lower}", you
      compare with "{thing}" itself.

  - id: what-is-already-the-subject
    name: What as a subject
    class: pronoun
    category: PRON
    level: A2
    ideas: subject
    word-by-word: true
    text: When "what" is the subject, the verb needs no other subject.
    reasoning: '"What" is already the subject of "{verb.written}", so "it" is a second subject.'
    examples:
      - Tell me what happened.

  - id: no-it-after-as
    name: As was planned
    class: pronoun
    category: PRON
    level: B2
    verdict: depends
    ideas: subject
    word-by-word: true
    text: In phrases like "as was planned", there is usually no "it".
    meaning: In phrases like "as was {verb.lower}", "as" already points to the whole idea, so we often leave out "it".

  - id: one-for-any-person
    name: One for any person
    class: pronoun
    category: PRON
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: '"One" is a formal word for any person. Keep to the same pronoun for the same people.'
    reasoning:
      - '"{capitalise(right)}" points back to "{meant}". "One" means any person, and does not point back to a plural.'
      - '"One" for any person is formal. "{capitalise(right)}" is more usual.'

caveats:
  - id: they-for-one-person
    in-general: '"They" can stand for one person, as in "Someone left their bag".'

  - id: name-yourself-last
    when: pronoun-word is "me" and pronoun-word.next is "and"
    text: It is polite to put "I" last.
    in-general: In speech you will hear "me and Sam" as a subject, but write "Sam and I".

lists:
  - id: what-some-word-names
    about: What each word with "some" stands for.
    prose: true
    pairs: {something: thing, someone: person, somebody: person, somewhere: place}

  - id: what-a-general-pronoun-means
    about: What each word with some-, any-, every- or no- means.
    prose: true
    pairs:
      anybody: any person, and it does not matter who
      anyone: any person, and it does not matter who
      anything: any thing, and it does not matter which
      anywhere: any place, and it does not matter which
      everybody: all the people
      everyone: all the people
      everything: all the things
      everywhere: all the places
      nobody: no person
      nothing: no thing
      nowhere: no place
      somebody: one person that you do not name
      someone: one person that you do not name
      something: a thing that you do not name
      somewhere: a place that you do not name

  - id: he-or-she-for-noun
    about: Nouns for a man or a woman, and their pronoun.
    pairs: {
      aunt: she, daughter: she, girl: she, grandmother: she, lady: she, mom: she, mother: she, mum: she, sister: she,
      wife: she, woman: she, boy: he, brother: he, dad: he, father: he, grandfather: he, husband: he, man: he, son: he,
      uncle: he}

  - id: subject-form
    about: The subject pronoun for each form of a personal pronoun.
    pairs: {
      i: I, me: I, my: I, mine: I, myself: I,
      you: you, your: you, yours: you, yourself: you, yourselves: you,
      he: he, him: he, his: he, himself: he,
      she: she, her: she, hers: she, herself: she,
      it: it, its: it, itself: it,
      we: we, us: we, our: we, ours: we, ourselves: we,
      they: they, them: they, their: they, theirs: they, themselves: they}

  - id: object-form
    about: The object pronoun for each subject pronoun.
    pairs: {i: me, you: you, he: him, she: her, it: it, we: us, they: them}

  - id: owner-form
    about: The possessive that goes before a noun, for each subject pronoun.
    pairs: {i: my, you: your, he: his, she: her, it: its, we: our, they: their}

  - id: stand-alone-form
    about: The possessive that has no noun after it, for each subject pronoun.
    pairs: {i: mine, you: yours, he: his, she: hers, we: ours, they: theirs}

  - id: self-form
    about: The reflexive pronoun for each subject pronoun.
    pairs: {i: myself, you: yourself, he: himself, she: herself, it: itself, we: ourselves, they: themselves}

  - id: misbuilt-reflexives
    about: Reflexive pronouns as learners build them, and their standard forms.
    pairs: {
      hisself: himself, theirselves: themselves, theirself: themselves, theirselfs: themselves, themselfs: themselves,
      themselve: themselves, themself: themselves, ourself: ourselves, ourselfs: ourselves, ourselve: ourselves,
      usselves: ourselves, yourselfs: yourselves, meself: myself, myselves: myself, itselves: themselves}

  - id: pronoun-stands-for
    about: Who or what each subject pronoun stands for.
    prose: true
    pairs:
      i: the writer
      you: the reader, or people in general
      he: one man or boy
      she: one woman or girl
      it: one thing or idea
      we: the writer and other people
      they: other people or things

  - id: job-of-pronoun-form
    about: What each form of a pronoun does in a sentence.
    prose: true
    pairs:
      i: is for a subject
      he: is for a subject
      she: is for a subject
      we: is for a subject
      they: is for a subject
      me: is for an object
      him: is for an object
      us: is for an object
      them: is for an object
      you: is for a subject or an object
      it: is for a subject or an object
      her: is for an object, or goes before a noun
      my: goes before a noun to show whose it is
      your: goes before a noun to show whose it is
      its: goes before a noun to show whose it is
      our: goes before a noun to show whose it is
      their: goes before a noun to show whose it is
      his: shows whose something is

  - id: verbs-with-no-reflexive
    about: Verbs that take a reflexive pronoun in many languages, but not in English.
    words: relax, concentrate, complain, wake, hurry, apologise, apologize, disappear, happen, sleep

  - id: nouns-often-owned
    about: Words that can be verbs, but after a pronoun are nearly always nouns.
    words:
      father, friend, house, letter, mother, name, parents, school

  - id: people-of-ours
    about: People who fit "a ... of mine".
    words:
      classmate, colleague, cousin, friend, neighbor, neighbour, relative

  - id: verbs-before-me-or-us
    about: Verbs that can have "I" before them and "me" after them.
    words:
      guess, imagine, know, let, like, mean, picture, say, see, think, want

  - id: verbs-for-handling-things
    about: Verbs whose object is usually a thing just named.
    words:
      bring, buy, eat, give, keep, post, put, read, sell, send, share, show, throw, use, watch

map:
  - codes: m-subject-pronoun
    rule: subject-pronoun-form
  - codes: m-object-pronoun
    rule: object-pronoun-form
  - codes: m-possessive-determiner
    rule: possessive-before-noun
  - codes: m-possessive-pronoun
    rule: possessive-with-no-noun
  - codes: m-reflexive
    rule: reflexive-for-same-person
  - codes: m-pronoun-number
    rule: pronoun-number

tests:
  - id: him-is
    sentence: '[Him] is my brother.'
    rule: subject-pronoun-form
    fix: He

  - id: a-capital-is-no-change-of-pronoun
    sentence: Then [i] left.
    corrected: Then I left.
    never-mentions: in the place of the subject

  - id: with-she
    sentence: I went to the park with [she].
    rule: object-pronoun-form
    fix: her

  - id: he-name
    sentence: '[He] name is Omar.'
    rule: possessive-before-noun
    fix: His

  - id: is-my
    sentence: This bag is [my].
    rule: possessive-with-no-noun
    fix: mine

  - id: hisself
    sentence: He hurt [hisself].
    rule: reflexive-form
    fix: himself

  - id: feel-myself
    sentence: I feel [myself] happy here.
    rule: needless-reflexive

  - id: photos-and-it
    sentence: I take photos and send [it] to my friends.
    rule: pronoun-matches-noun
    fix: them

  - id: he-or-she-depends-on-the-meaning
    sentence: I know [he] is a nurse.
    corrected: I know she is a nurse.
    rule: pronoun-person
    never-mentions: problem

  - id: they-for-one-person
    sentence: Every driver should check [his] tyres.
    corrected: Every driver should check their tyres.
    rule: pronoun-person
    mentions: one person who may be

  - id: a-pronoun-for-a-noun-used-before
    sentence: I have a bike and I love [the bike].
    corrected: I have a bike and I love it.
    rule: noun-or-pronoun
    mentions: already used

  - id: a-reflexive-that-was-taken-out
    sentence: He washed [himself] and left.
    corrected: He washed and left.
    mentions: clear without it

  - id: anything-after-a-negative
    sentence: I didn't buy something.
    corrected: I didn't buy anything.
    rule: anything-after-a-negative
    mentions: is negative

  - id: the-noun-that-a-pronoun-means-is-named
    sentence: Drivers must check [his] tyres.
    corrected: Drivers must check their tyres.
    mentions: points back to "Drivers"

  - id: an-object-does-not-stand-for-its-own-subject
    sentence: The shops sell [it] cheaply.
    corrected: The shops sell them cheaply.
    never-mentions: points back

  - id: anything-in-a-question
    sentence: Did you see [something]?
    corrected: Did you see anything?
    rule: which-general-pronoun
    mentions: In a question

  - id: anything-after-nobody
    sentence: Nobody said [nothing].
    corrected: Nobody said anything.
    rule: which-general-pronoun
    mentions: already negative
