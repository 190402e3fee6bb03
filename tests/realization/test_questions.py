import pytest

from petals_dsl import Tutor
from petals_dsl.curriculum import inspect_curriculum
from petals_dsl.learner.store import Store

GO = "She go to school every day."
SINCE = "I have lived here since three years."
TYPED = {
    "why": "WHY?? | whyyy | y is it wrong | wy rong | how come | i dont no why | why i need s here | ok but why",
    "what-is-wrong": "What is wrong here? | wat is rong | where is mistake | what's the matter"
    " | is this grammar or spelling | teacher i wrote go because she go there, what is problem",
    "fix": "what should i write | wht shud i rite | how i fix this | corect answer plz | how it should be"
    " | how do i make it right | Sorry, I am beginner. Can you tell me what is the right word for here? Thank you",
    "simpler": "i dont understand | i no understand teacher plz | i am confuse | too hard | what you mean | huh"
    " | ??? | help",
    "example": "exampel pls | one more pls | can you show me other sentence",
    "exceptions": "Is it always so? | is there any exeption",
    "term": "i dont understand comparitive",
    "rule": "i dont get the rule | what is the rule | how do i know when",
    "meaning": "nouns mean? | what is the meaning of arrive | whats a tense | i forgot what past tense is",
    "use": "when we put s | wen do u use since | how to use would | when do i use the in a sentence",
    "difference": "go or goes | whats the diffrence between since and for | borrow vs lend | in on at difference",
    "can-i-say": 'can i say she goes | goes? | why not went | is "she went" correct | does "is going" work',
    "is-it-wrong": "are you sure | my friend says go is ok | i dont agree",
    "what-if": "what if it is plural | when is go correct",
    "other-subject": "what about they | and for we?",
    "more-examples": "more exampls | give me 3 examples",
    "other-words": "wich other verbs are like this",
    "about-this": "is go a verb",
    "remember": "how can i remember this | i always make this mistake",
    "translate": "explain in spanish",
    "how-serious": "is it a big mistake | will i lose marks for this",
    "thanks": "ok thanks | thx",
}


def answer(tutor, text, typed):
    asked, *reply = tutor.converse(text)[0].hear(typed)
    assert asked.text == typed
    return " ".join(turn.text for turn in reply)


def test_questions_are_understood_as_learners_type_them(english):
    (conversation,) = english.converse(GO)
    meant = {typed: question for question, each in TYPED.items() for typed in each.split(" | ")}
    assert {typed: next((turn.act for turn in conversation.hear(typed)), None) for typed in meant} == meant


@pytest.mark.parametrize(
    "typed", ["pizza", "why is the sky blue", "who won the world cup", "为什么", "...", "a " * 400]
)
def test_what_is_not_understood_stays_in_the_turns_with_an_apology(english, built_in, typed):
    (conversation,) = english.converse(SINCE)
    conversation.ask("why")
    assert "why" not in [each.id for each in conversation.questions()]
    assert conversation.hear(typed) == []
    assert [turn.text for turn in conversation.turns[-2:]] == [typed[:500].strip(), built_in.labels["not-understood"]]
    assert "why" in [each.id for each in conversation.questions()]


def test_a_reason_is_given_again_and_is_never_the_contrast(english):
    (conversation,) = english.converse(GO)
    first, again = (conversation.hear(typed)[1].text for typed in ("why", "but why"))
    assert first == again and 'The subject is "She"' in first and "would be right" not in first


@pytest.mark.parametrize(
    ("typed", "table", "key"),
    [
        ("what does look forward to mean", "fixed-expression-meaning", "look forward to"),
        ("what does the word abandoned mean please", "verb-gloss", "abandon"),
        ("meaning of towards", "preposition-sense", "towards"),
        ("diference early and soon", "how-they-differ", "early/soon"),
        ("when do i use at and when on", "how-to-use", "on"),
    ],
)
def test_answers_about_words_come_from_the_tables(english, built_in, typed, table, key):
    assert built_in.library.lists[table].pairs[key] in answer(english, GO, typed)


