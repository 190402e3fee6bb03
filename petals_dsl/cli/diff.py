"""`petals-dsl diff`."""

import json
from collections import Counter
from pathlib import Path

import click
from rich.console import Console

from petals_dsl.authoring.comparing import Difference, compare
from petals_dsl.cli.options import ANY_PATH, format_option, level_option, personality_option, rules_only_option
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Explanation
from petals_dsl.render.json import explanation_data
from petals_dsl.render.results import excerpt, places
from petals_dsl.render.text import one_line, plain
from petals_dsl.tutor import Tutor

_BUILT_IN = "built-in"
_KINDS = {"gained": "bold green", "lost": "bold red", "changed": "bold yellow"}


@click.command()
@click.argument("old")
@click.argument("new")
@click.argument("files", nargs=-1, required=True, type=ANY_PATH, metavar="FILE...")
@click.option("--lines", is_flag=True, help="Treat each line as a text of its own.")
@level_option
@personality_option
@rules_only_option
@format_option("terminal", "json")
def diff(
    old: str,
    new: str,
    files: tuple[Path, ...],
    lines: bool,
    level: str | None,
    personality: str | None,
    rules_only: bool,
    output_format: str,
) -> None:
    """List the explanations of FILE... that are gained, lost and changed from the curriculum OLD to NEW.

    Each is a folder, or the word "built-in".
    """
    submissions = [submission for path in files for submission in read_submissions(path, lines=lines)]
    before, after = (
        Tutor(None if name == _BUILT_IN else name, level, personality, rules_only=rules_only) for name in (old, new)
    )
    differences = list(compare(before, after, submissions))
    if output_format == "json":
        click.echo(json.dumps({"differences": list(map(_as_data, differences))}))
        return
    console = Console(soft_wrap=True)
    for difference in differences:
        _print(console, difference)
    counts = Counter(difference.kind for difference in differences)
    console.print(plain(", ".join(f"{counts[kind]} {kind}" for kind in _KINDS) + ".", "bold"))


def _as_data(difference: Difference) -> dict[str, object]:
    source, old, new = difference
    sides = {"old": old and explanation_data(old), "new": new and explanation_data(new)}
    return {"kind": difference.kind, "file": source.file, "record": source.record, **sides}


def _print(console: Console, difference: Difference) -> None:
    source, old, new = difference
    before, marked, after = excerpt(source.text, difference.latest)
    place = ", ".join(filter(None, (source.file, *places(source, [difference.latest], {}))))
    console.print(plain(difference.kind, _KINDS[difference.kind]) + plain(f"  {one_line(place)}", "dim"))
    console.print(plain(f"  {before}[{marked}]{after}"))
    for sign, style, explanation in (("-", "red", old), ("+", "green", new)):
        if explanation:
            console.print(plain(f"  {sign} {_summary(explanation)}", style))
    console.print()


def _summary(explanation: Explanation) -> str:
    extras = ", ".join([*(term.name for term in explanation.see_also), *(link.url for link in explanation.media)])
    return one_line(f"({explanation.rule or 'general'}) {explanation.text}" + f" [{extras}]" * bool(extras))
