"""A document as a stream of pieces of text, and the submission that they make. Every document reader ends here."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.readers.feedback import without_feedback
from petals_dsl.model import Source, Span, Submission
from petals_dsl.model.inputs import Remark

# What a hand-out adds has this paragraph style, or these initials in the margin. Learners revise in their hand-outs.
FEEDBACK_STYLE, FEEDBACK_INITIALS = "PetalsFeedback", "PDSL"
PARAGRAPH_END, LINE_BREAK = "\n", "\v"
# What a picture or an equation reads as: one word, which needs no article and is never marked.
STAND_IN = "X"
# Matches at the end of a sentence, with the spaces after it.
SENTENCE_END = re.compile(r"""[.!?…]+["'”’)\]]*\s*\Z""")
_LINE = re.compile(r"[^\n]+")
_LONGEST_ENDING = 20


class Piece(NamedTuple):
    # In a Word document, its run, or the mark that deletes a paragraph's end.
    # Pieces of one run follow one another, and make up its text.
    run: Any
    text: str
    # Whether it is in the text as the learner wrote it, and in the text as corrected.
    written: bool = True
    corrected: bool = True
    # The authors of the tracked changes that put it in and took it out.
    added_by: str | None = None
    removed_by: str | None = None
    # An ISO date, where the file has one.
    added_on: str = ""
    moved: bool = False
    is_remark: bool = False
    protected: bool = False
    # A piece without text marks an end of the span of this comment.
    comment: str | None = None

    @property
    def ends_paragraph(self) -> bool:
        return self.text == PARAGRAPH_END

    def left_out(self) -> "Piece":
        return self._replace(written=False, corrected=False)

    def cut(self, offset: int) -> list["Piece"]:
        return [self._replace(text=part) for part in (self.text[:offset], self.text[offset:]) if part]


def tracked(run: Any, text: str, added_by: str | None, removed_by: str | None) -> Piece:
    return Piece(run, text, added_by is None, removed_by is None, added_by, removed_by)


def stand_in(piece: Piece) -> Piece:
    return piece._replace(text=STAND_IN, protected=True)


def ends_sentence(text: str) -> bool:
    """Would a new sentence start after this?"""
    ending = text.rstrip(" \t\xa0")[-_LONGEST_ENDING:]
    return not ending or ending[-1] in (PARAGRAPH_END, LINE_BREAK) or bool(SENTENCE_END.search(ending))


def tidied(pieces: Iterable[Piece]) -> list[Piece]:
    """As the writer meant it: no stand-in outside a sentence, no space left over, and no empty paragraph."""
    return _trimmed(_closed_up(_with_stand_ins_placed(learners_own(pieces))))


def learners_own(pieces: Iterable[Piece]) -> list[Piece]:
    """Without the numbers and paragraphs that a hand-out added."""
    pieces = list(pieces)
    left = zip(pieces, without_feedback([piece.text for piece in pieces]), strict=True)
    return [
        piece if text == piece.text else piece._replace(text=text) for piece, text in left if text or not piece.text
    ]


def written_offsets(pieces: Sequence[Piece]) -> list[int]:
    """Where each tidied piece starts in the learner's text."""
    return list(accumulate((len(piece.text) * piece.written for piece in pieces), initial=0))[:-1]


def as_submission(pieces: Sequence[Piece], name: str, comments: Mapping[str, Remark] | None = None) -> Submission:
    """One line for each paragraph of these tidied pieces. `comments` get their spans here."""
    text, passages = _lines("".join(piece.text for piece in pieces if piece.written))
    corrected, corrected_passages = _lines("".join(piece.text for piece in pieces if piece.corrected))
    placed = list(zip(written_offsets(pieces), pieces, strict=True))
    remarks = sorted([*_margin_comments(placed, comments or {}), *_tracked_remarks(placed)], key=lambda each: each[2:])
    is_corrected = corrected.replace("\n", " ") != text.replace("\n", " ")
    return Submission(
        Source(text, name),
        corrected=corrected if is_corrected else None,
        passages=passages,
        corrected_passages=corrected_passages if is_corrected else None,
        protected=tuple((start, start + len(each.text)) for start, each in placed if each.protected and each.written),
        partly_corrected=is_corrected,
        remarks=tuple(
            each._replace(start=min(each.start, len(text)), end=min(each.end, len(text))) for each in remarks
        ),
        notices=tuple(_long_remarks(placed, text)),
    )


