# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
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

  - id: verbs-with-two-meanings
    about: Verbs that take the infinitive or the -ing form, with different meanings.
    words:
      forget, mean, regret, remember, stop, try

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

  - id: nouns-before-infinitive
    about: Nouns that the infinitive often follows.
    words:
      ability, attempt, capacity, chance, courage, decision, desire, duty, effort, failure, freedom, motivation, need,
      obligation, opportunity, permission, plan, promise, reason, refusal, right, tendency, time, way, willingness,
      wish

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

  - id: doer-for-receiver
    about: An object pronoun, and the subject pronoun for the same person.
    pairs: {
      her: she, him: he, me: I, them: they, us: we
    }

  - id: receiver-for-doer
    about: A subject pronoun, and the object pronoun for the same person.
    pairs: {
      he: him, i: me, she: her, they: them, we: us, you: you
    }

  - id: preposition-for-ing-form
    about: A word that takes no infinitive, and the preposition that joins an -ing form to it.
    pairs: {
      capable: of, concentrate: on, dream: of, focus: on, incapable: of, insist: on, instead: of, persist: in,
      refrain: from, specialise: in, specialize: in, succeed: in
    }
