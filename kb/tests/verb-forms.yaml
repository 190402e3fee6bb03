# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: did-shows-the-past
    sentence: Did you [went] there?
    rule: base-form-after-do
    fix: go
    mentions: already shows the past

  - id: ending-after-can
    sentence: My aunt can [drives] a truck.
    rule: base-form-after-modal
    fix: drive

  - id: to-after-should
    sentence: You should [to] rest.
    rule: no-to-after-modal
    mentions: modal verb

  - id: past-simple-after-has
    sentence: He has [took] my seat.
    rule: participle-after-have
    fix: taken
    mentions: past simple

  - id: cooking-now
    sentence: Dad is [cook] lunch now.
    rule: ing-after-be
    fix: cooking

  - id: am-agree
    sentence: I [am] agree with you.
    rule: no-be-before-simple-verb
    mentions: not an adjective

  - id: are-not-agree
    sentence: They [are] not agree with us.
    rule: do-not-before-simple-verb
    fix: do

  - id: one-finding-for-a-bare-ing-form
    sentence: We [] waiting for the bus.
    rule: ing-form-needs-be
    fix: are

  - id: who-with-ing-form
    sentence: Students who [studying] hard will pass.
    rule: ing-form-is-not-a-tense
    fix: study

  - id: she-written
    sentence: She [written] a poem yesterday.
    rule: participle-is-not-a-tense
    fix: wrote

  - id: wanted-to-stayed
    sentence: He wanted to [stayed] longer.
    rule: base-form-after-to
    fix: stay
    mentions: even for the past

  - id: decided-go
    sentence: We decided [] go by train.
    rule: infinitive-after-verb
    fix: to

  - id: have-go-is-an-obligation
    sentence: I have [] go now.
    rule: infinitive-after-verb
    fix: to

  - id: have-live-looks-back
    sentence: I have [live] here for ten years.
    rule: participle-after-have
    fix: lived

  - id: asked-him-close
    sentence: She asked him [] close the door.
    rule: infinitive-after-object
    fix: to

  - id: happy-help
    sentence: I am happy [] help you.
    rule: infinitive-after-adjective
    fix: to

  - id: chance-meet
    sentence: I had a chance [] meet him.
    rule: infinitive-after-noun
    fix: to

  - id: money-for-pay
    sentence: I need money [for] pay the rent.
    rule: to-for-purpose
    fix: to
    mentions: purpose

  - id: makes-me-to-feel
    sentence: It makes me [to] feel happy.
    rule: base-form-after-make-or-let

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

  - id: teached
    sentence: He [teached] us well.
    rule: irregular-past
    fix: taught
    mentions: irregular

  - id: stoped
    sentence: The bus [stoped] here.
    rule: spelling-of-verb-endings
    fix: stopped
    mentions: doubles

  - id: will-be-coming
    sentence: They will be coming at six.
    correct: true

  - id: help-as-a-noun
    sentence: She met many people who needed help.
    correct: true

  - id: work-as-a-noun
    sentence: He started work at nine.
    correct: true

  - id: making-friends-for-a-purpose
    sentence: He made friends to feel less lonely.
    correct: true

  - id: pay-as-a-noun
    sentence: They discussed the level of pay in schools.
    correct: true

  - id: optional-to-after-help
    sentence: This will help you [to] sleep.
    corrected: This will help you sleep.
    rule: to-is-optional-after-help

  - id: either-form-after-start
    sentence: She started [crying].
    corrected: She started to cry.
    rule: infinitive-or-ing

  - id: open-is-an-adjective
    sentence: The gate is [open] at six.
    corrected: The gate is opened at six.
    never-mentions: is not the past participle

  - id: a-that-clause-is-no-object
    sentence: I expect that you [] reply soon.
    corrected: I expect you to reply soon.
    never-mentions: has an object

  - id: an-aim-is-not-going-on
    sentence: My plan is [to move] house.
    corrected: My plan is moving house.
    never-mentions: going on

  - id: it-can-be-seen-that
    sentence: It can be [see] that prices rose.
    rule: participle-in-passive
    fix: seen

  - id: an-ending-after-want-needs-more-than-to
    sentence: We want [got] a new car.
    corrected: We want to get a new car.
    rule: infinitive-after-verb
    mentions: and the base form

  - id: should-looks-back
    sentence: The film should [began] at eight, but it began at nine.
    level: B1
    rule: have-after-modal-for-the-past
    fix: have begun

  - id: have-may-mean-must
    sentence: We have [invite] all our friends.
    rule: participle-after-have
    mentions: have to invite

  - id: a-missing-be-may-be-past
    sentence: This phone [] made in China.
    rule: passive-needs-be
    mentions: use "was"

  - id: help-but-joins-no-verbs
    sentence: I could not help but [laughing] at the story.
    rule: base-form-after-help-but
    fix: laugh

  - id: a-beginner-is-not-told-to-use-to-after-let
    sentence: Please let him [to] stay.
    level: A1
    mentions: a different rule
    never-mentions: then an infinitive
