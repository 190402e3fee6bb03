"""An annotated sentence that can be edited while its tree stays whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from petals_dsl.english.conllu_rows import Row
from petals_dsl.english.lemmatiser import lemma_of
from petals_dsl.english.spelling import normalise


@dataclass(slots=True, eq=False)
class Token:
    form: str
    lower: str
    lemma: str
    upos: str
    tag: str
    role: str
    head: "Token | None" = None

    def respell(self, form: str, tag: str = "", upos: str = "") -> None:
        self.form = form[:1].upper() + form[1:] if self.form.istitle() and self.form != "I" else form
        self.lower = form.lower()
        self.tag = tag or self.tag
        self.upos = upos or self.upos


class Draft:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.tokens = []
        for row in rows:
            lower = normalise(row.form)
            lemma = row.lemma.lower() or lemma_of(lower, row.tag)
            self.tokens.append(Token(row.form, lower, lemma, row.upos, row.tag, row.role))
        for token, row in zip(self.tokens, rows, strict=True):
            if row.head is not None and row.head >= 0:
                token.head = self.tokens[row.head]

    def children(self, head: Token | None, *roles: str) -> list[Token]:
        """The dependents with one of these roles, whatever its subtype, or all of them."""
        return [t for t in self.tokens if t.head is head and (not roles or t.role.startswith(roles))]

    def phrase(self, head: Token) -> list[Token]:
        below = [head]
        for token in below:
            below += self.children(token)
        return sorted(below, key=self.tokens.index)

    def beside(self, token: Token, step: int) -> Token | None:
        index = self.tokens.index(token) + step
        return self.tokens[index] if 0 <= index < len(self.tokens) else None

    def insert(self, before: Token, entry: str, head: Token | None, step: int = 0) -> None:
        """Add a word, given as "form UPOS tag role", `step` places from `before`."""
        form, upos, tag, role = entry.split()
        self.tokens.insert(self.tokens.index(before) + step, Token(form, form.lower(), form, upos, tag, role, head))

    def remove(self, token: Token) -> None:
        if token.head:
            for child in self.children(token):
                child.head = token.head
            self.tokens.remove(token)

    def move_after(self, token: Token, anchor: Token) -> None:
        if token is not anchor:
            self.tokens.remove(token)
            self.tokens.insert(self.tokens.index(anchor) + 1, token)

    def heads(self) -> list[int]:
        """Each token's head. The root points at itself."""
        places = {token: index for index, token in enumerate(self.tokens)}
        return [places[token.head or token] for token in self.tokens]
