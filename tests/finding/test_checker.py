"""The speller, the malrules and the proofreader together."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl import Tutor
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Edit, Source, Submission

TEXTS = [
    "I recieved a leter from my freind, she live in london.",
    "Last year we was in the mountains it was very beutiful and we make many photo.",
    "The peple I met is kind. They gived me a lot of usefull advices",
    "My brother dont like sport he prefer play computer game.",
    "It is a fine day.",
]


def corrected(text, explanations):
    known = (each for each in explanations if each.replacement is not None)
    return apply_edits(text, (Edit(each.start, each.end, each.replacement) for each in known))


@pytest.fixture(scope="module", params=["default", "rules only"])
def tutor(request, built_in):
    return Tutor(built_in, rules_only=request.param == "rules only")


def test_grammar_is_checked_on_the_sentence_as_respelt(tutor):
    text = "My freind like football."
    found = tutor.explain(text)
    assert [(each.found_by, each.original) for each in found] == [("speller", "freind"), ("malrule", "like")]
    assert corrected(text, found) == "My friend likes football."


def test_a_word_with_two_errors_gets_one_fix_and_both_reasons(tutor):
    (found,) = tutor.explain("I have two freind.")
    assert (found.original, found.replacement, found.rule) == ("freind", "friends", "plural-after-number")
    assert '"friend", not "freind"' in found.text


def test_a_malrule_explains_a_made_up_form_before_the_speller_can(tutor):
    (found,) = tutor.explain("She buyed a coat.")
    assert (found.found_by, found.replacement) == ("malrule", "bought")


def test_the_sentence_chooses_among_spellings(english):
    assert [each.replacement for each in english.explain("I bought a loaf of bred and a botle of milk.")][
        -1
    ] == "bottle"
    assert [each.replacement for each in english.explain("The wether was cold and wet.")] == ["weather"]
    assert [each.replacement for each in english.explain("I do not know wether he will come.")] == ["whether"]


@pytest.mark.parametrize(
    "yaml",
    [
        "lists:\n  - id: known-words\n    words: frend\n",
        "lists:\n  - id: school-words\n    words: frend\n",
        "rules:\n  - id: mine\n    text: Mine.\n    examples: A frend is a kind of cake.\n",
    ],
)
def test_a_curriculums_own_words_are_left_alone(overlay, yaml):
    own = Tutor(overlay.write("kb/mine.yaml", yaml).path, rules_only=True)
    assert [each.original for each in own.explain("My frend sent a leter.")] == ["leter"]


def test_code_in_markdown_is_not_respelt(petals, tmp_path):
    (path := tmp_path / "notes.md").write_text("Type `recieve leter` to get a mesage.\n", "utf-8")
    found = json.loads(petals("explain", path, "--format", "json").stdout)["explanations"]
    assert [each["original"] for each in found] == ["mesage"]


def test_what_cannot_be_checked_is_said_and_the_rest_is_checked(tutor):
    english, spanish = "She go to school with her two brothers and their friends.", "Mi hermana tiene una casa grande."
    garbled = "I wnt to the skul with my frndz and the ticha yestrdi."
    text = " ".join([english, spanish, "We like it very much when they come to see us.", garbled, garbled])
    found = tutor.explain(text)
    assert [each.original for each in found] == ["go"]
    assert [(text[start:end], reason) for start, end, reason in found.unchecked] == [
        (spanish, "not-english"),
        (f"{garbled} {garbled}", "too-misspelt"),
    ]


def test_findings_are_the_same_alone_in_a_batch_and_with_jobs(petals, tmp_path, monkeypatch):
    def explained(*arguments):
        found = json.loads(petals("explain", *arguments, "--format", "json").stdout)["explanations"]
        return [{**each, "source": None} for each in found]

    paths = [tmp_path / f"{number}.txt" for number in range(len(TEXTS))]
    for path, text in zip(paths, TEXTS, strict=True):
        path.write_text(text, "utf-8")
    monkeypatch.setattr("petals_dsl.cli.parallel._CHUNK_CHARACTERS", 1)
    monkeypatch.setattr("petals_dsl.cli.parallel._CHUNKS_A_PROCESS", 1)
    alone = [each for path in paths for each in explained(path)]
    assert {each["found_by"] for each in alone} == {"speller", "malrule", "proofreader"}
    assert explained(*paths, "--jobs", "1") == alone
    assert explained(*paths, "--jobs", "2") == alone


def test_a_sentence_far_into_a_text_is_marked_in_its_own_place(english):
    lead = "We was late again today. " * 50
    alone, later = english.explain_all(Submission(Source(text)) for text in (TEXTS[1], lead + TEXTS[1]))
    assert corrected(lead + TEXTS[1], later) == lead.replace("was", "were") + corrected(TEXTS[1], alone)


WORDS = "the a I i she go goes to to , . dont freind leter alot is are was book books of and but it 's don´t \n \" )"


@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*WORDS.split(" "), "  "]), min_size=1, max_size=14).map(" ".join))
def test_findings_are_in_order_apart_and_true_to_the_text(english, text):
    found = english.explain(text)
    for each in found:
        assert each.original == text[each.start : each.end] != each.replacement
        assert each.sentence[0] <= each.start <= each.end <= each.sentence[1]
        assert each.found_by == "malrule" or each.rule
    for one, other in pairwise(found):
        assert one.end <= other.start and (one.start, one.end) != (other.start, other.end)


CAREFUL = "We walked along the river and talked about our plans for the summer. " * 14


def test_in_a_text_with_few_errors_a_malrule_needs_the_proofreader_to_agree(english, built_in):
    def verdicts(tutor, text):
        return [each.verdict for each in tutor.explain(text)]

    assert verdicts(english, CAREFUL + "She go to school every day.") == ["wrong"]
    doubtful = "I made a photo of the church."
    assert verdicts(english, doubtful) == verdicts(Tutor(built_in, rules_only=True), CAREFUL + doubtful) == ["wrong"]
    (found,) = english.explain(CAREFUL + doubtful)
    assert found.verdict == "depends" and found.text.startswith("Check this part.")


def test_a_curriculums_own_malrule_is_never_doubted(overlay):
    overlay.write("kb/mine.yaml", "rules:\n  - id: no-nice\n    text: Choose a stronger word.\n")
    overlay.write(
        "rules/mine.petals",
        'malrule no-nice:\n find word ("nice")\n fix word -> "fine"\n flags "A [nice] day." -> "fine"',
    )
    assert [each.verdict for each in Tutor(overlay.path).explain(CAREFUL + "It was a nice day.")] == ["wrong"]


def test_a_malrules_fix_that_the_proofreader_would_change_again_is_withdrawn(english, built_in):
    text = "Yesterday my brother come home and he tell me the news."
    assert [each.replacement for each in Tutor(built_in, rules_only=True).explain(text)] == ["came", "tells"]
    assert [each.replacement for each in english.explain(text)] == ["came", "told"]


def test_a_short_form_without_its_apostrophe_can_also_be_made_to_agree(tutor):
    (found,) = tutor.explain("He dont care.")
    assert found.replacement == "doesn't"


def test_a_rule_can_ask_for_a_second_opinion_in_any_text(overlay, english):
    text = "I made a photo of the church."
    (found,) = english.explain(text)
    overlay.write("kb/mine.yaml", f"rules:\n  - id: {found.rule}\n    second-opinion: true\n")
    (doubted,) = Tutor(overlay.path).explain(text)
    assert (found.verdict, doubted.verdict, doubted.found_by) == ("wrong", "depends", "malrule")
    assert doubted.confidence < 0.5
