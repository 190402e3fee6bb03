"""The share of the errors in ELLIPSE essays that offer three or more exercises on their own rule.

    python benchmarks/practice.py ESSAYS.csv [--first 1] [--last 50] [--sample 100] [--seed 1] [--own] [--short]

Exercises count only if each has a sentence of its own, and those from the learner's own sentences do not count.
With --sample, it also prints made exercises on the rules that were broken, with their keys. With --own, they are
made from the essays' sentences. --short lists the rules that have too few.
"""

import argparse
import csv
import random
from collections import Counter
from itertools import islice
from pathlib import Path

from petals_dsl import Tutor
from petals_dsl.model import Source, Submission
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.making import Maker
from petals_dsl.practice.revisions import Mistake

ENOUGH = 3


def errors_in(tutor, texts):
    for text, found in zip(texts, tutor.explain_all(Submission(Source(text)) for text in texts), strict=True):
        yield from ((each.rule, Mistake.of(text, each)) for each in found if each.verdict == "wrong")


def print_sample(exercises):
    print("\nThe key is one right answer. Another is marked wrong only where the finders are sure of an error in it.")
    for number, exercise in enumerate(exercises, 1):
        print(f"\n{number}. [{exercise.id}] {exercise.prompt}\n   Key: {exercise.key}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("essays", type=Path)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=50)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--own", action="store_true")
    parser.add_argument("--short", action="store_true")
    options = parser.parse_args()
    with options.essays.open(encoding="utf-8", newline="") as file:
        texts = [row["text"] for row in islice(csv.DictReader(file), options.first - 1, options.last)]
    tutor, rng = Tutor(), random.Random(options.seed)
    maker = Maker(tutor.identifier)
    stock = Coach(tutor, grammar_of(tutor.curriculum), maker).stock
    errors = list(errors_in(tutor, texts))
    broken = Counter(rule for rule, _ in errors)
    written = {rule: len(stock.written(rule)) for rule in broken}
    offered = {rule: written[rule] + len(stock.made(rule)) for rule in broken if rule}
    print(f"{len(texts)} essays, {len(errors)} findings marked wrong, under {len(offered)} rules")
    for name, counts in (("written", written), ("written or made", offered)):
        enough = sum(times for rule, times in broken.items() if counts.get(rule, 0) >= ENOUGH)
        print(f"{ENOUGH} or more exercises, {name}: {enough} ({enough / max(len(errors), 1):.1%})")
    for rule, times in broken.most_common() if options.short else ():
        if offered.get(rule, 0) < ENOUGH:
            print(f"  {rule}: {times} findings, {offered.get(rule, 0)} exercises")
    if options.sample and options.own:
        own = (maker.from_own(rule or "", mistake) for rule, mistake in rng.sample(errors, len(errors)))
        print_sample(islice(filter(None, own), options.sample))
    elif options.sample:
        names = [name for rule in sorted(offered) for name in stock.made(rule)]
        print_sample(map(stock.exercise, rng.sample(names, min(options.sample, len(names)))))


if __name__ == "__main__":
    main()
