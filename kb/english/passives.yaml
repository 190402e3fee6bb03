# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: participle-in-passive
    name: Past participle in the passive
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: passive, past-participle
    text: When the action is done to someone or something, use "be" and the past participle.
    reasoning:
      - when: verb is only-past
        text: >-
          "{capitalise(verb)}" is the past simple, but the passive needs the past participle after "{helper.written}".
      - The meaning here is passive, so "{verb}" after "{helper.written}" must be a past participle.
    hint: This verb is passive. Which form of "{verb}" comes after "{helper.written}"?
    meaning:
      - when: >-
          error.found-by = "malrule" and helper is lower "be" and verb is (only-base and next is not "by" and (not
          verbs-needing-object or "serve"))
        text: If the subject does the action, "{verb}" is right without "be".
    examples:
      - The room is cleaned every day.
      - My bag was stolen.
      - It can be used again.

  - id: participle-for-a-state
    name: Past participle for a state
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, adjective
    word-by-word: true
    text: Some past participles, like "tired" and "closed", work like adjectives and need their ending.
    reasoning:
      - when: verb is "suppose/allow/force/oblige"
        text: The phrase is "be {participle-form(verb)} to", so "{verb}" needs its ending.
      - when: verb.next.lower = state-participle-partner(verb)
        text: The phrase is "be {participle-form(verb)} {verb.next.lower}", so "{verb}" needs its ending.
      - when: verb is "close"
        text: '"Close" means near. The word for not open is "closed".'
      - '"{capitalise(verb)}" says how someone or something is, so it needs its ending, like an adjective.'
    hint: Here "{verb}" works like an adjective. Which form of a verb can do that?
    examples:
      - The door is locked.
      - They got lost.

  - id: passive-needs-be
    name: The passive needs be
    class: missing-word
    category: VERB:TENSE
    level: A2
    ideas: passive, past-participle
    text: When the action is done to the subject, put a form of "be" before the past participle.
    says:
      rule:
        - when: verb.lower in participles-after-be and verb is not "supposed/allowed/obliged"
          text: To say what, how or where something is, English needs a form of "be".
    reasoning:
      - when: verb is "supposed/allowed/obliged"
        text: The phrase is "be {verb.lower} to", so it needs a form of "be".
      - when: verb is "called/named" and verb.next is (proper-noun or opening-quote)
        text: To say what name something has, we use "be {verb.lower}".
      - when: verb.lower in participles-after-be
        text: '"{capitalise(verb)}" works like an adjective here, so it needs a form of "be".'
      - when: meant-subject(verb) is ((noun or "it/they") and not part-word) and verb is not relative-clause
        text: Without a form of "be", the words say that "{meant-subject(verb)}" does the action of "{verb}".
      - '"{capitalise(verb)}" has a passive meaning here, so it needs a form of "be".'
    hint: 'Here "{verb}" is a past participle. Which helping verb does it need?'
    meaning:
      - when: added-be-may-be-past
        text: If you mean the past, use "{past-of-added-be}".
    examples:
      - Rice is grown in Asia.
      - The car can be repaired.
      - The road has been closed.

  - id: passive-for-receiver
    name: The passive when the subject does not act
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: participle-in-passive
    ideas: passive, active, past-participle
    text: When the action is done to the subject, use "be" and the past participle.
    reasoning:
      - when: meant-subject(verb) is ((noun or personal-pronoun) and not part-word)
        text: >-
          "{capitalise(verb)}" alone says that the action is done by "{meant-subject(verb)}", so it must be passive.
      - '"{capitalise(verb)}" alone says that the subject does the action, so it must be passive.'
    hint: Does the subject do the action of "{verb}", or is the action done to it?
    examples:
      - The bill must be paid today.
      - English is spoken here.

  - id: no-passive-without-object
    name: Verbs with no passive
    class: verb-form
    category: VERB:TENSE
    level: B1
    ideas: passive, object, transitive-verb
    word-by-word: true
    text: Verbs with no object, like "happen", "die" and "exist", have no passive.
    reasoning: >-
      "{capitalise(base-form(verb))}" takes no object, so it has no passive: "{helper}" cannot go before "{verb}".
    hint: Can "{base-form(verb)}" take an object? If not, can it be passive?
    examples:
      - The train arrived late.
      - What happened next?

  - id: participle-after-noun
    name: Past participle after a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: past-participle, passive
    text: To describe a noun by an action that is done to it, use the past participle.
    reasoning:
      - when: thing.next = verb
        text: The action is done to "{thing}", so "{verb}" must be a past participle.
      - The action is done to what you describe, so "{verb}" must be a past participle.
    hint: 'Here "{verb}" describes "{thing}", with a passive meaning. Which form shows that?'
    contrast: If the noun does the action, use the -ing form, as in "the man sitting there".
    examples:
      - I read a book written in 1900.
      - She has a cat named Leo.

  - id: participle-in-linking-phrase
    name: Compared with and based on
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: past-participle, fixed-phrase
    word-by-word: true
    text: The fixed phrases "compared with", "compared to" and "based on" use the past participle.
    reasoning: When it links two ideas, the fixed phrase is "{participle-form(verb)} {partner}", with -ed.
    phrase: '{participle-form(verb)} {partner}'
    examples:
      - Compared with May, June was dry.
      - We chose it based on the price.

  - id: participle-after-as
    name: Past participle after as
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: past-participle, passive
    word-by-word: true
    text: In short phrases like "as planned", the verb after "as" is a past participle.
    reasoning: The phrase is "as {participle-form(verb)}", which is short for "as was {participle-form(verb)}".
    hint: 'Here "{lead} {verb}" is short for a passive. Which form does a passive need?'
    examples:
      - As agreed, we met at six.

  - id: be-born
    name: Be born
    class: missing-word
    category: VERB:TENSE
    level: A1
    word-by-word: true
    ideas: passive
    text: To say when or where a life began, use "was born" or "were born".
    reasoning: '"Born" cannot be the verb by itself. We say "was born" or "were born".'
    hint: Which verb goes before "born"?
    examples:
      - She was born in May.
      - They were born in Peru.

  - id: have-something-done
    name: Have something done
    class: verb-form
    category: VERB:FORM
    level: B1
    ideas: past-participle, passive
    text: When someone does a job for you, use "have" or "get", the thing, and a past participle.
    reasoning: The action is done to "{thing}", so "{verb}" must be a past participle.
    hint: Does "{thing}" do the action of "{verb}", or is the action done to it?
    examples:
      - I had my hair cut.
      - We got the roof repaired.

  - id: active-for-the-doer
    name: The active when the subject acts
    class: verb-form
    category: VERB:TENSE
    level: A2
    ideas: passive, active, subject
    text: When the subject does the action, do not use "be" and a past participle.
    reasoning: '"{capitalise(helper)} {verb}" is passive, but here the action is done by "{doer}".'
    hint: Is the action done by "{doer}", or to it?
    examples:
      - The table shows the results.
      - They lived in Rome.

  - id: change-by-itself
    name: Things that change by themselves
    class: verb-form
    category: VERB:TENSE
    level: B1
    verdict: depends
    check-from: 1
    word-by-word: true
    ideas: passive, active
    text: Verbs like "increase" and "change" need no passive when the change just happens.
    meaning: >-
      "{capitalise(helper)} {verb}" says that someone made the change. When it just happens, "{base-form(verb)}" needs
      no "{helper.lower}".
    examples:
      - Prices increased last year.

