# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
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

  - id: state-participle-partner
    about: A verb whose past participle describes a state, and the word that usually comes next.
    pairs: {
      accustom: to, addict: to, allow: to, associate: with, attach: to, base: on, bore: with, compose: of,
      concern: about, confuse: about, connect: with, cover: with, crowd: with, dedicate: to, devote: to,
      disappoint: with, divide: into, equip: with, excite: about, expose: to, fill: with, force: to, impress: by,
      interest: in, involve: in, limit: to, link: to, locate: in, marry: to, oblige: to, please: to, relate: to,
      satisfy: with, scare: of, situate: in, suppose: to, surprise: to, surround: by, tire: of, worry: about
    }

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
