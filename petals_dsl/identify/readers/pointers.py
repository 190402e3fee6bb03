"""Error pointers: a sentence, the place of its error, and what else a teacher or a program knows of it."""

import re
from typing import Any

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.edits import word_edit
from petals_dsl.identify.readers.pointer_files import load_pointers
from petals_dsl.model import Edit, Report, Source, Span, Submission

_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_OFFSET = re.compile(r"\d{1,9}(\.0)?")
_TWO_LETTERS = re.compile(r"\w\w")
_STRAIGHT = str.maketrans("‘’", "''")


class _PointerError(Exception):
    def __init__(self, field: str, cause: str) -> None:
        self.field, self.cause = field, cause


def read_pointers(text: str, name: str) -> list[Submission]:
    """One submission for each pointer."""
    document = load_pointers(text, name)
    submissions = []
    for index, pointer in enumerate(document.data):
        try:
            sentence, report = _read(pointer)
        except _PointerError as error:
            raise InputError(document.locate((index, error.field)), error.cause) from None
        submissions.append(Submission(Source(sentence, name, index + 1), reports=(report,)))
    return submissions


def _read(pointer: dict[str, Any]) -> tuple[str, Report]:
    sentence, (start, end) = _locate(pointer)
    words = pointer.get("words", {})
    for role, word in words.items():
        if not _find(sentence, word):
            raise _PointerError("words", f'The {role} "{word}" is not in the sentence.')
    replacements: tuple[str, ...] = ()
    if "fix" in pointer:
        start, end, replacement = _edit(sentence, start, end, pointer["fix"])
        if replacement == sentence[start:end]:
            raise _PointerError("fix", "This fix changes nothing. Give the words that go in place of the error.")
        replacements = (replacement,)
    return sentence, Report(start, end, "pointer", pointer.get("code") or None, replacements, words)


def _edit(sentence: str, start: int, end: int, fix: str) -> Edit:
    """A fix is words, which get their spaces here, unless it holds its own spaces or changes part of a word."""
    marked = sentence[start:end]
    inside_word = any(edge and _TWO_LETTERS.match(sentence, edge - 1) for edge in (start, end))
    if inside_word or marked != marked.strip() or fix != fix.strip():
        return Edit(start, end, fix)
    return word_edit(sentence, start, end, fix)


def _locate(pointer: dict[str, Any]) -> tuple[str, Span]:
    sentence = pointer["sentence"]
    span = [str(part) for part in pointer.get("span", ())]
    if "start" in pointer or "end" in pointer:
        start, end = _offsets(sentence, [str(pointer.get(edge)) for edge in ("start", "end")], "start")
        if span and span not in ([sentence[start:end]], [str(start), str(end)]):
            raise _PointerError("span", f'"start" and "end" mark "{sentence[start:end]}", which is not this.')
        return sentence, (start, end)
    if len(span) == 2:
        return sentence, _offsets(sentence, span, "span")
    if span and f"[{span[0]}]" not in sentence:
        return sentence, _quoted(sentence, span[0])
    return _bracketed(sentence)


def _offsets(sentence: str, offsets: list[str], field: str) -> Span:
    if not all(map(_OFFSET.fullmatch, offsets)):
        raise _PointerError(field, "Offsets are two whole numbers, a start and an end, counted from 0.")
    start, end = (int(float(offset)) for offset in offsets)
    if not start <= end <= len(sentence):
        raise _PointerError(
            field, f"{start} to {end} is not a stretch of this sentence, which runs from 0 to {len(sentence)}."
        )
    return start, end


def _find(sentence: str, words: str) -> list[re.Match[str]]:
    """Whole words, whatever their apostrophes and spaces, and in another letter case if need be."""
    pattern = r"\s+".join(map(re.escape, words.translate(_STRAIGHT).split()))
    whole = rf"(?<!\w){pattern}" if words[:1].isalnum() else pattern
    whole += r"(?:(?!\w)|(?=n't))" if words[-1:].isalnum() else ""
    straight = sentence.translate(_STRAIGHT)
    return list(re.finditer(whole, straight)) or list(re.finditer(whole, straight, re.IGNORECASE))


def _quoted(sentence: str, words: str) -> Span:
    found = _find(sentence, words) if words.strip() else []
    if len(found) != 1:
        times = f"in the sentence {len(found)} times" if found else "not in the sentence"
        raise _PointerError("span", f'"{words}" is {times}. Remove this line, and put [brackets] around the error.')
    return found[0].span()


def _bracketed(sentence: str) -> tuple[str, Span]:
    marks = list(_BRACKETED.finditer(sentence))
    if not marks:
        raise _PointerError("sentence", 'Put [brackets] around the error, or name its words in "span".')
    if len(marks) > 1:
        raise _PointerError("sentence", "Only one error can be in [brackets]. Write the sentence again for each one.")
    before, words, after = sentence[: marks[0].start()], marks[0][1].strip(), sentence[marks[0].end() :]
    if words in ("", "^"):
        # The brackets stand where words are missing, so one of the spaces beside them is theirs.
        words = ""
        if after.startswith(" ") and (not before or before.endswith(" ")):
            after = after[1:]
        elif not after[:1].isalnum():
            before = before.removesuffix(" ")
    return before + words + after, (len(before), len(before) + len(words))
