"""The choices and weights that decide an ordering."""

from dataclasses import dataclass
from typing import Literal, get_args

Scorer = Literal["log-odds", "sum", "product", "average", "product-over-average", "swapper"]
Model = Literal["bigram", "trigram", "precedence"]

SCORERS: tuple[Scorer, ...] = get_args(Scorer)
MODELS: tuple[Model, ...] = get_args(Model)


@dataclass(frozen=True, slots=True)
class OrderingSettings:
    """The beam width and both smoothings are above 0."""

    scorer: Scorer = "log-odds"
    model: Model = "bigram"
    beam_width: int = 200
    # How many observations the more general estimate counts for.
    smoothing: float = 8.0
    personality_smoothing: float = 12.0
    # For log-odds.
    certainty_weight: float = 2.0
    proposition_cost: float = 1.5
    # For the thesis's five scorers.
    markov_weight: float = 2.0
    value_weight: float = 2.0
    brevity_weight: float = 1.0
