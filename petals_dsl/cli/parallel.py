"""Spreads submissions over several processes."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from petals_dsl.cli import collector
from petals_dsl.model import Explanation, Feedback, Submission
from petals_dsl.tutor import Tutor

# Enough to fill the parser's batches, and few enough to keep every process busy to the end.
_CHUNK_CHARACTERS = 40_000

_tutor: Tutor


def explain_in_parallel(
    submissions: Sequence[Submission], tutor: Tutor, make_tutor: Callable[[], Tutor], jobs: int, trace: bool
) -> Iterator[Feedback[Explanation]]:
    """What `tutor.explain_all` gives, for a tutor that keeps no record."""
    chunks = list(_chunks(submissions))
    pool = ProcessPoolExecutor(min(jobs, len(chunks)), initializer=_start, initargs=(make_tutor,))
    try:
        # A parse that came with its text cannot be sent to another process, so it is explained here.
        futures = [
            None if any(each.sentences for each in chunk) else pool.submit(_explain, chunk, trace) for chunk in chunks
        ]
        for chunk, future in zip(chunks, futures, strict=True):
            yield from future.result() if future else tutor.explain_all(chunk, trace)
    finally:
        pool.shutdown(cancel_futures=True)


def _chunks(submissions: Sequence[Submission]) -> Iterator[Sequence[Submission]]:
    first, size = 0, 0
    for index, submission in enumerate(submissions, 1):
        size += len(submission.source.text)
        if size >= _CHUNK_CHARACTERS or index == len(submissions):
            yield submissions[first:index]
            first, size = index, 0


def _start(make_tutor: Callable[[], Tutor]) -> None:
    global _tutor
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the first process's to answer
    collector.at_start()
    _tutor = make_tutor()
    collector.once_loaded()


def _explain(chunk: Sequence[Submission], trace: bool) -> list[Feedback[Explanation]]:
    return list(_tutor.explain_all(chunk, trace))
