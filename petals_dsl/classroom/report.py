"""What the records say about a class or an assignment."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.hand_ins import UNCHECKED
from petals_dsl.learner.keys import folded
from petals_dsl.learner.store import Store
from petals_dsl.model import LEVELS
from petals_dsl.render.text import counted

_LESSONS = 5
_NO_RULE = "Errors with no rule"


@dataclass
class Work:
    """One learner's work on one assignment, over all its drafts. Rules are ids, and "" stands for no rule."""

    learner: str
    level: str | None
    unit: str | None
    class_name: str
    assignment: str
    date: str
    # Of the first draft: the words that were checked, and the others.
    words: int = 0
    unchecked: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    # Those of the errors that the first draft had.
    first_errors: Counter[str] = field(default_factory=Counter)
    fixed: Counter[str] = field(default_factory=Counter)
    # For each rule, a sentence that still breaks it.
    unfixed: dict[str, str] = field(default_factory=dict)


class RuleTotal(NamedTuple):
    id: str
    name: str
    errors: int
    learners: int
    fixed: int


class Lesson(NamedTuple):
    rule: str
    name: str
    # Its unit, if it is in one.
    level: str
    text: str
    learners: list[str]
    example: str
    # The names of its prerequisites that are being broken too.
    first: list[str]


class Report(NamedTuple):
    title: str
    # Oldest first.
    works: list[Work]
    # Most errors first.
    rules: list[RuleTotal]
    lessons: list[Lesson]

    @property
    def about_unchecked(self) -> str:
        """Empty if every word was checked."""
        if not (unchecked := sum(work.unchecked for work in self.works)):
            return ""
        words = counted(unchecked + sum(work.words for work in self.works), "word")
        essays = counted(sum(bool(work.unchecked) for work in self.works), "essay")
        return f"Not checked: {unchecked:,} of {words}, in {essays}. Rates leave those words out."


def rate(works: Sequence[Work]) -> float | None:
    """The errors of first drafts, in 100 of their checked words. None if no word was checked."""
    words = sum(work.words for work in works)
    return round(100 * sum(work.first_errors.total() for work in works if work.words) / words, 1) if words else None


def build_report(store: Store, curriculum: Curriculum, class_name: str | None, assignment: str | None) -> Report:
    works = _works(store)
    if not works:
        raise PetalsError("Nothing has been handed out yet. Run draft, then handout, with this same store.")
    works = _only(_only(works, "class_name", "class", class_name), "assignment", "assignment", assignment)
    classes = {work.class_name for work in works}
    scope = (works[0].class_name if len(classes) == 1 else "All classes", assignment and works[0].assignment)
    title = " · ".join(filter(None, ("Class report", *scope)))
    return Report(title, works, _totals(works, curriculum), _lessons(works, store, curriculum))


def _works(store: Store) -> list[Work]:
    query = """SELECT t.id, learner, level, unit, h.class, assignment, placed, words,
        (SELECT total(times) FROM told WHERE text = t.id AND kind = ?)
        FROM hand_ins h JOIN texts t ON t.id = h.text JOIN learners l ON l.id = t.learner
        ORDER BY placed, drafted, t.id"""
    spellings: dict[str, str] = {}
    works: dict[tuple[int, str], Work] = {}
    work_of, first_drafts, labels = {}, set(), store.labels()
    for text, learner, level, unit, *names, placed, words, unchecked in store.rows(query, UNCHECKED):
        class_name, assignment = (spellings.setdefault(folded(name), name) for name in names)
        if (learner, assignment) not in works:
            date = datetime.fromtimestamp(placed).date().isoformat()
            works[learner, assignment] = Work(
                labels[learner], level, unit, class_name, assignment, date, words, int(unchecked)
            )
            first_drafts.add(text)
        work_of[text] = works[learner, assignment]
    fixes = {(id(work_of[text]), finding) for text, finding in store.rows("SELECT text, finding FROM fixed")}
    query = "SELECT text, finding, coalesce(rule, ''), sentence FROM history JOIN hand_ins USING (text) WHERE counted"
    for text, finding, rule, sentence in store.rows(query):
        work = work_of[text]
        work.errors[rule] += 1
        work.first_errors[rule] += text in first_drafts
        if (id(work), finding) in fixes:
            work.fixed[rule] += 1
        else:
            work.unfixed.setdefault(rule, sentence)
    return list(works.values())


def _only(works: list[Work], attribute: str, noun: str, wanted: str | None) -> list[Work]:
    if wanted is None:
        return works
    if chosen := [work for work in works if folded(getattr(work, attribute)) == folded(wanted)]:
        return chosen
    known = {getattr(work, attribute) for work in works} - {""}
    hint = did_you_mean(wanted, known, f"Recorded: {', '.join(sorted(known)) or 'none'}.")
    raise PetalsError(f'Nothing is recorded for the {noun} "{wanted}". {hint}')


def _name(rule: str, curriculum: Curriculum) -> str:
    # A rule of another curriculum is still part of the record.
    name = curriculum.rules[rule].name if rule in curriculum.rules else rule or _NO_RULE
    return name[:1].upper() + name[1:]


def _totals(works: Sequence[Work], curriculum: Curriculum) -> list[RuleTotal]:
    breakers: dict[str, list[Work]] = defaultdict(list)
    for work in works:
        for rule in work.errors:
            breakers[rule].append(work)
    totals = [
        RuleTotal(
            rule,
            _name(rule, curriculum),
            sum(work.errors[rule] for work in its),
            len({work.learner for work in its}),
            sum(work.fixed[rule] for work in its),
        )
        for rule, its in breakers.items()
    ]
    return sorted(totals, key=lambda total: (-total.errors, -total.learners, total.id))


def _lessons(works: Sequence[Work], store: Store, curriculum: Curriculum) -> list[Lesson]:
    """The rules that most learners broke in their latest assignment, have not fixed, and are ready to learn.

    With a coursebook, those are the rules of the units so far and of the next one. What has been taught comes first.
    """
    units = curriculum.settings.units
    ahead: set[str] = set()
    needing: dict[str, list[Work]] = defaultdict(list)
    for learner, work in {work.learner: work for work in works}.items():
        level = LEVELS.index(work.level) if work.level else None
        place = units.find(work.unit)
        competence = Competence(curriculum.settings, level, store.past(learner), None if place is None else place + 1)
        for rule in work.unfixed:
            if rule in curriculum.rules and competence.status(curriculum.rules[rule]) == "ready to learn":
                needing[rule].append(work)
                ahead.update([rule] if place is not None and units.places.get(rule, place + 1) > place else ())
    errors = sum((work.errors for work in works), Counter[str]())
    ranked = sorted(
        (curriculum.rules[rule] for rule in needing),
        key=lambda rule: (rule.id in ahead, -len(needing[rule.id]), -errors[rule.id], rule.id),
    )
    return [
        Lesson(
            rule.id,
            _name(rule.id, curriculum),
            f"unit {units.ids[units.places[rule.id]]}" if rule.id in units.places else LEVELS[rule.level],
            rule.text,
            [work.learner for work in needing[rule.id]],
            min((work.unfixed[rule.id] for work in needing[rule.id]), key=len),
            [_name(required.id, curriculum) for required in rule.requires if required.id in needing],
        )
        for rule in ranked[:_LESSONS]
    ]
