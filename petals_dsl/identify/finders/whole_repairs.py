"""Where a later fix completes an earlier one, the learner gets the whole repair as one finding."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from petals_dsl.english.inflection import lemmas
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.drafts import Draft, parse_versions
from petals_dsl.identify.finders.proposals import Judge
from petals_dsl.model import Edit, ErrorPointer, Step, Word

COMPLETED = Step("with that fix made, another completes it")


def is_firm(pointer: ErrorPointer) -> bool:
    return pointer.sure and pointer.verdict == "wrong" and pointer.replacement is not None


def completed(
    found: Sequence[ErrorPointer], latest: Sequence[ErrorPointer]
) -> tuple[ErrorPointer, ErrorPointer] | None:
    """An earlier finding, and the one of the latest that stands next to it and depends on it."""
    for left, right in pairwise(found):
        new_left, new_right = (any(pointer is each for each in latest) for pointer in (left, right))
        if new_left != new_right and not left.text[left.end : right.start].strip():
            earlier, later = (right, left) if new_left else (left, right)
            depends = _rests_on(later, earlier) or _undoes_the_reason(later, earlier)
            if depends and is_firm(later) and is_firm(earlier) and is_about_words(earlier) and is_about_words(later):
                return earlier, later
    return None


def join(
    draft: Draft, parts: Sequence[ErrorPointer], earlier: ErrorPointer, later: ErrorPointer, judge: Judge, trace: bool
) -> None:
    """Puts one finding in the place of `parts`, which hold both fixes."""
    after, source = draft.version, draft.source.source_text
    first, last = min(parts, key=lambda each: each.edit), max(parts, key=lambda each: each.edit)
    fix = source[first.end : last.start].join(each.edit.replacement for each in sorted(parts, key=lambda p: p.edit))
    start = draft.place_of(first)
    draft.withdraw(parts)
    before, edit = draft.version, Edit(start, start + last.end - first.start, fix)
    if before.text == after.text:
        return
    parse_versions([before, after])
    (whole,), twins = place_changes(before.text, before.sentences, after.sentences, [edit], earlier.found_by)
    steps = (*earlier.steps, COMPLETED, *later.steps) if trace else ()
    whole = replace(whole, confidence=earlier.confidence, respelt=earlier.respelt, steps=steps)
    reasons = [later] if _undoes_the_reason(later, earlier) else [earlier, later]
    # A diagnosis of the whole repair knows best. Failing that, a reason stands if it is true of the learner's words.
    joined = judge.explain(whole, twins, trace)
    if not (isinstance(joined, ErrorPointer) and joined.verdict == "wrong"):
        main = reasons[0]
        words = {} if main is later and _rests_on(later, earlier) else main.words
        joined = replace(whole, rule=main.rule, category=main.category, words=words)
    others = [each.rule for each in reasons if each.rule != joined.rule]
    draft.accept([replace(joined, also=others[0] if len(others) < len(reasons) and others else None)], after)


def _rests_on(later: ErrorPointer, earlier: ErrorPointer) -> bool:
    return bool({word.lower for word in later.words.values()} & {word.lower for word in earlier.new})


def _undoes_the_reason(later: ErrorPointer, earlier: ErrorPointer) -> bool:
    """It takes away a word that the earlier fix wrote or rested on, and leaves no form of it."""
    gone = {word.lower for word in later.old if not any(_are_forms(word, new) for new in later.new)}
    return any(word.lower in gone for word in (*earlier.words.values(), *earlier.new))


def _are_forms(old: Word, new: Word) -> bool:
    return old.lower == new.lower or old.lemma in (new.lemma, *lemmas(new.lower, old.upos))


def is_about_words(pointer: ErrorPointer) -> bool:
    """A mark or a capital is an error of its own, whatever stands beside it."""
    return pointer.category not in ("PUNCT", "ORTH", "SPELL")
