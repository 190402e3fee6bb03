"""Times learning a response grammar from marked answers, and matching 30 optional words.

Usage: python benchmarks/responses.py FOLDER (with referenceGrammar.xml and answers-train.tsv)
"""

import sys
import time
import timeit
from pathlib import Path

from petals_dsl.cli.practice_files import read_marked
from petals_dsl.dsl.syntax.response_syntax import parse_response
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.grammar_files import read_grammar
from petals_dsl.practice.learning import METHODS, learn

WORDS, RUNS = 30, 2_000


def main(folder: Path) -> None:
    start = time.process_time()
    grammar = read_grammar(folder / "referenceGrammar.xml")
    seconds = time.process_time() - start
    print(f"reading {len(grammar.exercises)} prompts and inducing {len(grammar.templates)} templates: {seconds:.2f} s")
    marked = read_marked(folder / "answers-train.tsv", grammar)
    for method in METHODS:
        start = time.process_time()
        learn(grammar, marked, method)
        print(f"{method}: learning from {len(marked):,} answers: {time.process_time() - start:.2f} s")
    answer = " ".join(f"word{number}" for number in range(WORDS))
    for kind, text in (("plain", answer), ("optional", answer.replace("word", "?word"))):
        exercise = Exercise("timed", "", [parse_response(text)])
        timer = timeit.Timer(lambda exercise=exercise: exercise.accepts(answer), timer=time.process_time)
        print(f"matching {WORDS} {kind} words: {timer.timeit(RUNS) / RUNS * 1e6:.0f} µs")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
