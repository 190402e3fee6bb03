"""Fills the pages' templates, which share the hand-outs' macros, styles and escaping."""

from functools import cache
from mimetypes import guess_type
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader
from starlette.responses import HTMLResponse

from petals_dsl.model import LEVELS
from petals_dsl.render.diagnostics import excerpt_at
from petals_dsl.render.html import environment
from petals_dsl.web.media import media_url


@cache
def _environment() -> Environment:
    loader = ChoiceLoader([PackageLoader("petals_dsl.web"), PackageLoader("petals_dsl.render")])
    templates = environment().overlay(loader=loader)
    templates.filters = {
        **templates.filters,
        "media_url": media_url,
        "media_type": lambda link: guess_type(link.url)[0] or "",
    }
    templates.globals = {**templates.globals, "excerpt_at": excerpt_at, "LEVELS": LEVELS}
    return templates


def fill(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def page(template: str, **values: Any) -> HTMLResponse:
    return HTMLResponse(fill(template, **values))
