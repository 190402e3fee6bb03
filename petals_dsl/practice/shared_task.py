"""Reads the XML grammar of the Spoken CALL Shared Task, which spells out every response."""

from xml.etree import ElementTree

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.dsl.syntax.responses import Response
from petals_dsl.learner.keys import folded, tidy
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH, tokens_of, words_of
from petals_dsl.practice.grammar import Exercise, Grammar


def read_flat_grammar(text: str, name: str) -> Grammar:
    """Units with one prompt become one exercise."""
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(Location(name, line, column + 1), f"This is not XML: {error.msg.split(':')[0]}.") from error
    units: dict[str, tuple[str, dict[Response, None]]] = {}
    for number, unit in enumerate(root.iter("prompt_unit"), 1):
        prompt, texts = tidy(unit.findtext("prompt", "")), [each.text or "" for each in unit.iter("response")]
        if max(map(len, texts), default=0) > MAX_ANSWER_LENGTH:
            raise InputError(Location(name), f'A response to "{prompt}" has over {MAX_ANSWER_LENGTH} characters.')
        responses: dict[Response, None] = dict.fromkeys(filter(None, (words_of(tokens_of(each)) for each in texts)))
        if not (prompt and responses):
            raise InputError(Location(name), f"<prompt_unit> number {number} needs a <prompt> and a <response>.")
        units.setdefault(folded(prompt), (prompt, {}))[1].update(responses)
    if not units:
        raise InputError(Location(name), "This file has no <prompt_unit>.")
    return Grammar([Exercise(f"prompt-{n}", prompt, list(each)) for n, (prompt, each) in enumerate(units.values(), 1)])
