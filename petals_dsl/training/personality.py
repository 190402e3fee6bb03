"""From a teacher's comments to a corpus file that they can edit."""

from collections.abc import Sequence
from pathlib import Path

from petals_dsl.curriculum.corpus import MAX_PARAGRAPH_TAGS
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.comments import CommentTagger, Tagged
from petals_dsl.files import read_text
from petals_dsl.tables import read_table

COLUMNS = ("author", "tags", "doubtful", "comment")
_COMMENT = {"comment": ("comment", "comments", "feedback", "explanation", "note", "notes", "text")}


def tag_file(path: Path, tagger: CommentTagger) -> list[list[Tagged]]:
    """A table has one comment a row, and any other file one a line."""
    name, text = str(path), read_text(path)
    comments = list(enumerate(text.splitlines(), 1))
    if path.suffix.lower() in (".csv", ".tsv"):
        comments = [(line, cells["comment"]) for line, cells in read_table(text, name, _COMMENT, required=_COMMENT)]
    tagged = []
    for line, comment in comments:
        propositions = tagger.tag(comment)
        if len(propositions) > MAX_PARAGRAPH_TAGS:
            cause = f"This comment has over {MAX_PARAGRAPH_TAGS} propositions. Give each error's comment its own line."
            raise InputError(Location(name, line), cause)
        tagged += [propositions] if propositions else []
    if not tagged:
        raise InputError(Location(name), "There are no comments in this file.")
    return tagged


def corpus_row(author: str, comment: Sequence[Tagged]) -> tuple[str, ...]:
    """Only the first two cells are read back. The others help the teacher to check them."""
    doubts = (f"{number}: {each.tag} or {each.rival}?" for number, each in enumerate(comment, 1) if each.doubtful)
    marked = (f"[{each.tag}{'?' if each.doubtful else ''}] {each.text}" for each in comment)
    return author, " ".join(each.tag for each in comment), " ".join(doubts), " ".join(marked)
