"""The one thread that explains. A tutor and a store belong to one thread, and the event loop stays free to refuse."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from petals_dsl.authoring.checking import Checked, check_curriculum, untried
from petals_dsl.authoring.showing import entries_in
from petals_dsl.authoring.watching import PAUSE_SECONDS, snapshot
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import CurriculumError, Diagnostic, Location, PetalsError
from petals_dsl.files import BUILT_IN
from petals_dsl.learner.no_record import NoRecord
from petals_dsl.learner.redrafts import DraftRecord
from petals_dsl.learner.store import Profile, Store, default_path
from petals_dsl.tutor import Tutor
from petals_dsl.web.edition import Edition
from petals_dsl.web.keys import Keys
from petals_dsl.web.links import Links

T = TypeVar("T")


class Options(NamedTuple):
    """What the teacher set. A request to the API may ask for another level, personality or `hints`."""

    curriculum: Path | None = None
    level: str | None = None
    personality: str | None = None
    hints: bool = False
    store: Path | None = None
    rules_only: bool = False
    # With `hints`, anyone may still ask for an answer.
    reveal: bool = False
    key_file: Path | None = None
    # What learners' links start with. By default, the address at which the teacher asks for them.
    address: str | None = None
    unit: str | None = None
    language: str | None = None


class Status(NamedTuple):
    """What came of the last save."""

    saved_at: float
    problems: Checked | None = None


class Desk:
    """Once it is open, only `run`, `status` and `keys` may be used from outside its thread."""

    def __init__(self, options: Options) -> None:
        self.options, self.directory = options, options.curriculum or BUILT_IN
        self.keys = Keys(options.key_file)
        self._seen = snapshot(self.directory)
        self.edition, self.status = self._load(), Status(time.time())
        self.first_entries = entries_in(self.edition.curriculum)
        self._checked: Checked | None = None
        self._thread = ThreadPoolExecutor(1, "desk")
        self._opened = ExitStack()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        watcher = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watcher.cancel()
            await self.run(self._opened.close)
            self._thread.shutdown()

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))

    def tutor(
        self,
        level: str | None = None,
        personality: str | None = None,
        hints: bool | None = None,
        learner: str | None = None,
        recording: bool = True,
        apart_from: str | None = None,
        language: str | None = None,
    ) -> Tutor:
        """What is asked for comes first, then the learner's own defaults, then the teacher's.

        One that is not `recording` still knows the learner's past, less the drafts of the text `apart_from`.
        """
        unit, units = self.options.unit, self.edition.curriculum.settings.units
        if learner is not None and (profile := self.records().profile(learner)):
            level, personality = level or profile.level, personality or profile.personality
            unit = unit if units.find(profile.unit) is None else profile.unit
        level, personality = level or self.options.level, personality or self.options.personality
        language = language or self.language_of(learner)
        hints = self.options.hints if hints is None else hints
        if learner is not None and recording:
            return self.edition.tutor(level, personality, hints, learner, self.store, unit, language)
        tutor = self.edition.tutor(level, personality, hints, unit=unit, language=language)
        if learner is not None:
            tutor.record = NoRecord(DraftRecord(self.records(), Profile(learner)).past(apart_from))
        return tutor

    def language_of(self, learner: str | None) -> str | None:
        """The one in their record, or else the teacher's."""
        profile = None if learner is None else self.records().profile(learner)
        return self.edition.languages.find(profile.language if profile else None) or self.options.language

    @cached_property
    def store(self) -> Store:
        return self._opened.enter_context(closing(Store(self.options.store or default_path())))

    def records(self) -> Store:
        """The store, for reading. Looking never makes a file."""
        return self.store if (self.options.store or default_path()).exists() else self._empty_store

    def links(self) -> Links:
        return Links(self.records(), self.keys)

    @cached_property
    def _empty_store(self) -> Store:
        return self._opened.enter_context(closing(Store(None)))

    def check(self) -> Checked:
        self._checked = self._checked or self.status.problems or check_curriculum(self.options.curriculum)
        return self._checked

    def _load(self) -> Edition:
        edition = Edition(load_curriculum(self.options.curriculum), self.options.rules_only)
        # This refuses an unknown personality, and loads the tagger before a learner has to wait for it.
        options = self.options
        choices = options.level, options.personality, options.hints
        edition.tutor(*choices, unit=options.unit, language=options.language).explain("She go to school.")
        return edition

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(PAUSE_SECONDS)
            now = await asyncio.to_thread(snapshot, self.directory)
            if now not in (None, self._seen):
                self._seen = now
                await self.run(self._reload)

    def _reload(self) -> None:
        problems = None
        try:
            self.edition = self._load()
        except CurriculumError as error:
            problems = untried(list(error.diagnostics), dict(error.texts))
        except PetalsError as error:
            cause, place = str(error), Location(str(self.directory))
            problem = Diagnostic("unreadable-file", place, cause.removeprefix(f"{place}: "), "")
            problems = untried([problem], {})
        # A curriculum is full of cycles, so the old one would wait for a rare full collection.
        gc.collect()
        self._checked, self.status = None, Status(time.time(), problems)
