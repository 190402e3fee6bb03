"""Hand-outs as they print: what is marked, where the numbers and notes stand, and what comes back as a second draft."""

import re
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Explanation, Source, Unchecked
from petals_dsl.model.inputs import Remark
from petals_dsl.render.handout import Handout
from petals_dsl.render.html import as_html
from petals_dsl.render.word import as_docx

ESSAY = "She go home. He don't know. I saw moon.", ["Name", "We was late."]
ERRORS = "She [go]", "He [do]n't", "saw []moon", "We [was]"
NUMBERED = ["She go⁽¹⁾ home. He don't⁽²⁾ know. I saw ˄⁽³⁾moon.", "Name", "We was⁽⁴⁾ late."]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def note(text, start, end, verdict="wrong"):
    sentence = text.rfind(". ", 0, start) + 2 if ". " in text[:start] else 0, text.find(".", end) + 1 or len(text)
    return Explanation(start, end, text[start:end], "a ", sentence, None, "OTHER", verdict, f"Note at {start}.", ())


def handout(source, *errors, **more):
    """Each error is some words of the text, with brackets round what is marked."""
    source, notes = read_submissions(source)[0].source, []
    for error in errors:
        before, marked, after = re.split(r"[\[\]]", error)
        start = source.text.index(before + marked + after) + len(before)
        notes.append(note(source.text, start, start + len(marked)))
    return Handout(source, notes, **more)


@pytest.fixture(scope="module")
def page(built_in):
    return lambda *handouts: html.fromstring(as_html(handouts, built_in))


@pytest.fixture(scope="module")
def copy(built_in):
    def save(handout, path="copy.docx"):
        Path(path).write_bytes(as_docx([handout], built_in))
        return docx.Document(str(path))

    return save


def texts(element, path):
    return [" ".join(each.text_content().split()) for each in element.xpath(path)]


def rows(page):
    return [(texts(row, "p")[0], texts(row, "div//a[@class='number']")) for row in page.xpath("//*[@class='row']")]


def lines(document):
    return ["".join(each.xpath(".//w:t/text()")) for each in document.element.body.iter(qn("w:p"))]


def underlined(document):
    essay = "//w:p[not(w:pPr/w:pStyle/@w:val='PetalsFeedback')]"
    return document.element.xpath(f"{essay}//w:r[w:rPr/w:u]/*[self::w:t or self::w:delText]/text()")


def test_notes_stand_beside_their_sentence_in_one_paragraph(page):
    found = rows(page(handout("I am Lin. She go home. It is far. He have a apple.", "[go]", "[have]", "[a] apple")))
    assert found == [("I am Lin.", []), ("She go1 home. It is far.", ["1"]), ("He have2 a3 apple.", ["2", "3"])]


@pytest.mark.parametrize("link", [", ", " and then after that ", " "])
def test_a_sentence_of_sixty_errors_keeps_its_notes_in_sight(page, link):
    found = rows(page(handout(link.join(f"w{n}x" for n in range(60)), *(f"[w{n}x]" for n in range(60)))))
    assert all(re.findall(r"x(\d+)", words) == numbers and len(numbers) <= 10 for words, numbers in found)
    assert sum(len(numbers) for _, numbers in found) == 60


@pytest.mark.parametrize(
    ("errors", "shown"),
    [
        (["[do]n't"], "He don't1 like well-known dogs’ café’s."),
        (["[do]n't", "[n't]"], "He don't12 like well-known dogs’ café’s."),
        (["[well]-", "[café]’s"], "He don't like well-known1 dogs’ café’s2."),
    ],
)
def test_a_number_never_splits_a_word(page, copy, errors, shown):
    marked = handout("He don't like well-known dogs’ café’s.", *errors)
    assert rows(page(marked))[0][0] == shown
    assert lines(copy(marked))[0] == shown.replace("1", "⁽¹⁾").replace("2", "⁽²⁾")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_line_breaks_survive_but_wrapping_does_not(page, end):
    wrapped = "This line is long, and only stops because the window was so"
    shown = page(handout(end.join(["Dear Tom,", "roses is red", wrapped, "narrow.", "", "Lin"]), "[is] red"))
    for line_break in shown.xpath("//br"):
        line_break.text, line_break.tail = "/", (line_break.tail or "").lstrip()
    assert texts(shown, "//*[@class='paragraph']//p[@lang]") == [f"Dear Tom, /roses is1 red /{wrapped} narrow.", "Lin"]


