"""Looks for errors in a learner's own text. Start at `checker`, which runs the malrules and these in turn.

checkable_text   what may be marked, and which sentences are set aside
drafts           a sentence with the fixes so far made
gate             what a finding must pass before its fix is made
malrules         makes their fixes, and looks again
clashes          which of a sentence's fixes are made first
rivals           the proofreader chooses between two repairs
whole_repairs    two fixes of one phrase become one finding
speller          proposes respellings
proofreader      proposes the learned model's corrections
proposals        the curriculum decides which proposals are said
second_opinion   the proofreader confirms or doubts what was found
cores            the proofreader reads several sentences at once
"""
