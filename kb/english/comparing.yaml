# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: compare-only-once
    name: Not "more" and -er together
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative, superlative
    text: Do not put "more" or "most" before a word like "bigger" or "biggest".
    reasoning: The word "{form}" already compares, so it does not need "{degree}".
    hint: Look at "{form}". Does it already compare?
    examples:
      - My bag is heavier than yours.
      - This is the oldest house here.

  - id: short-adjectives-take-er
    name: Short adjectives take -er and -est
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative, superlative, syllable
    text: To compare with a short word, we usually add -er or -est, not "more" or "most".
    reasoning:
      - when: ends-with(form, "y") and length(form) > 3
        text: '"{capitalise(form)}" is short, so it takes an ending, not "{degree}". Its "y" becomes "i".'
      - when: degree is "most"
        text: The word "{form}" is short, so it takes -est, not "most".
      - The word "{form}" is short, so it takes -er, not "more".
    hint: Is "{form}" a short word or a long word?
    examples:
      - The bus is slower than the train.
      - July is the hottest month.

  - id: long-adjectives-take-more
    name: Long adjectives take "more" and "most"
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative, superlative, syllable
    text: To compare with a long adjective, we use "more" or "most". Do not add -er or -est.
    reasoning: The adjective "{plain}" is long, so it takes "more" or "most", not -er or -est.
    hint: Is "{plain}" a short word or a long word?
    examples:
      - Gold is more expensive than silver.
      - It was the most difficult test.

  - id: irregular-comparison
    name: Better, worse and further
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative, superlative
    text: A few common words have special forms for comparing. You need to learn them.
    reasoning: The forms are "{plain}", "{irregular-comparative(plain)}" and "{irregular-superlative(plain)}".
    examples:
      - Today is better than yesterday.
      - That was my worst day.

  - id: comparative-before-than
    name: A comparative before "than"
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative
    text: To compare two things with "than", use a comparative, like "older" or "more useful".
    reasoning:
      - when: form is tag ["JJS", "RBS"] or form is "most"
        text: The word "{form}" is for the top one of a group, so it does not go with "than".
      - '"Than" needs a word that compares, and "{form}" alone does not.'
    hint: Look at "than". Which form of "{form}" goes with it?
    examples:
      - Ana is younger than her brother.
      - A sofa is more comfortable than a chair.

  - id: than-after-comparative
    name: '"Than" after a comparative'
    class: comparison
    category: SPELL
    level: A2
    ideas: comparative
    text: When you compare, use "than" before the second thing.
    caveats: senior-to
    reasoning:
      - when: joiner is "then" and form.previous is more-or-less
        text: Here "{form.previous} {form}" needs "than". "Then" means "at that time" or "next".
      - when: joiner is "then"
        text: Here "{form}" needs "than". "Then" sounds almost the same, but it means "at that time" or "next".
      - when: error.change = "add"
        text: Here "{form}" compares, so the second thing needs "than" before it.
      - when: form is "more/less/fewer" and <form any-word number>
        text: To compare with a number, we say "{form.lower} than", not "{form.lower} {joiner}".
      - when: form.previous is more-or-less
        text: Here "{form.previous} {form}" compares two things, so it needs "than", not "{joiner}".
      - Here "{form}" compares two things, so it needs "than", not "{joiner}".
    examples:
      - A car is faster than a bike.
      - I read more than my sister.

  - id: phrases-with-than
    name: Other than, different than, no sooner than
    class: comparison
    category: SPELL
    level: B1
    word-by-word: true
    text: '"Than" also comes after a few words like "other".'
    reasoning:
      - when: form is "other"
        text: To mean "except" or "different from", "other" goes with "than", not "{joiner}".
      - when: form is "sooner"
        text: '"No sooner" goes with "than". Together they say that one thing happens just after another.'
      - After "{form.lower}", we say "from", or "than" in the US, but not "{joiner}".
    examples:
      - I speak no language other than Polish.

  - id: as-adjective-as
    name: As ... as
    class: comparison
    category: ADJ:FORM
    level: B1
    ideas: comparative
    text: To compare with "as ... as", put the simple form of the word in the middle, and "as" on both sides.
    reasoning:
      - when: exists(joiner)
        text: You start with "as {form}", so the second part needs the same small word, not "{joiner}".
      - when: error.change = "add"
        text: Here "{form}" needs "as" on both sides.
      - Here "{form}" is between "as" and "as", so it cannot be a comparative or a superlative.
    hint: Look at the words on both sides of "{form}". Do all three fit together?
    examples:
      - Tom is as tall as the fridge.
      - It is not as cold as yesterday.

  - id: the-same-as
    name: The same as
    class: comparison
    category: PREP
    level: A2
    text: To say that two things are not different, use "the same as".
    reasoning: After "{same}", the second thing needs "as" before it.
    phrase: the same as
    examples:
      - Your phone is the same as mine.

  - id: much-with-comparatives
    name: '"Much", not "very", with a comparative'
    class: comparison
    category: ADV
    level: B1
    ideas: comparative
    text: To make a comparative stronger, use "much", "far" or "a lot".
    reasoning: '"{capitalise(form)}" compares, so we make it stronger with "much", not "{degree}".'
    hint: Look at "{form}". Can "{degree}" come before a word that compares?
    examples:
      - The train is much faster.
      - I feel a lot better today.

  - id: superlative-for-a-group
    name: A superlative for the top one of a group
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: comparative
    text: For the top one of a big group, use a superlative, like "oldest" or "most useful".
    reasoning: Here "{group}" points to a whole group, so you need the form with -est or "most".
    hint: Look at "{group}". Do you compare two things, or many?
    examples:
      - She is the fastest runner in our school.
      - It is the best film I have ever seen.

  - id: degrees-of-comparison
    name: Old, older or oldest
    class: comparison
    category: ADJ:FORM
    level: A2
    verdict: depends
    ideas: comparative, superlative
    word-by-word: true
    text: Many words have three forms, like "tall", "taller" and "tallest". Each has its own meaning.
    meaning:
      - when: degree-of(old) = 3 and degree-of(new) = 2
        text: >-
          "{capitalise(error.original)}" compares with a whole group, and "{lower-case(error.fix)}" compares with
          something else.
      - when: degree-of(old) = 3 and degree-of(new) = 1
        text: >-
          "{capitalise(error.original)}" compares with a whole group, and "{lower-case(error.fix)}" describes without
          comparing.
      - when: degree-of(old) = 2 and degree-of(new) = 3
        text: >-
          "{capitalise(error.original)}" compares with something else, and "{lower-case(error.fix)}" compares with a
          whole group.
      - when: degree-of(old) = 2 and degree-of(new) = 1
        text: >-
          "{capitalise(error.original)}" compares with something else, and "{lower-case(error.fix)}" describes without
          comparing.
      - when: degree-of(old) = 1 and degree-of(new) = 3
        text: >-
          "{capitalise(error.original)}" describes without comparing, and "{lower-case(error.fix)}" compares with a
          whole group.
      - when: degree-of(old) = 1 and degree-of(new) = 2
        text: >-
          "{capitalise(error.original)}" describes without comparing, and "{lower-case(error.fix)}" compares with
          something else.

  - id: either-comparative
    name: Words that compare in two ways
    class: comparison
    category: ADJ:FORM
    level: B1
    verdict: optional
    ideas: comparative
    text: Some words can compare in two ways, with an ending or with "more" and "most".
    reasoning: '"{capitalise(form)}" can compare with an ending, or with "more" and "most".'
    examples:
      - This way is simpler, or more simple.

  - id: such-before-a-noun
    name: '"Such" before a noun'
    class: word-choice
    category: OTHER
    level: B1
    ideas: adjective, noun
    text: Use "so" before an adjective alone. If a noun comes after the adjective, use "such" or "such a".
    reasoning: The noun "{thing}" follows, so you need "such", not "so".
    hint: Look at the noun "{thing}". Can "so" go with a noun?
    examples:
      - The day was so hot. It was such a hot day.

  - id: so-before-an-adjective
    name: '"So" before an adjective alone'
    class: word-choice
    category: OTHER
    level: B1
    ideas: adjective
    text: Use "so", not "such", before "many", "much" or an adjective with no noun.
    reasoning:
      - when: quality is lower ["many", "much"]
        text: Before "{quality}" we use "so", not "such".
      - No noun follows "{quality}", so you need "so", not "such".
    examples:
      - The test was so easy.

  - id: so-with-a-result
    name: So ... that
    class: word-choice
    category: ADV
    level: B1
    text: To give a result with "that", use "so" before the adjective, not "too" or "very".
    reasoning: The words after "that" give a result, so "{quality}" needs "so" before it.
    hint: Look at "that". Which word before "{quality}" leads to a result?
    examples:
      - The bag was so heavy that I fell.

  - id: too-is-more-than-you-want
    name: Too, very and so
    class: word-choice
    category: ADV
    level: A2
    verdict: depends
    word-by-word: true
    text: '"Too" usually means more than is good or possible. "Very" and "so" only make a word stronger.'
    meaning: >-
      "Too {quality}" usually says that there is a problem. "{capitalise(other)} {quality}" does not have to mean that.
    examples:
      - The tea is very hot, but not too hot to drink.

  - id: very-before-an-adjective
    name: No "much" before a simple adjective
    class: extra-word
    category: ADV
    level: A2
    ideas: adjective
    text: Put "very", "so" or "too" right before most adjectives, with no "much".
    reasoning: Here "{quality}" is an adjective, so "{degree}" is enough.
    hint: What kind of word is "{quality}"? Does it need every word before it?
    examples:
      - The box is too heavy.

