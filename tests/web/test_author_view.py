import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from petals_dsl.authoring.showing import catalogue, sample
from petals_dsl.model import Source, Submission
from petals_dsl.tutor import Tutor
from petals_dsl.web.author_view import example_link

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


def form_of(link):
    return dict(parse_qsl(urlsplit(link).query))


def follow(server, link):
    """The paragraphs that "Try a sentence" shows, once its script has sent the form."""
    html = server.post("/author/trace", form_of(link)).json["html"]
    return texts(r'<a class="number"[^>]*>\d+</a>\s*<p>(.*?)</p>', html)


@pytest.mark.slow
def test_every_example_link_leads_to_its_entrys_paragraph(serve, built_in):
    tutor = Tutor(built_in, rules_only=True)
    samples = {item[:2]: shown for item in catalogue(built_in) if (shown := sample(item, tutor))}
    links = {entry: link for entry, shown in samples.items() if (link := example_link(shown))}
    assert len(links) > 0.9 * (len(built_in.rules) + len(built_in.malrules) + len(built_in.diagnoses))

    forms = {link: form_of(link) for link in links.values()}
    submissions = [Submission(Source(form["text"]), corrected=form.get("corrected")) for form in forms.values()]
    found = dict(zip(forms, tutor.explain_all(submissions), strict=True))
    astray = [
        entry
        for entry, link in links.items()
        if not any(each.text in samples[entry].paragraphs for each in found[link])
    ]
    assert astray == []

    # A request for each would take too long, so a spread of them shows that the pages do the same.
    server = serve(None, rules_only=True).teacher
    for (kind, name), link in list(links.items())[::50]:
        html = server.get(f"/author/kb/{kind}/{name}").text
        assert texts(r'href="(/author\?.*?)"', html) == [link]
        assert set(follow(server, link)) & set(texts("<td>(.*?)</td>", html)), name


def test_an_example_that_another_rule_explains_names_that_rule(serve, small):
    rival = 'malrule rival:\n    breaks past-ending\n    find word ("go")\n    fix word -> "went"\n    priority 0\n'
    server = serve(small.write("rules/more.petals", f'{rival}    flags "She [go] home." -> "went"\n').path).teacher
    html = server.get("/author/kb/malrule/rival").text
    assert re.search(r"is explained by\s+s-ending\.", texts("<main.*", html)[0]) and "/author?" not in html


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
