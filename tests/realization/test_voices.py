import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.curriculum import load_curriculum
from petals_dsl.curriculum.phrase_corpus import SLOT, read_phrases
from petals_dsl.diagnostics import PetalsError
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.files import BUILT_IN
from petals_dsl.model import ErrorPointer
from petals_dsl.realization.voice import Voice
from petals_dsl.realization.wording_model import WordingModel, fill

SHIPPED = yaml.safe_load(Path(__file__).with_name("shipped_phrases.yaml").read_text("utf-8"))
BASICS, VOICES, PHRASES = "kb/basics.yaml", "kb/voices.yaml", "corpus/phrases/kim.tsv"
TEMPLATE = 'Change "walk" to "walks".'


@pytest.fixture
def voiced(small):
    slots = """    slots:
      new: '"{error.fix}"'
      old: '"{error.original}"'
"""
    small.edit(BASICS, "lists:", f"{slots}lists:")
    small.write(VOICES, "voices:\n  - id: kim\n    realisers: {fix: nlg2}\n")
    return small.write(PHRASES, "tag\tphrase\nfix\tWrite {new}, not {old}.\n")


def fix(folder, personality="kim", text="She walk home."):
    (explanation,) = Tutor(folder.path, personality=personality).explain(text, trace=True)
    phrasings = [plan.phrasing for plan in explanation.trace.plans if plan.phrasing]
    return next(each.text for each in explanation.propositions if each.tag == "fix"), *phrasings


def test_the_built_in_voices_say_only_what_has_been_read(built_in):
    repertoires = {name: Voice(built_in, name).repertoire() for name in built_in.voices.records}
    assert {name: {tag: sorted(said) for tag, said in each.items()} for name, each in repertoires.items()} == SHIPPED


def test_no_edit_fills_a_set_of_slots_beyond_those(built_in):
    pieces = ["", "a", "a b", "b a", "A", ",", ".", "a,"]
    edits = [(old, new) for old in pieces for new in pieces if old != new]
    pointers = [ErrorPointer(f"x {old} y", 2, 2 + len(old), new, (0, 4 + len(old)), "pointer") for old, new in edits]
    for tag in ("correction", "corr_elab"):
        envs = [env for pointer in pointers if built_in.tags[tag](env := {"error": ErrorView(pointer)})]
        filled = {frozenset(name for name, slot in built_in.voices.slots[tag].items() if slot(env)) for env in envs}
        for voice in SHIPPED.values():
            assert filled == {frozenset(SLOT.findall(phrase)) for phrase in voice[tag]}


@pytest.mark.parametrize("realiser", ["nlg1", "nlg2", "nlg3"])
def test_a_personality_words_a_tag_with_its_realiser(voiced, realiser):
    text, phrasing = fix(voiced.edit(VOICES, "nlg2", realiser))
    assert (text, phrasing.realiser) == ('Write "walks", not "walk".', realiser)
    assert phrasing.alternatives[0].text == "Write {new}, not {old}."


def test_templates_are_the_default_until_the_curriculum_chooses_a_voice(voiced):
    assert check_curriculum(voiced.path).diagnostics == []
    assert fix(voiced, None) == (TEMPLATE,)
    assert fix(voiced.edit(BASICS, "settings:", "settings:\n  voice: kim"), None)[0] == 'Write "walks", not "walk".'
    with pytest.raises(PetalsError, match='Did you mean "kim"'):
        fix(voiced, "kimm")


def test_a_set_of_slots_that_no_example_has_is_worded_only_if_that_is_well_formed(voiced):
    voiced.edit(BASICS, "      old:", "      whole: '\"{error.sentence}\"'\n      old:")
    text, phrasing = fix(voiced.write(PHRASES, "tag\tphrase\nfix\tWrite {new}, not {old}.\nfix\tLook at {whole}.\n"))
    assert (text, phrasing.realiser) == (TEMPLATE, "template")
    assert all(each.fault for each in phrasing.alternatives)
    voiced.edit(PHRASES, "Look at {whole}.", "In {whole}, please write {new}.").edit(
        PHRASES, "Write", "Now please write"
    )
    assert fix(voiced)[0] == 'In "She walk home.", please write "walks", not "walk".'


def test_one_set_of_slots_does_not_lend_its_verb_to_another():
    examples = ["Please add the word {added} {place}.", "Please drop the word {removed} {place}."]
    alternatives = WordingModel("test", "nlg2", examples).alternatives(("place", "removed"))
    assert "Please add the word {removed} {place}." in [each.text for each in alternatives if each.fault]
    assert [each.text for each in alternatives if not each.fault] == examples[1:]


@pytest.mark.parametrize("realiser", ["nlg1", "nlg2", "nlg3"])
@pytest.mark.parametrize("phrase", ['¿No es "{a}"?', "写{a}，不写{b}。", "{a}{b} (sic): don't , $5"])
def test_spacing_and_punctuation_survive(realiser, phrase):
    model = WordingModel("test", realiser, [phrase])
    assert model.alternatives(model.slot_sets[0])[0][::2] == (phrase, "")


def test_a_learners_braces_stay_text():
    assert fill("{a} {b}", {"a": "{b}\\1", "b": "x"}) == "{b}\\1 x"


def test_a_rules_own_template_wins(voiced):
    text, phrasing = fix(voiced.edit("kb/verbs.yaml", "    level: A1\n", "    level: A1\n    says: {fix: Add an s.}\n"))
    assert (text, phrasing.realiser) == ("Add an s.", "template")
    assert "the rule has its own" in phrasing.reason


