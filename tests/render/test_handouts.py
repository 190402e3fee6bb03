import json
import re
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Explanation, Source
from petals_dsl.render.handout import Handout
from petals_dsl.render.word import as_docx

ESSAY = (
    "  She g|o to school. He {like>lik|es} music.",
    ["Name", "My sister pl|ay tennis."],
    "It rain{>s} a lot. I saw {>the }moon{ very late>}.",
    "{>Well done!}",
)
ANCHORS = ["go", "likelikes", "play", "rains", "the ⁽⁵⁾moon", "very late"]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch, loaded_once):
    monkeypatch.chdir(tmp_path)


def explained(petals, *arguments):
    return json.loads(petals("explain", *arguments, "--format", "json").stdout)["explanations"]


def xml_of(path):
    with zipfile.ZipFile(path) as package:
        return "".join(package.read(f"word/{part}.xml").decode() for part in ("document", "comments"))


@pytest.mark.parametrize(
    ("paragraphs", "edits"),
    [
        (["She go home. He {like>likes} it."], [("go", "goes"), ("like", "likes")]),
        (["She {go>went} home."], [("go", "went")]),
        (["{She>They} go home."], [("She", "They")]),
        (["She goes home.", "{>Good!}"], []),
        (["{>She go home.}"], [("go", "goes")]),
    ],
    ids=["beside malrules", "over a malrule", "elsewhere than a malrule", "a remark", "the learner's own"],
)
def test_tracked_changes_are_corrections(petals, word_file, paragraphs, edits):
    found = explained(petals, word_file("essay.docx", *paragraphs))
    assert [(each["original"], each["replacement"]) for each in found] == edits


def test_a_marked_copy_serves_as_the_correction(petals, word_file):
    marked = word_file("marked.docx", "She {go>went} home.")
    [found] = explained(petals, "--text", "She go home.", "--corrected", marked)
    assert found["replacement"] == "went"


def test_the_copy_has_comments_on_their_words_and_keeps_the_rest(petals, word_file, comments_in):
    essay = word_file("essay.docx", *ESSAY)
    before = essay.read_bytes()
    assert petals("explain", essay, "--format", "docx").exit_code == 0
    copy = Path("essay-feedback.docx")
    assert comments_in(copy) == list(zip(ANCHORS, (each["text"] for each in explained(petals, essay)), strict=True))
    assert essay.read_bytes() == before
    [original], [again] = read_submissions(essay), read_submissions(copy)
    assert (again.source.text, again.corrected) == (original.source.text, original.corrected)
    assert "".join(run.text for run in docx.Document(copy).paragraphs[0].runs if run.bold) == "o⁽¹⁾ to school. He ⁽²⁾"
    petals("explain", copy, "--format", "docx", "--output", "twice.docx")
    assert comments_in("twice.docx") == comments_in(copy)
    assert len(docx.Document("twice.docx").paragraphs) == len(docx.Document(copy).paragraphs)


def test_libreoffice_finds_each_comment_on_its_words(petals, word_file, libreoffice):
    petals("explain", word_file("essay.docx", *ESSAY), "--format", "docx")
    page = etree.parse(libreoffice("fodt", "essay-feedback.docx") / "essay-feedback.fodt")
    notes = page.xpath("//*[local-name()='annotation']")
    for note in notes:
        note[:], note.text = [], "«"
    for end in page.xpath("//*[local-name()='annotation-end']"):
        end.text = "»"
    text = re.sub(r"\s*\n\s*", "", "".join(page.xpath("//*[local-name()='body']//text()")))
    assert re.findall("«(.*?)»", text) == ANCHORS and len(notes) == len(ANCHORS)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(cuts=st.lists(st.integers(0, 29), min_size=2, max_size=8, unique=True))
def test_any_span_can_take_a_comment(tmp_path_factory, word_file, comments_in, built_in, cuts):
    path = word_file(tmp_path_factory.mktemp("word") / "a.docx", "abc|def{ghi|jkl>}mnopq|r", ["stuv", "wx|yz01"])
    [submission] = read_submissions(path)
    text, offsets = submission.source.text, sorted(cuts)
    spans = [span for span in zip(offsets[::2], offsets[1::2], strict=False) if text[slice(*span)].strip()]
    marks = [Explanation(*span, text[slice(*span)], None, span, None, "OTHER", "wrong", "No.", ()) for span in spans]
    copy = path.with_name("b.docx")
    copy.write_bytes(as_docx([Handout(submission.source, marks)], built_in))
    assert [re.sub("⁽.⁾", "", on) for on, _ in comments_in(copy)] == [mark.original.replace("\n", "") for mark in marks]
    assert read_submissions(copy)[0].corrected == submission.corrected


