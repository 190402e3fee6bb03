import json

import pytest

from petals_dsl.web.endpoints import MAX_BODY_BYTES, MAX_TEXT_LENGTH

TEXT = "🙂 I like zorp. I like glim."
PRIVATE = ["/author", "/author/kb", "/author/graph", "/author/status", "/api/check", "/api/learners", "/api/links"]


def test_an_answer_is_what_the_command_writes(serve, small, petals):
    server, text = serve(small.path).teacher, "She go home."
    for path, fields, options in [
        ("explain", {"text": text, "level": "a1"}, ["--text", text, "--level", "a1"]),
        ("explain", {"text": text, "trace": True, "dialogue": True}, ["--text", text, "--trace", "--dialogue"]),
        ("explain", {"text": "We go.", "corrected": "We went."}, ["--text", "We go.", "--corrected-text", "We went."]),
        ("order", {"pool": ["fix", "rule=0.9"], "trace": True}, ["fix", "rule=0.9", "--trace"]),
    ]:
        written = petals(path, *options, "--curriculum", small.path, "--format", "json").stdout
        assert server.post(f"/api/{path}", fields).json == json.loads(written)


def test_parse_and_check(server):
    assert "\tlike\tlike\t" in server.post("/api/parse", {"text": "I like it."}).text
    assert [each for each in server.teacher.get("/api/check").json["diagnostics"] if each["severity"] == "error"] == []


def test_a_record_is_made_only_for_a_named_learner(serve, small, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    server = serve(small.path, key_file=tmp_path / "key").teacher
    server.post("/api/explain", {"text": "She go home."})
    assert server.get("/api/learners").json == {"learners": []}
    assert server.get("/api/learners/Ana").status == 404
    assert server.links() == {}
    assert not (tmp_path / "data").exists()
    server.post("/api/explain", {"text": "She go home.", "learner": "Ana"})
    assert [(each["rule"], each["errors"]) for each in server.get("/api/learners/ana").json["rules"]] == [
        ("s-ending", 1)
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON"),
        (b'{"text": "a",}', "line 1, column"),
        (b'{"text": "\xff"}', "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b"[]", "JSON object"),
        (b"{}", '"text" is missing'),
        (b'{"text": 5}', '"text" must be text'),
        (b'{"txet": "a"}', 'Did you mean "text"'),
        (b'{"text": "a", "hints": "yes"}', "true or false"),
        (b'{"text": "a", "level": "Z9"}', "not a level"),
        (b'{"text": "a", "personality": "nobody"}', "nobody"),
        (b'{"text": "a", "learner": " "}', "name"),
        (b'{"text": "a", "corrected": ""}', "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_its_cause(server, body, cause):
    reply = server.teacher.send("POST", "/api/explain", body)
    assert reply.status == 400 and cause in reply.json["error"]


def test_half_a_character_keeps_the_offsets(server):
    found = server.post("/api/explain", {"text": "\ud83d I like zorp."}).json["explanations"]
    assert (9, "zorp") in [(each["start"], each["original"]) for each in found]


def test_oversized_requests_are_refused(server):
    assert server.post("/api/explain", {"text": "a" * (MAX_TEXT_LENGTH + 1)}).status == 413
    assert server.form({"language": "en", "text": "a" * 100_001}).status == 413
    # The body that is promised never comes, so this answer cannot have waited for it.
    assert server.send("POST", "/api/explain", content_length=str(10**10)).status == 413
    assert server.send("POST", "/api/explain", iter([b" " * MAX_BODY_BYTES, b" "])).status == 413


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:1", "LOCALHOST", "[::1]:8081", "school.test:8081")),
        *((host, 400) for host in ("example.org", "localhost.example.org", "localhost@example.org", "192.0.2.1", "")),
    ],
)
def test_only_its_own_names_are_answered(server, host, status):
    assert server.get("/", host=host).status == status


@pytest.mark.parametrize(
    "headers",
    [
        {"pretend": "remote", "host": "192.0.2.1:8081"},
        {"pretend": "remote", "x_forwarded_for": "127.0.0.1"},
        {"pretend": "remote"},
        {"x_forwarded_for": "192.0.2.7"},
        {"host": "school.test"},
    ],
)
def test_another_computer_gets_explanations_but_nothing_private_even_with_the_teachers_key(server, headers):
    assert server.get("/", **headers).status == 200
    assert server.post("/api/explain", {"text": TEXT}, **headers).status == 200
    server = server.teacher
    assert {server.get(path, **headers).status for path in PRIVATE} == {403}
    for path in ("/api/explain", "/page/check", "/page/1/practise", "/author/trace"):
        assert server.post(path, {"text": TEXT, "learner": "Ana"}, **headers).status == 403
    assert server.post("/api/explain", {"text": TEXT, "trace": True}, **headers).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://example.org"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": "moz-extension://abc"},
        {"sec_fetch_site": "cross-site", "sec_fetch_dest": "script"},
    ],
)
def test_other_sites_can_neither_read_nor_change_records(server, headers):
    server = server.teacher
    assert server.post("/api/explain", {"text": TEXT, "learner": "Eve"}, **headers).status == 403
    assert server.get("/api/learners", **headers).status == 403
    assert server.get("/api/learners/Eve").status == 404


def test_a_link_from_another_site_opens_the_page_but_not_in_a_frame(server):
    reply = server.get("/", sec_fetch_site="cross-site", sec_fetch_dest="document")
    assert reply.status == 200 and "frame-ancestors 'none'" in reply.headers["content-security-policy"]


def test_only_linked_files_are_served(server):
    reply = server.get("/files/media/in%20sign.webm", range="bytes=1-3")
    assert (reply.status, reply.text, reply.headers["content-type"]) == (206, "ide", "video/webm")
    for name in ("media/other.webm", "kb/magic.yaml", "learners.sqlite", "media/%2e%2e/learners.sqlite", "%00"):
        assert server.get(f"/files/{name}").status == 404


def test_the_author_view_offers_voices_as_well_as_authors(server):
    page = server.teacher.get("/author").text
    assert "<option>terse</option>" in page and "<option>friendly</option>" in page
