# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: spelling-for-text-messages
    name: Spellings for text messages
    class: spelling
    category: SPELL
    level: A1
    verdict: depends
    word-by-word: true
    text: Some short spellings are only for notes and messages to friends.
    meaning: The short spelling "{word}" is only for messages to friends. In other writing, use "{right}".

  - id: misspelt-word
    word-by-word: true
    name: Spelling
    class: spelling
    category: SPELL
    level: A1
    text: The sound of an English word does not always show its spelling, so learn its letters too.
    reasoning:
      - when: differing-letters(written, right) = "'" and not exists(differing-letters(right, written))
        text: This word has no apostrophe.
      - when: only-lacks-letters(written, right) and length(right) = length(written) + 1
        text: The letter "{differing-letters(right, written)}" is missing {place-in-word(written, right)}.
      - when: only-lacks-letters(written, right)
        text: The letters "{differing-letters(right, written)}" are missing {place-in-word(written, right)}.
      - when: only-lacks-letters(right, written)
        text: This word has no "{differing-letters(written, right)}" {place-in-word(written, right)}.
      - when: ends-another-way(written, right) and not (from-the-speller or differ-in-one-place(written, right))
        text: The word that fits here also has a different ending.
      - when: differ-in-a-part(written, right)
        text: >-
          This word is spelt with "{differing-letters(right, written)}", not "{differing-letters(written, right)}",
          {place-in-word(written, right)}.
      - Check the spelling after "{shared-start(right, written)}". The rest is "{rest-after-shared(right, written)}".

  - id: letters-in-the-wrong-order
    word-by-word: true
    name: Two letters in the wrong order
    class: spelling
    category: SPELL
    level: A1
    text: It is easy to put two letters in the wrong order, so read your words again slowly.
    reasoning: >-
      Two letters are in the wrong order. This word has "{differing-letters(right, written)}", not
      "{differing-letters(written, right)}".

  - id: british-or-american-spelling
    name: British and American spelling
    category: SPELL
    level: A1
    verdict: optional
    text: >-
      Some words can be written in two ways, often one in the UK and one in the US. Use the same kind all through your
      text.
    reasoning: '"{written}" and "{right}" are both right.'

  - id: spelling-of-a-name
    name: Spelling of names
    word-by-word: true
    check-from: 1
    category: SPELL
    level: A1
    verdict: depends
    text: A name can have more than one spelling, and many names are not in a dictionary.
    reasoning:
      - when: only-lacks-letters(written, right)
        text: >-
          A name needs its own exact spelling. Check if this one has "{differing-letters(right, written)}"
          {place-in-word(written, right)}.
      - when: differ-in-a-part(written, right)
        text: >-
          A name needs its own exact spelling. Check if this one has "{differing-letters(right, written)}" or
          "{differing-letters(written, right)}" {place-in-word(written, right)}.
      - A name needs its own exact spelling, so check how this one is written.

  - id: word-unknown-to-checker
    name: A word that the checker does not know
    category: SPELL
    level: A1
    verdict: depends
    words: suggestion
    text: A spelling checker does not know every word. A name, or a word from another language, can still be right.
    reasoning:
      - when: error.old.first.capitalised and not error.old.first.starts-sentence
        text: The checker does not know "{error.original}". If it is a name and you spelt it right, keep it.
      - The checker does not know "{error.original}". Check it in a dictionary, and see if you meant "{suggestion}".
      - The checker does not know "{error.original}". Check it in a dictionary.

  - id: one-word-or-separate-words
    name: One word or two
    word-by-word: true
    class: written-form
    category: ORTH
    level: A1
    text: We cannot hear the spaces between words, so learn which words have a space and which do not.
    reasoning:
      - when: error.old.last is "full" and ends-with(error.fix, "ful")
        text: The ending -ful is part of the word, with no space before it and only one "l".
      - when: error.old has word (misspelt) and not contains(error.fix, " ")
        text: '"{error.fix}" is one word.'
      - when: contains(error.fix, " ")
        text: We write "{error.fix}" as separate words, even though we say them together.
      - With this meaning, "{error.fix}" is one word.

  - id: spaces-round-a-comma
    name: The space after a comma
    class: written-form
    category: ORTH
    level: A1
    ideas: comma
    text: A comma has a space after it, and no space before it.
    reasoning:
      - when: not mark.attached and mark.next.attached
        text: Here the space is on the wrong side of the comma.
      - when: mark.attached
        text: Here there is no space after the comma.
      - Here there is a space before the comma.
    hint: Look at the comma. Where should the space be?
    examples:
      - Yes, I do.

  - id: spaces-and-marks
    name: Spaces
    general: true
    class: written-form
    category: ORTH
    level: A1
    ideas: comma, full-stop
    text: Put one space between words. A comma, a full stop or a question mark has a space after it, but not before it.
    examples:
      - Yes, I do. Do you?

  - id: typing-only
    name: A change of typing only
    category: ORTH
    verdict: optional
    general: true
    text: The words stay the same here. Only the way they are typed changes.
    says:
      application:
        - when: error.original = error.fix
          text: The space between them is a different size.
        - A mark can be straight or curly. Both are right.

