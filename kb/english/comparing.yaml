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
        text: The word "{form}" is short and ends in -y, so the "y" becomes "i" before the ending.
      - when: degree is "most"
        text: The word "{form}" is short, so it takes -est.
      - The word "{form}" is short, so it takes -er.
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
    reasoning: The adjective "{plain}" is too long for these endings.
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
      - Here you use "than", but "{form}" alone does not compare.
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
    text: After a word like "bigger", "more" or "rather", use "than" before the second thing.
    caveats: senior-to
    reasoning:
      - when: joiner is "then" and form.previous is more-or-less
        text: Here "{form.previous} {form}" needs "than". "Then" means "at that time" or "next".
      - when: joiner is "then"
        text: Here "{form}" needs "than". "Then" sounds almost the same, but it means "at that time" or "next".
      - when: error.change = "add"
        text: Here "{form}" compares, and the second thing comes next.
      - when: form.previous is more-or-less
        text: Here "{form.previous} {form}" starts to compare two things, and "{joiner}" cannot join them.
      - Here "{form}" starts to compare two things, and "{joiner}" cannot join them.
    examples:
      - A car is faster than a bike.
      - I read more than my sister.

  - id: as-adjective-as
    name: As ... as
    class: comparison
    category: ADJ:FORM
    level: B1
    requires: comparative-before-than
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
      - Tom is as tall as his father.
      - It is not as cold as yesterday.

  - id: the-same-as
    name: The same as
    class: comparison
    category: PREP
    level: A2
    text: To say that two things are not different, use "the same as".
    reasoning: Here the second thing comes after "{same}".
    phrase: the same as
    examples:
      - Your phone is the same as mine.

  - id: much-with-comparatives
    name: '"Much", not "very", with a comparative'
    class: comparison
    category: ADV
    level: B1
    requires: comparative-before-than
    ideas: comparative
    text: To make a comparative stronger, use "much", "far" or "a lot".
    reasoning: Here "{form}" is a comparative, so "{degree}" cannot come right before it.
    hint: Look at "{form}". Can "{degree}" come before a word that compares?
    examples:
      - The train is much faster.
      - I feel a lot better today.

  - id: superlative-for-a-group
    name: A superlative for the top one of a group
    class: comparison
    category: ADJ:FORM
    level: A2
    ideas: superlative, comparative
    text: For the top one of a big group, use a superlative, like "oldest" or "most useful".
    reasoning: Here "{group}" points to a whole group, not to one other thing.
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
    text: Many words have three forms, like "tall", "taller" and "tallest". Each has its own meaning.
    meaning: '"{capitalise(error.original)}" {what-the-degree-does(old)}, and "{error.fix}" {what-the-degree-does(new)}.'

  - id: either-comparative
    name: Words that compare in two ways
    class: comparison
    category: ADJ:FORM
    level: B1
    requires: short-adjectives-take-er
    verdict: optional
    ideas: comparative
    text: Some words can compare in two ways, with an ending or with "more" and "most".
    reasoning: The word "{form}" is one of them.
    examples:
      - This way is simpler, or more simple.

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
