# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: words-that-work-as-one
    name: Small words that work as one
    class: word-choice
    level: A2
    verdict: depends
    ideas: fixed-phrase
    text: Some small words work together as one fixed phrase. Learn them together.
    meaning: The {new-or-corrected} sentence has "{expression.lower}", which usually {new-meaning}.

  - id: for-before-the-doer-of-an-infinitive
    name: For someone to do something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, infinitive
    text: To show who or what an infinitive is about, we often put "for" and a noun or pronoun before it.
    meaning: In the {new-or-corrected} sentence, "for" joins "{doer}" to "to {verb}".
    examples:
      - It is time for us to go.

  - id: not-until
    name: Not until
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: '"Not" with "until" means "not before". It often shows that something is late.'
    meaning: The {new-or-corrected} sentence has "{negative.written}" with "{verb}", so "{new.lower}" gives the first time when it happens.
    examples:
      - I did not wake up until ten.

  - id: preposition-before-a-topic
    name: About or on before a topic
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: '"About" can show a topic. After nouns like "book" and "advice", "on" can do this too.'
    meaning: Here the words after "{word} {new.lower}" give the topic.
    examples:
      - I need a book on birds.

  - id: preposition-in-a-pair
    name: The second word of a pair
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some words work in pairs, like "from ... to", "as ... as" and "more ... than".
    meaning:
      - when: new is "to"
        text: Here "{first.lower}" shows the start, so "to" shows the end.
      - In the {new-or-corrected} sentence, "{stretch(first, if first is ["as", "more", "less"] and first.next != new then first.next else first)}" starts to compare, so "{new.lower}" comes before the second part.

  - id: preposition-comes-with-new-word
    name: A new word is joined by its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: When you change a word, the preposition after it often changes too.
    meaning: The {new-or-corrected} sentence has a new word, "{word}". It uses "{new.lower}" to join this word to "{stretch(new.next, thing)}".

  - id: of-after-a-verb-and-a-person
    name: Inform someone of something
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: Some verbs can take a person, then "of" and a thing.
    meaning: Here "of" goes with "{verb}", as in "{verb.lemma} someone of something".

  - id: preposition-comes-with-new-noun
    name: A new noun brings its own preposition
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, noun
    text: A preposition often depends on the noun after it.
    meaning: The {new-or-corrected} sentence has a new noun, "{thing}", and here we say "{stretch(new, thing)}".

  - id: preposition-comes-with-ing-form
    name: A preposition in place of an infinitive
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, infinitive, ing-form
    text: The "to" of an infinitive needs a base form. A noun or an -ing form takes a preposition instead.
    meaning: The {new-or-corrected} sentence has "{stretch(new, thing)}" in place of the infinitive "to {old.next}".

  - id: noun-needs-a-link
    name: A noun needs a joining word
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition, noun
    text: We often need a preposition to join a noun, with its own words, to the word before it.
    meaning:
      - when: word is adjective
        text: '"{capitalise(word)}" is an adjective, so it has no object. "{capitalise(new.lower)}" joins it to "{stretch(new.next, thing)}".'
      - when: word is participle
        text: Here "{word}" is passive, and "{stretch(new.next, thing)}" is not its object. "{capitalise(new.lower)}" joins them.
      - Without "{new.lower}", the noun "{word}" and "{stretch(new.next, thing)}" stand side by side with nothing to join them.

  - id: preposition-goes-with-its-noun
    name: A preposition goes when its noun goes
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: A preposition usually needs a noun, a pronoun or an -ing form after it.
    meaning:
      - when: now is class "ADV"
        text: In the {new-or-corrected} sentence, "{thing}" becomes the adverb "{now}", which needs no "{prep.lower}".
      - In the {new-or-corrected} sentence, "{thing}" becomes the infinitive "to {now}", which needs no "{prep.lower}".
      - The {new-or-corrected} sentence leaves out "{thing}" here, so "{prep.lower}" goes too.

  - id: preposition-goes-with-its-word
    name: A preposition goes when its word changes
    class: preposition
    category: PREP
    level: A2
    verdict: depends
    ideas: preposition
    text: When you change a word, the preposition after it often changes or goes too.
    meaning: Your "{prep.lower}" came after "{word}". The {new-or-corrected} sentence has "{now}", which does not need it here.

  - id: noun-has-another-preposition
    name: One preposition is enough
    class: preposition
    category: PREP
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: preposition
    text: A noun usually needs only one preposition before it.
    meaning: In the {new-or-corrected} sentence, "{thing}" has "{other.lower}", so it does not need "{prep.lower}" too.