def test_a_comment_in_a_text_box_goes_on_the_box_and_quotes_its_words(petals):
    document = docx.Document()
    box = (
        f"<w:pict {nsdecls('w')}><w:txbxContent><w:p><w:r><w:t>She go home.</w:t></w:r></w:p></w:txbxContent></w:pict>"
    )
    document.add_paragraph().add_run().element.append(parse_xml(box))
    document.save("box.docx")
    petals("explain", "box.docx", "--format", "docx")
    copy = docx.Document("box-feedback.docx")
    assert not copy.element.xpath("//w:txbxContent//w:commentReference")
    assert [comment.paragraphs[0].text for comment in copy.comments] == ['"go"']


def test_tracking_is_off_in_the_copy(petals, word_file):
    document = docx.Document(word_file("essay.docx", "She {go>goes} home."))
    document.settings.element.append(parse_xml(f"<w:trackRevisions {nsdecls('w')}/>"))
    document.save("essay.docx")
    petals("explain", "essay.docx", "--format", "docx")
    assert not docx.Document("essay-feedback.docx").settings.element.xpath("w:trackRevisions")


def test_plain_text_becomes_a_document(petals, comments_in, built_in):
    Path("a.txt").write_bytes("Title \x0c😀\r\n\r\nShe go home.\rHe like it.".encode())
    Path("b.csv").write_text("text\nShe go home.\nThey is here.\n")
    assert petals("explain", "a.txt", "b.csv", "--format", "docx", "--output", "out").exit_code == 0
    assert [on for on, _ in comments_in("out/a-feedback.docx")] == ["go", "like"]
    assert [on for on, _ in comments_in("out/b-feedback.docx")] == ["go", "is"]
    assert built_in.labels["unmarked"] in xml_of("out/a-feedback.docx")


def test_a_text_of_no_words_can_be_corrected(petals, built_in):
    mark = Explanation(0, 0, "", "Hello.", (0, 0), None, "OTHER", "wrong", "Add this.", ())
    Path("a.docx").write_bytes(as_docx([Handout(Source(""), [mark])], built_in))
    assert "Add this." in xml_of("a.docx")


@pytest.mark.parametrize("output_format", ["docx", "html", "json"])
def test_an_input_is_never_overwritten(petals, word_file, output_format):
    essay = word_file("essay.docx", "She go home.")
    before = essay.read_bytes()
    Path("link.docx").symlink_to(essay)
    for name in (essay.absolute(), "link.docx"):
        result = petals("explain", essay, "--format", output_format, "--output", name)
        assert result.exit_code == 2 and "is an input" in result.stderr
    assert essay.read_bytes() == before


def test_a_file_that_was_not_named_is_not_replaced(petals):
    Path("text-feedback.docx").write_text("mine")
    assert petals("explain", "--text", "She go.", "--format", "docx").exit_code == 2
    assert Path("text-feedback.docx").read_text() == "mine"


def test_hints_keep_the_answer_out_of_both_formats(petals, word_file):
    essay = word_file("essay.docx", "My mother {work>works} here. He have a car.")
    assert all(each["withheld"] for each in explained(petals, essay, "--hints"))
    for hints, shown in (([], True), (["--hints"], False)):
        petals("explain", essay, *hints, "--format", "docx", "--output", "copy.docx")
        for text in (xml_of("copy.docx"), petals("explain", essay, *hints, "--format", "html").stdout):
            assert bool(re.search(r"\bworks\b", text)) == shown
    assert docx.Document("copy.docx").paragraphs[0].text == "My mother work⁽¹⁾ here. He have⁽²⁾ a car."


def test_the_page_is_whole_linked_and_inert(petals, built_in):
    text = 'She go home. <script>alert("x")</script> {{ 7 * 7 }}\x1b\n\nThey is here.'
    page = html.fromstring(petals("explain", "--text", text, "--level", "C2", "--format", "html").stdout)
    assert not page.xpath("//script | //link | //*[@src]")
    assert '<script>alert("x")</script> {{ 7 * 7 }}' in page.text_content() and "\x1b" not in page.text_content()
    assert [mark.text for mark in page.xpath("//mark")][-1] == "is"
    links = {link.removeprefix("#") for link in page.xpath("//a/@href")}
    assert links <= set(page.xpath("//@id")) and any(link.startswith("term-") for link in links)
    for rule in filter(None, (each["rule"] for each in explained(petals, "--text", text))):
        assert built_in.rules[rule].text in page.text_content()
    assert built_in.labels["unmarked"] in page.text_content()


def test_a_curriculum_without_the_labels_still_cautions(petals, small, built_in):
    page = petals(
        "explain", "--text", "A b.", "--corrected-text", "A c.", "--curriculum", small.path, "--format", "html"
    )
    assert built_in.labels["unmarked"] in page.stdout
