"""One explanation as a dialogue, and the answers to what the learner asks next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import Dialogues, FollowUp
from petals_dsl.curriculum.entries import Idea
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.discourse.plan_trees import plan_tree
from petals_dsl.dsl.values import Env
from petals_dsl.model import Explanation
from petals_dsl.model.discourse import Question, Turn
from petals_dsl.realization.dialogue import Part, Script, merged, stated
from petals_dsl.realization.prose import prose_turns
from petals_dsl.realization.questions.answers import Answerer
from petals_dsl.realization.questions.attempts import Check
from petals_dsl.realization.questions.topics import TopicFinder
from petals_dsl.realization.questions.understanding import Listener
from petals_dsl.realization.realiser import Realiser, Said

MAX_QUESTION_LENGTH = 500
NOT_UNDERSTOOD = "not-understood"
# A proposition this long is prose, with a tree of its own.
_PROSE_WORDS = 30


class Conversation:
    """`explanation.dialogue` holds the opening exchange, and `turns` all that has been said since too.

    It is planned in the curriculum's own words, as `said` is, and each exchange is then translated whole or not at all.
    `check` explains a sentence that the learner tries, `env` is what the plans saw, and `on_answer` is told of each
    new thing that an answer says.
    """

    def __init__(
        self,
        curriculum: Curriculum,
        dialogues: Dialogues,
        realiser: Realiser,
        check: Check,
        explanation: Explanation,
        said: Iterable[Said],
        env: Env,
        on_answer: Callable[[Explanation, Said], None],
    ) -> None:
        self._curriculum, self._questions = curriculum, dialogues.questions
        self._said, self._env, self._on_answer = list(said), env, on_answer
        self._answerer = Answerer(curriculum, self._questions, realiser, check, explanation, env, self._said)
        self._asked: set[Question] = set()
        self._script = script = Script(dialogues, env, explanation.is_given_away_by)
        self._translation, self._spoils = curriculum.translation, explanation.is_given_away_by
        self._untranslated = list(stated(explanation.text))
        if self._said:
            tree = plan_tree(explanation.propositions, dialogues.relations)
            whole = script.over(list(map(self._part, self._said)), tree.joins)
            self._untranslated = list(merged(script.open(whole).turns))
        language, self.turns = self._translated(self._untranslated)
        if self._said and language != explanation.language:
            propositions = tuple(each.proposition._replace(text=str(each.proposition.text)) for each in self._said)
            text = " ".join(each.text for each in propositions)
            explanation = replace(explanation, text=text, propositions=propositions, language=language)
        trace = explanation.trace and replace(explanation.trace, exchanges=tuple(script.steps))
        self.explanation = replace(explanation, dialogue=tuple(self.turns), trace=trace)

    def questions(self) -> list[Question]:
        """Those that have an answer now and were not just asked. Each term that the tutor has used gets one."""
        reference = self._answerer.reference
        heard = " ".join(turn.text for turn in self._untranslated if turn.speaker == "tutor")
        used = [reference.idea(name) for name in reference.terms_in(heard)]
        related = [idea for each in self._said for entry in each.entries for idea in getattr(entry, "ideas", ())]
        told = [entry for each in self._said for entry in each.entries]
        terms = [
            idea for idea in dict.fromkeys((*self._env["rule"].ideas, *related)) if idea in used and idea not in told
        ]
        offers = (
            (self._offer(question, idea), question, idea)
            for question in self._questions.values()
            for idea in (terms if question.about_a_term else [Idea()])
        )
        return [
            offer._replace(text=self._translation.together([offer.text], self._spoils).texts[0])
            for offer, question, idea in offers
            if offer.text and offer not in self._asked and self._answerer.answer(question, _as_topic(idea))
        ]

    def ask(self, question: str, term: str | None = None) -> list[Turn]:
        """The new turns, of which the first is the question. `question` and `term` are ids, as in `questions`."""
        for kind, name, known in (("question", question, self._questions), ("term", term, self._curriculum.ideas)):
            if name is not None and name not in known:
                raise PetalsError(f'There is no {kind} "{name}". {did_you_mean(name, known)}'.rstrip())
        asked, idea = self._questions[question], self._curriculum.ideas[term] if term else Idea()
        if asked.about_a_term and not term:
            raise PetalsError(f'The question "{question}" needs a term.')
        return self._reply(self._offer(asked, idea).text, asked, _as_topic(idea) if asked.about_a_term else ())

    def hear(self, typed: str) -> list[Turn]:
        """As `ask`, for the learner's own words. If they are not understood, only `turns` has them, with an apology."""
        typed = " ".join(typed[:MAX_QUESTION_LENGTH].split())
        words = self._listener.respeller.read(typed)
        finder = TopicFinder(self._curriculum, self._answerer, typed, words)
        if understood := self._listener.understand(words, finder.topics):
            return self._reply(typed, understood[0], understood[1].texts)
        if typed:
            self._asked.clear()
            apology = self._curriculum.labels[NOT_UNDERSTOOD]
            self.turns += [Turn("learner", typed, NOT_UNDERSTOOD), Turn("tutor", apology, NOT_UNDERSTOOD)]
        return []

    @cached_property
    def _listener(self) -> Listener:
        error = self._env["error"]
        context = f"{error.sentence} {self.explanation.text} {'' if self.explanation.withheld else error.fix}"
        return Listener(self._curriculum, self._questions.values(), context)

    def _translated(self, turns: list[Turn]) -> tuple[str, list[Turn]]:
        language, texts = self._translation.together((turn.text for turn in turns), self._spoils)
        return language, [turn._replace(text=text) for turn, text in zip(turns, texts, strict=True)]

    def _offer(self, question: FollowUp, idea: Idea) -> Question:
        return Question(question.id, self._answerer.wording(question.text, question, _as_topic(idea)), idea.id or None)

    def _reply(self, asking: str, question: FollowUp, topics: Sequence[str]) -> list[Turn]:
        answer = self._answerer.answer(question, topics)
        if question.in_full:
            idea = self._answerer.reference.idea(topics[0]) if topics else None
            self._asked.add(self._offer(question, idea or Idea()))
        # Only an entry's own long text is prose. Other answers are sentences that stand alone.
        reply = [
            turn
            for said in answer
            for turn in (self._part(said).turns if said.entries else stated(said.proposition.text))
        ] or stated(self._answerer.wording(question.no_answer, question, topics))
        turns = [turn for turn in (Turn("learner", asking, question.id), *merged(reply)) if turn.text]
        self._untranslated += turns
        language, turns = self._translated(turns)
        self.turns += turns
        for said in filter(self._answerer.is_new, answer):
            self._said.append(said)
            self._env["learner"].awareness.note(said.entries)
            text = said.proposition.text
            text = str(text) if language == self._translation.source else self._translation.of(text)
            self._on_answer(self.explanation, said._replace(proposition=said.proposition._replace(text=text)))
        return turns

    def _part(self, said: Said) -> Part:
        tag, _, text = said.proposition
        term = next((entry.name for entry in said.entries if isinstance(entry, Idea)), "")
        # Only whole wordings have translations.
        is_cut = len(text.split()) >= _PROSE_WORDS and not self._translation.is_needed
        turns = prose_turns(text, self._script) if is_cut else stated(text)
        return Part(turns, text, tag, tag, said.wording or "", term)


def _as_topic(idea: Idea) -> tuple[str, ...]:
    return (searchable(idea.name).strip(),) if idea.id else ()