lists:
  - id: state-participle-partner
    about: A verb whose past participle describes a state, and the word that usually comes next.
    pairs: {
      accustom: to, addict: to, allow: to, associate: with, attach: to, base: on, bore: with, compose: of,
      concern: about, confuse: about, connect: with, cover: with, crowd: with, dedicate: to, devote: to,
      disappoint: with, divide: into, equip: with, excite: about, expose: to, fill: with, force: to, impress: by,
      interest: in, involve: in, limit: to, link: to, locate: in, marry: to, oblige: to, please: to, relate: to,
      satisfy: with, scare: of, situate: in, suppose: to, surprise: to, surround: by, tire: of, worry: about
    }

  - id: verbs-of-strong-feeling
    about: Verbs whose past participle names a feeling, with no usual word after it.
    words:
      amaze, annoy, depress, embarrass, shock

  - id: states-also-nouns
    about: Verbs whose participle describes a state, and whose base form is a common noun.
    words:
      concern, cover, force, interest, limit, link, surprise, worry

  - id: places-that-close
    about: Things that are more often "closed" than "close".
    words:
      bank, bar, cafe, door, library, museum, office, restaurant, shop, store, window

  - id: participles-of-origin
    about: Past participles that say where a thing is, or how it came to be.
    words:
      based, built, caused, composed, divided, held, invented, known, located, made, situated, surrounded, used,
      written

  - id: verbs-often-passive
    about: Verbs that are passive when a thing is their subject and they have no object.
    words:
      achieve, avoid, ban, build, cancel, damage, describe, destroy, discover, invent, postpone, protect, publish,
      punish, repair, replace, solve, steal, use

  - id: verbs-of-lasting-fact
    about: Verbs with no passive that usually tell what is still true.
    words:
      belong, consist, depend, differ, exist, happen, occur, remain, result, seem, tend

  - id: nouns-before-call-or-name
    about: Nouns that make a compound with "call" or "name".
    words:
      brand, code, conference, domain, family, file, household, pen, phone, place, stage, telephone, user, video

  - id: jobs-done-for-us
    about: Verbs for jobs that we ask other people to do.
    words: >-
      build, change, check, clean, decorate, deliver, do, dye, examine, finish, fix, install, make, mend, paint, pierce,
      print, remove, renew, repair, replace, service, sign, take, test, translate, wash

  - id: things-that-show
    about: Things that show facts to a reader.
    words: chart, data, diagram, figure, graph, map, picture, report, research, study, survey, table

  - id: verbs-after-as
    about: Verbs whose past participle often follows "as".
    words:
      describe, discuss, expect, explain, illustrate, indicate, mention, note, promise, request, show, state

