"""Random terms of marking, checked against a plain model of what the teacher did. PETALS_TERMS=100 runs more."""

import os
import tempfile
from collections import Counter
from contextlib import chdir
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest
from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

# By the error's word: its sentence, its fix and its rule. No finder sees the last.
ERRORS = {
    "like": ("She like music.", "likes", "third-person-s"),
    "is": ("They is here.", "are", "am-is-are"),
    "buyed": ("I buyed a bike.", "bought", "irregular-past"),
    "on": ("We sat on the old car.", "in", "preposition-meanings"),
}
MISSED = "on"
LEARNERS = [("Ana", "7B"), ("Ana", "8A"), ("Ben", "7B")]
ASSIGNMENTS = ["One", "Two"]
EDITS = [("choice", "drop"), ("choice", "keep"), ("choice", ""), ("verdict", "optional"), ("comment", "Mine.")]
COLUMNS = {"choice": "Decision", "verdict": "Verdict", "comment": "Comment"}
choosing = st.randoms(use_true_random=True)


class Say(NamedTuple):
    choice: str = "keep"
    verdict: str = "wrong"
    comment: str = ""


@dataclass
class Essay:
    who: tuple[str, str]
    assignment: str
    draft: int
    says: dict[str, Say]
    held: bool = False
    # What was last handed out, and whether that is in the record now.
    handed: dict[str, Say] = field(default_factory=dict)
    recorded: bool = False

    @property
    def folder(self):
        return f"{self.assignment}{self.draft}"

    @property
    def sheet(self):
        return f"{self.folder}.xlsx"

    @property
    def label(self):
        return "{} ({})".format(*self.who) if self.who[0] == "Ana" else self.who[0]

    @property
    def page(self):
        return Path(f"{self.folder}-handouts", self.label.replace(" (", "-").strip(")") + "-feedback.html")


