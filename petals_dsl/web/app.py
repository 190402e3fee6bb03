"""The ASGI application."""

import json
from collections.abc import Collection

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from petals_dsl.diagnostics import PetalsError
from petals_dsl.render.text import printable
from petals_dsl.web import api, author_view, languagetool, learner_page, media
from petals_dsl.web.access import Locked
from petals_dsl.web.desk import Desk, Options
from petals_dsl.web.guards import EDITOR_ORIGINS, Guard
from petals_dsl.web.pages import fill


def create_app(options: Options, hosts: Collection[str] = ()) -> Starlette:
    """`hosts` are the names that it answers to, beside loopback and its own address."""
    desk = Desk(options)
    app = Starlette(
        routes=[
            *(route for part in (learner_page, author_view, api, languagetool, media) for route in part.ROUTES),
            Route("/style.css", _style),
            Mount("/static", StaticFiles(packages=[("petals_dsl.web", "static")])),
        ],
        middleware=[
            Middleware(Guard, hosts),
            Middleware(CORSMiddleware, allow_origin_regex=EDITOR_ORIGINS, allow_methods=("GET", "POST")),
        ],
        exception_handlers=dict.fromkeys((HTTPException, PetalsError, ClientDisconnect), _refuse),
        lifespan=lambda app: desk.open(),
    )
    app.state.desk = desk
    return app


async def _style(request: Request) -> Response:
    return Response(fill("style.css"), media_type="text/css")


async def _refuse(request: Request, error: Exception) -> Response:
    """LanguageTool's clients take any JSON for a result, so only our own API's errors are JSON."""
    status, message, headers = 400, str(error), None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    if request.url.path.startswith("/api/"):
        return Response(json.dumps({"error": message}), status, headers, "application/json")
    if isinstance(error, Locked) and "text/html" in request.headers.get("accept", ""):
        # A browser sends no key when it follows a link. This page's script asks again with one.
        return HTMLResponse(fill("author/locked.html", message=message), status)
    return PlainTextResponse(printable(message), status, headers)
