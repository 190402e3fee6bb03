"""The part of `petals-dsl explain --dialogue` in which the learner goes on asking."""

from collections.abc import Iterable, Mapping

from rich.console import Console

from petals_dsl.model import Explanation
from petals_dsl.realization.conversation import Conversation
from petals_dsl.render.results import Result
from petals_dsl.render.terminal import Page, print_explanations
from petals_dsl.render.text import one_line


def print_and_take_questions(
    results: Iterable[Result], conversations: Iterable[Conversation], labels: Mapping[str, str], full_trace: bool
) -> None:
    console = Console()
    print_explanations(console, results, labels, _Questioning(console, conversations, labels), full_trace)


class _Questioning:
    """Called after each explanation is printed. Once the input ends, it asks no more."""

    def __init__(self, console: Console, conversations: Iterable[Conversation], labels: Mapping[str, str]) -> None:
        self._page, self._labels, self._ended = Page(console), labels, False
        self._conversations = {id(each.explanation): each for each in conversations}

    def __call__(self, explanation: Explanation) -> None:
        conversation, page = self._conversations[id(explanation)], self._page
        while not self._ended:
            numbered = {str(number): question for number, question in enumerate(conversation.questions(), 1)}
            menu = [self._labels["ask"], *(f"{number}. {question.text}" for number, question in numbered.items())]
            page.write(["", *(page.styled(f"  {one_line(line)}", "dim") for line in menu if line)])
            if not (typed := self._read()):
                return
            said = len(conversation.turns)
            if chosen := numbered.get(typed.rstrip(".")):
                conversation.ask(chosen.id, chosen.term)
            else:
                conversation.hear(typed)
            page.write(f"  {line}" for line in page.turns(conversation.turns[said:], self._labels))

    def _read(self) -> str:
        try:
            return input("  > ").strip()
        except EOFError:
            self._ended = True
            self._page.write([""])
            return ""
