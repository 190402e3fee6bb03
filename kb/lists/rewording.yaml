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
      today: nowadays}
