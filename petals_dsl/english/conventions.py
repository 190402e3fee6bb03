"""One annotation convention: that of the current English Web Treebank."""

from collections.abc import Sequence

from petals_dsl.english.conllu_rows import Row

_INDEFINITE_PRONOUNS = {start + end for start in ("some", "any", "every", "no") for end in ("thing", "one", "body")}
_RENAMED_ROLES = {
    "obl:tmod": "obl:unmarked",
    "obl:npmod": "obl:unmarked",
    "nmod:tmod": "nmod:unmarked",
    "nmod:npmod": "nmod:unmarked",
    "flat:foreign": "flat",
}
_FINITE_CLAUSES = ("root", "conj", "advcl", "acl:relcl", "parataxis")


def harmonise(rows: Sequence[Row]) -> None:
    """Rewrite a sentence's labels where treebanks differ, so that one construction always gets one analysis."""
    for row in rows:
        row.role = _RENAMED_ROLES.get(row.role, row.role)
        if row.tag == "TO" and row.role == "case":
            row.upos, row.tag = "ADP", "IN"
        elif row.tag == "WRB" and row.role == "mark":
            row.upos, row.role = "ADV", "advmod"
        elif row.upos == "NOUN" and row.form.lower() in _INDEFINITE_PRONOUNS:
            row.upos = "PRON"
    _mark_present_tense(rows)


def _mark_present_tense(rows: Sequence[Row]) -> None:
    """The verb of "she go" is VBP, as that of "they go" is. The treebank of learners' speech calls it VB."""
    # "You" may be the subject of a command.
    with_subject = {row.head for row in rows if row.role == "nsubj" and row.form.lower() != "you"}
    helped: set[int | None] = set()
    for index, row in enumerate(rows):
        clause = row.head if row.role == "aux" else index
        if row.tag == "VB" and row.form.lower() != "be" and clause is not None and clause not in helped:
            joined = row.role == "conj" and row.head not in helped and rows[row.head or 0].tag in ("VBP", "VBZ")
            if joined or (clause in with_subject and rows[clause].role in _FINITE_CLAUSES):
                row.tag = "VBP"
        if row.role.startswith("aux") or row.tag == "TO":
            helped.add(row.head)
