"""Aligns an answer with the nearest accepted response, and corrects it to that."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import JaroWinkler

from petals_dsl.dsl.syntax.responses import Choice, Response, shown, written
from petals_dsl.english.contractions import NEGATIVES
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.model import Edit
from petals_dsl.practice.answers import END_MARKS, Token, keys_of
from petals_dsl.practice.matching import Answer


class Step(NamedTuple):
    """A token of the answer and a word of the response. Where one is missing, the other has no partner."""

    token: Token | None
    word: str
    same: bool = False


class Alignment(NamedTuple):
    steps: list[Step]
    # The response as it is shown, with one option of each choice.
    model: str


# The cost so far, the last step or written word, and the path before that.
_Path = tuple[float, Step | str | None, "_Path | None"]


def align(answer: Answer, responses: Iterable[Response]) -> Alignment:
    """Edit distance, with the table's rows following the choices of these filled responses."""
    row: list[_Path] = [(0, None, None)]
    for token in answer.tokens:
        row.append((row[-1][0] + 1, Step(token, ""), row[-1]))
    path: _Path | None = _advance(answer, (Choice(tuple(responses)),), row)[-1]
    trail = []
    while path:
        _, item, path = path
        trail.append(item)
    trail.reverse()
    words = tuple(item for item in trail if isinstance(item, str))
    return Alignment([item for item in trail if isinstance(item, Step)], shown(words))


def _advance(answer: Answer, response: Response, row: list[_Path]) -> list[_Path]:
    for part in response:
        if isinstance(part, Choice):
            rows = [_advance(answer, option, row) for option in part.options]
            row = [min(paths, key=itemgetter(0)) for paths in zip(*rows, strict=True)]
        elif isinstance(part, str):
            row = [(path[0], part, path) for path in row]
            for key, word in keys_of(part, answer.strict):
                row = _next_row(answer, key, word, row)
    return row


def _next_row(answer: Answer, key: str, word: str, above: list[_Path]) -> list[_Path]:
    missing = Step(None, word)
    row: list[_Path] = [(above[0][0] + 1, missing, above[0])]
    for token, diagonal, upper in zip(answer.tokens, above, above[1:], strict=False):
        same = key in token.keys
        # Another form of the same word is nearer than another word.
        cost = diagonal[0] + (0 if same else 1.5 - JaroWinkler.similarity(key.lower(), token.text.lower()))
        if cost <= upper[0] + 1 and cost <= row[-1][0] + 1:
            row.append((cost, Step(token, word, same), diagonal))
        elif upper[0] <= row[-1][0]:
            row.append((upper[0] + 1, missing, upper))
        else:
            row.append((row[-1][0] + 1, Step(token, ""), row[-1]))
    if key in END_MARKS and not answer.strict.end_punctuation:
        row[-1] = min(above[-1], row[-1], key=itemgetter(0))
    return row


def difference(steps: list[Step]) -> slice:
    """From the first step that differs to the last."""
    places = [place for place, step in enumerate(steps) if not step.same]
    return slice(places[0], places[-1] + 1) if places else slice(0, 0)


def corrected(answer: Answer, steps: list[Step]) -> str:
    """The learner's own text, with only the words changed that keep it from being accepted."""
    edits: list[Edit] = []
    position = answer.tokens[0].start
    for changed, group in groupby(zip(_changed(answer, steps), steps, strict=True), itemgetter(0)):
        run = [step for _, step in group]
        tokens = [step.token for step in run if step.token]
        start, position = (tokens[0].start, tokens[-1].end) if tokens else (position, position)
        if changed:
            words = written(tuple(step.word for step in run if step.word))
            if "n't" in answer.text[start:position].replace("’", "'") and not answer.strict.contractions:
                words = _shortened(words)
            if (
                not (edits or start or answer.strict.capitals or words.split()[:1] == ["I"])
                and answer.text[0].islower()
            ):
                words = words[:1].lower() + words[1:]
            edits.append(word_edit(answer.text, start, position, words))
    return apply_edits(answer.text, edits)


def _changed(answer: Answer, steps: list[Step]) -> Iterator[bool]:
    """A short form changes whole, and a word that comes to be first or stops being so takes the response's capital."""
    places: dict[int, list[int]] = {}
    for place, step in enumerate(steps):
        if step.token:
            places.setdefault(step.token.start, []).append(place)
    first_pair = next((step for step in steps if step.token and step.word), None)
    for place, step in enumerate(steps):
        own = places[step.token.start] if step.token else [place]
        whole = steps[own[0] : own[-1] + 1]
        moved = first_pair in whole and own[0] > 0 and not answer.strict.capitals
        yield moved or not all(each.same for each in whole)


def _shortened(words: str) -> str:
    for helper, short in NEGATIVES.items():
        words = f" {words} ".replace(f" {helper} not ", f" {short} ").strip()
        words = short.capitalize() if words == f"{helper.capitalize()} not" else words
    return words
