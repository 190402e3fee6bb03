"""Reads the example phrases in `corpus/phrases/`, from which a voice learns its wording."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePath
from typing import NamedTuple

from petals_dsl.diagnostics import Diagnostic, InputError, Location, did_you_mean
from petals_dsl.tables import read_table

MAX_PHRASE_LENGTH = 200
MAX_PHRASES = 2000
SLOT = re.compile(r"\{\s*([^{}]*?)\s*\}")
_COLUMNS = {"voice": ("voice", "author"), "tag": ("tag", "wording"), "phrase": ("phrase",)}
_LAYOUT = 'Give each phrase a row, with a tag or a wording under "tag" and the words under "phrase".'


class ExamplePhrase(NamedTuple):
    voice: str
    # A tag, or a wording.
    tag: str
    text: str


def read_phrases(
    text: str, name: str, voices: Collection[str], slots: Mapping[str, Collection[str]]
) -> tuple[list[ExamplePhrase], list[Diagnostic]]:
    """The sound phrases of one table, and the problems of the others. The default voice is the file's stem.

    `slots` holds the names of the slots of every tag and wording.
    """
    try:
        rows = read_table(text, name, _COLUMNS, required=("tag", "phrase"))
    except InputError as error:
        return [], [Diagnostic("bad-corpus", error.location, error.cause, _LAYOUT)]
    if len(rows) > MAX_PHRASES:
        message = f"This file has {len(rows):,} phrases, and the limit is {MAX_PHRASES:,}."
        return [], [Diagnostic("too-big", Location(name, rows[MAX_PHRASES].line, 1), message, "Keep the best.")]
    lines = text.split("\n")
    phrases, problems = [], []
    for line, cells in rows:
        voice, tag = _spelt(cells.get("voice") or PurePath(name).stem, voices), _spelt(cells["tag"], slots)
        mistakes = list(_mistakes(ExamplePhrase(voice, tag, cells["phrase"]), voices, slots))
        for code, words, message, hint in mistakes:
            column = max(lines[line - 1].find(words), 0) + 1
            problems.append(Diagnostic(code, Location(name, line, column), message, hint))
        if not mistakes:
            phrases.append(ExamplePhrase(voice, tag, _tidy(cells["phrase"], slots[tag])))
    return phrases, problems


def _spelt(name: str, known: Collection[str]) -> str:
    return name if name in known else next((each for each in known if each.casefold() == name.casefold()), name)


def _tidy(phrase: str, slots: Collection[str]) -> str:
    return SLOT.sub(lambda slot: f"{{{_spelt(slot[1], slots)}}}", " ".join(phrase.split()))


def _mistakes(
    phrase: ExamplePhrase, voices: Collection[str], slots: Mapping[str, Collection[str]]
) -> Iterator[tuple[str, str, str, str]]:
    """Each with its code, the words to point at, the message and the hint."""
    voice, tag, text = phrase
    if not (tag and text):
        yield "bad-corpus", "", f"This row has no {'phrase' if tag else 'tag'}.", _LAYOUT
    elif voice not in voices:
        hint = did_you_mean(voice, voices, 'Add it under "voices:" in kb/, or name another in a "voice" column.')
        yield "unknown-reference", voice, f'There is no voice "{voice}".', hint
    elif tag not in slots:
        hint = did_you_mean(tag, slots, 'Declare it under "tags:" or "wordings:".')
        yield "unknown-tag", tag, f'There is no tag or wording "{tag}".', hint
    elif not slots[tag]:
        yield "bad-phrase", tag, f'"{tag}" has no "slots", so it is never reworded.', 'Give its entry "slots:".'
    elif len(text) > MAX_PHRASE_LENGTH:
        message = f"This phrase has {len(text)} characters, and the limit is {MAX_PHRASE_LENGTH}."
        yield "too-big", text, message, "Shorten it."
    elif brace := re.search("[{}]", SLOT.sub(lambda slot: " " * len(slot[0]), text)):
        yield "bad-phrase", text[brace.start() :], f'This "{brace[0]}" has no partner.', "Write a slot as {name}."
    elif not is_balanced(text):
        yield "bad-phrase", text, "A quotation or a bracket in this phrase is not closed.", "Close it."
    else:
        said = set()
        for slot in SLOT.finditer(text):
            name = _spelt(slot[1], slots[tag])
            if name not in slots[tag]:
                hint = did_you_mean(name, slots[tag], f"Its slots are {', '.join(slots[tag])}.")
                yield "unbound-slot", text[slot.start() :], f'"{tag}" has no slot "{name}".', hint
            elif name in said:
                yield "bad-phrase", text[slot.start() :], f'This phrase says "{name}" twice.', "Say each slot once."
            said.add(name)
        if not SLOT.search(text):
            yield "bad-phrase", text, "This phrase has no slot.", f"Use some of: {', '.join(slots[tag])}."


def is_balanced(text: str) -> bool:
    # Curly quotes pair differently in each language, so only their number counts.
    quotes = sum(map(text.count, '"“”„«»'))
    return quotes % 2 == 0 and all(text.count(left) == text.count(right) for left, right in ("()", "[]"))
