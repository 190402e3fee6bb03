import json
import socket
import subprocess
import sys
import weakref
from contextlib import closing
from http.client import HTTPConnection

import pytest

from petals_dsl.curriculum import inspect_curriculum

RULE = "kb/verbs.yaml", "Add -s after"


def paragraph(server):
    return server.post("/api/explain", {"text": "She go home."}).json["explanations"][0]["text"]


def test_a_save_is_served_and_a_broken_one_is_not(serve, small, save):
    server = serve(small.path)
    server.post("/page/check", {"text": "She go home."})
    first = weakref.ref(server.desk.edition.curriculum)
    save(server, small, *RULE, "Put -s after")
    assert "Put -s" in paragraph(server)
    assert first() is None

    save(server, small, "kb/verbs.yaml", "class: agreement", "class: <b>")
    assert "Put -s" in paragraph(server)
    assert "kb/verbs.yaml:3" in server.get("/author/status").json["html"]
    assert [each["line"] for each in server.get("/api/check").json["diagnostics"]] == [3]

    save(server, small, "kb/verbs.yaml", "class: <b>", "class: agreement")
    assert server.get("/api/check").json["diagnostics"] == []


def test_a_mistake_in_an_exercise_keeps_the_page_working(serve, small, save):
    server = serve(small.path)
    save(server, small, "kb/verbs.yaml", "lists:", "exercises: [{id: a, rules: none, prompt: P, responses: R}]\nlists:")
    assert "none" in server.get("/author/status").json["html"]
    assert server.post("/page/check", {"text": "She go home."}).status == 200


def test_a_learner_goes_on_after_a_save_unless_the_errors_change(serve, small, save):
    server, text = serve(small.path), "It go. She go home."
    fields = {"text": text, "fixed": [2], "sitting": server.post("/page/check", {"text": text}).json["sitting"]}
    save(server, small, *RULE, "Put -s after")
    assert server.post("/page/fix", fields).json["text"] == "It go. She goes home."
    assert server.post("/page/3/ask", fields).status == 404
    save(server, small, "kb/verbs.yaml", "he, she, it", "he, she")
    assert server.post("/page/fix", fields).status == 409


@pytest.mark.parametrize(
    ("name", "code"),
    [("media/link.mp4", "missing-file"), ("../secret.mp4", "bad-value"), ("/secret.mp4", "bad-value"),
     ("media/page.html", "bad-value"), ("javascript:a.mp4", "bad-value")],
)  # fmt: skip
def test_media_is_a_safe_kind_of_file_inside_the_curriculum(small, tmp_path, name, code):
    (tmp_path / "secret.mp4").write_text("secret")
    small.write("media/page.html", "").edit("kb/verbs.yaml", "level: A1", f"media: [{{title: V, file: '{name}'}}]")
    (small.path / "media/link.mp4").symlink_to(tmp_path / "secret.mp4")
    assert [each.code for each in inspect_curriculum(small.path).diagnostics] == [code]


def test_the_command_serves_on_loopback(small):
    command = [sys.executable, "-m", "petals_dsl", "serve", "--port", "0", "--curriculum", small.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            host, port = process.stdout.readline().split("/")[2].split(":")
            assert host == "127.0.0.1"
            with closing(HTTPConnection(host, int(port), timeout=30)) as connection:
                connection.request("POST", "/api/explain", '{"text": "She go home."}')
                assert json.load(connection.getresponse())["explanations"][0]["replacement"] == "goes"
        finally:
            process.terminate()


def test_the_command_says_why_it_cannot_start(petals, small, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = petals("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "Try another --port" in result.stderr
    result = petals("serve", "--port", 0, "--curriculum", small.path, "--personality", "nobody")
    assert result.exit_code == 2 and "nobody" in result.stderr
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    result = petals("serve")
    assert result.exit_code == 2 and 'pip install ".[web]"' in result.stderr
