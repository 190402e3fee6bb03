"""What the segmenter knows of the place before each word: the words around it, and the phrases that meet there."""

from collections.abc import Iterator

from petals_dsl.model import NO_WORD, Sentence, Word

_CLAUSE_PARTS = frozenset({"nsubj", "nsubj:pass", "expl", "cop", "aux", "aux:pass", "mark", "cc", "obj", "case"})


def size_class(count: int) -> int:
    """0, 1, 2 and 3, and then one class for each doubling."""
    return count if count < 4 else min(count.bit_length() + 1, 8)


def boundary_features(sentence: Sentence) -> list[tuple[str, ...]]:
    """One tuple for each word but the first."""
    phrases = _Phrases(sentence)
    return [tuple({*_around(word), *phrases.meeting_at(word)}) for word in sentence.words[1:]]


def _shape(word: Word) -> str:
    first = word.text[:1]
    return "A" if word.text.isupper() else "Aa" if first.isupper() else "a" if first.isalpha() else word.tag


def _around(word: Word) -> Iterator[str]:
    before, after = word.previous, word.next
    yield "always"
    for place, each in enumerate((before.previous, before, word, after, after.next)):
        yield from (f"w{place} {each.lower}", f"t{place} {each.tag}", f"r{place} {each.role} {each.tag}")
    yield f"ww {before.lower} {word.lower}"
    yield f"ww+ {word.lower} {after.lower}"
    yield f"wt {before.lower} {word.tag}"
    yield f"tw {before.tag} {word.lower}"
    yield f"wt+ {word.lower} {after.tag}"
    yield f"tt {before.tag} {word.tag}"
    yield f"ttt {before.previous.tag} {before.tag} {word.tag}"
    yield f"ttt+ {before.tag} {word.tag} {after.tag}"
    yield f"rr {before.role} {word.role}"
    yield f"head {word.lower} {word.role} {word.head.tag} {word.head.role}"
    # These find the end of a heading, which has no stop.
    yield f"shape {_shape(before)} {_shape(word)} {word.tag}"
    yield f"shapes {_shape(before.previous)} {_shape(before)} {_shape(word)} {_shape(after)}"
    yield f"shape-tags {before.tag} {_shape(word)} {word.upos}"
    yield f"place {size_class(word.index)} {_shape(word)} {word.upos}"


class _Phrases:
    """Punctuation is left out of phrases, as parsers attach it loosely."""

    def __init__(self, sentence: Sentence) -> None:
        self._first: dict[Word, int] = {}
        self._last: dict[Word, int] = {}
        self._with_verb: set[Word] = set()
        for word in sentence.words:
            for above in _upwards(word) if word.upos != "PUNCT" else ():
                self._first.setdefault(above, word.index)
                self._last[above] = word.index
                if word.upos in ("VERB", "AUX"):
                    self._with_verb.add(above)

    def meeting_at(self, word: Word) -> Iterator[str]:
        left, right = word.previous, word
        while left.upos == "PUNCT":
            left = left.previous
        while right.upos == "PUNCT":
            right = right.next
        marks = "".join(each.text for each in (word.previous, word) if each.upos == "PUNCT")
        if word.upos == "PUNCT" and word.tag not in ("``", "-LRB-"):
            yield f"mark {word.previous.tag} {word.text} {right.tag} {right.role}"
            return
        opened = [each for each in _upwards(right) if self._first[each] == right.index]
        closed = [each for each in _upwards(left) if self._last[each] == left.index]
        for side, edge, phrases in (("opens", right, opened), ("closes", left, closed)):
            for phrase in phrases:
                yield f"{side} {phrase.role} {phrase in self._with_verb}"
            if phrases:
                yield from (f"{side} {each}" for each in self._describe(phrases[-1], edge, marks))
        pair = " ".join(
            f"{phrases[-1].role} {phrases[-1] in self._with_verb}" if phrases else "-" for phrases in (closed, opened)
        )
        yield from (f"pair {pair}", f"pair-marks {pair} {marks}", f"pair-word {pair} {right.lower}")

    def _describe(self, phrase: Word, edge: Word, marks: str) -> Iterator[str]:
        head, role = phrase.head, phrase.role
        parts = " ".join(sorted({child.role for child in phrase.children} & _CLAUSE_PARTS))
        size = size_class(self._last[phrase] - self._first[phrase] + 1)
        yield f"top {role} {phrase.tag}"
        yield f"marks {role} {phrase.upos} {marks}"
        yield f"parts {role} {phrase.upos} {parts}"
        yield f"edge {role} {edge.lower} {phrase.upos}"
        yield f"size {role} {size} {phrase in self._with_verb}"
        yield f"lemma {role} {phrase.lemma}"
        yield f"under {role} {phrase.upos} {head.upos} {head.role}"
        yield f"under-lemma {role} {head.lemma}"
        yield f"reach {role} {phrase.upos} {head.index < phrase.index} {size_class(abs(head.index - edge.index))}"
        yield f"objects {role} {phrase.upos} {any(c.role == 'obj' for c in head.children)} {len(head.children) > 2}"


def _upwards(word: Word) -> Iterator[Word]:
    while word is not NO_WORD:
        yield word
        word = word.head
