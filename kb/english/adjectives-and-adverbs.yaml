# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: adverb-with-a-verb
    name: An adverb tells us about a verb
    class: word-form
    category: MORPH
    level: A2
    ideas: adverb, adjective
    text: To say how something happens, use an adverb, which often ends in -ly.
    caveats: adverbs-without-ly, adjective-after-look
    reasoning:
      - when: word is "good"
        text: '"Good" is an adjective. To tell us about the verb "{described}", you need its adverb, "well".'
      - when: >-
          described.position < word.position and between(described, word) has no word (verb) or word.next = described
          and described is not ing
        text: Here "{word}" tells us about the verb "{described}", so it must be an adverb.
      - Here "{word}" says how something is done, so it must be an adverb.
    hint: Does "{word}" tell us about a thing, or about an action?
    contrast: Before a noun, "{word}" is the right form.
    examples:
      - She sings beautifully.
      - Please close the door quietly.
      - Prices rose slightly.
      - He plays well.

  - id: adverb-before-an-adjective
    name: An adverb tells us about an adjective
    class: word-form
    category: MORPH
    level: B1
    ideas: adverb, adjective
    text: To say more about an adjective or an adverb, use an adverb. Most end in -ly.
    reasoning: Here "{word}" tells us more about "{described}", so it must be an adverb.
    hint: Which word does "{word}" tell us about? Is that word a noun?
    examples:
      - The room was completely dark.
      - It is a really good idea.

  - id: adverb-for-the-whole-sentence
    name: An adverb comments on a sentence
    class: word-form
    category: MORPH
    level: B1
    ideas: adverb
    text: A word that tells us about a whole sentence is usually an adverb, with -ly.
    reasoning: Here "{word}" is about the whole idea that follows, so it must be an adverb.
    hint: Is "{word}" about one thing, or about the whole sentence?
    examples:
      - Luckily, the shop was still open.

  - id: adjective-before-a-noun
    name: An adjective tells us about a noun
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, adverb
    text: To say more about a noun, use an adjective, not an adverb.
    reasoning: '"{capitalise(word)}" is an adverb, but the noun "{described}" needs an adjective.'
    hint: What kind of word is "{described}"? What kind of word can describe it?
    examples:
      - We heard a sudden noise.
      - He is a careful driver.

  - id: adjective-after-a-linking-verb
    name: An adjective after "be", "seem" or "feel"
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective, linking-verb
    text: After verbs like "be", "seem" and "feel", use an adjective to describe the subject.
    reasoning: >-
      "{capitalise(word)}" is an adverb, but after "{linker}" you need an adjective to say what someone or something is
      like.
    hint: Look at "{linker}". Does "{word}" describe an action here?
    examples:
      - The answer is obvious.
      - You seem nervous.

  - id: adverbs-without-ly
    name: Hard, fast and late
    class: word-form
    category: MORPH
    level: B1
    ideas: adverb
    text: A few adverbs, like "hard", "fast" and "late", do not add -ly.
    reasoning:
      - when: word is "hardly"
        text: '"Hardly" is a different word. It means "almost not".'
      - when: word is "lately"
        text: '"Lately" is a different word. It means "in the last few days or weeks".'
      - The form "{word}" is not correct English.
    examples:
      - He trains hard and runs fast.

  - id: ed-adjective-for-a-feeling
    name: '-ed adjectives for feelings'
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Adjectives like "bored" say how someone feels. Adjectives like "boring" describe what gives the feeling.
    reasoning: Here you say how someone feels, so you need the -ed form, not "{word}".
    hint: Look at "{word}". Does the person have this feeling, or give it to others?
    examples:
      - I was surprised by the news.
      - We are excited about the trip.

  - id: ing-adjective-for-the-cause
    name: '-ing adjectives for what gives a feeling'
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Adjectives like "boring" describe what gives a feeling. Adjectives like "bored" say how someone feels.
    reasoning: Here "{described}" gives the feeling and does not have it, so you need the -ing form.
    hint: Look at "{described}". Does it have the feeling, or give it?
    examples:
      - The news was surprising.
      - It was a tiring day.

  - id: ed-or-ing-adjective
    name: Bored or boring
    class: word-form
    category: MORPH
    level: A2
    verdict: depends
    ideas: adjective
    word-by-word: true
    text: Many adjectives for feelings have two forms, with -ed and with -ing.
    meaning: >-
      "{capitalise(participle-form(feeling))}" says that someone has the feeling. "{capitalise(ing-form(feeling))}" says
      that someone or something gives it to others.
    examples:
      - The lesson was boring, so I was bored.

  - id: adjective-needs-ed
    name: Adjectives that end in -ed
    class: word-form
    category: MORPH
    level: A2
    ideas: adjective
    text: Some adjectives end in -ed, like "tired" and "crowded".
    reasoning:
      - when: word is "close"
        text: The adjective "close" means "near", not "shut".
      - Here "{word}" says what someone or something is like, so you need the adjective, with -ed.
    hint: Look at the end of "{word}". Is something missing?
    examples:
      - She is worried about the test.
      - They are married.

  - id: adjectives-have-no-plural
    name: Adjectives have no plural
    class: word-form
    category: MORPH
    level: A1
    ideas: adjective, plural
    text: An adjective does not take -s, even with a plural noun.
    reasoning: Here "{word}" describes something, so it is an adjective and has no -s.
    hint: What kind of word is "{word}"? Can it be plural?
    examples:
      - They have two small dogs.
      - These shoes are new.

