import openpyxl
import pytest

from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.authoring.drafting.pairs import read_pairs
from petals_dsl.authoring.drafting.rule import Wording, draft_rule
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import PetalsError
from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.findings import PatternSet

# By rule: the examples, and sentences that it never saw, each with what it should make of it.
RULES = {
    "skips-words": (
        ["It depends of you. => It depends on you.", "We depend a lot of buses -> We depend a lot on buses."],
        {"They depended of luck.": "They depended on luck.", "I had a cup of tea.": None},
    ),
    "same-form": (
        ["I assist to class. => I attend class.", "She assisted to the meeting. => She attended the meeting."],
        {"He assists to every lesson.": "He attends every lesson."},
    ),
    "own-form": (
        ["Did you went there? => Did you go there?", "She didn't saw him. => She didn't see him."],
        {"Did they ate it?": "Did they eat it?", "They ate it.": None},
    ),
    "two-places": (
        [
            "I have 20 years. => I am 20 years old.",
            "My sister has twelve years. => My sister is twelve years old.",
            "He has twenty five years. => He is twenty five years old.",
            "I have 20 years of experience.",
        ],
        {"She has 9 years.": "She is 9 years old.", "I have 3 years of French.": None},
    ),
    "needs-only-to": (
        ["I have envy to sit. => I want to sit.", "He had envy to run. => He wanted to run.", "She has envy in her."],
        {"Paul has envy to swim.": "Paul wants to swim.", "They have envy and hate.": None},
    ),
    "agrees": (
        [
            "You have reason. => You are right.",
            "My mother has reason. => My mother is right.",
            "I think he had reason. => I think he was right.",
            "We have reason to believe it.",
        ],
        {
            "I have reason, you see.": "I am right, you see.",
            "We have reason.": "We are right.",
            "My parents had reason!": "My parents were right!",
            "You have reason to worry.": None,
            "Do you have reason?": None,
        },
    ),
    "excepts": (
        [
            "I have luck. => I am lucky.",
            "She has luck because she won. => She is lucky because she won.",
            "We had luck today. => We were lucky today.",
            "She had luck with the weather.",
        ],
        {"Tom has luck and he knows it.": "Tom is lucky and he knows it.", "I have luck with cards.": None},
    ),
    "has-object": (
        ["He succeeded his exam. => He passed his exam.", "I succeed my driving test. => I pass my driving test."],
        {"They succeeded the final exams.": "They passed the final exams.", "He succeeded his driving teacher.": None},
    ),
    "has-complement": (
        [
            "I became a new bike. => I got a new bike.",
            "She becomes a letter every week. => She gets a letter every week.",
            "Did you become my present? => Did you get my present?",
            "He became a new man.",
        ],
        {"We became a long letter.": "We got a long letter.", "She became a new member.": None},
    ),
    "removes": (
        ["We discussed about it. => We discussed it.", "They discuss about cars. => They discuss cars."],
        {"She discusses about money.": "She discusses money.", "She talks about money.": None},
    ),
    "inserts": (
        ["I listen music. => I listen to music.", "She was listening the radio. => She was listening to the radio."],
        {"We listened the news.": "We listened to the news.", "We listened carefully.": None},
    ),
    "moves": (
        [
            "I like very much tea. => I like tea very much.",
            "He likes very much this old film. => He likes this old film very much.",
        ],
        {"We liked very much the food.": "We liked the food very much."},
    ),
    "partners": (
        [
            "Open the light. => Turn on the light.",
            "She opened the oven. => She turned on the oven.",
            "He opens the radio. => He turns on the radio.",
        ],
        {"They opened the radio.": "They turned on the radio.", "Open the door.": None},
    ),
    "looks-up": (
        ["She is very sympathic. => She is very friendly.", "It is a touristic town. => It is a touristy town."],
        {"The port is touristic.": "The port is touristy."},
    ),
    "has-quotes": (
        ["He said “I need informations”. => He said “I need information”."],
        {"Send informations.": "Send information."},
    ),
}
PAIR = "It depends of you. => It depends on you."


