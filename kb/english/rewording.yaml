# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: same-idea-other-kind-of-word
    name: One idea, another kind of word
    class: word-form
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Words of one family carry the same idea, but each has its own job in a sentence.
    reasoning:
      - when: right is (person-word or countable-people)
        text: '"{capitalise(word)}" and "{right}" are from one word family. To name people, use the noun "{right}".'
      - when: right is noun
        text: >-
          "{capitalise(word)}" and "{right}" are from one word family. To name the thing or idea, use the noun
          "{right}".
      - when: right is (adjective or modifier or describing-clause)
        text: >-
          "{capitalise(word)}" and "{right}" are from one word family. To describe someone or something, use "{right}".
      - when: right is adverb-word
        text: '"{capitalise(word)}" and "{right}" are from one word family. To say how, use the adverb "{right}".'
      - '"{capitalise(word)}" and "{right}" are from one word family. The verb "{right}" gives the idea as an action.'

  - id: linking-word-does-not-join
    name: '"However" and "therefore" do not join sentences'
    class: joining
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: Words like "however" and "therefore" link ideas, but they do not join two sentences into one.
    reasoning: >-
      To start a new sentence, "{linker}" needs a full stop or a semicolon (;) before it. "{capitalise(joiner)}" can
      join the two parts without one.
    examples:
      - It was late, but we stayed.
      - It was late. However, we stayed.

  - id: stop-in-place-of-a-joining-word
    name: A stop in place of a joining word
    class: joining
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: Two full sentences can be joined with a word like "and", or kept apart with a full stop or a semicolon.
    reasoning:
      - when: mark is ";"
        text: A semicolon (;) can join two full sentences whose ideas are close, so you do not need "{joiner}" with it.
      - The part after "{joiner}" can stand alone, and two short sentences are often easier to read than a long one.

  - id: joining-word-for-a-second-subject
    name: One subject for two verbs
    class: joining
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: To say two things about one person or thing, join them, and name the person or thing only once.
    reasoning:
      - when: joiner is "and"
        text: '"{capitalise(doer)}" starts a new sentence. "And" joins the two verbs, so they can share one subject.'
      - '"{capitalise(doer)}" starts a new idea. "{capitalise(joiner)}" ties that idea to the words just before it.'

  - id: subject-and-be-together
    name: A subject and "be"
    class: missing-word
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A full sentence needs a subject, and a verb that shows the time.
    reasoning: The part with "{rest}" has no subject or "be" of its own, and "{stretch(doer, being)}" gives it both.

  - id: verb-after-than-or-as
    name: A verb after "than" or "as"
    class: comparison
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After "than" or "as", careful writing often has a subject and a short verb.
    reasoning: After "{opening}", careful writing often has a subject and a short verb, to show just what you compare.

  - id: not-turns-the-meaning
    name: '"Not" changes the meaning'
    class: negation
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A word like "not" gives a sentence the opposite meaning.
    reasoning:
      - when: only-puts-in
        text: Without "{negative}", your words say the opposite, so check which meaning you want.
      - With "{negative}", your words say the opposite, so check which meaning you want.

  - id: or-not-is-understood
    name: '"Or not" after "whether"'
    class: extra-word
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: '"Whether" already shows that the answer may be yes or no.'
    reasoning: '"{capitalise(opening)}" already shows that the answer may be yes or no, so "or not" is often left out.'

  - id: most-or-most-of-the
    name: '"Most" or "most of the"'
    class: determiner
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use "most of the" for one group that the reader knows, and "most" alone when you speak in general.
    reasoning: >-
      "{capitalise(amount.lower)} of the" is for a group that the reader already knows. For "{thing}" in general, use
      "{amount.lower}" alone.

  - id: all-or-the-whole
    name: '"All" or "the whole"'
    class: determiner
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: For every part of one thing, "the whole" is more usual than "all the".
    reasoning: '"{capitalise(thing)}" is one thing or group. For every part of it, "{whole}" is more usual than "all".'

  - id: word-for-a-sign
    name: Full words for signs and short forms
    class: word-choice
    category: OTHER
    level: B1
    verdict: optional
    word-by-word: true
    check-from: 1
    text: Signs and short forms are good for notes. In an essay or a letter, write the full word.
    reasoning: '"{sign}" is good for notes, but essays and letters usually have the full word.'

  - id: there-for-what-happens
    name: '"There is" for what exists or happens'
    class: missing-word
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use "there" and a form of "be" to say that something exists or happens.
    reasoning: To say that something exists or happens, we put "there" and a form of "be" before a noun like "{thing}".

  - id: is-that-after-a-noun
    name: '"The reason is that ..."'
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use "is that" to join a noun like "reason" or "problem" to the sentence that explains it.
    reasoning:
      - when: exists(cause)
        text: '"{capitalise(thing)}" already shows that you say why, so careful writers use "that", not "because".'
      - '"{capitalise(thing)}" needs a verb, and "{being} that" joins it to the sentence that explains it.'

  - id: to-be-is-understood
    name: No "to be" after "seem" or "make"
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After verbs like "seem" and "make", a describing word can come with no "to be".
    reasoning: After "{action.lemma}", a describing word or a noun can come with no "to be" before it.

  - id: very-with-the-wrong-word
    name: Where "very" does not fit
    class: extra-word
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: '"Very" goes before a plain adjective or adverb, as in "very big".'
    reasoning:
      - when: quality is (comparative or superlative)
        text: '"{capitalise(quality)}" already compares, so it does not usually take "very".'
      - '"Very" goes before a word like "big" or "fast", and not before a verb like "{quality}".'

  - id: size-word-for-an-amount
    name: '"Big" or "a lot of"'
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use "big" for the size of one thing, and "a lot of" for an amount.
    reasoning: '"{capitalise(size)}" gives the size of one thing. For a large amount of "{thing}", we say "a lot of".'

  - id: number-and-noun-as-one-word
    name: '"A ten-year-old girl"'
    class: noun-number
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: When a number and a noun describe something together, they take a hyphen (-), and the noun has no -s.
    reasoning: >-
      When "{count}" and "{unit.lemma}" describe something together, they take a hyphen (-), and "{unit.lemma}" has no
      -s.

  - id: one-word-in-two-pieces
    name: One word in two pieces
    class: spelling
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Some long words sound like two short ones, but we write them as one.
    reasoning: '"{capitalise(whole)}" may sound like two words, but we write it as one.'

  - id: bigger-difference
    name: '"Much" before a word that compares'
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: '"Much", "far" and "a lot" can go before a word like "better" or "more".'
    reasoning:
      - when: only-puts-in
        text: Before "{quality}", "{degree}" shows that the difference is big.
      - Before "{quality}", "{degree}" shows that the difference is big. Keep it only if you need that meaning here.

  - id: subject-again-in-a-short-form
    name: A second subject in "it's"
    class: extra-word
    category: OTHER
    level: A2
    verdict: wrong
    word-by-word: true
    check-from: 1
    text: A verb needs only one subject.
    reasoning: '"{capitalise(again.written)}" has "{again.lower}" inside it, but "{doer}" is already the subject.'

lists:
  - id: linkers-that-need-a-stop
    about: Linking words that start a sentence, and cannot join it to the one before.
    words:
      - however
      - therefore
      - thus
      - hence
      - consequently
      - moreover
      - furthermore
      - nevertheless
      - nonetheless
      - besides
      - additionally
      - as a result
      - in addition
      - on the other hand

  - id: words-for-signs
    about: Signs and shortened words, and what they stand for.
    pairs:
      /: or
      '&': and
      +: and
      '%': percent
      '@': at
      ad: advertisement
      ads: advertisement
      approx: approximately
      dept: department
      e.g.: for example
      eg: for example
      esp: especially
      esp.: especially
      ex: example
      exam: examination
      govt: government
      i.e.: that is
      info: information
      kg: kilogram
      km: kilometre
      lab: laboratory
      min: minute
      mins: minute
      pic: picture
      pics: picture
      prof: professor
      tv: television
      uni: university
      vs: versus

tests:
  - id: a-verb-gives-the-idea-of-its-noun
    sentence: The town [had a quick growth].
    corrected: The town grew fast.
    mentions: one word family

  - id: a-semicolon-for-and-is-no-error
    sentence: The shop was shut [and] we went home.
    corrected: The shop was shut; we went home.
    verdict: optional
