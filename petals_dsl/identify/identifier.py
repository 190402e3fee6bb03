"""The error identification phase: any submission to diagnosed error pointers."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from petals_dsl.curriculum import Curriculum
from petals_dsl.dsl.wordforms import loose_word, normal
from petals_dsl.identify import codes
from petals_dsl.identify.corrections import Change, place_changes
from petals_dsl.identify.diagnosis import Diagnoser, makes
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.findings import PatternSet, adopt, overlap, point_at
from petals_dsl.identify.parsing import parse_all
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Report, Sentence, Span, Step, Submission, Word


class Identifier:
    def __init__(self, curriculum: Curriculum) -> None:
        self.curriculum = curriculum
        self.malrules = PatternSet(curriculum.malrules)

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(self.curriculum, self.malrules)

    def identify(
        self, submissions: Iterable[Submission], trace: bool = False
    ) -> Iterator[tuple[Submission, Iterable[ErrorPointer]]]:
        """Each submission with its pointers in text order. Read them all before asking for the next."""
        for submission, before, after in parse_all((each, self._corrected(each)) for each in submissions):
            if submission.reports is not None:
                pointers: Iterable[ErrorPointer] = self._reported(submission, list(before), list(after), trace)
            elif submission.corrected is not None:
                pointers = self._corrections(submission, list(before), list(after), trace)
            else:
                pointers = self._found(before, trace)
            yield submission, _in_prose(pointers, submission)

    def _found(self, sentences: Iterable[Sentence], trace: bool) -> Iterator[ErrorPointer]:
        for sentence in sentences:
            for finding in self.malrules.find(sentence):
                yield point_at(finding, sentence, self.curriculum, trace)

    def _corrections(
        self, submission: Submission, before: list[Sentence], after: list[Sentence], trace: bool
    ) -> Iterator[ErrorPointer]:
        from petals_dsl.identify.alignment import find_edits

        text = submission.source.text
        edits = find_edits(text, before, submission.corrected or "", after)
        pointers, twins = place_changes(text, before, after, edits, "correction")
        for pointer in pointers:
            if not _only_layout(pointer):
                pointer.verdict = "depends"
                if found := self.diagnoser.diagnose(pointer, twins):
                    adopt(pointer, *found, self.curriculum, trace)
                elif trace:
                    pointer.steps += (Step("no diagnosis or malrule explains this edit"),)
                yield pointer

    def _fix(self, report: Report) -> str | None:
        entry = codes.look_up(report.code, self.curriculum)
        return report.replacements[0] if report.replacements and (entry is None or entry.trust_fix) else None

    def _corrected(self, submission: Submission) -> str | None:
        if submission.reports is None:
            return submission.corrected
        fixes = ((report, self._fix(report)) for report in submission.reports)
        edits = [Edit(report.start, report.end, fix) for report, fix in fixes if fix is not None]
        return apply_edits(submission.source.text, edits) if edits else None

    def _reported(
        self, submission: Submission, before: list[Sentence], after: list[Sentence], trace: bool
    ) -> Iterator[ErrorPointer]:
        reports = submission.reports or ()
        changes: list[Change] = [(report.start, report.end, self._fix(report)) for report in reports]
        pointers, twins = place_changes(submission.source.text, before, after, changes, "pointer")
        for index, (report, pointer) in enumerate(zip(reports, pointers, strict=True)):
            pointer.found_by, pointer.code = report.origin, report.code
            if report.origin == "languagetool" and (ours := self._second_opinion(reports, index, pointer, trace)):
                yield ours
                continue
            self._settle(report, pointer, twins, trace)
            if report.origin == "m2":
                pointer.category = codes.errant_category(report.code) or pointer.category
            yield pointer

    def _settle(self, report: Report, pointer: ErrorPointer, twins: dict[Word, Word], trace: bool) -> None:
        """A person's code comes first if the fix agrees with it. A program's code comes after the diagnosis."""
        entry = codes.look_up(report.code, self.curriculum)
        pointer.words = given = {name: _word_near(text, pointer) for name, text in report.words.items()}
        pointer.verdict = "wrong" if report.origin == "pointer" else "depends"
        pointer.category = codes.errant_category(report.code) or pointer.category
        found = self.diagnoser.diagnose(pointer, twins) if pointer.replacement is not None else None
        if trace and report.code:
            leads = (
                f"map entry {entry.code} leads to rule {entry.rule.id}" if entry else f"no map entry has {report.code}"
            )
            pointer.steps += (Step(leads, entry.location if entry else None),)
        if found and entry and report.origin == "pointer" and found[0].rule.value != entry.rule.id:
            found = None if not entry.rule.general and codes.explains(entry.rule, pointer) else found
        if found:
            adopt(pointer, *found, self.curriculum, trace)
            pointer.words = {**pointer.words, **given}
        elif entry:
            rule = codes.first_that_explains(entry.rule, pointer)
            if rule:
                pointer.rule, pointer.category = rule.id, rule.category
                pointer.verdict = pointer.verdict if rule.general and report.origin == "pointer" else rule.verdict
            if trace and rule is not entry.rule:
                pointer.steps += (Step(f"the fix disagrees, so it gives way to {rule.id if rule else 'no rule'}"),)
            if not entry.trust_fix and report.replacements:
                pointer.words = {"suggestion": loose_word(report.replacements[0].strip() or " "), **given}

    def _second_opinion(
        self, reports: Sequence[Report], index: int, pointer: ErrorPointer, trace: bool
    ) -> ErrorPointer | None:
        """A checker's first suggestion can be wrong. Where a malrule accounts for the same words, its fix is used."""
        report, sentence = reports[index], (*pointer.old, pointer.previous)[0].sentence
        neighbours = [
            Edit(each.start, each.end, "") for each in reports[max(index - 1, 0) : index + 2] if each is not report
        ]
        for finding in self.malrules.find(sentence):
            edits = (Edit(report.start, report.end, replacement) for replacement in report.replacements)
            if agreed := next((edit for edit in edits if makes(finding, edit, pointer.text)), None):
                finding = finding._replace(edit=agreed)
            elif finding.claimed.isdisjoint(pointer.old) or not self._may_overrule(finding.edit, neighbours):
                continue
            ours = point_at(finding, sentence, self.curriculum, trace)
            ours.found_by, ours.code = report.origin, report.code
            return ours
        return None

    @staticmethod
    def _may_overrule(edit: Edit, neighbours: list[Edit]) -> bool:
        return not any(overlap(edit, other) for other in neighbours)


