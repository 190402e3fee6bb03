import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.dsl.syntax.responses import expansions, written
from petals_dsl.practice.induction import with_templates
from petals_dsl.practice.learning import METHODS, Marked, learn
from petals_dsl.practice.notation import PromptFile
from petals_dsl.practice.shared_task import read_flat_grammar

PANTS = "Frag : Ich möchte weisse Hosen"
PAPER = """\
PromptTemplate i_want GERMAN ENGLISH
Text      Frag : Ich möchte GERMAN
Response  do you have ENGLISH
Response  i ( want | would like )
           ENGLISH ?please
EndPromptTemplate

# Clothes
Apply i_want "weisse Hosen" "white pants"
"""
HAT = "Frag : Ich möchte einen Hut"
SHOP = PAPER + 'Apply i_want "einen Hut" "a hat"\n'


def listed(grammar, prompt):
    return {written(each) for response in grammar.exercise(prompt).filled_responses() for each in expansions(response)}


def after(text, method, *marked):
    file = PromptFile(text, "course.txt")
    grammar = learn(file.grammar, [Marked(*each) for each in marked], method).grammar
    return grammar, file.updated(grammar)


def test_the_papers_minimal_example():
    grammar, _ = after(PAPER, "minimal", (PANTS, "i would like white trousers", True))
    assert listed(grammar, PANTS) == {
        "do you have white pants",
        "i want white pants",
        "i would like white pants",
        "i want white pants please",
        "i would like white pants please",
        "i would like white trousers",
    }


@pytest.mark.parametrize(
    ("method", "answer", "expected"),
    [
        ("templates", "i would like white trousers", PAPER + 'Apply i_want "weisse Hosen" "white trousers"\n'),
        ("templates", "have you got white pants", PAPER.replace("End", "Response  have you got ENGLISH\nEnd")),
        ("templates", "i need white pants", PAPER.replace("End", "Response  i need ENGLISH\nEnd")),
        ("full", "i would like white trousers", PAPER + 'Apply i_want "weisse Hosen" "white trousers"\n'),
        ("full", "have you got white pants", PAPER.replace("End", "Response  have you got ENGLISH\nEnd")),
        ("full", "Did you have white pants?", PAPER.replace("do you", "(do | did) you")),
        ("full", "i need white pants", PAPER.replace("like )", "like | need )")),
        ("full", "i really do need white pants", PAPER.replace("End", "Response  i really do need ENGLISH\nEnd")),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_papers_generalisations(method, answer, expected, newline):
    assert after(PAPER.replace("\n", newline), method, (PANTS, answer, True))[1] == expected.replace("\n", newline)


def test_merging_can_make_a_word_optional():
    text = "Prompt\nText Monday\nResponse i want to leave on monday\nEndPrompt"
    assert after(text, "full", ("Monday", "i want to leave monday", True))[1] == text.replace(" on ", " ?on ")


def test_a_response_that_is_only_a_slot_is_neither_learned_from_nor_made():
    text = SHOP.replace("do you have ENGLISH", "ENGLISH ?please")
    grammar, _ = after(text, "full", (PANTS, "show me trousers please", True))
    assert listed(grammar, PANTS) - listed(after(text, "full")[0], PANTS) == {"show me trousers please"}
    grammar, _ = after(SHOP, "full", (PANTS, "white pants", True))
    assert grammar.exercise(PANTS).accepts("white pants") and not grammar.exercise(HAT).accepts("a hat")


def test_an_incorrect_answer_vetoes_a_generalisation():
    marked = (PANTS, "i want some white pants", True), (HAT, "I want some a hat.", False)
    assert after(SHOP, "full", *marked)[0].exercise(HAT).accepts("i want some a hat")
    grammar, _ = after(SHOP, "shared", *marked)
    assert grammar.exercise(PANTS).accepts("i want some white pants")
    assert not grammar.exercise(HAT).accepts("i want some a hat")


def test_an_answer_marked_both_ways_goes_by_the_majority():
    right, wrong = (PANTS, "give me pants", True), (PANTS, "Give me pants!", False)
    assert after(PAPER, "shared", right, wrong)[1] == PAPER
    assert after(PAPER, "shared", right, right, wrong)[0].exercise(PANTS).accepts("give me pants")


def test_a_rewording_is_shared_once_two_prompts_show_it():
    text = "".join(
        f"Prompt\nText {city}\nResponse one ticket to {city}\nEndPrompt\n" for city in ("rome", "oslo", "bern")
    )
    marked = [(city, f"a ticket to {city}", True) for city in ("rome", "oslo")]
    assert after(text, "shared", *marked)[0].exercise("bern").accepts("a ticket to bern")
    for fewer in (marked[:1], [*marked, ("bern", "a ticket to bern", False)]):
        assert not after(text, "shared", *fewer)[0].exercise("bern").accepts("a ticket to bern")


def test_templates_are_induced_from_a_flat_grammar_without_changing_what_it_accepts():
    things = {"tea": ["tea", "a cup of tea"], "cake": ["cake"], "soup": ["soup"]}
    frames = "i want {}", "i want {} please", "can i have {}", "can i have {} please"
    units = (
        f"<prompt_unit><prompt>{prompt}</prompt><response>{prompt} is nice</response>"
        + "".join(f"<response>{frame.format(each)}</response>" for frame in frames for each in fillers)
        + "</prompt_unit>"
        for prompt, fillers in things.items()
    )
    flat = read_flat_grammar(f"<grammar>{''.join(units)}</grammar>", "flat.xml")
    induced = with_templates(flat)
    assert all(listed(induced, prompt) == listed(flat, prompt) for prompt in things)
    assert len(induced.templates) == 1
    learned = learn(induced, [Marked("tea", "may i order tea", True)]).grammar
    assert learned.exercise("cake").accepts("may i order cake")


WORDS = ["i", "I'd", "don't", "it's", "want", "like", "need", "white", "pants", "a", "hat", "please", "ENGLISH", "you"]
ANSWERS = st.one_of(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=5).map(" ".join),
    st.builds(
        "i {} {} {}".format, st.sampled_from(WORDS), st.sampled_from(["white pants", "a hat"]), st.sampled_from(WORDS)
    ),
    st.builds("i want {} {}".format, st.sampled_from(WORDS), st.sampled_from(WORDS)),
)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.sampled_from(METHODS),
    st.dictionaries(st.tuples(st.sampled_from([PANTS, HAT, "Hi"]), ANSWERS), st.booleans(), max_size=6),
)
def test_an_updated_grammar_accepts_the_new_answers_and_all_that_the_old_one_did(method, marks):
    text = SHOP + "Prompt\nText Hi\nResponse ?(i want) (a | white) hat\nEndPrompt\n"
    old = PromptFile(text, "old").grammar
    grammar, updated = after(text, method, *((*key, correct) for key, correct in marks.items()))
    for each in (grammar, PromptFile(updated, "new").grammar):
        assert all(each.exercise(p).accepts(answer) for p in (PANTS, HAT, "Hi") for answer in listed(old, p))
        for (prompt, answer), correct in marks.items():
            if correct or method == "shared":
                assert each.exercise(prompt).accepts(answer) == (correct or old.exercise(prompt).accepts(answer))
