# yaml-language-server: $schema=../grammar/curriculum.schema.json
# The 14 proposition tags of the PeTaLS thesis, each with its usual wording.
tags:
  - id: error_class
    about: Names the kind of error.
    text: '{rule.class.text}'

  - id: wrong
    about: Only says that something is wrong or missing.
    text:
      - when: error.verdict != "wrong"
        text: Look at "{error.original}" again.
      - There is a problem with "{error.original}".
      - when: error.verdict = "wrong"
        text: Something is missing here.

  - id: ok
    about: Says that something is right.
    text:
      - when: error.change = "add"
        text: It is not wrong to leave out {what-is-added} here.
      - when: error.change = "move"
        text: Your order is not wrong here.
      - when: error.old.count <= 4
        text: It is not wrong to use {what-is-changed} here.
      - The choice that you made here is not wrong.

  - id: rule
    about: States a rule that is true without this sentence.
    text: '{rule.text}'

  - id: mapped
    about: States the rule with the learner's own words in it.
    text: '{rule.mapped}'

  - id: application
    about: Gives the fact about this sentence that leads to the fix.
    text: '{rule.reasoning}'

  - id: correction
    about: Gives the right form.
    text:
      - when: error.change = "replace" and not exists(mark-name(error.fix) otherwise mark-name(error.original))
        text: Write "{error.fix}", not "{error.original}".
    slots:
      right: '"{error.fix}"'
      wrong: '"{error.original}"'

  - id: corr_elab
    about: Says what to add, remove, move or replace, and where.
    text:
      - when: error.change = "add"
        text: Add {what-is-added} {where-it-goes}.
      - when: error.change = "remove"
        text: Take out {what-is-removed}.
      - when: error.change = "move"
        text: Change the order to "{error.fix}".
      - Change {what-is-changed} to {what-is-added}.
    slots:
      added: [{when: error.change = "add", text: '{what-is-added}'}]
      place: [{when: error.change = "add", text: '{where-it-goes}'}]
      removed: [{when: error.change = "remove", text: '{what-is-removed}'}]
      order: [{when: error.change = "move", text: '"{error.fix}"'}]
      old: [{when: error.change = "replace", text: '{what-is-changed}'}]
      new: [{when: error.change = "replace", text: '{what-is-added}'}]

  - id: example
    about: Gives another, correct sentence as a model.
    text: 'For example: "{example}"'

  - id: definition
    about: Says what a term means.
    text: '{idea.text}'

  - id: exception_case
    about: Gives an exception to the rule.
    text: '{caveat.text}'

  - id: contrast
    about: Supposes another case, to show the difference.
    text: '{rule.contrast}'

  - id: semantics
    about: Says what the sentence means as it is written.
    text: '{rule.meaning}'

  - id: suggestion
    about: Offers a change that may not be needed.
    text:
      - when: error.change = "add"
        text: You can add {what-is-added} {where-it-goes}.
      - when: error.change = "remove"
        text: You can take out {what-is-removed}.
      - You can change {what-is-changed} to {what-is-added}.

wordings:
  - id: what-was-changed
    about: Reports another person's change, without saying that it had to be made.
    text:
      - when: runs-words-together
        text: The correction takes out {the-mark(lost-mark)} after {quoted(lost-mark.previous)}.
      - when: takes-out-a-stop-and-words and error.old.count = 2
        text: The correction takes out the full stop and {quoted(error.old.last)}, and joins the two sentences.
      - when: rule.id = "general-word-order" and error.change = "add"
        text: The correction takes {what-is-added} from another place in your sentence, and puts it {where-it-goes}.
      - when: rule.id = "general-word-order" and error.change = "remove"
        text: The correction takes {what-is-changed} from here, and uses it in another place.
      - when: between-new-neighbours and error.change = "add"
        text: As part of a larger change, the correction adds {what-is-added} {where-it-goes}.
      - when: between-new-neighbours and error.change = "replace" and error.old.first.class != error.new.first.class
        text: As part of a larger change, the correction changes {what-is-changed} to {what-is-added}.
      - when: error.change = "add"
        text: The correction adds {what-is-added} {where-it-goes}.
      - when: error.change = "remove"
        text: The correction takes out {what-is-removed}.
      - The correction changes {what-is-changed} to {what-is-added}.

  - id: worth-checking
    about: Opens a finding of which the speller or the proofreader is not sure.
    text:
      - when: error.found-by = "speller"
        text: Check the spelling of {what-is-changed}.
      - Check this part. It may be wrong.

  - id: likely-fix
    about: Closes such a finding.
    text:
      - when: error.found-by = "speller" and error.confidence < 0.75
        text: It is not clear which word this is. Did you mean "{error.fix}", "{error.alternative}" or another word?
      - Did you mean "{error.fix}" or "{error.alternative}"?
      - when: error.found-by = "speller"
        text: Did you mean "{error.fix}"?
      - when: error.change = "add"
        text: You may need to add {what-is-added} {where-it-goes}.
      - when: error.change = "remove"
        text: You may need to take out {what-is-removed}.
      - when: error.change = "move"
        text: You may need to change the order to "{error.fix}".
      - You may need to change {what-is-changed} to {what-is-added}.

  - id: either-repair
    about: For words that can be mended in two ways, where nothing shows which is meant.
    text:
      - when: error.withheld
        text: These words do not go together. There is more than one way to correct them.
      - when: error.verdict = "wrong"
        text: Change "{error.original}" to "{error.alternative}" or to "{error.second-alternative}", whichever you mean.
      - Do you mean "{error.alternative}" or "{error.second-alternative}"?

  - id: second-rule
    about: For one repair that follows two rules.
    text: '{error.also}'

  - id: also-misspelt
    about: For a word that has both a spelling mistake and another error.
    text:
      - when: has-an-accent(error.misspelling)
        text: Also, the mark in "{error.misspelling}" is an accent. Type an apostrophe (') in its place.
      - when: not error.withheld
        text: 'Look at the spelling too: "{error.respelling}", not "{error.misspelling}".'
      - Look at the spelling of "{error.misspelling}" too.

  - id: pointer-back
    about: For an error that was explained earlier in the same text.
    text:
      - when: contains(error.sentence, first-here(rule))
        text: The same point comes earlier in this sentence.
      - This is like "…{first-here(rule)}…" above.
    slots:
      earlier: '"{first-here(rule)}"'

  - id: seen-before
    about: For an error that was explained in an earlier text too.
    text: You have had this kind of error before.

  - id: nudge
    about: For a slip in a rule that the learner has mastered.
    text: You usually get this right.

  - id: learn-first
    about: For a rule that is too hard for now, where the learner is to find the fix.
    text: 'First, learn this easier rule: {prerequisite.text}'

  - id: phrase-to-learn
    about: For an error that no rule could have prevented.
    text: 'Learn these words together: "{rule.phrase}".'

  - id: hint
    about: Points to the fix without giving it.
    text:
      - when: not gives-away(rule.hint)
        text: '{rule.hint}'
      - Try to correct it yourself.

lists:
  - id: pointing-back-phrases
    about: Phrases that need an earlier sentence to make sense. `check` warns of them in a rule's templates.
    words: >-
      it should be, like these, like this, of this kind, one of them, one of these, one of those, such a verb,
      such a word, such verbs, such words, that rule, the new sentence, the rule, these adjectives, these adverbs,
      these nouns, these phrases, these verbs, these words, this kind of, this rule