lists:
  - id: words-with-a-topic
    about: Words that "about" or "on" joins to a topic.
    words: >-
      advice, article, book, chapter, class, comment, conference, course, data, debate, decision, detail, discussion,
      documentary, essay, exhibit, exhibition, expert, fact, film, idea, information, lecture, lesson, news, opinion,
      paper, perspective, programme, program, question, report, research, seminar, speech, story, study, survey, talk,
      theory, thought, tip, view, argue, ask, complain, hear, know, learn, read, speak, think, write

  - id: expression-meaning
    about: Fixed phrases of two or three small words, and what each does, to follow the word "usually".
    pairs:
      according to: shows where an idea comes from
      after all: gives a reason to remember, or shows a surprise
      ahead of: means "before" or "in front of"
      all in all: means "when you think about everything"
      all over: means "in every part of"
      along with: means "together with"
      apart from: means "except" or "as well as"
      as a result: shows what happens because of something
      as for: starts a new topic
      as if: shows how something seems
      as long as: means "only if", or compares two lengths
      as soon as: means "just after" or "as early as"
      as though: shows how something seems
      as to: means "about"
      as well as: means "and also"
      aside from: means "except" or "as well as"
      at all: makes a negative or a question stronger
      at first: means "at the start"
      at last: means "after a long wait"
      at least: means "not less than", or "if nothing else"
      at once: means "now" or "at the same time"
      at present: means "now"
      based on: shows what an idea or a thing is built from
      because of: gives a reason before a noun or an -ing form
      by chance: means "without a plan"
      by means of: shows how something is done
      close to: means "near"
      compared to: shows that you are looking at two things side by side
      compared with: shows that you are looking at two things side by side
      contrary to: means "against" an idea
      depending on: shows what can change the result
      due to: gives a reason before a noun or an -ing form
      each other: shows that each one does it to the other
      even if: means that the result is the same if this happens or not
      even though: means "although"
      except for: shows what is left out
      first of all: starts a list of points or steps
      for example: marks an example
      for instance: marks an example
      in addition: adds one more point
      in addition to: means "as well as"
      in advance: means "before the time"
      in case of: means "if there is"
      in conclusion: starts the last point
      in contrast: shows a difference
      in contrast to: shows a difference
      in depth: means "with many details"
      in fact: adds a stronger or more exact point
      in front of: means "before" in place
      in general: means "in most cases"
      in my opinion: shows that this is what you think
      in other words: says the same thing in a new way
      in particular: points to one thing more than others
      in regard to: means "about"
      in reply to: means "as an answer to"
      in response to: means "as an answer to"
      in spite of: shows that something did not stop the action
      in terms of: shows which side of a topic you mean
      instead of: means "in place of"
      next to: means "at the side of"
      no longer: means "not now, as it was before"
      of course: shows that something is no surprise
      on average: gives the usual amount
      on behalf of: means "speaking or acting for"
      on purpose: means "not by accident"
      one another: shows that each one does it to the other
      other than: means "except" or "different from"
      outside of: means "not in" or "apart from"
      owing to: gives a reason before a noun or an -ing form
      prior to: means "before"
      rather than: means "and not" or "instead of"
      regardless of: shows that something makes no difference
      such as: comes before examples
      thanks to: gives the reason for something, often something good
      together with: means "and also"
      with regard to: means "about"
      with regards to: means "about"
      with respect to: means "about"
