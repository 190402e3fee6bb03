"""`petals-dsl show`."""

import textwrap
from collections import defaultdict
from pathlib import Path

import click
from rich.console import Console
from rich.text import Text

from petals_dsl.authoring.showing import (
    Item,
    catalogue,
    listed,
    refuse_switched_off,
    sample,
    search,
    thresholds_of,
    topics,
)
from petals_dsl.cli.options import curriculum_option
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.diagnostics import Location, PetalsError, did_you_mean
from petals_dsl.model import LEVELS
from petals_dsl.realization.voice import Voice
from petals_dsl.render.text import plain
from petals_dsl.tutor import Tutor


@click.command()
@click.argument("name", metavar="ID")
@curriculum_option
def show(name: str, curriculum: Path | None) -> None:
    """Show an entry, what links to it, and its paragraph at each level.

    In place of an ID, give a learner's sentence to see the rules that it breaks, a kind such as "topics" or "lists" to
    list them all, or any other word to search for it.
    """
    loaded = load_curriculum(curriculum)
    console, items = Console(soft_wrap=True), catalogue(loaded)
    named = [item for item in items if item.id.lower() == name.lower()]
    by_topic = topics(loaded)
    if listing := by_topic if name.lower() == "topics" else {name: by_topic[name]} if name in by_topic else {}:
        for topic, rules in listing.items():
            console.print(plain(f"topic {topic}", "bold"))
            console.print(plain("".join(f"    {LEVELS[rule.level]} {rule.id}: {rule.name}\n" for rule in rules)))
        if not named:
            return
    if not named:
        refuse_switched_off(name, loaded)
        broken = {each.rule for each in Tutor(loaded).explain(name)} if " " in name else set()
        named = [item for item in items if item.kind == "rule" and item.id in broken]
    for item in named:
        # A malrule that shares its rule's id would show the same paragraphs again.
        _print_item(console, item, items, loaded if item is named[0] or item.kind == "rule" else None)
        if item.kind == "voice":
            for tag, phrases in Voice(loaded, item.id).repertoire().items():
                console.print(plain(f"For {tag}, it can say", "bold"))
                console.print(plain("".join(f"    {phrase}\n" for phrase in phrases)))
    if named:
        return
    matches = [(item, "") for item in listed(items, name.lower())] or list(search(items, name))
    if not matches:
        hint = did_you_mean(name, (item.id for item in items))
        raise PetalsError(f'Nothing in the curriculum is called or mentions "{name}". {hint}'.rstrip())
    for item, line in matches:
        console.print(_heading(item, item.location))
        if line:
            console.print(plain(f"    {textwrap.shorten(line, 110, placeholder=' …')}"))


def _heading(item: Item, location: Location) -> Text:
    return plain(f"{item.kind} {item.id}", "bold") + plain(f"  ({location})", "dim")


def _print_item(console: Console, item: Item, items: list[Item], curriculum: Curriculum | None) -> None:
    for location, text in item.excerpts:
        console.print(_heading(item, location))
        console.print(plain(textwrap.indent(text, "    ") + "\n"))
    if curriculum and (thresholds := thresholds_of(item, curriculum)):
        console.print(plain("Thresholds", "bold"))
        console.print(plain(f"    {thresholds}\n"))
    linking = defaultdict(list)
    for other in items:
        if other.links_to(item):
            linking[other.kind].append(other.id)
    if linking:
        console.print(plain("Linked from", "bold"))
        console.print(plain("".join(f"    {kind}: {', '.join(names)}\n" for kind, names in linking.items())))
    if curriculum and (shown := sample(item, Tutor(curriculum, rules_only=True))):
        text, corrected = shown.submission.source.text, shown.submission.corrected
        console.print(plain(f"For: {text}" + (f" -> {corrected}" if corrected else ""), "bold"))
        console.print(plain("".join(f"    {', '.join(levels)}: {text}\n" for text, levels in shown.paragraphs.items())))
        if not shown.paragraphs:
            console.print(plain(f"    It is explained by {', '.join(shown.rivals) or 'no rule'} instead.\n"))
