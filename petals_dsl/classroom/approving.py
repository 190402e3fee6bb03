"""From an essay and the teacher's decisions to its hand-out, and to what goes in the learner's record."""

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.classroom.deciding import Review
from petals_dsl.classroom.drafts import compare_drafts
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.row_keys import Ticket, as_cell
from petals_dsl.curriculum.entries import Entry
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


def approve(
    marker: Marker, essay: Essay, ticket: Ticket, review: Review, retracted: Collection[str], hints: bool
) -> Approved:
    kept = {code: marker.pointer(essay, each) for code, each in review.approved.items() if code not in retracted}
    final, told = _comments(marker, essay, ticket, review, kept, hints)
    explanations = list(final.values())
    told |= Counter(note.rule for note in rules_in(explanations, marker.curriculum) if note.text)
    revision = compare_drafts(marker.store, ticket, essay, kept)
    accepted = {code for code, decision in review.decisions.items() if decision.approved}
    fixed = {code: each for code, each in revision.fixed.items() if not each.place or each.code(essay) in accepted}
    standing = {(each.start, each.end, each.replacement) for each in kept.values()}
    handout = Handout(
        essay.submission.source,
        explanations,
        essay.unchecked,
        learner=ticket.learner,
        assignment=ticket.assignment,
        note=review.decisions[essay.code].wording,
        fixed=list(dict.fromkeys((old, new) for old, new, _ in fixed.values())),
        remarks=essay.submission.remarks,
        dropped=[each[:2] for code, each in review.drafted.items() if each[:3] not in standing],
    )
    coursework = Coursework(essay.code, ticket.assignment, ticket.class_name, *ticket.moment, list(final), fixed)
    uses, checked = essay.uses - revision.earlier_uses, essay.submission.fully_corrected
    return Approved(
        handout,
        HandIn(essay.text, time.time(), checked, explanations, uses, told, coursework, essay.unchecked),
        [each for code, each in final.items() if as_cell(each.text) != review.lines[code].cells["comment"]],
    )


def _comments(
    marker: Marker, essay: Essay, ticket: Ticket, review: Review, kept: dict[str, ErrorPointer], hints: bool
) -> tuple[dict[str, Explanation], Counter[Entry]]:
    """Each is printed as the teacher read it, unless their own decisions call for other words.

    For that, the approved findings are planned again on their own, so that none refers to a lesson that is gone.
    """
    drafted = marker.comments(essay, ticket, review.drafted, review.planned)
    paragraphs: dict[str, Paragraph] = {}

    def revise(code: str, paragraph: Paragraph) -> Paragraph:
        if wording := review.decisions[code].wording:
            if code in drafted:
                paragraph = paragraph._replace(withheld=paragraph.withheld or drafted[code].withheld)
                wording = _still_true(wording, drafted[code], paragraph)
            paragraph = _in_words(paragraph, wording) if wording else paragraph
        paragraphs[code] = paragraph
        return paragraph

    final = marker.plan(essay, ticket._replace(hints=hints or ticket.hints), kept, revise)
    for code, planned in final.items():
        read, decision = review.lines[code].cells["comment"], review.decisions[code]
        is_as_drafted = code in drafted and planned.text == drafted[code].text and not decision.wording
        if is_as_drafted and as_cell(planned.text) != read and not (hints and planned.withheld):
            # The curriculum or the learner's record has changed since the draft.
            paragraph = paragraphs[code] = _in_words(paragraphs[code], read)
            terms = tuple(term for term in planned.see_also if term.name.casefold() in read.casefold())
            final[code] = replace(planned, text=read, propositions=paragraph.propositions, see_also=terms)
    return final, Counter(entry for paragraph in paragraphs.values() for entry in paragraph.told)


def _still_true(wording: str, drafted: Explanation, planned: Paragraph) -> str:
    """The teacher's words, less any drafted sentence that no longer holds, such as a pointer to a dropped lesson."""
    holding = {proposition.text for proposition in planned.propositions}
    for proposition in drafted.propositions:
        if proposition.text not in holding:
            wording = tidy(wording.replace(proposition.text, ""))
    return wording


def _in_words(planned: Paragraph, wording: str) -> Paragraph:
    """An entry counts as told only if the sentence that states it is still there."""
    still_said = zip(planned.propositions, planned.stated, strict=True)
    return planned._replace(
        propositions=(Proposition(_OWN_WORDS, 1.0, wording),),
        stated=([entry for proposition, entries in still_said if proposition.text in wording for entry in entries],),
        ideas=[idea for idea in planned.ideas if idea.name.casefold() in wording.casefold()],
    )
