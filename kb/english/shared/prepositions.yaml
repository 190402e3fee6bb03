# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Lists of prepositions, of the words that ask for them, and of places.
lists:
  - id: preposition-sense
    about: The main meaning of each preposition, to follow the word "shows".
    prose: true
    pairs:
      about: the topic
      above: that something is higher
      according: where an idea comes from
      across: that something reaches from one side to the other
      after: that something is later
      against: the opposite side
      along: that something follows a line
      among: that someone or something is in a group
      amongst: that someone or something is in a group
      around: that something is on all sides, or in many parts
      as: the job or use that someone or something has
      at: a point in space or time
      before: that something is earlier
      behind: what is at the back, or what is the cause
      below: that something is lower
      beside: that one thing is next to another
      besides: that you are adding something
      between: a link or a space from one thing to another
      beyond: that something is further away
      by: who does something, or how
      concerning: the topic
      despite: that something did not stop the action
      down: a move to a lower place
      during: the time or event in which something happens
      except: what is left out
      for: a purpose, or who something is meant for
      from: where something comes from or starts
      in: that something is inside
      inside: that something is in the inner part
      into: a move to the inside
      like: that two things are similar
      near: that something is not far from a place
      nearby: that something is close, but it has no noun after it
      of: what something belongs to or is part of
      off: a move away
      on: that something is on a surface
      onto: a move to a surface
      outside: that something is not in a place
      over: that something is above
      per: how much there is for each one
      regarding: the topic
      since: when something started
      than: that two things are not equal
      through: a move from one end to the other
      throughout: that something is in every part
      till: when something stops
      to: where something goes
      toward: a direction
      towards: a direction
      under: that something is below
      unlike: that two things are different
      until: when something stops
      upon: that something is on a surface
      via: the way that something goes or is done
      with: that people or things are together
      within: that something is inside a limit
      without: that something is missing

  - id: nouns-for-groups
    about: Groups that people are "in".
    words:
      group, team, family, army, company, community, band, crowd, audience, government, organisation, organization,
      class

  - id: prepositions-after-verb
    about: The prepositions that belong to each verb, whether straight after it or after its object.
    pairs: {
      abide: by, abstain: from, account: for, accuse: of, act: as on, adapt: to, add: to, adhere: to, adjust: to,
      advise: about on, agree: about on to with, aim: at for, allow: for, amount: to, apologise: for to,
      apologize: for to, appeal: to, apply: for to, approve: of, argue: about against for with, arrange: for,
      arrive: at in, ask: about for, associate: with, attach: to, ban: from, base: on, beg: for, begin: with,
      believe: in, belong: to, benefit: from, beware: of, blame: for on, boast: about, borrow: from, bother: about,
      brag: about, break: into, bring: to, bump: into, buy: for, call: for on, campaign: for, care: about for,
      carry: on, change: into, charge: for, chat: about with, choose: between, class: as, classify: as,
      collaborate: with, collide: with, combine: with, come: from to, comment: on, commit: to, communicate: with,
      compare: to with, compensate: for, compete: against for in with, complain: about of to, comply: with,
      conceive: of, concentrate: on, confess: to, confide: in, conform: to, confuse: with, congratulate: on,
      connect: to with, consent: to, consist: of, consult: about, contribute: to, convert: into to, convince: of,
      cook: for, cooperate: with, cope: with, correspond: with, count: as on, cover: with, crash: into,
      criticise: for, criticize: for, cure: of, cut: into, deal: with, decide: about against on, decrease: in,
      dedicate: to, defend: against, define: as, delight: in, deliver: to, depend: on, deprive: of, derive: from,
      describe: as to, devote: to, die: from of, differ: from, differentiate: between, disagree: about on with,
      disappear: from, disapprove: of, discourage: from, discriminate: against, discuss: with, dispose: of,
      distinguish: between from, distract: from, divide: between into, donate: to, draw: on, dream: about of,
      drive: to, elaborate: on, embark: on, emerge: from, end: with, engage: in, enquire: about, enrol: in,
      enroll: in, equip: with, escape: from, estimate: at, excel: at in, exchange: for, exclude: from, excuse: for,
      expect: from, experiment: on with, explain: to, export: to, expose: to, fail: in, fall: into, feed: on,
      fight: about against for with, fill: with, fly: to, focus: on, forget: about, forgive: for, gaze: at,
      get: into to, give: to, glance: at, glare: at, go: on to, gossip: about, graduate: from, guard: against,
      happen: to, head: for, hear: about from of, help: with, hesitate: about, hide: from, hope: for, hunt: for,
      identify: with, import: from, impose: on, include: in, incorporate: into, increase: in, indulge: in,
      inform: about of, inquire: about, insist: on, insure: against, integrate: into, interact: with,
      interfere: in with, intervene: in, introduce: to, invest: in, invite: to, involve: in, join: in, joke: about,
      keep: from on, knock: at on, know: about as of, laugh: about at, lead: to, lean: against on, learn: about from,
      leave: for, lend: to, lie: about to, limit: to, link: to, listen: to, live: in on with, long: for,
      look: at for into, major: in, marvel: at, meet: with, mention: to, mistake: for, mix: with, move: to,
      negotiate: with, object: to, occur: to, offer: to, operate: on, opt: for, part: with, participate: in,
      pay: for to, peak: at, perceive: as, persist: in, plan: for on, play: against with, point: at to, praise: for,
      pray: for, prefer: to, prepare: for, present: to with, prevent: from, profit: from, prohibit: from,
      protect: against from, protest: about against, provide: for with, punish: for, put: into on, qualify: as for,
      quarrel: about with, queue: for, range: between from, react: to, read: about, rebel: against, receive: from,
      recognise: as, recognize: as, recommend: to, recover: from, refer: to, reflect: on, refrain: from, regard: as,
      register: for, relate: to, rely: on, remind: about of, remove: from, replace: with, reply: to, report: on to,
      rescue: from, resign: from, resort: to, respond: to, result: from in, retire: from, return: to, reward: for,
      rob: of, run: into, save: for from on, say: about to, search: for, see: as, sell: to, send: to, separate: from,
      serve: as, share: with, shoot: at, shout: at to, show: to, sing: about, smell: of, smile: at, socialise: with,
      socialize: with, speak: about of to with, specialise: in, specialize: in, speculate: about, spend: on,
      split: into, spy: on, stand: at for, stare: at, start: with, stay: in with, steal: from, stem: from, stick: to,
      stop: from, strive: for, struggle: against for with, study: for, subscribe: to, substitute: for, succeed: in,
      succumb: to, suffer: from, suggest: to, supply: with, suspect: of, switch: to, sympathise: with,
      sympathize: with, take: of on, talk: about to with, taste: of, teach: about to, tell: about, thank: for,
      think: about of, throw: at, touch: on, train: for, transform: into, translate: from into, travel: to,
      treat: as, trust: in, turn: into to, use: as for, value: at, vary: between from, view: as, vote: against for,
      wait: for, warn: about against of, waste: on, wave: at to, wink: at, wish: for, withdraw: from, wonder: about,
      work: as for on with, worry: about, write: about to, yell: at}

  - id: prepositions-after-adjective
    about: The prepositions that belong to each adjective.
    pairs: {
      absent: from, absorbed: in, acceptable: to, accessible: to, accustomed: to, acquainted: with, addicted: to,
      afraid: of, aimed: at, allergic: to, amazed: at by, angry: about at with, annoyed: about at by with,
      anxious: about, appropriate: for, ashamed: of, associated: with, astonished: at by, attached: to,
      attractive: to, available: for to, aware: of, awful: at, bad: at for, based: on, beneficial: for to,
      best: at for, better: at for, bored: by with, brilliant: at, busy: with, capable: of, certain: about of,
      characteristic: of, clear: to, clever: at, close: to, comfortable: for with, committed: to, common: among,
      compared: to with, compatible: with, composed: of, concerned: about with, confident: about, confused: about by,
      connected: to with, conscious: of, consistent: with, content: with, contrary: to, convenient: for,
      covered: with, crazy: about, critical: of, crowded: with, crucial: for to, cruel: to, curious: about,
      dangerous: for to, dedicated: to, delighted: with, dependent: on, deprived: of, derived: from, designed: for,
      desperate: for, detrimental: to, devoted: to, different: from to, difficult: for,
      disappointed: about by in with, dissatisfied: with, distant: from, divorced: from, doubtful: about,
      dressed: in, eager: for, easier: for, easy: for, eligible: for, embarrassed: by, engaged: in to, enough: for,
      enthusiastic: about, envious: of, equal: to, equipped: with, equivalent: to, essential: for to, excellent: at,
      excited: about, exempt: from, experienced: in, exposed: to, faced: with, faithful: to, familiar: to with,
      famous: for, far: from, fascinated: by, filled: with, fit: for, fluent: in, focused: on, fond: of,
      free: from of, friendly: to with, frightened: by of, full: of, furious: with, glad: about, good: at for,
      grateful: for to, great: at, guilty: of, happy: about with, hard: for on, harder: for, harmful: to,
      healthy: for, helpful: for to, honest: with, hooked: on, hopeless: at, ideal: for, identical: to, ignorant: of,
      immune: to, important: for to, impossible: for, impressed: by with, incapable: of, included: in,
      independent: of, indifferent: to, inferior: to, interested: in, interesting: for to, involved: in with,
      isolated: from, jealous: of, keen: on, kind: of to, known: as for to, lacking: in, late: for, limited: to,
      linked: to, located: in, loyal: to, mad: about at, made: from of, married: to, mean: to, missing: from,
      necessary: for, nervous: about, new: to, nice: of to, obsessed: with, obvious: to, occupied: with, open: to,
      opposed: to, optimistic: about, packed: with, passionate: about, patient: with, perfect: for,
      pessimistic: about, pleased: about with, polite: to, poor: at in, popular: with among, positive: about,
      possible: for, prepared: for, prone: to, proud: of, qualified: for, ready: for, regarded: as, related: to,
      relevant: to, reliant: on, resistant: to, responsible: for, rich: in, right: about, rude: to, sad: about,
      safe: for from, satisfied: with, scared: of, sceptical: about, sensitive: to, separate: from, separated: from,
      serious: about, shocked: at by, short: of, sick: of, similar: to, situated: in, skeptical: about, skilful: at,
      skilled: at in, sorry: about for, specialised: in, specialized: in, strict: with, successful: in,
      sufficient: for, suitable: for, suited: to, superior: to, sure: about of, surprised: at by, surrounded: by,
      suspicious: of, talented: at in, terrible: at, terrified: of, thankful: for, tired: from of, tolerant: of,
      typical: of, unaware: of, uncertain: about, unfamiliar: with, unhappy: about with, unhealthy: for,
      uninterested: in, unsatisfied: with, unsuitable: for, unsure: about, upset: about, used: to, useful: for to,
      useless: at, valid: for, vital: for to, vulnerable: to, weak: in, worried: about, worse: at, worthy: of,
      wrong: about with}

  - id: prepositions-after-noun
    about: The prepositions that belong to each noun.
    pairs: {
      suggestion: about for, proposal: for, recommendation: for, tip: for on,
      absence: from, access: to, addiction: to, admiration: for, advantage: of over, advertisement: for,
      advice: about on, agreement: with, alternative: to, amount: of, answer: to, anxiety: about, application: for,
      appointment: with, approach: to, argument: about against for with, article: about on, attack: on, attempt: at,
      attention: to, attitude: to towards, awareness: of, balance: between, ban: on, barrier: to, belief: in,
      benefit: from of, book: about on, campaign: against, care: of, case: for, cause: for of, challenge: to,
      chance: of, change: in to, choice: of, comment: on, commitment: to, communication: with,
      comparison: between with, complaint: about against, concern: about, confidence: in, conflict: between,
      confusion: about, connection: between with, contact: with, contrast: between, contribution: to, control: over,
      conversation: about with, cost: of, crime: against, cure: for, damage: to, danger: of to, data: on, date: with,
      debate: about on, decision: about on, decline: in, decrease: in, definition: of, degree: in, delay: in,
      demand: for, dependence: on, description: of, desire: for, detail: about, difference: between from in,
      difficulty: in with, disadvantage: of, disagreement: with, discount: on, discrimination: against,
      discussion: about with, dissatisfaction: with, distinction: between, documentary: about, doubt: about on,
      drop: in, effect: on, emphasis: on, entrance: to, escape: from, evidence: of, example: of, exception: to,
      excerpt: from, excuse: for, exhibition: on, experience: in of with, expert: in on, explanation: for,
      exposure: to, fact: about, faith: in, fall: in, fear: of, feeling: about, fight: against, film: about,
      fluctuation: in, focus: on, friend: with, friendship: with, gap: between, glance: at, group: of, growth: in,
      guide: to, habit: of, harm: to, help: with, hope: of, idea: about of, impact: on, importance: of,
      improvement: in, increase: in, influence: on, information: about on, interest: in, interview: with,
      introduction: to, investment: in, invitation: to, involvement: in, joke: about, journey: to, key: to, kind: of,
      knowledge: about of, lack: of, law: against, lecture: on, lesson: in, letter: from to, level: of, limit: on,
      link: between to with, look: at, lot: of, love: for with, majority: of, market: for, matter: with, means: of,
      meeting: with, member: of, message: from, method: of, motivation: for, movie: about, need: for, news: about,
      number: of, objection: to, obstacle: to, opinion: about of on, opportunity: for, opposition: to, option: for,
      part: in of, participation: in, passion: for, percentage: of, permission: for, photo: of, picture: of,
      plan: for, pleasure: in, point: in, possibility: of, power: over, preference: for, prejudice: against,
      preparation: for, pressure: on, price: of, pride: in, problem: for with, programme: about, progress: in,
      proof: of, proportion: of, protection: against from, protest: against, punishment: for, purpose: of,
      quality: of, question: about, reaction: to, reason: for, recipe: for, reduction: in, reference: to,
      relation: between with, relationship: between with, reliance: on, reply: to, report: on, reputation: for,
      request: for, research: on, resistance: to, respect: for, response: to, responsibility: for, restriction: on,
      result: of, right: to, rise: in, risk: of, road: to, role: in, room: for, rumour: about, satisfaction: with,
      search: for, sense: of, sign: for of, similarity: between, skill: at in, solution: for to, sort: of,
      source: of, space: for, spending: on, standard: of, step: to towards toward,
      story: about, stress: on, substitute: for, success: in,
      support: for, sympathy: for, talent: for, talk: about, taste: in, tax: on, theory: about, thought: about,
      threat: to, ticket: for to, time: for, touch: with, treatment: for, trend: in, trip: to, trouble: with,
      trust: in, truth: about, type: of, understanding: of, use: of, variety: of, view: of on, visit: to, way: of to,
      worry: about}

  - id: second-word-of-preposition
    about: The word that completes a preposition of two or three words.
    pairs: {
      because: of, instead: of, in spite: of, in front: of, out: of, regardless: of, ahead: of, on behalf: of,
      in terms: of, on top: of, in charge: of, in favour: of, in favor: of, by means: of, irrespective: of,
      according: to, due: to, owing: to, thanks: to, next: to, close: to, prior: to, contrary: to, in addition: to,
      with regard: to, in relation: to, with respect: to, in response: to, with reference: to, apart: from,
      aside: from, along: with, together: with}

  - id: nouns-for-trips
    about: Trips that people go "on".
    words:
      trip, tour, journey, holiday, vacation, excursion, cruise, picnic, safari, honeymoon, expedition

  - id: things-to-be-good-at
    about: Skills and subjects that people are good or bad "at".
    words:
      it, that, this, english, math, maths, mathematics, science, physics, chemistry, biology, history, geography,
      art, music, sport, language, tennis, football, soccer, basketball, golf, chess, volleyball, baseball, swimming,
      singing, dancing, painting, drawing, cooking, climbing, sailing, photography, writing, reading, everything,
      anything, something

  - id: adverbial-nouns
    about: Nouns that make a free phrase with a preposition or alone, as in "in fact" or "a lot".
    words:
      fact, general, particular, part, course, least, example, instance, way, order, detail, public, private, person,
      turn, advance, addition, case, total, average, purpose, sure, lot, bit, little, deal, all, first, last, most,
      once, extent, degree, term, manner, sense, silence, vain, earnest, reason, hand, whole, contrast, comparison,
      return, response, spite, front, behalf, regard, respect, theory, practice, reality, common, short, large,
      number, percent, %, point, level, pace, speed, rate, cost, distance, beginning, end, start, mile, kilometre,
      kilometer, metre, meter, line, home, while, ease, length, depth, itself, themselves, himself, herself, myself,
      yourself, ourselves

  - id: nouns-for-gatherings
    about: Events that people are "at".
    words:
      conference, party, concert, festival, wedding, meeting, ceremony, funeral, exhibition, reception, seminar

  - id: nouns-for-buildings
    about: Places that people can be "at" or "in", and go "to".
    words:
      school, university, college, class, hospital, church, prison, bed, work, office, cinema, theatre, theater,
      museum, library, gym, park, beach, shop, store, supermarket, market, mall, restaurant, cafe, café, pub, bar,
      club, disco, hotel, airport, station, stadium, bank, zoo, camp, hall, centre, center, factory, farm, pool,
      gallery, castle, house, building, room, kitchen, bathroom, toilet, classroom, doctor, dentist, place,
      destination

  - id: nouns-for-areas
    about: Areas that people and things are "in".
    words:
      world, country, city, town, village, region, area, district, neighbourhood, neighborhood, countryside, forest,
      desert, sky, garden, capital, suburb, hometown, society, universe, province

  - id: nouns-for-texts-and-pictures
    about: Texts and pictures, whose contents are "in" them.
    words:
      picture, photo, photograph, painting, letter, book, newspaper, magazine, article, essay, story, advertisement,
      paragraph, passage, text, dictionary, brochure, diary, novel, email, film, movie, mirror

  - id: nouns-for-media
    about: Screens and services that things are "on".
    words:
      internet, web, television, tv, radio, website, facebook, instagram, twitter, youtube, tiktok, screen, computer,
      laptop, phone, telephone, channel, site

  - id: verbs-of-going
    about: Verbs for moving to a place.
    words:
      go, come, travel, return, move, fly, drive, walk, emigrate, immigrate, migrate

  - id: names-of-countries-and-cities
    about: Countries, continents and large cities.
    words:
      africa, america, asia, europe, australia, antarctica, argentina, austria, bangladesh, belgium, brazil, britain,
      bulgaria, canada, chile, china, colombia, croatia, cuba, denmark, egypt, england, finland, france, germany,
      greece, holland, hungary, india, indonesia, iran, iraq, ireland, israel, italy, japan, kazakhstan, kenya,
      korea, malaysia, mexico, morocco, nepal, netherlands, nigeria, norway, pakistan, peru, philippines, poland,
      portugal, romania, russia, scotland, serbia, singapore, spain, sweden, switzerland, syria, taiwan, thailand,
      turkey, ukraine, uk, usa, u.s.a., u.k., venezuela, vietnam, wales, yemen, california, texas, florida,
      amsterdam, athens, bangkok, barcelona, beijing, berlin, boston, brussels, cairo, chicago, delhi, dubai, dublin,
      edinburgh, geneva, istanbul, kyoto, lisbon, london, madrid, manchester, melbourne, milan, moscow, mumbai,
      munich, osaka, paris, prague, rome, seoul, shanghai, stockholm, sydney, taipei, tokyo, toronto, vancouver,
      venice, vienna, warsaw, york, zurich

  - id: commonest-prepositions
    about: The commonest prepositions.
    words: >-
      about, against, as, at, by, for, from, in, into, like, of, on, over, than, to, with

  - id: prepositions-never-conjunctions
    about: Prepositions that do not open a clause with a subject of its own.
    words: >-
      with, to, for, from, about, of, at, by, between, without, near, behind, among, against
