"""Times a whole `check` process on the built-in curriculum, and on generated ones of up to 5,000 rules.

Usage: python benchmarks/check.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RULES_A_FILE = 100
RULE = """  - id: rule-{n}
    class: spelling
    level: A2
    ideas: noun
    text: Write this word in full.
    reasoning: We only write "{{word}}" in text messages.
    examples: Please call me.
"""
MALRULE = """malrule rule-{n}:
    find word ("zq{n}")
    fix word -> "please"
    flags "Help [zq{n}]." -> "please"

"""


def generate(folder: Path, rules: int) -> Path:
    for name in ("kb", "rules"):
        (folder / name).mkdir(parents=True)
    for first in range(0, rules, RULES_A_FILE):
        numbers = range(first, first + RULES_A_FILE)
        (folder / f"kb/{first}.yaml").write_text("rules:\n" + "".join(RULE.format(n=n) for n in numbers))
        (folder / f"rules/{first}.petals").write_text("".join(MALRULE.format(n=n) for n in numbers))
    return folder


def seconds(cache: Path, *arguments: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "petals_dsl", "check", *arguments]
    subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": str(cache)}, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print(f"{'curriculum':<24}{'first run':>12}{'again':>10}")
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "cache")
        print(f"{'built-in':<24}{seconds(cache):>10.2f} s{seconds(cache):>8.2f} s")
        for rules in (500, 2500, 5000):
            folder = generate(Path(scratch, str(rules)), rules)
            print(f"{f'{rules:,} more rules':<24}{seconds(cache, folder):>10.2f} s{seconds(cache, folder):>8.2f} s")


if __name__ == "__main__":
    main()
