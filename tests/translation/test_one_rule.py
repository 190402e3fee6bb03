"""A teacher translates one built-in rule, and is told what stays English."""

import re

from petals_dsl import Tutor
from petals_dsl.model import LEVELS
from petals_dsl.realization.questions.typed_words import Respeller, joined

TEXT = "She go to school. Did you went there?"


def test_one_rule_is_translated_from_the_entries_written_for_it(overlay, petals):
    overlay.write("kb/course.yaml", "accept: hot pot")
    assert "still need a msgstr" in petals("translate", "eu", overlay.path, "--for", "third-person-s").output
    explain = "explain", "--curriculum", overlay.path, "--language", "eu", "--rules-only", "--text", TEXT
    result = petals(*explain, "--trace")
    assert "2 of 2 paragraphs stayed in English (third-person-s, " in result.stderr
    assert re.search(r'translations.eu.[\w-]+\.po:\d+: Translate "', result.stderr)
    assert result.stderr.endswith(f"translate eu {overlay.path} --for base-form-after-do\n")
    missing = re.search(r'No eu translation of (msgid ".*")', result.stdout)[1]
    catalogues = {path: path.read_text("utf-8") for path in overlay.path.glob("kb/translations/eu/*.po")}
    assert missing in "".join(catalogues.values()) and "".join(catalogues.values()).count("msgid") < 250

    for path, text in catalogues.items():
        path.write_text(re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", text), "utf-8")
    assert "1 of 2 paragraphs stayed in English (base-form-after-do)" in petals(*explain).stderr
    assert ": 0 of " in petals("translate", "eu", overlay.path, "--for", "third-person-s").output
    engine = Tutor(overlay.path).engine
    tutors = [
        Tutor(engine, level, language="eu", hints=hints, rules_only=True) for level in LEVELS for hints in (False, True)
    ]
    assert {each.language for tutor in tutors for each in tutor.explain("She go home. My dog eat fish.")} == {"eu"}


def test_a_term_is_named_in_translation_before_its_definition_is_translated(overlay):
    overlay.write("kb/course.yaml", "accept: hot pot")
    overlay.write("kb/translations/eu/ideas.po", 'msgid "singular"\nmsgstr "singularra"\n')
    (explanation,) = Tutor(overlay.path, "A1", language="eu", rules_only=True).explain("She go home.")
    assert ("singularra", "singular") in [(term.name, term.heading) for term in explanation.see_also]


def test_an_unknown_name_is_refused(small, petals):
    result = petals("translate", "eu", small.path, "--for", "s-endin")
    assert result.exit_code == 2 and 'Did you mean "s-ending"' in result.output


def test_a_question_is_understood_by_a_stem_or_without_its_accents(overlay, built_in):
    overlay.write("kb/course.yaml", "accept: hot pot")
    overlay.write("kb/translations/eu/ideas.po", 'msgid "singular"\nmsgstr "jednotné číslo"\n')
    (conversation,) = Tutor(overlay.path, language="eu", rules_only=True).converse("She go home.")
    assert built_in.ideas["singular"].text in conversation.hear("what is jednotne cislo")[-1].text
    assert joined(Respeller(built_in, ["exempl*"], []).read("exemplo")).startswith("exempl")