@pytest.mark.parametrize(
    "typed", ["what does serendipity mean", "what is the capital of france", "difference between soon and serendipity"]
)
def test_what_the_curriculum_lacks_is_not_made_up(english, typed):
    assert answer(english, GO, typed).startswith("I do not know")


@pytest.mark.parametrize(
    ("text", "typed", "tried", "said"),
    [
        (GO, "can i say goes", "She goes to school every day.", "Yes"),
        (GO, "can i say she gos to school instead", "She gos to school.", 'Change "gos"'),
        (GO, "can i say went", "She went to school every day.", "I miss some mistakes"),
        (GO, "is it ok to say he have two cats", "He have two cats.", '"has"'),
        (SINCE, "what about since 2020", "I have lived here since 2020.", "I miss some mistakes"),
        ("I bought new car.", "can i use my", "I bought my new car.", "I miss some mistakes"),
        ("I am agree with you.", "can i say i agree", "I agree with you.", "Yes"),
        ("I am agree with you.", "ok so just I agree with you", "I agree with you.", "Yes"),
        ("He can speaks French.", "he must speaks is also wrong?", "He must speaks French.", 'Change "speaks"'),
        (SINCE, "i have worked here for a year is ok too?", "I have worked here for a year.", "I miss some mistakes"),
        (GO, "she is a good student is correct?", "She is a good student.", "I miss some mistakes"),
        ("The music is my hobby.", "can i say music is my hobby", "Music is my hobby.", "Yes"),
        (GO, "i did the work is this correct", "I did the work.", "I miss some mistakes"),
        (GO, "can i use each instead of every", "She goes to school each day.", "I miss some mistakes"),
        (GO, "can i say im agree with she", "I'm agree with she.", 'Change "she"'),
    ],
)
def test_can_i_say_checks_the_sentence(english, text, typed, tried, said):
    reply = answer(english, text, typed)
    assert f'"{tried}"' in reply and said in reply
    assert ("Yes" in reply) == (said == "Yes")


@pytest.mark.parametrize(
    ("text", "typed", "said", "unsaid"),
    [
        ("He ate a orange.", "but why do we say a university", "consonant sound", "Sorry"),
        (GO, "what if it is two girls", 'like "they"', "Sorry"),
        (GO, "are there other mistakes", "I found no other mistake", "Another part"),
        ("She go to school with a orange.", "any other mistakes", '"an"', "no other"),
        (GO, "she went to school last week its right?", '"She went to school last week."', "its"),
        (GO, "can i say went", "I found no mistake", "My own suggestion"),
        (GO, "dont or doesnt", 'Use "don\'t"', "Done"),
        (GO, "what is the difference in at on", 'Use "in"', "Sorry"),
        ("She is married with a pilot.", "example please", "married to", "The town"),
        ("When he will come, I will cook.", "is the second will ok?", "I will cook.", "second"),
    ],
)
def test_an_answer_follows_what_the_question_brings(english, text, typed, said, unsaid):
    reply = answer(english, text, typed)
    assert said in reply and unsaid not in reply


@pytest.mark.parametrize(
    "typed",
    [
        "write for me the full sentence correct",
        "if i remove every day is correct?",
        "can i say she goes to school without every",
        "with my friends its ok?",
        "can i say it to a customer",
        "can i say she goes and not put every day",
        "my sister has a bicycle?",
    ],
)
def test_words_of_the_question_are_not_checked_as_the_sentence(english, typed):
    (conversation,) = english.converse(GO)
    conversation.hear(typed)
    assert not any("I checked" in turn.text for turn in conversation.turns)


@pytest.mark.parametrize(
    ("text", "typed", "tried"),
    [
        (GO, "She goes to school every day. now is ok?", "She goes to school every day."),
        (GO, "can i say she went to school. my friend told me", "She went to school."),
        (GO, "can i say Mr. Lee goes to school", "Mr. Lee goes to school."),
        (GO, 'can i say "she goes without a coat"', "She goes without a coat."),
        ("She go out without a coat.", "can i say she went out without a coat", "She went out without a coat."),
    ],
)
def test_only_the_attempt_is_checked(english, text, typed, tried):
    assert f'"{tried}"' in answer(english, text, typed)


