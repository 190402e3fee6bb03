"""Lists every word of a Hunspell dictionary. Its usual readers can only look one up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_NEVER_SUGGESTED, _ONLY_IN_NUMBERS = "!", "c"


class _Suffix(NamedTuple):
    dropped: str
    added: str
    condition: re.Pattern[str]


def entries(stems: str, affixes: str) -> Iterator[tuple[str, bool]]:
    """Each form, with whether it is taboo. The arguments are the text of the .dic and .aff files."""
    prefixes, suffixes = {}, defaultdict(list)
    for line in affixes.splitlines():
        match line.split():
            case ["PFX", flag, _, added, _]:
                prefixes[flag] = added
            case ["SFX", flag, dropped, added, condition]:
                suffixes[flag].append(_Suffix(dropped.strip("0"), added, re.compile(condition + "$")))
    for line in stems.splitlines()[1:]:
        stem, _, flags = line.partition("/")
        if _ONLY_IN_NUMBERS in flags:
            continue
        rules = (rule for flag in flags for rule in suffixes[flag] if rule.condition.search(stem))
        forms = [stem, *(stem.removesuffix(rule.dropped) + rule.added for rule in rules)]
        for prefix in ["", *(prefixes[flag] for flag in flags if flag in prefixes)]:
            yield from ((prefix + form, _NEVER_SUGGESTED in flags) for form in forms)
