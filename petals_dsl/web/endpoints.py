"""From an HTTP request to a plain function that runs at the desk."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.tutor import Tutor
from petals_dsl.web.access import Visitor, require_teacher
from petals_dsl.web.desk import Desk
from petals_dsl.web.edition import Edition

MAX_BODY_BYTES = 2_000_000
MAX_TEXT_LENGTH = 30_000
_KINDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list"}

T = TypeVar("T")


class Call:
    """One request, with its body read."""

    def __init__(self, request: Request, body: bytes) -> None:
        self.request, self.body = request, body
        self.desk: Desk = request.app.state.desk
        self.visitor = Visitor(request)

    @cached_property
    def _fields(self) -> dict[str, Any]:
        fields = read_json(self.body, "The body")
        if not isinstance(fields, dict):
            raise PetalsError('The body must be a JSON object, such as {"text": "She go to school."}')
        return fields

    def allow_only(self, *names: str) -> None:
        for name in self._fields:
            if name not in names:
                hint = did_you_mean(name, names, f"You can use: {', '.join(names)}.")
                raise PetalsError(f'There is no field "{name[:40]}". {hint}')

    def optional(self, name: str, kind: type[T]) -> T | None:
        value = self._fields.get(name)
        if value is not None and type(value) is not kind:
            raise PetalsError(f'"{name}" must be {_KINDS[kind]}.')
        return usable_text(value) if isinstance(value, str) else value  # type: ignore[return-value]

    def required(self, name: str, kind: type[T]) -> T:
        if (value := self.optional(name, kind)) is None:
            raise PetalsError(f'"{name}" is missing. It must be {_KINDS[kind]}.')
        return value

    def list_of(self, name: str, kind: type[T]) -> list[T]:
        items = self.required(name, list)
        if any(type(item) is not kind for item in items):
            raise PetalsError(f'Each item of "{name}" must be {_KINDS[kind]}.')
        return items

    def learner(self) -> str | None:
        return self.visitor.learner(self.optional("learner", str))

    def tutor(self, **choices: Any) -> Tutor:
        return self.desk.tutor(**choices, language=self.visitor.language)

    @property
    def edition(self) -> Edition:
        """In the language of `tutor`."""
        learner = self.learner() if self.body else self.visitor.learner()
        return self.desk.edition.in_language(self.visitor.language or self.desk.language_of(learner))


def route(method: str, path: str, answer: Callable[[Call], Response], *, private: bool = False) -> Route:
    """`method` may name several, with spaces between. A `private` route is for the teacher alone."""

    async def endpoint(request: Request) -> Response:
        if private:
            require_teacher(request)
        call = Call(request, await _body(request))
        return await call.desk.run(lambda: answer(call))

    return Route(path, endpoint, methods=method.split())


def read_json(data: bytes | str, what: str) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise PetalsError(f"{what} is not JSON: {error.msg}, at line {error.lineno}, column {error.colno}.") from error
    except (ValueError, RecursionError) as error:
        raise PetalsError(f"{what} is not JSON in UTF-8, or is nested too deeply.") from error


def usable_text(text: str, limit: int = MAX_TEXT_LENGTH) -> str:
    """Half a character, which JSON can hold, becomes a question mark."""
    if len(text) > limit:
        raise HTTPException(413, f"This text is over the limit of {limit:,} characters. Send it in parts.")
    return text.encode(errors="replace").decode()


async def _body(request: Request) -> bytes:
    body, stream = bytearray(), request.stream()
    promised = int(request.headers.get("content-length", 0))
    while max(promised, len(body)) <= MAX_BODY_BYTES:
        if (chunk := await anext(stream, None)) is None:
            return bytes(body)
        body += chunk
    raise HTTPException(413, f"This request is over the limit of {MAX_BODY_BYTES // 1000} kB.")
