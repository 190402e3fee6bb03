"""A curriculum runs as Python code, which must never show: not through an author's words, its limits or its cache."""

import marshal
from types import CodeType

import pytest

from petals_dsl import Tutor
from petals_dsl.curriculum import load_curriculum
from petals_dsl.dsl import program
from petals_dsl.dsl.expressions.scope import Scope

TEXT = "Yesterday the old woman bought a lot of apples."


@pytest.fixture
def with_malrule(small):
    def write(body, more=""):
        text = (small.path / "rules/main.petals").read_text("utf-8")
        malrule = f'malrule mine:\n breaks past-ending\n {body}\n flags "[x]" -> "y"\n'
        small.write("rules/main.petals", malrule + text[text.index("link subject") :] + more)
        return small.edit("kb/verbs.yaml", '    reasoning: The subject is "{subject}".\n', "").path

    return write


def fixes(folder):
    return [(each.original, each.replacement) for each in Tutor(folder).explain(TEXT)]


def test_names_and_text_that_look_like_python_stay_words(with_malrule):
    words = "x') or exit(1) # %s"
    body = f'find <env:"old" lambda:"woman" verb:"bought">\n let k0 = "{words}"\n fix lambda -> "{{k0}} {{env}}"'

    assert fixes(with_malrule(body))[0][1] == f"{words} old"


def test_no_text_of_the_built_in_curriculum_is_in_its_bytecode(built_in):
    def constants(code):
        for each in code.co_consts:
            yield from constants(each) if isinstance(each, CodeType) else [each]

    stored = load_curriculum().library.program.stored
    found = [constant for each in stored.bytecode.values() for constant in constants(marshal.loads(each))]

    assert len(stored.bytecode) > 3000
    assert not [each for each in found if isinstance(each, str | tuple | frozenset) and each]


@pytest.mark.parametrize(
    "clauses",
    [
        "when " + "not (" * 18 + "true" + ")" * 18,
        "when verb is " + "(next is " * 4 + "(previous is " * 4 + '"bought"' + ")" * 8,
        "when " + 'if verb is "x" then false else ' * 35 + "true",
        "when exists(" + "nothing otherwise " * 1500 + "verb)",
        "when " + " or ".join(f'verb.next is "w{number}"' for number in range(1500)) + " or true",
        "\n ".join(f'except case-{number}: verb is "w{number}"' for number in range(1500)),
        "\n ".join(f"with maybe next w{number}" for number in range(100)),
        "when <" + '"x"? ' * 5 + "verb " + '"y"* ' * 6 + ">",
    ],
    ids=lambda clauses: clauses[:24],
)
def test_a_large_malrule_is_within_pythons_own_limits(with_malrule, clauses):
    assert fixes(with_malrule(f'find verb ("bought")\n {clauses}\n fix verb -> "got"')) == [("bought", "got")]


def test_a_second_run_compiles_nothing_and_says_the_same(small, monkeypatch):
    def paragraphs():
        return [each.text for each in Tutor(small.path).explain("She go home. They goes home.")]

    first = paragraphs()
    for owner, name in ((Scope, "value"), (Scope, "condition"), (program, "write")):
        monkeypatch.setattr(owner, name, None)

    assert first and paragraphs() == first


def test_a_changed_definition_reaches_the_stored_malrules(with_malrule, small):
    more = 'define wanted(word): "bought" and next is "a" and previous is "woman" and not capitalised\n'
    folder = with_malrule('find verb (wanted)\n fix verb -> "got"', more)
    before = fixes(folder)
    small.edit("rules/main.petals", 'next is "a"', 'next is "the"')

    assert (before, fixes(folder)) == ([("bought", "got")], [])
