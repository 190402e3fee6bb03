"""A corrected text with only its spelling mended, in which the other corrections are easier to read."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, pairwise
from operator import itemgetter

from rapidfuzz.distance import Indel, Levenshtein

from petals_dsl.dsl.primitives.wordforms import is_clitic, is_misspelt
from petals_dsl.english.dictionary import COLUMNS
from petals_dsl.english.inflection import forms, lemmas
from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.edits.rewrite_text import apply_edits
from petals_dsl.identify.finders.drafts import moved_sentence
from petals_dsl.model import Edit, ErrorPointer, Sentence, Span, Word

_SIMILAR = 0.75
_SIMILAR_IN_ONE_SHAPE = 0.55
# A longer edit is a rewording, and one respelt word in it would only break it into pieces.
_MOST_WORDS = 4
_MOST_SLIPS = 2


def respellings(pointer: ErrorPointer) -> Iterator[Edit]:
    """For each misspelling that the edit mends, the word that was meant: "recieve" is "receive", even in "received"."""
    if not pointer.new or len(pointer.old) + len(pointer.new) > _MOST_WORDS:
        return
    for word in filter(is_misspelt, pointer.old):
        is_whole = pointer.start <= word.start and word.end <= pointer.end and not is_clitic(word.next)
        if is_whole and (meant := _short_form_meant(word, pointer.new[-1]) or _word_meant(word, pointer.new)):
            yield Edit(word.start, word.end, meant)


def _short_form_meant(written: Word, new: Word) -> str:
    """The learner's "dont" is "don't", even where it becomes "doesn't"."""
    host = written.text.removesuffix(new.lower.replace("'", ""))
    same_verb = new.previous.lemma in lemmas(host, "VERB") or host.lower() == new.previous.lower
    return host + new.text if is_clitic(new) and host != written.text and same_verb else ""


def _word_meant(written: Word, new_words: Sequence[Word]) -> str:
    best, new = max(((_likeness(written, new.lower), new) for new in new_words), key=itemgetter(0))
    if not new.text.isalpha() or any(_likeness(written, run) > best for run in _run_together(new_words)):
        return ""
    meant = _form_meant(written, new)
    same_shape = written.lower[0] == meant[0].lower() and abs(len(written.text) - len(meant)) <= 1
    least = _SIMILAR_IN_ONE_SHAPE if same_shape else _SIMILAR
    return meant if least <= _likeness(written, meant.lower()) < 1 else ""


def _likeness(written: Word, spelling: str) -> float:
    return Indel.normalized_similarity(written.lower, spelling)


def _run_together(words: Sequence[Word]) -> Iterator[str]:
    parts = [word.lower.replace("'", "") for word in words if word.text != "-"]
    return (first + second for first, second in pairwise(parts))


def _form_meant(written: Word, new: Word) -> str:
    """Another form must be the nearest, and end in the same letter: "studys" is a try at "studies", not at "study"."""
    others = {form for tag in COLUMNS.get(new.upos, ()) for form in forms(new.lemma, tag)}
    (least, nearest), *rest = sorted((Levenshtein.distance(written.lower, form), form) for form in {*others, new.lower})
    is_clear = least <= _MOST_SLIPS and all(distance > least for distance, _ in rest)
    if is_clear and nearest[-1] == written.lower[-1] != new.lower[-1]:
        return nearest.capitalize() if written.text.istitle() else nearest
    return new.text


class Respelt:
    def __init__(self, text: str, sentences: Sequence[Sentence], edits: Sequence[Edit]) -> None:
        """Each of `edits` puts one word for another, and they are in order."""
        self._source, self._edits = text, edits
        self._shifts = [0, *accumulate(len(new) - (end - start) for start, end, new in edits)]
        self._source_ends = [edit.end for edit in edits]
        self._starts = [self._moved(edit.start) for edit in edits]
        self._ends = [self._moved(edit.end) for edit in edits]
        self.text = apply_edits(text, edits)
        changed = [each for each in sentences if self._passed(each.start) != self._passed(each.end)]
        parsed = dict(zip(changed, parse([(self.text, self._tokens(each)) for each in changed]), strict=True))
        self.sentences = [
            parsed.get(each) or moved_sentence(each, self.text, -self._shift(each.start)) for each in sentences
        ]

    def _tokens(self, sentence: Sentence) -> list[Span]:
        return list(chain(*tokenise(self.text, self._moved(sentence.start), self._moved(sentence.end))))

    def _passed(self, offset: int) -> int:
        return bisect_right(self._source_ends, offset)

    def _shift(self, offset: int) -> int:
        return self._shifts[self._passed(offset)]

    def _moved(self, offset: int) -> int:
        return offset + self._shift(offset)

    def _moved_back(self, offset: int) -> int:
        return offset - self._shifts[bisect_right(self._ends, offset)]

    def changed_again(self, pointer: ErrorPointer) -> Sequence[Edit]:
        """The respellings whose words this correction of the respelt text changes, if only in part."""
        return self._edits[bisect_right(self._ends, pointer.start) : bisect_left(self._starts, pointer.end)]

    def in_source(self, pointer: ErrorPointer) -> ErrorPointer:
        """The same correction of the learner's own text. It takes over the respellings of its words."""
        for start, end, meant in self.changed_again(pointer):
            left, right = min(self._moved(start), pointer.start), max(self._moved(end), pointer.end)
            fix = self.text[left : pointer.start] + pointer.edit.replacement + self.text[pointer.end : right]
            pointer = replace(pointer, start=left, end=right, replacement=fix, respelt=(self._source[start:end], meant))
        start, end, first, last = map(self._moved_back, (pointer.start, pointer.end, *pointer.sentence))
        return replace(pointer, text=self._source, start=start, end=end, sentence=(first, last))
