"""A text that was checked on the learner's page, while the learner goes through its errors and mends them."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from cachetools import LRUCache
from starlette.exceptions import HTTPException

from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.edits import apply_edits
from petals_dsl.learner.keys import short_code
from petals_dsl.model import Edit, Explanation, Feedback, Source, Span, Submission, Unchecked
from petals_dsl.realization.conversation import Conversation
from petals_dsl.tutor import Tutor
from petals_dsl.web.cards import Card, Mending, first_step, moved, overlap, stretched

# The weight of some 200 school essays.
_REMEMBERED_WEIGHT = 750_000

# Makes a tutor that records nothing, with or without hints.
Tutors = Callable[[bool], Tutor]


class Sitting:
    """`text` has the fixes so far, and `cards` are in its order. With `in_steps`, answers come last."""

    def __init__(self, text: str, tutor: Tutor, in_steps: bool) -> None:
        self.text = self.first_text = text
        self.in_steps, self._numbers = in_steps, count(1)
        self.cards, self.unchecked = self._check(Submission(Source(text)), tutor)
        # How often each exercise was asked.
        self.asked: Counter[str] = Counter()
        # The rule of each error that the learner put right unaided, by its mark.
        self.repaired: dict[str, str] = {}

    @property
    def explanations(self) -> list[Explanation]:
        return [card.explanation for card in self.cards]

    @property
    def fingerprint(self) -> str:
        """What the page shows. It has nothing from which a withheld answer could be guessed."""
        return short_code("s", [(card.number, card.span, card.step, card.mending) for card in self.cards])

    @property
    def weight(self) -> int:
        """A rough measure of the memory that it holds."""
        versions = {self.text, *(card.origin[0].source.text for card in self.cards)}
        return min(1_000 + sum(map(len, versions)) + 50 * len(self.cards), _REMEMBERED_WEIGHT)

    def card(self, number: int) -> Card:
        if not (card := next((card for card in self.cards if card.number == number), None)):
            raise HTTPException(404, f"This text has no error {number}.")
        return card

    def conversation(self, number: int) -> Conversation:
        return self.card(number).conversation

    def reveal(self, card: Card, tutors: Tutors) -> None:
        if card.conversation.explanation.withheld:
            submission, index = card.origin
            card.conversation = _converse(submission, tutors(False))[index]
        card.step = "answer"

    def mend(self, card: Card, edit: Edit, how: Mending, tutors: Tutors) -> None:
        """An earlier fix whose words it changes becomes part of it, so that undoing brings back the first words."""
        earlier = [each for each in self.cards if each.mending and overlap(each.span, edit[:2])]
        edges = [edge for span in (edit[:2], *(each.span for each in earlier)) for edge in span]
        start, end, text = min(edges), max(edges), self.text

        def with_edits(edits: Iterable[Edit]) -> str:
            return apply_edits(text[start:end], [Edit(left - start, right - start, new) for left, right, new in edits])

        card.mending, card.error_at = how, card.span[0] - start
        card.was, edit = (
            with_edits(Edit(*each.span, each.was) for each in earlier),
            Edit(start, end, with_edits([edit])),
        )
        self._change(card, edit, (edit.start, edit.start + len(edit.replacement)), tutors)

    def undo(self, card: Card, tutors: Tutors) -> None:
        """The learner's own words may have covered more than the error, which goes back to its old place."""
        told, start = card.conversation.explanation, card.span[0] + card.error_at
        card.mending = None
        self._change(card, Edit(*card.span, card.was), (start, start + len(told.original)), tutors)

    def _change(self, card: Card, edit: Edit, new_span: Span, tutors: Tutors) -> None:
        self.text = apply_edits(self.text, [edit])
        others = [each for each in self.cards if each is not card and not overlap(each.span, edit[:2])]
        for each in others:
            each.follow(edit)
        card.span, card.sentence = new_span, stretched(card.sentence, edit)
        self.cards = [*others, card]
        self.unchecked = [Unchecked(*moved(each[:2], edit), each.reason) for each in self.unchecked]
        self._check_again(card.sentence, tutors)

    def _check_again(self, changed: Span, tutors: Tutors) -> None:
        """Only the changed sentence, so no other finding changes under the learner's eyes."""
        sentences = [changed, *(span for span in _sentences(self.text) if overlap(span, changed))]
        passage = min(start for start, _ in sentences), max(end for _, end in sentences)
        old = [card for card in self.cards if not card.mending and overlap(card.sentence, passage)]
        found, unchecked = self._check(Submission(Source(self.text), passages=(passage,)), tutors(self.in_steps))
        for card in found:
            card.focus = None
            if same := next(filter(card.is_same_error, old), None):
                card.number, card.focus, card.attempt = same.number, same.focus, same.attempt
                if same.step == "answer":
                    self.reveal(card, tutors)
                elif card.step == "code":
                    card.step = "hint" if same.step == "hint" and card.explanation.withheld else "code"
        kept = [card for card in self.cards if card.mending or not overlap(card.sentence, passage)]
        self.cards = sorted(kept + found, key=lambda card: card.span)
        self.unchecked = sorted([*(each for each in self.unchecked if not overlap(each[:2], passage)), *unchecked])

    def _check(self, submission: Submission, tutor: Tutor) -> tuple[list[Card], list[Unchecked]]:
        conversations, cards = _converse(submission, tutor), []
        for index, conversation in enumerate(conversations):
            told = conversation.explanation
            place = (told.start, told.end), told.sentence
            step = first_step(told, self.in_steps)
            cards.append(Card(next(self._numbers), conversation, (submission, index), *place, step, told.focus))
        return cards, list(conversations.unchecked)


def _converse(submission: Submission, tutor: Tutor) -> Feedback[Conversation]:
    return next(tutor.converse_all([submission]))


def _sentences(text: str) -> Iterator[Span]:
    return ((words[0][0], words[-1][1]) for words in tokenise(text, 0, len(text)))


class Sittings:
    """The latest few. The page sends its text each time, so a forgotten one is only explained again."""

    def __init__(self) -> None:
        self._kept: LRUCache[tuple[str, str | None], Sitting] = LRUCache(_REMEMBERED_WEIGHT, lambda each: each.weight)

    def start(self, sitting: Sitting, learner: str | None) -> str:
        return self.keep(sitting, secrets.token_hex(8), learner)

    def keep(self, sitting: Sitting, token: str, learner: str | None) -> str:
        """The token for the sitting as it is now."""
        secret = _secret_in(token)
        self._kept[secret, learner] = sitting
        return f"{sitting.fingerprint}.{secret}"

    def resume(self, token: str, text: str, learner: str | None, again: Callable[[], Sitting]) -> Sitting | None:
        """None if the page shows other cards than the text now has, as after a change of the curriculum."""
        kept = self._kept.get((_secret_in(token), learner))
        sitting = kept or again()
        if (sitting.text, sitting.fingerprint) != (text, token.partition(".")[0]):
            return None
        self.keep(sitting, token, learner)
        return sitting


def _secret_in(token: str) -> str:
    return token.rpartition(".")[2][:100]
