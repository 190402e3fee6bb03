"""Extends a grammar to cover the answers that a teacher marked correct."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from petals_dsl.dsl.syntax.responses import Part, Response, Slot
from petals_dsl.practice.answers import words_of
from petals_dsl.practice.changes import Change, Editor, Vetoed
from petals_dsl.practice.grammar import MIN_TEMPLATE_WORDS, Application, Exercise, Grammar
from petals_dsl.practice.matching import Answer
from petals_dsl.practice.merging import merges
from petals_dsl.practice.sharing import rewordings, share

# Each does all that the one before it does. The first three are the paper's.
Method = Literal["minimal", "templates", "full", "shared"]
METHODS: tuple[Method, ...] = get_args(Method)


class Marked(NamedTuple):
    # Its id or its prompt.
    exercise: str
    answer: str
    correct: bool
    # An incorrect answer may still mean the right thing.
    meaning_correct: bool = True


class Learned(NamedTuple):
    grammar: Grammar
    # The different correct answers that the old grammar rejected.
    new_answers: int
    vetoed: list[Vetoed]
    # Marked incorrect at least as often as correct, and so not learned.
    disputed: list[tuple[Exercise, str]]


def learn(grammar: Grammar, marked: Iterable[Marked], method: Method = "shared") -> Learned:
    """A new grammar, which accepts all that `grammar` does."""
    grammar = grammar.copy()
    right, wrong = _sorted_out(grammar, marked, heed_incorrect=method == "shared")
    unforeseen = [each for each in right if not each[0].accepts(each[1])]
    disputed = [each for each in unforeseen if each in wrong]
    unforeseen = [each for each in unforeseen if each not in wrong]
    editor = Editor(grammar, wrong)
    if method == "shared":
        share(rewordings(unforeseen), grammar, editor)
    for exercise, answer in unforeseen:
        if not exercise.accepts(answer) and not any(map(editor.make, _generalisations(exercise, answer, method))):
            exercise.responses.append(words_of(answer.tokens))
    return Learned(grammar, len(unforeseen), editor.vetoed, [(exercise, answer.text) for exercise, answer in disputed])


def _sorted_out(
    grammar: Grammar, marked: Iterable[Marked], heed_incorrect: bool
) -> tuple[list[tuple[Exercise, Answer]], dict[tuple[Exercise, Answer], None]]:
    """Each different answer once. The shortest come first, as longer ones often build on them."""
    answers: dict[object, tuple[Exercise, Answer]] = {}
    marks: Counter[tuple[tuple[Exercise, Answer], bool]] = Counter()
    for (name, text, correct), times in Counter(each[:3] for each in marked).items():
        exercise = grammar.exercise(name)
        answer = Answer(text, exercise.strict)
        if answer.tokens and (correct or heed_incorrect):
            key = exercise, *(token.keys[0] for token in answer.tokens)
            marks[answers.setdefault(key, (exercise, answer)), correct] += times
    right = sorted((each for each in answers.values() if marks[each, True]), key=lambda each: len(each[1].tokens))
    return right, dict.fromkeys(each for each in answers.values() if marks[each, False] >= marks[each, True])


def _generalisations(exercise: Exercise, answer: Answer, method: Method) -> Iterator[Change]:
    """The ways to cover an answer, best first."""
    if method == "minimal":
        return
    merging = method != "templates"
    for application in exercise.applications:
        responses = application.template.responses
        if frame := _frame(application, answer):
            for place, wider in merges(answer, responses, application.fillers) if merging else ():
                yield Change(responses, wider, place)
            yield Change(responses, frame)
    for application in exercise.applications:
        yield from _new_fillers(application, answer)
    for place, wider in merges(answer, exercise.responses, {}) if merging else ():
        yield Change(exercise.responses, wider, place)


def _frame(application: Application, answer: Answer) -> Response | None:
    """The answer with each slot in place of its words, if it has them all and more besides."""
    parts: list[Part | None] = list(words_of(answer.tokens))
    for slot, fillers in application.fillers.items():
        free = [(a, b) for a, b in answer.spans(fillers) if all(isinstance(part, str) for part in parts[a:b])]
        if not free:
            return None
        start, end = max(free, key=lambda span: span[1] - span[0])
        parts[start:end] = [Slot(slot), *[None] * (end - start - 1)]
    frame = tuple(part for part in parts if part)
    return frame if 0 < len(application.fillers) < len(frame) else None


def _new_fillers(application: Application, answer: Answer) -> Iterator[Change]:
    """For each slot, the fewest words that let the template cover the answer. The prompt must stay as it is."""
    words, template = words_of(answer.tokens), application.template
    for slot, fillers in application.fillers.items():
        sizes = () if template.shows(slot) else range(1, len(words) - MIN_TEMPLATE_WORDS + 1)
        phrases = (words[start : start + size] for size in sizes for start in range(len(words) - size + 1))
        for phrase in phrases:
            if answer.fits(template.responses, {**application.fillers, slot: [phrase]}):
                yield Change(fillers, phrase)
                break
