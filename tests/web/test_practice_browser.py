"""Practice on the learner's page, on a desktop and on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from petals_dsl.practice.coach import Coach

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 320, "height": 640}}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}


class Practice:
    def __init__(self, page, server, screen):
        self.page, self.server, self.screen = page, server, screen
        self.part, self.marking = page.locator(".card:visible .more"), page.locator(".card:visible .more .marking")

    def start(self, text, key=None):
        self.page.goto(self.server.url + (f"/#key={key}" if key else ""))
        self.page.fill("#text", text)
        self.page.keyboard.press("Control+Enter")
        self.page.locator("#essay a").first.press("Enter")
        self.press("Practise")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")
        self.wait()

    def wait(self):
        self.page.wait_for_selector("main:not([aria-busy=true])")

    def answer(self, words):
        if self.part.get_by_role("textbox").count():
            self.page.keyboard.type(f"{words}\n")
            self.wait()
        else:
            self.press(words)

    def exercise(self):
        desk = self.server.desk
        coach = Coach(desk.tutor(), desk.edition.grammar, desk.edition.maker)
        return coach.exercise(self.part.locator("[name=exercise]").input_value())

    def reach(self, is_wanted):
        while not is_wanted(exercise := self.exercise()):
            self.press("Practise")
        return exercise

    def assert_accessible(self):
        found = Axe().run(self.page, ".card:not([hidden]) .more", WCAG).response["violations"]
        assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(params=SCREENS)
def practice(request, page, server):
    page.set_viewport_size(SCREENS[request.param])
    return Practice(page, server, request.param)


def test_a_rule_with_no_written_exercise_is_practised_by_choice_and_by_repair(practice):
    practice.start("We was at the beach.")
    choice = practice.reach(lambda each: each.form == "choice")
    expect(practice.part.get_by_role("group").get_by_role("button")).to_have_text(list(choice.words))
    practice.answer(choice.gap.wrong)
    expect(practice.marking.locator("mark")).to_have_text(choice.gap.wrong)
    practice.assert_accessible()
    practice.answer(choice.gap.right)
    expect(practice.marking).to_contain_text("Right.")

    practice.press("Another exercise")
    repair = practice.reach(lambda each: each.form == "fix")
    practice.answer("banana banana")
    assert not any(each in practice.marking.inner_text() for each in ("good English", repair.key))
    expect(practice.part.get_by_role("textbox")).to_be_focused()
    practice.press("Show the answer")
    expect(practice.marking).to_contain_text(repair.key)


def test_a_gap_takes_one_word_and_a_misspelling_gets_a_second_try(practice):
    practice.start("She go to school by bus.")
    practice.reach(lambda each: "(watch)" in each.prompt)
    practice.answer("watchs")
    expect(practice.marking.locator("mark")).to_have_text("watchs")
    practice.assert_accessible()
    practice.answer("watches")
    expect(practice.marking).to_contain_text("Right.")


def test_an_error_of_an_earlier_text_comes_back_but_not_one_on_the_page(practice):
    learner = practice.server.learner(f"Ida {practice.screen}")
    learner.post("/page/check", {"text": "They was at the zoo on Friday."})
    practice.start("We was at the beach.", learner.key)
    practice.press("Practise")
    expect(practice.part).to_contain_text("This comes from your own writing.")
    expect(practice.part).to_contain_text("at the zoo")
    practice.answer("were")
    expect(practice.marking).to_contain_text("Right.")
    for _ in range(2):
        practice.press("Practise")
        expect(practice.part).not_to_contain_text("your own writing")
