"""The trace, for a curriculum's author to read."""

from collections.abc import Iterator

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from petals_dsl.diagnostics import Location
from petals_dsl.model import Candidate, Trace
from petals_dsl.model.trace import Phrasing, Values
from petals_dsl.render.discourse import drawing
from petals_dsl.render.ordering import rankings_table
from petals_dsl.render.text import one_line, plain


def print_trace(console: Console, trace: Trace) -> None:
    console.line()
    for depth, line in _lines(trace):
        if isinstance(line, Text) and not console.is_terminal:
            console.print(Text("  " * depth) + line, soft_wrap=True)
        else:
            console.print(Padding.indent(line, 2 * depth))


def _lines(trace: Trace) -> Iterator[tuple[int, RenderableType]]:
    """Each line with how deeply it is indented."""
    yield 1, plain("From the error to its rule", "bold")
    for step in trace.steps:
        yield 2, plain(one_line(step.what)) + _place(step.location)
        yield from _values(step.values)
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
    if trace.exchanges:
        yield 1, plain("Dialogue", "bold")
    for step in trace.exchanges:
        yield 2, plain(one_line(step.what)) + _place(step.location)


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
    return plain(one_line(summary)) + plain(f"  ({candidate.plan})", "dim")
