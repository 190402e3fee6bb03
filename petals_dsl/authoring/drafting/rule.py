"""From pairs of sentences to a rule's two files, and what the teacher should know about them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import yaml

from petals_dsl.authoring.correct_english import CorrectEnglish, sentence_of, shortest
from petals_dsl.authoring.drafting.changes import Change, find_change
from petals_dsl.authoring.drafting.first_wording import first_wording
from petals_dsl.authoring.drafting.narrowing import Drafted, Narrower, mends
from petals_dsl.authoring.drafting.pairs import Pair
from petals_dsl.authoring.drafting.pieces import WITH_OBJECT, distinct, quoted
from petals_dsl.authoring.examples import as_flags_line
from petals_dsl.authoring.formatting import formatted
from petals_dsl.authoring.reminders import REMINDER
from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import PetalsError
from petals_dsl.dsl.priorities import DEFAULT_PRIORITY
from petals_dsl.dsl.syntax.parsing import parse_file
from petals_dsl.english.parser import analyse
from petals_dsl.identify.findings import Finding, PatternSet, rival_of
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Source, Submission
from petals_dsl.render.text import counted

_ID = re.compile(r"[^\W\d_][^\W_]*(-[^\W_]+)*")
_EXAMPLES = 3
# From this many uses of its rarest word on, silence on correct English says something of a malrule.
_ENOUGH_USES = 10
_WORD_CHOICE = "word-choice"


class Wording(NamedTuple):
    """What the teacher says of the rule. Whatever is None is guessed or left out."""

    text: str | None = None
    reasoning: str | None = None
    level: str | None = None
    verdict: str = "wrong"


class Draft(NamedTuple):
    # By their names in the curriculum.
    files: dict[str, str]
    notes: list[str]
    # Of those files, the ones that a person has changed and the draft only adds to, as they were read.
    edited: Mapping[str, bytes] = {}


def file_names(rule: str) -> tuple[str, str]:
    return f"kb/{rule}.yaml", f"rules/{rule}.petals"


def draft_rule(rule: str, pairs: Sequence[Pair], wording: Wording, curriculum: Curriculum) -> Draft:
    names = file_names(rule)
    if not _ID.fullmatch(rule) or parse_file(f"define {rule}: true\n")[1]:
        raise PetalsError(f'"{rule}" cannot be an id. Start with a name for the rule, such as: depend-on-not-of')
    _refuse_taken(rule, [rule], names, curriculum)
    changes = [find_change(pair) for pair in pairs if pair.wrong]
    right = {pair.right: analyse(pair.right) for pair in pairs}
    english = CorrectEnglish() if wording.verdict == "wrong" else None
    sentences = [sentence for text in right.values() for sentence in text]
    malrules = Narrower(curriculum.library, changes, sentences, english).malrules(rule)
    _refuse_taken(rule, [name for each in malrules for name in (each.id, *each.best.written.lists)], names, curriculum)

    # An earlier draft of this rule is about to be replaced.
    others = PatternSet([pattern for pattern in curriculum.malrules if pattern.block.location.file != names[1]])
    disputed = {text: found for text, parsed in right.items() for each in parsed for found in others.find(each)}
    allowed = [pair for pair in pairs if pair.right not in disputed]
    rivals = {each.id: list(_rivals(each, others)) for each in malrules}
    blocks = [_malrule(rule, each, allowed, rivals[each.id]) for each in malrules]
    fields = _classified(changes, curriculum)
    texts = _yaml(rule, fields, wording, allowed, malrules), formatted("\n".join(blocks), names[1])
    notes = [*_notes(malrules, rivals, english)]
    notes += (
        f'The malrule "{found.pattern.id}" flags {as_flags_line(found, text)}, so that sentence is not an example.'
        for text, found in disputed.items()
    )
    return Draft(dict(zip(names, texts, strict=True)), notes)


def _refuse_taken(rule: str, ids: Sequence[str], own_files: Sequence[str], curriculum: Curriculum) -> None:
    for name in ids:
        entries = curriculum.records["rules"], curriculum.records["lists"], curriculum.blocks["malrule"]
        for taken in (each[name] for each in entries if name in each):
            if taken.location.file not in own_files:
                raise PetalsError(
                    f'The id "{name}" is taken, at {taken.location}. Choose another in place of "{rule}".'
                )


def _rivals(malrule: Drafted, others: PatternSet) -> Iterator[tuple[Finding, Change]]:
    """What other malrules find in the same words."""
    for change in malrule.changes:
        own = PatternSet([malrule.best.pattern]).findings(change.sentence.words)
        yield from ((found, change) for found in others.findings(change.sentence.words) if rival_of(found, own))


def _malrule(rule: str, malrule: Drafted, allowed: Sequence[Pair], rivals: Sequence[tuple[Finding, Change]]) -> str:
    lines = [f"malrule {malrule.id}:", *[f"breaks {rule}"][: malrule.id != rule], *malrule.best.written.clauses]
    if ahead := distinct(found.pattern.id for found, _ in rivals if found.pattern.priority >= DEFAULT_PRIORITY):
        lines.append(f"outranks {', '.join(ahead)}")
    for change in malrule.changes:
        text, (start, end, fix) = change.pair.wrong, change.example
        space = " " * (start == end and text[start - 1 : start] in ("", " "))
        lines.append(f"flags {quoted(f'{text[:start]}[{text[start:end]}]{space}{text[end:]}')} -> {quoted(fix)}")
    own = [change.pair for change in malrule.changes]
    lines += distinct(f"allows {quoted(pair.right)}" for pair in allowed if pair in own or not pair.wrong)
    return "\n    ".join(lines) + "\n"


def _classified(changes: Sequence[Change], curriculum: Curriculum) -> list[str]:
    """The lines for the class and the category: those of the rules that explain most of these corrections now."""
    submissions = [Submission(Source(change.pair.wrong), corrected=change.pair.right) for change in changes]
    identified = Identifier(curriculum, rules_only=True).identify(submissions)
    pointers = [pointer for each in identified for pointer in each.pointers]
    rules = [curriculum.rules[pointer.rule] for pointer in pointers if pointer.rule]
    counts = Counter((each.error_class.id, each.category) for each in rules if each.error_class.id)
    is_a_guess = len({name for name, _ in counts}) > 1
    if all(change.changes_meaning for change in changes) and _WORD_CHOICE in curriculum.records["classes"]:
        # A category such as VERB:TENSE is about the forms of one word, and here another word is chosen.
        counts = Counter({key: count for key, count in counts.items() if ":" not in key[1]})
        counts = counts if counts.total() >= len(changes) else Counter([(_WORD_CHOICE, "OTHER")])
        is_a_guess = counts.most_common(1)[0][0][0] != _WORD_CHOICE
    lines = [f'{REMINDER} this class is a guess. "petals-dsl show classes" lists the others.'][:is_a_guess]
    for (name, category), _ in counts.most_common(1):
        lines += [f"class: {name}", f"category: {category}"]
    return lines


def _yaml(
    rule: str, classified: Sequence[str], wording: Wording, allowed: Sequence[Pair], malrules: Sequence[Drafted]
) -> str:
    first = first_wording(malrules, wording.verdict)
    verdict = None if wording.verdict == "wrong" else wording.verdict
    lines = ["# yaml-language-server: $schema=../grammar/curriculum.schema.json", "rules:", f"  - id: {rule}"]
    lines += (f"    {line}" for line in classified)
    lines += (f"    {key}: {value}" for key, value in (("level", wording.level), ("verdict", verdict)) if value)
    for key, given, placeholder, reminder in (
        ("text", wording.text, first.text, "say the rule, so that it is true of any sentence"),
        ("reasoning", wording.reasoning, first.reasoning, "say why it applies to this sentence"),
    ):
        lines += [] if given else [f"    {REMINDER} {reminder}."]
        lines.append(f"    {key}: {_scalar(given or placeholder)}")
    quoted_already = None if wording.text else first.quoted
    if examples := distinct(pair.right for pair in allowed if pair.wrong and pair != quoted_already)[:_EXAMPLES]:
        lines += ["    examples:", *(f"      - {_scalar(example)}" for example in examples)]
    if lists := {name: words for each in malrules for name, words in each.best.written.lists.items()}:
        lines += ["", "lists:  # add any words that belong here"]
    for name, words in lists.items():
        key = "pairs" if isinstance(words, dict) else "words"
        lines += [f"  - id: {name}", f"    {key}: {_flow(words)}"]
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    return _flow({"key": " ".join(text.split())}, flow=False).removeprefix("key: ")


def _flow(value: object, flow: bool = True) -> str:
    return yaml.safe_dump(value, default_flow_style=flow, allow_unicode=True, width=10_000).strip()


def _notes(
    malrules: Sequence[Drafted], rivals: dict[str, list[tuple[Finding, Change]]], english: CorrectEnglish | None
) -> Iterator[str]:
    if len(malrules) > 1:
        yield (
            f"No one pattern fits all the pairs and spares the right sentences, so there are {len(malrules)} malrules. "
            "If they need different explanations, draft a rule for each."
        )
    known = [(found, change) for each in rivals.values() for found, change in each if mends(found, change)]
    for rule in distinct(found.pattern.rule for found, _ in known):
        count = len({change.pair for found, change in known if found.pattern.rule == rule})
        yield (
            f'The rule "{rule}" already finds {count} of your pairs. Your draft comes before it. '
            f"To see what it says: petals-dsl show {rule}"
        )
    if sum(len(each.changes) for each in malrules) == 1:
        yield "One pair shows little of an error. Two or three that differ in their other words give a better draft."
    for each in malrules:
        if any(piece.clause == WITH_OBJECT for piece in each.needed):
            yield f'"{each.id}" only knows the objects in your examples. Add more nouns to its list.'
        elif each.has_choice_of_words:
            yield f'To spare correct English, "{each.id}" only knows the words around your examples. You can add more.'
    if english:
        alarms = {sentence_of(found): found for each in malrules for found in each.best.false_alarms}
        tried = f"Tried on {round(english.size, -3):,} words of correct English"
        if alarms:
            yield "\n  ".join([f"{tried}, it flags {counted(len(alarms), 'sentence')}:", *shortest(alarms.values())])
            yield "Nothing was found in your examples to tell those from the error. Narrow the malrule by hand."
        else:
            yield f"{tried}, it flags nothing.{_uses(malrules, english)}"
            yield "If you know a correct sentence that looks like the error, give it too."
        if alarms or any(change.changes_meaning for each in malrules for change in each.changes):
            yield "If your wrong sentences could be right with another meaning, draft it again with --verdict depends."


def _uses(malrules: Sequence[Drafted], english: CorrectEnglish) -> str:
    """How often it could have flagged anything at all."""
    uses = [
        (english.occurrences(piece.words), distinct(word.lemma for word in piece.words))
        for each in malrules
        for piece in each.needed
        if not piece.clause
    ]
    if not uses:
        return ""
    count, lemmas = min(uses)
    words = " or ".join(f'"{lemma}"' for lemma in lemmas)
    how_often = f"occurs there {counted(count, 'time')}" if count else "never occurs there"
    return f" But {words} {how_often}, so that shows little." if count < _ENOUGH_USES else f" {words} {how_often}."
