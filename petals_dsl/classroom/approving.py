"""From an essay and the teacher's decisions to its hand-out, and to what goes in the learner's record."""

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.classroom.deciding import Review
from petals_dsl.classroom.drafts import compare_drafts
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.rewording import Rewording, in_words
from petals_dsl.classroom.row_keys import Ticket, as_cell
from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.record import Coursework, HandIn
from petals_dsl.model import ErrorPointer, Explanation
from petals_dsl.render.handout import Handout, rules_in


class Approved(NamedTuple):
    handout: Handout
    record: HandIn
    # The comments that read otherwise than in the sheet, as when they take over a lesson that was dropped.
    adjusted: list[Explanation]


def approve(
    marker: Marker, essay: Essay, ticket: Ticket, review: Review, retracted: Collection[str], wanted: Ticket
) -> Approved:
    kept = {code: marker.pointer(essay, each) for code, each in review.approved.items() if code not in retracted}
    final, told = _comments(marker, essay, ticket, review, kept, wanted)
    explanations = list(final.values())
    told |= Counter(note.rule for note in rules_in(explanations, marker.curriculum_for(wanted)) if note.text)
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
    marker: Marker, essay: Essay, ticket: Ticket, review: Review, kept: dict[str, ErrorPointer], wanted: Ticket
) -> tuple[dict[str, Explanation], Counter[Entry]]:
    """Each is printed as the teacher read it, unless their own decisions call for other words.

    For that, the approved findings are planned again on their own, so that none refers to a lesson that is gone.
    `wanted` is the ticket with the hints, codes or language that are asked for now.
    """
    drafted = marker.comments(essay, ticket, review.drafted, review.planned)
    rewordings = {
        code: Rewording(words, drafted.get(code)) for code in kept if (words := review.decisions[code].wording)
    }
    comments = marker.plan(essay, wanted, kept, rewordings)
    if rewordings and wanted.language != ticket.language:
        # What the teacher reworded stays whole, in the language in which they did so.
        as_reviewed = marker.plan(essay, wanted._replace(language=ticket.language), kept, rewordings)
        comments |= {code: as_reviewed[code] for code in rewordings}
    final: dict[str, Explanation] = {}
    told: Counter[Entry] = Counter()
    for code, (planned, paragraph) in comments.items():
        final[code], read = planned, review.lines[code].cells["comment"]
        is_as_drafted = code in drafted and planned.text == drafted[code].text and code not in rewordings
        if is_as_drafted and as_cell(planned.text) != read and not (wanted != ticket and planned.withheld):
            # The curriculum or the learner's record has changed since the draft.
            paragraph = in_words(paragraph, read)
            terms = tuple(term for term in planned.see_also if term.name.casefold() in read.casefold())
            final[code] = replace(planned, text=read, propositions=paragraph.propositions, see_also=terms)
        told.update(paragraph.told)
    return final, told
