"""One explanation as a dialogue, and the answers to what the learner asks next."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import Answer, Dialogues, FollowUp, phrases_as_prose
from petals_dsl.curriculum.entries import Idea
from petals_dsl.curriculum.phrases import searchable, translated_phrases
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.discourse.plan_trees import plan_tree
from petals_dsl.dsl.values import Env
from petals_dsl.model import NO_WORD, Explanation, Proposition
from petals_dsl.model.discourse import Question, Turn
from petals_dsl.realization.dialogue import Part, Script, merged, stated
from petals_dsl.realization.prose import prose_turns
from petals_dsl.realization.realiser import Realiser, Said
from petals_dsl.realization.sentences import finish

MAX_QUESTION_LENGTH = 500
# A proposition this long is prose, with a tree of its own.
_PROSE_WORDS = 30
# What an answer's wording may use, and the rule's field that holds the choices.
_CHOICES = {"example": "examples", "caveat": "caveats", "prerequisite": "requires", "idea": "ideas"}


class Conversation:
    """`explanation.dialogue` holds the opening exchange, and `turns` all that has been said since too.

    It is planned in the curriculum's own words, as `said` is, and each exchange is then translated whole or not at all.
    `env` is what the plans saw, and `on_answer` is told of each answer that is given.
    """

    def __init__(
        self,
        curriculum: Curriculum,
        dialogues: Dialogues,
        realiser: Realiser,
        explanation: Explanation,
        said: Iterable[Said],
        env: Env,
        on_answer: Callable[[Explanation, Said], None],
    ) -> None:
        self._curriculum, self._questions, self._realiser = curriculum, dialogues.questions, realiser
        self._said, self._env, self._on_answer = list(said), env, on_answer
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
        """Those that have a new answer now. There is one about a term for each that the tutor has used."""
        heard = searchable(" ".join(turn.text for turn in self._untranslated if turn.speaker == "tutor"))
        related = [idea for each in self._said for entry in each.entries for idea in getattr(entry, "ideas", ())]
        terms = [idea for idea in dict.fromkeys((*self._env["rule"].ideas, *related)) if _names(heard, idea.name)]
        return [
            Question(question.id, self._translation.together([text], self._spoils).texts[0], idea.id or None)
            for question in self._questions.values()
            for idea in (terms if question.about_a_term else [Idea()])
            if self._answer(question, idea) and (text := self._wording(question, idea))
        ]

    def ask(self, question: str, term: str | None = None) -> list[Turn]:
        """The new turns, of which the first is the question. `question` and `term` are ids, as in `questions`."""
        for kind, name, known in (("question", question, self._questions), ("term", term, self._curriculum.ideas)):
            if name is not None and name not in known:
                raise PetalsError(f'There is no {kind} "{name}". {did_you_mean(name, known)}'.rstrip())
        asked, idea = self._questions[question], self._curriculum.ideas[term] if term else Idea()
        if asked.about_a_term and not term:
            raise PetalsError(f'The question "{question}" needs a term.')
        return self._reply(Turn("learner", self._wording(asked, idea), question), asked, idea)

    def hear(self, typed: str) -> list[Turn]:
        """As `ask`, for the learner's own words. There are no turns if they are not understood."""
        typed = " ".join(typed[:MAX_QUESTION_LENGTH].split())
        words = searchable(typed)
        ideas = self._curriculum.ideas.values()
        names = [(name, idea) for idea in ideas for name in (idea.name, self._translation.of(idea.name))]
        named = (pair for pair in names if _names(words, pair[0]))
        name, idea = max(named, key=lambda pair: len(pair[0]), default=("", Idea()))
        only_a_term = bool(idea.id) and searchable(name) == words.replace(" ?", "")
        for question in self._questions.values():
            if self._is_asked(question, words) or (only_a_term and question.about_a_term):
                return self._reply(Turn("learner", typed, question.id), question, idea)
        return []

    def _is_asked(self, question: FollowUp, words: str) -> bool:
        phrases = self._translation.of(phrases_as_prose(self._curriculum.records["questions"][question.id]))
        own = self._translation.is_needed and translated_phrases(phrases, self._curriculum.library).search(words)
        return bool(own or question.phrases.search(words))

    def _translated(self, turns: list[Turn]) -> tuple[str, list[Turn]]:
        language, texts = self._translation.together((turn.text for turn in turns), self._spoils)
        return language, [turn._replace(text=text) for turn, text in zip(turns, texts, strict=True)]

    def _wording(self, question: FollowUp, idea: Idea) -> str:
        wordings = question.text.each(self._env | {"idea": idea})
        return finish(next((text for text in wordings if not self.explanation.is_given_away_by(text)), ""))

    def _reply(self, asking: Turn, question: FollowUp, idea: Idea) -> list[Turn]:
        if answer := self._answer(question, idea):
            self._said.append(answer)
            self._env["learner"].awareness.note(answer.entries)
            reply = self._part(answer).turns
        else:
            reply = stated(finish(question.no_answer(self._env | {"idea": idea})))
        turns = [turn for turn in (asking, *merged(reply)) if turn.text]
        self._untranslated += turns
        language, turns = self._translated(turns)
        self.turns += turns
        if answer:
            text = answer.proposition.text
            text = str(text) if language == self._translation.source else self._translation.of(text)
            self._on_answer(self.explanation, answer._replace(proposition=answer.proposition._replace(text=text)))
        return turns

    def _answer(self, question: FollowUp, idea: Idea) -> Said | None:
        """The first that is new, and that gives nothing away."""
        realiser = self._realiser
        for answer in question.answers:
            for env in [self._env | {"idea": idea}] if question.about_a_term else self._frames(answer):
                if answer.when is None or answer.when(env, NO_WORD):
                    text = realiser.realise(answer.tag, answer.wording, env)
                    entries = realiser.told(answer.tag, answer.wording, env)
                    if text and self._is_new(text) and not self.explanation.is_given_away_by(text):
                        return Said(Proposition(answer.tag, 1.0, text), answer.wording, entries)
        return None

    def _frames(self, answer: Answer) -> Iterator[Env]:
        """One for each example or other entry that the wording could use, the least often told first."""
        template = self._curriculum.wordings[answer.wording] if answer.wording else self._curriculum.tags[answer.tag]
        name = next((name for name in _CHOICES if name in template.needs), None)
        if name is None:
            yield self._env
            return
        for entry in sorted(getattr(self._env["rule"], _CHOICES[name]), key=self._env["learner"].awareness.times_told):
            yield self._env | {name: entry}

    def _is_new(self, text: str) -> bool:
        return not any(text in each.proposition.text for each in self._said)

    def _part(self, said: Said) -> Part:
        tag, _, text = said.proposition
        term = next((entry.name for entry in said.entries if isinstance(entry, Idea)), "")
        # Only whole wordings have translations.
        is_cut = len(text.split()) >= _PROSE_WORDS and not self._translation.is_needed
        turns = prose_turns(text, self._script) if is_cut else stated(text)
        return Part(turns, text, tag, tag, said.wording or "", term)


def _names(words: str, term: str) -> bool:
    name = searchable(term).rstrip()
    return any(f"{spelling}{ending} " in words for spelling in (name, name.replace(" -", " ")) for ending in ("", "s"))
