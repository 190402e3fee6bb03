"""Word files as learners and teachers leave them. Each is read, and takes a hand-out."""

import io
import re
import zipfile
from itertools import count
from pathlib import Path

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl import Tutor
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Explanation
from petals_dsl.render.handout import Handout
from petals_dsl.render.word import as_docx

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
W15 = "http://schemas.microsoft.com/office/word/2012/wordml"
IDS = count(100)
PICTURE = "<w:r><w:drawing><wp:inline/></w:drawing></w:r>"
EQUATION = "<m:oMath><m:r><m:t>a+b</m:t></m:r></m:oMath>"


def r(text, form=""):
    return text if text.startswith("<") else f'<w:r><w:rPr>{form}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def change(tag, *runs, by="Ms Lee"):
    held = "".join(map(r, runs))
    held = re.sub(r"(</?w:)t\b", r"\1delText", held) if tag == "del" else held
    return f'<w:{tag} w:id="{next(IDS)}" w:author="{by}">{held}</w:{tag}>'


def ins(*runs, by="Ms Lee"):
    return change("ins", *runs, by=by)


def cut(*runs, by="Ms Lee"):
    return change("del", *runs, by=by)


def dated(tracked, day):
    return tracked.replace(" w:author", f' w:date="{day}T09:00:00Z" w:author')


def p(*runs, mark=""):
    return f"<w:p><w:pPr><w:rPr>{mark}</w:rPr></w:pPr>{''.join(map(r, runs))}</w:p>"


def parts_of(file):
    with zipfile.ZipFile(file) as package:
        return {name: package.read(name) for name in package.namelist()}


def save(path, parts):
    with zipfile.ZipFile(path, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return Path(path)


def relate(parts, entry):
    path = "word/_rels/document.xml.rels"
    parts[path] = parts[path].replace(b"</Relationships>", f"<Relationship {entry}/></Relationships>".encode())


@pytest.fixture(scope="module")
def package(tmp_path_factory, word_file):
    blank = parts_of(word_file(tmp_path_factory.mktemp("blank") / "blank.docx"))
    path = "word/document.xml"
    return lambda *body: blank | {path: blank[path].replace(b"<w:body>", f"<w:body>{''.join(body)}".encode())}


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory, built_in, comments_in):
    """Reads a file, and checks that a hand-out with a comment on each word puts them there and reads the same."""
    folder = tmp_path_factory.mktemp("handouts")

    def read(parts, **options):
        [essay] = read_submissions(save(folder / "essay.docx", parts))
        text = essay.source.text
        spans = [word.span() for word in re.finditer(r"\w+", text) if word.span() not in essay.protected]
        marks = [
            Explanation(*span, text[slice(*span)], None, span, None, "OTHER", "wrong", "No.", ()) for span in spans
        ]
        (copy := folder / "copy.docx").write_bytes(as_docx([Handout(essay.source, marks, **options)], built_in))
        anchors = [on for on, said in comments_in(copy) if said == "No."]
        assert all(set(mark.original) <= set(on) for mark, on in zip(marks, anchors, strict=True))
        [again] = read_submissions(copy)
        assert (again.source.text, again.remarks) == (text, essay.remarks)
        assert options or again.corrected == essay.corrected
        return again

    return read


