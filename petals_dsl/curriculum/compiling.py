"""Compiles a layer's settings, shared names, plans and patterns, and joins them to its knowledge."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from petals_dsl.curriculum.amendments import accepted_in, amend
from petals_dsl.curriculum.coherence import check_ordering, check_rule_cycles, check_slots
from petals_dsl.curriculum.corpus import Paragraph, read_corpus
from petals_dsl.curriculum.correction_codes import correction_codes_in
from petals_dsl.curriculum.entries import Curriculum, LearnerSettings, Rule, Settings
from petals_dsl.curriculum.groups import Groups
from petals_dsl.curriculum.knowledge import KnowledgeBuilder
from petals_dsl.curriculum.layers import Layer
from petals_dsl.curriculum.overlay import switch_off
from petals_dsl.curriculum.required import check_required
from petals_dsl.curriculum.snippets import tag_scope
from petals_dsl.curriculum.translations import Translation
from petals_dsl.curriculum.units import Units, units_in
from petals_dsl.curriculum.voices import Voices
from petals_dsl.curriculum.word_lists import word_lists
from petals_dsl.diagnostics import Diagnostic, Location
from petals_dsl.dsl.blocks.clauses import report_mistakes
from petals_dsl.dsl.blocks.plans import compile_plan
from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.compiler import COMPILER
from petals_dsl.dsl.expressions.definitions import compile_definition
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.patterns.pattern import Outline, Pattern
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES, PLANNING
from petals_dsl.dsl.primitives.labels import ROLES
from petals_dsl.dsl.primitives.links import LINKS, role_link
from petals_dsl.dsl.priorities import Priorities
from petals_dsl.dsl.program import Program, Stored
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.dsl.values import CONTEXT, Run, Type
from petals_dsl.lazy import Lazy
from petals_dsl.model import LEVELS
from petals_dsl.sequence.settings import OrderingSettings

_LABELS = (
    "see-also",
    "media",
    "nothing-found",
    "empty",
    "not-english",
    "too-misspelt",
    "focus",
    "rest",
    "line",
    "paragraph",
    "record",
    "feedback",
    "unmarked",
    "rules",
    "terms",
    "codes",
    "fixed",
    "remarks",
    "notes",
    "key-wrong",
    "key-depends",
    "key-optional",
    "key-missing",
)
PRACTICE_LABELS = ("right", "look-again", "try-again", "unforeseen", "model-answer", "score")
_MORE_PRACTICE_LABELS = (
    *(f"exercise-{form}" for form in ("fix", "form", "choice", "own")),
    *("doubtful", "off-task", "worksheet", "worksheet-name", "worksheet-key", "other-answers"),
)
_DIALOGUE_LABELS = ("learner", "tutor", "ask", "not-understood")
_REQUIRED_SETTINGS = ("last-resort", *(f"labels.{label}" for label in _LABELS[:3]))
_WORTH = "worth-learning"


class Build(NamedTuple):
    """What a clean run leaves for later ones."""

    # By kind and id, each as a plain tuple.
    outlines: dict[tuple[str, str], tuple[Any, ...]]
    program: Stored
    # For each name, the blocks that hold it. Only a changed course asks.
    mentions: Callable[[], dict[str, list[str]]]


def compile_layer(
    layer: Layer,
    directory: Path,
    build: Build | None = None,
    built: Collection[str] | None = None,
    touched: Collection[str] = (),
) -> Curriculum:
    """Adds every mistake to `layer.problems`. With the build of an earlier, clean run it looks for none.

    If that run was of only some of the files, `built` names them. It looks in the others and in `touched` blocks.
    """
    amend(layer)
    priorities = Priorities(layer.blocks)
    groups = Groups(layer)
    removed = switch_off(layer, groups)
    stored = build and (build.program if built is None else build.program.shared(touched))
    library = _library(layer, priorities, stored)
    if build is not None:
        library.known_sound, library.sound_files, library.touched = built is None, built or (), touched

    for block in () if library.known_sound else layer.blocks["define"].values():
        if not _is_trusted(block, layer, library):
            compile_definition(block, library)
    patterns: dict[str, list[Pattern]] = {"malrule": [], "diagnosis": [], "usage": []}
    faulty = list(layer.blocks["unknown"].values())

    def pattern_of(block: Block) -> Pattern:
        if build and _is_trusted(block, layer, library):
            return Pattern(block, library, Outline(*build.outlines[block.kind, block.id]))
        return Pattern(block, library)

    for kind, compiled in patterns.items():
        for block in layer.blocks[kind].values():
            before = len(layer.problems)
            if not block.broken:
                compiled.append(pattern_of(block))
            if block.broken or any(problem.severity == "error" for problem in layer.problems[before:]):
                faulty.append(block)
        compiled.sort(key=lambda pattern: (-pattern.priority, pattern.id))

    if not library.known_sound:
        layer.problems += check_required(layer)
    knowledge = KnowledgeBuilder(layer, library, removed)
    knowledge.build([*patterns["malrule"], *patterns["diagnosis"]], patterns["usage"], faulty)
    plans = tuple(
        compile_plan(block, library, knowledge.tags, knowledge.wordings)
        for _, block in sorted(layer.blocks["plan"].items())
        if not block.broken
    )
    if not library.known_sound:
        layer.problems += check_rule_cycles(layer.records["rules"])
        layer.problems += check_slots(_unchecked_rules(knowledge, layer, library), {block.id for block in faulty})
        layer.problems += check_ordering(plans)
    settings = _settings(layer, units_in(layer, groups))
    curriculum = Curriculum(
        directory=directory,
        settings=settings,
        labels={
            label: getattr(layer.settings.get(f"labels.{label}"), "value", "")
            for label in _LABELS + PRACTICE_LABELS + _MORE_PRACTICE_LABELS + _DIALOGUE_LABELS
        },
        rules=knowledge.rules,
        classes=knowledge.classes,
        caveats=knowledge.caveats,
        ideas=knowledge.ideas,
        tags=knowledge.tags,
        wordings=knowledge.wordings,
        map=knowledge.map,
        plans=plans,
        malrules=tuple(patterns["malrule"]),
        diagnoses=tuple(patterns["diagnosis"]),
        usages=tuple(patterns["usage"]),
        silenced=tuple(pattern_of(block) for block in layer.silenced if block.kind != "usage" and not block.broken),
        accepted=accepted_in(layer, removed),
        correction_codes=library.program.kept("correction codes", lambda: correction_codes_in(layer, groups)),
        worth=library.program.kept(_WORTH, lambda: _worth(library)),
        paragraphs=library.program.kept("paragraphs", lambda: _paragraphs(layer)),
        comment_tables=Lazy(layer.comments, layer.texts.__getitem__),
        voices=Voices(layer, tag_scope(library)),
        library=library,
        records=layer.records,
        blocks=layer.blocks,
        switched_off={item.value: item.location for _, item in layer.switched_off},
        written_settings=layer.settings,
        translation=Translation(settings.language),
    )
    if not library.known_sound:
        # Only for their mistakes: whatever needs these compiles them then, so that nothing else waits for them.
        from petals_dsl.curriculum.cues import compile_cues
        from petals_dsl.curriculum.dialogues import compile_dialogues

        compile_dialogues(curriculum)
        layer.problems += list(curriculum.voices.mistakes(knowledge.wordings | knowledge.tags))
        cue_files = (part.file.name for cue in layer.records["cues"].values() for part in cue.fields.values())
        if not (library.sound_files and all(map(library.trusts, (*cue_files, *layer.comments)))):
            compile_cues(curriculum)
    return curriculum


def _is_trusted(block: Block, layer: Layer, library: Library) -> bool:
    is_changed = block.id in library.touched or block.id in layer.blocks["amend"]
    return library.known_sound or (not is_changed and block.location.file in library.sound_files)


def _unchecked_rules(knowledge: KnowledgeBuilder, layer: Layer, library: Library) -> Iterator[Rule]:
    for name, rule in knowledge.rules.items():
        trusted = [library.trusts(part.file.name) for part in layer.records["rules"][name].fields.values()]
        if not (all(trusted) and all(_is_trusted(pattern.block, layer, library) for pattern in rule.patterns)):
            yield rule


def _library(layer: Layer, priorities: Priorities, stored: Stored | None) -> Library:
    lists = word_lists(layer.records["lists"], layer.problems)
    links, sources, tags = dict(LINKS), layer.blocks["define"], layer.records["tags"]
    program = Program(lists, stored)
    library = Library(lists, links, sources, tags, layer.excused, layer.problems, priorities, COMPILER, program)
    for block in layer.blocks["link"].values():
        with report_mistakes(library):
            roles = _roles(block, Scope(library, block.origin, {}))
            links[block.id] = role_link(roles)
    return library


def _roles(block: Block, scope: Scope) -> frozenset[str]:
    name, *roles = block.node.children
    if block.id in LINKS or block.id in ATTRIBUTES[Type.WORD]:
        message = f'Every word already has "{block.id}".'
        raise block.origin.mistake(name, "duplicate-id", message, "Choose another name.")
    for role in roles:
        with report_mistakes(scope.library):
            checks.check_choice(role, role.value, ROLES, scope)
    return frozenset(role.value for role in roles)


def _worth(library: Library) -> Run | None:
    with report_mistakes(library):
        if (block := library.sources.get(_WORTH)) and not block.broken:
            scope = Scope(library, block.origin, dict(CONTEXT), PLANNING)
            return scope.function(scope.value_as(block.node.children[0], Type.NUMBER).code)
    return None


def _settings(layer: Layer, units: Units) -> Settings:
    values = {key: setting.value for key, setting in layer.settings.items()}

    def group(prefix: str) -> dict[str, Any]:
        return {
            key.removeprefix(prefix).replace("-", "_"): value for key, value in values.items() if key.startswith(prefix)
        }

    missing = [key for key in _REQUIRED_SETTINGS if key not in values]
    anchor = layer.settings.get("stand-alone")
    location = anchor.key_location if anchor else Location("kb", 1, 1)
    if missing and not any(problem.location.file == location.file for problem in layer.problems):
        message = f"A stand-alone curriculum needs these settings too: {', '.join(missing)}."
        layer.problems.append(Diagnostic("missing-key", location, message, 'Add them under "settings:".'))
    return Settings(
        language=values.get("language", "en"),
        default_level=LEVELS.index(values.get("default-level", LEVELS[0])),
        levels_ahead=values.get("levels-ahead", 0),
        max_words=group("max-words."),
        max_sentence_words=group("max-sentence-words."),
        last_resort=values.get("last-resort", ""),
        ordering=OrderingSettings(**group("ordering.")),
        learner=LearnerSettings(**group("learner.")),
        units=units,
        page=group("page."),
        speller=values.get("finding.speller", False),
        careful_below=values.get("finding.careful-below", 0),
        proofreader=values.get("finding.proofreader", False),
    )


def _paragraphs(layer: Layer) -> tuple[Paragraph, ...]:
    paragraphs: list[Paragraph] = []
    for name in layer.corpus:
        found, problems = read_corpus(layer.texts[name], name, {*layer.records["tags"], *layer.excused})
        paragraphs += found
        layer.problems += problems
    return tuple(paragraphs)
