"""A round of practice in the terminal."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from rich.console import Console

from petals_dsl.diagnostics import PetalsError
from petals_dsl.model import Source
from petals_dsl.practice.answers import tidied
from petals_dsl.practice.coach import Coach, Marking
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.prompts import asked
from petals_dsl.render.results import Result
from petals_dsl.render.terminal import print_explanations
from petals_dsl.render.text import plain


class Round:
    def __init__(self, coach: Coach) -> None:
        self._coach, self._labels, self._console = coach, coach.tutor.curriculum.labels, Console()

    def run(self, exercises: Sequence[Exercise]) -> None:
        """The end of the input ends the round early. Each first try is in the record by then."""
        # Loading it gives `input` the arrow keys, on the systems that have it.
        with suppress(ImportError):
            import_module("readline")
        outcomes: Counter[str] = Counter()
        with suppress(EOFError):
            for number, exercise in enumerate(exercises, 1):
                instruction, sentence = asked(exercise, self._coach.tutor.curriculum)
                self._say(f"\n{number}/{len(exercises)}  {instruction}", "bold")
                if sentence:
                    self._say(sentence)
                marking = self._coach.mark(exercise, self._ask(), hint=True)
                outcomes[marking.outcome] += 1
                self._show(marking)
                if marking.model is None:
                    self._say(self._labels["try-again"])
                    again = self._ask()
                    self._show(self._coach.mark_again(exercise, marking.answer, again), is_new=bool(again))
        if judged := outcomes["right"] + outcomes["wrong"]:
            self._say(f"\n{self._labels['score']}: {outcomes['right']}/{judged}", "bold")

    def _ask(self) -> str:
        while True:
            try:
                answer = tidied(input("> "))
            except PetalsError as error:
                self._say(str(error))
                continue
            if not sys.stdin.isatty():
                self._say(answer)
            return answer

    def _show(self, marking: Marking, is_new: bool = True) -> None:
        if marking.outcome == "right":
            self._say(self._labels["right"], "green")
            return
        if marking.outcome == "unforeseen" and is_new:
            self._say(self._labels[marking.note])
        elif marking.explanations:
            print_explanations(self._console, [Result(Source(marking.answer), marking.explanations)], self._labels)
        if marking.model:
            self._say(f"{self._labels['model-answer']}: {marking.model}")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(plain(text, style), soft_wrap=not self._console.is_terminal)
