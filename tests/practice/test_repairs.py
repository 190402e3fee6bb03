import pytest

from petals_dsl import Tutor
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.revisions import Mistake

GO = Mistake("She go to school by bus.", "go", "She goes to school by bus.")
ON = Mistake("I am interested on music.", "on", "I am interested in music.")
TWO = Mistake("My freind like two dog.", "like", "My freind likes two dog.")
SPELT = Mistake("My freind is kind.", "freind", "My friend is kind.")
PAST = Mistake("I go to the park yesterday.", "go", "I went to the park yesterday.")
# Only the text around it, or a teacher, shows this one.
UNSEEN = Mistake("Then we eat lunch in the park.", "eat", "Then we ate lunch in the park.")
SPACE = Mistake("We like tea ,but not milk.", " ,", "We like tea, but not milk.")


@pytest.mark.parametrize(
    ("mistake", "attempt", "outcome", "marked"),
    [
        (GO, "She goes to school by bus.", "right", []),
        (GO, "They go to school by bus.", "right", []),
        (GO, "She went to school by bus.", "right", []),
        (GO, "She goes to school by train.", "right", []),
        (GO, "She go to school by bus.", "wrong", ["go"]),
        (GO, "She go to work by bus.", "wrong", ["go"]),
        (GO, "She gos to school by bus.", "wrong", ["gos"]),
        (GO, "She goes to scool by bus.", "wrong", ["scool"]),
        (GO, "She banana to school by bus.", "unforeseen", []),
        (Mistake("The film were long.", "were", "The film was long."), "The film banana long.", "unforeseen", []),
        (GO, "", "replaced", []),
        (GO, "banana banana", "replaced", []),
        (GO, "She goes.", "replaced", []),
        (GO, "I like pizza very much.", "replaced", []),
        (ON, "I am interested at music.", "wrong", ["at"]),
        (TWO, "My freind likes two dog.", "right", []),
        (TWO, "My freind liked two dog.", "right", []),
        (TWO, "My friend likes two dog.", "right", []),
        (TWO, "My freind like two dogs.", "wrong", ["like"]),
        (SPELT, "My fiend is kind.", "unforeseen", []),
        (SPELT, "My xqzt is kind.", "unforeseen", []),
        (SPELT, "My frend is kind.", "wrong", ["frend"]),
        (PAST, "I go to the park every day.", "right", []),
        (UNSEEN, "Then we all eat lunch in the garden.", "wrong", ["eat"]),
        (UNSEEN, "Then we had lunch in the park.", "right", []),
        (SPACE, "We like tea, but not milk.", "right", []),
    ],
)
def test_a_repair_is_judged_by_what_it_does(english, mistake, attempt, outcome, marked):
    marking = Coach(english).mark_repair(mistake, attempt)
    assert (marking.outcome, [each.original for each in marking.explanations]) == (outcome, marked)


def test_a_hint_on_a_repair_keeps_the_answer_back(english):
    text = "We were late. She go to school by bus."
    marking = Coach(english).mark_repair(Mistake.of(text, english.explain(text)[0]), GO.sentence, hint=True)
    assert marking.model is None and [each.withheld and "goes" not in each.text for each in marking.explanations] == [1]


def test_with_no_proofreader_only_the_suggested_fix_is_surely_right(built_in):
    coach = Coach(Tutor(built_in, rules_only=True))
    attempts = GO.mended, "She banana to school by bus.", GO.sentence
    assert [coach.mark_repair(GO, each).outcome for each in attempts] == ["right", "unforeseen", "wrong"]
