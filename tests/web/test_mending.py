"""What the learner's page does to the text and to the record, seen without a browser."""

import random

import pytest
from lxml import html

AGREEMENT = "third-person-s"
ESSAY = "My brother work in a bank. He gets up at six and takes the train. Last week he buyed a new bike. I like it."


class Page:
    """It presses the buttons of the cards that the server sent."""

    def __init__(self, visitor, text, **options):
        self.visitor, self.fields = visitor, {"text": text, **options}
        self.send("/page/check")

    def send(self, path, **fields):
        self.reply = self.visitor.post(path, {**self.fields, **fields})
        assert self.reply.status == 200, self.reply.text
        self.fields |= {name: self.reply.json[name] for name in ("text", "sitting")}
        self.shown = html.fromstring(self.reply.json["html"])
        return self

    def do(self, action, place=1, **fields):
        return self.send(f"/page/{self.card(place).get('data-number')}/{action}", **fields)

    def card(self, place=1):
        return self.shown.get_element_by_id(f"card-{place}")

    def said(self, place=1):
        return self.card(place).text_content()

    @property
    def marked(self):
        return self.shown.xpath("//*[@id='essay']//mark/text()")

    @property
    def text(self):
        return self.fields["text"]


def texts_of(server, name):
    """Less the one that enrolled them."""
    learners = server.teacher.get("/api/learners").json["learners"]
    return next(each["texts"] for each in learners if each["name"] == name) - 1


@pytest.mark.parametrize(
    ("typed", "said", "is_taken"),
    [
        ("She goes to school by bus.", "That is right", True),
        ("They go to school by bus.", "That is right", True),
        ("She banana to school by bus.", "I am not sure", True),
        ("She gos to school by bus.", "not right yet", False),
        ("She go to school by bus.", "not changed", False),
        ("<b>banana</b> banana", "a different sentence", False),
    ],
)
def test_a_learners_own_repair_is_judged(server, typed, said, is_taken):
    text = "Hello.\n\nShe go to school by bus.  It is far."
    page = Page(server, text).do("repair", sentence=typed)
    assert said in page.said() and not page.shown.xpath("//textarea/b")
    assert page.text == (text.replace("She go to school by bus.", typed) if is_taken else text)
    assert page.do("undo").text == text and page.marked == ["go"]


def test_one_repair_may_mend_two_errors_and_is_undone_whole(server):
    page = Page(server, "My freind like music. I like zorp.")
    page.do("repair", sentence="My friend likes music.")
    assert page.marked == ["friend likes", "zorp"]
    assert page.do("undo").marked == ["freind", "like", "zorp"]


def test_a_repair_over_an_earlier_fix_is_undone_with_it(server):
    text = "The boy like football and play it every day."
    page = Page(server, text).do("fix", 1).do("repair", 2, sentence="The boys like football and play it every day.")
    assert page.marked == ["boys like"] and page.do("undo").text == text


def test_fixes_are_undone_in_any_order(server):
    text = "yesterday I buyed two book , and my sister dont liked they. We was at home we watched a old film"
    for seed in range(3):
        page = Page(server, text)
        for action in ("fix", "undo"):
            for _ in range(20):
                if buttons := page.shown.xpath(f"//button[contains(@formaction, '/{action}')]/@formaction"):
                    page.send(random.Random(seed).choice(buttons))
            assert (page.text == text) == (action == "undo")


def test_a_forgotten_text_with_fixes_is_not_taken_for_the_one_on_the_page(server):
    page = Page(server, "I like zorp. I like glim.").do("fix")
    forgotten = {**page.fields, "sitting": page.fields["sitting"] + "0"}
    assert server.post("/page/1/fix", forgotten).status == 409


def test_only_a_first_try_before_the_answer_is_evidence(server):
    text = "He like tea. She want milk. He need water. She drink coffee."
    page = Page(server.learner("Una"), text, **{"try-first": True})
    page.do("hint", 1).do("repair", 1, sentence="He likes tea.")
    page.do("undo", 1).do("repair", 1, sentence="He likes tea.")
    page.do("repair", 2, sentence="She want some milk.").do("repair", 2, sentence="She wants milk.")
    page.do("reveal", 3).do("repair", 3, sentence="He needs water.").do("fix", 4)
    assert page.marked == ["likes", "wants", "needs", "drinks"]
    assert server.standing("Una", AGREEMENT) == (4, 1)


def test_repairs_do_not_push_their_errors_out_of_the_record(server):
    verbs = "like", "want", "need", "love", "make", "hate"
    page = Page(server.learner("Rex"), " ".join(f"He {verb} tea." for verb in verbs), **{"try-first": True})
    for place, verb in enumerate(verbs, 1):
        page.do("repair", place, sentence=f"He {verb}s tea.")
    assert server.standing("Rex", AGREEMENT) == (6, 6)


def test_a_redraft_adds_only_its_new_errors(server):
    learner, essay = server.learner("Rae"), f"{ESSAY} He likes zorp."
    for draft in (essay, essay.replace("a bank", "a big bank"), f"{essay} On Sundays we all eat zorp.", essay):
        Page(learner, draft)
    assert (texts_of(server, "Rae"), server.standing("Rae", "zorp-is-flimmer")) == (1, (2, 0))
    Page(learner, "My town is small and quiet. The shops sell zorp. I like it.")
    assert (texts_of(server, "Rae"), server.standing("Rae", "zorp-is-flimmer")) == (2, (3, 0))


def test_a_redraft_and_a_revealed_answer_know_the_learners_past(server):
    def paragraph(page):
        return page.shown.get_element_by_id("note-1").text_content()

    learner, text = server.learner("Pia"), "Every morning my sister walk to the station."
    for earlier in ("My brother work in a bank.", "That dog bark all night."):
        Page(learner, earlier)
    first = paragraph(Page(learner, text))
    assert first != paragraph(Page(server, text))
    assert paragraph(Page(learner, text.replace("station", "old station"))) == first
    assert paragraph(Page(learner, text, **{"try-first": True}).do("reveal")) == first


def test_under_hints_no_step_or_try_gives_the_answer(hinting):
    page = Page(hinting, "I like zorp. I like glim.")
    replies = [page.do("hint").reply, page.do("reveal", 2).reply, page.do("fix", 2).reply, page.do("undo", 2).reply]
    replies += [page.do("repair", sentence=typed).reply for typed in ("I like zorp!", "We like zorp.", "No.")]
    replies += [page.send("/page/show").reply, page.do("undo").reply]
    assert [reply.text for reply in replies if "flimmer" in reply.text] == []
    page = Page(hinting, "She go to school by bus.").do("repair", sentence="She gose to school by bus.")
    assert "not right yet" in page.said() and "goes" not in page.reply.text
    page = Page(hinting, "He don't like tea.").do("repair", sentence="He dont likes tea.")
    assert "not right yet" in page.said() and "doesn" not in page.reply.text
