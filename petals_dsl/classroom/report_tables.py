"""A report as tables, for the terminal, a spreadsheet or a page."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from petals_dsl.classroom.report import Report, Work, rate

T = TypeVar("T")

_TREND_LENGTH = 4
_NO_RATE = "not checked"


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


class LearnerTotal(NamedTuple):
    name: str
    errors: Counter[str]
    # Errors in 100 words, from the first assignment to the latest.
    trend: str
    unchecked: int


def grouped(works: Iterable[Work], key: Callable[[Work], T]) -> dict[T, list[Work]]:
    groups: dict[T, list[Work]] = defaultdict(list)
    for work in works:
        groups[key(work)].append(work)
    return groups


def shown_rate(works: Sequence[Work]) -> str:
    return _NO_RATE if (value := rate(works)) is None else str(value)


def learner_totals(report: Report) -> list[LearnerTotal]:
    totals = []
    for name, works in grouped(report.works, lambda work: work.learner).items():
        rates = [shown_rate([work]) for work in works]
        if len(rates) > _TREND_LENGTH:
            rates[1:-2] = ["…"]
        errors = sum((work.errors for work in works), Counter[str]())
        totals.append(LearnerTotal(name, errors, " → ".join(rates), sum(work.unchecked for work in works)))
    return sorted(totals, key=lambda total: total.name.casefold())


def _next(report: Report) -> Table:
    rows = [(each.name, each.level, len(each.learners), "; ".join(each.first), each.example) for each in report.lessons]
    return Table("What to teach next", ("rule", "level", "learners", "revise first", "example"), rows)


def _rules(report: Report) -> Table:
    return Table("Errors by rule", ("rule", "errors", "learners", "fixed"), [each[1:] for each in report.rules])


def _learners(report: Report) -> Table:
    names = {rule.id: rule.name for rule in report.rules}
    rows = [
        (name, errors.total(), trend, "; ".join(f"{names[rule]} ({n})" for rule, n in errors.most_common(2)), unchecked)
        for name, errors, trend, unchecked in learner_totals(report)
    ]
    return Table("Errors by learner", ("learner", "errors", "in 100 words", "most often", "unchecked words"), rows)


def _progress(report: Report) -> Table:
    rows = [
        (
            assignment,
            class_name,
            works[0].date,
            len(works),
            sum(work.words for work in works),
            sum(work.first_errors.total() for work in works),
            rate(works),
            sum(work.fixed.total() for work in works),
            sum(work.unchecked for work in works),
            sum(work.errors.total() - work.first_errors.total() for work in works),
        )
        for (assignment, class_name), works in grouped(report.works, lambda w: (w.assignment, w.class_name)).items()
    ]
    header = ("assignment", "class", "date", "essays", "words", "errors", "in 100 words", "fixed", "unchecked words")
    return Table("Progress", (*header, "new in redrafts"), rows)


def _errors(report: Report) -> Table:
    """For a pivot table. An essay with no errors has a row too."""
    names = {rule.id: rule.name for rule in report.rules}
    rows = [
        (work.class_name, work.assignment, work.date, work.learner, work.words, *counts, work.unchecked, first)
        for work in report.works
        for *counts, first in [
            (rule, names[rule], count, work.fixed[rule], work.first_errors[rule])
            for rule, count in work.errors.most_common()
        ]
        or [("", "", 0, 0, 0)]
    ]
    header = ("class", "assignment", "date", "learner", "words", "rule", "rule name", "errors", "fixed")
    return Table("Errors by learner and rule", (*header, "unchecked words", "in first draft"), rows)


TABLES = {"next": _next, "rules": _rules, "learners": _learners, "progress": _progress, "errors": _errors}
