# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of verbs, by their objects and by the forms that follow them.
lists:
  - id: verbs-that-need-an-object
    about: Verbs that are hardly ever used without an object.
    includes: [common-verbs-with-an-object]
    words: afford, contain, dislike, enable, enjoy, hate, like, love, need, prefer, put, remind, thank, want

  - id: verbs-with-a-person
    about: Verbs that are usually followed by a word for a person.
    words: >-
      advise, allow, assure, convince, enable, encourage, force, give, help, inform, invite, lend, let, make, persuade,
      remind, send, show, teach, tell, thank, warn

  - id: verbs-of-giving-and-telling
    about: Verbs that can name a person and then a thing, as in "give Ana the key".
    words: give, offer, send, show, tell, teach, lend, bring, sell, pay, write, ask, buy, promise, owe, cost, wish

  - id: verbs-with-two-objects
    about: Verbs that can have a person and then a thing after them, with no preposition.
    includes: [verbs-of-giving-and-telling]
    words: hand, pass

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

  - id: common-verbs-with-an-object
    about: Common verbs that are hardly ever used without an object.
    words: >-
      allow, appreciate, avoid, bring, buy, convince, create, describe, destroy, discuss, encourage, express, find, fix,
      give, include, inform, invite, make, mention, obtain, persuade, recommend, replace, send, solve, take, tell, use,
      wear

  - id: verbs-needing-object
    about: Verbs that nearly always have an object, unless they are passive.
    includes: [common-verbs-with-an-object]
    words: >-
      abandon, abolish, accept, accomplish, accuse, achieve, acquire, add, admire, adopt, advertise, affect, allocate,
      alter, analyse, analyze, announce, answer, appoint, approve, arrange, arrest, ask, assess, assign, attach, attack,
      attract, award, ban, base, beat, blame, block, borrow, break, build, bury, calculate, cancel, capture, carry,
      catch, cause, characterise, characterize, charge, choose, classify, collect, combine, compare, complete, compose,
      conduct, confirm, connect, consider, construct, consume, contaminate, control, convert, cook, correct, cover,
      criticise, criticize, cure, damage, deceive, defeat, define, delay, delete, deliver, demolish, demonstrate, deny,
      depict, deprive, design, detect, determine, disappoint, discover, dismiss, display, distract, distribute, disturb,
      divide, do, donate, download, drag, drink, eat, educate, elect, eliminate, emit, employ, enforce, enhance, equip,
      establish, estimate, evaluate, examine, exclude, expect, explain, exploit, export, expose, fill, finance, finish,
      fire, forbid, force, forget, forgive, fund, generate, grant, guarantee, handle, harm, hear, hire, hold, identify,
      ignore, illustrate, implement, import, impose, imprison, influence, injure, inspire, install, interrupt,
      interview, introduce, invent, investigate, involve, isolate, judge, keep, kidnap, kill, know, launch, learn,
      limit, locate, lose, maintain, manufacture, measure, modify, monitor, motivate, murder, name, neglect, notice,
      oblige, occupy, offer, organise, organize, overcome, paint, pay, perceive, permit, place, poison, pollute,
      postpone, praise, predict, prepare, present, preserve, prevent, print, produce, prohibit, promote, propose,
      protect, provide, publish, punish, purchase, raise, receive, recognise, recognize, record, recycle, reduce,
      regard, regulate, reject, release, remember, remove, renovate, repair, report, represent, require, rescue,
      resolve, respect, restore, restrict, reveal, reward, rob, ruin, satisfy, save, see, select, sell, separate, serve,
      show, situate, speak, spend, spoil, steal, store, study, submit, supply, support, surround, teach, test, threaten,
      throw, transfer, transform, translate, transmit, transport, treat, understand, undertake, utilise, utilize, value,
      visit, wash, waste, watch, wound, write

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

  - id: verbs-for-states
    about: Verbs that name a state, not an action.
    words: >-
      agree, believe, belong, consist, contain, deserve, disagree, dislike, exist, know, like, matter, mean, need, owe,
      own, prefer, resemble, seem, suppose, understand, want

  - id: verbs-kept-simple
    about: Verbs of opinion, feeling or fact, for which a simple tense is the likely one.
    includes: [verbs-for-states]
    words: >-
      appear, become, come, cost, depend, differ, enjoy, feel, forget, happen, hate, have, hear, hope, include, involve,
      lack, live, love, occur, realise, realize, recommend, remember, require, see, suggest, tend, think, wish

  - id: participles-after-be
    about: Past participles that describe a state, and go with "be".
    words:
      accustomed, addicted, allowed, amazed, annoyed, ashamed, associated, astonished, attached, based, bored, born,
      composed, concerned, confused, convinced, crowded, dedicated, delighted, depressed, determined, devoted,
      disappointed, dissatisfied, divorced, embarrassed, engaged, equipped, excited, exhausted, fascinated,
      frightened, frustrated, impressed, interested, involved, located, married, obliged, obsessed, pleased,
      qualified, related, satisfied, scared, shocked, situated, stressed, supposed, surprised, terrified, thrilled,
      tired, worried

  - id: nouns-for-aims
    about: Nouns for an aim or a plan, which "is to" can follow.
    words:
      advice, aim, ambition, choice, dream, duty, function, goal, idea, intention, job, key, mission, objective,
      option, plan, point, priority, purpose, responsibility, role, solution, step, strategy, target, task, thing,
      way, wish

  - id: verbs-before-infinitive
    about: Verbs that take "to" and the base form, and not an -ing form.
    includes: [verbs-surely-before-to]
    words: >-
      aim, arrange, aspire, claim, demand, deserve, desire, guarantee, hesitate, offer, opt, prepare, seek, seem,
      strive, struggle, swear, threaten, volunteer, vow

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
    includes: [verbs-often-passive-before-to]
    words: >-
      beg, cause, challenge, command, compel, convince, enable, entitle, forbid, get, inspire, instruct, lead, motivate,
      need, oblige, order, permit, persuade, prefer, push, remind, request, teach, tempt, train, urge, want, warn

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
      equipment, essential, excuse, famous, fine, forgive, forward, good, grateful, guilty, ideal, jail, known, method,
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

  - id: modal-verb-spellings
    about: The modal verbs, with the pieces of "can't", "won't" and "I'll".
    words: >-
      can, ca, cannot, could, may, might, must, shall, should, will, wo, would, 'll

  - id: things-founded-or-felled
    about: Objects which show that "found", "fell" or "saw" is a base form.
    words: >-
      company, school, city, party, business, college, empire, tree, wood, log

  - id: words-starting-an-object
    about: Pronouns and words of amount that often start an object.
    words: >-
      it, you, some, any, these, those, something, anything, everything, many, yourself, myself, themselves, ourselves,
      himself, herself

  - id: verbs-in-it-is-said-that
    about: Verbs that are common in the pattern "it is said that".
    words: >-
      prove, say, believe, show, know, report, expect, mention, note, add, argue, notice

  - id: verbs-often-passive-before-to
    about: Verbs that are likely to be passive when "to" comes right after them.
    words: >-
      ask, tell, allow, force, invite, advise, expect, encourage, require

  - id: other-words-wanting-to
    about: Other words after which "to" and a base form are far likelier than an -ing form.
    words: >-
      how, ought, easy, difficult, hard, possible, impossible, necessary, better, happy, glad, pleased, writing, went,
      decided, supposed, forced, allowed, asked, enough, opportunity, chance, ability

  - id: verbs-not-needing-an-object
    about: Verbs that can stand with no object.
    includes: [verbs-fine-without-object, verbs-of-change, verbs-kept-simple]

  - id: everyday-verbs
    about: All the verbs that these lists know.
    includes:
      [verbs-needing-object, verbs-not-needing-an-object, verbs-with-no-passive, verbs-before-infinitive,
       other-everyday-verbs]
