# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: participle-in-passive
    name: Past participle in the passive
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: passive, past-participle
    text: When the action is done to someone or something, use "be" and the past participle. This is the passive.
    reasoning: Here "{helper.written}" starts a passive, but "{verb}" is not the past participle.
    hint: This verb is passive. Which form of "{verb}" comes after "{helper.written}"?
    meaning:
      - when: >-
          error.found-by = "malrule" and helper is lower "be" and verb is (only-base and next is not "by" and (not
          verbs-needing-object or "serve"))
        text: If the subject does the action, "{verb}" is right without "be".
    examples:
      - The room is cleaned every day.
      - My bag was stolen.

  - id: participle-for-a-state
    name: Past participle for a state
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, adjective
    text: After "be", "get" or "feel", some past participles work like adjectives. They need their ending.
    reasoning:
      - when: verb is ["suppose", "allow", "force", "oblige"]
        text: Here the phrase is "be {participle-form(verb)} to", so "{verb}" needs its ending.
      - Here "{verb}" describes the subject, so it needs to be a past participle.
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
    text: The passive needs a form of "be" before the past participle.
    reasoning:
      - when: verb is lower "born"
        text: '"Be born" is always passive, but here "born" has no form of "be".'
      - when: verb.lower in participles-after-be
        text: Here "{verb}" is a past participle that describes the subject, but it has no form of "be".
      - when: meant-subject(verb) is (noun or lower ["it", "they"])
        text: Here "{meant-subject(verb)}" does not do the action, so "{verb}" must be passive.
      - Here the subject does not do the action, so "{verb}" must be passive.
    hint: 'Here "{verb}" is a past participle. Which helping verb does it need?'
    meaning:
      - when: added-be-may-be-past
        text: If you mean the past, use "{past-of-added-be}".
    examples:
      - Rice is grown in Asia.
      - The car can be repaired.

  - id: passive-for-receiver
    name: The passive when the subject does not act
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: participle-in-passive
    ideas: passive, active, past-participle
    text: 'When the action is done to the subject, use the passive: "be" and the past participle.'
    reasoning: 'Here "{verb}" is active, but the subject does not do this action.'
    hint: Does the subject do the action of "{verb}", or is the action done to it?
    examples:
      - The bill must be paid today.
      - English is spoken here.

  - id: no-passive-without-object
    name: Verbs with no passive
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: participle-in-passive
    ideas: passive, object, transitive-verb
    text: Verbs that take no object, like "happen", "die" and "exist", do not usually have a passive.
    reasoning: 'Here "{base-form(verb)}" takes no object, so "{helper}" cannot go with "{verb}".'
    hint: Can "{base-form(verb)}" take an object? If not, can it be passive?
    examples:
      - The train arrived late.
      - What happened next?

  - id: participle-after-noun
    name: Past participle after a noun
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: participle-in-passive
    ideas: past-participle, passive
    text: To describe a noun by an action that is done to it, use the past participle.
    reasoning: Here "{verb}" describes "{thing}", and the meaning is passive.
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
    requires: participle-after-noun
    ideas: past-participle, fixed-phrase
    text: The fixed phrases "compared with", "compared to" and "based on" use the past participle.
    reasoning: Here "{verb} {partner}" has no subject and works like a preposition, so it needs the fixed form.
    phrase: '{participle-form(verb)} {partner}'
    examples:
      - Compared with May, June was dry.
      - We chose it based on the price.

  - id: participle-after-as
    name: Past participle after as
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: participle-in-passive
    ideas: past-participle, passive
    text: In short phrases like "as planned", the verb after "as" is a past participle.
    reasoning: Here "{lead} {verb}" is short for a passive, "as was {participle-form(verb)}".
    hint: 'Here "{lead} {verb}" is short for a passive. Which form does a passive need?'
    examples:
      - As agreed, we met at six.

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
