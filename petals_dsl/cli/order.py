"""`petals-dsl order`: the orderer alone."""

import json
from dataclasses import replace
from pathlib import Path

import click

from petals_dsl.cli.options import curriculum_option, format_option, personality_option
from petals_dsl.sequence.settings import MODELS, SCORERS, Model, Scorer


@click.command()
@click.argument("propositions", metavar="TAG[=CERTAINTY]...", nargs=-1, required=True)
@curriculum_option
@personality_option
@click.option("--scorer", type=click.Choice(SCORERS, case_sensitive=False), help="In place of the curriculum's scorer.")
@click.option("--model", type=click.Choice(MODELS, case_sensitive=False), help="In place of the curriculum's model.")
@click.option("--trace", is_flag=True, help="Show the winner against the runners-up.")
@format_option("terminal", "json")
def order(
    propositions: tuple[str, ...],
    curriculum: Path | None,
    personality: str | None,
    scorer: Scorer | None,
    model: Model | None,
    trace: bool,
    output_format: str,
) -> None:
    """Order a pool of proposition tags. A certainty runs from 0 (never said) to 1 (always said, and the default).

    For example: petals-dsl order correction rule=0.9 error_class=0.8 example=0.3
    """
    from petals_dsl.authoring.pools import order_pool
    from petals_dsl.curriculum import load_curriculum

    loaded = load_curriculum(curriculum)
    settings = loaded.settings.ordering
    settings = replace(settings, scorer=scorer or settings.scorer, model=model or settings.model)
    ordered = order_pool(propositions, loaded, settings, personality)
    tags, dropped, rankings = ordered

    if output_format == "json":
        click.echo(json.dumps(ordered.as_data(trace)))
        return

    from rich.console import Console

    from petals_dsl.render.ordering import rankings_table
    from petals_dsl.render.text import plain

    console = Console()
    console.print(plain(" ".join(tags) or "Nothing is said, as every certainty is 0."), soft_wrap=True)
    if trace and rankings:
        console.print(rankings_table(rankings))
        console.print(plain(f"Left out: {', '.join(dropped) or 'nothing'}"))