class Term(RuleBasedStateMachine):
    def __init__(self, school):
        super().__init__()
        self.school, self.essays, self.typed, self.grades = school, [], {}, {}
        os.chdir(tempfile.mkdtemp(dir=school.home))
        school.write({"roster.csv": "name,class\n" + "\n".join(map(",".join, LEARNERS))})

    def run(self, *arguments):
        return self.school.run(*arguments, status=None)

    def draft(self, essay):
        options = "--essays", essay.folder, "--assignment", essay.assignment, "--output", essay.sheet
        problems = self.run("draft", "roster.csv", "--rules-only", *options).stderr.splitlines()
        assert all("has no essay" in line for line in problems), problems

    def hand_in(self, who, assignment, draft, chance):
        wrong = [word for word in ERRORS if word == MISSED or chance.random() < 0.7]
        text = " ".join(line if word in wrong else line.replace(word, fix) for word, (line, fix, _) in ERRORS.items())
        says = {word: Say() for word in wrong if word != MISSED}
        for earlier in self.drafts(who, assignment):
            for word, say in earlier.handed.items():
                if word in wrong and say.choice and (word != MISSED or say.choice == "keep"):
                    says[word] = say if say.choice == "keep" else Say("drop")
        self.essays.append(essay := Essay(who, assignment, draft, says))
        self.school.write({f"{essay.folder}/{who[1]}/{who[0]}.txt": f"{text} It is room {len(self.essays)}."})
        self.draft(essay)

    def drafts(self, who, assignment):
        return [essay for essay in self.essays if (essay.who, essay.assignment) == (who, assignment)]

    def change(self, essay, words, **cells):
        workbook = openpyxl.load_workbook(essay.sheet)
        header, *rows = workbook.active.iter_rows(min_row=3)
        (row,) = (row for row in rows if row[1].value == essay.label and words in row[2].value)
        for heading, cell in zip(header, row, strict=True):
            cell.value = cells.get(heading.value, cell.value)
        workbook.save(essay.sheet)

    @initialize(chance=choosing)
    def first_essay(self, chance):
        self.hand_in(chance.choice(LEARNERS), ASSIGNMENTS[0], 1, chance)

    @rule(chance=choosing)
    def some_days(self, chance):
        """One rule with its own dice, as hypothesis would leave whole kinds of step out of so few terms."""
        steps = {
            self.next_essay: 4,
            self.review: 8,
            self.hand_out: 6,
            self.hold_back_or_release: 2,
            self.drop_in_a_csv_copy: 1,
            self.work_in_the_files: 1,
            self.draft_again: 1,
        }
        for step in chance.choices(list(steps), list(steps.values()), k=4):
            note(step.__name__)
            step(chance)
            self.nothing_is_lost_and_no_decision_has_changed()

    def next_essay(self, chance):
        """One on time, a late one, or a second draft."""
        who, assignment = chance.choice(LEARNERS), chance.choice(ASSIGNMENTS)
        if chance.random() < 0.5:
            essay = chance.choice(self.essays)
            who, assignment = essay.who, essay.assignment
        if (draft := len(self.drafts(who, assignment)) + 1) <= 2:
            self.hand_in(who, assignment, draft, chance)

    def review(self, chance):
        essay, word, (part, value) = chance.choice(self.essays), chance.choice(list(ERRORS)), chance.choice(EDITS)
        if word in essay.says:
            self.change(essay, f"[{word}]", **{COLUMNS[part]: value or "drop" * (word == MISSED)})
            essay.says[word] = essay.says[word]._replace(**{part: value or "drop" * (word == MISSED)})
        elif word == MISSED:
            self.school.add_row(essay.sheet, Decision="keep", Learner=essay.label, Sentence="sat [on]", Fix="in")
            essay.says[word] = Say()

    def drop_in_a_csv_copy(self, chance):
        chosen, word = chance.choice(self.essays), chance.choice(list(ERRORS))
        self.school.save_as_csv(f"[{word}]", chosen.sheet, Decision="drop")
        self.draft(chosen)
        for essay in self.essays:
            if essay.sheet == chosen.sheet and word in essay.says:
                essay.says[word] = essay.says[word]._replace(choice="drop")

    def hold_back_or_release(self, chance):
        essay = chance.choice(self.essays)
        essay.held = not essay.held
        self.change(essay, "Whole essay", Decision="drop" if essay.held else "keep")

    def work_in_the_files(self, chance):
        essay = chance.choice(self.essays)
        for path in filter(Path.exists, [chance.choice([essay.page, Path(f"{essay.folder}-accept.yaml")])]):
            self.typed[path] = path.read_bytes() + b"\nSee me."
            path.write_bytes(self.typed[path])
        workbook = openpyxl.load_workbook(essay.sheet)
        workbook.active["K3"], workbook.active["K4"] = (
            "Grade",
            self.grades.setdefault(essay.sheet, chance.randint(1, 9)),
        )
        workbook.save(essay.sheet)

    def draft_again(self, chance):
        self.draft(chance.choice(self.essays))

    def hand_out(self, chance):
        sheet = chance.choice(self.essays).sheet
        problems = self.run("handout", sheet, "--format", "html").stderr
        assert all(Path(line.partition(":")[0]) in self.typed for line in problems.splitlines()), problems
        for essay in (essay for essay in self.essays if essay.sheet == sheet):
            if essay.held:
                essay.recorded = False
            elif str(essay.page) not in problems:
                essay.handed, essay.recorded = dict(essay.says), True
            assert essay.page.exists() == (essay.recorded or essay.page in self.typed)
        self.check_report()

    def check_report(self):
        counted = {
            (essay.who[1], essay.assignment, essay.who[0], ERRORS[word][2])
            for essay in self.essays
            for word, say in essay.handed.items()
            if essay.recorded and say[:2] == ("keep", "wrong")
        }
        rows = self.school.table("errors") if any(essay.recorded for essay in self.essays) else []
        reported = Counter(
            {(row["class"], row["assignment"], row["learner"][:3], row["rule"]): int(row["errors"]) for row in rows}
        )
        assert +reported == Counter(counted)

    def nothing_is_lost_and_no_decision_has_changed(self):
        assert all(path.read_bytes() == typed for path, typed in self.typed.items())
        for sheet in {essay.sheet for essay in self.essays}:
            rows = self.school.rows(sheet)
            assert rows[0].get("Grade") == self.grades.get(sheet)
            for essay in (essay for essay in self.essays if essay.sheet == sheet):
                whole, *own = (row for row in rows if row["Learner"] == essay.label)
                shown = {
                    row["Sentence"].split("[")[1].split("]")[0]: Say(
                        row["Decision"], row["Verdict"] or "wrong", "Mine." * (row["Comment"] == "Mine.")
                    )
                    for row in own
                }
                assert (whole["Decision"] == "drop", shown) == (essay.held, essay.says)


@pytest.mark.slow
def test_random_terms(school, tmp_path):
    school.home = tmp_path
    chosen = settings(
        max_examples=int(os.environ.get("PETALS_TERMS", 3)),
        stateful_step_count=14,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with chdir(tmp_path):
        run_state_machine_as_test(seed(16)(lambda: Term(school)), settings=chosen)
