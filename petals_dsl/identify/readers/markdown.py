"""Markdown: which stretches of the file are prose."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline

from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Edit, Sentence, Source, Span, Submission

_InlineRule = Callable[[StateInline, bool], bool]

_LINE_END = re.compile(r"\r\n|\r|\n")
_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(?=[\w-]+:).*?\n(?:---|\.\.\.)[ \t]*\r?(?:\n|$)", re.DOTALL)
# Code, an entity or an address in angle brackets: not prose, but it has a word's place in the sentence.
_LIKE_A_WORD = re.compile(r"[`&]|<[^\s<>]*[:@][^\s<>]*>")
_NOT_PROSE: dict[str, _InlineRule] = {
    "escape": rules_inline.escape,
    "backticks": rules_inline.backtick,
    "strikethrough": rules_inline.strikethrough.tokenize,
    "emphasis": rules_inline.emphasis.tokenize,
    "link": rules_inline.link,
    "image": rules_inline.image,
    "autolink": rules_inline.autolink,
    "html_inline": rules_inline.html_inline,
    "entity": rules_inline.entity,
}


class _Line(NamedTuple):
    """One line of a block: where it starts in the block's content, and where it lies in the file."""

    offset: int
    start: int
    end: int


def read_markdown(text: str, name: str) -> Submission:
    """The source is the whole file. Each paragraph, heading, list item and table cell is a passage."""
    front_matter = _FRONT_MATTER.match(text)
    position = front_matter.end() if front_matter else 0
    line_starts = [position, *(end.end() for end in _LINE_END.finditer(text, position)), len(text)]
    environment: dict[str, Any] = {}
    passages: list[Span] = []
    protected: list[Span] = []
    for block in _parser().parse(text[position:], environment):
        if block.type != "inline" or not block.map:
            continue
        if lines := list(_find_lines(block.content, text, line_starts, block.map[0], position)):
            position = lines[-1].end
            passages.append((lines[0].start, position))
            # The ">" that starts each line of a quotation lies inside its passage.
            protected += [
                (above.end, below.start) for above, below in pairwise(lines) if ">" in text[above.end : below.start]
            ]
            protected += [
                (_in_file(lines, start), _in_file(lines, end)) for start, end in _markup(block.content, environment)
            ]
    return Submission(Source(text, name), passages=tuple(passages), protected=_joined(protected))


def parse_without_markup(document: Submission) -> tuple[Sentence, ...]:
    """The sentences as a reader of the finished page sees them, with their offsets in the file."""
    text = document.source.text
    masks = []
    for start, end in document.protected:
        if _LIKE_A_WORD.match(text, start):
            masks.append(Edit(start, end, "x" * (end - start)))
        elif text[start] == "\\":
            masks.append(Edit(start, start + 1, " "))
        else:
            masks.append(Edit(start, end, re.sub(r"\S", " ", text[start:end])))
    masked = apply_edits(text, masks)
    return tuple(parse([(text, spans) for passage in document.passages or () for spans in tokenise(masked, *passage)]))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["inline", "text_join"])
    for name, rule in _NOT_PROSE.items():
        parser.inline.ruler.at(name, _recording(rule))
    return parser


def _recording(rule: _InlineRule) -> _InlineRule:
    """markdown-it keeps no positions inside a block, so each rule notes what it consumed."""

    def record(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if not rule(state, silent):
            return False
        # A picture's description is parsed apart, with offsets of its own.
        if not silent and state.src is state.env["content"]:
            if rule is rules_inline.link:
                label_end = state.md.helpers.parseLinkLabel(state, start, True)
                state.env["markup"] += [(start, start + 1), (label_end, state.pos)]
            elif rule is not rules_inline.emphasis.tokenize or state.delimiters[-1].open or state.delimiters[-1].close:
                state.env["markup"].append((start, state.pos))
        return True

    return record


def _markup(content: str, environment: dict[str, Any]) -> list[Span]:
    markup: list[Span] = []
    _parser().inline.parse(content, _parser(), {**environment, "content": content, "markup": markup}, [])
    return markup


def _find_lines(content: str, text: str, line_starts: list[int], first: int, position: int) -> Iterator[_Line]:
    offset = 0
    for number, line in enumerate(content.split("\n"), first):
        words = line.strip()
        start = text.find(words, max(position, line_starts[number]), line_starts[number + 1])
        if words and start >= 0:
            yield _Line(offset + line.index(words), start, start + len(words))
        offset += len(line) + 1


def _in_file(lines: list[_Line], offset: int) -> int:
    line = lines[max(bisect_right(lines, offset, key=lambda line: line.offset) - 1, 0)]
    return min(line.start + max(offset - line.offset, 0), line.end)


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        elif start < end:
            joined.append((start, end))
    return tuple(joined)
