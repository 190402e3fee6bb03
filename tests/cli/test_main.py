import os
import subprocess
import sys
from pathlib import Path

import pytest


def run(*arguments, python=("-m", "petals_dsl"), **environment):
    return subprocess.run([sys.executable, *python, *arguments], capture_output=True, env=os.environ | environment)


def test_help_loads_nothing_heavy():
    result = run("--help", python=("-X", "importtime", "-m", "petals_dsl"))
    assert b"explain" in result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "rich", "lark", "yaml", "jsonschema"}


def test_version():
    assert run("--version").stdout.startswith(b"petals-dsl 0.")


def test_output_is_utf8_whatever_the_locale():
    result = run("explain", "--text", "Zoë 😀", "--format", "json", PYTHONIOENCODING="ascii")
    assert "Zoë 😀" in result.stdout.decode()


def test_a_closed_pipe_is_quiet():
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [sys.executable, "-m", "petals_dsl", "explain", "--text", "She go to school."]
    result = subprocess.run(command, stdout=write_end, stderr=subprocess.PIPE)
    os.close(write_end)
    assert result.stderr == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="No device here is always full.")
@pytest.mark.parametrize("arguments", [("show", "third-person-s"), ("--help",)])
def test_a_full_disk_gets_a_message_from_any_command(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "petals_dsl", *arguments]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (2, b"The output cannot be written: No space left on device.\n")
