"""Parses many submissions in shared batches, and no further ahead than one batch."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from petals_dsl.english.parser import parse_lazily
from petals_dsl.english.tokens import stream_sentences
from petals_dsl.model import Sentence, Span, Submission

_BATCH_WORDS = 8000


class Parsed(NamedTuple):
    """Read `before` to its end before `after`. Neither can be read once the next submission is asked for."""

    submission: Submission
    before: Iterable[Sentence]
    after: Iterable[Sentence]


class _Tokenised(NamedTuple):
    text: str
    spans: Sequence[Span]


def parse_all(jobs: Iterable[tuple[Submission, str | None]]) -> Iterator[Parsed]:
    """Each job is a submission and its corrected text, if it has one."""
    stream = _parsed(item for job in jobs for item in _items(*job))
    for submission in stream:
        before, after = iter(stream.__next__, None), iter(stream.__next__, None)
        yield Parsed(submission, before, after)
        deque(before, maxlen=0)
        deque(after, maxlen=0)


def _items(submission: Submission, corrected: str | None) -> Iterator[object]:
    """The submission, then the sentences of each of its texts, each followed by None."""
    yield submission
    yield from submission.sentences or _sentences(submission.source.text, submission.passages)
    yield None
    yield from _sentences(corrected, submission.corrected_passages) if corrected else ()
    yield None


def _sentences(text: str, passages: Sequence[Span] | None) -> Iterator[_Tokenised]:
    for start, end in [(0, len(text))] if passages is None else passages:
        for spans in stream_sentences(text, start, end):
            yield _Tokenised(text, spans)


def _parsed(items: Iterable[object]) -> Iterator[Any]:
    """The same items, with each tokenised sentence parsed."""
    for batch in _batches(items):
        sentences = parse_lazily([item for item in batch if isinstance(item, _Tokenised)])
        yield from (next(sentences) if isinstance(item, _Tokenised) else item for item in batch)


def _batches(items: Iterable[object]) -> Iterator[list[object]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += len(item.spans) if isinstance(item, _Tokenised) else 1
        if size >= _BATCH_WORDS:
            yield batch
            batch, size = [], 0
    yield batch
