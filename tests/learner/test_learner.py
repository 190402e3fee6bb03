"""One learner, as the shipped plans treat them."""

import json

import pytest

from petals_dsl import Tutor
from petals_dsl.curriculum import load_curriculum
from petals_dsl.learner.store import Store
from petals_dsl.learner.summaries import rules_of
from petals_dsl.model import Source, Submission

DAY = 86_400
DO, S = "base-form-after-do", "third-person-s"


def tags(explanation):
    return [proposition.tag for proposition in explanation.propositions]


def said(explanation, tag):
    return next(proposition.text for proposition in explanation.propositions if proposition.tag == tag)


class Pupil:
    def __init__(self, curriculum, level="A2"):
        self.curriculum, self.level, self.store, self.day = curriculum, level, Store(None), 0

    def hands_in(self, text, corrected=None, **options):
        self.day += 1
        tutor = Tutor(
            self.curriculum, self.level, learner="Pat", store=self.store, clock=lambda: self.day * DAY, **options
        )
        return tutor.explain(text, corrected)

    def standing(self, rule):
        return next(summary for summary in rules_of(self.store, "pat", self.curriculum) if summary.rule == rule)


def test_five_essays(overlay):
    # The test sets a level and a prerequisite itself, so that it outlives changes to the syllabus.
    overlay.write("kb/a.yaml", f"rules: [{{id: {S}, level: C1, requires: {DO}}}]")
    curriculum = load_curriculum(overlay.path)
    pat, rule = Pupil(curriculum), curriculum.rules[DO]

    first, again = pat.hands_in("Did you went there? I didn't liked it.")
    assert {"rule", "application", "corr_elab"} <= set(tags(first))
    assert "you went there" in said(again, "error_class")
    assert "rule" not in tags(again)
    assert len(again.text) < len(first.text)

    (early,) = pat.hands_in("She go to work by bus.")
    assert 'to "goes"' in early.text
    assert "application" in tags(early)
    assert rule.text not in early.text
    assert curriculum.rules[S].text not in early.text
    assert pat.standing(S).status == "too early"

    (persisting,) = pat.hands_in("Did she bought it?")
    assert "before" in said(persisting, "error_class")
    assert said(persisting, "example") not in first.text
    assert pat.standing(DO).status == "ready to learn"

    verbs = [
        "see",
        "take",
        "buy",
        "find",
        "read",
        "sell",
        "like",
        "want",
        "need",
        "open",
        "close",
        "wash",
        "paint",
        "cook",
        "move",
        "keep",
        "drop",
        "fix",
    ]
    essay = " ".join(f"Did she {verb} it?" for verb in verbs)
    assert pat.hands_in(essay, corrected=essay) == []
    assert pat.standing(DO).status == "mastered"

    slip, now_ready = pat.hands_in("Did he ate it? She go to work by bus.")
    assert tags(slip) == ["ok", "correction"]
    assert curriculum.rules[S].text in now_ready.text


def test_uses_that_nobody_checked_are_not_mastery(built_in):
    pat = Pupil(built_in)
    pat.hands_in("Did she see it? Did he take it? Did you buy it? Did we find it? Did they read it?")
    assert pat.standing(DO)[2:6] == ("no errors found", 0, 5, 0)


def test_awareness_fades_until_the_full_lesson_is_needed_again(built_in):
    pat = Pupil(built_in)
    (first,) = pat.hands_in("Did you went there?")
    pat.day += 365
    (later,) = pat.hands_in("Did she bought it?")
    assert said(later, "rule") == said(first, "rule")
    assert "error_class" not in tags(later)


def test_only_what_was_said_counts_as_told(built_in):
    pat = Pupil(built_in, "C2")
    (brief,) = pat.hands_in("Did you went there?")
    assert "rule" not in tags(brief)
    assert pat.store.past("Pat").telling("rule", DO).times == 0


def test_the_same_text_counts_once_and_reads_the_same(built_in):
    pat = Pupil(built_in)
    assert pat.hands_in("Did you went there?")[0].text == pat.hands_in("Did you  went there?\n")[0].text
    assert pat.standing(DO).errors == 1


def test_a_teachers_corrections_outlast_a_later_unchecked_run(built_in):
    pat, text = Pupil(built_in), "Did you see it? Did you went there?"
    pat.hands_in(text, "Did you see it? Did you go there?")
    pat.hands_in(text)
    assert pat.standing(DO)[3:6] == (1, 1, 1)


def test_only_wrong_words_count_against_a_learner(built_in):
    pat = Pupil(built_in)
    found = pat.hands_in("The house is big.", "The house is large.")
    assert [each.verdict != "wrong" for each in found] == [True]
    assert sum(summary.errors for summary in rules_of(pat.store, "Pat", built_in)) == 0


@pytest.mark.parametrize("output_format", ["terminal", "markdown"])
def test_hints_withhold_a_deducible_answer_but_not_a_word_to_learn(petals, output_format):
    text = "She watch films. It depends of the weather."
    output = petals("explain", "--text", text, "--hints", "--format", output_format).output
    assert "watches" not in output
    assert '"depend on"' in output


@pytest.mark.slow
def test_no_hint_gives_its_answer_away(built_in):
    tutor = Tutor(built_in, hints=True)
    texts = [Submission(Source(example.text)) for pattern in built_in.malrules for example in pattern.flags[:1]]
    withheld = [each for found in tutor.explain_all(texts) for each in found if each.withheld]
    assert len(withheld) > 20
    swaps = [each for each in withheld if each.original.isalpha() and (each.replacement or "").isalpha()]
    assert [each.text for each in swaps if f'"{each.replacement}"' in each.text] == []


def test_a_long_essay_leads_with_its_commonest_error_and_hides_none(petals):
    text = "I have three book. " + " ".join(f"She {verb} it." for verb in ("eat", "like", "want", "need", "know"))
    found = json.loads(petals("explain", "--text", text, "--format", "json").output)["explanations"]
    assert [each["focus"] for each in found] == [2, 1, None, None, None, None]
    output = petals("explain", "--text", text).output
    assert (
        output.index("Start with these") < output.index("[eat]") < output.index("[book]") < output.index("other errors")
    )
    assert all(f"[{each['original']}]" in output for each in found)


def test_a_correction_counts_though_its_rule_depends_on_the_meaning(built_in):
    pat = Pupil(built_in)
    (found,) = pat.hands_in("I fed the cat.", "I fed the cats.")
    assert (found.verdict, pat.standing(found.rule).errors) == ("depends", 1)
    assert found.text == Tutor(built_in, "A2").explain("I fed the cat.", "I fed the cats.")[0].text


def test_tutors_that_share_an_engine_say_what_each_would_say_alone(english):
    text = "She go to work by bus. He like it."
    learners = [{"level": "A1", "learner": "Pat"}, {"personality": "thorough"}, {"hints": True}, {"rules_only": True}]
    sharing = [Tutor(english.engine, store=Store(None), **each) for each in learners]
    alone = [Tutor(english.curriculum, store=Store(None), **each) for each in learners]
    for handed_in in (text, f"{text} It run."):
        explained = [tutor.explain(handed_in) for tutor in sharing]
        assert explained == [tutor.explain(handed_in) for tutor in alone]
        assert len({each[0].text for each in explained[:3]}) == 3
    assert sharing[0].identifier is english.identifier
