# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: modal-put-in
    name: What a new modal verb adds
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    word-by-word: true
    check-from: 0.95
    text: A modal verb adds its own meaning to the verb that goes with it.
    meaning: '"{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}. Use it if you mean that.'

  - id: modal-taken-out
    name: Leaving out a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 1
    verdict: depends
    ideas: modal-verb
    word-by-word: true
    text: Use a modal verb only when you want its meaning.
    meaning: >-
      "{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}. If you do not mean that, leave it out.

  - id: tense-of-the-new-verb
    name: The time of the corrected verb
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: tense
    text: Choose the tense that shows the time you mean.
    meaning: '"{capitalise(verb-group(theirs))}" usually shows {tense-use(tense-name(theirs))}.'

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
    meaning:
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
    check-from: 0.95
    verdict: depends
    ideas: present-simple, past-simple
    text: Use the past for what is over, and the present for what is true now.
    meaning:
      - when: yours is lacks-any-ending and lead-verb(theirs) is spelt-past
        text: >-
          "{capitalise(verb-group(yours))}" has no ending to show its time. If this happened in the past, use
          "{verb-group(theirs)}".
      - when: lead-verb(theirs) is spelt-past
        text: >-
          "{capitalise(verb-group(yours))}" is a present form. If you are telling what happened, use
          "{verb-group(theirs)}".
      - '"{capitalise(verb-group(yours))}" puts this in the past. If it is true now, use "{verb-group(theirs)}".'
    examples:
      - I walked to school last year, but now I take the bus.
      - It was a farm, but now it is a hotel.
      - We had a cat, and now we have a dog.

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
    ideas: conditional, past-simple
    text: A past form can sound imagined, or more polite.
    meaning:
      - when: clause-head(theirs).head is polite-feeling-words
        text: You are asking for something, so "{verb-group(theirs)}" is more polite than "{verb-group(yours)}".
      - >-
        "{capitalise(clause-head(theirs).head.aux(modal-would).written)}" imagines, but "{verb-group(yours)}" sounds
        real. To go on imagining, use "{verb-group(theirs)}".
      - >-
        "{capitalise(verb-group(yours))}" makes this sound real. If you are only imagining it, use
        "{verb-group(theirs)}".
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
      After "{opener(theirs).lower}", "{verb-group(yours)}" sounds past or only imagined.
    examples:
      - I sleep well when it is quiet.

  - id: past-or-present-perfect
    name: Past simple or present perfect
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: past-simple
    check-from: 0.9
    text: A past tense is for a finished time. The present perfect joins the past to now.
    meaning:
      - when: theirs is perfect-group
        text: >-
          "{capitalise(verb-group(other-perfect))}" looks at the time up to now. If this verb does too, use
          "{verb-group(theirs)}".
      - when: theirs is perfect-group
        text: If the result matters now, and not when it happened, use "{verb-group(theirs)}".
      - >-
        "{capitalise(verb-group(other-past))}" tells about a finished time. If this happened then too, use
        "{verb-group(theirs)}".
      - If you are telling what happened at a time that is over, use "{verb-group(theirs)}".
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
    check-from: 0.9
    text: The present perfect looks back from now.
    meaning:
      - when: theirs is perfect-group
        text: >-
          "{capitalise(verb-group(yours))}" does not look back. If this started or happened before now, use
          "{verb-group(theirs)}".
      - If you only mean what is true now or in general, use "{verb-group(theirs)}".
    examples:
      - I have read ten books this year.

  - id: past-perfect-for-earlier
    name: Past perfect for an earlier time
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: past-perfect
    text: A form like "had left" shows that one past event came before another.
    meaning:
      - when: theirs is perfect-to-then and yours is not perfect-to-then
        text: >-
          "{capitalise(verb-group(other-past))}" is already in the past. To look further back from then, use
          "{verb-group(theirs)}".
      - when: theirs is perfect-to-then and yours is not perfect-to-then
        text: If you are looking back from a past time, use "{verb-group(theirs)}".
      - when: theirs is plain-past
        text: If you are not looking back from a later event, "{verb-group(theirs)}" is enough.
      - when: tense-family(tense-name(theirs)) = "present perfect"
        text: >-
          "{capitalise(verb-group(yours))}" looks back from a past time. To look back from now, use
          "{verb-group(theirs)}".
      - If you mean {tense-use(tense-name(theirs))}, use "{verb-group(theirs)}".
    examples:
      - The film had started when we arrived.

  - id: simple-or-continuous
    name: Simple or continuous
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: present-continuous, past-continuous
    text: A continuous tense shows an action that is going on.
    meaning:
      - when: lead-verb(yours) is spelt-past and theirs is continuous-group
        text: >-
          "{capitalise(verb-group(yours))}" shows the whole action. If you mean that it was still going on at that time,
          use "{verb-group(theirs)}".
      - when: lead-verb(yours) is spelt-past
        text: >-
          "{capitalise(verb-group(yours))}" shows that it was still going on at a past time. If you mean the whole
          action, use "{verb-group(theirs)}".
      - when: theirs is continuous-group
        text: >-
          "{capitalise(verb-group(yours))}" sounds like a habit or a fact. For something around now, or a fixed plan,
          use "{verb-group(theirs)}".
      - >-
        "{capitalise(verb-group(yours))}" sounds as if it is only for a time. For a habit or a fact, use
        "{verb-group(theirs)}".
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
    check-from: 0.97
    text: '"Will" usually points to the future.'
    meaning:
      - when: lead-verb(theirs) is future-will
        text: >-
          "{capitalise(verb-group(other-future))}" is about the future. If "{verb-group(yours)}" is too, it
          can take "will" as well.
      - when: lead-verb(theirs) is future-will
        text: If this has not happened yet, and you expect it, use "will".
      - when: lead-verb(theirs) is spelt-past
        text: If this has already happened, use "{verb-group(theirs)}".
      - If this is true now or at any time, use "{verb-group(theirs)}".
    examples:
      - It is cold today, but it will be warm tomorrow.

  - id: modals-differ-in-meaning
    name: Choosing a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    word-by-word: true
    check-from: 0.95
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
    check-from: 0.95
    word-by-word: true
    text: >-
      "Will" is for what you really expect. "Would" is often for imagining, being polite, or looking ahead from the
      past.
    meaning:
      - when: theirs is future-will
        text: >-
          "{capitalise(yours.written)}" makes this sound only imagined. If you really expect it, use "{theirs.written}".
      - when: theirs.head is ["like", "love", "prefer"]
        text: To say what someone wants, we use "would {theirs.head.lemma}", not "will {theirs.head.lemma}".
      - when: theirs.head is polite-feeling-words
        text: '"{capitalise(yours.written)}" sounds sure and direct. "Would" is softer and more polite.'
      - when: theirs.head has no adverb-clause (if-clause)
        text: >-
          "{capitalise(verb-group(other-past))}" is in the past. To look ahead from a past time, use
          "would". "Will" looks ahead from now.
      - '"Will" says that you really expect this. If you are only imagining it, use "would".'
    examples:
      - I will come at six.

  - id: can-or-could
    name: Can or could
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    check-from: 0.98
    word-by-word: true
    text: '"Can" is for now or any time. "Could" is for the past, or is less sure or more polite.'
    meaning:
      - when: theirs is present-can and theirs is in-question
        text: '"Could" is for the past, or for a polite question. To ask about now, use "can".'
      - when: theirs is present-can
        text: '"Could" makes this sound past or not sure. If it is really possible now, use "can".'
      - when: theirs is in-question and subject-of(theirs) is "you/i/we"
        text: When you ask for something, "could" is more polite than "can".
      - when: theirs is may-be-unreal or theirs.sentence has word (modal-would)
        text: '"Can" makes this sound really possible. If you are only imagining it, use "could".'
      - '"Can" is about now. If this is past or only imagined, use "could".'
    examples:
      - I could not swim then, but I can now.

  - id: modal-or-plain-verb
    name: With or without a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 1
    verdict: depends
    ideas: modal-verb
    word-by-word: true
    text: A modal verb changes the meaning of the verb after it.
    meaning:
      - when: helper is present-can and last-verb(theirs).next is "able"
        text: '"Can" and "be able to" mean the same, so we do not use both together.'
      - when: plain = theirs and helper is "would" and theirs is if-clause and lead-verb(theirs) is past
        text: To imagine something after "if", we usually use a past form, not "would".
      - when: helper is "would" and helper.next is "always/often/usually/sometimes" and plain = yours
        text: '"Would {helper.next.lower}" can tell us what someone did many times in the past.'
      - when: plain = theirs
        text: >-
          "{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}. To give a simple fact, use
          "{verb-group(plain)}" alone.
      - >-
        "{capitalise(verb-group(plain))}" alone gives a simple fact. "{capitalise(modal-name(helper))}" often says
        {modal-meaning(helper)}.
    examples:
      - She knows the way, but she may be late.

  - id: modal-about-the-past
    name: Modal verbs with have
    class: tense
    category: VERB:TENSE
    level: B1
    verdict: depends
    ideas: modal-verb, past-participle
    text: A modal verb with "have" and a past participle usually looks back at the past.
    meaning:
      - when: theirs is perfect-group and lead-verb(theirs) is "should" and not exists(group-negation(theirs))
        text: >-
          "{capitalise(verb-group(yours))}" is about now or later. For something that was right but did not happen, use
          "{verb-group(theirs)}".
      - when: theirs is perfect-group and lead-verb(theirs) is "must/may/might"
        text: >-
          "{capitalise(verb-group(yours))}" is about now or later. To guess about the past, use "{verb-group(theirs)}".
      - when: theirs is perfect-group and lead-verb(theirs) is (modal-would or "could")
        text: To imagine a past that was different, use "{verb-group(theirs)}".
      - when: theirs is perfect-group
        text: If you are looking back at something that is over, use "{verb-group(theirs)}".
      - '"{capitalise(verb-group(yours))}" looks back. If you do not mean an earlier time, use "{verb-group(theirs)}".'
    examples:
      - You should have called me yesterday.
      - She must have missed the bus.
      - I would have helped you.

  - id: had-to-for-the-past
    name: Had to, the past of must
    class: tense
    category: VERB:TENSE
    level: A2
    ideas: modal-verb
    text: '"Must" has no past form. For what was necessary in the past, use "had to".'
    reasoning:
      - '"{capitalise(finished-time-for(verb))}" puts this in the past.'
      - '"{capitalise(verb-group(verb.sentence.word(past-clause and past)))}" puts this in the past.'
      - '"Must" is about now or later.'
    hint: Is this about now or the past? Does "must" have a past form?
    examples:
      - The lift was broken, so we had to walk.
      - I had to get up early yesterday.

  - id: must-not-or-not-have-to
    name: Must not or do not have to
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    word-by-word: true
    ideas: modal-verb
    text: '"Must not" and "do not have to" have different meanings.'
    meaning: '"Must not" says that something is not allowed. "Do not have to" says that it is not necessary.'
    examples:
      - You do not have to come, but you must not be late.

  - id: modal-or-phrase
    name: A modal verb or a phrase like have to
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    word-by-word: true
    ideas: modal-verb
    text: Phrases like "have to" and "be able to" are close in meaning to modal verbs, but not the same.
    meaning:
      - when: helper is "could" and main is "able/managed"
        text: >-
          "Could" is mostly for what was possible in general. For one success in the past, we usually say "was able to"
          or "managed to".
      - when: helper is present-can and main is "able"
        text: '"Can" and "be able to" mean nearly the same. "Can" is more usual, but it cannot follow "will" or "have".'
      - when: helper is "must" and main is lemma "have/need"
        text: >-
          "Must" is strong, and often gives the writer's own order. "{capitalise(main.lemma)} to" says that the
          situation makes something necessary.
      - when: helper is "should" and main is lemma "have/need"
        text: '"Should" says that something is a good idea. "{capitalise(main.lemma)} to" says that it is necessary.'
      - when: helper is future-will and main is "going"
        text: '"Be going to" is for a plan that is already made. "Will" is for what you expect, or decide now.'
      - when: helper is modal-would and main is "used"
        text: '"Used to" can show a past habit or a past state. "Would" can show only a habit.'
    examples:
      - I have to wear a uniform at work.
      - In the end we were able to open the door.

