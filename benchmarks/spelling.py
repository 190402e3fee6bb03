"""How often a misspelt non-word gets the right word first, from `explain`.

    python benchmarks/spelling.py [--rules-only] [--misses] FILE.m2...

A case is a non-word that some annotator replaced with one word. Any annotator's word counts. Annotators
also reword and reinflect, which no speller can follow, so the share is given again for corrections within two edits.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz.distance import OSA

from petals_dsl import Tutor
from petals_dsl.identify.readers.detokenise import detokenise
from petals_dsl.model import Source, Submission
from petals_dsl.spelling import is_word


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


def measure(path: Path, tutor: Tutor, show_misses: bool) -> None:
    blocks = [block for block in path.read_text(encoding="utf-8").strip().split("\n\n") if any(cases(block))]
    sentences = [detokenise(block.splitlines()[0].split()[1:]) for block in blocks]
    explained = tutor.explain_all(Submission(Source(text)) for text, _ in sentences)
    counts = Counter[str]()
    for block, (text, spans), explanations in zip(blocks, sentences, explained, strict=True):
        for number, meant in cases(block):
            start, end = spans[number]
            fixes = [each.replacement or "" for each in explanations if each.start < end and start < each.end]
            right = any(fix.lower().replace(" ", "") in meant for fix in fixes)
            near = any(OSA.distance(text[start:end].lower(), word) <= 2 for word in meant)
            counts.update(cases=1, right=right, fixed=bool(fixes), near=near, near_right=near and right)
            if show_misses and not right:
                print(text[start:end], sorted(meant), fixes)
    print(
        f"{path.name}: {counts['cases']} non-words, {counts['right'] / counts['cases']:.1%} get the right word first "
        f"({counts['near_right'] / counts['near']:.1%} of the {counts['near']} within two edits; "
        f"{counts['right'] / counts['fixed']:.1%} of the {counts['fixed']} that get a fix)"
    )


if __name__ == "__main__":
    tutor = Tutor(rules_only="--rules-only" in sys.argv)
    for argument in sys.argv[1:]:
        if not argument.startswith("--"):
            measure(Path(argument), tutor, "--misses" in sys.argv)
