# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: teaches-compare-only-once
    sentence: "Our team is [more] stronger now."
    level: B1
    rule: compare-only-once
    mentions: already compares

  - id: teaches-short-adjectives-take-er
    sentence: "Maths is [more easy] than history."
    level: B1
    rule: short-adjectives-take-er
    fix: easier
    mentions: ends in -y

  - id: teaches-long-adjectives-take-more
    sentence: "It is the [dangerousest] road here."
    level: B1
    rule: long-adjectives-take-more
    fix: most dangerous
    mentions: too long

  - id: teaches-irregular-comparison
    sentence: "My cold is [more bad] today."
    level: B1
    rule: irregular-comparison
    fix: worse
    mentions: worst

  - id: teaches-comparative-before-than
    sentence: "A plane is [fast] than a ship."
    level: B1
    rule: comparative-before-than
    fix: faster
    mentions: does not compare

  - id: teaches-than-after-comparative
    sentence: "Dogs are bigger [then] cats."
    level: B1
    rule: than-after-comparative
    fix: than
    mentions: at that time

  - id: teaches-as-adjective-as
    sentence: "He is as [older] as my uncle."
    level: B1
    rule: as-adjective-as
    fix: old
    mentions: between

  - id: teaches-the-same-as
    sentence: "Her coat is the same [than] mine."
    level: B1
    rule: the-same-as
    fix: as
    mentions: the same as

  - id: teaches-much-with-comparatives
    sentence: "The river is [very] deeper here."
    level: B1
    rule: much-with-comparatives
    fix: much
    mentions: is a comparative

  - id: teaches-superlative-for-a-group
    sentence: "It is the [longer] river in the world."
    level: B1
    rule: superlative-for-a-group
    fix: longest
    mentions: in the world

  - id: teaches-adverb-with-a-verb
    sentence: "He dances very [good]."
    level: B1
    rule: adverb-with-a-verb
    fix: well
    mentions: its adverb is

  - id: teaches-adverb-before-an-adjective
    sentence: "The hall was [complete] empty."
    level: B1
    rule: adverb-before-an-adjective
    fix: completely
    mentions: empty

  - id: teaches-adverb-for-the-whole-sentence
    sentence: "[Fortunate], we found the keys."
    level: B1
    rule: adverb-for-the-whole-sentence
    fix: Fortunately
    mentions: whole idea

  - id: teaches-adjective-before-a-noun
    sentence: "We noticed a [suddenly] change."
    level: B1
    rule: adjective-before-a-noun
    fix: sudden
    mentions: the noun

  - id: teaches-adjective-after-a-linking-verb
    sentence: "The baby seems [happily]."
    level: B1
    rule: adjective-after-a-linking-verb
    fix: happy
    mentions: seems

  - id: teaches-adverbs-without-ly
    sentence: "We worked [hardly]."
    level: B1
    rule: adverbs-without-ly
    fix: hard
    mentions: almost not

  - id: teaches-ed-adjective-for-a-feeling
    sentence: "She is [interesting] in cars."
    level: B1
    rule: ed-adjective-for-a-feeling
    fix: interested
    mentions: how someone feels

  - id: teaches-ing-adjective-for-the-cause
    sentence: "It was a very [excited] match."
    level: B1
    rule: ing-adjective-for-the-cause
    fix: exciting
    mentions: gives the feeling

  - id: teaches-adjective-needs-ed
    sentence: "He is a [talent] musician."
    level: B1
    rule: adjective-needs-ed
    fix: talented
    mentions: not the adjective

  - id: teaches-adjectives-have-no-plural
    sentence: "They sell [expensives] watches."
    level: B1
    rule: adjectives-have-no-plural
    fix: expensive
    mentions: describes

  - id: teaches-adjective-not-noun
    sentence: "The ice is very [danger]."
    level: B1
    rule: adjective-not-noun
    fix: dangerous
    mentions: is a noun

  - id: teaches-noun-not-adjective
    sentence: "Nobody knows the [true]."
    level: B1
    rule: noun-not-adjective
    fix: truth
    mentions: is an adjective

  - id: teaches-verb-not-noun
    sentence: "You must [decision] now."
    level: B1
    rule: verb-not-noun
    fix: decide
    mentions: need a verb

  - id: teaches-noun-not-verb
    sentence: "We waited for his [arrive]."
    level: B1
    rule: noun-not-verb
    fix: arrival
    mentions: need a noun

  - id: teaches-noun-rather-than-ing
    sentence: "The [destroying] of forests must stop."
    level: B1
    rule: noun-rather-than-ing
    fix: destruction
    mentions: its own noun

  - id: teaches-adjective-for-a-country
    sentence: "We like [Mexico] food."
    level: B1
    rule: adjective-for-a-country
    fix: Mexican
    mentions: name of the place

  - id: teaches-such-before-a-noun
    sentence: "They are [so] nice neighbours."
    level: B1
    rule: such-before-a-noun
    fix: such
    mentions: neighbours

  - id: teaches-so-with-a-result
    sentence: "It was [too] dark that we got lost."
    level: B1
    rule: so-with-a-result
    fix: so
    mentions: result

  - id: teaches-very-before-an-adjective
    sentence: "The room is too [much] small."
    level: B1
    rule: very-before-an-adjective
    mentions: is an adjective

  - id: teaches-verbs-that-go-with-nouns
    sentence: "We must [do] an effort."
    level: B1
    rule: verbs-that-go-with-nouns
    fix: make
    mentions: effort

  - id: teaches-adjectives-that-go-with-nouns
    sentence: "There was [strong] traffic today."
    level: B1
    rule: adjectives-that-go-with-nouns
    fix: heavy
    mentions: traffic

  - id: teaches-be-for-age
    sentence: "My cousin [has] nine years old."
    level: B1
    rule: be-for-age
    fix: is
    mentions: an age

  - id: teaches-words-that-look-alike
    sentence: "You will [loose] your ticket."
    level: B1
    rule: words-that-look-alike
    fix: lose
    mentions: not tight

  - id: teaches-there-their-theyre
    sentence: "The boys forgot about [there] bags."
    level: B1
    rule: there-their-theyre
    fix: their
    mentions: belongs

  - id: teaches-your-or-youre
    sentence: "I hope [your] not angry."
    level: B1
    rule: your-or-youre
    fix: you're
    mentions: you are

  - id: teaches-to-or-too
    sentence: "The soup is [to] salty."
    level: B1
    rule: to-or-too
    fix: too
    mentions: stronger

  - id: teaches-one-word-or-two
    sentence: "We swim [everyday]."
    level: B1
    rule: one-word-or-two
    fix: every day
    mentions: each day

  - id: teaches-say-or-tell
    sentence: "He [said] us a story."
    level: B1
    rule: say-or-tell
    fix: told
    mentions: who hears

  - id: teaches-rise-or-raise
    sentence: "They want to [rise] taxes."
    level: B1
    rule: rise-or-raise
    fix: raise
    mentions: has an object

  - id: teaches-verbs-with-two-sides
    sentence: "Please [borrow] me your bike."
    level: B1
    rule: verbs-with-two-sides
    fix: lend
    mentions: give it back

  - id: a-comparative-changes-the-meaning
    sentence: The [young] players sat down.
    corrected: The younger players sat down.
    rule: degrees-of-comparison
    mentions: compares with something else

  - id: near-meanings-are-both-explained
    sentence: We [passed] a week in Rome.
    corrected: We spent a week in Rome.
    rule: words-with-near-meanings
    mentions: money or time

  - id: take-for-make-is-not-a-slip-of-the-pen
    sentence: They [take] cakes.
    corrected: They make cakes.
    never-mentions: almost the same

  - id: a-noun-before-a-noun-is-not-called-wrong
    sentence: They sell [luxury] cars.
    corrected: They sell luxurious cars.
    never-mentions: This is a problem

  - id: an-adjective-after-something-is-not-about-the-verb
    sentence: Let us cook something [different].
    corrected: Let us cook something differently.
    never-mentions: tells us about the verb

  - id: making-fun-of-is-good-english
    sentence: They made fun of my hat.
    correct: true

  - id: an-adverb-before-a-participle-is-right
    sentence: They slept in a hastily built hut.
    correct: true

  - id: a-distant-more-does-not-explain-than
    sentence: More people now choose to walk to work instead [of] driving.
    corrected: More people now choose to walk to work instead than driving.
    never-mentions: starts to compare
