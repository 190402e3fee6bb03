"""The speller's proposals: for each misspelling, the word that was likeliest meant."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from petals_dsl.english.inflection import lemmas
from petals_dsl.identify.finders.drafts import Version
from petals_dsl.identify.finders.proposals import Offer, Proposed, rounded
from petals_dsl.model import Edit
from petals_dsl.spelling import Misspelling

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

# In log probability.
_CLEARLY_NEARER = 3
# A suggestion that falls short of the word as typed by less than this is still worth checking.
_NEARLY = 2
_MOST_ALTERNATIVES = 4
_LEAST_ALTERNATIVE = 0.02


def respellings(version: Version, misspellings: Sequence[Misspelling], model: "Model | None") -> Offer:
    """With a model, the whole sentence helps to choose each word, and to tell a slip from a rare word."""
    misspellings = [each for each in misspellings if (each.candidates if model else each.suggestions)]
    if model and misspellings:
        from petals_dsl.proofreading.guessing import scores_in_context

        tokens = [span for sentence in version.tokens() for span in sentence]
        scores = scores_in_context(model, version.text, tokens, misspellings)
    else:
        scores = [[suggestion.fit + suggestion.prior for suggestion in each.suggestions] for each in misspellings]
    scored = zip(misspellings, scores, strict=True)
    return Offer([_best_spelling(each, its) for each, its in scored if not model or max(its) + _NEARLY > each.as_typed])


def _best_spelling(misspelling: Misspelling, scores: Sequence[float]) -> Proposed:
    """Forms of one word count together. One that is clearly nearest to what was typed wins, and grammar comes later."""
    *weights, as_typed = (math.exp(score - max(scores)) for score in (*scores, misspelling.as_typed))
    weight_of = dict(zip(misspelling.candidates, weights, strict=True))
    shares: dict[str, float] = defaultdict(float)
    for suggestion, weight in weight_of.items():
        forms = [each for each in weight_of if _are_one_word(each.text, suggestion.text)]
        near = (each for each in forms if each.fit + _CLEARLY_NEARER >= max(form.fit for form in forms))
        shares[max(near, key=weight_of.__getitem__).text] += weight / (sum(weights) + as_typed)
    best, *others = sorted(shares, key=lambda text: -shares[text])
    alternatives = [text for text in others if shares[text] >= _LEAST_ALTERNATIVE][:_MOST_ALTERNATIVES]
    return Proposed(Edit(misspelling.start, misspelling.end, best), rounded(shares[best]), tuple(alternatives))


def _are_one_word(one: str, other: str) -> bool:
    return one == other or any(set(lemmas(one, upos)) & set(lemmas(other, upos)) for upos in ("NOUN", "VERB"))
