"""Reads the tagged comments in `corpus/comments/`, from which the cutting and tagging of others is learnt."""

import re
from collections.abc import Collection

from petals_dsl.curriculum.corpus import tag_speller
from petals_dsl.diagnostics import Diagnostic, InputError, Location, did_you_mean
from petals_dsl.tables import read_table

# Each proposition's text and tag.
Labelled = list[tuple[str, str]]

_COLUMNS = {"comment": ("comment",), "tags": ("tags",)}
_MARK = re.compile(r"\[([\w-]+)\??\]")
_LAYOUT = 'Under "comment", put a tag before each proposition: [application] It is plural, [correction] so use "are".'


def read_comments(text: str, name: str, known_tags: Collection[str]) -> tuple[list[Labelled], list[Diagnostic]]:
    """The sound comments of one table, and the problems of the others.

    A "tags" column overrules the tags in brackets, as that is where a teacher corrects a personality's file.
    """
    try:
        rows = read_table(text, name, _COLUMNS, required=("comment",))
    except InputError as error:
        return [], [Diagnostic("bad-corpus", error.location, error.cause, _LAYOUT)]
    spelt = tag_speller(known_tags)
    comments, problems = [], []
    for line, cells in rows:
        before, *parts = _MARK.split(cells["comment"])
        texts, place = [part.strip() for part in parts[1::2]], Location(name, line, 1)
        written = re.findall(r"[^\s,;]+", cells.get("tags", "")) or parts[::2]
        tags = list(map(spelt, written))
        if before or not texts or not all(texts):
            problems.append(Diagnostic("bad-corpus", place, "Each proposition needs both a tag and words.", _LAYOUT))
        elif len(tags) != len(texts):
            message = f'There are {len(texts)} tags in square brackets, but {len(tags)} under "tags".'
            hint = "Give each proposition one tag in both places, and keep square brackets for tags."
            problems.append(Diagnostic("bad-corpus", place, message, hint))
        elif not all(tags):
            unknown = written[tags.index("")]
            hint = did_you_mean(unknown, known_tags, "Keep square brackets for tags.")
            problems.append(Diagnostic("unknown-tag", place, f'There is no tag called "{unknown}".', hint))
        else:
            comments.append(list(zip(texts, tags, strict=True)))
    return comments, problems
