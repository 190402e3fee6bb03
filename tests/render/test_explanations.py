import io
import json
from dataclasses import replace

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.console import Console
from rich.text import Text

from petals_dsl import model
from petals_dsl.diagnostics import Location
from petals_dsl.files import BUILT_IN
from petals_dsl.model import Explanation, Source
from petals_dsl.model.discourse import Join, Tree
from petals_dsl.render.json import as_json
from petals_dsl.render.markdown import as_markdown
from petals_dsl.render.results import Result
from petals_dsl.render.terminal import print_explanations
from petals_dsl.render.text import plain

LABELS = {"see-also": "See also", "media": "Watch", "nothing-found": "Nothing found."}
RULE = model.Candidate("rule", 0.9, "Add -s.", "teach", Location("kb/a.yaml", 5, 11))
EXAMPLE = model.Candidate("example", 0.2, "He runs.", "show")
TRACE = model.Trace(
    steps=(model.Step("malrule agreement", Location("rules/a.petals", 3, 1), (("verb", "go"),)),),
    plans=(model.PlanTrace("praise", Location("rules/b.petals", 7, 1), False, "aware(rule)", (("level", "A1"),)),),
    pool=(RULE, EXAMPLE),
    dropped=(model.Dropped(EXAMPLE, "too uncertain"),),
    rankings=(
        model.Ranking((0,), ("rule",), 1.25, {"order": 1.0}),
        model.Ranking((0, 1), ("rule", "example"), 0.5, {"order": 0.25}),
    ),
    tree=Tree(("A [b]rule[/b].", "A fix."), (Join(0, 1, 2, "SN", "reason"),)),
)


def explained(marked, replacement="goes", file=None, record=None, **fields):
    """The result for a text whose last line has its error in «guillemets»."""
    start, end = marked.index("«"), marked.index("»") - 1
    text = marked.replace("«", "").replace("»", "")
    sentence = text.rfind("\n", 0, start) + 1, len(text)
    propositions = (model.Proposition("rule", 0.9, "Add -s."),)
    plain = Explanation(
        start, end, text[start:end], replacement, sentence, "s", "VERB", "wrong", "Add -s.", propositions
    )
    return Result(Source(text, file, record), [replace(plain, **fields)])


def printed(*results, full_trace=False, **options):
    console = Console(file=io.StringIO(), **{"force_terminal": False, **options})
    print_explanations(console, results, LABELS, full_trace=full_trace)
    return console.file.getvalue()


FULL = explained(
    "She «go» home.",
    see_also=(model.Term("subject", "the subject", "Who acts."), model.Term("verb", "verb", "The action.")),
    media=(model.Link("In sign", "https://example.org/a (1)"),),
    words={"subject": "She"},
)


def test_the_terminal_shows_the_sentence_then_the_paragraph():
    assert printed(FULL).splitlines() == [
        "She [go] home.",
        "  Add -s.",
        "  See also: the subject, verb",
        "  Watch: In sign <https://example.org/a (1)>",
    ]


@pytest.mark.parametrize(
    ("marked", "replacement", "shown"),
    [
        ("Go to «»shop.", "the ", "Go to [^] shop."),
        ("I like«».", " it", "I like [^]."),
        ("Yes«» I do.", ",", "Yes[^] I do."),
        ("Discuss «about »it.", "", "Discuss [about] it."),
        ("Yes« », I do.", "", "Yes[ ], I do."),
        ("She «go»\r\n  home.", "goes", "She [go] home."),
        ("[/b] :smile: \x1b[2J«go»\x07", "goes", "[/b] :smile: [2J[go]"),
        ("a" * 900 + " «go» " + "b" * 900, "goes", "…" + "a" * 199 + " [go] " + "b" * 199 + "…"),
    ],
    ids=lambda value: value[:12],
)
def test_the_error_is_marked_without_colour(marked, replacement, shown):
    assert printed(explained(marked, replacement)).splitlines()[-2] == shown


def test_a_terminal_gets_colour_and_wrapped_lines():
    result = explained("One two three «four five» six seven.", text="Words go on and on and on and on.")
    shown = Text.from_ansi(printed(result, force_terminal=True, color_system="standard", no_color=False, width=22))
    lines = ["One two three [four", "five] six seven.", "  Words go on and on", "  and on and on."]
    assert shown.plain.splitlines() == lines
    assert shown.plain[shown.spans[0].start : shown.spans[0].end] == "[four"


def test_headings_say_where_each_error_is():
    results = [
        explained("Hi.\n\nShe «go».", file="a.txt"),
        explained("Hi.\nShe «go».", file="b.docx"),
        Result(Source("Fine.", "c.csv", 1), []),
        explained("She «go».", file="c.csv", record=2),
        Result(Source("Fine.", "d.csv", 1), []),
        Result(Source("Fine.", "d.csv", 2), []),
    ]
    blocks = printed(*results).split("\n\n")
    assert [block.split("\n")[0] for block in blocks[:3]] == ["a.txt, line 3", "b.docx, paragraph 2", "c.csv, record 2"]
    assert blocks[3:] == ["d.csv\nNothing found.\n"]


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("render", [printed, lambda result, full_trace: as_markdown([result], LABELS, full_trace)])
def test_the_trace_shows_each_decision_and_only_the_full_one_the_idle_plans(render, full):
    shown = render(explained("She «go».", trace=TRACE), full_trace=full)
    assert ("not fired  praise: aware(rule)" in shown) == full
    for part in ["agreement  (rules/a.petals:3)", "verb = go", "(kb/a.yaml:5)", "too uncertain", "1.25", "0.50"]:
        assert part in shown


def test_json_follows_its_schema():
    schema = json.loads((BUILT_IN / "grammar" / "explanations.schema.json").read_text("utf-8"))
    results = [Result(Source(""), []), FULL, explained("«go»", None, "a.m2", 1, rule=None, trace=TRACE)]
    document = json.loads(as_json(results))
    jsonschema.validate(document, schema)
    assert document["sources"][1] == {"file": None, "record": None, "text": "She go home.", "unchecked": []}
    first, second = document["explanations"]
    assert (first["source"], first["start"], first["end"], first["see_also"]) == (1, 4, 6, ["the subject", "verb"])
    assert "trace" not in first
    assert second["trace"]["dropped"][0]["reason"] == "too uncertain"


def test_json_keeps_control_characters_but_never_prints_them():
    text = "é\x1b\x9b\u202e\ud800"
    output = as_json([Result(Source(text), [])])
    assert output.replace("\n", "").isprintable()
    assert json.loads(output)["sources"][0]["text"] == text


def test_markdown_has_the_same_parts():
    assert as_markdown([FULL], LABELS).split("\n\n") == [
        "> She \\[**go**\\] home.",
        "Add -s.",
        "See also: the subject, verb",
        "Watch: [In sign](https://example.org/a%20%281%29)\n",
    ]


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from([*"a1 .)-+=#>*_`~[]!\\|", "(x)", "<b>", "&lt;", "    "]), min_size=1).map("".join))
def test_text_stays_text_in_markdown(text):
    text += "z"
    tokens = MarkdownIt("js-default", {"html": True}).parse(as_markdown([explained(f"{text} «go»", text=text)], LABELS))
    quoted, paragraph = ("".join(c.content for c in token.children) for token in tokens if token.type == "inline")
    assert (quoted, paragraph) == (f"{text.lstrip()} [go]", text.lstrip())
    assert {token.tag for token in tokens} == {"blockquote", "p", ""}


def test_plain_text_has_no_markup_or_control_characters():
    assert plain("[bold]a\x1b\x9b\nb").plain == "[bold]a\nb"
