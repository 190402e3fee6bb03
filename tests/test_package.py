import ast
import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# A package imports only from the rows above its own.
ROWS = [
    "diagnostics lazy",
    "files cache",
    "tables model",
    "sequence runtime",
    "english",
    "spelling",
    "proofreading",
    "dsl",
    "curriculum",
    "identify discourse",
    "learner",
    "realization",
    "planning",
    "engine",
    "tutor",
    "render practice training",
    "authoring classroom evaluation",
    "web editor",
    "cli prebuilding",
]
ROW = {name: number for number, row in enumerate(ROWS) for name in row.split()}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("petals_dsl."))


def test_packages_import_only_from_the_rows_above():
    package = ROOT / "petals_dsl"
    upward = [
        (str(path), other)
        for path in package.rglob("*.py")
        if (own := path.relative_to(package).parts[0].removesuffix(".py")) not in ("__init__", "__main__")
        for other in imported_packages(path)
        if other != own and ROW[other] >= ROW[own]
    ]
    assert upward == []


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX environment's layout")
@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path):
    def run(*command):
        # The dependencies are borrowed, so that nothing is downloaded. PYTHONPATH does not follow the editable install.
        environment = os.environ | {"PYTHONPATH": f"{installed}{os.pathsep}{sysconfig.get_path('purelib')}"}
        environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
        return subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True).stdout

    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", symlinks=True)
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/petals-dsl"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-deps", wheel], check=True)
    (installed,) = tmp_path.glob("env/lib/*/site-packages")

    assert run(python, "-c", "from petals_dsl.files import BUILT_IN; print(BUILT_IN)").startswith(str(installed))
    found = json.loads(run(command, "explain", "--text", "She go to school.", "--format", "json"))["explanations"]
    assert [(each["rule"], each["replacement"]) for each in found] == [("third-person-s", "goes")]
    first_run = (
        'import sys, petals_dsl; petals_dsl.Tutor(language="es").explain("I recieve them."); print(*sys.modules)'
    )
    assert {"lark", "yaml", "jsonschema", "babel.messages"}.isdisjoint(run(python, "-c", first_run).split())
    assert not (tmp_path / "cache/petals-dsl").exists()
    assert sum(path.stat().st_size for path in installed.glob("petals_dsl/prebuilt/*")) < 40_000_000
    run(command, "init", "mine")
    assert "No problems" in run(command, "check", "mine")
    assert sum(path.stat().st_size for path in installed.rglob("*.npz")) < 15_000_000
