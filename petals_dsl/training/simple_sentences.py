"""Short, plain sentences cut from the treebanks' long ones.

Short sentences in web text are mostly headings and fragments. A learner's are whole clauses, so without these the
network reads "My brother like football" as a noun phrase.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from petals_dsl.training.drafts import Draft, Token

_FINITE = ("VBP", "VBZ", "VBD", "MD")
_CLAUSES = ("root", "ccomp", "advcl", "conj", "parataxis")
_LINKS = ("mark", "cc", "punct", "discourse", "vocative", "conj", "parataxis")
# The chance that a phrase in this role is left out.
_OPTIONAL = {
    "parataxis": 1, "appos": 1, "list": 1, "acl": 0.7, "acl:relcl": 0.7, "advcl": 0.7, "conj": 0.6, "nmod": 0.4,
    "obl": 0.25, "amod": 0.3, "compound": 0.3,
}  # fmt: skip
_LONGEST = 16
_NOUN_FOR_PRONOUN = {"he": "NN", "she": "NN", "i": "NNS", "we": "NNS", "they": "NNS"}


class Simplifier:
    def __init__(self, drafts: Iterable[Draft], random: Random) -> None:
        self._random = random
        # Subjects such as "my sister" and "the students", by the noun's tag, to stand in for pronouns.
        self._subjects: dict[str, list[list[Token]]] = {"NN": [], "NNS": []}
        for draft in drafts:
            for token in draft.tokens:
                if token.role == "nsubj" and token.upos == "NOUN" and token.tag in self._subjects:
                    phrase = draft.phrase(token)
                    if len(phrase) == 2 and phrase[0].tag in ("DT", "PRP$") and phrase[1] is token:
                        self._subjects[token.tag].append(phrase)

    def simplify(self, draft: Draft) -> bool:
        """Cut the draft down to one of its clauses. False if that leaves no short sentence."""
        clauses = [
            token.head
            for token in draft.tokens
            if token.role in ("nsubj", "nsubj:pass") and token.head and _stands_alone(draft, token.head)
        ]
        if not clauses:
            return False
        head = self._random.choice(clauses)
        asks = head.role == "root" and "?" in draft.tokens[-1].form
        kept = [head]
        for token in kept:
            kept += [child for child in draft.children(token) if self._keeps(child, head)]
        draft.tokens = [token for token in draft.tokens if token in kept]
        head.head, head.role = None, "root"
        draft.insert(draft.tokens[-1], f"{'?' if asks else '.'} PUNCT . punct", head, step=1)
        if self._random.random() < 0.5:
            self._name_subject(draft, head)
        return 2 < len(draft.tokens) <= _LONGEST

    def _keeps(self, token: Token, clause: Token) -> bool:
        if token.head is clause and token.role in _LINKS:
            return token.tag == "HYPH"
        if token.role == "punct":
            return token.tag == "HYPH" or (token.tag == "," and token.head is not None and token.head.role == "conj")
        return self._random.random() >= _OPTIONAL.get(token.role, 0)

    def _name_subject(self, draft: Draft, head: Token) -> None:
        for pronoun in draft.children(head, "nsubj")[:1]:
            verbs = [token for token in (head, *draft.children(head, "aux", "cop")) if token.tag in _FINITE]
            if pronoun.lower not in _NOUN_FOR_PRONOUN or any(v.lower == "am" or not v.lower.isalpha() for v in verbs):
                return
            # Now and then the number is wrong, which makes an agreement error.
            tag = "NN" if self._random.random() < 0.25 else _NOUN_FOR_PRONOUN[pronoun.lower]
            if self._subjects[tag] and not draft.children(pronoun):
                determiner, noun = self._random.choice(self._subjects[tag])
                noun = replace(noun, form=noun.lower, head=head, role=pronoun.role)
                place = draft.tokens.index(pronoun)
                draft.tokens[place : place + 1] = [replace(determiner, form=determiner.lower, head=noun), noun]


def _stands_alone(draft: Draft, head: Token) -> bool:
    if head.role not in _CLAUSES or not any(t.tag in _FINITE for t in (head, *draft.children(head, "aux", "cop"))):
        return False
    return head.role == "root" or not any(token.tag.startswith("W") for token in draft.phrase(head))
