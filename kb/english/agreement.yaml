# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: third-person-s
    name: The -s form with he, she and it
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: s-form, present-simple, singular
    text: In the present simple, use the -s form with "he", "she", "it" or a singular noun.
    mapped: With "{subject}", use the -s form of "{verb}".
    reasoning:
      - when: subject is "he/she/it"
        text: The subject is "{subject}", so "{verb.written}" needs the -s form.
      - when: subject is "this/that/one"
        text: The subject "{subject}" is like "it", so "{verb.written}" needs the -s form.
      - when: subject is mass-noun
        text: '"{capitalise(subject)}" is uncountable, like "it", so "{verb.written}" needs the -s form.'
      - '"{capitalise(subject-quoted(subject))}" is singular, so "{verb.written}" needs the -s form.'
    contrast: With "I", "you", "we" or "they", "{verb.written}" would be right.
    hint: The subject is "{subject}". Which form of the verb matches it?
    meaning:
      - &past-form-if-past
        when: error.found-by = "malrule" and verb is (base and may-be-meant-as-past)
        text: If you mean the past, use "{past-form(verb)}".
      - &plural-subject-if-several
        when: >-
          error.found-by = "malrule" and verb is not may-be-meant-as-past and subject is (singular-noun and not
          mass-noun)
          and subject is (count-noun and has no determiner and has no possessor and has no numeral or has possessor
          (["their", "our"]))
        text: If you mean more than one, write "{plural-form(subject)} {verb.written}".
    caveats: s-form-of-have, s-form-with-es, s-form-with-ies, modals-have-no-s
    examples:
      - My brother works in a bank.
      - She doesn't eat fish.
      - It has two doors.
      - This makes me happy.

  - id: no-s-with-plural-subject
    name: No -s with I, you, we and they
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: s-form, plural, present-simple
    text: With "I", "you", "we", "they" or a plural noun, the verb has no -s.
    mapped: With "{subject}", use the base form of "{verb}".
    reasoning:
      - when: subject is "i/you/we/they"
        text: The subject is "{subject}", so the verb takes no -s.
      - when: subject is (lower in plural-nouns-without-s)
        text: '"{capitalise(subject)}" means more than one, like "they", so the verb takes no -s.'
      - '"{capitalise(subject-quoted(subject))}" is plural, so the verb takes no -s.'
    contrast: With "he", "she" or "it", "{verb.written}" would be right.
    hint: The subject is "{subject}". Which form of the verb matches it?
    meaning:
      - &singular-subject-if-one
        when: >-
          error.found-by = "malrule" and subject is (plural-noun and not counted-as-several and lower not in
          plural-nouns-without-s)
          and subject is (has determiner ("the") or has possessor) and subject.next = verb and singular-form(subject)
          != subject.text
        text: If you mean only one, write "{singular-form(subject)} {verb.written}".
    caveats: amounts-are-singular
    examples:
      - My cousins live in Lima.
      - They don't play tennis.
      - We have a dog.

  - id: am-is-are
    name: Am, is and are
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: subject, singular, plural
    text: Use "am" with "I", "is" with one person or thing, and "are" with "you" or a plural.
    reasoning: &number-of-subject
      - when: subject is "i/you/he/she/it/we/they"
        text: The subject is "{subject}", which goes with "{matching-be}".
      - when: subject is takes-plural-verb
        text: '"{capitalise(subject-quoted(subject))}" is plural, so it goes with "{matching-be}".'
      - when: subject is mass-noun
        text: '"{capitalise(subject)}" is uncountable, like "it", so it goes with "{matching-be}".'
      - '"{capitalise(subject-quoted(subject))}" is singular, so it goes with "{matching-be}".'
    hint: The subject is "{subject}". Which form of "be" goes with it?
    meaning:
      - *plural-subject-if-several
      - *singular-subject-if-one
    caveats: plural-without-s, amounts-are-singular
    examples:
      - My shoes are black.
      - The room is small.

  - id: was-or-were
    name: Was and were
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: past-simple, singular, plural
    text: Use "was" with "I" or one person or thing, and "were" with "you" or a plural.
    reasoning: *number-of-subject
    hint: The subject is "{subject}". Which past form of "be" goes with it?
    caveats: plural-without-s, were-for-the-unreal
    examples:
      - The shops were closed.
      - The film was long.

  - id: there-is-there-are
    name: There is and there are
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: singular, plural, dummy-subject
    text: After "there" or "here", the verb matches the noun that comes after it.
    reasoning:
      - when: exists(amount)
        text: '"{capitalise(amount)}" means more than one, so the verb must be plural.'
      - when: >-
          subject is (singular and has conjunct and not lower in plural-nouns-without-s) and error.fix in ["is", "was",
          "has"]
        text: The list starts with "{subject}", which is singular, and the verb usually matches the first noun.
      - when: subject is (singular and has conjunct and not lower in plural-nouns-without-s)
        text: '"{capitalise(subject)}" and the words after it name more than one thing, so the verb is plural.'
      - when: subject is takes-plural-verb
        text: The verb goes with "{subject}", so it must be plural.
      - when: subject is mass-noun
        text: The verb goes with "{subject}", which is uncountable, so it must be singular.
      - The verb goes with "{subject}", so it must be singular.
    hint: Look at "{subject}". Is it singular or plural?
    examples:
      - There are two chairs.
      - There is some milk.
      - There were many people.

  - id: joined-subjects
    name: Subjects joined by and
    class: agreement
    category: VERB:SVA
    level: A2
    requires: no-s-with-plural-subject
    ideas: subject, plural
    text: Two subjects joined by "and" usually take a plural verb.
    reasoning:
      - when: subject.lower = second.lower
        text: '"And" joins two things in the subject, so the verb must be plural.'
      - Together, "{subject}" and "{second}" are more than one, so the verb must be plural.
    contrast: With only one person or thing, "{verb.written}" would be right.
    hint: Look at "{subject}" and "{second}". Together, are they one or more than one?
    examples:
      - My aunt and my uncle have a farm.
      - Leo and I are friends.

  - id: joined-verbs-agree
    name: Two verbs with one subject
    class: agreement
    category: VERB:SVA
    level: A2
    ideas: subject, s-form
    text: When two verbs have the same subject, both must match it.
    reasoning:
      - when: verb is not singular-verb-form
        text: >-
          "{capitalise(subject-quoted(subject))}" is the subject of "{verb.written}" too, so this verb also needs the
          singular form.
      - '"{capitalise(subject-quoted(subject))}" is the subject of "{verb.written}" too, so this verb takes no -s.'
    hint: Look at the form of "{first.written}". What is the subject of "{verb.written}"?
    meaning:
      - *past-form-if-past
    examples:
      - He sits down and opens his book.

  - id: everyone-is-singular
    name: Everyone, nobody and each
    class: agreement
    category: VERB:SVA
    level: A2
    requires: third-person-s
    ideas: singular, s-form
    text: Words like "everyone", "nobody" and "each" take a singular verb.
    reasoning:
      - when: starts-with("{subject}", "every")
        text: '"{capitalise(subject)}" means all, but it takes the same verb form as "he" or "it".'
      - '"{capitalise(subject)}" takes the same verb form as "he" or "it".'
    hint: In grammar, is "{subject}" like "he" or like "they"?
    meaning:
      - *past-form-if-past
    examples:
      - Everybody wants to win.
      - Nothing is free.
      - Each room has a desk.

  - id: agreement-across-words
    name: A subject far from its verb
    class: agreement
    category: VERB:SVA
    level: B1
    ideas: subject, agreement
    text: The verb matches the main noun of its subject, not the words in between.
    reasoning:
      - when: subject is takes-plural-verb and verb.previous is (singular-noun and it != subject)
        text: The verb goes with "{subject}", not with "{verb.previous}", so it must be plural.
      - when: subject is takes-plural-verb
        text: The verb goes with "{subject}", so it must be plural.
      - when: verb.previous is (plural-noun and it != subject)
        text: The verb goes with "{subject}", not with "{verb.previous}", so it must be singular.
      - The verb goes with "{subject}", so it must be singular.
    hint: Find the main noun of the subject of "{verb.written}". Is it singular or plural?
    meaning:
      - *past-form-if-past
    caveats: the-number-of
    examples:
      - The key to these doors is lost.
      - The shops in my street are small.
      - The price of tickets has gone up.

  - id: agreement-in-relative-clause
    name: The verb after who, which and that
    class: agreement
    category: VERB:SVA
    level: B1
    ideas: relative-clause, agreement
    text: A verb right after "who", "which" or "that" matches the noun that this word stands for.
    reasoning:
      - when: subject is takes-plural-verb
        text: '"{capitalise(relative)}" stands for "{subject}", so the verb must be plural.'
      - '"{capitalise(relative)}" stands for "{subject}", so the verb must be singular.'
    hint: Which word does "{relative}" point back to? Is it singular or plural?
    meaning:
      - when: >-
          error.found-by = "malrule" and relative is "which" and subject is plural-noun and relative.previous =
          subject
        text: If you mean the whole idea, "{verb.written}" is right, with a comma before "which".
    examples:
      - I know a man who sells bikes.
      - We like towns that have parks.

  - id: one-of-is-singular
    name: One of and each of
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: subject, singular
    text: A subject that starts with "one of" or "each of" takes a singular verb.
    reasoning: The verb goes with "{subject}", not with the words after "of", so it must be singular.
    hint: Which word is the subject here, "{subject}" or the noun after "of"?
    meaning:
      - *past-form-if-past
    examples:
      - One of the windows is open.

  - id: agreement-after-amount
    name: A lot of, most of and some of
    class: agreement
    category: VERB:SVA
    level: B1
    ideas: quantifier, agreement
    text: After "a lot of", "most of" or "some of", the verb usually matches the word after "of".
    reasoning:
      - when: subject is (takes-plural-verb or ["them", "us"])
        text: The verb goes with "{subject}", not with "{amount.lower}", so it must be plural.
      - when: subject is mass-noun
        text: The verb goes with "{subject}", which is uncountable, so it must be singular.
      - The verb goes with "{subject}", not with "{amount.lower}", so it must be singular.
    hint: Look at the words after "{amount} of". Are they singular or plural?
    examples:
      - Most of the cake is gone.
      - A lot of trains are late.

  - id: activity-is-singular
    name: An activity as the subject
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: gerund, singular
    text: When the subject is an activity, like "swimming", the verb is singular.
    reasoning:
      - when: subject.previous is "to"
        text: The subject "to {subject}…" is one activity, like "it", so the verb must be singular.
      - when: >-
          subject.next = verb or subject.next is (article or "to" or preposition-word)
          or subject is not clause-subject and subject.next is adverb-word
        text: '"{capitalise(subject)}" is one activity, like "it", so the verb must be singular.'
      - The subject "{subject} {subject.next}…" is one activity, like "it", so the verb must be singular.
    hint: Look at "{subject}" and the words with it. Is that one activity or many?
    examples:
      - Collecting stamps is fun.
      - Reading books helps me relax.

  - id: singular-noun-in-s
    name: Singular nouns that end in -s
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: uncountable-noun, singular
    word-by-word: true
    text: Some nouns end in -s but take a singular verb, like "news" and the names of school subjects.
    reasoning: '"{capitalise(subject)}" ends in -s, but it names one thing, so the verb must be singular.'
    hint: Does "{subject}" name one thing or many?
    examples:
      - Physics is hard.
      - The news starts at six.

  - id: group-noun-either-way
    name: Nouns for groups
    class: agreement
    category: VERB:SVA
    level: B1
    verdict: optional
    ideas: singular, plural
    word-by-word: true
    text: A noun for a group can take a singular verb or, in British English, a plural verb.
    reasoning: >-
      "{capitalise(subject)}" is a group. It takes a singular verb or, in British English, often a plural one.
    examples:
      - The team is ready. The team are ready.

  - id: verb-follows-new-subject
    name: A new subject changes the verb
    class: agreement
    category: VERB:SVA
    level: A1
    verdict: depends
    ideas: subject, agreement
    text: When the subject changes, its verb must still match it.
    reasoning:
      - when: subject is (takes-plural-verb and not "i/you/none") and right is not singular-verb-form
        text: With the plural "{subject}" as its subject, the verb is plural too.
      - when: subject is (noun-or-name and not takes-plural-verb) and right is singular-verb-form
        text: With the singular "{subject}" as its subject, the verb is singular too.
      - With "{subject}" as its subject, the verb is "{right.written}".
    examples:
      - The bus is late. The buses are late.

  - id: verb-matches-this-subject
    name: The verb matches the corrected subject
    class: agreement
    category: VERB:SVA
    level: A1
    verdict: depends
    ideas: subject, singular, plural
    text: A verb matches its subject.
    meaning:
      - when: subject is "i/you"
        text: '"{capitalise(subject)}" goes with "{right.written}".'
      - when: right is singular-verb-form
        text: '"{capitalise(subject-quoted(subject))}" is singular, so it goes with "{right.written}".'
      - '"{capitalise(subject-quoted(subject))}" is plural, so it goes with "{right.written}".'

  - id: verb-after-or
    name: Subjects joined by or and nor
    class: agreement
    category: VERB:SVA
    level: B1
    verdict: depends
    ideas: subject, singular, plural
    text: In careful English, the verb after "or" or "nor" matches the nearest subject.
    meaning:
      - when: right is singular-verb-form
        text: >-
          "{capitalise(joiner)}" does not add the subjects together, and the nearest one, "{subject}", is singular.
      - The nearest subject is "{subject}", which goes with "{right.written}".
    examples:
      - Either Leo or Ana has the key.
      - Neither the teacher nor the students know.

  - id: the-and-adjective-is-plural
    name: The rich and the young
    class: agreement
    category: VERB:SVA
    level: B1
    ideas: plural, adjective
    text: '"The" and an adjective can name a group of people, and then the verb is plural.'
    reasoning: '"The {subject.lower}" means "{subject.lower} people".'
    hint: Does "the {subject.lower}" mean one person or many?
    examples:
      - The rich pay more tax.
      - The young are often brave.

  - id: who-takes-a-singular-verb
    name: Who as the subject of a question
    class: agreement
    category: VERB:SVA
    level: A2
    ideas: subject, question-word, s-form
    text: When "who" or "what" is the subject of a question, the verb is usually singular.
    reasoning: '"{capitalise(subject)}" is the subject of "{verb.written}", and works like "he" or "it".'
    hint: In grammar, is "{subject}" like "he" or like "they"?
    examples:
      - Who wants some cake?
      - What makes you happy?

  - id: what-clause-is-singular
    name: A subject that starts with what
    class: agreement
    category: VERB:SVA
    level: B2
    verdict: depends
    ideas: subject, singular
    text: A subject like "what I need" usually takes a singular verb.
    meaning: '"{capitalise(stretch(opener, verb.previous))}" names one thing, like "it".'
    examples:
      - What they want is a rest.

