"""Errors of grammar: words left out, added, moved or put in the wrong form."""

from random import Random

from petals_dsl.english.endings import ENDINGS, add_ending
from petals_dsl.english.inflection import forms
from petals_dsl.training.drafts import Draft, Token
from petals_dsl.training.error_kinds import ErrorKinds

GRAMMAR = ErrorKinds()

_PREPOSITIONS = ["about", "to", "to", "of", "with", "for", "in", "on", "at", "from"]
_WRONG_VERB_FORMS = {
    "VB": ["VBZ", "VBD", "VBG"],
    "VBP": ["VBZ"],
    "VBZ": ["VBP"],
    "VBD": ["VBP", "VBP", "VBP", "VBN"],
    "VBN": ["VB", "VB", "VBD"],
    "VBG": ["VB"],
}


def _inflect(token: Token, tag: str, random: Random) -> None:
    spellings = forms(token.lemma, tag)
    # A form that could be right keeps its tag: "has walked" is never VBD.
    if spellings and token.lower not in spellings:
        token.respell(spellings[0] if random.random() < 0.7 else random.choice(spellings), tag)


@GRAMMAR.at("DT", 0.15)
def _drop_article(draft: Draft, token: Token, random: Random) -> None:
    if token.lower in ("a", "an", "the"):
        draft.remove(token)


@GRAMMAR.at("NN NNS NNP", 0.06)
def _add_article(draft: Draft, token: Token, random: Random) -> None:
    if token.role.startswith(("nsubj", "obj", "obl", "nmod", "root")) and not draft.children(token, "det", "nmod:poss"):
        modifiers = [
            word for head in draft.children(token, "amod", "compound", "nummod") for word in draft.phrase(head)
        ]
        first = min([token, *modifiers], key=draft.tokens.index)
        article = random.choice(["the", "the", "a", "an" if first.lower[0] in "aeiou" else "a"])
        draft.insert(first, f"{article} DET DT det", token)


@GRAMMAR.at("VB VBP VBZ VBD", 0.3)
def _drop_auxiliary(draft: Draft, token: Token, random: Random) -> None:
    if token.role in ("cop", "aux", "aux:pass") and token.head and (token.lemma == "do" or random.random() < 0.35):
        following = draft.beside(token, 1)
        if token.lemma == "do" and token.head.tag == "VB":
            token.head.tag = "VBP"
            _inflect(token.head, token.tag, random)
        elif token.head.tag == "VBN" and token.head.lower in forms(token.head.lemma, "VBD"):
            # What was left would be a correct past tense.
            return
        if following and following.lower == "n't":
            following.respell(random.choice(["not", "no"]))
        draft.remove(token)


@GRAMMAR.at("PRP EX", 0.04)
def _drop_subject(draft: Draft, token: Token, random: Random) -> None:
    following = draft.beside(token, 1)
    if not (token.role.startswith(("nsubj", "expl")) and following and following.lower.isalpha()):
        return
    if token.lower in ("it", "there", "he", "she") or following.upos == "AUX":
        draft.remove(token)


@GRAMMAR.at("TO", 0.12)
@GRAMMAR.at("IN", 0.04)
@GRAMMAR.at("POS", 0.15)
def _drop_marker(draft: Draft, token: Token, random: Random) -> None:
    if token.tag != "IN" or (token.role == "case" and token.head and token.head.role == "obl"):
        draft.remove(token)


@GRAMMAR.at("IN", 0.05)
def _change_preposition(draft: Draft, token: Token, random: Random) -> None:
    if token.role == "case" and token.lower in _PREPOSITIONS:
        token.respell(random.choice(_PREPOSITIONS))


@GRAMMAR.at("NN NNS PRP", 0.04)
def _add_preposition(draft: Draft, token: Token, random: Random) -> None:
    if token.role in ("obj", "iobj", "obl:unmarked") and token.head and token.head.lemma != "have":
        first = draft.phrase(token)[0]
        if draft.beside(first, -1) is token.head or token.role == "obl:unmarked":
            choices = ["in", "on", "at"] if token.role == "obl:unmarked" else _PREPOSITIONS
            draft.insert(first, f"{random.choice(choices)} ADP IN case", token)
            token.role = "obl"


@GRAMMAR.at("VBP VBZ VBD", 0.07)
def _add_be(draft: Draft, token: Token, random: Random) -> None:
    subjects = draft.children(token, "nsubj")
    if token.upos == "VERB" and token.lemma != "be" and subjects and not draft.children(token, "aux"):
        if token.tag == "VBD":
            be, tag = "were" if subjects[0].lower in ("we", "you", "they") else "was", "VBD"
        elif token.tag == "VBZ":
            be, tag = "is", "VBZ"
        else:
            be, tag = "am" if subjects[0].lower == "i" else "are", "VBP"
        # With a past form the result would look like a passive, and teach the parser to doubt real ones.
        if token.tag == "VBD" or random.random() < 0.7:
            _inflect(token, "VB", random)
        if token.tag != "VBD":
            token.tag = token.tag.replace("VBP", "VB")
            before = draft.beside(token, -1)
            draft.insert(before if before and before.tag == "RB" else token, f"{be} AUX {tag} aux", token)


