# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: irregular-past
    name: Irregular verbs
    class: verb-form
    category: VERB:INFL
    level: A1
    ideas: irregular-verb, past-simple, past-participle
    text: Irregular verbs do not follow the -ed rule. You need to learn their forms.
    caveats: two-past-forms
    reasoning: >-
      The verb "{plain}" is irregular. Its three forms are "{plain}", "{past-form(plain)}" and
      "{participle-form(plain)}".
    examples:
      - We saw a film and then went home.
      - He took my pen.

  - id: spelling-of-verb-endings
    name: Spelling with -ing and -ed
    class: spelling
    category: VERB:INFL
    level: A1
    ideas: ing-form, past-simple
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
    reasoning: Here "{verb}" comes after "{helper.written}", but it has no -ing.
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
    text: A main verb in its simple form does not need "am", "is", "are" or another form of "be".
    reasoning:
      - when: helper is ["was", "were"] and verb is spelt-as-past
        text: Here "{verb}" is active and already shows the past, so it does not need "{helper}".
      - when: verb is ["agree", "disagree"] and error.change = "remove"
        text: 'The word "{verb}" is a verb, not an adjective, so it does not need "{helper}".'
      - when: error.change = "replace" and helper is not "be" and error.fix != verb.text
        text: Here "{verb}" is the main verb. It can show the tense by itself, without "{helper}".
      - Here "{verb}" is already the main verb, so it does not need "{helper}".
    hint: The main verb here is "{verb}". Does it need a helping verb?
    contrast: Use "be" before an adjective or an -ing form, as in "I am ready" or "I am waiting".
    meaning:
      - when: >-
          error.found-by = "malrule" and helper is finite and verb is only-base
          and not verb-among(verb, verbs-kept-simple) and not verb-among(verb, verbs-with-no-passive)
        text: If the action is going on, "{helper.written} {ing-form(verb)}" is right too.
    examples:
      - We live near the sea.
      - She likes music.

  - id: do-not-before-simple-verb
    name: Do, not be, with a base form
    class: verb-form
    category: VERB:TENSE
    level: A1
    ideas: negative, helping-verb, base-form
    text: In the present simple and past simple, negatives and questions use "do", "does" or "did" with a main verb.
    reasoning: Here "{verb}" is a main verb in the base form, so "{helper}" cannot be its helping verb.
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
    text: An -ing form cannot be the main verb by itself. It needs a form of "be".
    reasoning:
      - when: error.fix = "been"
        text: Here "{verb}" follows a form of "have", but it has no form of "be".
      - Here "{verb}" is the verb for "{doer}", but it has no helping verb.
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
    text: An -ing form alone has no tense, so it cannot be a main verb.
    reasoning: Here "{verb}" is the verb for "{doer}", and it has no helping verb to show the tense.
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
    text: A past participle alone has no tense. As a main verb, it needs "have" or "be" before it.
    reasoning:
      - when: error.fix = past-form(verb)
        text: Here "{verb}" is a past participle with no helping verb, so use the past simple.
      - Here "{verb}" is a past participle with no helping verb, so use a simple tense.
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
    text: After "do", "does" or "did" as a helping verb, use the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning:
      - when: helper is "did"
        text: Here "{helper.written}" already shows the past, so the main verb does not need to.
      - Here "{helper.written}" already shows the tense, so the main verb does not change.
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    examples:
      - Did she call you?
      - He doesn't eat meat.

  - id: base-form-after-modal
    name: Base form after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After a modal verb like "can", "will" or "should", use the base form.
    mapped: After "{helper.written}", use the base form of "{verb}".
    reasoning: >-
      Here "{verb}" comes after "{helper.written}", but it is not the base form of "{base-of-look-alike(verb.lower)
      otherwise base-form(verb)}".
    hint: Look at "{helper.written}". Which form of a verb comes after it?
    meaning:
      - when: >-
          verb is (only-past or spelt-as-participle) and (helper is ["should", "might"] or helper is ["must", "may",
          "would", "could"] and verb is past-around-it)
        text: To look back at the past, you can use "{helper.lower} have" and the past participle.
    examples:
      - He can drive a bus.
      - They will arrive soon.

  - id: have-after-modal-for-the-past
    name: Should have for the past
    class: verb-form
    category: VERB:TENSE
    level: B1
    requires: base-form-after-modal
    ideas: modal-verb, past-participle
    text: To look back with "should", "must" or "might", use "have" and the past participle.
    reasoning: >-
      Here "{verb}" cannot come straight after "{helper}". If you do not mean the past, use only "{base-form(verb)}".
    hint: Which helping verb comes after "{helper}" when you look back?
    examples:
      - You should have told me.

  - id: no-to-after-modal
    name: No "to" after a modal verb
    class: verb-form
    category: VERB:FORM
    level: A1
    ideas: modal-verb, base-form
    text: After a modal verb like "can", "will" or "must", use the base form without "to".
    reasoning: Here "{helper.written}" is a modal verb, so "{verb}" follows it without "to".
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
    text: After "have", "has" or "had" as a helping verb, use the past participle.
    mapped: After "{helper.written}", use the past participle of "{verb}".
    reasoning:
      - when: verb is only-past
        text: Here "{verb}" follows "{helper.written}", but it is the past simple, not the past participle.
      - Here "{verb}" follows "{helper.written}", but it is not the past participle.
    hint: Look at "{helper.written}". Which form of "{verb}" comes after it?
    meaning:
      - when: >-
          error.found-by = "malrule" and verb is only-base and verb.previous = helper and helper.previous is
          likely-doer and helper is not looks-back-in-time
        text: If you mean "must", write "{helper.lower} to {verb}".
    examples:
      - She has finished her work.
      - We had already eaten.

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
    mentions: modal verb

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
    mentions: a different rule
    never-mentions: then an infinitive
