"""Finds all the prose that a learner may read, for translators."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.catalogues import Key
from petals_dsl.curriculum.dialogues import PHRASES, phrases_as_prose
from petals_dsl.curriculum.languages import LABEL
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.expressions.calls import PROSE
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.model.prose import has_own_words
from petals_dsl.practice.prompts import prompt_wording

# The fields that are prose though they are no templates.
_PLAIN = {
    "rules": ("name", "text"),
    "classes": ("name", "text"),
    "ideas": ("name", "text"),
    "caveats": ("in-general",),
    "correction-codes": ("text",),
    "exercises": ("prompt",),
}
# A rule's phrase is English to learn, and a voice's slots are only for its English phrases.
_NEVER_TRANSLATED = ("phrase", "slots")
_LABELS = ("labels.", "page.")
# The owner of the labels that stand around paragraphs.
LABELS = ("settings", "labels")


class Message(NamedTuple):
    key: Key
    # What it is, for the translator.
    about: str
    file: str
    # The section or the kind, and the id, of the entry or block that it is in.
    owner: tuple[str, str]

    @property
    def topic(self) -> str:
        return PurePosixPath(self.file).stem

    @property
    def is_own(self) -> bool:
        return is_own(Location(self.file))


def messages_of(curriculum: Curriculum) -> dict[Key, Message]:
    """Each once. A course's own wording is the built-in curriculum's if that has the same."""
    messages: dict[Key, Message] = {}
    for message in sorted(all_messages(curriculum), key=lambda message: message.is_own):
        messages.setdefault(message.key, message)
    return messages


def all_messages(curriculum: Curriculum) -> list[Message]:
    """Once for each place where it stands."""
    found = [*_settings(curriculum), *_entries(curriculum), *_tables(curriculum), *_blocks(curriculum)]
    return [message for message in found if has_own_words(message.key.source)]


def _settings(curriculum: Curriculum) -> Iterator[Message]:
    for name, field in curriculum.written_settings.items():
        if name.startswith(_LABELS) or name == "last-resort":
            key = Key(LABEL if name.startswith(_LABELS) else "", field.value)
            yield Message(key, name, field.file.name, ("settings", "page") if name.startswith("page.") else LABELS)


def _entries(curriculum: Curriculum) -> Iterator[Message]:
    for section in sorted(
        curriculum.records.keys() - {"lists", "tests", "cues", "map"}, key=lambda s: (s != "rules", s)
    ):
        for record in curriculum.records[section].values():
            for key, what, field in _prose_of(section, record):
                yield Message(key, f"{section}/{record.id}: {what}", field.file.name, (section, record.id))


def _prose_of(section: str, record: Record) -> Iterator[tuple[Key, str, Field]]:
    if "name" in _PLAIN.get(section, ()) and "name" not in record.fields:
        yield Key("", record.id.replace("-", " ")), "name", record.name
    for name, field in record.fields.items():
        if name in _PLAIN.get(section, ()):
            yield Key("", field.value), name, field
        elif name == "media":
            yield from ((Key("", link["title"]), "title of a link", field) for link in field.value)
        elif (section, name) == ("exercise-templates", "prompt"):
            yield Key("", prompt_wording(field.value, record.get("slots", ()))), name, field
        elif (section, name) == ("questions", "phrases"):
            yield Key(PHRASES, str(phrases_as_prose(record))), "what a learner may type to ask it", field
        elif name not in _NEVER_TRANSLATED:
            yield from _templates(field)


def _templates(field: Field) -> Iterator[tuple[Key, str, Field]]:
    if isinstance(field.value, dict | list):
        for part in field.fields().values() if isinstance(field.value, dict) else field.items():
            yield from _templates(part)
    elif (snippet := field.snippet()) and snippet.node.kind == "template" and not snippet.node.value:
        what = " ".join(dict.fromkeys(step for step in field.path[2:] if isinstance(step, str))).removesuffix(" text")
        yield Key("", field.value), what, field
        yield from ((Key("", text), f"in a slot of its {what}", field) for text in _marked_prose(snippet.node))


def _tables(curriculum: Curriculum) -> Iterator[Message]:
    for name, record in curriculum.records["lists"].items():
        if curriculum.library.lists[name].is_prose:
            words = defaultdict(list)
            for word, text in curriculum.library.lists[name].pairs.items():
                words[text].append(word)
            fields = [record.fields[key] for key in ("built-in pairs", "pairs") if key in record.fields]
            files = {text: field.file.name for field in fields[::-1] for text in field.value.values()}
            for text, each in words.items():
                file = files.get(text, record.name.file.name)
                yield Message(Key(name, text), f"for: {', '.join(each)}", file, ("lists", name))


def _blocks(curriculum: Curriculum) -> Iterator[Message]:
    for kind, blocks in curriculum.blocks.items():
        for block in blocks.values():
            for text in _marked_prose(block.node) if PROSE in block.origin.text else ():
                key = Key(block.id if kind == "define" else "", text)
                yield Message(key, f"{kind} {block.id}: part of a sentence", block.location.file, (kind, block.id))


def _marked_prose(tree: Node) -> Iterator[str]:
    calls = (node.children for node in tree.walk() if node.kind == "call")
    return (parts[-1].value for parts in calls if parts[0].value == PROSE)
