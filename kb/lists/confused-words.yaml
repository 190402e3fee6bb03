# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: look-alike-pairs
    about: Words that look or sound alike. Each needs an entry in short-meaning.
    words: >-
      then/than, practise/practice, than/that, lose/loose, lose/loss,
      lose/lost, loose/loss, loose/lost, loss/lost, affect/effect, live/leave, life/leave, live/alive, quite/quiet, quite/quit,
      quiet/quit, weather/whether, where/were, where/wear, were/wear, were/we're, accept/except, accept/expect, except/expect,
      hear/here, heard/hard, know/now, know/no, now/no, knew/new, new/news, think/thing, think/thin, think/thank, thing/thin,
      thing/thank, thin/thank, though/thought, though/through, though/tough, thought/through, thought/tough, through/tough,
      through/throw, through/threw, throw/threw, thought/taught, form/from, of/off, an/and, our/out, our/hour, our/are, feel/fell,
      feel/fill, fell/fill, fell/felt, fall/fail, price/prize, piece/peace, week/weak, whole/hole, write/right, buy/by,
      bought/brought, break/brake, staff/stuff, desert/dessert, diary/dairy, diary/daily, dairy/daily, later/latter, later/letter,
      latter/letter, last/least, principal/principle, personal/personnel, chance/change, fun/fan, luck/lack, law/low,
      follow/fellow, board/broad, board/abroad, board/aboard, broad/abroad, broad/aboard, abroad/aboard, board/bored, sight/site,
      sight/cite, site/cite, meet/meat, see/sea, saw/sow, seem/seen, seem/scene, seen/scene, said/sad, say/stay, past/passed,
      past/part, plane/plain, plane/plan, plain/plan, wait/weight, would/wood, world/word, world/work, word/work, work/walk,
      which/witch, which/wish, wish/with, which/while, want/went, won/one, won/own, one/own, one/once, two/too,
      two/to, four/for, fourth/forth, some/same, some/sum, same/sum, son/sun, son/soon, sun/soon, tired/tried, trail/trial,
      costume/custom, costumer/customer, patients/patience, complement/compliment, cloth/clothes, cloth/close, clothes/close,
      bear/bare, bear/beer, bare/beer, dear/deer, role/roll, role/rule, roll/rule, sell/sale, sell/sail, sale/sail, safe/save,
      reply/replay, reply/rely, replay/rely, rely/really, star/start, start/state, team/term, model/modal, snack/snake,
      snack/sack, snake/sack, rubber/robber, wheel/will, wheel/well, will/well, beside/besides, sometime/sometimes, adapt/adopt,
      access/excess, access/assess, excess/assess, cause/course, contact/contract, quality/quantity, massage/message,
      recipe/receipt, chef/chief, sweet/sweat, suit/suite, steal/steel, steal/still, steel/still, tree/three, tree/free,
      three/free, way/weigh, waste/waist, wonder/wander, allowed/aloud, whose/who's, mail/male, mail/meal, male/meal,
      flour/flower, flour/floor, flower/floor, fair/fare, ad/add, bad/bed, ship/sheep, cheap/chip, reach/rich, sit/seat,
      heart/hurt, heart/hard, hurt/hard, hair/hare, hair/hear, hare/hear, band/bank, us/as,
      put/pot, ever/every, every/very, even/event, very/vary, begin/being, found/fond, found/founded,
      cook/cooker, manufacture/manufacturer, lecture/lecturer, photograph/photography, photograph/photographer,
      photography/photographer, critic/critique, critic/criticism, critique/criticism

  - id: small-slip-pairs
    about: Short grammar words that are often typed for each other.
    words: the/they, the/them, then/them, is/it, his/is, many/may, which/with, thus/this, may/my, as/has, as/is, he/the, of/or, on/one, no/not

  - id: same-meaning-forms
    about: Two forms of one word that are both correct and mean the same.
    words: >-
      first/firstly, second/secondly, third/thirdly, fourth/fourthly, last/lastly, advert/advertisement, ad/advertisement, ad/advert,
      preventive/preventative, exam/examination, photo/photograph, phone/telephone, plane/airplane, plane/aeroplane, bike/bicycle,
      fridge/refrigerator, lab/laboratory, tv/television, toward/towards, among/amongst, while/whilst, afterward/afterwards,
      geographic/geographical, symmetric/symmetrical, ironic/ironical, orient/orientate, oriented/orientated

  - id: near-meaning-pairs
    about: Words whose meanings learners mix up. Each needs an entry in short-meaning.
    words: >-
      place/space, guide/guidance, exhibit/exhibition, identity/identification, sense/sensation, real/realistic, unreal/unrealistic,
      creation/creature, reason/reasoning, magic/magical, electric/electronic, imaginary/imaginative, respectful/respectable,
      considerable/considerate, efficient/effective, product/production, economy/economics, politics/policy, percent/percentage,
      late/later, mark/qualification, grade/qualification, big/great, small/little, short/low, reason/cause,
      offer/suggest, provide/offer, reach/achieve, arrive/reach, decide/solve, choose/decide, keep/stay, find/search, hurt/damage,
      injure/damage, fit/suit, refuse/deny, know/understand, recognise/realise, recognize/realize, consist/contain, contain/include,
      nature/countryside, salary/wage, price/cost, customer/client, foreigner/stranger, view/sight, road/way, land/country, ground/floor,
      economic/economical, classic/classical, historic/historical, sensible/sensitive, attractive/attracted, borrow/lend,
      learn/teach, learn/study, learn/know, know/meet, remember/remind, win/beat, win/earn, win/gain, earn/gain, bring/take,
      come/go, hear/listen, see/look, see/watch, look/watch, say/tell, say/speak, say/talk, tell/speak, tell/talk, speak/talk,
      make/do, let/leave, lose/miss, lay/lie, rise/raise, rise/arise, raise/arise, grow/raise, spend/pass, discover/invent,
      check/control, attend/assist, avoid/prevent, notice/realise, notice/realize, wear/carry, steal/rob, wish/hope, wish/expect,
      hope/expect, wait/expect, live/stay, alone/lonely, tall/high, actual/current, actually/currently, eventually/possibly,
      already/still, already/yet, still/yet, ago/before, especially/specially, especially/specifically, specially/specifically,
      wherever/whenever, sympathetic/friendly, fun/funny, last/latest, trip/travel, trip/journey, travel/journey, house/home,
      library/bookshop, opportunity/possibility, opportunity/occasion, possibility/occasion, fault/mistake, place/room,
      history/story, experience/experiment, job/work, at last/finally, at last/lastly

  - id: joined-or-apart-pairs
    about: The same letters as one word and as two. Each needs an entry in short-meaning.
    words: >-
      everyday/every day, maybe/may be, already/all ready, altogether/all together, anyone/any one, sometime/some time,
      sometimes/some times, apart/a part

  - id: look-alike-in-phrase
    about: Two words that are almost always a slip when side by side, with the word meant in place of the one marked *.
    pairs: {
      'of *cause': course, '*peace of': piece, 'next *weak': week, 'last *weak': week, 'every *weak': week, 'this *weak': week,
      '*hole world': whole, '*hole day': whole, '*hole life': whole, '*hole family': whole, '*hole country': whole,
      '*hole night': whole, 'first *price': prize, 'nobel *price': prize,
      'ticket *prize': price, 'half *prize': price, 'reasonable *prize': price, 'study *aboard': abroad,
      '*diary life': daily, '*dairy life': daily, '*diary routine': daily, '*dairy routine': daily, '*diary products': dairy,
      'even *thought': though, 'even *tough': though, '*principle reason': principal, '*principle cause': principal,
      'bad *lack': luck, '*board knowledge': broad, '*board range': broad, 'important *roll': role,
      'coffee *brake': break, 'lunch *brake': break, 'short *brake': break, 'web *sight': site,
      '*write answer': right, 'right *know': now, 'until *know': now, 'text *massage': message, '*costumer service': customer,
      'lose *wait': weight, '*waist of': waste, '*waist time': waste, '*waist money': waste,
      'not *aloud': allowed, '*stuff members': staff, 'hotel *stuff': staff, '*loose weight': lose,
      '*loose money': lose, '*loose time': lose, '*loose interest': lose,
      'cold *whether': weather, 'hot *whether': weather, '*whether forecast': weather,
      'keep *quite': quiet, 'very *quite': quiet, 'side *affect': effect, 'greenhouse *affect': effect, '*vary good': very,
      '*vary important': very, '*every much': very, 'half *passed': past,
      'quarter *passed': past}
