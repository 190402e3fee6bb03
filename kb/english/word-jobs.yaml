# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: word-form-for-its-job
    name: The right member of a word family
    class: word-form
    category: MORPH
    level: A2
    check-from: 0.9
    verdict: depends
    ideas: noun, verb, adjective, adverb
    text: Choose the word in a family that fits its job in the sentence.
    meaning:
      - when: right is noun and partner is verb and partner = right.head
        text: In the {new-or-corrected} sentence, this word is the object of "{partner}", so the noun "{right}" fits.
      - when: right is noun
        text: In the {new-or-corrected} sentence, this word names something after "{partner.written}", so the noun "{right}" fits.
      - when: right is adjective and right is role "amod"
        text: In the {new-or-corrected} sentence, this word describes "{partner}", so the adjective "{right}" fits.
      - when: right is adjective
        text: In the {new-or-corrected} sentence, this word follows "{partner.written}" and describes something, so the adjective "{right}" fits.
      - when: right is class "ADV"
        text: In the {new-or-corrected} sentence, this word tells us more about "{partner}", so the adverb "{right}" fits.
      - In the {new-or-corrected} sentence, this word is the verb that goes with "{partner.written}", so "{right}" fits.

  - id: nouns-of-one-family
    name: Two nouns of one family
    class: word-form
    category: MORPH
    level: A2
    verdict: depends
    ideas: noun
    text: One word family can have more than one noun. The ending helps you choose.
    meaning:
      - when: marked = right
        text: A noun with -{ending}, like "{marked.lower}", often names {noun-ending-meaning(ending)}.
      - A noun with -{ending}, like "{marked.lower}", often names {noun-ending-meaning(ending)}. Check if "{right}" is nearer to your meaning.

  - id: word-moves-to-its-noun
    name: A word goes before its noun
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: noun
    text: The words that go with a noun have a usual order.
    meaning:
      - when: word is role "case"
        text: In the {new-or-corrected} sentence, the preposition "{word.lower}" belongs to "{thing}", so it comes before "{stretch(word.next, thing)}".
      - when: word is role ["det", "det:predet", "nmod:poss"]
        text: In the {new-or-corrected} sentence, "{word}" belongs to "{thing}", so it comes before "{stretch(word.next, thing)}".
      - In the {new-or-corrected} sentence, "{word}" tells us about "{thing}". Such a word usually comes before its noun.

  - id: subject-verb-object
    name: Subject, verb, object
    class: word-order
    category: WO
    level: A1
    verdict: depends
    ideas: subject, object
    text: The usual order is subject, verb, object. In most questions, a verb comes before the subject.
    meaning:
      - when: word is role "obj"
        text: In the {new-or-corrected} sentence, "{word}" is the object of "{verb}", so it comes after it.
      - when: verb.position < word.position
        text: The {new-or-corrected} sentence has the order of a question, so "{verb.lower}" comes before "{word}".
      - In the {new-or-corrected} sentence, "{word}" is the subject of "{verb.written}", so it comes before it.

  - id: comma-changes-sides
    name: Which side of a word the comma goes
    class: punctuation
    category: PUNCT
    level: A2
    verdict: depends
    ideas: comma
    text: A comma goes where one part of a sentence ends and the next part starts.
    meaning:
      - when: comma = error.new.first
        text: Here "{word.lower}" starts the next part, so the comma goes before it.
      - In the {new-or-corrected} sentence, "{stretch(error.new.first, word)}" is a small part by itself, so a comma comes after it.

lists:
  - id: noun-ending-meaning
    about: What a noun with each ending often names.
    pairs:
      ance: an action or a quality
      ation: an action, a system or a result
      ence: an action or a quality
      er: a person or a machine that does something
      ing: an activity
      ion: an action or its result
      ism: a set of ideas or a way of acting
      ist: a person
      ity: a quality
      ment: an action or its result
      ness: a quality
      or: a person or a machine that does something
      ship: a state or a position