caveats:
  - id: s-form-of-have
    when: verb is "have" and verb.written.lower = verb.lower and verb is not may-be-meant-as-past
    text: The -s form of "have" is "has".
    in-general: The -s form of "have" is "has".

  - id: s-form-with-es
    when: s-form(verb) = "{verb.lower}es" and verb.written.lower = verb.lower and verb is not may-be-meant-as-past
    text: The -s form of "{verb.lower}" ends in -es.
    in-general: Some verbs take -es, as in "watches" and "does".

  - id: s-form-with-ies
    when: ends-with(verb, "y") and ends-with(s-form(verb), "ies") and verb is not may-be-meant-as-past
    text: In the -s form of "{verb.lower}", -y changes to -ies.
    in-general: After a consonant, -y changes to -ies, as in "studies".

  - id: plural-without-s
    when: subject is (lower in plural-nouns-without-s)
    text: '"{capitalise(subject)}" has no -s, but it means more than one.'
    ideas: irregular-plural
    in-general: Some plural nouns have no -s, like "people" and "children".

  - id: the-number-of
    when: subject is ("number" and the-number-of)
    text: '"The number of" is singular, but "a number of" is plural.'
    in-general: '"The number of" takes a singular verb, but "a number of" takes a plural one.'

  - id: modals-have-no-s
    in-general: Modal verbs like "can" and "must" take no -s, as in "She can swim".

  - id: amounts-are-singular
    in-general: An amount of time or money often takes a singular verb, as in "Ten years is a long time".

  - id: were-for-the-unreal
    in-general: For something that is not true, any subject can take "were", as in "If I were you".

