import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.sequence import ngrams, precedence

corpora = st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=5), max_size=12)


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(corpus=corpora, trigrams=st.booleans())
def test_every_estimate_is_a_distribution_with_no_zero(corpus, trigrams):
    pooled = ngrams.train(corpus, 5, trigrams=trigrams, smoothing=8)
    for model in (pooled, ngrams.adapt(pooled, corpus[:3], 12)):
        assert model.rows.min() > 0
        assert np.allclose(model.rows.sum(axis=1), 1)
    pairs = precedence.train(corpus, 5, 8)
    for model in (pairs, precedence.adapt(pairs, corpus[:3], 12)):
        assert model.min() > 0
        assert np.allclose(model + model.T, 1)


def test_a_trigram_leans_on_the_bigram_and_an_unseen_one_is_the_bigram():
    model = ngrams.train([[0, 1, 2]] * 3 + [[3, 1, 0]], 4, trigrams=True, smoothing=8)
    assert model.rows[model.contexts[0, 1], 2] == pytest.approx((3 + 8 * model.rows[1, 2]) / (3 + 8))
    assert model.rows[model.contexts[2, 1], 2] == model.rows[1, 2]


def test_precedence_follows_chains_until_there_is_direct_evidence():
    chain = [[0, 1], [1, 2], [2, 3]] * 30
    assert precedence.train(chain, 5, 8)[0, 3] > 0.7
    assert precedence.train(chain, 5, 8)[0, 4] == 0.5
    assert precedence.train(chain + [[3, 0]] * 30, 5, 8)[0, 3] < 0.2
