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
from petals_dsl.learner.database import FORMAT_VERSION
from petals_dsl.learner.hand_ins import UNCHECKED, HistoryRow
from petals_dsl.learner.store import Store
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
    query = """SELECT name, level, personality, count(t.id), max(t.at)
        FROM learners l LEFT JOIN texts t ON t.learner = l.id GROUP BY l.id ORDER BY key"""
    return [
        {"name": name, "level": level, "personality": personality, "texts": texts, "last": last and _date(last)}
        for name, level, personality, texts, last in store.rows(query)
    ]


def rules_of(store: Store, name: str, curriculum: Curriculum) -> list[RuleSummary]:
    """The rules that the learner has broken or used, most errors first. The counts are over their latest texts."""
    learner, past = store.id_of(name), store.past(name)
    ((level,),) = store.rows("SELECT level FROM learners WHERE id = ?", learner)
    competence = Competence(curriculum.settings, LEVELS.index(level) if level else None, past)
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
    ((name, level, personality),) = store.rows("SELECT name, level, personality FROM learners WHERE id = ?", learner)
    texts = [
        {"digest": digest.hex(), "at": _date(at), "checked": bool(checked), **_about_text(store, text)}
        for text, digest, at, checked in store.rows(
            "SELECT id, digest, at, checked FROM texts WHERE learner = ? ORDER BY id", learner
        )
    ]
    return {"format": FORMAT_VERSION, "name": name, "level": level, "personality": personality, "texts": texts}


def _about_text(store: Store, text: int) -> dict[str, Any]:
    def table(name: str, *columns: str) -> list[dict[str, Any]]:
        rows = store.rows(f"SELECT {', '.join(columns)} FROM {name} WHERE text = ?", text)
        return [
            {column: _READ.get(column, lambda same: same)(value) for column, value in zip(columns, row, strict=True)}
            for row in rows
        ]

    told = table("told", "kind", "entry", "times", "at")
    return {
        "evidence": table("evidence", "rule", "errors", "uses"),
        "told": [row for row in told if row["kind"] != UNCHECKED],
        "unchecked_words": {row["entry"]: row["times"] for row in told if row["kind"] == UNCHECKED},
        "history": table("history", "at", *HistoryRow._fields),
        "hand_in": next(iter(table("hand_ins", "assignment", "class", "words")), None),
        "fixed": [row["finding"] for row in table("fixed", "finding")],
        "retracted": [row["finding"] for row in table("retracted", "finding")],
    }


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _propositions(stored: str) -> list[dict[str, Any]]:
    return [Proposition(*each)._asdict() for each in json.loads(stored)]


_READ: dict[str, Callable[[Any], Any]] = {"at": _date, "propositions": _propositions, "counted": bool}
