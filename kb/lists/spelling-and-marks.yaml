# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: vowel-sound-starts
    about: Beginnings that sound like a vowel although the letters suggest otherwise.
    words: hour, honest, honor, honour, heir, unimp, uninf, unint, unide, uninh, unima, uninv, unins, unind, x-ray, 8

  - id: consonant-sound-starts
    about: Beginnings that are spelt with a vowel but sound like "y" or "w".
    words: uni, use, usu, usa, uti, uto, ute, ura, uri, ubi, uku, ukr, uga, ufo, unanim, eu, ewe, one-, u-, u.

  - id: mark-name
    about: What punctuation marks are called.
    pairs:
      ',': comma
      '.': full stop
      '?': question mark
      '!': exclamation mark
      ';': semicolon
      ':': colon
      '-': hyphen
      '–': dash
      '—': dash
      "'": apostrophe
      '"': quotation mark
      '“': quotation mark
      '”': quotation mark
      '(': bracket
      ')': bracket
      '[': bracket
      ']': bracket
      '--': dash
      "''": quotation mark
      '..': pair of dots
      '...': row of dots
      '…': row of dots
      '=': equals sign
      '/': slash

  - id: everyday-prepositions
    about: Prepositions, without the words that are more often adverbs, like "up" and "off".
    words: >-
      about, above, across, after, against, along, among, amongst, around, as, at, before, behind, below, beneath, beside,
      besides, between, beyond, by, despite, during, except, for, from, in, inside, into, like, near, of, on, onto, outside,
      over, per, since, through, throughout, till, to, toward, towards, under, unlike, until, upon, via, with, within, without
