# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: word-moves-to-its-noun
    name: A word goes before its noun
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: noun
    word-by-word: true
    check-from: 0.95
    text: The words that go with a noun have a usual order.
    meaning:
      - when: word is preposition
        text: >-
          "{capitalise(word.lower)}" belongs with "{stretch(word.next, thing)}", and a preposition goes before its noun.
      - when: word is modifier and word.previous is (modifier and head = thing and now-before(it, word))
        text: >-
          "{capitalise(word.previous)}" and "{word}" both describe "{thing}", and "{word.previous}" usually comes first.
      - '"{capitalise(word)}" belongs with "{thing}", so it goes before that word.'

  - id: subject-verb-object
    name: Subject, verb, object
    class: word-order
    category: WO
    level: A1
    verdict: depends
    ideas: subject, object
    text: The usual order is subject, verb, object. In most questions, a verb comes before the subject.
    meaning:
      - when: word is object
        text: In the {new-or-corrected} sentence, "{word}" is the object of "{verb}", so it comes after it.
      - when: verb.position < word.position
        text: The {new-or-corrected} sentence has the order of a question, so "{verb.lower}" comes before "{word}".
      - In the {new-or-corrected} sentence, "{word}" is the subject of "{verb.written}", so it comes before it.

  - id: adverb-before-main-verb
    name: Adverbs before the main verb
    class: word-order
    category: WO
    level: A1
    ideas: frequency-adverb, main-verb
    text: Words like "always", "also" and "really" usually go before the main verb.
    reasoning: '"{capitalise(verb)}" is the main verb, so "{adverb}" goes before it.'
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
    check-from: 0.95
    verdict: depends
    ideas: frequency-adverb, helping-verb
    text: Words like "always" and "also" usually go after "be" or a helping verb like "can".
    meaning: The usual place for "{adverb.lower}" is just after "{helper.written}".
    examples:
      - You can always ask me.
      - She is also a singer.
      - I have never seen snow.

  - id: always-after-subject
    name: Always after the subject
    class: word-order
    category: WO
    level: A1
    ideas: frequency-adverb, subject
    text: '"Always" does not usually come before the subject. It goes next to the verb.'
    reasoning: '"Always" goes with the verb, so it comes after the subject "{doer}".'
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
    reasoning: '"{capitalise(target)}" is the object of "{verb}", so "{adverb}" cannot stand between them.'
    hint: What is the object of "{verb}"? What stands between them?
    examples:
      - He plays the guitar well.
      - I like this song very much.

  - id: no-very-with-verbs
    name: No very before a verb
    class: word-choice
    category: ADV
    level: A1
    ideas: verb, adjective
    text: '"Very" alone cannot make a verb stronger. Use "really" before the verb, or "very much" at the end.'
    reasoning: '"{capitalise(verb)}" is a verb, so "very" cannot go before it.'
    phrase: really {verb}
    examples:
      - We really want to come.

  - id: adverb-in-the-middle
    name: Adverbs in the middle
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: adverb, main-verb
    text: Words like "really", "often" and "also" usually go just before the main verb.
    meaning: The main verb is "{verb}", so the usual place for "{adverb.lower}" is just before it.
    examples:
      - We really enjoyed the trip.

  - id: adverb-in-another-place
    name: Where an adverb goes
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: adverb
    word-by-word: true
    text: Many adverbs can stand in more than one place. The place can change which words they are about.
    meaning:
      - when: adverb is focusing-adverb and adverb.next is not punctuation
        text: >-
          "{capitalise(adverb)}" points to the words just after it, so its place can change the meaning. Now they start
          with "{adverb.next.written}".
      - when: phrase(adverb).first.starts-sentence and adverb.head is main-word
        text: At the start, "{phrase(adverb)}" is about the whole sentence.
      - when: adverb.next.position = adverb.head.position
        text: >-
          "{capitalise(adverb)}" is about "{adverb.head}", and this is clearest when it stands just before that word.
      - when: adverb.head is verb and adverb.position > adverb.head.position
        text: >-
          Words for how or when, like "{phrase(adverb)}", often sound best after the verb and the words that go with it.
      - '"{capitalise(phrase(adverb))}" can stand in more than one place. The new order may sound more natural.'
    examples:
      - Only Ana eats fish, and Ana eats only fish.

  - id: phrase-in-another-place
    name: Where a phrase goes
    class: word-order
    category: WO
    level: B1
    verdict: depends
    ideas: preposition
    text: A group of words is clearest near the word that it goes with.
    meaning: '"{capitalise(phrase(thing))}" goes with "{thing.head}", and the new order may show this more clearly.'
    examples:
      - We had lunch in the park at noon.

  - id: joining-word-comes-first
    name: If and when come before the subject
    class: word-order
    category: WO
    level: A2
    ideas: conjunction, subject
    text: Words like "if", "when" and "because" come first in their part of the sentence.
    reasoning: '"{capitalise(joiner.lower)}" starts this part, so it goes before the subject "{doer}".'
    hint: Find the subject that goes with "{joiner.lower}". Which comes first?
    examples:
      - If the shop is open, buy some milk.

  - id: object-after-verb
    name: Object after verb
    class: word-order
    category: WO
    level: A1
    ideas: object, verb
    text: In English, the object usually comes after its verb.
    reasoning: '"{capitalise(target)}" is the object of "{verb}", so it goes after that verb.'
    hint: What is the object of "{verb}"? Which side of the verb does it go?
    examples:
      - She drinks coffee.

  - id: marks-inside-or-outside-quotes
    name: Inside or outside quotation marks
    class: punctuation
    category: WO
    level: A2
    verdict: optional
    ideas: comma, full-stop
    text: In the US, a comma or full stop goes inside the marks “ ”. In Britain, it often goes outside.
    meaning: Here only the place of the {mark-name(mark)} changes. Use one style all through your text.
    says:
      suggestion:
        - when: error.old.first = mark
          text: You can move the {mark-name(mark)} outside.
        - You can move the {mark-name(mark)} inside.

  - id: pronoun-inside-phrasal-verb
    name: Pronouns inside phrasal verbs
    class: word-order
    category: WO
    level: B1
    ideas: phrasal-verb, object-pronoun
    text: With many phrasal verbs, a pronoun like "it" or "them" must go between the two words.
    reasoning: '"{capitalise(thing)}" is a pronoun, so it goes between "{verb}" and "{small-word}".'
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
    reasoning: '"{capitalise(adjective)}" tells us about "{noun}", so it goes before that noun.'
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
    reasoning: '"{capitalise(first)}" tells the colour or material, so it goes after "{second}".'
    hint: What kind of adjective is "{first}"? And "{second}"?
    examples:
      - She wore a long green dress.

  - id: enough-after-adjective
    name: Enough after an adjective
    class: word-order
    category: WO
    level: A2
    ideas: adjective, adverb
    text: '"Enough" comes after an adjective or an adverb.'
    reasoning: '"Enough" goes with "{adjective}", not with a noun, so it comes second.'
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
    word-by-word: true
    text: '"Such" comes before "a" or "an". "All" and "both" come before words like "the", "my" and "this".'
    reasoning: '"{capitalise(first.lower)}" goes before a word like "{small-word.lower}", not after it.'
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
    reasoning: '"{capitalise(amount)} {unit}" says how long, so "ago" goes after it.'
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

  - id: word-moves-to-its-place
    name: Words that move to their usual place
    class: word-order
    category: WO
    level: A2
    verdict: depends
    word-by-word: true
    text: Most words have a usual place, near the word that they go with.
    meaning:
      - when: moved is after-its-helper
        text: '"{capitalise(moved.lower)}" moves, because its usual place is just after "{moved.previous.written}".'
      - when: moved is just-before-its-verb
        text: '"{capitalise(moved.lower)}" moves, because its usual place is just before the main verb, "{moved.next}".'
      - when: moved is just-before-its-noun
        text: '"{capitalise(moved)}" moves, because it tells us about "{moved.head}", and so goes before that noun.'
      - when: moved is just-after-its-verb
        text: '"{capitalise(moved)}" moves, because it is the object of "{moved.head}", and so goes after that verb.'
      - when: moved is after-the-object
        text: >-
          "{capitalise(phrase(moved))}" moves, because words for how, where or when usually come after the object,
          "{phrase(moved.head.object)}".
      - >-
        "{capitalise(moved)}" moves to stand just before "{moved.next.written}", because it points to the words after
        it.

  - id: not-before-the-words-it-denies
    name: Not before a preposition
    class: word-order
    category: WO
    level: A2
    verdict: depends
    ideas: preposition
    word-by-word: true
    text: '"Not" goes before the whole group of words that it makes negative.'
    meaning: '"Not" makes all the words from "{prep.lower}" negative, so it goes before "{prep.lower}".'

  - id: other-people-come-first
    name: My friend and I
    class: word-order
    category: WO
    level: A1
    verdict: depends
    word-by-word: true
    text: It is polite to name other people before yourself.
    meaning: In English, it is polite to name the other person first, and to put "{last}" last.

  - id: not-to-or-to-not
    name: Not to
    class: word-order
    category: WO
    level: A2
    verdict: optional
    ideas: infinitive
    word-by-word: true
    text: '"Not" and "never" usually go before the "to" of an infinitive.'
    reasoning: In writing, "{negative.lower} to" is the usual order, but people also say "to {negative.lower}".

