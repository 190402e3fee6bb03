# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: joined-verbs-share-tense
    name: Joined verbs in the past
    class: tense
    category: VERB:TENSE
    level: A2
    requires: past-with-finished-time
    ideas: past-simple
    text: When you join two past actions, put both verbs in the past.
    reasoning: Here "{verb}" has the same subject as "{other}", which is in the past.
    hint: Look at the tense of "{other}". Does "{verb}" match it?
    examples:
      - He sat down and opened his book.

  - id: past-ending-in-a-story
    name: Every past verb needs its past form
    class: tense
    category: VERB:TENSE
    level: A1
    ideas: past-simple, base-form
    text: When you tell what happened, each action needs a past form.
    reasoning: '"{capitalise(verb-group(other))}" sets the time as past, but "{verb}" does not show the past.'
    meaning:
      - when: >-
          other is not time-clause and verb is not time-clause
          and (verb is present-state-verbs or verb.position < other.position
          or verb.sentence has no word (it = other))
        text: If you mean the present, use "{s-form(verb)}".
    hint: Look at "{verb-group(other)}". Which time is this sentence about?
    examples:
      - The bus stopped and a man got on.

  - id: keep-to-the-past
    name: Staying in the past
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    requires: past-with-finished-time
    ideas: past-simple, tense
    text: When you tell what happened, keep the verbs in the past.
    meaning: >-
      "{capitalise(verb-group(other))}" is past. If "{verb.written}" is about the same time, it needs a past form too.
    examples:
      - It was late, so we went home.
      - I looked everywhere, but I could not find it.
      - She called because she had a question.

  - id: past-in-reported-speech
    name: Tenses in reported speech
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    requires: keep-to-the-past
    ideas: reported-speech
    text: After a past verb like "said" or "thought", the next verb usually moves back in time too.
    meaning:
      - when: verb is future-will
        text: Here "{reporter}" is about the past. Keep "{verb.written}" only if this is still in the future now.
      - Here "{reporter}" is about the past. Keep "{verb.written}" only if this is still true now.
    examples:
      - She said that she was tired.
      - I knew they would win.

  - id: keep-to-the-present
    name: Staying in the present
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: present-simple, tense
    text: For what is true now or in general, keep the verbs in the present.
    meaning: >-
      "{capitalise(verb-group(other))}" is present, but "{verb.written}" is past. Use the past only for what is over.
    examples:
      - She gets up early and walks to work.
      - People are happy when they have friends.

lists:
  - id: verbs-after-cannot-now
    about: Verbs after "I cannot" that are about the moment of writing, even in a story.
    words: remember, believe, understand, say, tell, wait, forget, imagine, explain, recall, describe

  - id: verbs-with-a-lasting-result
    about: Verbs for a past action that can leave a problem now.
    words: order, buy, lose, break, hurt, forget, download, install, put, leave

  - id: words-before-a-base-form
    about: Words after which "that" and a base form are right, as in "I insist that he stay".
    includes: [words-of-asking-and-insisting]
    words: decree, wish

  - id: past-thought-verbs
    about: Verbs that report what someone thought or was promised at the time.
    words: think, know, realise, realize, hope, promise, believe, expect, decide, feel, suppose, imagine, notice, forget

  - id: story-step-verbs
    about: Verbs that usually tell the next thing that happened, and seldom a habit that followed from it.
    words: >-
      answer, arrive, ask, become, begin, catch, choose, come, decide, discover, enter, fall, find, finish, forget, get,
      give, go, hold, jump, let, look, lose, meet, notice, open, order, pay, reach, receive, return, run, see, shout,
      speak, start, stop, tell, thank, turn, wait, wake, win

  - id: verbs-done-by-writing
    about: Verbs whose action is done by the sentence itself, so that they are in the present after any tense.
    words: >-
      apologise, apologize, accept, enclose, attach, promise, confirm, admit, insist, advise, request, demand,
      congratulate, conclude, argue, propose, welcome, appreciate, assure, warn, urge, offer, refuse, doubt, assume,
      bet, swear

map:
  - {codes: m-joined-verb-tense, rule: joined-verbs-share-tense}
  - {codes: m-tense-shift, rule: keep-to-the-past}
  - {codes: m-reported-speech-tense, rule: past-in-reported-speech}

tests:
  - id: joined-verb-takes-the-past
    sentence: He stood up and [leave] the room.
    rule: joined-verbs-share-tense
    fix: left
    mentions: stood

  - id: story-stays-in-the-past
    sentence: I was walking home when I [see] a fox.
    rule: keep-to-the-past
    fix: saw
    mentions: was walking

  - id: outer-be-is-not-quoted-as-past
    sentence: The worst thing [is] that the pool was closed.
    corrected: The worst thing was that the pool was closed.
    rule: keep-to-the-past
    mentions: was closed

  - id: a-present-verb-sets-the-time
    sentence: My aunt keeps bees and [sold] the honey.
    corrected: My aunt keeps bees and sells the honey.
    rule: keep-to-the-present
    mentions: keeps
