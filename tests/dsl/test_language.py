"""The language, as an author meets it: through a curriculum."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.findings import PatternSet
from petals_dsl.model import Edit

SENTENCE = "Yesterday the old woman didn't buy three apples."


def finder(small, *malrules):
    """A tutor with only these malrules, each given as its clauses."""
    text = (small.path / "rules/main.petals").read_text("utf-8")
    blocks = [f'malrule m{n}:\n breaks past-ending\n {body}\n flags "[x]" -> "y"\n' for n, body in enumerate(malrules)]
    small.write("rules/main.petals", "".join(blocks) + text[text.index("link subject") :])
    small.edit("kb/verbs.yaml", '    reasoning: The subject is "{subject}".\n', "")
    small.write("kb/more.yaml", "lists: [{id: units, pairs: {apple: bag, Tea: cup}}]")
    small.write(
        "rules/more.petals",
        'define old(word): "old"\ndefine near(word, other): has later (it = other or it = word.next)',
    )
    return Tutor(small.path)


def corrected(tutor, text):
    return apply_edits(text, [Edit(each.start, each.end, each.replacement) for each in tutor.explain(text)])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("1 + 2 * 3 = 7 and (1 + 2) * 3 = 9 and -1 < 0 and 1 / 0 = 0", True),
        ("true or false and false", True),
        ("not true or true", True),
        ("A2 + 1 = B1 and C1 - B1 = 2", True),
        ('w.subject is "WOMAN" and w.subject.previous is old', True),
        ('w has child (lemma "do" or "have")', True),
        ('w has child (lemma "be" or "didn\'t")', False),
        ('w.child(role "obj") is ["apple"]', True),
        ('w.child(role "obj") is "apple"', False),
        ('w.child(role "obj").lower in ["apple"]', False),
        ('units(w.later(tag "NNS")) = "bag" and units("tea") = "cup" and not exists(units(w))', True),
        ('phrase(w.subject).text = "the old woman" and phrase(w.subject).count = 3', True),
        ('w.previous.written.text = "didn\'t" and w.previous.attached', True),
        ('between(w.subject, w) has word (lemma "not")', True),
        ('w.head.head.next is not "x" and not exists(w.head) and w.head = nothing', True),
        ("w.head.lemma = w.head.lemma", False),
        ("w.head is (not old)", False),
        ('(w.head otherwise w.subject) is "woman"', True),
        ('"{past-form(w)} {plural-form(w.subject)}" = "bought women"', True),
        ('exists("a {comparative-form(w)}")', False),
        ('s-form("look for") = "looks for" and form("go", "VBN") = "gone"', True),
        ('can-be("bought", "VBN") and not can-be("went", "VBN")', True),
        ("near(w, w.sentence.last) and not near(w.sentence.last, w)", True),
        ('has-words("A cat sat", "CAT") and not has-words("cats", "cat")', True),
        ('if w is old then false else ends-with(w, ["y", "s"])', True),
    ],
)
def test_conditions(small, condition, holds):
    tutor = finder(small, f'find w ("buy") when {condition} fix w -> "sell"')
    assert bool(tutor.explain(SENTENCE)) is holds


@pytest.mark.parametrize(
    ("clauses", "text", "expected"),
    [
        ('find w ("go") fix w -> "went"', "Go home, go.", "Went home, went."),
        ('find w ("the") fix remove w', "The life is the best.", "Life is best."),
        ('find w ("cat") fix insert "the" before w', "Cat saw cat.", "The cat saw the cat."),
        ('find w ("i") fix insert "then" before w', "I ran.", "Then I ran."),
        ('find w ("well") fix insert "," after w', "Well I ran.", "Well, I ran."),
        ('find w ("\'s") fix w -> "are"', "There's two.", "There are two."),
        ('find w ("do") fix w -> "does"', "He don't.", "He doesn't."),
        ('find a ("always") then b fix move a after b', "Always we run.", "We always run."),
        ('find a ("always") fix move a before a.previous', "We run always.", "We always run."),
        ('find a ("a") then skipping (old) b ("dogs") fix a through b -> "some"', "See a old old dogs.", "See some."),
        (
            'find a ("a") then maybe m (old) then b ("dogs") fix remove a',
            "See a dogs, a old dogs.",
            "See dogs, old dogs.",
        ),
        ('find a ("a") then b ("dogs") fix remove a', "See a old dogs.", "See a old dogs."),
        ('find w ("go") fix w -> base-form(w)', "We go.", "We go."),
        ('find a ("a") then b fix remove a', "See a tecnologies.", "See a tecnologies."),
        ('find a ("a") then b fix remove a even-if-misspelt', "See a tecnologies.", "See tecnologies."),
        ('find w ("go") except polite: w.previous is "please" fix w -> "run"', "Go, please go.", "Run, please go."),
        ('find fix ("go") let change = "run" fix fix -> change', "We go.", "We run."),
    ],
)
def test_fixes(small, clauses, text, expected):
    assert corrected(finder(small, clauses), text) == expected


@pytest.mark.parametrize("order", [1, -1])
def test_priority_decides_between_overlapping_finds_whatever_their_order(small, order):
    malrules = ['find a ("a") then b fix b -> "dog"', 'find a ("a") then b fix remove a covers b priority 60']
    assert corrected(finder(small, *malrules[::order]), "See a dogs.") == "See dogs."


def test_an_outranked_example_is_an_error(small):
    rival = 'malrule first:\n breaks past-ending\n find w ("go")\n fix w -> "ran" priority 70 flags "I [go]" -> "ran"'
    found = check_curriculum(small.write("rules/more.petals", rival).path).diagnostics
    assert "outranked" in [diagnostic.code for diagnostic in found]


@pytest.mark.parametrize(
    ("change", "after", "matches"),
    [
        ('nothing -> new ("the")', "The dogs eat meat.", True),
        ('old ("eat") -> aux, new (lemma = old.lemma)', "Dogs have eaten meat.", True),
        ("old -> new", "Dogs have eaten meat.", False),
        ("old -> anything, new", "Dogs have eaten meat.", True),
        ("old -> maybe aux, new", "Dogs ate meat.", True),
        ('old -> new when new.subject.twin is "dogs"', "Dogs ate meat.", True),
        ('old -> nothing when error.previous is "eat"', "Dogs eat.", True),
    ],
)
def test_diagnoses_see_both_parses(small, change, after, matches):
    small.write("rules/more.petals", f'diagnosis d:\n breaks past-ending\n change {change}\n flags "[x]" -> "y"')
    (explanation,) = Tutor(small.path).explain("Dogs eat meat.", after)
    assert (explanation.rule == "past-ending") is matches


def test_the_index_never_hides_a_match(built_in):
    text = " ".join(example.text for pattern in built_in.malrules[::7] for example in pattern.flags[:1])
    words = [word for sentence in analyse(text) for word in sentence.words]
    for pattern in built_in.malrules:
        pattern_set = PatternSet([pattern])
        assert all(pattern_set.candidates(word) for word in words if pattern.match({}, word)), pattern.id


_WORDS = st.sampled_from(
    [
        "She",
        "he",
        "go",
        "goes",
        "the",
        "a",
        "apple",
        "didn't",
        ",",
        ".",
        "?",
        "I",
        "is",
        "very",
        "tall",
        "book",
        "three",
        "Yesterday",
        "😀",
        "\n",
    ]
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(_WORDS, max_size=14).map(" ".join))
def test_findings_never_overlap_and_a_trace_changes_nothing(english, text):
    plain, traced = english.explain(text), english.explain(text, trace=True)
    assert [(each.start, each.text) for each in plain] == [(each.start, each.text) for each in traced]
    assert all(one.end <= other.start for one, other in pairwise(plain))
    assert all(each.original == text[each.start : each.end] for each in plain)
