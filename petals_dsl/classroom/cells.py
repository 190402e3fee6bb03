"""How a finding's fix, rule and verdict are written in the review sheet, and read from it."""

from functools import cache
from typing import cast, get_args

from petals_dsl.classroom.decisions import Finding
from petals_dsl.classroom.review import NOT_RULES, Line
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.diagnostics import InputError, did_you_mean
from petals_dsl.identify.edits import word_edit
from petals_dsl.learner.keys import folded
from petals_dsl.model import Span, Verdict

NO_RULE, REMOVE, SPACE = "(no rule)", "(remove)", "(space)"
VERDICTS: tuple[str, ...] = get_args(Verdict)


def cells_of(finding: Finding, curriculum: Curriculum) -> dict[str, str]:
    rule = curriculum.rules.get(finding.rule or "")
    return {
        "fix": fix_cell(finding.replacement),
        "rule": rule.name if rule and not rule.general else NO_RULE,
        "verdict": finding.verdict,
    }


def fix_cell(fix: str | None) -> str:
    return "" if fix is None else fix.strip() or (SPACE if fix else REMOVE)


def rule_names(curriculum: Curriculum) -> list[str]:
    return [NO_RULE, *sorted({rule.name for rule in curriculum.rules.values() if not rule.general}, key=str.casefold)]


def edit_from(text: str, span: Span, fix: str) -> tuple[int, int, str | None]:
    """What the Fix cell says of the words in `span`."""
    start, end = span
    if (marked := text[start:end]).strip():
        start, end = end - len(marked.lstrip()), start + len(marked.rstrip())
    if folded(fix) in ("", SPACE):
        return start, end, " " if fix else None
    return word_edit(text, start, end, "" if folded(fix) in (REMOVE, "(delete)") else fix)


def rules_named(name: str, curriculum: Curriculum) -> list[Rule]:
    """By name or id. A few rules share their name."""
    return [rule for rule in curriculum.rules.values() if folded(name) in (_folded(rule.name), rule.id)]


_folded = cache(folded)


def rule_from(line: Line, curriculum: Curriculum, likeliest: str | None) -> str | None:
    if folded(name := line.cells["rule"]) in ("", NO_RULE, *NOT_RULES):
        return None
    rules = [rule.id for rule in sorted(rules_named(name, curriculum), key=lambda rule: rule.general)]
    if not rules:
        hint = did_you_mean(name, rule_names(curriculum), "Choose one from the cell's list, or empty the cell.")
        raise InputError(line.place, f'There is no rule "{name}". {hint}')
    return likeliest if likeliest in rules else rules[0]


def verdict_from(line: Line, otherwise: Verdict) -> Verdict:
    if (verdict := folded(line.cells.get("verdict", "")) or otherwise) not in VERDICTS:
        raise InputError(line.place, f'The verdict is "{line.cells["verdict"]}". Use one of: {", ".join(VERDICTS)}.')
    return cast(Verdict, verdict)