lists:
  - id: ise-endings
    about: The endings of words in -ise, and of the words made from them.
    words: ise, ises, ised, ising, isation, isations

  - id: endings-of-other-forms
    about: Endings that show another form of a word, or another word of its family.
    words: s, ed, ing, ly, nt, on, ive

  - id: text-message-spelling
    about: Spellings from text messages, and the full word for each.
    pairs: {
      u: you, ur: your, r: are, pls: please, plz: please, thx: thanks, ppl: people, coz: because, cuz: because, thru:
      through, tho: though, bc: because, bcz: because, rly: really, tmrw: tomorrow, luv: love}

  - id: american-spelling
    about: British spellings, each with the American one. Words in -ise and -ize need no entry.
    pairs: {
      colour: color, favour: favor, flavour: flavor, honour: honor, humour: humor, labour: labor, neighbour: neighbor,
      behaviour: behavior, harbour: harbor, rumour: rumor, vapour: vapor, armour: armor, odour: odor,
      endeavour: endeavor, savour: savor, splendour: splendor, tumour: tumor, vigour: vigor, parlour: parlor,
      favourite: favorite, favourable: favorable, colourful: colorful, colourless: colorless,
      neighbourhood: neighborhood, neighbouring: neighboring, honourable: honorable, labourer: laborer,
      behavioural: behavioral, savoury: savory, coloured: colored, centre: center, theatre: theater, metre: meter,
      kilometre: kilometer, centimetre: centimeter, millimetre: millimeter, litre: liter, fibre: fiber,
      calibre: caliber, sombre: somber, travelled: traveled, travelling: traveling, cancelled: canceled,
      cancelling: canceling, labelled: labeled, labelling: labeling, modelled: modeled, modelling: modeling,
      fuelled: fueled, fuelling: fueling, levelled: leveled, levelling: leveling, signalled: signaled,
      signalling: signaling, quarrelled: quarreled, quarrelling: quarreling, counselled: counseled,
      counselling: counseling, dialled: dialed, dialling: dialing, traveller: traveler, counsellor: counselor,
      marvellous: marvelous, jewellery: jewelry, woollen: woolen, programme: program, catalogue: catalog,
      dialogue: dialog, analogue: analog, defence: defense, offence: offense, analyse: analyze, paralyse: paralyze,
      grey: gray, pyjamas: pajamas, plough: plow, mould: mold, moustache: mustache, aeroplane: airplane,
      aluminium: aluminum, cosy: cozy, sceptical: skeptical, sceptic: skeptic, enrol: enroll, enrolment: enrollment,
      fulfil: fulfill, fulfilment: fulfillment, skilful: skillful, instalment: installment, judgement: judgment,
      acknowledgement: acknowledgment, ageing: aging, learnt: learned, dreamt: dreamed, burnt: burned, spelt: spelled,
      smelt: smelled, spoilt: spoiled, spilt: spilled, leant: leaned, mum: mom, maths: math, towards: toward,
      afterwards: afterward, amongst: among, whilst: while, encyclopaedia: encyclopedia, paediatric: pediatric,
      anaemia: anemia, manoeuvre: maneuver, yoghurt: yogurt, doughnut: donut, omelette: omelet, focussed: focused,
      adviser: advisor, okay: ok, speciality: specialty, kilogramme: kilogram, café: cafe}

  - id: always-ise-stems
    about: Beginnings of words that have only one of the spellings -ise and -ize.
    words: >-
      advertis, advis, aris, chastis, compris, compromis, despis, devis, disguis, enterpris, exercis, expertis,
      franchis, improvis, merchandis, otherwis, likewis, paradis, practis, precis, concis, premis, promis, revis,
      supervis, surpris, televis, sunris, apprais, capsis, downsis, oversis

  - id: split-words
    about: Single words that learners write as two or three.
    words: >-
      every one, every body, every thing, every where, some one, some body, some thing, some where, some how,
      any body, any thing, any where, no body, my self, your self, him self, her self, it self, our selves,
      your selves, them selves, an other, now a days, with out, further more, more over, there fore, where ever,
      when ever, what ever, home work, house work, week end, class room, class mates, bed room, air port, news paper,
      news papers, foot ball, basket ball, text book, text books, lap top, grand mother, grand father, grand parents,
      mean while, other wise, air plane, air planes, air ports, class rooms, class mate, bath room, bath rooms,
      base ball, volley ball, note book, note books, lap tops, grand parent, grand child, grand children, earth quake,
      earth quakes, super market, super markets, back pack, back packs, tooth brush,
      tooth paste

  - id: ends-of-split-words
    about: The last part of each of those.
    words: >-
      one, body, thing, where, how, self, selves, other, days, out, more, over, fore, ever, work, end, room, mates,
      port, paper, papers, ball, book, books, top, mother, father, parents, while, wise, plane, planes, ports, rooms,
      mate, tops, parent, child, children, quake, quakes, market, markets, pack, packs, brush, paste

  - id: joined-words
    about: Phrases that learners write as one word.
    pairs: {
      alot: a lot, abit: a bit, alittle: a little, afew: a few, infact: in fact, infront: in front, inorder: in order,
      inspite: in spite, incase: in case, ingeneral: in general, aswell: as well, atleast: at least,
      ofcourse: of course, eventhough: even though, eachother: each other, noone: no one, thankyou: thank you,
      everytime: every time, highschool: high school, hardwork: hard work, morethan: more than, upto: up to,
      inconclusion: in conclusion, forexample: for example, atfirst: at first, bestfriend: best friend,
      middleschool: middle school, icecream: ice cream, livingroom: living room, eventho: even though}

  - id: takes-ful
    about: Words that make an adjective with -ful.
    words: >-
      care, cheer, color, colour, doubt, faith, forget, harm, help, hope, joy, meaning, pain, peace, play, power,
      respect, skill, stress, success, thank, thought, truth, use, waste, wonder

