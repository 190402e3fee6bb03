"""Words a second for tagging and parsing, on one core, beside spaCy's en_core_web_sm.

    python benchmarks/tagger.py TREEBANK.conllu [--peer PYTHON]

PYTHON is an interpreter that has spaCy and its model. Both sides get the treebank's tokens and sentences in one
batched call, and give tags, lemmas and a tree. Every run is a fresh process, so no side has met the words before.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import process_time

RUNS = 5
ONE_THREAD = dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"], "1")


def time_ours(sentences):
    from petals_dsl.english.parser import analyse, parse

    start = process_time()
    analyse("Ready.")
    loaded = process_time()
    parse([(text, spans) for text, spans in sentences])
    return loaded - start, process_time() - loaded


def time_spacy(sentences):
    import spacy

    start = process_time()
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp("Ready.")
    loaded = process_time()
    documents = (spacy.tokens.Doc(nlp.vocab, [text[start:end] for start, end in spans]) for text, spans in sentences)
    list(nlp.pipe(documents, batch_size=256))
    return loaded - start, process_time() - loaded


def run(python, side, payload):
    command = [python, __file__, "--side", side]
    done = subprocess.run(command, input=payload, stdout=subprocess.PIPE, check=True, env=os.environ | ONE_THREAD)
    return json.loads(done.stdout)


def compare(treebank, peer):
    from petals_dsl.english.conllu import read_tokens
    from petals_dsl.files import read_text

    sentences = read_tokens(read_text(treebank), str(treebank))
    payload = json.dumps(
        [
            (text[spans[0][0] : spans[-1][1]], [(start - spans[0][0], end - spans[0][0]) for start, end in spans])
            for text, spans in sentences
        ]
    ).encode()
    words = sum(len(spans) for _, spans in sentences)
    sides = {"petals-dsl": sys.executable} | ({"spaCy": peer} if peer else {})
    rounds = [{side: run(python, side, payload) for side, python in sides.items()} for _ in range(RUNS)]
    print(f"{words:,} words; CPU time, median of {RUNS} runs")
    for side in sides:
        load, work = (median(times[side][part] for times in rounds) for part in (0, 1))
        print(f"{side:<10} {words / work:>8,.0f} words/s  loading {load * 1000:.0f} ms")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--side"]:
        print(json.dumps({"petals-dsl": time_ours, "spaCy": time_spacy}[sys.argv[2]](json.load(sys.stdin))))
    else:
        arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
        arguments.add_argument("treebank", type=Path)
        arguments.add_argument("--peer", metavar="PYTHON")
        compare(**vars(arguments.parse_args()))
