"""Changes of one shape, as a malrule that can be made narrower or wider."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from petals_dsl.authoring.drafting.changes import OPEN, Change
from petals_dsl.authoring.drafting.fixes import TABLE, Value, gone, value_of
from petals_dsl.authoring.drafting.pieces import CHOICE, LIST, Piece, Pieces, Test, quoted, spelt
from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.identify.edits.rewrite_text import leans_left
from petals_dsl.model import Word

# These are only right beside certain words, so the neighbour is kept as it is.
_AGREES_WITH_LEFT, _AGREES_WITH_RIGHT = ("am", "are", "was", "were"), ("a", "an")
_BARE = re.compile(r'"(?:\\.|[^"\\])*"|\[.*\]|[\w-]+(?: or [\w-]+)*')
_EXTRA_COST = 0.3
# An error more often hangs on the word before it.
_RIGHT_COST = 0.02
# A choice of word seldom hangs on who does the action.
_SUBJECT_COST = 0.7


class Choice(NamedTuple):
    """Which of a piece's tests is used, and which of its extras."""

    level: int = 0
    extras: tuple[str, ...] = ()


# One for each piece, or None where it is left out.
Narrowness = tuple[Choice | None, ...]


class Written(NamedTuple):
    clauses: list[str]
    # By id: a list's words, or a table's pairs.
    lists: dict[str, list[str] | dict[str, str]]


class Sketch:
    def __init__(self, changes: Sequence[Change], values: Sequence[Value | int], pieces: Pieces) -> None:
        self.changes, self._values = changes, values
        partners = {word for change in changes for word in change.partners}
        left = pieces.context([change.left for change in changes], partners)
        right = pieces.context([change.right for change in changes], partners)
        self._pieces, self._parts = left[::-1], []
        computed = [value for value in values if isinstance(value, Value)]
        for number, part in enumerate(changes[0].parts):
            stretches, start = [change.parts[number].words for change in changes], len(self._pieces)
            if part.is_kept:
                self._pieces += pieces.stretch(stretches)
            else:
                self._pieces.append(gone([words[0] for words in stretches], computed, number, pieces))
            self._parts.append(range(start, len(self._pieces)))
        self._core = range(len(left), len(self._pieces))
        self._pieces += right
        self._sides = range(len(left) - 1, -1, -1), range(self._core.stop, len(self._pieces))
        self._changes_meaning = all(change.changes_meaning for change in changes)
        core = [self._pieces[place] for place in self._core]
        # Two such words, as in "have envy", are already each other's partners.
        self._needs_partner = self._changes_meaning and sum(piece.words[0].upos in OPEN for piece in core) < 2
        self._object = pieces.object_of(core[0].words) if self._needs_partner and len(core) == 1 else None
        self._pieces += filter(None, [pieces.exception(core[-1].words) if core else None, self._object])
        self.widest = self._widest()

    def _widest(self) -> Narrowness:
        """The changed words, and the context as far as a verb's object or a content word that all share."""
        choices: Narrowness = tuple(Choice() if place in self._core else None for place in range(len(self._pieces)))
        if self._object:
            return (*choices[:-1], Choice())
        for place in (*self._sides[0], *self._sides[1]):
            if (piece := self._pieces[place]).is_shared and len(self.changes) > 1:
                level = min(range(len(piece.tests)), key=lambda level: piece.tests[level].cost)
                choices = self._with(choices, place, Choice(level))
        new = [value.text if isinstance(value, Value) else "" for value in self._values] or [""]
        was_be = any(part.words[0].lemma == "be" for part in self.changes[0].parts)
        agrees = new[0] in _AGREES_WITH_LEFT and not was_be, new[-1] in _AGREES_WITH_RIGHT
        neighbours = [change.left[:1] for change in self.changes], [change.right[:1] for change in self.changes]
        for side, words, does_agree in zip(self._sides, neighbours, agrees, strict=True):
            if does_agree and side and not (piece := self._pieces[side[0]]).repeat:
                self._pieces[side[0]] = piece._replace(tests=[spelt([each[0] for each in words])])
                choices = self._with(choices, side[0], Choice())
        return choices

    def _with(self, choices: Narrowness, place: int, choice: Choice) -> Narrowness:
        """The pieces between this one and the changed words are needed too."""
        between = (*range(place, self._core.start), *range(self._core.stop, place))
        between = () if self._pieces[place].clause else between
        return tuple(
            choice if at == place else Choice() if each is None and at in between else each
            for at, each in enumerate(choices)
        )

    def with_partner(self) -> Narrowness | None:
        """What a word goes with decides its meaning: "open the light" and "open the door" have the same grammar."""
        places = [place for side in self._sides[::-1] for place in side if self._pieces[place].is_open]
        if self._object or not (places and self._needs_partner):
            return None
        tests = self._pieces[places[0]].tests
        return self._with(self.widest, places[0], Choice(next(at for at, test in enumerate(tests) if test.is_words)))

    def narrower(self, choices: Narrowness) -> Iterator[Narrowness]:
        for place, (piece, choice) in enumerate(zip(self._pieces, choices, strict=True)):
            if not piece.repeat:
                for level in range(choice.level + 1 if choice else 0, len(piece.tests)):
                    yield self._with(choices, place, Choice(level, choice.extras if choice else ()))
                for extra in piece.extras:
                    if choice and extra not in choice.extras:
                        yield self._with(choices, place, choice._replace(extras=(*choice.extras, extra)))

    def cost(self, choices: Narrowness) -> float:
        return sum(
            test.cost
            + _EXTRA_COST * len(choice.extras)
            + _RIGHT_COST * (place >= self._core.stop)
            + _SUBJECT_COST * (self._changes_meaning and place not in self._core and _is_subject(self._pieces[place]))
            for place, test, choice in self._used(choices)
        )

    def has_choice_of_words(self, choices: Narrowness) -> bool:
        return any(test.is_words and test.cost >= CHOICE and choice.level for _, test, choice in self._used(choices))

    def needed(self, choices: Narrowness) -> list[Piece]:
        """The pieces that only the examples' own words can fill."""
        return [self._pieces[place] for place, test, _ in self._used(choices) if test.is_words]

    def _used(self, choices: Narrowness) -> list[tuple[int, Test, Choice]]:
        return [(at, self._pieces[at].tests[choice.level], choice) for at, choice in enumerate(choices) if choice]

    def write(self, choices: Narrowness, name: str) -> Written | None:
        """None if an insertion has no word yet to stand beside."""
        used = self._used(choices)
        beside = [
            side[0] for side in self._sides[::-1] if side and choices[side[0]] and not self._pieces[side[0]].repeat
        ]
        if not (named := list(self._core) or beside[:1]):
            return None
        names = {place: f"word-{number}" if number > 1 else "word" for number, place in enumerate(named, 1)}
        lists: dict[str, list[str] | dict[str, str]] = {}
        run, others = list[str](), list[str]()
        for place, test, choice in used:
            list_id = f"{name}-words" + (f"-{len(lists) + 1}" if lists else "")
            if test.listed:
                lists[list_id] = list(test.listed)
            source = _piece_source(test.source.replace(LIST, list_id).replace(TABLE, f"{name}-pairs"), choice.extras)
            if clause := self._pieces[place].clause:
                others.insert(0, clause.format(source, last=names[named[-1]]))
            else:
                run.append((f"{names[place]}:" if place in names else "") + source + self._pieces[place].repeat)
        lists |= {f"{name}-pairs": each.table for each in self._values if isinstance(each, Value) and each.table}
        fix = (line.replace(TABLE, f"{name}-pairs") for line in self._fix(names))
        clauses = [f"find <{' '.join(run)}>", *others, *fix]
        words = (word for change in self.changes for part in change.parts for word in part.words)
        return Written([*clauses, *["even-if-misspelt"][: any(map(is_misspelt, words))]], lists)

    def _fix(self, names: dict[int, str]) -> Iterator[str]:
        ends: list[tuple[str, str]] = []
        for part in self._parts:
            first = names[part[0]]
            # Of the words that others move past, only the last is needed.
            if (repeat := self._pieces[part[0]].repeat) and not (ends and self.changes[0].is_move):
                yield f"let {first}-on = {first}{'.first' * (repeat == '*')} otherwise {names[part[1]]}"
                first += "-on"
            ends.append((first, names[part[-1]]))
        if not ends:
            (place,) = names
            yield f"fix insert {_text(self._values, [])} {'before' if place >= self._core.stop else 'after'} word"
        elif self.changes[0].is_move:
            yield f"fix move {_through(*ends[0])} after {ends[1][1]}"
        elif not self._values:
            yield f"fix remove {_through(ends[0][0], ends[-1][1])}"
        else:
            values = list(self._values)
            for number, value in enumerate(values):
                # A slot in a text cannot hold quotes.
                if len(values) > 1 and isinstance(value, Value) and value.part is not None and '"' in value.text:
                    yield f"let new-{number + 1} = {_text([value], ends)}"
                    values[number] = value._replace(text=f"new-{number + 1}")
            yield f"fix {_through(ends[0][0], ends[-1][1])} -> {_text(values, ends)}"


