"""Turns what the system refuses, such as a full disk, into a plain message."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from petals_dsl.diagnostics import PetalsError

_WRITING_FAILED = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def plain_system_errors() -> Iterator[None]:
    """A reader that has gone away, as `head` does, is left to click."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.filename:
            raise PetalsError(f"{error.filename}: This file cannot be used: {error.strerror}.") from error
        if error.errno not in _WRITING_FAILED:
            raise PetalsError(f"The system stopped this command: {error.strerror or error}.") from error
        # Python would try to write the rest on its way out, and complain again.
        with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        raise PetalsError(f"The output cannot be written: {error.strerror}.") from error
