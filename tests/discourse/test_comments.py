import csv
import json

import pytest

from petals_dsl.curriculum import inspect_curriculum, load_curriculum
from petals_dsl.discourse.comments import CommentTagger

CUES = """
tags:
  - {id: cheer, text: Keep going.}
cues:
  - {id: cheers, tag: cheer, phrases: 'keep (on) going/try*, ^ chin ... up $'}
  - {id: like-a-rule, tag: rule, examples: 'Verbs follow subjects.'}
  - {id: like-a-fix, tag: fix, examples: 'Remove "a" now.'}
"""


@pytest.fixture(scope="module")
def tagger(tmp_path_factory):
    """The built-in one, with a new tag that has a cue and no examples."""
    folder = tmp_path_factory.mktemp("cheering")
    (folder / "kb").mkdir()
    (folder / "kb/cues.yaml").write_text(CUES.partition("  - {id: like-a-rule")[0])
    return CommentTagger(load_curriculum(folder))


@pytest.mark.parametrize(
    ("comment", "tags"),
    [
        ('Since the subject is plural, change "is" to "are".', "application corr_elab"),
        ("This is a tense error. The trip is over, so it should be 'flew'.", "error_class application correction"),
        ('For example, "He left because it was late. She stayed."', "example"),
        ('If there were one cat, "sleeps" would be right.', "contrast"),
        ("Nice work!\n“Ample” means enough", "ok definition"),
        ("... 12", ""),
    ],
)
def test_a_comment_is_cut_and_tagged(tagger, comment, tags):
    found = tagger.tag(comment)
    assert [each.tag for each in found] == tags.split()
    assert not found or " ".join(each.text for each in found) == " ".join(comment.split())


def test_a_new_tag_is_learnt_as_a_personality(petals, small, tmp_path):
    small.write("kb/cues.yaml", CUES)
    (tmp_path / "notes.csv").write_text('Pupil;Feedback\nAl;"Keep on trying! Remove ""x"" now."\nBo;\nCy;Xyzzy\n')
    command = "train", "personality", "Ms Lee", tmp_path / "notes.csv", "--curriculum", small.path
    assert petals(*command).exit_code == 0
    first, second = csv.DictReader((small.path / "corpus/Ms-Lee.csv").read_text().splitlines())
    assert first["comment"].startswith("[cheer] Keep on trying!")
    assert second["doubtful"].startswith("1: ") and "?]" in second["comment"]
    assert ("Ms Lee", ("cheer", "fix")) in load_curriculum(small.path).paragraphs
    assert "there already" in petals(*command).stderr


def test_a_new_cue_outweighs_the_built_in_examples(tagger):
    assert tagger.tag("Keep on trying!")[0].tag == "cheer"


def test_tagged_comments_teach_cuts_and_tags(small):
    rows = [f"[rule?] Verbs {verb}, [rule] bravo Al\trule Cheer" for verb in ("agree", "change", "follow", "move")]
    small.write("kb/cues.yaml", CUES)
    small.write("corpus/comments/lee.tsv", "\n".join(["Comment\tTags", *rows, "[rule] Nouns, verbs agree. [fix] Go."]))
    found = CommentTagger(load_curriculum(small.path)).tag("Verbs differ, bravo Bo")
    assert [each[:2] for each in found] == [("Verbs differ,", "rule"), ("bravo Bo", "cheer")]


@pytest.mark.parametrize(
    ("row", "code"),
    [("[rool] Go.", "unknown-tag"), ("Go. [rule] Go.", "bad-corpus"), ("[rule] Go.\trule rule", "bad-corpus")],
)
def test_a_mistake_in_a_tagged_comment_is_located(small, row, code):
    small.write("corpus/comments/lee.tsv", f"comment\ttags\n[rule] Go.\n{row}")
    (found,) = inspect_curriculum(small.path).diagnostics
    assert (found.code, found.location[:2]) == (code, ("corpus/comments/lee.tsv", 3))


def test_cues_are_scored_against_labels(petals, small, tmp_path):
    small.write("kb/cues.yaml", CUES)
    parts = [{"text": "Keep going.", "tag": "cheer"}, {"text": "Chin right up.", "tag": "rule"}]
    (tmp_path / "t.jsonl").write_text(json.dumps({"text": "Keep going. Chin right up.", "propositions": parts}))
    result = petals(
        "evaluate", "comments", "--test", tmp_path / "t.jsonl", "--curriculum", small.path, "--format", "json"
    )
    assert json.loads(result.stdout)["metrics"]["tag_f1"] == 0.5


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("tag: cheer,", "tag: cheeer,", "unknown-tag"),
        ("going/try*", "<nowhere>", "unknown-reference"),
        ("(on)", "(on", "bad-value"),
        ("... up", "... a ... b ... c ... up", "too-big"),
        ("tag: cheer,", "tag: cheer, when: clauses.count > 1,", "unknown-name"),
    ],
)
def test_a_mistake_in_a_cue_is_located(small, old, new, code):
    small.write("kb/cues.yaml", CUES.replace(old, new))
    (found,) = inspect_curriculum(small.path).diagnostics
    assert (found.code, found.location[:2]) == (code, ("kb/cues.yaml", 5))
