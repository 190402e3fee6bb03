# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What can be said of any edit of a kind, when no rule gives the reason. None of it says that the learner was wrong.
classes:
  - id: written-form
    name: capitals and spaces
    text: This is a problem with how the words are written.

rules:
  - id: general-change
    name: Another change
    general: true
    verdict: depends
    category: OTHER
    text: Read the whole sentence again, and check that these words say what you mean.
    explains: exists(error.change)

  - id: general-wording
    name: Other words
    general: true
    verdict: depends
    category: OTHER
    text: Other words can make an idea clearer or more natural, and they can also change the meaning.
    explains: error.change = "replace"
    gives-way-to: general-added-words

  - id: general-added-words
    name: Added words
    general: true
    verdict: depends
    category: OTHER
    text: Adding a word can complete a sentence, or make its meaning clearer.
    explains: error.change = "add"
    gives-way-to: general-removed-words

  - id: general-removed-words
    name: Removed words
    general: true
    verdict: depends
    category: OTHER
    text: Taking out words can make a sentence clearer, or change its meaning.
    explains: error.change = "remove"
    gives-way-to: general-change

  - id: general-article
    name: Articles
    general: true
    verdict: depends
    class: article
    category: DET
    ideas: article
    text: The choice of "a", "an", "the" or no article depends on the noun and on what the reader knows.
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
    text: Your meaning and the other words decide if you need a preposition, and which one.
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
    text: Words like "and", "but" and "because" join words or ideas, and show how they go together.
    explains: edits-conjunctions
    gives-way-to: general-wording

  - id: general-noun
    name: Choice of noun
    general: true
    verdict: depends
    class: word-choice
    category: NOUN
    ideas: noun
    text: A noun names the person or thing that you mean, so choose it carefully.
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
    text: A noun with 's, or with an apostrophe after its -s, shows who or what something belongs to.
    explains: edits-possessive
    gives-way-to: general-wording

  - id: general-verb
    name: Choice of verb
    general: true
    verdict: depends
    class: word-choice
    category: VERB
    ideas: verb
    text: A verb must fit your meaning and the other words in the sentence.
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
    text: The form of a verb and its helping verbs show the time, and how you see the action.
    explains: edits-tense
    gives-way-to: general-verb-form

  - id: general-adjective
    name: Choice of adjective
    general: true
    verdict: depends
    class: word-choice
    category: ADJ
    ideas: adjective
    text: An adjective tells us more about a person or thing. It must fit its noun and your meaning.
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
    text: An adverb adds to the meaning. It can tell us how, when, where or how much, or join ideas.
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

  - id: general-short-form
    name: Short forms
    general: true
    verdict: depends
    class: apostrophe
    category: CONTR
    ideas: short-form, apostrophe
    text: A short form like "it's" or "don't" is two words in one, with an apostrophe for the missing letters.
    explains: edits-short-form
    gives-way-to: general-wording

  - id: general-punctuation
    name: Punctuation
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: Marks like commas and full stops show the reader how the parts of your text go together.
    explains: edits-marks
    gives-way-to: general-wording

  - id: general-comma
    name: Commas
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    ideas: comma
    text: A comma shows a short stop between the parts of a sentence. Writers do not all use commas in the same way.
    explains: edits-commas
    gives-way-to: general-punctuation

  - id: general-capitals
    name: Capital letters
    general: true
    verdict: depends
    class: capitals
    category: ORTH
    ideas: capital-letter
    text: Capital letters start sentences, names and the main words of titles. Most other words have small letters.
    reasoning:
      - when: error.new.first.starts-sentence and not error.old.first.starts-sentence and error.new.first.capitalised
        text: After the other changes, "{error.new.first}" starts a sentence.
      - when: error.old.first.starts-sentence and exists(error.new.first) and not error.new.first.starts-sentence
        text: After the other changes, "{error.new.first}" does not start the sentence.
      - when: error.old.count = 1 and error.old.lower in ["internet", "web", "earth"]
        text: Writers use both "{error.original}" and "{error.fix}".
    explains: edits-capitals
    gives-way-to: general-letters-and-spaces

  - id: general-letters-and-spaces
    name: Capitals and spaces
    general: true
    verdict: depends
    class: written-form
    category: ORTH
    text: Capital letters, spaces and hyphens are part of how words are written. They can change the meaning.
    reasoning:
      - when: lower-case(error.fix) = "cannot"
        text: We usually write "cannot" as one word.
    explains: edits-no-letters
    gives-way-to: general-wording

  - id: general-spelling
    name: Spelling
    general: true
    verdict: depends
    class: spelling
    category: SPELL
    text: A small change of letters can make a different word, or no word at all. A dictionary can help you.
    explains: edits-a-few-letters
    gives-way-to: general-wording

  - id: general-rewording
    name: A rewording
    general: true
    verdict: optional
    category: OTHER
    text: This is a rewording. The two words are close in meaning, but one may sound better here.
    explains: edits-only-the-wording
    gives-way-to: general-wording

  - id: general-quotation-marks
    name: Quotation marks
    level: B1
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: Quotation marks come in pairs, single or double. They often show a title or someone's own words.
    explains: edits-quotation-marks
    gives-way-to: general-punctuation

  - id: general-sentence-break
    name: Where a sentence ends
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A full stop ends a sentence. Ideas can often go in one long sentence or in two shorter ones.
    explains: edits-a-sentence-break
    gives-way-to: general-punctuation

  - id: general-strong-stop
    name: Colons and semicolons
    level: B1
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A colon (:) points to what comes next. A semicolon (;) is a longer stop than a comma.
    explains: edits-a-strong-stop
    gives-way-to: general-punctuation

  - id: general-hyphen
    name: Hyphens
    general: true
    verdict: depends
    class: punctuation
    category: PUNCT
    text: A hyphen (-) joins words that work as one, as in "a well-known song". Some words can have one or not.
    explains: edits-a-hyphen
    gives-way-to: general-punctuation
