import re

HEBREW = re.compile("[א-ת]")


def test_each_learner_gets_their_own_language(school, mirror):
    roster = "learner,language\nNoa,Hebrew\nBen,\nAli,Somali"
    school.write({"essays/roster.csv": roster, "essays/Noa.txt": "She go home.", "essays/Ali.txt": "It work well."})
    school.write({"essays/Ben.txt": "He like tea.\nWe saw a elephant."})
    course = "--curriculum", mirror
    assert 'There is no translation into "Somali"' in school.draft("--rules-only", *course).stdout
    assert HEBREW.search(school.row("home")["Comment"])
    assert not HEBREW.search(school.row("tea")["Comment"])
    reworded = f"{school.row('elephant')['Comment']} Say it aloud."
    school.review("elephant", Comment=reworded)

    school.handout("--format", "html", *course)
    assert [bool(HEBREW.search(school.page(name))) for name in ("Noa", "Ben", "Ali")] == [True, False, False]
    assert "Your feedback" not in school.page("Noa")
    assert school.record("Noa")["language"] == "he"

    school.handout("--format", "html", "--language", "he", *course)
    assert school.row("tea")["Comment"] not in school.page("Ben")
    assert reworded in school.page("Ben")
