# yaml-language-server: $schema=../../grammar/curriculum.schema.json
exercises:
  - id: plural-for-general-meaning-1
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: My brother is afraid of (spider).
    responses:
      - My brother is afraid of ?the spiders.
      - My brother is afraid of (the | a | that | this) spider.
  - id: plural-for-general-meaning-2
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: This shop sells books and (toy).
    responses: This shop sells books and toys.
  - id: plural-for-general-meaning-3
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: Mia and Sam are good (student).
    responses: Mia and Sam are good students.
  - id: plural-for-general-meaning-4
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: There are (tree) along the river.
    responses: There are ?(some | many) trees along the river.
  - id: plural-for-general-meaning-5
    rules: plural-for-general-meaning
    template: choose-the-form
    with:
      SENTENCE: This park is popular with (tourist).
    responses: This park is popular with ?the tourists.

  - id: plural-after-number-1
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: We have two (cat).
    responses: We have two cats.
  - id: plural-after-number-2
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: She asked many (question).
    responses: She asked many questions.
  - id: plural-after-number-3
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: The trip took five (hour).
    responses: The trip took five hours.
  - id: plural-after-number-4
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: I bought a few (apple).
    responses: I bought a few apples.
  - id: plural-after-number-5
    rules: plural-after-number
    template: choose-the-form
    with:
      SENTENCE: There are twelve (box) in the van.
    responses: There are twelve boxes in the van.

  - id: singular-after-one-1
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: I walk the dog every mornings.
    responses: I walk the dog (every morning | each morning | in the mornings | most mornings).
  - id: singular-after-one-2
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: That was a nice presents.
    responses:
      - That was a nice present.
      - Those were nice presents.
  - id: singular-after-one-3
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: This is an old photos.
    responses:
      - This is an old photo.
      - These are old photos.
  - id: singular-after-one-4
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: Each students has a desk.
    responses:
      - (Each | Every) student has a desk.
      - Each of the students has a desk.
  - id: singular-after-one-5
    rules: singular-after-one
    template: correct-it
    with:
      SENTENCE: We have only one keys.
    responses: We have only one (key | set of keys).

  - id: this-or-these-1
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: This boots are too small.
    responses:
      - (These | Those | The) boots are too small.
      - This boot is too small.
  - id: this-or-these-2
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Who made these cake?
    responses: Who made ((this | that | the) cake | (these | those) cakes)?
  - id: this-or-these-3
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Those bag is mine.
    responses:
      - (That | This | The) bag is mine.
      - (Those | These) bags are mine.
  - id: this-or-these-4
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Those music is very loud.
    responses: (That | This | The) music is very loud.
  - id: this-or-these-5
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: I took this photos in Rome.
    responses: I took ((these | those | the) photos | (this | that) photo) in Rome.

  - id: irregular-plural-1
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Three childs are playing outside.
    responses: Three children are playing outside.
  - id: irregular-plural-2
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Two womans got on the bus.
    responses: Two women got on the bus.
  - id: irregular-plural-3
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: I brush my tooths twice a day.
    responses: I brush my teeth twice a day.
  - id: irregular-plural-4
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: Both of my foots are cold.
    responses: Both ?of my feet are cold.
  - id: irregular-plural-5
    rules: irregular-plural
    template: correct-it
    with:
      SENTENCE: We need four knifes and four forks.
    responses: We need four knives and four forks.
