# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: plural-after-number
    name: Plural after numbers and quantifiers
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: plural, countable-noun, quantifier
    text: After a number above one, or words like "many", "these" and "some", a countable noun is usually plural.
    reasoning:
      - when: fix-is-ours and word is ["these", "those"]
        text: Here "{noun}" is singular. If you mean just one, write "{singular-demonstrative(word.lower)}".
      - when: fix-is-ours and word is ["different", "certain"] and noun is may-be-just-one
        text: Here "{noun}" is singular and has no article. For just one, write "a {word.lower}".
      - when: fix-is-ours and word is "other" and noun is may-be-just-one
        text: Here "{noun}" is singular and has no article. For just one, write "another".
      - when: fix-is-ours and word is ["many", "few", "fewer"] and noun is two-way-noun
        text: Here "{noun}" is singular. If it is uncountable here, write "{for-uncountable-nouns(word.lower)}".
      - when: word is (number-above-one or plural-quantifiers or ["these", "those"])
        text: Here "{word.lower}" shows more than one, but "{noun}" is singular.
      - when: word is "lot"
        text: Here "{noun}" is countable and comes after "a lot of".
      - when: word is "amount" and word.next is "of"
        text: Here you mean more than one "{noun}". With a plural, "number of" is more usual than "amount of".
      - when: word.next is "of"
        text: Here "{noun}" is countable and comes after "{word.lower} of".
      - Here "{noun}" is countable and comes after "{word.lower}".
    says:
      corr_elab:
        - when: >-
            fix-is-ours and (word is ["these", "those"] or word is ["many", "few", "fewer"] and noun is two-way-noun
            or word is ["different", "certain", "other", "some"] and noun is may-be-just-one)
          text: For more than one, change {what-is-changed} to {what-is-added}.
    caveats: some-with-a-singular, same-form-in-the-plural, number-inside-an-adjective
    hint: Look at "{word}". Do you mean one "{noun}", or more than one?
    examples:
      - We have two cats.
      - I bought some apples.

  - id: plural-after-one-of
    name: Plural after one of
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: plural
    text: After words like "one of" or "many of", the noun names the whole group, so it is plural.
    reasoning: Here "{word.lower} of" picks from a group, but "{noun}" is singular.
    hint: '"{word} of" picks from a group. Does "{noun}" name a group?'
    examples:
      - One of my shoes is wet.

  - id: plural-for-general-meaning
    name: Plural for things in general
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: plural, countable-noun, general-meaning
    text: A singular countable noun does not usually stand alone. For things in general, use the plural.
    reasoning:
      - when: noun.copula.lower in ["are", "were"] and noun.subject is not "you"
        text: Here "{noun}" is singular, but "{noun.copula}" shows more than one.
      - when: fix-is-ours
        text: Here "{noun}" is singular and has no article. If you mean just one, use "a", "an" or "the".
      - Here "{noun}" is singular, with no word like "a" or "the". The plural can stand alone.
    says:
      corr_elab:
        - when: fix-is-ours and not (noun.copula.lower in ["are", "were"] and noun.subject is not "you")
          text: If you mean more than one, change {what-is-changed} to {what-is-added}.
    hint: Do you mean one "{noun.lower}", or more than one?
    contrast:
      - when: not fix-is-ours
        text: If you mean just one, put "a", "an" or "the" before it.
    examples:
      - Dogs like bones.

  - id: singular-after-one
    name: Singular after a, one and every
    class: noun-number
    category: NOUN:NUM
    level: A1
    ideas: singular
    text: After "a", "one", "this", "that", "another", "each" or "every", the noun is usually singular.
    caveats: a-few-and-a-number, every-with-a-number
    reasoning:
      - when: fix-is-ours and word is indefinite-article and noun is not "lots"
        text: Here "{noun}" is plural. If you mean more than one, take out "{word.lower}".
      - Here "{noun}" is plural, so it does not match "{word.lower}".
    says:
      corr_elab:
        - when: fix-is-ours and word is indefinite-article and noun is not "lots"
          text: If you mean one, change {what-is-changed} to {what-is-added}.
    hint: Look at "{word}". Does "{noun}" match it?
    examples:
      - Every room has a window.

  - id: uncountable-has-no-plural
    name: Uncountable nouns have no plural
    class: countability
    category: NOUN:INFL
    level: A2
    ideas: uncountable-noun, plural
    text: An uncountable noun has no plural form.
    caveats: uncountable-for-a-kind
    reasoning:
      - when: exists(word)
        text: In English, "{stem}" is usually uncountable, so it has no -s and does not go with "{word.lower}".
      - In English, "{lower-case(stem)}" is usually uncountable, so it has no -s.
    hint: Can you count "{lower-case(stem)}" in English?
    examples:
      - We bought some furniture.
      - I have a lot of homework.

  - id: countable-or-uncountable
    name: Nouns that are countable and uncountable
    class: countability
    category: NOUN:NUM
    level: B1
    requires: uncountable-has-no-plural
    verdict: depends
    ideas: countable-noun, uncountable-noun
    text: Some nouns can be countable or uncountable, with a different meaning.
    meaning:
      - when: noun is ["room", "paper", "glass", "iron", "light", "time", "work", "business", "space", "power", "wood"]
        text: Alone, "{singular-form(noun)}" is uncountable. With "a" or in the plural, it is countable and has another meaning.
      - Alone, "{singular-form(noun)}" is the thing in general. With "a" or in the plural, it usually means examples or kinds of it.
    examples:
      - I love cake, so I made two cakes.

  - id: irregular-plural
    name: Irregular plurals
    class: noun-number
    category: NOUN:INFL
    level: A1
    ideas: irregular-plural
    text: Some nouns do not make their plural by just adding -s.
    reasoning:
      - when: noun.lower = "{error.new.lower}s"
        text: '"{capitalise(error.new.lower)}" can already mean more than one, so it needs no -s.'
      - when: ends-with(stem, "y")
        text: '"{capitalise(stem)}" ends in a consonant and -y, so its plural ends in -ies.'
      - when: ends-with(noun, ["fs", "fes"]) and ends-with(error.new.lower, "ves")
        text: In this word, "f" changes to "v" in the plural.
      - A word that ends like "{stem}" takes -es.
      - The plural you need here is "{error.new.lower}".
    examples:
      - One foot, two feet.

  - id: no-plural-in-numbers
    name: No -s on hundred and million
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: plural
    text: After a number, "hundred", "thousand", "million", "billion" and "percent" have no -s.
    reasoning:
      - when: exists(link-word)
        text: Here the number "{noun.previous}" comes first, so you need no -s and no "of".
      - Here the number "{noun.previous}" comes first.
    hint: Look at the end of "{noun}".
    examples:
      - The school has five hundred students.

  - id: singular-noun-before-noun
    name: A noun before a noun is singular
    class: noun-number
    category: NOUN:NUM
    level: B1
    requires: plural-after-number
    ideas: compound-noun, singular
    text: A noun that describes another noun is usually singular, even after a number.
    reasoning: Here "{noun}" helps to describe "{main}".
    hint: What does "{noun}" describe? Which form does it need?
    examples:
      - We took a ten-minute break.

  - id: number-in-fixed-phrase
    name: Singular or plural in fixed phrases
    class: noun-number
    category: NOUN:NUM
    level: A2
    ideas: fixed-phrase, singular, plural
    text: In some common phrases, the noun is usually singular. In others, it is usually plural.
    phrase: '{idiom}'
    examples:
      - We shook hands and left on foot.

  - id: lots-or-a-lot
    name: Lots of or a lot of
    class: noun-number
    category: NOUN:NUM
    level: A2
    verdict: optional
    text: '"Lots of" and "a lot of" mean the same. "Lots of" is more common in speaking than in writing.'
    meaning:
      - when: right is lower "lot"
        text: '"Lot" needs "a" before it.'
      - '"Lots" has no "a" before it.'
    says:
      suggestion:
        - when: right is lower "lot"
          text: You can write "a lot".
        - You can write "lots".
    examples:
      - She has a lot of friends.

  - id: singular-or-plural
    name: Singular or plural
    class: noun-number
    category: NOUN:NUM
    level: A1
    verdict: depends
    ideas: singular, plural
    text: A singular noun is usually for one. A plural noun is for more than one.
    meaning:
      - Here "{noun}" is singular, but "{plural-verb}" goes with a plural. If you mean more than one, use "{plural-form(noun)}".
      - '"{capitalise(owner)} {noun}" can mean one that everyone shares. If each person has their own, use "{plural-form(noun)}".'
      - when: right is tag "NNS" and takes-a-plural-verb(right) and kept-verb.lower = first-verb(right.head).lower
        text: The verb "{first-verb(right.head)}" goes with a plural, so "{right}" matches it.
      - when: right is tag "NN" and takes-a-singular-verb(right) and kept-verb.lower = first-verb(right.head).lower
        text: The verb "{first-verb(right.head)}" goes with a singular, so "{right}" matches it.
      - when: right is tag "NN" and right.determiner is (["a", "an", "every", "each", "another"])
        text: The {new-or-corrected} sentence has "{right.determiner.lower}", which goes with the singular "{right}".
      - when: right is tag "NNS" and right has determiner (["any", "no"]) and noun has determiner (["any", "no"])
        text: After "{right.determiner.lower}", a noun that you can count is often plural.
      - when: right.lower != singular-form(right) or right.lower = "people"
        text: Here "{noun}" is singular. Use "{right}" if you mean more than one.
      - Here "{noun}" is plural. Use "{right}" if you mean just one, or the thing as a whole.
    caveats: plural-for-one-thing

caveats:
  - id: some-with-a-singular
    when: word is "some" and word.next is not "of" and not takes-a-plural-verb(noun)
    text: '"Some {noun.lower}" is right if you mean one that you do not know or name.'
    in-general: '"Some" can go with a singular noun that you do not know or name, as in "Some man called".'

map:
  - codes: CD_NN, MANY_NN, m-singular-after-number
    rule: plural-after-number
  - codes: A_LOT_OF_NN, m-singular-after-quantifier
    rule: plural-after-number
  - codes: m-singular-after-one-of
    rule: plural-after-one-of
  - codes: m-bare-singular
    rule: plural-for-general-meaning
  - codes: EACH_EVERY_NNS, ONE_PLURAL, m-plural-after-every
    rule: singular-after-one
  - codes: m-uncountable-plural
    rule: uncountable-has-no-plural
  - codes: m-irregular-plural
    rule: irregular-plural
