# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: modal-put-in
    name: What a new modal verb adds
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    text: A modal verb adds its own meaning to the verb that goes with it.
    meaning: >-
      The {new-or-corrected} sentence has "{modal-name(helper)}" with "{verb}". "{capitalise(modal-name(helper))}" often
      says {modal-meaning(helper)}.

  - id: modal-taken-out
    name: Leaving out a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: modal-verb
    text: Use a modal verb only when you want its meaning.
    meaning: >-
      "{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}. The {new-or-corrected} sentence has
      "{verb.written}" with no modal verb.

  - id: tense-of-the-new-verb
    name: The time of the corrected verb
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: tense
    text: Choose the tense that shows the time you mean.
    meaning: >-
      The {new-or-corrected} sentence has "{verb-group(theirs)}". This form usually shows
      {tense-use(tense-name(theirs))}.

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

  - id: tenses-differ-in-meaning
    name: Choosing a tense
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: tense
    text: The tense of a verb shows which time you mean.
    meaning: &two-tenses
      - when: yours is lacks-any-ending
        text: >-
          Here "{verb-group(yours)}" has no ending to show its time. If you mean {tense-use(tense-name(theirs))}, use
          "{verb-group(theirs)}".
      - >-
        "{capitalise(verb-group(yours))}" usually shows {tense-use(tense-name(yours))}.
        If you mean {tense-use(tense-name(theirs))}, use "{verb-group(theirs)}".
    examples:
      - I live in Cairo now, but I lived in Rome before.

  - id: past-or-present
    name: Past or present
    class: tense
    category: VERB:TENSE
    level: A1
    check-from: 0.9
    verdict: depends
    ideas: present-simple, past-simple
    text: A verb has different forms for the present and the past.
    meaning: *two-tenses
    examples:
      - I walked to school last year, but now I take the bus.

  - id: helper-fits-the-next-verb
    name: The right helping verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    ideas: helping-verb, main-verb
    text: The helping verb and the form of the next verb must go together.
    reasoning: >-
      The form "{verb}" cannot follow "{yours.written}" as a helping verb, but it can follow "{theirs.written}".
    hint: Look at the form of "{verb}". Which helping verbs go with that form?
    examples:
      - I did not see it, and I have not seen it since.

  - id: past-for-something-imagined
    name: Past forms for imagined things
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    requires: no-will-after-when-or-if
    ideas: conditional, past-simple
    text: A past form can show that something is only imagined, or make it more polite.
    meaning:
      - when: clause-head(theirs).head is polite-feeling-words
        text: >-
          Here you are asking for something. "{capitalise(verb-group(theirs))}" is softer and more polite than
          "{verb-group(yours)}".
      - Here "{verb-group(yours)}" makes this sound real. If you are only imagining it, use "{verb-group(theirs)}".
    examples:
      - I would travel more if I had the money.

  - id: present-for-something-real
    name: Present forms after when and if
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: present-simple
    text: After words like "if" and "when", a present form is for the future, or for any time.
    meaning: >-
      Here "{verb-group(yours)}" makes this past or only imagined. If you mean the future or any time, use
      "{verb-group(theirs)}".
    examples:
      - I sleep well when it is quiet.

  - id: past-or-present-perfect
    name: Past simple or present perfect
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    requires: past-with-finished-time
    ideas: present-perfect, past-simple
    text: A past tense looks at a finished time. The present perfect joins the past to now.
    meaning: *two-tenses
    examples:
      - I broke my leg in May.
      - I have broken my leg, so I cannot walk.

  - id: present-or-present-perfect
    name: Present or present perfect
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: present-perfect, present-simple
    text: The present perfect looks back from now. The other present tenses do not.
    meaning: *two-tenses
    examples:
      - I have read ten books this year.

  - id: past-perfect-for-earlier
    name: Past perfect for an earlier time
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    requires: past-or-present-perfect
    ideas: past-perfect
    text: The past perfect looks back from a time in the past.
    meaning: *two-tenses
    examples:
      - The film had started when we arrived.

  - id: simple-or-continuous
    name: Simple or continuous
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: present-continuous, past-continuous
    text: A continuous tense shows the middle of an action. A simple tense does not.
    meaning:
      - when: lead-verb(yours) is spelt-past and theirs is continuous-group
        text: >-
          "{capitalise(verb-group(yours))}" shows the whole action. If you mean that it was still going on at that time,
          use "{verb-group(theirs)}".
      - when: lead-verb(yours) is spelt-past
        text: >-
          "{capitalise(verb-group(yours))}" shows that it was still going on at a past time. If you mean the whole
          action, use "{verb-group(theirs)}".
      - >-
        "{capitalise(verb-group(yours))}" usually shows {tense-use(tense-name(yours))}.
        If you mean {tense-use(tense-name(theirs))}, use "{verb-group(theirs)}".
    examples:
      - I was reading when the phone rang.

  - id: look-forward-either-way
    name: Look forward to
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: optional
    ideas: present-simple, present-continuous
    text: You can write "I look forward to" or "I am looking forward to". The first is more common in business letters.
    meaning: Here "{verb-group(yours)}" and "{verb-group(theirs)}" mean the same.
    examples:
      - We look forward to your visit.

  - id: future-or-not
    name: Will or no will
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: future
    text: '"Will" usually points to the future.'
    meaning: *two-tenses
    examples:
      - It is cold today, but it will be warm tomorrow.

  - id: modals-differ-in-meaning
    name: Choosing a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    text: Each modal verb adds its own meaning.
    meaning:
      - when: yours is ["shall", "will"] and theirs is ["shall", "will"] and yours is not in-question
        text: Both "shall" and "will" can point to the future. "Shall" is more formal, and less common.
      - when: >-
          (yours is present-can or theirs is present-can) and (yours is ["may", "might"] or theirs is ["may", "might"])
          and yours.next is not negation
        text: >-
          "Can" often says what is possible in general. "{capitalise(if yours is present-can then theirs.lower else
          yours.lower)}" often says that you are not sure.
      - when: yours is ["may", "might", "could"] and theirs is ["may", "might", "could"] and yours.next is not negation
        text: >-
          Both "{yours.lower}" and "{theirs.lower}" can say that something is possible but not sure. In that meaning,
          they are very close.
      - >-
        "{capitalise(modal-name(yours))}" often says {modal-meaning(yours)}.
        "{capitalise(modal-name(theirs))}" often says {modal-meaning(theirs)}.
    examples:
      - You can stay, but you must be quiet.

  - id: will-or-would
    name: Will or would
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb, future
    text: >-
      "Will" is for what you really expect. "Would" is often for imagining, being polite, or looking ahead from the
      past.
    meaning:
      - when: theirs is future-will
        text: Here "{yours.written}" can make this sound only imagined. If you really expect it, use "{theirs.written}".
      - when: theirs.head is ["like", "love", "prefer"]
        text: To say what someone wants, we use "would {theirs.head.lemma}", not "will {theirs.head.lemma}".
      - when: theirs.head is polite-feeling-words
        text: Here "{yours.written}" sounds sure and direct. "{capitalise(theirs.written)}" is softer and more polite.
      - when: yours has earlier (past) and theirs.head has no adverb-clause (if-clause)
        text: >-
          Here "{yours.written}" looks ahead from now. To look ahead from a past time, or to imagine, use
          "{theirs.written}".
      - Here "{yours.written}" says that you expect this. If you are only imagining it, use "{theirs.written}".
    examples:
      - I will come at six.

  - id: can-or-could
    name: Can or could
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    text: '"Can" is for now or any time. "Could" is for the past, or is less sure or more polite.'
    meaning:
      - when: theirs is present-can
        text: >-
          If you mean now or any time, "{theirs.written.lower}" shows that more clearly than "{yours.written.lower}".
      - >-
        Here "{yours.written}" is direct and about now. If this is past, only imagined or a polite question, use
        "{theirs.written}".
    examples:
      - I could not swim then, but I can now.

  - id: modal-or-plain-verb
    name: With or without a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: modal-verb
    text: A modal verb changes the meaning of the verb after it.
    meaning: >-
      "{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}.
      With no modal verb, "{verb-group(plain)}" does not add that meaning.
    examples:
      - She knows the way, but she may be late.

  - id: modal-about-the-past
    name: Modal verbs with have
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    requires: modals-differ-in-meaning
    ideas: modal-verb, past-participle
    text: A modal verb with "have" and a past participle usually looks back at the past.
    meaning:
      - when: theirs is perfect-group
        text: If you are looking back at something that is over, "{verb-group(theirs)}" shows that.
      - Here "{verb-group(yours)}" looks back. If you do not mean an earlier time, use "{verb-group(theirs)}".
    examples:
      - You should have called me yesterday.

