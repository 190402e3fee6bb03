"""Scores the built-in curriculum. It prints figures only, so it can run on the test sets.

    python benchmarks/accuracy.py DATA SCORER --peer PYTHON [--split dev] [--rules-only]

DATA holds learner/ and clean/. SCORER is score_corrections.py, and PYTHON an interpreter with errant for it to run in.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from petals_dsl.identify.readers import read_submissions

NOT_GRAMMAR = {"SPELL", "ORTH", "PUNCT", "OTHER", "NOUN", "VERB", "ADJ", "ADV", "UNK"}
# Runs the scorer as it is, and has each comparison it makes print its table of types too.
WITH_TYPES = """
import runpy, subprocess, sys
run = subprocess.run
def with_types(command, **options):
    if "-filt" not in command:
        print(run([*command, "-cat", "2"], **options).stdout, file=sys.stderr)
    return run(command, **options)
subprocess.run = with_types
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def explain(*arguments):
    command = [sys.executable, "-m", "petals_dsl", "explain", *arguments, "--format", "json"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def found(stem, options, by_type):
    """The scores against one person's corrections, and against the best fitting of all four."""
    with tempfile.TemporaryDirectory() as folder:
        findings, first = Path(folder, "found.json"), Path(folder, "first.m2")
        findings.write_bytes(explain(f"{stem}.txt", "--lines", *options.mode))
        lines = Path(f"{stem}.m2").read_text("utf-8").splitlines(keepends=True)
        first.write_text("".join(line for line in lines if not re.match(r"A .*\|[1-9]$", line)), "utf-8")
        command = [options.peer, "-c", WITH_TYPES, options.scorer, f"{stem}.txt"]
        one, four = (
            subprocess.run([*command, gold, findings], check=True, capture_output=True, text=True)
            for gold in (first, f"{stem}.m2")
        )
    for kind, *figures in filter(None, map(str.split, four.stderr.splitlines())):
        if len(figures) == 6 and figures[0].isdigit():
            by_type[kind].update(dict(zip(("right", "wrong", "missed"), map(int, figures), strict=False)))
    return f"one reference: {one.stdout.strip()}\n  four references: {four.stdout.strip()}"


def false_alarms(options):
    """The odd lines were read while the thresholds were set, and the even ones never."""
    lines = (options.data / "clean/cweb-dev.txt").read_text("utf-8").splitlines()[options.split == "test" :: 2]
    words = len(" ".join(lines).split())
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "clean.txt")).write_text("\n\n".join(lines), "utf-8")
        for name, flags in (("as one text", []), ("each sentence alone", ["--lines"])):
            verdicts = [each["verdict"] for each in json.loads(explain(path, *flags, *options.mode))["explanations"]]
            print(f"CWEB, {words:,} words, {name}: {verdicts.count('wrong')} wrong, {len(verdicts)} of any kind")


def explained(stem, by_type):
    """The M2 file only says where the annotator's edits are, and of what type. `explain` never sees it."""
    output = json.loads(explain(f"{stem}.txt", "--corrected", f"{stem}.corrected.txt", "--lines"))
    text, specific, offset = output["sources"][0]["text"], defaultdict(list), 0
    every, grammar = Counter(), Counter()
    for each in output["explanations"]:
        specific[text.count("\n", 0, each["start"])].append(each)
    for row, (line, record) in enumerate(zip(text.splitlines(), read_submissions(Path(f"{stem}.m2")), strict=True)):
        for report in record.reports:
            kind = report.code.partition(":")[2] or report.code
            # The two files space their words differently, so places are compared by the characters before them.
            start, end = (letters(record.source.text, place) for place in (report.start, report.end))
            spans = [(letters(line, e["start"] - offset), letters(line, e["end"] - offset), e) for e in specific[row]]
            touching = [each for each in spans if each[0] <= end and start <= each[1]]
            nearest = min(touching, key=lambda each: abs(each[0] - start) + abs(each[1] - end), default=None)
            tally = {"edits": 1, "specific": bool(nearest and nearest[2]["rule"] and nearest[2]["words"])}
            for total in (by_type[kind], every, *([] if kind in NOT_GRAMMAR else [grammar])):
                total.update(tally)
        offset += len(line) + 1
    shares = (f"{n['specific'] / n['edits']:.1%} of {n['edits']}" for n in (every, grammar))
    return "a specific rule for {} edits, and for {} grammar edits".format(*shares)


def letters(text, end):
    return len("".join(text[:end].split()))


def share(part, whole):
    return f"{100 * part / whole:.0f}" if whole else "-"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("scorer")
    parser.add_argument("--peer", required=True)
    parser.add_argument("--split", default="test")
    parser.add_argument("--rules-only", dest="mode", action="store_const", const=["--rules-only"], default=[])
    options = parser.parse_args()
    by_type = defaultdict(Counter)
    for name in ("jfleg", "gmeg-fce"):
        stem = options.data / "learner" / f"{name}-{options.split}"
        print(stem.name, found(stem, options, by_type), explained(stem, by_type), sep="\n  ")
    print("\n| type | findings | precision | recall | corrections | with a specific rule |\n|---" + "|--:" * 5 + "|")
    for kind, n in sorted(by_type.items(), key=lambda item: -item[1]["right"] - item[1]["missed"]):
        precision, recall = share(n["right"], n["right"] + n["wrong"]), share(n["right"], n["right"] + n["missed"])
        cells = kind, n["right"] + n["wrong"], precision, recall, n["edits"], share(n["specific"], n["edits"])
        print("| " + " | ".join(map(str, cells)) + " |")
    false_alarms(options)


if __name__ == "__main__":
    main()
