# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: capital-at-the-start
    name: A capital at the start of a sentence
    class: capitals
    category: ORTH
    level: A1
    check-from: 0.8
    ideas: capital-letter, sentence
    text: Start every sentence with a capital letter.
    caveats: names-with-a-small-letter
    reasoning: '"{start.written}" is the first word of the sentence, so it needs a capital.'
    hint: Where does this sentence start? Look at the letter there.

  - id: capital-i
    name: The word "I"
    class: capitals
    category: ORTH
    level: A1
    word-by-word: true
    ideas: capital-letter
    text: The word "I" is always a capital letter.
    reasoning: When you write about yourself, "I" is a capital anywhere in the sentence.
    hint: How do we write the word for the person who is speaking?
    examples:
      - Tom and I are friends.

  - id: capital-for-days-and-months
    name: Capitals for days and months
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: The names of days and months start with a capital letter.
    reasoning:
      - when: small in names-of-months
        text: '"{capitalise(small)}" is a month, so it needs a capital.'
      - '"{capitalise(small)}" is a day of the week, so it needs a capital.'
    hint: What kind of word is "{small}"? Look at its first letter.
    examples:
      - School starts on Monday, 3 September.

  - id: capital-for-names
    name: Capitals for names, countries and languages
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter, proper-noun
    text: Names, and words made from names, start with a capital letter.
    reasoning:
      - when: small.lower in words-from-names
        text: '"{capitalise(small)}" comes from the name of a place or a group of people, so it needs a capital.'
      - when: small.lower in place-names-with-capital
        text: '"{capitalise(small)}" is a place name, so it needs a capital.'
      - '"{capitalise(small)}" is a name here, so it needs a capital.'
    hint: What kind of word is "{small}"? Look at its first letter.
    examples:
      - Ana lives in Brazil and speaks Portuguese.

  - id: small-letter-inside-a-sentence
    name: No capital inside a sentence
    class: capitals
    category: ORTH
    level: A1
    sure-from: 0.85
    ideas: capital-letter
    text: Inside a sentence, keep capitals for names, titles and "I".
    reasoning:
      - when: big is "spring/summer/autumn/winter"
        text: '"{big}" is a season, and seasons have no capital in English.'
      - when: big.previous is ","
        text: A comma does not end the sentence, so "{big.written}" needs no capital.
      - '"{big.written}" is not a name and does not start the sentence, so it needs no capital.'
    hint: Is "{big.written}" a name? Does it start the sentence?
    examples:
      - In summer, we often go swimming.

  - id: capitals-in-a-greeting
    name: Capitals in "Dear Sir or Madam"
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: In a greeting, "Sir" and "Madam" start with a capital letter.
    reasoning: In this greeting, "{small}" takes the place of a name, so it needs a capital.
    examples:
      - Dear Sir or Madam,

  - id: capital-for-a-persons-title
    name: Capitals for Mr, Mrs and Dr
    class: capitals
    category: ORTH
    level: A1
    ideas: capital-letter
    text: Titles like "Mr", "Mrs" and "Dr" start with a capital letter.
    reasoning: '"{capitalise(small)}" is a title before a name, so it needs a capital.'
    examples:
      - I wrote to Mrs Green.

  - id: capitals-in-a-long-name
    name: Capitals in names and titles of several words
    class: capitals
    category: ORTH
    level: A2
    check-from: 0.8
    ideas: capital-letter
    text: In a name or a title, every important word starts with a capital letter.
    reasoning: '"{name}" is one name or title, so each important word in it has a capital.'
    examples:
      - We walked from Central Park to Times Square.

  - id: capital-in-quoted-words
    name: A capital at the start of quoted words
    class: capitals
    category: ORTH
    level: A2
    ideas: capital-letter
    text: When you give someone's own sentence, start it with a capital letter.
    reasoning: '"{small.written}" is the first of the speaker''s own words, so it needs a capital.'
    examples:
      - She said, "We are late."

  - id: small-letter-for-a-common-noun
    name: A capital only as part of a name
    class: capitals
    category: ORTH
    level: A2
    check-from: 0.8
    verdict: depends
    ideas: capital-letter
    text: Words like "university", "hotel" and "history" usually have a capital only in a name.
    reasoning: '"{big}" is not used as a name here, so it can have small letters.'
    examples:
      - I study history at a university near Leeds.

  - id: capital-or-small-letter
    name: Words with or without a capital
    category: ORTH
    level: A2
    word-by-word: true
    verdict: optional
    ideas: capital-letter
    text: A few words can start with a capital or with a small letter.
    reasoning: Writers use both "{capitalise(word.lower)}" and "{word.lower}". Choose one, and keep to it.

  - id: capitals-for-initials
    name: Capitals for names made of first letters
    class: capitals
    category: ORTH
    level: A2
    ideas: capital-letter
    text: A name made from the first letters of several words is usually all in capitals.
    reasoning: Each letter of "{right}" stands for a word, so each is a capital.
    examples:
      - She works for the BBC.

  - id: capitals-inside-a-word
    name: Whole words in capitals
    class: capitals
    category: ORTH
    level: A2
    check-from: 1
    verdict: depends
    ideas: capital-letter
    text: In most words, only the first letter can be a capital.
    reasoning:
      - The name "{brand}" is special, because it has a capital inside it.
      - '"{big}" has a capital after its first letter, where small letters are usual.'

  - id: capital-shows-a-name
    name: A capital shows a name or a title
    class: capitals
    category: ORTH
    level: A2
    word-by-word: true
    check-from: 1
    verdict: depends
    ideas: capital-letter
    text: Inside a sentence, a capital shows that a word is a name or part of a title.
    meaning:
      - when: word.capitalised
        text: '"{word.written}" needs a capital here only if it is a name or part of a title.'
      - If "{word.written}" is a name or part of a title here, it needs a capital.

  - id: capital-follows-the-full-stop
    name: A capital goes with the start of a sentence
    class: capitals
    category: ORTH
    level: A1
    check-from: 1
    verdict: depends
    ideas: capital-letter, sentence
    text: A word gets a capital letter when it starts a sentence.
    reasoning:
      - when: right.capitalised
        text: A new sentence now starts at "{right.written}".
      - '"{capitalise(right.written)}" no longer starts a sentence.'