caveats:
  - id: adverbs-without-ly
    in-general: Some adverbs have no -ly, as in "run fast" and "work hard".

  - id: adjective-after-look
    in-general: After "look", "feel" or "taste", an adjective describes the subject, as in "It looks good".

lists:
  - id: adjective-of-irregular-adverb
    about: The same pairs the other way round.
    pairs: {well: good, truly: 'true', wholly: whole, fully: full, publicly: public, duly: due}

  - id: manner-adjectives
    about: Adjectives that learners use for their adverbs, and that are not adverbs too in standard writing.
    words: >-
      good, bad, careful, careless, quick, slow, easy, quiet, clear, correct, incorrect, proper, perfect, fluent,
      polite, rude, serious,
      regular, frequent, rapid, sharp, slight, steady, gradual, dramatic, significant, considerable, substantial,
      constant, continuous,
      sudden, immediate, efficient, effective, successful, beautiful, wonderful, terrible, awful, horrible, dangerous,
      safe, comfortable,
      happy, sad, angry, nervous, patient, calm, gentle, smooth, heavy, strong, accurate, precise, exact, honest,
      independent, different,
      similar, equal, normal, natural, automatic, active, positive, negative, complete, thorough, separate, legal,
      illegal, silent, soft,
      secret, peaceful, confident, creative, logical, critical, responsible, professional, appropriate, adequate,
      sufficient, convenient,
      permanent, temporary, personal, individual, physical, mental, drastic, enormous, massive, noticeable, moderate,
      intensive,
      aggressive, violent, brave, neat, wise, brief, consistent, instant, prompt, simultaneous, anonymous, attentive,
      skilful, skillful

  - id: mid-sentence-adjectives
    about: Adjectives that learners put just before a verb, in place of their adverbs.
    words: >-
      usual, actual, real, probable, definite, certain, final, general, main, simple, total, absolute, obvious, recent,
      current,
      eventual, original, possible, basic, typical, deep, great, wide, full, high, rare, occasional, special, sincere,
      'true', direct

  - id: manner-verbs
    about: Verbs that are not followed by an adjective about their subject.
    words: >-
      speak, talk, write, read, sing, dance, drive, walk, run, work, study, learn, listen, answer, explain, behave,
      react, respond, sleep,
      eat, swim, cook, breathe, communicate, perform, function, operate, increase, decrease, rise, drop, decline,
      change, improve, develop,
      fluctuate, climb, differ, vary, spread, move, travel, understand, know, do, play, pronounce, spell, smile, laugh,
      shout, cry, wait, rain,
      snow, treat, express, exercise, practise, practice, check, prepare, manage, solve, use, teach, ride, type, reply,
      live, think

  - id: degree-adjectives
    about: Adjectives whose adverbs say how much of a quality there is.
    words: >-
      absolute, extreme, complete, total, real, relative, incredible, terrible, awful, particular, especial, entire,
      perfect, slight,
      significant, considerable, substantial, comparative, remarkable, unbelievable, definite, approximate, exact,
      reasonable, sufficient,
      equal, exceptional, surprising, amazing, high, deep, full, 'true', utter, fair, noticeable, increasing

  - id: adverb-and-adjective
    about: Common pairs of an adverb and an adjective, with the adverb's -ly left off.
    words: >-
      environmental friendly, ecological friendly, ecological clean, physical active, physical fit, physical strong,
      mental ill,
      serious ill, serious injured, serious hurt, serious damaged, bad injured, bad hurt, bad paid, bad organised, bad
      organized,
      financial independent, financial stable, financial secure, economical developed, economic developed, genetic
      modified,
      genetical modified, social active, social responsible, political correct, high educated, high qualified, high
      skilled,
      high developed, good educated, good known, good paid, good prepared, good organised, good organized, good trained,
      good dressed,
      good equipped, good developed, wide used, wide known, full booked, full equipped, easy accessible, easy available,
      free available

  - id: comment-adjectives
    about: Adjectives whose adverbs open a sentence.
    words: >-
      unfortunate, fortunate, lucky, unlucky, final, actual, obvious, general, basic, usual, normal, personal,
      additional, consequent,
      eventual, hopeful, sudden, recent, current, natural, apparent, similar, alternative, initial, original, probable,
      frank, typical,
      surprising, interesting, undoubted, ultimate, traditional, previous, subsequent, converse, definite

  - id: adverbs-before-nouns
    about: Adverbs in -ly that can stand before a noun phrase or in the middle of a sentence, and so need more evidence.
    words: >-
      only, really, especially, particularly, mainly, mostly, simply, merely, probably, possibly, certainly, definitely,
      actually,
      usually, nearly, approximately, roughly, exactly, hardly, largely, primarily, namely, lately, shortly, surely,
      barely, scarcely

  - id: not-made-from-an-adjective
    about: Words in -ly that are adjectives themselves, or whose meaning is not that of their stem.
    words: >-
      only, gingerly, early, likely, unlikely, daily, weekly, monthly, yearly, friendly, lonely, lovely, lively, deadly,
      elderly, costly, orderly, timely,
      kindly, poorly, sickly, lowly, goodly, hardly, lately, nearly, shortly, namely, barely, fairly, mostly, lastly,
      firstly, secondly,
      thirdly, homely, stately, leisurely, worldly, manly, cleanly, apply, supply, reply, family, ally, rally, assembly,
      july, italy, butterfly

  - id: feeling-verbs
    about: Verbs whose -ed form describes the person and whose -ing form describes the cause.
    words: >-
      interest, bore, excite, surprise, disappoint, tire, confuse, amaze, annoy, embarrass, exhaust, fascinate,
      frighten, frustrate,
      shock, satisfy, worry, depress, amuse, astonish, disgust, irritate, terrify, thrill, relax, please, puzzle,
      horrify, overwhelm,
      inspire, motivate, encourage, discourage, entertain, alarm, disturb, convince

  - id: feeling-and-preposition
    about: An -ing adjective with the preposition that belongs to its -ed partner.
    words: >-
      interesting in, boring of, exciting about, surprising at, surprising by, disappointing with, disappointing in,
      disappointing about, disappointing by, disappointing at, tiring of, confusing about, amazing by, annoying with,
      annoying by,
      embarrassing about, fascinating by, fascinating with, frightening of, frustrating with, shocking by, shocking at,
      satisfying with,
      pleasing with, depressing about, terrifying of, thrilling with, astonishing by, astonishing at

  - id: things-without-feelings
    about: Things that can give a feeling but cannot have one.
    words: >-
      book, film, movie, story, novel, show, play, game, match, lesson, lecture, course, subject, topic, job, work,
      task, trip, journey,
      holiday, vacation, tour, flight, day, evening, night, week, weekend, time, experience, idea, news, information,
      fact, result,
      question, problem, situation, place, thing, activity, programme, program, concert, music, song, party, event,
      festival, exhibition,
      museum, article, website, sport, hobby, performance, speech, video, ending, adventure, moment, exam, test,
      weather, homework, shopping

  - id: needs-ed-before-noun
    about: Pairs in which the first word needs -ed.
    words: >-
      advance level, advance course, advance technology, advance student, advance class, advance country, skill worker,
      skill people,
      skill person, talent people, talent person, talent student, talent artist, talent musician, experience teacher,
      experience worker,
      experience driver, experience doctor, experience people, detail information, detail description, detail
      explanation, detail plan,
      balance diet, limit time, limit number, limit amount, limit resource, crowd place, crowd city, crowd bus, crowd
      street,
      develop country, educate people, retire people, pollute air, pollute water, marry couple, complicate problem

  - id: adjectives-that-are-plural-nouns
    about: Plural nouns that learners also write for an adjective before a noun.
    words: >-
      youngs, olds, moderns, populars, specials, socials, principals, greats, particulars, favourites, favorites, bests,
      privates, publics

  - id: adjectives-for-the-doer
    about: After a verb these may describe the person, as in "he walked home sad".
    words: >-
      sad, angry, nervous, calm, silent, secret, patient, individual, professional

  - id: adjectives-in-verb-phrases
    about: These stay adjectives in set phrases such as "do good" and "think positive".
    words: >-
      good, bad, safe, positive, different, similar, happy

  - id: adjectives-of-change
    about: They say how fast or how far a figure changes.
    words: >-
      rapid, sharp, slight, steady, gradual, dramatic, significant, considerable, substantial

  - id: verbs-done-easily
    about: Things that we often do more easily, quickly or slowly.
    words: >-
      learn, travel, communicate, understand, work, move, buy, solve, remember, live, study, drive, speak

  - id: adjectives-often-graded
    about: Before a noun, these often follow a word such as "totally" or "slightly".
    words: >-
      different, new, wrong, important, difficult, dangerous, high, low, higher, lower, large, small, expensive,
      useless, free, safe, opposite

  - id: adverbs-of-ic-adjectives
    about: Their usual adjective ends in -ic, not -ical.
    words: >-
      dramatically, basically, automatically, specifically, drastically, realistically, systematically,
      scientifically, economically

  - id: adverbs-of-when
    about: These may end a sentence after "be", as in "where it was previously".
    words: >-
      previously, originally, currently, recently, initially, normally, formerly, presently

  - id: adverbs-for-impressions
    about: After "feel", "sound", "taste" or "smell", these are meant as adjectives.
    words: >-
      happily, sadly, nervously, comfortably, wonderfully, terribly, beautifully, safely, angrily, nicely, awfully

  - id: verbs-done-hard
    about: Things that we do hard.
    words: >-
      work, study, try, train, practise, practice, fight, rain, think, push, hit

  - id: words-for-who-feels
    about: Subjects that are surely people.
    words: >-
      they, who, people, students, children, everyone, everybody, friends, parents

  - id: ing-words-said-of-people
    about: People often say these of themselves, or use them as verbs.
    words: >-
      relaxing, worrying, entertaining, encouraging, amazing, inspiring, convincing, motivating

  - id: feelings-only-people-have
    about: No thing can be these.
    words: >-
      interested, bored, excited, surprised, disappointed, tired, amazed, annoyed, embarrassed, fascinated,
      frightened, frustrated, shocked, depressed, amused, thrilled

  - id: other-words-after-i-am
    about: After "I am", these are seldom an adjective that has lost its -ed.
    words: >-
      please, addict, crowd, limit, detail, develop, organise, organize

  - id: nouns-for-what-we-feel
    about: These are nouns after "feel".
    words: >-
      stress, concern, shock, surprise, worry, delight, interest, prejudice

  - id: ed-adjectives-after-a-very
    about: After "a very", these have lost their -ed.
    words: >-
      talent, crowd, experience, skill, educate, advance, complicate, detail, limit, pollute, develop, organise,
      organize, balance

  - id: made-up-ly-adverbs
    about: Adverbs that learners give an -ly that they never have.
    words: fastly, oftenly, longly, soonly, straightly, alwaysly, seldomly

