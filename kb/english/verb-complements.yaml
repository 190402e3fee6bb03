# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: to-for-purpose
    name: Infinitive of purpose
    class: verb-form
    category: VERB:FORM
    level: A2
    ideas: infinitive, base-form
    text: To say why someone does something, use "to" and the base form.
    reasoning:
      - when: exists(prep) and error.change = "remove"
        text: Here "to {verb}" already gives the reason, so it does not need "for".
      - when: prep.previous.previous is lemma "ask"
        text: Here "{verb otherwise prep.next}" gives the purpose of asking, so it needs "to", not "for".
      - when: exists(prep)
        text: Here "{verb otherwise prep.next}" gives the purpose of an action, so it needs "to", not "for".
      - when: exists(lead)
        text: Here "in order" gives a purpose, and it needs "to" before "{verb}".
      - Here "{verb}" gives the purpose of an action, but it has no "to".
    hint: This part says why someone does something. How do we start a verb that says why?
    contrast: Before a noun, "for" can give a purpose, as in "I went out for lunch".
    examples:
      - She called to say hello.
      - I run to stay healthy.

  - id: base-form-after-make-or-let
    name: Base form after make and let
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form, object
    text: After "make" or "let" and an object, a verb usually takes the base form, without "to".
    reasoning:
      - when: exists(to)
        text: Here the verb follows "{lead}" and its object, so it does not take "to".
      - Here "{verb}" follows "{lead}" and its object, but it is not the base form.
    hint: Look at "{lead}" and its object. Which form of a verb comes next?
    contrast: In the passive, "make" does take "to", as in "We were made to wait".
    examples:
      - The joke made us laugh.
      - Dad lets me use his car.

  - id: base-form-after-help
    name: The verb after help
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: base-form-after-to
    ideas: base-form
    text: To say what you help someone do, use the base form, with or without "to".
    reasoning: Here "{verb}" depends on "{lead}", but it is not the base form.
    hint: Look at "{lead}". Which form of "{verb}" goes with it?
    contrast: '"Can''t help" is different. It takes an -ing form, as in "I can''t help smiling".'
    examples:
      - Can you help me find my keys?
      - Maps help us to plan a trip.

  - id: base-form-after-had-better
    name: Base form after had better and would rather
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form
    text: After "had better" and "would rather", use the base form without "to".
    reasoning: Here "{verb}" follows "{lead.previous.written} {lead}", so it does not take "to".
    hint: 'Here "{lead.previous.written} {lead}" works like a modal verb. What comes after a modal verb?'
    examples:
      - We had better hurry.
      - I would rather walk.

  - id: form-after-see-or-hear
    name: The verb after see, hear and watch
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: no-to-after-modal
    ideas: base-form, ing-form, object
    text: To say what you see or hear someone do, use the base form without "to", or the -ing form.
    reasoning: Here "{verb}" is the action of the object of "{lead}", so it needs one of these forms.
    hint: Look at "{lead}" and its object. Which forms of a verb can come next?
    examples:
      - I heard her sing.
      - We saw them crossing the road.

  - id: no-infinitive-after-suggest
    name: No infinitive after suggest
    class: verb-form
    category: VERB:FORM
    level: B1
    requires: ing-after-verb
    ideas: infinitive, clause
    text: '"Suggest" does not take an object and an infinitive. Use a subject and a verb without "to".'
    reasoning: Here "{lead}" has "{person}" and then "to" after it.
    hint: 'Here "{lead}" does not work like "tell" or "ask". What can come after it?'
    contrast: '"Advise" is different: we say "I advised her to wait".'
    examples:
      - I suggest that we wait.
      - She suggested he see a doctor.

map:
  - codes: m-for-as-purpose
    rule: to-for-purpose
  - codes: m-to-after-make
    rule: base-form-after-make-or-let