map:
  # A spelling checker only knows that a word is not in its list, and its first suggestion is a guess.
  - codes: >-
      MORFOLOGIK_RULE_EN_US, MORFOLOGIK_RULE_EN_GB, MORFOLOGIK_RULE_EN_AU, MORFOLOGIK_RULE_EN_CA,
      MORFOLOGIK_RULE_EN_NZ, MORFOLOGIK_RULE_EN_ZA, MORFOLOGIK_RULE_EN, HUNSPELL_RULE, HUNSPELL_NO_SUGGEST_RULE
    rule: word-unknown-to-checker
    trust-fix: false
  - codes: m-split-word, m-joined-words
    rule: one-word-or-separate-words
  - codes: COMMA_PARENTHESIS_WHITESPACE, WHITESPACE_RULE, SENTENCE_WHITESPACE, CONSECUTIVE_SPACES, m-spacing
    rule: spaces-and-marks

exercises:
  - id: misspelt-word-1
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: We stayed inside becuase it was cold.
    responses: We stayed inside because it was cold.
  - id: misspelt-word-2
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: My best freind lives next door.
    responses: My best friend lives next door.
  - id: misspelt-word-3
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: I did not recieve your letter.
    responses: I did not receive your letter.
  - id: misspelt-word-4
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: The garden is beatiful in spring.
    responses: The garden is beautiful in spring.
  - id: misspelt-word-5
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: I will call you tommorow.
    responses: I will call you tomorrow.
  - id: one-word-or-separate-words-1
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: My uncle travels alot.
    responses: My uncle travels a lot.
  - id: one-word-or-separate-words-2
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: She painted the room her self.
    responses: She painted the room herself.
  - id: one-word-or-separate-words-3
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: I drink tea with out sugar.
    responses: I drink tea without sugar.
  - id: one-word-or-separate-words-4
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: We need atleast three eggs.
    responses: We need at least three eggs.
  - id: one-word-or-separate-words-5
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: I do my home work after dinner.
    responses: I do my homework after dinner.