map:
  - codes: m-adjective-for-adverb
    rule: adverb-with-a-verb
  - codes: m-adverb-for-adjective, A_RB_NN
    rule: adjective-before-a-noun
  - codes: m-adverb-after-linking-verb
    rule: adjective-after-a-linking-verb
  - codes: m-ing-for-ed-adjective
    rule: ed-adjective-for-a-feeling
  - codes: m-ed-for-ing-adjective
    rule: ing-adjective-for-the-cause
  - codes: m-plural-adjective
    rule: adjectives-have-no-plural

tests:
  - id: teaches-adverb-with-a-verb
    sentence: "He dances very [good]."
    level: B1
    rule: adverb-with-a-verb
    fix: well
    mentions: its adverb

  - id: teaches-adverb-before-an-adjective
    sentence: "The hall was [complete] empty."
    level: B1
    rule: adverb-before-an-adjective
    fix: completely
    mentions: empty

  - id: teaches-adverb-for-the-whole-sentence
    sentence: "[Fortunate], we found the keys."
    level: B1
    rule: adverb-for-the-whole-sentence
    fix: Fortunately
    mentions: whole idea

  - id: teaches-adjective-before-a-noun
    sentence: "We noticed a [suddenly] change."
    level: B1
    rule: adjective-before-a-noun
    fix: sudden
    mentions: the noun

  - id: teaches-adjective-after-a-linking-verb
    sentence: "The baby seems [happily]."
    level: B1
    rule: adjective-after-a-linking-verb
    fix: happy
    mentions: seems

  - id: teaches-adverbs-without-ly
    sentence: "We worked [hardly]."
    level: B1
    rule: adverbs-without-ly
    fix: hard
    mentions: almost not

  - id: teaches-ed-adjective-for-a-feeling
    sentence: "She is [interesting] in cars."
    level: B1
    rule: ed-adjective-for-a-feeling
    fix: interested
    mentions: how someone feels

  - id: teaches-ing-adjective-for-the-cause
    sentence: "It was a very [excited] match."
    level: B1
    rule: ing-adjective-for-the-cause
    fix: exciting
    mentions: gives the feeling

  - id: teaches-adjective-needs-ed
    sentence: "He is a [talent] musician."
    level: B1
    rule: adjective-needs-ed
    fix: talented
    mentions: you need the adjective

  - id: teaches-adjectives-have-no-plural
    sentence: "They sell [expensives] watches."
    level: B1
    rule: adjectives-have-no-plural
    fix: expensive
    mentions: describes

  - id: more-quickly-before-an-ing-form
    sentence: We can find ideas more [quick] working in pairs.
    fix: quickly
    never-mentions: '"working"'
