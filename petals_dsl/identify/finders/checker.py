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
from petals_dsl.identify.edits.cut_edits import is_small
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.checkable_text import Prose, is_not_english, is_too_misspelt
from petals_dsl.identify.finders.clashes import writes_only_words
from petals_dsl.identify.finders.cores import spread
from petals_dsl.identify.finders.drafts import Draft, Version, parse_versions
from petals_dsl.identify.finders.gate import Gate, Sighting
from petals_dsl.identify.finders.malrules import Looks
from petals_dsl.identify.finders.memory import Memory
from petals_dsl.identify.finders.proposals import Judge, Offer, Proposed, Refusal
from petals_dsl.identify.finders.second_opinion import doubted
from petals_dsl.identify.finders.speller import respellings
from petals_dsl.identify.findings import PatternSet
from petals_dsl.model import ErrorPointer, FoundBy, Sentence, Unchecked
from petals_dsl.spelling import Misspelling, Speller

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model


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
        # For a program that sees the same texts again and again.
        self.memory: Memory | None = None
        # How many sentences the proofreader may read at once.
        self.cores = 1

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
        return _Pass(self, prose, trace).over(list(sentences))


class _Pass:
    def __init__(self, checker: Checker, prose: Prose, trace: bool) -> None:
        self._checker, self._prose, self._trace = checker, prose, trace
        self._refusals: list[Refusal] = []
        self._memory = checker.memory if prose.is_plain and not trace else None
        # By sentence, for those that were checked.
        self._found: dict[Sentence, Sequence[ErrorPointer]] = {}
        self._gate = Gate(checker.curriculum, checker.judge, prose, trace)
        self._looks = Looks(checker.malrules, self._gate, checker.model, checker.cores)

    def over(self, sentences: Sequence[Sentence]) -> Checked:
        misspelt, unchecked = self._screen(sentences)
        drafts = list(misspelt)
        self._respell({draft: misspellings for draft, misspellings in misspelt.items() if misspellings})
        self._looks.apply(drafts)
        unproofread = [draft.version for draft in drafts]
        self._proofread(drafts)
        self._looks.apply([each for each, old in zip(drafts, unproofread, strict=True) if each.version is not old])
        for draft in drafts:
            self._found[draft.source] = draft.found
            if self._memory:
                self._memory.keep(draft)
        checked = [sentence for sentence in sentences if sentence in self._found]
        texts = groupby(checked, key=lambda sentence: self._prose.text_at(sentence.start))
        pointers = [pointer for _, of_one_text in texts for pointer in self._weighed(list(of_one_text))]
        return Checked(checked, pointers, unchecked, self._refusals, self._gate.sightings)

    def _weighed(self, sentences: Sequence[Sentence]) -> Iterable[ErrorPointer]:
        pointers = [pointer for sentence in sentences for pointer in self._found[sentence]]
        if not (model := self._checker.model):
            return pointers
        return doubted(sentences, pointers, self._checker.curriculum, model, self._trace)

    def _screen(self, sentences: Iterable[Sentence]) -> tuple[dict[Draft, list[Misspelling]], list[Unchecked]]:
        """The sentences to check, each with its misspellings, and those that cannot be checked."""
        drafts, unchecked, speller = {}, [], self._checker.speller
        for sentence in sentences:
            if is_not_english(sentence, self._prose.is_foreign):
                unchecked.append(Unchecked(sentence.start, sentence.end, "not-english"))
                continue
            if self._memory and (known := self._memory.recall(sentence)) is not None:
                self._found[sentence] = known
                continue
            draft = Draft(sentence)
            misspellings = speller.misspellings(draft.version.text, draft.version.tokens()[0]) if speller else []
            accepted = [span for span, _ in self._checker.curriculum.accepted.spans(draft.version.sentences[0].words)]
            misspellings = [
                each
                for each in misspellings
                if self._prose.holds(*draft.source_span(*each[:2]))
                and not any(start <= each.start < end for start, end in accepted)
            ]
            if is_too_misspelt(sentence, misspellings):
                unchecked.append(Unchecked(sentence.start, sentence.end, "too-misspelt"))
            else:
                drafts[draft] = misspellings
        return drafts, unchecked

    def _respell(self, misspelt: dict[Draft, list[Misspelling]]) -> None:
        """A malrule that turns a non-word into a word, such as "buyed" into "bought", knows more than the speller."""
        model = self._checker.model
        for draft, pointers in self._looks.findings(list(misspelt), of_non_words=True).items():
            before = draft.version
            menders = [pointer for pointer in pointers if _mends(pointer, misspelt[draft])]
            self._gate.mended_non_words += draft.accept(self._gate.unhindered(draft, menders))
            if draft.version is not before:
                misspelt[draft] = self._misspellings(draft.version)
        drafts, cores = list(misspelt), self._checker.cores if model else 1
        offers = spread(lambda draft: respellings(draft.version, misspelt[draft], model), drafts, cores)
        self._judge(dict(zip(drafts, offers, strict=True)), "speller")

    def _misspellings(self, version: Version) -> list[Misspelling]:
        speller = self._checker.speller
        return [each for tokens in version.tokens() if speller for each in speller.misspellings(version.text, tokens)]

    def _proofread(self, drafts: Sequence[Draft]) -> None:
        if not drafts or not (model := self._checker.model):
            return
        from petals_dsl.identify.finders.proofreader import proofread

        def offered(drafts: Sequence[Draft]) -> dict[Draft, Offer]:
            versions, floor = [draft.version for draft in drafts], self._checker.judge.lowest_confidence
            offers = proofread(versions, model, floor, self._checker.cores)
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
            and not (self._gate.is_respelling(pointer) or pointer.respelt[0] or self._gate.is_the_authors(pointer))
        ]
        for pointer in contested:
            if self._trace:
                reason = "the proofreader would change that fix again"
                if pointer.found_by == "proofreader":
                    self._refusals.append(Refusal(pointer, pointer.rule, reason))
                self._gate.sightings.append(Sighting(pointer, (pointer.start, pointer.end), False, reason))
            draft.given_up.add((pointer.start, pointer.end))
        draft.withdraw(contested)
        return bool(contested)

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
        if found_by == "proofreader" and any(map(_has_a_stray_capital, pointers)):
            both = zip(offer.proposed, pointers, strict=True)
            return Offer([_in_small_letters(each) if _has_a_stray_capital(at) else each for each, at in both])
        kept: list[tuple[Proposed, ErrorPointer]] = []
        for index, (pointer, proposed) in enumerate(zip(pointers, offer.proposed, strict=True)):
            pointer = replace(pointer, confidence=proposed.confidence, alternatives=proposed.alternatives)
            decided = self._checker.judge.decide(pointer, twins, self._trace)
            if isinstance(decided, ErrorPointer) and (reason := self._gate.obstacle(draft, decided, pointers[:index])):
                decided = Refusal(decided, decided.rule, reason)
            if isinstance(decided, ErrorPointer):
                kept.append((proposed, decided))
            elif self._trace:
                self._refusals.append(decided)
        if len(kept) < len(pointers):
            return Offer([proposed for proposed, _ in kept])
        self._gate.accept(draft, [pointer for _, pointer in kept], result)
        return Offer([])


def _has_a_stray_capital(pointer: ErrorPointer) -> bool:
    """A new small word has a capital after a comma, as if the full stop that was not proposed stood there."""
    if not pointer.new or not is_small(word := pointer.new[0]) or word.lower == "i" or word.previous.text != ",":
        return False
    is_new = not any(old.lower == word.lower or old.text[0].isupper() for old in pointer.old)
    return is_new and word.text.istitle() and pointer.edit.replacement.lstrip().startswith(word.text)


def _in_small_letters(proposed: Proposed) -> Proposed:
    edit = proposed.edit
    first = edit.replacement.lstrip()[0]
    return proposed._replace(edit=edit._replace(replacement=edit.replacement.replace(first, first.lower(), 1)))


def _mends(pointer: ErrorPointer, misspellings: Sequence[Misspelling]) -> bool:
    covered = [each for each in misspellings if pointer.start <= each.start and each.end <= pointer.end]
    return not all(each.may_be_name for each in covered) and writes_only_words(pointer.replacement or "")
