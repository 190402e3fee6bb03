"""The HTTP server that runs the application."""

import uvicorn
from starlette.types import ASGIApp

_MAX_CONNECTIONS = 500


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        # Java's client offers HTTP/2 with each request. httptools would then lose the body, and either would warn.
        http="h11",
        ws="none",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        lifespan="on",
        limit_concurrency=_MAX_CONNECTIONS,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
