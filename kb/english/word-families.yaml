# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: adjective-not-noun
    name: The adjective of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, noun
    text: To say what someone or something is like, we usually use an adjective.
    reasoning:
      - when: exists(described) and described.next is noun and (described is role "compound" or described.next is "style")
        text: Here "{word}" is a noun. With "{described} {described.next}" in this sentence, English uses the adjective.
      - when: exists(described)
        text: Here "{word}" is a noun. With "{described}" in this sentence, English uses the adjective.
      - when: word.previous is grading-word
        text: Here "{word}" is a noun, but after "{word.previous}" you need a word that describes.
      - Here "{word}" is a noun. It names a thing, but you need a word that describes.
    hint: '"{word}" is a noun. Which word of its family describes someone or something?'
    examples:
      - The road is dangerous.
      - She is a famous singer.

  - id: noun-not-adjective
    name: The noun of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: noun, adjective
    text: To name a thing or an idea, use a noun. An adjective only describes.
    reasoning:
      - when: word.previous is (article or tag ["PRP$", "IN"])
        text: Here you need a noun after "{word.previous}", but "{word}" is an adjective.
      - Here you name a thing or an idea, but "{word}" is an adjective.
    hint: '"{word}" is an adjective. Which word of its family names the thing?'
    examples:
      - Thank you for your kindness.
      - We enjoyed the beauty of the lake.

  - id: adjective-needs-thing
    name: The important thing is
    class: missing-word
    category: NOUN
    level: B1
    requires: noun-not-adjective
    ideas: adjective, noun
    text: To talk about one fact, "the" and an adjective usually need a noun after them.
    reasoning: Here "{word}" is an adjective, and no noun follows it.
    examples:
      - The strange thing is that nobody called.

  - id: verb-not-noun
    name: The verb of a word family
    class: word-form
    category: MORPH
    level: A2
    ideas: verb, noun
    text: A verb and its noun often have different forms. Use the verb to say what someone does.
    reasoning:
      - when: word.previous is (modal or lower ["to", "i", "we", "they"])
        text: Here you need a verb after "{word.previous.written}", but "{word}" is a noun.
      - Here you need a verb, but "{word}" is a noun.
    hint: '"{word}" is a noun. Which word of its family is a verb?'
    examples:
      - We must decide today. It is a big decision.

  - id: noun-not-verb
    name: The noun, not the verb
    class: word-form
    category: MORPH
    level: A2
    ideas: noun, verb
    text: A verb and its noun often have different forms. Use the noun to name a thing or an idea.
    reasoning:
      - when: word is "live"
        text: Here you need a noun, but "live" is a verb or an adjective.
      - when: word.previous is (article or adjective or tag "PRP$")
        text: Here you need a noun after "{word.previous}", but "{word}" is a verb.
      - Here you need a noun, but "{word}" is a verb.
    hint: '"{word}" is a verb. Which word of its family is a noun?'
    examples:
      - They invited us, and we liked the invitation.

  - id: noun-rather-than-ing
    name: A noun instead of an -ing form
    class: word-form
    category: MORPH
    level: B2
    requires: noun-not-verb
    verdict: depends
    ideas: noun, ing-form
    text: Between "the" and "of", we usually use a verb's own noun, if it has one.
    reasoning: The verb "{base-form(word)}" has its own noun, which usually sounds more natural than "{word}".
    examples:
      - The arrival of the train was late.

  - id: adjective-for-a-country
    name: Countries and their adjectives
    class: word-form
    category: MORPH
    level: A1
    ideas: adjective
    text: To describe people or things from a place, or name its language, we usually use its adjective.
    reasoning: Here "{word}" is the name of the place.
    hint: '"{word}" is the name of a place. What is its adjective?'
    examples:
      - She is from Sweden. She is Swedish.

  - id: word-of-the-same-family
    name: Another word of the same family
    class: word-form
    category: MORPH
    level: B1
    requires: adjective-not-noun
    verdict: depends
    ideas: noun, verb, adjective, adverb
    text: Words of one family can do different jobs in a sentence.
    meaning: Here "{word}" is {kind-of-word(word)}, but the {new-or-corrected} sentence uses {kind-of-word(right)} in its place.

map:
  - codes: m-noun-for-adjective
    rule: adjective-not-noun
  - codes: m-adjective-for-noun
    rule: noun-not-adjective
  - codes: m-noun-for-verb
    rule: verb-not-noun
  - codes: m-verb-for-noun
    rule: noun-not-verb
