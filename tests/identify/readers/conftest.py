import pytest

from petals_dsl.identify.readers import read_submissions


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Saves text or bytes under a name, and reads that file."""
    monkeypatch.chdir(tmp_path)

    def save_and_read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_submissions(path.relative_to(tmp_path), **options)

    return save_and_read
