"""Judges a learner's own repair of a sentence, with the malrules, the speller and the proofreader."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from rapidfuzz.distance import Levenshtein

from petals_dsl.english.inflection import is_known, is_uninflected, lemmas, other_forms
from petals_dsl.identify.doubts import DOUBT, doubt_in
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Edit, ErrorPointer, Source, Span, Submission
from petals_dsl.practice.revisions import SAME_SENTENCE, TOKEN, Mistake, changes, tokens

Outcome = Literal["right", "wrong", "unforeseen", "replaced", "skipped"]

# In letters. A word this near to the one that was meant may be a second misspelling that happens to be a word.
_SLIP = 2


class Repair(NamedTuple):
    outcome: Outcome
    # What is still wrong with the error's words, or with the new ones. Offsets count in the attempt.
    errors: Sequence[ErrorPointer] = ()
    # What is found in the rest of the sentence. It does not make the repair wrong.
    others: Sequence[ErrorPointer] = ()
    # Of an unforeseen repair: something speaks against it, though nothing is sure.
    is_doubted: bool = False


def judge_repair(identifier: Identifier, mistake: Mistake, attempt: str) -> Repair:
    """Whether `attempt`, a whole sentence, puts the mistake right.

    right       It has the suggested fix, or another that the proofreader vouches for.
    wrong       The error is still there, or the new words have one.
    unforeseen  It is another repair, in which nothing is surely wrong but for which nothing vouches.
    replaced    The sentence was emptied, cut down or written away.
    """
    if _is_written_away(mistake, attempt):
        return Repair("replaced")
    found = found_in(identifier, attempt)
    if attempt == mistake.mended:
        return Repair("right", (), found)
    is_fixed = mistake.is_fixed_in(attempt)
    places = [_words_at(attempt, each.new) for each in changes(mistake.mended or mistake.sentence, attempt)]
    if not (is_fixed and mistake.mended):
        places.append(_words_at(attempt, _moved(mistake, attempt)))
    old = found_in(identifier, mistake.sentence)
    was_found = [each for each in old if _meets(each, _words_at(mistake.sentence, mistake.place, margin=0))]
    earlier = [_likeness(each) for each in old if each not in was_found]
    others = [each for each in found if _likeness(each) in earlier]
    new = [each for each in found if each not in others]
    if errors := [each for each in new if each.verdict == "wrong" or _leads_to_the_fix(each, mistake)]:
        return Repair("wrong", errors, [each for each in found if each not in errors])
    is_untouched = not (is_fixed or mistake.changes_near(attempt))
    if attempt == mistake.sentence or (is_untouched and not was_found):
        return Repair("wrong", _error_again(identifier, mistake, attempt) or new, others)
    if is_fixed and not places:
        return Repair("right", (), found)
    doubt = _doubt_once_mended(identifier, attempt, places, others)
    is_odd = not is_fixed and has_a_misfit(mistake.mended or mistake.sentence, attempt)
    if new or is_odd or _is_another_slip(mistake, attempt) or (doubt or 0) >= DOUBT:
        return Repair("unforeseen", (), found, is_doubted=True)
    return Repair("unforeseen" if doubt is None else "right", (), found)


def found_in(identifier: Identifier, text: str, corrected: str | None = None) -> list[ErrorPointer]:
    return list(next(identifier.identify([Submission(Source(text), corrected=corrected)])).pointers)


def _is_written_away(mistake: Mistake, attempt: str) -> bool:
    """A repair may drop one word that means something, as that word may be the error. To drop more is to avoid it."""

    def weight(text: str) -> int:
        return sum(word[0].isalnum() and not is_uninflected(word.lower()) for word in tokens(text))

    least = min(weight(version) for version in (mistake.sentence, mistake.mended) if version is not None)
    is_empty = not any(map(str.isalnum, attempt))
    return is_empty or mistake.likeness(tokens(attempt)) < SAME_SENTENCE or weight(attempt) < least - 1


def _moved(mistake: Mistake, attempt: str) -> Span:
    """The error's place among the tokens of the attempt."""
    low, high = mistake.place
    if near := mistake.changes_near(attempt):
        return near[0].new[0], near[-1].new[1]
    shift = next((new[1] - old[1] for old, new, _ in reversed(changes(mistake.sentence, attempt)) if old[1] <= low), 0)
    return low + shift, high + shift


