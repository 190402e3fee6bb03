"""`petals-dsl report`."""

from pathlib import Path

import click

from petals_dsl.classroom.report import build_report
from petals_dsl.classroom.report_tables import TABLES
from petals_dsl.cli.options import curriculum_option, format_option, output_option, store_option
from petals_dsl.cli.stores import existing_store
from petals_dsl.curriculum import load_curriculum
from petals_dsl.learner.store import default_path
from petals_dsl.render.saving import Destination
from petals_dsl.render.tables import as_csv, print_table
from petals_dsl.render.text import one_line


@click.command()
@click.option("--class", "class_name", metavar="NAME", help="Only this class.")
@click.option("--assignment", metavar="NAME", help="Only this assignment.")
@format_option("terminal", "csv", "html")
@click.option("--table", type=click.Choice(list(TABLES)), help="Only this table.  [default for csv: errors]")
@output_option("Write csv or html to this file.")
@curriculum_option
@store_option
def report(
    class_name: str | None,
    assignment: str | None,
    output_format: str,
    table: str | None,
    output: Path | None,
    curriculum: Path | None,
    store: Path | None,
) -> None:
    """Report on what was handed out: errors by rule and learner, progress, and what to teach next."""
    if output and output_format == "terminal":
        raise click.UsageError("With --output, choose --format csv or --format html.")
    if table and output_format == "html":
        raise click.UsageError("--table is for the terminal and csv. The page has every table.")
    with existing_store(store) as opened:
        built = build_report(opened, load_curriculum(curriculum), class_name, assignment)
    if output_format == "terminal":
        click.secho(one_line(built.title), bold=True)
        if built.about_unchecked:
            click.echo(built.about_unchecked)
        for name in [table] if table else ["next", "rules", "learners", "progress"]:
            title, header, rows = TABLES[name](built)
            click.secho(f"\n{title}", bold=True)
            if rows:
                print_table(header, rows)
            else:
                click.echo(" Nothing.")
        return
    if output_format == "csv":
        text = as_csv(*TABLES[table or "errors"](built)[1:])
    else:
        from petals_dsl.classroom.report_page import as_page

        text = as_page(built)
    if output:
        # Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
        content = text.encode("utf-8-sig" if output_format == "csv" else "utf-8")
        Destination([store or default_path()]).write(output, content)
    else:
        click.echo(text, nl=False)
