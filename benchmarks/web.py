"""A class at the server, on loopback: `python benchmarks/web.py`.

It starts `petals-dsl serve` and sends it 300-word essays, no two alike, first from one client and then from 30 at once.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from classroom import WORDS, sample_sentences, varied

# How many clients there are, and how many essays each sends, with no pause between them.
LOADS = ((1, 60), (30, 5))
BODIES = {
    "/page/check": lambda text: json.dumps({"text": text}),
    "/api/explain": lambda text: json.dumps({"text": text}),
    "/v2/check": lambda text: urlencode({"language": "en-US", "text": text}),
}


def essay(sentences: list[str], chance: random.Random) -> str:
    words: list[str] = []
    while len(words) < WORDS:
        words += varied(chance.choice(sentences), chance).split()
    return " ".join(words)


def client(port: int, path: str, essays: list[str]) -> list[float]:
    """The milliseconds that each answer took. A failure has none."""
    times = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        for text in essays:
            start = time.perf_counter()
            try:
                connection.request("POST", path, BODIES[path](text))
                response = connection.getresponse()
                if response.read() and response.status == 200:
                    times.append(1000 * (time.perf_counter() - start))
            except (OSError, HTTPException):
                connection.close()
    return times


def measure(port: int) -> None:
    sentences, chance = sample_sentences(), random.Random(0)
    print(f"{'endpoint':<14}{'clients':>8}{'requests':>10}{'failed':>8}{'median':>11}{'95th':>11}{'slowest':>11}")
    for path in BODIES:
        for clients, each in LOADS:
            work = [[essay(sentences, chance) for _ in range(each)] for _ in range(clients)]
            with ThreadPoolExecutor(clients) as pool:
                times = [one for own in pool.map(partial(client, port, path), work) for one in own]
            figures = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
            counts = f"{clients:>8}{clients * each:>10}{clients * each - len(times):>8}"
            print(f"{path:<14}{counts}" + "".join(f"{figure:>8.0f} ms" for figure in figures), flush=True)


def main() -> None:
    command = [sys.executable, "-m", "petals_dsl", "serve", "--port", "0", "--key-file"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen([*command, f"{folder}/key"], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            measure(int(server.stdout.readline().rpartition(":")[2].strip("/\n")))
        finally:
            server.terminate()
    requests, spent = len(BODIES) * sum(clients * each for clients, each in LOADS), os.times()
    seconds = spent.children_user + spent.children_system
    print(f"The server's CPU time, with its start: {1000 * seconds / requests:.0f} ms a request")


if __name__ == "__main__":
    main()