def _words_at(text: str, place: Span, margin: int = 1) -> Span:
    """The characters of these tokens and of `margin` more on each side, or those of the gap between two."""
    words = list(TOKEN.finditer(text))
    first, last = max(place[0] - margin, 0), min(place[1] + margin, len(words))
    start, end = words[first].start() if first < len(words) else len(text), words[last - 1].end() if last else 0
    return min(start, end), max(start, end)


def _meets(error: ErrorPointer, span: Span) -> bool:
    return error.start <= span[1] and span[0] <= error.end


def _likeness(error: ErrorPointer) -> tuple[str, str | None, str | None]:
    """What stays the same when the words around an error change."""
    return error.text[error.start : error.end], error.replacement, error.rule


def _leads_to_the_fix(error: ErrorPointer, mistake: Mistake) -> bool:
    """A finder that is unsure of an error, but mends it just as was suggested, is believed."""
    return mistake.is_fixed_in(apply_edits(error.text, [error.edit])) and not mistake.is_fixed_in(error.text)


def _error_again(identifier: Identifier, mistake: Mistake, attempt: str) -> list[ErrorPointer]:
    """The error that was left as it was, explained by its fix, as no finder sees it in this sentence alone."""
    if mistake.mended is None:
        return []
    old, new = mistake.sentence, mistake.mended
    blocks = Levenshtein.opcodes(old, attempt)
    edits = [
        Edit(each.src_start + shift, each.src_end + shift, new[each.dest_start : each.dest_end])
        for each in Levenshtein.opcodes(old, new)
        for block in blocks
        if each.tag != "equal" and block.tag == "equal" and block.src_start <= each.src_start
        if each.src_end <= block.src_end
        for shift in [block.dest_start - block.src_start]
    ]
    return found_in(identifier, attempt, apply_edits(attempt, edits))


def _is_another_slip(mistake: Mistake, attempt: str) -> bool:
    """As "fiend" is for "freind"."""
    word = mistake.original.strip()
    if mistake.mended is None or not word.isalpha() or is_known(word) or mistake.is_fixed_in(attempt):
        return False
    return Levenshtein.distance(attempt, mistake.mended) <= _SLIP


def has_a_misfit(right: str, attempt: str) -> bool:
    """A word twice over, or a new noun or verb in place of another kind of word. The proofreader often lets it by."""
    old, new = tokens(right.lower()), tokens(attempt.lower())

    def kinds(word: str) -> set[str]:
        return {upos for upos in ("NOUN", "VERB", "ADJ", "ADV") if lemmas(word, upos)}

    if any(one == other and one.isalpha() and old.count(one) < 2 for one, other in pairwise(new)):
        return True
    for change in changes(right.lower(), attempt.lower()):
        taken = old[slice(*change.old)]
        for word in new[slice(*change.new)] if taken else ():
            is_new = not (is_uninflected(word) or {word, *other_forms(word)}.intersection(old))
            own = kinds(word)
            # A word of no kind is a name if it has a capital, and else no word at all.
            is_odd = own <= {"NOUN", "VERB"} and not any(own & kinds(each) for each in taken)
            if is_new and is_odd and word.isalpha() and word in tokens(attempt):
                return True
    return False


def _doubt_once_mended(
    identifier: Identifier, text: str, places: Sequence[Span], others: Sequence[ErrorPointer]
) -> float | None:
    """The other errors would cast doubt on the words beside them."""
    edits = [each.edit for each in others]

    def moved(offset: int) -> int:
        return offset + sum(len(words) - (end - start) for start, end, words in edits if end <= offset)

    return doubt_in(identifier, apply_edits(text, edits), [(moved(start), moved(end)) for start, end in places])
