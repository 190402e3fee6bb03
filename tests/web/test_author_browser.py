from playwright.sync_api import expect


def test_the_author_sees_each_stage_and_each_save(page, serve, small):
    server = serve(small.path).teacher
    page.goto(f"{server.url}/author#key={server.key}")
    page.fill("[name=text]", "She go home. <script>alert(1)</script> 🙂")
    trace = page.locator("#trace")
    for shown in ("Add -s after", "subject", "missing-s", "teach", "0.90", "kb/verbs.yaml:6", "Winner", "<script>"):
        expect(trace).to_contain_text(shown)
    small.edit("kb/verbs.yaml", "Add -s after", "Put <b>-s after")
    expect(trace).to_contain_text("Put <b>-s after")
    # The level is chosen while the renewed page is on its way.
    page.route("**/author?*", lambda route: (page.select_option("[name=level]", "C1"), route.continue_()))
    small.edit("kb/verbs.yaml", "class: agreement", "class: agrement")
    expect(page.locator("#status")).to_contain_text('Did you mean "agreement"?')
    page.fill("[name=why]", "teach")
    expect(trace).to_contain_text("plan teach: not fired")


def test_the_author_browses_the_knowledge_base(page, server):
    page.goto(f"{server.url}/author/kb?q=magic#key={server.teacher.key}")
    page.get_by_role("link", name="zorp-is-flimmer").click()
    expect(page.locator("pre")).to_contain_text("<img src=x")
    page.locator(".graph a", has_text="glim-needs-the").click()
    expect(page.locator("h2").first).to_have_text("rule glim-needs-the")
    page.get_by_role("link", name="Prerequisites").click()
    page.get_by_role("link", name="magic", exact=True).click()
    page.locator(".graph a", has_text="glim-needs-the").hover()
    expect(page.locator(".graph .lit")).to_have_count(1)
    page.get_by_role("link", name="Check", exact=True).click()
    expect(page.locator("h2")).to_contain_text("2 rules")


def test_a_sentence_outlasts_back_a_reload_and_a_mistyped_id(page, serve, small):
    server = serve(small.path).teacher
    page.goto(f"{server.url}/author#key={server.key}")
    typed = {"text": "She go home & #1.", "corrected": "She goes home & #1.", "why": "missing-z"}
    for name, value in typed.items():
        page.fill(f"[name={name}]", value)
    page.select_option("[name=level]", "A2")
    trace = page.locator("#trace")
    expect(trace).to_contain_text('is called "missing-z"')
    expect(trace).to_contain_text("Add -s after")
    page.get_by_role("button", name="missing-s").click()
    expect(trace).to_contain_text("malrule missing-s: fired")
    for come_back in (page.go_back, page.get_by_role("link", name="Try a sentence").click):
        trace.get_by_role("link", name="s-ending").click()
        expect(page.locator("h2").first).to_have_text("rule s-ending")
        come_back()
        expect(trace).to_contain_text("malrule missing-s: fired")
    page.reload()
    for name, value in {**typed, "why": "missing-s", "level": "A2"}.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)
    page.route("**/author/trace", lambda route: route.abort())
    page.fill("[name=text]", "He go.")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(trace).to_be_empty()


def test_an_entrys_page_shows_a_broken_save_and_follows_a_rename(page, serve, small):
    server = serve(small.path).teacher
    page.set_viewport_size({"width": 800, "height": 300})
    page.goto(f"{server.url}/author/kb/malrule/missing-s#key={server.key}")
    page.get_by_text("Links to").scroll_into_view_if_needed()
    small.edit("rules/main.petals", "breaks s-ending", "breaks s-endin")
    expect(page.get_by_text("The files you saved have mistakes")).to_be_in_viewport()
    assert page.evaluate("scrollY") > 200
    small.edit("rules/main.petals", "missing-s:\n    breaks s-endin", "bare-verb:\n    breaks s-ending")
    expect(page.locator("h2").first).to_have_text("There is no malrule “missing-s”")
    page.reload()
    page.get_by_role("link", name="bare-verb").click()
    expect(page.locator("h2").first).to_have_text("malrule bare-verb")
