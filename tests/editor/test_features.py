import pytest
from lsprotocol import types

from petals_dsl.files import BUILT_IN

LESSONS, ERRORS = "kb/lessons.yaml", "rules/errors.petals"
YAML, PETALS = "kb/new.yaml", "rules/new.petals"
MALRULE = 'malrule half:\n    find <helper:"did" doing:past>\n    '
RULE = "rules:\n  - id: base-form-after-do\n    "


def offered(editor, name, text):
    items = editor.ask("completion", types.CompletionParams(**editor.type(name, text))).items
    return [item.label for item in items]


@pytest.mark.parametrize(
    ("name", "text", "wanted", "unwanted"),
    [
        (PETALS, "mal‸", "malrule", "define"),
        (PETALS, MALRULE + "breaks no-ch‸", "no-chat-spelling", "chat-spelling"),
        (PETALS, MALRULE + "when doing is (chat‸", "chat-spelling", "no-chat-spelling"),
        (PETALS, MALRULE + "when doing is plural‸\n    fix", "plural-noun", "past"),
        (PETALS, MALRULE + "with sub‸", "subject", "subject-pronoun"),
        (PETALS, MALRULE + "when doing has ‸", "object", "past"),
        (PETALS, MALRULE + "when ((\n    unl‸", "unless", "when"),
        (PETALS, MALRULE + "fix doing -> base‸", "base-form", "past"),
        (PETALS, MALRULE + 'fix doing -> "is {do‸', "doing", "helper"),
        (PETALS, MALRULE + "when doing.subject.‸", "lemma", "level"),
        (PETALS, MALRULE + "when doing.sentence has ‸", "word", "subject"),
        (PETALS, "define all(word): phrase(word)\n" + MALRULE + "when all(doing.aux(past)).‸", "count", "lemma"),
        (PETALS, "diagnosis a:\n    change old\n        -> righter (noun)\n    when right‸", "righter", "old"),
        (PETALS, "define long(part: words): part.‸", "count", "lemma"),
        (PETALS, MALRULE + "when phrase(doing).‸", "first", "lemma"),
        (PETALS, MALRULE + "outranks third-person-s, chat‸", "chat-spelling", "no-chat-spelling"),
        (PETALS, "priority-band mine: 7\n" + MALRULE + "priority ‸", "mine", "past"),
        (PETALS, "amend chat‸", "chat-spelling", "no-chat-spelling"),
        (PETALS, "amend tense-after-do:\n    except mine: help‸", "helper", "doing"),
        (YAML, "accept:\n  - words: hot pot\n    rules: third‸", "third-person-s", "third-person"),
        (PETALS, "plan half:\n    when learner.‸", "level", "subject"),
        (PETALS, "plan half:\n    say rule after ‸", "rule", "past"),
        (YAML, "ru‸", "rules", "reasoning"),
        (YAML, RULE + "text: a: b: '\n    rea‸", "reasoning", "rules"),
        (YAML, "rules:\n- id: a\n  ideas:\n  - noun\n  ‸\n", "examples", "noun"),
        (YAML, "rules:\n  - id: no-ch‸", "no-chat-spelling", "chat-spelling"),
        (YAML, RULE + "level: ‸", "B2", "wrong"),
        (YAML, RULE + "class: ‸", "spelling", "noun"),
        (YAML, RULE + "ideas: [verb, ‸", "noun", "third-person-s"),
        (YAML, RULE + "requires:\n      - third‸", "third-person-s", "third-person"),
        (YAML, RULE + "says:\n      ‸", "rule", "level"),
        (YAML, RULE + "reasoning: 'After {‸", "helper", "doing"),
        (YAML, RULE + "reasoning: >-\n      Look.\n      Note: {verb.‸", "lemma", "level"),
        (YAML, RULE + "mapped:\n      - when: learner.‸", "level", "lemma"),
        (YAML, RULE + "mapped:\n      - {text: a, when: hel‸", "helper", "lemma"),
        (YAML, "switch-off: {plans: show‸", "show-an-example", "rules"),
        (YAML, "settings:\n  ordering:\n    ‸", "scorer", "labels"),
    ],
)
def test_completion_in_a_half_typed_file(editor, name, text, wanted, unwanted):
    labels = offered(editor, name, text)
    assert wanted in labels
    assert unwanted not in labels


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (PETALS, MALRULE + "# the pa‸"),
        (PETALS, MALRULE + 'flags "The pa‸'),
        (YAML, RULE + "reasoning: Use {verb} in the pa‸"),
        (YAML, RULE + "# rea‸"),
        (YAML, "lists:\n  - id: a\n    pairs:\n      class: ‸"),
    ],
)
def test_nothing_is_offered_in_prose(editor, name, text):
    assert offered(editor, name, text) == []


def test_a_rules_slots_come_first_and_follow_its_unsaved_patterns(editor):
    editor.type(PETALS, MALRULE + 'fix doing -> "x"\n    flags "[a]" -> "x"\n')
    labels = offered(editor, YAML, "rules:\n  - id: other\n  - reasoning: {‸\n    id: half\n")
    assert labels[:4] == ["doing", "error", "helper", "learner"]


