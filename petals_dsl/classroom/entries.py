"""Works out which essays a draft is about, and whose each is: those of the roster, and those already in the sheet."""

import os
import shlex
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from petals_dsl.classroom.essays import content_code, file_at, has_the_text, is_as_drafted, read_essay, way_to
from petals_dsl.classroom.file_names import names_for
from petals_dsl.classroom.matching import Matching
from petals_dsl.classroom.review import EssayRows, Sheet, name_code
from petals_dsl.classroom.roster import Pupil
from petals_dsl.classroom.row_keys import Ticket, exact_code
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.learner.hand_ins import code_of
from petals_dsl.learner.identity import Who, distinct_names, may_be_same, namesakes, who_is
from petals_dsl.learner.keys import digest, folded, short_code, text_code, tidy
from petals_dsl.learner.reviews import assignment_dates, recorded_from, reviews_of
from petals_dsl.learner.store import Profile, Store
from petals_dsl.model import Submission
from petals_dsl.render.saving import distinct_stems, sealed_stem


class Options(NamedTuple):
    assignment: str
    hints: bool = False
    personality: str | None = None
    own_store: bool = False
    rules_only: bool = False
    unit: str | None = None
    language: str | None = None


class Entry(NamedTuple):
    code: str
    # As it is to be from now on.
    ticket: Ticket
    # The learner, as the sheet calls them.
    label: str
    submission: Submission
    # If the sheet has it already.
    rows: EssayRows | None


