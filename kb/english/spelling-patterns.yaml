# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: doubling-before-an-ending
    name: A double letter before -er and -est
    class: spelling
    category: SPELL
    text: When a short word ends in one vowel and one consonant, we usually double the consonant before -er or -est.
    reasoning: >-
      "{capitalise(stem)}" is short and ends in one vowel and "{last-letter(stem)}", so the
      "{last-letter(stem)}" is doubled.
    hint: Look at the last two letters of "{stem}".

  - id: no-doubling-before-an-ending
    name: No double letter before -er and -est
    class: spelling
    category: SPELL
    text: We only double the last letter before -er or -est if one short vowel comes just before it.
    reasoning: The last letter of "{stem}" is not doubled before an ending.
    hint: Does "{stem}" need to change before the ending?

  - id: drop-a-silent-e
    name: Dropping a silent e
    class: spelling
    category: SPELL
    text: A word usually loses its silent last "e" before an ending that starts with a vowel or is -y.
    reasoning: '"{capitalise(stem)}" loses its silent "e" before -{ending}.'
    hint: What happens to "{stem}" before -{ending}?

  - id: keep-a-silent-e
    name: Keeping a silent e
    class: spelling
    category: SPELL
    text: A word usually keeps its silent last "e" before an ending that starts with a consonant.
    reasoning: '"{capitalise(stem)}" keeps its silent "e" before -{ending}.'
    hint: Which word comes before -{ending} here? Write all of it.

  - id: y-before-an-ending
    name: Y before an ending
    class: spelling
    category: SPELL
    text: After a consonant, a last "y" changes to "i" before most endings. After a vowel, it usually stays.
    reasoning:
      - when: starts-with(right, stem)
        text: In "{stem}", a vowel comes before the "y", so the "y" stays.
      - when: ends-with(right, "ies")
        text: In "{stem}", a consonant comes before the "y", so the ending is -ies.
      - In "{stem}", a consonant comes before the "y", so the "y" changes to "i".
    hint: Look at the last two letters of "{stem}".

  - id: es-after-a-hissing-sound
    name: -es after s, x, z, ch and sh
    class: spelling
    category: SPELL
    text: After "s", "x", "z", "sh" and usually "ch", add -es, not -s.
    reasoning: '"{capitalise(stem)}" ends in a sound like "s" or "sh", so it takes -es.'
    hint: Look at the end of "{stem}".

  - id: ful-has-one-l
    name: The ending -ful
    class: spelling
    category: SPELL
    text: The word "full" ends in "ll", but the ending -ful has only one "l".
    hint: Look at the end of "{written}".

  - id: spelling-with-ly
    name: Spelling with -ly
    class: spelling
    category: SPELL
    word-by-word: true
    text: Most words do not change when we add -ly.
    reasoning:
      - when: ends-with(stem, "ic")
        text: A word that ends in -ic, like "{stem}", usually adds -ally.
      - when: not starts-with(right, stem)
        text: The word "{stem}" ends in -le, so its "e" just changes to "y".
      - when: ends-with(stem, "l")
        text: The word "{stem}" already ends in "l", so with -ly it has "ll".
      - This word is "{stem}" and -ly, with no other change.
    hint:
      - when: ends-with(stem, "ic")
        text: Words that end in -ic, like "{stem}", are different. Which longer ending do they take?
      - when: not starts-with(right, stem)
        text: Words like "{stem}" are different. Only the last letter changes.
      - Start with "{stem}", and add the ending.

  - id: tion-or-sion
    name: -tion, -sion or -ssion
    class: spelling
    category: SPELL
    text: The endings -tion, -sion and -ssion sound almost the same, so learn which one a word has.
    word-by-word: true
    reasoning: The sound of -tion can be spelt in a few ways, and this word has -{ending}.

  - id: endings-that-sound-alike
    name: Endings that sound the same
    class: spelling
    category: SPELL
    text: Some endings sound the same, so learn which one a word has.
    word-by-word: true
    reasoning: The endings -{ending} and -{other} often sound the same, and this word has -{ending}.

  - id: word-takes-no-ending
    name: A word that takes no ending
    class: word-form
    category: MORPH
    word-by-word: true
    text: Not every word can take -s or -ed.
    reasoning:
      - when: ends-with(written, "ed")
        text: '"{capitalise(right.lower)}" is already a past form, so it needs no -ed.'
      - when: right is adjective
        text: '"{capitalise(right.lower)}" is an adjective, and adjectives never take -s.'
      - '"{capitalise(right.lower)}" does not take -s.'
    hint: Does "{written}" need its ending?

  - id: i-before-e
    name: ie or ei
    class: spelling
    category: SPELL
    text: For the "ee" sound, we usually put "i" before "e", but not after "c".
    reasoning:
      - when: contains(right, "cei")
        text: In this word the "ee" sound comes after "c", so it is spelt "ei".
      - This word spells its "ee" sound "ie", with the "i" first.
    hint: Find the "ee" sound in "{written}". Does it come after "c"?

  - id: prefix-and-word
    name: Spelling with dis-, mis- and un-
    class: spelling
    category: SPELL
    level: A2
    text: When we put a part like dis-, mis- or un- before a word, we do not add or drop a letter.
    reasoning: This word is "{prefix}" and "{stem}" together, with no letter added or lost.
    hint: Which word comes after "{prefix}" here? Write the two parts together.

  - id: silent-letters
    name: Silent letters
    class: spelling
    category: SPELL
    text: Some words have letters that we write but do not say.
    word-by-word: true
    reasoning: We write "{silent}" {place-in-word(written, right)} in this word, but we do not say it.

  - id: double-letters
    name: One letter or two
    class: spelling
    category: SPELL
    text: A double consonant usually sounds like a single one, so learn which words have one.
    word-by-word: true
    reasoning:
      - when: only-lacks-letters(written, right) and length(right) = length(written) + 1
        text: This word has a double "{differing-letters(right, written)}", though it sounds like one letter.
      - when: only-lacks-letters(right, written) and length(written) = length(right) + 1
        text: >-
          This word has one "{differing-letters(written, right)}" there, not
          "{differing-letters(written, right)}{differing-letters(written, right)}".
      - This word has {doubles-in(right)}, and no other double consonant.
      - This word has no double consonant.

  - id: letters-that-sound-alike
    word-by-word: true
    name: One sound, two spellings
    class: spelling
    category: SPELL
    text: One sound can often be spelt in two ways, so learn which letters a word has.
    reasoning: >-
      "{capitalise(typed)}" and "{meant}" can sound the same, but this word has "{meant}"
      {place-in-word(written, right)}.

  - id: two-letters-for-one-sound
    word-by-word: true
    name: Two letters for one sound
    class: spelling
    category: SPELL
    text: English often writes one sound with two letters, such as "th" or "ea".
    reasoning:
      - when: pair = "{missing}{missing}"
        text: This word spells one sound with two letters, "{pair}", and you have only one.
      - This word spells one sound with two letters, "{pair}", and the "{missing}" is missing.

  - id: word-and-ending
    word-by-word: true
    name: A word and its ending
    class: spelling
    category: SPELL
    text: Most words do not change before an ending like -ment, -ness or -ful.
    reasoning: This word is "{stem}" and -{ending} together, with no letter added or lost.

  - id: no-e-before-s
    word-by-word: true
    name: Words that start with sp, st or sc
    class: spelling
    category: SPELL
    text: An English word can start with "sp", "st" or "sc", with no "e" before it.
    reasoning: In English this word starts with the "s", with no "e" before it.

  - id: m-before-p-and-b
    word-by-word: true
    name: M before p and b
    class: spelling
    category: SPELL
    text: Inside a word, we usually write "m" before "p" and "b".
    reasoning: Before "p" or "b", we usually write "m", not "n".

