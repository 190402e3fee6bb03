"""M2, the format of error-correction corpora: tokenised sentences, each with its annotators' edits."""

import re
from collections import defaultdict
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.identify.edits.set_offsets import Change, exact_edits
from petals_dsl.identify.readers.detokenise import detokenise
from petals_dsl.model import Report, Source, Submission

_EDIT = re.compile(r"A\s+(-?\d{1,9})\s+(-?\d{1,9})\s*\|\|\|([^|]*)\|\|\|(.*)\|\|\|[^|]*\|\|\|[^|]*\|\|\|\s*(\d{1,9})")
_EXAMPLE = "A 1 2|||R:VERB:SVA|||goes|||REQUIRED|||-NONE-|||0"


class _Annotation(NamedTuple):
    start: int
    end: int
    code: str
    # None when the annotator gave no fix.
    tokens: list[str] | None


class _Record(NamedTuple):
    tokens: list[str]
    by_annotator: defaultdict[int, list[_Annotation]]


def read_m2(text: str, name: str, annotator: int | None = None) -> list[Submission]:
    """One submission a sentence, with the edits of `annotator`: by default the one with the lowest number."""
    records = _records(text, name)
    annotators = sorted({number for record in records for number in record.by_annotator})
    if annotator is None:
        annotator = annotators[0] if annotators else 0
    elif annotator not in annotators:
        known = ", ".join(map(str, annotators)) or "none"
        raise InputError(Location(name), f"This file has no annotator {annotator}. Its annotators are: {known}.")
    return [
        _submission(record.tokens, _apart(record.by_annotator[annotator]), name, number)
        for number, record in enumerate(records, 1)
    ]


def _records(text: str, name: str) -> list[_Record]:
    records: list[_Record] = []
    for number, raw_line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line = raw_line.strip()
        if edit := _EDIT.fullmatch(line):
            if not records:
                raise InputError(Location(name, number), 'This edit comes before any sentence, a line starting "S ".')
            _add(records[-1], edit, name, number)
        elif line[:2].rstrip() == "S":
            records.append(_Record(line.split()[1:], defaultdict(list)))
        elif line:
            cause = f'A line of M2 is a sentence, as in "S She go .", or an edit, as in "{_EXAMPLE}". This is neither.'
            raise InputError(Location(name, number), cause)
    return records


def _add(record: _Record, edit: re.Match[str], name: str, line: int) -> None:
    start, end, code = int(edit[1]), int(edit[2]), edit[3].strip()
    annotations = record.by_annotator[int(edit[5])]
    if code.lower() == "noop":
        return
    if not 0 <= start <= end <= len(record.tokens):
        cause = f"This edit is for tokens {start} to {end}, but its sentence has tokens 0 to {len(record.tokens)}."
        raise InputError(Location(name, line), cause)
    first_choice = edit[4].partition("||")[0].strip()
    tokens = [] if first_choice == "-NONE-" else first_choice.split()
    # NUCLE's "Um", unclear meaning, leaves the fix empty where other types mean a deletion by that.
    has_fix = code != "UNK" and tokens != record.tokens[start:end] and (code != "Um" or bool(tokens))
    annotations.append(_Annotation(start, end, code, tokens if has_fix else None))


def _apart(annotations: list[_Annotation]) -> list[_Annotation]:
    """In order, with those that share a token made one. Insertions at one place keep the order of the file."""
    fixes = [each for each in annotations if each.tokens is not None]
    # A span that is only flagged gives way to the fixes inside it, which say more.
    useful = [
        each
        for each in annotations
        if each.tokens is not None or not any(fix.start < each.end and each.start < fix.end for fix in fixes)
    ]
    apart: list[_Annotation] = []
    for annotation in sorted(useful, key=lambda annotation: annotation[:2]):
        if apart and (annotation.start < apart[-1].end or annotation == apart[-1]):
            apart[-1] = _merged(apart[-1], annotation)
        else:
            apart.append(annotation)
    return apart


def _merged(first: _Annotation, second: _Annotation) -> _Annotation:
    if second.end <= first.end:
        return first
    return second if second.start == first.start else _Annotation(first.start, second.end, "R:OTHER", None)


def _submission(tokens: list[str], annotations: list[_Annotation], name: str, record: int) -> Submission:
    old = detokenise(tokens)
    corrected: list[str] = []
    fixes: dict[Change, _Annotation] = {}
    done = 0
    for annotation in annotations:
        start, end = annotation.start, annotation.end
        new = tokens[start:end] if annotation.tokens is None else annotation.tokens
        corrected += tokens[done:start]
        fixes[Change(start, end, len(corrected), len(corrected) + len(new))] = annotation
        corrected += new
        done = end
    reports = []
    if fixes:
        for change, edit in exact_edits(old, detokenise(corrected + tokens[done:]), fixes):
            if change:
                replacements = () if fixes[change].tokens is None else (edit.replacement,)
                reports.append(Report(edit.start, edit.end, "m2", fixes[change].code, replacements))
    return Submission(Source(old.text, name, record), reports=tuple(reports))
