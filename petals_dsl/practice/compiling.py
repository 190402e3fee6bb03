"""Compiles a curriculum's exercises. Only `check` and practice do this, so explaining never waits for it."""

from collections.abc import Collection, Iterable

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.compiling import PRACTICE_LABELS
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.diagnostics import CurriculumError, Diagnostic, Location, did_you_mean
from petals_dsl.dsl.syntax.parsing import SyntaxSlipError
from petals_dsl.dsl.syntax.response_syntax import parse_response
from petals_dsl.dsl.syntax.responses import Response, slots_of
from petals_dsl.learner.keys import folded, tidy
from petals_dsl.practice.answers import Strictness
from petals_dsl.practice.grammar import Application, Exercise, Grammar, Template
from petals_dsl.practice.matching import Answer


def grammar_of(curriculum: Curriculum) -> Grammar:
    compiler = ExerciseCompiler(curriculum)
    if compiler.problems:
        raise CurriculumError(compiler.problems, compiler.texts)
    return compiler.grammar


class ExerciseCompiler:
    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum
        self.problems: list[Diagnostic] = []
        records, templates = (curriculum.records[section].values() for section in ("exercises", "exercise-templates"))
        fields = (field for record in (*records, *templates) for field in record.fields.values())
        self.texts = {field.file.name: field.file.text for field in fields}
        self._templates = {record.id: self._template(record) for record in templates}
        self._prompts: dict[str, Record] = {}
        exercises = [exercise for record in records if (exercise := self._exercise(record))]
        self.grammar = Grammar(exercises, list(self._templates.values()))
        if records and (missing := [label for label in PRACTICE_LABELS if not curriculum.labels[label]]):
            message = f"A stand-alone curriculum with exercises needs these labels: {', '.join(missing)}."
            self._report("missing-key", next(iter(records)).location, message, 'Add them under "settings:".')

    def _template(self, record: Record) -> Template:
        slots = tuple(record.get("slots", ()))
        template = Template(record.id, slots, record.get("prompt"), self._parsed(record.items("responses"), slots))
        if "prompt" not in record.fields:
            self._lacks(record, "prompt")
        written = Template("", (), " ".join((template.prompt, *record.get("responses", ()))), [])
        for slot in record.items("slots"):
            if not (written.shows(slot.value) or record.damaged):
                hint = "Write it there as one word of letters and digits, or remove it."
                self._report("bad-value", slot.location, f'No prompt or response here has "{slot.value}".', hint)
        return template

    def _exercise(self, record: Record) -> Exercise | None:
        rules = [rule.value for rule in record.items("rules") if self._exists(rule, "rule", self._curriculum.rules)]
        strict = Strictness(**{name.replace("-", "_"): True for name in record.get("strict", ())})
        responses = self._parsed(record.items("responses"), strict=strict)
        exercise = Exercise(record.id, tidy(record.get("prompt")), responses, [], tuple(rules), strict)
        if "template" in record.fields:
            if not (application := self._application(record, strict)):
                return None
            exercise.applications.append(application)
            exercise.prompt = exercise.prompt or tidy(application.template.prompt_with(application.values))
        elif "with" in record.fields:
            self._lacks(record, "template")
            return None
        template = self._curriculum.records["exercise-templates"].get(record.get("template"))
        if not (record.get("responses") or (template and (template.get("responses") or template.damaged))):
            self._lacks(record, "responses")
            return None
        if not exercise.prompt:
            if not template:
                self._lacks(record, "prompt")
            return None
        if (first := self._prompts.setdefault(folded(exercise.prompt), record)) is not record:
            message = f'"{first.id}", at {first.location}, has the same prompt.'
            self._report("duplicate-id", record.location, message, "Put all the responses in one exercise.")
        # An exercise goes with the last of its rules that is switched off.
        return exercise if rules or not record.get("rules") else None

    def _application(self, record: Record, strict: Strictness) -> Application | None:
        if not self._exists(record.fields["template"], "exercise template", self._templates):
            return None
        template = self._templates[record.get("template")]
        given = record.fields["with"].fields() if "with" in record.fields else {}
        unknown = [slot for slot in given if slot not in template.slots]
        for slot in unknown:
            hint = did_you_mean(slot, template.slots, f"Its slots are: {', '.join(template.slots)}.")
            self._report("unknown-key", given[slot].key_location, f'"{template.id}" has no slot "{slot}".', hint)
        if missing := [slot for slot in template.slots if slot not in given]:
            if not (unknown or record.damaged):
                message, hint = f'The slot "{missing[0]}" is not filled.', f'Add "{missing[0]}: ..." under "with:".'
                self._report("missing-key", record.location, message, hint)
            return None
        fillers = {slot: self._parsed(given[slot].items(), strict=strict) for slot in slots_of(template.responses)}
        return Application(template, {slot: field.value[0] for slot, field in given.items()}, fillers)

    def _parsed(
        self, fields: Iterable[Field], slots: Collection[str] = (), strict: Strictness | None = None
    ) -> list[Response]:
        responses = []
        for field in fields:
            try:
                responses.append(parse_response(field.value, slots))
            except SyntaxSlipError as error:
                offset, message, hint = error.slip
                self._report("dsl-syntax", field.file.locate_inside(field.path, field.value, offset), message, hint)
            else:
                if strict and not Answer(field.value, strict).tokens:
                    self._report(
                        "empty-value", field.location, "This response has no words.", "Write the whole answer."
                    )
        return responses

    def _exists(self, field: Field, what: str, known: Collection[str]) -> bool:
        if field.value not in known and field.value not in self._curriculum.library.excused and is_own(field.location):
            hint = did_you_mean(field.value, known, "Add it, or remove it here.")
            self._report("unknown-reference", field.location, f'There is no {what} "{field.value}".', hint)
        return field.value in known

    def _lacks(self, record: Record, key: str) -> None:
        if not record.damaged:
            self._report("missing-key", record.location, f'"{record.id}" has no "{key}".', f'Add a line "{key}: ...".')

    def _report(self, code: str, location: Location, message: str, hint: str) -> None:
        self.problems.append(Diagnostic(code, location, message, hint))
