import io
import random
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.readers import word


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_paragraphs_and_cells_come_in_document_order(read):
    document = docx.Document()
    document.add_heading("My day")
    document.add_paragraph()
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Top"
    table.cell(1, 1).text = "Corner"
    paragraph = document.add_paragraph("She ")
    for tag, text in [("del", "<w:tab/>"), ("ins", "<w:t>go</w:t><w:br/>"), ("hyperlink", "<w:t>there</w:t>")]:
        paragraph._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}><w:r>{text}</w:r></w:{tag}>"))
    [submission] = read("essay.docx", saved(document))
    text = submission.source.text
    assert [text[start:end] for start, end in submission.passages] == ["My day", "Top", "Corner", "She \tthere"]
    assert submission.corrected == "My day\nTop\nCorner\nShe go there"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("data", [b"", b"She go.", zipped({"a.txt": "x"}), zipped({"[Content_Types].xml": "<a"})])
def test_another_kind_of_file_is_refused(read, data):
    with pytest.raises(InputError, match=r"essay\.docx: This is not a Word document"):
        read("essay.docx", data)


def test_damage_is_refused_or_changes_nothing():
    document = docx.Document()
    document.add_paragraph("She go.")
    data, refused, chance = saved(document), 0, random.Random(0)
    for _ in range(30):
        damaged = bytearray(data)
        damaged[-chance.randrange(1, 2000)] ^= 0xFF
        try:
            assert word.read_word(bytes(damaged), "essay.docx").source.text == "She go."
        except InputError:
            refused += 1
    assert refused


def test_a_file_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr("petals_dsl.files.MAX_FILE_BYTES", 1_000_000)
    with pytest.raises(InputError, match="unpacks to over the limit of 1 MB"):
        read("essay.docx", zipped({"word/document.xml": " " * 1_000_001}))
