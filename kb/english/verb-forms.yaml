# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: irregular-past
    name: Irregular verbs
    class: verb-form
    category: VERB:INFL
    level: A1
    ideas: irregular-verb, past-simple, past-participle
    word-by-word: true
    second-opinion: false
    text: Irregular verbs have their own past forms, which you need to learn.
    caveats: two-past-forms
    reasoning:
      - when: past-form(plain) = plain and participle-form(plain) = plain
        text: '"{capitalise(plain)}" is irregular: it does not change in the past.'
      - when: past-form(plain) = participle-form(plain)
        text: '"{capitalise(plain)}" is irregular: its past form is "{past-form(plain)}", with no -ed added.'
      - '"{capitalise(plain)}" is irregular: we say "I {past-form(plain)}" and "I have {participle-form(plain)}".'
    examples:
      - We saw a film and then went home.
      - He took my pen.

  - id: spelling-of-verb-endings
    name: Spelling with -ing and -ed
    class: spelling
    category: VERB:INFL
    level: A1
    ideas: ing-form, past-simple
    word-by-word: true
    text: When you add -ing or -ed, the end of some verbs changes, but others stay the same.
    reasoning:
      - when: ends-with(plain, "ie") and ends-with(error.fix, "ying")
        text: 'The verb "{plain}" ends in "ie", which becomes "y" before -ing.'
      - when: ends-with(plain, "e") and ends-with(verb, "ing") and not starts-with(error.fix, plain)
        text: 'The verb "{plain}" loses its last "e" before -ing, and no other letter changes.'
      - when: ends-with(plain, "e") and ends-with(verb, "ed")
        text: 'The verb "{plain}" already ends in "e", so it only adds "d".'
      - when: ends-with(plain, "y") and ends-with(error.fix, "ied")
        text: 'The verb "{plain}" ends in a consonant and "y", so the "y" becomes "i" before -ed.'
      - when: ends-with(plain, "y")
        text: 'The verb "{plain}" keeps its "y" before this ending.'
      - when: ends-with(plain, "c") and starts-with(error.fix, "{plain}k")
        text: 'The verb "{plain}" ends in "c", so it adds "k" before the ending.'
      - when: starts-with(verb, "{plain}{last-letter(plain)}") and plain in verbs-weak-at-the-end
        text: 'We do not say the last part of "{plain}" strongly, so its "{last-letter(plain)}" does not double.'
      - when: lower-case(error.fix) = "{plain}ing" or lower-case(error.fix) = "{plain}ed"
        text: 'The verb "{plain}" does not change. Just add the ending.'
      - when: plain in verbs-strong-at-the-end
        text: >-
          "{capitalise(plain)}" ends in one vowel and one consonant, and we say its last part strongly.
          So it doubles the "{last-letter(plain)}".
      - when: length(plain) <= 4 and not contains(plain, "qu")
        text: 'The short verb "{plain}" ends in one vowel and one consonant, so it doubles the "{last-letter(plain)}".'
      - 'The verb "{plain}" doubles its last letter before the ending.'
    hint: Look at the last letters of "{plain}". What happens to them before the ending?
    examples:
      - We stopped running and started walking.
      - She is making tea.

  - id: ing-after-be
    name: The -ing form after be
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: ing-form, present-continuous
    text: For an action that is going on, use a form of "be" and the -ing form.
    reasoning: '"{capitalise(verb)}" comes after "{helper.written}", so it needs -ing to show an action going on.'
    hint: Look at "{helper.written}". Which ending does "{verb}" need after it?
    contrast: For things that you often do, use the present simple with no "be", as in "I walk to work".
    examples:
      - They are playing tennis.
      - It was raining.

  - id: no-be-before-simple-verb
    name: No "be" before a simple verb
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: main-verb, present-simple
    text: Do not put "am", "is", "are" or "be" before a verb in a simple tense.
    reasoning:
      - when: helper.attached and verb is "agree/disagree"
        text: '"{capitalise(verb)}" is a verb, not an adjective, so it needs no form of "be".'
      - when: helper.attached
        text: '"{capitalise(verb)}" is already the verb here, so it needs no form of "be".'
      - when: helper is finite and verb is (only-past or ends-with(it, "ed") or "had") and error.change = "remove"
        text: '"{capitalise(verb)}" shows the past by itself, and it is not passive here, so it needs no "{helper}".'
      - when: verb is spelt-as-participle and verb is not spelt-as-base
        text: '"{capitalise(verb)}" is not passive here, so it needs no "{helper}".'
      - when: verb is "agree/disagree"
        text: '"{capitalise(verb)}" is a verb, not an adjective, so it needs no "{helper}".'
      - when: error.change = "replace" and helper is not "be" and error.fix != verb.text
        text: '"{capitalise(verb)}" is the main verb and can show the tense itself, so it needs no "{helper}".'
      - '"{capitalise(verb)}" is already the verb here, so it needs no "{helper}".'
    hint: The main verb here is "{verb}". Does it need a helping verb?
    contrast: Use "be" before an adjective or an -ing form, as in "I am ready" or "I am waiting".
    meaning:
      - when: >-
          error.found-by = "malrule" and helper is finite and verb is only-base
          and not verb-among(verb, verbs-kept-simple) and not verb-among(verb, verbs-with-no-passive)
        text: If the action is going on, "{helper.written} {ing-form(verb)}" is right too.
    examples:
      - We live near the sea.
      - It depends on you.
      - They went home.

  - id: do-not-before-simple-verb
    name: Do, not be, with a base form
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: negative, helping-verb, base-form
    text: To make a simple tense negative, use "do", "does" or "did" with "not".
    reasoning: '"{capitalise(verb)}" is a verb, so its negative uses a form of "do", not of "be".'
    hint: 'Here "{verb}" is a main verb. Which helping verb goes with its base form?'
    examples:
      - We do not eat meat.
      - He did not call.

  - id: ing-form-needs-be
    name: An -ing form needs be
    class: missing-word
    category: VERB:TENSE
    level: A1
    ideas: ing-form, helping-verb, present-continuous
    text: An -ing form needs a form of "be" to make a tense.
    reasoning:
      - when: error.fix = "been"
        text: '"{capitalise(verb)}" cannot follow "have" or "has" without "been".'
      - '"{capitalise(verb)}" cannot be the verb for "{doer}" by itself.'
    hint: Look at "{verb}". Which helping verb goes with an -ing form?
    meaning:
      - when: added-be-may-be-past
        text: If you mean the past, use "{past-of-added-be}".
    examples:
      - The baby is sleeping.
      - We were waiting for you.

  - id: ing-form-is-not-a-tense
    name: An -ing form is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: ing-form, tense, subject
    text: An -ing form alone cannot be the main verb.
    reasoning: '"{capitalise(doer)}" needs a verb with a tense, and "{verb}" alone has none.'
    hint: 'Here "{verb}" is the verb for "{doer}". Does it show a tense?'
    examples:
      - I know a man who works there.
      - They need help.

  - id: participle-is-not-a-tense
    name: A past participle is not a tense
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, past-simple, helping-verb
    text: A past participle cannot be the main verb without "have" or "be".
    reasoning:
      - when: exists(helper)
        text: '"{capitalise(verb)}" cannot make a tense alone, so it needs "{helper}" before it.'
      - when: error.fix = past-form(verb)
        text: '"{capitalise(verb)}" has no "have" before it, so use the past simple.'
      - '"{capitalise(verb)}" has no "have" or "be" before it, so use a simple tense.'
    hint: 'Here "{verb}" has no helping verb. Which form can stand alone?'
    examples:
      - I took the bus. I have taken it before.
      - She drove home.

  - id: base-form-after-do
    name: Base form after do
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: base-form, helping-verb
    text: When "do", "does" or "did" comes before a verb, that verb takes the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning:
      - when: helper is "did" and verb is past-in-the-dictionary
        text: '"{capitalise(helper.written)}" already shows the past, so the verb after it does not.'
      - when: helper is "does" and verb is spelt-as-s-form
        text: '"{capitalise(helper.written)}" already has the -s, so the verb after it does not.'
      - '"{capitalise(helper.written)}" already shows the tense, so the verb after it stays in the base form.'
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    examples:
      - Did she call you?
      - He doesn't eat meat.
      - We didn't go out.

  - id: base-form-after-modal
    name: Base form after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After "can", "will", "should" and other such helping words, use the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning:
      - when: verb is spelt-as-ing
        text: '"{capitalise(verb)}" follows "{helper.written}", so it cannot have -ing.'
      - when: verb is spelt-as-s-form
        text: '"{capitalise(verb)}" follows "{helper.written}", so it cannot have -s.'
      - when: verb is ends-with(it, "ed")
        text: '"{capitalise(verb)}" follows "{helper.written}", so it cannot have -ed.'
      - The verb follows "{helper.written}", so it must be the base form, not "{verb}".
    hint: Look at "{helper.written}". Which form of a verb comes after it?
    meaning:
      - when: fix-is-ours and verb is (past-in-the-dictionary and past-around-it) and helper is "should/might/must"
        text: To look back at the past, write "{helper.lower} have {participle-form(verb)}".
    examples:
      - He can drive a bus.
      - They will arrive soon.
      - You should ask her.
      - I could not sleep.

  - id: have-after-modal-for-the-past
    name: Should have for the past
    class: verb-form
    category: VERB:TENSE
    level: B1
    ideas: modal-verb, past-participle
    text: To look back with "should", "must" or "might", use "have" and the past participle.
    reasoning: '"{capitalise(verb)}" cannot come straight after "{helper}". For the past, put "have" between them.'
    hint: Which helping verb comes after "{helper}" when you look back?
    examples:
      - You should have told me.
      - She must have left early.
    meaning:
      - when: fix-is-ours
        text: If you do not mean the past, write "{helper.lower} {base-form(verb)}".

  - id: no-to-after-modal
    name: No "to" after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After "can", "will", "must" and "should", use the base form without "to".
    reasoning: '"{capitalise(verb)}" goes with "{helper.written}", which takes no "to".'
    hint: Look at "{helper.written}". What can come between it and the next verb?
    contrast: '"Have" and "ought" are different: we say "have to go" and "ought to go".'
    examples:
      - You should see a doctor.
      - I can play the piano.

  - id: participle-after-have
    name: Past participle after have
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: past-participle, helping-verb, present-perfect
    text: When "have", "has" or "had" makes a tense, the next verb is a past participle.
    mapped: After "{helper.written}", use the past participle of "{verb}".
    reasoning:
      - when: verb is only-past
        text: '"{capitalise(verb)}" is the past simple, but "{helper.written}" needs the past participle.'
      - '"{capitalise(verb)}" goes with "{helper.written}", so it must be a past participle.'
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    meaning:
      - when: >-
          error.found-by = "malrule" and verb is only-base and verb.previous = helper and helper.previous is
          likely-doer and helper is not looks-back-in-time
        text: If you mean "must", write "{helper.lower} to {verb}".
    examples:
      - She has finished her work.
      - We had already eaten.
      - I have never been there.

  - id: no-have-before-simple-verb
    name: No "have" before a simple verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    check-from: 1
    ideas: present-simple, past-simple
    text: A verb in a simple tense has no "have", "has" or "had" before it.
    reasoning: '"{capitalise(verb)}" is not a past participle, so it cannot make a tense with "{helper.lower}".'
    examples:
      - They work on Sundays.
      - We went home early.

  - id: be-before-a-helping-verb
    name: No "is" before "will" or "can"
    class: verb-form
    category: VERB:TENSE
    level: A2
    text: Do not put "is", "are" or "was" before a verb like "will", "can" or "was".
    reasoning: Here "{second.lower}" is already the first verb, so "{helper.lower}" is one verb too many.
    examples:
      - There will be a test on Monday.
      - It should be warm tomorrow.