LONG_REMARK = "This is far too short. You need to write three paragraphs, and to check your verbs. See me after class."
TRACKED_STRIKE = '<w:strike/><w:rPrChange w:id="9" w:author="Ms Lee"><w:rPr/></w:rPrChange>'
PROMPT = (
    f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{p('Click here to enter text.')}</w:sdtContent></w:sdt>"
)
# The paragraphs; then the learner's text, its correction, and the remarks.
CASES = {
    "a moved paragraph": (
        [
            p(change("moveFrom", "It rains."), mark=change("moveFrom")),
            p("We stay in."),
            p(change("moveTo", "It rains.")),
        ],
        "We stay in.\nIt rains.",
        None,
        [],
    ),
    "a moved sentence with a correction": (
        [
            p(
                change("moveFrom", "He go. "),
                "We stay. ",
                change("moveTo", "He ", cut("go")),
                ins("goes"),
                change("moveTo", "."),
            )
        ],
        "We stay. He go.",
        "We stay. He goes.",
        [],
    ),
    "a sentence cut and pasted": (
        [p(cut("It rains. "), "We stay in.", ins(" It rains."))],
        "We stay in. It rains.",
        None,
        [],
    ),
    "a moved word": (
        [p("I have a ", change("moveTo", "red "), "car", change("moveFrom", " red"), ".")],
        "I have a car red.",
        "I have a red car.",
        [],
    ),
    "joined paragraphs": (
        [p("I stay in", cut("."), mark=cut()), p(cut("Because"), ins(" because"), " it rains.")],
        "I stay in.\nBecause it rains.",
        "I stay in because it rains.",
        [],
    ),
    "paragraphs only joined": ([p("It rains.", mark=cut()), p("We stay in.")], "It rains.\nWe stay in.", None, []),
    "a split paragraph": ([p("It rains. ", mark=ins()), p("We stay in.")], "It rains. We stay in.", None, []),
    "hidden": (
        [p("She ", r("secretly ", "<w:vanish/>"), r("sings.", '<w:vanish w:val="0"/>'))],
        "She sings.",
        None,
        [],
    ),
    "struck out": (
        [p("She ", r("sing", "<w:strike/>"), " sings ", r("good", "<w:dstrike/>"), ".")],
        "She sings.",
        None,
        [],
    ),
    "struck out with tracking on": (
        [p("She ", r("sing", TRACKED_STRIKE), ins("sings"), ".")],
        "She sing.",
        "She sings.",
        [],
    ),
    "a placeholder": ([PROMPT, p("She sings.")], "She sings.", None, []),
    "an equation": ([p("We know that ", EQUATION, " is even.")], "We know that X is even.", None, []),
    "a picture": ([p(PICTURE, "I drew", PICTURE, "for you. ", PICTURE), p(PICTURE)], "I drew X for you.", None, []),
    "a picture in a run of text": (
        [p("<w:r><w:t>I drew</w:t><w:drawing><wp:inline/></w:drawing><w:t>.</w:t></w:r>")],
        "I drew X.",
        None,
        [],
    ),
    "a floating picture": ([p("I dr", PICTURE.replace("inline", "anchor"), "ew it.")], "I drew it.", None, []),
    "a remark after the text": (
        [p("She sings.", ins(" Good work! See me."))],
        "She sings.",
        None,
        ["Good work! See me."],
    ),
    "a remark without a stop": ([p("She sings. ", ins("well done"))], "She sings.", None, ["well done"]),
    "a remark where the stop is missing": ([p("She sings", ins(" Good work!"))], "She sings", None, ["Good work!"]),
    "a name and a stop": ([p("I live in", ins(" London."))], "I live in", "I live in London.", []),
    "a remark between sentences": (
        [p("She sings. ", ins("Why? "), "I listen.")],
        "She sings. I listen.",
        None,
        ["Why?"],
    ),
    "a remark in brackets": (
        [p("She sing", ins("s [tense!]"), " well.")],
        "She sing well.",
        "She sings well.",
        ["[tense!]"],
    ),
    "a correction and a remark": ([p("She ", cut("sing"), ins("sings. Good!"))], "She sing", "She sings.", ["Good!"]),
    "an added opening": (
        [p("It rains. ", ins("However, "), "I go.")],
        "It rains. I go.",
        "It rains. However, I go.",
        [],
    ),
    "a rewritten sentence": (
        [p(cut("I go home I eat."), ins("I go home. Then I eat."))],
        "I go home I eat.",
        "I go home. Then I eat.",
        [],
    ),
    "a long remark": ([p("I like dog.", mark=ins()), p(ins(LONG_REMARK))], "I like dog.", None, [LONG_REMARK]),
    "a long remark and no stop": ([p("I like dog"), p(ins(LONG_REMARK))], "I like dog", None, [LONG_REMARK]),
    "a long remark and no verb": (
        [p("My dog very nice"), p(ins(LONG_REMARK))],
        "My dog very nice",
        None,
        [LONG_REMARK],
    ),
    "a later remark above a tracked essay": (
        [p(dated(ins(LONG_REMARK), "2026-02-02")), p(dated(ins("I sing.", by="Ana"), "2026-02-01"))],
        "I sing.",
        None,
        [LONG_REMARK],
    ),
    "a remark of two paragraphs": (
        [p(ins("Ana,"), mark=ins()), p(ins("Well done."), mark=ins()), p("She sings.")],
        "She sings.",
        None,
        ["Ana,\nWell done."],
    ),
    "a learner who tracks": (
        [
            p("My pet"),
            p(ins("I ", cut("has ", by="Ana"), "like ", cut("dog"), by="Ana"), ins("dogs"), ins(".", by="Ana")),
            p(ins(LONG_REMARK)),
        ],
        "My pet\nI like dog.",
        "My pet\nI like dogs.",
        [LONG_REMARK],
    ),
    "a learner who tracks, uncorrected": (
        [p("Name: Ana"), p(ins("I like my old dog.", by="Ana")), p(ins(LONG_REMARK))],
        "Name: Ana\nI like my old dog.",
        None,
        [LONG_REMARK],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_marked_document_reads_as_it_was_meant(package, handed_out, case):
    body, *expected = CASES[case]
    essay = handed_out(package(*body))
    assert [essay.source.text, essay.corrected, [remark.text for remark in essay.remarks]] == expected


@pytest.mark.parametrize("case", [case for case, (_, _, corrected, _) in CASES.items() if corrected])
def test_a_dropped_correction_is_undone_and_remarks_stay(package, handed_out, case):
    body, text, *_ = CASES[case]
    assert handed_out(package(*body), dropped=[(0, len(text))]).corrected is None


WORDS = st.sampled_from(
    ["She go", " home", ". ", " ", "Why? ", " (no)", "We sing.", PICTURE, EQUATION, "<w:r><w:br/></w:r>"]
)
RUNS = st.one_of(WORDS, WORDS.map(ins), WORDS.map(cut), WORDS.map(lambda words: r(words, "<w:strike/>")))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.lists(RUNS, max_size=5), st.sampled_from(["", "", ins(), cut()])), max_size=4))
def test_any_marking_takes_a_hand_out(package, handed_out, paragraphs):
    essay = handed_out(package(p("We sing."), *(p(*runs, mark=mark) for runs, mark in paragraphs)))
    assert {essay.source.text[slice(*span)] for span in essay.protected} <= {"X"}


