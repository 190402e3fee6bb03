"""Compares an essay with the learner's earlier drafts of the same assignment."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from petals_dsl.dsl.error_view import differing
from petals_dsl.english.tokens import tokenise
from petals_dsl.learner.keys import digest, folded, name_key, tidy
from petals_dsl.learner.store import Store
from petals_dsl.model import ErrorPointer, Span, Submission

# The share of words that two sentences have in common when one is a revision of the other.
_SAME_SENTENCE = 0.5
_TOKEN = re.compile(r"\w+(?:'\w+)*|\S")


class Revision(NamedTuple):
    # 1 for a first draft.
    draft: int
    # The codes of findings that an earlier draft already counted.
    carried: set[str]
    # Earlier findings that are now right, by code: the old words and the new.
    fixed: dict[str, tuple[str, str]]
    earlier_uses: Counter[str]


class _Earlier(NamedTuple):
    finding: str
    rule: str | None
    sentence: str
    original: str
    replacement: str | None
    mended: str | None


def compare_drafts(
    store: Store, learner: str, assignment: str, submission: Submission, findings: Mapping[str, ErrorPointer]
) -> Revision:
    """An error is called fixed only if the fix is there. One that was written away is neither fixed nor carried."""
    drafts = _earlier_drafts(store, learner, assignment, submission.source.text)
    revision = Revision(len(drafts) + 1, set(), {}, Counter())
    if not drafts:
        return revision
    among = f"text IN ({', '.join('?' * len(drafts))})"
    revision.earlier_uses.update(
        dict(store.rows(f"SELECT rule, sum(uses) FROM evidence WHERE {among} GROUP BY rule", *drafts))
    )
    query = f"""SELECT {", ".join(_Earlier._fields)} FROM history
        WHERE {among} AND (counted OR verdict = 'depends')
        AND finding NOT IN (SELECT finding FROM fixed WHERE {among}) ORDER BY text, rowid"""
    sentences = _sentences(submission)
    for earlier in map(_Earlier._make, store.rows(query, *drafts, *drafts)):
        if not (span := _revision_of(earlier, sentences)):
            continue
        now = tidy(submission.source.text[slice(*span)])
        if _has_fix(earlier, now):
            revision.fixed[earlier.finding] = _change(earlier)
            continue
        inside = (code for code, pointer in findings.items() if span[0] <= pointer.start <= span[1])
        if same := next((c for c in inside if c not in revision.carried and _is_same(earlier, findings[c])), None):
            revision.carried.add(same)
    return revision


def _earlier_drafts(store: Store, learner: str, assignment: str, text: str) -> list[int]:
    query = """SELECT t.id, t.digest, assignment FROM hand_ins h JOIN texts t ON t.id = h.text
        JOIN learners l ON l.id = t.learner WHERE l.key = ? ORDER BY t.id"""
    drafts, own = [], digest(text)
    for number, its_digest, its_assignment in store.rows(query, name_key(learner)):
        if its_digest == own:
            break
        if folded(its_assignment) == folded(assignment):
            drafts.append(number)
    return drafts


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("’", "'"))


def _sentences(submission: Submission) -> dict[Span, list[str]]:
    """Each sentence, and each pair of them, since a revision may cut one in two."""
    text = submission.source.text
    spans = [(words[0][0], words[-1][1]) for passage in submission.prose for words in tokenise(text, *passage)]
    spans += [(one[0], other[1]) for one, other in pairwise(spans)]
    return {span: _tokens(text[slice(*span)]) for span in spans}


def _revision_of(earlier: _Earlier, sentences: Mapping[Span, Sequence[str]]) -> Span | None:
    versions = [_tokens(version) for version in (earlier.sentence, earlier.mended) if version]
    likeness = {
        span: max((Indel.normalized_similarity(version, words) for version in versions), default=0)
        for span, words in sentences.items()
    }
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= _SAME_SENTENCE else None


def _has_fix(earlier: _Earlier, now: str) -> bool:
    if earlier.mended is None:
        return False
    wrong, right = _tokens(earlier.sentence), _tokens(earlier.mended)
    if wrong == right:
        # Only spacing changed, which words do not show.
        return Levenshtein.distance(earlier.mended, now) < Levenshtein.distance(earlier.sentence, now)
    nearer_by = Levenshtein.distance(wrong, _tokens(now)) - Levenshtein.distance(right, _tokens(now))
    return nearer_by == Levenshtein.distance(wrong, right)


def _is_same(earlier: _Earlier, pointer: ErrorPointer) -> bool:
    same_fix = (earlier.replacement or "").strip() == (pointer.replacement or "").strip()
    same_words = earlier.original.strip() == pointer.text[pointer.start : pointer.end].strip()
    return same_words and (same_fix or earlier.rule == pointer.rule)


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
