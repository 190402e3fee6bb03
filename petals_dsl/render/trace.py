"""The trace, for a curriculum's author to read."""

from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from petals_dsl.diagnostics import Location
from petals_dsl.model import Candidate, Step, Trace
from petals_dsl.model.trace import Phrasing, Values
from petals_dsl.render.discourse import drawing
from petals_dsl.render.ordering import rankings_table
from petals_dsl.render.text import one_line, plain

_RUNNERS_UP = 2
# A line, with how deeply it is indented.
_Line = tuple[int, RenderableType]


def print_trace(console: Console, trace: Trace, full: bool = False) -> None:
    console.line()
    for depth, line in _everything(trace) if full else _summary(trace):
        if isinstance(line, Text) and not console.is_terminal:
            console.print(Text("  " * depth) + line, soft_wrap=True)
        else:
            console.print(Padding.indent(line, 2 * depth))


def _summary(trace: Trace) -> Iterator[_Line]:
    yield from _steps("From the error to its rule", trace.steps)
    if trace.said:
        yield 1, plain("Said", "bold")
    for candidate in trace.said:
        yield from _sentence(candidate)
    if trace.dropped:
        yield 1, plain("Dropped", "bold")
    for candidate, reason in trace.dropped:
        yield from _sentence(candidate)
        yield 4, plain(one_line(reason), "dim")
    if runners_up := trace.rankings[1 : 1 + _RUNNERS_UP]:
        yield 1, plain("Other orders", "bold") + plain(f"  (the winner scores {trace.rankings[0].score:.2f})", "dim")
    for ranking in runners_up:
        yield 2, plain(one_line(f"{ranking.score:.2f} {', '.join(ranking.tags)}"))
    yield from _steps("Dialogue", trace.exchanges)
    yield from _steps("Not translated", trace.untranslated)


def _everything(trace: Trace) -> Iterator[_Line]:
    yield from _steps("From the error to its rule", trace.steps)
    yield 1, plain("Plans", "bold")
    for plan in trace.plans:
        state = plain("fired      ", "green") if plan.fired else plain("not fired  ", "dim")
        yield 2, Text.assemble(state, plain(one_line(f"{plan.plan}: {plan.outcome}")), _place(plan.location))
        yield from _values(plan.values)
        if plan.phrasing:
            yield from _phrasing(plan.phrasing)
    yield 1, plain("Pool", "bold")
    for candidate in trace.pool:
        yield 2, _candidate(candidate)
    if trace.dropped:
        yield 1, plain("Dropped", "bold")
    for candidate, reason in trace.dropped:
        yield 2, _candidate(candidate)
        yield 4, plain(one_line(reason), "dim")
    if trace.rankings:
        yield 1, plain("Order", "bold")
        yield 2, rankings_table(trace.rankings)
    if trace.tree.joins:
        yield 1, plain("Tree", "bold")
        yield 2, drawing(trace.tree)
    yield from _steps("Dialogue", trace.exchanges)
    yield from _steps("Not translated", trace.untranslated)


def _steps(title: str, steps: Sequence[Step]) -> Iterator[_Line]:
    if steps:
        yield 1, plain(title, "bold")
    for step in steps:
        yield 2, plain(one_line(step.what)) + _place(step.location)
        yield from _values(step.values)


def _sentence(candidate: Candidate) -> Iterator[_Line]:
    yield 2, plain(one_line(candidate.text))
    source = f"{candidate.certainty:.2f} {candidate.tag}, by plan {candidate.plan}"
    yield 4, plain(one_line(source), "dim") + _place(candidate.wording)


def _place(location: Location | None) -> Text:
    return plain(f"  ({location._replace(column=0)})" if location else "", "dim")


def _values(values: Values) -> Iterator[tuple[int, Text]]:
    for expression, value in values:
        yield 4, plain(one_line(f"{expression} = {value}"), "dim")


def _phrasing(phrasing: Phrasing) -> Iterator[tuple[int, Text]]:
    yield 4, plain(one_line(f"voice {phrasing.voice}, worded by {phrasing.realiser}: {phrasing.reason}"))
    for text, probability, fault in phrasing.alternatives:
        yield 5, plain(one_line(f"{probability:.3f} {text}" + (f"  (not used: {fault})" if fault else "")), "dim")


def _candidate(candidate: Candidate) -> Text:
    summary = f"{candidate.certainty:.2f} {candidate.tag}: {candidate.text}"
    return plain(one_line(summary)) + plain(f"  ({candidate.plan})", "dim") + _place(candidate.wording)
