import random
import re
from pathlib import Path

import pytest

from petals_dsl.dsl.syntax.formatting import format_file
from petals_dsl.dsl.syntax.parsing import parse_file

SHIPPED = sorted((Path(__file__).parents[2] / "rules").rglob("*.petals"))
UNTIDY = """# About this file

define a( word ):"a/b"   # beside
  define b(word) : a
# On the malrule
malrule   m : find < one : "a"/ b ? ...  two:( a )* "c" >   unless late : one . next
"""
UNTIDY = UNTIDY.replace(" . ", " .") + '  # inside\n is a\n\n fix one->"x #1"\n# The end'
TIDY = """# About this file

define a(word): "a/b"  # beside
define b(word): a

# On the malrule
malrule m:
    find <one:"a"/b? ... two:(a)* "c">
    # inside
    unless late: one.next is a
    fix one -> "x #1"

# The end
"""


def meaning(text):
    def bare(node):
        kind, _, _, value, children = node
        return kind, value, [bare(child) for child in children]

    blocks, slips = parse_file(text)
    assert not slips
    return [bare(block) for block in blocks]


def test_it_lays_out_a_folder_and_keeps_the_comments(petals, overlay):
    path = overlay.write("rules/mine.petals", UNTIDY).path / "rules/mine.petals"
    assert petals("format", overlay.path, "--check").exit_code == 1
    assert path.read_text("utf-8") == UNTIDY
    assert petals("format", overlay.path).output == f"Laid out {path}\n"
    assert path.read_text("utf-8") == TIDY
    assert petals("format", overlay.path, "--check").exit_code == 0


def test_a_file_with_a_mistake_is_left_and_the_others_are_done(petals, overlay):
    overlay.write("rules/a.petals", "define  a: (1\n").write("rules/b.petals", "define  b: 1\n")
    result = petals("format", overlay.path)
    assert result.exit_code == 2 and 'a.petals:1:14: A ")" is missing here.' in result.output
    assert [path.read_text("utf-8") for path in sorted(overlay.path.glob("rules/*"))] == [
        "define  a: (1\n",
        "define b: 1\n",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_any_spacing_gives_the_same_rules_and_comments_and_is_then_settled(seed):
    chance = random.Random(seed)
    text = chance.choice(SHIPPED).read_text("utf-8")
    gaps = re.compile(r'("(?:\\.|[^"\\\n])*"|#.*|^(?:\S+ )+?\S*:)| ', re.MULTILINE)
    shaken = gaps.sub(lambda gap: gap[1] or chance.choice([" "] * 9 + ["   ", "\n  ", "  # aside\n "]), text)
    tidy = format_file(shaken)
    assert meaning(tidy) == meaning(text)
    assert tidy.count("#") == shaken.count("#")
    assert format_file(tidy) == tidy
