"""The proofreader's proposals. It corrects in rounds, so one fix can uncover the next, or show it to be needless."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.identify.edits.align import find_edits
from petals_dsl.identify.finders.cores import spread
from petals_dsl.identify.finders.drafts import Version, parse_versions
from petals_dsl.identify.finders.proposals import Offer, Proposed, rounded
from petals_dsl.model import Edit
from petals_dsl.proofreading.model import Model
from petals_dsl.proofreading.proposals import Proposal, count_doubts, propose

_ROUNDS = 4
# Words this many characters apart may be two halves of one error, as in "The book I bought are good".
_REACH = 30
# Two such proposals share their chances, so one above this is needed whatever becomes of the other.
_INDEPENDENT = 0.9
# Another round is read only if an error with this chance is left. New words uncover more than marks and capitals do.
_DOUBT_AFTER_WORDS, _DOUBT_AFTER_MARKS = 0.05, 0.3


class _Mark(NamedTuple):
    """A change that was made, where it now stands."""

    start: int
    end: int
    confidence: float
    is_wording: bool


class _Correction(NamedTuple):
    version: Version
    marks: list[_Mark]

    def confidence(self, start: int, end: int) -> float:
        """That of the least sure change in this stretch. The aligner may draw an edit beside one, as in "the the"."""
        distances = [-1 if mark[:2] == (start, end) else max(_gap(mark, start, end), -1) for mark in self.marks]
        return min(mark.confidence for mark, far in zip(self.marks, distances, strict=True) if far == min(distances))


def proofread(versions: Sequence[Version], model: Model, floor: float, cores: int) -> list[Offer]:
    """The model corrects each sentence, and its correction is cut into edits just as a teacher's is."""
    corrections = spread(lambda version: _correct(version, model, floor), versions, cores)
    changed = [
        (old, new.version) for old, new in zip(versions, corrections, strict=True) if old.text != new.version.text
    ]
    parse_versions(version for pair in changed for version in pair)
    offers = []
    for before, correction in zip(versions, corrections, strict=True):
        after, proposed, shift = correction.version, [], 0
        for edit in find_edits(before.text, before.sentences, after.text, after.sentences):
            start = edit.start + shift
            proposed.append(Proposed(edit, rounded(correction.confidence(start, start + len(edit.replacement)))))
            shift += len(edit.replacement) - (edit.end - edit.start)
        offers.append(Offer(proposed, after))
    return offers


def _correct(version: Version, model: Model, floor: float) -> _Correction:
    marks: list[_Mark] = []
    waiting: set[str] = set()
    read: set[str] = set()
    for _ in range(_ROUNDS):
        text = version.text
        unread = [tokens for tokens in version.tokens() if text[tokens[0][0] : tokens[-1][1]] not in read]
        read.update(text[tokens[0][0] : tokens[-1][1]] for tokens in unread)
        proposals = [each for tokens in unread for each in propose(model, text, tokens, floor)]
        if not proposals:
            break
        ready = [each for each in proposals if not _must_wait(each, proposals)]
        ready = [each if each.words in waiting else _no_surer_than_its_cause(each, marks) for each in ready]
        waiting = {each.words for each in proposals}
        # From the right, so that the places of the others still hold.
        for proposal in reversed(ready):
            edit = word_edit(text, *proposal[:3])
            marks = [*(_moved(mark, edit) for mark in marks), _mark(edit, proposal)]
            text = apply_edits(text, [edit])
        before, version = version, version.rewritten(text, version.start)
        least = _DOUBT_AFTER_MARKS if _words(before) == _words(version) else _DOUBT_AFTER_WORDS
        is_cut_anew = len(version.tokens()) != len(before.tokens())
        if not is_cut_anew and sum(count_doubts(model, before.text, each, least) for each in unread) <= len(ready):
            break
    return _Correction(version, marks)


def _words(version: Version) -> list[str]:
    return re.findall(r"[\w'’]+", version.text[version.start : version.end].lower())


def _must_wait(proposal: Proposal, proposals: Sequence[Proposal]) -> bool:
    """It is proposed again next round if the surer change has not mended the error."""
    rivals = (other for other in proposals if other.confidence > proposal.confidence and _is_wording(other))
    is_unsure = proposal.confidence < _INDEPENDENT and _is_wording(proposal)
    return is_unsure and any(_gap(other, proposal.start, proposal.end) < _REACH for other in rivals)


def _no_surer_than_its_cause(proposal: Proposal, marks: Sequence[_Mark]) -> Proposal:
    causes = (mark for mark in marks if mark.is_wording and _gap(mark, proposal.start, proposal.end) < _REACH)
    return proposal._replace(confidence=min([proposal.confidence, *(mark.confidence for mark in causes)]))


def _is_wording(proposal: Proposal) -> bool:
    return not proposal.words or proposal.words[0].isalnum()


def _gap(one: Proposal | _Mark, start: int, end: int) -> int:
    """Below 0 where they overlap."""
    return max(one.start - end, start - one.end)


def _mark(edit: Edit, proposal: Proposal) -> _Mark:
    return _Mark(edit.start, edit.start + len(edit.replacement), proposal.confidence, _is_wording(proposal))


def _moved(mark: _Mark, edit: Edit) -> _Mark:
    new_end = edit.start + len(edit.replacement)
    start = mark.start + new_end - edit.end if mark.start >= edit.end else min(mark.start, edit.start)
    end = mark.end if mark.end <= edit.start and start <= mark.start else max(mark.end + new_end - edit.end, new_end)
    return mark._replace(start=start, end=max(start, end))
