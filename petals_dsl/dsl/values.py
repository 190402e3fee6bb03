"""The language's types, and what a compiled expression is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from petals_dsl.dsl.code import Code, code
from petals_dsl.dsl.facts import ANYTHING, Facts
from petals_dsl.model import LEVELS, Word

# Named values. Keys that start with "#" belong to the evaluator, and no author can write them.
Env = dict[str, Any]
# Every compiled function takes the named values and the word being tested.
Run = Callable[[Env, Word], Any]

NAMED_WORDS = "#words"
TWINS = "#twins"
CAN_SAY = "#can-say"
WATCHED = "#watched"


class Type(Enum):
    """Each value reads well after "is" in a message."""

    TRUTH = "true or false"
    NUMBER = "a number"
    TEXT = "text"
    LEVEL = "a level"
    WORD = "a word"
    WORDS = "several words"
    LIST = "a word list"
    ERROR = "the error"
    LEARNER = "the learner"
    RULE = "a rule"
    CLASS = "an error class"
    CAVEAT = "a caveat"
    IDEA = "an idea"
    EXAMPLE = "an example"
    PART = "a part of a dialogue"
    RULES = "several rules"
    CAVEATS = "several caveats"
    IDEAS = "several ideas"
    EXAMPLES = "several examples"


# What a loop goes over, with its item's type and the name by which wordings know the item.
LOOPS = {
    Type.RULES: (Type.RULE, "prerequisite"),
    Type.CAVEATS: (Type.CAVEAT, "caveat"),
    Type.IDEAS: (Type.IDEA, "idea"),
    Type.EXAMPLES: (Type.EXAMPLE, "example"),
}
CONTEXT = {"error": Type.ERROR, "learner": Type.LEARNER, "rule": Type.RULE}
LOOP_ITEMS = {name: kind for kind, name in LOOPS.values()}


class WordList(NamedTuple):
    words: frozenset[str]
    pairs: Mapping[str, str]
    # What the pairs look up is said to the learner, and so is translated.
    is_prose: bool = False


@dataclass(slots=True)
class Compiled:
    type: Type
    code: Code
    # The value, when it is known without running.
    constant: Any = None
    # Which value this reads, as `facts` names it.
    path: str | None = None
    facts: Facts = ANYTHING
    # The condition holds exactly when its facts do, so they can stand in for it.
    exact: bool = False
    # A weaker test that reads only the tested word's own text and labels, so its answer can be remembered.
    screen: Code | None = None
    # The only texts it can be, where they are a closed set.
    choices: frozenset[str] | None = None


def constant(kind: Type, value: Any) -> Compiled:
    return Compiled(kind, code("{}", value), constant=value)


def describe(kind: Type, value: Any) -> str:
    """A value as a trace shows it. A word is shown by the `Vocabulary`."""
    match kind:
        case Type.TRUTH:
            return "true" if value else "false"
        case Type.NUMBER:
            return f"{value:.3g}"
        case Type.LEVEL:
            return LEVELS[max(0, min(int(value), len(LEVELS) - 1))]
        case Type.TEXT:
            return f'"{value}"' if value else "nothing"
        case Type.WORDS:
            return '"' + " ".join(word.text for word in value) + '"' if value else "nothing"
    if kind in LOOPS:
        return ", ".join(item.id for item in value) or "nothing"
    return getattr(value, "id", kind.value) or "nothing"


CONSTANTS = {
    "true": constant(Type.TRUTH, True),
    "false": constant(Type.TRUTH, False),
    **{level: constant(Type.LEVEL, index) for index, level in enumerate(LEVELS)},
}


RESERVED = frozenset({"it", *CONTEXT, *CONSTANTS})
