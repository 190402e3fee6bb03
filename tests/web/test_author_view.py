import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

UNITS = """
rules:
  - {id: irregular-past, requires: past-ending, text: Some verbs change.}
  - {id: past-questions, requires: irregular-past, text: Ask with did.}
  - {id: full-stop, text: End with a full stop.}
units:
  - {id: first, rules: [past-ending, full-stop]}
  - {id: second, rules: s-ending}
"""


def texts(pattern, html):
    return [unescape(re.sub("<.*?>", "", each)) for each in re.findall(pattern, html, re.DOTALL)]


def follow(server, link):
    """The paragraphs that "Try a sentence" shows, once its script has sent the form."""
    html = server.post("/author/trace", dict(parse_qsl(urlsplit(link).query))).json["html"]
    return texts(r'<a class="number"[^>]*>\d+</a>\s*<p>(.*?)</p>', html)


def test_every_example_link_leads_to_its_entrys_paragraph(serve, built_in):
    server = serve(None, rules_only=True).teacher
    pages = texts(r'href="(/author/kb/(?:rule|malrule|diagnosis)/.*?)"', server.get("/author/kb").text)
    followed, astray, unlinked = {}, [], []
    for address in pages:
        html = server.get(address).text
        links = texts(r'href="(/author\?.*?)"', html)
        unlinked += [] if links else [address]
        for link in links:
            followed[link] = followed.get(link) or follow(server, link)
            astray += [] if set(followed[link]) & set(texts("<td>(.*?)</td>", html)) else [address]
    assert astray == []
    assert len(pages) > len(built_in.rules) and len(unlinked) < len(pages) / 20


def test_an_example_that_only_a_code_leads_to_is_not_a_link(serve, small):
    html = serve(small.path).teacher.get("/author/kb/rule/past-ending").text
    assert "Pointed out with the code past-ending" in html and "/author?" not in html


def test_the_graph_has_the_chosen_rules_and_their_neighbours(serve, small):
    server = serve(small.write("kb/more.yaml", UNITS).path).teacher

    def drawn(address):
        html = server.get(address).text
        return set(texts('data-rule="([^"]*)" class="chosen"', html)), set(texts('data-rule="([^"]*)">', html))

    assert drawn("/author/graph") == (set(), set())
    for address in ("graph?rule=past-ending", "graph?unit=first", "kb/rule/past-ending", "kb/unit/first"):
        assert drawn(f"/author/{address}") == ({"past-ending"}, {"s-ending", "irregular-past"})
    assert drawn("/author/graph?topic=more") == ({"irregular-past", "past-questions"}, {"past-ending"})
    (shown,) = texts("<main.*</main>", server.get("/author/graph?unit=first").text)
    assert "past-ending (unit first) needs s-ending (unit second)." in shown
    assert re.search(r"With no arrow\s*full-stop", shown)
    unknown = server.get("/author/graph?topic=<b>verbs")
    assert unknown.status == 404 and 'no topic "<b>verbs". Did you mean "verbs"?' in texts("<main.*", unknown.text)[0]

    for unit, is_taught in (("first", False), ("second", True)):
        assert bool(follow(server, f"/author?text=She go home.&unit={unit}")) == is_taught


def test_the_page_of_a_missing_entry_says_where_to_look(serve, small):
    server = serve(small.write("kb/off.yaml", "switch-off: {plans: show}").path).teacher
    missing = server.get("/author/kb/rule/ending")
    assert missing.status == 404 and 'href="/author/kb/rule/s-ending"' in missing.text
    assert "kb/off.yaml:1" in server.get("/author/kb/plan/show").text
