"""A text that comes back edited is checked only where it changed, with the same result."""

import pytest

from petals_dsl import Tutor
from petals_dsl.identify.finders.memory import Memory

ESSAY = "My freind like music. We met in the park yesterday. She go to school by bus, and I has a bike."
RULES = """
malrule table-again:
    priority 1000
    find word ("table")
    when word.mentioned-before
    fix word -> "desk"
    flags "A table fell. I like the [table]." -> "desk"
"""


@pytest.fixture
def checked(monkeypatch):
    """The sentences on which the finders worked."""
    sentences, keep = [], Memory.keep
    monkeypatch.setattr(
        Memory, "keep", lambda memory, draft: (sentences.append(draft.source.text), keep(memory, draft))
    )
    return sentences


def remembering(curriculum):
    tutor = Tutor(curriculum)
    tutor.identifier.checker.memory = Memory()
    return tutor


def test_only_the_changed_sentence_is_checked_again(english, checked):
    tutor, edited = remembering(english.curriculum), ESSAY.replace("music", "loud musics")
    tutor.explain(ESSAY)
    checked.clear()
    assert tutor.explain(edited) == english.explain(edited) != []
    assert checked == ["My freind like loud musics."]


def test_a_sentence_is_checked_again_if_its_words_are_now_mentioned_before(overlay):
    overlay.write("rules/own.petals", RULES).write("kb/own.yaml", "rules: [{id: table-again, text: Vary it.}]")
    tutor = remembering(overlay.path)
    texts = [f"A {thing} fell. I like the table." for thing in ("chair", "table", "chair")]
    assert [[each.original for each in tutor.explain(text)] for text in texts] == [[], ["table"], []]
