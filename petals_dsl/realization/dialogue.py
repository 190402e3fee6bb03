"""From a discourse tree to turns, by the curriculum's exchanges, as in CODA."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, pairwise, takewhile

from petals_dsl.curriculum.dialogues import Dialogues
from petals_dsl.dsl.blocks.exchanges import OPENING, PARTS, Exchange
from petals_dsl.dsl.values import Env
from petals_dsl.model import NO_WORD, Step, Word
from petals_dsl.model.discourse import Join, Turn
from petals_dsl.model.prose import joined
from petals_dsl.realization.sentences import finish

EXPLAIN = "explain"


@dataclass(frozen=True, slots=True)
class Part:
    """A subtree as turns. Its other fields are its attributes in the rule language, about what it says first."""

    turns: tuple[Turn, ...] = ()
    text: str = ""
    tag: str = ""
    last_tag: str = ""
    wording: str = ""
    term: str = ""
    words: Sequence[Word] = ()
    whole: bool = True
    comes_first: bool = False

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]

    @property
    def last_length(self) -> int:
        said = takewhile(lambda turn: turn.speaker == "tutor", reversed(self.turns))
        return sum(len(turn.text.split()) for turn in said)


def stated(text: str) -> tuple[Turn]:
    return (Turn("tutor", text, EXPLAIN),)


def merged(turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """What one speaker says without a break is one turn."""
    runs = (list(run) for _, run in groupby(turns, lambda turn: turn.speaker))
    return tuple(run[0]._replace(text=joined(*(turn.text for turn in run))) for run in runs)


class Script:
    """Writes one dialogue. No act that `spoils` the answer is said, and `steps` notes each exchange that was used."""

    def __init__(self, dialogues: Dialogues, env: Env, spoils: Callable[[str], bool]) -> None:
        self.dialogues, self._env, self._spoils = dialogues, env, spoils
        self._times_said: Counter[str] = Counter()
        self.steps: list[Step] = []

    def open(self, whole: Part) -> Part:
        return self._exchange(OPENING, whole, Part()) or whole

    def over(self, parts: Sequence[Part], joins: Iterable[Join]) -> Part:
        """Where no exchange fits, the two parts are said as they stand."""
        done = {(index, index + 1): part for index, part in enumerate(parts)}
        for join in joins:
            left, right = map(done.pop, join.parts)
            done[join.span] = self.relate(left, right, join) or _in_order([left, right], left.turns + right.turns)
        return done[0, len(parts)]

    def relate(self, left: Part, right: Part, join: Join) -> Part | None:
        """Of two nuclei, the second counts as the satellite."""
        pair = replace(left, comes_first=True), replace(right, comes_first=False)
        return self._exchange(join.relation, *(pair[::-1] if join.nuclearity == "SN" else pair))

    def _exchange(self, relation: str, nucleus: Part, satellite: Part) -> Part | None:
        env = self._env | dict(zip(PARTS, (nucleus, satellite), strict=True))
        for exchange in self.dialogues.exchanges:
            fits = relation in exchange.relations and all(guard.holds(env, NO_WORD) for guard in exchange.guards)
            if fits and (turns := self._turns(exchange, env)):
                self.steps.append(Step(f"{relation}: exchange {exchange.block.id}", exchange.block.location))
                return _in_order([env[line.part] for line in exchange.lines if line.part], turns)
        return None

    def _turns(self, exchange: Exchange, env: Env) -> tuple[Turn, ...]:
        """There are none if an act cannot be worded, or if a question would be followed by another."""
        pieces = [(self._act(act, env),) if act else env[part or ""].turns for part, act in exchange.lines]
        acts = [piece[0].text for piece, line in zip(pieces, exchange.lines, strict=True) if line.act]
        if not all(acts) or any(one[-1].speaker == other[0].speaker == "learner" for one, other in pairwise(pieces)):
            return ()
        self._times_said.update(acts)
        return tuple(chain.from_iterable(pieces))

    def _act(self, name: str, env: Env) -> Turn:
        """Its wordings take turns, so that a long dialogue does not ask in the same words all through."""
        speaker, template = self.dialogues.acts[name]
        wordings = (finish(text) for text in template.each(env) if not self._spoils(text))
        return Turn(speaker, min(wordings, key=self._times_said.__getitem__, default=""), name)


def _in_order(parts: Sequence[Part], turns: tuple[Turn, ...]) -> Part:
    return replace(parts[0], turns=turns, last_tag=parts[-1].last_tag, whole=True)