def test_a_template_over_the_built_in_one_wins(overlay):
    curriculum = load_curriculum(overlay.write("kb/tags.yaml", "tags:\n  - id: corr_elab\n    text: Mend it.\n").path)
    (explanation,) = Tutor(curriculum, personality="friendly").explain("She go to school.")
    assert "Mend it." in explanation.text


def test_variety_is_the_same_every_time(voiced):
    voiced.edit(PHRASES, "\nfix", "\nfix\tSwap {old} for {new}.\nfix")
    texts = [f"She walk to room {number}." for number in range(12)]

    def verbs():
        tutor = Tutor(voiced.path, personality="kim")
        return [
            each.text.split()[0] for text in texts for each in tutor.explain(text)[0].propositions if each[0] == "fix"
        ]

    assert len(set(verbs())) == 1
    voiced.edit(VOICES, "    realisers", "    variety: 2\n    realisers")
    assert set(verbs()) == {"Write", "Swap"}
    assert verbs() == verbs()


def test_training_is_cached_until_the_phrases_change(voiced, monkeypatch):
    first = fix(voiced)
    with monkeypatch.context() as patch:
        patch.setattr("petals_dsl.realization.wording_model.GENERATORS", {})
        assert fix(voiced) == first
    assert fix(voiced.edit(PHRASES, "Write", "Put"))[0] == 'Put "walks", not "walk".'


def test_phrases_are_learnt_again_for_another_parser(monkeypatch, tmp_path):
    def alternatives():
        return WordingModel("reparsed", "nlg3", ["Write {new}."]).alternatives(("new",))

    assert alternatives()
    monkeypatch.setattr("petals_dsl.realization.wording_model.GENERATORS", {})
    assert alternatives()
    np.savez(tmp_path / "other.npz", weights=np.zeros(1))
    monkeypatch.setattr("petals_dsl.realization.wording_model.SHIPPED_MODEL", tmp_path / "other.npz")
    with pytest.raises(KeyError, match="nlg3"):
        alternatives()


def test_without_a_voice_nothing_of_the_generators_is_loaded(voiced):
    load_curriculum(voiced.path)
    code = "import sys, petals_dsl; petals_dsl.Tutor(sys.argv[1]).explain('She walk.'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code, voiced.path], capture_output=True, text=True, check=True
    ).stdout
    assert "petals_dsl.tutor" in loaded
    assert not any(name in loaded for name in ("maxent", "phrase_corpus", "wording_model"))


def test_the_trace_and_show_list_the_phrases(voiced, petals):
    explain = "explain", "--text", "She walk home.", "--curriculum", voiced.path, "--personality", "kim", "--trace"
    assert f"({VOICES}:2)" in petals(*explain).output
    assert "voice kim, worded by nlg2" in petals(*explain, "--full-trace").output
    document = json.loads(petals(*explain, "--format", "json").output)
    jsonschema.validate(document, json.loads((BUILT_IN / "grammar/explanations.schema.json").read_text("utf-8")))
    assert any("phrasing" in plan for plan in document["explanations"][0]["trace"]["plans"])
    assert "Write {new}, not {old}." in petals("show", "kim", "--curriculum", voiced.path).output


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "place"),
    [
        (PHRASES, "{old}", "{odl}", "unbound-slot", f"{PHRASES}:2:22"),
        (PHRASES, "{old}", "{new}", "bad-phrase", f"{PHRASES}:2:22"),
        (PHRASES, "{old}", "{old", "bad-phrase", f"{PHRASES}:2:22"),
        (PHRASES, "{old}", '"{old}', "bad-phrase", f"{PHRASES}:2:5"),
        (PHRASES, "{new}, not {old}", "it", "bad-phrase", f"{PHRASES}:2:5"),
        (PHRASES, "Write", "Write" * 50, "too-big", f"{PHRASES}:2:5"),
        (PHRASES, "fix\tWrite", "fixx\tWrite fixx", "unknown-tag", f"{PHRASES}:2:1"),
        (PHRASES, "fix", "rule", "bad-phrase", f"{PHRASES}:2:1"),
        (PHRASES, "phrase\n", "words\n", "bad-corpus", f"{PHRASES}:1"),
        (PHRASES, "fix\tWrite {new}, not {old}.", "", "bad-phrase", f"{VOICES}:3:17"),
        (PHRASES, "tag\tphrase\n", "voice\ttag\tphrase\nkin\t", "unknown-reference", f"{PHRASES}:2:1"),
        (VOICES, "nlg2", "nlg4", "bad-value", f"{VOICES}:3:22"),
        (VOICES, "fix: nlg2", "fixx: nlg2", "unknown-tag", f"{VOICES}:3:17"),
        (BASICS, "settings:", "settings:\n  voice: kin", "unknown-reference", f"{BASICS}:2:10"),
        (BASICS, "'{rule.text}'", "'{rule.text}'\n    slots: {it: '{error.fix}'}", "bad-phrase", f"{BASICS}:9:5"),
        (BASICS, "new: '\"{error.fix}", "new: '\"{eror.fix}", "unknown-name", f"{BASICS}:16:15"),
    ],
)
def test_check_locates_a_mistake(voiced, file, old, new, code, place):
    (found,) = check_curriculum(voiced.edit(file, old, new).path).diagnostics
    assert (found.code, str(found.location)) == (code, place)


def test_a_table_reads_the_same_however_it_was_typed():
    table = 'My phrases\n\nPhrase;TAG\n;\n"Write  { New }, then go.";Fix\n'
    found = read_phrases(table, "corpus/phrases/Kim.csv", ["kim"], {"fix": ["new"]})
    assert found == ([("kim", "fix", "Write {new}, then go.")], [])
