"""Looks for errors in a learner's own text: the spelling first, then by malrules, then with the proofreader.

Each finder reads the sentence with the earlier fixes made, and the malrules look again after every change.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.own_words import own_words
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.checkable_text import Prose, is_not_english, is_too_misspelt
from petals_dsl.identify.finders.clashes import clash, made_first, writes_a_non_word, writes_only_words
from petals_dsl.identify.finders.drafts import Draft, Version, parse_versions
from petals_dsl.identify.finders.proposals import Judge, Offer, Proposed, Refusal
from petals_dsl.identify.finders.second_opinion import doubted
from petals_dsl.identify.finders.speller import respellings
from petals_dsl.identify.finders.whole_repairs import completed, is_firm, join
from petals_dsl.identify.findings import PatternSet, overlap, point_at
from petals_dsl.model import ErrorPointer, FoundBy, Sentence, Span, Unchecked
from petals_dsl.spelling import Misspelling, Speller

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

_LOOKS = 4


class Sighting(NamedTuple):
    """A malrule's finding, on one look or as it is turned down."""

    pointer: ErrorPointer
    # Its place in the learner's text.
    span: Span
    # More than the spelling had been changed by then.
    is_later: bool
    # Why it is not taken, or "".
    setback: str


class Checked(NamedTuple):
    # Those that were checked.
    sentences: list[Sentence]
    pointers: list[ErrorPointer]
    unchecked: list[Unchecked]
    # Only when tracing.
    refusals: list[Refusal]
    sightings: list[Sighting]


class Checker:
    def __init__(self, curriculum: Curriculum, malrules: PatternSet, judge: Judge, rules_only: bool) -> None:
        self.curriculum, self.malrules, self.judge = curriculum, malrules, judge
        self._proofreads = curriculum.settings.proofreader and not rules_only

    @cached_property
    def speller(self) -> Speller | None:
        return Speller(own_words(self.curriculum)) if self.curriculum.settings.speller else None

    @cached_property
    def model(self) -> "Model | None":
        if not self._proofreads:
            return None
        from petals_dsl.proofreading.model import shipped_model

        return shipped_model()

    def check(self, sentences: Iterable[Sentence], prose: Prose, trace: bool = False) -> Checked:
        return _Pass(self, prose, trace).over(sentences)


