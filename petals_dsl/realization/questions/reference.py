"""The ideas, rules and word forms that the curriculum has on a topic."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import NO_RULE, Idea, Rule
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.dsl.values import Env
from petals_dsl.english.inflection import forms, lemmas
from petals_dsl.realization.questions.typed_words import listed, unaccented

_FORMS = {"VERB": ("VBD", "VBN", "VBG", "VBZ"), "NOUN": ("NNS",), "ADJ": ("JJR", "JJS")}


class Reference:
    """Looks topics up. `rule` is the one that was explained, and is preferred to any other."""

    def __init__(self, curriculum: Curriculum, rule: Rule) -> None:
        self._curriculum, self._rule = curriculum, rule

    @cached_property
    def _ideas(self) -> dict[str, Idea]:
        ideas, others = self._curriculum.ideas, listed(self._curriculum, "other-names").pairs
        named = {name: ideas[meant] for name, meant in others.items() if meant in ideas}
        named |= {searchable(self._curriculum.translation.of(idea.name)).strip(): idea for idea in ideas.values()}
        named |= {searchable(idea.name).strip(): idea for idea in ideas.values()}
        named = {unaccented(name): idea for name, idea in named.items()} | named
        return {f"{name}s": idea for name, idea in named.items()} | named

    def idea(self, name: str) -> Idea | None:
        return self._ideas.get(name) or self._ideas.get(f"-{name}")

    def terms_in(self, text: str) -> list[str]:
        """The longest first, and none that is only a part of another."""
        words = searchable(text)
        names = sorted((name for name in self._ideas if f" {name} " in words), key=len, reverse=True)
        return [name for name in names if not any(f" {name} " in f" {other} " for other in names if other != name)]

    @cached_property
    def _examples(self) -> dict[str, str]:
        """Those of this rule first, and then of the easiest."""
        rules = sorted(self._curriculum.rules.values(), key=lambda rule: (rule is not self._rule, rule.level))
        return {example.text: searchable(example.text) for rule in rules for example in rule.examples}

    def examples_with(self, phrases: Sequence[str]) -> Iterator[str]:
        return (text for phrase in phrases for text, words in self._examples.items() if f" {phrase} " in words)

    def about(self, topics: Sequence[str]) -> Env:
        """The names by which answers know them."""
        # What is said of a pair would leave a third topic out.
        topic, other, *_ = *(topics[:1] if topics[2:] else topics), "", ""
        base, form = _base_and_form(topic)
        related = self._related(topics)
        examples = (each.text for each in related.examples if self.idea(topic) or f" {topic} " in searchable(each.text))
        return {
            "topic": topic,
            "other-topic": other,
            "topic-base": base,
            "topic-form": form,
            "idea": self.idea(topic) or Idea(),
            "related": related,
            "related-example": next(examples, ""),
        }

    def _related(self, topics: Sequence[str]) -> Rule:
        """A rule is about a word if its name has the word and its text quotes it. Many more only mention it."""
        ideas = [self.idea(topic) for topic in topics]
        if topics and all(idea in self._rule.ideas for idea in ideas):
            return self._rule
        named = [searchable(idea.name if idea else topic) for idea, topic in zip(ideas, topics, strict=True)]
        quoted = [idea.name.lower() if idea else f'"{topic}"' for idea, topic in zip(ideas, topics, strict=True)]
        rules = (
            rule
            for rule in self._curriculum.rules.values()
            if topics and not rule.general and all(each in rule.text.lower() for each in quoted)
            if rule is self._rule or all(each in searchable(rule.name) for each in named)
        )
        return min(
            rules,
            key=lambda rule: (rule is not self._rule, rule.verdict != "wrong", rule.level, -len(rule.patterns)),
            default=NO_RULE,
        )


def forms_in(text: str) -> set[str]:
    return {form for word in searchable(text).split() for form in _base_and_form(word)[1].split()}


def _base_and_form(topic: str) -> tuple[str, str]:
    """Such as "play" and "vbz nns" for "plays". A phrase has only a base: "go up" for "went up"."""
    word, space, rest = topic.partition(" ")
    found = [
        (base, tag)
        for kind, tags in _FORMS.items()
        for base in (lemmas(word, kind) if word else ())
        for tag in tags
        if base != word and word in forms(base, tag)
    ]
    if not found:
        return topic, ""
    base = found[0][0]
    return base + space + rest, " ".join(tag.lower() for each, tag in found if each == base and not rest)
