# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# These have no "text", so they are told only to a learner who asks for exceptions.
caveats:
  - id: short-opening
    in-general: After a short opening, many writers use no comma, as in "Today we start".

  - id: no-comma-between-two-words
    in-general: When "and" joins just two words, we use no comma, as in "salt and pepper".

  - id: plural-for-one-thing
    in-general: Some nouns are plural even for one thing, like "trousers" and "scissors".

  - id: names-with-a-small-letter
    in-general: A few names, like "iPhone", can keep their small letter at the start of a sentence.

  - id: the-for-a-whole-group
    in-general: Some groups of people take "the" even in general, as in "the rich" and "the young".

  - id: known-places-without-the
    in-general: Some common phrases have no article, like "at home", "in bed" and "at work".

  - id: phrases-without-an-article
    in-general: Some common phrases have no article, like "by bus" and "at school".

  - id: same-form-in-the-plural
    in-general: A few nouns do not change in the plural, as in "two sheep".

  - id: number-inside-an-adjective
    in-general: A number and a noun that describe another noun take no -s, as in "a ten-minute walk".

  - id: a-few-and-a-number
    in-general: '"A" can come before "few" or "hundred" and a plural, as in "a few days".'

  - id: every-with-a-number
    in-general: With a number, "every" and "another" take a plural, as in "every two weeks".

  - id: uncountable-for-a-kind
    in-general: Some of these nouns are countable for a kind or a cup, as in "a coffee" or "French cheeses".

  - id: no-full-stop-in-titles
    in-general: A title or a heading usually has no full stop.

  - id: however-before-an-adjective
    in-general: There is no comma when "however" means "no matter how", as in "However hard I try".

  - id: modals-have-no-s
    in-general: Modal verbs like "can" and "must" take no -s, as in "She can swim".

  - id: amounts-are-singular
    in-general: An amount of time or money often takes a singular verb, as in "Ten years is a long time".

  - id: were-for-the-unreal
    in-general: For something that is not true, any subject can take "were", as in "If I were you".

  - id: they-for-one-person
    in-general: '"They" can stand for one person, as in "Someone left their bag".'

  - id: wont-is-irregular
    in-general: In "won't", the short form of "will not", the letters change too.

  - id: two-past-forms
    in-general: Some verbs have two past forms, like "learned" and "learnt".

  - id: senior-to
    in-general: A few words that compare take "to", as in "senior to" and "superior to".

  - id: adverbs-without-ly
    in-general: Some adverbs have no -ly, as in "run fast" and "work hard".

  - id: adjective-after-look
    in-general: After "look", "feel" or "taste", an adjective describes the subject, as in "It looks good".
