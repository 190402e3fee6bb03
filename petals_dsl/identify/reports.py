"""The errors that a person or another checker pointed out. Their codes lead to rules through the malrule map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import MapEntry, Rule
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.dsl.primitives.labels import CATEGORIES
from petals_dsl.dsl.primitives.wordforms import loose_word
from petals_dsl.dsl.values import NAMED_WORDS
from petals_dsl.english.spelling import normalise
from petals_dsl.identify.diagnosis import Diagnoser, makes
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.edits.make_pointers import Replacement, place_changes
from petals_dsl.identify.findings import PatternSet, adopt, point_at
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Report, Sentence, Step, Word


class ReportedErrors:
    def __init__(self, curriculum: Curriculum, malrules: PatternSet, diagnoser: Diagnoser) -> None:
        self._curriculum, self._malrules, self._diagnoser = curriculum, malrules, diagnoser

    def corrected(self, text: str, reports: Sequence[Report]) -> str | None:
        """The text with every trusted fix made, or None if there is none."""
        edits = [Edit(start, end, fix) for start, end, fix in self._changes(reports) if fix is not None]
        return apply_edits(text, edits) if edits else None

    def pointers(
        self, text: str, reports: Sequence[Report], before: list[Sentence], after: list[Sentence], trace: bool
    ) -> Iterator[ErrorPointer]:
        pointers, twins = place_changes(text, before, after, self._changes(reports), "pointer")
        for index, report in enumerate(reports):
            pointer = replace(pointers[index], found_by=report.origin, code=report.code)
            neighbours = pointers[max(index - 1, 0) : index], pointers[index + 1 : index + 2]
            if report.origin == "languagetool" and (ours := self._by_malrule(report, pointer, *neighbours, trace)):
                pointers[index] = pointer = ours
            else:
                pointer = self._settled(report, pointer, twins, trace)
            if report.origin == "m2" and (category := _errant_category(report.code)):
                pointer = replace(pointer, category=category)
            yield pointer

    def _changes(self, reports: Sequence[Report]) -> list[Replacement]:
        changes: list[Replacement] = []
        for report in reports:
            entry = _look_up(report.code, self._curriculum)
            trusted = report.replacements and (entry is None or entry.trust_fix)
            changes.append((report.start, report.end, report.replacements[0] if trusted else None))
        return changes

    def _settled(self, report: Report, pointer: ErrorPointer, twins: dict[Word, Word], trace: bool) -> ErrorPointer:
        """A person's code comes first if the fix agrees with it. A program's comes after any specific diagnosis."""
        entry = _look_up(report.code, self._curriculum)
        given = {name: _word_near(text, pointer) for name, text in report.words.items()}
        category = _errant_category(report.code) or pointer.category
        pointer = replace(pointer, words=given, verdict="depends", category=category)
        found = self._diagnoser.diagnose(pointer, twins) if pointer.replacement is not None else None
        if trace and entry:
            leads = f"map entry {entry.record.id} leads to rule {entry.rule.id}"
            pointer = pointer.with_step(Step(leads, entry.record.location))
        elif trace and report.code:
            pointer = pointer.with_step(Step(f"no map entry has {report.code}"))
        if found and entry and not entry.rule.general and found[0].rule != entry.rule.id:
            outranks = report.origin == "pointer" or self._curriculum.rules[found[0].rule].general
            found = None if outranks and _explains(entry.rule, pointer) else found
        if found:
            pointer = adopt(pointer, *found, self._curriculum, trace)
            pointer = replace(pointer, words={**pointer.words, **given}) if given else pointer
        elif entry:
            pointer = _by_map_entry(entry, report, pointer, trace)
        if report.origin == "pointer" and (pointer.rule is None or self._curriculum.rules[pointer.rule].general):
            # A person called it an error, and no rule knows better.
            return replace(pointer, verdict="wrong")
        return pointer

    def _by_malrule(
        self, report: Report, pointer: ErrorPointer, earlier: list[ErrorPointer], later: list[ErrorPointer], trace: bool
    ) -> ErrorPointer | None:
        """A checker's first suggestion can be wrong. Where a malrule accounts for the same words, its fix is used."""
        sentence = pointer.parsed_sentence
        for finding in self._malrules.find(sentence):
            edits = (Edit(report.start, report.end, replacement) for replacement in report.replacements)
            start, end, _ = finding.edit
            clear_of_earlier = all(each.end <= start and each.start < end for each in earlier)
            fits = clear_of_earlier and all(end <= each.start for each in later)
            if agreed := next((edit for edit in edits if makes(finding, edit, pointer.text)), None):
                finding = finding._replace(edit=agreed)
            elif finding.claimed.isdisjoint(pointer.old) or not fits:
                continue
            ours = point_at(finding, sentence, self._curriculum, trace)
            return replace(ours, found_by=report.origin, code=report.code)
        return None


def _word_near(text: str, pointer: ErrorPointer) -> Word:
    """The parsed word that a pointer names, so that it can be inflected. Failing that, just its text."""
    same = [word for word in pointer.parsed_sentence.words if word.lower == normalise(text)]
    return min(same, key=lambda word: abs(word.start - pointer.start), default=None) or loose_word(text)


def _errant_category(code: str | None) -> str | None:
    """An ERRANT type without its operation."""
    name = (code or "").upper()
    name = name[2:] if name[:2] in ("M:", "R:", "U:") else name
    return name if name in CATEGORIES else None


def _look_up(code: str | None, curriculum: Curriculum) -> MapEntry | None:
    """A rule's own id is a code too."""
    if code is None:
        return None
    entry = curriculum.map.get(code.upper())
    if entry is None and (rule := curriculum.rules.get(code) or curriculum.rules.get(code.lower())):
        return MapEntry(rule, True, curriculum.records["rules"][rule.id])
    return entry or curriculum.map.get(_errant_category(code) or "")


def _explains(rule: Rule, pointer: ErrorPointer) -> bool:
    """Whether the fix agrees with the rule, once none of its patterns has matched."""
    if pointer.replacement is None:
        return True
    if rule.explains is None:
        return not rule.patterns
    return bool(rule.explains({"error": ErrorView(pointer), NAMED_WORDS: pointer.words}, NO_WORD))


def _by_map_entry(entry: MapEntry, report: Report, pointer: ErrorPointer, trace: bool) -> ErrorPointer:
    rule: Rule | None = entry.rule
    while rule and not _explains(rule, pointer):
        rule = rule.gives_way_to
    if rule:
        pointer = replace(pointer, rule=rule.id, category=rule.category, verdict=rule.verdict)
    if trace and rule is not entry.rule:
        pointer = pointer.with_step(Step(f"the fix disagrees, so it gives way to {rule.id if rule else 'no rule'}"))
    if not entry.trust_fix and report.replacements:
        suggestion = loose_word(report.replacements[0].strip() or " ")
        pointer = replace(pointer, words={"suggestion": suggestion, **pointer.words})
    return pointer