class _Pass:
    def __init__(self, checker: Checker, prose: Prose, trace: bool) -> None:
        self._checker, self._prose, self._trace = checker, prose, trace
        self._refusals: list[Refusal] = []
        self._sightings: list[Sighting] = []
        self._mended_non_words: list[ErrorPointer] = []

    def over(self, sentences: Iterable[Sentence]) -> Checked:
        misspelt, unchecked = self._screen(sentences)
        drafts = list(misspelt)
        self._respell({draft: misspellings for draft, misspellings in misspelt.items() if misspellings})
        self._apply_malrules(drafts)
        unproofread = [draft.version for draft in drafts]
        self._proofread(drafts)
        self._apply_malrules([each for each, old in zip(drafts, unproofread, strict=True) if each.version is not old])
        texts = groupby(drafts, key=lambda draft: self._prose.text_at(draft.source.start))
        pointers = [pointer for _, of_one_text in texts for pointer in self._weighed(list(of_one_text))]
        return Checked([draft.source for draft in drafts], pointers, unchecked, self._refusals, self._sightings)

    def _weighed(self, drafts: Sequence[Draft]) -> Iterable[ErrorPointer]:
        pointers = [pointer for draft in drafts for pointer in draft.found]
        if not (model := self._checker.model):
            return pointers
        return doubted([draft.source for draft in drafts], pointers, self._checker.curriculum, model, self._trace)

    def _screen(self, sentences: Iterable[Sentence]) -> tuple[dict[Draft, list[Misspelling]], list[Unchecked]]:
        """The sentences to check, each with its misspellings, and the others."""
        drafts, unchecked, speller = {}, [], self._checker.speller
        for sentence in sentences:
            if is_not_english(sentence, self._prose.is_foreign):
                unchecked.append(Unchecked(sentence.start, sentence.end, "not-english"))
                continue
            draft = Draft(sentence)
            misspellings = speller.misspellings(draft.version.text, draft.version.tokens()[0]) if speller else []
            misspellings = [each for each in misspellings if self._prose.holds(*draft.source_span(*each[:2]))]
            if is_too_misspelt(sentence, misspellings):
                unchecked.append(Unchecked(sentence.start, sentence.end, "too-misspelt"))
            else:
                drafts[draft] = misspellings
        return drafts, unchecked

    def _respell(self, misspelt: dict[Draft, list[Misspelling]]) -> None:
        """A malrule that turns a non-word into a word, such as "buyed" into "bought", knows more than the speller."""
        offers = {}
        for draft, pointers in self._malrule_findings(list(misspelt)).items():
            before = draft.version
            menders = [pointer for pointer in pointers if _mends(pointer, misspelt[draft])]
            self._mended_non_words += draft.accept(self._unhindered(draft, menders))
            left = misspelt[draft] if draft.version is before else self._misspellings(draft.version)
            offers[draft] = respellings(draft.version, left, self._checker.model)
        self._judge(offers, "speller")

    def _misspellings(self, version: Version) -> list[Misspelling]:
        speller = self._checker.speller
        return [each for tokens in version.tokens() if speller for each in speller.misspellings(version.text, tokens)]

    def _malrule_findings(self, drafts: Sequence[Draft]) -> dict[Draft, list[ErrorPointer]]:
        parse_versions(draft.version for draft in drafts)
        found = self._checker.malrules.find_in_each([each for draft in drafts for each in draft.version.sentences])
        return {
            draft: [
                point_at(finding, sentence, self._checker.curriculum, self._trace)
                for sentence in draft.version.sentences
                for finding in found[sentence]
            ]
            for draft in drafts
        }

    def _apply_malrules(self, drafts: Sequence[Draft]) -> None:
        for _ in range(_LOOKS):
            drafts = [
                draft for draft, pointers in self._malrule_findings(drafts).items() if self._take(draft, pointers)
            ]

    def _take(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> bool:
        """Whether the sentence has changed."""
        checker, before = self._checker, draft.version
        pointers = self._unhindered(draft, pointers)
        first = made_first(pointers, before, checker.malrules)
        for waiting in (each for each in pointers if each not in first):
            draft.waited.add(draft.source_span(waiting.start, waiting.end))
            if self._trace:
                rule = next(each.rule for each in first if clash(waiting, each))
                self._note(draft, waiting, f"it waits for the fix of the rule {rule}, and is not found after that")
        open_to_rivals = [each for each in first if not (self._is_the_authors(each) or draft.earlier(each.edit))]
        if open_to_rivals and checker.model:
            from petals_dsl.identify.finders.rivals import Rivals

            settled = Rivals(before, checker.model, checker.malrules, checker.judge, self._trace).settle(open_to_rivals)
            for old, new in zip(open_to_rivals, settled, strict=True):
                others = [each for each in first if each is not old]
                is_free = not (draft.earlier(new.edit) or any(overlap(new.edit, each.edit) for each in others))
                if new is not old and is_free and not self._obstacle(draft, new, others):
                    self._note(draft, old, f"the proofreader prefers the repair of the rule {new.rule}")
                    first = [*others, new]
        self._accept(draft, first)
        return draft.version.text != before.text

    def _accept(self, draft: Draft, pointers: Sequence[ErrorPointer], result: Version | None = None) -> None:
        judge = self._checker.judge
        changed_again = [[one for one in draft.earlier(each.edit) if not self._is_respelling(one)] for each in pointers]
        latest = draft.accept(pointers, result)
        for later, taken_over, merged in zip(pointers, changed_again, latest, strict=True):
            for earlier in taken_over:
                draft.given_up.add((merged.start, merged.end))
                join(draft, [merged], earlier, later, judge, self._trace)
        latest = [each for each in latest if (each.start, each.end) not in draft.waited]
        while pair := completed([each for each in draft.found if not self._is_respelling(each)], latest):
            join(draft, pair, *pair, judge, self._trace)

    def _note(self, draft: Draft, pointer: ErrorPointer, setback: str) -> None:
        if self._trace:
            is_later = any(each.replacement is not None and not self._is_respelling(each) for each in draft.found)
            self._sightings.append(Sighting(pointer, draft.source_span(pointer.start, pointer.end), is_later, setback))

    def _is_the_authors(self, pointer: ErrorPointer) -> bool:
        """What a curriculum adds to the built-in one is never doubted."""
        curriculum = self._checker.curriculum
        return curriculum.has_own_malrule(curriculum.rules[pointer.rule or ""])

    def _unhindered(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> list[ErrorPointer]:
        def rests_on_prose(pointer: ErrorPointer) -> bool:
            named = (word for word in pointer.words.values() if word.tag)
            return all(self._prose.holds(*draft.source_span(word.start, word.end)) for word in named)

        taken: list[ErrorPointer] = []
        for pointer in pointers:
            span = draft.source_span(pointer.start, pointer.end)
            if not rests_on_prose(pointer) or span in draft.given_up or _repeats(pointer, span, draft.found):
                continue
            if self._checker.speller and not self._is_the_authors(pointer) and writes_a_non_word(pointer):
                setback = "its fix is not a word"
            else:
                setback = self._obstacle(draft, pointer, taken)
            self._note(draft, pointer, setback)
            if not setback:
                taken.append(pointer)
        return taken

    def _proofread(self, drafts: Sequence[Draft]) -> None:
        if not drafts or not (model := self._checker.model):
            return
        from petals_dsl.identify.finders.proofreader import proofread

        def offered(drafts: Sequence[Draft]) -> dict[Draft, Offer]:
            offers = proofread([draft.version for draft in drafts], model, self._checker.judge.lowest_confidence)
            return dict(zip(drafts, offers, strict=True))

        offers = offered(drafts)
        offers |= offered([draft for draft, offer in offers.items() if self._withdraw_contested(draft, offer)])
        self._judge(offers, "proofreader")

    def _withdraw_contested(self, draft: Draft, offer: Offer) -> bool:
        """A built-in malrule's fix that the proofreader would change again is wrong five times in six."""
        contested = [
            pointer
            for proposed in offer.proposed
            for pointer in draft.earlier(proposed.edit)
            if pointer.replacement is not None
            and not (self._is_respelling(pointer) or pointer.respelt[0] or self._is_the_authors(pointer))
        ]
        for pointer in contested:
            if self._trace:
                reason = "the proofreader would change that fix again"
                if pointer.found_by == "proofreader":
                    self._refusals.append(Refusal(pointer, pointer.rule, reason))
                self._sightings.append(Sighting(pointer, (pointer.start, pointer.end), False, reason))
            draft.given_up.add((pointer.start, pointer.end))
        draft.withdraw(contested)
        return bool(contested)

    def _is_respelling(self, pointer: ErrorPointer) -> bool:
        return pointer.found_by == "speller" or any(pointer is each for each in self._mended_non_words)

    def _judge(self, offers: dict[Draft, Offer], found_by: FoundBy) -> None:
        """What is left after a refusal is judged again, so that no reason rests on a change that is not said."""
        while offers := {draft: offer for draft, offer in offers.items() if offer.proposed}:
            results = {
                draft: offer.result or draft.version.edited([each.edit for each in offer.proposed])
                for draft, offer in offers.items()
            }
            parse_versions([*(draft.version for draft in offers), *results.values()])
            offers = {draft: self._sift(draft, offers[draft], result, found_by) for draft, result in results.items()}

    def _sift(self, draft: Draft, offer: Offer, result: Version, found_by: FoundBy) -> Offer:
        """Accepts the offer whole, or gives back the part that was not refused."""
        version, edits = draft.version, [each.edit for each in offer.proposed]
        pointers, twins = place_changes(version.text, version.sentences, result.sentences, edits, found_by)
        kept: list[tuple[Proposed, ErrorPointer]] = []
        for index, (pointer, proposed) in enumerate(zip(pointers, offer.proposed, strict=True)):
            pointer = replace(pointer, confidence=proposed.confidence, alternatives=proposed.alternatives)
            decided = self._checker.judge.decide(pointer, twins, self._trace)
            if isinstance(decided, ErrorPointer) and (reason := self._obstacle(draft, decided, pointers[:index])):
                decided = Refusal(decided, decided.rule, reason)
            if isinstance(decided, ErrorPointer):
                kept.append((proposed, decided))
            elif self._trace:
                self._refusals.append(decided)
        if len(kept) < len(pointers):
            return Offer([proposed for proposed, _ in kept])
        self._accept(draft, [pointer for _, pointer in kept], result)
        return Offer([])

    def _obstacle(self, draft: Draft, pointer: ErrorPointer, beside: Sequence[ErrorPointer]) -> str:
        """A fix can be changed again only by one sure fix, which then mends both."""
        if not self._prose.holds(*draft.source_span(pointer.start, pointer.end)):
            return "it is not in prose"
        earlier = draft.earlier(pointer.edit)
        if not earlier:
            return ""
        first, *others = earlier
        is_shared = any(other is first for each in beside for other in draft.earlier(each.edit))
        may_change = first.sure if self._is_respelling(first) else is_firm(first) and pointer.found_by == "malrule"
        if may_change and is_firm(pointer) and not (others or is_shared):
            return ""
        return f"the {first.found_by} has those words, for the rule {first.rule}"


def _repeats(pointer: ErrorPointer, span: Span, found: Sequence[ErrorPointer]) -> bool:
    """A malrule that still matches after its own fix must not add or move the same word again."""
    alike = (each for each in found if each.rule == pointer.rule and each.words.keys() == pointer.words.keys())
    return any(each.start <= span[1] and span[0] <= each.end for each in alike)


def _mends(pointer: ErrorPointer, misspellings: Sequence[Misspelling]) -> bool:
    covered = [each for each in misspellings if pointer.start <= each.start and each.end <= pointer.end]
    return not all(each.may_be_name for each in covered) and writes_only_words(pointer.replacement or "")
