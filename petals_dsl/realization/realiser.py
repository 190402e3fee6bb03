"""Puts a proposition into words, and says which entries those words come from."""

from collections.abc import Iterator
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import RULE_TEMPLATES, Entry, Idea
from petals_dsl.dsl.templates import Template
from petals_dsl.dsl.values import Env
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


class _Sources(NamedTuple):
    stated: tuple[str, ...]
    uses_rule_terms: bool


class Realiser:
    def __init__(self, curriculum: Curriculum) -> None:
        self._tags, self._wordings = curriculum.tags, curriculum.wordings
        self._sources = {
            (is_wording, name): _sources(template)
            for is_wording, templates in ((False, self._tags), (True, self._wordings))
            for name, template in templates.items()
        }

    def realise(self, tag: str, wording: str | None, env: Env) -> str:
        """The sentence, or "" when it cannot be produced. A rule's own wording for the tag wins over the tag's."""
        if wording:
            return finish(self._wordings[wording](env))
        own = env["rule"].says.get(tag)
        return finish((own and own(env)) or self._tags[tag](env))

    def can_say(self, tag: str, env: Env) -> bool:
        return tag in self._tags and bool(self.realise(tag, None, env))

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
