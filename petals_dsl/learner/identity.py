"""Who a learner is: their id or e-mail address, or else their name and class."""

import shlex
import sqlite3
from collections import Counter
from typing import NamedTuple

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.keys import folded, is_handle, name_key, new_handle, tidy

# Out of 100: how alike two spellings of one person's name are.
_SAME_NAME = 80


class Who(NamedTuple):
    """A learner as a roster gives them."""

    name: str
    class_name: str = ""
    # A school's id, an e-mail address, or both.
    ids: tuple[str, ...] = ()

    def __str__(self) -> str:
        detail = self.class_name or next(iter(self.ids), "")
        return f"{self.name} ({detail})" if detail else self.name


def kind_of(an_id: str) -> str:
    return "email" if "@" in an_id else "id"


def may_be_same(one: Who, other: Who) -> bool:
    """Ids decide where both have one of a kind. Otherwise namesakes are told apart only by two different classes."""
    ours, theirs = ({kind_of(each): folded(each) for each in who.ids} for who in (one, other))
    if kinds := ours.keys() & theirs.keys():
        return all(ours[kind] == theirs[kind] for kind in kinds)
    classes = {folded(who.class_name) for who in (one, other)} - {""}
    return folded(one.name) == folded(other.name) and len(classes) < 2


def distinct_names(people: list[Who]) -> list[str]:
    """Each name, with as much more as tells it from the others."""
    names = [who.name for who in people]
    for longer in (
        lambda who, _: str(who),
        lambda who, _: str(who._replace(class_name="")) if who.ids else str(who),
        lambda who, place: f"{who.name} ({place})",
    ):
        times = Counter(map(folded, names))
        names = [
            longer(who, place) if times[folded(name)] > 1 else name  # type: ignore[no-untyped-call]
            for place, (who, name) in enumerate(zip(people, names, strict=True), 1)
        ]
    return names


def who_is(connection: sqlite3.Connection, learner: int) -> Who:
    name, class_name = connection.execute("SELECT name, class FROM learners WHERE id = ?", (learner,)).fetchone()
    query = "SELECT key FROM known_as WHERE learner = ? AND kind IN ('id', 'email') ORDER BY kind DESC, key"
    return Who(name, class_name, tuple(key for (key,) in connection.execute(query, (learner,))))


def namesakes(connection: sqlite3.Connection, name: str) -> dict[int, str]:
    """The learners who have this name, each with the longer name that is theirs alone."""
    query = "SELECT id FROM learners WHERE key = ? ORDER BY id"
    learners = [learner for (learner,) in connection.execute(query, (folded(name),))]
    return dict(zip(learners, distinct_names([who_is(connection, each) for each in learners]), strict=True))


def label(connection: sqlite3.Connection, learner: int) -> str:
    return namesakes(connection, who_is(connection, learner).name)[learner]


def find(connection: sqlite3.Connection, who: Who | str) -> int | None:
    """None for a new learner. Where it is unclear, this raises the question."""
    return _named(connection, who) if isinstance(who, str) else _on_roster(connection, who)


def _named(connection: sqlite3.Connection, typed: str) -> int | None:
    """By name, as "Ana (7B)", or by an id, an e-mail address, a handle or an earlier name."""
    key = name_key(typed)
    name, _, detail = key.removesuffix(")").rpartition(" (")
    longer = {each: folded(text) for each, text in namesakes(connection, name).items()} if name else {}
    found = (
        list(namesakes(connection, key))
        or [each for each, text in longer.items() if text == key]
        or _known_as(connection, "key = ?", key)
        or _known_as(connection, "key = ? AND kind = 'name' AND class = ?", name, detail)
        or [each for each in _known_as(connection, "key = ?", detail) if each in longer]
    )
    if len(found) > 1:
        raise PetalsError(f'More than one learner is "{tidy(typed)}". Say which: {_listed(connection, found)}.')
    return next(iter(found), None)


