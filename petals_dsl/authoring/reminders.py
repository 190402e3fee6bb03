"""Wording that `new-rule` wrote, which is true but teaches little."""

import re
from collections.abc import Iterator, Mapping

from petals_dsl.curriculum.layers import is_own
from petals_dsl.diagnostics import Diagnostic, Location

REMINDER = "# REWORD:"
_MARKED = re.compile(rf"\s*(?={REMINDER})")


def reminders(texts: Mapping[str, str]) -> Iterator[Diagnostic]:
    for name, text in texts.items():
        for number, line in enumerate(text.splitlines() if REMINDER in text else (), 1):
            if (indent := _MARKED.match(line)) and is_own(place := Location(name, number, indent.end() + 1)):
                hint = "Change the line below as this comment says, and then delete the comment."
                yield Diagnostic("draft-wording", place, "This wording is only a draft.", hint, "warning")
