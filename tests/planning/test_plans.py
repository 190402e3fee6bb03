import pytest

from petals_dsl import Tutor

RULE, REASON = "Add -s after he or she.", 'The subject is "She".'


def explain(small, plans, level=None):
    text = (small.path / "rules/main.petals").read_text("utf-8")
    small.write("rules/main.petals", text[: text.index("plan teach")] + f"plan p:\n{plans}")
    (explanation,) = Tutor(small.path, level).explain("She go home.", trace=True)
    return explanation


@pytest.mark.parametrize(
    ("plans", "tags"),
    [
        ("say rule after fix say fix", ["fix", "rule"]),
        ("say rule before fix say fix", ["rule", "fix"]),
        ("say rule with certainty 0 say fix", ["fix"]),
        ("say rule only with reason say fix", ["fix"]),
        ("say rule only with fix after fix say fix with certainty 0.01", ["fix", "rule"]),
        ("say rule instead of fix say fix", ["rule"]),
        ("say rule with certainty 0.99 instead of fix say fix", ["fix"]),
        ("say rule with certainty 0.99 instead of fix say fix with certainty 0.9", ["rule"]),
        ("say rule say rule", ["rule"]),
        ("say rule with certainty rule.examples.count * 5", ["rule"]),
        ('when can-say("reason") and not can-say("example") say fix', ["fix"]),
    ],
)
def test_constraints_shape_the_paragraph(small, plans, tags):
    assert [proposition.tag for proposition in explain(small, plans).propositions] == tags


@pytest.mark.parametrize(("loop", "count"), [("for", 2), ("for one", 1)])
def test_loops(small, loop, count):
    small.edit("kb/verbs.yaml", "- He runs.", "- He runs.\n      - It rains.")
    assert len(explain(small, f"{loop} each-one in rule.examples say example").propositions) == count


def test_the_least_certain_sentence_gives_way_to_the_word_limit(small):
    small.edit("kb/basics.yaml", "  last-resort", "  max-words: {A1: 11}\n  last-resort")
    explanation = explain(small, "say fix say rule with certainty 0.99 say reason with certainty 0.98", "A1")
    assert RULE in explanation.text
    assert [(each.candidate.text, each.reason) for each in explanation.trace.dropped] == [
        (REASON, "A1 allows 11 words")
    ]


def test_a_rules_own_wording_wins_and_is_finished_as_a_sentence(small):
    small.edit("kb/verbs.yaml", "level: A1", "says: {fix: '{s-form(verb)} is right'}")
    assert explain(small, "say fix").text == "Goes is right."


def test_a_paragraph_is_never_empty(small):
    assert explain(small, "when learner.level = C2 say fix").text == "Look again."


def test_the_trace_gives_the_place_and_the_values_that_decided(small):
    trace = explain(small, "say fix\nplan q:\nwhen beginner\nsay rule", "B1").trace
    (stopped,) = [step for step in trace.plans if not step.fired]
    assert (stopped.plan, stopped.location.line) == ("q", 16)
    assert ("learner.level", "B1") in stopped.values
    assert trace.steps[0].values[1] == ("subject", '"She" (she, PRP, subject)')


def test_see_also_holds_only_the_ideas_of_what_was_said(small):
    assert explain(small, "say fix").see_also == ()
    small.edit("rules/main.petals", "say fix", "say rule")
    assert [term.name for term in Tutor(small.path).explain("She go home.")[0].see_also] == ["subject"]


def written_at(folder, place):
    return (folder.path / place.file).read_text("utf-8").splitlines()[place.line - 1]


def test_the_trace_gives_the_place_of_each_sentences_own_words(small):
    variants = """reasoning:
      - {when: subject is "he", text: It is about him.}
      - The subject is "{subject}"."""
    small.edit("kb/verbs.yaml", 'reasoning: The subject is "{subject}".', variants)
    small.write("kb/own.yaml", "tags: [{id: because, text: 'Look: {rule.reasoning}'}]")
    explanation = explain(small, "say rule\nsay because after rule\nsay fix after because")
    assert [each.text for each in explanation.trace.said] == [each.text for each in explanation.propositions]
    rule, reason, fix = (written_at(small, each.wording) for each in explanation.trace.said)
    assert RULE in rule and 'The subject is "{subject}".' in reason and "{error.fix}" in fix


def test_a_rules_own_wording_for_a_tag_is_traced_to_the_rule(small):
    small.edit("kb/verbs.yaml", "    examples:", "    says: {fix: Put an s on it.}\n    examples:")
    (said,) = explain(small, "say fix").trace.said
    assert said.text in written_at(small, said.wording)
