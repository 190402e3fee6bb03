"""Learner-like errors, put into treebank sentences.

The tag describes the form as written and the tree the intended structure: in "She go", "go" is VBP and the root.
"""

from random import Random

from petals_dsl.training.drafts import Draft
from petals_dsl.training.grammar_errors import GRAMMAR
from petals_dsl.training.writing_errors import WRITING

_ERRORS = {tag: GRAMMAR.get(tag, []) + WRITING.get(tag, []) for tag in GRAMMAR | WRITING}
# Half the sentences stay correct; the rest get their errors at one of these multiples of the usual chance.
_SEVERITIES = (0, 0, 0, 0, 0.5, 1, 1, 2)


def add_errors(draft: Draft, random: Random) -> None:
    severity = random.choice(_SEVERITIES)
    first = draft.tokens[0]
    if severity:
        for token in list(draft.tokens):
            for chance, change in _ERRORS.get(token.tag, ()):
                if random.random() < chance * severity and token in draft.tokens:
                    form = token.form
                    change(draft, token, random)
                    if token.form != form:
                        break
    if first is not draft.tokens[0] and first.upos != "PROPN" and first.form != "I":
        first.form = first.form.lower()
    first = draft.tokens[0]
    if random.random() < 0.8:
        first.form = first.form[:1].upper() + first.form[1:]
    elif severity and first.form.istitle():
        first.form = first.form.lower()
