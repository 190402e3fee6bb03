"""Rich Text Format, as WordPad, TextEdit and Word save it."""

import re
from collections.abc import Callable, Iterator

from striprtf import striprtf

from petals_dsl.files import refusing_damage
from petals_dsl.identify.readers.pieces import (
    LINE_BREAK,
    PARAGRAPH_END,
    Piece,
    as_submission,
    stand_in,
    tidied,
    tracked,
)
from petals_dsl.identify.readers.tracking import interpreted
from petals_dsl.model import Submission

rtf_to_text: Callable[..., str] = striprtf.rtf_to_text

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'[0-9a-fA-F]{2}|\\.|[{}]|[^\\{}]+", re.DOTALL)
_REVISERS = re.compile(r"\\revtbl\s*((?:\{[^{}]*\}\s*)*)")
# striprtf gives plain text, so these non-characters carry through it what it would lose.
_OBJECT, _BREAK, _FORMAT = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKED = re.compile(f"{_FORMAT}([^{_FORMAT}]*){_FORMAT}|([\n{_OBJECT}{_BREAK}])")
_DELETED = ("deleted", "mvf")
_UNSEEN = (*_DELETED, "v", "strike", "striked")
_PICTURES = ("pict", "shppict", "object", "mmath", "NeXTGraphic")
_SKIPPED = (*_PICTURES, "nonshppict", "fldinst", "listtext", "pntext")
_RESPELT = {"cell": r"\par ", "nestcell": r"\par ", "row": "", "line": _BREAK, "page": _BREAK, "column": _BREAK}


def read_rich_text(data: bytes, name: str) -> Submission:
    """The text as the learner wrote it, with its tracked changes as corrections."""
    with refusing_damage(name, "This is not an RTF document, or it is damaged. Save it again, or as .docx."):
        # RTF is bytes, which name their own code page.
        source = data.decode("latin-1").removeprefix("\xef\xbb\xbf").lstrip()
        if not source.startswith(r"{\rtf"):
            raise ValueError(source[:5])
        text = rtf_to_text("".join(_with_formats_marked(source)), errors="replace")
        table = _REVISERS.search(source)
        authors = [rtf_to_text(each).rstrip(";") for each in re.findall(r"\{[^{}]*\}", table[1] if table else "")]
    # RTF spells an emoji as its two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\xad", "").replace("\r", "\n")
    return as_submission(tidied(interpreted(_pieces(text, {str(n): each for n, each in enumerate(authors)}))), name)


def _with_formats_marked(source: str) -> Iterator[str]:
    """striprtf would keep deleted and hidden text, link targets and list numbers."""
    groups: list[dict[str, str]] = [{}]
    position, told, is_marked = 0, "", False
    while token := _TOKEN.match(source, position):
        position, word, state = token.end(), token[1], groups[-1]
        if token[0] == "{":
            groups.append(dict(state))
            yield "{"
        elif token[0] == "}":
            groups.pop()
            # The mark may have been inside a group that striprtf drops, so it is repeated.
            told = "?"
            yield "}"
            if len(groups) == 1:
                return
        elif word == "bin":
            position += max(int(token[2] or 0), 0)
        elif "skipped" in state:
            continue
        elif word in _SKIPPED:
            state["skipped"] = word
            is_seen = word in _PICTURES and not any(each in state for each in (*_UNSEEN, "shp"))
            yield "}" + _OBJECT * is_seen + "{"
        elif word == "plain":
            groups[-1] = {}
        elif word in (*_UNSEEN, "revised", "revauth", "shp"):
            state[word] = token[2] or ""
            if token[2] == "0" and word != "revauth":
                del state[word]
        else:
            is_text = word in (None, "u", "par", "cell", "tab", "line") or word.endswith(("quote", "dash"))
            is_syntax = token[0] == "\\*" or not token[0].strip("\r\n")
            wanted = _format(state)
            if is_text and not is_syntax and wanted != told and (wanted or is_marked):
                told, is_marked = wanted, True
                yield f"{_FORMAT}{wanted}{_FORMAT}"
            if word:
                yield _RESPELT.get(word, f"{token[0].rstrip()} ")
            else:
                yield re.sub("[\x80-\xff]", lambda byte: f"\\'{ord(byte[0]):02x}", token[0])
    raise EOFError


def _format(state: dict[str, str]) -> str:
    """Whether the text is deleted or unseen, or the number of the author who inserted it, or nothing."""
    if any(word in state for word in _UNSEEN):
        return "deleted" if any(word in state for word in _DELETED) and "revised" not in state else "unseen"
    return state.get("revauth") or "0" if "revised" in state else ""


def _pieces(text: str, authors: dict[str, str]) -> Iterator[Piece]:
    form, position = "", 0

    def piece(words: str) -> Piece:
        if form == "deleted":
            return tracked(None, words, None, "")
        if form == "unseen":
            return Piece(None, words).left_out()
        return tracked(None, words, authors.get(form, "") if form else None, None)

    for mark in _MARKED.finditer(text):
        yield piece(text[position : mark.start()])
        position = mark.end()
        if mark[2] is None:
            form = mark[1]
        elif mark[2] == _OBJECT:
            yield stand_in(Piece(None, ""))
        else:
            yield piece(LINE_BREAK if mark[2] == _BREAK else PARAGRAPH_END)
    yield piece(text[position:])