def test_a_remark_that_outgrows_the_essay_is_noticed(package, handed_out):
    essay = handed_out(package(*CASES["a long remark"][0]))
    assert essay.remarks == (("Ms Lee", LONG_REMARK, 11, 11),)
    assert "accept the changes" in essay.notices[0]


def test_nothing_is_said_of_a_stand_in(package, tmp_path, built_in):
    body = p("We know that ", EQUATION, " is even. I drew a ", PICTURE, " and she like it.")
    [found] = Tutor(built_in, rules_only=True).explain_all(read_submissions(save(tmp_path / "a.docx", package(body))))
    assert [each.original for each in found] == ["like"]


def test_a_line_break_ends_a_greeting_but_not_a_sentence(package, handed_out):
    essay = handed_out(package(p("Dear Tom,", br := "<w:r><w:br/></w:r>", "I went to the", br, "shop.")))
    assert [essay.source.text[slice(*span)] for span in essay.passages] == ["Dear Tom,", "I went to the shop."]


def test_a_strict_file(package, handed_out):
    def strict(part):
        old = rb"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument|drawingml)/2006/"
        return re.sub(old, rb"http://purl.oclc.org/ooxml/\1/", part)

    parts = {name: strict(part) for name, part in package(p("She ", cut("go"), ins("goes"))).items()}
    assert handed_out(parts).corrected == "She goes"


@pytest.mark.parametrize("target", ["NULL", "../NULL", "#_top", "media/lost.png"])
@pytest.mark.parametrize("used", ["rId90", "rId91"])
def test_a_relationship_to_no_part(package, handed_out, target, used):
    parts = package(p(f'<w:hyperlink r:id="{used}">{r("She sings.")}</w:hyperlink>'))
    relate(parts, f'Id="rId90" Type="{RELATIONS}/hyperlink" Target="{target}"')
    assert handed_out(parts).source.text == "She sings."


def commented(path, initials):
    document = docx.Document(path)
    for number, (run, each) in enumerate(zip(document.paragraphs[1].runs[1:], initials, strict=False)):
        comment = document.add_comment(run, f"Note {number}\nSee me.", "Ms Lee", each)
        comment.paragraphs[-1]._p.set(
            "{http://schemas.microsoft.com/office/word/2010/wordml}paraId", f"0000000{number}"
        )
    document.save(file := io.BytesIO())
    return parts_of(file)


def test_margin_comments_are_listed_with_their_words(tmp_path, word_file, handed_out):
    essay = handed_out(commented(word_file(tmp_path / "a.docx", "Title", "She |go| home"), ["ML"]))
    [remark] = essay.remarks
    assert (*remark[:2], essay.source.text[remark.start : remark.end]) == ("Ms Lee", "Note 0\nSee me.", "go")


def test_a_hand_out_leaves_nothing_about_the_comments_that_it_removes(tmp_path, word_file, built_in):
    parts = commented(word_file(tmp_path / "a.docx", "Title", "She |go| home"), ["PDSL", "ML"])
    entries = (
        '<x:commentEx x:paraId="00000000"/><x:commentEx x:paraId="00000001" x:paraIdParent="00000000" x:done="1"/>'
    )
    parts["word/commentsExtended.xml"] = f'<x:commentsEx xmlns:x="{W15}">{entries}</x:commentsEx>'
    kind = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended"
    relate(parts, f'Id="rId90" Type="{kind}" Target="commentsExtended.xml"')
    [essay] = read_submissions(save(tmp_path / "a.docx", parts))
    left = parts_of(io.BytesIO(as_docx([Handout(essay.source, [])], built_in)))["word/commentsExtended.xml"]
    assert re.findall(rb"<x:commentEx (.*?)/>", left) == [b'x:paraId="00000001" x:done="1"']