lists:
  - id: things-that-people-have
    about: Nouns after which "have" tells what someone has got, not what they are doing.
    words: >-
      car, house, brother, sister, friend, money, computer, dog, cat, bike, phone, knowledge, hair, eye, degree, ability

  - id: verbs-for-passing-actions
    about: Verbs for actions that are in the middle of happening when we say "right now".
    words: >-
      rain, snow, read, write, watch, cook, sleep, wait, eat, play, sit, talk, listen, study, wear, prepare, try, stay

  - id: reasons-for-a-letter
    about: Words that give the reason for a letter, as in "I am writing to complain".
    words: complain, apply, ask, inform, tell, thank, express, enquire, inquire, because, response, reply

  - id: tense-family
    about: The family of each tense, whether it is simple or continuous.
    pairs:
      present simple: present
      present continuous: present
      past simple: past
      past continuous: past
      present perfect: present perfect
      present perfect continuous: present perfect
      future: future
      future continuous: future
      future perfect: future

  - id: never-continuous-verbs
    about: State verbs that are hardly ever used in a continuous tense.
    includes: [verbs-for-states]
    words: possess

  - id: tense-use
    about: What each tense is for, to follow the words "usually shows" or "if you mean".
    pairs:
      present simple: something true now or in general
      past simple: something in the past that is over
      present continuous: something going on around now, or a fixed plan
      past continuous: something that was going on at a past time
      present perfect: the time up to now, or something past that matters now
      present perfect continuous: something that has been going on up to now
      past perfect: something before another past time
      past perfect continuous: something that went on up to a past time
      future: something that you expect in the future
      future continuous: something going on at a future time
      future perfect: something finished before a future time

  - id: modal-sense
    about: What each modal verb says, to follow the word "says".
    pairs:
      can: that something is possible, or that someone is able to do it
      could: that something is possible but not sure
      could in the past: that something was possible, or may be possible
      could have: that something was possible in the past
      may: that something is possible but not sure, or is allowed
      might: that something is possible but not sure
      will: that you expect something to happen
      would: that you are only imagining something
      would in the past: that something is imagined, or is seen from a past time
      would like: what someone wants, in a polite way
      request: that you are asking in a polite way
      shall: that something will happen, in a formal way
      should: that something is a good idea, or is expected
      must: that something is necessary, or surely true
      must have: that you feel sure about the past

