# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: doubling-before-an-ending
    name: A double letter before -er and -est
    class: spelling
    category: SPELL
    text: When a short word ends in one vowel and one consonant, we usually double the consonant before -er or -est.
    reasoning: So "{stem}" gets a second "{last-letter(stem)}".
    hint: Look at the last two letters of "{stem}".

  - id: no-doubling-before-an-ending
    name: No double letter before -er and -est
    class: spelling
    category: SPELL
    text: We only double the last letter before -er or -est if one short vowel comes just before it.
    reasoning: The word "{stem}" does not change.
    hint: Does "{stem}" need to change before the ending?

  - id: drop-a-silent-e
    name: Dropping a silent e
    class: spelling
    category: SPELL
    text: A word usually loses its silent last "e" before an ending that starts with a vowel or is -y.
    reasoning: Here "{stem}" loses its "e" before -{ending}.
    hint: What happens to "{stem}" before -{ending}?

  - id: keep-a-silent-e
    name: Keeping a silent e
    class: spelling
    category: SPELL
    text: A word usually keeps its silent last "e" before an ending that starts with a consonant.
    reasoning: Here "{stem}" keeps its "e" before -{ending}.
    hint: Which word comes before -{ending} here? Write all of it.

  - id: y-before-an-ending
    name: Y before an ending
    class: spelling
    category: SPELL
    text: After a consonant, a last "y" changes to "i" before most endings. After a vowel, it usually stays.
    reasoning:
      - when: starts-with(right, stem)
        text: In "{stem}", a vowel comes before the "y".
      - when: ends-with(right, "ies")
        text: In "{stem}", a consonant comes before the "y", so the ending is -ies.
      - In "{stem}", a consonant comes before the "y".
    hint: Look at the last two letters of "{stem}".

  - id: es-after-a-hissing-sound
    name: -es after s, x, z, ch and sh
    class: spelling
    category: SPELL
    text: After "s", "x", "z", "sh" and usually "ch", add -es, not -s.
    reasoning: The word "{stem}" ends like this.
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
    text: Most words do not change when we add -ly.
    reasoning:
      - when: ends-with(stem, "ic")
        text: But a word that ends in -ic, like "{stem}", usually adds -ally.
      - when: not starts-with(right, stem)
        text: But "{stem}" ends in a consonant and -le, so its "e" just changes to "y".
      - when: ends-with(stem, "l")
        text: The word "{stem}" already ends in "l", so with -ly it has "ll".
      - Just add -ly to "{stem}".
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
    reasoning: This word has -{ending}.

  - id: endings-that-sound-alike
    name: Endings that sound the same
    class: spelling
    category: SPELL
    text: Some endings sound the same, so learn which one a word has.
    reasoning: This word has -{ending}, not -{other}.

  - id: word-takes-no-ending
    name: A word that takes no ending
    class: word-form
    category: MORPH
    text: Not every word can take -s or -ed.
    reasoning:
      - when: ends-with(written, "ed")
        text: '"{capitalise(right.lower)}" is already a past form, so it needs no -ed.'
      - '"{capitalise(right.lower)}" does not take -s.'
    hint: Does "{written}" need its ending?

  - id: i-before-e
    name: ie or ei
    class: spelling
    category: SPELL
    text: When "i" and "e" together sound like "ee", we usually write "ie". After "c", we write "ei".
    reasoning:
      - when: contains(right, "cei")
        text: Here the "ee" sound comes after "c".
      - Here the "ee" sound does not come after "c".
    hint: Find the "ee" sound in "{written}". Does it come after "c"?

  - id: prefix-and-word
    name: Spelling with dis-, mis- and un-
    class: spelling
    category: SPELL
    level: A2
    text: When we put a part like dis-, mis- or un- before a word, we do not add or drop a letter.
    reasoning: This word is "{prefix}" and "{stem}" together.
    hint: Which word comes after "{prefix}" here? Write the two parts together.

  - id: silent-letters
    name: Silent letters
    class: spelling
    category: SPELL
    text: Some words have letters that we write but do not say.
    reasoning: This word has a silent "{silent}" {where-they-differ(written, right)}.

  - id: double-letters
    name: One letter or two
    class: spelling
    category: SPELL
    text: A double consonant usually sounds like a single one, so learn which words have one.
    reasoning:
      - when: only-lacks-letters(written, right) and length(right) = length(written) + 1
        text: This word has "{differing-letters(right, written)}{differing-letters(right, written)}".
      - when: only-lacks-letters(right, written) and length(written) = length(right) + 1
        text: >-
          Write only one "{differing-letters(written, right)}"
          {where-they-differ(without-ending(shared-start(right, written), differing-letters(written, right)), right)}.
      - Look at which letters are double in "{right}".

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
      wrap: w, write: w, writer: w, writing: w, wrong: w}

  - id: sounds-like-ending
    about: Endings that sound the same where they are not stressed.
    pairs: {ance: ence, ence: ance, ant: ent, ent: ant, able: ible, ible: able, cial: tial, tial: cial}

  - id: endings-said-strongly
    about: Words that seem to have one of those endings, but in which it is stressed.
    words: >-
      advance, chance, commence, consent, content, defence, descent, disable, enable, enchant, enhance, extent, finance,
      france, glance, implant, intent, invent, offence, percent, prevent, represent, resent, romance, stable, stance,
      transplant, unable, unstable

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
