# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: she-go
    sentence: She [go] to school every day.
    level: A1
    rule: third-person-s
    fix: goes
    mentions: the subject of "go" is "She"

  - id: it-have
    sentence: It [have] many parks.
    rule: third-person-s
    fix: has

  - id: a-name-after-the-subject
    sentence: My friend Zoë [go] to the café.
    rule: third-person-s
    fix: goes

  - id: the-es-caveat-only-where-it-applies
    sentence: He [work] at night.
    rule: third-person-s
    never-mentions: -es

  - id: children-is-plural
    sentence: The children [plays] outside.
    rule: no-s-with-plural-subject
    fix: play
    mentions: more than one

  - id: i-is
    sentence: I [is] a student.
    rule: am-is-are
    fix: am
    never-mentions: which is plural

  - id: an-uncountable-subject
    sentence: The information [are] useful.
    rule: am-is-are
    fix: is
    mentions: uncountable

  - id: we-was
    sentence: We [was] at home.
    rule: was-or-were
    fix: were

  - id: there-is-two
    sentence: There [is] two beds in the room.
    rule: there-is-there-are
    fix: are
    mentions: beds

  - id: mother-and-father
    sentence: My mother and father [is] teachers.
    rule: joined-subjects
    fix: are

  - id: the-second-verb
    sentence: She gets up early and [go] to work.
    rule: joined-verbs-agree
    fix: goes

  - id: everyone-have
    sentence: Everyone [have] a phone.
    rule: everyone-is-singular
    fix: has

  - id: the-number-of-cars
    sentence: The number of cars [are] growing.
    level: B1
    rule: agreement-across-words
    fix: is
    mentions: a number of

  - id: a-friend-who-live
    sentence: I have a friend who [live] in Paris.
    rule: agreement-in-relative-clause
    fix: lives
    mentions: friend

  - id: one-of-my-friends
    sentence: One of my friends [live] in Cairo.
    rule: one-of-is-singular
    fix: lives

  - id: a-lot-of-students
    sentence: A lot of students [works] at night.
    rule: agreement-after-amount
    fix: work

  - id: an-activity-as-subject
    sentence: Living in big cities [are] expensive.
    rule: activity-is-singular
    fix: is

  - id: the-news-are
    sentence: The news [are] good.
    rule: singular-noun-in-s
    fix: is

  - id: a-group-with-a-plural-verb
    sentence: The team are playing well.
    correct: true

  - id: a-group-is-right-either-way
    sentence: My family [live] in Leeds.
    corrected: My family lives in Leeds.
    rule: group-noun-either-way
    mentions: not wrong

  - id: a-party-is-not-a-group-here
    sentence: The party [were] fun.
    rule: was-or-were
    fix: was

  - id: the-verb-only-follows-its-new-subject
    sentence: The old shop on the corner [is] closed.
    corrected: The old shops on the corner are closed.
    rule: verb-follows-new-subject
    never-mentions: do not match

  - id: a-name-that-ends-in-s
    sentence: I think Wales is beautiful.
    correct: true

  - id: a-noun-after-a-preposition-has-no-subject
    sentence: I agree with the plan with [regard] to cost.
    corrected: I agree with the plan with regards to cost.
    never-mentions: the subject is

  - id: no-es-caveat-for-a-short-negative
    sentence: He [do]n't like it.
    level: B1
    rule: third-person-s
    never-mentions: -es

  - id: a-bare-verb-may-be-past
    sentence: I think that she [bring] soup because I was ill.
    rule: third-person-s
    mentions: use "brought"

  - id: the-noun-may-be-what-is-wrong
    sentence: The maps [shows] two islands.
    rule: no-s-with-plural-subject
    mentions: write "map shows"

  - id: which-may-be-a-whole-idea
    sentence: They burn old tyres which [causes] smoke.
    rule: agreement-in-relative-clause
    mentions: the whole idea
