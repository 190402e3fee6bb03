# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: ing-after-be
    name: The -ing form after be
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: ing-form, present-continuous
    text: For an action that is going on, use a form of "be" and the -ing form.
    reasoning: Here "{verb}" comes after "{helper.written}", but it has no -ing.
    hint: Look at "{helper.written}". Which ending does "{verb}" need after it?
    contrast: For things that you often do, use the present simple with no "be", as in "I walk to work".
    examples:
      - They are playing tennis.
      - It was raining.

  - id: no-be-before-simple-verb
    name: No "be" before a simple verb
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: main-verb, present-simple
    text: A main verb in its simple form does not need "am", "is", "are" or another form of "be".
    reasoning:
      - when: helper is ["was", "were"] and can-be(verb, "VBD")
        text: Here "{verb}" is active and already shows the past, so it does not need "{helper}".
      - when: verb is ["agree", "disagree"] and error.change = "remove"
        text: 'The word "{verb}" is a verb, not an adjective, so it does not need "{helper}".'
      - when: error.change = "replace" and helper is not "be" and error.fix != verb.text
        text: Here "{verb}" is the main verb. It can show the tense by itself, without "{helper}".
      - Here "{verb}" is already the main verb, so it does not need "{helper}".
    hint: The main verb here is "{verb}". Does it need a helping verb?
    contrast: Use "be" before an adjective or an -ing form, as in "I am ready" or "I am waiting".
    meaning:
      - when: >-
          error.found-by = "malrule" and helper is finite and verb is only-base
          and not verb-among(verb, verbs-kept-simple) and not verb-among(verb, verbs-with-no-passive)
        text: If the action is going on, "{helper.written} {ing-form(verb)}" is right too.
    examples:
      - We live near the sea.
      - She likes music.

  - id: do-not-before-simple-verb
    name: Do, not be, with a base form
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: negative, helping-verb, base-form
    text: In the present simple and past simple, negatives and questions use "do", "does" or "did" with a main verb.
    reasoning: Here "{verb}" is a main verb in the base form, so "{helper}" cannot be its helping verb.
    hint: 'Here "{verb}" is a main verb. Which helping verb goes with its base form?'
    examples:
      - We do not eat meat.
      - He did not call.

  - id: ing-form-needs-be
    name: An -ing form needs be
    class: missing-word
    category: VERB:TENSE
    level: A1
    ideas: ing-form, helping-verb, present-continuous
    text: An -ing form cannot be the main verb by itself. It needs a form of "be".
    reasoning:
      - when: error.fix = "been"
        text: Here "{verb}" follows a form of "have", but it has no form of "be".
      - Here "{verb}" is the verb for "{doer}", but it has no helping verb.
    hint: Look at "{verb}". Which helping verb goes with an -ing form?
    meaning:
      - when: added-be-may-be-past
        text: If you mean the past, use "{past-of-added-be}".
    examples:
      - The baby is sleeping.
      - We were waiting for you.

  - id: ing-form-is-not-a-tense
    name: An -ing form is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: ing-form, tense, subject
    text: An -ing form alone has no tense, so it cannot be a main verb.
    reasoning: Here "{verb}" is the verb for "{doer}", and it has no helping verb to show the tense.
    hint: 'Here "{verb}" is the verb for "{doer}". Does it show a tense?'
    examples:
      - I know a man who works there.
      - They need help.

  - id: participle-is-not-a-tense
    name: A past participle is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, past-simple, helping-verb
    text: A past participle alone has no tense. As a main verb, it needs "have" or "be" before it.
    reasoning:
      - when: error.fix = past-form(verb)
        text: Here "{verb}" is a past participle with no helping verb, so use the past simple.
      - Here "{verb}" is a past participle with no helping verb, so use a simple tense.
    hint: 'Here "{verb}" has no helping verb. Which form can stand alone?'
    examples:
      - I took the bus. I have taken it before.
      - She drove home.

map:
  - codes: m-missing-ing
    rule: ing-after-be
  - codes: m-extra-be
    rule: no-be-before-simple-verb
  - codes: PRP_VBG, m-ing-without-be
    rule: ing-form-needs-be
  - codes: PRP_PAST_PART, m-participle-as-past
    rule: participle-is-not-a-tense
