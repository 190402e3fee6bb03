import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("size", [(1280, 800), (360, 700)], ids=["desktop", "phone"])
def test_a_learner_asks_in_their_own_words(page, server, built_in, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(server.url)
    page.fill("#text", "She go to school.")
    page.keyboard.press("Control+Enter")
    page.locator("#essay mark").click()
    page.get_by_role("button", name="Ask a question").click()
    card = page.locator(".card:visible")

    def ask(typed, answer):
        card.locator("[name=typed]").fill(typed)
        page.keyboard.press("Enter")
        question, reply = card.locator(".turn.learner").last, card.locator(".turn.tutor").last
        expect(question).to_contain_text(typed)
        expect(reply).to_contain_text(answer)
        expect(card.locator(".exchange").last).to_be_focused()
        expect(question).to_be_in_viewport()

    ask("wat is rong", 'Change "go" to "goes".')
    ask("why", 'The subject is "She"')
    ask("but whyy", 'The subject is "She"')
    ask("can i say went", '"She went to school."')
    ask("<b>pizza</b>", built_in.labels["not-understood"])
    card.get_by_role("button", name="Why is that?").click()
    expect(card.locator(".turn")).to_have_count(12)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
