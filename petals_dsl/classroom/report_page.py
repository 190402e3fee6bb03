"""A report as one self-contained page, with its charts drawn in SVG and CSS."""

import math
from itertools import cycle
from typing import NamedTuple

from petals_dsl.classroom.report import Report, rate
from petals_dsl.classroom.report_tables import TABLES, grouped, learner_totals
from petals_dsl.render.html import environment

_RULE_COLUMNS = 8
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 860, 210, 40, 22, 28
_LETTER_WIDTH = 7
_GRID_STEPS = 4
# They stay apart for colour-blind readers.
_COLOURS = ("#1d5c8f", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


class _Line(NamedTuple):
    name: str
    colour: str
    # x, y and the rate there.
    points: list[tuple[int, int, float]]


class _Chart(NamedTuple):
    levels: list[tuple[int, str]]
    steps: list[tuple[int, str]]
    lines: list[_Line]
    width: int = _WIDTH
    height: int = _HEIGHT


def as_page(report: Report) -> str:
    learners, columns = learner_totals(report), report.rules[:_RULE_COLUMNS]
    totals = [
        ("learners", len(learners)),
        ("essays", len(report.works)),
        ("errors", sum(rule.errors for rule in report.rules)),
        ("errors in 100 words", rate(report.works)),
        ("fixed in redrafts", sum(rule.fixed for rule in report.rules)),
    ]
    template = environment().get_template("report.html")
    return template.render(
        language="en",
        report=report,
        totals=totals,
        learners=learners,
        columns=columns,
        most=max((learner.errors[rule.id] for learner in learners for rule in columns), default=1),
        progress=TABLES["progress"](report),
        chart=_progress_chart(report),
    )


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
    room = (_WIDTH - _LEFT) / len(assignments)
    x_of = {name: round(_LEFT + room * (index + 0.5)) for index, name in enumerate(assignments)}
    highest = max((value for each in rates.values() for value in each.values()), default=0)
    step = max(math.ceil(highest / _GRID_STEPS), 1)

    def y_of(value: float) -> int:
        return round(_HEIGHT - _BOTTOM - (_HEIGHT - _BOTTOM - _TOP) * value / (step * _GRID_STEPS))

    letters = max(int(room / _LETTER_WIDTH), 2)
    return _Chart(
        [(y_of(step * index), str(step * index)) for index in range(_GRID_STEPS + 1)],
        [(x, name if len(name) <= letters else name[: letters - 1] + "…") for name, x in x_of.items()],
        [
            _Line(name, colour, sorted((x_of[assignment], y_of(value), value) for assignment, value in its.items()))
            for (name, its), colour in zip(rates.items(), cycle(_COLOURS))
        ],
    )
