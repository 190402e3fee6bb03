"""Looks for errors in a learner's own text: the spelling first, then by malrules, then with the proofreader.

Each finder reads the sentence with the earlier fixes made, and leaves those fixes alone.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.own_words import own_words
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.checkable_text import Prose, is_not_english, is_too_misspelt
from petals_dsl.identify.finders.drafts import Draft, Version, parse_versions
from petals_dsl.identify.finders.proposals import Judge, Offer, Proposed, Refusal
from petals_dsl.identify.finders.second_opinion import doubted
from petals_dsl.identify.finders.speller import respellings
from petals_dsl.identify.findings import PatternSet, point_at
from petals_dsl.model import ErrorPointer, FoundBy, Sentence, Unchecked
from petals_dsl.spelling import Misspelling, Speller, is_word

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

_WORD = re.compile(r"\w+(?:['’]\w+)*")


class Checked(NamedTuple):
    # Those that were checked.
    sentences: list[Sentence]
    pointers: list[ErrorPointer]
    unchecked: list[Unchecked]
    # Only when tracing.
    refusals: list[Refusal]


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
        self._mended_non_words: list[ErrorPointer] = []

    def over(self, sentences: Iterable[Sentence]) -> Checked:
        misspelt, unchecked = self._screen(sentences)
        drafts = list(misspelt)
        self._respell({draft: misspellings for draft, misspellings in misspelt.items() if misspellings})
        for draft, pointers in self._malrule_findings(drafts).items():
            self._take(draft, pointers)
        self._proofread(drafts)
        texts = groupby(drafts, key=lambda draft: self._prose.text_at(draft.source.start))
        pointers = [pointer for _, of_one_text in texts for pointer in self._weighed(list(of_one_text))]
        return Checked([draft.source for draft in drafts], pointers, unchecked, self._refusals)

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
            self._take(draft, [pointer for pointer in pointers if _mends(pointer, misspelt[draft])])
            self._mended_non_words += draft.found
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

    def _take(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> None:
        def rests_on_prose(pointer: ErrorPointer) -> bool:
            named = (word for word in pointer.words.values() if word.tag)
            return all(self._prose.holds(*draft.source_span(word.start, word.end)) for word in named)

        taken: list[ErrorPointer] = []
        for pointer in pointers:
            if rests_on_prose(pointer) and not self._obstacle(draft, pointer, taken):
                taken.append(pointer)
        if taken:
            draft.accept(taken)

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
        curriculum = self._checker.curriculum
        contested = [
            pointer
            for proposed in offer.proposed
            for pointer in draft.earlier(proposed.edit)
            if pointer.replacement is not None
            and not (self._is_respelling(pointer) or pointer.respelt[0])
            and not curriculum.has_own_malrule(curriculum.rules[pointer.rule or ""])
        ]
        if self._trace:
            reason = "the proofreader would change that fix again"
            self._refusals += (Refusal(pointer, pointer.rule, reason) for pointer in contested)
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
        draft.accept([pointer for _, pointer in kept], result)
        return Offer([])

    def _obstacle(self, draft: Draft, pointer: ErrorPointer, beside: Sequence[ErrorPointer]) -> str:
        """Only a respelling can be changed again, and only by one sure fix, which then mends both."""
        if not self._prose.holds(*draft.source_span(pointer.start, pointer.end)):
            return "it is not in prose"
        earlier = draft.earlier(pointer.edit)
        if not earlier:
            return ""
        first, *others = earlier
        is_shared = any(other is first for each in beside for other in draft.earlier(each.edit))
        is_firm = pointer.sure and pointer.verdict == "wrong" and pointer.replacement is not None
        if self._is_respelling(first) and first.sure and is_firm and not (others or is_shared):
            return ""
        return f"the {first.found_by} has those words, for the rule {first.rule}"


def _mends(pointer: ErrorPointer, misspellings: Sequence[Misspelling]) -> bool:
    covers = any(
        pointer.start <= each.start and each.end <= pointer.end for each in misspellings if not each.may_be_name
    )
    return covers and all(map(is_word, _WORD.findall(pointer.replacement or "")))