caveats:
  - id: names-with-a-small-letter
    in-general: A few names, like "iPhone", can keep their small letter at the start of a sentence.

lists:
  - id: names-made-of-initials
    about: Names in which each letter stands for a word.
    words: bbc, cia, cnn, eu, fbi, gdp, nasa, nato, nba, nhs, uae, uk, un, usa, ussr

  - id: things-named-after-places
    about: Nouns before which a name may lose its capital, as in "french fries".
    words: >-
      fries, fry, toast, door, doors, window, windows, horn, dressing, bean, beans, press, cheese, chard, roll, oven,
      nut, nuts, ink, numerals, muffin, muffins

  - id: small-grammar-words
    about: Words that are hardly ever names.
    words: >-
      the, a, an, it, he, she, we, they, you, there, this, that, these, those, my, his, her, our, their, your, if,
      when, some, many, most, in, people

  - id: verbs-after-quoted-words
    about: Verbs that report the words just quoted.
    words: >-
      said, says, asked, asks, cried, shouted, replied, answered, whispered, exclaimed, wondered, added, adds,
      screamed, yelled, called, thought

  - id: marks-before-a-capital
    about: Marks after which a capital may be right.
    words: [':', '"', "'", '(', '.', '?', '!', '-', '–', '—', '...']

  - id: titles-before-a-name
    about: Titles that have a capital before a name.
    words: mr, mrs, ms, dr, mr., mrs., ms., dr.

  - id: words-written-both-ways
    about: Words that have the same meaning with a capital and without one.
    words: internet, web, earth, moon, sun

map:
  - codes: UPPERCASE_SENTENCE_START, m-no-first-capital
    rule: capital-at-the-start
  - codes: I_LOWERCASE, m-small-i
    rule: capital-i
  - codes: LOWERCASE_MONTHS, m-small-day-or-month
    rule: capital-for-days-and-months
  - codes: m-small-name
    rule: capital-for-names
  - codes: m-needless-capital
    rule: small-letter-inside-a-sentence

exercises:
  - id: capital-at-the-start-1
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: the train leaves at six.
    responses: The train leaves at six.
  - id: capital-at-the-start-2
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: my cousin has a red bike.
    responses: My cousin has a red bike.
  - id: capital-at-the-start-3
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: where is the post office?
    responses: Where is the post office?
  - id: capital-at-the-start-4
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: It is late. we must go home.
    responses: It is late. We must go home.
  - id: capital-at-the-start-5
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: I like this town. the people are kind.
    responses: I like this town. The people are kind.
  - id: small-letter-inside-a-sentence-1
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: Sadly, The shop was closed.
    responses: Sadly, the shop was closed.
  - id: small-letter-inside-a-sentence-2
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: The days are long in Summer.
    responses: The days are long in summer.
  - id: small-letter-inside-a-sentence-3
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: After lunch, We went for a walk.
    responses: After lunch, we went for a walk.
  - id: small-letter-inside-a-sentence-4
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: I called him, but He was busy.
    responses: I called him, but he was busy.
  - id: small-letter-inside-a-sentence-5
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: She stayed at home Because she was ill.
    responses: She stayed at home because she was ill.
  - id: capital-i-1
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: On Sundays i sleep late.
    responses: On Sundays I sleep late.
  - id: capital-i-2
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: My brother and i share a room.
    responses: My brother and I share a room.
  - id: capital-i-3
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: Can i open the window?
    responses: Can I open the window?
  - id: capital-i-4
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: She knows that i like cats.
    responses: She knows that I like cats.
  - id: capital-i-5
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: When i was six, i had a rabbit.
    responses: When I was six, I had a rabbit.

tests:
  - id: first-word-takes-a-capital
    sentence: "[we] live near the sea."
    rule: capital-at-the-start
    fix: We

  - id: i-takes-a-capital
    sentence: Tom and [i] are here.
    rule: capital-i
    fix: I

  - id: months-take-a-capital
    sentence: We moved in [july].
    rule: capital-for-days-and-months
    mentions: month

  - id: languages-take-a-capital
    sentence: She speaks [german].
    rule: capital-for-names
    fix: German

  - id: seasons-take-no-capital
    sentence: We ski in [Winter] here.
    corrected: We ski in winter here.
    rule: small-letter-inside-a-sentence

  - id: a-greeting-has-capitals
    sentence: Dear [sir] or madam, I am writing to complain.
    corrected: Dear Sir or Madam, I am writing to complain.
    rule: capitals-in-a-greeting
    verdict: wrong
    mentions: greeting
    never-mentions: small letters

  - id: a-greeting-is-found
    sentence: Dear sir or [madam], I am writing to complain.
    becomes: Dear Sir or Madam, I am writing to complain.

  - id: the-letter-i-is-no-pronoun
    sentence: The value of i is ten.
    correct: true