caveats:
  - id: two-past-forms
    in-general: Some verbs have two past forms, like "learned" and "learnt".

lists:
  - id: verbs-strong-at-the-end
    about: Verbs of two or more syllables that double their last letter because the last syllable is stressed.
    words: >-
      admit, begin, commit, compel, confer, control, defer, deter, emit, excel, expel, forbid, forget, incur, infer,
      occur, omit, patrol, permit, prefer, propel, rebel, recur, refer, regret, submit, transmit, unplug, unwrap, upset

  - id: verbs-weak-at-the-end
    about: Verbs that end in one vowel and one consonant, and do not double it as that syllable is not stressed.
    words: >-
      abandon, answer, bother, consider, cover, deliver, develop, differ, discover, edit, enter, frighten, gather,
      happen, inherit, limit, listen, matter, offer, open, order, prohibit, recover, remember, suffer, threaten, visit,
      wonder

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

  - id: participles-unlike-the-past
    about: Past participles that differ from the past simple.
    words:
      arisen, beaten, begun, bitten, blown, broken, chosen, done, drawn, driven, drunk, eaten, fallen, flown,
      forbidden, forgiven, forgotten, frozen, given, gone, grown, hidden, ridden, risen, rung, seen, shaken, shown,
      spoken, stolen, sung, sunk, sworn, swum, taken, thrown, torn, woken, worn, written

  - id: verbs-often-continuous
    about: Verbs that are often used for an action that is going on.
    words:
      do, get, go, live, look, plan, sit, sleep, study, try, wait, walk, work, write

  - id: verbs-of-pushing
    about: Verbs that are often passive before an infinitive, as in "we were pushed to buy it".
    words:
      compel, drag, drive, lead, make, pay, press, push, teach, tempt, train, urge

  - id: verbs-after-it
    about: Verbs that often have "it" or "that" as their subject.
    words:
      belong, consist, depend, exist, give, happen, help, look, make, mean, seem, sound, take

  - id: words-for-all-one-can
    about: Words that start a phrase like "all we can", which an infinitive of purpose may follow.
    words:
      all, anything, as, best, effort, everything, way, what, whatever

  - id: signs-of-going-on
    about: Words that show that an action is going on or arranged.
    words: now, moment, currently, still, nowadays, while, tomorrow

