# yaml-language-server: $schema=../grammar/curriculum.schema.json
# How propositions relate, and what is said around them in a dialogue. rules/dialogue.petals joins the two.
relations:
  - id: definition
    about: Says what a term in the rule means.
    nucleus: rule
    satellite: definition
    priority: 90

  - id: example
    about: Shows the rule at work in another sentence.
    nucleus: rule, mapped
    satellite: example
    priority: 85

  - id: instance
    about: Brings the rule to the learner's sentence.
    nucleus: rule
    satellite: application, mapped, semantics
    priority: 80

  - id: exception
    about: Limits the rule.
    nucleus: rule, mapped
    satellite: exception_case, contrast
    priority: 75

  - id: detail
    about: Adds to a fact about the learner's sentence.
    nucleus: application
    satellite: mapped, semantics
    priority: 70

  - id: reason
    about: Says why the change is made.
    nucleus: correction, corr_elab, suggestion
    satellite: rule, application, mapped, semantics
    priority: 60

  - id: afterthought
    about: Comes once the fix is known.
    nucleus: correction, corr_elab, suggestion, application
    satellite: example, exception_case, contrast, definition
    priority: 30

  - id: preparation
    about: Says what kind of thing is coming.
    nucleus: correction, corr_elab, suggestion, rule, application, mapped, semantics, definition
    satellite: error_class, wrong, ok
    priority: 10

  # In free prose, the discourse parser finds the relations.
  - {id: cause, parsed-as: [causal, explanation]}
  - {id: circumstance, parsed-as: [context, organization]}
  - {id: condition, parsed-as: contingency}
  - {id: contrast, parsed-as: adversative}
  - {id: elaboration, parsed-as: [elaboration, evaluation, restatement]}
  - {id: purpose, parsed-as: purpose}

acts:
  - id: ask-what-is-wrong
    text:
      - when: error.change != "move" and can-quote-the-error
        text: What is wrong with "{error.original}"?
      - What is wrong here?

  - id: ask-if-wrong
    text:
      - when: can-quote-the-error
        text: Is "{error.original}" wrong?
      - Is something wrong here?

  - {id: ask-if-seen, text: 'Have I seen this before?'}
  - {id: ask-how-to-fix, text: 'How do I correct it?'}
  - {id: ask-what-changed, text: 'What was changed here?'}
  - {id: ask-for-another-way, text: 'How else can I write it?'}

  - id: ask-why-this-fix
    text:
      - when: error.change = "remove"
        text: Why should I take it out?
      - when: error.change = "move"
        text: Why in that order?
      - when: error.change = "add"
        text: Why do I need {what-is-added}?
      - when: length(error.fix) < 30
        text: Why {what-is-added}?
      - Why?

  - {id: ask-for-the-rule, text: 'What is the rule here?'}
  - {id: ask-what-to-mind, text: 'What should I think about here?'}
  - {id: ask-about-my-sentence, text: 'What about my sentence?'}
  - {id: ask-about-the-meaning, text: 'What does that mean for my sentence?'}
  - {id: ask-what-to-notice, text: 'What should I notice here?'}
  - {id: ask-for-an-example, text: 'Can you give me an example?'}
  - {id: ask-what-it-means, text: 'What does "{satellite.term}" mean?'}
  - {id: ask-if-always, text: 'Is it always so simple?'}
  - {id: ask-when-different, text: 'When is it different?'}
  - {id: ask-how-to-remember, text: 'How can I remember it?'}
  - {id: ask-if-needed-now, text: 'Do I need to learn this rule now?'}
  - {id: ask-for-a-hint, text: 'Can you give me a hint?'}
  - {id: ask-what-now, text: 'What should I do now?'}
  - {id: agree, speaker: tutor, text: 'Yes.'}
  - {id: not-always, speaker: tutor, text: 'Not always.'}
  - {id: not-yet, speaker: tutor, text: 'Not yet.'}

  # For prose.
  - {id: ask-why, text: ['Why?', 'Why is that?']}
  - {id: ask-when, text: 'When?'}
  - {id: ask-what-for, text: 'What for?'}
  - {id: ask-if-that-is-all, text: ['Is it as simple as that?', 'Is that the whole story?']}
  - {id: ask-for-more, text: ['Can you tell me more?', 'What else should I know?', 'Is there more to it?']}
  - id: ask-what-if
    text:
      - when: satellite.words.first is "if"
        text: What if {satellite.rest}?
      - What about when {satellite.rest}?
