"""OpenDocument text, as LibreOffice saves it."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from petals_dsl.files import refusing_damage, unpack
from petals_dsl.identify.readers.pieces import (
    FEEDBACK_INITIALS,
    FEEDBACK_STYLE,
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
from petals_dsl.model.inputs import Remark

_OFFICE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "text", "style", "drawing")
)
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_CHARACTERS = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": LINE_BREAK}
_UNSEEN = {
    f"{_TEXT}{name}"
    for name in ("tracked-changes", "note", "placeholder", "hidden-text", "script", "number", "ruby-text")
}
_SPACES = re.compile(r"[ \t\r\n]+")
_MOST_SPACES = 100


def read_open_document(data: bytes, name: str) -> Submission:
    """The text as the learner wrote it, with its tracked changes as corrections."""
    with refusing_damage(name, "This is not an OpenDocument text, or it is damaged or has a password. Save it again."):
        parts, parser = unpack(data, name), etree.XMLParser(resolve_entities=False, remove_comments=True)
        roots = [etree.fromstring(parts.get(path) or b"<none/>", parser) for path in ("styles.xml", "content.xml")]
        reader = _Reader(roots)
        pieces = list(reader.blocks(roots[1].find(f"{_OFFICE}body/{_OFFICE}text")))
    return as_submission(tidied(interpreted(pieces)), name, reader.comments)


class _Reader:
    def __init__(self, roots: list[Any]) -> None:
        self.comments: dict[str, Remark] = {}
        self._styles = {each.get(f"{_STYLE}name"): each for root in roots for each in root.iter(f"{_STYLE}style")}
        self._insertions = {
            region.get(f"{_TEXT}id"): insertion.findtext(".//{*}creator") or ""
            for region in roots[1].iter(f"{_TEXT}changed-region")
            for insertion in region.iterchildren(f"{_TEXT}insertion")
        }
        self._deletions = {
            region.get(f"{_TEXT}id"): deletion
            for region in roots[1].iter(f"{_TEXT}changed-region")
            for deletion in region.iterchildren(f"{_TEXT}deletion")
        }
        self._added_by: str | None = None

    def blocks(self, holder: Any) -> Iterator[Piece]:
        for child in holder:
            self._follow_changes(child)
            if child.tag in _PARAGRAPHS:
                if all(style.get(f"{_STYLE}name") != FEEDBACK_STYLE for style in self._lineage(child)):
                    boxes: list[Any] = []
                    yield from self._inline(child, boxes, self._is_unseen(child, False))
                    yield (
                        self._piece(PARAGRAPH_END) if _is_joinable(child) and not boxes else Piece(None, PARAGRAPH_END)
                    )
                    yield from (piece for box in boxes for piece in self.blocks(box))
            elif child.tag not in _UNSEEN and child.get(f"{_TEXT}display") != "none":
                yield from self.blocks(child)

    def _inline(self, holder: Any, boxes: list[Any], unseen: bool) -> Iterator[Piece]:
        yield self._piece(_SPACES.sub(" ", holder.text or ""), unseen)
        for child in holder:
            self._follow_changes(child)
            if child.tag in _CHARACTERS:
                yield self._piece(_CHARACTERS[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), _MOST_SPACES), unseen)
            elif child.tag in (f"{_OFFICE}annotation", f"{_OFFICE}annotation-end"):
                yield self._comment_mark(child)
            elif child.tag == f"{_TEXT}change":
                yield from self._deleted(child)
            elif child.tag in _UNSEEN:
                yield self._piece("".join(child.itertext()), unseen=True)
            elif str(child.tag).startswith(_DRAW):
                if "".join(text for each in child.iter(*_PARAGRAPHS) for text in each.itertext()).strip():
                    boxes.append(child)
                elif any(each.get(f"{_TEXT}anchor-type") == "as-char" for each in child.iter("{*}*")):
                    yield stand_in(self._piece("", unseen))
            else:
                yield from self._inline(child, boxes, self._is_unseen(child, unseen))
            yield self._piece(_SPACES.sub(" ", child.tail or ""), unseen)

    def _piece(self, text: str, unseen: bool = False) -> Piece:
        return Piece(None, text).left_out() if unseen else tracked(None, text, self._added_by, None)

    def _deleted(self, mark: Any) -> Iterator[Piece]:
        if (deletion := self._deletions.pop(mark.get(f"{_TEXT}change-id"), None)) is not None:
            text = " ".join("".join(each.itertext()) for each in deletion.iterchildren(*_PARAGRAPHS))
            yield tracked(None, _SPACES.sub(" ", text), None, deletion.findtext(".//{*}creator") or "")

    def _follow_changes(self, element: Any) -> None:
        if element.tag == f"{_TEXT}change-start":
            self._added_by = self._insertions.get(element.get(f"{_TEXT}change-id"))
        elif element.tag == f"{_TEXT}change-end":
            self._added_by = None

    def _comment_mark(self, mark: Any) -> Piece:
        key = mark.get(f"{_OFFICE}name") or f"unnamed {len(self.comments)}"
        initials = mark.findtext("{*}sender-initials") or mark.findtext("{*}creator-initials")
        if len(mark) and initials != FEEDBACK_INITIALS:
            said = "".join(piece.text for piece in self.blocks(mark) if piece.corrected)
            self.comments[key] = Remark(mark.findtext("{*}creator") or "", said.strip().replace(LINE_BREAK, " "), 0, 0)
        return Piece(None, "", comment=key)

    def _is_unseen(self, element: Any, inherited: bool) -> bool:
        """Hidden or struck out."""
        for style in self._lineage(element):
            for settings in style.iterchildren(f"{_STYLE}text-properties"):
                hiding, striking = settings.get(f"{_TEXT}display"), settings.get(f"{_STYLE}text-line-through-style")
                if hiding or striking:
                    return bool(hiding == "none" or striking not in (None, "none"))
        return inherited

    def _lineage(self, element: Any) -> list[Any]:
        styles: list[Any] = []
        name = element.get(f"{_TEXT}style-name")
        while name and (style := self._styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = style.get(f"{_STYLE}parent-style-name")
        return styles


def _is_joinable(paragraph: Any) -> bool:
    return (following := paragraph.getnext()) is not None and following.tag in _PARAGRAPHS
