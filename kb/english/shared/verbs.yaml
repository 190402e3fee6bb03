# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
lists:
  - id: calendar-periods
    about: Nouns that make a time with "last", "next" or "every".
    words: >-
      night, week, weekend, month, year, term, semester, season, summer, winter, spring, autumn, fall, century, decade,
      holiday, vacation, christmas, easter, evening, morning, afternoon, monday, tuesday, wednesday, thursday, friday,
      saturday, sunday, january, february, march, april, may, june, july, august, september, october, november, december

  - id: duration-units
    about: Nouns that measure how long something lasts.
    words: second, minute, hour, day, week, month, year, decade, century, age, generation, semester

  - id: life-stages
    about: Words that make "when I was ..." or "since I was ..." a time of life.
    words: >-
      child, kid, baby, boy, girl, teenager, student, pupil, freshman, young, little, small, old, born, school,
      kindergarten, college, university, grade

  - id: looking-back-verbs
    about: Verbs that are often rightly in the present beside a past time, because they look back at it.
    words: >-
      remember, recall, forget, regret, miss, thank, apologise, apologize, hope, think, believe, know, suppose, guess,
      wonder, imagine, mean, seem, appear, show, illustrate, indicate, suggest, represent, present, describe, depict,
      compare, demonstrate, reveal, provide, refer, mention, note, notice, observe, say, state, claim, argue, explain,
      report, concern, regard, include, follow, remind, date, consider, understand, admit, wish, owe, bet, swear, let,
      look, sound, remain, mark, reflect

  - id: trend-verbs
    about: Verbs that report how a figure changed.
    words: >-
      increase, decrease, rise, fall, grow, drop, decline, reach, peak, fluctuate, double, climb, soar, plummet, start,
      begin, end, finish, move, graduate, die, marry, open, join, win, become

  - id: lasting-verbs
    about: Verbs for situations that go on for years, and so are often used with "for".
    words: know, live, work, study, learn, teach, own, wait

  - id: present-state-verbs
    about: Verbs that often tell what is true now, even in the middle of a story.
    words: >-
      be, have, know, think, believe, hope, wish, want, need, like, love, hate, prefer, mean, seem, remember, suppose,
      guess, thank, recommend, suggest, agree, understand, live, work, remain, continue, own, belong, consist, contain,
      include, plan, intend, expect, regret, miss, look, let, wonder, consider, serve, hold, run, teach, speak

  - id: way-of-life-verbs
    about: Verbs for things about a person that usually stay true after the story ends.
    words: live, work, own, belong, love, like, teach, speak

  - id: tense-reporting-verbs
    about: Verbs that report words or thoughts.
    words: >-
      say, tell, ask, think, know, realise, realize, hope, promise, believe, expect, decide, feel, suppose, imagine,
      notice, forget, explain, write, read, hear, learn, find, discover, claim, state, mention, announce, answer, reply,
      inform, wonder, understand, see, remember, admit, agree, report, show, advertise

  - id: question-reporting-words
    about: Words that can bring in a question inside another sentence.
    words: >-
      know, ask, wonder, tell, understand, explain, remember, forget, decide, see, check, learn, show, imagine, guess,
      discover, find, realise, realize, say, think, consider, describe, determine, choose, teach, inform, doubt, care,
      matter, depend, predict, mention, discuss, confirm, figure, enquire, inquire, sure, certain, clear, unclear,
      curious, idea, clue, information, believe, reveal, announce, specify, indicate, state, disclose, recall, test,
      establish, debate, question, unsure, uncertain, unknown

  - id: polite-feeling-words
    about: Words that start a polite request, as in "I would be grateful if".
    words: grateful, thankful, glad, pleased, happy, delighted, obliged, appreciate, nice, great, kind, helpful

  - id: base-of-look-alike
    about: A past tense that is spelt like the base form of a rarer verb, and its own base form.
    pairs: {
      bit: bite, fell: fall, felt: feel, found: find, saw: see
    }

  - id: verbs-with-no-passive
    about: Verbs that take no object, and so have no passive.
    words:
      appear, arise, arrive, become, belong, coincide, come, consist, cry, depend, die, differ, disappear, dwindle,
      elapse, emerge, ensue, exist, faint, fall, flourish, fluctuate, go, happen, laugh, lie, occur, originate,
      participate, perish, persist, plummet, prevail, recur, remain, reside, result, rise, seem, sleep, smile, soar,
      stagnate, stay, succeed, suffice, tend, thrive, vanish

  - id: verbs-of-change
    about: Verbs whose subject can change by itself, as in "prices increased".
    words:
      accelerate, boom, change, climb, decline, decrease, develop, diminish, dip, double, drop, evolve, expand, fall,
      fluctuate, grow, improve, increase, jump, lessen, melt, multiply, narrow, peak, plunge, progress, recover,
      reduce, rise, shrink, slow, spread, strengthen, surge, triple, vary, weaken, widen, worsen

  - id: verbs-fine-without-object
    about: Verbs that often have no object in the active.
    words:
      act, agree, answer, apologise, apologize, apply, argue, arrive, ask, begin, behave, believe, belong, benefit,
      bleed, boil, break, breathe, burn, call, care, celebrate, chat, cheat, choose, clean, close, collapse, come,
      comment, communicate, compete, complain, concentrate, continue, contribute, cook, cooperate, cope, cost, cough,
      count, crash, cry, cycle, dance, deal, decide, depart, dine, disagree, dive, do, draw, dream, dress, drink,
      drive, eat, end, enjoy, enter, escape, exercise, explode, fail, feel, fight, finish, fit, float, flow, fly,
      focus, forget, freeze, function, get, give, go, graduate, guess, happen, hear, help, hesitate, hide, hope, hunt,
      hurry, hurt, insist, interact, jog, join, joke, knock, know, land, last, laugh, lead, learn, leave, lie, listen,
      live, look, lose, marry, matter, meet, move, object, open, operate, paint, pass, pause, pay, perform, phone,
      plan, play, practice, practise, pray, prepare, queue, rain, react, read, refer, relax, rely, remember, reply,
      respond, rest, retire, return, ride, ring, run, rush, sail, scream, search, see, sell, serve, settle, shake,
      shine, shop, shout, sing, sink, sit, skate, ski, sleep, smell, smile, smoke, snow, sound, speak, stand, stare,
      start, stay, steal, stop, struggle, study, succeed, suffer, surf, survive, swim, talk, taste, teach, text,
      think, train, travel, try, turn, understand, visit, vote, wait, wake, walk, wander, want, wash, watch, win,
      wish, wonder, work, worry, write

  - id: verbs-needing-object
    about: Verbs that nearly always have an object, unless they are passive.
    words:
      abandon, abolish, accept, accomplish, accuse, achieve, acquire, add, admire, adopt, advertise, affect, allocate,
      allow, alter, analyse, analyze, announce, answer, appoint, appreciate, approve, arrange, arrest, ask, assess,
      assign, attach, attack, attract, avoid, award, ban, base, beat, blame, block, borrow, break, bring, build, bury,
      buy, calculate, cancel, capture, carry, catch, cause, characterise, characterize, charge, choose, classify,
      collect, combine, compare, complete, compose, conduct, confirm, connect, consider, construct, consume,
      contaminate, control, convert, convince, cook, correct, cover, create, criticise, criticize, cure, damage,
      deceive, defeat, define, delay, delete, deliver, demolish, demonstrate, deny, depict, deprive, describe, design,
      destroy, detect, determine, disappoint, discover, discuss, dismiss, display, distract, distribute, disturb,
      divide, do, donate, download, drag, drink, eat, educate, elect, eliminate, emit, employ, encourage, enforce,
      enhance, equip, establish, estimate, evaluate, examine, exclude, expect, explain, exploit, export, expose,
      express, fill, finance, find, finish, fire, fix, forbid, force, forget, forgive, fund, generate, give, grant,
      guarantee, handle, harm, hear, hire, hold, identify, ignore, illustrate, implement, import, impose, imprison,
      include, influence, inform, injure, inspire, install, interrupt, interview, introduce, invent, investigate,
      invite, involve, isolate, judge, keep, kidnap, kill, know, launch, learn, limit, locate, lose, maintain, make,
      manufacture, measure, mention, modify, monitor, motivate, murder, name, neglect, notice, oblige, obtain, occupy,
      offer, organise, organize, overcome, paint, pay, perceive, permit, persuade, place, poison, pollute, postpone,
      praise, predict, prepare, present, preserve, prevent, print, produce, prohibit, promote, propose, protect,
      provide, publish, punish, purchase, raise, receive, recognise, recognize, recommend, record, recycle, reduce,
      regard, regulate, reject, release, remember, remove, renovate, repair, replace, report, represent, require,
      rescue, resolve, respect, restore, restrict, reveal, reward, rob, ruin, satisfy, save, see, select, sell, send,
      separate, serve, show, situate, solve, speak, spend, spoil, steal, store, study, submit, supply, support,
      surround, take, teach, tell, test, threaten, throw, transfer, transform, translate, transmit, transport, treat,
      understand, undertake, use, utilise, utilize, value, visit, wash, waste, watch, wear, wound, write

  - id: other-everyday-verbs
    about: Common verbs that are in none of the lists above. A rarer word that can be a noun is taken for one.
    words:
      access, book, boost, bother, check, concern, contact, copy, cross, cut, ease, experience, face, fear, feed,
      follow, form, guide, hit, kick, kiss, lend, let, lift, list, lock, mark, match, miss, mix, note, order, pack,
      park, pick, post, press, pull, push, put, rank, rate, reach, register, rent, research, rule, set, shape, share,
      shoot, sign, spark, state, stress, switch, tidy, touch, trigger, trust, type, update, upload, view, welcome

  - id: verbs-often-bare-nouns
    about: Verbs that are also common as nouns with no article.
    words:
      abuse, access, aid, attack, balance, care, change, charge, combat, comfort, conduct, contact, control, credit,
      damage, debate, decline, delay, demand, design, display, distress, doubt, escape, exchange, exercise,
      experience, export, fear, fish, focus, force, guard, harm, heat, help, hope, import, influence, interest, land,
      light, love, murder, neglect, notice, order, pace, panic, pay, power, practice, praise, profit, progress,
      protest, rain, reform, release, repair, rescue, research, respect, rest, revenge, risk, sacrifice, service,
      shelter, sleep, smoke, snow, stress, struggle, supply, support, surrender, track, trade, transport, travel,
      trust, value, waste, water, witness, work

  - id: verbs-seldom-nouns
    about: Verbs that the dictionary also has as nouns, but that are seldom used as nouns.
    words:
      be, buy, come, do, eat, feel, find, get, give, go, have, keep, know, learn, leave, listen, live, make, meet,
      play, read, say, see, speak, stay, swim, take, talk, tell, think, write

  - id: verbs-kept-simple
    about: Verbs of opinion, feeling or fact, for which a simple tense is the likely one.
    words:
      agree, appear, become, believe, belong, come, consist, contain, cost, depend, deserve, differ, disagree,
      dislike, enjoy, exist, feel, forget, happen, hate, have, hear, hope, include, involve, know, lack, like, live,
      love, matter, mean, need, occur, owe, own, prefer, realise, realize, recommend, remember, require, resemble,
      see, seem, suggest, suppose, tend, think, understand, want, wish

  - id: participles-after-be
    about: Past participles that describe a state, and go with "be".
    words:
      accustomed, addicted, allowed, amazed, annoyed, ashamed, associated, astonished, attached, based, bored, born,
      composed, concerned, confused, convinced, crowded, dedicated, delighted, depressed, determined, devoted,
      disappointed, dissatisfied, divorced, embarrassed, engaged, equipped, excited, exhausted, fascinated,
      frightened, frustrated, impressed, interested, involved, located, married, obliged, obsessed, pleased,
      qualified, related, satisfied, scared, shocked, situated, stressed, supposed, surprised, terrified, thrilled,
      tired, worried

  - id: nouns-for-doers
    about: Nouns for people and groups of people, who are likely to do an action.
    words:
      actor, adult, anybody, anyone, artist, athlete, audience, aunt, author, authority, baby, bank, boss, boy,
      brother, candidate, celebrity, child, citizen, classmate, colleague, company, consumer, cousin, criminal,
      customer, dad, daughter, director, doctor, driver, employee, employer, everybody, everyone, expert, family,
      farmer, father, firm, friend, girl, government, graduate, grandfather, grandmother, guest, guy, human, husband,
      individual, journalist, kid, leader, learner, lecturer, man, manager, member, mom, mother, mum, musician,
      neighbor, neighbour, nobody, nurse, organisation, organization, owner, parent, patient, people, person, player,
      police, politician, president, professor, pupil, reader, researcher, resident, scientist, singer, sister,
      somebody, someone, son, speaker, sportsman, star, student, teacher, team, teen, teenager, tourist, traveler,
      traveller, uncle, user, viewer, visitor, wife, woman, worker, writer, youngster

  - id: nouns-for-aims
    about: Nouns for an aim or a plan, which "is to" can follow.
    words:
      advice, aim, ambition, choice, dream, duty, function, goal, idea, intention, job, key, mission, objective,
      option, plan, point, priority, purpose, responsibility, role, solution, step, strategy, target, task, thing,
      way, wish

  - id: adverbs-outside-verb-group
    about: Adverbs that do not stand between a helping verb and its main verb.
    words:
      about, abroad, ago, ahead, alone, around, as, away, back, before, down, enough, forward, here, home, how, more,
      most, much, off, out, so, there, today, together, tomorrow, too, up, very, well, when, where, yesterday

  - id: verbs-before-infinitive
    about: Verbs that take "to" and the base form, and not an -ing form.
    words:
      afford, agree, aim, arrange, aspire, choose, claim, decide, demand, deserve, desire, expect, fail, guarantee,
      hesitate, hope, learn, manage, need, offer, opt, plan, prepare, pretend, promise, refuse, seek, seem, strive,
      struggle, swear, tend, threaten, volunteer, vow, want, wish

  - id: verbs-before-either-form
    about: Verbs that take the infinitive or the -ing form, with little change in meaning.
    words:
      attempt, begin, bother, cease, continue, hate, intend, like, love, prefer, start

  - id: verbs-before-ing
    about: Verbs that take an -ing form, and not the infinitive.
    words:
      admit, anticipate, appreciate, avoid, consider, contemplate, delay, deny, detest, discuss, dislike, enjoy,
      entail, envisage, fancy, finish, imagine, involve, justify, keep, mention, mind, miss, postpone, practice,
      practise, quit, recall, recommend, resent, resist, risk, suggest, tolerate

  - id: verbs-before-object-and-to
    about: Verbs that take an object, then "to" and the base form.
    words:
      advise, allow, ask, beg, cause, challenge, command, compel, convince, enable, encourage, entitle, expect,
      forbid, force, get, inspire, instruct, invite, lead, motivate, need, oblige, order, permit, persuade, prefer,
      push, remind, request, require, teach, tell, tempt, train, urge, want, warn

  - id: adjectives-before-infinitive
    about: Adjectives that the infinitive often follows.
    words:
      able, afraid, allowed, anxious, bad, best, better, cheap, cheaper, convenient, crucial, dangerous, delighted,
      determined, difficult, eager, easier, easy, enough, essential, expensive, fair, fortunate, free, glad, good,
      great, happy, hard, harder, healthy, helpful, illegal, important, impossible, interesting, keen, likely, lucky,
      natural, necessary, nice, normal, obliged, pleasant, pleased, possible, prepared, proud, ready, reluctant, sad,
      safe, safer, silly, simple, sorry, supposed, sure, surprised, unable, unlikely, unnecessary, unwilling, useful,
      useless, vital, willing, wise, wonderful, wrong

  - id: adjectives-only-before-infinitive
    about: Adjectives that the infinitive follows, and not an -ing form.
    words:
      able, eager, likely, obliged, ready, reluctant, supposed, unable, unlikely, unwilling, willing

  - id: prepositions-before-ing
    about: Prepositions that an -ing form often follows.
    words:
      about, after, against, at, before, besides, by, despite, for, from, in, into, of, on, through, upon, with,
      without

  - id: words-before-for-and-ing
    about: Words that take "for" and an -ing form, with no idea of purpose.
    words:
      admire, apologise, apologize, apology, arrest, award, bad, blame, charge, court, criticise, criticize, deadline,
      equipment, essential, excuse, famous, fine, forgive, good, grateful, guilty, ideal, jail, known, method,
      passion, pay, perfect, praise, prison, prize, punish, punishment, reason, respect, responsibility, responsible,
      reward, sorry, strategy, suitable, talent, technique, thank, thankful, thanks, tool, trial, trouble, useful

  - id: word-before-to-as-preposition
    about: The word before a "to" that is a preposition, and the whole phrase.
    pairs: {
      accustomed: accustomed to, adapt: adapt to, addicted: addicted to, addiction: addiction to,
      addition: in addition to, adjust: adjust to, alternative: an alternative to, approach: an approach to,
      attention: attention to, barrier: a barrier to, close: close to, come: when it comes to,
      committed: committed to, compared: compared to, confess: confess to, contribute: contribute to,
      dedicated: dedicated to, devoted: devoted to, due: due to, forward: look forward to, key: the key to,
      lead: lead to, object: object to, objection: objection to, obstacle: an obstacle to, opposed: opposed to,
      owing: owing to, prior: prior to, related: related to, resort: resort to, similar: similar to,
      thanks: thanks to, used: be used to, view: with a view to
    }

  - id: verbs-done-for-a-purpose
    about: Verbs for actions that people often explain with a purpose.
    words:
      call, come, contact, drive, fly, gather, go, hurry, leave, meet, move, phone, return, ring, run, stay, stop,
      study, travel, visit, walk, write

  - id: activities-after-go
    about: Activities that follow "go" directly.
    words:
      bowling, camping, climbing, clubbing, cycling, dancing, diving, fishing, hiking, hunting, jogging, riding,
      running, sailing, shopping, sightseeing, skating, skiing, snowboarding, surfing, swimming, traveling,
      travelling, walking

  - id: ing-words-used-as-nouns
    about: Words in -ing that are often plain nouns or adjectives.
    words:
      according, accounting, advertising, amazing, annoying, banking, beginning, boring, building, camping,
      challenging, cleaning, climbing, clothing, coaching, concerning, confusing, considering, cooking, counseling,
      counselling, cycling, dancing, depending, drawing, driving, during, ending, engineering, entertaining, evening,
      exciting, existing, farming, feeling, financing, fishing, following, funding, gaming, gardening, heating,
      hiking, housing, including, interesting, jogging, learning, lighting, living, manufacturing, marketing, meaning,
      meeting, missing, morning, nursing, opening, outstanding, painting, parking, planning, programming, promising,
      reading, recycling, regarding, relaxing, rewarding, running, sailing, schooling, setting, shipping, shopping,
      sightseeing, singing, skating, skiing, smoking, spelling, spending, surfing, surprising, swimming, teaching,
      testing, tiring, training, understanding, warning, wedding, willing, working, writing

  - id: lengths-of-time
    about: Nouns for an amount of time.
    words:
      afternoon, day, decade, evening, holiday, hour, life, lifetime, minute, month, morning, night, second, summer,
      time, vacation, week, weekend, winter, year

  - id: verbs-before-a-clause
    about: Verbs that can start an order and have a clause after them, as in "Imagine it is true".
    words:
      admit, assume, believe, bet, check, come, consider, do, ensure, feel, forget, guess, hear, hope, imagine, know,
      let, look, make, mean, mind, note, notice, please, pretend, prove, realise, realize, recall, remember, say, see,
      show, suppose, tell, thank, think, trust, understand, wish
