"""Times whole `check` and `explain` processes on the built-in curriculum, and on generated ones of up to 5,000 rules.

Usage: python benchmarks/check.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from petals_dsl.files import BUILT_IN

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


def seconds(cache: Path, *arguments: object) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "petals_dsl", *map(str, arguments)]
    subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": str(cache)}, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print("| curriculum | check, first run | check again | explain |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "cache")
        folders = {f"{rules:,} more rules": generate(Path(scratch, str(rules)), rules) for rules in (500, 2500, 5000)}
        for name, folder in {"built-in": BUILT_IN, **folders}.items():
            checks = [seconds(cache, "check", folder) for _ in range(2)]
            explain = min(seconds(cache, "explain", "--curriculum", folder, "--text", "She go home.") for _ in range(3))
            print(f"| {name} | " + " | ".join(f"{each:.1f} s" for each in (*checks, explain)) + " |", flush=True)


if __name__ == "__main__":
    main()
