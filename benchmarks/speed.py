"""Builds and installs the wheel, and times it beside harper.js and through each interface, on one core.

    python benchmarks/speed.py DATA --harper FOLDER [--only ratios|server|memory|table]

DATA holds learner/ and clean/. FOLDER is where `npm install harper.js` was run. Harper is compared on the last 40
ELLIPSE essays, and the other input is from the two test sets. No profile was taken on these. They are timed and never
printed.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

SENTENCE = "She go to school every day.", "She goes to school every day."
ESSAY_WORDS, LONG_WORDS, RUNS, SERVER_MS = 300, 10_000, 5, 150
PETALS = [sys.executable, "-m", "petals_dsl"]
HARPER = ["node", Path(__file__).with_name("harper.mjs")]
# Each feature's options on the command line, its call in Python, and its request. FILE and FIXED stand for the input.
FEATURES = {
    "find and explain": ("explain FILE", "tutor.explain(text)", ("/api/explain", {})),
    "with rules only": ("explain FILE --rules-only", "ruling.explain(text)", None),
    "as JSON, or for editors": ("explain FILE --format json", None, ("/v2/check", None)),
    "with hints": ("explain FILE --hints", "hinting.explain(text)", ("/api/explain", {"hints": True})),
    "with a record": ("explain FILE --learner A", "knowing.explain(text)", ("/api/explain", {"learner": "B"})),
    "a correction": ("explain FILE --corrected FIXED", "tutor.explain(text, fixed)", ("/api/explain", "corrected")),
    "as a dialogue": (
        "explain FILE --dialogue", "list(tutor.converse_all([whole]))", ("/api/explain", {"dialogue": True})
    ),
    "with a trace": (
        "explain FILE --trace --format json", "tutor.explain(text, trace=True)", ("/api/explain", {"trace": True})
    ),
    "as a page": ("explain FILE --format html", None, ("/page/check", {})),
    "as a Word file": ("explain FILE --format docx --output OUT", None, None),
    "parse": ("parse FILE", "analyse(text)", ("/api/parse", {})),
}  # fmt: skip
# Run in a new process, which has explained only a short sample first.
IN_PYTHON = """
import sys, time
from pathlib import Path
from petals_dsl import Tutor
from petals_dsl.english.parser import analyse
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Source, Submission
tutor = Tutor()
hinting, knowing = Tutor(tutor.curriculum, hints=True), Tutor(tutor.curriculum, learner="C")
ruling = Tutor(tutor.curriculum, rules_only=True)
call = compile(sys.argv[1], "call", "eval")
for paths in sys.argv[2:]:
    text, fixed = (Path(path).read_text("utf-8") for path in paths.split(","))
    whole, start = Submission(Source(text)), time.perf_counter()
    result = eval(call)
    print(time.perf_counter() - start, len(result))
