# yaml-language-server: $schema=../grammar/curriculum.schema.json
ideas:
  - id: noun
    level: A1
    text: A noun is a word for a person, a place or a thing, like "teacher", "city" or "idea".

  - id: verb
    level: A1
    text: A verb is a word for an action or a state, like "run", "think" or "be".

  - id: adjective
    level: A1
    text: An adjective tells us more about a noun, like "big" in "a big house".
    ideas: noun

  - id: adverb
    level: A2
    text: An adverb tells us how, when or how much, like "slowly", "often" or "very".
    ideas: verb

  - id: pronoun
    level: A1
    text: A pronoun takes the place of a noun, like "she", "it" or "them".
    ideas: noun

  - id: preposition
    level: A1
    text: A preposition is a small word before a noun, like "in", "on", "to" or "with".
    ideas: noun

  - id: conjunction
    level: A2
    text: A conjunction joins words or ideas, like "and", "but" or "because".
    ideas: clause

  - id: article
    level: A1
    text: The articles are "a", "an" and "the". They come before a noun.
    ideas: noun

  - id: indefinite-article
    level: A2
    text: The indefinite article is "a" or "an". It means one of many.
    ideas: article

  - id: definite-article
    level: A2
    text: The definite article is "the". It shows that the reader knows which one you mean.
    ideas: article

  - id: determiner
    level: B1
    text: A determiner is a word before a noun that shows which or how many, like "the", "this" or "some".
    ideas: noun

  - id: quantifier
    level: B1
    text: A quantifier tells us how much or how many, like "some", "much" or "few".
    ideas: determiner

  - id: demonstrative
    level: B1
    text: The demonstratives are "this", "that", "these" and "those". They point to things.
    ideas: determiner

  - id: singular
    level: A1
    text: Singular means one, like "a cat".
    ideas: plural

  - id: plural
    level: A1
    text: Plural means more than one, like "two cats".
    ideas: singular

  - id: irregular-plural
    level: A2
    text: An irregular plural is not made by adding -s, like "children" or "feet".
    ideas: plural

  - id: countable-noun
    level: A2
    text: 'A countable noun is a thing you can count: one egg, two eggs.'
    ideas: uncountable-noun

  - id: uncountable-noun
    level: A2
    text: An uncountable noun is a thing we do not count in English, like "water" or "advice".
    ideas: countable-noun

  - id: proper-noun
    level: A2
    text: A proper noun is the name of one person, place or thing, like "Maria" or "Peru".
    ideas: capital-letter

  - id: compound-noun
    level: B1
    text: A compound noun is two nouns that work as one, like "bus stop".
    ideas: noun

  - id: vowel-sound
    level: A1
    text: A vowel sound is an open sound, like the first sound of "apple", "egg" or "hour".
    ideas: consonant-sound

  - id: consonant-sound
    level: A1
    text: A consonant sound is any sound that is not a vowel, like the first sound of "book" or "you".
    ideas: vowel-sound

  - id: syllable
    level: A2
    text: A syllable is one beat of a word. "Big" has one, and "happy" has two.

  - id: subject
    level: A1
    text: The subject is who or what the sentence is about. It usually comes before the verb.
    ideas: verb

  - id: object
    level: A2
    text: The object is the person or thing that gets the action, like "tea" in "I like tea".
    ideas: verb

  - id: dummy-subject
    level: B1
    text: A dummy subject is "it" or "there" with no meaning of its own, as in "It is cold".
    ideas: subject

  - id: agreement
    level: A2
    text: 'Agreement means that words match: "he runs", but "they run".'
    ideas: subject

  - id: third-person
    level: A2
    text: The third person singular is "he", "she", "it" or a noun for one person or thing.
    ideas: singular

  - id: sentence
    level: A1
    text: A sentence is a full idea. It starts with a capital letter and has a verb.

  - id: clause
    level: B1
    text: A clause is a part of a sentence with its own verb.
    ideas: subject, verb

  - id: main-clause
    level: B1
    text: A main clause is a clause that can be a sentence by itself.
    ideas: clause

  - id: dependent-clause
    level: B1
    text: A dependent clause starts with a word like "because" or "if", and needs a main clause.
    ideas: main-clause

  - id: relative-clause
    level: B1
    text: A relative clause tells us more about a noun, like "who called" in "the man who called".
    ideas: relative-pronoun

  - id: relative-pronoun
    level: B1
    text: 'A relative pronoun starts a relative clause, like "who", "which", "that" or "whose".'
    ideas: relative-clause

  - id: fragment
    level: B1
    text: A fragment is only part of a sentence, written as a full one.
    ideas: main-clause

  - id: comma-splice
    level: B2
    text: A comma splice is two full sentences with only a comma between them.
    ideas: main-clause

  - id: linking-word
    level: B1
    text: A linking word shows how two ideas go together, like "however" or "also".
    ideas: conjunction

  - id: base-form
    level: A1
    text: The base form is the verb with no ending, like "go" or "be".
    ideas: verb

  - id: s-form
    name: '-s form'
    level: A1
    text: The -s form is the verb form for "he", "she" and "it", like "works" or "has".
    ideas: third-person

  - id: ing-form
    name: '-ing form'
    level: A1
    text: The -ing form is a verb with -ing at the end, like "reading".
    ideas: verb

  - id: infinitive
    level: A2
    text: The infinitive is "to" and the base form, like "to eat".
    ideas: base-form

  - id: gerund
    level: B1
    text: A gerund is an -ing form that works as a noun, as in "I like swimming".
    ideas: ing-form

  - id: past-participle
    level: A2
    text: The past participle is the third form of a verb, like "eaten" in "eat, ate, eaten".
    ideas: verb

  - id: main-verb
    level: A2
    text: The main verb carries the meaning, like "swim" in "I can swim".
    ideas: helping-verb

  - id: helping-verb
    level: A2
    text: A helping verb comes before the main verb, like "do", "have" or "be".
    ideas: main-verb

  - id: modal-verb
    level: A2
    text: A modal verb is a helping verb like "can", "will", "must" or "should".
    ideas: helping-verb

  - id: linking-verb
    level: B1
    text: A linking verb joins the subject to a word about it, like "be", "seem" or "feel".
    ideas: adjective

  - id: irregular-verb
    level: A2
    text: An irregular verb does not take -ed in the past, like "go, went, gone".
    ideas: past-simple

  - id: state-verb
    level: B1
    text: A state verb is about a feeling or a fact, not an action, like "know" or "own".
    ideas: verb

  - id: phrasal-verb
    level: B1
    text: A phrasal verb is a verb and a small word with one meaning together, like "give up".
    ideas: verb

  - id: transitive-verb
    level: B2
    text: A transitive verb is a verb that takes an object, like "bring".
    ideas: object

  - id: tense
    level: A1
    text: 'The tense of a verb shows its time: past, present or future.'
    ideas: verb

  - id: present-simple
    level: A1
    text: The present simple is for facts and things we often do, as in "She works here".
    ideas: tense

  - id: present-continuous
    level: A1
    text: The present continuous is for things happening now, as in "She is working".
    ideas: tense, ing-form

  - id: past-simple
    level: A1
    text: The past simple is for finished things, as in "She worked yesterday".
    ideas: tense

  - id: past-continuous
    level: A2
    text: The past continuous is for things going on at a past time, as in "She was working".
    ideas: tense, ing-form

  - id: present-perfect
    level: A2
    text: The present perfect joins the past to now, as in "She has worked here for a year".
    ideas: tense, past-participle

  - id: past-perfect
    level: B1
    text: The past perfect is for a time before another past time, as in "She had left".
    ideas: tense, past-participle

  - id: future
    level: A1
    text: The future is the time after now. We often use "will" or "going to" for it.
    ideas: tense

  - id: time-word
    level: A1
    text: A time word tells us when, like "yesterday", "now" or "next week".
    ideas: tense

  - id: conditional
    level: B1
    text: A conditional is a sentence with "if". It says what follows from something.
    ideas: clause

  - id: reported-speech
    level: B1
    text: Reported speech tells what someone said, without their exact words.
    ideas: tense

  - id: passive
    level: B1
    text: In the passive, the action is done to the subject, as in "The car was sold".
    ideas: past-participle

  - id: active
    level: B1
    text: In the active, the subject does the action, as in "Ana sold the car".
    ideas: passive

  - id: question
    level: A1
    text: A question is a sentence that asks something.

  - id: question-word
    level: A1
    text: Common question words are "who", "what", "where", "when", "why", "which" and "how".
    ideas: question

  - id: indirect-question
    level: B1
    text: An indirect question is a question inside another sentence, as in "I know where he is".
    ideas: question

  - id: negative
    level: A1
    text: A negative says no, with a word like "not" or "never".

  - id: comparative
    level: A2
    text: A comparative compares two things, like "taller" or "more useful".
    ideas: adjective

  - id: superlative
    level: A2
    text: A superlative picks the top one of a group, like "tallest" or "most useful".
    ideas: adjective

  - id: frequency-adverb
    level: A2
    text: A frequency adverb tells us how often, like "always" or "never".
    ideas: adverb

  - id: subject-pronoun
    level: A1
    text: The subject pronouns are "I", "you", "he", "she", "it", "we" and "they".
    ideas: subject

  - id: object-pronoun
    level: A1
    text: The object pronouns are "me", "you", "him", "her", "it", "us" and "them".
    ideas: object

  - id: reflexive-pronoun
    level: B1
    text: A reflexive pronoun points back to the subject, like "myself" or "themselves".
    ideas: pronoun

  - id: possessive
    level: A2
    text: A possessive shows who has something, like "my" or "Ana's".

  - id: apostrophe
    level: A2
    text: An apostrophe is the small mark in "don't" and "Ana's".

  - id: short-form
    level: A1
    text: A short form is two words made into one, like "don't" for "do not".
    ideas: apostrophe

  - id: capital-letter
    level: A1
    text: A capital letter is a big letter, like A, B or C.

  - id: comma
    level: A1
    text: A comma (,) shows a short stop inside a sentence.

  - id: full-stop
    level: A1
    text: A full stop (.), also called a period, ends a sentence.
    ideas: sentence

  - id: fixed-phrase
    level: B1
    text: A fixed phrase is a group of words that always go together, like "by the way".

  - id: general-meaning
    name: general
    level: A2
    text: A general meaning is about all things of one kind, as in "Birds can fly".
