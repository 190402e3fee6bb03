import pytest

from petals_dsl.curriculum.corpus import Paragraph
from petals_dsl.diagnostics import PetalsError
from petals_dsl.evaluation.ordering import MAX_TAGS, cross_validate, held_out
from petals_dsl.evaluation.ordering_data import read_cases, read_paragraphs
from petals_dsl.evaluation.ordering_scores import Case, case_of, score, soft_score
from petals_dsl.sequence.settings import OrderingSettings

DEFAULT = OrderingSettings()


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("ABCD", "BACD", 5 / 6),
        ("AB", "BA", 0),
        ("AB", "ABC", 1 / 2),
        ("AAB", "ABA", 2 / 3),
        ("A", "A", 1),
        ("A", "B", 0),
    ],
)
def test_the_soft_score(first, second, expected):
    assert soft_score(first, second) == soft_score(second, first) == pytest.approx(expected)


def test_an_answer_is_held_to_the_closest_gold_order():
    case = Case(tuple("abc"), (tuple("abc"), tuple("cba")))
    assert score([(case, tuple("cba")), (case, tuple("ab"))]) == (0.5, 0.75, 0.5)


def test_no_paragraph_is_tested_on_a_model_that_saw_it():
    # Each pair of tags occurs once, against the order that a tie gives.
    paragraphs = [Paragraph("kim", (f"z{index}", f"a{index}")) for index in range(20)]
    assert cross_validate(paragraphs, DEFAULT, ("rule",), 4).scores.exact == 0
    assert held_out(paragraphs, [case_of(each.tags) for each in paragraphs], DEFAULT).scores.exact == 1


def test_a_personality_is_credited_where_authors_disagree():
    paragraphs = [Paragraph("kim", tuple("abc"))] * 45 + [Paragraph("lee", tuple("cba"))] * 45
    few = cross_validate(paragraphs, DEFAULT, (), 4).authors[0]
    assert few[:4] == ("kim", 20, 0, 1)


def test_too_little_or_too_wide_data_is_refused():
    with pytest.raises(PetalsError, match="This corpus has 1"):
        cross_validate([Paragraph("kim", tuple(tags)) for tags in ("ab", "a", "aa", "abcde")], DEFAULT, (), 4)
    with pytest.raises(PetalsError, match="test file holds no orders"):
        held_out([Paragraph("kim", tuple("ab"))], [], DEFAULT)
    with pytest.raises(PetalsError, match="limit"):
        cross_validate([Paragraph("kim", (str(index), "a")) for index in range(MAX_TAGS)], DEFAULT, (), 4)


def test_both_kinds_of_file_are_read(tmp_path):
    (lines := tmp_path / "kim.jsonl").write_text('\n{"predicates": ["b", "a"], "gold_orders": [["b", "a"]]}\n')
    (table := tmp_path / "kim.CSV").write_text("tags\nB a\n")
    assert read_cases(lines) == read_cases(table) == [Case(("a", "b"), (("b", "a"),))]
    assert read_paragraphs(lines) == read_paragraphs(table) == [Paragraph("kim", ("b", "a"))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a b", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"predicates": ["a"], "gold_orders": []}', "at least one"),
        ('{"predicates": "a", "gold_orders": [["a"]]}', "list of names"),
        ('{"predicates": ["a"], "gold_orders": ["a"]}', "list of names"),
    ],
    ids=range(5),
)
def test_a_bad_line_is_located(tmp_path, line, cause):
    (path := tmp_path / "bad.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(PetalsError, match=rf"bad\.jsonl:2: .*{cause}"):
        read_cases(path)