@pytest.fixture(scope="module")
def course(built_in, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for rule, (examples, _) in RULES.items():
        for name, text in draft_rule(rule, read_pairs(examples)[0], Wording(), built_in).files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    return folder


def test_drafts_pass_check_but_for_the_reminders_and_are_laid_out(course, petals):
    codes = [each.code for each in check_curriculum(course).diagnostics]
    assert set(codes) == {"draft-wording"} and len(codes) >= 2 * len(RULES)
    assert petals("format", "--check", course).exit_code == 0


def test_drafts_mend_sentences_that_they_never_saw(course):
    curriculum = load_curriculum(course)
    for rule, (_, expected) in RULES.items():
        malrules = PatternSet(curriculum.rules[rule].patterns)
        edits = {text: [found.edit for found in malrules.find(*analyse(text))] for text in expected}
        assert {text: apply_edits(text, found) if found else None for text, found in edits.items()} == expected
    assert curriculum.rules["skips-words"].error_class.id == "preposition"
    assert curriculum.library.lists["partners-words"].words == {"light", "oven", "radio"}
    assert len(curriculum.rules["agrees"].patterns) == 1 and curriculum.rules["agrees"].error_class.id == "word-choice"


def test_the_first_wording_quotes_the_phrase_or_a_pair_that_is_not_an_example_too(course):
    agrees, has_object, moves = (
        (course / f"kb/{rule}.yaml").read_text("utf-8") for rule in ("agrees", "has-object", "moves")
    )
    assert 'we say "be right", not "have reason".' in agrees
    assert '"exam" or "test", we say "pass", not "succeed".' in has_object
    assert moves.count("I like tea very much") == 1


def test_a_draft_says_when_silence_shows_little(built_in):
    notes = " ".join(draft_rule("mine", read_pairs(RULES["needs-only-to"][0])[0], Wording(), built_in).notes)
    assert '"envy" never occurs there' in notes and "One pair" not in notes


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Prepositions\r\n\r\n1. Yes, it depends of you. --> yes, it depends on you\r\n- I am fine.\r\n"),
        ("a.txt", "wrong => right\n“Yes, it depends [of] you.” → “Yes, it depends on you.”\nI am fine."),
        ("a.tsv", "Yes, it depends **of** you.\tYes, it depends on you.\nI am fine.\t\n"),
        ("a.txt", "Right\tWrong\nYes, it depends on you.\tYes, it depends of you.\nI am fine.\t\n"),
        ("a.csv", 'Incorrect;Correct\nYes, it depends of you.;"Yes, it depends on you."\n;I am fine.\n'),
        ("a.xlsx", "wrong|right\nYes, it depends of you.|Yes, it depends on you.\n|I am fine."),
    ],
)
def test_pairs_are_read_as_people_type_and_save_them(tmp_path, name, text):
    (path := tmp_path / name).write_bytes(text.encode())
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for line in text.splitlines():
            book.active.append(line.split("|"))
        book.save(path)
    pairs, _ = read_pairs([str(path)])
    assert [pair[:2] for pair in pairs] == [("Yes, it depends of you.", "Yes, it depends on you."), ("", "I am fine.")]


@pytest.mark.parametrize(
    ("rule", "examples", "message"),
    [
        ("mine", ["It depends on you."], "No wrong sentence"),
        ("mine", ["missing.csv"], "cannot be read"),
        ("mine", ["It depends of you. =>"], "no right one"),
        ("mine", [PAIR, "It depends of you."], "do not tell it from"),
        ("mine", ["He go to the big old shop and buy it. => He goes to the big old shop and buys it."], "one place"),
        ("../mine", [PAIR], "cannot be an id"),
        ("third-person-s", [PAIR], "is taken"),
    ],
)
def test_examples_that_cannot_be_used_get_a_message(built_in, rule, examples, message):
    with pytest.raises(PetalsError, match=message):
        draft_rule(rule, read_pairs(examples)[0], Wording(), built_in)


