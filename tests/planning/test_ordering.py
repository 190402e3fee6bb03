from dataclasses import replace
from itertools import combinations, islice, pairwise, permutations
from math import log, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.curriculum.corpus import Paragraph, read_corpus
from petals_dsl.diagnostics import PetalsError
from petals_dsl.files import BUILT_IN, read_text
from petals_dsl.planning.ordering import MAX_POOL, Item, Orderer
from petals_dsl.sequence import beam
from petals_dsl.sequence.settings import MODELS, SCORERS, OrderingSettings

TAGS = [
    "error_class", "wrong", "ok", "rule", "mapped", "application", "correction", "corr_elab", "example", "definition",
    "exception_case", "contrast", "semantics", "suggestion", "novel",
]  # fmt: skip
PARAGRAPHS, _ = read_corpus(read_text(BUILT_IN / "corpus" / "teacher-paragraphs.tsv"), "corpus.tsv", TAGS)
DEFAULT = OrderingSettings()
ORDERERS = {model: Orderer(TAGS, PARAGRAPHS, replace(DEFAULT, model=model)) for model in MODELS}
quick = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def make(*paragraphs, personality=None, **changes):
    corpus = [Paragraph("anon", tuple(each)) if isinstance(each, str) else each for each in paragraphs]
    return Orderer("abcdx", corpus, replace(DEFAULT, **changes), personality)


def say(orderer, *items):
    pool = tuple(Item(item, 1) if isinstance(item, str) else item for item in items)
    return [pool[index].tag for index in orderer.order(pool)]


def members(mask):
    return {index for index in range(mask.bit_length()) if mask >> index & 1}


def fits(pool, chosen):
    """Whether these items may be said together."""
    return all(
        pool[index].certainty > 0
        and members(pool[index].needs) <= chosen
        and not members(pool[index].excludes) & chosen
        for index in chosen
    )


def with_needs(pool, chosen):
    needed = chosen.union(*(members(pool[index].needs) for index in chosen))
    return chosen if needed == chosen else with_needs(pool, needed)


def certain(pool):
    return {index for index, item in enumerate(pool) if item.certainty == 1}


def in_order(pool, order):
    return not any(pool[first].after >> second & 1 for first, second in combinations(order, 2))


def legal_orders(pool):
    for length in range(1, len(pool) + 1):
        for chosen in map(set, combinations(range(len(pool)), length)):
            if certain(pool) <= chosen and fits(pool, chosen):
                yield from (order for order in permutations(chosen) if in_order(pool, order))


@st.composite
def pools(draw, smallest, largest):
    random = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from(range(largest, smallest - 1, -1)))
    links = draw(st.sampled_from([0, 0.3, 0.8])) / size
    ranks = random.sample(range(size), size)

    def some(others, chance):
        return sum(1 << other for other in others if random.random() < chance)

    pool = []
    for index in range(size):
        others = [other for other in range(size) if other != index]
        earlier = [other for other in others if ranks[other] < ranks[index]]
        certainty = random.choice([0, 0.1, 0.5, 0.7, 0.7, 0.9, 0.95, 0.99, 1, 1])
        masks = some(others, links), some(earlier, 3 * links), some(others, links)
        pool.append(Item(random.choice(TAGS), certainty, *masks))
    # Callers promise that what is certain can all be said.
    while not fits(pool, with_needs(pool, certain(pool))):
        index = max(certain(pool))
        pool[index] = pool[index]._replace(certainty=0.9)
    return tuple(pool)


def exhaustive(orderer, pool):
    """Every legal order with the best score, by scoring each in turn."""
    problem = orderer.problem(pool)
    steps, gains, edge = problem.steps.tolist(), problem.gains.tolist(), len(pool)
    pairs = problem.pairs.tolist() if problem.pairs is not None else None

    def score(order):
        framed = (edge, edge, *order, edge)
        path = sum(steps[a][b][c] for a, b, c in zip(framed, framed[1:], framed[2:], strict=False))
        path += sum(pairs[a][b] for a, b in combinations(order, 2)) if pairs else 0
        return path + sum(gains[index] for index in order)

    scores = {order: score(order) for order in legal_orders(pool)}
    best = max(scores.values(), default=0)
    return [order for order in scores if scores[order] == best] or [()]


