# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: him-is
    sentence: '[Him] is my brother.'
    rule: subject-pronoun-form
    fix: He

  - id: a-capital-is-no-change-of-pronoun
    sentence: Then [i] left.
    corrected: Then I left.
    never-mentions: in the place of the subject

  - id: with-she
    sentence: I went to the park with [she].
    rule: object-pronoun-form
    fix: her

  - id: he-name
    sentence: '[He] name is Omar.'
    rule: possessive-before-noun
    fix: His

  - id: is-my
    sentence: This bag is [my].
    rule: possessive-with-no-noun
    fix: mine

  - id: hisself
    sentence: He hurt [hisself].
    rule: reflexive-form
    fix: himself

  - id: feel-myself
    sentence: I feel [myself] happy here.
    rule: needless-reflexive

  - id: photos-and-it
    sentence: I take photos and send [it] to my friends.
    rule: pronoun-matches-noun
    fix: them

  - id: he-or-she-depends-on-the-meaning
    sentence: I know [he] is a nurse.
    corrected: I know she is a nurse.
    rule: pronoun-person
    never-mentions: problem

  - id: a-girl-which
    sentence: I met a girl [which] speaks Thai.
    rule: who-for-people
    fix: who

  - id: a-phone-who
    sentence: I have a phone [who] takes good photos.
    rule: which-for-things
    fix: which

  - id: the-book-what
    sentence: This is the book [what] I need.
    rule: no-what-after-a-noun
    fix: that

  - id: who-his
    sentence: I have a friend [who his] father is a pilot.
    rule: whose-for-owners
    fix: whose

  - id: there-are-people-think
    sentence: There are many people []think that this is wrong.
    rule: missing-relative-pronoun
    fix: who

  - id: that-for-people-is-not-wrong
    sentence: I like people [that] smile.
    corrected: I like people who smile.
    rule: that-who-or-which
    mentions: not wrong

  - id: they-for-one-person
    sentence: Every driver should check [his] tyres.
    corrected: Every driver should check their tyres.
    rule: pronoun-person
    mentions: one person who may be

  - id: a-pronoun-for-a-noun-used-before
    sentence: I have a bike and I love [the bike].
    corrected: I have a bike and I love it.
    rule: noun-or-pronoun
    mentions: already used

  - id: a-reflexive-that-was-taken-out
    sentence: He washed [himself] and left.
    corrected: He washed and left.
    mentions: works without it
