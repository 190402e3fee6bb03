# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: no-will-after-when-or-if
    name: No will after when or if
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-simple, future
    text: After words like "if" and "when", we usually use a present tense for the future.
    reasoning:
      - when: cue is "as"
        text: The part with "as soon as" only gives the time, so it does not need "will".
      - when: cue is "if/unless"
        text: The part with "{cue.lower}" only gives a condition, so it does not need "will".
      - The part with "{cue.lower}" only gives the time, so it does not need "will".
    contrast: 'In an indirect question, "will" is right: "I wonder if it will snow."'
    hint: Look at the part that starts with "{cue}". Which tense does it need?
    examples:
      - We will eat when Dad comes home.
      - If you run, you will catch the bus.

  - id: past-after-unreal-if
    name: No would after if
    class: tense
    category: VERB:TENSE
    level: B1
    ideas: conditional
    text: To imagine something, use a past form after "if". "Would" usually goes only in the other part.
    reasoning: Here "{helper.written}" is in the "if" part. The other part already has "{result.written}".
    hint: Which part of the sentence is "{helper.written}" in?
    examples:
      - If I lived by the sea, I would swim every day.

  - id: match-if-and-result
    name: Matching the two parts of a conditional
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: conditional
    text: In a sentence with "if", both parts are usually real, or both imagined.
    meaning:
      - when: verb is (modal-would or "could")
        text: '"{capitalise(other.written)}" makes this sound real, but "{verb.written}" only imagines.'
      - '"{capitalise(other.written)}" makes this sound imagined or polite, but "{verb.written}" sounds real.'
    examples:
      - If I won, I would buy a boat.
      - If it rains, we will take a taxi.

  - id: could-in-polite-requests
    name: Could in polite requests
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: modal-verb, conditional
    text: In a polite request with "would", we usually say "if you could".
    meaning: Here "{other.written}" is polite, but "{verb.written}" is more direct. The two parts usually match.
    examples:
      - It would be nice if you could come.

  - id: would-in-polite-requests
    name: Would appreciate
    class: tense
    category: VERB:TENSE
    level: B1
    ideas: modal-verb, conditional
    text: To ask for something with "appreciate" and "if", we usually use "would".
    reasoning: The part with "{cue}" has not happened yet, but "{verb}" alone gives thanks for something real.
    phrase: would appreciate it if
    examples:
      - I would appreciate it if you called first.

  - id: past-perfect-after-unreal-if
    name: Imagining a different past
    class: tense
    category: VERB:TENSE
    level: B2
    requires: match-if-and-result
    verdict: depends
    ideas: conditional, past-perfect
    text: To imagine a different past, use the past perfect after "if".
    meaning: >-
      Here "{verb-group(result)}" imagines the past. If the "if" part is about the past too, "{verb}" is not enough.
    examples:
      - If you had called, I would have come.

  - id: past-after-wish
    name: Past form after wish
    class: tense
    category: VERB:TENSE
    level: B1
    ideas: past-simple
    text: After "wish", use a past form for something that is not true now.
    reasoning: '"{capitalise(cue)}" shows that this is not real, but "{verb.written}" is for something real.'
    caveats: hope-for-what-can-happen
    hint: Look at "{cue}". Which tense shows that something is not real?
    examples:
      - I wish I knew her name.

  - id: would-like
    name: Would like to
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: modal-verb
    text: For a polite way to say what you want, use "would like" or "would love".
    reasoning: Here "{helper.written} {verb}" only says what you will enjoy in the future.
    phrase: would {verb} to
    examples:
      - We would like to order now.

  - id: will-after-hope
    name: Will or can after hope
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: modal-verb
    text: After "I hope", we usually use "will" or "can" for something that may really happen.
    meaning: Here "{cue}" is in the present, but "{verb.written}" makes this sound past or only imagined.
    examples:
      - I hope they will win.

  - id: one-modal-only
    name: One modal verb at a time
    class: verb-form
    category: VERB:TENSE
    level: A2
    ideas: modal-verb
    text: Do not use two modal verbs together.
    reasoning:
      - when: error.change = "remove"
        text: Here "{first.written}" and "{verb}" are both modal verbs, so keep only the one that you mean.
      - >-
        Here "{first.written}" and "{verb}" are both modal verbs. "{capitalise(error.fix)}" has the meaning of "{verb}"
        and can follow a modal verb.
    hint: '"{first.written}" and "{verb}" are both modal verbs. Can they stand together?'
    examples:
      - She may be able to help.
      - You will have to pay.

  - id: no-modal-after-to
    name: No modal verb after to
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: modal-verb, infinitive
    text: A modal verb has no infinitive, so we use other words after "to".
    reasoning: Here "{verb}" is a modal verb. "{capitalise(error.fix)}" has the same meaning and can follow "to".
    hint: '"{verb}" is a modal verb. Which other words mean the same?'
    examples:
      - I hope to be able to come.

caveats:
  - id: hope-for-what-can-happen
    when: verb is present-can or subject-of(verb) is not "I"
    text: If it can still really happen, use "hope", not "wish".
    in-general: If it can still really happen, use "hope", as in "I hope you win".

lists:
  - id: verbs-of-polite-consent
    about: Verbs after which "if you will" asks someone to be willing.
    words: excuse, allow, forgive, pardon, permit, follow, wait, step, sign

  - id: verbs-after-polite-would
    about: Verbs after which "would" is polite, and does not imagine anything.
    words: like, love, prefer, say, suggest, recommend, appreciate

map:
  - {codes: m-will-in-time-clause, rule: no-will-after-when-or-if}
  - {codes: m-would-in-if-clause, rule: past-after-unreal-if}
  - {codes: m-mixed-conditional, rule: match-if-and-result}
  - {codes: m-present-after-wish, rule: past-after-wish}
  - {codes: m-double-modal, rule: one-modal-only}

tests:
  - id: no-will-after-when
    sentence: Call me when you [will arrive].
    rule: no-will-after-when-or-if
    fix: arrive

  - id: no-would-after-if
    sentence: If I [would be] rich, I would travel.
    rule: past-after-unreal-if
    fix: were

  - id: wish-takes-the-past
    sentence: I wish I [have] a dog.
    rule: past-after-wish
    fix: had

  - id: two-modals-in-a-row
    sentence: You will [can] see the sea.
    rule: one-modal-only
    fix: be able to

  - id: a-present-if-sets-the-result
    sentence: If it snows, we [would] stay in.
    corrected: If it snows, we will stay in.
    rule: match-if-and-result
    mentions: '"Snows" makes this sound real'
