# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: word-of-like-meaning
    about: Words of nearly the same meaning share the word after the colon.
    pairs: {
      big: big, large: big, huge: big, enormous: big, small: small, little: small, tiny: small, buy: buy,
      purchase: buy, start: start, begin: start, commence: start, finish: finish, end: finish, complete: finish,
      help: help, assist: help, aid: help, get: get, obtain: get, acquire: get, show: show, demonstrate: show,
      display: show, use: use, utilize: use, utilise: use, need: need, require: need, try: try, attempt: try,
      choose: choose, select: choose, pick: choose, film: film, movie: film, child: child, kid: child, phone: phone,
      telephone: phone, photo: photo, photograph: photo, picture: photo, car: car, automobile: car, shop: shop,
      store: shop, holiday: holiday, vacation: holiday, flat: flat, apartment: flat, maybe: maybe, perhaps: maybe,
      often: often, frequently: often, quickly: quickly, rapidly: quickly, almost: almost, nearly: almost, very: very,
      really: very, extremely: very, difficult: difficult, hard: difficult, tough: difficult, easy: easy,
      simple: easy, happy: happy, glad: happy, pleased: happy, fast: fast, quick: fast, rapid: fast, rich: rich,
      wealthy: rich, ill: ill, sick: ill, answer: answer, reply: answer, respond: answer, sad: sad, unhappy: sad,
      wrong: wrong, incorrect: wrong, enough: enough, sufficient: enough, important: important,
      significant: important, tv: tv, television: tv, advertisement: advertisement, advert: advertisement,
      ad: advertisement, bike: bike, bicycle: bike, mistake: mistake, error: mistake, aim: aim, goal: aim,
      objective: aim, someone: someone, somebody: someone, everyone: everyone, everybody: everyone, anyone: anyone,
      anybody: anyone, therefore: therefore, thus: therefore, hence: therefore, first: first, firstly: first,
      second: second, secondly: second, third: third, thirdly: third, finally: finally, lastly: finally,
      moreover: moreover, furthermore: moreover, usually: usually, normally: usually, generally: usually,
      completely: completely, totally: completely, entirely: completely, awful: awful, terrible: awful,
      horrible: awful, wonderful: wonderful, fantastic: wonderful, great: wonderful, excellent: wonderful,
      clever: clever, smart: clever, intelligent: clever, whole: whole, entire: whole, allow: allow, permit: allow,
      seem: seem, appear: seem, happen: happen, occur: happen, till: till, until: till, nowadays: nowadays,
      today: nowadays, change: change, alter: change, modify: change, plan: plan, arrange: plan, organise: plan,
      organize: plan, make: make, create: make, keep: keep, retain: keep, stay: stay, remain: stay, think: think,
      believe: think, reckon: think, give: give, provide: give, fix: fix, repair: fix, mend: fix, close: close,
      shut: close, let: allow, improve: improve, enhance: improve, reduce: reduce, decrease: reduce, lower: reduce,
      thing: thing, item: thing, object: thing, choice: choice, option: choice, alternative: choice, kind: kind,
      type: kind, sort: kind, way: way, method: way, problem: problem, issue: problem, opinion: opinion,
      view: opinion, advantage: advantage, benefit: advantage, disadvantage: disadvantage, drawback: disadvantage,
      result: result, outcome: result, consequence: result, area: area, region: area, person: person,
      individual: person, student: student, pupil: student, process: process, procedure: process, only: only,
      just: only, good: good, nice: good, fine: good, main: main, major: main, chief: main, correct: correct,
      right: correct, certainly: certainly, definitely: certainly, mainly: mainly, mostly: mainly,
      especially: especially, particularly: especially, additionally: moreover, also: moreover,
      consequently: therefore, however: however, nevertheless: however, nonetheless: however, currently: now,
      now: now, presently: now}

  - id: phrase-of-like-meaning
    about: Phrases of nearly the same meaning share the words after the colon.
    pairs: {
      because of: because of, due to: because of, owing to: because of, such as: such as, like: such as,
      a lot of: a lot of, lots of: a lot of, plenty of: a lot of, in addition: also, also: also, moreover: also,
      furthermore: also, what is more: also, besides: also, as a result: so, therefore: so, so: so, then: then,
      after that: then, afterwards: then, nowadays: nowadays, these days: nowadays, today: nowadays,
      despite: despite, in spite of: despite, about: about, regarding: about, concerning: about,
      with regard to: about, to sum up: in conclusion, in conclusion: in conclusion, to conclude: in conclusion,
      in summary: in conclusion, in my opinion: i think, i think: i think, i believe: i think, in my view: i think,
      as well as: and, and: and, instead of: instead of, rather than: instead of, first: first, first of all: first,
      firstly: first, all the time: always, always: always, at the moment: now, right now: now, now: now}
