"""What kind of name can stand at a place."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from petals_dsl.dsl.values import Type

# Besides these, a section of the YAML or a kind of block is a kind of name.
VARIABLE, FUNCTION, CONSTANT, KEYWORD, CHOICE, FIELD = "variable", "function", "constant", "keyword", "choice", "field"
BUILT_IN_LINK, ATTRIBUTE = "built-in link", "attribute"


@dataclass(frozen=True)
class Spot:
    # The likeliest first.
    kinds: tuple[str, ...] = ()
    # The names that the block itself gives, each with its offset in the file.
    variables: Mapping[str, int] = field(default_factory=dict)
    # The parameters of a definition that say what they are.
    declared: Mapping[str, Type] = field(default_factory=dict)
    # The kind of block or the section that it is in, and the id of that block or entry.
    within: str = ""
    entry: str = ""
    # For an attribute, the names before the dots.
    owner: tuple[str, ...] = ()
    # Fields or values from the schema, each with its description.
    choices: Mapping[str, str] = field(default_factory=dict)
    # The code before it, and the same without earlier lines, which may have a mistake. Each has its start rule.
    lead_ins: tuple[tuple[str, str], ...] = ()
    # A block's name here is also the name of its rule.
    means_all: bool = False


NOWHERE = Spot()
