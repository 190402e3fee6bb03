"""Runs all of `check` in a process of its own, so that typing never waits for it and can cut it short."""

import asyncio
import os
import pickle
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from petals_dsl.curriculum.layers import Unsaved
from petals_dsl.diagnostics import Diagnostic, PetalsError


async def whole_check(directory: Path, unsaved: Unsaved) -> list[Diagnostic]:
    pipe = asyncio.subprocess.PIPE
    # With -P, no Python file in a teacher's folder is imported.
    command = sys.executable, "-P", "-m", __name__
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        output, errors = await process.communicate(pickle.dumps((directory, unsaved)))
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise PetalsError(f"The examples and tests could not be run. {cause}")
    diagnostics: list[Diagnostic] = pickle.loads(output)
    return diagnostics


def _main() -> None:
    import gc

    if hasattr(os, "nice"):
        os.nice(5)
    gc.disable()
    from petals_dsl.authoring.checking import check_curriculum

    with redirect_stdout(sys.stderr):
        checked = check_curriculum(*pickle.load(sys.stdin.buffer))
    sys.stdout.buffer.write(pickle.dumps(checked.diagnostics))
    gc.freeze()


if __name__ == "__main__":
    _main()
