# yaml-language-server: $schema=../../grammar/curriculum.schema.json
exercises:
  - id: stop-between-sentences-1
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The bus was very late, we walked to school.
    responses:
      - 'The bus was very late (. | ; | - | : | ?(,) (so | and)) we walked to school.'
      - (Because | As | Since) the bus was very late, we walked to school.
  - id: stop-between-sentences-2
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: My phone is very old, it still works well.
    responses:
      - My phone is very old (. | ; | - | ?(,) (but | and | yet)) it still works well.
      - (Although | Though) my phone is very old, it still works well.
  - id: stop-between-sentences-3
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I opened the box, it was empty.
    responses:
      - 'I opened the box (. | ; | - | : | ?(,) (and | but)) it was empty.'
      - When I opened the box, it was empty.
  - id: stop-between-sentences-4
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: It rained all day, we stayed at home.
    responses:
      - 'It rained all day (. | ; | - | : | ?(,) (so | and)) we stayed at home.'
      - (Because | As | Since) it rained all day, we stayed at home.
  - id: stop-between-sentences-5
    rules: stop-between-sentences
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: Lena plays the piano, her brother plays the drums.
    responses: Lena plays the piano (. | ; | - | ?(,) (and | but | while | whereas)) her brother plays the drums.

  - id: comma-after-linking-word-1
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: However the tickets were too expensive.
    responses: However, the tickets were too expensive.
  - id: comma-after-linking-word-2
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: For example you can take the train.
    responses: For example, you can take the train.
  - id: comma-after-linking-word-3
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: In addition the flat has a garden.
    responses: In addition, the flat has a garden.
  - id: comma-after-linking-word-4
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: On the other hand cities are noisy.
    responses: On the other hand, cities are noisy.
  - id: comma-after-linking-word-5
    rules: comma-after-linking-word
    strict: punctuation
    template: add-a-comma
    with:
      SENTENCE: Moreover the course is free.
    responses: Moreover, the course is free.

  - id: full-stop-at-the-end-1
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: My sister works in a bank
    responses: My sister works in a bank (. | !)
  - id: full-stop-at-the-end-2
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: We have lunch at one
    responses: We have lunch at one (. | !)
  - id: full-stop-at-the-end-3
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The museum is closed today
    responses: The museum is closed today (. | !)
  - id: full-stop-at-the-end-4
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I know where he lives
    responses: I know where he lives (. | !)
  - id: full-stop-at-the-end-5
    rules: full-stop-at-the-end
    strict: end-punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: She asked me what time it was
    responses: She asked me what time it was (. | !)

  - id: no-comma-inside-the-main-part-1
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: I believe, that the shop is open.
    responses: I believe ?that the shop is open.
  - id: no-comma-inside-the-main-part-2
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The children in my class, are friendly.
    responses: The children in my class are friendly.
  - id: no-comma-inside-the-main-part-3
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: She said, that she was tired.
    responses: She said ?that she was tired.
  - id: no-comma-inside-the-main-part-4
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: The best part of the trip, was the food.
    responses: The best part of the trip was the food.
  - id: no-comma-inside-the-main-part-5
    rules: no-comma-inside-the-main-part
    strict: punctuation
    template: correct-the-punctuation
    with:
      SENTENCE: We know, that you are busy.
    responses: We know ?that you are busy.

  - id: and-before-the-last-item-1
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: For the cake we need eggs, sugar, butter.
    responses: For the cake we need eggs, sugar (and | or) butter.
  - id: and-before-the-last-item-2
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: We saw lions, zebras, monkeys.
    responses: We saw lions, zebras and monkeys.
  - id: and-before-the-last-item-3
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: He bought bread, cheese, milk.
    responses: He bought bread, cheese and milk.
  - id: and-before-the-last-item-4
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: The farm has cows, pigs, horses.
    responses: The farm has cows, pigs and horses.
  - id: and-before-the-last-item-5
    rules: and-before-the-last-item
    template: add-a-word
    with:
      SENTENCE: You can have tea, coffee, juice.
    responses: You can have tea, coffee (or | and) juice.
