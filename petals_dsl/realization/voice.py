"""Rewords a proposition in a voice, where the voice has a well-formed phrase for it."""

from collections.abc import Iterable
from random import Random

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.voices import TEMPLATE
from petals_dsl.dsl.values import Env
from petals_dsl.model.trace import Alternative, Phrasing
from petals_dsl.realization.wording_model import WordingModel, fill


class Voice:
    def __init__(self, curriculum: Curriculum, name: str) -> None:
        self._voices, self._name = curriculum.voices, name
        self._realisers = self._voices.realisers(name)
        self._variety = self._voices.records[name].get("variety", 1)
        self._models = {
            tag: WordingModel(f"{curriculum.directory.resolve()} {name} {tag}", realiser, examples)
            for tag, realiser in self._realisers.items()
            if (examples := self._voices.examples(name, tag))
        }

    def repertoire(self) -> dict[str, list[str]]:
        """By tag or wording, every phrase that can be said for the sets of slots that its examples have."""
        return {
            tag: [each.text for slots in model.slot_sets for each in self._usable(model.alternatives(slots))]
            for tag, model in self._models.items()
            if not self._voices.is_overridden(tag)
        }

    def _usable(self, alternatives: Iterable[Alternative]) -> list[Alternative]:
        return [each for each in alternatives if not each.fault][: self._variety]

    def reword(self, tag: str, env: Env, by_rule: bool) -> tuple[str, Phrasing | None]:
        """The learned phrase, or "" where the template stands. `by_rule` says that the rule has its own."""
        if (realiser := self._realisers.get(tag)) is None:
            return "", None
        if by_rule or self._voices.is_overridden(tag):
            reason = f"the {'rule' if by_rule else 'curriculum'} has its own, which wins over {realiser}"
            return "", Phrasing(self._name, TEMPLATE, reason)
        values = {name: value for name, slot in sorted(self._voices.slots[tag].items()) if (value := slot(env))}
        alternatives = self._models[tag].alternatives(tuple(values)) if values and tag in self._models else ()
        slots = " ".join(f"{{{name}}}" for name in values) or "no slots"
        if not (usable := self._usable(alternatives)):
            return "", Phrasing(self._name, TEMPLATE, f"{realiser} has no well-formed phrase for {slots}", alternatives)
        # The same error always gets the same phrase, and over many errors each phrase comes up in proportion.
        draw = Random(ascii((env["error"].sentence, values)))
        (phrase,) = draw.choices(usable, [each.probability for each in usable])
        reason = "the likeliest well-formed phrase" if len(usable) == 1 else f"one of {len(usable)} well-formed phrases"
        return fill(phrase.text, values), Phrasing(self._name, realiser, f"{reason} for {slots}", alternatives)
