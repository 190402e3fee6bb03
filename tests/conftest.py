import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from petals_dsl import Tutor
from petals_dsl.cli import cli
from petals_dsl.curriculum import load_curriculum


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test reads or writes the user's own cache or learner records."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def built_in(private_folders):
    return load_curriculum()


@pytest.fixture(scope="session")
def english(built_in):
    return Tutor(built_in)


@pytest.fixture
def petals():
    return lambda *arguments: CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


class Folder:
    def __init__(self, path):
        self.path = path

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, "utf-8")
        return self

    def edit(self, name, old, new):
        text = (self.path / name).read_text("utf-8")
        assert old in text
        return self.write(name, text.replace(old, new, 1))


@pytest.fixture
def small(tmp_path):
    """A copy of a short stand-alone curriculum that passes `check`."""
    return Folder(shutil.copytree(Path(__file__).with_name("small_curriculum"), tmp_path / "small"))


@pytest.fixture
def overlay(tmp_path):
    """An empty folder, for a curriculum that extends the built-in one."""
    return Folder(tmp_path / "overlay")
