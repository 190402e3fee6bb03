"""Explanations as Markdown."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import quote

from petals_dsl.model import Explanation, Trace, Unchecked
from petals_dsl.render.results import Result, caution, code_key, entries, excerpt, quoted, speaker, why_unchecked
from petals_dsl.render.text import one_line

_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>&~$|#]")
_BLOCK_MARKUP = re.compile(r"^(\d*)([-+]|(?<=\d)[.)])")
_TRACE_WIDTH = 120


def as_markdown(results: Iterable[Result], labels: Mapping[str, str], full_trace: bool = False) -> str:
    blocks, results = [], list(results)
    for heading, source, item, part in entries(results, labels):
        if title := labels.get(part):
            blocks.append(f"# {_escaped(title)}")
        if heading:
            blocks.append(f"## {_escaped(heading)}")
        if item is None:
            blocks.append(_block(caution(Result(source, ()), labels)))
        elif isinstance(item, Unchecked):
            if words := quoted(source.text, item):
                blocks.append(f"> {_block(words)}")
            blocks.append(_block(why_unchecked(item, labels)))
        else:
            blocks += _blocks(source.text, item, labels)
            if item.trace:
                blocks.append(_trace(item.trace, full_trace))
    if key := code_key(each for result in results for each in result.explanations):
        blocks.append(f"# {_escaped(labels.get('codes', ''))}")
        blocks.append("\n".join(f"- **{_escaped(code)}**: {_escaped(meaning)}" for code, meaning in key.items()))
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return _INLINE_MARKUP.sub(r"\\\g<0>", one_line(text))


def _block(text: str) -> str:
    """Text that starts a line, where more characters have a meaning."""
    escaped = _escaped(text).lstrip()
    opening = _BLOCK_MARKUP.match(escaped)
    return f"{opening[1]}\\{escaped[opening.start(2) :]}" if opening else escaped


def _blocks(text: str, explanation: Explanation, labels: Mapping[str, str]) -> Iterator[str]:
    before, marked, after = excerpt(text, explanation)
    # Bold that starts or ends in punctuation or a space does not work next to a letter. The brackets always show.
    bold = "**" if marked.strip() else ""
    yield f"> {_block(before)}\\[{bold}{_escaped(marked)}{bold}\\]{_escaped(after)}"
    for turn in explanation.dialogue:
        yield f"**{_escaped(speaker(turn, labels))}** {_escaped(turn.text)}"
    if not explanation.dialogue:
        yield _block(explanation.text)
    if explanation.see_also:
        yield _block(f"{labels['see-also']}: {', '.join(term.name for term in explanation.see_also)}")
    for title, url in explanation.media:
        yield f"{_block(labels['media'])}: [{_escaped(title)}]({quote(url, safe=':/?#@&=+%,;')})"


def _trace(trace: Trace, full: bool) -> str:
    """An indented code block, which nothing inside it can end."""
    from rich.console import Console

    from petals_dsl.render.trace import print_trace

    page = io.StringIO()
    print_trace(Console(file=page, width=_TRACE_WIDTH, color_system=None), trace, full)
    return "\n".join(f"    {line}".rstrip() for line in page.getvalue().strip("\n").splitlines())