lists:
  - id: adverbs-put-after-the-verb
    about: Adverbs that learners often put after the main verb.
    words: always, never, usually, often, sometimes, also, already, still, really, normally

  - id: adverbs-put-before-the-helper
    about: Words that learners often put before a helping verb or "be".
    words: always, never, also, usually, often, already, sometimes, all

  - id: verbs-made-stronger-with-very
    about: Verb forms that learners put straight after "very".
    words: >-
      like, likes, liked, love, loves, enjoy, enjoys, enjoyed, want, wants, wanted, miss, hope, need, appreciate, hate

  - id: verbs-of-liking
    about: Verbs of feeling that go with "very much" or "a lot".
    words: like, love, enjoy, appreciate, miss, hate, admire

  - id: small-words-of-phrasal-verbs
    about: The usual second words of phrasal verbs.
    words: up, off, on, out, down, back, away, in, over

  - id: words-before-a-colour
    about: Words that name a shade of a colour, as in "lime green".
    words: coffee, tea, lime, sky, navy, olive, lemon, cherry, pale, light, dark

  - id: adjectives-fine-after-a-noun
    about: Adjectives that can also follow their noun.
    words: only, necessary, available, possible, present, responsible, involved, enough, more, suitable

  - id: words-joined-to-all
    about: Words that make an adjective with "all", as in "the all time record".
    words: time, star, new, important, night, day, round, girl, male, female, white, black, powerful, inclusive, clear

  - id: middle-adverbs
    about: Adverbs that usually stand in the middle, with the verb.
    includes: [how-often-adverbs]
    words: >-
      also, already, still, just, really, probably, certainly, definitely, actually, finally, even, only, almost,
      nearly, hardly, merely, simply, especially, particularly, once, now, soon, suddenly, recently, mainly, mostly,
      surely, totally, completely, absolutely, truly, obviously, possibly, eventually, immediately, constantly

  - id: end-adverbs
    about: Adverbs that go after the object, and never between it and the verb.
    words: >-
      yesterday, today, tomorrow, everyday, well, fluently, quickly, slowly, carefully, easily, correctly, properly,
      perfectly, badly, clearly, again

  - id: plain-describing-adjectives
    about: Common adjectives that stand before their noun, and do not normally follow it.
    words: >-
      red, blue, green, yellow, black, white, brown, pink, purple, grey, gray, big, small, little, large, huge, new,
      modern, beautiful, pretty, nice, good, bad, interesting, important, expensive, cheap, delicious, famous,
      wonderful, fantastic, excellent, amazing, boring, difficult, easy, intelligent, funny, comfortable, dangerous,
      favourite, favorite, special, traditional, popular, serious, perfect, terrible, strange, exciting, friendly,
      elegant, economic, social, political, cultural, natural, personal, professional, international, principal,
      typical

  - id: result-verbs
    about: Verbs whose object can be followed by an adjective, as in "paint the door red".
    words: >-
      make, keep, find, get, leave, consider, think, believe, call, paint, dye, colour, color, turn, render, deem,
      declare, prove, hold, want, like, prefer, set, drive, judge, rate, imagine, feel, see, have, sell, serve, do,
      cut, wear, be

  - id: splitting-phrasal-verbs
    about: Phrasal verbs that take a pronoun between their two words.
    words: >-
      pick up, give up, give back, give away, put on, put off, put down, put away, put back, take off, take back, take
      away, take out, turn on, turn off, turn down, switch on, switch off, throw away, throw out, try on, try out,
      wake up, bring up, bring back, call back, call up, cheer up, clean up, fill in, fill out, find out, figure out,
      hand in, let down, look up, make up, pay back, send back, set up, sort out, use up, write down, work out, drop
      off, check out, help out, print out, point out, shut down, tidy up, wash up, carry out

  - id: adjective-place
    about: The usual order of adjectives before a noun. Those of kind 1 come before 2, and 2 before 3.
    pairs:
      {beautiful: '1', nice: '1', lovely: '1', wonderful: '1', ugly: '1', big: '2', small: '2', large: '2', huge: '2',
       long: '2', tall: '2', old: '2', new: '2', red: '3', blue: '3', green: '3', yellow: '3', black: '3', white: '3',
       brown: '3', pink: '3', purple: '3', grey: '3', gray: '3', wooden: '3'}

