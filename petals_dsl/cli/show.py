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
    rules_by,
    sample,
    search,
    thresholds_of,
)
from petals_dsl.cli.options import curriculum_option
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.diagnostics import Location, PetalsError, did_you_mean
from petals_dsl.model import LEVELS
from petals_dsl.realization.voice import Voice
from petals_dsl.render.text import counted, plain
from petals_dsl.tutor import Tutor

_GROUPS = {"topics": "topic", "classes": "class"}
_LINE = 98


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
    if name.lower() in _GROUPS:
        _print_groups(console, name.lower(), loaded)
        return
    members = {kind: rules for group, kind in _GROUPS.items() if (rules := rules_by(group, loaded).get(name.lower()))}
    for kind, rules in members.items():
        console.print(plain(f"The rules of the {kind} {name.lower()}", "bold"))
        console.print(plain("".join(f"    {LEVELS[rule.level]} {rule.id}: {rule.name}\n" for rule in rules)))
    if members and not named:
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


def _print_groups(console: Console, group: str, curriculum: Curriculum) -> None:
    """One line each: its name, how many rules it has, and the easiest of them."""
    for name, rules in rules_by(group, curriculum).items():
        title = curriculum.records["classes"][name].get("name", name) if group == "classes" else name
        heading = name if title == name else f"{name} ({title})"
        ids = ", ".join(rule.id for rule in sorted(rules, key=lambda rule: rule.level))
        about = f"{counted(len(rules), 'rule')}: {ids}".removesuffix(": ")
        width = max(_LINE - len(heading), _LINE // 2)
        about = textwrap.shorten(about, width, placeholder=" …", break_on_hyphens=False)
        console.print(plain(heading, "bold") + plain(f"  {about}"))
    console.print(plain(f'\nFor all the rules of one {_GROUPS[group]}, give its name to "petals-dsl show".'))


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
