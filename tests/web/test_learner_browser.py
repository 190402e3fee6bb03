"""The learner's page as a learner uses it, on a desktop and on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 320, "height": 640}}
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
TEXT = "I like zorp. She go to school by bus."
# In CSS pixels, as phone makers advise. WCAG asks for 24.
FINGER = 44


class Learner:
    def __init__(self, page):
        self.page, self.card, self.box = page, page.locator(".card:visible"), page.locator("#text")
        self.essay, self.focused = page.locator("#essay"), page.locator(":focus")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        self.button(name).press("Enter")
        self.wait()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def wait(self):
        self.page.wait_for_selector("main:not([aria-busy=true])")

    def check(self, text):
        self.box.fill(text)
        self.press("Check my writing")

    def open(self, place):
        self.page.locator("#essay a").nth(place - 1).press("Enter")

    def repair(self, sentence):
        self.card.get_by_label("Correct the sentence here.").fill(sentence)
        self.keys("Enter")

    def assert_accessible(self):
        found = Axe().run(self.page, options=WCAG).response["violations"]
        assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        controls = self.page.locator(":is(button, summary, .choice, .first a):visible")
        small = f"all => all.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < {FINGER})"
        assert controls.evaluate_all(f"{small}.map(each => each.outerHTML)") == []


@pytest.fixture(params=SCREENS)
def learner(request, page, server):
    page.set_viewport_size(SCREENS[request.param])
    page.goto(server.url)
    return Learner(page)


def test_the_work_outlasts_a_reload_back_and_new_text_in_that_tab_alone(learner, server):
    page = learner.page
    learner.box.fill(TEXT)
    page.reload()
    expect(learner.box).to_have_value(TEXT)
    learner.press("Check my writing")
    learner.open(1)
    learner.press("Fix it")
    learner.open(2)

    def leave_and_go_back():
        page.goto(f"{server.url}/static/icon.svg")
        page.go_back()

    def clear_and_bring_back():
        learner.press("New text")
        expect(learner.box).to_have_value("")
        learner.assert_accessible()
        learner.button("Bring my text back").click()

    for come_back in (page.reload, leave_and_go_back, clear_and_bring_back):
        come_back()
        expect(learner.essay.locator("mark.is-fixed")).to_have_text("flimmer")
        expect(learner.card).to_contain_text("goes")

    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    expect(other_tab.locator("#text")).to_have_value("")
    with page.expect_event("load"):
        page.evaluate("key => location.hash = `key=${key}`", server.learner("Next").key)
    expect(learner.box).to_have_value("")
    assert "flimmer" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_fixes_outlast_a_server_that_has_forgotten_them(learner, server, monkeypatch):
    learner.check(TEXT)
    learner.open(1)
    learner.press("Fix it")
    monkeypatch.setattr(server.desk.edition, "sittings", type(server.desk.edition.sittings)())
    learner.page.reload()
    expect(learner.page.get_by_role("alert")).to_contain_text("checked again")
    expect(learner.essay).to_contain_text("I like flimmer.")
    expect(learner.essay.locator("mark")).to_have_text(["go"])


def test_a_letter_keeps_its_lines_and_a_badge_splits_no_word(learner):
    lines = [
        "Dear Sam,",
        "Please bring all the things that we talked about at the club on Friday",
        "a tent that is big enough for the four of us and for all of our bags",
        "some warm clothes.",
        "She don't like the cold.",
        "Love,",
        "Kim",
    ]
    learner.check("\n".join(lines))
    before_badges = learner.essay.locator("a").evaluate_all("all => all.map(each => each.previousSibling.textContent)")
    assert before_badges[-1].endswith("n't")
    learner.essay.locator("a").evaluate_all("all => all.forEach(each => each.remove())")
    shown = learner.essay.inner_text().replace("^", "").splitlines()
    assert [line.strip() for line in shown if line.strip()] == lines


def test_a_double_click_fixes_once_and_an_exercise_stays_open(learner):
    learner.check(TEXT)
    learner.open(1)
    learner.press("Practise")
    exercise = learner.card.locator("#more-1 input[type=text]")
    exercise.fill("I like")
    learner.press("Ask a question")
    learner.keys("Enter")
    expect(learner.card.locator(".turn.tutor")).to_be_visible()
    learner.assert_accessible()

    learner.button("Fix it").hover()
    for count in (1, 2):
        learner.page.mouse.down(click_count=count)
        learner.page.mouse.up(click_count=count)
        learner.wait()
    expect(learner.essay.locator("mark.is-fixed")).to_have_text(["flimmer"])
    expect(learner.button("Undo")).to_be_visible()
    expect(exercise).to_have_value("I like")


def test_a_learner_goes_from_code_to_hint_to_answer_or_repairs_it_their_own_way(learner):
    learner.page.get_by_label("Let me try").check()
    learner.check("She go to school by bus. I like zorp.")
    learner.open(1)
    expect(learner.card.locator(".code")).to_contain_text("the words do not agree")
    learner.repair("She gos to school by bus.")
    expect(learner.card).to_contain_text("not right yet")
    expect(learner.card.locator(".marking mark")).to_have_text("gos")
    expect(learner.focused).to_have_value("She gos to school by bus.")
    learner.assert_accessible()
    assert "goes" not in learner.page.content()
    learner.repair("They go to school by bus.")
    expect(learner.card).to_contain_text("You corrected it yourself")
    expect(learner.essay).to_contain_text("They")
    learner.assert_accessible()

    learner.keys("Tab", "Enter")
    expect(learner.card.locator(".code")).to_contain_text("spelling")
    learner.press("Give me a hint")
    expect(learner.card).to_contain_text("Think of how")
    assert "flimmer" not in learner.page.content()
    learner.press("Show the answer")
    learner.press("Fix it")
    expect(learner.page.locator("#found")).to_contain_text("every marked place")


def test_a_change_takes_findings_away_and_uncovers_others(learner):
    learner.check("The boy like football and play it every day.")
    expect(learner.essay.locator("mark")).to_have_text(["like", "play"])
    learner.open(1)
    learner.card.get_by_text("Correct it yourself").click()
    learner.repair("The boys like football and play it every day.")
    expect(learner.essay.locator("mark")).to_have_text(["boys"])
    learner.press("Undo")
    expect(learner.essay.locator("mark")).to_have_text(["like", "play"])


def test_the_record_goes_by_the_words_and_not_by_the_button(learner, server, request):
    name = request.node.callspec.id
    learner.page.goto(f"{server.url}/?#key={server.learner(name).key}")
    learner.page.get_by_label("Let me try").check()
    essay = "My town is small and quiet. All the shops sell zorp."
    learner.check(essay)
    for button, text, errors in (
        ("New text", essay.replace("small", "very small"), 1),
        ("Change my text", "Tomorrow we will buy some zorp.", 2),
    ):
        learner.press(button)
        learner.check(text)
        assert server.standing(name, "zorp-is-flimmer") == (errors, 0)
    learner.open(1)
    learner.repair("Tomorrow we will buy some flimmer.")
    assert server.standing(name, "zorp-is-flimmer") == (2, 1)


def test_the_main_actions_are_the_next_stops_and_a_finger_can_hit_a_badge(learner):
    learner.check("I like zorp. " * 12)
    learner.assert_accessible()
    learner.open(3)
    learner.keys("Tab")
    expect(learner.button("Fix it")).to_be_focused()
    learner.keys("Escape", "ArrowRight", "Enter")
    expect(learner.card).to_contain_text("4 / 12")
    learner.keys("Escape")
    badge = learner.focused.bounding_box()
    assert min(badge["width"], badge["height"]) >= 24
    x, y = badge["x"] + badge["width"] / 2, badge["y"] + badge["height"] / 2
    hit = "([x, ys]) => ys.map(y => document.elementFromPoint(x, y) === document.activeElement)"
    assert learner.page.evaluate(hit, [x, [y - FINGER / 2 + 1, y + FINGER / 2 - 1]]) == [True, True]
    learner.keys("Tab")
    expect(learner.button("Change my text")).to_be_focused()


def test_doubts_show_as_such_and_every_kind_of_note_is_accessible(learner):
    learner.check("She go to school by bus. Mi hermana vive en una casa muy grande con sus dos gatos.")
    expect(learner.essay.locator(".unchecked")).to_be_visible()
    learner.open(1)
    learner.card.get_by_text("Correct it yourself").click()
    learner.repair("She goes to school by blick.")
    expect(learner.card).to_contain_text("I am not sure")
    expect(learner.essay.locator("mark.depends")).to_have_text("blick")
    learner.assert_accessible()
    learner.press("Undo")
    learner.card.locator("a.term").first.click()
    learner.page.route("**/fix*", lambda route: route.abort())
    learner.press("Fix it")
    expect(learner.page.get_by_role("alert")).to_contain_text("Your text is still here")
    learner.assert_accessible()
