# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: past-with-finished-time
    name: Past tense with a finished time
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: past-simple, time-word
    text: When you tell what happened at a finished time, use a past tense.
    mapped: With "{time}", use the past form of "{verb.written}".
    reasoning: Here "{time}" is in the past, but "{verb.written}" is a present form.
    contrast: The present simple is right for things you do again and again, as in "every day".
    hint: Look at "{time}". Is that time now, or is it finished?
    examples:
      - We watched a film last night.
      - She left an hour ago.

  - id: no-perfect-with-finished-time
    name: No present perfect with a finished time
    class: tense
    category: VERB:TENSE
    level: A2
    requires: past-with-finished-time
    ideas: present-perfect, past-simple
    text: When you name a finished time, use a past tense, not the present perfect.
    reasoning: Here "{time}" is a finished time. It says when this happened.
    contrast: 'With no finished time, the present perfect is right: "I have lost my key."'
    hint: Look at "{time}". Is that time finished? Which tense goes with it?
    examples:
      - I lost my key on Monday.
      - They got married in 2012.

  - id: future-with-coming-time
    name: Future with tomorrow
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: future, time-word
    text: For something that will happen later, use a future form, not the past simple.
    reasoning: Here "{time}" is in the future, but "{verb}" is a past form.
    hint: Look at "{time}". Is that before now or after now?
    examples:
      - I will call you tonight.

  - id: will-for-predictions
    name: Will for what you expect
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: future, present-simple
    text: To say what you think the future will be like, we usually use "will".
    reasoning: Here "{time}" points to the future, but "{verb.written}" is a present form.
    contrast: 'The present simple is right for fixed times: "The train leaves at six."'
    hint: Look at "{time}". Which helping verb shows that time?
    examples:
      - One day people will live on the moon.

  - id: perfect-with-since
    name: Present perfect with since
    class: tense
    category: VERB:TENSE
    level: A2
    requires: past-with-finished-time
    ideas: present-perfect
    text: For something that started in the past and is still true, use the present perfect with "since".
    reasoning: Here "{time}" covers the time from then until now.
    hint: '"{time}" starts in the past and comes up to now. Which tense joins the two?'
    examples:
      - He has had that car since May.
      - We have been friends since school.

  - id: perfect-with-for
    name: Present perfect with for
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    requires: past-with-finished-time
    ideas: present-perfect
    text: To say how long something has been true until now, use the present perfect.
    meaning: If "{time}" means up to now, the present form "{verb.written}" does not show that.
    examples:
      - She has taught here for six years.

  - id: perfect-for-time-up-to-now
    name: Present perfect for a time up to now
    class: tense
    category: VERB:TENSE
    level: B1
    requires: perfect-with-since
    ideas: present-perfect
    text: For what happened in a time that comes up to now, we usually use the present perfect.
    reasoning: Here "{time}" starts in the past and comes up to now.
    hint: Look at "{time}". Which tense joins the past to now?
    examples:
      - The town has grown in the last ten years.

  - id: no-past-with-nowadays
    name: Present perfect for changes up to now
    class: tense
    category: VERB:TENSE
    level: B1
    requires: perfect-with-since
    ideas: present-perfect, past-simple
    text: For a change that we can see now, use the present perfect, not the past simple.
    reasoning: Here "{time}" is about the present, but "{verb}" is for a finished time.
    hint: Look at "{time}". Which tense joins a past change to now?
    examples:
      - Phones have become smaller.

  - id: past-perfect-needs-a-past-time
    name: Past perfect or present perfect
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    requires: perfect-with-since
    ideas: past-perfect, present-perfect
    text: The past perfect looks back from a past time. The present perfect looks back from now.
    meaning: Here "{phrase(cue)}" usually looks back from now. Keep "{helper}" only if you are telling a story about the past.
    examples:
      - It has rained a lot this week.

  - id: born-in-the-past
    name: Was born
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: past-simple
    text: To say when or where a life started, use "was born" or "were born".
    reasoning: That day is in the past, but "{verb.written}" is a present form.
    phrase: was born
    examples:
      - My parents were born in Chile.

  - id: perfect-after-first-time
    name: It is the first time
    class: tense
    category: VERB:TENSE
    level: B1
    requires: perfect-for-experience
    ideas: present-perfect
    text: After "it is the first time" or "the second time", we usually use the present perfect.
    reasoning: Here "the {cue.previous} time" counts the times up to now, but "{verb}" is in the present simple.
    hint: '"The {cue.previous} time" counts the times up to now. Which tense does that?'
    examples:
      - It is the first time she has driven a car.

  - id: used-to-for-past-habits
    name: Used to
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: past-simple
    text: For a past habit, say "used to". It has no present form.
    reasoning: Here "{verb} to" is not a past form, and there is no "did" before it.
    caveats: usually-for-present-habits
    phrase: used to
    examples:
      - She used to smoke.

  - id: perfect-needs-have
    name: Have in the present perfect
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-perfect, past-participle
    text: The present perfect needs "have" or "has" before the past participle.
    reasoning: Here "{verb}" is a past participle, and it has no helping verb.
    hint: '"{verb}" is a past participle. Which helping verb does it need?'
    examples:
      - She has already left.

  - id: no-perfect-with-when
    name: Past simple after When
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: past-simple, present-perfect
    text: To ask when something happened, use the past simple, not the present perfect.
    reasoning: Here "when" asks for a finished time.
    hint: '"When" asks for a finished time. Which tense goes with that?'
    examples:
      - When did the shop close?

  - id: perfect-for-experience
    name: Present perfect with ever and never
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: present-perfect
    text: To talk about your life up to now, we usually use the present perfect.
    reasoning: Here "{cue}" looks back over all the time before now, but "{verb}" is a present form.
    hint: Here "{cue}" looks back from now. Which tense does that?
    examples:
      - Have you ever been to Kenya?

  - id: no-continuous-with-state-verbs
    name: State verbs in simple tenses
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: state-verb, present-continuous
    text: State verbs, like "know" and "want", do not usually take "be" and the -ing form.
    reasoning:
      - when: verb is lemma "have"
        text: Here "have" tells what someone has got. That is a state, not an action.
      - Here "{base-form(verb)}" is a state, not an action.
    hint: Is "{verb}" an action that you can watch, or a state?
    examples:
      - I believe you.
      - They own a farm.

  - id: simple-for-habits
    name: Present simple for habits
    class: tense
    category: VERB:TENSE
    level: A1
    verdict: depends
    ideas: present-simple, present-continuous
    text: For things that we do again and again, we usually use the present simple.
    meaning: Here "{time}" sounds like a habit. "{verb-group(verb)}" is right only if this is just for a short time.
    examples:
      - He walks to work on Mondays.

  - id: continuous-for-now
    name: Present continuous for now
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: present-continuous, present-simple
    text: For an action that is happening now, use the present continuous.
    reasoning: Here "{time}" shows that the action is happening now.
    hint: Look at "{time}". Is this a habit, or is it happening now?
    examples:
      - Listen! The baby is crying.

  - id: continuous-to-open-a-letter
    name: I am writing
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: optional
    ideas: present-continuous
    text: To say why you are writing a letter, we usually use the present continuous.
    meaning: You are writing at this moment. "I {verb}" is possible, but less common.
    examples:
      - I am writing to ask about the course.

caveats:
  - id: usually-for-present-habits
    when: verb.sentence has no word (past)
    text: For a habit that you have now, use "usually".

map:
  - {codes: m-past-time-present-verb, rule: past-with-finished-time}
  - {codes: m-perfect-with-past-time, rule: no-perfect-with-finished-time}
  - {codes: m-future-time-past-verb, rule: future-with-coming-time}
  - {codes: m-missing-will, rule: will-for-predictions}
  - {codes: m-present-with-since, rule: perfect-with-since}
  - {codes: 'PROGRESSIVE_VERBS, m-continuous-state-verb', rule: no-continuous-with-state-verbs}
  - {codes: m-simple-for-continuous, rule: continuous-for-now}
