"""Compares an essay with the learner's earlier drafts of the same assignment."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.classroom.decisions import Remembered
from petals_dsl.classroom.marking import Essay
from petals_dsl.classroom.row_keys import Ticket
from petals_dsl.dsl.primitives.error_view import differing
from petals_dsl.english.tokens import tokenise
from petals_dsl.learner.counting import drafts_of
from petals_dsl.learner.keys import digest, short_code, tidy
from petals_dsl.learner.marks import mark_in, paired
from petals_dsl.learner.reviews import reviews_of
from petals_dsl.learner.store import Store
from petals_dsl.model import ErrorPointer, Span, Submission
from petals_dsl.practice.revisions import SAME_SENTENCE, TOKEN, Mistake, tokens

# In words: how far from an error its repair may be, as in "She go" to "They go", and how long.
_REACH, _LONGEST_REPAIR = 2, 6


class Repair(NamedTuple):
    old: str
    new: str
    # Of the new words and of their sentence. None if they are the words that were suggested.
    place: tuple[Span, Span] | None = None

    def code(self, essay: Essay) -> str:
        return short_code("x", essay.code, self.old, self.place)


class Revision(NamedTuple):
    # 1 for a first draft.
    draft: int
    # The codes of findings that an earlier draft had too.
    carried: set[str]
    # By the code of the earlier finding.
    fixed: dict[str, Repair]
    earlier_uses: Counter[str]


class _Earlier(NamedTuple):
    finding: str
    sentence: str
    original: str
    mended: str | None
    mark: str

    @property
    def mistake(self) -> Mistake:
        return Mistake(self.sentence, self.original, self.mended)


def compare_drafts(store: Store, ticket: Ticket, essay: Essay, approved: Mapping[str, ErrorPointer]) -> Revision:
    """An error whose sentence was written away is neither fixed nor carried."""
    learner = store.find(ticket.who)
    drafts = _earlier_drafts(store, learner, ticket, essay)
    revision = Revision(len(drafts) + 1, set(), {}, Counter())
    if not drafts:
        return revision
    among = f"text IN ({', '.join('?' * len(drafts))})"
    revision.earlier_uses.update(
        dict(store.rows(f"SELECT rule, sum(uses) FROM evidence WHERE {among} GROUP BY rule", *drafts))
    )
    query = f"""SELECT {", ".join(_Earlier._fields)} FROM history WHERE text = ? AND verdict != 'optional'
        AND finding NOT IN (SELECT finding FROM fixed WHERE {among}) ORDER BY rowid"""
    remembered = (each for review in reviews_of(store, learner, ticket.assignment) for each in review.decisions)
    by_malrule = {each.code for each in map(Remembered.from_data, remembered) if each.found_by == "malrule"}
    marks = {code: mark_in(essay.text, pointer) for code, pointer in {**essay.found, **approved}.items()}
    sentences = _sentences(essay.submission)
    for draft in drafts:
        errors = list(map(_Earlier._make, store.rows(query, draft, *drafts)))
        still_there = paired({each.finding: each.mark for each in errors}, marks)
        revision.carried.update(still_there)
        for earlier in errors:
            if earlier.finding in still_there.values() or not (span := _revision_of(earlier, sentences)):
                continue
            # A space that was missing after the sentence has no place in it.
            if earlier.mended == earlier.sentence:
                continue
            if earlier.mistake.is_fixed_in(tidy(essay.text[slice(*span)])):
                revision.fixed[earlier.finding] = Repair(*_change(earlier))
            elif repair := _other_repair(earlier, essay, span, earlier.finding in by_malrule, approved.values()):
                revision.fixed[earlier.finding] = repair
    return revision


def _earlier_drafts(store: Store, learner: int | None, ticket: Ticket, essay: Essay) -> list[int]:
    drafts = []
    for text in store.read(drafts_of, learner, ticket.assignment):
        ((code, its_digest, drafted),) = store.rows("SELECT code, digest, drafted FROM texts WHERE id = ?", text)
        if code == essay.code or its_digest == digest(essay.text) or drafted > ticket.drafted:
            break
        drafts.append(text)
    return drafts


def _sentences(submission: Submission) -> dict[Span, list[str]]:
    """Each sentence, and each pair of them, since a revision may cut one in two."""
    text = submission.source.text
    spans = [(words[0][0], words[-1][1]) for passage in submission.prose for words in tokenise(text, *passage)]
    spans += [(one[0], other[1]) for one, other in pairwise(spans)]
    return {span: tokens(text[slice(*span)]) for span in spans}


def _revision_of(earlier: _Earlier, sentences: Mapping[Span, Sequence[str]]) -> Span | None:
    likeness = {span: earlier.mistake.likeness(words) for span, words in sentences.items()}
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= SAME_SENTENCE else None


def _change(earlier: _Earlier) -> tuple[str, str]:
    """The words that differ. Where some were only added or removed, with a word on each side."""
    old, new = earlier.sentence.split(), (earlier.mended or "").split()
    taken, put = differing(range(len(old)), range(len(new)), old, new)
    first, margin = (taken or put)[0], int(not (taken and put))
    before, after = (
        " ".join(words[max(first - margin, 0) : first + len(changed) + margin])
        for words, changed in ((old, taken), (new, put))
    )
    return before, after


def _other_repair(
    earlier: _Earlier, essay: Essay, sentence: Span, would_be_found: bool, errors: Iterable[ErrorPointer]
) -> Repair | None:
    """The learner changed the error's words, and nothing is wrong with the new ones.

    If a malrule found it, a change beside it will do too, as that malrule now lets the same words pass.
    """
    old, new = list(TOKEN.finditer(earlier.sentence)), list(TOKEN.finditer(essay.text, *sentence))
    mistake, revised = earlier.mistake, essay.text[slice(*sentence)]
    low, high = mistake.place
    near = mistake.changes_near(revised) or mistake.changes_near(revised, _REACH * would_be_found)
    if not near:
        return None
    is_uneven = any(each.is_uneven for each in near)
    ahead = min(max(near[0].old[0] - low, is_uneven), near[0].old[0], near[0].new[0])
    behind = max(high - near[-1].old[1], is_uneven)
    was, now = (
        old[near[0].old[0] - ahead : near[-1].old[1] + behind],
        new[near[0].new[0] - ahead : near[-1].new[1] + behind],
    )
    if not (was and now) or max(len(was), len(now)) > _LONGEST_REPAIR:
        return None
    span = now[0].start(), now[-1].end()
    doubtful = [(each.start, each.end) for each in errors] + [each[:2] for each in essay.unchecked]
    if any(start <= span[1] and span[0] <= end for start, end in doubtful):
        return None
    return Repair(earlier.sentence[was[0].start() : was[-1].end()], tidy(essay.text[slice(*span)]), (span, sentence))
