# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: what-as-the-thing-that
    name: What starts a clause
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: clause
    text: '"What" can start a clause and mean "the thing that" or "which thing".'
    meaning: In the {new-or-corrected} sentence, "{right.lower}" starts such a clause after "{right.previous.written}".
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
    meaning: The {new-or-corrected} sentence uses "{right.lower}" to bring in "{thing}" in this way. It does not point back to anyone or anything.
    examples:
      - There was a storm last night.

  - id: subject-pronoun-form
    name: I, he, she, we and they
    class: pronoun
    category: PRON
    level: A1
    ideas: subject-pronoun, subject
    text: In writing, the pronouns for a subject are "I", "you", "he", "she", "it", "we" and "they".
    reasoning:
      - when: exists(other)
        text: Here "{pronoun-word}" is part of the subject of "{verb.written}".
      - Here "{pronoun-word}" is in the place of the subject of "{verb.written}".
    hint: Is "{pronoun-word}" the right form for the subject of "{verb.written}"?
    caveats: name-yourself-last
    examples:
      - Ana and I are friends.

  - id: object-pronoun-form
    name: Me, him, her, us and them
    class: pronoun
    category: PRON
    level: A1
    ideas: object-pronoun, object
    text: For the object of a verb or a preposition, use "me", "you", "him", "her", "it", "us" or "them".
    reasoning: Here the pronoun is the object of "{governor}".
    hint: Look at "{governor}". Which form of "{pronoun-word}" comes after it?
    examples:
      - Sit next to him.

  - id: possessive-before-noun
    name: My, your, his, her, our and their
    class: possessive
    category: DET
    level: A1
    ideas: possessive, noun
    text: To show who has something, put "my", "your", "his", "her", "its", "our" or "their" before the noun.
    reasoning:
      - when: thing is "own"
        text: The word "own" needs one of these words before it.
      - Here the word tells us whose "{thing}" you mean.
    hint: Look at "{thing}". Which form of "{pronoun-word}" shows who has something?
    examples:
      - We love our garden.

  - id: possessive-with-no-noun
    name: Mine, yours, hers, ours and theirs
    class: possessive
    category: PRON
    level: A2
    requires: possessive-before-noun
    ideas: possessive
    text: Words like "my" and "your" need a noun. With no noun, use a form like "mine" or "yours".
    reasoning: Here no noun comes after "{pronoun-word}".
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
    reasoning: Here the word after "of" tells us whose {thing} you mean.
    phrase: '{thing} of {error.fix}'
    examples:
      - He is an old neighbour of ours.

  - id: reflexive-form
    name: The forms of reflexive pronouns
    class: pronoun
    category: PRON
    level: A2
    requires: object-pronoun-form
    ideas: reflexive-pronoun
    text: The usual forms are "myself", "yourself", "himself", "herself" and "itself", and the plurals "ourselves", "yourselves" and "themselves".
    reasoning: The word "{pronoun-word}" is not one of these.
    examples:
      - The children dressed themselves.

  - id: reflexive-for-same-person
    name: Myself for the same person
    class: pronoun
    category: PRON
    level: A2
    requires: object-pronoun-form
    ideas: reflexive-pronoun, object
    text: When the object of a verb is the same person as its subject, use a pronoun with -self or -selves.
    reasoning: Here "{subject}" and "{pronoun-word}" mean the same.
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
    text: A pronoun with -self or -selves points back to someone or something, usually the subject.
    meaning:
      - when: right is not reflexive
        text: You need "{self-word.lower}" only to show clearly that you mean the same one again. The {new-or-corrected} sentence works without it.
      - when: right.previous is "by"
        text: '"By {self-word.lower}" means alone, or with no help.'
      - Use "{self-word.lower}" to show that you mean the same one again, or to make the word stronger.
    examples:
      - He looked at himself, and then at her.

  - id: needless-reflexive
    name: Verbs with no -self
    class: extra-word
    category: PRON
    level: B1
    requires: reflexive-for-same-person
    ideas: reflexive-pronoun
    text: Verbs like "feel", "relax" and "concentrate" do not usually take a reflexive pronoun in English.
    reasoning: Here "{verb}" is already about the subject, so it does not need "{pronoun-word}".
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
    requires: there-is-there-are
    ideas: dummy-subject, adjective
    text: Use "it is" before an adjective with no noun. "There is" needs a noun after it.
    reasoning: Here "{description}" is an adjective with no noun.
    hint: Is there a noun with "{description}"? Which subject do you need?
    examples:
      - It is nice to meet you.

  - id: pronoun-matches-noun
    name: Them for a plural noun
    class: pronoun
    category: PRON
    level: A1
    ideas: pronoun, plural
    text: Use "it" for a singular noun, and "they" or "them" for a plural noun.
    reasoning: Here the pronoun stands for "{thing}", which is plural.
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
    reasoning: Here you are pointing at "{thing}", which is plural.
    hint: Look at "{thing}". Are you pointing at one or more than one?
    examples:
      - This is my pen, and these are my books.

  - id: pronoun-number
    name: It or they
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: pronoun, singular, plural
    text: A pronoun matches the noun that it stands for, singular or plural.
    meaning:
      - when: subject-form(right.lower) = "they"
        text: '"{capitalise(pronoun-word)}" is for one thing or an uncountable noun. For a plural noun, use "{right.lower}".'
      - '"{capitalise(pronoun-word)}" is usually for a plural noun. For one thing or an uncountable noun, use "{right.lower}".'
    caveats: they-for-one-person
    examples:
      - I lost my keys, but I found them.

  - id: pronoun-person
    name: Who a pronoun stands for
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: pronoun
    text: A pronoun must fit the person or thing that you mean.
    meaning:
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
    meaning: >-
      "{capitalise(pronoun-word)}" {job-of-pronoun-form(pronoun-word.lower)}.
      "{capitalise(right)}" {job-of-pronoun-form(right.lower)}.
    examples:
      - They know that I like them and their dog.

  - id: what-or-that
    name: What for the thing that
    class: pronoun
    category: PRON
    level: B1
    requires: which-for-things
    verdict: depends
    ideas: clause
    text: '"What" can start a clause and mean "the thing that". "That" and "which" do not have this meaning.'
    reasoning: In the {new-or-corrected} sentence, "{right}" comes after "{right.previous}", with no noun before it.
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
    requires: pronoun-number
    verdict: depends
    ideas: pronoun, demonstrative
    text: '"It" and "they" are for things that you are already talking about. Words like "this" and "that" point more strongly.'
    meaning:
      - when: right is personal-pronoun
        text: Use "{right.lower}" if the reader already knows what you mean.
      - Use "{right.lower}" to point at something, such as the idea just before.
    examples:
      - I have a new job. It is hard, and this worries me.

  - id: noun-or-pronoun
    name: A noun or a pronoun
    class: pronoun
    category: PRON
    level: A2
    requires: pronoun-number
    verdict: depends
    ideas: pronoun, noun
    text: A pronoun works when the reader knows who or what you mean. If not, use a noun.
    meaning:
      - when: error.old.last is noun
        text: You have already used the word "{thing}", so "{pronoun-word}" can stand for it.
      - The reader may not know what "{pronoun-word}" points to. The noun "{thing}" makes it clear.

caveats:
  - id: they-for-one-person
    in-general: '"They" can stand for one person, as in "Someone left their bag".'

  - id: name-yourself-last
    when: pronoun-word is "me" and pronoun-word.next is "and"
    text: It is polite to put "I" last.
    in-general: In speech you will hear "me and Sam" as a subject, but write "Sam and I".

lists:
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
    mentions: works without it
