"""Phrases with gaps and choices, by which cues and the learner's questions are recognised."""

import re
from collections.abc import Iterable, Iterator, Mapping

from petals_dsl.curriculum.records import Field
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.expressions.scope import Library
from petals_dsl.english.spelling import normalise

# How a text writes a quotation whose words are hidden, and how a phrase asks for one.
HIDDEN_QUOTATION, _QUOTATION = '"X"', "X"
_MAX_GAPS, _MAX_OPTIONAL, _GAP_WORDS = 3, 10, 6
_TOKEN = re.compile(r"-?\w+(?:['-]\w+)*|->|=>|[→?:=+✓✔✅✗✘❌]")
_CHOICE = re.compile(rf"\*?(?:{_TOKEN.pattern})\*?|\*")
_SIGNS = {"^": "^ ", "$": "$", "...": rf"(?:\S+ ){{0,{_GAP_WORDS}}}?"}
_QUESTION_SIGNS = _SIGNS | {"...": f"(?P<gap#>{_SIGNS['...']})", _QUOTATION: r"(?P<x#>(?:\S+ ){1,30})"}


class _BadPhraseError(Exception):
    """Its arguments are the code, the message and the hint."""


def searchable(text: str) -> str:
    """The words in small letters, each with a space on both sides."""
    pieces = (" ".join(_TOKEN.findall(normalise(piece))) for piece in text.split(HIDDEN_QUOTATION))
    return f" {' '.join(f' {_QUOTATION} '.join(pieces).split())} "


def compile_phrases(phrases: Iterable[Field], library: Library) -> re.Pattern[str]:
    """Finds any of them in a `searchable` text."""
    return re.compile("|".join(_patterns(phrases, library, _SIGNS)) or "(?!)")


def question_patterns(phrases: Iterable[Field], library: Library) -> tuple[str, ...]:
    """One for each phrase, in which X stands for any words. Those and the gaps are groups, named "x0", "gap1", ..."""
    return tuple(_patterns(phrases, library, _QUESTION_SIGNS))


def words_of_phrase(phrase: str, library: Library) -> Iterator[str]:
    """With those of its lists. The start of a word keeps its *."""
    for name, word in re.findall(r"<(.*?)>|([\w']+\*?)", phrase):
        yield from library.lists[name].words if name in library.lists else [normalise(word)]


def words_with_places(text: str) -> Iterator[re.Match[str]]:
    """The words that `searchable` would keep."""
    return _TOKEN.finditer(text)


def _patterns(phrases: Iterable[Field], library: Library, signs: Mapping[str, str]) -> Iterator[str]:
    for phrase in phrases:
        try:
            yield _phrase(phrase.value.split(), library, signs)
        except _BadPhraseError as error:
            code, message, hint = error.args
            library.problems.append(Diagnostic(code, phrase.location, message, hint))


def translated_patterns(phrases: str, library: Library) -> tuple[str, ...]:
    """Of phrases with commas between them. If one has a mistake, which `check` reports, there are none."""
    return () if phrases_mistake(phrases, library) else _each_of(phrases, library)


def phrases_mistake(phrases: str, library: Library) -> tuple[str, str] | None:
    """Its message and its hint."""
    try:
        _each_of(phrases, library)
    except _BadPhraseError as error:
        return error.args[1], error.args[2]
    return None


def _each_of(phrases: str, library: Library) -> tuple[str, ...]:
    return tuple(_phrase(phrase.split(), library, _QUESTION_SIGNS) for phrase in phrases.split(",") if phrase.strip())


def _phrase(parts: list[str], library: Library, signs: Mapping[str, str]) -> str:
    if parts.count("...") > _MAX_GAPS or sum(part[0] == "(" for part in parts) > _MAX_OPTIONAL:
        message = f"A phrase has at most {_MAX_GAPS} gaps and {_MAX_OPTIONAL} optional words."
        raise _BadPhraseError("too-big", message, "Write two phrases.")
    if "^" in parts[1:] or "$" in parts[:-1]:
        raise _BadPhraseError("bad-value", '"^" can only come first in a phrase, and "$" last.', "Move or remove it.")
    pattern = "".join(
        signs.get(part, "").replace("#", str(place)) or _word(part, library) for place, part in enumerate(parts)
    )
    return pattern if parts[:1] == ["^"] else f" {pattern}"


def _word(part: str, library: Library) -> str:
    optional = part[0] + part[-1] == "()"
    choices = (_choice(choice, library) for choice in (part[1:-1] if optional else part).split("/"))
    return f"(?:(?:{'|'.join(choices)}) ){'?' if optional else ''}"


def _choice(choice: str, library: Library) -> str:
    if choice[:1] + choice[-1:] == "<>":
        name = choice[1:-1]
        if name not in library.lists:
            hint = did_you_mean(name, library.lists, 'Add it under "lists:".')
            raise _BadPhraseError("unknown-reference", f'There is no word list "{name}".', hint)
        library.used.add(("lists", name))
        return "|".join(re.escape(searchable(word).strip()) for word in sorted(library.lists[name].words))
    if not _CHOICE.fullmatch(normalise(choice)):
        hint = "Use words, one/other, (optional), start*, <list>, X, ..., ^ and $, with spaces between them."
        raise _BadPhraseError("bad-value", f'"{choice}" cannot be part of a phrase.', hint)
    if choice == _QUOTATION:
        return choice
    return r"\S+" if choice == "*" else re.escape(normalise(choice)).replace(r"\*", r"\S*")
