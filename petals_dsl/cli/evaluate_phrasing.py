"""`petals-dsl evaluate phrasing`: the three generators, on phrases that describe flights."""

import json
from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_FILE, format_option


@click.command()
@click.option("--train", type=EXISTING_FILE, required=True, help="ATIS requests with slots and trees, as JSON lines.")
@click.option(
    "--test", type=EXISTING_FILE, required=True, help="More of them, whose sets of attributes are to be said."
)
@format_option("terminal", "json")
def phrasing(train: Path, test: Path, output_format: str) -> None:
    """Train NLG1, NLG2 and NLG3, and score them on seen and on novel sets of attributes."""
    from petals_dsl.evaluation.phrasing import MEASURES, metrics, parts, run
    from petals_dsl.evaluation.phrasing_data import read_flights
    from petals_dsl.realization.generators import GENERATORS
    from petals_dsl.render.tables import print_table

    cases = run(read_flights(train), read_flights(test))
    shares, sets = metrics(cases), {part: len(some) for part, some in parts(cases).items()}
    if output_format == "json":
        inputs = [
            {
                "attributes": case.values(),
                "novel": case.novel,
                "count": len(case.references),
                "outputs": {name: case.filled(name) or None for name in GENERATORS},
            }
            for case in cases
        ]
        click.echo(json.dumps({"metrics": shares, "sets": sets, "inputs": inputs}, indent=2))
        return
    rows = []
    for name in GENERATORS:
        for part in filter(sets.get, sets):
            answered, right, matched = (shares[f"{name}_{part}_{measure}"] or 0 for measure in MEASURES)
            percentages = (f"{share:.1%}" for share in (1 - answered, right, matched))
            rows.append([name.upper(), f"{sets[part]} {part}", *percentages])
    print_table(["generator", "sets", "no output", "attributes right", "matches a reference"], rows)
