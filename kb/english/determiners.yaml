# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: this-or-these
    name: This or these
    class: determiner
    category: DET
    level: A1
    ideas: demonstrative, singular, plural
    text: '"These" and "those" go with plural nouns. "This" and "that" do not.'
    reasoning:
      - when: error.new.lower = "the" and noun is plural
        text: Here "{noun}" is plural. "The" goes with any noun.
      - when: error.new.lower = "the"
        text: Here "{noun}" is not plural. "The" goes with any noun.
      - when: noun is plural
        text: Here "{noun}" is plural, so "{word.lower}" does not go with it.
      - when: noun is (not (mass-noun or two-way-noun))
        text: Here "{noun}" is singular, so "{word.lower}" does not go with it.
      - Here "{noun}" is not plural, so "{word.lower}" does not go with it.
    says:
      corr_elab:
        - when: noun is may-be-meant-as-one
          text: Change {what-is-changed} to {what-is-added}, or write "{singular-form(noun)}" if you mean just one.
    hint: Is "{noun}" plural? Look at "{word}" again.
    examples:
      - These apples are green.
      - This music is loud.
      - Those days were fun.

  - id: much-or-many
    name: Much or many
    class: countability
    category: DET
    level: A2
    ideas: countable-noun, uncountable-noun, quantifier
    text: '"Many", "few" and "several" go with plural nouns. "Much" and "little" go with uncountable nouns.'
    says:
      rule:
        - when: word is ["less", "fewer"]
          text: In careful writing, "fewer" goes with plural nouns and "less" goes with uncountable nouns.
        - when: word is "every" and error.withheld
          text: '"Every" goes with countable nouns.'
        - when: word is "every"
          text: '"Every" goes with countable nouns. With uncountable nouns, use "all".'
        - '"Many", "few" and "several" go with plural nouns. "Much" and "little" go with uncountable nouns.'
    reasoning:
      - when: noun is plural
        text: Here "{noun}" is plural, so "{word.lower}" does not fit.
      - when: error.new.lower = "a lot of"
        text: Here "{noun}" is uncountable. "A lot of" goes with both kinds.
      - Here "{noun}" is uncountable, so "{word.lower}" does not fit.
    hint: Can you count "{noun}" here? Look at "{word}" again.
    examples:
      - How many eggs do we need?
      - We have little time.
      - I do not have much money.

  - id: other-or-another
    name: Other, another and others
    class: determiner
    category: DET
    level: A2
    ideas: determiner, singular, plural
    word-by-word: true
    text: Use "another" for one more thing, "other" before a plural or after "the", and "others" with no noun.
    reasoning:
      - when: word is "another" and word.previous is (article or owner-word)
        text: '"Another" means "an other", so after "{word.previous.lower}" we use "other".'
      - when: word is "another" and noun is plural
        text: '"Another" means one more, but "{noun}" is plural. Before a plural, use "other".'
      - when: word is "another"
        text: '"Another" means one more, but "{noun}" is uncountable, so it takes "other".'
      - when: word is lower "others"
        text: '"Others" stands alone. Before a noun like "{noun}", use "other".'
      - when: exists(noun)
        text: Here "{noun}" is singular and has no article. For one more, or a different one, use "another".
      - when: ends-with(error.fix, "others")
        text: With no noun after it, the word for other people or things is "others".
    hint: Look at the words next to "{word}". Which form fits?
    examples:
      - Try another shop. Other shops are cheaper.

  - id: one-determiner
    name: One determiner before a noun
    class: determiner
    category: DET
    level: A1
    ideas: article, determiner
    text: A noun takes only one word like "a", "the", "my" or "this".
    says:
      rule:
        - when: second is "both"
          text: '"Both" comes first, before any word like "the" or "my".'
    reasoning:
      - when: second is "both"
        text: We never put "{word.lower}" before "both".
      - Here you have both "{word.lower}" and "{second.lower}", and they do not go together.
    hint: Look at "{word}" and the word next to it. Do you need both?
    examples:
      - That is my bike.
      - I like these songs.

  - id: most-or-most-of
    name: Most or most of
    class: determiner
    category: DET
    level: A2
    ideas: quantifier
    word-by-word: true
    text: >-
      Say "most people" for people in general, and "most of the people" for one group. "Some", "many" and "all" work
      the same way.
    reasoning:
      - when: word is "almost"
        text: '"Almost" means "nearly". For "nearly all", use "most".'
      - when: word is "one" and exists(first)
        text: '"One of" does not say which one, so it has no "the" before it.'
      - when: error.change = "add"
        text: '"{capitalise(word.lower)} of" picks from a known group, so "{noun}" needs a word like "the" or "my".'
      - when: exists(first)
        text: When "most" means nearly all, it has no "the" before it.
      - >-
        "{capitalise(word.lower)} of" needs a word like "the" or "my" next. For "{noun.lower}" in general, use
        "{word.lower}" alone.
    hint: Look at "{word}" and the words next to it. Which form do you need?
    examples:
      - Most people like music.
      - Some of my friends came.

  - id: determiner-follows-noun
    name: The determiner changes with the words after it
    class: determiner
    category: DET
    verdict: depends
    ideas: determiner
    word-by-word: true
    text: Words like "a", "an", "this" and "these" must match the words after them.
    meaning:
      - when: error.old.count = 1 and error.new has word (not noun-introducer and not (plain-adjective or number))
        text: >-
          Here "{noun}" is changed to "{new-noun}", so "{word.lower}" cannot stay. The word in its place has another
          job.
      - Here "{noun}" is changed to "{new-noun}", and "{word.lower}" does not go with "{new-noun}".
      - Here "{noun}" is changed to the singular "{new-noun}", which needs a word like "{added.lower}" before it.
      - when: right is "an"
        text: After the changes, the next word is "{following}", which starts with a vowel sound.
      - After the changes, the next word is "{following}", which starts with a consonant sound.
    examples:
      - I have an old key and these new ones.

  - id: choosing-a-determiner
    name: Choosing a determiner
    class: determiner
    category: DET
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: determiner
    word-by-word: true
    text: The small word before a noun tells the reader which, whose or how many.
    meaning:
      - when: word is indefinite-article and right is "the" and noun-after(right) is has-of-phrase
        text: Here the words after "of" tell the reader which "{noun-after(right).lower}" you mean, so it takes "the".
      - when: word is "any" and word.previous is "no" and error.change = "remove"
        text: '"No" already means "not any", so "any" cannot follow it.'
      - '"A {amount.lower}" means some. Without "a", "{amount.lower}" means almost none.'
      - when: error.change = "remove" and word is "the" and noun is "place" and word.next is (ordinal-words or "last")
        text: For a position in a list or a race, we often say "{word.next.lower} place" with no "the".
      - when: error.change = "remove" and word is "the" and word.previous is calendar-month
        text: When the month comes first, we usually write the day with no "the".
      - when: error.change = "remove" and word is "a" and word.next is "half"
        text: We usually say "half" with no "a" before it.
      - when: error.change = "remove" and word is "a" and word.next is "one"
        text: '"A" already means one, so we do not use both words.'
      - when: right is owner-word and right.next is "best" and right.previous is lemma "do/try"
        text: To mean "try as hard as you can", we say "{right.previous.lemma} {right.lower} best".
      - when: word is "some" and right is "any"
        text: '"Some" means a certain number or amount. "Any" leaves it open, as in questions and after "if".'
      - when: word is "any" and right is "some"
        text: We usually use "any" in questions and after "not", and "some" in other sentences and in offers.
      - when: word is "any" and right is "no"
        text: '"Any" alone is not negative. For "not any", use "no".'
      - when: word is "one" and right is indefinite-article
        text: '"One" stresses the number: one, not two. When the number does not matter, use "{right.lower}".'
      - when: word is indefinite-article and right is "one"
        text: '"One" stresses the number: one, not two. "{capitalise(word.lower)}" does not.'
      - when: word is ["each", "every"] and right is ["each", "every"]
        text: '"Each" looks at people or things one by one. "Every" looks at them all together.'
      - when: word is pointing-determiner and right is "the"
        text: >-
          "{capitalise(word.lower)}" points at something or back to it. If the reader can already tell which you mean,
          "the" is enough.
      - when: word is owner-word and right is article
        text: '"{capitalise(word.lower)}" says whose it is. If that does not matter here, an article is enough.'
      - >-
        "{capitalise(word.lower)}" {determiner-meaning(word.lower)}. "{capitalise(right.lower)}"
        {determiner-meaning(right.lower)}.
      - when: right is indefinite-article and noun-after(right) is (singular and count-noun)
        text: >-
          In the {new-or-corrected} sentence, "{noun-after(right)}" is singular and countable, so it needs a word like
          "{right.lower}".
      - when: error.change = "add" and <right:"a" "lack" "of">
        text: The usual phrase is "a lack of".
      - when: error.change = "add" and right is (indefinite-article and previous is "such")
        text: You mean one "{noun-after(right)}", so "such" needs "{right.lower}" after it.
      - when: >-
          error.change = "add" and right is indefinite-article and noun-after(right) is (singular and has modifier)
          and noun-after(right).modifier.position < noun-after(right).position and noun-after(right) is not "one"
        text: >-
          With "{noun-after(right).modifier.lower}", you mean one example or kind of "{noun-after(right)}", so it takes
          "{right.lower}".
      - when: >-
          right is indefinite-article and noun-after(right) is (singular and next is not possessive-ending)
          and error.change = "add"
        text: If you mean one "{noun-after(right)}" and do not say which, use "{right.lower}".
      - when: right is indefinite-article and error.change = "add"
        text: A singular noun that we can count usually needs a word like "a". "A" means one, but does not say which.
      - when: right is "some"
        text: Before "{noun-after(right)}", "some" shows that you mean a certain number or amount, not all.
      - when: right is not article
        text: Before "{noun-after(right)}", "{right.lower}" {determiner-meaning(right.lower)}.
      - '"{capitalise(right.lower)}" {determiner-meaning(right.lower)}.'
      - when: word is "some" and noun is plural
        text: '"Some" limits "{noun.lower}" to a certain number. Without it, the meaning is more general.'
      - when: word is owner-word
        text: >-
          "{capitalise(word.lower)}" says whose "{noun.lower}" you mean. Leave it out if that is clear, or if the
          meaning is general.
      - '"{capitalise(word.lower)}" {determiner-meaning(word.lower)}. Without it, the meaning is more general.'

  - id: any-after-a-negative
    name: Any after a negative
    class: determiner
    category: DET
    level: A2
    check-from: 0.8
    text: After a negative word, we usually use "any", not "some".
    reasoning:
      - when: no-word is negation
        text: Here "not" makes the meaning negative, so "any" fits.
      - Here "{no-word.lower}" makes the meaning negative, so "any" fits.
    hint: This sentence has a negative word. Does "{word.lower}" go with it?
    examples:
      - We do not have any milk.
      - She left without any money.

  - id: my-with-own-things
    name: My, your and their with what belongs to someone
    class: determiner
    category: DET
    level: A2
    verdict: depends
    check-from: 0.95
    text: For someone's body, family and own things, English usually says whose they are.
    meaning: Here "{right.lower}" shows whose "{noun.lower}" you mean.
    examples:
      - He hurt his leg.
      - They visit their parents.
      - I changed my mind.

  - id: a-lot-in-positive-sentences
    name: A lot of in positive sentences
    class: determiner
    category: DET
    level: A2
    verdict: depends
    text: '"Much" is usual in questions and negative sentences.'
    meaning: With no question or "not", "{error.new.lower}" sounds more natural than "much".
    examples:
      - We have a lot of time.
      - I do not have much time.

  - id: determiner-goes-with-its-noun
    name: A determiner goes when its noun goes
    class: determiner
    category: DET
    level: A2
    verdict: depends
    ideas: determiner, noun
    check-from: 1
    text: A word like "a", "the" or "my" usually belongs to a noun after it.
    meaning:
      - when: now is adjective
        text: >-
          In the {new-or-corrected} sentence, "{now}" is an adjective with no noun after it, so it needs no
          "{word.lower}".
      - when: now is pronoun
        text: The {new-or-corrected} sentence has the pronoun "{now}" here, which needs no "{word.lower}".
      - In the {new-or-corrected} sentence, "{now}" is {kind-of-word(now)}, so it needs no "{word.lower}".
      - The {new-or-corrected} sentence leaves out "{thing}" here, so "{word.lower}" goes too.

  - id: noun-has-another-determiner
    name: One determiner is enough
    class: determiner
    category: DET
    level: A2
    verdict: depends
    ideas: determiner
    text: A noun usually takes only one word like "a", "the", "this" or "my".
    meaning: In the {new-or-corrected} sentence, "{now}" has "{other.lower}", so it does not need "{word.lower}" too.

  - id: determiner-shared-in-a-list
    name: One determiner for two nouns
    class: determiner
    category: DET
    level: A2
    verdict: depends
    ideas: determiner
    text: When "and" or "or" joins two nouns, one word like "the" or "my" can often work for both.
    meaning: Here the "{word.lower}" before "{first}" can go with "{now}" too.

  - id: this-or-these-for-the-new-noun
    name: This or these after a change
    class: determiner
    category: DET
    level: A1
    verdict: depends
    ideas: singular, plural
    text: '"This" and "that" go with a singular noun. "These" and "those" go with a plural noun.'
    meaning:
      - when: now is plural-noun
        text: The {new-or-corrected} sentence has the plural "{now}", so it uses "{right.lower}".
      - The {new-or-corrected} sentence has the singular "{now}", so it uses "{right.lower}".

  - id: determiner-for-a-pronoun
    name: A determiner starts a noun phrase
    class: determiner
    category: DET
    level: A2
    verdict: depends
    ideas: determiner, noun
    text: Words like "the" and "my" go before a noun. Words like "it", "they" and "mine" stand alone.
    meaning: >-
      In the {new-or-corrected} sentence, this word goes with the noun "{thing}", so "{right.lower}" fits and
      "{word.lower}" does not.

  - id: other-or-others
    name: Other or others
    class: word-form
    category: MORPH
    level: A2
    verdict: depends
    text: '"Other" usually goes before a noun. "Others" stands alone and means other people or things.'
    meaning:
      - when: right is lower "others"
        text: In the {new-or-corrected} sentence, no noun goes with "{right.lower}".
      - In the {new-or-corrected} sentence, "{right.next}" comes after it, so it has no -s.

