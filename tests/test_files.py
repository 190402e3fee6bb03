import io

import pytest

from petals_dsl import files
from petals_dsl.diagnostics import InputError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "a", "£5", "Inês Muñoz", "Zoë don’t go to the café.\r\n", "“Hi” – she say…"])
def test_short_texts_read_back_in_every_encoding(text, encoding):
    assert files.decode(text.encode(encoding), "essay.txt") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "She go.".encode("utf-16-le")])
def test_bytes_that_are_not_text_are_refused(data):
    with pytest.raises(InputError, match=r"essay\.txt: This is not a text file"):
        files.decode(data, "essay.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"essay\.txt: This file cannot be read: No such file"):
        files.read_text(tmp_path / "essay.txt")


def test_input_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 4)
    assert files.read_stream(io.BytesIO(b"1234"), "in") == b"1234"
    with pytest.raises(InputError, match="over the limit"):
        files.read_stream(io.BytesIO(b"12345"), "in")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Łukasz Wójcik,Małgorzata Dąbrowska", "cp1250"),
        ("Jiří Dvořák,Tomáš Černý", "cp1250"),
        ("Kővári Győző,Szűcs Ernő", "cp1250"),
        ("Иван Петров,Ольга", "cp1251"),
        ("Søren Kjær,Hélène Lefèvre,João", "cp1252"),
    ],
)
def test_a_roster_keeps_its_names_in_a_windows_code_page(names, encoding):
    roster = "Name,Class\n" + "".join(f"{name},7B\n" for name in names.split(","))
    assert files.decode(roster.encode(encoding), "roster.csv") == roster


def test_an_accent_at_the_end_of_a_long_text_counts():
    text = "She go. " * 40_000 + "It’s a café."
    assert files.decode(text.encode("cp1252"), "essay.txt") == text