@pytest.mark.parametrize("model", MODELS)
@quick
@given(pool=pools(1, 7))
def test_the_beam_and_the_orderer_equal_exhaustive_search(model, pool):
    orderer = ORDERERS[model]
    best = exhaustive(orderer, pool)
    # Seven items have up to 420 trigram contexts.
    found = next(beam.search(orderer.problem(pool), 200 if model == "bigram" else 420), None)
    assert (found.order if found else ()) == min(best, key=lambda order: (len(order), order))
    assert orderer.order(pool) == min(best, key=lambda order: (len(order), sum(1 << each for each in order), order))


@pytest.mark.parametrize("scorer", SCORERS)
@settings(quick, max_examples=10)
@given(pool=pools(8, 10), model=st.sampled_from(MODELS))
def test_up_to_ten_items_the_orderer_equals_a_beam_that_never_prunes(scorer, pool, model):
    orderer = Orderer(TAGS, PARAGRAPHS[:100], replace(DEFAULT, scorer=scorer, model=model, beam_width=1))
    best = islice(beam.search(orderer.problem(pool), 10**6), 1)
    assert [each.score for each in orderer.rank(pool, 1)] == [each.score for each in best]


@pytest.mark.parametrize(("model", "width"), [("bigram", 200), ("bigram", 1), ("trigram", 5), ("precedence", 20)])
@quick
@given(pool=pools(12, 20))
def test_pruning_never_loses_a_certainty_or_breaks_a_constraint(model, width, pool):
    solutions = beam.search(ORDERERS[model].problem(pool), width)
    orders = [solution.order for solution in islice(solutions, 4)]
    assert bool(orders) == any(fits(pool, with_needs(pool, {index})) for index in range(len(pool)))
    for order in orders:
        assert len(set(order)) == len(order)
        assert certain(pool) <= set(order)
        assert fits(pool, set(order))
        assert in_order(pool, order)


@pytest.mark.parametrize("scorer", SCORERS)
@settings(quick, max_examples=15)
@given(pool=pools(2, 12), model=st.sampled_from(MODELS))
def test_every_scorer_keeps_constraints_and_ranks_the_same_winner_first(scorer, pool, model):
    pool = tuple(item._replace(certainty=item.certainty or 0.1) for item in pool)
    orderer = Orderer(TAGS, PARAGRAPHS[:100], replace(DEFAULT, scorer=scorer, model=model))
    rankings = orderer.rank(pool)
    assert orderer.order(pool) == (rankings[0].order if rankings else ())
    assert [each.score for each in rankings] == sorted((each.score for each in rankings), reverse=True)
    assert len({each.tags for each in rankings}) == len(rankings) <= 4
    assert all(fits(pool, set(each.order)) and in_order(pool, each.order) for each in rankings)


# Counted by hand from the paragraphs "ab", "ab" and "b", with "." for the boundary and six symbols in all.
BASE = {"a": 3 / 14, "b": 4 / 14, ".": 4 / 14}
PAIRS, TOTALS = {".a": 2, ".b": 1, "ab": 2, "b.": 3}, {".": 3, "a": 2, "b": 3}


def chance(first, second):
    return (PAIRS.get(first + second, 0) + 8 * BASE[second]) / (TOTALS[first] + 8)


def ranking_of_ab(scorer):
    rankings = make("ab", "ab", "b", scorer=scorer).rank((Item("a", 0.8), Item("b", 1)))
    return next(each for each in rankings if each.tags == ("a", "b"))


def test_the_log_odds_score_follows_its_definition():
    ranking = ranking_of_ab("log-odds")
    order = sum(log(chance(first, second) / BASE[second]) for first, second in pairwise(".ab."))
    assert ranking.subscores == pytest.approx({"order": order, "certainty": 2 * log(4), "cost": -1.5})
    assert ranking.score == pytest.approx(order + 2 * log(4) - 1.5)


CHANCES = [chance(*pair) for pair in pairwise(".ab.")]


@pytest.mark.parametrize(
    ("scorer", "markov"),
    [
        ("sum", sum(CHANCES)),
        ("product", prod(CHANCES)),
        ("average", sum(CHANCES) / 3),
        ("product-over-average", prod(each * 6 for each in CHANCES)),
        ("swapper", prod(chance(first, second) / chance(second, first) for first, second in pairwise(".ab."))),
    ],
)
def test_the_thesis_scorers_follow_their_definitions(scorer, markov):
    ranking = ranking_of_ab(scorer)
    assert ranking.subscores == pytest.approx({"markov": markov, "value": 1, "brevity": 1 / 2})
    assert ranking.score == pytest.approx(2 * markov + 2 * 1 + 1 / 2)


