"""The results of an ordering experiment, as JSON and as a chart."""

from collections.abc import Iterator, Mapping, Sequence

from rich import box
from rich.bar import Bar
from rich.console import RenderableType
from rich.table import Column, Table

from petals_dsl.evaluation.ordering import AuthorScores, Results
from petals_dsl.evaluation.ordering_scores import Scores
from petals_dsl.render.text import plain

_BAR_WIDTH = 10


def as_json(results: Results) -> dict[str, object]:
    return {
        "metrics": results.scores._asdict() | {"cases": results.cases},
        "system": results.headline,
        "conditions": {
            condition: {system: scores._asdict() for system, scores in systems.items()}
            for condition, systems in results.conditions.items()
        },
        "personalities": [scores._asdict() for scores in results.authors],
    }


def as_charts(results: Results) -> Iterator[RenderableType]:
    for condition, systems in results.conditions.items():
        yield _chart(f"{condition.capitalize()}, {results.cases:,} cases (%)", systems, results.headline)
    if results.authors:
        yield _personalities(results.authors)
    condition = next(iter(results.conditions))
    yield plain(f"exact {results.scores.exact:.1%} ({results.headline}; {condition})", "bold")


def _table(title: str, *columns: Column | str) -> Table:
    return Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD, collapse_padding=True)


def _number(heading: str) -> Column:
    return Column(heading, justify="right")


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"


def _chart(title: str, systems: Mapping[str, Scores], headline: str) -> Table:
    table = _table(title, "scorer, model", _number("exact"), "", _number("soft"), "", _number("drops"))
    for name, (exact, soft, dropped) in systems.items():
        bars = [cell for share in (exact, soft) for cell in (_percent(share), Bar(1, 0, share, width=_BAR_WIDTH))]
        table.add_row(name, *bars, _percent(dropped), style="bold" if name == headline else None)
    return table


def _personalities(authors: Sequence[AuthorScores]) -> Table:
    headings = [f"{measure}\n{model}" for measure in ("exact", "perplexity") for model in ("pooled", "personal")]
    table = _table("Personalities, without dummies", "author", *map(_number, ["paragraphs\nknown", *headings]))
    for author, known, *figures in authors:
        table.add_row(plain(author), str(known), *map(_percent, figures[:2]), *(f"{each:.2f}" for each in figures[2:]))
    return table