def _in_prose(pointers: Iterable[ErrorPointer], submission: Submission) -> Iterator[ErrorPointer]:
    """Leaves out what lies between the passages, or rests on code or markup inside one."""
    passages, protected = submission.passages, submission.protected
    for pointer in pointers:
        if passages:
            # The last passage that starts no later than the pointer ends.
            index = bisect_left(passages, (pointer.end + 1, 0)) - 1
            if index < 0 or passages[index][1] < pointer.start:
                continue
        named = pointer.words.values() if protected and pointer.found_by == "malrule" else ()
        spans = [(pointer.start, pointer.end), *((word.start, word.end) for word in named if word.tag)]
        if not (protected and any(_touches(protected, *span) for span in spans)):
            yield pointer


def _touches(protected: Sequence[Span], start: int, end: int) -> bool:
    index = bisect_left(protected, (max(end, start + 1), 0))
    return index > 0 and protected[index - 1][1] > start and (start < end or protected[index - 1][0] < start)


def _only_layout(pointer: ErrorPointer) -> bool:
    """A line wrapped elsewhere, or white space at either end of the text, is no correction."""
    old, new = pointer.text[pointer.start : pointer.end], pointer.replacement or ""
    at_edge = pointer.start == 0 or pointer.end == len(pointer.text)
    return not (old + new).strip() and (at_edge or (bool(old and new) and "\n" in old + new))


def _word_near(text: str, pointer: ErrorPointer) -> Word:
    """The parsed word that a pointer names, so that it can be inflected. Failing that, just its text."""
    words = (*pointer.old, pointer.previous, pointer.next)
    sentence = next((word.sentence for word in words if word is not NO_WORD), NO_WORD.sentence)
    same = [word for word in sentence.words if word.lower == normal(text)]
    return min(same, key=lambda word: abs(word.start - pointer.start), default=None) or loose_word(text)
