"""Word lists and look-up tables, with what they include and remove."""

from collections.abc import Mapping

from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.values import WordList
from petals_dsl.english.spelling import normalise

MAX_DEPTH = 12


def word_lists(records: Mapping[str, Record], problems: list[Diagnostic]) -> dict[str, WordList]:
    made: dict[str, WordList] = {}

    def make(record: Record, within: tuple[str, ...]) -> WordList:
        if record.id not in made:
            included = []
            for item in record.items("includes"):
                if item.value not in records:
                    hint = did_you_mean(item.value, records, "Check its spelling.")
                    problem = "unknown-reference", item.location, f'There is no list "{item.value}".', hint
                    problems.append(Diagnostic(*problem))
                elif item.value in within or len(within) > MAX_DEPTH:
                    message = f"These lists include one another without end: {' -> '.join([*within, item.value])}."
                    problems.append(Diagnostic("cycle", item.location, message, "Remove one of the links."))
                else:
                    included.append(make(records[item.value], (*within, item.value)))
            made[record.id] = _word_list(record, included, problems)
        return made[record.id]

    return {name: make(record, (name,)) for name, record in records.items()}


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
