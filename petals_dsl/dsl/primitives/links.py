"""The ways from one word to others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from petals_dsl.dsl.values import TWINS, Env
from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.model import NO_WORD, Word

_LONGEST_SENTENCE_BEFORE = 400


class Link(NamedTuple):
    about: str
    follow: Callable[[Env, Word], Iterable[Word]]
    # About how many words it leads to. It sets the cost of a search.
    fan_out: int = 1
    needs: str | None = None
    # The roles that it follows. As a test, its name asks whether a word has one of them.
    roles: frozenset[str] = frozenset()


def role_link(roles: frozenset[str]) -> Link:
    about = f"Its dependents with the role {', '.join(sorted(roles))}."
    return Link(about, lambda env, word: [child for child in word.children if child.role in roles], 2, roles=roles)


def subtree(word: Word) -> list[Word]:
    """The word and all that depends on it, in sentence order."""
    found = [] if word is NO_WORD else [word]
    for member in found:
        found.extend(member.children)
    return sorted(found, key=lambda member: member.index)


def _just(word: Word) -> Sequence[Word]:
    return () if word is NO_WORD else (word,)


def _ancestors(env: Env, word: Word) -> Iterator[Word]:
    while (word := word.head) is not NO_WORD:
        yield word


def _in_sentence_before(env: Env, word: Word) -> Sequence[Word]:
    """It is parsed anew, so that the answer is the same however much of the text is being checked."""
    text, end = word.sentence.source_text, word.sentence.start
    start = max(end - _LONGEST_SENTENCE_BEFORE, 0)
    sentences = tokenise(text, max(start, text.rfind("\n", start, end) + 1), end)
    return parse([(text, sentences[-1])])[0].words[::-1] if sentences else ()


LINKS = {
    "head": Link("The word it depends on.", lambda env, word: _just(word.head)),
    "child": Link("The words that depend on it.", lambda env, word: word.children, 5),
    "sibling": Link(
        "The other words that depend on its head.",
        lambda env, word: [child for child in word.head.children if child is not word],
        5,
    ),
    "ancestor": Link("Its head, the head of that, and so on.", _ancestors, 5),
    "descendant": Link(
        "Its children, their children, and so on.",
        lambda env, word: [member for member in subtree(word) if member is not word],
        20,
    ),
    "next": Link("The word after it.", lambda env, word: _just(word.next)),
    "previous": Link("The word before it.", lambda env, word: _just(word.previous)),
    "later": Link(
        "The rest of the sentence, nearest first.", lambda env, word: word.sentence.words[word.index + 1 :], 20
    ),
    "earlier": Link(
        "The words before it in the sentence, nearest first.",
        lambda env, word: word.sentence.words[: word.index][::-1],
        20,
    ),
    "in-sentence-before": Link(
        "The words of the sentence before its own, if that ends on the same line. It is slow, so test it last.",
        _in_sentence_before,
        20,
    ),
    "twin": Link(
        "In a diagnosis, the same word in the other version of the sentence.",
        lambda env, word: _just(env[TWINS].get(word, NO_WORD)),
        needs=TWINS,
    ),
}
