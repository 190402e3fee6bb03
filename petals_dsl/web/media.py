"""Serves the files that a rule or an idea links to, and no others."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response

from petals_dsl.curriculum.layers import BUILT_IN_PREFIX
from petals_dsl.curriculum.media import media_path
from petals_dsl.files import BUILT_IN
from petals_dsl.model import Link
from petals_dsl.web.endpoints import Call, route


def media_url(link: Link, base: str = "") -> str:
    return link.url if link.is_web_address else f"{base}/files/{quote(link.url)}"


def _file(call: Call) -> Response:
    name, curriculum = call.request.path_params["name"], call.desk.edition.curriculum
    links = [
        link for entries in (curriculum.rules, curriculum.ideas) for each in entries.values() for link in each.media
    ]
    if any(link.url == name and not link.is_web_address for link in links):
        folder = BUILT_IN if name.startswith(BUILT_IN_PREFIX) else curriculum.directory
        # Looked up again, since the file may have become a link to somewhere else.
        if path := media_path(folder, name.removeprefix(BUILT_IN_PREFIX)):
            return FileResponse(path, filename=name.rpartition("/")[2], content_disposition_type="inline")
    raise HTTPException(404, "The curriculum links to no such file.")


ROUTES = [route("GET", "/files/{name:path}", _file)]
