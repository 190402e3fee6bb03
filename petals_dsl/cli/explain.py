"""`petals-dsl explain`."""

import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from petals_dsl.cli import collector, exit_if_any
from petals_dsl.cli.options import (
    ANY_PATH,
    codes_option,
    curriculum_option,
    format_option,
    hints_option,
    jobs_option,
    language_option,
    level_option,
    output_option,
    personality_option,
    rules_only_option,
    store_option,
    unit_option,
)
from petals_dsl.diagnostics import InputError
from petals_dsl.files import decode, read_stream
from petals_dsl.identify.readers import files_in, read_submissions
from petals_dsl.model import Explanation, Feedback, Submission
from petals_dsl.render.results import Result
from petals_dsl.render.text import one_line

if TYPE_CHECKING:
    from petals_dsl.curriculum import Curriculum
    from petals_dsl.learner.store import Store
    from petals_dsl.realization.conversation import Conversation

_HANDOUTS = ("html", "docx")
_STANDARD_INPUT = Path("-")
# Characters of text that take about a second.
_LONG_WORK = 50_000


@click.command()
@click.argument("files", nargs=-1, type=ANY_PATH, metavar="[FILE]...")
@click.option("--text", help="Explain this text.")
@click.option("--corrected", type=ANY_PATH, metavar="FILE", help="Explain the changes made in this corrected copy.")
@click.option("--corrected-text", help="Explain the changes made in this corrected text.")
@click.option("--errors", type=ANY_PATH, metavar="FILE", help="Explain this reply from LanguageTool.")
@click.option("--lines", is_flag=True, help="Treat each line as a text of its own.")
@click.option("--annotator", type=int, metavar="N", help="Whose edits to read in an M2 file.  [default: the first]")
@click.option("--column", metavar="HEADING", help="The column of a table that holds the learners' texts.")
@curriculum_option
@level_option
@personality_option
@click.option("--learner", metavar="NAME", help="Use and add to this learner's record. Without it, nothing is stored.")
@store_option
@unit_option
@language_option
@hints_option
@codes_option
@rules_only_option
@jobs_option
@click.option("--dialogue", is_flag=True, help="Explain as a dialogue. In a terminal, you can then ask questions.")
@click.option("--trace", is_flag=True, help="Show why each sentence was said, and where it is written.")
@click.option("--full-trace", is_flag=True, help="Trace every plan too, with the values that decided it.")
@format_option("terminal", "json", "markdown", "html", "docx")
@output_option("Write to this file.  [default for docx: FILE-feedback.docx]")
def explain(
    files: tuple[Path, ...],
    text: str | None,
    corrected: Path | None,
    corrected_text: str | None,
    errors: Path | None,
    lines: bool,
    annotator: int | None,
    column: str | None,
    curriculum: Path | None,
    level: str | None,
    personality: str | None,
    learner: str | None,
    store: Path | None,
    unit: str | None,
    language: str | None,
    hints: bool,
    codes: bool,
    rules_only: bool,
    jobs: int | None,
    dialogue: bool,
    trace: bool,
    full_trace: bool,
    output_format: str,
    output: Path | None,
) -> None:
    """Explain the errors in a learner's writing.

    FILE is a text (.txt, .md, .docx, .odt, .rtf, .html, .pdf), a table of texts and corrections (.csv, .xlsx), error
    pointers (.json, .yaml), .m2 or .conllu, or a folder of such files. Use - to read standard input.
    """
    files = tuple(path for given in files for path in files_in(given))
    givens: list[Path | str] = [*files] if text is None else [*files, _typed(text)]
    _check_usage(givens, [corrected, corrected_text, errors], annotator)
    trace = trace or full_trace
    if trace and output_format in _HANDOUTS:
        raise click.UsageError("A hand-out is for the learner, so it has no --trace.")
    if codes and (dialogue or trace):
        raise click.UsageError("With --codes there is no paragraph, so there is no --dialogue or --trace.")
    correction = corrected if corrected_text is None else _typed(corrected_text)
    submissions, failures = _read_all(
        givens, corrected=correction, errors=errors, lines=lines, annotator=annotator, column=column
    )
    if submissions:
        from petals_dsl.cli.parallel import ParallelEngine
        from petals_dsl.curriculum import load_curriculum
        from petals_dsl.tutor import Tutor

        saved = None
        if output or output_format in _HANDOUTS:
            from petals_dsl.cli.explain_files import Files
            from petals_dsl.learner.store import default_path

            saved = Files(submissions, [*files, corrected, errors, store or default_path()], output, output_format)
        asking = dialogue and not saved and output_format == "terminal" and sys.stdin.isatty() and sys.stdout.isatty()
        with _store_of(learner, store, asking) as opened:
            tutor = Tutor(
                ParallelEngine(load_curriculum(curriculum), jobs),
                level,
                personality,
                unit=unit,
                language=language,
                hints=hints,
                codes=codes,
                rules_only=rules_only,
                learner=learner,
                store=opened,
            )
            collector.once_loaded()
            explained = tutor.explain_all(submissions, trace=trace)
            conversations: list[Conversation] = []
            if dialogue:
                explained = _explanations_of(tutor.converse_all(submissions, trace), conversations)
            results = list(_with_progress(submissions, explained))
            if conversations and asking:
                from petals_dsl.cli.explain_questions import print_and_take_questions

                print_and_take_questions(results, conversations, tutor.curriculum.labels, full_trace)
            elif not saved:
                _write(results, output_format, tutor.curriculum.labels, full_trace)
            elif output_format in _HANDOUTS:
                saved.write_handouts(results, tutor.curriculum)
            else:
                _write(results, output_format, tutor.curriculum.labels, full_trace, file := io.StringIO())
                saved.write_text(file.getvalue())
            _say_what_is_untranslated(results, tutor.curriculum)
    for submission in submissions:
        for notice in submission.notices:
            click.echo(one_line(f"{submission.source.file}: {notice}"), err=True)
    exit_if_any(failures)


