"""Text to tagged and parsed sentences."""

from collections.abc import Iterator, Sequence
from functools import cache

from cachetools import LRUCache

from petals_dsl.english.lemmatiser import lemma_of
from petals_dsl.english.model import shipped_model
from petals_dsl.english.network import Network, Prediction
from petals_dsl.english.spelling import normalise
from petals_dsl.english.tokens import tokenise
from petals_dsl.model.inputs import Span
from petals_dsl.model.words import Sentence, Word

# A text has most of its sentences in common with its correction, and with its next draft.
_LATEST: LRUCache[tuple[str, ...], Prediction] = LRUCache(4096)


def analyse(text: str, passages: Sequence[Span] | None = None) -> list[Sentence]:
    """The sentences of the text, or of these passages of it. No sentence crosses from one passage into another."""
    if passages is None:
        passages = [(0, len(text))]
    return parse([(text, spans) for start, end in passages for spans in tokenise(text, start, end)])


def parse(sentences: Sequence[tuple[str, Sequence[Span]]]) -> list[Sentence]:
    """Each item is a whole source text and the spans of one sentence's tokens, of which there is at least one."""
    return list(parse_lazily(sentences))


def parse_lazily(sentences: Sequence[tuple[str, Sequence[Span]]]) -> Iterator[Sentence]:
    """Words point at one another, so they are cheapest to collect when they are made just before they are used."""
    if not sentences:
        return
    forms = [tuple(text[start:end] for start, end in spans) for text, spans in sentences]
    predictions = {words: _LATEST[words] for words in forms if words in _LATEST}
    if new := [words for words in dict.fromkeys(forms) if words not in predictions]:
        for words, prediction in zip(new, shipped_network().predict(new), strict=True):
            predictions[words] = _LATEST[words] = prediction
    for sentence, words in zip(sentences, forms, strict=True):
        yield build_sentence(*sentence, predictions[words])


@cache
def shipped_network() -> Network:
    return Network(shipped_model())


def build_sentence(text: str, spans: Sequence[Span], analysis: Prediction) -> Sentence:
    words = []
    for (start, end), (upos, tag), role in zip(spans, analysis.tags, analysis.roles, strict=True):
        form = text[start:end]
        lower = normalise(form)
        words.append(Word(form, lower, start, end, lemma_of(lower, tag), upos, tag, role))
    sentence = Sentence(text, words, analysis.heads)
    for word in words:
        if word.lower == "'s" and word.role == "aux" and word.head.tag in ("VBN", "VBD"):
            word.lemma = "have"
    return sentence
