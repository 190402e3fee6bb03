# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: this-or-these
    name: This or these
    class: determiner
    category: DET
    level: A1
    ideas: demonstrative, singular, plural
    text: Use "these" and "those" with plural nouns. Use "this" and "that" with all other nouns.
    reasoning:
      - when: error.new.lower = "the" and noun is tag "NNS"
        text: Here "{noun}" is plural, so "{word.lower}" does not go with it. "The" goes with any noun.
      - when: error.new.lower = "the"
        text: Here "{noun}" is not plural, so "{word.lower}" does not go with it. "The" goes with any noun.
      - when: noun is may-be-meant-as-one
        text: Here "{noun}" is plural. If you mean just one, write "{singular-form(noun)}".
      - when: noun is tag "NNS"
        text: Here "{noun}" is plural, so "{word.lower}" does not go with it.
      - Here "{noun}" is not plural, so "{word.lower}" does not go with it.
    says:
      corr_elab:
        - when: noun is may-be-meant-as-one
          text: For more than one, change {what-is-changed} to {what-is-added}.
    hint: Is "{noun}" plural? Look at "{word}" again.
    examples:
      - This apple is red, and these apples are green.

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
        - when: word is "every"
          text: '"Every" goes with countable nouns. With uncountable nouns, use "all".'
        - '"Many", "few" and "several" go with plural nouns. "Much" and "little" go with uncountable nouns.'
    reasoning:
      - when: noun is tag "NNS"
        text: Here "{noun}" is plural.
      - when: error.new.lower = "a lot of"
        text: Here "{noun}" is uncountable. "A lot of" goes with both kinds.
      - Here "{noun}" is uncountable.
    hint: Can you count "{noun}" here? Look at "{word}" again.
    examples:
      - How many eggs and how much milk do we need?

  - id: other-or-another
    name: Other, another and others
    class: determiner
    category: DET
    level: A2
    ideas: determiner, singular, plural
    text: Use "another" for one more thing, "other" before a plural or after "the", and "others" with no noun.
    reasoning:
      - when: word is "another" and word.previous is (article or possessive-determiner)
        text: Here "{word.previous.lower}" comes first, so "another" cannot follow.
      - when: word is "another" and noun is tag "NNS"
        text: Here "{noun}" is plural.
      - when: word is "another"
        text: Here "{noun}" is uncountable, so it cannot be one.
      - when: word is lower "others"
        text: Here the noun "{noun}" comes after it.
      - when: exists(noun)
        text: Here "{noun}" is singular, and it has no article.
      - Here no noun comes after "{word}".
    hint: Look at the words next to "{word}". Which form fits?
    examples:
      - Try another shop. Other shops are cheaper.

  - id: one-determiner
    name: One determiner before a noun
    class: determiner
    category: DET
    level: A1
    ideas: article, determiner
    text: Do not put an article together with another article, or with a word like "my", "this" or "each".
    reasoning: Here you have both "{word.lower}" and "{second.lower}". You need only one of them.
    hint: Look at "{word}" and the word next to it. Do you need both?
    examples:
      - That is my bike.

  - id: most-or-most-of
    name: Most or most of
    class: determiner
    category: DET
    level: A2
    ideas: quantifier
    text: Say "most people" for people in general, and "most of the people" for one group. "Some", "many" and "all" work the same way.
    says:
      rule:
        - when: word is ["one", "each", "none"]
          text: To pick from a group, we say "one of the" or "one of my" and then a plural noun.
        - Say "most people" for people in general, and "most of the people" for one group. "Some", "many" and "all" work the same way.
    reasoning:
      - when: word is "almost"
        text: '"Almost" means "nearly". For "nearly all", use "most".'
      - when: word is "one" and exists(first)
        text: '"One of" does not say which one, so it has no "the" before it.'
      - when: error.change = "add"
        text: After "{word.lower} of", the noun "{noun}" needs a word like "the" or "my".
      - when: exists(first)
        text: When "most" means nearly all, it has no "the" before it.
      - Here "{noun}" has no word like "the" or "my", so it needs no "of".
    hint: Look at "{word}" and the words next to it. Which form do you need?

  - id: determiner-follows-noun
    name: The determiner changes with the words after it
    class: determiner
    category: DET
    verdict: depends
    ideas: determiner
    text: Words like "a", "an", "this" and "these" must match the words after them.
    meaning:
      - when: error.old.count = 1 and error.new has word (not noun-introducer and not tag ["JJ", "CD"])
        text: Here "{noun}" is changed to "{new-noun}", so "{word.lower}" cannot stay. The word in its place has another job.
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
    text: The small word before a noun tells the reader which, whose or how many.
    meaning:
      - '"A {amount.lower}" means some. Without "a", "{amount.lower}" means almost none.'
      - when: word is ["some", "any"] and right is ["some", "any"]
        text: We usually use "any" in questions and after "not", and "some" in other sentences and in offers.
      - '"{capitalise(word.lower)}" {determiner-meaning(word.lower)}. "{capitalise(right.lower)}" {determiner-meaning(right.lower)}.'
      - '"{capitalise(right.lower)}" {determiner-meaning(right.lower)}.'
      - '"{capitalise(word.lower)}" {determiner-meaning(word.lower)}. Without it, the sentence does not say this.'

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
