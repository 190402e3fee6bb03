# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: determiner-goes-with-its-noun
    name: A determiner goes when its noun goes
    class: determiner
    category: DET
    level: A2
    verdict: depends
    ideas: determiner, noun
    text: A word like "a", "the" or "my" usually belongs to a noun after it.
    meaning:
      - when: now is adjective
        text: In the {new-or-corrected} sentence, "{now}" is an adjective with no noun after it, so it needs no "{word.lower}".
      - when: now is class "PRON"
        text: The {new-or-corrected} sentence has the pronoun "{now}" here, which needs no "{word.lower}".
      - In the {new-or-corrected} sentence, "{now}" is {kind-of-word(now)}, so it needs no "{word.lower}".
      - The {new-or-corrected} sentence leaves out "{thing}" here, so "{word.lower}" goes too.

  - id: no-a-with-the-new-noun
    name: No a with a plural or uncountable noun
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: plural, uncountable-noun
    text: '"A" and "an" mean one, so they do not usually go with a plural or uncountable noun.'
    meaning:
      - when: now is plural-noun
        text: The {new-or-corrected} sentence has the plural "{now}" here.
      - The {new-or-corrected} sentence has the uncountable noun "{now}" here.

  - id: no-the-with-the-new-noun
    name: A new noun with no the
    class: article
    category: DET
    level: A2
    verdict: depends
    ideas: plural, uncountable-noun
    text: A plural or uncountable noun needs no "the" when you do not point to something the reader knows.
    meaning: The {new-or-corrected} sentence uses "{now}" in this more general way.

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
    meaning: In the {new-or-corrected} sentence, this word goes with the noun "{thing}", so "{right.lower}" fits and "{word.lower}" does not.

  - id: a-with-lot
    name: A lot, but lots
    class: article
    category: DET
    level: A1
    verdict: depends
    text: For a large amount, we say "a lot" with "a", or "lots" without it.
    meaning:
      - when: right is lower "lot"
        text: The {new-or-corrected} sentence has "lot" here, so it needs "a".
      - The {new-or-corrected} sentence has "lots" here, so it has no "a".

  - id: relative-subject-added
    name: Who, which or that as a subject
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, subject
    text: A relative clause needs a subject. When that is "who", "which" or "that", we do not leave it out.
    meaning: In the {new-or-corrected} sentence, "{relative.lower}" points back to the words before it, and is the subject of "{verb.written}".
    examples:
      - I have a friend who sings.

  - id: relative-subject-goes
    name: A short way to describe a noun
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: ing-form, past-participle
    text: An -ing form or a past participle can describe the noun before it, with no "who", "which" or "that".
    meaning: In the {new-or-corrected} sentence, "{verb}" describes "{thing}" in this way.
    examples:
      - The man standing there is my uncle.

  - id: which-after-a-comma
    name: Which after a comma
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, comma
    text: After a comma, "which" can add more about a thing or about the whole idea before it.
    meaning: Here "{relative.lower}" points back and also joins the two parts. We do not usually use "{word.lower}" to do both after a comma.
    examples:
      - He passed the test, which made us happy.

  - id: relative-word-before-a-subject
    name: Leaving out that before a subject
    class: relative-clause
    category: PRON
    level: A2
    verdict: depends
    ideas: relative-clause, subject
    text: After a noun, you can often leave out "that", "which" or "who" when a new subject comes next.
    meaning: Here the part after "{thing}" has its own subject, "{doer}".
    examples:
      - The shoes I bought are blue.

  - id: what-as-the-thing-that
    name: What starts a clause
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: clause
    text: '"What" can start a clause and mean "the thing that" or "which thing".'
    meaning: In the {new-or-corrected} sentence, "{right.lower}" starts such a clause after "{right.previous.written}".
    examples:
      - Tell me what happened.

  - id: no-subject-without-a-tense
    name: No subject before an infinitive or -ing form
    class: pronoun
    category: PRON
    level: A2
    verdict: depends
    ideas: subject, infinitive, ing-form
    text: A verb form that shows no tense often has no subject of its own.
    meaning:
      - when: verb.previous is tag "TO"
        text: The {new-or-corrected} sentence has the infinitive "to {verb}", so it does not need "{pronoun-word}".
      - The {new-or-corrected} sentence has "{opener-word.lower} {verb}", so it does not need "{pronoun-word}".
    examples:
      - She left without saying goodbye.

  - id: there-as-the-new-subject
    name: There with be
    class: pronoun
    category: PRON
    level: A1
    verdict: depends
    ideas: dummy-subject
    text: '"There" with "be" tells us that something is in a place or happens.'
    meaning: The {new-or-corrected} sentence uses "{right.lower}" to bring in "{thing}" in this way. It does not point back to anyone or anything.
    examples:
      - There was a storm last night.

  - id: spelling-for-text-messages
    name: Spellings for text messages
    class: spelling
    category: SPELL
    level: A1
    verdict: depends
    text: Some short spellings are only for notes and messages to friends.
    meaning: '"{word}" is a short way to write "{right}". In other writing, use the full form.'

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
  - id: text-message-spelling
    about: Spellings from text messages, and the full word for each.
    pairs: {u: you, ur: your, r: are, pls: please, plz: please, thx: thanks, ppl: people, coz: because, cuz: because, thru: through, tho: though}
