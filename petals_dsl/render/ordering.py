"""Orderings, as tables for the terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table

from petals_dsl.model import Ranking
from petals_dsl.render.text import plain


def rankings_table(rankings: Sequence[Ranking]) -> Table:
    """The winner and the runners-up, each with its score and subscores."""
    names = list(rankings[0].subscores) if rankings else []
    numbers = (Column(name, justify="right", no_wrap=True) for name in ("score", *names))
    table = Table(Column("", no_wrap=True), Column("paragraph", overflow="fold"), *numbers, box=box.SIMPLE_HEAD)
    for place, ranking in enumerate(rankings, 1):
        scores = (ranking.score, *ranking.subscores.values())
        table.add_row(
            "winner" if place == 1 else str(place),
            plain(", ".join(ranking.tags)),
            *(f"{score:.2f}" if abs(score) < 1e6 else f"{score:.2e}" for score in scores),
            style="bold" if place == 1 else None,
        )
    return table
