"""Word documents."""

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE

from petals_dsl.identify.readers.pieces import FEEDBACK_INITIALS, as_submission
from petals_dsl.identify.readers.word_package import open_word, refusing_damage
from petals_dsl.identify.readers.word_runs import AUTHOR, PARAGRAPH, RUN, TEXTS, pieces_of, text_in
from petals_dsl.model import Submission
from petals_dsl.model.inputs import Remark


def read_word(data: bytes, name: str) -> Submission:
    """One line for each paragraph with text in it, in tables too. Tracked changes correct it."""
    document = open_word(data, name)
    with refusing_damage(name):
        pieces, comments = pieces_of(document), _comments(document)
    return as_submission(pieces, name, comments)


def _comments(document: Document) -> dict[str, Remark]:
    """By their ids, and without those that a hand-out added."""
    if not any(each.reltype == RELATIONSHIP_TYPE.COMMENTS for each in document.part.rels.values()):
        return {}
    comments = {}
    for comment in document.comments:
        if comment.initials != FEEDBACK_INITIALS:
            lines = (
                "".join(text_in(child) for run in paragraph.iter(RUN) for child in run if child.tag != TEXTS[1])
                for paragraph in comment._comment_elm.iter(PARAGRAPH)
            )
            text = "\n".join(" ".join(line.split()) for line in lines if line.strip())
            comments[str(comment.comment_id)] = Remark(comment._comment_elm.get(AUTHOR, ""), text, 0, 0)
    return comments