def test_a_draft_is_saved_only_when_asked_and_never_over_a_persons_work(petals, small):
    command = "new-rule", "mine", "--curriculum", small.path, "We sat coz of it. => We sat because of it."
    saved = small.path / "kb/mine.yaml"
    assert 'find <word:"coz">' in petals(*command).output and not saved.exists()
    assert "draft-wording" in petals(*command, "--write").output
    result = petals(*command, "--write", "--text", "Spell it: in full.", "--reasoning", 'You wrote "{word}".')
    assert result.exit_code == 0 and "draft-wording" not in result.output
    result = petals(*command, "--write", "--reasoning", "Look at {no-such-word}.")
    assert result.exit_code == 2 and "in full" in saved.read_text("utf-8")
    assert petals(*command, "--write").exit_code == 0 and "in full" in saved.read_text("utf-8")
    small.edit("rules/mine.petals", "malrule", "# Mine.\nmalrule")
    assert "someone's work" in petals(*command, "--write").output
    assert "# Mine." in (small.path / "rules/mine.petals").read_text("utf-8")


def test_a_redraft_keeps_the_reworded_yaml_and_adds_the_words_it_needs(petals, overlay):
    overlay.write("kb/mine.yaml", reworded := "rules:\n  - id: mine  # ours\n    text: Use another verb.")
    saved, command = overlay.path / "kb/mine.yaml", ("new-rule", "mine", "--curriculum", overlay.path, "--write")
    result = petals(*command, "I became a bike. => I got a bike.", "--verdict", "depends", "--text", "No.")
    assert result.exit_code == 0 and "--text is not used" in result.output
    overlay.edit("kb/mine.yaml", "- bike", "- bike\n  - phone")
    assert "also keeps: bike, phone" in petals(*command, "We became a letter. => We got a letter.").output
    curriculum = load_curriculum(overlay.path)
    assert saved.read_text("utf-8").startswith(reworded) and curriculum.rules["mine"].verdict == "depends"
    assert curriculum.library.lists["mine-words"].words == {"bike", "phone", "letter"}


def test_words_that_only_happen_to_follow_are_never_listed(built_in):
    pairs = [f"They became {size} ones. => They got {size} ones." for size in ("new", "big", "cheap")]
    with pytest.raises(PetalsError, match="do not tell it from"):
        draft_rule("mine", read_pairs([*pairs, "They became good ones."])[0], Wording(verdict="depends"), built_in)


def test_a_draft_says_which_rule_finds_its_pairs_already(built_in):
    draft = draft_rule("mine", read_pairs(["Did you went? => Did you go?"])[0], Wording(), built_in)
    assert any('"base-form-after-do" already finds' in note for note in draft.notes)


def test_check_warns_of_a_malrule_that_flags_correct_english(overlay):
    malrule = 'malrule {}:\n    find <{} word:"{}">\n    fix remove word\n    flags "{}" -> ""\n'
    overlay.write(
        "kb/a.yaml",
        "rules:\n- {id: wide, text: No.}\n- {id: style, text: No., verdict: optional}\n- {id: rare, text: No.}\n",
    )
    blocks = [
        malrule.format("wide", '(lemma "tell") any-word* ', "that", "He told me [that] where it was."),
        malrule.format("style", "any-word", "very", "It is [very] good."),
        malrule.format("rare", '"jury are"', "still", "The jury are [still] out."),
    ]
    overlay.write("rules/a.petals", "".join(blocks))
    (warning,) = check_curriculum(overlay.path).diagnostics
    assert (warning.code, warning.location.line, warning.severity) == ("flags-correct-english", 1, "warning")
    assert "told" in warning.message and "[that]" in warning.message
