"""Damaged input files give explanations or a located message, and nothing else."""

import json
import random

import pytest

from petals_dsl import Tutor
from petals_dsl.diagnostics import InputError
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Edit
from petals_dsl.render.json import as_json
from petals_dsl.render.markdown import as_markdown
from petals_dsl.render.results import Result

TEXT = "She go to the 😀 café. Did you went?"
REPLY = {
    "matches": [
        {"offset": 4, "length": 2, "replacements": [{"value": "goes"}], "rule": {"id": "HE_VERB_AGR"}},
        {"offset": 17, "length": 4, "replacements": [{"value": "cafe"}], "rule": {"id": "MORFOLOGIK_RULE_EN_US"}},
        {"offset": 31, "length": 4, "replacements": [{"value": "go"}], "rule": {"id": "DID_PAST"}},
    ]
}
SEEDS = {
    "a.txt": "Title\r\n\r\nShe go to school,and he don't.\nI am agree… “Did you went?” 1. a apple\n",
    "a.md": "# She go\n\n> He *go* to [a apple](x) "
    "`he go` &amp; <b>it have</b>\n\n```\nhe go\n```\n- i like\n| a | b |\n",
    "a.csv": 'original;corrected\n"She go, to school";She goes to school.\nHe dont;"He doesn\'t!"\n',
    "a.m2": "S She go to school , do n't .\nA 1 2|||R:VERB:SVA|||goes|||REQUIRED|||-NONE-|||0\n"
    "A 3 3|||M:DET|||the|||REQUIRED|||-NONE-|||0\nA 4 7|||U:OTHER||||||REQUIRED|||-NONE-|||0\n",
    "a.json": '[{"sentence": "She go home.", "start": 4, "end": 6, "code": "third-person-s", "fix": "goes", '
    '"words": {"subject": "She"}}, {"sentence": "I have [] cat.", "code": "M:DET", "fix": "a"}]',
    "a.yaml": "- sentence: She [go] home.\n  code: R:VERB:SVA\n  fix: goes\n  words: {verb: go}\n",
    "a.conllu": "# text = She don't go\n1\tShe\tshe\tPRON\tPRP\t_\t4\tnsubj\t_\t_\n2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n"
    "2\tdo\tdo\tAUX\tVBP\t_\t4\taux\t_\t_\n3\tn't\tnot\tPART\tRB\t_\t4\tadvmod\t_\t_\n"
    "4\tgo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n",
    "reply.json": json.dumps(REPLY),
}
JUNK = [*"\n\r\t ,;:\"'[]{}|*`<>&#_-\\0179’é😀\u0301\u200b\x1b", "-1", "99999999999", "null", "\\ud800", "\n\n", "  "]


def damaged(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 1, 4, 15])
        borrowed = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(["", rng.choice(JUNK), text[borrowed : borrowed + 8]]) + text[end:]
    return text


def fuzz(tutor, folder, name, rounds):
    rng, path, submissions = random.Random(name), folder / name, []
    for _ in range(rounds):
        path.write_bytes(damaged(SEEDS[name], rng).encode())
        try:
            submissions += read_submissions(TEXT, errors=path) if name == "reply.json" else read_submissions(path)
        except InputError as error:
            assert name in str(error)
    results = [
        Result(each.source, found) for each, found in zip(submissions, tutor.explain_all(submissions), strict=True)
    ]
    for source, found, *_ in results:
        assert all(each.text and each.original == source.text[each.start : each.end] for each in found)
        edits = [Edit(each.start, each.end, each.original) for each in found]
        assert apply_edits(source.text, edits) == source.text, "the spans overlap"
    assert json.loads(as_json(results))["explanations"]
    assert "\x1b" not in as_markdown(results, tutor.curriculum.labels)


@pytest.mark.parametrize("name", SEEDS)
def test_a_damaged_file_never_gives_a_traceback(english, built_in, tmp_path, name):
    fuzz(Tutor(built_in, rules_only=True), tmp_path, name, rounds=150)
    fuzz(english, tmp_path, name, rounds=15)
