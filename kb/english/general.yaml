# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What can be said of any edit of a kind, when no rule gives the reason. None of it says that the learner was wrong.
classes:
  - id: written-form
    name: capitals and spaces
    text: This is a problem with how the words are written.

wordings:
  - id: where-to-look
    about: For an error that was pointed out with no fix.
    text:
      - when: error.old.count = 0 and exists(error.next)
        text: Think about what is missing before "{error.next.written}".
      - when: error.old.count = 0
        text: Think about what is missing after "{error.previous.written}".
      - when: starts-with(error.code, "U:")
        text: Try the sentence without "{error.original}".
      - Look at "{error.original}" again.

rules:
  - id: general-change
    name: Another change
    general: true
    verdict: depends
    category: OTHER
    text: Read the whole sentence, and check that it says what you mean.
    explains: exists(error.change)

  - id: general-wording
    name: Other words
    general: true
    verdict: depends
    category: OTHER
    text: A change of words can fix the grammar or make an idea clearer. It can also change the meaning, so check that it says what you mean.
    explains: error.change = "replace"
    gives-way-to: general-added-words

  - id: general-added-words
    name: Added words
    general: true
    verdict: depends
    category: OTHER
    text: Added words can complete a sentence or give more detail.
    reasoning:
      - when: error.new.count = 1 and error.new.first is (surely-adjective and role "amod") and error.new.first.head.lower = error.next.lower
        text: Here the new word tells us more about "{error.next}".
      - when: >-
          error.new.count = 1 and error.new.first is (negation and next is not "only")
          and error.previous.sentence has no word (negation or ["no", "never", "nothing", "nobody", "none", "neither", "nor"])
        text: Here the new word makes the meaning negative, so check that you mean this.
    explains: error.change = "add"
    gives-way-to: general-removed-words

  - id: general-removed-words
    name: Removed words
    general: true
    verdict: depends
    category: OTHER
    text: Taking words out can fix the grammar or make a sentence simpler. Check that it still says what you mean.
    explains: error.change = "remove"
    gives-way-to: general-change

  - id: general-part-of-a-rewrite
    name: Part of a larger change
    general: true
    verdict: depends
    category: OTHER
    text: This is one part of a larger change to the sentence. Read the whole new sentence, and check that it says what you mean.
    says:
      corr_elab:
        - Here {quoted(old-part)} becomes {quoted(quotable)}. The new sentence has "{found}" in another place.
        - Here {quoted(old-part)} becomes {quoted(quotable)}.
        - when: error.change = "add"
          text: The new sentence has {what-is-added} {where-it-goes}.
        - when: error.change = "remove"
          text: The new sentence does not have {what-is-changed} in this place.
        - In this place, the new sentence has {what-is-added} where you wrote {what-is-changed}.

  - id: general-words-and-marks
    name: Words and marks
    general: true
    verdict: depends
    category: OTHER
    text: This changes both the words and the marks between them. Check that the new sentence still says what you mean.

  - id: general-article
    name: Articles
    general: true
    verdict: depends
    class: article
    category: DET
    ideas: article
    text: The choice of "a", "an", "the" or no article depends on the next words and on what the reader knows.
    explains: edits-articles
    gives-way-to: general-determiner

  - id: general-determiner
    name: Determiners
    general: true
    verdict: depends
    class: determiner
    category: DET
    ideas: determiner
    text: Words like "a", "the", "this", "some" and "my" help to show which things you mean, or how many.
    explains: edits-determiners
    gives-way-to: general-wording

  - id: general-preposition
    name: Prepositions
    general: true
    verdict: depends
    class: preposition
    category: PREP
    ideas: preposition
    text: The choice of a preposition, or of none, depends on your meaning and on the words around it.
    explains: edits-prepositions
    gives-way-to: general-wording

  - id: general-particle
    name: Small words after verbs
    general: true
    verdict: depends
    class: word-choice
    category: PART
    ideas: phrasal-verb
    text: A small word like "up", "out" or "off" can change the meaning of a verb.
    explains: edits-particles
    gives-way-to: general-preposition

  - id: general-pronoun
    name: Pronouns
    general: true
    verdict: depends
    class: pronoun
    category: PRON
    ideas: pronoun
    text: A pronoun must fit its place in the sentence, and the reader must know who or what it means.
    explains: edits-pronouns
    gives-way-to: general-determiner

  - id: general-conjunction
    name: Conjunctions
    general: true
    verdict: depends
    class: joining
    category: CONJ
    ideas: conjunction
    text: Words like "and", "but", "because" and "that" join words or ideas, and show how they go together.
    explains: edits-conjunctions
    gives-way-to: general-wording

  - id: general-noun
    name: Choice of noun
    general: true
    verdict: depends
    class: word-choice
    category: NOUN
    ideas: noun
    text: A noun must name just what you mean. Another noun may sound more natural, or mean something else.
    explains: edits-nouns
    gives-way-to: general-wording

  - id: general-noun-number
    name: Singular or plural
    general: true
    verdict: depends
    class: noun-number
    category: NOUN:NUM
    ideas: singular, plural
    text: Most nouns have a singular form for one and a plural form for more than one.
    explains: edits-noun-number
    gives-way-to: general-noun

  - id: general-noun-ending
    name: Plural forms
    general: true
    verdict: depends
    class: noun-number
    category: NOUN:INFL
    ideas: plural
    text: Most nouns add -s or -es for the plural, but some have a special form and some have no plural.
    explains: edits-noun-ending
    gives-way-to: general-noun-number

  - id: general-possessive
    name: Possessive 's
    general: true
    verdict: depends
    class: possessive
    category: NOUN:POSS
    ideas: possessive, apostrophe
    text: After a noun, 's usually shows who or what something belongs to. A plural in -s adds only the apostrophe.
    explains: edits-possessive
    gives-way-to: general-wording

  - id: general-verb
    name: Choice of verb
    general: true
    verdict: depends
    class: word-choice
    category: VERB
    ideas: verb
    text: A verb must fit your meaning and the words around it. Another verb may sound more natural, or mean something else.
    explains: edits-verbs
    gives-way-to: general-wording

  - id: general-verb-form
    name: Verb forms
    general: true
    verdict: depends
    class: verb-form
    category: VERB:FORM
    ideas: verb
    text: A verb has different forms, like "eat", "to eat", "eating" and "eaten". The words around it help you choose.
    explains: edits-verb-form
    gives-way-to: general-verb

  - id: general-verb-ending
    name: Verb endings
    general: true
    verdict: depends
    class: verb-form
    category: VERB:INFL
    ideas: irregular-verb
    text: Some verbs change their spelling before an ending, and some have special forms. A dictionary shows them.
    explains: edits-verb-ending
    gives-way-to: general-verb-form

  - id: general-agreement
    name: Subject and verb
    general: true
    verdict: depends
    class: agreement
    category: VERB:SVA
    ideas: subject, agreement
    text: The form of a verb can depend on its subject, as in "she is" and "they are".
    explains: edits-agreement
    gives-way-to: general-tense

  - id: general-tense
    name: Tenses and helping verbs
    general: true
    verdict: depends
    class: tense
    category: VERB:TENSE
    ideas: tense, helping-verb
    text: The form of a verb and its helping verbs depend on the time, your meaning and the other words.
    explains: edits-tense
    gives-way-to: general-verb-form

  - id: general-adjective
    name: Choice of adjective
    general: true
    verdict: depends
    class: word-choice
    category: ADJ
    ideas: adjective
    text: An adjective must fit its noun and your meaning. Another one may sound more natural, or mean something else.
    explains: edits-adjectives
    gives-way-to: general-wording

  - id: general-comparison
    name: Forms of adjectives
    general: true
    verdict: depends
    class: comparison
    category: ADJ:FORM
    ideas: comparative, superlative
    text: Many adjectives have forms for comparing, like "old", "older" and "oldest". Others use "more" and "most".
    explains: edits-comparison
    gives-way-to: general-adjective

  - id: general-adverb
    name: Choice of adverb
    general: true
    verdict: depends
    class: word-choice
    category: ADV
    ideas: adverb
    text: An adverb can tell us how, when, where or how much, or join ideas. Check which one says what you mean.
    explains: edits-adverbs
    gives-way-to: general-wording

  - id: general-word-form
    name: Word families
    general: true
    verdict: depends
    class: word-form
    category: MORPH
    text: Words in one family, like "care", "careful" and "carefully", have different jobs or meanings.
    explains: edits-word-form
    gives-way-to: general-wording

  - id: general-word-order
    name: Word order
    general: true
    verdict: depends
    class: word-order
    category: WO
    text: In English, the order of the words helps to show which words go together.
    explains: error.change = "move"
    gives-way-to: general-wording

  - id: general-rewording
    name: A rewording
    general: true
    verdict: optional
    category: OTHER
    text: This is a rewording. The meaning is almost the same, but one way may sound better here.
    explains: edits-only-the-wording
    gives-way-to: general-wording
