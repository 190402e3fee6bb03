"""What became of each place that a malrule flagged, over all the checker's looks."""

from collections.abc import Iterator, Sequence

from petals_dsl.authoring.answers import Answer
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.identify.finders.checker import Checked
from petals_dsl.identify.finders.gate import Sighting
from petals_dsl.identify.finders.whole_repairs import COMPLETED
from petals_dsl.model import ErrorPointer, Span


def led_to(malrule: Pattern, pointer: ErrorPointer) -> bool:
    return any(step.location == malrule.block.location for step in pointer.steps)


def outcomes(malrule: Pattern, checked: Checked, is_respelt: bool) -> Iterator[Answer]:
    places: list[list[Sighting]] = []
    for sighting in checked.sightings:
        if led_to(malrule, sighting.pointer):
            if same := next((place for place in places if _meet(place[0].span, sighting.span)), None):
                same.append(sighting)
            else:
                places.append([sighting])
    said = [pointer for pointer in checked.pointers if led_to(malrule, pointer)]
    for place in sorted(places, key=lambda place: place[0].span):
        first = place[0]
        final = next((each for each in said if _meet(first.span, (each.start, each.end))), None)
        when = "in the text as respelt, " if is_respelt else ""
        if first.is_later:
            when = f'on a later look, at "{first.pointer.parsed_sentence.text}", '
        outcome = f"{when}it flags {_change(first.pointer)}{_as_said(final) if final else _why_unsaid(place)}"
        step = next(step for step in first.pointer.steps if step.location == malrule.block.location)
        yield Answer(f"malrule {malrule.id}", final is not None, outcome, step.location, step.values)


def _meet(one: Span, other: Span) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]


def _change(pointer: ErrorPointer) -> str:
    fix = "" if pointer.replacement is None else f' -> "{pointer.replacement.strip()}"'
    return f'"{pointer.text[pointer.start : pointer.end].strip()}"{fix}'


def _as_said(final: ErrorPointer) -> str:
    if final.replacement is None and final.alternatives:
        one, other = final.alternatives
        return f', and the proofreader cannot choose between "{one}" and "{other}", so both are given'
    if COMPLETED in final.steps:
        return f", and that is joined into the whole repair {_change(final)}, of the rule {final.rule}"
    return "" if final.sure else ", and it is only something to check, as the proofreader is not sure of it"


def _why_unsaid(place: Sequence[Sighting]) -> str:
    reasons = [sighting.setback for sighting in place if sighting.setback]
    return f", but {reasons[-1] if reasons else 'a later fix undoes that one'}"