def _on_roster(connection: sqlite3.Connection, who: Who) -> int | None:
    found = sorted({each for one in who.ids for each in _known_as(connection, "key = ? AND kind != 'name'", one)})
    if len(found) > 1:
        raise PetalsError(
            f"{who} has the id of one learner and the e-mail address of another: {_listed(connection, found)}. "
            'Mend the roster, or if they are one person, join them with "petals-dsl learner merge".'
        )
    if found:
        _check_owner(connection, who, found[0])
        return found[0]
    kinds = set(map(kind_of, who.ids))
    for classes in ("class = ?", "'' IN (class, ?)"):
        called = _known_as(connection, f"key = ? AND kind = 'name' AND {classes}", who.name, who.class_name)
        # One with another id is another person.
        found = [each for each in called if kinds.isdisjoint(map(kind_of, who_is(connection, each).ids))]
        found = [each for each in found if each in namesakes(connection, who.name)] or found
        if len(found) > 1:
            raise PetalsError(
                f"{who} could be {_listed(connection, found)}. Give the roster a class or id column that says which."
            )
        if found:
            return found[0]
    return None


def _check_owner(connection: sqlite3.Connection, who: Who, learner: int) -> None:
    """A column that only numbers a roster's rows, or a parent's address, must not join two people."""
    from rapidfuzz.fuzz import token_set_ratio

    names = connection.execute("SELECT key, class FROM known_as WHERE learner = ? AND kind = 'name'", (learner,))
    is_a_count = all(each.isdecimal() and len(each) < 3 for each in who.ids)
    for name, class_name in names.fetchall():
        same_class = class_name == folded(who.class_name)
        is_alike = same_class or token_set_ratio(name, folded(who.name)) >= _SAME_NAME
        if name == folded(who.name) or (is_alike and not is_a_count):
            return
    owner = label(connection, learner)
    raise PetalsError(
        f"{who} has the same id or e-mail address as {owner}. If they are one person, run: petals-dsl learner rename "
        f"{shlex.join([owner, who.name])}. If not, give each their own, or take that column out of the roster."
    )


def _known_as(connection: sqlite3.Connection, condition: str, *values: str) -> list[int]:
    query = f"SELECT DISTINCT learner FROM known_as WHERE {condition} ORDER BY learner"
    return [learner for (learner,) in connection.execute(query, list(map(folded, values)))]


def _listed(connection: sqlite3.Connection, learners: list[int]) -> str:
    return " or ".join(f'"{label(connection, each)}"' for each in learners)


def enrol(connection: sqlite3.Connection, who: Who | str) -> int:
    """Adds the learner if they are new, and remembers what a roster says of them."""
    learner = find(connection, who)
    if learner is None and isinstance(who, str) and is_handle(who):
        raise PetalsError("This learner is no longer in the store.")
    if learner is None:
        return add_learner(connection, Who(who) if isinstance(who, str) else who)
    if isinstance(who, Who):
        remember(connection, learner, who)
        connection.execute("UPDATE learners SET class = ? WHERE id = ? AND class = ''", (who.class_name, learner))
    return learner


def add_learner(connection: sqlite3.Connection, who: Who) -> int:
    query = "INSERT INTO learners (key, name, class) VALUES (?, ?, ?)"
    learner = connection.execute(query, (name_key(who.name), tidy(who.name), tidy(who.class_name))).lastrowid
    assert learner is not None
    connection.execute("INSERT INTO known_as VALUES (?, 'handle', '', ?)", (new_handle(), learner))
    remember(connection, learner, who)
    return learner


def remember(connection: sqlite3.Connection, learner: int, who: Who) -> None:
    # Word processors curl the apostrophe of O'Brien, and spreadsheets do not.
    spellings = {name_key(who.name).replace(*marks) for marks in ("'’", "’'")} | {name_key(who.name)}
    rows = [(each, "name", folded(who.class_name)) for each in spellings]
    rows += [(folded(each), kind_of(each), "") for each in who.ids]
    connection.executemany("INSERT OR IGNORE INTO known_as VALUES (?, ?, ?, ?)", [(*row, learner) for row in rows])
    # A name with no class would match its namesakes in every class.
    connection.execute(
        """DELETE FROM known_as WHERE learner = ?1 AND kind = 'name' AND class = ''
        AND key IN (SELECT key FROM known_as WHERE learner = ?1 AND class != '')""",
        (learner,),
    )
