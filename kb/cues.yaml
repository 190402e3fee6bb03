# yaml-language-server: $schema=../grammar/curriculum.schema.json
# How `train personality` tags a teacher's own comments. Each cue that holds adds its weight, and the best tag wins.
# These weights are small because the comments in corpus/comments/ teach what each cue is worth. A cue of your own
# needs 3 or more. In a phrase, X is a quotation, ... is up to six words, and ^ and $ are the start and the end.
# docs/discourse.md has the rest.
lists:
  - id: cue-opener
    about: Words that can come before the real start of a proposition.
    words: >-
      so, and, but, or, then, thus, hence, therefore, please, kindly, just, simply, also, instead, however, now, either,
      okay, ok, oh, oops, hmm, well, yes, again, remember, note that, remember that, in this case, here, first, finally,
      because, since, as, though, you should, you need to, you must, you have to, we need to, we should, we must, we,
      you'll need to, you can just, be sure to, make sure to, make sure you, don't forget to, remember to, let's,
      try to, it is necessary to, it is better to, to fix it, to fix this, to correct this
  - id: cue-edit
    about: What is done to a text.
    words: >-
      add, insert, remove, delete, drop, omit, cut, erase, replace, change, swap, switch, substitute, move, shift, put,
      place, take out, take away, take off, leave out, cross, strike, get rid, lose, ditch, turn, split, join, combine,
      attach, separate, capitalise, capitalize, lowercase, hyphenate, spell out, reverse, flip, reorder, rearrange,
      recast, amend, expand, close, pop, stick, scrap, eliminate, include, break, convert, supply, bring, tack, trim,
      link
  - id: cue-edited
    about: The same, once it is done.
    words: >-
      added, inserted, removed, deleted, dropped, omitted, cut, replaced, changed, swapped, switched, moved, placed,
      put, taken out, left out, split, joined, combined, capitalised, capitalized, reversed, eliminated, included,
      substituted
  - id: cue-must
    about: Ways to say that something is required.
    words: should, must, need to, needs to, has to, have to, ought to, shud, is to, will need to, would need to
  - id: cue-fault
    about: What a mistake is called.
    words: error, errors, mistake, mistakes, problem, issue, slip, typo, misspelling, confusion, mix-up, fault, trouble
  - id: cue-bad
    about: What is said of wrong words.
    words: >-
      wrong, incorrect, incorrectly, wrongly, unnecessary, redundant, superfluous, awkward, unnatural, ungrammatical,
      missing, misplaced, misspelled, misspelt, misused, inappropriate, unneeded, clumsy, odd, strange, weird, clunky,
      unidiomatic, repetitive, wordy, out of place, absent, lacking, unsuitable, improper, erroneous, extraneous, faulty
  - id: cue-good
    about: What is said of right words.
    words: >-
      correct, right, fine, good, ok, okay, acceptable, perfect, great, lovely, nice, excellent, clear, solid, strong,
      grammatical, accurate, spot on, brilliant, wonderful, super, beautiful, valid, tolerated, alright, sound, flawless
  - id: cue-not
    about: Denials, with and without their apostrophes.
    words: >-
      not, isn't, isnt, aren't, doesn't, doesnt, don't, dont, can't, cant, cannot, won't, wont, shouldn't, shouldnt,
      wasn't, never, needn't, mustn't
  - id: cue-term
    about: Kinds of word and of clause.
    words: >-
      noun, verb, adjective, adverb, pronoun, preposition, article, determiner, conjunction, subject, object, clause,
      gerund, infinitive, participle, modal, auxiliary, comma, semicolon, colon, apostrophe, hyphen, question, sentence,
      phrase, tense, comparative, superlative, possessive, quantifier, full stop, period, capital, plural, singular
  - id: cue-terms
    about: The same in the plural, as general rules have them.
    words: >-
      nouns, verbs, adjectives, adverbs, pronouns, prepositions, articles, determiners, conjunctions, subjects, objects,
      clauses, gerunds, infinitives, participles, modals, auxiliaries, commas, semicolons, colons, apostrophes, hyphens,
      questions, sentences, phrases, tenses, comparatives, superlatives, possessives, plurals, names, words, numbers,
      titles, contractions, statements, conditionals, negatives, actions, things, habits, facts, days, months, languages
  - id: cue-topic
    about: What a kind of error is named after.
    words: >-
      agreement, tense, tenses, spelling, sp, punctuation, capitalisation, capitalization, word order, word choice,
      word form, word class, verb form, article, articles, preposition, prepositions, collocation, fragment, run-on,
      comma splice, splice, parallelism, parallel structure, double negative, typo, redundancy, register, vocabulary,
      vocab, homophone, homophones, false friend, dangling modifier, modifier, number, countability, irregular, plural,
      subject-verb, sva, wo, ww, vt, part of speech, possessive, pronoun, apostrophe, reported speech, conditional,
      passive
  - id: cue-feature
    about: What a word can be.
    words: >-
      singular, plural, countable, uncountable, specific, general, definite, indefinite, past, present, future,
      negative, transitive, intransitive, passive, active, third person, third-person, silent, finished, generic,
      non-count, irregular
  - id: cue-here
    about: Words that tie a statement to this text.
    words: >-
      here, your, yours, ur, you've, you're, youre, this sentence, the sentence, this case, this context, the context,
      this clause, this phrase, the author, the writer, the speaker, the essay, the paragraph, the text, the passage,
      this situation, this instance, the previous, the preceding, the rest, already, earlier, previously, the original
  - id: cue-wanted
    about: What right words are, and wrong words are not.
    words: >-
      needed, necessary, required, wanted, correct, right, appropriate, natural, possible, english, suitable,
      grammatical, idiomatic, acceptable, standard
  - id: cue-named-kind
    about: What a quoted word is called before its rule is given.
    words: >-
      verb, noun, adjective, preposition, word, phrase, auxiliary, modal, expression
  - id: cue-defined-kind
    about: What a quoted word is called before its meaning is given.
    words: >-
      word, verb, noun, phrase, term, preposition, expression, adjective, adverb, conjunction
  - id: cue-means
    about: Ways to say what a word means.
    words: >-
      means, mean, denotes, signifies, =
  - id: cue-part
    about: What a remark on this sentence can be about.
    words: >-
      subject, object, noun, verb, action, event, time, antecedent, clause, word, phrase
  - id: cue-use
    about: Verbs that bring in the right form.
    words: >-
      write, say, use, try, make, need, want, it's, its, choose
  - id: cue-praise
    about: Words that open praise.
    words: >-
      good, great, nice, lovely, excellent, perfect, brilliant, wonderful, beautiful, super, nicely, strong
  - id: cue-ought-to
    about: What a word should do, before its right form is given.
    words: >-
      be, read, say, become, use, write, have, take, end
  - id: cue-form
    about: Forms that a word can be put in.
    words: >-
      plural, singular, past, present, base
  - id: cue-merely
    about: Adverbs that can come before "means".
    words: >-
      already, just, simply, actually, usually, also, only

