"""The files that the practice commands read."""

from pathlib import Path

from petals_dsl.classroom.sheets import read_sheet
from petals_dsl.curriculum import Curriculum
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar import Grammar
from petals_dsl.practice.grammar_files import read_grammar
from petals_dsl.practice.learning import Marked
from petals_dsl.practice.sheets import COLUMNS, marked_answers


def read_marked(path: Path, grammar: Grammar) -> list[Marked]:
    return marked_answers(read_sheet(path, COLUMNS, ("exercise", "answer", "verdict")), str(path), grammar)


def chosen_grammar(file: Path | None, curriculum: Curriculum) -> Grammar:
    return read_grammar(file) if file else grammar_of(curriculum)
