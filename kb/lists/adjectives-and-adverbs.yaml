# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: irregular-adverb
    about: Adverbs that the usual spelling rules do not give.
    pairs: {good: well, 'true': truly, whole: wholly, full: fully, public: publicly, due: duly, shy: shyly, sole: solely}

  - id: adjective-of-irregular-adverb
    about: The same pairs the other way round.
    pairs: {well: good, truly: 'true', wholly: whole, fully: full, publicly: public, duly: due}

  - id: manner-adjectives
    about: Adjectives that learners use for their adverbs, and that are not adverbs too in standard writing.
    words: >-
      good, bad, careful, careless, quick, slow, easy, quiet, clear, correct, incorrect, proper, perfect, fluent, polite, rude, serious,
      regular, frequent, rapid, sharp, slight, steady, gradual, dramatic, significant, considerable, substantial, constant, continuous,
      sudden, immediate, efficient, effective, successful, beautiful, wonderful, terrible, awful, horrible, dangerous, safe, comfortable,
      happy, sad, angry, nervous, patient, calm, gentle, smooth, heavy, strong, accurate, precise, exact, honest, independent, different,
      similar, equal, normal, natural, automatic, active, positive, negative, complete, thorough, separate, legal, illegal, silent, soft,
      secret, peaceful, confident, creative, logical, critical, responsible, professional, appropriate, adequate, sufficient, convenient,
      permanent, temporary, personal, individual, physical, mental, drastic, enormous, massive, noticeable, moderate, intensive,
      aggressive, violent, brave, neat, wise, brief, consistent, instant, prompt, simultaneous, anonymous, attentive, skilful, skillful

  - id: mid-sentence-adjectives
    about: Adjectives that learners put just before a verb, in place of their adverbs.
    words: >-
      usual, actual, real, probable, definite, certain, final, general, main, simple, total, absolute, obvious, recent, current,
      eventual, original, possible, basic, typical, deep, great, wide, full, high, rare, occasional, special, sincere, 'true', direct

  - id: manner-verbs
    about: Verbs that are not followed by an adjective about their subject.
    words: >-
      speak, talk, write, read, sing, dance, drive, walk, run, work, study, learn, listen, answer, explain, behave, react, respond, sleep,
      eat, swim, cook, breathe, communicate, perform, function, operate, increase, decrease, rise, drop, decline, change, improve, develop,
      fluctuate, climb, differ, vary, spread, move, travel, understand, know, do, play, pronounce, spell, smile, laugh, shout, cry, wait, rain,
      snow, treat, express, exercise, practise, practice, check, prepare, manage, solve, use, teach, ride, type, reply, live, think

  - id: degree-adjectives
    about: Adjectives whose adverbs say how much of a quality there is.
    words: >-
      absolute, extreme, complete, total, real, relative, incredible, terrible, awful, particular, especial, entire, perfect, slight,
      significant, considerable, substantial, comparative, remarkable, unbelievable, definite, approximate, exact, reasonable, sufficient,
      equal, exceptional, surprising, amazing, high, deep, full, 'true', utter, fair, noticeable, increasing

  - id: adverb-and-adjective
    about: Common pairs of an adverb and an adjective, with the adverb's -ly left off.
    words: >-
      environmental friendly, ecological friendly, ecological clean, physical active, physical fit, physical strong, mental ill,
      serious ill, serious injured, serious hurt, serious damaged, bad injured, bad hurt, bad paid, bad organised, bad organized,
      financial independent, financial stable, financial secure, economical developed, economic developed, genetic modified,
      genetical modified, social active, social responsible, political correct, high educated, high qualified, high skilled,
      high developed, good educated, good known, good paid, good prepared, good organised, good organized, good trained, good dressed,
      good equipped, good developed, wide used, wide known, full booked, full equipped, easy accessible, easy available, free available

  - id: comment-adjectives
    about: Adjectives whose adverbs open a sentence.
    words: >-
      unfortunate, fortunate, lucky, unlucky, final, actual, obvious, general, basic, usual, normal, personal, additional, consequent,
      eventual, hopeful, sudden, recent, current, natural, apparent, similar, alternative, initial, original, probable, frank, typical,
      surprising, interesting, undoubted, ultimate, traditional, previous, subsequent, converse, definite

  - id: adverbs-before-nouns
    about: Adverbs in -ly that can stand before a noun phrase or in the middle of a sentence, and so need more evidence.
    words: >-
      only, really, especially, particularly, mainly, mostly, simply, merely, probably, possibly, certainly, definitely, actually,
      usually, nearly, approximately, roughly, exactly, hardly, largely, primarily, namely, lately, shortly, surely, barely, scarcely

  - id: not-made-from-an-adjective
    about: Words in -ly that are adjectives themselves, or whose meaning is not that of their stem.
    words: >-
      only, gingerly, early, likely, unlikely, daily, weekly, monthly, yearly, friendly, lonely, lovely, lively, deadly, elderly, costly, orderly, timely,
      kindly, poorly, sickly, lowly, goodly, hardly, lately, nearly, shortly, namely, barely, fairly, mostly, lastly, firstly, secondly,
      thirdly, homely, stately, leisurely, worldly, manly, cleanly, apply, supply, reply, family, ally, rally, assembly, july, italy, butterfly

  - id: feeling-verbs
    about: Verbs whose -ed form describes the person and whose -ing form describes the cause.
    words: >-
      interest, bore, excite, surprise, disappoint, tire, confuse, amaze, annoy, embarrass, exhaust, fascinate, frighten, frustrate,
      shock, satisfy, worry, depress, amuse, astonish, disgust, irritate, terrify, thrill, relax, please, puzzle, horrify, overwhelm,
      inspire, motivate, encourage, discourage, entertain, alarm, disturb, convince

  - id: feeling-and-preposition
    about: An -ing adjective with the preposition that belongs to its -ed partner.
    words: >-
      interesting in, boring of, exciting about, surprising at, surprising by, disappointing with, disappointing in,
      disappointing about, disappointing by, disappointing at, tiring of, confusing about, amazing by, annoying with, annoying by,
      embarrassing about, fascinating by, fascinating with, frightening of, frustrating with, shocking by, shocking at, satisfying with,
      pleasing with, depressing about, terrifying of, thrilling with, astonishing by, astonishing at

  - id: things-without-feelings
    about: Things that can give a feeling but cannot have one.
    words: >-
      book, film, movie, story, novel, show, play, game, match, lesson, lecture, course, subject, topic, job, work, task, trip, journey,
      holiday, vacation, tour, flight, day, evening, night, week, weekend, time, experience, idea, news, information, fact, result,
      question, problem, situation, place, thing, activity, programme, program, concert, music, song, party, event, festival, exhibition,
      museum, article, website, sport, hobby, performance, speech, video, ending, adventure, moment, exam, test, weather, homework, shopping

  - id: ed-adjective
    about: Words that learners use as adjectives without their -ed.
    pairs: {
      interest: interested, bore: bored, excite: excited, surprise: surprised, disappoint: disappointed, tire: tired, confuse: confused,
      amaze: amazed, annoy: annoyed, embarrass: embarrassed, exhaust: exhausted, frighten: frightened, frustrate: frustrated,
      shock: shocked, satisfy: satisfied, worry: worried, depress: depressed, relax: relaxed, please: pleased, scare: scared,
      stress: stressed, concern: concerned, impress: impressed, delight: delighted, marry: married, divorce: divorced, retire: retired,
      crowd: crowded, talent: talented, skill: skilled, experience: experienced, educate: educated, qualify: qualified,
      advance: advanced, complicate: complicated, limit: limited, pollute: polluted, organise: organised, organize: organized,
      detail: detailed, balance: balanced, bias: biased, prejudice: prejudiced, addict: addicted, motivate: motivated, develop: developed,
      sophisticate: sophisticated, determine: determined, unemploy: unemployed, overcrowd: overcrowded, outdate: outdated}

  - id: needs-ed-before-noun
    about: Pairs in which the first word needs -ed.
    words: >-
      advance level, advance course, advance technology, advance student, advance class, advance country, skill worker, skill people,
      skill person, talent people, talent person, talent student, talent artist, talent musician, experience teacher, experience worker,
      experience driver, experience doctor, experience people, detail information, detail description, detail explanation, detail plan,
      balance diet, limit time, limit number, limit amount, limit resource, crowd place, crowd city, crowd bus, crowd street,
      develop country, educate people, retire people, pollute air, pollute water, marry couple, complicate problem

  - id: adjectives-that-are-plural-nouns
    about: Plural nouns that learners also write for an adjective before a noun.
    words: youngs, olds, moderns, populars, specials, socials, principals, greats, particulars, favourites, favorites, bests, privates, publics
