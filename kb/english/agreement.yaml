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
      - when: subject is ["he", "she", "it"]
        text: Here the subject of "{verb.written}" is "{subject}".
      - when: subject is ["this", "that", "one"]
        text: Here the subject is "{subject}", which is singular, like "it".
      - when: subject is mass-noun
        text: Here the subject is "{subject}". It is uncountable, so it is like "it".
      - Here the subject is "{subject}", which is singular.
    contrast: With "I", "you", "we" or "they", "{verb.written}" would be right.
    hint: The subject is "{subject}". Which form of the verb matches it?
    meaning:
      - &past-form-if-past
        when: error.found-by = "malrule" and verb is (base and may-be-meant-as-past)
        text: If you mean the past, use "{past-form(verb)}".
      - &plural-subject-if-several
        when: >-
          error.found-by = "malrule" and verb is not may-be-meant-as-past and subject is (singular-noun and not mass-noun)
          and subject is (count-noun and has no determiner and has no possessor and has no numeral or has possessor (["their", "our"]))
        text: If you mean more than one, write "{plural-form(subject)} {verb.written}".
    caveats: s-form-of-have, s-form-with-es, s-form-with-ies, modals-have-no-s
    examples:
      - My brother works in a bank.
      - She likes music.

  - id: no-s-with-plural-subject
    name: No -s with I, you, we and they
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: s-form, plural, present-simple
    text: With "I", "you", "we", "they" or a plural noun, do not use the -s form of the verb.
    mapped: With "{subject}", use the base form of "{verb}".
    reasoning:
      - when: subject is ["i", "you", "we", "they"]
        text: Here the subject of "{verb.written}" is "{subject}".
      - Here the subject is "{subject}", which is plural.
    contrast: With "he", "she" or "it", "{verb.written}" would be right.
    hint: The subject is "{subject}". Which form of the verb matches it?
    meaning:
      - &singular-subject-if-one
        when: >-
          error.found-by = "malrule" and subject is (plural-noun and not counted-as-several and lower not in plural-nouns-without-s)
          and subject is (has determiner ("the") or has possessor) and subject.next = verb and singular-form(subject) != subject.text
        text: If you mean only one, write "{singular-form(subject)} {verb.written}".
    caveats: plural-without-s, amounts-are-singular
    examples:
      - My cousins live in Lima.
      - We play tennis.

  - id: am-is-are
    name: Am, is and are
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: subject, singular, plural
    text: Use "am" with "I", "are" with "you" or a plural subject, and "is" with a singular subject.
    reasoning: &number-of-subject
      - when: subject is ["i", "you"]
        text: Here the subject is "{subject}".
      - when: subject is takes-plural-verb
        text: Here the subject is "{subject}", which is plural.
      - when: subject is mass-noun
        text: Here the subject is "{subject}". It is uncountable, so it is singular.
      - Here the subject is "{subject}", which is singular.
    hint: The subject is "{subject}". Which form of "be" goes with it?
    meaning:
      - *plural-subject-if-several
      - *singular-subject-if-one
    caveats: plural-without-s, amounts-are-singular
    examples:
      - My bag is red and my shoes are black.

  - id: was-or-were
    name: Was and were
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: past-simple, singular, plural
    text: For facts in the past, use "were" with "you" or a plural subject. Use "was" with other subjects.
    reasoning: *number-of-subject
    hint: The subject is "{subject}". Which past form of "be" goes with it?
    caveats: plural-without-s, were-for-the-unreal
    examples:
      - I was late, but they were early.

  - id: there-is-there-are
    name: There is and there are
    class: agreement
    category: VERB:SVA
    level: A1
    ideas: singular, plural, dummy-subject
    text: After "there" or "here", the verb matches the noun that comes after it.
    reasoning:
      - when: exists(amount)
        text: Here "{amount}" shows that there is more than one, so the verb must be plural.
      - when: subject is (tag "NN" and has conjunct and not lower in plural-nouns-without-s) and error.fix in ["is", "was", "has"]
        text: In a list, the first noun usually decides. Here it is "{subject}", which is singular.
      - when: subject is (tag "NN" and has conjunct and not lower in plural-nouns-without-s)
        text: Here "{subject}" and the words after it name more than one thing.
      - when: subject is takes-plural-verb
        text: Here that noun is "{subject}", which is plural.
      - when: subject is mass-noun
        text: Here that noun is "{subject}". It is uncountable, so the verb is singular.
      - Here the verb goes with "{subject}", which is singular.
    hint: Look at "{subject}". Is it singular or plural?
    examples:
      - There is one bed, and there are two chairs.

  - id: joined-subjects
    name: Subjects joined by and
    class: agreement
    category: VERB:SVA
    level: A2
    requires: no-s-with-plural-subject
    ideas: subject, plural
    text: Two subjects joined by "and" usually take a plural verb.
    reasoning: Here the subject has both "{subject}" and "{second}" in it, so it is plural.
    contrast: With only one person or thing, "{verb.written}" would be right.
    hint: Look at "{subject}" and "{second}". Together, are they one or more than one?
    examples:
      - My aunt and my uncle have a farm.

  - id: joined-verbs-agree
    name: Two verbs with one subject
    class: agreement
    category: VERB:SVA
    level: A2
    requires: third-person-s
    ideas: subject, s-form
    text: When two verbs have the same subject, both must match it.
    reasoning:
      - when: verb is not has-singular-ending
        text: Here "{subject}" is the subject of "{first.written}" and of "{verb.written}", so both need the singular form.
      - Here "{subject}" is the subject of "{first.written}" and of "{verb.written}", so they do not take the -s form.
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
    text: Subjects like "everyone", "nobody", "something" and "each child" take a singular verb.
    reasoning:
      - when: starts-with("{subject}", "every")
        text: Here the subject is "{subject}". It is about many, but in grammar it is singular.
      - Here the subject is "{subject}", so use the same form as with "he" or "it".
    hint: In grammar, is "{subject}" like "he" or like "they"?
    meaning:
      - *past-form-if-past
    examples:
      - Everybody wants to win.
      - Nothing is free.

  - id: agreement-across-words
    name: A subject far from its verb
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s, no-s-with-plural-subject
    ideas: subject, agreement
    text: The verb matches the main noun of the subject, even when other words come between them.
    reasoning:
      - when: subject is takes-plural-verb
        text: Here the main noun is "{subject}", which is plural.
      - Here the main noun is "{subject}", which is singular.
    hint: Find the main noun of the subject of "{verb.written}". Is it singular or plural?
    meaning:
      - *past-form-if-past
    caveats: the-number-of
    examples:
      - The key to these doors is lost.

  - id: agreement-in-relative-clause
    name: The verb after who, which and that
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s, no-s-with-plural-subject
    ideas: relative-clause, agreement
    text: When "who", "which" or "that" is the subject, the verb matches the noun that it points back to.
    reasoning:
      - when: subject is takes-plural-verb
        text: Here "{relative}" points back to "{subject}", which is plural.
      - Here "{relative}" points back to "{subject}", which is singular.
    hint: Which word does "{relative}" point back to? Is it singular or plural?
    meaning:
      - when: error.found-by = "malrule" and relative is "which" and subject is plural-noun and relative.previous = subject
        text: If you mean the whole idea, "{verb.written}" is right, with a comma before "which".
    examples:
      - I know a man who sells bikes and two women who fix them.

  - id: one-of-is-singular
    name: One of and each of
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: subject, singular
    text: A subject that starts with "one of" or "each of" takes a singular verb.
    reasoning: Here the verb goes with "{subject}", not with the noun after "of".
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
    requires: no-s-with-plural-subject
    ideas: quantifier, agreement
    text: After words like "a lot of", "most of" or "some of", the verb usually matches the word after "of".
    reasoning:
      - when: subject is (takes-plural-verb or ["them", "us"])
        text: Here the verb goes with "{subject}", which is plural.
      - Here the verb goes with "{subject}", which is not plural.
    hint: Look at the words after "{amount} of". Are they singular or plural?
    examples:
      - Most of the cake is gone, but most of the apples are here.

  - id: activity-is-singular
    name: An activity as the subject
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: gerund, singular
    text: When the subject is an activity, like "swimming" or "to swim", the verb is singular.
    reasoning:
      - when: subject.previous is "to"
        text: Here the subject is the activity that starts with "to {subject}". It is one thing, like "it".
      - Here the subject is the activity that starts with "{subject}". It is one thing, like "it".
    hint: Look at "{subject}" and the words with it. Is that one activity or many?
    examples:
      - Collecting stamps is fun.

  - id: singular-noun-in-s
    name: Singular nouns that end in -s
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    ideas: uncountable-noun, singular
    text: Some nouns end in -s but take a singular verb, like "news" and the names of school subjects.
    reasoning: Here "{subject}" names one thing. Its -s is not a plural ending.
    hint: Does "{subject}" name one thing or many?
    examples:
      - Physics is hard.
      - The news starts at six.

  - id: group-noun-either-way
    name: Nouns for groups
    class: agreement
    category: VERB:SVA
    level: B1
    requires: third-person-s
    verdict: optional
    ideas: singular, plural
    text: A noun for a group can take a singular verb or, in British English, a plural verb.
    reasoning: Here "{subject}" is a group. A singular verb shows it as one thing, and a plural verb shows the people in it.
    examples:
      - The team is ready. The team are ready.

  - id: verb-follows-new-subject
    name: A new subject changes the verb
    class: agreement
    category: VERB:SVA
    level: A1
    verdict: depends
    ideas: subject, agreement
    text: A verb matches its subject. When the subject changes, the verb may change too.
    reasoning: In the {new-or-corrected} sentence, the verb goes with "{subject}".
    examples:
      - The bus is late. The buses are late.

caveats:
  - id: s-form-of-have
    when: verb is "have" and verb.written.lower = verb.lower and verb is not may-be-meant-as-past
    text: '"Have" has a special -s form.'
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
