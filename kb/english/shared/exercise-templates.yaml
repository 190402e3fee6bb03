# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# What the exercises ask. Each lists its own responses.
exercise-templates:
  - id: correct-it
    slots: SENTENCE
    prompt: 'Correct the mistake, and write the whole sentence: SENTENCE'
  - id: correct-the-spelling
    slots: SENTENCE
    prompt: 'Correct the spelling, and write the whole sentence: SENTENCE'
  - id: correct-the-spaces
    slots: SENTENCE
    prompt: 'Add or remove a space, and write the whole sentence: SENTENCE'
  - id: correct-the-capitals
    slots: SENTENCE
    prompt: 'Write this with the right capital and small letters: SENTENCE'
  - id: correct-the-punctuation
    slots: SENTENCE
    prompt: 'Write this with the right punctuation: SENTENCE'
  - id: add-an-apostrophe
    slots: SENTENCE
    prompt: 'Add an apostrophe, and write the whole sentence: SENTENCE'
  - id: add-a-comma
    slots: SENTENCE
    prompt: 'Add a comma, and write the whole sentence: SENTENCE'
  - id: add-a-word
    slots: SENTENCE
    prompt: 'Add the missing word, and write the whole sentence: SENTENCE'
  - id: choose-the-form
    slots: SENTENCE
    prompt: 'Write the whole sentence with the right form of the word in brackets: SENTENCE'
  - id: use-the-present-simple
    slots: SENTENCE
    prompt: 'Write the whole sentence in the present simple: SENTENCE'
  - id: choose-am-is-or-are
    slots: SENTENCE
    prompt: 'Write the whole sentence with "am", "is" or "are": SENTENCE'

lists:
  - id: not-for-practice
    about: Wording that a rule may correct but that many people accept. No exercise is made in which it is the mistake.
    words: >-
      can not, by foot, less, amount of, amounts of, any question, any problem, there's, there was a lot,
      there is a lot, tell about, told about, talk with, agree to, in the bus, dollars for, entered into, return back,
      returned back, and me, me and, different than, different to, dear sir, and dance, data is, staff are, team are,
      family are, alright, anymore, try and
