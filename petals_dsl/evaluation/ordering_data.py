"""Reads the files that orderers are trained and tested on: corpus tables, and WebNLG's JSON lines."""

import io
import json
from pathlib import Path

from petals_dsl.curriculum.corpus import Paragraph, read_corpus
from petals_dsl.diagnostics import CurriculumError, InputError, Location
from petals_dsl.evaluation.ordering_scores import Case, Tags, case_of
from petals_dsl.files import read_text
from petals_dsl.planning.ordering import MAX_POOL

_TABLES = (".tsv", ".csv")
_EXAMPLE = '{"predicates": ["a", "b"], "gold_orders": [["b", "a"]]}'


def read_paragraphs(path: Path) -> list[Paragraph]:
    """Every order in the file."""
    if path.suffix.lower() not in _TABLES:
        return [Paragraph(path.stem, order) for case in read_cases(path) for order in case.gold]
    paragraphs, problems = read_corpus(read_text(path), str(path), None)
    if problems:
        raise CurriculumError(problems)
    return paragraphs


def read_cases(path: Path) -> list[Case]:
    if path.suffix.lower() in _TABLES:
        return [case_of(paragraph.tags) for paragraph in read_paragraphs(path)]
    lines = enumerate(io.StringIO(read_text(path), newline=None), 1)
    return [_read_case(line, Location(str(path), number)) for number, line in lines if line.strip()]


def _read_case(line: str, location: Location) -> Case:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f"This line is not JSON. Give a .tsv or .csv corpus, or lines such as {_EXAMPLE}."
        raise InputError(location, cause) from error
    match record:
        case {"predicates": predicates, "gold_orders": [_, *_] as orders}:
            return Case(tuple(sorted(_tags(predicates, location))), tuple(_tags(each, location) for each in orders))
    raise InputError(location, f'This line needs "predicates" and at least one of "gold_orders", as in {_EXAMPLE}.')


def _tags(value: object, location: Location) -> Tags:
    if not isinstance(value, list) or not all(isinstance(tag, str) for tag in value):
        raise InputError(location, f"The predicates, and each gold order, must be a list of names, as in {_EXAMPLE}.")
    if len(value) > MAX_POOL:
        raise InputError(location, f"This line has {len(value)} predicates, and the limit is {MAX_POOL}.")
    return tuple(value)
