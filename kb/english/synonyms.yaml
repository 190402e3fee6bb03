# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: formal-and-everyday-words
    name: Formal and everyday words
    class: word-choice
    level: B1
    verdict: optional
    word-by-word: true
    text: Some words suit essays and formal letters, and others suit talk with friends.
    reasoning:
      - when: '"{wrote}/{meant}" in informal-and-neutral'
        text: '"{capitalise(wrote)}" is informal, so "{meant}" is better in an essay or a formal letter.'
      - when: '"{meant}/{wrote}" in informal-and-neutral'
        text: '"{capitalise(meant)}" is less formal than "{wrote}", and is common when we speak.'
      - when: '"{wrote}/{meant}" in everyday-and-formal'
        text: '"{capitalise(meant)}" is more formal than "{wrote}", so it suits an essay or a formal letter.'
      - '"{capitalise(wrote)}" is more formal. "{capitalise(meant)}" is the simple, everyday way to say it.'

  - id: british-and-american-words
    name: British and American words
    class: word-choice
    level: B1
    verdict: optional
    word-by-word: true
    text: British and American English have different words for some things.
    reasoning:
      - when: '"{wrote}/{meant}" in british-then-american'
        text: With this meaning, "{wrote}" is more usual in British English, and "{meant}" in American English.
      - With this meaning, "{wrote}" is more usual in American English, and "{meant}" in British English.

  - id: words-with-one-meaning
    name: Two words with one meaning
    class: word-choice
    level: A2
    verdict: optional
    word-by-word: true
    text: Some words mean nearly the same, so you can choose.
    reasoning: '"{capitalise(wrote)}" and "{meant}" can both mean "{sense}", so this is a choice of style.'

