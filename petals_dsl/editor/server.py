"""Joins the protocol's messages to the checker and the features."""

import logging
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from lsprotocol import types
from pygls.exceptions import PyglsError
from pygls.lsp.server import LanguageServer

from petals_dsl.diagnostics import PetalsError
from petals_dsl.editor.checking import Checker
from petals_dsl.editor.courses import Course
from petals_dsl.editor.features import Cursor, layout, quick_fixes

# Given the curriculum, the file's name in it, and the request's parameters.
Answer = Callable[[Course, str, Any], object]


class Server(LanguageServer):
    def __init__(self, once_loaded: Callable[[], None]) -> None:
        """`once_loaded` is called after the first curriculum has been read."""
        # Whole texts are sent, since pygls would apply an edit to the wrong line after a soft line break.
        super().__init__("petals-dsl", version("petals-dsl"), types.TextDocumentSyncKind.Full)
        # It would log tracebacks to standard error, which editors show.
        logging.getLogger("pygls").setLevel(logging.CRITICAL + 1)
        self._reported: set[str] = set()
        self._checker = checker = Checker(self, once_loaded)
        self.feature(types.TEXT_DOCUMENT_DID_OPEN)(
            lambda params: checker.opened(params.text_document.uri, params.text_document.language_id)
        )
        self.feature(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: checker.changed(params.text_document.uri))
        self.feature(types.TEXT_DOCUMENT_DID_SAVE)(lambda params: checker.saved([params.text_document.uri]))
        self.feature(types.TEXT_DOCUMENT_DID_CLOSE)(lambda params: checker.closed(params.text_document.uri))
        self.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(
            lambda params: checker.saved([change.uri for change in params.changes])
        )
        triggers = types.CompletionOptions(trigger_characters=[".", "{"])
        self._answer(types.TEXT_DOCUMENT_COMPLETION, _at_cursor(lambda cursor, _: cursor.completions()), triggers)
        self._answer(types.TEXT_DOCUMENT_HOVER, _at_cursor(lambda cursor, _: cursor.hover()))
        self._answer(types.TEXT_DOCUMENT_DEFINITION, _at_cursor(lambda cursor, _: cursor.definitions()))
        self._answer(
            types.TEXT_DOCUMENT_REFERENCES,
            _at_cursor(lambda cursor, params: cursor.references(params.context.include_declaration)),
        )
        self._answer(
            types.TEXT_DOCUMENT_CODE_ACTION,
            lambda course, _, params: quick_fixes(course, params.text_document.uri, params.range),
            types.CodeActionOptions([types.CodeActionKind.QuickFix]),
        )
        self._answer(types.TEXT_DOCUMENT_FORMATTING, lambda course, file, _: layout(file, course.open[file]))

    def _answer(self, method: str, answer: Answer, options: object = None) -> None:
        async def handle(params: Any) -> object:
            uri = params.text_document.uri
            if uri not in self._checker.files:
                return None
            course, file = self._checker.files[uri]
            text = course.open[file]
            await course.inspected.wait()
            try:
                # A place in an outdated text means nothing in the new one.
                return answer(course, file, params) if course.open.get(file) is text else None
            except PetalsError as error:
                self._tell(str(error))
            except Exception as error:
                self.report_server_error(error, PyglsError)
            return None

        self.feature(method, options)(handle)

    def report_server_error(self, error: Exception, source: object) -> None:
        """Each only once, since it may come again at every keystroke."""
        message = str(error)
        if not isinstance(error, PetalsError):
            cause = message.partition("\n")[0]
            message = f'Something went wrong ({type(error).__name__}: {cause}). Try "petals-dsl check" in a terminal.'
        if message not in self._reported:
            self._reported.add(message)
            self._tell(message)

    def _tell(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))


def _at_cursor(answer: Callable[[Cursor, Any], object]) -> Answer:
    return lambda course, file, params: (
        course.inspection and answer(Cursor(course, course.inspection, file, params.position), params)
    )
