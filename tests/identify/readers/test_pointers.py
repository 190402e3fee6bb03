import json

import pytest

from petals_dsl.diagnostics import InputError
from petals_dsl.model import Report, Source

GOES = Report(4, 6, "pointer", "sv", ("goes",), {"subject": "She"})
REST = "code: sv, fix: goes, words: {subject: She}"


@pytest.mark.parametrize(
    "text",
    [
        "- sentence: She [go] home.\n  code: sv\n  fix: goes\n  words:\n    subject: She\n",
        f"- {{sentence: She go home., span: go, {REST}}}",
        f"- {{sentence: She go home., span: [4, 6], {REST}}}",
        f"- {{sentence: She go home., span: {{start: 4, end: 6}}, {REST}}}",
        f"{{sentence: She go home., start: 4, end: 6, original: go, {REST}}}",
        "Errors:\n- Text: She go home.\n  Error: GO\n  Type: sv\n  Correction: goes\n  Named words: {subject: She}\n",
    ],
)
def test_ways_of_writing_a_pointer_agree(read, text):
    [submission] = read("errors.yml", text)
    assert (submission.source, submission.reports) == (Source("She go home.", "errors.yml", 1), (GOES,))


def test_json_is_read_as_json(read):
    pointers = [{"sentence": "😀\xa0go", "span": [2, 4], "fix": None}, {"sentence": "[null]", "fix": "1"}]
    first, second = read("errors.json", json.dumps(pointers, indent="\t"))
    assert (first.source.text, first.reports) == ("😀\xa0go", (Report(2, 4, "pointer"),))
    assert (second.source.record, second.reports[0].replacements) == (2, ("1",))


@pytest.mark.parametrize(
    ("sentence", "fix", "corrected"),
    [
        ("I go to [] shop.", "the", "I go to the shop."),
        ("I go to [^]shop.", "the", "I go to the shop."),
        ("I like [].", "it", "I like it."),
        ("Yes [] I do.", "','", "Yes, I do."),
        ("We discuss [about] it.", '""', "We discuss it."),
        ("I have one book[s].", "''", "I have one book."),
        ("I have [any] idea.", "no", "I have no idea."),
        ("It is [nul].", "'null'", "It is null."),
    ],
)
def test_a_fix_gets_its_spaces(read, sentence, fix, corrected):
    [submission] = read("errors.yaml", f"sentence: {sentence}\nfix: {fix}\n")
    text, [report] = submission.source.text, submission.reports
    assert text[: report.start] + report.replacements[0] + text[report.end :] == corrected


@pytest.mark.parametrize("blank", ["", "null", "~"])
def test_a_blank_fix_is_unknown_and_not_a_deletion(read, blank):
    [submission] = read("errors.yaml", f"sentence: She [go].\nfix: {blank}\ncode: sv\n")
    assert submission.reports == (Report(4, 6, "pointer", "sv"),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "- sentence: She [go].\n  fixx: goes", 'a.yaml:2:3: "fixx" is not a field.* Did you mean "fix"'),
        ("a.yaml", "- sentence: She [go].\n- span: go", 'a.yaml:2:3: This entry has no "sentence"'),
        ("a.yaml", "sentence: She go.", r"a.yaml:1:11: Put \[brackets\] around the error"),
        ("a.yaml", "sentence: I [a] [b]", "Only one error"),
        ("a.yaml", "sentence: go go going\nerror: go", 'a.yaml:2:8: "go" is in the sentence 2 times'),
        ("a.yaml", "sentence: She go.\nspan: went", '"went" is not in the sentence'),
        ("a.yaml", "sentence: She go.\nspan: ' '", "a.yaml:2:7"),
        ("a.yaml", "sentence: She go.\nspan: [4, 60]", "4 to 60 is not a stretch"),
        ("a.yaml", "sentence: She go.\nstart: 4", "two whole numbers"),
        ("a.yaml", "sentence: She go.\nstart: 0\nend: 3\nspan: go", 'mark "She"'),
        ("a.yaml", "sentence: She [go].\nfix: go", "changes nothing"),
        ("a.yaml", "sentence: She [go].\nfix: a\ncorrection: b", 'another name for "fix"'),
        ("a.yaml", "sentence: She [go].\nwords: {subject: He}", 'The subject "He" is not in the sentence'),
        ("a.yaml", "- sentence: [Me] go.", "a.yaml:1:"),
        ("a.yaml", "", "no texts"),
        ("a.json", '[\n\t{"sentence": "\\ud83d\\ude00 [a]",\n\t"colour": 1}]', 'a.json:3:2: "colour" is not a field'),
        ("a.json", '[{"sentence": "[a]",}]', "a.json:1:2.: This is not JSON"),
        ("a.json", '{"sentence": "[a]", "sentence": "[b]"}', '"sentence" twice'),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", '{"matches": []}', "This is a LanguageTool reply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_refused_at_its_place(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)
