"""From a teacher's example phrases to the phrases for a set of slots, each judged well formed or not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from zipfile import ZipFile

from petals_dsl.cache import cached, fingerprint
from petals_dsl.curriculum.phrase_corpus import SLOT, is_balanced
from petals_dsl.english.model import SHIPPED_MODEL
from petals_dsl.english.parser import parse
from petals_dsl.model.trace import Alternative
from petals_dsl.realization.generators import GENERATORS, Generator
from petals_dsl.realization.phrase_trees import generation_heads
from petals_dsl.sequence.derivations import STOP, Example, Words, attribute_of

# How many phrases are asked for. It is also the most that a voice's "variety" can be.
_BEST = 8
# Marks the side of a word that has no space, as the comma of "{old}, not" has none on its left.
_GLUE = "\n"
_TOKEN = re.compile(r"\{[^{}]*\}|\w[\w'’-]*|\S")
# What the parser reads in place of a slot.
_STAND_IN = "this"


class WordingModel:
    """One realiser, for one tag in one voice. It is only trained for a set of slots that the cache does not have."""

    def __init__(self, name: str, realiser: str, phrases: Sequence[str]) -> None:
        self._name, self._realiser = name, realiser
        self._phrases = sorted(map(_words, phrases))
        self._known: dict[tuple[str, ...], tuple[Alternative, ...]] = {}
        self.slot_sets = sorted({tuple(sorted(SLOT.findall(phrase))) for phrase in phrases})

    def alternatives(self, slots: tuple[str, ...]) -> tuple[Alternative, ...]:
        """The likeliest first, with their slots still in them. `slots` are in alphabetical order."""
        if slots not in self._known:
            content = _makers(SHIPPED_MODEL) + repr((self._realiser, self._phrases)).encode()
            plain = cached(f"phrases of {self._name} {slots}", content, lambda: list(self._generate(slots)))
            self._known[slots] = tuple(Alternative(*each) for each in plain)
        return self._known[slots]

    def _generate(self, slots: tuple[str, ...]) -> Iterator[tuple[str, float, str]]:
        for words, probability in self._generator.generate([f"{{{slot}}}" for slot in slots], _BEST):
            yield _text(words), float(f"{probability:.4g}"), self._fault(words)

    @cached_property
    def _generator(self) -> Generator:
        trees = _trees(self._phrases) if self._realiser == "nlg3" else [()] * len(self._phrases)
        return GENERATORS[self._realiser](list(map(Example, self._phrases, trees)))

    @cached_property
    def _company(self) -> dict[Words, set[frozenset[str]]]:
        """Each run of three words in the examples, with the sets of slots that it was used for."""
        company = defaultdict(set)
        for words in self._phrases:
            for run in _runs(words):
                company[run].add(_slots(words))
        return company

    def _fault(self, words: Words) -> str:
        """Why the phrase cannot be trusted, or "". Examples of "{added}" must not lend their verb to "{removed}"."""
        slots = _slots(words)
        for run in _runs(words):
            if not any(slots <= others or slots >= others for others in self._company.get(run, ())):
                edge = "" if run[0] and run[-1] else " at its end" if run[0] else " at its start"
                return f"no example with such slots has «{_text(tuple(filter(None, run)))}»{edge}"
        return "" if is_balanced(_text(words)) else "a quotation or a bracket is not closed"


def fill(phrase: str, values: dict[str, str]) -> str:
    return SLOT.sub(lambda slot: values[slot[1]], phrase)


def _words(phrase: str) -> Words:
    words = []
    for token in _TOKEN.finditer(phrase):
        before, after = phrase[: token.start()][-1:].strip(), phrase[token.end() :][:1]
        if not attribute_of(token[0]):
            words.append(_GLUE * bool(before) + token[0] + _GLUE * (after == "{"))
        else:
            words += [_GLUE] * (before == "}") + [token[0]]
    return tuple(words)


def _text(words: Words) -> str:
    return re.sub(f" ?{_GLUE} ?", "", " ".join(words))


def _runs(words: Words) -> Iterator[Words]:
    padded = (STOP, *words, STOP)
    return (padded[start : start + 3] for start in range(len(words)))


def _slots(words: Words) -> frozenset[str]:
    return frozenset(filter(attribute_of, words))


def _trees(phrases: Sequence[Words]) -> list[tuple[int, ...]]:
    sentences = []
    for words in phrases:
        text = " ".join(_STAND_IN if attribute_of(word) else word.strip() or "-" for word in words)
        sentences.append((text, [token.span() for token in re.finditer(r"\S+", text)]))
    return [
        generation_heads([word.head.index for word in sentence.words], [word.role for word in sentence.words])
        for sentence in parse(sentences)
    ]


@cache
def _makers(parser_model: Path) -> bytes:
    """A fingerprint of the code and the parser that decide the phrases, so that a cache entry is never stale."""
    package = Path(__file__).parents[1]
    sources = (path for folder in ("realization", "sequence", "english") for path in package.glob(f"{folder}/*.py"))
    # The model is too large to hash at each start, but its archive lists a checksum for every array.
    with ZipFile(parser_model) as archive:
        return fingerprint(sources) + repr([part.CRC for part in archive.infolist()]).encode()
