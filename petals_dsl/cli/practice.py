"""`petals-dsl practice`."""

import json
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import click

from petals_dsl.classroom.sheets import read_sheet
from petals_dsl.cli.options import (
    EXISTING_FILE,
    curriculum_option,
    format_option,
    grammar_option,
    language_option,
    level_option,
    store_option,
    unit_option,
)
from petals_dsl.cli.practice_files import chosen_grammar
from petals_dsl.cli.practice_learn import import_grammar, learn_responses
from petals_dsl.cli.practice_round import Round
from petals_dsl.cli.practice_worksheet import worksheet
from petals_dsl.cli.stores import store_after_output
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.engine import Engine
from petals_dsl.learner.store import Store
from petals_dsl.model import Explanation
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.grammar_files import read_grammar
from petals_dsl.practice.making import Maker
from petals_dsl.practice.sheets import COLUMNS, answers_in
from petals_dsl.render.json import explanation_data
from petals_dsl.render.tables import as_csv, print_table
from petals_dsl.tutor import Tutor

_MARKED = ("learner", "exercise", "answer", "verdict", "nearest", "explanation")


@click.group(invoke_without_command=True, commands=[learn_responses, import_grammar, worksheet])
@click.option("--rule", "rules", metavar="ID", multiple=True, help="Practise this rule. Repeat it for more.")
@click.option("--exercise", "names", metavar="ID", multiple=True, help="Ask this exercise. Repeat it for more.")
@click.option("--count", type=click.IntRange(1), default=5, show_default=True, help="How many exercises to ask.")
@click.option("--learner", metavar="NAME", help="Choose by this learner's record, and add the results to it.")
@store_option
@level_option
@unit_option
@language_option
@curriculum_option
@grammar_option
@click.option("--seed", type=int, metavar="N", help="Ask the same exercises each time.")
@click.pass_context
def practice(
    context: click.Context,
    rules: tuple[str, ...],
    names: tuple[str, ...],
    count: int,
    learner: str | None,
    store: Path | None,
    level: str | None,
    curriculum: Path | None,
    unit: str | None,
    language: str | None,
    grammar: Path | None,
    seed: int | None,
) -> None:
    """Practise in the terminal. A wrong answer gets a hint, and then the full explanation."""
    if context.invoked_subcommand:
        if any(context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE for name in context.params):
            raise click.UsageError(f'Put the options after "{context.invoked_subcommand}".')
        return
    if rules and names:
        raise click.UsageError("Give --rule or --exercise, not both.")
    tutor = Tutor(curriculum, level, unit=unit, language=language, learner=learner, store=store)
    coach = Coach(tutor, read_grammar(grammar) if grammar else None)
    if not (exercises := list(map(coach.exercise, names)) or coach.choose(rules, count, seed)):
        raise PetalsError('This curriculum has no exercises. Add some under "exercises:".')
    Round(coach).run(exercises)


@practice.command("list")
@click.option("--rule", metavar="ID", help="List this rule's exercises.")
@curriculum_option
def list_exercises(rule: str | None, curriculum: Path | None) -> None:
    """List the rules that have exercises, written or made."""
    coach = Coach(Tutor(curriculum))
    if rule:
        exercises = coach.choose([rule], len(coach.stock.written(rule)) + len(coach.stock.made(rule)), seed=0)
        print_table(("exercise", "prompt"), sorted((each.id, each.prompt) for each in exercises))
    else:
        rules = sorted(filter(coach.stock.has_any, coach.tutor.curriculum.rules))
        print_table(("rule", "written exercises"), [(name, len(coach.stock.written(name))) for name in rules])


@practice.command()
@click.argument("answers", type=EXISTING_FILE)
@click.option("--record", is_flag=True, help="Add each result to the record of the learner in its row.")
@store_option
@level_option
@curriculum_option
@grammar_option
@format_option("terminal", "csv", "json")
def mark(
    answers: Path,
    record: bool,
    store: Path | None,
    level: str | None,
    curriculum: Path | None,
    grammar: Path | None,
    output_format: str,
) -> None:
    """Mark a spreadsheet of answers.

    ANSWERS has the columns exercise (an id or a prompt) and answer, and may have the column learner.
    """
    loaded = load_curriculum(curriculum)
    exercises, engine = chosen_grammar(grammar, loaded), Engine(loaded)
    maker = None if grammar else Maker(engine.identifier(rules_only=False))
    sheet = read_sheet(answers, COLUMNS, ("exercise", "answer", *["learner"] * record))
    rows = list(answers_in(sheet, str(answers), Coach(Tutor(engine), exercises, maker).exercise))
    if record and (nameless := next((row for row in sheet if not row.cells["learner"]), None)):
        raise InputError(Location(str(answers), nameless.line), "This row names no learner, so nothing was recorded.")
    with store_after_output(store) if record else closing(Store(None)) as records:

        @cache
        def coach(learner: str | None) -> Coach:
            return Coach(Tutor(engine, level, learner=learner, store=records), exercises, maker)

        results = []
        for row, exercise, answer in rows:
            name = row.cells.get("learner", "")
            marking = coach(name if record else None).mark(exercise, answer)
            cells = name, row.cells["exercise"], answer, marking.outcome, marking.model
            results.append((cells, marking.explanations))
        _print_marked(results, output_format)


def _print_marked(results: Sequence[tuple[Sequence[str | None], Sequence[Explanation]]], output_format: str) -> None:
    if output_format == "json":
        data = [
            dict(zip(_MARKED, cells, strict=False), explanations=list(map(explanation_data, explanations)))
            for cells, explanations in results
        ]
        click.echo(json.dumps({"answers": data}, indent=2))
        return
    table = [(*cells, " ".join(each.text for each in explanations)) for cells, explanations in results]
    if output_format == "csv":
        click.echo(as_csv(_MARKED, table), nl=False)
    else:
        print_table(_MARKED, table)
