# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: apostrophe-in-short-forms
    name: The apostrophe in short forms
    class: apostrophe
    category: CONTR
    level: A1
    ideas: short-form, apostrophe
    text: In a short form, an apostrophe takes the place of the missing letters.
    caveats: wont-is-irregular
    reasoning: Here "{bare}" is short for {full-words(letters(bare))}.
    hint: Which words is "{bare}" short for? Where are letters missing?
    examples:
      - We're late, and the bus isn't here.

  - id: accent-for-an-apostrophe
    name: An accent typed for an apostrophe
    class: apostrophe
    category: ORTH
    level: A1
    ideas: apostrophe
    text: The marks ´ and ` are accents, which go over letters. An apostrophe (') is a different mark.

  - id: verb-inside-a-short-form
    name: A short form already has a verb
    class: extra-word
    category: CONTR
    level: A1
    ideas: short-form, verb
    text: A short form like "it's" or "I'm" is a subject and a verb together.
    reasoning: Here "{doer}" already has the verb "{own-verb}", so it does not need the one in "{doer.written}".
    hint: How many verbs can you find in "{doer.written} {own-verb}"?
    examples:
      - It's warm, and it feels nice.

  - id: its-for-belonging
    name: No apostrophe in its, yours and hers
    class: apostrophe
    category: NOUN:POSS
    level: A2
    ideas: possessive, apostrophe
    text: The possessive words "its", "yours", "hers", "ours" and "theirs" have no apostrophe.
    reasoning:
      - when: owner is "it"
        text: Here the word shows who has something. "It's" means "it is" or "it has".
      - Here "{owner.written}" shows who has something.
    examples:
      - The cat is in its box.

  - id: plural-without-apostrophe
    name: No apostrophe in a plural
    class: apostrophe
    category: NOUN:POSS
    level: A1
    ideas: plural, apostrophe
    text: Do not use an apostrophe to make a word plural.
    reasoning: Here "{counted.written}" is only a plural. It does not show who has something.
    hint: Does "{counted.written}" show who has something, or is it only a plural?
    examples:
      - I took three photos.

  - id: possessive-with-apostrophe
    name: Possessive 's
    class: possessive
    category: NOUN:POSS
    level: A1
    ideas: possessive, apostrophe
    text: To show who or what something belongs to, add 's. After a plural -s, add only the apostrophe.
    reasoning:
      - when: owner.lower in time-words-with-possessive
        text: Time words do this too when they come before a noun, as "{owner}" comes before "{owned}" here.
      - when: owner.lemma in ["child", "man", "woman", "person"] and starts-with(owner, ["children", "men", "women", "people"])
        text: Here "{owner}" tells us whose "{owned}" you mean. The plural has no -s of its own, so it takes 's.
      - Here "{owner}" tells us whose "{owned}" you mean.
      - Here "{owner}" tells us whose thing you mean.
    hint: Whose "{owned}" do you mean? How do we show that?
    examples:
      - This is my aunt's shop.
    caveats: one-owner-or-more

  - id: possessive-or-plain-noun
    name: A noun with or without 's before another noun
    category: NOUN:POSS
    level: B1
    requires: possessive-with-apostrophe
    verdict: depends
    ideas: possessive, compound-noun
    text: Before another noun, a noun with 's usually tells us whose. With no 's, it usually tells us what kind or which.
    meaning:
      - when: error.change = "remove" or error.new has no word (tag "POS")
        text: Use "{plain}" with no ending if it only tells us which "{owned}", or what kind, you mean.
      - With the possessive, the meaning is close to "the {owned.lower} of the {plain.lower}".
    examples:
      - The teacher's bag is by the classroom door.

  - id: one-owner-or-several
    name: Where the apostrophe goes
    category: NOUN:POSS
    level: A2
    requires: possessive-with-apostrophe
    verdict: depends
    ideas: possessive, apostrophe
    text: The place of the apostrophe shows if you mean one or more than one.
    meaning: '"{capitalise(singular-form(right))}''s" is for one, and "{plural-form(right)}''" is for more than one.'
    examples:
      - My sister's room is next to my parents' room.

  - id: possessive-with-nothing-after
    name: Possessive 's with no noun after it
    category: NOUN:POSS
    level: A2
    requires: possessive-with-apostrophe
    verdict: depends
    ideas: possessive
    text: A noun with 's usually comes before the thing that belongs to it.
    meaning: No noun follows "{owner.written}". Keep the 's only if you mean something that belongs to "{owner}".
    examples:
      - The dog's bed is next to the dog.

  - id: short-form-or-full-form
    name: Short forms and full forms
    category: CONTR
    level: A1
    verdict: optional
    ideas: short-form
    text: Short forms are usual in speaking and in friendly writing. Full forms are more usual in essays.
    reasoning: '"{error.original}" and "{error.fix}" mean the same.'

caveats:
  - id: one-owner-or-more
    when: >-
      error.found-by = "malrule" and owner is plural-noun and owner.lemma in owners-with-apostrophe
      and ends-with(owner, "s") and in-dictionary(owner) and owner.lower not in possessives-missing-apostrophe
    text: Write "{singular-form(owner)}'s" for one, and "{owner.lower}'" for more than one.
    in-general: A plural with no -s takes 's, as in "the children's toys".

map:
  - codes: EN_CONTRACTION_SPELLING, IT_IS, CANT, WONT_CONTRACTION, LETS_LET, m-short-form-without-apostrophe
    rule: apostrophe-in-short-forms
  - codes: IT_IS_2, YOURS_APOSTROPHE, m-apostrophe-in-its
    rule: its-for-belonging
  - codes: APOS_ARE, m-apostrophe-in-plural
    rule: plural-without-apostrophe
  - codes: POSSESSIVE_APOSTROPHE, MISSING_GENITIVE, m-no-possessive-s
    rule: possessive-with-apostrophe
