import json
import shutil
import socket
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from petals_dsl.web.app import create_app
from petals_dsl.web.desk import Options
from petals_dsl.web.server import server_for

# Rules for made-up words, so that no test rests on the wording of the English ones.
KB = """
ideas:
  - id: magic-word
    text: A magic word is <i>special</i>.
rules:
  - id: zorp-is-flimmer
    name: Write flimmer
    class: spelling
    level: A1
    ideas: magic-word
    text: A magic word has one spelling <img src=x onerror=alert(1)>.
    hint: Think of how "{word}" is spelt.
    examples: [We spell it well., They spell it badly.]
    media:
      - {title: In sign language, file: media/in sign.webm}
      - {title: On the web, url: "https://example.org/magic"}
  - id: glim-needs-the
    requires: zorp-is-flimmer
    text: This word needs a small word before it.
exercises:
  - {id: magic-1, rules: zorp-is-flimmer, prompt: Say what you like., responses: I like flimmer.}
  - {id: magic-2, rules: zorp-is-flimmer, prompt: Say what you want., responses: I want flimmer.}
"""
RULES = """
malrule zorp-is-flimmer:
    priority 1000
    even-if-misspelt
    find word ("zorp")
    fix word -> "flimmer"
    flags "I like [zorp]." -> "flimmer"

malrule glim-needs-the:
    priority 1000
    even-if-misspelt
    find word ("glim")
    fix insert "the" before word
    flags "I like []glim." -> "the"
"""


class Reply(NamedTuple):
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    """As one visitor sees it, who by default has no key."""

    def __init__(self, desk, port, key=None):
        self.desk, self.port, self.url, self.key = desk, port, f"http://127.0.0.1:{port}", key

    def holding(self, key):
        return Server(self.desk, self.port, key)

    @property
    def teacher(self):
        return self.holding(self.desk.keys.for_this_run)

    def links(self):
        return {each["name"]: each for each in self.teacher.get("/api/links").json["links"]}

    def learner(self, name):
        """A learner, who is enrolled if they are new, with their own key."""
        if name not in self.links():
            self.teacher.post("/api/explain", {"text": "Hello.", "learner": name})
        return self.holding(self.links()[name]["key"])

    def standing(self, name, rule):
        """The errors and the checked uses in a learner's record."""
        rules = self.teacher.get(f"/api/learners/{name}").json["rules"]
        return next((each["errors"], each["checked_uses"]) for each in rules if each["rule"] == rule)

    def send(self, method, path, body=None, **headers):
        headers = {"authorization": f"Bearer {self.key}", **headers} if self.key else headers
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            response = connection.getresponse()
            return Reply(response.status, dict(response.getheaders()), response.read().decode())

    def get(self, path, **headers):
        return self.send("GET", path, **headers)

    def post(self, path, fields, **headers):
        return self.send("POST", path, json.dumps(fields), **headers)

    def form(self, fields, **headers):
        return self.send("POST", "/v2/check", urlencode(fields), **headers)


@contextmanager
def running(options):
    app = create_app(options, ["school.test"])

    async def with_pretence(scope, receive, send):
        """A request with the header `Pretend: remote` seems to have come over the school's network."""
        if (b"pretend", b"remote") in scope.get("headers", ()):
            scope = {**scope, "client": ("192.0.2.7", 5000), "server": ("192.0.2.1", 8081)}
        await app(scope, receive, send)

    server = server_for(with_pretence)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Server(app.state.desk, listener.getsockname()[1])
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def server(tmp_path_factory, private_folders):
    folder = tmp_path_factory.mktemp("school")
    files = {"kb/magic.yaml": KB, "rules/magic.petals": RULES, "media/in sign.webm": "video", "media/other.webm": "no"}
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    with running(Options(folder, store=folder / "learners.sqlite")) as started:
        yield started


@pytest.fixture
def hinting(server, monkeypatch):
    monkeypatch.setattr(server.desk, "options", server.desk.options._replace(hints=True))
    return server


@pytest.fixture
def revealing(hinting, monkeypatch):
    monkeypatch.setattr(hinting.desk, "options", hinting.desk.options._replace(reveal=True))
    return hinting


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda folder, **options: servers.enter_context(running(Options(folder, **options)))


@pytest.fixture
def save():
    """Edits a file of a served curriculum, and waits until it has been read."""

    def edit(server, folder, *change):
        before, deadline = server.desk.status, time.monotonic() + 20
        folder.edit(*change)
        while server.desk.status is before:
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return edit


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser):
    """It fails the test on any script error, blocked resource or dialog, or a request to another host."""
    page, trouble = browser.new_context().new_page(), []
    page.set_default_timeout(15_000)
    expect.set_options(timeout=15_000)
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
    page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "data:")) or trouble.append(sent.url))
    yield page
    page.context.close()
    assert trouble == []
