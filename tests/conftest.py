import io
import itertools
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from click.testing import CliRunner

# As the command does, and before numpy is loaded. Its idle threads would spin on the other worker's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from petals_dsl import Tutor
from petals_dsl.cli import cli, collector
from petals_dsl.curriculum import load_curriculum
from petals_dsl.identify.finders.proposals import Offer, Proposed
from petals_dsl.model import Edit


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test reads or writes the user's own cache or learner records."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def built_in(private_folders):
    curriculum = load_curriculum()
    collector.once_loaded()
    return curriculum


@pytest.fixture(scope="session")
def english(built_in):
    return Tutor(built_in)


@pytest.fixture
def loaded_once(monkeypatch, built_in):
    """Commands reuse the built-in curriculum, for tests that run many."""
    commands = "draft", "handout", "report", "practice", "practice_worksheet", "show", "learner"
    for module in ("tutor", "render.handout", *(f"cli.{name}" for name in commands), "curriculum"):
        monkeypatch.setattr(
            f"petals_dsl.{module}.load_curriculum", lambda folder=None: load_curriculum(folder) if folder else built_in
        )


@pytest.fixture
def petals(loaded_once):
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


@pytest.fixture(scope="session")
def word_file():
    """Saves paragraphs as a .docx. `|` cuts a run, `{old>new}` is a tracked change, and a list is a table's row."""
    import docx
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    def fill(paragraph, marked, author):
        for number, part in enumerate(re.split(r"\{(.*?)>(.*?)\}", marked)):
            change, tag = [(None, "t"), ("del", "delText"), ("ins", "t")][number % 3]
            runs = "".join(
                f"<w:r><w:rPr>{'<w:b/>' * (index % 2)}</w:rPr>"
                f'<w:{tag} xml:space="preserve">{escape(text)}</w:{tag}></w:r>'
                for index, text in enumerate(part.split("|"))
                if text
            )
            if change and runs:
                runs = f'<w:{change} w:id="{next(ids)}" w:author="{author}">{runs}</w:{change}>'
            paragraph._p.extend(parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))

    def save(path, *paragraphs, author="Teacher"):
        document = docx.Document(io.BytesIO(blank.getvalue()))
        for marked in paragraphs:
            if isinstance(marked, str):
                fill(document.add_paragraph(), marked, author)
                continue
            for cell, text in zip(document.add_table(1, len(marked)).rows[0].cells, marked, strict=True):
                fill(cell.paragraphs[0], text, author)
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        document.save(str(path))
        return Path(path)

    # The default styles are most of the time it takes to open and save a document.
    template, blank, ids = docx.Document(), io.BytesIO(), itertools.count(1)
    del template.styles.element[3:]
    for relation in [each for each in template.part.rels.values() if "stylesWithEffects" in each.reltype]:
        del template.part.rels[relation.rId]
    template.save(blank)
    return save


@pytest.fixture(scope="session")
def comments_in():
    """Each comment of a .docx as the words that it stands on, deleted ones too, and its text."""
    import docx
    from docx.oxml.ns import qn

    def read(path):
        document, words, standing = docx.Document(str(path)), {}, set()
        for element in document.element.body.iter():
            if element.tag == qn("w:commentRangeStart"):
                standing.add(number := int(element.get(qn("w:id"))))
                words[number] = ""
            elif element.tag == qn("w:commentRangeEnd"):
                standing.remove(int(element.get(qn("w:id"))))
            elif element.tag in (qn("w:t"), qn("w:delText")):
                words.update({number: words[number] + element.text for number in standing})
        assert not standing and len(words) == len(document.comments)
        return [(on, document.comments.get(number).text) for number, on in words.items()]

    return read


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    """Converts files to a format, and returns the folder that they are in."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = tmp_path_factory.mktemp("profile").as_uri()

    def convert(ending, *files):
        folder = tmp_path_factory.mktemp("converted")
        command = [
            program,
            f"-env:UserInstallation={profile}",
            "--headless",
            "--convert-to",
            ending,
            "--outdir",
            folder,
        ]
        subprocess.run([*command, *files], check=True, capture_output=True, timeout=120)
        return folder

    return convert


@pytest.fixture
def guessing(overlay, monkeypatch):
    """A curriculum, and in place of the model a proofreader that changes "cup" to "mug", with confidence 0.7."""

    def proofread(versions, model, floor, cores):
        places = [re.compile("cup").finditer(each.text, each.start, each.end) for each in versions]
        return [Offer([Proposed(Edit(*place.span(), "mug"), 0.7) for place in each]) for each in places]

    monkeypatch.setattr("petals_dsl.identify.finders.proofreader.proofread", proofread)
    rule = "rules:\n  - {id: say-mug, text: A big one is a mug., check-from: 0.6, sure-from: 0.8}\n"
    diagnosis = (
        'diagnosis say-mug:\n    change old ("cup") -> new ("mug")\n    priority 1000\n    flags "A [cup]." -> "mug"\n'
    )
    return overlay.write("kb/mug.yaml", rule).write("rules/mug.petals", diagnosis)


@pytest.fixture(scope="session")
def mirror(built_in, tmp_path_factory):
    """A course with all the built-in prose in a pseudo-language, "he", that has a Hebrew letter for each Latin one."""
    from babel.messages import Catalog

    from petals_dsl.authoring.messages import messages_of
    from petals_dsl.authoring.translating import catalogue_bytes

    def mirrored(match):
        return match[0] if len(match[0]) > 1 else chr(0x5D0 + ord(match[0].lower()) - ord("a"))

    catalogue = Catalog(fuzzy=False)
    for context, source in messages_of(built_in):
        kept = r'"(?:\{[^}]*\}|[^"])*"|\{[^}]*\}|<[a-z-]+>'
        catalogue.add(source, re.sub(f"{kept}|[A-Za-z]", mirrored, source), context=context or None)
    course = Folder(tmp_path_factory.mktemp("mirror")).write("kb/course.yaml", "accept: hot pot\n")
    return course.write("kb/translations/he/all.po", catalogue_bytes(catalogue).decode()).path
