"""`petals-dsl serve`."""

import socket
from importlib.util import find_spec
from pathlib import Path

import click

from petals_dsl.cli.options import (
    curriculum_option,
    hints_option,
    level_option,
    personality_option,
    rules_only_option,
    store_option,
)
from petals_dsl.diagnostics import PetalsError

# Past this many connections at once, the server answers 503 and does not let its queue grow.
_MAX_CONNECTIONS = 500


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8081, metavar="N", show_default=True, help="0 takes any free port."
)
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", show_default=True, help="0.0.0.0 lets other computers in."
)
@click.option("--allow-host", "names", multiple=True, metavar="NAME", help="Also answer to this host name.")
@curriculum_option
@level_option
@personality_option
@hints_option
@rules_only_option
@store_option
def serve(
    port: int,
    host: str,
    names: tuple[str, ...],
    curriculum: Path | None,
    level: str | None,
    personality: str | None,
    hints: bool,
    rules_only: bool,
    store: Path | None,
) -> None:
    """Serve the learner's page, the author view, and the JSON and LanguageTool APIs."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise PetalsError('"serve" needs the web extra. In the folder of petals-dsl, run: pip install ".[web]"')
    import uvicorn

    from petals_dsl.web.app import create_app
    from petals_dsl.web.desk import Options

    with _listen(host, port) as listener:
        app = create_app(Options(curriculum, level, personality, hints, store, rules_only), (host, *names))
        _announce(*listener.getsockname()[:2])
        config = uvicorn.Config(
            app,
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MAX_CONNECTIONS,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise PetalsError(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.") from error
    # Otherwise the body of each answer waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(address: str, port: int) -> None:
    from petals_dsl.web.guards import is_loopback

    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    base = f"http://{f'[{reachable}]' if ':' in reachable else reachable}:{port}"
    lines = [f"Learner's page    {base}/", f"LanguageTool API  {base}/v2"]
    if is_loopback(reachable):
        lines.insert(1, f"Author view       {base}/author")
    if not is_loopback(address):
        lines.append(f"Other computers can open the learner's page, at this computer's address and port {port}.")
    click.echo("\n".join([*lines, "Press Ctrl-C to stop."]))
