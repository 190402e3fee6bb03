"""How often a misspelt non-word gets the right word first: `python benchmarks/spelling.py [--misses] FILE.m2...`.

A case is a non-word that some annotator replaced with one word. Any annotator's word counts. Annotators
also reword and reinflect, which no speller can follow, so the share is given again for corrections within two edits.
"""

import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz.distance import OSA

from petals_dsl.spelling import Speller, is_word


def cases(block: str) -> Iterator[tuple[int, set[str]]]:
    """The number of each such token in one M2 sentence, with what it was corrected to."""
    source, *edits = block.splitlines()
    tokens, meant, has_one_word = source.split()[1:], defaultdict(set), set()
    for edit in edits:
        span, _, correction, *_ = edit.split("|||")
        start, end = map(int, span.split()[1:])
        if end == start + 1 and correction and correction.lower() != tokens[start].lower():
            meant[start].add(correction.lower().replace(" ", ""))
            if correction.isalpha() and is_word(correction):
                has_one_word.add(start)
    for number, words in meant.items():
        if number in has_one_word and tokens[number].isalpha() and not is_word(tokens[number]):
            yield number, words


def measure(path: Path, show_misses: bool) -> None:
    speller, counts, seconds = Speller(), Counter[str](), 0.0
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        text = block.splitlines()[0].removeprefix("S ")
        spans = [match.span() for match in re.finditer(r"\S+", text)]
        start = time.process_time()
        found = {each.start: each.suggestions for each in speller.misspellings(text, spans)}
        seconds += time.process_time() - start
        for number, meant in cases(block):
            offered = [each.text.lower().replace(" ", "") for each in found.get(spans[number][0], ())]
            right = not meant.isdisjoint(offered[:1])
            counts.update(cases=1, first=right, among=not meant.isdisjoint(offered), answered=bool(offered))
            typed = text[slice(*spans[number])]
            if any(OSA.distance(typed.lower(), word) <= 2 for word in meant):
                counts.update(near=1, near_first=right)
            if show_misses and not right:
                print(typed, sorted(meant), offered[:3])
        counts.update(words=len(spans))
    total = counts["cases"] or 1
    print(
        f"{path.name}: {counts['cases']} non-words, right word first {counts['first'] / total:.1%} "
        f"({counts['near_first'] / (counts['near'] or 1):.1%} of {counts['near']} within two edits), "
        f"among the suggestions {counts['among'] / total:.1%}, no suggestion {1 - counts['answered'] / total:.1%}, "
        f"{counts['words'] / seconds:,.0f} words/s"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        if argument != "--misses":
            measure(Path(argument), "--misses" in sys.argv)
