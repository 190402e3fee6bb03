"""OpenDocument, RTF, HTML and PDF."""

import io
import random
import zipfile
import zlib
from pathlib import Path

import pytest

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.readers import read_submissions

SPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in [("o", "office"), ("t", "text"), ("s", "style"), ("d", "drawing")]
)


def odt(body):
    styles = (
        '<s:style s:name="Gone"><s:text-properties s:text-line-through-style="solid"/></s:style>'
        '<s:style s:name="Heir" s:parent-style-name="Gone"/>'
        '<s:style s:name="Hidden"><s:text-properties t:display="none"/></s:style>'
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        content = f'<o:d {SPACES} xmlns:dc="dc">{styles}<o:body><o:text>{body}</o:text></o:body></o:d>'
        package.writestr("content.xml", content)
    return file.getvalue()


def pdf(*pages):
    """Each page is its content stream, in which `line` sets text."""
    streams = [zlib.compress("\n".join(page).encode("latin-1")) for page in pages]
    font = "/Type/Font/Subtype/Type1/BaseFont/Courier/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[200/fi]>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode()]
    for stream in streams:
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 360 800]/Resources<</Font<</F<<{font}>>>>>>"
        objects.append(f"<<{page}/Contents {len(objects) + 2} 0 R>>".encode())
        objects.append(b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(stream), stream))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def line(text, y, x=60, size=10):
    """Forty letters fill a line."""
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET"


def picture(x, y, width, height):
    return f"q {width} 0 0 {height} {x} {y} cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def rtf(body):
    return (r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset238 B;}}\f0 " + body + "}").encode(
        "latin-1"
    )


SCAN = picture(0, 0, 360, 800)
CASES = {
    "wraps.pdf": (
        pdf(
            [
                line("My day", 700, size=14),
                line("Every morning I walk to school with old", 680),
                line("Tom, who lives in the house next to us.", 668),
                line("He is kind.", 656),
                line("Then we eat.", 644),
            ]
        ),
        "My day\nEvery morning I walk to school with old Tom, who lives in the house next to us. "
        "He is kind.\nThen we eat.",
    ),
    "hyphens.pdf": (
        pdf(
            [
                line("The \xc8rst song that she sang was a beau-", 700),
                line("tiful one, and it was by a very well-", 688),
                line("known man.", 676),
            ]
        ),
        "The first song that she sang was a beautiful one, and it was by a very well-known man.",
    ),
    "pages.pdf": (
        pdf(
            [line("Lopez 1", 770, 250), line("Every morning I walk to school with the", 120), line("- 1 -", 40, 170)],
            [line("Lopez 2", 770, 250), line("boy next door.", 690), line("- 2 -", 40, 170)],
        ),
        "Every morning I walk to school with the boy next door.",
    ),
    "footnote.pdf": (
        pdf([line("The sea is wide, says my book.", 700), line("1", 704, 240, 6), line("1 An atlas.", 110, size=8)]),
        "The sea is wide, says my book.",
    ),
    "struck.pdf": (pdf([line("She go goes home.", 700), "84 702.5 12 0.5 re f 102 698 24 0.5 re f"]), "She goes home."),
    "picture.pdf": (
        pdf([line("I drew", 700), picture(102, 700, 40, 20), line("for you.", 700, 148)]),
        "I drew X for you.",
    ),
    "text.odt": (
        odt(
            '<t:h>My day</t:h><t:p>She<t:s/><t:span t:style-name="Heir">go </t:span>goes\n  home<t:note><t:p>Note</t:p>'
            '</t:note><t:span t:style-name="Hidden"> late</t:span>.</t:p><t:list><t:list-item><t:p>I drew <d:frame '
            't:anchor-type="as-char"/> today.<t:placeholder>Type here</t:placeholder></t:p></t:list-item></t:list>'
        ),
        "My day\nShe goes home.\nI drew X today.",
    ),
    "tracked.odt": (
        odt(
            '<t:tracked-changes><t:changed-region t:id="a"><t:deletion><t:p>go</t:p></t:deletion></t:changed-region>'
            '<t:changed-region t:id="b"><t:insertion/></t:changed-region></t:tracked-changes><t:p>She <t:change '
            't:change-id="a"/><t:change-start t:change-id="b"/>goes. Good!<t:change-end t:change-id="b"/>'
            "<o:annotation><dc:creator>Ms Lee</dc:creator><t:p>Where?</t:p></o:annotation></t:p>"
        ),
        "She go",
        "She goes.",
    ),
    "box.odt": (
        odt("<t:p>I sing<d:frame><d:text-box><t:p>A box.</t:p></d:text-box></d:frame> well.</t:p>"),
        "I sing well.\nA box.",
    ),
    "letters.rtf": (
        rtf(r"{\f1 Pawe\'b3} and Zo" "\xeb" r" don\rquote t \u-10179?\u-8704? hap\-py.\par"),
        "Paweł and Zoë don’t 😀 happy.",
    ),
    "unseen.rtf": (
        rtf(r"She {\v quietly }\strike went\b\strike0  goes{\*\annotation Why?}."),
        "She goes.",
    ),
    "tracked.rtf": (
        rtf(r"I sing. {\deleted Me like.}{\revised I enjoy it.}\par{\revised See me.}"),
        "I sing. Me like.",
        "I sing. I enjoy it.",
    ),
    "parts.rtf": (
        rtf(
            r'{\header Lopez\par}{\pntext 1.\tab}See {\field{\*\fldinst{HYPERLINK "http://a.example"}}{\fldrslt{my '
            r"page}}} or {\pict\bin2 }{} now.\par\trowd Left\cell Right\cell\row One"
            "\\\nTwo"
        ),
        "See my page or X now.\nLeft\nRight\nOne\nTwo",
    ),
    "page.html": (
        "<title>T</title><style>p{color:red}</style><script>go()</script><h1>My day</h1><!-- note -->"
        "<p>She\n  <del>go</del> "
        "<b>go</b>es &amp; <span hidden>not</span> sings"
        "<p>I drew <img alt=cat> today.<br><br>Bye<table><td>Left<td>Right",
        "My day\nShe goes & sings\nI drew X today.\nBye\nLeft\nRight",
    ),
    "google.html": (
        "<style>@import url(a);.c1{text-decoration:line-through}@media print{p{display:none}}</style>"
        "<p>She <span class=c1>go"
        '</span> goes<sup><a href="#cmnt1">[a]</a></sup>.</p><div><p><a href="#cmnt_ref1">[a]</a>Good!</p></div>',
        "She goes.",
    ),
    "declared.htm": ('<meta charset="windows-1250"><p>Paweł sings.'.encode("cp1250"), "Paweł sings."),
    "latin.html": ('<meta charset="iso-8859-1"><p>Zoë’s cat.'.encode("cp1252"), "Zoë’s cat."),
    "chinese.html": ('<meta charset="gb2312"><p>I like “北京”.'.encode("gbk"), "I like “北京”."),
    "deep.html": ("<span>" * 3000 + "She sings.", "She sings."),
}


