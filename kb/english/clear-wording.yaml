# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: name-what-you-mean
    name: Name what you mean
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: If the reader may not know what a word points to, name the person or thing.
    reasoning:
      - when: vague is "there/here"
        text: '"{capitalise(vague)}" does not name the place, but "{thing}" does.'
      - '"{capitalise(vague)}" does not say who or what you mean, but "{thing}" does.'

  - id: noun-after-a-describing-word
    name: A noun after a describing word
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A describing word usually needs a noun, so that the reader knows what it describes.
    reasoning: >-
      With no noun after "{describer}", the reader may ask "{describer.lower} what?", and "{thing}" gives the answer.

  - id: last-noun-names-the-thing
    name: The last noun names the thing
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: When two nouns stand together, the last one names the thing, and the first tells us what kind.
    reasoning: '"{capitalise(kind)}" alone is not the same as "{kind} {thing}", where the main word is "{thing}".'
    examples:
      - A bus ticket is a ticket, not a bus.

  - id: say-what-the-action-is-done-to
    name: Say who or what
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: After many verbs, the reader needs to know who or what gets the action.
    reasoning: After "{action}", the reader may ask "who?" or "what?", and "{error.new}" gives the answer.

  - id: verb-after-a-modal
    name: A verb after "can" or "will"
    class: missing-word
    category: OTHER
    level: A2
    check-from: 1
    text: Words like "can", "will" and "must" need a verb after them.
    reasoning: '"{capitalise(helper.written)}" does not name an action, so it needs a verb like "{action}".'
    examples:
      - You must go to bed.
      - I can live without a car.

  - id: subject-needs-its-verb
    name: A subject needs its verb
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    check-from: 1
    text: A subject needs a verb to say what it does.
    reasoning: No verb comes after "{doer}" to say what happens.

  - id: sentence-needs-subject-and-verb
    name: A sentence needs a subject and a verb
    class: missing-word
    category: OTHER
    level: A2
    verdict: depends
    check-from: 1
    text: A full sentence needs a subject and a main verb.
    reasoning: Your sentence has no main verb, and "{stretch(doer, action)}" makes it a full sentence.
    examples:
      - It was a long day.
      - There were many people.

  - id: one-verb-too-many
    name: One verb too many
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Two main verbs do not usually stand together with nothing to join them.
    reasoning: Here "{extra}" and "{action}" stand side by side as verbs, and you need only "{action}".

  - id: name-the-action
    name: Name the action
    class: missing-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use a verb to say what someone does with a thing, so that the reader does not have to guess.
    reasoning: Without "{action}", the reader has to guess which action goes with "{thing}".

  - id: word-that-describes
    name: A word that says what kind
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A word before a noun can say what kind you mean. Use it when the reader needs to know.
    reasoning:
      - when: only-puts-in
        text: '"{capitalise(thing)}" alone is more general, and "{detail}" tells the reader what kind you mean.'
      - '"{capitalise(detail)}" only describes "{thing}", so keep it only if the reader needs that detail.'

  - id: phrase-for-when-or-where
    name: Saying when or where
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Give the time or the place when the reader does not know it yet.
    reasoning:
      - when: only-puts-in and exists(time)
        text: '"{capitalise(detail)}" gives the time, so the reader does not have to guess it.'
      - when: only-puts-in
        text: '"{capitalise(detail)}" gives the place, so the reader does not have to guess it.'
      - when: exists(time)
        text: '"{capitalise(detail)}" gives the time. You can leave it out if the time is already clear.'
      - '"{capitalise(detail)}" gives the place. You can leave it out if the place is already clear.'

  - id: phrase-that-tells-more
    name: Words that give a detail
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Give a detail when the reader needs it, and leave it out when it is already clear.
    reasoning:
      - when: only-puts-in and described is noun
        text: '"{capitalise(described)}" alone is more general, and the words after it show just what you mean.'
      - when: only-puts-in
        text: '"{capitalise(detail)}" gives a detail about "{described}" that the reader may need.'
      - This part only gives a detail about "{described}", so keep it only if the reader needs it.

  - id: whose-view-it-is
    name: '"For me" with an opinion'
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: The reader usually knows that an opinion in your text is your own.
    reasoning: '"{capitalise(view)}" shows that this is your own view or case, which is often clear without it.'

  - id: his-or-her
    name: '"His or her"'
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: For a person who may be a man or a woman, use "he or she", or "they".
    reasoning: '"{capitalise(man)}" alone points to a man or a boy, but "{man.lower} or {woman}" can be anyone.'

  - id: not-a-usual-word
    name: A word that the reader will not know
    class: word-choice
    category: OTHER
    level: A2
    verdict: depends
    word-by-word: true
    check-from: 1
    text: If you are not sure that a word is English, look for it in a dictionary.
    reasoning:
      - '"{capitalise(unknown)}" is not a usual English word with this spelling, but "{near}" is.'
      - '"{capitalise(unknown)}" is not a usual English word with this spelling, so the reader may not know it.'

  - id: first-noun-is-enough
    name: One noun is enough
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: When two nouns stand together, the last one names the thing, and the first tells us what kind.
    reasoning: >-
      In "{kind} {thing}", the main word is "{thing}". If you mean just "{kind}", you do not need a second noun.

  - id: noun-before-of
    name: A noun before "of"
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: In a phrase like "the end of the film", the main word is the noun before "of".
    reasoning:
      - when: only-puts-in
        text: '"{capitalise(thing)}" alone names the thing itself, and "{part} of" shows more exactly what you mean.'
      - With "{part} of", the main word is "{part}". If you mean just "{thing}", it is shorter to say so.

  - id: one-of-two-joined-words
    name: One word in place of two
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Join two words with "and" or "or" only if each one tells the reader something new.
    reasoning: Keep "{extra}" only if it tells the reader something that "{other}" does not.

  - id: words-that-only-point-back
    name: Words that only point back
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: You can often leave out words like "about it" or "to you" when the reader already knows what you mean.
    reasoning:
      - when: pointer is "me/us/you/him/her"
        text: >-
          "{capitalise(detail)}" points to someone the reader already knows, so the idea is often clear without it.
      - '"{capitalise(detail)}" only points back to something that the reader already knows, so you can leave it out.'

  - id: clause-that-tells-more
    name: A part that gives a detail
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: >-
      A part that starts with "if", "because", "when" or "who" adds to the main idea. Use it when the reader needs it.
    reasoning:
      - when: job = "condition"
        text: >-
          The part with "{opening}" says in which case the rest is true. You need it only if the reader cannot guess
          that.
      - when: job = "reason"
        text: The part with "{opening}" says why. You need it only if the reader cannot guess the reason.
      - when: job = "time"
        text: The part with "{opening}" gives the time. You need it only if the reader cannot guess that.
      - >-
        The part with "{opening}" tells more about "{opening.previous}". You need it only if the reader cannot guess
        that.

  - id: verb-before-another-verb
    name: A verb before another verb
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Words like "want to" and "manage to" change the meaning of the verb after them.
    reasoning:
      - when: only-puts-in
        text: Before "{action}", "{lead} to" {job}.
      - Before "{action}", "{lead} to" {job}. Keep it only if you need that meaning here.

  - id: what-a-describing-word-means
    name: What a describing word adds
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Use a describing word when its meaning adds something that the reader needs.
    reasoning:
      - when: only-puts-in
        text: '"{capitalise(detail)}" adds the meaning "{sense}", which the reader may not guess.'
      - '"{capitalise(detail)}" usually means "{sense}". Keep it only if you need that meaning here.'

  - id: pronoun-for-a-known-thing
    name: A short word for a known thing
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A word like "it" or "this" can stand for something that the reader already knows.
    reasoning: If the reader already knows what you mean by "{thing}", the short word "{short}" is enough.

  - id: words-that-only-frame
    name: Small words that add no idea
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: Words like "it is" and "which is" can make a sentence longer without adding an idea.
    reasoning: '"{capitalise(frame)}" brings in one more verb but no new idea, so the sentence is simpler without it.'

  - id: noun-that-says-little
    name: A word that says little
    class: extra-word
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A very general word like "thing" or "way" can often be left out.
    reasoning: '"{capitalise(thing)}" is a very general word, and here the idea is clear without it.'

  - id: say-whose
    name: Say whose
    class: word-choice
    category: OTHER
    level: B1
    verdict: depends
    word-by-word: true
    check-from: 1
    text: A noun with 's tells the reader who or what something belongs to.
    reasoning: '"{capitalise(thing)}" alone does not say whose it is, and "{owner.written}" tells the reader.'

