"""Word lists and look-up tables, with what they include and remove."""

from collections.abc import Mapping

from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.values import WordList
from petals_dsl.english.spelling import normalise
from petals_dsl.lazy import Lazy

MAX_DEPTH = 12


def word_lists(records: Mapping[str, Record], problems: list[Diagnostic]) -> Mapping[str, WordList]:
    """Each is made when it is first used, but every problem is found now."""
    includes: dict[str, list[str]] = {}

    def follow(name: str, within: tuple[str, ...]) -> None:
        if name in includes:
            return
        included = []
        for item in records[name].items("includes"):
            if item.value not in records:
                hint = did_you_mean(item.value, records, "Check its spelling.")
                problem = "unknown-reference", item.location, f'There is no list "{item.value}".', hint
                problems.append(Diagnostic(*problem))
            elif item.value in within or len(within) > MAX_DEPTH:
                message = f"These lists include one another without end: {' -> '.join([*within, item.value])}."
                problems.append(Diagnostic("cycle", item.location, message, "Remove one of the links."))
            else:
                follow(item.value, (*within, item.value))
                included.append(item.value)
        includes[name] = included

    def make(name: str) -> WordList:
        return _word_list(records[name], [lists[each] for each in includes[name]], problems)

    for name in records:
        follow(name, (name,))
    lists = Lazy(records, make)
    # Making one finds what it cannot remove. In this order, a long chain of lists needs no deep recursion.
    for name, included in includes.items():
        if records[name].get("remove") or any(includes[each] for each in included):
            lists[name]
    return lists


def _word_list(record: Record, included: list[WordList], problems: list[Diagnostic]) -> WordList:
    given = record.get("built-in pairs", {}) | record.get("pairs", {})
    pairs = {word: value for each in included for word, value in each.pairs.items()}
    pairs.update(zip(_normalised(*given), given.values(), strict=False))
    words = set(_normalised(*record.get("built-in words", ()), *record.get("words", ())))
    words.update(pairs, *(each.words for each in included))
    for item in record.items("remove"):
        if normalise(item.value) not in words:
            hint = did_you_mean(item.value, words, "Check its spelling.")
            message = f'"{item.value}" is not in this list.'
            problems.append(Diagnostic("unknown-reference", item.location, message, hint))
    removed = set(_normalised(*record.get("remove", ())))
    for word in removed:
        pairs.pop(word, None)
    return WordList(
        frozenset(words - removed), pairs, record.get("prose", False) or any(each.is_prose for each in included)
    )


def _normalised(*words: str) -> list[str]:
    return normalise("\0".join(words)).split("\0") if words else []