"""


def texts(data):
    """Lines of text with their corrections, up to the length of the long input."""
    stems = [data / "learner" / name for name in ("gmeg-fce-test", "jfleg-test")]
    sides = [
        [line for stem in stems for line in Path(f"{stem}{ending}").read_text("utf-8").splitlines()]
        for ending in (".txt", ".corrected.txt")
    ]
    return list(zip(*sides, strict=True))


def essays(pairs, size):
    essay, words = [], 0
    for pair in pairs:
        essay.append(pair)
        words += len(pair[0].split())
        if words >= size:
            yield tuple("\n\n".join(side) for side in zip(*essay, strict=True))
            essay, words = [], 0


def install(scratch):
    """From now on every process runs the package as a user has it: from a wheel, with its bytecode compiled."""
    os.environ.pop("PYTHONPYCACHEPREFIX", None)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, stdout=subprocess.DEVNULL)
    (wheel,) = scratch.glob("*.whl")
    timed([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--compile", "--target", scratch / "site", wheel])
    os.environ.update(PYTHONPATH=str(scratch / "site"), PYTHONSAFEPATH="1")


def timed(command, **variables):
    start = time.perf_counter()
    output = subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.PIPE, text=True).stdout
    return time.perf_counter() - start, output


def on_command_line(options, files, runs):
    def once():
        out = Path(f"{files[0]}.docx")
        out.unlink(missing_ok=True)
        names = {"FILE": files[0], "FIXED": files[1], "OUT": out}
        return timed([*PETALS, *(names.get(part, part) for part in options.split())])[0]

    return median(once() for _ in range(runs))


def in_python(call, *inputs):
    """The seconds for each input after the first, and how much came back."""
    output = timed([sys.executable, "-c", IN_PYTHON, call, *(",".join(map(str, files)) for files in inputs)])[1]
    return [tuple(map(float, line.split())) for line in output.splitlines()[1:]]


def over_http(port, request, pairs):
    (path, fields), key = request, Path(os.environ["XDG_DATA_HOME"], "petals-dsl/serve.key")
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        start = time.perf_counter()
        for text, fixed in pairs:
            body = {"text": text, **({"corrected": fixed} if fields == "corrected" else fields or {})}
            sent = urlencode(body | {"language": "en-US"}) if fields is None else json.dumps(body)
            connection.request("POST", path, sent, dict([key.read_text().strip().split(": ")]))
            response = connection.getresponse()
            answer = response.read()
            assert response.status == 200, answer[:200]
        return time.perf_counter() - start


@contextmanager
def server():
    with subprocess.Popen([*PETALS, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"127.0.0.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.terminate()


def shown(times):
    return " / ".join(f"{each * 1000:,.0f} ms" if each < 1 else f"{each:.1f} s" for each in times) or "-"


def school_essays(data):
    with (data / "learner/ellipse-essays.csv").open(encoding="utf-8", newline="") as file:
        return [max(row.values(), key=len) for row in csv.DictReader(file)]


def beside_harper(harper, scratch, texts):
    """Whole processes, each given the same essays one by one."""
    (one := scratch / "one.json").write_text(json.dumps([SENTENCE[0]]))
    (many := scratch / "many.json").write_text(json.dumps(texts))
    (folder := scratch / "essays").mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    words, rules = sum(len(text.split()) for text in texts), "--rules-only"
    sentence, essays = [*PETALS, "explain", "--text", SENTENCE[0]], [*PETALS, "explain", folder, "--jobs", "1"]

    def cold():
        first = timed([*sentence, rules], XDG_CACHE_HOME=tempfile.mkdtemp(dir=scratch))[0]
        return first, *(timed(each)[0] for each in ([*sentence, rules], sentence, [*HARPER, harper, one]))

    first, later, default, theirs = map(median, zip(*(cold() for _ in range(2 * RUNS + 1)), strict=True))
    their_rate = words / timed([*HARPER, harper, many])[0]
    rate, rules_rate = (words / timed([*essays, "--format", "json", *options])[0] for options in ([], [rules]))
    print("| | ours | Harper | times as fast | at least | holds |\n|---|--:|--:|--:|--:|---|")
    for name, figures, ratio, target in [
        ("Default, words a second", f"{rate:,.0f} | {their_rate:,.0f}", rate / their_rate, 1),
        ("Default, one sentence from cold", f"{default:.3f} s | {theirs:.2f} s", theirs / default, 3),
        (f"`{rules}`, words a second", f"{rules_rate:,.0f} | {their_rate:,.0f}", rules_rate / their_rate, 8),
        (
            f"`{rules}`, one sentence from cold, and with an empty cache",
            f"{later:.3f} s and {first:.3f} s | {theirs:.2f} s", theirs / max(first, later), 8,
        ),
    ]:  # fmt: skip
        print(f"| {name} | {figures} | {ratio:.2f} | {target} | {'yes' if ratio >= target else 'no'} |", flush=True)


def at_the_server(cores, essays):
    """The first essay only warms it up."""
    one_core = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    with server() as port:
        taken = 1000 * median([over_http(port, ("/api/explain", {}), [essay]) for essay in essays][1:])
    os.sched_setaffinity(0, one_core)
    holds = "holds" if taken <= SERVER_MS else "does not hold"
    print(
        f"The server, on {len(cores)} cores: {taken:.0f} ms for a new essay; at most {SERVER_MS} ms {holds}", flush=True
    )


def m2_file(data, files):
    path = data / "learner/gmeg-fce-test.m2"
    program = f"[each for found in tutor.explain_all(read_submissions(Path({str(path)!r}))) for each in found]"
    ((seconds, count),) = in_python(
        f"{program} if fixed == text else tutor.explain(text, fixed)", files["sample"], [path] * 2
    )
    print(f"An M2 file, read, parsed and diagnosed: {count / seconds:,.0f} explanations a second")


def memory(scratch, texts):
    """The essays are repeated up to a million words, which takes the proofreader about 40 minutes."""
    text, path = "\n\n".join(texts), scratch / "longer.txt"
    path.write_text("\n\n".join([text] * (times := round(1e6 / len(text.split())))), "utf-8")
    for options in ([], ["--rules-only"]):
        process = subprocess.Popen([*PETALS, "explain", path, "--format", "json", *options], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert not status
        print(f"{times * len(text.split()):,} words as one text {options}: {usage.ru_maxrss / 1024:.0f} MB", flush=True)


def table(files, inputs, in_essays):
    print("\nEach cell: one sentence / one essay / 10,000 words (over HTTP, as essays one after another)\n")
    print("| feature | command line | Python | HTTP |\n|---|---|---|---|")
    for name, (options, call, request) in FEATURES.items():
        # A server remembers the sentences that it has checked.
        with server() as port:
            command = [
                on_command_line(options, files[size], 1 if size == "long" else RUNS)
                for size in ("sentence", "essay", "long")
            ]
            python = [each for each, _ in in_python(call, *files.values())] if call else []
            batches = [[inputs["sample"]], [SENTENCE], [inputs["essay"]], in_essays] if request else []
            http = [over_http(port, request, batch) for batch in batches][1:]
            print(f"| {name} | {shown(command)} | {shown(python)} | {shown(http)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--harper", required=True)
    parser.add_argument("--only", choices=["ratios", "server", "memory", "table"])
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(cores := os.sched_getaffinity(0))})
    pairs = texts(options.data)
    long = next(essays(pairs, LONG_WORDS))
    in_essays = list(essays(zip(*(side.split("\n\n") for side in long), strict=True), ESSAY_WORDS))
    inputs = {"sample": in_essays[1], "sentence": SENTENCE, "essay": in_essays[0], "long": long}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ.update(XDG_DATA_HOME=folder, XDG_CACHE_HOME=folder)
        install(scratch)
        files = {size: (scratch / f"{size}.txt", scratch / f"{size}-fixed.txt") for size in inputs}
        for size, pair in inputs.items():
            for path, text in zip(files[size], pair, strict=True):
                path.write_text(text, "utf-8")
        if options.only in (None, "ratios"):
            beside_harper(options.harper, scratch, school_essays(options.data)[-40:])
            m2_file(options.data, files)
        if options.only in (None, "server"):
            at_the_server(cores, in_essays)
        if options.only in (None, "memory"):
            memory(scratch, school_essays(options.data))
        if options.only in (None, "table"):
            table(files, inputs, in_essays)


if __name__ == "__main__":
    main()
