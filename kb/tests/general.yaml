# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: moved-word-is-not-taken-out
    sentence: I know how the test is [hard].
    corrected: I know how hard the test is.
    never-mentions: takes out

  - id: moved-phrase-is-not-added
    sentence: We saw [] in the old town near the river a fox.
    corrected: We saw a fox in the old town near the river.
    mentions: another place

  - id: added-word-is-placed-by-a-word-that-stays
    sentence: We slept in [] old huts.
    corrected: We slept in a warm cabin.
    never-mentions: before "old"

  - id: a-quotation-mark-is-named
    sentence: 'We watched "Red Sky"[.] and went home.'
    corrected: 'We watched "Red Sky" and went home.'
    mentions: after the quotation mark

  - id: a-colon-in-a-time-starts-no-list
    sentence: It starts at 19 [=] 30 today.
    corrected: 'It starts at 19 : 30 today.'
    never-mentions: list

  - id: an-added-semicolon-is-no-colon
    sentence: They may be sad[] but you know that.
    corrected: They may be sad; but you know that.
    never-mentions: points to

  - id: off-after-a-verb-is-no-preposition
    sentence: They cut [] the water.
    corrected: They cut off the water.
    never-mentions: preposition

  - id: a-wrong-z-is-a-misspelling
    sentence: It was a big [surprize] for us.
    corrected: It was a big surprise for us.
    rule: misspelt-word

  - id: a-misspelling-may-get-a-new-ending-too
    sentence: It is a [compitition] market.
    corrected: It is a competitive market.
    mentions: different ending

  - id: because-and-since-both-give-a-reason
    sentence: I left [because] I was tired.
    corrected: I left since I was tired.
    mentions: can give a reason

  - id: a-single-quotation-mark-is-no-apostrophe
    sentence: We saw [']Red Sky" last week.
    corrected: We saw "Red Sky" last week.
    never-mentions: apostrophe

  - id: a-word-that-moves-and-changes-is-not-taken-out
    sentence: We stayed in a full of old books [rooms].
    corrected: We stayed in a room which was full of old books.
    rule: general-part-of-a-rewrite
    never-mentions: takes out

  - id: a-piece-of-a-rewrite-is-shown-with-the-rest
    sentence: We must cut [the use of] water at home.
    corrected: We must cut water consumption at home.
    mentions: water consumption

  - id: night-is-no-point-in-time
    sentence: Owls hunt [in] night.
    corrected: Owls hunt at night.
    never-mentions: point in time

  - id: the-first-noun-of-a-list-is-not-plural
    sentence: There [are] a bank, a school and two shops.
    corrected: There is a bank, a school and two shops.
    never-mentions: which is plural

  - id: a-verb-does-not-go-with-what
    sentence: They sell old things which [is] broken.
    corrected: They sell old things what are broken.
    never-mentions: goes with "what"

  - id: a-lost-article-does-not-explain-the-word-in-its-place
    sentence: I see this as [an] answer.
    corrected: I see this as giving answers.
    never-mentions: does not go with

  - id: reassurance-names-the-word-that-it-means
    sentence: '[And] he go home.'
    corrected: He goes home.
    mentions: not wrong to use "And"

  - id: a-word-that-goes-in-a-rewording-is-not-just-taken-out
    sentence: I met a baker [and] he sells bread.
    corrected: I met a baker who sells bread.
    mentions: larger change

  - id: a-lost-mark-does-not-run-words-together
    sentence: We left at noon[; ]the end.
    corrected: We left at noonthe end.
    mentions: takes out the semicolon

  - id: a-mark-and-the-words-after-it-go-without-making-a-new-word
    sentence: We did it in an hour[;] the same!
    corrected: We did it in an hour.
    never-mentions: hourthe

  - id: lower-as-a-verb-compares-nothing
    sentence: They raise one tax, and [low] the other tax.
    corrected: They raise one tax, and lower the other tax.
    never-mentions: compar

  - id: the-correctors-slip-is-not-the-learners
    sentence: It snows in [many] parts of Norway.
    corrected: It snows in may parts of Norway.
    never-mentions: mistake

  - id: for-before-reasons-gives-a-reason
    sentence: I like it [in] two reasons.
    corrected: I like it for two reasons.
    never-mentions: meant for
