# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: er-adjectives
    about: Adjectives and adverbs that nearly always compare with -er and -est. Those that often take "more" too, like "clear", are left out.
    words: >-
      big, small, large, tall, short, long, high, low, old, young, new, fast, slow, quick, cheap, rich, poor, strong, weak,
      hot, cold, warm, cool, hard, soft, easy, happy, busy, heavy, early, late, near, close, deep, wide, thin, thick, fat, slim,
      light, dark, bright, loud, clean, dirty, nice, great, smart, safe, sweet, wet, dry, tough, rough, smooth, tight, fresh,
      sad, pretty, ugly, funny, lucky, noisy, tasty, tidy, tiny, lazy, wealthy, hungry, sunny, soon, broad, steep, sharp,
      cute, brave, wise, mild, neat, quiet

  - id: either-way-adjectives
    about: Adjectives that have an -er form, but are often used with "more" as well.
    words: >-
      healthy, clear, simple, calm, free, true, sure, fair, proud, kind, strict, strange, rare, full, keen, fit, narrow, clever, gentle,
      angry, friendly, lively, lonely, lovely, risky, scary, crazy, silly, shallow, dense, fierce, harsh, pure, rude, wild,
      wealthy, quiet, hungry, brave, wise, tidy, lazy, noisy, sunny, tasty

  - id: irregular-comparative
    about: Words whose comparative is a different word.
    pairs: {good: better, well: better, bad: worse, badly: worse, far: further}

  - id: irregular-superlative
    about: Words whose superlative is a different word.
    pairs: {good: best, well: best, bad: worst, badly: worst, far: furthest}

  - id: made-up-comparison
    about: Forms that learners make by rule, with the word they come from.
    pairs: {
      gooder: good, goodest: good, betterer: good, bestest: good, badder: bad, bader: bad, badest: bad, worser: bad,
      worsest: bad, worstest: bad, farer: far, farest: far}

  - id: comparing-words
    about: Words that start a comparison with "than" although they have no -er.
    words: more, less, fewer, rather, better, worse

  - id: reporting-adjectives
    about: Comparatives that are often followed by a clause with "that", as in "It is better that you go".
    words: >-
      better, worse, clearer, likelier, safer, fairer, happier, surer, stranger, sadder, wiser, nicer, later, earlier, further,
      important, likely, probable, obvious, clear, evident, apparent, certain, sure, aware, convinced, confident, surprising, possible,
      concerned, worried, necessary, essential, plausible, remarkable, urgent, vital, optimistic, hopeful, surprised, interesting, true