map:
  - codes: m-regularised-verb
    rule: irregular-past
  - codes: m-verb-ending-spelling
    rule: spelling-of-verb-endings
  - codes: m-missing-ing
    rule: ing-after-be
  - codes: m-extra-be
    rule: no-be-before-simple-verb
  - codes: PRP_VBG, m-ing-without-be
    rule: ing-form-needs-be
  - codes: PRP_PAST_PART, m-participle-as-past
    rule: participle-is-not-a-tense
  - codes: DID_PAST, DID_BASEFORM, AUXILIARY_DO_WITH_INCORRECT_VERB_FORM, DOES_X_HAS, m-tense-after-do
    rule: base-form-after-do
  - codes: MD_BASEFORM, m-inflected-after-modal
    rule: base-form-after-modal
  - codes: m-to-after-modal
    rule: no-to-after-modal
  - codes: HAVE_PART_AGREEMENT, m-wrong-form-after-have
    rule: participle-after-have

exercises:
  - id: spelling-of-verb-endings-1
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: The children are swiming in the lake.
    responses: The children are swimming in the lake.
  - id: spelling-of-verb-endings-2
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: She is writeing a postcard.
    responses: She is writing a postcard.
  - id: spelling-of-verb-endings-3
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: The bus stoped here ten minutes ago.
    responses: The bus stopped here ten minutes ago.
  - id: spelling-of-verb-endings-4
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: I studyed for two hours last night.
    responses: I studied for two hours last night.
  - id: spelling-of-verb-endings-5
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: Dad is makeing some soup.
    responses: Dad is making some soup.
  - id: participle-after-have-1
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: I have (lose) my ticket.
    responses: I have lost my ticket.
  - id: participle-after-have-2
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: She has (write) three books.
    responses: She has written three books.
  - id: participle-after-have-3
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: Have you ever (eat) sushi?
    responses: Have you ever eaten sushi?
  - id: participle-after-have-4
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: They have just (arrive).
    responses: They have just arrived.
  - id: participle-after-have-5
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: He had (take) the wrong train.
    responses: He had taken the wrong train.
  - id: base-form-after-modal-1
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: My sister can plays the guitar.
    responses: My sister (can play | plays) the guitar.
  - id: base-form-after-modal-2
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: You should sees a doctor.
    responses: You should see a doctor.
  - id: base-form-after-modal-3
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: We will going by train.
    responses: We (will go | will be going | are going) by train.
  - id: base-form-after-modal-4
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: He could not found his hat.
    responses: He could not find his hat.
  - id: base-form-after-modal-5
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: Must I wearing a tie?
    responses: Must I (wear | be wearing) a tie?
  - id: no-be-before-simple-verb-1
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: I am know the answer.
    responses: I (know | knew | do know) the answer.
  - id: no-be-before-simple-verb-2
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: We are agree with the plan.
    responses: We (agree | are in agreement) with the plan.
  - id: no-be-before-simple-verb-3
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: He is want a new phone.
    responses: He (wants | wanted) a new phone.
  - id: no-be-before-simple-verb-4
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: They were went home early.
    responses: They (went | were going) home early.
  - id: no-be-before-simple-verb-5
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: You are need a ticket.
    responses: You (need | needed | will need | do need) a ticket.