lists:
  - id: modal-and-phrase
    about: A modal verb, and the main word of a phrase with "to" that is close to it in meaning.
    words: >-
      could able, could manage, can able, must have, must need, should have, should need, will go, would use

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
    prose: true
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
    prose: true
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
  - id: a-rule-that-defines-its-term-says-it-once
    sentence: Phones changed our lives.
    corrected: Phones have changed our lives.
    level: A1
    rule: past-or-present-perfect
    never-says: definition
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
    mentions: If you are telling what happened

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

  - id: must-with-a-finished-time
    sentence: Last summer I [must] work on Sundays.
    rule: had-to-for-the-past
    fix: had to
    mentions: Last summer

  - id: must-in-a-story
    sentence: I missed the bus, so I [must] take a taxi.
    corrected: I missed the bus, so I had to take a taxi.
    rule: had-to-for-the-past
    mentions: missed

  - id: one-past-success
    sentence: In the end I [could] fix it.
    corrected: In the end I managed to fix it.
    mentions: one success

  - id: must-not-forbids
    sentence: It is free, so you [must] not pay.
    corrected: It is free, so you do not have to pay.
    rule: must-not-or-not-have-to

  - id: past-perfect-names-the-later-event
    sentence: I was glad that I [have] kept the receipt.
    corrected: I was glad that I had kept the receipt.
    rule: past-perfect-for-earlier
    mentions: already in the past
