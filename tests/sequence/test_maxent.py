import numpy as np
import pytest

from petals_dsl.sequence.maxent import Event, log_softmax, train


def chances(model, *predicates):
    return dict(zip(model.outcomes, np.exp(log_softmax(model.scores([predicates])))[0], strict=True))


def test_a_weak_prior_gives_the_observed_shares():
    events = [Event(("wet",), "rain")] * 30 + [Event(("wet",), "sun")] * 10 + [Event(("dry",), "sun")] * 5
    model = train(events, variance=1000)
    assert chances(model, "wet")["rain"] == pytest.approx(0.75, abs=0.01)
    assert chances(model, "dry", "unheard of")["sun"] > 0.99
    assert chances(model)["sun"] == pytest.approx(0.5)
    assert chances(train(events, variance=0.01), "wet")["rain"] < 0.6


def test_an_outcome_that_was_not_allowed_is_not_counted_against():
    forced = [Event(("any",), "b", frozenset("b"))] * 50
    model = train([*forced, *[Event(("any",), "a")] * 9, Event(("any",), "b")], variance=1000)
    assert chances(model, "any")["a"] == pytest.approx(0.9, abs=0.01)


def test_the_cutoff_drops_rare_predicates():
    model = train([Event(("common", "rare"), "a"), Event(("common",), "b")], cutoff=2)
    assert list(model.seen_with("common")) == [0, 1]
    assert list(model.seen_with("rare")) == []
    assert chances(train([Event(("rare",), "a")], cutoff=2), "rare") == {"a": 1}