def test_a_word_files_tables_and_line_breaks_survive(page):
    document = docx.Document()
    document.add_paragraph("Dear Tom,\nthanks")
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Days"
    table.cell(1, 0).text, table.cell(1, 2).text = "Monday", "We was late."
    table.cell(2, 0).merge(table.cell(2, 2)).text = "She go home. He have it."
    document.save("a.docx")
    marked = handout(Path("a.docx"), "[was]", "[go]", "[have]")
    shown = page(marked)
    assert [each.tail for each in shown.xpath("//br")] == ["thanks"]
    cells = [texts(row, "td") for row in shown.xpath("//tr")]
    assert cells[:2] == [["Days", ""], ["Monday", "", "We was1 late."]] and "Note at" in cells[2][0]
    assert shown.xpath("//td/@colspan") == ["2", "1", "1", "1", "1", "3", "3"]
    assert rows(shown)[-2:] == [("She go2 home.", ["2"]), ("He have3 it.", ["3"])]
    Path("a.docx").unlink()
    assert texts(page(marked), "//mark") == ["was", "go", "have"]


def test_a_markdown_table_survives(page):
    Path("a.md").write_text("Before.\n\n| Day | What |\n|---|---|\n| | We was late. |\n\nAfter.\n")
    shown = page(handout(Path("a.md"), "[was]"))
    assert [texts(row, "td") for row in shown.xpath("//tr")][:2] == [["Day", "What"], ["", "We was1 late."]]
    assert [words for words, _ in rows(shown)][::4] == ["Before.", "After."]


def test_the_key_explains_the_marks_that_are_used(page, copy, built_in):
    text = "One two three."
    key = [built_in.labels[f"key-{kind}"] for kind in ("wrong", "depends", "optional", "missing")]
    every = [note(text, 0, 3), note(text, 4, 7, "depends"), note(text, 8, 8, "optional")]
    for notes, expected in ((every, key), (every[1:2], key[1:2]), ([], [])):
        marked = Handout(Source(text), notes)
        for shown in (page(marked).text_content(), "".join(lines(copy(marked)))):
            assert [words for words in key if words in shown] == expected
    assert len(set(copy(Handout(Source(text), every)).element.xpath("//w:body/w:p[1]//w:u/@w:val"))) == 3


def test_word_marks_and_numbers_each_error_and_prints_its_note(copy, word_file):
    marked = handout(word_file("a.docx", *ESSAY), *ERRORS)
    document = copy(marked)
    assert lines(document)[:3] == NUMBERED and underlined(document) == ["go", "do", "˄", "was"]
    notes = [match.groups() for each in document.paragraphs if (match := re.search(r"(\d)\t.*\n(.*)", each.text))]
    assert notes == [(str(number), each.text) for number, each in enumerate(marked.explanations, 1)]


def test_a_tracked_correction_is_marked_with_its_error(copy, word_file):
    document = copy(handout(word_file("a.docx", "She {go>goes} to {>the }park."), "[go]", "[]park"))
    assert underlined(document) == ["go", "goes", "the "] and lines(document)[0] == "She goes⁽¹⁾ to the ⁽²⁾park."
    assert not any("⁽" in text for text in document.element.xpath("//w:ins//w:t/text()"))


def test_a_second_draft_is_read_without_the_marks_and_gets_new_ones(copy, word_file):
    document = copy(handout(word_file("a.docx", *ESSAY), *ERRORS))
    runs = {run.text: run for run in document.paragraphs[0].runs}
    # The learner types after a number and over a gap's mark, and deletes half of a number.
    runs["⁽¹⁾"].text, runs["⁽²⁾"].text, runs["˄"].text = "⁽¹⁾es", "²⁾", "˄the "
    document.add_paragraph("It is 5 m² big.")
    document.save("second.docx")
    second = handout(Path("second.docx"), "[know]")
    assert second.source.text == "She goes home. He don't know. I saw the moon.\nName\nWe was late.\nIt is 5 m² big."
    again = copy(second, "again.docx")
    assert lines(again)[:4] == second.source.text.replace("know", "know⁽¹⁾").split("\n")
    assert underlined(again) == ["know"] and "".join(lines(again)).count("Note at") == len(again.comments) == 1
    assert [run.text for run in again.paragraphs[0].runs if run.bold or run.font.color.rgb] == ["⁽¹⁾"]


def test_what_a_learner_types_among_the_notes_is_kept(copy, word_file):
    document = copy(handout(word_file("a.docx", "She go home."), "[go]"))
    document.paragraphs[1].insert_paragraph_before("That is all.", "PetalsFeedback")
    document.save("second.docx")
    assert lines(copy(handout(Path("second.docx"), "[all]")))[:2] == ["She go home.", "That is all⁽¹⁾."]


def test_the_closing_section_of_an_old_hand_out_is_replaced(copy, word_file):
    document = docx.Document(word_file("a.docx", "She go home.", "Old feedback"))
    document.paragraphs[1]._p.style = "PetalsFeedback"
    document.save("a.docx")
    old = handout(Path("a.docx"))
    assert old.source.text == "She go home." and "Old feedback" not in lines(copy(old))