caveats:
  - id: senior-to
    in-general: A few words that compare take "to", as in "senior to" and "superior to".

lists:
  - id: er-adjectives
    about: >-
      Adjectives and adverbs that nearly always compare with -er and -est. Those that often take "more" too, like
      "clear", are left out.
    words: >-
      big, small, large, tall, short, long, high, low, old, young, new, fast, slow, quick, cheap, rich, poor, strong,
      weak,
      hot, cold, warm, cool, hard, soft, easy, happy, busy, heavy, early, late, near, close, deep, wide, thin, thick,
      fat, slim,
      light, dark, bright, loud, clean, dirty, nice, great, smart, safe, sweet, wet, dry, tough, rough, smooth, tight,
      fresh,
      sad, pretty, ugly, funny, lucky, noisy, tasty, tidy, tiny, lazy, wealthy, hungry, sunny, soon, broad, steep,
      sharp,
      cute, brave, wise, mild, neat, quiet

  - id: either-way-adjectives
    about: Adjectives that have an -er form, but are often used with "more" as well.
    words: >-
      healthy, clear, simple, calm, free, true, sure, fair, proud, kind, strict, strange, rare, full, keen, fit, narrow,
      clever, gentle,
      angry, friendly, lively, lonely, lovely, risky, scary, crazy, silly, shallow, dense, fierce, harsh, pure, rude,
      wild,
      wealthy, quiet, hungry, brave, wise, tidy, lazy, noisy, sunny, tasty

  - id: irregular-comparative
    about: Words whose comparative is a different word.
    pairs: {good: better, well: better, bad: worse, badly: worse, far: further}

  - id: irregular-superlative
    about: Words whose superlative is a different word.
    pairs: {good: best, well: best, bad: worst, badly: worst, far: furthest}

  - id: made-up-comparison
    about: Forms that learners make by rule, with the word they come from.
    pairs: {
      gooder: good, goodest: good, betterer: good, bestest: good, badder: bad, bader: bad, badest: bad, worser: bad,
      worsest: bad, worstest: bad, farer: far, farest: far}

  - id: reporting-adjectives
    about: Comparatives that are often followed by a clause with "that", as in "It is better that you go".
    words: >-
      better, worse, clearer, likelier, safer, fairer, happier, surer, stranger, sadder, wiser, nicer, later, earlier,
      further,
      important, likely, probable, obvious, clear, evident, apparent, certain, sure, aware, convinced, confident,
      surprising, possible,
      concerned, worried, necessary, essential, plausible, remarkable, urgent, vital, optimistic, hopeful, surprised,
      interesting, true

  - id: endings-of-long-adjectives
    about: An adjective of six letters or more with one of these endings takes "more" and "most".
    words: >-
      ful, ous, ive, ant, ent, ing, able, ible, al, ult, ar, less, ic, ern, ed

  - id: words-that-lead-to-than
    about: Besides comparatives, these may come before "than".
    words: >-
      other, otherwise, else, different, differently, as, so, prefer, prefers, preferred, same, sooner

  - id: adjectives-that-compare-already
    about: These never need "more".
    words: >-
      superior, inferior, senior, junior, preferable, similar, opposite, double

  - id: adjectives-with-a-result
    about: After these, "that" starts a result, not a fact that someone has a feeling about.
    words: >-
      tired, hot, cold, big, small, heavy, expensive, busy, dark, loud, noisy, boring, crowded, long, hungry, weak,
      high, fast, slow, hard, difficult

  - id: adjectives-after-very-much
    about: These may follow "very much".
    words: >-
      alive, alike, aware, awake, afraid, different, like, worth, fun, involved, present, dependent, possible,
      available, open, superior, similar, welcome, true, active, real, relevant

