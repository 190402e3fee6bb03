import re

from playwright.sync_api import expect

HEBREW = re.compile("[א-ת]")


def test_a_learner_chooses_their_language_and_their_link_then_opens_in_it(serve, mirror, page, tmp_path):
    server = serve(mirror, store=tmp_path / "records.sqlite", rules_only=True)
    link = f"{server.url}/#key={server.learner('Noa').key}"
    page.goto(link)
    page.fill("#text", "She go to school.")
    page.select_option("#language", "he")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#text")).to_have_value("She go to school.")
    page.click("#write button.main")
    expect(page.locator(".card .explanation")).to_have_attribute("lang", "he")
    expect(page.locator("#essay")).to_have_css("direction", "ltr")
    page.click("[formaction$='/ask']")
    expect(page.locator(".questions button").first).to_have_text(HEBREW)
    page.click("[formaction$='/practise']")
    expect(page.locator("[for^=answer]")).to_have_text(HEBREW)
    expect(page.locator("[for^=answer] bdi").last).to_have_text(re.compile(r"^[A-Z].* .*[.?]$"))
    without_english = "main => (main.querySelectorAll('[lang=en]').forEach(each => each.remove()), main.innerText)"
    assert not re.search("[a-z]", page.locator("main").evaluate(without_english))

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("h1")).to_have_text(HEBREW)
    for language in ("en", "he"):
        reply = server.post("/api/explain", {"text": "She go to school.", "language": language})
        assert reply.json["explanations"][0]["language"] == language
    assert "The languages are" in server.post("/api/explain", {"text": "Hi.", "language": "tlh"}).json["error"]
