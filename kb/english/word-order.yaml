# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: adverb-before-main-verb
    name: Adverbs before the main verb
    class: word-order
    category: WO
    level: A1
    ideas: frequency-adverb, main-verb
    text: Words like "always", "also" and "really" usually go before the main verb.
    reasoning: Here "{verb}" is the main verb, and "{adverb}" comes after it.
    contrast: 'With "be", they go after the verb: "She is always late."'
    hint: Find the main verb. Which side of it does "{adverb}" go?
    examples:
      - I usually get up at seven.
      - He also plays the piano.

  - id: adverb-after-first-helper
    name: Adverbs after the first helping verb
    class: word-order
    category: WO
    level: A2
    verdict: depends
    requires: adverb-before-main-verb
    ideas: frequency-adverb, helping-verb
    text: Words like "always" and "also" usually go just after the first helping verb, or after "am", "is" or "are".
    meaning: Here the usual place for "{adverb}" is just after "{helper.written}". In another place it sounds strange, or stronger.
    examples:
      - You can always ask me.

  - id: always-after-subject
    name: Always after the subject
    class: word-order
    category: WO
    level: A1
    ideas: frequency-adverb, subject
    text: '"Always" does not usually come before the subject. It goes next to the verb.'
    reasoning: Here "{adverb}" comes before the subject "{doer}".
    hint: Find the subject and the verb. Where does "{adverb}" go?
    examples:
      - She always drinks tea.
      - He is always late.

  - id: object-next-to-verb
    name: Verb and object together
    class: word-order
    category: WO
    level: A2
    ideas: object, adverb
    text: The object usually comes straight after its verb. Words for how, where or when come later.
    reasoning: Here "{adverb}" stands between "{verb}" and its object "{target}".
    hint: What is the object of "{verb}"? What stands between them?
    examples:
      - He plays the guitar well.

  - id: adverb-in-another-place
    name: Where an adverb goes
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: adverb
    text: The place of an adverb shows which words it is about, and some places sound more natural.
    meaning:
      - when: adverb.next is not punctuation and adverb.head.position > adverb.position
        text: In its new place, "{adverb}" comes before "{adverb.next.written}" and is about the words that follow.
      - In its new place, "{adverb}" comes after "{adverb.previous.written}".
    examples:
      - '"Only I saw him" and "I saw only him" mean different things.'

  - id: pronoun-inside-phrasal-verb
    name: Pronouns inside phrasal verbs
    class: word-order
    category: WO
    level: B1
    requires: object-next-to-verb
    ideas: phrasal-verb, object-pronoun
    text: With many phrasal verbs, a pronoun like "it" or "them" must go between the two words.
    reasoning: '"{verb.lemma} {small-word}" is one of these verbs, and "{thing}" is a pronoun.'
    contrast: 'A noun can go in either place: "turn off the light" or "turn the light off".'
    hint: '"{thing}" is a pronoun. Where does it go with "{verb.lemma} {small-word}"?'
    examples:
      - Please turn it off.

  - id: adjective-before-noun
    name: Adjectives before nouns
    class: word-order
    category: WO
    level: A1
    ideas: adjective, noun
    text: In English, an adjective usually comes before its noun.
    reasoning: Here "{adjective}" tells us about the noun "{noun}".
    hint: Which word does "{adjective}" tell us about? Which of them comes first?
    examples:
      - They live in a small house.

  - id: order-of-adjectives
    name: The order of adjectives
    class: word-order
    category: WO
    level: B1
    requires: adjective-before-noun
    ideas: adjective
    text: Adjectives for opinion, size and age usually come before those for colour or material.
    reasoning: Here "{first}" belongs in the second group, and "{second}" in the first.
    hint: What kind of adjective is "{first}"? And "{second}"?
    examples:
      - She wore a long green dress.

  - id: enough-after-adjective
    name: Enough after an adjective
    class: word-order
    category: WO
    level: A2
    requires: adjective-before-noun
    ideas: adjective, adverb
    text: '"Enough" comes after an adjective or an adverb.'
    reasoning: Here "enough" goes with "{adjective}", not with a noun.
    contrast: 'With a noun, it comes first: "enough time".'
    hint: Is "{adjective}" a noun? Which side of it does "enough" go?
    examples:
      - The room is big enough.

  - id: such-and-all-come-first
    name: Such, all and both come first
    class: word-order
    category: WO
    level: A2
    ideas: determiner
    text: '"Such" comes before "a" or "an". "All" and "both" come before words like "the", "my" and "this".'
    reasoning: Here "{first}" comes after "{small-word}".
    hint: Look at "{first}" and "{small-word}". Which comes first?
    examples:
      - All the shops were closed.
      - It was such a good day.

  - id: ago-after-the-time
    name: Ago after the time
    class: word-order
    category: WO
    level: A1
    ideas: time-word
    text: '"Ago" comes after the words that say how long.'
    reasoning: Here "{amount} {unit}" says how long.
    hint: Which words say how long? Which side of them does "ago" go?
    examples:
      - He left ten minutes ago.

  - id: inversion-after-negative
    name: Question order after a negative opening
    class: word-order
    category: WO
    level: B2
    requires: helper-before-subject
    ideas: helping-verb, subject
    text: After an opening like "never", "not only" or "only by", a helping verb or "be" comes before the subject.
    reasoning: This clause opens with "{cue}", so it takes the word order of a question.
    hint: This clause opens with "{cue}". What must come before "{doer}"?
    examples:
      - Rarely do we eat out.

  - id: day-and-month-either-way
    name: The order of day and month
    class: word-order
    category: WO
    level: A1
    verdict: optional
    text: In a date, the day can come before or after the month. In the US, the month is usually first.
    meaning: Both orders name the same day in {month}.
    examples:
      - My birthday is on 6 June, or June 6.

map:
  - {codes: 'ADVERB_WORD_ORDER, m-adverb-placement', rule: adverb-before-main-verb}
  - {codes: m-adverb-before-object, rule: object-next-to-verb}
  - {codes: m-adjective-after-noun, rule: adjective-before-noun}
  - {codes: m-enough-placement, rule: enough-after-adjective}
  - {codes: m-missing-inversion, rule: inversion-after-negative}