class Entries:
    def __init__(self, store: Store, options: Options, path: Path, sheet: Sheet | None, copy: Sheet | None) -> None:
        self._store, self._options, self._path, self._now = store, options, path, time.time()
        self._in_sheet = list(sheet.essays.values()) if sheet else []
        self._in_copy = list(copy.essays.values()) if copy else []
        self._dates = assignment_dates(store, options.assignment, self._now)
        self._codes = {rows.code for rows in self._in_sheet}
        self.entries: list[Entry] = []
        self.problems: list[InputError] = []
        self.questions: list[str] = []

    def gather(self, pupils: Sequence[Pupil], matching: Matching) -> None:
        learners = self._identify(pupils)
        names = self._names(learners)
        for pupil, file in matching.essays.items():
            try:
                if pupil in learners:
                    self.entries.append(self._entry(pupil, learners[pupil], file, *names[pupil.who]))
            except InputError as error:
                self.problems.append(error)
        done = {entry.code for entry in self.entries}
        for rows in self._in_sheet:
            # Such an essay may be waiting for the decisions in a copy of the sheet.
            if rows.code not in done and (essay := self._essay_of(rows)):
                self.entries.append(Entry(rows.code, rows.ticket, rows.label, essay, rows))

    def _essay_of(self, rows: EssayRows) -> Submission | None:
        """If it is still where and as it was. Otherwise handout will say so."""
        with suppress(InputError):
            essay = read_essay(file_at(rows.ticket.file, self._path))
            return essay if is_as_drafted(rows, essay) else None
        return None

    def has(self, who: Who) -> bool:
        return self._rows_of(who, self._in_sheet) is not None

    def _identify(self, pupils: Sequence[Pupil]) -> dict[Pupil, int | None]:
        learners: dict[Pupil, int | None] = {}
        for pupil in pupils:
            try:
                learners[pupil] = self._store.find(pupil.who)
            except PetalsError as error:
                self.problems.append(InputError(pupil.place, str(error)))
        owners = list(learners.values())
        for pupil, learner in list(learners.items()):
            if learner is not None and owners.count(learner) > 1:
                self.problems.append(InputError(pupil.place, self._shared_record(pupil.who, learner)))
                del learners[pupil]
            elif not self.has(pupil.who):
                self.questions += self._doubts(pupil.who, learner, owners)
        return learners

    def _shared_record(self, who: Who, learner: int) -> str:
        label = self._store.labels()[learner]
        if self._store.read(who_is, learner).class_name:
            cure = f"rename one, or part their essays with: petals-dsl learner split {shlex.quote(label)} CLASS"
        else:
            cure = f"say whose it is with: petals-dsl learner rename {shlex.quote(label)} --class CLASS"
        return f'{who} is left out: the record of "{label}" fits another row too. If they are two people, {cure}'

    def _doubts(self, who: Who, learner: int | None, on_roster: Sequence[int | None]) -> Iterator[str]:
        """A namesake looks just like a learner who has changed class, or whose id is written another way."""
        for each, label in self._store.read(namesakes, who.name).items():
            other = self._store.read(who_is, each)
            is_same_class = folded(other.class_name) == folded(who.class_name)
            if may_be_same(who, other) or (who.ids and other.ids and not is_same_class):
                continue
            if each == learner and not is_same_class:
                yield f"{who} is taken for {other}, who has been in both classes. If not, give them a fuller name."
            elif learner is None and each not in on_roster:
                command = shlex.join(["petals-dsl", "learner", "rename", label, "--class", who.class_name])
                cure = f"run this before handout{', with your --store' * self._options.own_store}: {command}"
                cure = f"give them the id on record: {', '.join(other.ids)}" if is_same_class else cure
                yield f"{who} is taken for a new learner, and not for {other}. If they are one person, {cure}"

    def _names(self, learners: dict[Pupil, int | None]) -> dict[Who, tuple[str, str]]:
        """Each learner's label and hand-out name. They differ from those of every namesake, here or on record."""
        people = [pupil.who for pupil in learners]
        recorded = {each for who in people for each in self._store.read(namesakes, who.name)} - set(learners.values())
        theirs = {rows.code for who in people if (rows := self._rows_of(who, self._in_sheet))}
        others = [rows.ticket.who for rows in self._in_sheet if rows.code not in theirs]
        others += [who for each in sorted(recorded) if (who := self._store.read(who_is, each)) not in others]
        everyone = people + others
        stems = distinct_stems(list(map(names_for, everyone)))
        taken = {rows.ticket.stem.casefold() for rows in self._in_sheet}
        return {
            who: (label, sealed_stem(names_for(who)) if stem.casefold() in taken else stem)
            for who, label, stem in zip(people, distinct_names(everyone), stems, strict=False)
        }

    def _rows_of(self, who: Who, essays: Sequence[EssayRows]) -> EssayRows | None:
        found = [rows for rows in essays if rows.ticket.who == who]
        found = found or [rows for rows in essays if may_be_same(rows.ticket.who, who)]
        with suppress(PetalsError):
            if not found and essays and (learner := self._store.find(who)) is not None:
                found = [rows for rows in essays if self._store.find(rows.ticket.who) == learner]
        return found[0] if len(found) == 1 else None

    def _entry(self, pupil: Pupil, learner: int | None, file: Path, label: str, stem: str) -> Entry:
        submission, who, options = read_essay(file), pupil.who, self._options
        facts: dict[str, Any] = {
            "learner": who.name,
            "class_name": who.class_name,
            "ids": who.ids,
            "file": way_to(file, self._path),
            "content": content_code(submission),
            "text": exact_code(submission.source.text),
        }
        if rows := self._rows_of(who, self._in_sheet) or self._under_another_name(facts["file"], submission, learner):
            return self._entry_again(rows, rows.ticket._replace(**facts, stem=stem), label, submission)
        stored = self._store.profile(who) or Profile(who.name)
        code, drafted = self._code_and_date(who, learner, submission)
        self._codes.add(code)
        dates = [rows.ticket.moment.placed for rows in (*self._in_sheet, *self._in_copy)]
        ticket = Ticket(
            **facts,
            level=pupil.level or stored.level,
            personality=options.personality or stored.personality,
            hints=options.hints,
            assignment=tidy(options.assignment),
            drafted=drafted,
            own_store=options.own_store,
            findings=(),
            rules_only=options.rules_only,
            placed=self._dates.get(folded(who.class_name), min([*dates, drafted])),
            stem=stem,
            unit=pupil.unit or options.unit or stored.unit,
            language=pupil.language or options.language or stored.language,
        )
        return Entry(code, ticket, label, submission, None)

    def _entry_again(self, rows: EssayRows, ticket: Ticket, label: str, submission: Submission) -> Entry:
        """`ticket` has what the roster and the folder say now."""
        old, options = rows.ticket, self._options
        if not has_the_text(rows, submission):
            cause = (
                f"The sheet holds your review of another text by {label}, so this one is left out. For a second "
                "draft, name a new --output. To put it in the other's place, delete that essay's rows first."
            )
            raise InputError(Location(submission.source.file or ""), cause)
        if ticket.file != old.file and is_as_drafted(rows, submission) and (drafted_from := self._essay_of(rows)):
            # This is only a copy, such as a hand-out that came back as it went.
            submission, ticket = drafted_from, ticket._replace(file=old.file)
        if ticket.learner == old.learner:
            label, ticket = rows.label, ticket._replace(stem=old.stem or ticket.stem)
        ticket = ticket._replace(
            class_name=ticket.class_name or old.class_name,
            ids=ticket.ids or old.ids,
            hints=old.hints or options.hints,
            personality=options.personality or old.personality,
        )
        return Entry(rows.code, ticket, label, submission, rows)

    def _under_another_name(self, way: str, submission: Submission, learner: int | None) -> EssayRows | None:
        """The roster has been put right since the draft."""
        for rows in self._in_sheet:
            if os.path.normcase(rows.ticket.file) == os.path.normcase(way) and has_the_text(rows, submission):
                ticket = rows.ticket
                owner = self._store.find(ticket.who)
                if owner != learner and recorded_from(self._store, owner, rows.code, ticket.assignment, ticket.drafted):
                    cause = (
                        f"This essay was handed out to {ticket.who}. If only the name or class has changed, use "
                        '"petals-dsl learner rename". If it is not theirs, hold it back and run handout first.'
                    )
                    raise InputError(Location(submission.source.file or ""), cause)
                return rows
        return None

    def _code_and_date(self, who: Who, learner: int | None, submission: Submission) -> tuple[str, float]:
        """An essay stays the same draft when its sheet is made again, from a copy or from the store."""
        text = submission.source.text
        if (rows := self._rows_of(who, self._in_copy)) and has_the_text(rows, submission):
            return rows.code, rows.ticket.drafted
        code = text_code(who.name, text) if learner is None else self._store.read(code_of, learner, text)
        if code in self._codes:
            # A namesake wrote the very same.
            code = short_code("t", who, digest(text))
        reviews = reviews_of(self._store, learner, self._options.assignment)
        dates = (each.drafted for each in reviews if each.code == code and each.sheet == name_code(self._path))
        return code, next(dates, self._now)
