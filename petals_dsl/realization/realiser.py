"""Puts a proposition into words, and says which entries those words come from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import RULE_TEMPLATES, Entry, Idea
from petals_dsl.curriculum.voices import TEMPLATE
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.values import Env
from petals_dsl.lazy import Lazy
from petals_dsl.model import Proposition
from petals_dsl.model.prose import reworded
from petals_dsl.model.trace import Phrasing
from petals_dsl.realization.sentences import finish

# The slots that state an entry, so that the learner has then been told it.
_STATES = {
    "rule": ("rule.text", "rule.mapped"),
    "class": ("rule.class.text",),
    "caveat": ("caveat.text", "caveat.in-general"),
    "idea": ("idea.text",),
    "prerequisite": ("prerequisite.text",),
    "example": ("example", "example.text"),
}


class Said(NamedTuple):
    proposition: Proposition
    # The wording that it was said as, if not its tag's own.
    wording: str | None
    # Those that it states.
    entries: Sequence[Entry]


class _Sources(NamedTuple):
    stated: tuple[str, ...]
    uses_rule_terms: bool


class Realiser:
    def __init__(self, curriculum: Curriculum, personality: str | None = None) -> None:
        self._curriculum, self._tags, self._wordings = curriculum, curriculum.tags, curriculum.wordings
        templates = {
            (is_wording, name): template
            for is_wording, named in ((False, self._tags), (True, self._wordings))
            for name, template in named.items()
        }
        self._sources = Lazy(templates, lambda key: _sources(templates[key]))
        self._voice = None
        if name := curriculum.voices.chosen(personality):
            from petals_dsl.realization.voice import Voice

            self._voice = Voice(curriculum, name)

    def realise(self, tag: str, wording: str | None, env: Env) -> str:
        """The sentence, or "" when it cannot be produced."""
        return self.phrase(tag, wording, env)[0]

    def phrase(self, tag: str, wording: str | None, env: Env) -> tuple[str, Phrasing | None]:
        """The sentence, and what the voice had to do with it. The template decides whether there is anything to say."""
        text, by_rule = self._fill(tag, wording, env)
        if not (text and self._voice):
            return finish(text), None
        learned, phrasing = self._voice.reword(wording or tag, env, by_rule)
        return finish(reworded(learned, text) if learned else text), phrasing

    def locate(self, tag: str, wording: str | None, env: Env, phrasing: Phrasing | None) -> Location | None:
        """Where the words that `phrase` gave were written."""
        from petals_dsl.realization.wording_places import place_of_wording

        if phrasing and phrasing.realiser != TEMPLATE:
            return self._curriculum.voices.records[phrasing.voice].location
        if wording:
            return place_of_wording(self._wordings[wording], env, self._curriculum)
        _, by_rule = self._fill(tag, None, env)
        return place_of_wording(env["rule"].says[tag] if by_rule else self._tags[tag], env, self._curriculum)

    def can_say(self, tag: str, env: Env) -> bool:
        return tag in self._tags and bool(finish(self._fill(tag, None, env)[0]))

    def _fill(self, tag: str, wording: str | None, env: Env) -> tuple[str, bool]:
        """The template's text, and whether it is the rule's own wording for the tag, which wins over the tag's."""
        if wording:
            return self._wordings[wording](env), False
        own = env["rule"].says.get(tag)
        return (text, True) if own and (text := own(env)) else (self._tags[tag](env), False)

    def told(self, tag: str, wording: str | None, env: Env) -> list[Entry]:
        stated = self._sources[bool(wording), wording or tag].stated
        return [env["rule"].error_class if name == "class" else env[name] for name in stated]

    def ideas(self, tag: str, wording: str | None, env: Env) -> Iterator[Idea]:
        if self._sources[bool(wording), wording or tag].uses_rule_terms:
            yield from env["rule"].ideas
        for entry in self.told(tag, wording, env):
            yield from getattr(entry, "ideas", ())


def _sources(template: Template) -> _Sources:
    quotes = template.quotes()
    stated = tuple(name for name, slots in _STATES.items() if not quotes.isdisjoint(slots))
    return _Sources(stated, any(f"rule.{name}" in quotes for name in RULE_TEMPLATES))
