from itertools import product

import numpy as np
import pytest

from petals_dsl.english.trees import best_tree, find_cycle


def test_find_cycle():
    assert sorted(find_cycle([1, 2, 3, 1, -1])) == [1, 2, 3]
    assert find_cycle([-1, 1]) == [1]
    assert find_cycle([1, -1, 1]) == []


@pytest.mark.parametrize("seed", range(40))
def test_no_tree_with_the_same_root_scores_higher(seed):
    scores = np.random.default_rng(seed).normal(size=(5, 5))
    heads = best_tree(scores)

    def total(tree):
        return sum(scores[word, head] for word, head in enumerate(tree) if head >= 0)

    assert heads.count(-1) == 1
    assert not find_cycle(heads)
    rivals = product(*([-1] if head < 0 else range(5) for head in heads))
    assert total(heads) == pytest.approx(max(total(tree) for tree in rivals if not find_cycle(tree)))


@pytest.mark.parametrize("seed", range(20))
def test_given_heads_are_kept(seed):
    heads = best_tree(np.random.default_rng(seed).normal(size=(5, 5)), [3, None, -1, None, 0])
    assert [heads[0], heads[2], heads[4]] == [3, -1, 0]
    assert heads.count(-1) == 1
    assert not find_cycle(heads)
