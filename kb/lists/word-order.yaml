# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: how-often-adverbs
    about: Adverbs that tell how often.
    words: always, never, usually, often, sometimes, rarely, seldom, normally, generally, frequently, occasionally, ever

  - id: middle-adverbs
    about: Adverbs that usually stand in the middle, with the verb.
    words: >-
      always, never, usually, often, sometimes, rarely, seldom, normally, generally, frequently, occasionally, ever, also,
      already, still, just, really, probably, certainly, definitely, actually, finally, even, only, almost, nearly, hardly,
      merely, simply, especially, particularly, once, now, soon, suddenly, recently, mainly, mostly, surely, totally,
      completely, absolutely, truly, obviously, possibly, eventually, immediately, constantly

  - id: end-adverbs
    about: Adverbs that go after the object, and never between it and the verb.
    words: >-
      yesterday, today, tomorrow, everyday, well, fluently, quickly, slowly, carefully, easily, correctly, properly,
      perfectly, badly, clearly, again, together

  - id: plain-describing-adjectives
    about: Common adjectives that stand before their noun, and do not normally follow it.
    words: >-
      red, blue, green, yellow, black, white, brown, pink, purple, grey, gray, big, small, little, large, huge, new, modern,
      beautiful, pretty, nice, good, bad, interesting, important, expensive, cheap, delicious, famous, wonderful,
      fantastic, excellent, amazing, boring, difficult, easy, intelligent, funny, comfortable, dangerous, favourite,
      favorite, special, traditional, popular, serious, perfect, terrible, strange, exciting, friendly, elegant,
      economic, social, political, cultural, natural, personal, professional, international, principal, typical

  - id: result-verbs
    about: Verbs whose object can be followed by an adjective, as in "paint the door red".
    words: >-
      make, keep, find, get, leave, consider, think, believe, call, paint, dye, colour, color, turn, render, deem, declare,
      prove, hold, want, like, prefer, set, drive, judge, rate, imagine, feel, see, have, sell, serve, do, cut, wear, be

  - id: splitting-phrasal-verbs
    about: Phrasal verbs that take a pronoun between their two words.
    words: >-
      pick up, give up, give back, give away, put on, put off, put down, put away, put back, take off, take back, take away,
      take out, turn on, turn off, turn down, switch on, switch off, throw away, throw out, try on, try out, wake up,
      bring up, bring back, call back, call up, cheer up, clean up, fill in, fill out, find out, figure out, hand in,
      let down, look up, make up, pay back, send back, set up, sort out, use up, write down, work out, drop off, check out,
      help out, print out, point out, shut down, tidy up, wash up, carry out

  - id: adjective-place
    about: The usual order of adjectives before a noun. Those of kind 1 come before 2, and 2 before 3.
    pairs:
      {beautiful: '1', nice: '1', lovely: '1', wonderful: '1', ugly: '1', big: '2', small: '2', large: '2', huge: '2',
       long: '2', tall: '2', old: '2', new: '2', red: '3', blue: '3', green: '3', yellow: '3', black: '3', white: '3',
       brown: '3', pink: '3', purple: '3', grey: '3', gray: '3', wooden: '3'}

  - id: any-word-for
    about: The word that takes the place of a negative word after "not".
    pairs:
      {nothing: anything, nobody: anybody, nowhere: anywhere, none: any, 'no': any, never: ever, neither: either}
