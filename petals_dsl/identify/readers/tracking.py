"""What a document's tracked changes are: the learner's own writing, a move, a remark, or else a correction."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.readers.pieces import PARAGRAPH_END, SENTENCE_END, Piece
from petals_dsl.model import Span

# In words. Past the first, a heading needs capitals or a label, as in "Class: 7B".
_LONGEST_PLAIN_HEADING, _LONGEST_HEADING = 3, 12
# Enough of the text around a change to see where its sentence starts and ends.
_CONTEXT = 80
_WORD = re.compile(r"[^\W\d_]+")
_ASIDE = re.compile(r"\s*(?:\([^()]*[^\W\d_][^()]*\)|\[[^\[\]]+\])")


def interpreted(pieces: Iterable[Piece]) -> list[Piece]:
    """Afterwards, what is written but not corrected, or corrected but not written, belongs to a correction."""
    stream = list(pieces)
    if all(piece.written == piece.corrected for piece in stream):
        return stream
    stream = _with_sentences_moved(stream)
    if (writer := _tracking_writer(stream)) is not None:
        stream = [_accepted(piece, piece.added_by == writer, piece.removed_by == writer) for piece in stream]
    return _with_joins_spaced(list(_with_remarks(stream)))


def _accepted(piece: Piece, adding: bool, removing: bool) -> Piece:
    if removing:
        return piece.left_out()
    # Hidden text has no author, so it stays out.
    return piece._replace(written=True, added_by=None) if adding else piece


def _text(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _with_sentences_moved(pieces: list[Piece]) -> list[Piece]:
    """Moving a sentence mends no grammar. It is read at its new place, where any corrections to it are."""
    taken = list(_whole_sentences(pieces, lambda piece: piece.removed_by is not None and piece.added_by is None))
    put = list(_whole_sentences(pieces, lambda piece: piece.added_by is not None))
    # Some programs track a move as a deletion and an insertion of the same words.
    pasted = {words for words, _ in taken} & {words for words, _ in put}
    for stretches, adding in ((taken, False), (put, True)):
        for words, indices in stretches:
            for index in indices if words in pasted or pieces[indices[0]].moved else ():
                pieces[index] = _accepted(pieces[index], adding, not adding)
    return pieces


def _whole_sentences(pieces: Sequence[Piece], is_changed: Callable[[Piece], bool]) -> Iterator[tuple[str, list[int]]]:
    for changed, group in groupby((i for i, piece in enumerate(pieces) if piece.text), lambda i: is_changed(pieces[i])):
        if changed:
            indices = list(group)
            whole = _text(pieces[index] for index in indices)
            indices = [index for index in indices if pieces[index].moved] or indices
            text = _text(pieces[index] for index in indices)
            if _WORD.search(text) and (PARAGRAPH_END in whole or SENTENCE_END.search(text[-_CONTEXT:])):
                yield " ".join(text.split()), indices


def _tracking_writer(pieces: Sequence[Piece]) -> str | None:
    """The learner, if they wrote with Track Changes on. Length proves nothing: a remark can outgrow an essay."""
    added = [piece for piece in _in_new_paragraphs(pieces) if piece.added_by is not None and piece.text.strip()]
    untracked = _text(piece for piece in pieces if piece.written)
    sizes: Counter[str | None] = Counter()
    # Of two authors, the one who wrote first, wherever the other's words stand.
    for piece in sorted(added, key=lambda piece: piece.added_on):
        sizes[piece.added_by] += len(piece.text)
    # Nobody corrects a teacher's remark.
    corrected = {piece.added_by for piece in added if piece.removed_by not in (None, piece.added_by)}
    candidates = [author for author, size in sizes.items() if size > len(untracked.strip())]
    if writer := [author for author in candidates if author in corrected]:
        return writer[0]
    is_marked = any(piece.written and not piece.corrected and piece.text.strip() for piece in pieces)
    return candidates[0] if candidates and not is_marked and _only_headings(untracked) else None


def _in_new_paragraphs(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for _, group in groupby(pieces, lambda piece: piece.ends_paragraph):
        paragraph = list(group)
        if not any(piece.written and piece.text.strip() for piece in paragraph):
            yield from paragraph


def _only_headings(text: str) -> bool:
    """A title, a name and a date, say, but no sentence."""
    from petals_dsl.english.parser import analyse

    lines = [line.strip() for line in text.split(PARAGRAPH_END) if line.strip()]
    if not all(map(_looks_like_a_heading, lines)):
        return False
    finite = ("VBP", "VBZ", "VBD", "MD")
    return not any(word.tag in finite for line in lines for sentence in analyse(line) for word in sentence.words)


def _looks_like_a_heading(line: str) -> bool:
    words = line.split()
    if len(words) > _LONGEST_HEADING or line[0].islower() or SENTENCE_END.search(line):
        return False
    return len(words) <= _LONGEST_PLAIN_HEADING or ":" in line or not any(len(w) > 3 and w.islower() for w in words)


def _with_joins_spaced(pieces: Sequence[Piece]) -> list[Piece]:
    """Joining two paragraphs does not ask for their words to be run together."""
    spaced: list[Piece] = []
    last, is_joined = " ", False
    for piece in pieces:
        if piece.corrected and piece.text:
            if is_joined and not last.isspace() and piece.text[0].isalnum():
                spaced.append(Piece(None, " ", written=False))
            last, is_joined = piece.text[-1], False
        is_joined |= piece.ends_paragraph and piece.written and not piece.corrected
        spaced.append(piece)
    return spaced


def _with_remarks(pieces: Sequence[Piece]) -> Iterator[Piece]:
    corrected = _text(piece for piece in pieces if piece.corrected)
    end = 0
    for is_untouched, group in groupby(pieces, lambda piece: bool(piece.written and piece.corrected and piece.text)):
        stretch = list(group)
        added, start = _text(piece for piece in stretch if piece.corrected), end
        end += len(added)
        if is_untouched or not added.strip():
            yield from stretch
            continue
        before, after = corrected[max(start - _CONTEXT, 0) : start], corrected[end : end + _CONTEXT]
        removed = _text(piece for piece in stretch if piece.written)
        yield from _marked(stretch, list(_remarks_in(added, before, after, removed)))


def _remarks_in(added: str, before: str, after: str, removed: str) -> Iterator[Span]:
    """A remark is an aside in brackets, or whole sentences that take the place of none of the learner's."""
    if not re.search(r"[(\[]", removed):
        yield from (aside.span() for aside in _ASIDE.finditer(added))
    text, start, end = before + added + after, len(before), len(before) + len(added)
    replaced = {word.lower() for word in _WORD.findall(removed)}
    stands_apart = SENTENCE_END.search(added[-_CONTEXT:]) or after[:1] in ("", PARAGRAPH_END)
    if not replaced and stands_apart and (added[0].isspace() or before[-1:].isspace()) and _opens_a_sentence(added):
        # The learner may have left out the stop before it.
        yield 0, len(added.rstrip()) if added[0].isspace() else len(added.rstrip(PARAGRAPH_END))
        return
    owes_words = bool(replaced)
    for first, last in _sentences(text):
        if last <= start or first >= end:
            continue
        words = {word.lower() for word in _WORD.findall(text[max(first, start) : min(last, end)])}
        is_whole = start <= first and last <= end
        # A sentence that is cut in two and reworded keeps some of its words.
        is_rewrite = owes_words or (len(replaced) > 2 and len(words & replaced) >= len(words) / 3)
        if is_whole and not is_rewrite:
            yield len(text[start:first].rstrip()), last - start
        owes_words = owes_words and not words


def _opens_a_sentence(words: str) -> bool:
    """It starts with a capital that no name accounts for."""
    from petals_dsl.spelling.lexicon import is_plain_word

    first = _WORD.match(words.lstrip())
    return first is not None and first[0][0].isupper() and first[0] != "I" and is_plain_word(first[0].lower())


def _sentences(text: str) -> Iterator[Span]:
    for line in re.finditer(r"[^\n]+", text):
        yield from ((tokens[0][0], tokens[-1][1]) for tokens in tokenise(text, *line.span()))


def _marked(pieces: Iterable[Piece], spans: Sequence[Span]) -> Iterator[Piece]:
    """The same pieces, cut at the ends of the remarks. Offsets count only what is corrected."""
    inside = {offset for start, end in spans for offset in range(start, end)}
    position = 0
    for piece in pieces:
        if not (piece.corrected and piece.text):
            yield piece
            continue
        for is_remark, group in groupby(enumerate(piece.text, position), lambda each: each[0] in inside):
            part = piece._replace(text="".join(character for _, character in group))
            yield part.left_out()._replace(is_remark=True) if is_remark else part
        position += len(piece.text)
