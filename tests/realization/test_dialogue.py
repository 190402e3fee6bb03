import json
import os
import select
import subprocess
import sys
from itertools import pairwise

import pytest

from petals_dsl import PetalsError, Tutor
from petals_dsl.curriculum import inspect_curriculum
from petals_dsl.learner.store import Store

ERROR = "She go to school."
SEVERAL = "She go to school. He have two brother. I am agree with you. Did you went there?"
KB = """
relations:
  - {id: reason, nucleus: fix, satellite: [rule, reason]}
acts:
  - {id: why, text: 'Why "{error.fix}"?'}
"""
EXCHANGE = """exchange ask:
    for reason
    when satellite.tag in ["rule", "reason"]
    say nucleus
    say why
    say satellite
"""


def ask_everything(conversation):
    answers = []
    while questions := conversation.questions():
        asked, *reply = conversation.ask(questions[0].id, questions[0].term)
        assert asked.text == questions[0].text
        answers.append(reply[0].text)
    return answers


@pytest.mark.parametrize("level", ["A1", "B2", "C2"])
def test_a_dialogue_says_the_paragraph_and_answers_each_question(built_in, level):
    tutor = Tutor(built_in, level)
    for conversation, plain in zip(tutor.converse(SEVERAL), tutor.explain(SEVERAL), strict=True):
        turns = conversation.explanation.dialogue
        assert conversation.explanation.propositions == plain.propositions
        assert all(" ".join(turn.text for turn in turns).count(each.text) == 1 for each in plain.propositions)
        assert all(one.speaker != other.speaker for one, other in pairwise(turns))
        assert turns[-1].speaker == "tutor" and turns[-2].text.endswith("?")


def test_answers_repeat_nothing_and_then_run_out(english):
    (conversation,) = english.converse(ERROR)
    assert {each.id for each in conversation.questions()} == {
        "why",
        "fix",
        "simpler",
        "example",
        "exceptions",
        "meaning",
    }
    answers = ask_everything(conversation)
    assert len(set(answers)) == len(answers)
    assert conversation.ask("example")[1].text not in answers


def test_a_caveat_with_no_text_is_told_only_when_asked_for(tmp_path):
    (tmp_path / "kb").mkdir()
    (tmp_path / "kb/odd.yaml").write_text(
        "rules: [{id: third-person-s, caveats: odd}]\ncaveats: [{id: odd, in-general: Some verbs are odd.}]"
    )
    (conversation,) = Tutor(tmp_path, "C2").converse(ERROR)
    assert "odd" not in conversation.explanation.text
    assert conversation.ask("exceptions")[1].text.endswith("Some verbs are odd.")


def test_terms_and_unknown_questions(english, built_in):
    (conversation,) = english.converse(ERROR)
    assert conversation.hear("main verb")[1].text == built_in.ideas["main-verb"].text
    assert conversation.hear("pizza") == []
    with pytest.raises(PetalsError, match='Did you mean "example"'):
        conversation.ask("exampel")


def test_hints_withhold_the_answer_however_it_is_asked_for(built_in):
    (conversation,) = Tutor(built_in, hints=True).converse("He have a dog.")
    assert conversation.explanation.withheld
    ask_everything(conversation)
    for typed in ("why", "any exceptions", "another example", "what is the -s form"):
        conversation.hear(typed)
    assert not any("has" in turn.text.replace('"', " ").split() for turn in conversation.turns)


def test_answers_enter_the_history(built_in):
    store = Store(None)
    (conversation,) = Tutor(built_in, learner="Ana", store=store).converse(ERROR)
    assert store.past("Ana").telling("idea", "adverb").times == 0
    _, answer = conversation.ask("meaning", "adverb")
    ((propositions,),) = store.rows("SELECT propositions FROM history")
    assert json.loads(propositions)[-1] == ["definition", 1.0, answer.text]
    assert store.past("Ana").telling("idea", "adverb").times == 1


def test_prose_becomes_a_dialogue(english):
    prose = 'We add "a" because the noun is singular. If the noun is plural, leave it out. For example, "Cats purr."'
    texts = [turn.text for turn in english.as_dialogue(prose)]
    assert texts[0] == 'We add "a".'
    assert texts[2:5] == ["Because the noun is singular.", "What if the noun is plural?", "Leave it out."]
    assert texts[6:] == ['For example, "Cats purr."']
    assert english.as_dialogue("") == ()


def test_a_long_idea_is_answered_as_a_dialogue(overlay):
    text = "A gizmo is a small word that stands before a noun and shows which thing you mean. " * 2 + "For example, my."
    overlay.write("kb/a.yaml", f"ideas:\n  - id: gizmo\n    text: {text}\n")
    turns = Tutor(overlay.path).converse(ERROR)[0].hear("what is a gizmo?")
    assert len(turns) >= 4 and " ".join(turn.text for turn in turns[1::2]) == text


def test_an_authors_exchange_and_its_trace(petals, small):
    small.write("kb/talk.yaml", KB).write("rules/talk.petals", EXCHANGE)
    result = petals("explain", "--text", ERROR, "--curriculum", small.path, "--dialogue", "--trace", "--format", "json")
    (found,) = json.loads(result.stdout)["explanations"]
    assert {"speaker": "learner", "text": 'Why "goes"?', "act": "why"} in found["dialogue"]
    assert "reason" in [join["relation"] for join in found["trace"]["tree"]]
    assert {step["location"]["file"] for step in found["trace"]["exchanges"]} == {"rules/talk.petals"}


@pytest.mark.parametrize("output_format", ["terminal", "markdown", "html"])
def test_each_format_shows_the_turns(petals, loaded_once, built_in, output_format):
    shown = petals("explain", "--text", ERROR, "--dialogue", "--format", output_format).stdout
    assert shown.count(f"{built_in.labels['learner']}:") == shown.count(f"{built_in.labels['tutor']}:") > 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_takes_questions(built_in):
    ours, theirs = os.openpty()
    os.write(ours, b"what is an adverb\npizza\n\n")
    command = [sys.executable, "-m", "petals_dsl", "explain", "--text", ERROR, "--dialogue"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=os.environ | {"COLUMNS": "100"}) as process:
        shown = b""
        while built_in.labels["not-understood"].encode() not in shown:
            assert process.poll() is None or select.select([ours], [], [], 0)[0]
            shown += os.read(ours, 4096) if select.select([ours], [], [], 0.1)[0] else b""
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0 and built_in.ideas["adverb"].text[:40].encode() in shown


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("for reason", "for reasn", "unknown-reference", 2),
        ("    for reason\n", "", "missing-clause", 1),
        ('"rule"', '"rool"', "unknown-tag", 3),
        ("satellite.tag", "satellite.colour", "unknown-name", 3),
        ("say why", "say wy", "unknown-reference", 5),
        ("say why", "say why as why", "misplaced-clause", 5),
        ("say why", "say nucleus", "misplaced-clause", 5),
        ("    say satellite\n", "", "missing-clause", 1),
    ],
)
def test_a_mistake_in_an_exchange_is_located(small, old, new, code, line):
    small.write("kb/talk.yaml", KB).write("rules/talk.petals", EXCHANGE.replace(old, new))
    (found,) = inspect_curriculum(small.path).diagnostics
    assert (found.code, found.location[:2]) == (code, ("rules/talk.petals", line))
