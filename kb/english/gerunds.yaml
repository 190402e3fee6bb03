# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: ing-after-preposition
    name: The -ing form after a preposition
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: preposition, ing-form, gerund
    text: After a preposition like "of", "for" or "without", a verb takes the -ing form.
    mapped: After "{prep}", use the -ing form of "{verb}".
    reasoning: Here "{prep}" is a preposition, and the verb "{verb}" comes after it.
    hint: 'Here "{prep}" is a preposition. Which form of a verb comes after one?'
    examples:
      - She is good at drawing.
      - Wash your hands before eating.

  - id: ing-after-to-as-preposition
    name: The -ing form after "to" as a preposition
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-preposition
    ideas: preposition, ing-form, infinitive
    text: Sometimes "to" is a preposition, not part of an infinitive. Then a verb after it takes the -ing form.
    reasoning:
      - >-
        In "{word-before-to-as-preposition(lead.lower) otherwise word-before-to-as-preposition(lead.lemma)}", "to" is
        a preposition, so "{verb}" needs -ing.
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
    requires: ing-after-preposition
    ideas: ing-form, subject
    text: After "when", "while" or "if", an active verb with no subject takes the -ing form.
    reasoning: Here "{verb}" follows "{lead}" and has no subject.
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
    text: After verbs like "enjoy", "finish" and "suggest", the next verb takes the -ing form.
    reasoning:
      - when: lead is lemma "stop"
        text: To name the action that ends, "{lead}" works like this too, so "{verb}" needs -ing.
      - when: exists(to)
        text: Here "{ing-leader(lead)}" is one of these verbs, so "to {verb}" cannot follow it.
      - Here "{ing-leader(lead)}" is one of these verbs, so "{verb}" needs -ing.
    hint: Look at "{ing-leader(lead)}". Which form of a verb comes after it?
    contrast: Other verbs, like "want" and "decide", take "to" and the base form.
    examples:
      - Have you finished eating?
      - They enjoy cooking.

  - id: ing-after-phrase
    name: The -ing form after a fixed phrase
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-verb
    ideas: ing-form, fixed-phrase
    text: After "spend time", "have trouble", "worth" and some other phrases, a verb usually takes the -ing form.
    reasoning: Here "{verb}" goes with "{phrase-before-ing(lead)}", so it needs -ing.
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
    text: For many sports and free-time activities, we use "go" and the -ing form, with no word between them.
    reasoning: Here "{verb}" is an activity, so it comes right after "{lead}".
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
    text: When an action is the subject of a verb, we usually use the -ing form.
    reasoning: Here "{verb}" starts the subject of "{main}", and a base form alone cannot do that.
    hint: 'Here "{verb}" starts the subject of "{main}". Which form of a verb works like a noun?'
    contrast: The base form at the start of a sentence gives an order, as in "Close the door".
    examples:
      - Walking is good for you.
      - Finding a flat takes time.

  - id: same-form-after-and
    name: The same form for joined verbs
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to, ing-after-preposition
    ideas: conjunction, verb
    text: When "and" or "or" joins verbs that do the same job, they take the same form.
    reasoning:
      - when: first is spelt-as-ing
        text: Here "{verb}" is joined to "{first}", which is an -ing form.
      - when: first is participle
        text: Here "{verb}" is joined to "{first}", which is a past participle.
      - Here "{verb}" is joined to "{first}", which is a base form.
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
    text: After "cannot help but" or "could not help but", the next verb is a base form.
    reasoning: Here "{verb}" comes after "help but", and it is not a base form.
    hint: 'Here "{verb}" comes after "help but". Which form does it need?'
    contrast: Without "but", we use the -ing form, as in "I can't help smiling".
    examples:
      - I could not help but smile.

  - id: base-form-after-all-you-do
    name: Base form after "all you do is"
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: same-form-after-and
    ideas: base-form
    text: After "all you do is" or "what you must do is", the next verb is a base form.
    reasoning: Here "{verb}" gives the action that "{lead}" stands for, and "{lead}" is not an -ing form.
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
    text: Some words take a preposition and an -ing form, not an infinitive.
    reasoning:
      - when: exists(person)
        text: After "{lead}" and its object, we use "from", so "{verb}" needs -ing.
      - 'Here "{lead}" goes with "{partner-before-ing(lead)}", so "{verb}" needs -ing.'
    examples:
      - She is fond of singing.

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

  - id: help-but-joins-no-verbs
    sentence: I could not help but [laughing] at the story.
    rule: base-form-after-help-but
    fix: laugh
