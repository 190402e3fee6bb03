"""What a hand-out holds, in any format."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.model import Explanation, Source, Span, Term, Unchecked
from petals_dsl.render.results import Result

_NEEDED_LABELS = ("feedback", "unmarked", "rules", "terms", "fixed")


class Handout(NamedTuple):
    source: Source
    explanations: Sequence[Explanation]
    unchecked: Sequence[Unchecked] = ()
    learner: str = ""
    assignment: str = ""
    # The teacher's own words on the whole text.
    note: str = ""
    # Errors of an earlier draft: what was written, and what is written now.
    fixed: Sequence[tuple[str, str]] = ()
    # Findings that the teacher dropped. A tracked change there must not show either.
    dropped: Sequence[Span] = ()

    @property
    def result(self) -> Result:
        return Result(self.source, self.explanations, self.unchecked)


class RuleNote(NamedTuple):
    rule: Rule
    # Either is empty if it would give away an answer that is withheld.
    name: str
    text: str
    # The explanations of it, counted from 1.
    numbers: list[int]
    focus: int | None


def labels_of(curriculum: Curriculum) -> Mapping[str, str]:
    """No hand-out goes without its caution, so a stand-alone curriculum borrows the labels that it lacks."""
    missing = [label for label in _NEEDED_LABELS if not curriculum.labels[label]]
    built_in = load_curriculum().labels if missing else {}
    return {**curriculum.labels, **{label: built_in[label] for label in missing}}


def rules_in(explanations: Sequence[Explanation], curriculum: Curriculum) -> list[RuleNote]:
    """Every rule behind the explanations, since a short or reworded one does not state it. The focus comes first."""
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, explanation in enumerate(explanations, 1):
        if explanation.rule:
            numbers[explanation.rule].append(number)
    notes = []
    for rule_id, its_numbers in numbers.items():
        rule, own = curriculum.rules[rule_id], [explanations[number - 1] for number in its_numbers]
        stated = any(rule.text in each.text for each in own)
        name, text = (
            words if stated or not any(each.is_given_away_by(words) for each in own) else ""
            for words in (rule.name[:1].upper() + rule.name[1:], rule.text)
        )
        if name or text:
            notes.append(RuleNote(rule, name, text, its_numbers, own[0].focus))
    return sorted(notes, key=lambda note: note.focus or len(numbers) + 1)


def terms_in(explanations: Sequence[Explanation]) -> list[Term]:
    pairs = [(term, each) for each in explanations for term in each.see_also]
    spoilers = {term for term, each in pairs if each.is_given_away_by(term.definition)}
    return sorted({term for term, _ in pairs} - spoilers, key=lambda term: term.name.strip("-").casefold())
