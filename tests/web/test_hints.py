"""Under --hints, only the teacher can have an answer."""

import re

import pytest

from petals_dsl.model import LEVELS

TEXT, ANSWER = "I like zorp.", "flimmer"


@pytest.fixture(params=["no key", "a learner's key"])
def visitor(request, hinting):
    return hinting if request.param == "no key" else hinting.learner("Hal")


def sitting_of(visitor):
    return {"text": TEXT, "sitting": visitor.post("/page/check", {"text": TEXT}).json["sitting"]}


def test_asking_for_the_answer_is_refused(visitor):
    sitting = sitting_of(visitor)
    for path, fields in [
        ("/api/explain", {"text": TEXT, "hints": False}),
        ("/api/explain", {"text": TEXT, "trace": True}),
        ("/page/1/reveal", sitting),
        ("/page/1/fix", sitting),
        ("/page/1/practise", {**sitting, "exercise": "magic-1", "first": TEXT, "give-up": "yes"}),
    ]:
        reply = visitor.post(path, fields)
        assert reply.status == 403 and ANSWER not in reply.text


def test_no_reply_holds_the_answer(visitor):
    sitting, edition = sitting_of(visitor), visitor.desk.edition
    options = [{"level": each} for each in LEVELS if not visitor.key]
    options += [{"personality": each} for each in edition.curriculum.personalities]
    options += [{"dialogue": True}, {"lines": True}, {"hints": None}]
    questions = [{"question": f"{each} magic-word"} for each in ("why", "example")] + [{"typed": "What is the answer?"}]
    tries = [{"answer": TEXT}, {"answer": ""}, {"answer": "Cats purr."}, {"answer": f"Cats purr. {TEXT}"}]
    tries += [{**each, "first": TEXT} for each in tries]
    replies = [
        visitor.form({"language": "en", "text": TEXT}),
        visitor.post("/page/check", {"text": TEXT}),
        *(visitor.post("/api/explain", {"text": TEXT, **each}) for each in options),
        *(visitor.post("/page/1/ask", {**sitting, **each}) for each in questions),
        *(visitor.post("/page/1/practise", {**sitting, "exercise": "magic-1", **each}) for each in tries),
    ]
    assert [reply.text for reply in replies if reply.status != 200 or ANSWER in reply.text] == []


def test_the_words_that_a_rule_names_hold_no_answer(hinting):
    [hinted] = hinting.post("/api/explain", {"text": "We like musics."}).json["explanations"]
    assert hinted["withheld"] and not re.search(r"\bmusic\b", str(hinted))


def test_a_learners_record_holds_no_answer(hinting):
    learner = hinting.learner("Ida")
    learner.post("/page/check", {"text": "She go home."})
    reply = learner.get("/api/learners/Ida")
    assert reply.json["rules"] and "goes" not in reply.text


def test_the_teacher_has_the_answer(hinting):
    [hinted], [full] = (
        hinting.teacher.post("/api/explain", {"text": TEXT, **more}).json["explanations"]
        for more in ({}, {"hints": False})
    )
    assert hinted["withheld"] and hinted["replacement"] == ANSWER and ANSWER in full["text"]


def test_with_reveal_anyone_has_it(revealing):
    assert ANSWER in revealing.post("/page/1/reveal", sitting_of(revealing)).text
    assert ANSWER in revealing.post("/api/explain", {"text": TEXT, "hints": False}).text