lists:
  - id: nouns-for-qualities
    about: Nouns that often come before "of" and a plural, and still name one thing.
    words: >-
      absence, aim, appearance, cause, content, distance, effect, existence, focus, form, function, future, height,
      impact, increase, decrease, lack, length, line, look, name, need, position, presence, rise, shape, size, smell,
      structure, style, supply, taste, use, volume, weight

  - id: place-words-before-it
    about: Words for places. An "it" after one may not be the subject, as in "Inside it are three rooms".
    words: >-
      above, across, along, alongside, around, below, beneath, beside, beyond, inside, nearest, opposite, outside, over,
      past, round, under, underneath, within

  - id: adjectives-that-name-people
    about: Adjectives that name a group of people after "the".
    words: blind, deaf, disabled, elderly, homeless, injured, jobless, old, poor, rich, sick, unemployed, wealthy, young

  - id: counting-words
    about: Words that count more than one thing.
    words: >-
      these, those, many, several, both, few, various, two, three, four, five, six, seven, eight, nine, ten, twenty

  - id: words-for-several
    about: Words that show that a noun is meant to be plural.
    includes: [counting-words]
    words: fewer, numerous, multiple, eleven, twelve, hundreds, thousands, millions, billions, dozens

  - id: verbs-before-object-and-base-form
    about: Verbs that can be followed by an object and a base form, as in "let it go".
    words: make, let, help, have, see, watch, hear, feel, notice, observe, witness, bid

  - id: one-thing-pairs
    about: Pairs joined by "and" that name one thing.
    words: >-
      bed and breakfast, bread and butter, fish and chips, bacon and eggs, macaroni and cheese, rock and roll,
      law and order, health and safety, research and development, trial and error, supply and demand,
      peace and quiet, salt and pepper, wear and tear, hide and seek, gin and tonic, track and field, give and take

  - id: verbs-often-missing-s
    about: Common verbs that are also nouns or other words, and so are hard to spot when their -s is missing.
    words: >-
      affect, benefit, cause, change, control, cover, damage, display, face, harm, help, impact, increase, influence,
      lead, like, limit, love, make, mean, need, offer, play, present, produce, show, state, support, take, use, visit

  - id: verbs-for-teams
    about: Verbs whose subject is often a team. In British English, the name of a team takes a plural verb.
    words: beat, concede, defeat, defend, dominate, draw, face, host, lead, lose, play, qualify, score, sign, trail, win

  - id: activity-verbs
    about: Verbs whose -ing form names an activity, and seldom describes the noun after it.
    words: >-
      buy, choose, do, eat, find, get, give, have, help, keep, know, learn, make, meet, play, read, send, spend, study,
      take, understand, use, visit, watch, wear, write

  - id: company-names
    about: Well-known companies, clubs and bodies. In British English, their names can take a plural verb.
    words: >-
      adidas, airbus, aldi, amazon, apple, arsenal, asda, audi, barcelona, bbc, bmw, boeing, chelsea, disney, ebay,
      everton, fifa, ford, google, honda, hsbc, huawei, ibm, ikea, intel, itv, juventus, lego, lidl, microsoft, nasa,
      nato, netflix, nhs, nike, nintendo, nissan, nokia, ryanair, samsung, shell, sony, spotify, tesco, tesla,
      tottenham, toyota, uber, uefa, unesco, unicef, vodafone, volkswagen, waitrose

  - id: words-that-judge-a-fact
    about: Words after "which is" that are often about the whole idea before it.
    words: >-
      amazing, annoying, awful, bad, double, fair, fantastic, fine, good, great, half, less, nice, normal, odd, sad,
      strange, surprising, terrible, true, twice, unfair, wonderful, wrong

  - id: nouns-for-topics
    about: Nouns after "is" that show that a plural names one thing, as in "Human rights is a hard subject".
    words: field, film, game, issue, job, name, priority, show, subject, theme, title, topic, word

  - id: nouns-for-figures
    about: Nouns that name one figure after "the", as in "The number of cars is growing".
    words: amount, number, percentage, proportion, share

  - id: verbs-of-short-orders
    about: Verbs that are common in orders such as "Everyone stay calm".
    words: call, help, listen, move, sit, stand, stay, stop

  - id: singular-noun-endings
    about: Endings which show that a noun is singular even when it is misspelt.
    words: er, gy, ion, ist, ment, ness, or, ty

  - id: names-of-one-with-the
    about: Names that take "the" and a singular verb.
    words: earth, internet, kingdom, moon, republic, sun, tv, uk, usa

  - id: words-for-one
    about: Words that show that a noun is meant to be singular.
    words: a, an, another, each, every, one, that, this

  - id: singular-of-verb
    about: The forms for "he", "she" and "it" that are not the usual -s form.
    pairs:
      am: is
      are: is
      were: was
      "'re": "'s"
      "'ve": "'s"

