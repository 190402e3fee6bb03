"""Wording that is too hard for the level of its rule, or that cannot stand alone."""

import re
from collections.abc import Collection, Iterator

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import RULE_TEMPLATES
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.english.inflection import lemmas
from petals_dsl.model import LEVELS

EASY_WORDS = "easy-long-words"
POINTING_BACK = "pointing-back-phrases"
_LONG_WORD_SYLLABLES = 3
_SLOT_OR_QUOTATION = re.compile(r'["“](?:\{[^{}]*\}|[^"“”{}])*["”]|\{[^{}]*\}')
_SENTENCE = re.compile(r"\S[^.?!:]*")
_WORD = re.compile(r"[^\W\d_]+")
# Near enough for English: groups of vowels, less a silent "e".
_SYLLABLE = re.compile(r"[aeiouy]+(?<![^aeiouyl]e)|e(?!s?$|d$|ly$)")


def hard_wording(curriculum: Curriculum) -> Iterator[Diagnostic]:
    settings = curriculum.settings
    easy: set[str] | None = None
    if settings.language.lower().startswith("en") and (listed := curriculum.library.lists.get(EASY_WORDS)):
        terms = (word for idea in curriculum.ideas.values() for word in _WORD.findall(idea.name.lower()))
        easy = {*listed.words, *terms}
    for record in curriculum.records["rules"].values():
        level = record.get("level", LEVELS[0])
        for field in _wordings(record, ("text", *RULE_TEMPLATES)):
            text = _own_words(field)
            if limit := settings.max_sentence_words.get(level):
                yield from _long_sentences(field, text, level, limit)
            if easy is not None and level in LEVELS[:2]:
                yield from _hard_words(field, text, level, easy)


def dangling_wording(curriculum: Curriculum) -> Iterator[Diagnostic]:
    """The generator may say any of a rule's templates without the rule's text."""
    listed = curriculum.library.lists.get(POINTING_BACK)
    if not (listed and listed.words):
        return
    phrases = re.compile(rf"\b({'|'.join(map(re.escape, sorted(listed.words, reverse=True)))})\b", re.IGNORECASE)
    for record in curriculum.records["rules"].values():
        for field in _wordings(record, RULE_TEMPLATES):
            if found := phrases.search(_own_words(field)):
                location = field.file.locate_inside(field.path, field.value, found.start())
                message = f'"{found[0]}" points back to a sentence that may not be said.'
                yield Diagnostic("dangling-wording", location, message, "Say here what it stands for.", "warning")


def _own_words(field: Field) -> str:
    """Each quotation or slot counts as one word, and keeps its length so that places stay right."""
    return _SLOT_OR_QUOTATION.sub(lambda found: "0" * len(found[0]), field.value)


def _wordings(record: Record, names: Collection[str]) -> Iterator[Field]:
    for name, field in record.fields.items():
        if name in names and is_own(field.key_location):
            for item in [field] if name == "text" else field.items():
                yield item.fields()["text"] if isinstance(item.value, dict) else item


def _warning(field: Field, offset: int, message: str, hint: str) -> Diagnostic:
    location = field.file.locate_inside(field.path, field.value, offset)
    return Diagnostic("hard-wording", location, message, hint, "warning")


def _long_sentences(field: Field, text: str, level: str, limit: int) -> Iterator[Diagnostic]:
    for sentence in _SENTENCE.finditer(text):
        if (length := sum(any(map(str.isalnum, word)) for word in sentence[0].split())) > limit:
            message = f"This sentence has {length} words, which is hard at {level}."
            start = sentence.end() - len(sentence[0].lstrip(".?!: "))
            yield _warning(field, start, message, f"Split it into sentences of at most {limit} words.")


def _hard_words(field: Field, text: str, level: str, easy: Collection[str]) -> Iterator[Diagnostic]:
    for found in _WORD.finditer(text):
        word = found[0].lower()
        if _is_long(word) and word not in easy:
            bases = [lemma for upos in ("NOUN", "VERB", "ADJ") for lemma in lemmas(word, upos)]
            if not any(base in easy or not _is_long(base) for base in bases):
                hint = f'Use an easier word, define it under "ideas:", or add it to the list "{EASY_WORDS}".'
                yield _warning(field, found.start(), f'"{found[0]}" is a hard word at {level}.', hint)


def _is_long(word: str) -> bool:
    return len(_SYLLABLE.findall(word)) >= _LONG_WORD_SYLLABLES