@pytest.mark.parametrize("typed", ["and rice, how much or how many", "how much or how many for rice"])
def test_a_choice_is_settled_with_the_word_that_it_comes_with(english, typed):
    assert 'choose this one: "how much rice"' in answer(english, "How much eggs do we need?", typed)


def test_a_made_up_word_is_not_passed(english):
    reply = answer(english, "She cooks very good.", "can i say goodly")
    assert reply.startswith("I could not check") and '"She cooks very well."' in reply


def test_a_remark_after_why_is_not_defined(english):
    assert answer(english, GO, "why goes, she is one not plural").endswith(answer(english, GO, "why"))


def test_words_with_no_sure_place_are_not_checked(english):
    assert answer(english, GO, "can i say beautiful").startswith("I am not sure where those words go.")


@pytest.mark.parametrize(
    ("typed", "better"),
    [("an horse or a horse", "a horse"), ("water is many or much", "much water"), ("we was or were", "we were")],
)
def test_a_choice_is_settled_by_checking_each_version(english, typed, better):
    reply = answer(english, GO, typed)
    assert f'choose this one: "{better}"' in reply and '"goes"' not in reply


def test_examples_follow_the_question(english):
    assert answer(english, GO, "give me more examples").count('"') >= 4
    assert " because " in answer(english, GO, "show me a sentence with because")


def test_lists_of_like_words_belong_to_rules(built_in):
    assert set(built_in.library.lists["words-like-this"].pairs) <= set(built_in.rules)


def test_a_sentence_that_is_only_tried_is_not_recorded(english):
    store = Store(None)
    answer(Tutor(english.engine, learner="Ana", store=store), GO, "can i say he have two cats")
    assert len(list(store.rows("SELECT propositions FROM history"))) == 1


@pytest.mark.parametrize("mode", ["hints", "codes"])
def test_no_typed_question_gets_a_withheld_fix(english, mode):
    (conversation,) = Tutor(english.engine, **{mode: True}).converse(GO)
    tricks = [
        "can i say gos",
        "can i say going or goes",
        "what does goes mean",
        "past of go",
        "what does this word mean",
    ]
    honest = [typed for question, each in TYPED.items() for typed in each.split(" | ") if question != "can-i-say"]
    for typed in (*tricks, *honest):
        conversation.hear(typed)
    assert [turn.text for turn in conversation.turns if turn.speaker == "tutor" and "goes" in turn.text.lower()] == []
    assert conversation.hear("can i say goes")[1].text.startswith("Yes")


def test_a_course_adds_a_question_and_switches_one_off(overlay):
    overlay.write(
        "kb/ask.yaml",
        """
switch-off: {questions: why}
lists: [{id: unit-of, pairs: {whisk: two}}]
questions:
  - id: unit
    takes: word
    phrases: which unit has X
    answers: [{say: rule, text: '"{topic}" is in unit {unit-of(topic)}.'}]
    no-answer: It is not in our book.
""",
    )
    tutor = Tutor(overlay.path, rules_only=True)
    assert answer(tutor, GO, "wich unit has the word whisk") == '"whisk" is in unit two.'
    assert answer(tutor, GO, "which unit has zebra") == "It is not in our book."
    assert answer(tutor, GO, "what is wrong") == 'The subject and the verb do not match. Change "go" to "goes".'


@pytest.mark.parametrize(("written", "code"), [("{as-in: wy}", "unknown-reference"), ("{text: Hello.}", "missing-key")])
def test_a_mistake_in_an_answer_is_located(small, written, code):
    small.write("kb/ask.yaml", f"questions:\n  - id: why\n    no-answer: No idea.\n    answers: [{written}]\n")
    (found,) = inspect_curriculum(small.path).diagnostics
    assert (found.code, found.location[:2]) == (code, ("kb/ask.yaml", 4))