lists:
  - id: nouns-that-say-little
    about: Very general nouns, which the words around them often make needless.
    words: >-
      activity, area, aspect, case, condition, fact, kind, matter, one, people, person, place, point, process,
      situation, stuff, thing, type, way

  - id: what-a-first-verb-adds
    about: What a word with "to" does before a verb. The words after the colon follow it in an explanation.
    prose: true
    pairs:
      able: says that the action is possible for someone
      allowed: says that someone may do it
      appear: says how things look, and not that they are so
      attempt: says that someone makes an effort, which may fail
      begin: points to the start of the action
      choose: says that someone picks this action and not another
      come: says that someone moves here first, or slowly changes
      continue: says that the action does not stop
      decide: is about making the choice, and not about doing the action
      expect: says that someone thinks it will happen
      go: says that someone first moves to another place
      going: shows a plan, or something that we can see is coming
      happen: says that it is by chance
      have: says that the action is necessary
      hope: shows a wish, and not a fact
      intend: shows a plan, and not a fact
      learn: is about getting a new skill
      like: says that someone enjoys or wants the action
      love: says that someone enjoys or wants the action very much
      manage: says that the action is difficult but someone does it
      need: says that the action is necessary
      plan: shows a plan, and not a fact
      prefer: says that someone likes this more than something else
      seem: says how things look, and not that they are so
      start: points to the start of the action
      supposed: says what people expect, which may not happen
      tend: says that it often happens, but not always
      try: says that someone makes an effort, which may fail
      used: says that it was true in the past, but is not now
      want: shows a wish, and not a fact
      willing: says that someone is ready to do it if needed
      wish: shows a wish, and not a fact

  - id: vague-words
    about: Words that point to a person, thing or place without naming it.
    words: >-
      he, her, here, him, it, one, ones, she, something, stuff, that, them, there, these, they, thing, things, this,
      those

  - id: words-that-pick-or-count
    about: Adjectives that say which or how many, and not what kind.
    words: >-
      all, certain, different, enough, entire, few, first, following, last, least, less, little, lot, many, more, most,
      much, next, only, other, own, same, second, several, such, third, various, very, whole

tests:
  - id: a-vague-word-is-set-beside-what-it-means
    sentence: We often eat [there].
    corrected: We often eat at the market.
    mentions: does not name the place

  - id: a-phrase-with-during-gives-the-time
    sentence: Nobody spoke [during the film].
    corrected: Nobody spoke.
    mentions: gives the time
