"""Parses many submissions in shared batches, and no further ahead than one batch."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from typing import NamedTuple

from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.model import Sentence, Span, Submission

_BATCH_WORDS = 8000

_Tokenised = tuple[str, Sequence[Span]]


class Parsed(NamedTuple):
    """Read `before` to its end, then `after`, and only then ask for the next submission."""

    submission: Submission
    before: Iterable[Sentence]
    after: Iterable[Sentence]


def parse_all(jobs: Iterable[tuple[Submission, str | None]]) -> Iterator[Parsed]:
    """Each job is a submission and its corrected text, if it has one."""
    ahead, behind = tee((job[0], *_tokenised(*job)) for job in jobs)
    sentences = _in_batches(item for _, before, after in ahead for item in (*before, *after))
    for submission, before, after in behind:
        yield Parsed(submission, submission.sentences or islice(sentences, len(before)), islice(sentences, len(after)))


def _tokenised(submission: Submission, corrected: str | None) -> tuple[list[_Tokenised], list[_Tokenised]]:
    before = [] if submission.sentences else _sentences(submission.source.text, submission.passages)
    return before, [] if corrected is None else _sentences(corrected, submission.corrected_passages)


def _sentences(text: str, passages: Sequence[Span] | None) -> list[_Tokenised]:
    passages = [(0, len(text))] if passages is None else passages
    return [(text, spans) for start, end in passages for spans in tokenise(text, start, end)]


def _in_batches(items: Iterable[_Tokenised]) -> Iterator[Sentence]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += len(item[1])
        if size >= _BATCH_WORDS:
            yield from parse(batch)
            batch, size = [], 0
    if batch:
        yield from parse(batch)
