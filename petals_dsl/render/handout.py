"""What a hand-out holds, in any format."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.model import Explanation, Source, Span, Term, Unchecked
from petals_dsl.model.inputs import Remark
from petals_dsl.render.results import Result

_MARK_KINDS = ("wrong", "depends", "optional", "missing")
_NEEDED_LABELS = (
    "feedback",
    "unmarked",
    "remarks",
    "notes",
    "rules",
    "terms",
    "codes",
    "fixed",
    *(f"key-{kind}" for kind in _MARK_KINDS),
)
_FEW_RULES = 8
_LONGEST_QUOTE = 80
_REST_OF_WORD = re.compile(r"(?<=[\w\u0300-\u036f'’´`-])(?:['’´`-]?[\w\u0300-\u036f])+")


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
    # The teacher's own margin comments and tracked remarks.
    remarks: Sequence[Remark] = ()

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


def key_of(explanations: Sequence[Explanation], labels: Mapping[str, str]) -> dict[str, str]:
    """What each kind of mark means, for the kinds that are used."""
    used = {each.verdict for each in explanations} | {"missing" for each in explanations if not each.original}
    return {kind: labels[f"key-{kind}"] for kind in _MARK_KINDS if kind in used}


def remarks_in(handout: Handout) -> list[tuple[str, str]]:
    """Each remark after the words that it is about, which one on no words, or on the whole text, lacks."""
    text, listed = handout.source.text, []
    for _, said, start, end in handout.remarks:
        words = shorten(text[start:end], _LONGEST_QUOTE, placeholder=" …") if end - start < len(text.strip()) else ""
        listed.append((words and f"“{words}”", said))
    return listed


def number_place(text: str, end: int) -> int:
    """Where the number of an error that ends here stands: after "don't", if only "do" is marked."""
    return rest.end() if (rest := _REST_OF_WORD.match(text, end)) else end


def focus_numbers(explanations: Sequence[Explanation]) -> list[int]:
    """Those of the errors to start with, in that order."""
    return [number for _, number in sorted((each.focus, n) for n, each in enumerate(explanations, 1) if each.focus)]


def rules_in(explanations: Sequence[Explanation], curriculum: Curriculum) -> list[RuleNote]:
    """Every rule behind the explanations, since a short or reworded one does not state it. The focus comes first.

    Where there are many, one that a note states is left out, or only named if it was broken again. The focus stays.
    """
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, explanation in enumerate(explanations, 1):
        if explanation.rule and explanation.propositions:
            numbers[explanation.rule].append(number)
    notes = []
    for rule_id, its_numbers in numbers.items():
        rule, own = curriculum.rules[rule_id], [explanations[number - 1] for number in its_numbers]
        name, text = curriculum.translation.together([rule.name, rule.text]).texts
        stated = any(wording in each.text for each in own for wording in (rule.text, text))
        name = name[:1].upper() + name[1:]
        if any(each.is_given_away_by(text) and not each.is_given_away_by(rule.text) for each in own):
            text = str(rule.text)
        name = name if stated or not any(each.is_given_away_by(name) for each in own) else ""
        # A hint states the rule unless that would give the answer.
        text = text if stated or not any(each.withheld for each in own) else ""
        if stated and len(numbers) > _FEW_RULES and not own[0].focus:
            name, text = name if len(own) > 1 else "", ""
        if name or text:
            notes.append(RuleNote(rule, name, text, its_numbers, own[0].focus))
    return sorted(notes, key=lambda note: note.focus or len(numbers) + 1)


def terms_in(explanations: Sequence[Explanation]) -> list[Term]:
    pairs = [(term, each) for each in explanations for term in each.see_also]
    spoilers = {term for term, each in pairs if each.is_given_away_by(term.definition)}
    return sorted({term for term, _ in pairs} - spoilers, key=lambda term: term.heading.strip("-").casefold())
