"""Times one essay for a new learner, and for one with 10,000 past explanations.

Usage: python benchmarks/learner.py LEARNER_SENTENCES.txt
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from petals_dsl import Tutor
from petals_dsl.curriculum import load_curriculum

PAST_EXPLANATIONS, SENTENCES_AN_ESSAY, RUNS = 10_000, 18, 40


def main(path: Path) -> None:
    sentences, rng, curriculum = path.read_text("utf-8").splitlines(), random.Random(0), load_curriculum()

    def essay() -> str:
        return " ".join(rng.sample(sentences, SENTENCES_AN_ESSAY))

    with tempfile.TemporaryDirectory() as scratch:
        store = Path(scratch, "long.sqlite")
        tutor, told = Tutor(curriculum, "B1", learner="long", store=store), 0
        while told < PAST_EXPLANATIONS:
            told += len(tutor.explain(essay()))
        times: dict[str, list[float]] = {"new": [], "long": []}
        opening = []
        for run in range(RUNS):
            text = essay()
            start = time.perf_counter()
            tutors = {"long": Tutor(curriculum, "B1", learner="long", store=store)}
            opening.append(time.perf_counter() - start)
            tutors["new"] = Tutor(curriculum, "B1", learner=f"new {run}", store=store)
            for name in rng.sample(sorted(times), 2):
                start = time.perf_counter()
                tutors[name].explain(text)
                times[name].append(time.perf_counter() - start)
    new, long = (statistics.median(each) for each in times.values())
    print(f"new learner {new * 1000:.1f} ms; after {told:,} explanations {long * 1000:.1f} ms; ratio {long / new:.2f}")
    print(f"making a Tutor, which checks the whole store once: {statistics.median(opening) * 1000:.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
