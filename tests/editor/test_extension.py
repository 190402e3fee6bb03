import json
import re
from pathlib import Path

from lark import Lark

from petals_dsl.dsl.syntax.errors import BLOCK_KINDS

ROOT = Path(__file__).parents[2]
EXTENSION = ROOT / "editors/vscode"
MANIFEST = json.loads((EXTENSION / "package.json").read_text("utf-8"))
COLOURS = json.loads((EXTENSION / MANIFEST["contributes"]["grammars"][0]["path"]).read_text("utf-8"))["repository"]


def words_of(rule):
    return set(re.search(r"\(([a-z|-]{20,})\)", COLOURS[rule]["match"])[1].split("|"))


def test_the_coloured_keywords_are_those_of_the_grammar():
    terminals = Lark(
        (ROOT / "grammar/petals.lark").read_text("utf-8"), start=["block", "expression"], parser="lalr"
    ).terminals
    keywords = {each.pattern.value for each in terminals if re.fullmatch(r"[a-z][a-z-]*", each.pattern.value)}
    assert words_of("heading") == set(BLOCK_KINDS)
    assert words_of("heading") | words_of("keyword") == keywords


def test_a_keyword_inside_a_name_is_not_coloured():
    assert re.findall(COLOURS["keyword"]["match"], "when error.fix is in-place or not-in") == ["when", "is", "or"]


def test_the_files_that_the_manifest_names_are_there():
    (language,) = MANIFEST["contributes"]["languages"]
    assert (EXTENSION / MANIFEST["main"]).is_file()
    assert json.loads((EXTENSION / language["configuration"]).read_text("utf-8"))["comments"] == {"lineComment": "#"}