def _say_what_is_untranslated(results: Sequence[Result], curriculum: "Curriculum") -> None:
    if curriculum.translation.is_needed:
        from petals_dsl.cli.untranslated import notices

        for line in notices([each for result in results for each in result.explanations], curriculum):
            click.echo(one_line(line), err=True)


def _store_of(learner: str | None, store: Path | None, asking: bool) -> AbstractContextManager["Store | None"]:
    """Where the learner goes on asking, each answer is recorded as it is read."""
    if learner is None:
        return nullcontext()
    from petals_dsl.cli.stores import store_after_output, store_for_writing

    return store_for_writing(store) if asking else store_after_output(store)


def _typed(argument: str) -> str:
    """Bytes that the shell passed but that are not text become question marks."""
    return argument.encode(errors="replace").decode()


def _check_usage(givens: Sequence[Path | str], corrections: Sequence[object], annotator: int | None) -> None:
    if not givens:
        raise click.UsageError('Give a file, or a text as in --text "She go to school."')
    if len(givens) > 1 and isinstance(givens[-1], str):
        raise click.UsageError("Give files or --text, not both.")
    chosen = sum(correction is not None for correction in corrections)
    if chosen > 1:
        raise click.UsageError("Give only one of --corrected, --corrected-text and --errors.")
    if chosen and len(givens) > 1:
        raise click.UsageError("A correction belongs to one text. For many, use a .csv file with a corrected column.")
    if annotator is not None and not any(isinstance(path, Path) and path.suffix.lower() == ".m2" for path in givens):
        raise click.UsageError("--annotator is for .m2 files.")


def _read_all(givens: Sequence[Path | str], **options: Any) -> tuple[list[Submission], list[InputError]]:
    submissions, failures = [], []
    for given in givens:
        try:
            submissions += read_submissions(_standard_input() if given == _STANDARD_INPUT else given, **options)
        except InputError as error:
            failures.append(error)
    return submissions, failures


def _standard_input() -> str:
    return decode(read_stream(sys.stdin.buffer, "standard input"), "standard input")


def _explanations_of(
    texts: Iterator[Feedback["Conversation"]], kept: list["Conversation"]
) -> Iterator[Feedback[Explanation]]:
    for conversations in texts:
        kept += conversations
        yield Feedback((each.explanation for each in conversations), conversations.unchecked)


def _with_progress(submissions: Sequence[Submission], explained: Iterator[Feedback[Explanation]]) -> Iterator[Result]:
    results = (Result(each.source, said, said.unchecked) for each, said in zip(submissions, explained, strict=True))
    size = sum(len(submission.source.text) for submission in submissions)
    if size < _LONG_WORK or not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        # One text is explained in one step, so its bar can only pulse.
        task = progress.add_task("Explaining", total=size if len(submissions) > 1 else None)
        for result in results:
            progress.advance(task, len(result.source.text))
            yield result


def _write(
    results: Sequence[Result],
    output_format: str,
    labels: Mapping[str, str],
    full_trace: bool,
    file: io.StringIO | None = None,
) -> None:
    if output_format == "terminal":
        from petals_dsl.render.terminal import console_for, print_explanations

        print_explanations(console_for(file or sys.stdout), results, labels, full_trace=full_trace)
    elif output_format == "json":
        from petals_dsl.render.json import json_pieces

        (file or sys.stdout).writelines(json_pieces(results, labels))
    else:
        from petals_dsl.render.markdown import as_markdown

        click.echo(as_markdown(results, labels, full_trace), file, nl=False)
