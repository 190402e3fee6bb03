# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: do-in-negatives
    name: Do in negatives
    class: negation
    category: VERB:TENSE
    level: A1
    ideas: negative, helping-verb, base-form
    text: To make most verbs negative, use "do not", "does not" or "did not".
    reasoning: '"{capitalise(base-form(verb))}" needs a form of "do" to be negative.'
    hint: Which helping verb does "{verb}" need in a negative sentence?
    examples:
      - She does not drive.
      - We did not see him.

  - id: not-after-helper
    name: Not or no
    class: negation
    category: OTHER
    level: A1
    ideas: negative, helping-verb
    text: Use "not" to make a verb negative. "No" usually goes with a noun, as in "no time".
    reasoning: Here you are making "{helper.written}" negative.
    hint: Is "{no-word}" here with a noun, or with the verb "{helper.written}"?
    examples:
      - It is not cold.

  - id: not-after-first-helper
    name: Where not goes
    class: negation
    category: WO
    level: A2
    ideas: negative, helping-verb
    text: '"Not" goes just after the first helping verb.'
    reasoning: Here the first helping verb is "{helper}", but "not" comes after "{second}".
    hint: Which verb is the first helping verb here?
    examples:
      - It may not be true.

  - id: no-do-with-modals
    name: No do with a modal verb
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: modal-verb, helping-verb
    text: Verbs like "can" and "must" make questions and negatives without "do".
    reasoning: Here "{verb}" is already a helping verb, so it does not need "{helper}".
    hint: '"{verb}" is a helping verb. Does it need another one?'
    examples:
      - You must not run.
      - Should we wait?

  - id: one-negative-only
    name: One negative is enough
    class: negation
    category: OTHER
    level: A2
    ideas: negative
    text: In written English, one negative word is enough.
    reasoning:
      - when: first is "one"
        text: Here "no one" is already negative, and "{second.written}" is a second negative.
      - Here "{first.written}" is already negative, and "{second.written}" is a second negative.
    hint: Count the negative words. How many do you need?
    examples:
      - I didn't see anyone.
      - I saw no one.

  - id: either-after-negative
    name: Either after a negative
    class: negation
    category: ADV
    level: A2
    ideas: negative
    text: To add one negative idea to another, end with "either", not "too".
    reasoning: Here "{first.written}" makes this idea negative.
    hint: Look at "{first.written}". Which word means "too" in a negative sentence?
    examples:
      - Tom can't come, and I can't either.

  - id: not-before-to
    name: Negative infinitives
    class: negation
    category: VERB:FORM
    level: B1
    ideas: negative, infinitive
    text: To make an infinitive negative, use "not" without "do".
    reasoning: Here "to {verb}" is an infinitive.
    hint: '"To {verb}" is an infinitive. Does it need a helping verb to be negative?'
    examples:
      - Try not to laugh.

  - id: no-before-a-noun
    name: No or not
    class: determiner
    category: DET
    level: A1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: '"No" goes right before a noun, and means "not a" or "not any".'
    reasoning: 'Before the noun "{thing}", we use "no". It means "not a" or "not any".'

lists:
  - id: verbs-in-orders
    about: Verbs that often start an order.
    words: go, forget, worry, be, eat, open, tell, come, speak, bring, give, take, make

  - id: words-right-after-no
    about: Words that make a phrase with "no", as in "It is no use".
    words: good, different, other, more, less, such, longer, match, use, doubt, harm, work, wrong, fun

  - id: any-word-for
    about: The word that takes the place of a negative word after "not".
    pairs:
      {nothing: anything, nobody: anybody, nowhere: anywhere, none: any, 'no': any, never: ever, neither: either}

map:
  - {codes: m-negative-without-do, rule: do-in-negatives}
  - {codes: m-double-negative, rule: one-negative-only}

tests:
  - id: negative-needs-do
    sentence: She [not like] coffee.
    rule: do-in-negatives
    fix: does not like

  - id: double-negative
    sentence: I don't have [no] money.
    rule: one-negative-only
    fix: any
