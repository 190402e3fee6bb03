"""Voices: which realiser words each tag, and the slots and example phrases that it learns from."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from petals_dsl.curriculum.layers import Layer, is_own
from petals_dsl.curriculum.records import Record
from petals_dsl.curriculum.snippets import template_of
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.expressions.scope import Scope

if TYPE_CHECKING:
    from petals_dsl.curriculum.phrase_corpus import ExamplePhrase

TEMPLATE = "template"
# A template that reads one of these passes on what an author wrote about the language.
_STATEMENTS = ("rule.", "caveat", "example", "idea", "prerequisite")


class Voices:
    """In a curriculum that is known to be sound, nothing is compiled or read until a voice is used."""

    def __init__(self, layer: Layer, scope: Scope) -> None:
        self._layer, self._scope = layer, scope
        self.records = layer.records["voices"]
        self._entries = layer.records["wordings"] | layer.records["tags"]
        self._setting = layer.settings.get("voice")

    def chosen(self, personality: str | None) -> str | None:
        """The personality's own voice, or else the curriculum's."""
        return personality if personality in self.records else self._setting.value if self._setting else None

    def realisers(self, voice: str) -> dict[str, str]:
        """By tag or wording, for those that do not use their template."""
        return {tag: name for tag, name in self.records[voice].get("realisers", {}).items() if name != TEMPLATE}

    def is_overridden(self, tag: str) -> bool:
        """Its template is the author's own, but its slots, if it has any, are not."""
        own = {key for key, field in self._entries[tag].fields.items() if is_own(field)}
        return "text" in own and "slots" not in own

    @cached_property
    def slots(self) -> dict[str, dict[str, Template]]:
        """By tag or wording, and then by name."""
        return {tag: self._slots_of(entry) for tag, entry in self._entries.items()}

    def _slots_of(self, entry: Record) -> dict[str, Template]:
        slots = entry.fields["slots"].fields() if "slots" in entry.fields else {}
        return {name: template_of(slot, self._scope) for name, slot in slots.items()}

    @cached_property
    def _read(self) -> list[tuple[list["ExamplePhrase"], list[Diagnostic]]]:
        from petals_dsl.curriculum.phrase_corpus import read_phrases

        layer = self._layer
        return [read_phrases(layer.texts[name], name, self.records, self.slots) for name in layer.phrases]

    def examples(self, voice: str, tag: str) -> list[str]:
        return [phrase.text for phrases, _ in self._read for phrase in phrases if phrase[:2] == (voice, tag)]

    def mistakes(self, templates: Mapping[str, Template]) -> Iterator[Diagnostic]:
        """`templates` holds those of the tags and the wordings."""
        for tag, slots in self.slots.items():
            is_reworded = slots and not self.is_overridden(tag)
            if is_reworded and any(quote.startswith(_STATEMENTS) for quote in templates[tag].quotes()):
                message = f'"{tag}" passes on a rule\'s own words, which are never reworded.'
                place = self._entries[tag].fields["slots"].key_location
                yield Diagnostic("bad-phrase", place, message, 'Remove its "slots".')
        # A broken entry may be the voice or the slot that the rest would miss.
        if any(problem.severity == "error" for problem in self._layer.problems):
            return
        if self._setting and (name := self._setting.value) not in self.records:
            hint = did_you_mean(name, self.records, 'Add it under "voices:", or remove this line.')
            yield Diagnostic("unknown-reference", self._setting.location, f'There is no voice "{name}".', hint)
        # The built-in phrases for a tag that the author has replaced are only left unused.
        problems = [problem for _, found in self._read for problem in found if is_own(problem.location)]
        yield from problems or self._choices_without_phrases()

    def _choices_without_phrases(self) -> Iterator[Diagnostic]:
        for voice, record in self.records.items():
            for tag in self.realisers(voice):
                place = record.fields["realisers"].fields()[tag].key_location
                if tag not in self._entries:
                    hint = did_you_mean(tag, self._entries, 'Declare it under "tags:" or "wordings:".')
                    yield Diagnostic("unknown-tag", place, f'There is no tag or wording "{tag}".', hint)
                elif is_own(place) and not self.examples(voice, tag):
                    message = f'The voice "{voice}" has no phrases for "{tag}".'
                    hint = f'Add some in corpus/phrases/{voice}.tsv, or choose "{TEMPLATE}".'
                    yield Diagnostic("bad-phrase", place, message, hint)
