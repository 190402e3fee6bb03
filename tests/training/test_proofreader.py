from pathlib import Path
from random import Random

import pytest

from petals_dsl.proofreading.changes import NAMES
from petals_dsl.proofreading.model import CHANGE, INSERT, SHIPPED_MODEL, Model, shipped_model
from petals_dsl.training.proofreader.examples import example
from petals_dsl.training.proofreader.injecting import Injector, tagged
from petals_dsl.training.proofreader.reading import read_corrected, read_prose

TEXTS = Path(__file__).parents[2] / "petals_dsl/training/texts"
CORRECTED = "She {go>goes} to {>the} market{,>.} {it>It} is {a >}near.\nHe {like>likes} {>the} sea.\nWe are here.\n"
PROSE = "Contents\nMy father works in the garden. The rain falls on the roof.\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "corrected.txt").write_text(CORRECTED * 40, "utf-8")
    (tmp_path / "prose.txt").write_text(PROSE, "utf-8")
    return tmp_path


def changes(links):
    return [("".join(link.old).strip(), "".join(link.new).strip()) for link in links if link.differs]


def test_inline_corrections_become_the_answers_that_the_network_should_give(folder):
    links = next(read_corrected([folder / "corrected.txt"]))
    assert changes(links) == [("go", "goes"), ("", "the"), (",", "."), ("it", "It"), ("a", "")]
    pieces = shipped_model().pieces
    made = example(links, pieces, Random(0))

    def answers(choices):
        return {
            place: {pieces.word(each) if each < pieces.count else NAMES[each - pieces.count] for each in right}
            for place, right, _ in choices
        }

    assert answers(made.changes) == {1: {"VBZ", "NNS", "goes"}, 4: {"."}, 7: {"remove"}}
    assert (answers(made.insertions), made.recased) == ({3: {"the"}}, [5])


def test_edits_are_kept_apart_from_sentences_that_cannot_be_shared(tmp_path):
    (tmp_path / "essays.tsv").write_text("It\tc\nis\tc\n.\tc\n\nHe\tc\ndo\ti\nn't\tc\nknow\tc\n", "utf-8")
    (tmp_path / "essays.edits").write_text("1\n2\t1 2 does\t4 4 .\n", "utf-8")
    assert list(map(changes, read_corrected(sorted(tmp_path.iterdir())))) == [[], [("don't", "doesn't"), ("", ".")]]


def test_injected_errors_are_of_the_learners_kinds_in_new_words(folder):
    injector, random = Injector(list(read_corrected([folder / "corrected.txt"]))), Random(0)
    sentences = tagged(list(read_prose(folder / "prose.txt")))
    assert len(sentences) == 2
    spoilt = {"".join(injector.spoil(sentences[0], 1, random)).strip() for _ in range(60)}
    assert any("father work in" in each for each in spoilt) and any("in garden" in each for each in spoilt)
    assert injector.spoil(sentences[0], 0, random) == sentences[0].words


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bad.txt", "It is fine.\nShe {go goes} home.\n", "bad.txt:2: Write each correction as {wrong>right}."),
        ("bad.tsv", "It\tc\n", "in a file named bad.edits"),
        ("empty.txt", "\n", "--corrected hold no sentence"),
    ],
)
def test_unusable_data_is_named(petals, folder, name, text, message):
    (folder / name).write_text(text, "utf-8")
    result = petals("train", "proofreader", "--prose", folder / "prose.txt", "--corrected", folder / name)
    assert result.exit_code == 2 and message in result.output


def test_the_projects_own_texts_can_be_read():
    assert next(read_corrected([TEXTS / "corrected/letters.txt"]))


def test_the_shipped_model_keeps_within_its_size():
    assert SHIPPED_MODEL.stat().st_size <= 60_000_000


@pytest.mark.training
def test_a_tiny_encoder_learns_the_corrections_and_runs_without_torch(petals, folder):
    transformers = pytest.importorskip("transformers")
    from tokenizers import ByteLevelBPETokenizer

    pieces = ByteLevelBPETokenizer()
    words = (CORRECTED + PROSE).translate(str.maketrans("{>}", "   ")).split()
    pieces.train_from_iterator(
        [" " + word for word in words], 600, 1, False, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    )
    transformers.PreTrainedTokenizerFast(tokenizer_object=pieces._tokenizer).save_pretrained(folder / "encoder")
    sizes = {"hidden_size": 128, "intermediate_size": 128, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.RobertaConfig(vocab_size=pieces.get_vocab_size(), layer_norm_eps=1e-5, **sizes)
    transformers.set_seed(0)
    transformers.RobertaForMaskedLM(config).save_pretrained(folder / "encoder")
    data = "--prose", folder / "prose.txt", "--corrected", folder / "corrected.txt", "--encoder", folder / "encoder"
    result = petals("train", "proofreader", *data, "--pieces", 400_000, "--output", folder / "tiny.onnx")
    assert result.exit_code == 0, result.output
    gates = Model(folder / "tiny.onnx").read([" He", " like", " sea", "."], open_from=0.5).gates
    assert (gates[:, CHANGE].argmax(), gates[:, INSERT].argmax()) == (1, 2)
