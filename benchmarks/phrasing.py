"""CPU time to train each generator and to generate: `python benchmarks/phrasing.py FOLDER`.

FOLDER holds atis-train.jsonl and atis-dev.jsonl.
"""

import sys
from pathlib import Path
from statistics import fmean
from time import process_time

from petals_dsl.evaluation.phrasing_data import read_flights
from petals_dsl.realization.generators import GENERATORS


def timed(action, *arguments):
    start = process_time()
    return action(*arguments), process_time() - start


def main(folder):
    examples = [flight.example for flight in read_flights(folder / "atis-train.jsonl")]
    inputs = {flight.example.attributes for flight in read_flights(folder / "atis-dev.jsonl")}
    print(f"{len(examples):,} training phrases, {len(inputs)} distinct inputs")
    for name, learn in GENERATORS.items():
        generator, training = timed(learn, examples)
        times = [1000 * timed(generator.generate, attributes)[1] for attributes in sorted(inputs)]
        print(f"{name}: trains in {training:.2f} s; a phrase takes {fmean(times):.2f} ms, and {max(times):.2f} at most")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
