# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists that the wording of explanations uses.
lists:
  - id: easy-long-words
    about: Long words that beginners know. check warns of others in A1 and A2 rules.
    words: >-
      ability, accident, activity, actually, adventure, advertisement, afternoon, already, animal, another, anybody,
      anymore, anything, anyway, anywhere, apartment, appearance, attention, banana, basketball, beautiful,
      beginner, beginning, bicycle, business, camera, carefully, celebrate, certainly, chocolate, cinema, colorful,
      comfortable, company, computer, condition, consider, continue, conversation, correctly, customer, dangerous,
      december, delicious, description, dictionary, difference, different, differently, difficult, difficulty,
      direction, disagree, disappear, discover, discussion, easily, education, elephant, especially, evening, every,
      everybody, everyday, everyone, everything, everywhere, exactly, example, excellent, exciting, exercise,
      expensive, experience, explanation, expression, factory, family, fantastic, favorite, favourite, february,
      finally, following, forever, furniture, government, grandfather, grandmother, grandparent, happily, history,
      holiday, hospital, however, imagine, importance, important, impossible, information, instrument, interest,
      interested, interesting, international, internet, introduce, january, library, magazine, manager, material,
      medicine, memory, musician, nationality, natural, necessary, negative, newspaper, nobody, november, october,
      officer, opinion, opportunity, opposite, original, paragraph, personal, photograph, popular, position,
      possible, possibly, potato, probably, recently, regular, remember, restaurant, saturday, separate, september,
      several, similar, situation, somebody, something, sometimes, somewhere, telephone, television, temperature,
      terrible, together, tomato, tomorrow, tradition, umbrella, understand, university, unnecessary, unusual,
      usually, vacation, vegetable, visitor, vocabulary, wonderful, yesterday

  - id: vowel-sound-starts
    about: Beginnings that sound like a vowel although the letters suggest otherwise.
    words: hour, honest, honor, honour, heir, unimp, uninf, unint, unide, uninh, unima, uninv, unins, unind, x-ray, 8

  - id: consonant-sound-starts
    about: Beginnings that are spelt with a vowel but sound like "y" or "w".
    words: uni, use, usu, usa, uti, uto, ute, ura, uri, ubi, uku, ukr, uga, ufo, unanim, eu, ewe, one-, u-, u.

  - id: mark-name
    about: What punctuation marks are called.
    prose: true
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
