"""From an essay and the teacher's decisions to its hand-out, and to what goes in the learner's record."""

import time
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.classroom.drafts import compare_drafts
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.review import Review, comment_key
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.hand_ins import Coursework, HandIn
from petals_dsl.learner.keys import tidy
from petals_dsl.model import ErrorPointer, Explanation, Proposition
from petals_dsl.planning.planner import Paragraph
from petals_dsl.render.handout import Handout, rules_in

# The tag of the teacher's own words in a learner's history.
_OWN_WORDS = "teacher"


class Approved(NamedTuple):
    handout: Handout
    record: HandIn
    # The comments that read otherwise than in the sheet, as when they take over a lesson that was dropped.
    adjusted: list[Explanation]


def approve(marker: Marker, essay: Essay, review: Review, retracted: Collection[str], hints: bool) -> Approved:
    """The approved findings are planned again on their own, so that none refers to a lesson that is gone."""
    ticket, decisions = review.ticket, review.findings
    drafted = _as_drafted(marker, essay, review)
    kept = {
        code: replace(pointer, rule=None) if decisions[code].ruleless else pointer
        for code, pointer in essay.findings.items()
        if code in drafted and decisions[code].approved and code not in retracted
    }
    codes = {id(pointer): code for code, pointer in kept.items()}

    def revise(pointer: ErrorPointer, paragraph: Paragraph) -> Paragraph:
        code = codes[id(pointer)]
        if not (wording := decisions[code].wording):
            return paragraph
        withheld = paragraph.withheld or drafted[code].withheld
        return _reworded(paragraph._replace(withheld=withheld), drafted[code], wording)

    final, told = marker.plan(essay, ticket._replace(hints=hints or ticket.hints), kept, revise)
    explanations = list(final.values())
    stated = Counter(note.rule for note in rules_in(explanations, marker.curriculum) if note.text)
    revision = compare_drafts(marker.store, ticket.learner, ticket.assignment, essay.submission, kept)
    source = essay.submission.source
    dropped = [(pointer.start, pointer.end) for code, pointer in essay.findings.items() if code not in kept]
    fixed = list(dict.fromkeys(revision.fixed.values()))
    coursework = Coursework(
        essay.code, ticket.assignment, ticket.class_name, ticket.drafted, ticket.drafted, list(final), revision.fixed
    )
    return Approved(
        Handout(
            source,
            explanations,
            essay.unchecked,
            ticket.learner,
            ticket.assignment,
            review.whole.wording,
            fixed,
            dropped,
        ),
        HandIn(
            source.text,
            time.time(),
            essay.submission.fully_corrected,
            explanations,
            essay.uses - revision.earlier_uses,
            told | stated,
            coursework,
            essay.unchecked,
        ),
        [each for code, each in final.items() if each.text != (decisions[code].wording or drafted[code].text)],
    )


def _as_drafted(marker: Marker, essay: Essay, review: Review) -> Mapping[str, Explanation]:
    """What the sheet showed. If that cannot be made again, the teacher has not read what would be printed."""
    listed = {code: pointer for code, pointer in essay.findings.items() if code in review.findings}
    drafted, _ = marker.plan(essay, review.ticket, listed)
    for code, decision in review.findings.items():
        if decision.approved and (code not in drafted or decision.drafted != comment_key(drafted[code].text)):
            cause = (
                f"The comments for {review.ticket.learner} are no longer the ones that you reviewed. Use the same "
                "--curriculum and --store as for the draft, or run draft again: it keeps your decisions."
            )
            raise InputError(Location(essay.submission.source.file or ""), cause)
    return drafted


def _reworded(planned: Paragraph, drafted: Explanation, wording: str) -> Paragraph:
    """The teacher's words, less any drafted sentence that no longer holds, such as a pointer to a dropped lesson.

    An entry counts as told only if the sentence that states it is still there.
    """
    holding = {proposition.text for proposition in planned.propositions}
    for proposition in drafted.propositions:
        if proposition.text not in holding:
            wording = tidy(wording.replace(proposition.text, ""))
    if not wording:
        return planned
    still_said = zip(planned.propositions, planned.stated, strict=True)
    return planned._replace(
        propositions=(Proposition(_OWN_WORDS, 1.0, wording),),
        stated=([entry for proposition, entries in still_said if proposition.text in wording for entry in entries],),
        ideas=[idea for idea in planned.ideas if idea.name.casefold() in wording.casefold()],
    )