def _with_stand_ins_placed(pieces: list[Piece]) -> Iterator[Piece]:
    shown = [index for index, piece in enumerate(pieces) if piece.written and piece.text]
    places = {index: place for place, index in enumerate(shown)}

    def near(indices: Sequence[int]) -> str:
        return "".join(pieces[index].text for index in indices if not pieces[index].protected)

    for index, piece in enumerate(pieces):
        if not (piece.protected and piece.text == STAND_IN):
            yield piece
            continue
        place = places.get(index, 0)
        before, after = near(shown[max(place - 8, 0) : place]), near(shown[place + 1 : place + 9])
        following = after.lstrip(" \t\xa0")[:1]
        if not piece.written or (ends_sentence(before) and not (following.islower() or following == ",")):
            yield piece.left_out()
            continue
        space = Piece(None, " ", corrected=piece.corrected)
        previous = pieces[shown[place - 1]].text[-1] if place else ""
        yield from [space] * (previous.isalnum() or previous == ",") + [piece] + [space] * after[:1].isalnum()


def _closed_up(pieces: Iterable[Piece]) -> list[Piece]:
    """Words that are left out take one of the spaces beside them."""
    kept: list[Piece] = []
    last, gap = -1, False
    for piece in pieces:
        if piece.text and (piece.written or piece.corrected):
            if gap and last >= 0 and kept[last].text.endswith(" ") and piece.text[0] in " ,.;:!?":
                *words, space = kept[last].cut(len(kept[last].text) - 1)
                written, corrected = space.written and not piece.written, space.corrected and not piece.corrected
                kept[last : last + 1] = [*words, space._replace(written=written, corrected=corrected)]
            last, gap = len(kept), False
        elif piece.text:
            gap = True
        kept.append(piece)
    return kept


def _trimmed(pieces: list[Piece]) -> list[Piece]:
    """The learner's text loses the spaces at the ends of its paragraphs, and the paragraphs that have nothing else."""
    text = "".join(piece.text for piece in pieces if piece.written)
    spans = iter(match.span() for match in re.finditer(r"\S(?:[^\n]*\S)?", text))
    (first, last), trimmed, mark_due = next(spans, (len(text), len(text))), [], False
    for start, piece in zip(written_offsets(pieces), pieces, strict=True):
        if not piece.written or not piece.text:
            trimmed.append(piece)
        elif piece.ends_paragraph:
            trimmed.append(piece._replace(written=mark_due))
            if mark_due:
                (first, last), mark_due = next(spans, (len(text), len(text))), False
        else:
            low, high = max(first - start, 0), max(last - start, 0)
            for part, is_kept in ((piece.text[:low], False), (piece.text[low:high], True), (piece.text[high:], False)):
                if part:
                    trimmed.append(piece._replace(text=part, written=is_kept))
                    mark_due |= is_kept
    return trimmed


def _lines(text: str) -> tuple[str, tuple[Span, ...]]:
    text = "\n".join(line for paragraph in text.split(PARAGRAPH_END) if (line := paragraph.strip()))
    passages = [passage for line in _LINE.finditer(text) for passage in _passages(text, *line.span())]
    return text.replace(LINE_BREAK, " "), tuple(passages)


def _passages(text: str, start: int, end: int) -> Iterator[Span]:
    """A line break ends a sentence where it would in a text file: after "Dear Tom,", but not in wrapped prose."""
    if LINE_BREAK in text[start:end]:
        for above, below in pairwise(tokenise(text, start, end)):
            if LINE_BREAK in text[above[-1][1] : below[0][0]]:
                yield start, above[-1][1]
                start = below[0][0]
    yield start, end


def _margin_comments(placed: Sequence[tuple[int, Piece]], comments: Mapping[str, Remark]) -> Iterator[Remark]:
    ends: dict[str | None, list[int]] = {}
    for start, piece in placed:
        if piece.comment is not None:
            ends.setdefault(piece.comment, []).append(start)
    for key, comment in comments.items():
        if key in ends and comment.text:
            yield comment._replace(start=ends[key][0], end=ends[key][-1])


def _tracked_remarks(placed: Sequence[tuple[int, Piece]]) -> Iterator[Remark]:
    """Tidying leaves the ends of empty paragraphs unwritten, so a remark of several paragraphs is one remark."""
    lasting = [
        (start, piece._replace(is_remark=True) if piece.ends_paragraph and not piece.written else piece)
        for start, piece in placed
        if piece.text and (piece.written or piece.is_remark or piece.ends_paragraph)
    ]
    for is_remark, stretch in groupby(lasting, lambda each: each[1].is_remark):
        author, start, said = None, 0, ""
        for offset, piece in stretch if is_remark else ():
            if not piece.ends_paragraph and piece.added_by != author:
                yield from _remark(author, said, start)
                author, start, said = piece.added_by, offset, ""
            said += piece.text
        yield from _remark(author, said, start)


def _remark(author: str | None, said: str, offset: int) -> Iterator[Remark]:
    if said.strip():
        yield Remark(author or "", _lines(said)[0], offset, offset)


def _long_remarks(placed: Sequence[tuple[int, Piece]], text: str) -> Iterator[str]:
    if sum(len(piece.text) for _, piece in placed if piece.is_remark) > len(text):
        yield (
            "Most of this text was added with Track Changes on, so it is taken for a teacher's remarks and is not "
            "checked. If the learner wrote it, accept the changes and save."
        )