map:
  - codes: HE_VERB_AGR, IT_VBZ, m-third-person-s
    rule: third-person-s
  - codes: NON3PRS_VERB, m-plural-subject-s
    rule: no-s-with-plural-subject
  - codes: PERS_PRONOUN_AGREEMENT, m-be-agreement
    rule: am-is-are
  - codes: m-was-were
    rule: was-or-were
  - codes: THERE_S_MANY, m-there-agreement
    rule: there-is-there-are
  - codes: m-joined-subjects
    rule: joined-subjects
  - codes: m-joined-verbs
    rule: joined-verbs-agree
  - codes: m-indefinite-subject
    rule: everyone-is-singular
  - codes: m-distant-subject
    rule: agreement-across-words
  - codes: m-relative-agreement
    rule: agreement-in-relative-clause
  - codes: m-one-of-agreement
    rule: one-of-is-singular
  - codes: m-quantifier-agreement
    rule: agreement-after-amount
  - codes: m-gerund-subject
    rule: activity-is-singular

exercises:
  - id: third-person-s-1
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: My father (drive) to work every day.
    responses: My father drives to work every day.
  - id: third-person-s-2
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: She (watch) the news every evening.
    responses: She watches the news every evening.
  - id: third-person-s-3
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: The library (open) at nine on Mondays.
    responses: The library opens at nine on Mondays.
  - id: third-person-s-4
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: He (have) two sisters.
    responses: He has ?got two sisters.
  - id: third-person-s-5
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: Nina (study) English at school.
    responses: Nina studies English at school.
  - id: am-is-are-1
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: My parents ___ at work.
    responses: My parents are at work.
  - id: am-is-are-2
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: I ___ ready now.
    responses: I am ready now.
  - id: am-is-are-3
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: The kitchen ___ very small.
    responses: The kitchen is very small.
  - id: am-is-are-4
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: ___ you hungry?
    responses: Are you hungry?
  - id: am-is-are-5
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: Where ___ my glasses?
    responses: Where are my glasses?
  - id: agreement-across-words-1
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The keys to the car ___ on the table.
    responses: The keys to the car are on the table.
  - id: agreement-across-words-2
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The colour of these walls ___ too dark.
    responses: The colour of these walls is too dark.
  - id: agreement-across-words-3
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The nurses on this ward ___ very kind.
    responses: The nurses on this ward are very kind.
  - id: agreement-across-words-4
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The woman with the two dogs ___ my aunt.
    responses: The woman with the two dogs is my aunt.
  - id: agreement-across-words-5
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The shops near the station ___ open late.
    responses: The shops near the station are open late.

