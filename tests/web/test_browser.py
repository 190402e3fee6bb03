import re

from playwright.sync_api import expect

ESSAY = '🙂 Hello <script>alert("x")</script> 👩‍👩‍👧.\n\nI like zorp. I like glim.'
PHONE = {"width": 360, "height": 700}


def check(page, url, text):
    page.goto(url)
    page.fill("#text", text)
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("#essay")


def card(page):
    return page.locator(".card:visible")


def texts_of(server, name):
    return next(each["texts"] for each in server.teacher.get("/api/learners").json["learners"] if each["name"] == name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def test_an_essay_stays_text_and_is_fixed_in_the_right_places(page, server):
    check(page, server.url, ESSAY)
    expect(page.locator("#essay")).to_contain_text("<script>")
    assert page.locator("main script, main img").count() == 0
    page.locator("#essay mark", has_text="zorp").click()
    expect(card(page)).to_contain_text("<img src=x")
    card(page).locator("a.term").click()
    expect(card(page).locator(".definition")).to_contain_text("<i>special</i>")
    card(page).get_by_text("In sign language").click()
    expect(card(page).locator("video")).to_be_visible()
    expect(card(page).get_by_role("link", name="On the web")).to_have_attribute("target", "_blank")

    press(page, "Fix it")
    expect(page.locator("#essay mark.is-fixed")).to_have_text(["flimmer"])
    page.click("[data-do=next]")
    press(page, "Fix it")
    expect(page.locator("#essay mark.is-fixed")).to_have_text(["flimmer", "the"])
    page.click("[data-do=previous]")
    press(page, "Undo")
    expect(page.locator("#essay mark.is-fixed")).to_have_text(["the"])
    press(page, "Change my text")
    expect(page.locator("#text")).to_have_value(ESSAY.replace("glim.", "the glim."))


def test_the_answer_is_not_sent_until_it_is_asked_for(page, revealing):
    replies = []
    page.on("response", lambda reply: reply.request.method == "POST" and replies.append(reply))
    check(page, revealing.url, "I like zorp.")
    press(page, "Give me a hint")
    expect(card(page)).to_contain_text("Think of how")
    press(page, "Ask a question")
    page.fill("#typed-1", "why?")
    page.keyboard.press("Enter")
    expect(card(page).locator(".turn.tutor")).to_be_visible()
    assert len(replies) == 4 and not any("flimmer" in reply.text() for reply in replies)
    expect(page.get_by_role("button", name="Fix it")).to_have_count(0)
    press(page, "Show the answer")
    expect(card(page)).to_contain_text("flimmer")
    press(page, "Fix it")
    expect(page.locator("#essay")).to_contain_text("I like flimmer")


def test_a_phone_and_a_keyboard_are_enough_to_ask_and_practise(page, server):
    page.set_viewport_size(PHONE)
    check(page, server.url, "I like zorp.")
    expect(page.locator("#panel")).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(card(page).locator(".actions")).to_be_focused()
    press(page, "Ask a question")
    expect(card(page).locator(".questions button").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(card(page).locator(".turn")).to_have_count(2)

    press(page, "Practise")
    expect(page.locator("#answer-1")).to_be_focused()
    verb = card(page).locator("#more-1 label").inner_text().split()[-1].strip(".")
    page.keyboard.type(f"I {verb} zorp.\n")
    expect(page.locator(".more .marking mark")).to_have_text("zorp")
    expect(page.locator(".more .marking")).not_to_contain_text("flimmer")
    page.keyboard.type(f"I {verb} flimmer.\n")
    expect(page.locator(".more .marking .done")).to_be_visible()
    page.keyboard.press("Enter")
    expect(card(page).locator("#more-1 label")).not_to_contain_text(verb)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#essay a")).to_be_focused()


def test_a_text_that_cannot_be_checked_is_kept(page, server):
    page.goto(server.url)
    page.route("**/page/check", lambda route: route.abort())
    for text, message in (("a " * 20_000, "too long"), ("I like zorp.", "no answer")):
        page.fill("#text", text)
        press(page, "Check my writing")
        expect(page.get_by_role("alert")).to_contain_text(message)
        assert page.input_value("#text") == text


def test_the_learner_picks_either_repair(page, server):
    check(page, server.url, "He is cook in a small hotel.")
    for repair in ("is cooking", "is a cook"):
        press(page, f"Fix it: {repair}")
        expect(page.locator("#essay mark.is-fixed")).to_have_text([repair])
        press(page, "Undo")
        expect(page.locator("#essay mark")).to_have_text(["is cook"])


def test_hints_only_offers_no_answer(page, hinting):
    check(page, hinting.url, "I like zorp.")
    press(page, "Practise")
    verb = card(page).locator("#more-1 label").inner_text().split()[-1].strip(".")
    for wrong in ("zorp.", "zorp!"):
        page.fill("#answer-1", f"I {verb} {wrong}")
        page.keyboard.press("Enter")
        expect(page.locator(".more .marking")).to_contain_text(wrong[-1])
        expect(page.locator("#answer-1")).to_have_value("")
    expect(page.get_by_role("button", name=re.compile("Show the answer|Fix it"))).to_have_count(0)
    press(page, "Another exercise")
    expect(page.locator(".more .marking")).to_have_count(0)


def test_the_teachers_key_travels_only_in_its_header(page, server):
    sent, key = [], server.teacher.key
    page.on("request", lambda request: sent.append(request))
    page.goto(f"{server.url}/author/kb")
    expect(page.get_by_role("alert")).to_contain_text("teacher's key")
    page.goto(f"{server.url}/author/kb#key={key}")
    page.get_by_role("link", name="Prerequisites").click()
    expect(page.get_by_label("Choose a rule")).to_be_visible()
    elsewhere = [(each.url, {**each.all_headers(), "authorization": ""}) for each in sent if each.response()]
    assert key not in str([page.url, elsewhere, page.context.storage_state()])
    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}/author/graph")
    expect(other_tab.get_by_label("Choose a rule")).to_be_visible()


def test_a_learners_link_is_theirs_until_the_teacher_revokes_it(page, server):
    first, second = (server.learner(name).key for name in ("Cy", "Di"))
    page.goto(f"{server.url}/author#key={first}")
    expect(page.get_by_role("alert")).to_contain_text("teacher's key")
    page.goto(f"{server.url}/#key={first}")
    expect(page.locator("header")).to_contain_text("Cy")
    page.goto(f"{server.url}/#key={second}")
    expect(page.locator("header")).to_contain_text("Di")

    teacher = page.context.new_page()
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto(f"{server.url}/author/links#key={server.teacher.key}")
    slip = teacher.locator(".slip", has_text=re.compile(r"^Di\b"))
    expect(slip).to_contain_text(second)
    slip.get_by_role("button").click()
    expect(slip).not_to_contain_text(second)
    page.fill("#text", "I like zorp.")
    press(page, "Check my writing")
    expect(page.get_by_role("alert")).to_contain_text("Ask your teacher")
    assert (texts_of(server, "Cy"), texts_of(server, "Di")) == (1, 1)