@pytest.mark.parametrize("name", CASES)
def test_a_document_reads_as_its_writer_meant(read, name):
    content, text, *corrected = CASES[name]
    [essay] = read(name, content)
    assert (essay.source.text, essay.corrected) == (text, *(corrected or [None]))
    assert [text[slice(*span)] for span in essay.passages] == text.split("\n")


@pytest.mark.parametrize("ending", ["odt", "rtf", "html", "pdf"])
def test_what_libreoffice_saves_reads_like_the_word_file(tmp_path, word_file, libreoffice, ending):
    paragraph = "Zoë don’t like the office, because it is difficult to find and it is a long way from her flat. " * 9
    original = word_file(tmp_path / "a.docx", "My day", *[paragraph + "She is sad."] * 8)
    [essay], [saved] = read_submissions(original), read_submissions(libreoffice(ending, original) / f"a.{ending}")
    assert saved.source.text == essay.source.text


def test_comments_and_remarks_in_an_open_document_are_listed(read):
    [essay] = read("a.odt", CASES["tracked.odt"][0])
    assert {(each.author, each.text) for each in essay.remarks} == {("", "Good!"), ("Ms Lee", "Where?")}


def test_a_scanned_page_among_others_is_noticed(read):
    [essay] = read("a.pdf", pdf([line("She sings.", 700)], [SCAN]))
    assert (essay.source.text, essay.notices) == ("She sings.", ("Page 2 is a scan or a picture, and is not read.",))


REFUSED = {
    "scan.pdf": (pdf([SCAN, line("Scanned with an app", 20)]), "has no text in it: it is a scan"),
    "locked.pdf": ((Path(__file__).parent / "files/locked.pdf").read_bytes(), "is locked with a password"),
    "text.pdf": ("She go.", "is not a PDF"),
    "text.odt": ("She go.", "is not an OpenDocument text"),
    "text.rtf": ("She go.", "is not an RTF document"),
    "cut.rtf": (rtf("She go.")[:-1], "is damaged"),
    "undeclared.html": ("<p>Zoë sings.".encode("cp1252"), "Save it as UTF-8"),
    "text.xlsx": ("She go.", "is not a workbook"),
    "big.odt": (odt(" " * 1_000_001), "unpacks to over the limit of 1 MB"),
    "big.pdf": (pdf([" " * 600_000], [" " * 600_000]), "unpacks to over the limit of 1 MB"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_says_why(read, monkeypatch, name):
    monkeypatch.setattr("petals_dsl.files.MAX_FILE_BYTES", 1_000_000)
    with pytest.raises(InputError, match=f"{name}: .*{REFUSED[name][1]}"):
        read(name, REFUSED[name][0])


def test_a_hand_out_is_not_taken_for_an_essay(read, petals, loaded_once):
    page = petals("explain", "--text", "She go.", "--rules-only", "--format", "html").stdout
    with pytest.raises(InputError, match="This is a page of feedback"):
        read("ana-feedback.html", page)


@pytest.mark.parametrize("name", ["pages.pdf", "text.odt", "parts.rtf", "unseen.rtf", "page.html"])
def test_damage_gives_a_text_or_a_message(read, name):
    content, chance = CASES[name][0], random.Random(name)
    for _ in range(60):
        damaged = bytearray(content if isinstance(content, bytes) else content.encode())
        damaged[chance.randrange(len(damaged))] = chance.choice(b"{}\\<>0 \n\xff")
        try:
            [essay] = read(name, bytes(damaged))
        except InputError as error:
            assert name in str(error)
        else:
            assert all(essay.source.text[slice(*span)].strip() for span in essay.passages)