cues:
  - {id: fact-by-default, tag: application, weight: 0.1}
  - {id: reason-for-what-follows, tag: application, weight: 0.1, when: 'clause.last is "," and not is-last'}

  - id: names-an-error
    tag: error_class
    weight: 0.5
    phrases: |-
      <cue-topic>/grammar/grammatical/form/choice/order/usage/case/verb <cue-fault>
      <cue-fault> with/of/in/is/was (a/an/the/your) (*) <cue-topic>/form/choice/order/usage/use
      ^ (<cue-opener>) this/that/it/there/here is/was (a/an/the) (*) (*) <cue-topic> $
      ^ (<cue-opener>) it's/that's/there's/its/classic (a/an) (*) <cue-topic> $
      ^ (<cue-opener>) (a/an) (*) <cue-topic> (verb/noun/again/here/alert/needed/:) $
      ^ (<cue-opener>) watch/check/mind (your/the) (*) <cue-topic>
      ^ wrong/incorrect/faulty (use) (of) (the) (*) <cue-topic>/word/form/verb/noun
      ^ <cue-topic> in/of/with/after ... $
      a matter/case/question of, this is (an/a) (*) influence/interference, this is about, you have a (*) <cue-topic> $
      subject and (the) verb <cue-not>/do (not) agree/match
      ^ (<cue-opener>) (a/an) (*) <cue-topic>/word/verb/noun (*) shift/reference/thing/form $
      ^ (<cue-opener>) (a/an) (*) <cue-topic>/word/verb/noun (*) choice/please/again/check/time $
      <cue-fault> ... is/concerns/lies (one) (of/in/with/about) (the) <cue-topic>/form, one is about, mixed up
      mixed construction
      have/got/is/it's/that's (*) a/an (*) run-on/fragment/splice/dangling/misplaced, what we call
      transfer/influence/calque from
  - id: speaks-of-an-error
    tag: error_class
    weight: 0.2
    phrases: |-
      <cue-fault>, comma splice, run-on, fragment, dangling, double negative, false friend, subject-verb agreement
  - id: no-kind-named
    tag: error_class
    weight: -0.4
    phrases: <cue-must>, X, because, when, use/uses/takes/take/need/needs a/an/the

  - id: calls-it-wrong
    tag: wrong
    weight: 0.45
    phrases: |-
      is/are/was/sounds/sound/looks/seems/reads/feels/it's/that's/its ... <cue-bad>
      <cue-bad> (here/one/word/use/again) $, ^ (<cue-opener>) <cue-bad>
      <cue-not> (be) (really/quite/very/the/a/good) (*) <cue-wanted>
      <cue-not> (quite/really) work/fit/belong/fly/exist/do $, <cue-not> (quite/really) work/fit/belong/fly/exist/sound
      <cue-not> be there/here, <cue-not> (quite) it $, <cue-not> a (real/*) word, <cue-not> say, no such word
      no need, no ... needed/necessary/required, <cue-not> need X/it/this/that, <cue-not> need (a/an/the) ... here
      ^ (<cue-opener>) never/not X $, too casual/informal/formal/vague/wordy/long/many, an extra, no business
      you (have) forgot/forgotten/missed/omitted, you've forgotten/missed, something (is) off/amiss
      a (small/little) mistake
      so/therefore/thus/hence ... <cue-not> (be) used/use/need/require, ✗/✘/❌, back to front, wrong way, tripped
      <cue-not> how/what we/english, <cue-not> (be) (ever) said/allowed/possible, has no place, left out, out of order
      ^ (<cue-opener>) no/nope $, a (small/little/tiny) slip/error/problem in/with X, look at X again, another look
      unfortunate
      is (the/a) wrong, wrong way round, one (*) too many, made me wince, stumbl*
      <cue-not> (*) (*) happy/sure about/with
      <cue-not> go together, <cue-not> write/put X, you <cue-not> need, does/do not (*) sound/look
      you (have) lost/dropped/skipped
  - {id: wrong-of-a-kind, tag: error_class, weight: 0.15, phrases: '^ wrong/incorrect/faulty (*) <cue-topic>/form $'}
  - id: hints-at-wrong
    tag: wrong
    weight: 0.15
    phrases: |-
      <cue-bad>, oops/whoops*/careful/afraid/unfortunately/uh-oh/hmm/alas, <cue-not> ... here, not quite, lacks/lack
  - id: concludes-against
    tag: wrong
    weight: 0.25
    phrases: ^ (and) so/therefore/thus/hence ... <cue-not> take/have/get/need/require/use

  - id: calls-it-right
    tag: ok
    weight: 0.45
    phrases: |-
      is/are/was/looks/sounds (*) (*) <cue-good> (here/too/now/though/as/in/and/overall) $
      reads/it's/that's/its/grammar's (*) (*) <cue-good> (here/too/now/though/as/in/and/overall) $
      is/are (perfectly/grammatically/quite/totally) fine/ok/okay/acceptable/clear/solid/perfect/tolerated
      is/are (absolutely/just/also/technically) fine/ok/okay/acceptable/clear/solid/perfect/tolerated
      ^ (<cue-opener>) (very/really/what) (a) <cue-praise>
      well done/written/put/chosen/organised/organized/spotted, good job/work/try/effort
      nearly/almost perfect/there/right
      i (really) like/love/enjoyed/loved/liked, everything else, the rest ... <cue-good>, nothing (is) wrong
      no errors/mistakes/problem
      not wrong/incorrect, isn't/isnt (*) wrong/incorrect, not an error, you ... correctly/well/perfectly
      you got/have ... right
      no change/changes/correction, both ... <cue-good>/possible/work, works (well/fine) $, made me smile
      not trouble/bother
      you chose/picked/used/got/have/found the right/correct, in the right place, you're/are right
      no complaints/objection/quarrel
      ^ (<cue-opener>) your/you ... the right/correct, is/are (*) understandable/allowed/permitted/appropriate/correct $
      can stay, so close, nothing the matter, such a (*) <cue-good>/vivid
      i (can) understand/follow/see (you/what), a (*) brave/good/nice/fair try/attempt/guess/start, that/this/it works
      bravo, proud
      your ... is/are/was (*) <cue-good>/convincing/interesting/lively/vivid/charming/delightful/impressive
  - id: praises-the-learner
    tag: ok
    weight: 0.15
    phrases: your/you ... <cue-good>/well/correctly, nothing/not/isn't (*) wrong/incorrect
  - {id: praise-needs-no-kind, tag: error_class, weight: -0.3, phrases: '^ (very) <cue-good>'}
  - id: right-only-if
    tag: ok
    weight: -0.4
    phrases: would, if, is/are/was not/never (*) <cue-good>, isn't/isnt/aren't (*) <cue-good>, the correct/right

  - id: states-a-rule
    tag: rule
    weight: 0.3
    phrases: |-
      ^ (<cue-opener>) (<cue-opener>) (all/most/many/some/two/*able) (*) <cue-terms>
      ^ (<cue-opener>) (<cue-opener>) (*al/*ar/*ive/*ent/proper/english/list) (*) <cue-terms>
      ^ (<cue-opener>) (<cue-opener>) a/an/every/each ... <cue-must>/needs/takes/requires/is/goes
      ^ (<cue-opener>) (<cue-opener>) a/an/every/each ... comes/can/cannot/gets/has/follows/agrees
      ^ (<cue-opener>) when/whenever/after/before/with/for/in/to/where/if ... use/uses/need/needs/takes/take
      ^ (<cue-opener>) when/whenever/after/before/with/for/in/to/where/if ... put/used/add/goes/comes/<cue-must>
      in (*) english, in formal/academic/standard/written, the rule, as a rule, in general, the trick, the general
      is/are (*) used to/for/when/with/before/after/in/as/if/only/between, be used to/for/when/with/before/after/in/as
      we/one (*) (<cue-not>) use/uses/put/add/need/keep/form/make ... when/for/to/with/before/after/if/in/of
      ^ (<cue-opener>) use ... when/for/with/before/after/if, ^ (<cue-opener>) don't/never/do/avoid/always
      must/should (always) agree/match, depends on, is/are (*) followed/preceded/formed/shown/written/separated
      consists of
      ^ (<cue-opener>) (*) use/uses X with/for/when/before/after/if, ^ and X with/for/when/before/after/of
      one does/should/must
  - id: sounds-general
    tag: rule
    weight: 0.15
    phrases: |-
      always/usually/generally/normally/typically/often/never/commonly/whenever, <cue-terms>, something/someone/somebody
  - id: rule-like-verb
    tag: rule
    weight: 0.12
    phrases: |-
      take/takes/require/requires/follow/follows/precede/precedes/comes/come/goes/go/need/needs/agree/use/used/must
  - id: rule-is-not-about-this-text
    tag: rule
    weight: -0.25
    phrases: |-
      <cue-here>, ^ so/therefore/thus/hence, refer back, ^ the verb/noun/word needs/should
  - id: timeless-talk-of-language
    tag: rule
    weight: 0.15
    when: >-
      clause has word (cue-term or cue-topic or cue-feature or lower ["letter", "word", "english"])
      and clause has word (present or modal) and clause has no word (past or "\"")
      and clause has no word (subject and (pronoun and not "we" or has determiner ("the/this/that")))
  - id: speaks-of-any-such-thing
    tag: rule
    weight: 0.12
    when: >-
      clause has word (subject and noun and has no possessor and has no determiner (not indefinite-article)
      and first-verb(head) is (present or modal))

  - id: rule-with-own-words
    tag: mapped
    weight: 0.4
    phrases: |-
      ^ (<cue-opener>) (the) (<cue-named-kind>) X (always/usually/normally) (not) takes/take/requires/wants
      ^ (<cue-opener>) (the) (<cue-named-kind>) X (never/<cue-not>/does) (not) takes/take/requires/wants
      ^ (<cue-opener>) (the) (<cue-named-kind>) X (always/usually/normally) (not) needs/admit*/collocates/goes/governs
      ^ (<cue-opener>) (the) (<cue-named-kind>) X (never/<cue-not>/does) (not) needs/admit*/collocates/goes/governs
      X (<cue-must>/is/can/cannot) (always/usually/never/not) (to) (be) followed/preceded/paired/answered
      X ... <cue-must> agree/match, <cue-must> agree/match (with) ... X, X and X ... agree/match
      ^ (<cue-opener>) after/with/before (the) (*) X ... use/need/comes/put/<cue-must>/takes/goes/is
      X cannot/can't (be) used/take/introduce/follow, X +, X is always, in english ... X, X ... in english
      verb/noun (that) after/following/follows X
      ^ (<cue-opener>) (the) (*) (*) X (always/usually/never/only/<cue-not>) (not) takes/take/needs/requires
      ^ (<cue-opener>) (the) (*) (*) X (always/usually/never/only/<cue-not>) (not) wants/has/likes/gets
      ^ (<cue-opener>) (the) (*) (*) X is (always/usually/never/not) followed/treated/used with/by/as
      X and X (*) cannot/can't/must
      X ... and cannot/can't/never/takes/needs/must, X ... but/so takes, is one of those, we say X not X
      X (*) cannot/can't
      following/after X <cue-must>/is, agree* with (the) (*) (*) X
  - id: starts-with-own-word
    tag: mapped
    weight: 0.15
    phrases: |-
      ^ (<cue-opener>) (after/with/the) (<cue-term>/word) X ... <cue-must>/takes/take/needs/followed
      ^ (<cue-opener>) (after/with/the) (<cue-term>/word) X ... cannot/can't/always/never/with, agree* ... X
  - {id: no-word-of-the-learner, tag: mapped, weight: -0.1, when: 'clause has no word ("\"")'}
  - {id: mapped-needs-no-conclusion, tag: mapped, weight: -0.15, phrases: '^ so/therefore/thus/hence, <cue-terms>'}

  - id: about-this-sentence
    tag: application
    weight: 0.25
    phrases: |-
      <cue-here>, ^ (<cue-opener>) you (*) *ed/have/wrote/mean/meant/are/were/had/began/start/want/went/said
      ^ because/since/as/for/given, this is because, we are/we're talking/referring/discussing/describing
      is/are referring/talking/describing/being, there is/are (only/more/two/three/several/many)
      has/have been mentioned
  - id: says-what-a-word-is
    tag: application
    weight: 0.3
    phrases: |-
      X/it/this/which is/are (a/an/the/in/also/already) (the) (*) <cue-feature>/<cue-term>
      ^ (<cue-opener>) the/this (main/*) <cue-part> ... is/are/was/happened/refers/has/starts/begins
      X modifies/describes/starts/begins/ends, X refers (back) to (the) (*) X, X refers back, is/are/= <cue-feature> $
      X/it is (being) modif*/describ*/act*/function*
      refer/refers/referring back, is used as a/an <cue-term>

  - id: gives-the-form
    tag: correction
    weight: 0.5
    phrases: |-
      <cue-must> (*) <cue-ought-to> (written/spelled/spelt) (as/with/in) (a/an/the) (<cue-form>) (form/tense) X
      correct/right/proper/required/appropriate/usual/standard/corrected (*) (*) (*) (should/would) is/be/are/:
      ^ correct/correction/corrected/fix/answer/better :
      ^ (<cue-opener>) (<cue-opener>) <cue-use> (it/that) (:) (a/an/the) (*) (*) (form/tense) X (here/instead/please) $
      ^ (<cue-opener>) (<cue-opener>) (<cue-opener>) write/say/use/need/it's X instead/here/not/rather/in/to/because/and
      ^ (<cue-opener>) (:) X (or) (X) (then/please/therefore/here/instead) $
      X (<cue-must>) is/be (the) (more) correct/right/needed (here/instead/form/word/one/preposition/choice) $
      X (<cue-must>) is/be (the) (more) required/appropriate/proper/used (here/instead/form) $
      X (<cue-must>) is/be (the) (more) required/appropriate/proper/used (word/one/preposition/choice) $
      X <cue-must> be used, X is the (correct/right) word/one, X (is) (*) instead, ^ (<cue-opener>) X not X
      that/which gives (us/you) X, ->/=>/→/✓/✔/✅
      the expression/phrase/idiom/spelling/plural/past/form is X
      so/hence/thus/therefore (it/it's/its/we/you) (is/say/need/get/want) (*) (*) X $
      ^ (<cue-opener>) (it) should be/read, you want/need X, becomes X, correct* it/this to, corrected to
      spelled/spelt X
      the word/form/one (that) you need/want/mean is, makes it X, <cue-term>/past/form of X is X, X please
      is (all) what/that is wanted/required/needed
      X is the (*) appropriate/needed/required, ^ X (please) not X, instead of X (*) X, right version/way/form
  - id: draws-the-conclusion
    tag: correction
    weight: 0.22
    phrases: |-
      ^ (and) so/therefore/thus/hence, <cue-must> be (in) (the) <cue-feature>, <cue-must> be used $, instead of
      rather than
      ^ (<cue-opener>) (<cue-opener>) write/say/use, it <cue-must> be
      ^ (<cue-opener>) the/this (<cue-term>/word) <cue-must> be, X is needed/required/necessary/preferred
  - id: plain-sentence-with-no-talk-of-language
    tag: correction
    weight: 0.15
    when: plain-sentence(clause) and exists(previous-tag)
  - id: plain-sentence-at-the-end
    tag: correction
    weight: 0.2
    when: plain-sentence(clause) and exists(previous-tag) and is-last

  - id: orders-an-edit
    tag: corr_elab
    weight: 0.6
    phrases: |-
      ^ (<cue-opener>) (<cue-opener>) (<cue-opener>) (<cue-opener>) <cue-edit>
      <cue-must>/can/may (*) be (*) <cue-edited>, is/was/been (*) added/inserted/removed/deleted/replaced/changed/moved
      <cue-must> <cue-edit>, <cue-must> go $, X/it <cue-must> go/come/be before/after/between, ^ (<cue-opener>) no X $
      ^ (<cue-opener>) (a/an) (*) comma/capital (is) (needed/required) after/before/between X/the
      ^ (<cue-opener>) (a/an) (*) apostrophe/hyphen/article (is) (needed/required) after/before/between X/the
      need/needs (a/an) (*) comma/article/hyphen/X after/before/between X
      ^ adding/removing/replacing/changing/inserting/deleting
      i (have) added/removed/changed/replaced/moved/deleted, X <cue-edit> (it/X)
      ^ (<cue-opener>) (<cue-opener>) make/give the/it/this/that/X (*) (*) plural/singular/capital/a/an/its/past
      ^ (<cue-opener>) rewrite/bin/throw/rub/send/double/rephrase
      need/needs a/an (*) <cue-term> after/before/between X/the, X/that/it (*) can/has go $, has to go $
      ^ (<cue-opener>) added/inserted/removed/deleted/replaced/changed/moved/swapped
  - id: edit-is-a-habit
    tag: corr_elab
    weight: -0.4
    phrases: |-
      we/always/usually/never (*) <cue-edit> ... <cue-terms>/when, <cue-terms> <cue-must>/are/can
      ^ (<cue-opener>) word/place/change of
  - id: is-an-order
    tag: corr_elab
    weight: 0.2
    when: >-
      clause has word (main-word and infinitive and has no subject and has no aux
      and not lemma "write/say/use/try/remember/note/look/watch/see/check/think/listen/compare")

  - id: gives-a-model
    tag: example
    weight: 0.7
    phrases: |-
      ^ (<cue-opener>) for example/instance, ^ (<cue-opener>) e g
      ^ eg/ex/example/examples/cf/compare/similarly/likewise
      ^ (<cue-opener>) like/as (in/with/when) (:) X, ^ as/like in, ^ like, ^ such as
      ^ same (deal/thing/pattern/idea) as/with/in
      another example, an example, here's/here (is) a/an/another (*) model/example, ^ think of, ^ thus :
      just like/as (in) X
      for example/instance, another one, model sentence, in the same way, ^ listen/look/see/notice/imagine : X
      same with, you would also say
  - id: plain-sentence-after-a-rule
    tag: example
    weight: 0.25
    when: previous-tag in ["rule", "mapped", "exception_case", "example"] and not is-last and plain-sentence(clause)

  - id: gives-a-meaning
    tag: definition
    weight: 0.45
    phrases: |-
      ^ (<cue-opener>) (<cue-opener>) (a/an/the/to) (<cue-defined-kind>) X/* (<cue-merely>) <cue-means>
      X (is) ... meaning/means, X (usually/also) refers to (a/an/the/some*/*ing)
      X (usually) indicates/implies/expresses/suggests/conveys/shows
      X is when/what/for/to/about/where/how/someone/something, is the opposite, is short for, stands for, is defined
      is called
      is/are (a/an/the) (*) word/words/verb/verbs/noun/nouns that/which/who/you/we
      is/are (a/an/the) (*) clause/one/person/thing/someone/something that/which/who/you/we
      X describes (a/an) (*) someone/something/people/how/person/thing/feeling, the meaning of X is, is (a) synonym*
      known as
      ^ a/an (*) * is a/an/the/someone/something/what/when, X (*) relates/pertains to, the sense of, ^ (*) (*) = *
      X (is) (used) (to) describes/describe/express/introduces (a/an) (*) some*/contrast/reason/result/addition*/point
  - id: meaning-in-this-text
    tag: definition
    weight: -0.35
    phrases: you/i (just) mean/meant, this/which/that means, here, this sentence, your

  - id: gives-an-exception
    tag: exception_case
    weight: 0.5
    phrases: |-
      exception*, ^ except/unless/save, ^ even though
      ^ (<cue-opener>) (there) (are) some/certain/a (few/handful) (of) (*) <cue-terms>/ones
      ^ but/however/though/although ... irregular/some/few/sometimes/handful/special/certain, not always
      doesn't/not apply
      break/breaks/breaking the/this rule, the one/only place/case/time, odd one, rebel*
      american*/british ... use/spell/write/say
      ^ tho/though/although/apart, though $, mind you, watch out for, behave*/work* differently, is/are different
      has its limits
      ^ (<cue-opener>) sometimes/occasionally, both ways, also permit*/allow*/accept*, <cue-not> work/hold/true for
      informal* ... relax*/fine/common/hear
  - id: turns-against-the-rule
    tag: exception_case
    weight: 0.35
    phrases: ^ but/however/though/although/tho/even/only/yet, though $
    when: previous-tag in ["rule", "mapped", "example"]
  - id: nothing-to-be-an-exception-to
    tag: exception_case
    weight: -0.25
    when: previous-tag in ["ok", "wrong"] or not exists(previous-tag)

  - id: supposes-another-case
    tag: contrast
    weight: 0.65
    phrases: |-
      ^ (<cue-opener>) (only) if ... were/was/had/meant/wanted/*ed ... would/could/you'd/it'd/we'd/might
      if ... ... ... would/you'd/it'd, would/could/you'd (only) ... ... if, ^ had you/it/there/the, ^ were you/it/there
      would (only) (have) be/been (*) (*) <cue-good>/needed ... if/with/for/in/when, ^ without/with ... would
      ^ otherwise
      ^ (<cue-opener>) if you mean/meant/want/wanted, would have been, and ... would (be) ... <cue-good>/work
      ^ (<cue-opener>) suppose/supposing/imagine, ^ (<cue-opener>) if it/there/you/the/this (*) was/were/had
      you'd/would (only) use/say/need/write
      would (*) be (*) (*) correct/right/fine/ok/okay/perfect, ^ only for/with/if/when
  - {id: sets-against, tag: contrast, weight: 0.2, phrases: '^ whereas, on the other hand, in/by contrast, would'}

  - id: reads-it-as-written
    tag: semantics
    weight: 0.5
    phrases: |-
      as written, as it stands, as you have/wrote it, the way you, sound/sounds/look/looks/reads/seem/seems like/as
      makes/make it/you/them sound/seem/look, <cue-not> make (any/much) sense, makes no sense, no sense, add up
      illogical/ambiguous/contradict*/unclear/confusing/misleading/nonsens*/literally/ambiguity/logically
      sentence/this/version/wording/it (now/actually/currently) says/implies/suggests/compares/claims/tells
      you're/youre (actually) saying
      you are saying, you've said/told, intended meaning, not what you, change/changes/alters the meaning
      different meaning
      would mean/imply/suggest, reader* (will/may/might/would/could) think/wonder, not clear, right now, the impression
      <cue-not> logical, <cue-not> tell who/which/what/whether, <cue-not> think you, i doubt/hope/assume/trust/presume
      accidentally
      according to this/you, tells (me/us/people/the) (reader) (that), english reader/speaker/ear, one pictures/imagines
      you really/seem, unless you
      ^ (<cue-opener>) this/that/it (would) means/mean/says/suggests/implies (that) you/your/the/he/she/they/all
      apparently, haha/ha/lol

  - id: offers-a-choice
    tag: suggestion
    weight: 0.65
    phrases: |-
      you could/might/may, might/could sound, you can also, might/may/could (*) read/fit/work/serve/flow/suit
      might/may/could be (*) *er/more/preferable
      would (*) sound/read/flow/have/be (*) better/more/smoother/nicer/stronger/clearer/neater, how/what about, why not
      ^ (<cue-opener>) consider
      ^ (<cue-opener>) perhaps/maybe/alternatively/personally/optionally/might
      i'd/id (*) use/say/go/suggest/prefer/write/choose, i (would) suggest/recommend/prefer
      if you like/prefer/wish, you'd rather, optional $, up to you, an/another alternative/option, stylistic*
      can also be
      it is/would (be) better, feel free, nice touch, something like X, for variety/clarity/style/emphasis
      matter of taste/style
  - id: follows-praise
    tag: suggestion
    weight: 0.15
    when: previous-tag = "ok"
    phrases: would, could, might, may, more, better
  - id: compares-styles
    tag: suggestion
    weight: 0.25
    phrases: |-
      more natural*/formal/elegant/concise/precise/vivid/common/idiomatic, sounds/reads/flows better/smoother
      preferable
