"""A report as one self-contained page, with its charts drawn in SVG and CSS."""

import math
from itertools import cycle
from typing import NamedTuple

from petals_dsl.classroom.report import Report, rate
from petals_dsl.classroom.report_tables import TABLES, grouped, learner_totals
from petals_dsl.render.html import environment

_RULE_COLUMNS = 8
# A chart is as wide as the page, so across it places are percentages. Down it they are pixels.
_HEIGHT, _TOP, _BOTTOM = 180, 22, 8
_GRID_STEPS = 4
# A smaller change is not called one: errors in 100 words, and a share of the first rate.
_LEAST_CHANGE, _LEAST_SHARE = 1, 0.1
# They stay apart for colour-blind readers.
_COLOURS = ("#1d5c8f", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


class _Line(NamedTuple):
    name: str
    colour: str
    # x, y and the rate there.
    points: list[tuple[float, int, float]]


class _Chart(NamedTuple):
    levels: list[tuple[int, str]]
    assignments: list[str]
    lines: list[_Line]
    height: int = _HEIGHT


class _Change(NamedTuple):
    """One learner's rates in their first and latest assignments that were checked."""

    name: str
    first: float | None
    # None if there is nothing to compare.
    latest: float | None
    fixed: int

    @property
    def amount(self) -> float:
        return 0 if self.first is None or self.latest is None else round(self.latest - self.first, 1)

    @property
    def kind(self) -> str:
        if self.first is None or self.latest is None:
            return "unknown"
        if abs(self.amount) < max(_LEAST_CHANGE, _LEAST_SHARE * self.first):
            return "same"
        return "better" if self.amount < 0 else "worse"


def as_page(report: Report) -> str:
    learners, columns = learner_totals(report), report.rules[:_RULE_COLUMNS]
    totals = [
        ("learners", len(learners)),
        ("essays", len(report.works)),
        ("errors", sum(rule.errors for rule in report.rules)),
        ("errors in 100 words", rate(report.works)),
        ("fixed in redrafts", sum(rule.fixed for rule in report.rules)),
    ]
    changes = _changes(report)
    template = environment().get_template("report.html")
    return template.render(
        language="en",
        report=report,
        totals=totals,
        learners=learners,
        changes=changes,
        highest=max(max(each.first or 0, each.latest or 0, 1) for each in changes),
        columns=columns,
        most=max((learner.errors[rule.id] for learner in learners for rule in columns), default=1),
        progress=TABLES["progress"](report),
        chart=_progress_chart(report),
    )


def _changes(report: Report) -> list[_Change]:
    """The greatest fall first."""
    changes = []
    for name, works in grouped(report.works, lambda work: work.learner).items():
        rates = [value for work in works if (value := rate([work])) is not None]
        first, latest = rates[0] if rates else None, rates[-1] if rates[1:] else None
        changes.append(_Change(name, first, latest, sum(work.fixed.total() for work in works)))
    return sorted(changes, key=lambda change: (change.amount, -change.fixed, change.name.casefold()))


def _progress_chart(report: Report) -> _Chart:
    """A line for each class, over the assignments."""
    rates = {
        class_name: {
            name: value
            for name, its in grouped(works, lambda work: work.assignment).items()
            if (value := rate(its)) is not None
        }
        for class_name, works in grouped(report.works, lambda work: work.class_name).items()
    }
    assignments = dict.fromkeys(work.assignment for work in report.works)
    x_of = {name: round(100 * (index + 0.5) / len(assignments), 1) for index, name in enumerate(assignments)}
    highest = max((value for each in rates.values() for value in each.values()), default=0)
    step = max(math.ceil(highest / _GRID_STEPS), 1)

    def y_of(value: float) -> int:
        return round(_HEIGHT - _BOTTOM - (_HEIGHT - _BOTTOM - _TOP) * value / (step * _GRID_STEPS))

    return _Chart(
        [(y_of(step * index), str(step * index)) for index in range(_GRID_STEPS + 1)],
        list(assignments),
        [
            _Line(name, colour, sorted((x_of[assignment], y_of(value), value) for assignment, value in its.items()))
            for (name, its), colour in zip(rates.items(), cycle(_COLOURS))
        ],
    )
