"""A sentence's fixes are made together: none clashes with another, and a repair in two steps is one finding."""

import pytest

from petals_dsl import Tutor

RULES = """
settings: {stand-alone: true, last-resort: Look., labels: {see-also: See, media: Watch, nothing-found: None.}}
tags:
  - {id: rule, text: '{rule.text}'}
  - {id: reason, text: '{rule.reasoning}'}
  - {id: also, text: '{error.also}'}
rules:
  - {id: first, text: First rule., reasoning: 'First "{word}".'}
  - {id: second, text: Second rule., reasoning: 'Second "{word}".'}
"""
PLAN = "plan say-it:\n say rule\n say reason after rule\n say also after rule, reason\n"


@pytest.fixture
def written(overlay):
    def write(first, second):
        blocks = [
            f'malrule {name}:\n {body}\n flags "[a]" -> "b"\n' for name, body in (("first", first), ("second", second))
        ]
        overlay.write("kb/rules.yaml", RULES).write("rules/all.petals", PLAN + "".join(blocks))
        return overlay.path

    return write


@pytest.fixture
def found(written):
    def explain(text, first, second):
        return [(each.original, each.replacement, each.text) for each in Tutor(written(first, second)).explain(text)]

    return explain


def fixes(findings):
    return [finding[:2] for finding in findings]


def test_of_two_fixes_for_one_error_the_one_that_settles_both_is_made(found):
    plural = 'find <word:"answer" "next" noun:"question"> with <other:"next" noun> fix noun -> "questions"'
    article = 'find <word:"answer" other:"next"> fix insert "the" before other'
    assert fixes(found("Answer next question.", plural, article)) == [("", "the ")]


def test_an_error_that_a_fix_uncovers_is_found(found):
    plural, verb = (
        'find <"two" word:"child"> fix word -> "children"',
        'find <"children" ... word:"sings"> fix word -> "sing"',
    )
    assert fixes(found("Two child often sings.", plural, verb)) == [("child", "children"), ("sings", "sing")]


def test_a_fix_that_completes_its_neighbour_is_one_finding_with_both_reasons(found):
    partner, form = (
        'find <word:"dream" old:"with"> fix old -> "of"',
        'find <word:"of" verb:"swim"> fix verb -> "swimming"',
    )
    assert found("I dream with swim.", partner, form) == [
        ("with swim", "of swimming", 'First rule. First "dream". Second rule.')
    ]


def test_neighbours_that_were_both_wrong_all_along_stay_apart(found):
    verb, pronoun = 'find <"it" word:"help"> fix word -> "helps"', 'find <word:"help/helps" old:"we"> fix old -> "us"'
    assert fixes(found("It help we.", verb, pronoun)) == [("help", "helps"), ("we", "us")]


def test_a_reason_whose_word_the_repair_takes_away_is_not_given(found):
    participle = 'find <word:"have" verb:"buy"> fix verb -> "bought"'
    tense = 'find <word:"yesterday" "I" helper:"have" "bought"> fix remove helper'
    assert found("Yesterday I have buy it.", participle, tense) == [
        ("have buy", "bought", 'Second rule. Second "Yesterday".')
    ]


def test_two_malrules_that_undo_each_other_say_nothing(found):
    assert found("It is big.", 'find word ("big") fix word -> "large"', 'find word ("large") fix word -> "big"') == []


def test_a_possessive_counts_as_a_word(english):
    assert [each.replacement for each in english.explain("We stayed at my uncles house.")] == ["uncle's"]


def test_the_proofreader_chooses_the_half_that_changes(english):
    assert [(each.original, each.replacement) for each in english.explain("I am go to school every day.")] == [
        ("am ", "")
    ]


def test_where_it_cannot_choose_both_repairs_are_given_and_neither_is_made(english):
    (finding,) = english.explain("He is cook in a small hotel.")
    assert (finding.original, finding.replacement) == ("is cook", None)
    assert set(finding.alternatives) == {"is cooking", "is a cook"}
    assert all(f'"{repair}"' in finding.text for repair in finding.alternatives)


def test_hints_give_neither_repair_away(built_in):
    (finding,) = Tutor(built_in, hints=True).explain("He is cook in a small hotel.")
    assert finding.replacement is None and finding.withheld
    assert not finding.alternatives and "cooking" not in finding.text


@pytest.mark.parametrize(
    ("text", "asked", "other", "expected"),
    [
        (
            "Two child often sings.",
            'find <"children" ... word:"sings"> fix word -> "sing"',
            'find <"two" word:"child"> fix word -> "children"',
            [": fired", 'on a later look, at "Two children often sings.", it flags "sings" -> "sing"'],
        ),
        (
            "Answer next question.",
            'find <word:"answer" "next" noun:"question"> with <other:"next" noun> fix noun -> "questions"',
            'find <word:"answer" other:"next"> fix insert "the" before other',
            [": not fired", "waits for the fix of the rule second"],
        ),
        (
            "I dream with swim.",
            'find <word:"dream" old:"with"> fix old -> "of"',
            'find <word:"of" verb:"swim"> fix verb -> "swimming"',
            [": fired", 'joined into the whole repair "with swim" -> "of swimming"'],
        ),
        (
            "It is big.",
            'find word ("big") fix word -> "large"',
            'find word ("large") fix word -> "big"',
            [": not fired", "a later fix undoes that one"],
        ),
    ],
)
def test_why_says_what_became_of_a_malrules_finding(petals, written, text, asked, other, expected):
    output = petals("why", "first", "--text", text, "--curriculum", written(asked, other)).output
    assert [part for part in expected if part not in output] == [], output
    assert output.count("malrule first:") == 1


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("ing-after-be", "I am go to school every day.", "but the proofreader prefers the repair"),
        ("a-with-singular-noun", "He is cook in a small hotel.", "so both are given"),
    ],
)
def test_why_tells_of_the_proofreaders_rival(petals, loaded_once, name, text, expected):
    assert expected in petals("why", name, "--text", text).output
