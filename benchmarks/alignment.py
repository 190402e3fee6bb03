"""How often alignment finds the edits of an M2 file's first annotator: `python benchmarks/alignment.py FILE.m2...`."""

import sys
import time
from pathlib import Path

from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.edits.align import find_edits
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Edit


def without_spaces(text: str, edits: list[Edit]) -> set[tuple[int, str, str]]:
    """Edits agree when they make the same change at the same place, whichever space each takes along."""
    squeezed = [["".join(part.split()) for part in (text[:start], text[start:end], new)] for start, end, new in edits]
    return {(len(before), old, new) for before, old, new in squeezed}


def measure(path: Path) -> None:
    agreed = found = expected = words = 0
    seconds = 0.0
    for submission in read_submissions(path):
        text = submission.source.text
        gold = [Edit(r.start, r.end, r.replacements[0]) for r in submission.reports or () if r.replacements]
        corrected = apply_edits(text, gold)
        before, after = analyse(text), analyse(corrected)
        start = time.process_time()
        edits = find_edits(text, before, corrected, after)
        seconds += time.process_time() - start
        agreed += len(without_spaces(text, edits) & without_spaces(text, gold))
        found, expected, words = found + len(edits), expected + len(gold), words + len(text.split())
    print(
        f"{path.name}: precision {agreed / found:.1%}, recall {agreed / expected:.1%}, {words / seconds:,.0f} words/s"
    )


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        measure(Path(argument))
