"""Where a request may come from."""

import re
from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Browser add-ons and desktop editors. No web page has such an origin.
EDITOR_ORIGINS = r"(chrome-extension|moz-extension|safari-web-extension|app|vscode-webview)://[\w.-]+"
_HOST = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
        "media-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """Refuses foreign `Host` headers, which is how a site would pose as this one, and requests from other sites."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, {host.lower() for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(HTTPConnection(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> PlainTextResponse | None:
        host = _host(request)
        own_address = _address((request.scope.get("server") or ("",))[0])
        if not (is_loopback(host) or host in self._hosts or (own_address and _address(host) == own_address)):
            return PlainTextResponse("This server does not answer to that host name. See serve --allow-host.", 400)
        if _from_another_site(request):
            return PlainTextResponse("Pages of other sites cannot use this server.", 403)
        return None


def is_loopback(host: str) -> bool:
    return host == "localhost" or bool((address := _address(host)) and address.is_loopback)


def is_local(request: HTTPConnection) -> bool:
    """From this computer, and not passed on by a proxy that runs on it."""
    return (
        request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(_host(request))
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


def _host(request: HTTPConnection) -> str:
    match = _HOST.fullmatch(request.headers.get("host", "").lower())
    return match[1] or match[2] if match else ""


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _from_another_site(request: HTTPConnection) -> bool:
    headers, path = request.headers, request.scope["path"]
    if (origin := headers.get("origin")) is not None:
        is_editor = path.startswith("/v2/") and re.fullmatch(EDITOR_ORIGINS, origin)
        return not is_editor and origin.lower().partition("://")[2] != headers["host"].lower()
    # A link may lead here, since it changes nothing and the page that holds it cannot read the result.
    is_link = request.scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_link
