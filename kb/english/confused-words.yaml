# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-that-look-alike
    name: Words that look or sound alike
    class: word-choice
    category: SPELL
    level: A2
    text: Some words look or sound almost the same, but have different meanings.
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: look-alike-in-a-rewording
    name: Words that look alike, in a rewritten sentence
    class: word-choice
    category: SPELL
    level: A2
    verdict: depends
    text: Some words look almost the same, so check which one you mean.
    meaning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'

  - id: a-different-word
    name: A small slip that makes another word
    class: spelling
    category: SPELL
    level: A2
    verdict: depends
    text: One or two letters can make a different word, and your computer may not show the mistake.
    meaning: '"{word}" and "{right}" look almost the same, but they are different words. Check which one you mean.'

  - id: there-their-theyre
    name: There, their and they're
    class: word-choice
    category: SPELL
    level: A1
    text: '"There", "their" and "they''re" sound the same, but do different jobs.'
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'
    examples:
      - They're over there with their dog.

  - id: your-or-youre
    name: Your and you're
    class: word-choice
    category: SPELL
    level: A1
    ideas: short-form
    text: '"Your" shows that something belongs to you. "You''re" is short for "you are".'
    reasoning:
      - when: wrote = "your"
        text: Here you mean "you are".
      - Here "you are" does not fit, because you say whose something is.
    hint: Try to read this sentence with "you are". Does it make sense?
    examples:
      - You're late for your class.

  - id: to-or-too
    name: To and too
    class: word-choice
    category: SPELL
    level: A1
    text: '"Too" means "also" or "more than is good". "To" comes before a verb, a place or a person.'
    reasoning:
      - when: word is "too"
        text: Here the word only leads to "{word.next}". It does not mean "also" or "more than is good".
      - when: word.next is (tag ["JJ", "RB"] or can-be(it, "ADJ"))
        text: Here the word makes "{word.next}" stronger.
      - Here you mean "also".
    examples:
      - It is too cold to swim.

  - id: one-word-or-two
    name: Everyday or every day, maybe or may be
    class: word-choice
    category: ORTH
    level: B1
    requires: words-that-look-alike
    text: Some words have one meaning when we join them, and another when we write them as two.
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: say-or-tell
    name: Say and tell
    class: word-choice
    category: VERB
    level: A2
    text: We usually "tell" someone something. We "say" something, or "say" it "to" someone.
    reasoning:
      - when: exists(person)
        text: Here "{person}" is the person who hears, and comes right after the verb.
      - Here the word after the verb is not the person who hears.
    hint: Look at what comes right after "{action}". Is it the person who hears?
    examples:
      - She told me her name. She said that she was new.

  - id: rise-or-raise
    name: Rise and raise
    class: word-choice
    category: VERB
    level: B1
    requires: words-that-look-alike
    ideas: object
    text: '"Rise" means "go up" and takes no object. "Raise" means "make something go up" and needs one.'
    reasoning:
      - when: exists(thing)
        text: Here the verb has an object, "{thing}".
      - Here the subject itself goes up, and there is no object.
    hint: Does "{action}" have an object here?
    examples:
      - The sun rises. We raise our hands.

  - id: verbs-with-two-sides
    name: Lend and borrow, teach and learn
    class: word-choice
    category: VERB
    level: A2
    text: English often has two verbs where another language has only one.
    reasoning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'
    hint: '"{capitalise(wrote)}" {short-meaning(wrote)}. Is that what you mean?'

  - id: two-correct-forms
    name: Two forms with one meaning
    class: word-form
    category: MORPH
    level: A2
    verdict: optional
    text: Some words have a short form and a long form with the same meaning.
    reasoning: Both "{word}" and "{right}" are correct English.

  - id: words-with-near-meanings
    name: Words with near meanings
    class: word-choice
    level: B1
    requires: words-that-look-alike
    verdict: depends
    text: Some words are easy to mix up, because their meanings are near but not the same.
    meaning: '"{capitalise(wrote)}" {short-meaning(wrote)}. "{capitalise(meant)}" {short-meaning(meant)}.'

map:
  - codes: m-confused-word, LOOSE_LOSE, AFFECT_EFFECT
    rule: words-that-look-alike
  - codes: m-there-their, THERE_THEIR
    rule: there-their-theyre
  - codes: m-your-youre, YOUR_YOU_RE
    rule: your-or-youre
  - codes: m-to-too, TO_TOO, TOO_TO
    rule: to-or-too
  - codes: m-everyday, EVERYDAY_EVERY_DAY
    rule: one-word-or-two
  - codes: m-say-tell
    rule: say-or-tell
  - codes: m-rise-raise
    rule: rise-or-raise
