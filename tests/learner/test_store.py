import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from petals_dsl.learner.store import Store, default_path
from petals_dsl.learner.summaries import export


@pytest.fixture
def store(tmp_path):
    return tmp_path / "records" / "class.sqlite"


@pytest.fixture
def hand_in(petals, small, store):
    def run(name, text="She go home.", *options):
        return petals(
            "explain", "--text", text, "--curriculum", small.path, "--learner", name, "--store", store, *options
        )

    return run


def test_nothing_is_written_without_a_learner(petals, small, store, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    petals("explain", "--text", "She go home.", "--curriculum", small.path, "--store", store)
    assert "No learners yet" in petals("learner", "list").output
    assert not store.parent.exists()
    assert not (tmp_path / "data").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="uses the XDG data folder and POSIX modes")
def test_the_default_store_is_private(petals, small, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    petals("explain", "--text", "She go home.", "--curriculum", small.path, "--learner", "Pat")
    assert (default_path().stat().st_mode & 0o777, default_path().parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_list_show_and_export(petals, hand_in, store):
    name = "Zoë'); DROP TABLE learners; [/b]"
    hand_in(name, "She go home.", "--level", "a1")
    hand_in(name.upper(), "He go out.")
    assert f"{name}  A1" in petals("learner", "list", "--store", store).output
    assert "s-ending" in petals("learner", "show", name, "--store", store).output
    texts = json.loads(petals("learner", "export", name, "--store", store).output)["texts"]
    assert [text["history"][0]["sentence"] for text in texts] == ["She go home.", "He go out."]
    assert {"tag": "fix", "certainty": 1, "text": 'Change "go" to "goes".'} in texts[0]["history"][0]["propositions"]


def test_a_learners_default_personality_is_used(petals, store):
    def explain(*options):
        return petals("explain", "--text", "Did you went there?", "--level", "B2", *options).output

    assert petals("learner", "set", "Pat", "--personality", "thurough", "--store", store).exit_code == 2
    petals("learner", "set", "Pat", "--personality", "thorough", "--store", store)
    assert explain("--learner", "Pat", "--store", store) == explain("--personality", "thorough") != explain()


def test_deleting_leaves_no_trace_and_spares_the_others(petals, hand_in, store):
    hand_in("Quillon", "She go to Xanadu.")
    hand_in("Pat")
    assert petals("learner", "delete", "quillon", "--store", store).exit_code == 0
    left = b"".join(path.read_bytes() for path in store.parent.iterdir()).lower()
    assert b"quillon" not in left
    assert b"xanadu" not in left
    assert b"she go home" in left
    assert petals("learner", "show", "Quillon", "--store", store).exit_code == 2


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE marks (x)")


def overwritten_inside(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer petals-dsl"),
        (foreign, "not a learner store"),
        (overwritten_inside, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("my notes\n" * 50), "not a learner store"),
        (lambda path: path.write_text("x"), "not a learner store"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_alone(hand_in, store, spoil, cause):
    hand_in("Pat")
    spoil(store)
    before = store.read_bytes()
    result = hand_in("Pat", "He go out.")
    assert result.exit_code == 2
    assert cause in result.output
    assert store.read_bytes() == before


WRITER = """
import sys
from petals_dsl import Tutor
tutor = Tutor(sys.argv[1], learner=sys.argv[3], store=sys.argv[2])
for number in range(int(sys.argv[4])):
    tutor.explain(f"She go home {number} times. He go out.")
    print(number, flush=True)
"""


def test_eight_writers_of_which_half_are_killed_leave_the_store_whole(small, store):
    rng, root = random.Random(0), Path(__file__).parents[2]
    counts = [10**6] * 4 + [15] * 4
    writers = [
        subprocess.Popen(
            [sys.executable, "-c", WRITER, small.path, store, f"w{number}", str(count)],
            stdout=subprocess.PIPE,
            cwd=root,
        )
        for number, count in enumerate(counts)
    ]
    for writer in writers[:4]:
        writer.stdout.peek(1)
        time.sleep(rng.random() / 20)
        writer.kill()
    confirmed = [len(writer.communicate()[0].split()) for writer in writers]
    assert confirmed[4:] == counts[4:]
    with closing(Store(store)) as opened:
        assert opened.rows("PRAGMA integrity_check") == [("ok",)]
        for number, count in enumerate(confirmed):
            texts = export(opened, f"w{number}")["texts"]
            assert len(texts) - count in (0, 1)
            assert all(len(text["history"]) == text["evidence"][0]["errors"] == 2 for text in texts)
