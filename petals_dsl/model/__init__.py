"""The values that pass between stages. No stage changes one after it is made."""

from petals_dsl.model.explanations import (
    FINDERS,
    LEVELS,
    ErrorPointer,
    Explanation,
    Feedback,
    FoundBy,
    Link,
    Proposition,
    Term,
    Unchecked,
    Verdict,
)
from petals_dsl.model.inputs import Edit, Report, Source, Span, Submission
from petals_dsl.model.trace import Candidate, Dropped, PlanTrace, Ranking, Step, Trace
from petals_dsl.model.words import NO_WORD, Sentence, Word

__all__ = [
    "FINDERS",
    "LEVELS",
    "NO_WORD",
    "Candidate",
    "Dropped",
    "Edit",
    "ErrorPointer",
    "Explanation",
    "Feedback",
    "FoundBy",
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
    "Unchecked",
    "Verdict",
    "Word",
]
