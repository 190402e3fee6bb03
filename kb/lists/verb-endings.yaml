# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: verb-behind-wrong-ed
    about: An irregular verb with a wrong ending such as -ed, and its base form.
    pairs: {
      arised: arise, arosed: arise, awoked: awake, beared: bear, beated: beat, becamed: become, becomed: become,
      beganed: begin, begined: begin, beginned: begin, bented: bend, binded: bind, bited: bite, bleeded: bleed,
      blewed: blow, blowed: blow, boughted: buy, boughten: buy, breaked: break, breeded: breed, bringed: bring,
      broked: break, broughted: bring, builded: build, builted: build, bursted: burst, buyed: buy, camed: come,
      catched: catch, caughted: catch, choosed: choose, choosen: choose, chosed: choose, chosened: choose,
      clinged: cling, clunged: cling, comed: come, costed: cost, creeped: creep, crepted: creep, cutted: cut,
      dealed: deal, dealted: deal, diged: dig, digged: dig, dranked: drink, drawed: draw, drewed: draw,
      drinked: drink, drived: drive, drunked: drink, eated: eat, falled: fall, feeded: feed, feeled: feel,
      fighted: fight, finded: find, fleed: flee, flewed: fly, flied: fly, flinged: fling, flunged: fling, flyed: fly,
      forbaded: forbid, forbidded: forbid, forbided: forbid, forgaved: forgive, forgeted: forget, forgetted: forget,
      forgived: forgive, forgoted: forget, foughted: fight, freezed: freeze, frozed: freeze, gaved: give, geted: get,
      getted: get, gived: give, goed: go, grewed: grow, growed: grow, haved: have, hearded: hear, heared: hear,
      helded: hold, hided: hide, hited: hit, hitted: hit, holded: hold, hurted: hurt, keeped: keep, kepted: keep,
      knewed: know, knowed: know, knowned: know, layed: lay, leaved: leave, lefted: leave, lended: lend, letted: let,
      losed: lose, losted: lose, maded: make, maked: make, meaned: mean, meanted: mean, meeted: meet,
      misleaded: mislead, misleded: mislead, misunderstanded: misunderstand, misunderstooded: misunderstand,
      overcamed: overcome, overcomed: overcome, overtaked: overtake, overtooked: overtake, payed: pay, puted: put,
      putted: put, quited: quit, readed: read, rebuilded: rebuild, rebuilted: rebuild, repaided: repay,
      repayed: repay, rewrited: rewrite, rewroted: rewrite, rided: ride, rised: rise, runned: run, sanged: sing,
      sanked: sink, sayed: say, seeked: seek, selled: sell, sended: send, sented: send, seted: set, setted: set,
      shaked: shake, shedded: shed, shooked: shake, shooted: shoot, shoted: shoot, shranked: shrink, shrinked: shrink,
      shrunked: shrink, shuted: shut, shutted: shut, sinked: sink, sitted: sit, sleeped: sleep, slepted: sleep,
      slided: slide, solded: sell, soughted: seek, speaked: speak, spended: spend, spented: spend, spinned: spin,
      splited: split, splitted: split, spranged: spring, spreaded: spread, sprunged: spring, spuned: spin,
      standed: stand, stanked: stink, stealed: steal, sticked: stick, stinged: sting, stinked: stink, stoled: steal,
      stooded: stand, striked: strike, strucked: strike, stucked: stick, stunged: sting, stunked: stink, sunked: sink,
      swamed: swim, sweared: swear, sweeped: sweep, swepted: sweep, swimed: swim, swimmed: swim, swinged: swing,
      swored: swear, swumed: swim, swunged: swing, taked: take, taughted: teach, teached: teach, telled: tell,
      thinked: think, thoughted: think, threwed: throw, throwed: throw, throwned: throw, tolded: tell, tooked: take,
      tooken: take, undergoed: undergo, understanded: understand, understooded: understand, undertaked: undertake,
      undertooked: undertake, underwented: undergo, upseted: upset, upsetted: upset, weared: wear, weeped: weep,
      wented: go, wepted: weep, winned: win, withdrawed: withdraw, withdrewed: withdraw, woked: wake, writed: write,
      wroted: write
    }

  - id: verb-behind-wrong-ending
    about: A verb whose ending is often joined on wrongly, and its base form.
    pairs: {
      annoied: annoy, answerred: answer, appling: apply, carring: carry, comming: come, decidded: decide,
      delaied: delay, destroied: destroy, developped: develop, developping: develop, eatting: eat, emploied: employ,
      enjoied: enjoy, enjoing: enjoy, enterred: enter, enterring: enter, givving: give, happenned: happen,
      happenning: happen, havving: have, helpped: help, helpping: help, invitted: invite, limitted: limit,
      listenned: listen, listenning: listen, livving: live, makking: make, meetting: meet, offerred: offer,
      offerring: offer, openned: open, openning: open, orderred: order, plaied: play, plaing: play, readding: read,
      rememberred: remember, shinning: shine, sleepping: sleep, staied: stay, staing: stay, studing: study,
      sufferred: suffer, sufferring: suffer, takking: take, tring: try, visitted: visit, visitting: visit,
      waitted: wait, waitting: wait, worring: worry, writting: write
    }

  - id: base-of-look-alike
    about: A past tense that is spelt like the base form of a rarer verb, and its own base form.
    pairs: {
      bit: bite, fell: fall, felt: feel, found: find, saw: see
    }

  - id: participles-unlike-the-past
    about: Past participles that differ from the past simple.
    words:
      arisen, beaten, begun, bitten, blown, broken, chosen, done, drawn, driven, drunk, eaten, fallen, flown,
      forbidden, forgiven, forgotten, frozen, given, gone, grown, hidden, ridden, risen, rung, seen, shaken, shown,
      spoken, stolen, sung, sunk, sworn, swum, taken, thrown, torn, woken, worn, written
