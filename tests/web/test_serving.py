import json
import re
import socket
import subprocess
import sys
import time
import weakref
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import takewhile

import pytest

from petals_dsl.curriculum import inspect_curriculum

RULE = "kb/verbs.yaml", "Add -s after"


def paragraph(server):
    return server.post("/api/explain", {"text": "She go home."}).json["explanations"][0]["text"]


def test_a_save_is_served_and_a_broken_one_is_not(serve, small, save):
    server = serve(small.path).teacher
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
    server = serve(small.path).teacher
    save(server, small, "kb/verbs.yaml", "lists:", "exercises: [{id: a, rules: none, prompt: P, responses: R}]\nlists:")
    assert "none" in server.get("/author/status").json["html"]
    assert server.post("/page/check", {"text": "She go home."}).status == 200


def test_a_learner_goes_on_after_a_save_unless_the_errors_change(serve, small, save):
    server, text = serve(small.path), "It go. She go home."
    fields = {"text": text, "sitting": server.post("/page/check", {"text": text}).json["sitting"]}
    save(server, small, *RULE, "Put -s after")
    assert server.post("/page/3/ask", fields).status == 404
    assert server.post("/page/2/fix", fields).json["text"] == "It go. She goes home."
    save(server, small, "kb/verbs.yaml", "he, she, it", "he, she")
    assert server.post("/page/2/fix", fields).status == 409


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


@contextmanager
def started(small, tmp_path, output):
    options = ["--port", "0", "--curriculum", small.path, "--key-file", tmp_path / "key", "--store", tmp_path / "store"]
    command = [sys.executable, "-m", "petals_dsl", "serve", *options, "--address", "https://school.test/"]
    with subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_command_serves_on_loopback_and_prints_a_key_in_its_link(petals, small, tmp_path):
    petals("learner", "set", "Ana", "--level", "A2", "--store", tmp_path / "store")
    with started(small, tmp_path, subprocess.PIPE) as process:
        printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
        port, key = re.search(r"http://127\.0\.0\.1:(\d+)/author#key=(\S+)", printed).groups()
        with closing(HTTPConnection("127.0.0.1", int(port), timeout=30)) as connection:
            connection.request("POST", "/api/explain", '{"text": "She go home."}', {"host": "school.test"})
            assert json.load(connection.getresponse())["explanations"][0]["replacement"] == "goes"
            connection.request("GET", "/api/links", headers={"authorization": f"Bearer {key}"})
            [ana] = json.load(connection.getresponse())["links"]
        assert ana["link"] == f"https://school.test/#key={ana['key']}"
        process.terminate()
        assert process.stdout.read() == ""
    assert (tmp_path / "key").read_text().split()[-1] not in printed


def test_a_log_gets_no_key(small, tmp_path):
    with (log := tmp_path / "log").open("w") as output, started(small, tmp_path, output) as process:
        while "Ctrl-C" not in log.read_text():
            assert process.poll() is None
            time.sleep(0.05)
    assert set(re.findall(r"#key=(\S+)", log.read_text())) == {"KEY"}


def test_the_command_says_why_it_cannot_start(petals, small, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = petals("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "Try another --port" in result.stderr
    result = petals("serve", "--port", 0, "--curriculum", small.path, "--personality", "nobody")
    assert result.exit_code == 2 and "nobody" in result.stderr
    for address in ("school.test", "http://school.test/page", "http://school.test:99999", "http://[:::]"):
        result = petals("serve", "--port", 0, "--address", address)
        assert result.exit_code == 2 and "--address takes" in result.stderr
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    result = petals("serve")
    assert result.exit_code == 2 and 'pip install ".[web]"' in result.stderr
