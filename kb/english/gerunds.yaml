# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: ing-after-preposition
    name: The -ing form after a preposition
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: preposition, ing-form, gerund
    text: After a preposition like "of", "for" or "without", a verb takes -ing.
    mapped: After "{prep}", use the -ing form of "{verb}".
    reasoning:
      - when: error.change = "remove" and prep.previous is "instead"
        text: '"Instead of" takes an -ing form, with no "to".'
      - when: error.change = "remove"
        text: The preposition "{prep}" takes an -ing form, with no "to".
      - when: prep.previous is "instead"
        text: '"{capitalise(verb)}" follows "instead of", so it needs -ing.'
      - '"{capitalise(verb)}" follows the preposition "{prep}", so it needs -ing.'
    hint: 'Here "{prep}" is a preposition. Which form of a verb comes after one?'
    examples:
      - She is good at drawing.
      - Wash your hands before eating.
      - Thank you for helping me.
      - We walked instead of driving.

  - id: ing-after-to-as-preposition
    name: The -ing form after "to" as a preposition
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-preposition
    ideas: preposition, ing-form, infinitive
    word-by-word: true
    text: When "to" is a preposition, the verb after it takes -ing.
    reasoning:
      - when: exists(prep)
        text: We say "look forward to", not "{prep}". This "to" is a preposition, so "{verb}" needs -ing.
      - >-
        In "{word-before-to-as-preposition(lead.lower) otherwise word-before-to-as-preposition(lead.lemma)}", "to" is a
        preposition, so "{verb}" needs -ing.
    hint: A noun can follow "{lead} to". So which form of a verb follows it?
    caveats: used-to-for-the-past
    examples:
      - He is used to living alone.
      - I look forward to seeing you.

  - id: ing-after-when
    name: The -ing form after when and while
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: ing-form, subject
    text: After "when", "while" or "if", an active verb with no subject takes the -ing form.
    reasoning: '"{capitalise(verb)}" follows "{lead}" with no subject, so it needs -ing.'
    hint: 'Here "{verb}" has no subject. Which form can follow "{lead}" without one?'
    contrast: With a subject, use a tense, as in "while you drive".
    examples:
      - Do not text while driving.

  - id: ing-after-verb
    name: The -ing form after a verb
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: ing-form, gerund
    word-by-word: true
    text: After verbs like "enjoy", "finish" and "suggest", the next verb takes the -ing form.
    reasoning:
      - when: lead is "help"
        text: '"Cannot help doing something" means that you cannot stop yourself, and it takes -ing.'
      - when: lead is lemma "stop"
        text: After "{lead}", the action that ends takes -ing.
      - when: exists(to)
        text: After "{ing-leader(lead)}", the next verb takes -ing, not "to".
      - After "{ing-leader(lead)}", the next verb takes -ing.
    hint: Look at "{ing-leader(lead)}". Which form of a verb comes after it?
    contrast: Other verbs, like "want" and "decide", take "to" and the base form.
    examples:
      - Have you finished eating?
      - They enjoy cooking.
      - I suggest taking a taxi.

  - id: ing-after-phrase
    name: The -ing form after a fixed phrase
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-verb
    ideas: ing-form, fixed-phrase
    word-by-word: true
    text: After "spend time", "have trouble", "worth" and some other phrases, a verb usually takes the -ing form.
    reasoning:
      - when: exists(to)
        text: We say "{phrase-before-ing(lead)} doing something", with -ing and no "to".
      - We say "{phrase-before-ing(lead)} doing something", so "{verb}" needs -ing.
    phrase: '{phrase-before-ing(lead)} doing something'
    examples:
      - She spent the day painting.
      - I had trouble sleeping.

  - id: go-and-ing-form
    name: Go and an -ing form
    class: extra-word
    category: VERB:FORM
    level: A2
    ideas: ing-form, preposition
    text: For many free-time activities, use "go" and the -ing form, with no word between.
    reasoning: We say "go {verb}", with no "{extra}".
    phrase: go {verb}
    examples:
      - Let's go fishing.
      - They went skiing.

  - id: ing-form-as-subject
    name: The -ing form as a subject
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: subject, ing-form, gerund
    text: When an action is the subject of a sentence, it usually takes -ing.
    reasoning: You are saying something about the action "{verb.lower}", so it needs -ing to work like a noun.
    hint: Here "{verb}" names an action. Which form of a verb works like a noun?
    contrast: The base form at the start of a sentence gives an order, as in "Close the door".
    examples:
      - Walking is good for you.
      - Finding a flat takes time.
      - Having a pet can help.

  - id: same-form-after-and
    name: The same form for joined verbs
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: conjunction, verb
    text: Verbs joined by "and" or "or" take the same form when they do the same job.
    reasoning:
      - when: first is spelt-as-ing
        text: '"{capitalise(verb)}" is joined to "{first}", so it needs -ing too.'
      - when: first is participle
        text: '"{capitalise(verb)}" is joined to "{first}", so it must be a past participle too.'
      - when: first is finite
        text: '"{capitalise(verb)}" is joined to "{first}", so it needs the same tense.'
      - '"{capitalise(verb)}" is joined to "{first}", so it must be a base form too.'
    hint: 'Here "{verb}" is joined to "{first}". Do they have the same form?'
    examples:
      - I like singing and dancing.
      - We can walk or take a bus.

  - id: base-form-after-help-but
    name: Base form after "cannot help but"
    class: verb-form
    category: VERB:FORM
    level: B2
    requires: base-form-after-modal
    ideas: base-form
    word-by-word: true
    text: After "cannot help but" or "could not help but", the next verb is a base form.
    reasoning: After "help but", the verb takes the base form, with no ending.
    hint: 'Here "{verb}" comes after "help but". Which form does it need?'
    contrast: Without "but", we use the -ing form, as in "I can't help smiling".
    examples:
      - I could not help but smile.

  - id: base-form-after-all-you-do
    name: Base form after "all you do is"
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: base-form
    text: After "all you do is" or "what you must do is", the next verb is a base form.
    reasoning: >-
      "{capitalise(verb)}" names the action that "{lead}" stands for, so it takes the base form, with no -ing.
    hint: 'Here "{verb}" gives the action that "{lead}" stands for. Which form does it need?'
    examples:
      - All we can do is wait.

  - id: preposition-and-ing-form
    name: A preposition and an -ing form, not an infinitive
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-preposition
    ideas: preposition, ing-form, infinitive
    word-by-word: true
    text: Some words take a preposition and an -ing form, not "to" and a verb.
    reasoning:
      - when: exists(person)
        text: We say "{lead.lemma} someone from doing something", not "to do".
      - We say "{lead.lower} {partner-before-ing(lead)} doing something", not "to do".
    examples:
      - She dreams of flying.
      - He succeeded in finding a job.
      - The noise prevented me from sleeping.

  - id: ing-or-to-after-verb
    name: The -ing form or "to" after like and start
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: ing-form, infinitive
    text: After verbs like "like", "love" and "start", the next verb needs -ing or "to".
    reasoning: '"{capitalise(verb)}" cannot follow "{lead}" by itself.'
    examples:
      - I like swimming.
      - It started raining.

  - id: ing-after-there-is
    name: A second verb after there is
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: ing-form, main-verb
    text: After "there is" or "there are" and a noun, a second verb needs -ing or a word like "who".
    reasoning: '"{capitalise(helper.written)}" is already the main verb, so "{verb}" cannot be one too.'
    hint: The main verb is "{helper.written}". Which form can "{verb}" take?
    examples:
      - There is a man waiting outside.
      - There are many people living here.

