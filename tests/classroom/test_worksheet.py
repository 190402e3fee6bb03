ESSAYS = {"Ana": "We was at my uncle's farm.", "Ben": "They was very tired.", "Cem": "I saw a old castle."}


def test_a_class_worksheet_has_what_to_teach_next_and_nobodys_sentences(school, built_in, monkeypatch):
    monkeypatch.setattr("petals_dsl.cli.practice_worksheet.load_curriculum", lambda folder=None: built_in)
    school.mark(ESSAYS, roster="learner,class\nAna,7B\nBen,7B\nCem,7B")
    school.handout()
    sheet = school.run("practice", "worksheet", "--class", "7b", "--count", "4").stdout
    first, second = (sheet.index(built_in.rules[rule].text) for rule in ("was-or-were", "a-or-an"))
    assert first < second < sheet.index("\nAnswers\n") and not any(word in sheet for word in ("farm", "castle"))
    assert 'class "8A"' in school.run("practice", "worksheet", "--class", "8A", status=2).stderr
