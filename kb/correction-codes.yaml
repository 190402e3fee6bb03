# yaml-language-server: $schema=../grammar/curriculum.schema.json
# What --codes writes for each error. A rule's own code comes first, then its class's, its topic's and its category's.
correction-codes:
  - {id: SP, text: spelling, classes: [spelling, written-form], categories: [SPELL, 'NOUN:INFL', 'VERB:INFL']}
  - {id: P, text: punctuation, classes: [punctuation, apostrophe], topics: apostrophes, categories: [PUNCT, CONTR]}
  - {id: C, text: capital or small letter, classes: capitals}
  - {id: Art, text: 'article: "a", "an", "the" or none', classes: article}
  - {id: Agr, text: the words do not agree, classes: agreement, categories: 'VERB:SVA'}
  - {id: S/P, text: singular or plural, classes: [noun-number, countability], categories: 'NOUN:NUM'}
  - {id: T, text: tense, classes: tense, categories: 'VERB:TENSE'}
  - {id: VF, text: form of the verb, classes: verb-form, categories: 'VERB:FORM'}
  - {id: WF, text: form of the word, classes: [word-form, comparison, possessive], categories: [MORPH, 'ADJ:FORM']}
  - {id: Prep, text: preposition, classes: preposition, categories: PREP}
  - {id: Pro, text: pronoun, classes: pronoun, categories: PRON}
  - {id: WW, text: wrong word, classes: word-choice, categories: [NOUN, VERB, ADJ, ADV, PART]}
  - {id: WO, text: word order, classes: word-order, categories: WO}
  - {id: ^, text: something is missing, classes: missing-word}
  - {id: X, text: something is not needed, classes: extra-word}
  - id: RO
    text: two sentences run together
    rules: stop-between-sentences
  - {id: Gr, text: grammar, classes: [determiner, question, negation, relative-clause, joining], categories: [DET,
  CONJ]}
  - {id: '?', text: look at this part again, otherwise: true}