map:
  - codes: m-wrong-form-in-passive
    rule: participle-in-passive
  - codes: SUPPOSE_TO, m-base-for-state
    rule: participle-for-a-state
  - codes: m-passive-without-be
    rule: passive-needs-be
  - codes: m-intransitive-passive
    rule: no-passive-without-object

tests:
  - id: a-state-is-not-called-an-action
    sentence: You will [] interested in this book.
    level: A2
    rule: passive-needs-be
    mentions: what, how or where something is
  - id: house-was-build
    sentence: The house was [build] in 1900.
    rule: participle-in-passive
    fix: built

  - id: was-ask-is-passive
    sentence: He was [ask] to leave.
    rule: participle-in-passive
    fix: asked

  - id: can-solved
    sentence: The problem can [] solved easily.
    rule: passive-needs-be
    fix: be

  - id: was-died
    sentence: The king [was] died in 1820.
    rule: no-passive-without-object
    mentions: takes no object

  - id: it-can-be-seen-that
    sentence: It can be [see] that prices rose.
    rule: participle-in-passive
    fix: seen

  - id: a-missing-be-may-be-past
    sentence: This phone [] made in China.
    rule: passive-needs-be
    mentions: use "was"

  - id: borned
    sentence: I borned in Lima.
    becomes: I was born in Lima.

  - id: borned-corrected
    sentence: I [] borned in Lima.
    corrected: I was born in Lima.
    rule: be-born
    verdict: wrong

  - id: a-job-is-no-passive
    sentence: I am [] judge in the competition.
    corrected: I am a judge in the competition.
    never-mentions: passive

  - id: a-beginner-hears-why-was-must-go
    sentence: The accident [was] happened last night.
    level: A1
    rule: no-passive-without-object
    mentions: has no passive
    never-mentions: past participle

  - id: a-chart-does-the-showing
    sentence: The graph [is shown] the cost of bread.
    corrected: The graph shows the cost of bread.
    rule: active-for-the-doer
    mentions: done by "graph"
