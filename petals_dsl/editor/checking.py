"""Keeps each open curriculum's problems up to date: those of loading at once, and the rest after a pause."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import PyglsError
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from petals_dsl.curriculum.loading import QuickInspector
from petals_dsl.diagnostics import Diagnostic, InputError, Location
from petals_dsl.editor.courses import Course, course_of, is_course
from petals_dsl.editor.problems import shown
from petals_dsl.editor.texts import Text
from petals_dsl.editor.whole_check import whole_check

PAUSE_SECONDS = 0.8
_UNTITLED = {"petals": "rules/{}.petals", "yaml": "kb/{}.yaml"}


class Checker:
    def __init__(self, server: LanguageServer, once_loaded: Callable[[], None]) -> None:
        self._server, self._once_loaded = server, cache(once_loaded)
        self._inspector = QuickInspector()
        # With one thread, the inspection of a text that is outdated before its turn is never started.
        self._thread = ThreadPoolExecutor(1)
        self._courses: dict[Path, Course] = {}
        # By URI, each open file's curriculum and its name there.
        self.files: dict[str, tuple[Course, str]] = {}

    def opened(self, uri: str, language: str) -> None:
        if home := self._home(uri, language):
            directory, name = home
            course = self._courses.setdefault(directory, Course(directory, self._server.workspace.position_codec))
            self.files[uri] = course, name
            self.changed(uri)

    def changed(self, uri: str) -> None:
        if uri in self.files:
            course, name = self.files[uri]
            course.open[name] = Text(uri, self._server.workspace.get_text_document(uri).source, course.codec)
            self._check_again(course, PAUSE_SECONDS)

    def saved(self, uris: list[str]) -> None:
        """By the editor or by any other program."""
        paths = [Path(path) for path in map(to_fs_path, uris) if path]
        touched = [each for each in self._courses.values() if any(each.directory in path.parents for path in paths)]
        if any(course.is_built_in for course in touched):
            self._inspector, touched = QuickInspector(), list(self._courses.values())
        for course in touched:
            self._check_again(course, 0)

    def closed(self, uri: str) -> None:
        if uri not in self.files:
            return
        course, name = self.files.pop(uri)
        course.open.pop(name, None)
        if course.open:
            self._check_again(course, PAUSE_SECONDS)
            return
        if course.checking:
            course.checking.cancel()
        del self._courses[course.directory]
        course.inspected.set()
        self._publish(course, [])

    def _home(self, uri: str, language: str) -> tuple[Path, str] | None:
        if path := to_fs_path(uri):
            directory = course_of(Path(path))
            return (directory, Path(path).relative_to(directory).as_posix()) if directory else None
        if not uri.startswith("untitled:") or language not in _UNTITLED:
            return None
        # A file with no folder yet joins the curriculum that is being worked on, or else is one of its own.
        root = Path(self._server.workspace.root_path or ".").absolute()
        title = uri.removeprefix("untitled:").rpartition("/")[2]
        directory = next(reversed(self._courses), root if is_course(root) else None)
        if directory or language == "petals":
            return directory or root / title, _UNTITLED[language].format(title)
        return None

    def _check_again(self, course: Course, pause: float) -> None:
        if course.checking:
            course.checking.cancel()
        course.inspected.clear()
        course.checking = asyncio.create_task(self._check(course, pause))

    async def _check(self, course: Course, pause: float) -> None:
        """Any change cancels it, so nothing is published of an outdated text."""
        unsaved, loop = course.unsaved(), asyncio.get_running_loop()
        try:
            inspection = await loop.run_in_executor(self._thread, self._inspector.inspect, course.directory, unsaved)
            course.inspection, state = inspection, (inspection.texts, inspection.diagnostics)
            is_checked = course.checked[0] == state
            self._publish(course, course.checked[1] if is_checked else inspection.diagnostics)
            course.inspected.set()
            self._once_loaded()
            if not is_checked:
                await asyncio.sleep(pause)
                course.checked = state, await whole_check(course.directory, unsaved)
                self._publish(course, course.checked[1])
        except InputError as error:
            self._publish(course, [Diagnostic("unreadable-file", Location(""), error.cause, "")])
            course.inspected.set()
        except Exception as error:
            if not course.inspected.is_set():
                self._publish(course, [])
            course.inspected.set()
            self._server.report_server_error(error, PyglsError)

    def _publish(self, course: Course, diagnostics: list[Diagnostic]) -> None:
        before, text_of, problems = course.problems, cache(course.text), defaultdict(list)
        for each in diagnostics:
            if not Path(each.location.file).suffix:
                # It is about the whole curriculum, so it stands at the top of a file that is open.
                each = replace(each, location=Location(next(iter(course.open))))
            text = text_of(each.location.file)
            problems[text.uri].append(shown(each, text))
        course.problems = {text.uri: [] for text in course.open.values()} | problems
        for uri in before | course.problems:
            # Several curricula can have something to say of one built-in file.
            found = [each.diagnostic for other in self._courses.values() for each in other.problems.get(uri, ())]
            version = self._server.workspace.get_text_document(uri).version if uri in self.files else None
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))