tests:
  - id: did-shows-the-past
    sentence: Did you [went] there?
    rule: base-form-after-do
    fix: go
    mentions: already shows the past

  - id: ending-after-can
    sentence: My aunt can [drives] a truck.
    rule: base-form-after-modal
    fix: drive

  - id: to-after-should
    sentence: You should [to] rest.
    rule: no-to-after-modal
    mentions: takes no "to"

  - id: past-simple-after-has
    sentence: He has [took] my seat.
    rule: participle-after-have
    fix: taken
    mentions: past simple

  - id: cooking-now
    sentence: Dad is [cook] lunch now.
    rule: ing-after-be
    fix: cooking

  - id: am-agree
    sentence: I [am] agree with you.
    rule: no-be-before-simple-verb
    mentions: not an adjective

  - id: are-not-agree
    sentence: They [are] not agree with us.
    rule: do-not-before-simple-verb
    fix: do

  - id: one-finding-for-a-bare-ing-form
    sentence: We [] waiting for the bus.
    rule: ing-form-needs-be
    fix: are

  - id: who-with-ing-form
    sentence: Students who [studying] hard will pass.
    rule: ing-form-is-not-a-tense
    fix: study

  - id: she-written
    sentence: She [written] a poem yesterday.
    rule: participle-is-not-a-tense
    fix: wrote

  - id: have-live-looks-back
    sentence: I have [live] here for ten years.
    rule: participle-after-have
    fix: lived

  - id: teached
    sentence: He [teached] us well.
    rule: irregular-past
    fix: taught
    mentions: irregular

  - id: stoped
    sentence: The bus [stoped] here.
    rule: spelling-of-verb-endings
    fix: stopped
    mentions: doubles

  - id: will-be-coming
    sentence: They will be coming at six.
    correct: true

  - id: help-as-a-noun
    sentence: She met many people who needed help.
    correct: true

  - id: work-as-a-noun
    sentence: He started work at nine.
    correct: true

  - id: making-friends-for-a-purpose
    sentence: He made friends to feel less lonely.
    correct: true

  - id: pay-as-a-noun
    sentence: They discussed the level of pay in schools.
    correct: true

  - id: open-is-an-adjective
    sentence: The gate is [open] at six.
    corrected: The gate is opened at six.
    never-mentions: is not the past participle

  - id: a-that-clause-is-no-object
    sentence: I expect that you [] reply soon.
    corrected: I expect you to reply soon.
    never-mentions: has an object

  - id: an-aim-is-not-going-on
    sentence: My plan is [to move] house.
    corrected: My plan is moving house.
    never-mentions: going on

  - id: should-looks-back
    sentence: The film should [began] at eight, but it began at nine.
    level: B1
    rule: have-after-modal-for-the-past
    fix: have begun

  - id: have-may-mean-must
    sentence: We have [invite] all our friends.
    rule: participle-after-have
    mentions: have to invite

  - id: a-beginner-is-not-told-to-use-to-after-let
    sentence: Please let him [to] stay.
    level: A1
    mentions: let someone do
    never-mentions: then an infinitive

  - id: be-before-had
    sentence: Last week, we are had a test.
    becomes: Last week, we had a test.

  - id: be-before-had-with-no-time
    sentence: We [are] had a test.
    rule: no-be-before-simple-verb
    becomes: We had a test.

  - id: a-late-object-shows-the-active
    sentence: I will [invited] to my party all my friends.
    rule: base-form-after-modal
    fix: invite

  - id: lost-may-be-a-slip-for-lose
    sentence: You might [lost] your keys.
    fix: lose
    never-mentions: past
