# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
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

map:
  - {codes: 'PROGRESSIVE_VERBS, m-continuous-state-verb', rule: no-continuous-with-state-verbs}
  - {codes: m-simple-for-continuous, rule: continuous-for-now}