tests:
  - id: a-double-space-is-only-typing
    sentence: I  like it.
    corrected: I like it.
    mentions: a different size

  - id: a-curly-apostrophe-is-only-typing
    sentence: I don't know.
    corrected: I don’t know.
    mentions: straight or curly

  - id: a-wrong-z-is-a-misspelling
    sentence: It was a big [surprize] for us.
    corrected: It was a big surprise for us.
    rule: letters-that-sound-alike

  - id: misspelling-is-named
    sentence: I stayed home [becouse] it rained.
    corrected: I stayed home because it rained.
    rule: misspelt-word
    mentions: '"a", not "o"'

  - id: american-spelling-is-no-mistake
    sentence: I like this [colour].
    corrected: I like this color.
    rule: british-or-american-spelling
    never-mentions: mistake

  - id: a-checker-may-not-know-a-name
    sentence: My friend [Zoë] sings.
    code: MORFOLOGIK_RULE_EN_US
    rule: word-unknown-to-checker
    mentions: keep it
    never-mentions: Change

  - id: split-word-is-joined
    sentence: I did my [home work].
    rule: one-word-or-separate-words
    fix: homework

  - id: a-misspelling-with-no-pattern-has-no-lesson
    sentence: We walked to the [libary].
    rule: misspelt-word
    fix: library
    never-says: rule
    mentions: '"r" is missing after "lib"'

  - id: unrelated-misspellings-do-not-point-back
    sentence: We walked to the libary. It was a [beatiful] day.
    never-mentions: above

  - id: a-misspelt-short-form-is-one-word
    sentence: She [dosen't] like it.
    fix: doesn't
    mentions: Change "dosen't" to "doesn't"

  - id: an-accent-is-explained-beside-the-grammar
    sentence: I [dosen´t] like it.
    fix: don't
    mentions: is an accent

  - id: born-takes-no-ending
    sentence: I was [borned] in May.
    fix: born
    mentions: already a past form

  - id: beginning-doubles-for-its-stress
    sentence: The film is [begining] now.
    mentions: we say its last part strongly

  - id: opening-does-not-double
    sentence: The shop is [openning] now.
    mentions: does not double

  - id: coming-is-not-about-stress
    sentence: The bus is [comming] now.
    mentions: loses its last "e"
    never-mentions: strongly

  - id: friend-has-no-ee-sound
    sentence: She is my best [freind].
    rule: letters-in-the-wrong-order

  - id: a-doubtful-respelling-claims-no-pattern
    sentence: I saw a [bettle].
    mentions: Did you mean
    never-says: rule, application

  - id: every-misspelling-is-mended
    sentence: I [recieved] a leter from my freind.
    rule: i-before-e
    becomes: I received a letter from my friend.

  - id: a-distant-respelling-is-still-spelling
    sentence: That road is [dengures].
    corrected: That road is dangerous.
    rule: misspelt-word
    verdict: wrong

  - id: a-respelt-name-is-only-to-check
    sentence: We flew to [Helsinky].
    corrected: We flew to Helsinki.
    rule: spelling-of-a-name
    mentions: '"i" or "y" at the end'

  - id: a-split-ending-is-joined
    sentence: Her shop was very [success full].
    fix: successful
    mentions: only one "l"
