"""A stored record, as a teacher looks at it or takes it away."""

import json
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.learner.awareness import Awareness
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.hand_ins import UNCHECKED, HistoryRow
from petals_dsl.learner.schema import FORMAT_VERSION
from petals_dsl.learner.store import Profile, Store
from petals_dsl.model import LEVELS, Proposition


class RuleSummary(NamedTuple):
    rule: str
    level: str
    status: str
    errors: int
    uses: int
    checked_uses: int
    awareness: float


def learners(store: Store) -> list[dict[str, Any]]:
    """Each `name` is that learner's alone."""
    query = """SELECT l.id, level, personality, count(t.id), max(t.at), class
        FROM learners l LEFT JOIN texts t ON t.learner = l.id GROUP BY l.id ORDER BY key, l.id"""
    labels, columns = store.labels(), ("name", "level", "personality", "texts", "last", "class")
    return [
        dict(zip(columns, (labels[learner], level, personality, texts, last and _date(last), group), strict=True))
        for learner, level, personality, texts, last, group in store.rows(query)
    ]


def rules_of(store: Store, name: str, curriculum: Curriculum) -> list[RuleSummary]:
    """The rules that the learner has broken or used, most errors first. The counts are over their latest texts."""
    learner, past = store.id_of(name), store.past(name)
    ((level, unit),) = store.rows("SELECT level, unit FROM learners WHERE id = ?", learner)
    place = curriculum.settings.units.find(unit)
    competence = Competence(curriculum.settings, LEVELS.index(level) if level else None, past, place)
    awareness = Awareness(past, curriculum.settings.learner.half_life_days, time.time())
    summaries = []
    for (rule_id,) in store.rows("SELECT DISTINCT rule FROM evidence WHERE learner = ?", learner):
        # A rule of another curriculum is still part of the record.
        rule = curriculum.rules.get(rule_id) or Rule(rule_id)
        taught_at = LEVELS[rule.level] if rule_id in curriculum.rules else ""
        errors, uses, checked_uses, _ = competence.standing(rule)
        status, aware = competence.status(rule), round(awareness.of(rule), 2)
        summaries.append(RuleSummary(rule_id, taught_at, status, errors, uses, checked_uses, aware))
    return sorted(summaries, key=lambda summary: (-summary.errors, summary.rule))


def export(store: Store, name: str) -> dict[str, Any]:
    """Everything that is stored about the learner."""
    learner = store.id_of(name)
    (profile,) = _table(store, "learners WHERE id = ?", learner, "name", "class", *Profile._fields[1:])
    own = "WHERE learner = ?"
    retracted = _table(store, f"retracted {own}", learner, "digest", "finding", "mark")
    columns = ("id", "digest", "code", "at", "placed", "drafted", "checked")
    texts = _table(store, f"texts {own} ORDER BY placed, drafted, id", learner, *columns)
    for text in texts:
        text.update(_about_text(store, text.pop("id")))
        text["retracted"] = [each["finding"] for each in retracted if each["digest"] == text["digest"]]
    columns = ("digest", "code", "assignment", "drafted", "sheet", "saved", "decisions")
    return {
        "format": FORMAT_VERSION,
        **profile,
        "known_as": _table(store, f"known_as {own}", learner, "kind", "key", "class"),
        "texts": texts,
        "retracted": retracted,
        "reviews": _table(store, f"reviews {own} ORDER BY drafted", learner, *columns),
    }


def _table(store: Store, source: str, key: int, *columns: str) -> list[dict[str, Any]]:
    return [
        {column: _READ.get(column, lambda same: same)(value) for column, value in zip(columns, row, strict=True)}
        for row in store.rows(f"SELECT {', '.join(columns)} FROM {source}", key)
    ]


def _about_text(store: Store, text: int) -> dict[str, Any]:
    def table(name: str, *columns: str) -> list[dict[str, Any]]:
        return _table(store, f"{name} WHERE text = ?", text, *columns)

    told = table("told", "kind", "entry", "times", "at")
    return {
        "evidence": table("evidence", "rule", "errors", "uses"),
        "told": [row for row in told if row["kind"] != UNCHECKED],
        "unchecked_words": {row["entry"]: row["times"] for row in told if row["kind"] == UNCHECKED},
        "history": table("history", "at", *HistoryRow._fields),
        "hand_in": next(iter(table("hand_ins", "assignment", "class", "words")), None),
        "sketches": [row["sketch"].hex() for row in table("sketches", "sketch")],
        "fixed": [row["finding"] for row in table("fixed", "finding")],
    }


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _propositions(stored: str) -> list[dict[str, Any]]:
    return [Proposition(*each)._asdict() for each in json.loads(stored)]


_READ: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("at", "placed", "drafted", "saved"), _date),
    **dict.fromkeys(("counted", "checked"), bool),
    "digest": bytes.hex,
    "propositions": _propositions,
    "decisions": json.loads,
}