def test_a_completion_replaces_the_whole_hyphenated_name(editor):
    place = editor.type(YAML, RULE + "gives-w‸ai")
    (item,) = editor.ask("completion", types.CompletionParams(**place)).items
    assert editor.text_at(editor.uri(YAML), item.text_edit.range) == "gives-wai"
    assert item.text_edit.new_text == "gives-way-to: "


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        (PETALS, MALRULE + "breaks no-chat‸-spelling", "write every word in full"),
        (PETALS, MALRULE + 'when "😀😀😀😀" or chat-spellin‸g', "coz: because"),
        (
            PETALS,
            "# Far.\n\n# Short.\ndefine tiny(word): true  # very\n" + MALRULE + "when ti‸ny",
            "\n# Short.\ndefine tiny(word): true  # very\n",
        ),
        (PETALS, MALRULE + "fix doing -> base-f‸orm(doing)", "`base-form("),
        (PETALS, MALRULE + "when doing.lem‸ma", "`lemma` is text"),
        (YAML, RULE + "ideas: verb, no‸un", "id: noun"),
        (YAML, RULE + "ve‸rdict: wrong", "depend on the meaning"),
        (YAML, RULE + "hint: Look at {hel‸per}.", "`helper` is named by"),
    ],
)
def test_hover_shows_the_entry(editor, name, text, wanted):
    assert wanted in editor.ask("hover", types.HoverParams(**editor.type(name, text))).contents.value


def places(editor, found):
    return [
        (each.uri.rpartition("/")[2], each.range.start.line + 1, editor.text_at(each.uri, each.range)) for each in found
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "wanted"),
    [
        (ERRORS, "breaks no", "breaks n‸o", ("lessons.yaml", 21, "no-chat-spelling")),
        (ERRORS, "(chat", "(c‸hat", ("lessons.yaml", 17, "chat-spelling")),
        (ERRORS, "fix word", "fix w‸ord", ("errors.petals", 5, "word")),
        (LESSONS, '"{word}"', '"{w‸ord}"', ("errors.petals", 5, "word")),
    ],
)
def test_go_to_definition_across_the_two_languages(editor, name, old, new, wanted):
    assert places(editor, editor.ask("definition", types.DefinitionParams(**editor.edit(name, old, new)))) == [wanted]


def test_a_name_is_the_built_in_definition_as_a_test_and_the_named_word_as_a_value(editor):
    text = "malrule a:\n    find verb ({}verb)\n    fix {}verb -> 'x'"
    (test,) = editor.ask("definition", types.DefinitionParams(**editor.type(PETALS, text.format("‸", ""))))
    assert (test.uri, editor.text_at(test.uri, test.range)) == ((BUILT_IN / "rules/words.petals").as_uri(), "verb")
    value = editor.ask("definition", types.DefinitionParams(**editor.type(PETALS, text.format("", "‸"))))
    assert places(editor, value) == [("new.petals", 2, "verb")]


@pytest.mark.parametrize(
    ("old", "new", "with_definition", "wanted"),
    [
        ("rule: no", "rule: n‸o", True, [("errors.petals", 4), ("lessons.yaml", 12), ("lessons.yaml", 21)]),
        # The malrule of the same name is another thing.
        ("id: chat-spelling ", "id: c‸hat-spelling ", False, [("errors.petals", 5), ("errors.petals", 6)]),
        ('"{word}"', '"{w‸ord}"', False, [("errors.petals", 6), ("errors.petals", 6), ("lessons.yaml", 25)]),
    ],
)
def test_references(editor, old, new, with_definition, wanted):
    asked = types.ReferenceParams(context=types.ReferenceContext(with_definition), **editor.edit(LESSONS, old, new))
    assert sorted(place[:2] for place in places(editor, editor.ask("references", asked))) == wanted


def laid_out(editor, name, text):
    document = editor.type(name, text)["text_document"]
    return editor.ask("formatting", types.DocumentFormattingParams(document, types.FormattingOptions(4, True)))


def test_formatting_keeps_the_line_ends_and_leaves_yaml_and_broken_files_alone(editor):
    (edit,) = laid_out(editor, PETALS, 'define  odd( word ):\r\n"😀"')
    assert edit == types.TextEdit(types.Range(types.Position(0, 0), types.Position(1, 4)), 'define odd(word): "😀"\r\n')
    assert not laid_out(editor, PETALS, edit.new_text)
    assert not laid_out(editor, YAML, "rules:   []")
    assert not laid_out(editor, PETALS, "define odd(word): (")
    assert "left as it is" in editor.messages.pop()


@pytest.mark.parametrize(
    ("name", "text"), [(PETALS, ""), (PETALS, '"{.(\ud7ff\r#'), (YAML, "- - {[: '\n\t}}- :\n-"), (YAML, "")]
)
def test_any_place_in_any_text_gets_an_answer_and_no_complaint(editor, name, text):
    document = editor.type(name, text)["text_document"]
    for position in (types.Position(line, character) for line in (0, 9) for character in (0, 4, 99)):
        assert editor.ask("completion", types.CompletionParams(document, position)) is not None
        assert editor.ask("hover", types.HoverParams(document, position)) is None