lists:
  - id: determiner-meaning
    about: What each small word before a noun tells the reader.
    prose: true
    pairs:
      a: means one, but does not say which
      an: means one, but does not say which
      the: means that the reader knows which
      this: points to something near or just named
      these: points to things that are near or just named
      that: points to something further away or named before
      those: points to things that are further away or named before
      my: shows that something belongs to the writer
      our: shows that something belongs to the writer and others
      your: shows that something belongs to the reader, or to anyone
      his: shows that something belongs to a man or boy
      her: shows that something belongs to a woman or girl
      its: shows that something belongs to a thing or an animal
      their: shows that something belongs to the people or things you are talking about
      some: does not say which, or the exact amount
      any: is common in questions and after "not", and can also mean that it does not matter which
      no: means not any
      all: means the whole group or amount
      every: means all, taken one by one
      each: means all, taken one by one
      both: means the two together
      another: means one more, or a different one
      other: means different or more
      one: gives the number
      many: means a large number
      much: means a large amount
      several: means more than two, but not many
      such: means of this kind
      either: means one or the other
      most: means nearly all

  - id: plural-demonstrative
    about: The plural of each pointing word.
    pairs:
      this: these
      that: those

  - id: for-countable-nouns
    about: The word for countable nouns that matches each word for uncountable ones.
    pairs:
      much: many
      less: fewer
      little: few

  - id: usually-uncounted
    about: Nouns that can be counted in special uses, but not when a learner leaves them singular after "many".
    words: attention, energy, food, help, milk, salt, sugar, water

  - id: verbs-that-give
    about: Verbs that take a person and then a thing, as in "give others ideas".
    words: ask, bring, buy, give, offer, send, show, teach, tell

  - id: words-for-part-of-a-group
    about: Words that take "of" only before a word like "the" or "my".
    words: all, both, few, many, most, several, some

  - id: pronouns-that-stand-alone
    about: Words that learners put before a noun in place of a word like "the" or "my".
    words: he, him, it, mine, ours, she, theirs, them, there, they, we, yours

  - id: own-things
    about: Parts of someone's body, family and life.
    words: >-
      arm, back, bag, body, brain, brother, career, child, childhood, classmate, clothes, daughter, dream, ear, eye,
      face, family, father, feeling, finger, foot, friend, future, goal, hair, hand, head, health, heart, holiday,
      home, homework, house, husband, job, knee, knowledge, leg, life, mind, money, mother, mouth, name, neck, nose,
      opinion, parent, phone, pocket, room, shoe, shoulder, sister, skill, skin, son, study, time, tooth, wife, work