tests:
  - id: she-go
    sentence: She [go] to school every day.
    level: A1
    rule: third-person-s
    fix: goes
    mentions: The subject is "She"

  - id: it-have
    sentence: It [have] many parks.
    rule: third-person-s
    fix: has

  - id: a-name-after-the-subject
    sentence: My friend Zoë [go] to the café.
    rule: third-person-s
    fix: goes

  - id: the-es-caveat-only-where-it-applies
    sentence: He [work] at night.
    rule: third-person-s
    never-mentions: -es

  - id: children-is-plural
    sentence: The children [plays] outside.
    rule: no-s-with-plural-subject
    fix: play
    mentions: more than one

  - id: i-is
    sentence: I [is] a student.
    rule: am-is-are
    fix: am
    never-mentions: which is plural

  - id: an-uncountable-subject
    sentence: The information [are] useful.
    rule: am-is-are
    fix: is
    mentions: uncountable

  - id: we-was
    sentence: We [was] at home.
    rule: was-or-were
    fix: were

  - id: there-is-two
    sentence: There [is] two beds in the room.
    rule: there-is-there-are
    fix: are
    mentions: beds

  - id: mother-and-father
    sentence: My mother and father [is] teachers.
    rule: joined-subjects
    fix: are

  - id: the-second-verb
    sentence: She gets up early and [go] to work.
    rule: joined-verbs-agree
    fix: goes

  - id: everyone-have
    sentence: Everyone [have] a phone.
    rule: everyone-is-singular
    fix: has

  - id: the-number-of-cars
    sentence: The number of cars [are] growing.
    level: B1
    rule: agreement-across-words
    fix: is
    mentions: a number of

  - id: a-friend-who-live
    sentence: I have a friend who [live] in Paris.
    rule: agreement-in-relative-clause
    fix: lives
    mentions: friend

  - id: one-of-my-friends
    sentence: One of my friends [live] in Cairo.
    rule: one-of-is-singular
    fix: lives

  - id: a-lot-of-students
    sentence: A lot of students [works] at night.
    rule: agreement-after-amount
    fix: work

  - id: an-activity-as-subject
    sentence: Living in big cities [are] expensive.
    rule: activity-is-singular
    fix: is

  - id: the-news-are
    sentence: The news [are] good.
    rule: singular-noun-in-s
    fix: is

  - id: a-group-with-a-plural-verb
    sentence: The team are playing well.
    correct: true

  - id: a-group-is-right-either-way
    sentence: My family [live] in Leeds.
    corrected: My family lives in Leeds.
    rule: group-noun-either-way
    mentions: not wrong

  - id: a-party-is-not-a-group-here
    sentence: The party [were] fun.
    rule: was-or-were
    fix: was

  - id: the-verb-only-follows-its-new-subject
    sentence: The old shop on the corner [is] closed.
    corrected: The old shops on the corner are closed.
    rule: verb-follows-new-subject
    never-mentions: do not match

  - id: a-name-that-ends-in-s
    sentence: I think Wales is beautiful.
    correct: true

  - id: a-noun-after-a-preposition-has-no-subject
    sentence: I agree with the plan with [regard] to cost.
    corrected: I agree with the plan with regards to cost.
    never-mentions: the subject is

  - id: no-es-caveat-for-a-short-negative
    sentence: He [do]n't like it.
    level: B1
    rule: third-person-s
    never-mentions: -es

  - id: a-bare-verb-may-be-past
    sentence: I think that she [bring] soup because I was ill.
    rule: third-person-s
    mentions: use "brought"

  - id: the-noun-may-be-what-is-wrong
    sentence: The maps [shows] two islands.
    rule: no-s-with-plural-subject
    mentions: write "map shows"

  - id: which-may-be-a-whole-idea
    sentence: They burn old tyres which [causes] smoke.
    rule: agreement-in-relative-clause
    mentions: the whole idea

  - id: a-month-is-no-modal
    sentence: May is my favourite month.
    correct: true

  - id: a-name-is-no-modal
    sentence: Will likes football.
    correct: true

  - id: a-modal-can-end-its-clause
    sentence: Doing what you can helps.
    correct: true

  - id: you-inside-an-activity
    sentence: Meeting you was a pleasure.
    correct: true

  - id: a-short-clause-before-the-verb
    sentence: The food we sell [are] fresh.
    rule: agreement-across-words
    becomes: The food we sell is fresh.

  - id: a-misspelt-verb-already-agrees
    sentence: She dosen't like it.
    becomes: She doesn't like it.

  - id: the-subject-may-follow-a-place
    sentence: Near it are two more museums, and inside it are three rooms.
    proofreader: true
    correct: true

  - id: a-name-is-quoted-whole
    sentence: San Diego [have] a nice zoo.
    fix: has
    mentions: '"San Diego" is singular'
