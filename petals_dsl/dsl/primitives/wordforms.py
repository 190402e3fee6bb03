"""Spelling and inflection, as the language's functions offer them."""

from collections.abc import Sequence
from functools import lru_cache

from petals_dsl.english import inflection
from petals_dsl.english.spelling import normalise
from petals_dsl.english.token_pattern import TOKEN
from petals_dsl.model import NO_WORD, Sentence, Word

_CLASS_OF_TAG = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJ", "RB": "ADV"}
_CLITICS = frozenset({"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"})
FAR_BACK = 1000


def loose_word(text: str) -> Word:
    """A word that stands in no sentence, such as one that a pointer names."""
    lower = normalise(text)
    word = Word(text, lower, 0, len(text), lower, "", "", "")
    Sentence(text, [word], [-1])
    return word


def choices_in(text: str) -> list[str]:
    """ "on/at" is either word, but "/" and "1/2" are words themselves."""
    parts = text.split("/")
    return parts if all(parts) and not TOKEN.fullmatch(text) else [text]


def tokens_of(written: str) -> list[str]:
    """The words that the parser makes of this spelling."""
    spelling = normalise(written)
    return [spelling] if spelling in _CLITICS else [token[0] for token in TOKEN.finditer(spelling)]


def lemma_as(word: Word, upos: str) -> str:
    """The dictionary form, had the word been of this class: the tagger may have taken it for another."""
    lemmas = inflection.lemmas(word.lower, upos)
    if word.lemma in lemmas or (word.upos in (upos, "AUX") and not lemmas):
        return word.lemma
    return lemmas[0] if lemmas else ""


def form(word: Word | str, tag: str) -> str:
    """Text is taken as a dictionary form. A phrase inflects its first word if it is a verb, and else its last."""
    upos = _CLASS_OF_TAG.get(tag[:2])
    if upos is None:
        return ""
    parts = ((lemma_as(word, upos) or word.lemma) if isinstance(word, Word) else word).split()
    if not parts:
        return ""
    place = 0 if upos == "VERB" else -1
    parts[place] = inflection.inflect(parts[place], tag) or ""
    return " ".join(parts) if parts[place] else ""


@lru_cache(maxsize=20_000)
def can_be(text: str, label: str) -> bool:
    """Whether a dictionary has this spelling as a word class (NOUN) or as a form (VBN)."""
    lower = normalise(text)
    if label in _CLASS_OF_TAG.values():
        return bool(inflection.lemmas(lower, label))
    upos = _CLASS_OF_TAG.get(label[:2])
    return upos is not None and any(lower in inflection.forms(lemma, label) for lemma in inflection.lemmas(lower, upos))


def is_misspelt(word: Word) -> bool:
    """A word with a capital may be a name, so it only counts at the start of a sentence, untagged as one."""
    may_be_name = not word.text.islower() and (word.index > 0 or word.upos == "PROPN")
    return word.lower.isalpha() and not may_be_name and not inflection.is_known(word.lower)


def text_of(words: Sequence[Word]) -> str:
    if not words:
        return ""
    return " ".join(words[0].sentence.source_text[words[0].start : words[-1].end].split())


def is_clitic(word: Word) -> bool:
    """Written as one with the word before it, as the "n't" of "don't" is."""
    before = word.previous
    joined = before is not NO_WORD and before.end == word.start and before.lower[-1].isalnum()
    return joined and (word.lower[0].isalnum() or (word.lower[0] == "'" and (len(word.lower) > 1 or word.tag == "POS")))


def written(word: Word) -> Sequence[Word]:
    """The tokens of the whole written word that this one is part of."""
    first = last = word
    while is_clitic(first):
        first = first.previous
    while is_clitic(last.next):
        last = last.next
    return word.sentence.words[first.index : last.index + 1]


def quoted(word: Word) -> str:
    """With the rest of any name or hyphenated word that it is part of: "San Diego", "self-esteem"."""
    first = last = word
    while (further := _same_unit(first, "previous")) is not NO_WORD:
        first = further
    while (further := _same_unit(last, "next")) is not NO_WORD:
        last = further
    return word.text if first is last else text_of(word.sentence.words[first.index : last.index + 1])


def _same_unit(word: Word, side: str) -> Word:
    beside: Word = getattr(word, side)
    beyond: Word = getattr(beside, side)
    if beside.text == "-" and word.text.isalnum() and beyond.text.isalnum():
        left, right = sorted((word, beyond), key=lambda each: each.start)
        return beyond if left.end + 1 == right.start else NO_WORD
    in_names = all(each.upos == "PROPN" and each.text[:1].isupper() for each in (word, beside))
    linked = word.head is beside or beside.head is word or word.head is beside.head
    return beside if in_names and linked and {word.role, beside.role} & {"flat", "compound"} else NO_WORD


def starts_sentence(word: Word) -> bool:
    before = word.previous
    while before is not NO_WORD and not any(map(str.isalnum, before.text)):
        before = before.previous
    return word is not NO_WORD and before is NO_WORD


def mentioned_before(word: Word) -> bool:
    text, start = word.sentence.source_text, word.sentence.start
    return not mentions_of(word).isdisjoint(words_before(text, start) | _bare_words(text[start : word.start]))


def mentions_of(word: Word) -> set[str]:
    return {word.lower, word.lemma, form(word, "NNS")}


def words_before(text: str, place: int) -> set[str]:
    return _bare_words(text[max(place - FAR_BACK, 0) : place])


def _bare_words(text: str) -> set[str]:
    return {part.strip(".,;:!?\"'“”()") for part in text.lower().split()}