def test_a_paragraph_runs_the_way_the_corpus_does():
    assert say(ORDERERS["bigram"], "correction", "application", "error_class") == [
        "error_class",
        "application",
        "correction",
    ]


def test_weights_are_settings():
    pool = Item("a", 1), Item("b", 0.6)
    assert say(make(), *pool) == ["a"]
    assert say(make(proposition_cost=0.5), *pool) == ["a", "b"]
    assert say(make(certainty_weight=5), *pool) == ["a", "b"]


@pytest.mark.parametrize("size", [3, 7, 15, MAX_POOL])
@pytest.mark.parametrize("model", MODELS)
def test_without_a_corpus_ties_keep_the_order_of_the_pool(model, size):
    pool = tuple(Item("abcd"[index % 4], 0.9) for index in range(size))
    assert make(model=model).order(pool) == tuple(range(size))


def test_a_tag_that_the_corpus_lacks_is_said_when_sure_and_never_rewarded():
    assert "novel" in say(ORDERERS["bigram"], "rule", "correction", Item("novel", 0.99))
    assert "novel" not in say(ORDERERS["bigram"], "rule", "correction", Item("novel", 0.65))


def test_something_is_said_whenever_something_can_be():
    assert say(make(), Item("a", 0.01), Item("b", 0.02)) == ["b"]
    assert say(make(), Item("a", 0), Item("b", 0.9, needs=0b01)) == []
    assert say(make()) == []


@pytest.mark.parametrize("padding", [0, 8])
def test_a_certain_item_that_needs_an_impossible_one_does_not_silence_the_rest(padding):
    pool = Item("a", 0), Item("b", 1, needs=0b01), Item("c", 1), *[Item("d", 0)] * padding
    assert say(make(), *pool) == ["c"]


def test_trigrams_see_two_tags_back():
    corpus = ["axbc"] * 30 + ["dxcb"] * 30
    assert say(make(*corpus, model="trigram"), *"cbxa") == list("axbc")
    assert say(make(*corpus, model="trigram"), *"bcxd") == list("dxcb")
    assert say(make(*corpus), *"cbxa") != list("axbc")


def test_precedence_orders_tags_that_never_met():
    corpus = ["xabx"] * 30 + ["xbcx"] * 30 + ["c", "a"] * 60
    assert say(make(*corpus, model="precedence"), *"ca") == list("ac")


@pytest.mark.parametrize("model", MODELS)
def test_twenty_paragraphs_set_a_personality_s_order_and_favourite_tags(model):
    corpus = ["ab"] * 300 + ["abc", "abd"] * 50 + [Paragraph("kim", tuple("bad"))] * 20
    pool = Item("a", 1), Item("b", 1), Item("c", 0.6), Item("d", 0.6)
    assert say(make(*corpus, model=model), *pool)[:2] == list("ab")
    assert say(make(*corpus, model=model, personality="kim"), *pool) == list("bad")


def test_the_terse_personality_says_less_than_the_thorough_one():
    optional = ["error_class", "wrong", "rule", "mapped", "application", "corr_elab", "definition"]
    offers = [(Item("correction", 1), *(Item(tag, 0.65) for tag in tags)) for tags in combinations(optional, 4)]
    orderers = (Orderer(TAGS, PARAGRAPHS, DEFAULT, name) for name in ("terse", None, "thorough"))
    terse, pooled, thorough = (sum(len(orderer.order(pool)) for pool in offers) for orderer in orderers)
    assert terse < pooled < thorough


def test_mistakes_are_named():
    with pytest.raises(PetalsError, match='Did you mean "thorough"'):
        Orderer(TAGS, PARAGRAPHS, DEFAULT, "thorugh")
    with pytest.raises(PetalsError, match="has none"):
        make(personality="kim")
    with pytest.raises(PetalsError, match='Did you mean "rule"'):
        say(ORDERERS["bigram"], "rul")
    with pytest.raises(PetalsError, match=f"limit is {MAX_POOL}"):
        say(make(), *"a" * (MAX_POOL + 1))