map:
  - {codes: 'PROGRESSIVE_VERBS, m-continuous-state-verb', rule: no-continuous-with-state-verbs}
  - {codes: m-simple-for-continuous, rule: continuous-for-now}

tests:
  - id: state-verb-is-simple
    sentence: He [is wanting] a new phone.
    rule: no-continuous-with-state-verbs
    fix: wants
    mentions: state

  - id: real-past-is-not-called-imagined
    sentence: It would be good to see how people [have] lived then.
    corrected: It would be good to see how people lived then.
    rule: past-or-present-perfect
    never-mentions: imagining

  - id: both-tenses-get-their-meaning
    sentence: My uncle [drives] a taxi.
    corrected: My uncle drove a taxi.
    rule: past-or-present
    mentions: If you mean

  - id: both-modals-get-their-meaning
    sentence: You [can] wear a hat.
    corrected: You must wear a hat.
    rule: modals-differ-in-meaning
    mentions: necessary

  - id: particle-may-stand-before-an-object
    sentence: They pass [on their skills].
    corrected: They pass their skills on.
    never-mentions: stands between

  - id: a-change-of-tense-can-be-right
    sentence: She moved to Leeds and works there now.
    correct: true

  - id: a-verb-with-no-ending-is-not-called-present
    sentence: He [need] a ladder.
    corrected: He needed a ladder.
    mentions: no ending

  - id: can-and-may-are-told-apart
    sentence: This pill [can] help you.
    corrected: This pill may help you.
    mentions: not sure

  - id: could-in-a-request-is-polite
    sentence: We would be pleased if you [sent] a map.
    corrected: We would be pleased if you could send a map.
    mentions: polite
    never-mentions: not sure

  - id: a-speaker-may-follow-the-verb
    sentence: '"Come in," [said Ana].'
    corrected: '"Come in," Ana said.'
    never-mentions: usually comes before the verb

  - id: a-polite-past-is-not-about-imagining
    sentence: I would be grateful if you [reply] soon.
    corrected: I would be grateful if you replied soon.
    mentions: asking for something
