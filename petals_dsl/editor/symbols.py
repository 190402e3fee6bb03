"""The names that can stand at a spot, what each means, and where it is given."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from petals_dsl.authoring.reference import function_row
from petals_dsl.authoring.showing import block_item, record_item
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.cues import SEEN
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.exchanges import IN_EXCHANGE
from petals_dsl.dsl.expressions.definitions import compile_definition
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.functions import FUNCTIONS
from petals_dsl.dsl.primitives.links import LINKS
from petals_dsl.dsl.syntax.errors import BLOCK_KINDS
from petals_dsl.dsl.syntax.parsing import keywords_after
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.dsl.values import CONSTANTS, CONTEXT, LOOP_ITEMS, Type
from petals_dsl.editor import spots
from petals_dsl.editor.petals_spots import names_given, petals_spot
from petals_dsl.editor.spots import Spot
from petals_dsl.editor.texts import name_around
from petals_dsl.editor.yaml_spots import yaml_spot

_MOST_LINES = 30
_ABOUT_AN_ERROR = {name: CONTEXT[name] for name in ("error", "learner")}
_IN_EXCHANGE = {name: kind for name, kind in IN_EXCHANGE.items() if kind}
# The names that need no giving, by section or kind of block.
_GIVEN: dict[str, Mapping[str, Type]] = {
    **dict.fromkeys(("rules", "caveats"), _ABOUT_AN_ERROR),
    **dict.fromkeys(("tags", "wordings", "questions"), CONTEXT | LOOP_ITEMS),
    **dict.fromkeys(("plan", "define"), CONTEXT),
    **dict.fromkeys(("acts", "exchange"), _IN_EXCHANGE),
    "diagnosis": {"error": Type.ERROR},
    "cues": SEEN,
}


class Symbol(NamedTuple):
    kind: str
    name: str


def spot_in(file: str, text: str, offset: int) -> Spot:
    return (petals_spot if file.lower().endswith(".petals") else yaml_spot)(text, offset)


class Names:
    """Those at one spot."""

    def __init__(self, spot: Spot, curriculum: Curriculum) -> None:
        self.spot, self._curriculum = spot, curriculum

    def offered(self) -> Iterator[Symbol]:
        seen: set[str] = set()
        for kind in self.spot.kinds:
            names = set(self._of_kind(kind)) - seen
            yield from (Symbol(kind, name) for name in sorted(names))
            seen |= names

    def meant_by(self, name: str) -> list[Symbol]:
        kinds = (kind for kind in self.spot.kinds if kind != spots.KEYWORD and name in self._of_kind(kind))
        return [Symbol(kind, name) for kind in kinds][: None if self.spot.means_all else 1]

    def about(self, symbol: Symbol) -> str:
        """In Markdown."""
        kind, name = symbol
        match kind:
            case spots.FUNCTION if name in FUNCTIONS:
                return "{} gives {}.\n\n{}".format(*function_row(name, FUNCTIONS[name]))
            case spots.FUNCTION:
                return "`exists(x)` gives true or false.\n\nWhether a word, an entry or a text is there."
            case spots.ATTRIBUTE:
                attribute = ATTRIBUTES[self._owner][name]
                return f"`{name}` is {attribute.type.value}.\n\n{attribute.about}"
            case spots.BUILT_IN_LINK:
                return f"`{name}` is a link.\n\n{self._links()[name]}"
            case spots.CONSTANT:
                return f"`{name}` is {CONSTANTS[name].type.value}."
            case spots.FIELD | spots.CHOICE:
                return self.spot.choices[name]
            case spots.VARIABLE:
                if givers := [f"`{pattern.id}`" for pattern in self._patterns() if name in pattern.names]:
                    return f"`{name}` is named by {', '.join(givers)}."
                if name == "it":
                    return "`it` is the word being tested."
                given = _GIVEN.get(self.spot.within, {})
                return f"`{name}` is {given[name].value}." if name in given else f"`{name}` is named here."
        if record := self._curriculum.records.get(kind, {}).get(name):
            item = record_item(kind, record)
            return "\n\n".join(_excerpt(item.kind, place, text, "yaml") for place, text in item.excerpts)
        if block := self._curriculum.blocks.get(kind, {}).get(name):
            return _excerpt(kind, block.location, _with_comments(block), "petals")
        return ""

    def places(self, symbol: Symbol) -> list[Location]:
        """Where the curriculum gives it: twice, if it changes a built-in entry."""
        kind, name = symbol
        if kind == spots.VARIABLE:
            blocks = (pattern.block for pattern in self._patterns() if name in pattern.names)
            given = ((block, names_given(block.origin.text, block.node.start)) for block in blocks)
            return [block.origin.locate(names[name]) if name in names else block.location for block, names in given]
        if record := self._curriculum.records.get(kind, {}).get(name):
            entries = ((field.file, field.path[:2]) for field in record.fields.values() if kind != "map")
            return list(dict.fromkeys([record.location, *(file.locate((*path, "id")) for file, path in entries)]))
        return [block.location] if (block := self._curriculum.blocks.get(kind, {}).get(name)) else []

    def _of_kind(self, kind: str) -> Collection[str]:
        if kind == "link" and self._owner is not Type.WORD:
            return ()
        match kind:
            case spots.VARIABLE:
                record = self._curriculum.records["rules"].get(self.spot.entry) if self.spot.within == "rules" else None
                named = (name for pattern in self._patterns() for name in pattern.names)
                supplied = record.get("words", ()) if record else ()
                tested = ["it"] if self.spot.within in BLOCK_KINDS else []
                return {*self.spot.variables, *named, *supplied, *tested, *_GIVEN.get(self.spot.within, ())}
            case spots.FUNCTION:
                return {*FUNCTIONS, "exists", "prose"}
            case spots.ATTRIBUTE:
                return ATTRIBUTES.get(self._owner, {})
            case spots.BUILT_IN_LINK:
                return self._links()
            case spots.CONSTANT:
                return CONSTANTS
            case spots.FIELD | spots.CHOICE:
                return self.spot.choices
            case spots.KEYWORD:
                return {word for lead_in in self.spot.lead_ins for word in keywords_after(*lead_in)}
        return self._curriculum.records.get(kind) or self._curriculum.blocks.get(kind, {})

    def _links(self) -> dict[str, str]:
        if self._owner is Type.WORDS:
            return {"word": "Each of these words."}
        return {name: link.about for name, link in LINKS.items()} if self._owner is Type.WORD else {}

    def _patterns(self) -> list[Pattern]:
        """Those whose named words can be used here. Their rule may be too broken to be read."""
        curriculum, entry = self._curriculum, self.spot.entry
        if self.spot.within == "amend":
            return [pattern for pattern in (*curriculum.malrules, *curriculum.diagnoses) if pattern.id == entry]
        if self.spot.within == "caveats":
            rules = {name for name, rule in curriculum.records["rules"].items() if entry in rule.get("caveats", ())}
        elif self.spot.within == "rules":
            rules = {entry}
        else:
            return []
        return [pattern for pattern in (*curriculum.malrules, *curriculum.diagnoses) if pattern.rule in rules]

    @cached_property
    def _owner(self) -> Type:
        """What the names before the dots come to. Anything unknown is taken for a word."""
        if not self.spot.owner:
            return Type.WORD
        first, *rest = self.spot.owner
        here = self.spot.within, self.spot.entry
        patterns = self._patterns() or [
            each for each in self._curriculum.patterns if (each.block.kind, each.id) == here
        ]
        named = {name: kind for pattern in patterns for name, kind in pattern.names.items()}
        known = {**CONTEXT, **LOOP_ITEMS, **_GIVEN.get(self.spot.within, {}), **named, **self.spot.declared}
        kind = known.get(first) or (Type.WORD if first in self.spot.variables else self._given_by(first))
        for name in rest:
            kind = attribute.type if (attribute := ATTRIBUTES.get(kind, {}).get(name)) else Type.WORD
        # A named word that was not noticed may share its name with a test.
        return Type.WORD if kind is Type.TRUTH else kind

    def _given_by(self, name: str) -> Type:
        library = self._curriculum.library
        if name in library.sources and (definition := compile_definition(library.sources[name], library)):
            return definition.body.type
        if name in FUNCTIONS:
            return FUNCTIONS[name].returns
        return ATTRIBUTES[Type.WORD][name].type if name in ATTRIBUTES[Type.WORD] else Type.WORD


def uses(symbol: Symbol, file: str, text: str, curriculum: Curriculum) -> Iterator[tuple[int, Names]]:
    """Each offset in the file at which the name means this symbol."""
    for found in re.finditer(re.escape(symbol.name), text):
        if name_around(text, found.start()) == found.span():
            names = Names(spot_in(file, text, found.start()), curriculum)
            if symbol.kind in names.spot.kinds and symbol in names.meant_by(symbol.name):
                yield found.start(), names


def _with_comments(block: Block) -> str:
    text, node = block.origin.text, block.node
    above = takewhile(lambda line: line.startswith("#"), text[: node.start].split("\n")[-2::-1])
    beside = "" if block.broken else text[node.end :].partition("\n")[0]
    return "\n".join([*reversed(list(above)), block_item(block).excerpts[0][1].rstrip() + beside])


def _excerpt(kind: str, place: Location, text: str, language: str) -> str:
    lines = text.split("\n")
    shown = "\n".join(lines[:_MOST_LINES] + ["…"] * (len(lines) > _MOST_LINES))
    return f"{kind}, in `{place.file}`\n\n````{language}\n{shown}\n````"