lists:
  - id: verbs-that-double-before-er
    about: Short verbs that double their last letter to make a noun in -er.
    words: run, swim, win, shop, rob, drum, jog, blog, plan

  - id: endings-that-drop-e
    about: Endings before which a word loses its silent "e".
    words: able, al, ance, ation, ion, ity, ive, ous

  - id: words-not-built-on-e
    about: Words that only look like a word in "e" with an ending.
    words: many, tiny, holy, pity, final, moral, total, metal, vary

  - id: endings-that-keep-e
    about: Endings before which a word keeps its silent "e".
    words: ly, ness, ty, ful, fully, less, ment, ments

  - id: endings-after-y
    about: Endings that can follow a word in "y".
    words: s, es, er, ers, est, ly, ness, ful, fully, less, ment, able, ous, al, ance

  - id: spellings-of-shun
    about: Ways in which learners spell the sound of -tion.
    words: tion, sion, ssion, cion, shion, shon, shun, zion

  - id: plain-prefixes
    about: Parts that go before a word and leave its spelling as it is.
    words: dis, mis, un, il, im, ir, over, under

  - id: consonant-letters
    about: The letters that are always consonants.
    words: b, c, d, f, g, h, j, k, l, m, n, p, q, r, s, t, v, w, x, z

  - id: ee-spelt-ie-or-ei
    about: Parts of words in which "ie", or "ei" after "c", sounds like "ee".
    words: >-
      achiev, belief, believ, brief, chief, diesel, field, grief, griev, niece, piece, priest, relief, reliev, retriev,
      shield, siege, thief, thiev, yield, ceil, ceipt, ceit, ceiv

  - id: starts-with-a-prefix
    about: Beginnings of words that are plainly a prefix and another word.
    words: >-
      disab, disadv, disagree, disallow, disappear, disappoint, disapprov, dishonest, dislik, disobe, disorder,
      disorgani, disrespect, dissatisf, dissimilar, illegal, illiterate, illogical, immatur, immoral, immortal,
      irrational, irregular, irrelevant, irreplace, irrespons, misbehav, misspel, misunderst, misus, overrat,
      overreact, overrul, unable, underrat, uneducat, unemploy, unexpect, unimportant, unnatural, unnecessar, unneed,
      unnotic, unusual

  - id: silent-letter
    about: Words, each with a letter or letters that we do not say. If it has that letter twice, it is the first.
    pairs: {
      answer: w, autumn: n, biscuit: u, bought: gh, bright: gh, brought: gh, build: u, building: u, business: i,
      calm: l, campaign: g, castle: t, caught: gh, character: h, chemistry: h, christmas: t, climb: b, column: n,
      could: l, daughter: gh, debt: b, design: g, designer: g, discipline: c, doubt: b, exhausted: h, exhibition: h,
      fascinate: c, fascinating: c, fasten: t, fight: gh, flight: gh, foreign: g, foreigner: g, ghost: h,
      guarantee: u, guard: u, guess: u, guest: u, guide: u, guilty: u, guitar: u, half: l, honest: h, honestly: h,
      hour: h, island: s, knee: k, knife: k, knock: k, know: k, knowledge: k, light: gh, listen: t, might: gh,
      muscle: c, night: gh, psychologist: p, psychology: p, receipt: p, rhythm: h, right: gh, scene: c, school: h,
      science: c, scientist: c, scissors: c, should: l, sign: g, stomach: h, straight: gh, talk: l, taught: gh,
      technology: h, though: gh, thought: gh, through: gh, thumb: b, walk: l, wednesday: d, whole: w, would: l,
      wrap: w, write: w, writer: w, writing: w, wrong: w, written: w, which: h, what: h, when: h, where: h, why: h,
      while: h, white: h, whether: h, wheel: h, people: o, friend: i, high: gh, weight: gh, height: gh, eight: gh,
      neighbour: gh, neighbor: gh, although: gh, two: w, sword: w, vehicle: h, mechanic: h, architect: h, technique: h,
      technical: h, technological: h, scientific: c, conscious: c, excellent: c, exciting: c, excited: c, except: c,
      fruit: i, juice: i, suitable: i, bomb: b, lamb: b, whistle: t, kitchen: t, watch: t, catch: t, match: t,
      bridge: d, judge: d, budget: d, adjust: d, acquire: c, honour: h, honor: h, heart: e}

  - id: sounds-like-ending
    about: Endings that sound the same where they are not stressed.
    pairs: {ance: ence, ence: ance, ant: ent, ent: ant, able: ible, ible: able, cial: tial, tial: cial}

  - id: endings-said-strongly
    about: Words that seem to have one of those endings, but in which it is stressed.
    words: >-
      advance, chance, commence, consent, content, defence, descent, disable, enable, enchant, enhance, extent, finance,
      france, glance, implant, intent, invent, offence, percent, prevent, represent, resent, romance, stable, stance,
      transplant, unable, unstable, guitar, cigar, prefer, refer, infer, defer, deter, transfer, occur, concur

  - id: alike-letters
    about: What a learner wrote and what the word has, where the two can spell the same sound.
    words: >-
      s c, c s, s z, z s, k c, c k, k ch, f ph, ph f, j g, g j, i y, y i, ks x, cs x, x ks, c q, q c, k q, w u, u w

  - id: letters-after-a-soft-c
    about: Letters before which "c" sounds like "s", and "g" can sound like "j".
    words: e, i, y

  - id: letter-pairs
    about: Two letters that spell one sound.
    words: th, sh, ch, ck, ph, ea, ee, oa, oo, ou, au, ai

  - id: pair-starting-with
    about: The pair of letters that each first letter most often belongs to.
    pairs: {o: ou, a: au, e: ea, c: ck, t: th, s: sh}

  - id: pairs-said-apart
    about: Parts of words in which such a pair is two sounds, or part of a longer group.
    words: >-
      creat, area, idea, real, react, theat, ocean, europe, korea, linear, nuclear, cereal, beau, geable, ceable, coop,
      coord, coal, zool, naiv, mosaic, archaic, thood, thouse, shap, dishon, uphold, uphill, sch, reappear, rearr, reass

  - id: words-not-built-on-an-ending
    about: Words that only look like a shorter word with an ending.
    words: >-
      apartment, department, comment, moment, basement, witness, parliament, pigment, garment, torment, worship, unless,
      harness, supplement, figment, ailment, casement

  - id: words-with-a-spoken-e
    about: Words whose last "e" is not silent.
    words: recipe, cafe, maybe, karate, apostrophe, catastrophe, simile, anime, coyote, acne, sesame, karaoke, cliche

tests:
  - id: the-same-pattern-points-back
    sentence: The map was usefull. The guide was [helpfull] too.
    rule: ful-has-one-l
    mentions: above

  - id: a-capital-is-kept-in-a-respelling
    sentence: "[Finaly], we went home."
    rule: spelling-with-ly
    fix: Finally

  - id: a-teachers-respelling-gets-the-pattern
    sentence: Did you [recieve] it?
    corrected: Did you receive it?
    rule: i-before-e

  - id: a-hint-keeps-the-word-back
    sentence: Be [carful] on the ice.
    hints: true
    rule: keep-a-silent-e
    never-mentions: careful

  - id: both-doubles-are-named
    sentence: We need [acomodation] for a week.
    corrected: We need accommodation for a week.
    mentions: '"cc" and "mm"'

  - id: a-respelling-names-the-word-inside
    sentence: The [goverment] raised taxes.
    rule: word-and-ending
    mentions: '"govern" and -ment'

  - id: every-misspelling-in-a-sentence-is-mended
    sentence: I [recieved] a leter from my freind.
    rule: i-before-e
    becomes: I received a letter from my friend.
