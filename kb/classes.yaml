# yaml-language-server: $schema=../grammar/curriculum.schema.json
classes:
  - id: article
    name: articles
    text: This is a problem with an article.
    second-opinion: true
    ideas: article

  - id: determiner
    name: determiners
    text: This is a problem with the small word before a noun.
    second-opinion: true
    ideas: determiner

  - id: noun-number
    name: singular and plural
    text: This is a problem with singular and plural.
    check-from: 0.5
    ideas: singular, plural

  - id: countability
    name: countable and uncountable nouns
    text: This is about countable and uncountable nouns.
    ideas: countable-noun, uncountable-noun

  - id: preposition
    name: prepositions
    text: This is a problem with a preposition.
    check-from: 0.5
    ideas: preposition

  - id: tense
    name: tense
    text: This is a problem with the tense.
    second-opinion: true
    ideas: tense

  - id: agreement
    name: subject-verb agreement
    text: The subject and the verb do not match.
    second-opinion: true
    ideas: subject, agreement

  - id: verb-form
    name: verb forms
    text: This is a problem with the verb form.
    second-opinion: true
    ideas: verb

  - id: missing-word
    name: missing words
    text: A word is missing here.
    second-opinion: true

  - id: extra-word
    name: extra words
    text: There is an extra word here.

  - id: pronoun
    name: pronouns
    text: This is a problem with a pronoun.
    check-from: 0.9
    ideas: pronoun

  - id: possessive
    name: possessives
    text: This is a problem with a possessive.
    check-from: 0.5
    second-opinion: true
    ideas: possessive

  - id: question
    name: questions
    text: This is a problem with the form of a question.
    ideas: question

  - id: negation
    name: negatives
    text: This is a problem with a negative.
    ideas: negative

  - id: word-order
    name: word order
    text: This is a problem with word order.

  - id: comparison
    name: comparing
    text: This is a problem with the words for comparing.
    ideas: comparative

  - id: word-form
    name: word forms
    text: This is a problem with the form of the word.

  - id: relative-clause
    name: relative clauses
    text: This is a problem with a relative clause.
    ideas: relative-clause

  - id: joining
    name: joining ideas
    text: This is a problem with how the ideas are joined.
    check-from: 0.5
    ideas: clause

  - id: capitals
    name: capital letters
    text: This is a problem with a capital letter.
    check-from: 0.5
    ideas: capital-letter

  - id: apostrophe
    name: apostrophes
    text: This is a problem with an apostrophe.
    ideas: apostrophe

  - id: punctuation
    name: punctuation
    text: This is a problem with punctuation.

  - id: spelling
    name: spelling
    text: This is a spelling mistake.
    sure-from: 0.9

  - id: word-choice
    name: word choice
    text: This is a problem with the choice of word.