lists:
  - id: everyday-and-formal
    about: An everyday word or phrase, then a more formal one with the same meaning.
    words: >-
      get/obtain, get/receive, get/acquire, get/gain, get/become, buy/purchase, help/assist, help/assistance, help/aid,
      need/require, need/requirement, ask/request, ask for/request, ask/enquire, ask/inquire, start/commence,
      begin/commence, use/utilise, use/utilize, show/demonstrate, show/indicate, show/display, show/illustrate,
      try/attempt, try/endeavour, try/endeavor, give/provide, tell/inform, tell/notify, keep/retain, keep/maintain,
      stay/remain, live/reside, choose/select, pick/select, seem/appear, happen/occur, allow/permit, check/verify,
      finish/complete, end/terminate, own/possess, have/possess, want/wish, want/desire, eat/consume, build/construct,
      change/alter, change/modify, improve/enhance, understand/comprehend, leave/depart, book/reserve, answer/response,
      find out/discover, go up/increase, go up/rise, go down/decrease, go down/fall, go on/continue, carry on/continue,
      give back/return, come back/return, go back/return, put off/postpone, call off/cancel, set up/establish,
      take part/participate, look for/seek, look into/investigate, talk about/discuss, think about/consider,
      make sure/ensure, deal with/handle, throw away/discard, cut down/reduce, leave out/omit, bring up/raise,
      get better/improve, enough/sufficient, whole/entire, main/principal, big/large, wrong/incorrect, right/correct,
      rich/wealthy, cheap/inexpensive, hard/difficult, extra/additional, quick/rapid, fast/rapid, clear/evident,
      good/beneficial, many/numerous, a lot of/many, lots of/many, a lot of/numerous, a lot of/a great deal of,
      about/approximately, around/approximately, about/regarding, about/concerning, often/frequently, quickly/rapidly,
      maybe/perhaps, only/merely, just/merely, now/currently, mostly/mainly, till/until, luckily/fortunately,
      so/therefore, so/thus, so/consequently, so/hence, so/as a result, but/however, but/nevertheless, also/moreover,
      also/furthermore, also/in addition, also/additionally, besides/moreover, besides/furthermore, besides/in addition,
      and/in addition, and/moreover, and/furthermore, to sum up/in conclusion, all in all/in conclusion, like/such as,
      because of/due to, because of/owing to, person/individual, job/occupation, job/position, car/automobile,
      mistake/error, part/portion, drink/beverage, clothes/clothing, home/residence

  - id: informal-and-neutral
    about: A word or phrase for talk with friends, then one that fits anywhere.
    words: >-
      kid/child, guy/man, guy/person, guy/boy, mum/mother, mom/mother, dad/father, grandma/grandmother,
      grandpa/grandfather, teen/teenager, buddy/friend, pal/friend, cop/police officer, buck/dollar, info/information,
      pic/picture, pic/photo, uni/university, stuff/thing, folk/person, boss/manager, ok/acceptable, okay/acceptable,
      ok/all right, ok/fine, okay/fine, awesome/excellent, awesome/wonderful, cool/great, weird/strange, dumb/stupid,
      tough/difficult, really/very, pretty/quite, pretty/fairly, pretty/rather, pretty/very, super/very,
      super/extremely, totally/completely, a bit/slightly, a bit/a little, kind of/rather, kind of/somewhat,
      lots of/a lot of, tons of/many, tons of/a lot of, loads of/many, loads of/a lot of, a bunch of/many, reckon/think,
      figure out/understand, mess up/spoil, mess up/ruin, show up/arrive, yeah/yes, hi/hello, thanks/thank you,
      bye/goodbye, plus/in addition, plus/also,
      way/much, way/far

  - id: british-then-american
    about: A British word, then the American one.
    words: >-
      holiday/vacation, flat/apartment, lift/elevator, lorry/truck, petrol/gas, petrol/gasoline, queue/line,
      queue/line up, trolley/cart, trolley/shopping cart, rubbish/trash, rubbish/garbage, pavement/sidewalk,
      underground/subway, motorway/highway, motorway/freeway, film/movie, cinema/movie theater, shop/store, autumn/fall,
      biscuit/cookie, sweet/candy, crisp/chip, tin/can, trousers/pants, trainer/sneaker, jumper/sweater,
      football/soccer, mark/grade, timetable/schedule, term/semester, maths/math, headmaster/principal,
      head teacher/principal, rubber/eraser, torch/flashlight, post/mail, postman/mailman, barman/bartender,
      chemist/pharmacist, cooker/stove, tap/faucet, garden/yard, car park/parking lot, railway/railroad,
      aeroplane/airplane, mobile/cell, mobile phone/cell phone, shopping centre/mall, city centre/downtown,
      bin/trash can, cheque/check, tyre/tire, enquiry/inquiry, transport/transportation, mum/mom, fortnight/two weeks,
      toilet/restroom, primary/elementary, ring/call, cv/resume

  - id: meaning-they-share
    about: Two words that share one meaning, though their glosses differ or they have none.
    prose: true
    pairs:
      only/just: no more than
      little/small: not big
      easy/simple: not difficult
      sure/certain: having no doubt
      picture/photo: an image from a camera
      picture/photograph: an image from a camera
      student/pupil: someone who learns at a school
      opinion/view: what you think
      close/shut: stop being open
      make/create: bring something new into being
      make/produce: bring something new into being
      phone/call: speak to someone by telephone
      fall/drop: go down
      fall/decrease: become less
      drop/decrease: become less
      fall/decline: become less
      someone/somebody: a person
      everyone/everybody: all the people
      anyone/anybody: any person
      no one/nobody: not any person
      today/nowadays: in these times
      these days/nowadays: in our time
      at the moment/now: at this time
      right now/now: at this time
      all the time/always: at all times
      lastly/finally: as the last point
      then/next: after that
      then/afterwards: after that
      first of all/first: before the other points
      first of all/firstly: before the other points
      moreover/furthermore: here is one more point
      moreover/in addition: here is one more point
      furthermore/in addition: here is one more point
      additionally/in addition: here is one more point
      besides/also: here is one more point
      therefore/thus: for that reason
      therefore/hence: for that reason
      therefore/consequently: for that reason
      therefore/as a result: for that reason
      however/nevertheless: in spite of that
      for example/for instance: here is one case
      to conclude/in conclusion: as my last word
      on balance/overall: when you think about everything
      instead of/rather than: in place of

  - id: sentence-linkers
    about: These can swap places only at the start of a sentence. Elsewhere they need different marks.
    words: >-
      so, but, and, also, besides, plus, then, therefore, thus, hence, consequently, as a result, however, nevertheless,
      moreover, furthermore, in addition, additionally

tests:
  - id: an-informal-word-is-not-called-wrong
    sentence: Most [kids] enjoy sport.
    corrected: Most children enjoy sport.
    rule: formal-and-everyday-words
    verdict: optional
    mentions: informal

  - id: a-british-word-is-not-called-wrong
    sentence: We rented a small [flat].
    corrected: We rented a small apartment.
    rule: british-and-american-words
    verdict: optional
    mentions: '"flat" is more usual in British English'

  - id: synonyms-are-a-choice-of-style
    sentence: I [nearly] missed the bus.
    corrected: I almost missed the bus.
    rule: words-with-one-meaning
    verdict: optional
    mentions: not quite

  - id: a-synonym-in-the-wrong-form-is-not-called-right
    sentence: We want to [buying] a van.
    corrected: We want to purchase a van.
    never-mentions: not wrong
