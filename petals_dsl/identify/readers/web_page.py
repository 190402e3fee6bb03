"""HTML, as word processors and learning platforms export it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.identify.readers.pieces import LINE_BREAK, PARAGRAPH_END, Piece, as_submission, stand_in, tidied
from petals_dsl.model import Submission

_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "legend",
    "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "textarea", "th", "tr", "ul",
}  # fmt: skip
_OBJECTS = ("img", "svg", "math", "video", "audio", "canvas", "object", "embed", "input")
_CODE = ("code", "kbd", "samp")
_UNSEEN = (
    "head, title, script, style, template, noscript, iframe, nav, button, select, rt, rp, xml, del, s, strike, "
    "[hidden], pre:has(code), input[type=hidden], "
    # Comments and footnotes, as Google Docs, Word and LibreOffice export them.
    'a[href^="#cmnt"], a[href^="#ftnt"], div:has(> p > a[href^="#cmnt_ref"]), div:has(> p > a[href^="#ftnt_ref"]), '
    'a[href^="#_ftn"], a[href^="#_msocom"], div[id^="ftn"], .msocomtxt, .msoDel, a.sdfootnoteanc, '
    'div[id^="sdfootnote"], div[title="header"], div[title="footer"], comment'
)
_HIDING = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|text-decoration[\w-]*\s*:[^;]*line-through|mso-list\s*:\s*ignore|"
    r"mso-element\s*:\s*(?:comment|footnote)",
    re.IGNORECASE,
)
# Browsers read a page that names Latin-1 as Windows-1252, and show no soft hyphens.
_AS_BROWSERS_SHOW = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)} | {0xAD: ""}
_SPACES = re.compile(r"[ \t\r\n\f]+")
# Only a page that this program wrote has this policy and nothing else.
_OWN_PAGE = """meta[content="default-src 'none'; style-src 'unsafe-inline'"]"""


def read_web_page(data: bytes, name: str) -> Submission:
    """What a browser shows, without what is struck out."""
    page = LexborHTMLParser(data, encoding=True)
    if page.css_first(_OWN_PAGE) is not None:
        raise InputError(Location(name), "This is a page of feedback, not a learner's text. Give the essay itself.")
    unseen = {node.mem_id for node in page.css(_UNSEEN)}
    unseen |= {node.mem_id for node in page.css("[style]") if _HIDING.search(node.attributes.get("style") or "")}
    for selector in _hiding_selectors("\n".join(sheet.text() for sheet in page.css("style:not([media=print])"))):
        with suppress(SelectolaxError):
            unseen |= {node.mem_id for node in page.css(selector) if node.tag not in ("html", "body")}
    essay = as_submission(tidied(_collapsed(_pieces(page.body, unseen))), name)
    if "\ufffd" in essay.source.text and "\ufffd".encode() not in data:
        raise InputError(Location(name), "This page is not in the encoding that it names. Save it as UTF-8.")
    return essay


def _hiding_selectors(sheet: str) -> Iterator[str]:
    """Rules inside `@media` and the like hold only at times, so they hide nothing."""
    heads: list[str] = []
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", re.sub(r"/\*.*?(?:\*/|\Z)|<!--|-->", "", sheet, flags=re.S)):
        if brace == "{":
            heads.append(text.rpartition(";")[2].strip())
        elif heads and (head := heads.pop()) and not heads and _HIDING.search(text):
            yield head


def _pieces(body: LexborNode | None, unseen: set[int]) -> Iterator[Piece]:
    # A stack, because unclosed tags can nest deeper than Python recurses.
    waiting: list[tuple[LexborNode | None, bool]] = [(body, False)]
    while waiting:
        node, keeps_lines = waiting.pop()
        if node is None:
            yield Piece(None, PARAGRAPH_END)
        elif node.is_text_node:
            words = (node.text_content or "").translate(_AS_BROWSERS_SHOW)
            for number, line in enumerate(words.split("\n") if keeps_lines else [words]):
                yield from [Piece(None, LINE_BREAK)] * bool(number)
                yield Piece(None, _SPACES.sub(" ", line))
        elif node.mem_id in unseen:
            yield Piece(None, " ").left_out()
        elif node.tag == "br":
            yield Piece(None, LINE_BREAK)
        elif node.tag in _OBJECTS:
            yield stand_in(Piece(None, ""))
        elif node.tag in _CODE:
            yield Piece(None, _SPACES.sub(" ", node.text()), protected=True)
        elif node.is_element_node:
            if node.tag in _BLOCKS:
                yield Piece(None, PARAGRAPH_END)
                waiting.append((None, False))
            keeps_lines |= node.tag in ("pre", "textarea")
            waiting += [(child, keeps_lines) for child in node.iter(include_text=True)][::-1]


def _collapsed(pieces: Iterator[Piece]) -> list[Piece]:
    """Spaces that meet are one, and two line breaks end a paragraph."""
    kept: list[Piece] = []
    last = PARAGRAPH_END
    for piece in pieces:
        if piece.written:
            if last[-1] in (" ", PARAGRAPH_END, LINE_BREAK):
                piece = piece._replace(text=piece.text.lstrip(" "))
            if piece.text == last == LINE_BREAK:
                piece = Piece(None, PARAGRAPH_END)
            last = piece.text or last
        kept.append(piece)
    return kept