def sketch(changes: Sequence[Change], pieces: Pieces) -> Sketch | None:
    """None unless they are all the same change."""
    if any(change.shape != changes[0].shape for change in changes):
        return None
    values: list[Value | int] = []
    for column in zip(*(change.new for change in changes), strict=True):
        words = [each for each in column if isinstance(each, Word)]
        value = value_of(words, changes, pieces) if words else column[0]
        if not isinstance(value, Value | int):
            return None
        values.append(value)
    used = {value.part for value in values if isinstance(value, Value)}
    for number, part in enumerate(changes[0].parts):
        words = [change.parts[number].words[0] for change in changes]
        # Removing "about" here and "to" there are two errors, as are moves of unlike words.
        if not values and len({word.lemma for word in words}) > 1:
            return None
        is_unlike = len({change.parts[number].words[-1].upos for change in changes}) > 1
        if is_unlike and number not in used and (number == 0 or not part.is_kept) and len({w.lower for w in words}) > 1:
            return None
    return Sketch(changes, values, pieces)


def _is_subject(piece: Piece) -> bool:
    return any(word.role.startswith("nsubj") for word in piece.words)


def _piece_source(test: str, extras: Sequence[str]) -> str:
    if extras:
        return f"({' and '.join([f'({test})' if ' or ' in test else test, *extras])})"
    return test.replace(" or ", "/") if _BARE.fullmatch(test) else f"({test})"


def _through(first: str, last: str) -> str:
    return first if first == last else f"{first} through {last}"


def _text(values: Sequence[Value | int], ends: Sequence[tuple[str, str]]) -> str:
    text, computed = "", ""
    for value in values:
        if isinstance(value, int):
            first, last = ends[value]
            computed = first if first == last else f"stretch({first}, {last})"
        elif value.part is not None:
            computed = value.text.replace("{}", ends[value.part][0])
        else:
            text += " " * (not leans_left(value.text)) + value.text
            continue
        text += f" {{{computed}}}"
    return computed if computed and len(values) == 1 else quoted(text.strip())
