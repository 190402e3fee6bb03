# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: a-or-an
    name: A or an
    class: article
    category: DET
    level: A1
    ideas: vowel-sound, consonant-sound
    text: Use "an" before a vowel sound, and "a" before a consonant sound.
    reasoning:
      - when: a-or-an(following) = "an"
        text: The word "{following}" starts with a vowel sound.
      - The word "{following}" starts with a consonant sound.
    hint: Say "{following}". What kind of sound does it start with?
    caveats: sound-not-letter
    examples:
      - I have an egg and a banana.
      - She is an artist.

  - id: a-with-singular-noun
    name: A or an with a singular noun
    class: article
    category: DET
    level: A1
    ideas: article, countable-noun, singular
    text: A singular countable noun usually needs a word like "a", "the" or "my".
    caveats: phrases-without-an-article
    reasoning:
      - when: fix-is-ours and noun is not surely-takes-a
        text: Here "{noun}" is singular and has no article. If the reader knows which one, use "the". For several, use the plural.
      - when: noun is says-what-it-is
        text: Here "{noun}" is singular and has no article. Use "a" or "an" to say what someone or something is.
      - Here "{noun}" is singular and has no article. Use "a" or "an" when you do not say which one.
    hint: Here "{noun}" is one thing or person. What small word is missing?
    says:
      corr_elab:
        - when: fix-is-ours and noun is not surely-takes-a
          text: If you mean any one, add {what-is-added} {where-it-goes}.
    contrast:
      - when: not fix-is-ours or noun is surely-takes-a
        text: If the reader already knows which one, use "the".
    examples:
      - I need a pen.
      - She is a nurse.

  - id: the-with-singular-noun
    name: The with a singular noun
    class: article
    category: DET
    level: A1
    ideas: article, countable-noun, singular
    text: A singular countable noun usually needs a word like "a", "the" or "my".
    caveats: phrases-without-an-article
    reasoning:
      - when: error.new.first is possessive-determiner
        text: Here "{noun}" is singular and has no article. "{capitalise(error.new.lower)}" shows whose it is.
      - when: fix-is-ours and noun is not surely-takes-the
        text: Here "{noun}" is singular and has no article. For any one, use "a" or "an". For several, use the plural.
      - when: noun is has-of-phrase
        text: Here "{noun}" is singular and has no article. The words after "of" tell us which one, so "the" fits.
      - Here "{noun}" is singular and has no article. Use "the" if the reader knows which one.
    hint: Here "{noun}" is one thing or person. What small word is missing?
    says:
      corr_elab:
        - when: fix-is-ours and error.new.first is "the" and noun is not surely-takes-the
          text: If the reader knows which one, add {what-is-added} {where-it-goes}.
    contrast:
      - when: error.new.first is not possessive-determiner and noun is not has-of-phrase
          and (not fix-is-ours or noun is surely-takes-the)
        text: If you mean any one, use "a" or "an".
    examples:
      - Please open the door.
      - The bus is late.

  - id: the-with-superlatives
    name: The with superlatives
    class: article
    category: DET
    level: A2
    ideas: superlative, definite-article
    text: A superlative before a noun usually needs "the".
    reasoning:
      - when: picker is "most"
        text: Here "{picker} {picker.next}" is a superlative. It picks the top of a group.
      - Here "{picker}" is a superlative. It picks the top of a group.
    hint: Look at "{picker}". Which small word goes before it?
    examples:
      - She is the tallest girl in our class.

  - id: the-with-only-one
    name: The when other words say which
    class: article
    category: DET
    level: A2
    ideas: definite-article
    text: We usually use "the" when other words tell us which one, like "first", "same" or words after "of".
    reasoning:
      - when: picker is ["same", "whole", "entire", "only"]
        text: Here "{picker}" needs an article before it, and "the" is the usual one.
      - Here "{picker}" tells the reader which you mean.
      - Here the words after "of" tell us which "{noun.lower}" you mean.
    hint:
      - Look at "{picker}". Which small word goes before it?
      - Look at the words after "{noun}". Do they tell us which one?
    examples:
      - We live on the second floor.
      - I like the smell of coffee.

  - id: the-with-next-and-last
    name: Next and last, with or without the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: definite-article
    text: '"Next" and "last" have no "the" when we count time from now, as in "next week".'
    meaning:
      - when: error.change = "remove"
        text: Without "the", "{picker.lower}" counts from the time of writing. With "the", it can count from another time.
      - when: picker is "last"
        text: '"The last" means the one at the end, or the one before this one.'
      - '"The next" means the one that comes after another.'
    examples:
      - I saw him last week, on the last day of school.

  - id: the-with-unique-things
    name: The with things that are the only one
    class: article
    category: DET
    level: A2
    ideas: definite-article
    text: Use "the" when there is only one of something, in the world or where you are.
    reasoning:
      - when: noun is ["earth", "equator", "globe", "internet", "moon", "sky", "sun", "universe", "world"]
        text: We think of "the {noun.lower}" as the only one.
      - The reader can tell which "{noun.lower}" you mean, so we usually say "the {noun.lower}".
    hint: Is there one "{noun.lower}" that everyone knows? Which small word shows that?
    examples:
      - The moon is bright tonight.
      - The sky is blue.

  - id: the-with-names
    name: The with names
    class: article
    category: DET
    level: A2
    ideas: proper-noun, definite-article
    text: Most names have no "the". But rivers, seas, plural names and some other names need it.
    reasoning:
      - when: error.change = "add"
        text: '"{name}" is a name that usually takes "the".'
      - when: starts-with(name, ["1", "2"])
        text: A year works like a name, so "{name}" has no "the".
      - '"{name}" is a name that has no "the".'
    examples:
      - We flew from Canada to the Philippines.

  - id: names-with-or-without-the
    name: Names with or without the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: proper-noun, definite-article
    text: Names of people and towns usually have no "the". Many names of buildings, groups and events have it.
    meaning:
      - when: error.change = "add"
        text: In the new sentence, "{stretch(added.next, noun)}" is a name with "the".
      - In the new sentence, "{stretch(word.next, noun)}" is a name without "the".
    examples:
      - Anna visited the British Museum.

  - id: article-in-fixed-phrase
    name: Articles in fixed phrases
    class: article
    category: DET
    level: A2
    ideas: fixed-phrase, article
    text: Some fixed phrases have an article, and some have none.
    says:
      rule:
        - when: error.change = "remove"
          text: Some fixed phrases have no article.
        - Some fixed phrases have an article that we do not leave out.
    phrase: '{idiom}'
    examples:
      - By the way, I came on foot.

  - id: phrase-with-or-without-article
    name: Phrases that often have no article
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: fixed-phrase, article
    text: Some common phrases have no article when they have their usual, general meaning.
    meaning: 'Here "{idiom}" is one of them. With an article, it can mean something else.'
    examples:
      - The children are in bed.

  - id: future-and-case-with-the
    name: In future and in case of, with or without the
    class: article
    category: DET
    level: B1
    requires: article-in-fixed-phrase
    verdict: depends
    ideas: fixed-phrase, definite-article
    text: Some phrases change their meaning when you add "the".
    meaning:
      - when: noun is "future"
        text: '"In the future" means at a later time. In British English, "in future" means from now on.'
      - '"In the case of" means "if we talk about". "In case of" means "if this happens".'

  - id: no-article-without-noun
    name: No a without a noun
    class: article
    category: DET
    level: A1
    ideas: article, adjective, noun
    text: '"A" and "an" need a noun after them. An adjective alone takes no article.'
    reasoning: Here "{describer}" is an adjective, and no noun comes after it.
    hint: Is there a noun after "{describer}"?
    examples:
      - My room is small.

  - id: no-a-with-plurals
    name: No a with a plural
    class: article
    category: DET
    level: A1
    ideas: article, plural
    text: '"A" and "an" mean one, so they do not go with a plural noun.'
    caveats: a-few-and-a-number
    reasoning:
      - when: noun is may-be-meant-as-one
        text: Here "{noun}" is plural. If you mean just one, write "{singular-form(noun)}".
      - Here "{noun}" is plural.
    says:
      corr_elab:
        - when: noun is may-be-meant-as-one
          text: If you mean more than one, take out {what-is-removed}.
    hint: Is "{noun}" one, or more than one? Look at the words before it.
    examples:
      - She has a cat, and I have dogs.

  - id: no-a-with-uncountables
    name: No a with an uncountable noun
    class: countability
    category: DET
    level: A2
    ideas: uncountable-noun, article
    text: We do not use "a" or "an" with an uncountable noun.
    reasoning:
      - when: noun is "hair"
        text: For all the hair on a head, "hair" is uncountable.
      - when: noun is ["hardwork", "work"]
        text: In this meaning, "work" is uncountable.
      - In English, "{noun.lower}" is usually uncountable.
    hint: Can you count "{noun.lower}" in English?
    caveats: a-piece-of, uncountable-for-a-kind
    examples:
      - We had good weather.
      - I need information.

  - id: no-the-with-sports-and-subjects
    name: No the with sports and school subjects
    class: article
    category: DET
    level: A1
    ideas: definite-article
    text: The name of a sport, a game or a school subject has no "the".
    reasoning: Here "{noun}" is one of these names.
    hint: Look at the word before "{noun}". Does this name need it?
    examples:
      - Rugby is popular in Wales.

  - id: no-the-in-general
    name: No the for things in general
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: general-meaning, definite-article, uncountable-noun
    text: For things in general, use a plural or uncountable noun without "the".
    meaning:
      - when: original is tag "NN" and noun is tag "NNS"
        text: '"The {original.lower}" usually means one that the reader knows. The plural "{noun.lower}" with no article is general.'
      - when: noun is ["humanity", "mankind"]
        text: '"{capitalise(noun.lower)}" means all people, so it usually has no "the".'
      - when: noun is "nature" and noun is not has-of-phrase
        text: When "nature" means plants, animals and the world around us, it has no "the".
      - With "the", the reader must know which "{noun.lower}" you mean. Without it, the meaning is more general.
    caveats: the-for-a-whole-group
    examples:
      - Cats like milk.

  - id: the-for-known-things
    name: The for things the reader knows
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: definite-article
    text: Use "the" when the reader can tell which people or things you mean.
    meaning:
      - when: noun is has-of-phrase and noun has no modifier
        text: With "the", the words after "of" tell the reader which "{noun.lower}" you mean.
      - when: noun is (tag "NNS" or mass-noun or two-way-noun and has no compound) and original.lower = noun.lower and original is not determined
        text: Without "the", "{noun}" is general, or you do not say which. With "the", it points to something the reader knows.
      - when: noun is noun
        text: With "the", "{noun}" points to a thing or a kind that the reader knows.
    caveats: known-places-without-the
    examples:
      - I like books, but the books in this shop are old.

  - id: a-or-the
    name: A or the
    class: article
    category: DET
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: indefinite-article, definite-article
    text: Use "a" or "an" for something new to the reader. Use "the" when the reader knows which one.
    meaning:
      - when: right is "the"
        text: With "the", you show that the reader can tell which thing or kind you mean.
      - With "{right.lower}", you do not say which one you mean.
    caveats: known-places-without-the
    examples:
      - I saw a dog. The dog was black.

