# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: modal-put-in
    name: What a new modal verb adds
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: modal-verb
    text: A modal verb adds its own meaning to the verb that goes with it.
    meaning: The {new-or-corrected} sentence has "{modal-name(helper)}" with "{verb}". "{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}.

  - id: modal-taken-out
    name: Leaving out a modal verb
    class: tense
    category: VERB:TENSE
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: modal-verb
    text: Use a modal verb only when you want its meaning.
    meaning: '"{capitalise(modal-name(helper))}" often says {modal-meaning(helper)}. The {new-or-corrected} sentence has "{verb.written}" with no modal verb.'

  - id: helper-makes-the-form
    name: A helping verb and its main verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    text: '"Be", "have" and "do" can be helping verbs. Each has its own job.'
    meaning:
      - when: helper is lemma "do" and helper.next is negation
        text: In the {new-or-corrected} sentence, a form of "do" goes with "not" to make "{verb}" negative.
      - when: helper is lemma "do"
        text: In the {new-or-corrected} sentence, "{helper.lower}" comes before the subject to make a question with "{verb}".
      - when: helper is lemma "have"
        text: In the {new-or-corrected} sentence, "have" and the past participle "{if helper.next is "been" then helper.next else verb}" look back at an earlier time.
      - when: verb is ing
        text: In the {new-or-corrected} sentence, "{verb}" is an -ing form. It needs a form of "be" to make a continuous tense.
      - In the {new-or-corrected} sentence, a form of "be" makes "{verb}" passive, so the subject does not do the action.

  - id: be-joins-the-subject
    name: Be joins a subject to what it is
    class: verb-form
    category: VERB:TENSE
    level: A1
    verdict: depends
    ideas: subject, linking-verb
    text: We use a form of "be" to say what the subject is, or what it is like.
    meaning: In the {new-or-corrected} sentence, "{helper.lower}" is the form of "be" that joins "{subject}" to "{word}".

  - id: helper-not-needed
    name: A verb with no helping verb
    class: verb-form
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: helping-verb, main-verb
    text: Not every verb form needs a helping verb.
    meaning:
      - when: verb is finite
        text: In the {new-or-corrected} sentence, "{verb}" shows the tense by itself, so it needs no "{helper.lower}".
      - In the {new-or-corrected} sentence, "{verb}" only adds information and is not the main verb, so it needs no "{helper.lower}".

  - id: to-goes-with-the-infinitive
    name: A verb with no to
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: infinitive, base-form
    text: '"To" and a base form make an infinitive, but not every verb needs this "to".'
    meaning:
      - when: verb is ing
        text: The {new-or-corrected} sentence has the -ing form "{verb}", which is not an infinitive.
      - when: verb is role "conj" and verb.head has marker (tag "TO")
        text: In the {new-or-corrected} sentence, the "to" before "{verb.head}" works for "{verb}" too.
      - when: verb is tag "VB" and verb has aux (modal)
        text: In the {new-or-corrected} sentence, "{verb}" goes with "{verb.aux(modal).written}", which takes no "to".
      - when: verb.previous is lemma ["go", "come"]
        text: In everyday US English, "{verb}" can follow "{verb.previous}" with no "to".
      - In the {new-or-corrected} sentence, "{verb}" has its own subject, "{verb.subject}", and is not an infinitive.

  - id: ing-form-after-a-preposition
    name: An -ing form in its new place
    class: verb-form
    category: VERB:FORM
    level: A2
    verdict: depends
    ideas: preposition, ing-form
    text: A verb right after a preposition usually takes the -ing form.
    meaning: In the {new-or-corrected} sentence, "{right}" follows "{giver.lower}".

  - id: verb-form-for-its-job
    name: A verb form shows the verb's job
    class: verb-form
    category: VERB:FORM
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: infinitive, ing-form, past-participle
    text: The form of a verb shows its job in the sentence.
    meaning:
      - when: clause-head(right) is role "conj"
        text: In the {new-or-corrected} sentence, "{right}" is joined to "{main}", so it takes the same form.
      - when: right is ing and clause-head(right) is role ["csubj", "nsubj"]
        text: In the {new-or-corrected} sentence, "{right}" names an action and works as a subject. An -ing form can do this, like a noun.
      - when: right is ing and clause-head(right) is role "xcomp" and main.next = right
        text: In the {new-or-corrected} sentence, "{right}" names an action after "{main}", which can take an -ing form.
      - when: right is ing
        text: In the {new-or-corrected} sentence, "{right}" is not the main verb, and shows no tense of its own. An -ing form can do this.
      - when: right is participle
        text: In the {new-or-corrected} sentence, "{right}" describes something that the action is done to. A past participle does this.
      - In the {new-or-corrected} sentence, "{right}" follows "{main}" and its object, so it can be a base form with no "to".

  - id: tense-of-the-new-verb
    name: The time of the corrected verb
    class: tense
    category: VERB:TENSE
    level: A2
    verdict: depends
    ideas: tense
    text: Choose the tense that shows the time you mean.
    meaning: The {new-or-corrected} sentence has "{verb-group(theirs)}". This form usually shows {tense-use(tense-name(theirs))}.

  - id: verb-matches-this-subject
    name: The verb matches the corrected subject
    class: agreement
    category: VERB:SVA
    level: A1
    verdict: depends
    ideas: subject, singular, plural
    text: A verb matches its subject.
    meaning:
      - when: right is (third-person or lower "was")
        text: In the {new-or-corrected} sentence, "{right.written}" goes with "{subject}", which is singular.
      - In the {new-or-corrected} sentence, "{right.written}" goes with "{subject}", which is plural.
