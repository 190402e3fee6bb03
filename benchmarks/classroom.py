"""A class from roster to report, as three commands: `python benchmarks/classroom.py [ESSAYS]`.

Each essay is 300 words of the sample class's sentences, varied and in a seeded order, with a table and tracked changes.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from petals_dsl.identify.readers import read_submissions

WORDS = 300
SAMPLES = Path(__file__).parents[1] / "examples" / "class"
TRACKED = (
    '<w:del {0} w:id="1" w:author="Teacher"><w:r><w:delText>on</w:delText></w:r></w:del>',
    '<w:ins {0} w:id="2" w:author="Teacher"><w:r><w:t>in</w:t></w:r></w:ins>',
)
COMMANDS = (
    "draft roster.csv --assignment Task",
    "handout Task-review.xlsx --format docx",
    "report --format html --output report.html",
)


def varied(sentence: str, chance: random.Random) -> str:
    """Sentences that are the same are parsed only once, and a real class has few of those."""
    return f"{sentence[:-1]} at {chance.randrange(1, 13)}:{chance.randrange(10, 60)}{sentence[-1]}"


def sample_sentences() -> list[str]:
    texts = [read_submissions(path)[0].source.text for path in sorted(SAMPLES.glob("*/*.docx"))]
    return [sentence for text in texts for sentence in re.findall(r"[A-Z][^.?\n]*[.?]", text)]


def write_class(folder: Path, essays: int) -> None:
    sentences, chance = sample_sentences(), random.Random(0)
    for number in range(essays):
        document, words = docx.Document(), 0
        document.add_table(1, 2).cell(0, 0).text = f"Essay {number}"
        while words < WORDS:
            paragraph = document.add_paragraph(" ".join(varied(each, chance) for each in chance.sample(sentences, 3)))
            words += len(paragraph.text.split())
        paragraph.add_run(" I am interested ")
        paragraph._p.extend(parse_xml(change.format(nsdecls("w"))) for change in TRACKED)
        paragraph.add_run(" music.")
        document.save(str(folder / f"{number}.docx"))
    rows = (f"Learner {number},Class {number % 4},B1,{number}.docx\n" for number in range(essays))
    (folder / "roster.csv").write_text("learner,class,level,file\n" + "".join(rows), "utf-8")


def clocks() -> tuple[float, float]:
    return time.perf_counter(), os.times().children_user + os.times().children_system


def main(essays: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), essays)
        times = [clocks()]
        for command in COMMANDS:
            arguments = [sys.executable, "-m", "petals_dsl", *command.split(), "--store", "records.sqlite"]
            subprocess.run(arguments, cwd=folder, check=True)
            times.append(clocks())
    names = [*(command.split()[0] for command in COMMANDS), "all"]
    for name, start, end in zip(names, [*times[:-1], times[0]], [*times[1:], times[-1]], strict=True):
        print(f"{name:8} {end[0] - start[0]:5.1f} s, {end[1] - start[1]:5.1f} s of CPU")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 120)