map:
  - codes: m-double-comparative, MOST_COMPARATIVE, MOST_SUPERLATIVE
    rule: compare-only-once
  - codes: m-more-with-short-adjective
    rule: short-adjectives-take-er
  - codes: m-er-on-long-adjective
    rule: long-adjectives-take-more
  - codes: m-irregular-comparative
    rule: irregular-comparison
  - codes: m-missing-comparative
    rule: comparative-before-than
  - codes: m-then-for-than, COMP_THAN, LESS_MORE_THEN, RATHER_THEN
    rule: than-after-comparative
  - codes: m-as-as, AS_ADJ_AS
    rule: as-adjective-as
  - codes: m-very-comparative
    rule: much-with-comparatives
  - codes: m-comparative-for-superlative
    rule: superlative-for-a-group
  - codes: m-so-for-such
    rule: such-before-a-noun
  - codes: m-such-for-so
    rule: so-before-an-adjective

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
    mentions: becomes "i"

  - id: teaches-long-adjectives-take-more
    sentence: "It is the [dangerousest] road here."
    level: B1
    rule: long-adjectives-take-more
    fix: most dangerous
    mentions: is long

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
    mentions: needs a word that compares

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
    mentions: compares

  - id: teaches-superlative-for-a-group
    sentence: "It is the [longer] river in the world."
    level: B1
    rule: superlative-for-a-group
    fix: longest
    mentions: in the world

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

  - id: a-comparative-changes-the-meaning
    sentence: The [young] players sat down.
    corrected: The younger players sat down.
    rule: degrees-of-comparison
    mentions: compares with something else

  - id: than-belongs-to-the-word-that-compares
    sentence: The film is better for younger children [that] for us.
    corrected: The film is better for younger children than for us.
    rule: than-after-comparative
    mentions: '"better" compares'