caveats:
  - id: used-to-for-the-past
    when: lead is lower "used" and before-adverbs(lead) is form-of-be
    text: For a past habit, say "used to {verb}" without "{before-adverbs(lead)}".
    in-general: For a past habit, "used to" takes the base form, as in "I used to swim".

lists:
  - id: preposition-for-ing-form
    about: A word that takes no infinitive, and the preposition that joins an -ing form to it.
    pairs: {
      capable: of, concentrate: on, dream: of, focus: on, incapable: of, insist: on, instead: of, persist: in,
      refrain: from, specialise: in, specialize: in, succeed: in
    }

  - id: verbs-before-ing-or-purpose
    about: Words that take an -ing form, but that "to" often follows for another reason.
    words:
      admit, delay, discuss, practice, practise, stand, up

  - id: words-before-to-and-ing
    about: Words whose "to" is a preposition.
    words: addicted, accustomed, opposed, addiction, objection, prior

map:
  - codes: PREPOSITION_VERB, m-base-after-preposition
    rule: ing-after-preposition
  - codes: m-infinitive-after-preposition-to
    rule: ing-after-to-as-preposition
  - codes: ADMIT_ENJOY_VB, m-infinitive-for-gerund
    rule: ing-after-verb
  - codes: m-base-as-subject
    rule: ing-form-as-subject
  - codes: m-unlike-verbs-joined
    rule: same-form-after-and

exercises:
  - id: ing-after-to-as-preposition-1
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: We look forward to (hear) from you.
    responses: We look forward to hearing from you.
  - id: ing-after-to-as-preposition-2
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: I am used to (get) up early.
    responses: I am used to getting up early.
  - id: ing-after-to-as-preposition-3
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: She is looking forward to (start) her new job.
    responses: She is looking forward to starting her new job.
  - id: ing-after-to-as-preposition-4
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: The neighbours object to (pay) for the fence.
    responses: The neighbours object to paying for the fence.
  - id: ing-after-to-as-preposition-5
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: In addition to (teach), he writes songs.
    responses: In addition to teaching, he writes songs.

tests:
  - id: afraid-of-lose
    sentence: She is afraid of [lose] her job.
    rule: ing-after-preposition
    fix: losing

  - id: look-forward-to-meet
    sentence: I look forward to [meet] you.
    rule: ing-after-to-as-preposition
    fix: meeting
    mentions: is a preposition

  - id: mind-to-open
    sentence: Would you mind [to open] the window?
    rule: ing-after-verb
    fix: opening

  - id: worth-to-see
    sentence: It is worth [to see].
    rule: ing-after-phrase
    fix: seeing

  - id: play-as-subject
    sentence: '[Play] football is my hobby.'
    rule: ing-form-as-subject
    fix: Playing

  - id: considered-to-be
    sentence: The road is wide and considered to be safe.
    proofreader: true
    correct: true

  - id: help-but-joins-no-verbs
    sentence: I could not help but [laughing] at the story.
    rule: base-form-after-help-but
    fix: laugh

  - id: dream-of-playing
    sentence: I dream with play in a big band.
    becomes: I dream of playing in a big band.

  - id: look-forward-gives-no-purpose
    sentence: I look forward for meet you.
    becomes: I look forward to meeting you.
    never-mentions: why

  - id: look-forward-corrected
    sentence: I look forward for [meet] you.
    corrected: I look forward to meeting you.
    rule: ing-after-to-as-preposition
    verdict: wrong

  - id: the-first-verb-settles-the-form
    sentence: Yesterday we sat down and [talking].
    corrected: Yesterday we sat down and talked.
    rule: same-form-after-and
    verdict: wrong
