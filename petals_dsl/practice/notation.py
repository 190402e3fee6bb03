"""A grammar in CALL-SLT's own notation: reading the file, and writing changes back into its text."""

from collections.abc import Collection, Iterator
from itertools import product

from lark import Token, Tree

from petals_dsl.diagnostics import InputError, Location, did_you_mean
from petals_dsl.dsl.syntax.parsing import SyntaxSlipError
from petals_dsl.dsl.syntax.response_syntax import parse_prompts, parse_response
from petals_dsl.dsl.syntax.responses import Response, rewritten, slots_of, written
from petals_dsl.identify.edits import apply_edits
from petals_dsl.learner.keys import folded, tidy
from petals_dsl.model import Edit
from petals_dsl.practice.grammar import Application, Exercise, Grammar, Template


class PromptFile:
    """Entries with one prompt become one exercise."""

    def __init__(self, text: str, name: str) -> None:
        self._text, self._newline = text, "\r\n" if "\r\n" in text else "\n"
        self._templates: dict[str, Template] = {}
        self._exercises: dict[str, Exercise] = {}
        # The Response lines of each template and exercise, and the entry of each application.
        self._lines: dict[Template | Exercise, list[Token]] = {}
        self._entries: dict[Application, Tree[Token]] = {}
        try:
            entries = parse_prompts(text)
            for entry in sorted(entries, key=lambda entry: entry.data != "template"):
                {"template": self._template, "prompt": self._prompt, "application": self._apply}[entry.data](entry)
        except SyntaxSlipError as error:
            offset, message, hint = error.slip
            place = Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
            raise InputError(place, f"{message} {hint}") from None
        if not self._exercises:
            raise InputError(Location(name), 'This file has no "Prompt" and no "Apply".')
        self.grammar = Grammar(list(self._exercises.values()), list(self._templates.values()))

    def _template(self, entry: Tree[Token]) -> None:
        name, *slots = _tokens(entry, "NAME")
        if name in self._templates:
            raise SyntaxSlipError(_start(name), f'There is already a template "{name}".', "Rename one of the two.")
        template = Template(str(name), tuple(map(str, slots)), _text(entry), _responses(entry, slots))
        self._templates[template.id], self._lines[template] = template, _tokens(entry, "RESPONSE")

    def _prompt(self, entry: Tree[Token]) -> None:
        exercise = self._exercise(_text(entry))
        exercise.responses += _responses(entry, ())
        self._lines[exercise] += _tokens(entry, "RESPONSE")

    def _apply(self, entry: Tree[Token]) -> None:
        (name,), strings = _tokens(entry, "NAME"), _tokens(entry, "STRING")
        if not (template := self._templates.get(name)):
            hint = did_you_mean(name, self._templates, 'Add it with "PromptTemplate".')
            raise SyntaxSlipError(_start(name), f'There is no template "{name}".', hint)
        if len(strings) != len(template.slots):
            hint = f"Give one text in quotes for each of: {', '.join(template.slots)}."
            raise SyntaxSlipError(_start(name), f'This does not fill the slots of "{name}".', hint)
        given = dict(zip(template.slots, strings, strict=True))
        values = {slot: string[1:-1] for slot, string in given.items()}
        fillers = {slot: [_parsed(values[slot], _start(given[slot]) + 1)] for slot in slots_of(template.responses)}
        application = Application(template, values, fillers)
        self._entries[application] = entry
        self._exercise(tidy(template.prompt_with(values))).applications.append(application)

    def _exercise(self, prompt: str) -> Exercise:
        exercise = self._exercises.setdefault(folded(prompt), Exercise(f"prompt-{len(self._exercises) + 1}", prompt))
        self._lines.setdefault(exercise, [])
        return exercise

    def updated(self, learned: Grammar) -> str:
        """The file's text with what `learned`, an extended copy of its grammar, adds."""
        edits: list[Edit] = []
        for template, wider in zip(self.grammar.templates, learned.templates, strict=True):
            edits += self._response_edits(template, wider.responses)
        for old, new in zip(self.grammar.exercises, learned.exercises, strict=True):
            for application, extended in zip(old.applications, new.applications, strict=True):
                edits.append(self._after(self._last(application), self._applications(application, extended)))
            if old.responses:
                edits += self._response_edits(old, new.responses)
            elif new.responses:
                lines = [f"Text      {old.prompt}", *(f"Response  {written(each)}" for each in new.responses)]
                edits.append(self._after(self._last(old.applications[-1]), ["Prompt", *lines, "EndPrompt"]))
        return apply_edits(self._text, edits)

    def _response_edits(self, owner: Template | Exercise, responses: list[Response]) -> Iterator[Edit]:
        lines = self._lines[owner]
        for line, old, new in zip(lines, owner.responses, responses, strict=False):
            if new != old:
                body, start = _body(line)
                yield Edit(start, start + len(body), rewritten(new, body))
        lead = self._text[self._text.rfind("\n", 0, _start(lines[-1])) + 1 : _body(lines[-1])[1]]
        yield self._after(lines[-1], [lead + written(each) for each in responses[len(lines) :]])

    def _applications(self, old: Application, new: Application) -> list[str]:
        """A line for each combination of fillers but the first, which is there already."""
        texts = [[old.values[slot], *map(written, new.fillers.get(slot, [])[1:])] for slot in old.template.slots]
        quoted = (" ".join(f'"{text}"' for text in each) for each in product(*texts))
        return [f"Apply {old.template.id} {each}" for each in quoted][1:]

    def _last(self, application: Application) -> Token:
        return _tokens(self._entries[application], "NAME", "STRING")[-1]

    def _after(self, token: Token, lines: list[str]) -> Edit:
        end = _start(token) + len(token)
        return Edit(end, end, "".join(self._newline + line for line in lines))


def _tokens(entry: Tree[Token], *kinds: str) -> list[Token]:
    return [child for child in entry.children if isinstance(child, Token) and child.type in kinds]


def _start(token: Token) -> int:
    return token.start_pos or 0


def _body(line: Token) -> tuple[str, int]:
    """What follows the keyword, and where it starts."""
    rest = line.removeprefix(line.split()[0]).lstrip()
    return rest.rstrip(), _start(line) + len(line) - len(rest)


def _text(entry: Tree[Token]) -> str:
    texts = [tidy(_body(line)[0]) for line in _tokens(entry, "TEXT")]
    if len(texts) != 1 or not texts[0] or not _tokens(entry, "RESPONSE"):
        start = _start(_tokens(entry, "PROMPT", "PROMPT_TEMPLATE")[0])
        raise SyntaxSlipError(start, "This entry is not complete.", 'Give it one "Text" and at least one "Response".')
    return texts[0]


def _responses(entry: Tree[Token], slots: Collection[str]) -> list[Response]:
    return [_parsed(*_body(line), slots) for line in _tokens(entry, "RESPONSE")]


def _parsed(text: str, start: int, slots: Collection[str] = ()) -> Response:
    try:
        return parse_response(text, slots)
    except SyntaxSlipError as error:
        offset, message, hint = error.slip
        raise SyntaxSlipError(start + offset, message, hint) from None
