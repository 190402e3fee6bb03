"""The curriculum's own names for the parser's labels, so that what an author is shown is what a rule can say."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from petals_dsl.dsl.primitives.links import Link
from petals_dsl.dsl.primitives.wordforms import choices_in
from petals_dsl.dsl.syntax.tree import Block, Node
from petals_dsl.model import Word


class Labels(NamedTuple):
    form: str
    kind: str
    job: str


class Vocabulary:
    """A label that no definition or link names is shown as the parser gives it."""

    def __init__(self, definitions: Mapping[str, Block], links: Mapping[str, Link]) -> None:
        self._definitions, self._links = definitions, links

    def labels(self, word: Word) -> Labels:
        keys = ("tag", word.tag), ("class", word.upos), ("role", word.role)
        return Labels(*(self._names.get(key, key[1]) for key in keys))

    def describe(self, word: Word) -> str:
        form, _, job = self.labels(word)
        details = ", ".join(part for part in (word.lemma, form, job) if part)
        return f'"{word.text}" ({details})' if word.text else "nothing"

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        """The narrowest name of a tag or a class ("past", not "verb"), and the widest of a role ("subject")."""
        named = [
            *((-len(link.roles), name, "role", link.roles) for name, link in self._links.items()),
            *((len(labels), name, field, labels) for name, field, labels in self._label_tests()),
        ]
        return {(field, label): name for _, name, field, labels in sorted(named, reverse=True) for label in labels}

    def _label_tests(self) -> Iterator[tuple[str, str, frozenset[str]]]:
        for name, block in self._definitions.items():
            body: Node = block.node.children[-1]
            if body.kind == "field" and body.children[0].value in ("tag", "class"):
                field, value = body.children
                labels = [item.value for item in value.children] or choices_in(value.value)
                yield name, field.value, frozenset(labels)
