"""The orderer's speed beside a plain beam, and what pruning costs: `python benchmarks/ordering.py`."""

import time
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

from petals_dsl.curriculum.corpus import read_corpus
from petals_dsl.files import BUILT_IN, read_text
from petals_dsl.planning.ordering import MAX_POOL, Item, Orderer
from petals_dsl.sequence import beam
from petals_dsl.sequence.settings import OrderingSettings

PARAGRAPHS, _ = read_corpus(read_text(BUILT_IN / "corpus" / "teacher-paragraphs.tsv"), "corpus", None)
TAGS = sorted({tag for paragraph in PARAGRAPHS for tag in paragraph.tags})
DEFAULT = OrderingSettings()
THESIS = replace(DEFAULT, scorer="product-over-average")
EDGE = "<s>"


class PlainBeam:
    """The search as the thesis describes it: lists of sequences, each scored whole with its product(p/avg)."""

    def __init__(self):
        pairs = Counter(pair for _, tags in PARAGRAPHS for pair in pairwise((EDGE, *tags, EDGE)))
        counts = Counter(tag for _, tags in PARAGRAPHS for tag in (*tags, EDGE))
        base = {tag: (count + 1) / (counts.total() + len(counts)) for tag, count in counts.items()}
        weight = THESIS.smoothing
        chances = {(a, b): (pairs[a, b] + weight * base[b]) / (counts[a] + weight) for a in counts for b in counts}
        average = sum(chances.values()) / len(chances)
        self.ratios = {pair: chance / average for pair, chance in chances.items()}

    def order(self, pool):
        total = sum(item.certainty for item in pool)

        def score(sequence, finished=False):
            markov, value, last = 1.0, 0.0, EDGE
            for index in sequence:
                item = pool[index]
                markov *= self.ratios[last, item.tag]
                value += item.certainty
                last = item.tag
            if finished:
                markov *= self.ratios[last, EDGE]
            return 2 * markov + 2 * value / total + 1 / len(sequence)

        best, kept = [], [()]
        for _ in pool:
            longer = [(*each, index) for each in kept for index in range(len(pool)) if index not in each]
            # The list holds the best of every length so far, each once.
            kept = best = sorted(dict.fromkeys(best + longer), key=score, reverse=True)[: THESIS.beam_width]
        return max(best, key=lambda sequence: score(sequence, finished=True))


def pools(size, count):
    """All different, so that no answer is remembered."""
    random = Random(size)
    return [
        tuple(Item(random.choice(TAGS), min(1, random.uniform(0.3, 1.1))) for _ in range(size)) for _ in range(count)
    ]


def milliseconds(make, offers):
    """CPU time for one pool, in the best of five rounds. Each round has a new orderer, with nothing remembered."""
    rounds = []
    for _ in range(5):
        orderer = make()
        start = time.process_time()
        for pool in offers:
            orderer.order(pool)
        rounds.append(time.process_time() - start)
    return 1000 * min(rounds) / len(offers)


def ours(settings):
    return lambda: Orderer(TAGS, PARAGRAPHS, settings)


def main():
    eights = pools(8, 40)
    plain = milliseconds(PlainBeam, eights)
    print(f"8 propositions, plain beam: {plain:.2f} ms")
    for settings in (DEFAULT, THESIS):
        taken = milliseconds(ours(settings), eights)
        print(f"8 propositions, {settings.scorer}: {taken:.2f} ms, {plain / taken:.1f} times faster")
    for size in (3, 4, 5, 6, 7, 10, 12, 20, MAX_POOL):
        taken = milliseconds(ours(DEFAULT), pools(size, 200 if size < 8 else 5))
        print(f"{size} propositions, log-odds: {taken:.3f} ms")

    orderer = ours(DEFAULT)()
    for size in (11, 13):
        problems = [orderer.problem(pool) for pool in pools(size, 100)]
        scores = [[next(beam.search(each, width)).score for width in (DEFAULT.beam_width, 10**6)] for each in problems]
        print(f"{size} propositions: the beam finds the best score in {sum(a == b for a, b in scores)} of 100 pools")


if __name__ == "__main__":
    main()