map:
  - {codes: 'ADVERB_WORD_ORDER, m-adverb-placement', rule: adverb-before-main-verb}
  - {codes: m-adverb-before-object, rule: object-next-to-verb}
  - {codes: m-adjective-after-noun, rule: adjective-before-noun}
  - {codes: m-enough-placement, rule: enough-after-adjective}
  - {codes: m-missing-inversion, rule: inversion-after-negative}

tests:
  - id: a-moved-adjective-is-explained-by-its-noun
    sentence: We spend [time more] outside.
    corrected: We spend more time outside.
    mentions: before that noun

  - id: frequency-adverb-before-verb
    sentence: We [eat always] at home.
    rule: adverb-before-main-verb
    fix: always eat

  - id: object-stays-by-its-verb
    sentence: I like [very much this song].
    rule: object-next-to-verb
    fix: this song very much

  - id: adjective-comes-first
    sentence: I have [a house big].
    rule: adjective-before-noun
    fix: a big house

  - id: enough-comes-second
    sentence: I am not [enough strong].
    rule: enough-after-adjective
    fix: strong enough

  - id: each-half-of-a-long-move-has-its-reason
    sentence: The older children in our small village by the river walk to school with their dogs [usually].
    corrected: The older children in our small village by the river usually walk to school with their dogs.
    mentions: before the main verb

  - id: a-long-move-is-explained-by-the-new-place
    sentence: '[Often, the] older children in our small village walk to school.'
    corrected: The older children in our small village often walk to school.
    rule: word-moves-to-its-place
    mentions: main verb
