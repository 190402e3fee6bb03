"""`petals-dsl serve`."""

import os
import re
import socket
import stat
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from petals_dsl.cli.options import (
    curriculum_option,
    hints_option,
    language_option,
    level_option,
    personality_option,
    rules_only_option,
    store_option,
    unit_option,
)
from petals_dsl.diagnostics import PetalsError

if TYPE_CHECKING:
    from petals_dsl.web.keys import Keys

# Past this many connections at once, the server answers 503 and does not let its queue grow.
# Listening on every address includes this loopback one.
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f]*:[\da-f:]+\])(?::\d{1,5})?/?", re.ASCII | re.IGNORECASE)


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8081, metavar="N", show_default=True, help="0 takes any free port."
)
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", show_default=True, help="0.0.0.0 lets other computers in."
)
@click.option("--allow-host", "names", multiple=True, metavar="NAME", help="Also answer to this host name.")
@click.option("--address", metavar="URL", help="Where other computers find this server, for the learners' links.")
@click.option(
    "--key-file", type=click.Path(path_type=Path), metavar="FILE", help="Keep the teacher's key in this private file."
)
@curriculum_option
@level_option
@unit_option
@language_option
@personality_option
@hints_option
@click.option("--reveal", is_flag=True, help="With --hints, let anyone ask for the answer after its hint.")
@rules_only_option
@store_option
def serve(
    port: int,
    host: str,
    names: tuple[str, ...],
    address: str | None,
    key_file: Path | None,
    curriculum: Path | None,
    level: str | None,
    personality: str | None,
    unit: str | None,
    language: str | None,
    hints: bool,
    reveal: bool,
    rules_only: bool,
    store: Path | None,
) -> None:
    """Serve the learner's page, the author view, and the JSON and LanguageTool APIs."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise PetalsError('"serve" needs the web extra. In the folder of petals-dsl, run: pip install ".[web]"')
    from petals_dsl.web.app import create_app
    from petals_dsl.web.desk import Options
    from petals_dsl.web.server import server_for

    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = _checked(address) if address else _for_others(bound, port, names)
        options = Options(
            curriculum, level, personality, hints, store, rules_only, reveal, key_file, address, unit, language
        )
        app = create_app(options, (host, *names, *filter(None, [urlsplit(address or "").hostname])))
        _announce(bound, port, address, app.state.desk.keys)
        server_for(app).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise PetalsError(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.") from error
    # Otherwise the body of each answer waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _checked(address: str) -> str:
    with suppress(ValueError):
        if _ADDRESS.fullmatch(address) and urlsplit(address).port != 0:
            return address.rstrip("/")
    raise PetalsError("--address takes a scheme, a host and perhaps a port, such as http://192.168.1.20:8081.")


def _for_others(bound: str, port: int, names: tuple[str, ...]) -> str | None:
    from petals_dsl.web.guards import is_loopback

    if is_loopback(bound):
        return None
    return _url(names[0] if names else socket.gethostname() if bound in _EVERY_ADDRESS else bound, port)


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _announce(bound: str, port: int, address: str | None, keys: "Keys") -> None:
    from petals_dsl.web.guards import is_loopback

    reachable = _EVERY_ADDRESS.get(bound, bound)
    base, notes = _url(reachable, port), []
    lines = {"Learner's page": f"{base}/"}
    if is_loopback(reachable):
        key = keys.for_this_run
        if _output_is_a_log():
            key = "KEY"
            notes.append("This output is kept, so it has no key. For KEY, put the last word of the key file.")
        lines |= {"Author view": f"{base}/author#key={key}", "Learners' links": f"{base}/author/links#key={key}"}
    else:
        notes.append("The author view and the learners' links open only on loopback. For them, use --host 0.0.0.0.")
    lines |= {"LanguageTool API": f"{base}/v2", "Key file": str(keys.file)}
    if address:
        lines["Other computers"] = f"{address}/"
    click.echo("\n".join([*(f"{name:<18}{value}" for name, value in lines.items()), *notes, "Press Ctrl-C to stop."]))


def _output_is_a_log() -> bool:
    """A file, or the socket of a system's journal."""
    try:
        mode = os.fstat(sys.stdout.fileno()).st_mode
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(mode) or stat.S_ISSOCK(mode)