@GRAMMAR.at("VBZ", 0.25)
@GRAMMAR.at("VBP", 0.16)
@GRAMMAR.at("VB", 0.11)
@GRAMMAR.at("VBD VBN VBG", 0.08)
def _change_verb_form(draft: Draft, token: Token, random: Random) -> None:
    helped = draft.children(token if token.upos == "VERB" else token.head, "aux", "mark")
    if token.lower.isalpha() and (helped or token.tag in ("VBP", "VBZ", "VBD") or token.role in ("xcomp", "csubj")):
        _inflect(token, random.choice(_WRONG_VERB_FORMS[token.tag]), random)


@GRAMMAR.at("VB VBG", 0.06)
def _add_to(draft: Draft, token: Token, random: Random) -> None:
    if not draft.children(token, "mark") and (
        token.role == "xcomp" or (token.tag == "VB" and draft.children(token, "aux"))
    ):
        _inflect(token, "VB", random)
        draft.insert(token, "to PART TO mark", token)


@GRAMMAR.at("NNS", 0.12)
@GRAMMAR.at("NN", 0.05)
def _change_number(draft: Draft, token: Token, random: Random) -> None:
    if token.upos == "NOUN" and token.role != "compound" and token.lower.isalpha():
        if token.tag == "NNS":
            _inflect(token, "NN", random)
        elif not token.lower.endswith("s"):
            token.respell(add_ending(token.lower, "s"), "NNS")


@GRAMMAR.at("VBD VBN NNS JJR JJS", 0.05)
def _regularise(draft: Draft, token: Token, random: Random) -> None:
    if token.lemma not in ("be", "have", "more", "most") and token.lemma.isalpha():
        ending = ENDINGS[token.tag]
        token.respell(random.choice([add_ending(token.lemma, ending), token.lemma.removesuffix("e") + ending]))


@GRAMMAR.at("RB", 0.15)
def _adjective_for_adverb(draft: Draft, token: Token, random: Random) -> None:
    stem = token.lower[:-3] + "y" if token.lower.endswith("ily") else token.lower.removesuffix("ly")
    describes_verb = token.head and token.head.upos == "VERB"
    if describes_verb and stem != token.lower and token.lower not in ("only", "early") and forms(stem, "JJ"):
        token.respell(stem, "JJ", "ADJ")


@GRAMMAR.at("JJR JJS RBR", 0.2)
def _compare_twice(draft: Draft, token: Token, random: Random) -> None:
    if token.lower.endswith(("er", "est", "worse", "worst")):
        draft.insert(token, "most ADV RBS advmod" if token.tag == "JJS" else "more ADV RBR advmod", token)
        if random.random() < 0.3:
            _inflect(token, token.tag[:2], random)


@GRAMMAR.at("JJ", 0.03)
def _treat_adjective_as_foreign(draft: Draft, token: Token, random: Random) -> None:
    if token.role == "amod" and token.head and token.lower.isalpha():
        if token.head.tag == "NNS":
            token.respell(add_ending(token.lower, "s"))
        elif not draft.children(token) and draft.beside(token, 1) is token.head:
            draft.move_after(token, token.head)


@GRAMMAR.at("VBP VBZ VBD MD", 0.04)
def _change_inversion(draft: Draft, token: Token, random: Random) -> None:
    if token.upos == "AUX" and token.head and (subjects := draft.children(token.head, "nsubj")):
        subject = draft.phrase(subjects[0])
        if draft.beside(token, 1) is subject[0]:
            draft.move_after(token, subject[-1])


@GRAMMAR.at("RB", 0.1)
def _misplace_adverb(draft: Draft, token: Token, random: Random) -> None:
    verb = token.head
    if token.upos == "ADV" and verb and verb.upos == "VERB" and draft.children(verb, "obj"):
        if draft.beside(token, 1) is verb and not draft.children(token):
            draft.move_after(token, verb)
        elif draft.beside(draft.phrase(draft.children(verb, "obj")[0])[-1], 1) is draft.phrase(token)[0]:
            for word in reversed(draft.phrase(token)):
                draft.move_after(word, verb)


@GRAMMAR.at("NN NNS NNP", 0.015)
def _repeat_subject(draft: Draft, token: Token, random: Random) -> None:
    if token.role == "nsubj" and token.head:
        last = draft.phrase(token)[-1]
        following = draft.beside(last, 1)
        if following and following.tag in ("VBP", "VBZ", "VBD", "MD"):
            pronoun = "they" if token.tag == "NNS" else random.choice(["he", "she", "it"])
            draft.insert(following, f"{pronoun} PRON PRP nsubj", token.head)
            token.role = "dislocated"
