import json

import pytest

from petals_dsl.evaluation.phrasing_data import read_flights


def request(*prepositions):
    rows = [("list", "VERB", 0, "root", "O"), ("all", "DET", 3, "det", "O"), ("flights", "NOUN", 1, "obj", "O")]
    for preposition in prepositions:
        rows.append((preposition, "ADP", len(rows) + 2, "case", "O"))
        rows.append(("old", "PROPN", 3, "nmod", f"B-{preposition}"))
        rows.append(("sarum", "PROPN", len(rows), "flat", f"I-{preposition}"))
    return dict(zip(["tokens", "upos", "heads", "deprels", "slots"], zip(*rows, strict=True), strict=True))


def save(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return path


def test_the_phrase_is_the_nouns_subtree_with_one_word_for_each_slot(tmp_path):
    (flight,) = read_flights(save(tmp_path / "one.jsonl", request("to")))
    assert flight == ((("{noun}flights", "to", "{to}"), (-1, 0, 1)), ("flights", "to", "old sarum"))


def test_only_the_learned_generators_answer_a_novel_set(tmp_path, petals):
    train = save(tmp_path / "train.jsonl", request("from", "to"), request("to", "via"), request("to"))
    test = save(tmp_path / "test.jsonl", request("from", "to", "via"), request("to"), request("to"), request("past"))
    result = json.loads(petals("evaluate", "phrasing", "--train", train, "--test", test, "--format", "json").output)
    assert result["sets"] == {"seen": 1, "novel": 2}
    for name, novel in [("nlg1", 0), ("nlg2", 0.5), ("nlg3", 0.5)]:
        for measure in ("answered", "attributes_right", "matched"):
            assert [result["metrics"][f"{name}_{part}_{measure}"] for part in ("seen", "novel")] == [1, novel]
    assert result["inputs"][1]["outputs"]["nlg3"] == "flights to old sarum"
    assert "novel" not in petals("evaluate", "phrasing", "--train", train, "--test", train).output


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([1], "JSON object"),
        (request() | {"slots": ["O"]}, "of one length"),
        (request() | {"heads": [0, "3", 1]}, "of one length"),
        (request() | {"heads": [0, 3, 2]}, "not a tree"),
        (request() | {"tokens": ["list", "{x}", "flights"]}, "cannot be empty"),
        (request() | {"tokens": ["list", "all", "trains"]}, "no phrases"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, petals, record, cause):
    path = save(tmp_path / "bad.jsonl", record)
    result = petals("evaluate", "phrasing", "--train", path, "--test", path)
    assert result.exit_code == 2
    assert cause in " ".join(result.output.split())