map:
  - codes: THIS_NNS, m-demonstrative-number
    rule: this-or-these
  - codes: MUCH_COUNTABLE, FEWER_LESS, m-much-many
    rule: much-or-many
  - codes: m-other-another
    rule: other-or-another
  - codes: DT_DT, DT_PRP, m-double-determiner
    rule: one-determiner
  - codes: MOST_SOME_OF_NNS, m-most-of
    rule: most-or-most-of

exercises:
  - id: this-or-these-1
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: This boots are too small.
    responses:
      - (These | Those | The) boots are too small.
      - This boot is too small.
  - id: this-or-these-2
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Who made these cake?
    responses: Who made ((this | that | the) cake | (these | those) cakes)?
  - id: this-or-these-3
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Those bag is mine.
    responses:
      - (That | This | The) bag is mine.
      - (Those | These) bags are mine.
  - id: this-or-these-4
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: Those music is very loud.
    responses: (That | This | The) music is very loud.
  - id: this-or-these-5
    rules: this-or-these
    template: correct-it
    with:
      SENTENCE: I took this photos in Rome.
    responses: I took ((these | those | the) photos | (this | that) photo) in Rome.

tests:
  - id: an-article-goes-with-its-noun
    sentence: The ferry became [an] expensive thing for islanders.
    corrected: The ferry became expensive for islanders.
    rule: determiner-goes-with-its-noun
    mentions: leaves out "thing"

  - id: these-before-plural
    sentence: Look at [this] flowers.
    rule: this-or-these
    fix: these

  - id: many-before-plural
    sentence: He has too [much] toys.
    rule: much-or-many
    fix: many

  - id: other-before-plural
    sentence: We saw [another] animals.
    rule: other-or-another
    fix: other

  - id: no-the-before-my
    sentence: I lost [the] my keys.
    rule: one-determiner

  - id: most-without-of
    sentence: Most [of] children like sweets.
    rule: most-or-most-of

  - id: shared-article-is-not-missing
    sentence: Bring a pen or pencil.
    corrected: Bring a pen or a pencil.
    rule: choosing-a-determiner

  - id: this-with-a-plural-is-about-number
    sentence: He feeds this animals.
    corrected: He feeds the animals.
    rule: this-or-these
    mentions: is plural

  - id: some-of-needs-the
    sentence: We ate some of sweets.
    corrected: We ate some of the sweets.
    rule: most-or-most-of
    never-mentions: needs no

  - id: another-stands-alone-at-c1
    sentence: I also like people from another countries.
    level: C1
    fix: other
    mentions: means one more

  - id: any-after-not
    sentence: I didn't buy some milk.
    corrected: I didn't buy any milk.
    rule: any-after-a-negative
    verdict: wrong
    mentions: negative

  - id: a-noun-for-a-pronoun-is-one-change
    sentence: I was ill, but [they] did not know.
    corrected: I was ill, but the teachers did not know.
    rule: noun-or-pronoun