def test_a_mark_can_run_over_an_equation(copy):
    document = docx.Document()
    paragraph = document.add_paragraph("We adds ")
    paragraph._p.append(parse_xml(f"<m:oMath {nsdecls('m')}><m:r><m:t>y</m:t></m:r></m:oMath>"))
    paragraph.add_run(" here.")
    document.save("a.docx")
    assert lines(copy(handout(Path("a.docx"), "[adds X]")))[0] == "We adds ⁽¹⁾ here."


def test_the_teachers_remarks_are_listed(page, copy, built_in):
    remarks = [Remark("Kim", "<b>Where?", 7, 11), Remark("Kim", "See me.", 12, 12)]
    marked = handout("She go home.", remarks=remarks)
    assert texts(page(marked), "//section/*") == [built_in.labels["remarks"], "“home” <b>Where?", "See me."]
    assert [line[2:] for line in lines(copy(marked))[-2:]] == ["“home”: <b>Where?", "See me."]


def test_the_learners_own_formatting_outlasts_the_marks(copy):
    document = docx.Document()
    run = document.add_paragraph().add_run("Wrong")
    run.underline = run.italic = True
    document.save("a.docx")
    copy(handout(Path("a.docx"), "[Wrong]"))
    assert etree.tostring(copy(handout(Path("copy.docx")), "b.docx").paragraphs[0].runs[0].element.rPr) == (
        etree.tostring(run.element.rPr)
    )


def test_a_hand_out_that_lost_its_styles_is_still_known(copy, word_file):
    first = handout(word_file("a.docx", *ESSAY), *ERRORS)
    word_file("bare.docx", *("|".join(line) for line in lines(copy(first))))
    assert handout(Path("bare.docx")).source.text == first.source.text
    assert not re.search("Note at|⁽|˄moon", "".join(lines(copy(handout(Path("bare.docx")), "b.docx"))))


@pytest.mark.parametrize("ending", ["docx", "odt", "rtf", "html", "pdf"])
def test_a_hand_out_saved_by_libreoffice_reads_as_the_essay(copy, word_file, libreoffice, ending):
    first = handout(word_file("a.docx", *ESSAY), *ERRORS)
    copy(first)
    [again] = read_submissions(libreoffice(ending, "copy.docx") / f"copy.{ending}")
    assert (again.source.text.split(), again.corrected) == (first.source.text.split(), None)


def test_a_hand_out_that_comes_back_as_a_pdf_keeps_its_paragraphs(copy, word_file, libreoffice):
    filler = "We walked along the river for an hour and talked about the old days in our town. " * 3
    first = handout(word_file("a.docx", f"{filler}She go home. {filler}Bye.", f"{filler}We was late."), *ERRORS[::3])
    copy(first)
    [again] = read_submissions(libreoffice("pdf", "copy.docx") / "copy.pdf")
    assert again.source.text == first.source.text


@settings(derandomize=True, max_examples=60, deadline=None)
@given(cuts=st.lists(st.integers(0, 33), min_size=2, max_size=12), skipped=st.integers(0, 30))
def test_any_marks_leave_the_text_whole(tmp_path_factory, word_file, page, copy, cuts, skipped):
    path = word_file(
        tmp_path_factory.mktemp("word") / "a.docx", "ab c|d'e. {fg h>x} ij{>y}, k|l", ["mn o", "", "p|q rs."]
    )
    [essay] = read_submissions(path)
    text = essay.source.text
    offsets = sorted(min(cut, len(text)) for cut in cuts)
    notes = [note(text, *span) for span in zip(offsets[::2], offsets[1::2], strict=False)]
    marked = Handout(essay.source, notes, [Unchecked(skipped, skipped + 2, "not-english")] * (skipped < 27))
    shown, numbers = page(marked), [str(number) for number in range(1, len(notes) + 1)]
    assert texts(shown, "//p[@lang]/a") == texts(shown, "//*[@class='notes']//a[@class='number']") == numbers
    written = "".join(shown.xpath("//p[@lang]//text()[not(parent::a or parent::small)]"))
    assert re.sub(r"[\s^]", "", written) == re.sub(r"\s", "", text)
    document = copy(marked, path.with_name("b.docx"))
    assert "".join(lines(document)).count("⁽") == len(notes) + len(marked.unchecked)
    [again] = read_submissions(path.with_name("b.docx"))
    assert (again.source.text, again.corrected) == (text, essay.corrected)
    assert underlined(copy(Handout(again.source, []), path.with_name("c.docx"))) == []
