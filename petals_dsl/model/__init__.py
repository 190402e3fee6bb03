"""The values that pass between stages. No stage changes one after it is made."""

from petals_dsl.model.explanations import LEVELS, ErrorPointer, Explanation, Link, Proposition, Term, Verdict
from petals_dsl.model.inputs import Edit, Report, Source, Span, Submission
from petals_dsl.model.trace import Candidate, Dropped, PlanTrace, Ranking, Step, Trace
from petals_dsl.model.words import NO_WORD, Sentence, Word

__all__ = [
    "LEVELS",
    "NO_WORD",
    "Candidate",
    "Dropped",
    "Edit",
    "ErrorPointer",
    "Explanation",
    "Link",
    "PlanTrace",
    "Proposition",
    "Ranking",
    "Report",
    "Sentence",
    "Source",
    "Span",
    "Step",
    "Submission",
    "Term",
    "Trace",
    "Verdict",
    "Word",
]
