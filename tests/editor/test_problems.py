import pytest
from lsprotocol import types

from petals_dsl.curriculum import inspect_curriculum
from petals_dsl.curriculum.loading import QuickInspector
from petals_dsl.files import BUILT_IN

LESSONS, ERRORS = "kb/lessons.yaml", "rules/errors.petals"


def underlined(editor, name, **waiting):
    return [(each.code, editor.text_at(editor.uri(name), each.range)) for each in editor.problems(name, **waiting)]


@pytest.mark.parametrize(
    ("name", "old", "new", "code", "wrong", "right"),
    [
        (LESSONS, "class: spelling", "class: speling", "unknown-reference", "speling", "spelling"),
        (LESSONS, "class: spelling", "class: 'speling'", "unknown-reference", "speling", "spelling"),
        (LESSONS, "reasoning:", "reasonning:", "unknown-key", "reasonning", "reasoning"),
        (LESSONS, 'write "{word}"', 'write 😀😀 "{wurd}"', "unbound-slot", "wurd", "word"),
        (ERRORS, "(chat-spelling)", '("😀" or chat-speling)', "unknown-name", "chat-speling", "chat-spelling"),
        (
            ERRORS,
            "    breaks no-chat",
            "# soft\u2028\n    breaks no-chta",
            "unknown-reference",
            "no-chta-spelling",
            "no-chat-spelling",
        ),
        (ERRORS, "even-if-misspelt", 'category "SPEL"', "bad-value", "SPEL", "SPELL"),
        (ERRORS, "malrule chat", "malrul chat", "dsl-syntax", "malrul", "malrule"),
    ],
)
def test_a_misspelt_name_is_underlined_and_has_a_quick_fix(editor, name, old, new, code, wrong, right):
    document = editor.edit(name, old, new)["text_document"]
    assert underlined(editor, name) == [(code, wrong)]
    (problem,) = editor.problems(name)
    asked = types.CodeActionParams(document, problem.range, types.CodeActionContext([problem]))
    (action,) = editor.ask("code_action", asked)
    assert list(action.edit.changes[document.uri]) == [types.TextEdit(problem.range, right)]


def test_what_is_missing_at_the_end_of_a_line_still_has_an_underline(editor):
    editor.type("rules/new.petals", "define short(word):\r\n    word.length <\r\n")
    assert underlined(editor, "rules/new.petals") == [("dsl-syntax", "<")]


def test_an_unsaved_edit_breaks_and_mends_a_file_that_is_not_open(editor):
    editor.edit(LESSONS, "id: no-chat-spelling", "id: full-words")
    assert underlined(editor, ERRORS, until=bool) == [("unknown-reference", "no-chat-spelling")]
    editor.edit(LESSONS, "A2", "A1")
    assert editor.problems(LESSONS) == []
    assert editor.problems(ERRORS, until=lambda found: not found) == []


@pytest.mark.parametrize("name", ["rules/deep/never-saved.petals", "untitled:Untitled-1"])
def test_a_file_that_was_never_saved_is_part_of_the_course_until_it_is_closed(editor, name):
    editor.type(name, "define chatty(word): chat-spelling and nuon\n")
    assert underlined(editor, name) == [("unknown-name", "nuon")]
    editor.close(editor.uri(name))
    assert editor.problems(name) == []


def test_examples_run_after_a_pause_and_only_for_the_latest_text(editor, small):
    path = small.path / "rules/main.petals"
    editor.edit(path, "    flags", '    allows "Outdated, she go."\n    flags')
    assert editor.problems(path) == []
    document = editor.edit(path, "    flags", '    allows "He go home."\n    flags')["text_document"]
    (failure,) = editor.problems(path, until=bool)
    assert "He go home." in editor.texts[document.uri].split("\n")[failure.range.start.line]
    assert not any("Outdated" in each.message for sent in editor.published[document.uri] for each in sent.diagnostics)
    sent = len(editor.published[document.uri])
    editor.run(lambda: editor.client.text_document_did_save(types.DidSaveTextDocumentParams(document)))
    assert editor.problems(path, until=lambda _: len(editor.published[document.uri]) > sent) == [failure]
    editor.edit(path, "    flags", "     flags")
    assert editor.problems(path) == []


def test_a_file_that_another_program_saves_is_read_again(editor):
    editor.type("rules/new.petals", "define fruit(word): fruits\n")
    assert underlined(editor, "rules/new.petals") == [("unknown-name", "fruits")]
    (path := editor.folder / "kb/fruit.yaml").write_text("lists:\n  - id: fruits\n    words: fig\n")
    change = types.DidChangeWatchedFilesParams([types.FileEvent(path.as_uri(), types.FileChangeType.Created)])
    editor.run(lambda: editor.client.workspace_did_change_watched_files(change))
    try:
        assert editor.problems("rules/new.petals", until=lambda found: not found) == []
    finally:
        path.unlink()


def test_the_built_in_curriculum_can_be_edited(editor):
    path = BUILT_IN / "rules/words.petals"
    editor.type(path, path.read_text("utf-8") + "\ndefine odd(word): plural-nuon\n")
    assert underlined(editor, path) == [("unknown-name", "plural-nuon")]


def test_a_lone_rule_file_is_told_what_it_needs_and_other_yaml_is_left_alone(editor, tmp_path):
    other = editor.type(tmp_path / "rules/alerts.yaml", "groups: [‸", "yaml")
    assert editor.ask("completion", types.CompletionParams(**other)) is None
    assert editor.published[other["text_document"].uri] == []
    editor.type(tmp_path / "lone.petals", "define a: true\n")
    (problem,) = editor.problems(tmp_path / "lone.petals")
    assert "petals-dsl init" in problem.message


def test_the_quick_inspection_agrees_with_the_whole_one(overlay, built_in):
    unsaved = {
        "kb/a.yaml": "rules:\n  - id: third-person-s\n    reasoning: '{nobody}'\n    requires: nothing-here\n"
        "  - id: mine\n    caveats: mine\ncaveats:\n  - {id: mine, text: Fine., when: lerner.level > A1}\n"
        "cues:\n  - {id: mine, tag: rool}\nacts:\n  - {id: mine, text: '{nope}'}\n"
        "switch-off: {plans: [show-an-example, nope]}\n",
        "rules/a.petals": "define odd(word): nuon\nplan mine:\n    say rool\n"
        "amend tense-after-do:\n    except mine: helpr is past\n"
        'malrule mine:\n    breaks base-form-after-do\n    find x (past)\n    fix x -> "a"\n    priority hihg\n',
    }
    inspector = QuickInspector()
    found = inspector.inspect(overlay.path, unsaved).diagnostics
    assert len(found) >= 10
    assert found == inspect_curriculum(overlay.path, unsaved).diagnostics
    after = inspector.inspect(overlay.path, {"kb/a.yaml": ""})
    assert after.diagnostics == []
    assert "show-an-example" in after.curriculum.blocks["plan"]
