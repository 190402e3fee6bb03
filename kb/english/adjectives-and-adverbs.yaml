# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: adverb-with-a-verb
    name: An adverb tells us about a verb
    class: word-form
    category: MORPH
    level: A2
    ideas: adverb, adjective
    text: To say how or when something happens, use an adverb. Many adverbs end in -ly.
    caveats: adverbs-without-ly, adjective-after-look
    reasoning:
      - when: word is "good"
        text: Here the word tells us about the verb "{described}". "Good" is an adjective, and its adverb is "well".
      - Here "{word}" tells us about the verb "{described}", not about a noun.
    hint: Does "{word}" tell us about a thing, or about an action?
    contrast: Before a noun, "{word}" is the right form.
    examples:
      - She sings beautifully.
      - Please close the door quietly.

  - id: adverb-before-an-adjective
    name: An adverb tells us about an adjective
    class: word-form
    category: MORPH
    level: B1
    requires: adverb-with-a-verb
    ideas: adverb, adjective
    text: To say more about an adjective or an adverb, use an adverb. Most end in -ly.
    reasoning: Here "{word}" tells us about the word "{described}".
    hint: Which word does "{word}" tell us about? Is that word a noun?
    examples:
      - The room was completely dark.
      - It is a really good idea.

  - id: adverb-for-the-whole-sentence
    name: An adverb comments on a sentence
    class: word-form
    category: MORPH
    level: B1
    requires: adverb-with-a-verb
    ideas: adverb
    text: A word that tells us about a whole sentence is usually an adverb, with -ly.
    reasoning: Here "{word}" is about the whole idea that follows, not about a noun.
    hint: Is "{word}" about one thing, or about the whole sentence?
    examples:
      - Luckily, the shop was still open.

  - id: adjective-before-a-noun
    name: An adjective tells us about a noun
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, adverb
    text: To say more about a noun, use an adjective, not an adverb.
    reasoning: Here "{word}" is an adverb, but it tells us about the noun "{described}".
    hint: What kind of word is "{described}"? What kind of word can describe it?
    examples:
      - We heard a sudden noise.
      - He is a careful driver.

  - id: adjective-after-a-linking-verb
    name: An adjective after "be", "seem" or "feel"
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, linking-verb
    text: After verbs like "be", "seem" and "feel", use an adjective to describe the subject.
    reasoning: Here "{word}" is an adverb, but after "{linker}" you say what someone or something is like.
    hint: Look at "{linker}". Does "{word}" describe an action here?
    examples:
      - The answer is obvious.
      - You seem nervous.

  - id: adverbs-without-ly
    name: Hard, fast and late
    class: word-form
    category: MORPH
    level: B1
    requires: adverb-with-a-verb
    ideas: adverb
    text: A few adverbs, like "hard", "fast" and "late", do not add -ly.
    reasoning:
      - when: word is "hardly"
        text: '"Hardly" is a different word. It means "almost not".'
      - when: word is "lately"
        text: '"Lately" is a different word. It means "in the last few days or weeks".'
      - The form "{word}" is not correct English.
    examples:
      - He trains hard and runs fast.

  - id: ed-adjective-for-a-feeling
    name: '-ed adjectives for feelings'
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Adjectives like "bored" say how someone feels. Adjectives like "boring" describe what gives the feeling.
    reasoning: Here you mean how someone feels, and "{word}" does not say that.
    hint: Look at "{word}". Does the person have this feeling, or give it to others?
    examples:
      - I was surprised by the news.
      - We are excited about the trip.

  - id: ing-adjective-for-the-cause
    name: '-ing adjectives for what gives a feeling'
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Adjectives like "boring" describe what gives a feeling. Adjectives like "bored" say how someone feels.
    reasoning: Here "{described}" is what gives the feeling, not who has it.
    hint: Look at "{described}". Does it have the feeling, or give it?
    examples:
      - The news was surprising.
      - It was a tiring day.

  - id: ed-or-ing-adjective
    name: Bored or boring
    class: word-form
    category: MORPH
    level: A2
    verdict: depends
    ideas: adjective
    text: Many adjectives for feelings have two forms, with -ed and with -ing.
    meaning: '"{capitalise(participle-form(feeling))}" says that someone has the feeling. "{capitalise(ing-form(feeling))}" says that someone or something gives it to others.'
    examples:
      - The lesson was boring, so I was bored.

  - id: adjective-needs-ed
    name: Adjectives that end in -ed
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Some adjectives end in -ed, like "tired" and "crowded". Do not forget the ending.
    reasoning:
      - when: word is "close"
        text: The adjective "close" means "near", not "shut".
      - Here you describe someone or something, and "{word}" is not the adjective for that.
    hint: Look at the end of "{word}". Is something missing?
    examples:
      - She is worried about the test.
      - They are married.

  - id: adjectives-have-no-plural
    name: Adjectives have no plural
    class: word-form
    category: MORPH
    level: A1
    ideas: adjective, plural
    text: An adjective does not take -s, even with a plural noun.
    reasoning: Here the word describes something, so it is an adjective.
    hint: What kind of word is "{word}"? Can it be plural?
    examples:
      - They have two small dogs.
      - These shoes are new.

map:
  - codes: m-adjective-for-adverb
    rule: adverb-with-a-verb
  - codes: m-adverb-for-adjective, A_RB_NN
    rule: adjective-before-a-noun
  - codes: m-adverb-after-linking-verb
    rule: adjective-after-a-linking-verb
  - codes: m-ing-for-ed-adjective
    rule: ed-adjective-for-a-feeling
  - codes: m-ed-for-ing-adjective
    rule: ing-adjective-for-the-cause
  - codes: m-plural-adjective
    rule: adjectives-have-no-plural
