# yaml-language-server: $schema=../grammar/curriculum.schema.json
# What the learner can ask after an explanation. The lists that the phrases use are in question-words.yaml.
wordings:
  - id: exception-in-general
    about: For an exception that does not bear on the learner's sentence.
    text: 'Here is a special case. {caveat.in-general}'

questions:
  # About this finding

  - id: why
    priority: 80
    text: Why is that?
    in-full: true
    phrases: >-
      why, how come, reason*, what for $, for what $, because of what, explain*, explanation, justif*, logic,
      why ... <wrong-word>, why ... not <right-word>, why ... need*/must/should/necessary/have/change*,
      why <modal-word>/is/are (not) <asker>/it/this/that/there (not) (have/need) (to) (<writing-verb>),
      not <grasp-verb> why, tell/explain/know (me) why, what ... the reason, what make/makes ... <wrong-word>,
      tell (me) more, more detail*/information/info, explain ... more, what ... point/purpose (of),
      <modal-word> <asker> (really) need, is ... necessary/needed, what is X for $
    weak-phrases: because, more, need*, ^ but ... <writing-verb>/is/are/has/have/means
    answers:
      - {as-in: this-case, when: exists(topic) and may-give-reasons}
      - {say: rule, when: specific and not (guessed-spelling or rule.word-by-word and has-a-reason-here or
      rule-would-spoil)}
      - say: application
        when: may-give-reasons
        text: ['{rule.reasoning}', '{rule.mapped}']
      - {say: exception_case, when: may-give-reasons and applies(caveat)}
      - {say: semantics, when: may-give-reasons and not (is-wrong and can-say("application"))}
      - {say: mapped, as: second-rule, when: may-give-reasons}
      - {say: mapped, as: phrase-to-learn, when: may-give-reasons and not has-a-reason-here}
      - {say: application, as: hint, when: error.withheld and has-a-hint}
      - say: application
        when: guessed-spelling and not error.withheld
        text: I cannot find "{error.original}" in my dictionary.
    no-answer:
      - when: error.withheld
        text: If I say more, I will give you the answer. Try it yourself first.
      - I do not know the exact reason here. Please ask your teacher.

  # For a case that the question brings, as in "why do we say an hour".
  - id: this-case
    takes: words
    in-full: true
    answers:
      - say: contrast
        when: not is-own(topic)
        text:
          - when: >-
              error.category = "VERB:SVA" and has-words(topic-form, "nns") and not topic-base in uncountable-nouns
              and (topic-form = "nns" or other-topic in ["two", "three", "many", "my", "the"])
            text: A plural subject is like "they". {with-this-subject("they")}
          - when: has-words(words-like-this(rule.id), topic) and not exists(idea.name)
            text: '{words-like-this(rule.id)}'
          - when: is-own(other-topic) and not exists(idea.name)
            text: '{how-to-use(other-topic)}'
      - say: definition
        when: topic-base in uncountable-nouns and contains(rule.text, "uncountable") and not is-own(topic)
        text: '"{capitalise(topic-base)}" is usually uncountable, so it has no plural.'
      - say: definition
        when: is-own(topic) and error.category = "VERB:TENSE" and has-words(topic-form, "vbz") and topic-base != "be"
        text: '"{capitalise(topic)}" is the -s form of "{topic-base}", for "he", "she" or "it".'
    no-answer: I do not know the exact reason here. Please ask your teacher.

  - id: what-is-wrong
    priority: 78
    in-full: true
    phrases: >-
      what/which/where ... <wrong-word>, what/which/where (is/are) (the/my) <wrong-word>, what (exactly) is ...
      <wrong-word>,
      what ... not <right-word>, what (did/do/have/am) i ... <wrong-word>, what ... the matter, what happen*,
      what (is) missing, what ... i miss*/forg*, not see/find ... <wrong-word>, show/tell (me) ... <wrong-word>,
      which word/part/one/letter/place $, ^ where $, where is it, what/which kind/type/sort of <wrong-word>,
      what ... red/yellow/orange/colour/color/line/mark/code/symbol/letters mean*, what is/are this/that/the
      code/mark/line,
      <wrong-word> (is) what/where, what is this/that/it $, what is up with, is ... spelling/grammar <wrong-word>/or
    weak-phrases: <wrong-word>
    not-in: why ... <wrong-word>, what ... <wrong-word> mean* $
    answers:
      - say: error_class
        when: is-wrong and error.sure and not spoils(rule.class.text)
      - {say: error_class, as: worth-checking, when: not error.sure}
      - {say: ok, when: error.verdict = "optional"}
      - {say: wrong, when: error.withheld and can-quote-the-error, text: 'Look at "{error.original}" again.'}
      - as-in: why
      - {as-in: the-change, when: not error.withheld}
    no-answer: Look at the marked part again. I cannot say more about it.

  - id: fix
    priority: 76
    text: [{when: not error.withheld, text: 'What should I write?'}]
    in-full: true
    phrases: >-
      what/which (word/form/one/verb) <modal-word>/to/need (<asker>) (need/have) (to) <writing-verb>/do/be,
      what (<asker>) (<modal-word>/need/have/am) (supposed) (to) <writing-verb>, what i (<modal-word>/need/have) (to)
      do,
      what <modal-word> it/this/that be/say, how ... fix*/correct/repair/solve/change/improve/rewrite/mend,
      how (<modal-word>/to/is) (<asker>/it) (<modal-word>) write/say/put/be/written (<this-word>/my) (sentence)
      (<right-word>/then) $,
      how ... make ... <right-word>, how <modal-word>/to (<asker>) make <this-word> <right-word>,
      <modal-word>/so <asker> (just/only) (need/have) (to) remove/delete/drop/add/change/move/cut, what ...
      remove/delete/add/move,
      ^ which <grammar-choice> $, take ... out/away/off, other/another/better/best way to say/write, write/do it for me,
      ^ what (verb) <grammar-choice> $, how (is) (it/the) <right-word>, fix*, rewrite, correct it/this/my/me/that/for,
      what/which (is) (the/a) <right-word>
      (answer/word/form/way/one/sentence/version/spelling/verb/tense/preposition/article),
      correct/right/good/full/whole/corrected answer/sentence/version/form/way/word/one/spelling, the answer, answer
      please/is,
      give/tell/show/say (me) (the) answer*/solution/correction/correct/right, solution, correction, i give up, just
      tell me,
      what ... instead, not know what/how (to) <writing-verb>/do/fix/correct, what ... change/replace, what (is) (the)
      answer, what now $, what next $,
      how ... spell/spelt/spelled (<this-word>) (word) $, how ... spell <this-word>,
      where <modal-word>/to/does/i ... put/add/go/goes/place, where put/go/goes, which/what <grammar-choice>
      (<modal-word>/to/i) ... <writing-verb>/need
    weak-phrases: answer, ^ how, ^ correct, instead, change, spell*, replace
    not-in: >-
      why ... answer/correct/right/correction/change, why <modal-word> <asker>, what if, how to say/write/spell ... in
      <language-name>
    answers:
      - {as-in: the-change, when: not error.withheld}
      - say: correction
        when: not error.withheld and is-wrong and error.sure and length(corrected-sentence) < 160
        text: 'With this change, your sentence is: "{corrected-sentence}"'
      - {say: wrong, when: error.withheld, text: I will not give the answer yet. Try it yourself first.}
      - {say: application, as: hint, when: error.withheld and has-a-hint}
    no-answer: I do not know the best way to correct this. Please ask your teacher.

  - id: the-change
    in-full: true
    answers:
      - {say: suggestion, as: either-repair, when: undecided and not error.withheld}
      - {say: suggestion, as: likely-fix, when: not (error.sure or error.withheld), if-nothing-else: true}
      - {say: corr_elab, when: showing-the-fix, if-nothing-else: true}
      - {say: suggestion, when: not error.withheld, if-nothing-else: true}
    no-answer: I do not know the best way to correct this. Please ask your teacher.

  - id: simpler
    priority: 74
    text: Can you say it more simply?
    in-full: true
    phrases: >-
      not/no/never (really/quite/still/can) <grasp-verb> (<this-word>), <grasp-verb> nothing/not, no idea/clue, not know
      $,
      confus*, i am (so/very/still/totally) lost, not/no (very/so) clear, unclear, simpl*, easier, easy
      word*/english/way/language,
      more easy/simple/clear/slow*, explain*/say/tell ... again/easy/simpl*/easier/different*/better/slow*,
      too/very/so hard/difficult/complicated/long/complex, hard/difficult to understand, complicated, shorter, in short,
      in other/different words, ^ what mean* $, another/other/different way $, repeat, make/makes (no/any) sense, not
      make sense,
      what (do) you mean*, what (does/do/is) this/that/it mean*, what mean/means this/that/it $, what ... you
      talking/saying,
      like i am, for (a) beginner*/child/kid*, my english (is) ... bad/poor/weak/good, ^ what $, ^ huh $, pardon, say
      again, plain english
    weak-phrases: help, again, easy, hard, difficult, ^ sorry $, lost, understand, slow*
    not-in: past/present/future simple, simple past/present/future, this/that word
    answers:
      - {as-in: the-change, when: not error.withheld}
      - say: correction
        when: >-
          not error.withheld and is-wrong and error.sure and error.change != "replace" and length(corrected-sentence) <
          160
        text: 'With this change, your sentence is: "{corrected-sentence}"'
      - say: application
        when: may-give-reasons
        text:
          - '{rule.reasoning}'
          - '{rule.mapped}'
          - '{rule.meaning}'
          - {when: specific, text: '{rule.text}'}
      - {say: wrong, when: error.withheld and can-quote-the-error, text: 'Look at "{error.original}" again.'}
      - {say: application, as: hint, when: error.withheld}
      - {say: example, when: may-show(example) and not rule.word-by-word}
    no-answer: I cannot say it more simply. Please ask your teacher.

  - id: hint
    priority: 72
    text: [{when: error.withheld and has-a-hint, text: 'Can you give me a hint?'}]
    in-full: true
    phrases: hint*, clue*, a little help, first letter, not tell/give (me) the answer, i am stuck
    not-in: no clue
    answers:
      - {say: application, as: hint, when: has-a-hint}
      - {as-in: why, if-nothing-else: true}
    no-answer: I have no hint for this. Please ask your teacher.

  - id: example
    priority: 70
    text: Can you show me another sentence with this rule?
    phrases: >-
      exampl*, instance, sample*, one/1 more $, another (one) (please) $, more/other/another/similar/some/different
      sentence*/exampl*,
      give/show/have/need/want/see (me) ... exampl*, give/show (me) (a/one/some) sentence*, give/show me ... sentences,
      give me * or * sentence*, sentence* like/with <this-word>,
      exampl* of/with/for <this-word>, use <this-word> in a sentence, explain* with/by ... exampl*
    weak-phrases: show me, another, one more
    answers:
      - {say: example, when: rule.word-by-word and not error.withheld, text: 'For example: "{fitting-example}"'}
      - {say: example, when: shows-the-point(example)}
      - {say: example, when: not error.withheld, text: 'For example: "{fitting-example}"'}
    no-answer:
      - when: shows-the-point(example)
        text: 'I have no new example. Look at this one again: "{example}"'
      - when: error.withheld
        text: I have no example for now. Try it yourself first.
      - when: is-wrong and error.sure and exists(corrected-sentence)
        text: 'I have no other example. With this change, your sentence is: "{corrected-sentence}"'
      - when: rule.word-by-word
        text: '{words-like-this(rule.id)}'
      - I have no example of this.

  - id: more-examples
    priority: 71
    phrases: >-
      (give/show) (me) (some/few/2/3/4/5/two/three/five) (more/other) examples/sentences (please) $,
      give/show/have/need/want/see (me) ... examples, some/few/2/3/4/5/two/three/five/more/other (more)
      examples/sentences
    answers:
      - {say: example, when: shows-the-point(example), up-to: 3, text: '"{example}"'}
      - {as-in: example}
      - {say: example, when: rule.word-by-word and not error.withheld, text: '{words-like-this(rule.id)}'}
    no-answer:
      - when: is-wrong and error.sure and exists(corrected-sentence) and not error.withheld
        text: 'I have no other example. With this change, your sentence is: "{corrected-sentence}"'
      - I have no more examples of this.

  - id: sentence-with
    priority: 71
    takes: word
    in-full: true
    phrases: (give/show/make/write) (me) (a/an/one) (more) exampl*/sentence* with/of/for/using X, use X in (a) sentence
    not-in: when/how/where ... use
    answers:
      - {say: example, when: may-discuss(topic) and not exists(idea.name), text: 'For example: "{fitting-example}"'}
      - say: correction
        when: >-
          not error.withheld and is-wrong and error.sure and has-words(corrected-sentence, topic) and has-words(topic,
          error.fix)
        if-nothing-else: true
        text: 'With this change, your sentence is: "{corrected-sentence}"'
      - {as-in: use, if-nothing-else: true}
    no-answer:
      - when: error.withheld
        text: I have no example for now. Try it yourself first.
      - I have no example with those words. Try a dictionary.

  - id: other-words
    priority: 71
    in-full: true
    phrases: >-
      (what/which) (are) other/more/similar/another/else words/verbs/nouns/adjectives/word/verb/adverbs/plurals
      (are/is/like/take/need/have/with/use),
      give/tell/show (me) (some) (a) other/more/similar/list (of) words/verbs/nouns/adjectives, list, what/which else,
      what/which verbs/nouns/words/adjectives are/take/need/have/use/go, how ... know what/which
      verb*/noun*/word*/adjective*,
      how ... know ... verb*/noun*/word*/adjective* is/are,
      is (it/this/that) (the) same with/for, ^ same with/for, only (with/for) this word/verb/noun
    not-in: in other words, same with/for <other-subject>
    answers:
      - {say: example, when: not error.withheld, text: '{words-like-this(rule.id)}'}
    no-answer:
      - when: specific and not (rule.word-by-word or rule-would-spoil)
        text: 'I have no list of such words. This is the rule. {rule.text}'
      - I have no list of such words. Please ask your teacher.

  - id: other-subject
    priority: 54
    takes: word
    in-full: true
    phrases: >-
      what/how about/with/for/if (with/for) X, ^ (and) with/for X, ^ and X $, (is) (it) (the) same for/with X, if (the)
      subject is X
    answers:
      - say: rule
        when: error.category = "VERB:SVA" and not error.withheld
        text: '{with-this-subject(topic)}'
      - {as-in: what-if, when: topic in other-subject, if-nothing-else: true}
    no-answer: To try another sentence, type "Can I say" and then the whole sentence.

  - id: other-form
    priority: 54
    takes: word
    in-full: true
    phrases: >-
      how (<modal-word>/to) (<asker>) say/write/make (it/this) (in) (a/the) X,
      what/how about (in) (a/the) X, ^ and (in) (a/the) X $, what is (the) X form/sentence
    answers:
      - say: rule
        when: not error.withheld
        text:
          - when: idea.id = "negative"
            text: '{how-to-use("not")}'
          - when: idea.id = "question"
            text: >-
              For a question, put "be" or a helping verb before the subject, as in "Is she ready?" With other verbs, add
              "do", "does" or "did", as in "Do you agree?"
    no-answer: To try another sentence, type "Can I say" and then the whole sentence.

  - id: exceptions
    priority: 60
    text: Are there any exceptions?
    phrases: >-
      exception*, special case*, every time $, all the time $, always $, is ... always, <modal-word> <asker> always,
      <asker> always <modal-word>/need/have,
      always (need/have) (to) <writing-verb>, always like/so/true/the/with, same ... all/every/other, for/with/in
      all/every (the) verb*/noun*/word*/case*/sentence*/situation*/time,
      all/every verb*/noun*/word*, when ... not (<writing-verb>/need/apply/work) (<this-word>) $, is ... ever $,
      <modal-word> <asker> ever, other case*,
      when is it different, rule ... always
    weak-phrases: always, except, ever, never, sometimes
    not-in: i always forget/make/get/confuse/mix/do/say/write/use, why ... always
    answers:
      - {say: exception_case, when: applies(caveat) and not error.withheld}
      - {say: exception_case, as: exception-in-general, when: not (applies(caveat) or error.withheld)}
      - {say: contrast, when: not error.withheld}
    no-answer:
      - when: error.withheld
        text: Try to correct it first. Then we can look at that.
      # The curriculum does not list every exception, so no wording here may say that there are none.
      - when: not specific
        text: I do not know the exact rule here, so I cannot say. Please ask your teacher.
      - when: not rule.word-by-word
        text: '{rule.text} There may be exceptions that I do not know. Please ask your teacher.'
      - when: may-give-reasons
        text: '{rule.reasoning} There may be exceptions that I do not know. Please ask your teacher.'
      - There may be exceptions that I do not know. Please ask your teacher.

  - id: rule
    priority: 58
    in-full: true
    phrases: >-
      rule*, not <grasp-verb> (the/this) rule, explain (me) (the/this) rule, what/which (is) (the) (grammar) rule*,
      rule* for/of/about <this-word>, is there ... rule*, what/which grammar,
      when (<modal-word>/to) (<asker>) (<modal-word>/need/have) (to) <writing-verb>/need <this-word> (form/word/one) $,
      how (<modal-word>/to) (<asker>) use <this-word> $, how ... work* $, how (<modal-word>/to) (<asker>)
      know/decide/choose/tell (when/which/if/what),
      what ... study/learn/revise/review/read, name of ... grammar/rule/topic, what is ... called, which
      topic/lesson/chapter, ^ when $
    weak-phrases: grammar
    answers:
      - {say: rule, when: specific and not rule-would-spoil}
      - {say: application, when: may-give-reasons and rule.word-by-word}
      - say: example
        when: may-give-reasons and rule.word-by-word
        text: 'It is best to learn such words one by one. {words-like-this(rule.id)}'
      - {say: example, when: specific and may-show(example) and not rule.word-by-word}
    no-answer:
      - when: error.withheld
        text: If I say more, I will give you the answer. Try it yourself first.
      - I do not know the exact rule here, so I cannot say. Please ask your teacher.

  - id: is-it-wrong
    priority: 56
    in-full: true
    phrases: >-
      are you sure, you sure, ^ really $, ^ sure $, is <this-word> (really/actually) (a/an) <wrong-word>, ^ <this-word>
      is (really) (a) <wrong-word> $,
      is my sentence/answer/word/way/version (really/not/also) <wrong-word>/<right-word>, my sentence/answer (is)
      <right-word>,
      i think/thought/believe/feel ... <right-word>, sound*/look*/seem* <right-word>, you are wrong, not agree,
      disagree, not think so, nothing (is) wrong,
      teacher/friend/book/google/mother/brother/sister said/say/says/told/tell/taught/teach/use/uses, i
      heard/hear/saw/see ... say*/song*/movie*/film*/tv/internet,
      is <this-word> (not) (really/also/still) <right-word> (or) (not) $, ^ <this-word> is (not) <right-word> $,
      <modal-word> i (have/need) (to) change <this-word>,
      <modal-word> i (just) keep/leave <this-word>/my, not (a) <wrong-word>, <wrong-word> or not, <right-word> or
      <wrong-word>/not, am i <right-word>/wrong
    not-in: why ... <wrong-word>/<right-word>, what ... <wrong-word>/<right-word>
    answers:
      - say: wrong
        text:
          - when: is-wrong and error.sure
            text: I think that this part needs a change.
          - when: error.verdict = "optional"
            text: Your words are not wrong. You can change them if you like.
          - I am not sure that this is wrong. It depends on what you mean.
      - as-in: why
      - {say: wrong, text: 'I can make mistakes, so ask your teacher if you do not agree.'}
    no-answer: I am not sure. Please ask your teacher.

  - id: what-if
    priority: 54
    in-full: true
    phrases: >-
      what if, and if, what about if/when,
      if (the) subject, if (it) is/was (plural/singular/past/many/one),
      what/how about (the/in) (the) plural*/singular/past/future/question*/negative*, if i mean*/want, but i
      mean*/want*,
      when is ... <right-word>, when ... is <right-word>, ever (be) <right-word>, use/put (a)
      semicolon/colon/dash/hyphen/brackets,
      for/with <other-subject> also/too, with other verbs/nouns/words, make two sentences
    answers:
      - {say: rule, when: specific and not (rule.word-by-word or rule-would-spoil)}
      - {as-in: this-case, when: exists(topic) and may-give-reasons}
      - {say: contrast, when: may-give-reasons}
      - {say: semantics, when: may-give-reasons}
      - {say: suggestion, text: 'To try another sentence, type "Can I say" and then the whole sentence.'}
    no-answer: To try another sentence, type "Can I say" and then the whole sentence.

  - id: my-meaning
    in-full: true
    phrases: >-
      what (<modal-word>/is) my sentence (<modal-word>) mean*,
      what (<modal-word>/is) my/it/this/that (sentence) (<modal-word>) mean* if/when i <writing-verb>/keep
    answers:
      - {say: semantics, when: not error.withheld, text: '{how-to-use(lower-case(error.original))}'}
      - as-in: why
      - {as-in: the-change, when: not error.withheld}
    no-answer: I am not sure. Please ask your teacher.

  - id: remember
    priority: 52
    in-full: true
    phrases: >-
      remember*, memori*, trick*, tip*, any advice $, avoid, next time, how ... remember*/avoid/stop/learn, not forget,
      easy way to remember/know/learn,
      i always/keep/often/usually forget*/make/making/confus*/mix*/get/getting/do/doing, same <wrong-word>, not
      make/repeat/do ... again,
      how ... not make/repeat/forget, how ... improve/better (my) english/grammar/writing, get better, why ...
      always/keep make/making/forget*
    answers:
      - {say: mapped, as: phrase-to-learn, when: may-give-reasons}
      - {say: rule, when: specific and not rule-would-spoil, if-nothing-else: true}
      - {say: example, when: may-show(example) and not rule.word-by-word}
      - {say: example, when: rule.word-by-word and not error.withheld, text: '{words-like-this(rule.id)}'}
      - {say: suggestion, text: 'To remember it, write three sentences of your own like this, and check them here.'}
    no-answer: I do not know a way to remember this. Please ask your teacher.

  # Whatever else is said about the finding's own words.
  - id: about-this
    priority: 10
    takes: mention
    in-full: true
    phrases: ^ X $
    weak-phrases: s, es, ed, ing, -s, -es, -ed, -ing
    answers:
      - as-in: why
      - {as-in: the-change, if-nothing-else: true}
    no-answer: I do not know the exact reason here. Please ask your teacher.

  # About words and terms

  - id: meaning
    text: What does "{idea.name}" mean?
    takes: word
    in-full: true
    phrases: >-
      what (does/do/is/did) X mean/means/meant, what (is/does/do) (it) mean* (by/of) X, what (do) you mean (by/with) X,
      (what) (is) (the) meaning/definition (of) X, X mean/means/meaning what, X meaning/means/mean $, what is/are X,
      what X is/are $, define X, X is what $, what ... this/that/the word mean*, mean* (of) this/that/the word,
      not <grasp-verb> this/that word, ^ (what) (is) (the) meaning/definition $, ^ X $
    answers:
      - say: definition
      - {say: semantics, text: 'This tense usually shows {tense-use(idea.name)}.'}
      - {say: application, when: 'may-give-reasons and exists(idea.name) and has-words(rule.reasoning, idea.name)'}
      - {as-in: word-meaning, when: not exists(idea.name)}
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know how to explain that. Try a dictionary, or one of these questions.

  # These ask for a meaning only where X is no everyday word: not in "explain the rule".
  - id: term
    takes: word
    in-full: true
    phrases: >-
      explain (me) (about) X, tell me about X, not <grasp-verb> (what) (is/are) X, who/where is X, which (word/one) is X
    answers:
      - {as-in: meaning, when: exists(idea.name) and topic != "sentence" or not topic in words-in-questions}
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know how to explain that. Try a dictionary, or one of these questions.

  - id: word-meaning
    takes: word
    in-full: true
    answers:
      - {say: semantics, when: may-discuss(topic), text: '{how-to-use(topic)}'}
      # In the learner's sentence, "meeting" is more likely a form of "meet" than the noun that has a gloss.
      - {as-in: form-and-meaning, when: is-own(topic) and topic-form = "vbg", if-nothing-else: true}
      - say: semantics
        when: may-discuss(topic)
        if-nothing-else: true
        text:
          - >-
            In general, "{topic}" {expression-meaning(topic) otherwise fixed-phrase-meaning(topic) otherwise
            job-of-phrase(topic)}.
          - '"{capitalise(topic)}" often says {modal-sense(topic)}.'
          - '"{capitalise(topic)}" {conjunction-meaning(topic) otherwise determiner-meaning(topic)}.'
          - '"{capitalise(topic)}" usually means "{meaning-of-a-phrase(topic)}".'
          - when: exists(verb-gloss(topic)) and exists(noun-gloss(topic))
            text: >-
              As a verb, "{topic}" usually means "{verb-gloss(topic)}". As a noun, it usually means
              "{noun-gloss(topic)}".
          - when: exists(verb-gloss(topic)) and exists(adjective-gloss(topic))
            text: >-
              As a verb, "{topic}" usually means "{verb-gloss(topic)}". As an adjective, it usually means
              "{adjective-gloss(topic)}".
          - when: topic in preposition-sense and not exists(any-gloss(topic))
            text: '"{capitalise(topic)}" often shows {preposition-sense(topic)}.'
          - '"{capitalise(topic)}" {short-meaning(topic)}.'
          - '"{capitalise(topic)}" {job-of-pronoun-form(topic)}.'
          - '"{capitalise(topic)}" usually means "{any-gloss(topic)}".'
          - '"{capitalise(topic-base)}" usually means "{meaning-of-a-phrase(topic-base)}".'
      - {as-in: form-and-meaning, if-nothing-else: true}
    no-answer: I do not know how to explain that. Try a dictionary, or one of these questions.

  - id: form-and-meaning
    takes: word
    in-full: true
    answers:
      - as-in: word-form
      - say: semantics
        when: may-discuss(topic) and may-discuss(topic-base) and exists(topic-form)
        text:
          - when: has-words(topic-form, "nns") and exists(noun-gloss(topic-base))
            text: As a noun, "{topic-base}" usually means "{noun-gloss(topic-base)}".
          - when: contains(topic-form, "vb")
            text: As a verb, "{topic-base}" usually means "{verb-gloss(topic-base)}".
          - when: contains(topic-form, "jj")
            text: '"{capitalise(topic-base)}" usually means "{adjective-gloss(topic-base)}".'
    no-answer: I do not know how to explain that. Try a dictionary, or one of these questions.

  - id: word-form
    takes: word
    in-full: true
    phrases: what/which form/tense is X
    answers:
      - say: definition
        when: may-discuss(topic) and may-discuss(topic-base)
        text:
          - when: topic-form = "vbd vbn"
            text: '"{capitalise(topic)}" is the past simple and the past participle of "{topic-base}".'
          - when: topic-form = "vbd"
            text: '"{capitalise(topic)}" is the past simple of "{topic-base}".'
          - when: topic-form = "vbn"
            text: '"{capitalise(topic)}" is the past participle of "{topic-base}".'
          - when: has-words(topic-form, "vbg")
            text: '"{capitalise(topic)}" is the -ing form of "{topic-base}".'
          - when: topic-form = "vbz nns" and not topic-base in uncountable-nouns
            text: >-
              "{capitalise(topic)}" is "{topic-base}" with the ending -s. A verb in the present has it after "he", "she"
              or "it", and a noun has it in the plural.
          - when: topic-form = "vbz"
            text: '"{capitalise(topic)}" is the -s form of "{topic-base}", for "he", "she" or "it".'
          - when: topic-form = "nns" and not topic-base in uncountable-nouns
            text: '"{capitalise(topic)}" is the plural of "{topic-base}".'
          - when: topic-form = "jjr"
            text: '"{capitalise(topic)}" is the comparative of "{topic-base}".'
          - when: topic-form = "jjs"
            text: '"{capitalise(topic)}" is the superlative of "{topic-base}".'
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I cannot name that form. Please ask your teacher.

  - id: use
    priority: 51
    takes: word
    in-full: true
    phrases: >-
      when/where/how (<modal-word>/to/am) (<asker>) (<modal-word>/need/have/supposed) (to) (not) use/using X,
      when (<modal-word>/to/am) (<asker>) (<modal-word>/need/have/supposed) (to) (not) <writing-verb>/need X,
      how ... know/decide when/if/where ... <writing-verb>/need X, when/how (is/are) X (is) used/needed/necessary, X
      when (to/i/we) use,
      use/usage/uses of X, rule* for/of/about/with X, how (does/do) X work*, what is X (used) for $,
      teach me (about) X, ^ when X $
    not-in: <this-word> work*
    answers:
      - say: definition
      - {say: semantics, text: 'This tense usually shows {tense-use(idea.name)}.'}
      - say: rule
        when: may-discuss(topic) and not spoils(how-to-use(idea.name otherwise topic))
        text: '{how-to-use(idea.name otherwise topic)}'
      - {as-in: word-meaning, when: not is-own(topic), if-nothing-else: true}
      - {as-in: why, when: is-own(topic) and not exists(how-to-use(topic)) or exists(idea.name) and related.id =
      rule.id}
      - {say: contrast, when: may-give-reasons and topic = lower-case(error.original) and not exists(how-to-use(topic))}
      - say: rule
        when: may-add(related, idea.name otherwise topic)
        text: 'Here is one rule about it. {related.text}'
      - say: example
        when: may-add(related, idea.name otherwise topic) and not error.withheld
        text: 'For example: "{related-example}"'
      - {as-in: word-meaning, if-nothing-else: true}
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know a rule for that. Try one of these questions, or ask your teacher.

  - id: use-a-term
    takes: word
    in-full: true
    phrases: <modal-word> <asker> (have/need) (to) use/put/add/need X, how (<modal-word>/to) (<asker>) make/form X
    answers:
      - {as-in: use, when: exists(idea.name)}
      - {as-in: the-change, when: exists(idea.name) and related.id = rule.id}
    no-answer: To try another sentence, type "Can I say" and then the whole sentence.

  - id: difference
    priority: 53
    takes: words
    in-full: true
    phrases: >-
      differ* (is) (between/of/from/with/in/about) X, what (is) (the) differ* (is) (between/of/from/with/in) X,
      X (is) (the) differ*, X what (is) (the) differ*, what (is) (the) differ* $, not <grasp-verb> (the) differ* $, what
      is/are X differ*, X vs/versus X, compare X,
      how is/are X differ* from/to/than X, how is/are X differ*, X (is/are) (the/not) (the) same (thing/meaning) $,
      X and X is/are (not) (the) same/different (thing/meaning) $,
      is/are X (the) same (thing/meaning) as/like/with X, is/are X (the) same, sound*/look* (the) same/similar/alike,
      X or X, X and X $, what is/are X and X, is it X or X, <modal-word> <asker> <writing-verb> X or X,
      (i) (always) confus*/mix* (up/with/about/between) X and/with X, choose/decide between X, which (one) (is)
      <right-word> X or X,
      when (<modal-word>/to) (<asker>) (<modal-word>) <writing-verb> X and/or/vs X,
      when (<modal-word>/to) (<asker>) (<modal-word>) (<writing-verb>) X and/or when (<modal-word>/to) (<asker>)
      (<writing-verb>) X,
      X or X how ... know/choose/decide, sound*/look* (the) same/similar/alike ... know/choose/decide (which) (one),
      when (<asker>) (<writing-verb>) X when (<asker>) (<writing-verb>) X,
      when (<modal-word>/to) (<asker>) <writing-verb> X instead of X, how ... know ... <writing-verb>/is X or X,
      why X not X, why X instead of X, why not X but X, why ... <writing-verb>/is X not X
    weak-phrases: differ*
    not-in: can/do/does/did/should not, why ... is not, <right-word> or <wrong-word>, is it (the) same with/for
    answers:
      - say: contrast
        when: may-discuss(topic) and may-discuss(other-topic)
        text:
          - '{how-to-tell(topic, other-topic)}'
          - '{difference-between(topic, other-topic)}'
          - when: (is-own(topic) and is-own(other-topic)) and has-a-reason-here and rule.word-by-word
            text: '{rule.reasoning otherwise rule.meaning}'
          - when: >-
              exists(related.text) and not (exists(idea.name) or spoils(related.text) or related.id = rule.id and
              rule-would-spoil or exists(how-to-use(topic)) and exists(how-to-use(other-topic)))
            text: '{related.text}'
          - '"{capitalise(topic)}" and "{other-topic}" can both mean "{shared-meaning(topic, other-topic)}".'
          - when: '"{topic}/{other-topic}" in british-then-american'
            text: >-
              For the same thing, "{topic}" is more usual in British English, and "{other-topic}" in American English.
          - when: '"{other-topic}/{topic}" in british-then-american'
            text: >-
              For the same thing, "{other-topic}" is more usual in British English, and "{topic}" in American English.
      - as-in: why
        when: >-
          (is-own(topic) and is-own(other-topic)) and not (rule.word-by-word or exists(how-to-use(topic)) and
          exists(how-to-use(other-topic)))
      - {as-in: meaning, when: may-discuss(topic) and may-discuss(other-topic), if-nothing-else: true}
      - {as-in: why, when: is-own(topic) or is-own(other-topic), if-nothing-else: true}
      - {as-in: the-change, when: is-own(topic) and is-own(other-topic) and not exists(how-to-use(topic))}
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know how to explain that difference. Try a dictionary, or one of these questions.

  - id: which-tense
    in-full: true
    phrases: >-
      what/which tense (is) <this-word>/my/here, what/which tense $, is <this-word> (the) past/present/future (tense)
      (or) (past/present) $
    answers:
      - say: rule
        when: not rule-would-spoil and exists(tense-use(idea.name))
        text: '{rule.text} {idea.text}'
    no-answer: I cannot name the tense here. Please ask your teacher.

  - id: past-of
    takes: word
    in-full: true
    phrases: >-
      (what) (is) (the) past/participle (simple/tense/form/participle) (tense/form) of/for X, what is X in (the) past
      (tense/simple),
      ^ X in (the) past (tense/simple) $, second/third form of X, is X (a/an) regular/irregular, ^ X is (a/an)
      regular/irregular
    answers:
      - say: definition
        when: not error.withheld and can-be(topic-base, "VERB")
        text:
          - when: topic-base = "be"
            text: The past simple of "be" is "was" or "were", and its past participle is "been".
          - when: not topic-base in modal-sense
            text: >-
              The past simple of "{topic-base}" is "{past-form(topic-base)}", and its past participle is
              "{participle-form(topic-base)}".
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know that form. Try a dictionary.

  - id: plural-of
    takes: word
    in-full: true
    phrases: >-
      (what) (is) (the) plural (form) of/for X, what is X in (the) plural, ^ X in (the) plural $, is X
      countable/uncountable/plural/singular,
      ^ X is countable/uncountable/plural/singular, can <asker> count X, how (<modal-word>/to) (<asker>) count X,
      how (<modal-word>/to) (<asker>) say (it) (if) (i) (want/have/mean) many/plural $, how (<modal-word>/to) (<asker>)
      say ... more than one,
      i need/want/mean many/plural ... how (<modal-word>/to) (<asker>) (<modal-word>) say/write (it)
    answers:
      - say: definition
        when: not error.withheld and can-be(topic-base, "NOUN")
        text:
          - when: topic in plural-nouns-without-s
            text: '"{capitalise(topic)}" is plural, though it has no -s.'
          - when: topic-base in ["advice", "information", "furniture", "news", "homework", "luggage", "equipment"]
            text: >-
              "{capitalise(topic-base)}" is usually uncountable, so it has no plural. You can say "a lot of
              {topic-base}" or "two pieces of {topic-base}".
          - when: topic-base in uncountable-nouns
            text: '"{capitalise(topic-base)}" is usually uncountable, so it has no plural.'
          - when: topic-base in two-way-nouns
            text: >-
              "{capitalise(topic-base)}" is often uncountable, and then it has no plural. It depends on the meaning.
          - when: topic in plural-only-nouns
            text: '"{capitalise(topic)}" is already plural.'
          - when: >-
              topic-base in noun-gloss or topic-base in countable-people or topic-base in countable-things or
              is-own(topic)
            text: The plural of "{topic-base}" is "{plural-form(topic-base)}".
    no-answer:
      - when: error.withheld
        text: I cannot tell you that now. Try to correct your sentence first.
      - I do not know that form. Try a dictionary.

  # Trying other words

  - id: can-i-say
    priority: 55
    takes: attempt
    in-full: true
    phrases: >-
      <modal-word> (not) <asker> (not) (also/just/still/simply) say/write/use/put/type/try X, i/we can/could/should/must
      (also/just) say/write/use/put X,
      <modal-word> <asker> change/replace ... to/with/by/for X, <modal-word> it/this/that (also) be X,
      is (it/this/that) (also) <right-word>/wrong to/if (i) say/write/use/put X, (it) (is) possible (to)
      say/write/use/put X, what if i say/write/use/put/said/wrote X, if i say/write/use/put X,
      ^ is X (also) <right-word>/wrong (too/also/now/here) $, X is (it/this/that) (also) (a)
      <right-word>/wrong/mistake/error (now/too/also/here) (or) (not/no/wrong) $,
      ^ X ok/okay/correct/right/wrong (now) $, ^ would/does/will X (also) work/be/sound, how ... say/write/make (it)
      (in) (a/the) negative/question/plural/past X,
      is this/it/that (sentence/one) (also) <right-word> (now) X, what/how about X, why not (say/write/use/just) X, is
      the answer X,
      why (<asker>) can not (<asker>) say/write/use/put X, check (this/my) (sentence) X, i want to say/write X, ^ (and)
      with/for <other-subject> X, ^ X $
    weak-phrases: is it X, so (it) (is/should/must) (be) X, maybe X, i think (it) (is/should) (be) X, it should be X
    not-in: >-
      when/what/how/where/which (<grammar-choice>) <modal-word> <asker>, why <modal-word> <asker>, why/what/when i/we,
      why/what/which/when is, what does,
      why not <this-word>, say/write/use/put this/it/mine $, say/write/use/put <this-word> in/when/like/with/for,
      <modal-word> you write,
      said/says/told/think/thought ... is <right-word>, is not, use/put (a) semicolon/colon/dash/hyphen/brackets
    answers:
      - say: application
        text:
          - when: outcome = "unplaced"
            text: I am not sure where those words go. Type "Can I say" and then the whole sentence.
          - when: outcome = "unchanged"
            text: That is what you wrote.
          - when: outcome = "fix" and not exists(problem)
            text: 'Yes, that is the change that I suggest: "{attempt}"'
          - when: outcome != "unchecked"
            text: 'I checked this: "{attempt}"'
      - {as-in: is-it-wrong, when: outcome = "unchanged"}
      - say: wrong
        when: outcome != "unchanged"
        text:
          - when: outcome = "unchecked"
            text: I could not check those words.
          - when: outcome = "nothing"
            text: >-
              I found no mistake in your words. But I miss some mistakes, and I cannot tell if this says what you mean.
          - when: not error.withheld and exists(problem)
            text: '{problem}'
          - when: outcome = "wrong" and exists(problem-place)
            text: Not yet. Look at "{problem-place}" again.
          - when: outcome = "wrong"
            text: Not yet. Something is missing.
          - when: outcome = "doubtful"
            text: I cannot name a mistake here, but I am not sure that it is right.
      - {as-in: why, when: outcome = "unchecked" and in-own-sentence}
      - say: semantics
        when: outcome in ["nothing", "doubtful", "unplaced"] and not (error.withheld or exists(problem))
        text: '{how-to-use(topic)}'
      - say: wrong
        when: more-is-marked and outcome in ["fix", "nothing"] and not exists(problem-place)
        text: Another part of the sentence may need a change.
      - say: correction
        when: >-
          outcome in ["doubtful", "unchecked"] and in-own-sentence and not exists(problem) and showing-the-fix and
          length(corrected-sentence) < 160
        text: 'My own suggestion is: "{corrected-sentence}"'
    no-answer: To try another sentence, type "Can I say" and then the whole sentence.

  - id: which-of-two
    priority: 57
    takes: choice
    in-full: true
    phrases: >-
      X or X, <modal-word> <asker> <writing-verb> X or X, which/what (one) (is) <right-word> X or X,
      X or X which/what (one) (is) (<right-word>) $, is it X or X
    answers:
      - say: application
        text:
          - when: outcome = "unplaced" or other-outcome = "unchecked"
            text: I am not sure where those words go. Type "Can I say" and then the whole sentence.
          - when: outcome in ["unchanged", "wrong"] and other-outcome in ["nothing", "fix"]
            text: 'Of those two, choose this one: "{other-topic}"'
          - when: >-
              outcome in ["unchanged", "wrong"] and other-outcome = "doubtful" or outcome = "doubtful" and other-outcome
              in ["nothing", "fix"]
            text: 'I am not sure, but this one looks better to me: "{other-topic}"'
          - when: outcome in ["nothing", "fix"]
            text: >-
              I found no mistake in "{topic}" or in "{other-topic}". But I miss some mistakes, and they may not mean the
              same.
          - when: other-outcome = "wrong" and in-own-sentence
            text: In your sentence, I think that "{topic}" and "{other-topic}" would both need a change.
          - when: other-outcome = "wrong"
            text: I think that "{topic}" and "{other-topic}" both need a change.
          - I cannot tell which of those is better. Type "Can I say" and then the whole sentence.
      - {as-in: why, when: outcome = "unchanged"}
      - {say: wrong, when: 'outcome = "wrong" or outcome = "doubtful" and other-outcome != "doubtful"', text:
      '{problem}'}
      - {say: wrong, when: other-outcome = "wrong", text: '{other-problem}'}
    no-answer: I will not choose for you. Choose one, and type "Can I say" and your sentence.

  # What the curriculum cannot answer, and small talk. These keep such questions from getting another's answer.

  - id: how-serious
    phrases: >-
      big/serious/small/bad/important/major/minor/common/terrible <wrong-word>, how bad/serious/important, is
      <this-word> (very/so/really) important/serious, does <this-word> (really) matter,
      people/they/he/she/reader*/natives/anyone (still/can/will) understand, understand me, lose ... point*/mark*,
      exam*, ielts, toefl, in (a/the/my) test
    not-in: exampl*
    in-full: true
    answers:
      - say: wrong
        text:
          - when: is-wrong and error.sure
            text: >-
              It is a real mistake, so correct it, above all in an exam. People can often understand a sentence with one
              mistake, but they may notice it.
          - when: error.verdict = "optional"
            text: Your words are not wrong. You can change them if you like.
          - I am not sure that this is wrong. It depends on what you mean.
    no-answer: I am not sure. Please ask your teacher.

  - id: other-english
    phrases: >-
      formal, informal, slang, casual*, polite, american*, british, in speaking/speech/conversation*, spoken, when
      (i/we) speak*/talk*, native*,
      <modal-word> <asker> use/say/write <this-word> in/at/with ... formal/informal/email*/essay*/letter*/work/friends,
      is ... formal/informal/american/british/spoken/speaking, <right-word> in/for/when
      speak*/spoken/talk*/conversation*/america*
    in-full: true
    answers:
      - say: rule
        when: >-
          may-give-reasons and contains("{rule.text} {rule.reasoning otherwise rule.text}", ["formal", "british",
          "american", "speak"])
        text: '{rule.reasoning otherwise rule.text}'
    no-answer: >-
      My advice is for standard written English. I do not know how people say this in other places or situations.

  - id: rest-of-the-text
    takes: rest
    phrases: >-
      other/more/another/any (other/more) <wrong-word>, anything/something else, rest of, everything else, only
      <wrong-word>, how many <wrong-word>,
      is (the) rest, is (my/the) (whole) essay/text/writing/english/story <right-word>, my score/grade/level/band, what
      score/grade/level/band,
      is (it/this/that/everything) (all) <right-word> now $, is that all
    in-full: true
    answers:
      - say: wrong
        text:
          - when: outcome = "nothing"
            text: I found no other mistake in this sentence.
          - when: more-is-marked
            text: Another part of the sentence may need a change.
      - {say: wrong, when: not error.withheld, text: '{problem}'}
      - say: suggestion
        text: >-
          I mark each mistake that I find, but I can miss some. Check your text again after you change it. Your teacher
          can tell you how good it is.
    no-answer: >-
      I mark each mistake that I find, but I can miss some. Check your text again after you change it. Your teacher can
      tell you how good it is.

  - id: practice
    phrases: >-
      practi*, exercis*, quiz*, test me, give me (a) test/task/quiz, drill*, how/where/can ... practi*, give/want/need
      (me) ... exercis*/practi*
    in-full: true
    answers:
      - {say: example, when: may-show(example), text: 'Here is an exercise. Write a new sentence like this one:
      "{example}"'}
      - say: suggestion
        text: >-
          Type "Can I say" and a sentence of your own, and I will check it. On the web page, "Practise" gives you more
          exercises.
    no-answer: Type "Can I say" and a sentence of your own, and I will check it.

  - id: translate
    phrases: >-
      translat*, in/to/into <language-name>, speak <language-name>, in my (own/native/first) language $,
      explain*/say/tell/write/mean* ... in <language-name>/my (language) $, how ... say ... in <language-name>/english
    no-answer: I cannot translate in this chat. Try a dictionary, or ask me to say it more simply.

  - id: own-language
    phrases: >-
      in my (own/native/first) language/country ... we/is/not/no/there, in <language-name> ... we/is/not/no/there, my
      language has/have/does/not/no
    in-full: true
    answers:
      - {say: contrast, text: English can work differently from your language.}
      - as-in: why
    no-answer: English can work differently from your language.

  - id: pronounce
    phrases: pronounc*, pronunc*, how ... pronounc*, how ... sound* $, say ... loud/aloud
    no-answer: I cannot help with how words sound. A dictionary with sound can.

  - id: who-are-you
    phrases: >-
      who are you, what are you $, your name, are you (a/an) human/robot/bot/real/ai/teacher/person/computer, what can
      you do, what can i ask, how old are you
    no-answer: I am a computer program. I can answer questions about this part of your text.

  - id: thanks
    weak-phrases: >-
      thank*, ^ ok/okay/good/great/cool/nice/fine/yes/alright/oh/ah (ok/okay) $, got it, i see $, bye, goodbye
    phrases: >-
      ^ (ok/okay/oh/ah/yes/thanks/thank) (you) (now) i (now) understand/understood/get (it) (now) (thanks/thank) (you)
      $, ^ (ok/oh/ah) (that/it) makes sense
    no-answer: Good. Ask me again if you need more help.

  - id: hello
    weak-phrases: >-
      ^ hi/hello/hey (teacher/there) $, ^ good morning/afternoon/evening, how are you $, i have a question $, can i ask
      ... $
    no-answer: Hello. Ask me about this part of your text.
