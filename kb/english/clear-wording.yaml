# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: name-what-you-mean
    name: Name what you mean
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: If the reader may not know what a word points to, name the person or thing.
    reasoning:
      - when: vague is "there/here"
        text: '"{capitalise(vague)}" does not name the place, but "{thing}" does.'
      - '"{capitalise(vague)}" does not say who or what you mean, but "{thing}" does.'

  - id: noun-after-a-describing-word
    name: A noun after a describing word
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A describing word usually needs a noun, so that the reader knows what it describes.
    reasoning: >-
      With no noun after "{describer}", the reader may ask "{describer.lower} what?", and "{thing}" gives the answer.

  - id: last-noun-names-the-thing
    name: The last noun names the thing
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: When two nouns stand together, the last one names the thing, and the first tells us what kind.
    reasoning: '"{capitalise(kind)}" alone is not the same as "{kind} {thing}", where the main word is "{thing}".'
    examples:
      - A bus ticket is a ticket, not a bus.

  - id: say-what-the-action-is-done-to
    name: Say who or what
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After many verbs, the reader needs to know who or what gets the action.
    reasoning: After "{action}", the reader may ask "who?" or "what?", and "{error.new}" gives the answer.

  - id: verb-after-a-modal
    name: A verb after "can" or "will"
    class: missing-word
    category: OTHER
    level: A2
    check-from: 1
    text: Words like "can", "will" and "must" need a verb after them.
    reasoning: '"{capitalise(helper.written)}" does not name an action, so it needs a verb like "{action}".'
    examples:
      - You must go to bed.
      - I can live without a car.

  - id: subject-needs-its-verb
    name: A subject needs its verb
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: A subject needs a verb to say what it does.
    reasoning: No verb comes after "{doer}" to say what happens.

  - id: sentence-needs-subject-and-verb
    name: A sentence needs a subject and a verb
    class: missing-word
    category: OTHER
    level: A2
    verdict: depends
    check-from: 1
    text: A full sentence needs a subject and a main verb.
    reasoning: Your sentence has no main verb, and "{stretch(doer, action)}" makes it a full sentence.
    examples:
      - It was a long day.
      - There were many people.

  - id: one-verb-too-many
    name: One verb too many
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Two main verbs do not usually stand together with nothing to join them.
    reasoning: Here "{extra}" and "{action}" stand side by side as verbs, and one of them is enough.

lists:
  - id: vague-words
    about: Words that point to a person, thing or place without naming it.
    words: >-
      he, her, here, him, it, one, ones, she, something, stuff, that, them, there, these, they, thing, things, this,
      those

tests:
  - id: a-vague-word-is-set-beside-what-it-means
    sentence: We bought some [stuff] for the party.
    corrected: We bought some food for the party.
    mentions: who or what you mean
