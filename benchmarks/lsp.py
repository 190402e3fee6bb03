"""Times `petals-dsl lsp` from a keystroke to its diagnostics, as an editor sees it over standard input and output.

Usage: python benchmarks/lsp.py
"""

import asyncio
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from petals_dsl.authoring.starting import start_curriculum
from petals_dsl.curriculum import load_curriculum
from petals_dsl.files import BUILT_IN

RULE = """  - id: rule-{n}
    class: spelling
    level: A2
    text: Write this word in full.
    reasoning: We only write "{{word}}" in text messages.
    examples: Please call me.
"""
MALRULE = """malrule rule-{n}:
    find word ("zq{n}")
    fix word -> "please"
    even-if-misspelt
    flags "Help me, [zq{n}]." -> "please"
"""
# Typed at the end of a file, a letter at a time. Most of the texts on the way have a mistake.
TYPED = {".yaml": "    hint: Look at {word} again.", ".petals": "\ndefine doer(word): subject and noun"}


async def time_typing(label: str, path: Path) -> None:
    client, uri, text = LanguageClient("benchmark", "1"), path.as_uri(), path.read_text("utf-8")
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda sent: published.put_nowait(sent))

    async def milliseconds_until(version: int, start: float) -> float:
        while (sent := await published.get()).uri != uri or sent.version != version:
            pass
        return 1000 * (time.perf_counter() - start)

    start = time.perf_counter()
    await client.start_io(sys.executable, "-m", "petals_dsl", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, path.suffix[1:], 0, text))
    )
    first, times = await milliseconds_until(0, start), []
    for version, letter in enumerate(TYPED[path.suffix], 1):
        text, start = text + letter, time.perf_counter()
        document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        times.append(await milliseconds_until(version, start))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    print(f"| {label} | {first / 1000:.1f} s | {statistics.median(times):.0f} ms | {max(times):.0f} ms |")


async def main() -> None:
    load_curriculum()
    print("| typing in | start to first diagnostics | keystroke, median | slowest |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        course = Path(temporary)
        start_curriculum(course)
        await time_typing("a new course's YAML", course / "kb/lessons.yaml")
        await time_typing("a new course's rules", course / "rules/errors.petals")
        (course / "kb/more.yaml").write_text("rules:\n" + "".join(RULE.format(n=n) for n in range(100)))
        (course / "rules/more.petals").write_text("".join(MALRULE.format(n=n) for n in range(100)))
        await time_typing("a YAML file of 100 rules", course / "kb/more.yaml")
        await time_typing("a file of 100 malrules", course / "rules/more.petals")
    await time_typing("the built-in `words.petals`", BUILT_IN / "rules/words.petals")
    if hasattr(os, "getloadavg"):
        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    asyncio.run(main())
