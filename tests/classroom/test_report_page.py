import shutil
from collections import Counter

import pytest
from lxml import html
from playwright.sync_api import sync_playwright

from petals_dsl.classroom.report import Report, Work
from petals_dsl.classroom.report_page import as_page

# Errors in each assignment of 200 words. None is an essay that was not checked.
ERRORS = {
    "Ana": [20, 30, 12],
    "<b>Bo": [30, 8],
    "Cy": [4, 5],
    "Di": [60, 55],
    "Eve Maria Fernandez de la Cruz": [6, None, 18],
    "Flo": [None, 7],
    "Gus": [None],
}


@pytest.fixture(scope="module")
def page():
    works = [
        Work(name, None, None, "7A", f"Essay {number}", "2025-01-01", 200 * (count is not None), first_errors=errors)
        for number in range(3)
        for name, counts in ERRORS.items()
        for count in counts[number : number + 1]
        for errors in [Counter({"": count or 0})]
    ]
    works[0].fixed[""] = 3
    return as_page(Report("Class report", works, [], []))


def test_learners_are_grouped_by_how_they_changed(page):
    groups = {
        group.findtext("h3"): [" ".join(each.text_content().split()) for each in group.iter("li")]
        for group in html.fromstring(page).xpath("//section[h2='Who improved']/div")
    }
    assert groups == {
        "Fewer errors": ["<b>Bo 15.0 → 4.0 ▼ 11.0", "Ana fixed 3 in redrafts 10.0 → 6.0 ▼ 4.0"],
        "About the same": ["Di 30.0 → 27.5 =", "Cy 2.0 → 2.5 ="],
        "More errors": ["Eve Maria Fernandez de la Cruz 3.0 → 9.0 ▲ 6.0"],
        "Nothing to compare yet": ["Flo 3.5", "Gus not checked"],
    }


def test_a_phone_shows_who_improved_on_its_first_screen(page):
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        phone = playwright.chromium.launch(executable_path=program).new_page(viewport={"width": 360, "height": 700})
        phone.set_content(page)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        box = phone.locator(".better .amount").last.bounding_box()
        assert box["x"] + box["width"] <= 360 and box["y"] + box["height"] <= 700
