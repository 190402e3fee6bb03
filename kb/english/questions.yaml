# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: helper-before-subject
    name: Word order in questions
    class: question
    category: WO
    level: A1
    ideas: question, helping-verb, subject
    text: In most questions, the helping verb or "be" comes before the subject.
    reasoning:
      - when: exists(negative)
        text: In a question, the full word "not" comes after "{doer}". Only the short form "n't" comes before it.
      - This is a question, but the subject "{doer}" comes before "{helper.written}".
    contrast: 'Inside another sentence, the subject comes first: "I know where she is."'
    hint: This is a question. Find its subject. What should come before it?
    examples:
      - Where can we park?
      - Why is she sad?

  - id: do-in-questions
    name: Do in questions
    class: question
    category: VERB:TENSE
    level: A1
    ideas: question, helping-verb, base-form
    text: Most questions need a helping verb before the subject. If there is none, use "do", "does" or "did".
    reasoning: This is a question, and "{verb}" has no helping verb.
    contrast: 'When the question word is the subject, no helping verb is needed: "Who called?"'
    hint: This is a question. Where is the helping verb for "{verb}"?
    examples:
      - What does he want?
      - When did they leave?

  - id: do-or-be-in-questions
    name: Do or be in questions
    class: question
    category: VERB:TENSE
    level: A1
    ideas: question, base-form, adjective
    text: Ask with "do" before a base form. Ask with "am", "is" or "are" before an adjective or a noun.
    reasoning:
      - when: main is lemma "be"
        text: Here the verb is "{main}". It goes first by itself, without "{helper.lower}".
      - when: helper is lemma "do"
        text: Here "{main}" is an adjective, not a verb.
      - Here "{main}" is a verb in the base form.
    hint: What kind of word is "{main}"? Which verb starts a question with it?
    examples:
      - Do they swim?
      - Are they tired?

  - id: statement-order-in-indirect-questions
    name: Word order in indirect questions
    class: question
    category: WO
    level: A2
    ideas: indirect-question, subject
    text: When a question is inside another sentence, its subject comes first.
    reasoning: The part with "{cue.lower}" is not a direct question, so "{doer}" comes before the verb.
    contrast: 'In a direct question, the verb comes first: "Where is he?"'
    hint: The part with "{cue}" is inside a longer sentence. Which comes first there, the subject or the verb?
    examples:
      - I wonder what time it is.
      - Tell me where I should go.
      - She asked how the trip was.

  - id: no-do-in-indirect-questions
    name: No do in indirect questions
    class: question
    category: VERB:TENSE
    level: A2
    ideas: indirect-question, helping-verb
    text: When a question is inside another sentence, do not put "do", "does" or "did" before its subject.
    reasoning: Here the part with "{cue}" is inside a longer sentence, so "{verb}" shows the tense by itself.
    hint: The part with "{cue}" is inside a longer sentence. Does it need a helping verb?
    examples:
      - Tell me what she said.

  - id: subject-first-in-statements
    name: Subject before verb
    class: word-order
    category: WO
    level: A1
    verdict: depends
    ideas: subject, question
    text: When you tell something, the subject usually comes before the verb.
    meaning:
      - when: helper is can-invert
        text: Here "{helper}" comes before "{doer}", as in a question. If you are not asking, put the subject first.
      - Here "{doer}" is the subject, and it comes after "{helper}".
    examples:
      - They are at home.

  - id: tag-matches-the-verb
    name: Question tags
    class: question
    category: OTHER
    level: B1
    requires: do-in-questions
    ideas: question, helping-verb
    text: A short question at the end of a sentence matches the subject and the verb before it.
    reasoning: Here the subject is "{person}" and the verb is "{verb}", so "isn't it" does not match.
    hint: Look at "{person}" and "{verb}". Does the short question match them?
    examples:
      - She can drive, can't she?

lists:
  - id: verbs-asked-with-do
    about: Everyday verbs that learners use without "do" in questions and negatives.
    words: >-
      want, know, have, need, live, speak, think, understand, go, come, agree, remember, believe, eat, play, work, like,
      love, study, enjoy, see, drink, find

  - id: verbs-asked-of-things
    about: Verbs that end a question about a thing, and that the parser may take for nouns.
    words: cost, open, close, start, end, mean, leave, work

  - id: words-after-how-or-what
    about: Words that make one phrase with "how" or "what".
    words: much, old, long, far, big, important, difficult, time

  - id: negative-tag
    about: Short negatives that are not just the verb and "n't".
    pairs:
      will: won't
      can: can't

map:
  - {codes: m-question-without-inversion, rule: helper-before-subject}
  - {codes: m-missing-do-support, rule: do-in-questions}
  - {codes: m-inverted-indirect-question, rule: statement-order-in-indirect-questions}
  - {codes: m-wrong-question-tag, rule: tag-matches-the-verb}

tests:
  - id: question-needs-do
    sentence: Where [you went] on Sunday?
    rule: do-in-questions
    fix: did you go

  - id: question-needs-inversion
    sentence: Why [he is] sad?
    rule: helper-before-subject
    fix: is he

  - id: indirect-question-order
    sentence: Can you tell me where [is the bank]?
    rule: statement-order-in-indirect-questions
    fix: the bank is
