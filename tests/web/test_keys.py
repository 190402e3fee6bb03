"""Whose key opens what."""

import os
import re
from contextlib import closing

import pytest

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner import identity, renaming
from petals_dsl.learner.identity import Who
from petals_dsl.learner.store import Store
from petals_dsl.web import api, author_view

ERROR = {"text": "She go home."}
REMOTE = {"pretend": "remote", "host": "192.0.2.1:8081"}
OPEN = {"/api/explain", "/api/parse"}


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "store")) as opened:
        for who in (Who("Ana", "7A"), Who("Ana", "7B"), Who("Bo", "7A")):
            enrol(opened, who)
        yield opened


@pytest.fixture
def start(serve, small, store, tmp_path):
    return lambda key="key": serve(small.path, store=tmp_path / "store", key_file=tmp_path / key)


def enrol(store, who):
    store.change(lambda connection: identity.enrol(connection, who))


def owner(visitor):
    reply = visitor.get("/page/who")
    return reply.json["name"] if reply.status == 200 else None


def texts(server):
    return [each["texts"] for each in server.teacher.get("/api/learners").json["learners"]]


def test_only_the_teacher_has_the_author_view_and_the_records(server):
    teacher, learner = server.teacher.key, server.learner("Flo").key
    server.learner("Ana")
    routes = [each for each in (*author_view.ROUTES, *api.ROUTES) if each.path not in OPEN]
    for visitor in map(server.holding, (None, learner, teacher[:-1], teacher + "x", "é", " ")):
        for route in routes:
            path = re.sub(r"\{.*?\}", "Ana", route.path) + f"?key={teacher}"
            reply = visitor.send(min(route.methods), path, "{}", accept="text/html", cookie=f"key={teacher}")
            assert reply.status == 403 and "Ana" not in reply.text, path
        assert visitor.post("/api/explain", {**ERROR, "trace": True}).status == 403
        for path in ("/api/explain", "/page/check", "/page/1/fix", "/page/1/repair", "/page/1/ask", "/page/1/practise"):
            assert visitor.post(path, {**ERROR, "learner": "Ana"}).status == 403


def test_a_text_with_no_record_needs_no_key(server):
    for headers in ({}, REMOTE, {"authorization": "Basic YTpi"}):
        assert {server.post(path, ERROR, **headers).status for path in (*OPEN, "/page/check")} == {200}
        assert server.form({"language": "en", **ERROR}, **headers).json["matches"]
    assert server.holding("an editor's own").form({"language": "en", **ERROR}).status == 200


def test_a_name_in_the_address_opens_nothing(server):
    reply = server.get("/?learner=Ana")
    assert reply.status == 403 and "Ask your teacher" in reply.text


def test_a_link_opens_one_record_from_any_computer(start):
    server = start()
    ana = server.learner("Ana (7B)")
    assert ana.post("/page/check", ERROR, **REMOTE).status == 200
    assert texts(server) == [0, 1, 0]
    assert [each["errors"] for each in ana.get("/api/learners/Ana%20(7B)", **REMOTE).json["rules"]] == [1]
    refusals = [ana.get(f"/api/learners/{name}") for name in ("Ana%20(7A)", "Ana", "Bo", "Bob", "%00")]
    assert len({(each.status, each.text) for each in refusals}) == 1 and refusals[0].status == 403
    for word_of_a_teacher in ({"level": "C2"}, {"corrected": "She go home."}):
        assert ana.post("/api/explain", {**ERROR, **word_of_a_teacher}).status == 403
    number, signature = ana.key.split("-")
    for forged in (f"{int(number) + 1}-{signature}", f"0{ana.key}", f"{'9' * 30}-{signature}", ana.key[:-1]):
        assert server.holding(forged).post("/page/check", ERROR).status == 403
    assert texts(server) == [0, 1, 0]


def test_links_and_the_key_file_outlast_a_restart_but_the_printed_key_does_not(start, tmp_path):
    first = start()
    bo, second = first.learner("Bo").key, start()
    name, value = (tmp_path / "key").read_text().strip().split(": ")
    assert owner(second.holding(bo)) == "Bo" and second.get("/api/learners", **{name: value}).status == 200
    assert second.holding(first.teacher.key).get("/api/learners").status == 403
    assert owner(start("new key").holding(bo)) is None
    assert not any(key.encode() in (tmp_path / "store").read_bytes() for key in (bo[2:], value.split()[1]))


def test_the_teacher_revokes_one_link_or_all(start):
    server = start()
    ana, bo = server.learner("Ana (7A)"), server.learner("Bo")
    for fields in ({}, {"learner": "Ana"}, {"learner": "Nobody"}, {"learner": "Bo", "all": True}):
        assert server.teacher.post("/api/links/revoke", fields).status == 400
    server.teacher.post("/api/links/revoke", {"learner": "Bo"})
    assert [owner(each) for each in (ana, bo, server.learner("Bo"))] == ["Ana (7A)", None, "Bo"]
    server.teacher.post("/api/links/revoke", {"all": True})
    assert owner(ana) is None


def test_a_link_follows_a_rename_and_not_the_name(start, store):
    server = start()
    bo = server.learner("Bo")
    renaming.rename(store, "Bo", "Robert", "8A")
    renaming.rename(store, "Ana (7A)", "Bo", None)
    bo.post("/page/check", ERROR)
    assert owner(bo) == "Robert" and server.teacher.get("/api/learners/Robert").json["rules"]
    assert not server.teacher.get("/api/learners/Bo").json["rules"]


def test_a_link_dies_with_its_record(start, store):
    server = start()
    gone, kept, bo = map(server.learner, ("Ana (7B)", "Ana (7A)", "Bo"))
    renaming.merge(store, "Ana (7B)", "Ana (7A)")
    store.delete("Bo")
    # They get the rows' old numbers.
    enrol(store, Who("Cy", "7B"))
    enrol(store, Who("Bo", "7A"))
    assert len(server.links()) == 3
    assert [owner(each) for each in (gone, kept, bo)] == [None, "Ana", None]


def test_a_record_that_is_split_needs_new_links(start, store):
    server = start()
    for name, text in (("Ana (7A)", "She go."), ("Ana (7B)", "He go.")):
        server.teacher.post("/api/explain", {"text": text, "learner": name})
    store.rows("INSERT INTO hand_ins SELECT t.id, 'One', class, 2 FROM texts t JOIN learners l ON l.id = learner")
    renaming.merge(store, "Ana (7B)", "Ana (7A)")
    shared = server.learner("Ana")
    renaming.split(store, "Ana", "7B")
    assert owner(shared) is None and owner(server.learner("Ana (7A)")) == "Ana (7A)"


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX has these permissions")
def test_the_key_file_is_private_or_refused(start, tmp_path):
    start("own/key")
    assert [each.stat().st_mode & 0o777 for each in (tmp_path / "own", *(tmp_path / "own").iterdir())] == [0o700, 0o600]
    (tmp_path / "own/key").chmod(0o640)
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "loop").symlink_to("loop")
    causes = {"own/key": "Other accounts", "notes": "no key", "own": "not a file", "loop": "not a file"}
    for name, cause in {**causes, "notes/key": "cannot be kept"}.items():
        with pytest.raises(PetalsError, match=cause):
            start(name)
    assert (tmp_path / "notes").read_text() == "mine"
