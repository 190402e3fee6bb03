"""Looks for many texts' errors on several cores. Paragraphs are planned here, so a learner's texts stay in order."""

import signal
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from petals_dsl.cli import collector
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.engine import Engine
from petals_dsl.identify.finders.cores import usable_cores
from petals_dsl.identify.identifier import Identified, Identifier
from petals_dsl.model import Submission

# Enough to fill the parser's batches, and few enough to keep every process busy to the end.
_CHUNK_CHARACTERS = 5_000
# With less work, a process would not repay its start. More in hand would only fill the memory.
_CHUNKS_A_PROCESS = 3

_identifier: Identifier


class ParallelEngine(Engine):
    def __init__(self, curriculum: Curriculum, jobs: int | None) -> None:
        super().__init__(curriculum)
        self._jobs = jobs or usable_cores()

    def _new_identifier(self, rules_only: bool) -> Identifier:
        return _ParallelIdentifier(self.curriculum, rules_only, self._jobs)


class _ParallelIdentifier(Identifier):
    def __init__(self, curriculum: Curriculum, rules_only: bool, jobs: int) -> None:
        super().__init__(curriculum, rules_only)
        self._rules_only, self._jobs = rules_only, jobs
        # For work that is too little to share among processes. Each of those keeps to one core.
        self.checker.cores = jobs

    def identify(
        self, submissions: Iterable[Submission], trace: bool = False, with_uses: bool = False
    ) -> Iterator[Identified]:
        submissions = list(submissions)
        chunks = list(_chunks(submissions))
        if (processes := min(self._jobs, len(chunks) // _CHUNKS_A_PROCESS)) < 2:
            yield from super().identify(submissions, trace, with_uses)
            return
        from concurrent.futures import ProcessPoolExecutor

        start = self.curriculum.directory, self._rules_only
        pool = ProcessPoolExecutor(processes, initializer=_start, initargs=start)
        try:
            waiting = (pool.submit(_identify, chunk, trace, with_uses) for chunk in chunks)
            begun = deque(islice(waiting, processes * _CHUNKS_A_PROCESS))
            while begun:
                yield from begun.popleft().result()
                begun.extend(islice(waiting, 1))
        finally:
            pool.shutdown(cancel_futures=True)


def _chunks(submissions: Sequence[Submission]) -> Iterator[Sequence[Submission]]:
    first, size = 0, 0
    for index, submission in enumerate(submissions, 1):
        size += len(submission.source.text)
        if size >= _CHUNK_CHARACTERS or index == len(submissions):
            yield submissions[first:index]
            first, size = index, 0


def _start(directory: Path, rules_only: bool) -> None:
    global _identifier
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the first process's to answer
    collector.at_start()
    _identifier = Identifier(load_curriculum(directory), rules_only)
    collector.once_loaded()


def _identify(chunk: Sequence[Submission], trace: bool, with_uses: bool) -> list[Identified]:
    return [each._replace(pointers=list(each.pointers)) for each in _identifier.identify(chunk, trace, with_uses)]
