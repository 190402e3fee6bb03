"""Fixes that cannot be made blindly: two that may mend one error, or one that would write a non-word."""

import re
from collections.abc import Sequence

from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.identify.finders.drafts import Version, parse_versions
from petals_dsl.identify.findings import PatternSet
from petals_dsl.model import Edit, ErrorPointer
from petals_dsl.spelling import is_word

_WORD = re.compile(r"[^\W\d]+(?:['’][^\W\d]+)*")
_POSSESSIVE = re.compile(r"['’]s$")


def bears_on(edit: Edit, pointer: ErrorPointer) -> bool:
    """Whether the edit changes a word that the finding rests on, or adds one beside it."""
    spans = [(word.start, word.end) for word in pointer.words.values() if word.tag] + [(pointer.start, pointer.end)]
    reach = edit.start == edit.end
    return any(start - reach <= edit.end - (not reach) and edit.start < end + 2 * reach for start, end in spans)


def clash(one: ErrorPointer, other: ErrorPointer) -> bool:
    have_fixes = None not in (one.replacement, other.replacement)
    return one is not other and have_fixes and (bears_on(one.edit, other) or bears_on(other.edit, one))


def left_after(edits: Sequence[Edit], version: Version, malrules: PatternSet) -> list[int]:
    """For each edit, how many errors the malrules would still find if it alone were made."""
    results = [version.edited([edit]) for edit in edits]
    parse_versions(results)
    return [sum(map(len, malrules.find_in_each(result.sentences).values())) for result in results]


def made_first(pointers: Sequence[ErrorPointer], version: Version, malrules: PatternSet) -> list[ErrorPointer]:
    """Of findings that bear on each other, the one that leaves least to mend. The others wait for the next look."""
    tangled = [pointer for pointer in pointers if any(clash(pointer, other) for other in pointers)]
    left = left_after([pointer.edit for pointer in tangled], version, malrules)
    waiting: list[ErrorPointer] = []
    first: list[ErrorPointer] = []
    for _, pointer in sorted(zip(left, tangled, strict=True), key=lambda pair: pair[0]):
        (waiting if any(clash(pointer, other) for other in first) else first).append(pointer)
    return [pointer for pointer in pointers if not any(pointer is each for each in waiting)]


def writes_a_non_word(pointer: ErrorPointer) -> bool:
    """In whole written words, so that "doses" before "n't" counts. The learner's own words are not its doing."""
    return not writes_only_words(ErrorView(pointer).fix, _WORD.findall(pointer.parsed_sentence.text.lower()))


def writes_only_words(fix: str, allowed: Sequence[str] = ()) -> bool:
    def is_known(word: str) -> bool:
        """The dictionary has no possessives, so one is judged by its owner."""
        owner = _POSSESSIVE.sub("", word)
        return word in allowed or is_word(word) or (owner != word and (f"{owner}s" in allowed or is_known(owner)))

    return all(map(is_known, _WORD.findall(fix.lower())))
