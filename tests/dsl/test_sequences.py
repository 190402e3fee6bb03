"""Runs of words, named guards, priority bands and the vocabulary, as an author meets them."""

import pytest

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum

SENTENCE = "Yesterday the old woman didn't really buy a lot of apples."
NAMES = 'define adverb-word(word): tag "RB"\nlink object: "obj"\n'


@pytest.fixture
def with_malrules(small):
    def write(*bodies, more=""):
        text = (small.path / "rules/main.petals").read_text("utf-8")
        blocks = [f"malrule m{n}:\n breaks past-ending\n {body}\n" for n, body in enumerate(bodies)]
        small.write("rules/main.petals", "".join(blocks) + text[text.index("link subject") :] + NAMES + more)
        return small.edit("kb/verbs.yaml", '    reasoning: The subject is "{subject}".\n', "").path

    return write


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ('find <"the/a" verb:"old/new">', ["old"]),
        ('find <"THE old" verb:(subject)>', ["woman"]),
        ('find <"didn\'t/doesn\'t" adverb-word* verb:"buy">', ["buy"]),
        ('find <["do"] "not/n\'t"? "never"? verb:adverb-word "buy">', ["really"]),
        ('find <verb:"a lot of"/"many" lemma-is-apple>', ["a lot of"]),
        ('find <"did" verb:adverb-word* "buy">', ["n't really"]),
        ('find <"woman" ... verb:object>', ["lot"]),
        ('find <verb:"the" ... "yesterday">', []),
        ('find <one:"old"? verb:"woman"> unless exists(one)', []),
        ('find <one:"the" ... verb:(length(it) = length(one) and adverb-word)>', ["n't"]),
        ('find verb ("buy") when <"did" adverb-word* verb "a/an">', ["buy"]),
        ('find verb ("buy") when <"did" verb>', []),
        ('find verb ("buy") when verb.subject is <"old" it>', ["buy"]),
        ('find <verb:(<it:"old" "woman">)>', ["old"]),
        ('find <verb:(lemma "buy")/"apples">', ["buy", "apples"]),
        ('find verb ("buy") when <verb.subject ... verb:"buy" "a">', ["buy"]),
        ('find verb ("buy") let who = phrase(verb.subject) when <"yesterday" who "did">', ["buy"]),
        ('find w ("buy") with <verb:(not adverb-word) adverb-word* w>', ["did"]),
        ('find verb (<"lot of" it ".">)', ["apples"]),
        ("find verb (after-the)", ["old"]),
        ('find <verb:"yesterday" "the"> when <(true) verb>', []),
    ],
)
def test_a_run_of_words_finds_and_guards(with_malrules, search, found):
    more = 'define lemma-is-apple(word): lemma "apple/pear"\ndefine after-the(word): <"the" word "woman">\n'
    folder = with_malrules(f'{search}\n underline verb\n flags "[x]"', more=more)

    assert [each.original for each in Tutor(folder).explain(SENTENCE)] == found


@pytest.mark.parametrize(
    ("search", "message"),
    [
        ('find <verb:"a"?>', "Every word of this is optional."),
        ('find <verb:"a" ...>', '"..." only goes between two words.'),
        ('find <verb:"a" "">', "This has no words."),
        ('find <verb:"a" "b"\n', 'A ">" is missing here.'),
        ('find <verb:"a" not "b">', '"not" cannot stand alone in a run of words.'),
        ('find verb ("a") when <"b" "c">', "This does not say where its words stand."),
        ('find verb ("a") when <verb other:"c">', 'No word is called "other".'),
        ('find verb ("a") when <verb* "c">', "A word that is already named cannot be repeated."),
        ('find verb ("a") priority grammer', 'No priority band is called "grammer".'),
        ('find verb ("a") outranks m0', "These outrank one another: m0 -> m0."),
    ],
)
def test_a_mistake_is_named_once(with_malrules, search, message):
    checked = check_curriculum(with_malrules(f'{search}\n underline verb\n flags "[a]"'))
    assert [each.message for each in checked.diagnostics if each.severity == "error"] == [message]


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ("", "", "x"),
        ("priority low", "", "y"),
        ("", "outranks m0", "y"),
        ("priority 90", "priority low outranks m0", "y"),
    ],
)
def test_bands_and_outranks_settle_who_takes_the_words(with_malrules, first, second, winner):
    bodies = [
        f'find verb ("old") fix verb -> "{fix}" {rank} flags "[a]" -> "b"'
        for fix, rank in (("x", first), ("y", second))
    ]
    folder = with_malrules(*bodies, more="priority-band low: 10\n")
    assert [each.replacement for each in Tutor(folder).explain(SENTENCE)] == [winner]


def test_check_warns_of_each_guard_that_no_example_needs(with_malrules):
    body = """find verb ("old") underline verb
        unless needed: <verb "man">
        unless spare: <verb "dog">
        unless <verb "cat">
        flags "An [old] hat."
        allows "An old man." """
    idle = [each.message for each in check_curriculum(with_malrules(body)).diagnostics if each.code == "idle-exception"]
    assert idle == ['No example needs the exception "spare".', "No example needs this line."]


def test_a_list_entry_matches_however_its_apostrophe_or_accent_was_typed(with_malrules):
    folder = with_malrules('find verb (["o‘clock", "cafe\u0301"]) underline verb even-if-misspelt flags "[x]"')
    assert [each.original for each in Tutor(folder).explain("The café shuts at six o'clock.")] == ["café", "o'clock"]


def test_why_shows_the_names_that_a_rule_would_use(petals):
    shown = petals("why", "third-person-s", "--rules-only", "--text", "She sit on the chair.").output
    assert '"She" (she, personal-pronoun, subject)' in shown
    assert "oblique" in shown and " obl " not in shown and "NN" not in shown