ideas:
  - id: general-meaning
    name: general
    level: A2
    text: A general meaning is about all things of one kind, as in "Birds can fly".

caveats:
  - id: sound-not-letter
    when: starts-with(following, ["h", "u", "eu", "one"]) and (a-or-an(following) = "an") = starts-with(following, "h")
    text: The sound matters, not the letter.
    in-general: 'Some letters can mislead you: we say "an hour" but "a university".'

  - id: a-piece-of
    when: noun.lower in ["advice", "information", "news", "furniture", "equipment", "luggage", "evidence", "research", "bread", "homework"]
    text: For just one, you can say "a piece of {noun.lower}".
    in-general: For just one, you can often use "a piece of", as in "a piece of advice".

map:
  - codes: EN_A_VS_AN, m-a-or-an
    rule: a-or-an
  - codes: m-missing-indefinite-article
    rule: a-with-singular-noun
  - codes: m-missing-definite-article
    rule: the-with-singular-noun
  - codes: THE_SUPERLATIVE, m-bare-superlative
    rule: the-with-superlatives
  - codes: m-bare-unique-noun
    rule: the-with-unique-things
  - codes: A_PLURAL, m-a-with-plural
    rule: no-a-with-plurals
  - codes: A_UNCOUNTABLE, m-a-with-uncountable
    rule: no-a-with-uncountables
  - codes: m-the-with-name
    rule: the-with-names
  - codes: m-generic-the
    rule: no-the-in-general
