"""Words the answer to a question about one finding."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import IN_ANSWER, Answer, FollowUp
from petals_dsl.curriculum.entries import NO_RULE
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.values import Env
from petals_dsl.english.inflection import is_uninflected
from petals_dsl.model import NO_WORD, Explanation, Proposition
from petals_dsl.realization.questions.attempts import Attempts, Check
from petals_dsl.realization.questions.reference import Reference, forms_in
from petals_dsl.realization.questions.typed_words import bases, listed
from petals_dsl.realization.realiser import Realiser, Said
from petals_dsl.realization.sentences import finish

# What an answer's wording may use, and the rule's field that holds the choices.
_CHOICES = {"example": "examples", "caveat": "caveats", "prerequisite": "requires", "idea": "ideas"}
_FEW_WORDS = 6
_UNSET: Env = dict.fromkeys(IN_ANSWER, "") | {"related": NO_RULE, "more-is-marked": False, "in-own-sentence": False}


class Answerer:
    """`said` is all that the tutor has said of the finding so far. Its owner adds to it."""

    def __init__(
        self,
        curriculum: Curriculum,
        questions: Mapping[str, FollowUp],
        realiser: Realiser,
        check: Check,
        explanation: Explanation,
        env: Env,
        said: Sequence[Said],
    ) -> None:
        self._curriculum, self.questions, self._realiser, self._check = curriculum, questions, realiser, check
        self._explanation, self._env, self._said = explanation, env, said
        self._pointer = pointer = env["error"].pointer
        self._fixes = pointer.alternatives if pointer.replacement is None else (pointer.replacement,)
        self.reference = Reference(curriculum, env["rule"])
        # The fix and what it replaces.
        self.own_words = [text.lower() for text in (env["error"].fix, env["error"].original) if text]

    @cached_property
    def attempts(self) -> Attempts:
        pointer = self._pointer
        start, end = min(pointer.sentence[0], pointer.start), max(pointer.sentence[1], pointer.end)
        marked = pointer.start - start, pointer.end - start
        return Attempts(self._curriculum, pointer.text[start:end], marked, self._fixes, self._check)

    @cached_property
    def _own_phrases(self) -> list[str]:
        """What an example should have to be like the learner's sentence, the best first."""
        pointer, fix = self._pointer, searchable(self._env["error"].fix).strip()
        before = searchable(pointer.text[pointer.sentence[0] : pointer.start]).split()[-1:]
        pairs = [f"{word} {fix}" for word in before if fix and not is_uninflected(word)]
        return [*pairs, fix] if fix and not is_uninflected(fix) else pairs

    def answer(self, question: FollowUp, topics: Sequence[str] = ()) -> list[Said]:
        """It gives nothing away."""
        withheld = self._explanation.withheld
        # To be told which of two guesses is right is to be told the answer.
        return [] if withheld and question.takes == "choice" else self._answer(question, topics, withheld, ())

    def knows(self, question: FollowUp, topics: Sequence[str]) -> bool:
        """Whether there is an answer, even one that must be withheld."""
        return bool(self._answer(question, topics, False, ()))

    def wording(self, template: Template, question: FollowUp, topics: Sequence[str] = ()) -> str:
        """The question's own text, or what is said when it has no answer."""
        env = self._about(question, topics, self._explanation.withheld)
        wordings = (text for each in (*self._frames(template, question, env), env) for text in template.each(each))
        return finish(next((text for text in wordings if not self._spoils(text, env)), ""))

    def is_mentioned_in(self, words: str) -> bool:
        """Whether they have a word of the finding that is not in every sentence, or a term of its rule."""
        error, common = self._env["error"], listed(self._curriculum, "words-in-questions").words
        own = {*self.own_words, *searchable(f"{error.original} {error.fix} {error.named}").split()}
        terms = map(self.reference.idea, self.reference.terms_in(words))
        found = {word for word in own if f" {word} " in f" {words} "}
        is_short = words.count(" ") < _FEW_WORDS
        return bool(found - common or (is_short and found & {*self.own_words})) or any(
            term in self._env["rule"].ideas for term in terms
        )

    def case_in(self, words: Sequence[str]) -> tuple[str, ...]:
        """The first word that is from neither the learner's sentence nor any question, and the word before it."""
        own = searchable(self._env["error"].sentence).split()
        common = listed(self._curriculum, "words-in-questions").words
        cases = ((word, before) for before, word in pairwise(("", *words)) if word not in own)
        return next((case for case in cases if common.isdisjoint(bases(case[0]))), ())

    def is_new(self, said: Said) -> bool:
        return not any(said.proposition.text in each.proposition.text for each in self._said)

    def _answer(self, question: FollowUp, topics: Sequence[str], withheld: bool, within: tuple[str, ...]) -> list[Said]:
        env, parts = self._about(question, topics, withheld), list[Said]()
        for answer in question.answers:
            if parts and (answer.if_nothing_else or not question.in_full):
                continue
            if not answer.as_in:
                wordings = (
                    each for each in self._said_as(answer, question, env) if question.in_full or self.is_new(each)
                )
                found = list(islice(wordings, answer.up_to))
            elif answer.as_in not in within and (answer.when is None or answer.when(env, NO_WORD)):
                found = self._as_in(self.questions[answer.as_in], topics, withheld, (*within, question.id))
            else:
                found = []
            parts += found
        return _once(parts)

    def _as_in(self, other: FollowUp, topics: Sequence[str], withheld: bool, within: tuple[str, ...]) -> list[Said]:
        """A question about one topic is asked of each, and half an answer is none."""
        groups = [[topic] for topic in topics] if other.takes in ("word", "attempt") else [list(topics)]
        answers = [self._answer(other, group, withheld, within) for group in groups]
        return [said for answer in answers for said in answer] if all(answers) else []

    def _said_as(self, answer: Answer, question: FollowUp, about: Env) -> Iterator[Said]:
        tag, wording, realiser = answer.tag, answer.wording, self._realiser
        template = answer.text or (self._curriculum.wordings[wording] if wording else self._curriculum.tags[tag])
        for env in self._frames(template, question, about):
            if answer.when is None or answer.when(env, NO_WORD):
                text = finish(template(env)) if answer.text else realiser.realise(tag, wording, env)
                if text and not self._spoils(text, env):
                    yield Said(
                        Proposition(tag, 1.0, text), wording, () if answer.text else realiser.told(tag, wording, env)
                    )

    def _about(self, question: FollowUp, topics: Sequence[str], withheld: bool) -> Env:
        # A correction code withholds every fix, and the plans that would know it never ran.
        error = copy(self._env["error"])
        error.withheld = withheld
        env = self._env | _UNSET | {"error": error, "corrected-sentence": next(iter(self.attempts.corrected), "")}
        if topics and question.takes in ("attempt", "choice"):
            return env | self.attempts.about(topics, withheld)
        if question.takes == "rest":
            env |= self.attempts.rest()
        if any(answer.tag == "example" and answer.text for answer in question.answers):
            heard = " ".join(each.proposition.text for each in self._said)
            examples = self.reference.examples_with(topics[:1] or self._own_phrases)
            env["fitting-example"] = next((each for each in examples if each not in heard), "")
        return env | self.reference.about(topics) if topics else env

    def _frames(self, template: Template, question: FollowUp, env: Env) -> Iterator[Env]:
        """One for each example or other entry that the wording could use, the most fitting first."""
        name = next((name for name in _CHOICES if name in template.needs), None)
        if name is None or (name == "idea" and question.takes != "nothing"):
            yield env
            return
        entries = sorted(getattr(env["rule"], _CHOICES[name]), key=env["learner"].awareness.times_told)
        if name == "example" and not env["error"].withheld:
            entries.sort(key=lambda each: self._likeness(each.text), reverse=True)
        for entry in entries:
            yield env | {name: entry}

    def _likeness(self, example: str) -> list[bool]:
        """Whether it has the fix, the learner's word, and a word in the form of the fix."""
        if searchable(example) in map(searchable, self.attempts.corrected):
            return []
        has_own = [searchable(words) in searchable(example) for words in self.own_words]
        return [*has_own, not forms_in(self._env["error"].fix).isdisjoint(forms_in(example))]

    def _spoils(self, text: str, env: Env) -> bool:
        """The learner's own attempt gives nothing away, even if it is right."""
        text = text.replace(env["attempt"], "")
        versions = (replace(self._explanation, replacement=fix) for fix in (*self._fixes, env["error"].fix))
        return env["error"].withheld and any(each.is_given_away_by(text) for each in versions)


def _once(parts: Sequence[Said]) -> list[Said]:
    """What would be said twice is said where it comes last."""
    return list({each.proposition.text: each for each in reversed(parts)}.values())[::-1]
