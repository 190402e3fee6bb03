"""The words that a non-word might stand for."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from heapq import nlargest
from string import ascii_lowercase

from petals_dsl.cache import cached_table
from petals_dsl.english import inflection
from petals_dsl.english.endings import possible_stems
from petals_dsl.spelling.data import table, weight, word_list
from petals_dsl.spelling.lexicon import all_listings, frequency, is_listed, is_plain_word, version
from petals_dsl.spelling.neighbours import is_common_pair

# Weighing slips is the slow part, so only this many go on to it, chosen by a rough cost for each edit.
_SHORTLIST, _EDIT_COST = 20, 4.0
_REGULAR_FORMS = [
    ("ed", "VERB", ("VBD", "VBN")),
    ("en", "VERB", ("VBN",)),
    ("ing", "VERB", ("VBG",)),
    ("s", "VERB", ("VBZ",)),
    ("s", "NOUN", ("NNS",)),
    ("er", "ADJ", ("JJR",)),
    ("est", "ADJ", ("JJS",)),
]


def similar_words(typed: str) -> list[str]:
    """Common words that look or sound like it."""
    # Imported here, as a text with no misspelling need not wait for it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    reach = 2 if len(typed) < 6 else 3 if len(typed) < 9 else 4
    edits: dict[str, float] = {}
    for initial in {typed[0], *table("weights")["initials"].get(typed[0], "")}:
        most = reach if initial == typed[0] else max(reach - 1, 2)
        for length in range(len(typed) - min(most, 2), len(typed) + min(most, 3) + 1):
            found = process.extract(
                typed, _group(f"{initial}{length}"), scorer=OSA.distance, score_cutoff=most, limit=30
            )
            edits |= {word: distance for word, distance, _ in found}
    for word in _group(f"={_sound(typed)}"):
        edits[word] = min(OSA.distance(typed, word) * 0.6, 2)
    starts = [typed[1:], typed[1::-1] + typed[2:]]
    starts += [letter + rest for letter in ascii_lowercase for rest in (typed, typed[1:])]
    edits |= {word: 1 for word in starts if is_plain_word(word) and word not in edits}
    edits.pop(typed, None)
    return nlargest(_SHORTLIST, edits, key=lambda word: (frequency(word) - _EDIT_COST * edits[word], word))


def true_forms(typed: str) -> Iterator[str]:
    """For a regular ending on a word that takes none: "buyed", "borned", "childs", "informations"."""
    for ending, upos, tags in _REGULAR_FORMS:
        for stem in filter(is_plain_word, possible_stems(typed, ending)):
            for lemma in inflection.lemmas(stem, upos):
                forms = [form for tag in tags for form in inflection.forms(lemma, tag)]
                if typed not in forms and (lemma == stem or stem in forms):
                    yield from filter(is_plain_word, forms if lemma == stem else [stem])
    if typed.endswith("s") and _has_no_plural(typed[:-1]) and f"{typed[:-1]}'s" not in word_list("contractions"):
        yield typed[:-1]


def _has_no_plural(word: str) -> bool:
    if word in word_list("uncountable") or (len(word) > 3 and inflection.is_uninflected(word)):
        return True
    # Adjectives with these endings pass freely into nouns: "classics", "professionals".
    is_adjective = word in inflection.lemmas(word, "ADJ") and not word.endswith(("ic", "al"))
    return is_adjective and frequency(word) > weight("frequency", "everyday") and not inflection.lemmas(word, "VERB")


def separate_words(typed: str) -> Iterator[str]:
    """For two words written as one."""
    for cut in range(1, len(typed)):
        first, second = typed[:cut], typed[cut:]
        if _stands_alone(first) and _stands_alone(second) and len(second) > 1 and is_common_pair(first, second):
            yield f"{first} {second}"


def _sound(word: str) -> str:
    from jellyfish import metaphone

    # It takes a final "gh" for a hard g.
    return metaphone(word.removesuffix("gh") + "f" if word.endswith("ugh") else word)


def _stands_alone(word: str) -> bool:
    return word in word_list("short_words") if len(word) < 3 else is_plain_word(word)


@cache
def _group(key: str) -> list[str]:
    return (_index()(key) or "").split()


@cache
def _index() -> Callable[[str], str | None]:
    return cached_table("spelling index", version(), _build_index)


def _build_index() -> dict[str, str]:
    """Words worth suggesting, commonest first, by their initial and length, and by their sound."""
    groups = defaultdict(list)
    rarest, rarest_odd = weight("frequency", "rarest_suggestion"), weight("frequency", "rarest_name_suggested")
    for word in sorted(filter(is_listed, all_listings()), key=frequency, reverse=True):
        if frequency(word) >= (rarest if is_plain_word(word) or "'" in word else rarest_odd):
            groups[f"{word[0]}{len(word)}"].append(word)
            groups[f"={_sound(word)}"].append(word)
    return {key: " ".join(group) for key, group in groups.items()}
