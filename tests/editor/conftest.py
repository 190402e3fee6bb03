import asyncio
import re
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

from petals_dsl.authoring.starting import start_curriculum

CURSOR = "‸"
PATIENCE_SECONDS = 60


class Editor:
    """pygls's client, talking to `petals-dsl lsp`. It counts in UTF-16, as editors do by default."""

    def __init__(self, folder):
        self.folder, self.client, self.loop = folder, LanguageClient("test", "1"), asyncio.new_event_loop()
        self.texts, self.versions, self.published, self.messages = {}, defaultdict(int), defaultdict(list), []
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda sent: self.published[sent.uri].append(sent))
        self.client.feature(types.WINDOW_SHOW_MESSAGE)(lambda sent: self.messages.append(sent.message))
        self.run(lambda: self.client.start_io(sys.executable, "-m", "petals_dsl", "lsp"))
        hello = types.InitializeParams(types.ClientCapabilities(), root_uri=folder.as_uri())
        self.run(lambda: self.client.initialize_async(hello))

    def run(self, call):
        async def calling():
            result = call()
            return result and await asyncio.wait_for(result, PATIENCE_SECONDS)

        return self.loop.run_until_complete(calling())

    def uri(self, name):
        return name if str(name).startswith("untitled:") else (self.folder / name).as_uri()

    def type(self, name, text, language="petals"):
        """Makes this the file's unsaved text. Returns the place of the cursor mark in it."""
        uri, before = self.uri(name), text.partition(CURSOR)[0].split("\n")
        text = text.replace(CURSOR, "")
        self.versions[uri] += 1
        if uri in self.texts:
            document = types.VersionedTextDocumentIdentifier(version=self.versions[uri], uri=uri)
            change = types.DidChangeTextDocumentParams(document, [types.TextDocumentContentChangeWholeDocument(text)])
            self.run(lambda: self.client.text_document_did_change(change))
        else:
            item = types.TextDocumentItem(uri, language, self.versions[uri], text)
            self.run(lambda: self.client.text_document_did_open(types.DidOpenTextDocumentParams(item)))
        self.texts[uri] = text
        position = types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        return {"text_document": types.TextDocumentIdentifier(uri), "position": position}

    def edit(self, name, old, new):
        saved = (self.folder / name).read_text("utf-8")
        assert old in saved
        return self.type(name, saved.replace(old, new, 1))

    def close(self, uri):
        del self.texts[uri]
        closing = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
        self.run(lambda: self.client.text_document_did_close(closing))

    def ask(self, method, params):
        return self.run(lambda: getattr(self.client, f"text_document_{method}_async")(params))

    def problems(self, name, until=lambda found: True):
        """The latest that were published for the file's present text, once they pass the test."""
        uri = self.uri(name)
        version, sent = self.versions[uri] if uri in self.texts else None, self.published[uri]

        async def waiting():
            while not (sent and sent[-1].version == version and until(sent[-1].diagnostics)):
                await asyncio.sleep(0.005)
            return list(sent[-1].diagnostics)

        return self.run(waiting)

    def text_at(self, uri, place):
        text = self.texts[uri] if uri in self.texts else Path(to_fs_path(uri)).read_text("utf-8")
        line = re.split(r"\r?\n", text)[place.start.line].encode("utf-16-le")
        return line[2 * place.start.character : 2 * place.end.character].decode("utf-16-le")


@pytest.fixture(scope="session")
def shared_editor(tmp_path_factory, built_in):
    folder = tmp_path_factory.mktemp("my course é")
    start_curriculum(folder)
    editor = Editor(folder)
    yield editor
    editor.run(lambda: editor.client.shutdown_async(None))
    editor.run(lambda: editor.client.exit(None))
    editor.run(editor.client.stop)
    assert editor.run(editor.client._server.stderr.read) == b""
    assert editor.client._server.returncode == 0
    editor.loop.close()


@pytest.fixture
def editor(shared_editor):
    """On the course that `init` writes, with no file open. A test takes out any message that it expects."""
    yield shared_editor
    for uri in list(shared_editor.texts):
        shared_editor.close(uri)
    messages, shared_editor.messages[:] = list(shared_editor.messages), []
    assert messages == []
