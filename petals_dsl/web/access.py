"""What a request may have, by its key: the teacher's, a learner's, or none.

A key comes only in the `Authorization` header. An address would be logged, and a browser sends its cookies to every
port of a host, where another account may be listening.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request

from petals_dsl.diagnostics import PetalsError
from petals_dsl.web.desk import Desk
from petals_dsl.web.edition import Edition
from petals_dsl.web.guards import is_local

_ELSEWHERE = "The teacher's key, the author view and the list of learners work only on the server's own computer."
_NO_KEY = (
    'This needs the teacher\'s key. Open the link that "petals-dsl serve" printed when it last started. '
    "A program sends the header that is in the key file."
)


class Locked(HTTPException):
    """The teacher's key would open it."""


def key_in(request: Request) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def is_teacher(request: Request) -> bool:
    return is_local(request) and request.app.state.desk.keys.is_teachers(key_in(request) or "")


def require_teacher(request: Request) -> None:
    if not is_teacher(request):
        raise Locked(403, _NO_KEY if is_local(request) else _ELSEWHERE)


class Visitor:
    """It reads the store, so it is used at the desk."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._desk: Desk = request.app.state.desk

    @property
    def language(self) -> str | None:
        """The one that they chose on the page, if they did."""
        return self._desk.edition.languages.find(self._request.query_params.get("language"))

    @property
    def edition(self) -> Edition:
        return self._desk.edition.in_language(self.language or self._desk.options.language)

    @property
    def may_have_answers(self) -> bool:
        options = self._desk.options
        return not options.hints or options.reveal or is_teacher(self._request)

    def require_answers(self) -> None:
        if not self.may_have_answers:
            raise HTTPException(403, self.edition.page["hints_only"])

    def learner(self, named: str | None = None) -> str | None:
        """Whose record the request may use. A key that is not good is refused, lest work go unrecorded unnoticed."""
        key = key_in(self._request)
        if key is None or is_teacher(self._request):
            if named is not None:
                require_teacher(self._request)
            return named
        if (holder := self._desk.links().holder_of(key)) is None:
            raise HTTPException(403, self.edition.page["bad_link"])
        if named is not None and self._id_of(named) != holder.id:
            raise HTTPException(403, "A learner's key opens only their own record.")
        return holder.handle

    def _id_of(self, name: str) -> int | None:
        try:
            return self._desk.records().id_of(name)
        except PetalsError:
            # Its message would name other learners.
            return None
