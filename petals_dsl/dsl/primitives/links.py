"""The ways from one word to others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from petals_dsl.dsl.code import ALWAYS, IT, Code, Variable, about, block, call, code, when
from petals_dsl.dsl.values import TWINS
from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.model import NO_WORD, Word

_LONGEST_SENTENCE_BEFORE = 400
_CHILDREN = code("{}.children", IT)


class Link(NamedTuple):
    about: str
    # The words that it leads to from `IT`, of which only those that it `keeps` count.
    words: Code
    # About how many words it leads to. It sets the cost of a search.
    fan_out: int = 1
    needs: str | None = None
    # The roles that it follows. As a test, its name asks whether a word has one of them.
    roles: frozenset[str] = frozenset()
    keeps: Code = ALWAYS

    def each(self, word: Variable, *statements: Code) -> Code:
        """A loop that runs the statements with `word` as each word that the link leads to from `IT`."""
        return block(code("for {} in {}", word, self.words), when(about(word, self.keeps), *statements))


def role_link(roles: frozenset[str]) -> Link:
    about = f"Its dependents with the role {', '.join(sorted(roles))}."
    return Link(about, _CHILDREN, 2, roles=roles, keeps=code("({}.role in {})", IT, roles))


def subtree(word: Word) -> list[Word]:
    """The word and all that depends on it, in sentence order."""
    found = [] if word is NO_WORD else [word]
    for member in found:
        found.extend(member.children)
    return sorted(found, key=lambda member: member.index)


def _to_one(about: str, word: Code, needs: str | None = None) -> Link:
    return Link(about, code("({},)", word), needs=needs, keeps=code("({} is not NO_WORD)", IT))


def _siblings(word: Word) -> list[Word]:
    return [child for child in word.head.children if child is not word]


def _descendants(word: Word) -> list[Word]:
    return [member for member in subtree(word) if member is not word]


def _ancestors(word: Word) -> Iterator[Word]:
    while (word := word.head) is not NO_WORD:
        yield word


def _in_sentence_before(word: Word) -> Sequence[Word]:
    """It is parsed anew, so that the answer is the same however much of the text is being checked."""
    text, end = word.sentence.source_text, word.sentence.start
    start = max(end - _LONGEST_SENTENCE_BEFORE, 0)
    sentences = tokenise(text, max(start, text.rfind("\n", start, end) + 1), end)
    return parse([(text, sentences[-1])])[0].words[::-1] if sentences else ()


LINKS = {
    "head": _to_one("The word it depends on.", code("{}.head", IT)),
    "child": Link("The words that depend on it.", _CHILDREN, 5),
    "sibling": Link("The other words that depend on its head.", call(_siblings, IT), 5),
    "ancestor": Link("Its head, the head of that, and so on.", call(_ancestors, IT), 5),
    "descendant": Link("Its children, their children, and so on.", call(_descendants, IT), 20),
    "next": _to_one("The word after it.", code("{}.next", IT)),
    "previous": _to_one("The word before it.", code("{}.previous", IT)),
    "later": Link("The rest of the sentence, nearest first.", code("{0}.sentence.words[{0}.index + 1 :]", IT), 20),
    "earlier": Link(
        "The words before it in the sentence, nearest first.", code("{0}.sentence.words[: {0}.index][::-1]", IT), 20
    ),
    "in-sentence-before": Link(
        "The words of the sentence before its own, if that ends on the same line. It is slow, so test it last.",
        call(_in_sentence_before, IT),
        20,
    ),
    "twin": _to_one(
        "In a diagnosis, the same word in the other version of the sentence.",
        code("env[{}].get({}, NO_WORD)", TWINS, IT),
        TWINS,
    ),
}
