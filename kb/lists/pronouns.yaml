# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: subject-form
    about: The subject pronoun for each form of a personal pronoun.
    pairs: {
      i: I, me: I, my: I, mine: I, myself: I,
      you: you, your: you, yours: you, yourself: you, yourselves: you,
      he: he, him: he, his: he, himself: he,
      she: she, her: she, hers: she, herself: she,
      it: it, its: it, itself: it,
      we: we, us: we, our: we, ours: we, ourselves: we,
      they: they, them: they, their: they, theirs: they, themselves: they}

  - id: object-form
    about: The object pronoun for each subject pronoun.
    pairs: {i: me, you: you, he: him, she: her, it: it, we: us, they: them}

  - id: owner-form
    about: The possessive that goes before a noun, for each subject pronoun.
    pairs: {i: my, you: your, he: his, she: her, it: its, we: our, they: their}

  - id: stand-alone-form
    about: The possessive that has no noun after it, for each subject pronoun.
    pairs: {i: mine, you: yours, he: his, she: hers, we: ours, they: theirs}

  - id: self-form
    about: The reflexive pronoun for each subject pronoun.
    pairs: {i: myself, you: yourself, he: himself, she: herself, it: itself, we: ourselves, they: themselves}

  - id: misbuilt-reflexives
    about: Reflexive pronouns as learners build them, and their standard forms.
    pairs: {
      hisself: himself, theirselves: themselves, theirself: themselves, theirselfs: themselves, themselfs: themselves,
      themselve: themselves, themself: themselves, ourself: ourselves, ourselfs: ourselves, ourselve: ourselves,
      usselves: ourselves, yourselfs: yourselves, meself: myself, myselves: myself, itselves: themselves}

  - id: pronoun-stands-for
    about: Who or what each subject pronoun stands for.
    pairs:
      i: the writer
      you: the reader, or people in general
      he: one man or boy
      she: one woman or girl
      it: one thing or idea
      we: the writer and other people
      they: other people or things

  - id: job-of-pronoun-form
    about: What each form of a pronoun does in a sentence.
    pairs:
      i: is for a subject
      he: is for a subject
      she: is for a subject
      we: is for a subject
      they: is for a subject
      me: is for an object
      him: is for an object
      us: is for an object
      them: is for an object
      you: is for a subject or an object
      it: is for a subject or an object
      her: is for an object, or goes before a noun
      my: goes before a noun to show whose it is
      your: goes before a noun to show whose it is
      its: goes before a noun to show whose it is
      our: goes before a noun to show whose it is
      their: goes before a noun to show whose it is
      his: shows whose something is

  - id: verbs-that-need-an-object
    about: Verbs that are hardly ever used without an object.
    words: >-
      afford, allow, appreciate, avoid, bring, buy, contain, convince, create, describe, destroy, discuss, dislike,
      enable, encourage, enjoy, express, find, fix, give, hate, include, inform, invite, like, love, make, mention, need,
      obtain, persuade, prefer, put, recommend, remind, replace, send, solve, take, tell, thank, use, want, wear

  - id: verbs-with-a-person
    about: Verbs that are usually followed by a word for a person.
    words: >-
      advise, allow, assure, convince, enable, encourage, force, give, help, inform, invite, lend, let, make, persuade,
      remind, send, show, teach, tell, thank, warn

  - id: verbs-with-no-reflexive
    about: Verbs that take a reflexive pronoun in many languages, but not in English.
    words: relax, concentrate, complain, wake, hurry, apologise, apologize, disappear, happen, sleep

  - id: adjectives-after-dummy-it
    about: Adjectives that are common in "it is ... to" and "make it ... to".
    words: >-
      bad, best, better, boring, cheap, cheaper, clear, comfortable, common, convenient, dangerous, difficult, easier,
      easy, essential, exciting, expensive, fair, fun, funny, good, great, hard, harder, helpful, important, impossible,
      interesting, necessary, nice, normal, obvious, possible, safe, simple, strange, true, useful, useless, wrong

  - id: feeling-participles
    about: Past participles that follow "be" as adjectives, and the preposition that shows it.
    pairs: {
      interested: in, scared: of, frightened: of, excited: about, bored: with, satisfied: with, disappointed: with,
      pleased: with, surprised: at, addicted: to, accustomed: to, supposed: to, located: in, situated: in, involved: in}

  - id: words-for-how-much
    about: Adverbs that come before an adjective.
    words: very, so, too, really, quite, extremely, more, most, pretty, rather, less

  - id: time-nouns-before-a-subject
    about: Nouns that can open a sentence without being its subject, as in "These days they work".
    words: >-
      day, time, year, week, month, night, morning, afternoon, evening, weekend, summer, winter, moment, way, nowadays,
      sometimes, reason, minute, hour, term, season

  - id: verbs-before-what
    about: Verbs that can have an object and then a clause with "what" or "who", as in "tell the driver what you want".
    words: >-
      ask, tell, show, teach, give, remind, explain, make, call, offer, send, pay, owe, inform, advise, know, understand,
      learn, decide, wonder, describe, deny, cost, bring, say, imagine, consider
