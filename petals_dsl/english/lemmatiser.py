"""The lemma of a tagged word, including forms that only learners write."""

from functools import lru_cache

from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.english.endings import ENDINGS, possible_stems
from petals_dsl.english.inflection import forms, lemmas

_CONTRACTED_VERBS = {
    form: lemma
    for lemma, spellings in {
        "be": "'s s 'm m 're re r ai aint isnt arent wasnt werent",
        "have": "'ve ve 'd d havent hasnt hadnt",
        "do": "dont doesnt didnt",
        "go": "gon",
        "want": "wan",
    }.items()
    for form in spellings.split()
}
_CONTRACTED_MODALS = {
    "ca": "can", "cant": "can", "wo": "will", "wont": "will", "'ll": "will", "ll": "will", "sha": "shall",
    "'d": "would", "d": "would", "wouldnt": "would", "couldnt": "could", "shouldnt": "should", "mustnt": "must",
}  # fmt: skip
_OTHER_CONTRACTIONS = {
    ("n't", "RB"): "not",
    ("nt", "RB"): "not",
    ("'s", "PRP"): "us",
    ("na", "TO"): "to",
    ("ta", "TO"): "to",
}
_OWN_LEMMA = {"more", "most", "less", "least"}


@lru_cache(MEMO_SIZE)
def lemma_of(word: str, tag: str) -> str:
    """`word` is normalised. Pronouns, determiners and other words that take no ending are their own lemma."""
    if tag == "MD":
        return _CONTRACTED_MODALS.get(word, word)
    if tag.startswith("VB"):
        return _CONTRACTED_VERBS.get(word) or _stem(word, "VERB", tag)
    if tag in ("NNS", "NNPS") and word[0].isalpha():
        return "person" if word == "people" else _stem(word, "NOUN", "NNS")
    if tag in ("JJR", "JJS", "RBR", "RBS") and word not in _OWN_LEMMA:
        return _stem(word, "ADJ" if tag.startswith("JJ") else "ADV", tag)
    return _OTHER_CONTRACTIONS.get((word, tag), word)


def _stem(word: str, upos: str, tag: str) -> str:
    if listed := lemmas(word, upos):
        return max(listed, key=lambda lemma: _fit(lemma, word, tag))
    stems = possible_stems(word, ENDINGS[tag]) if tag in ENDINGS else []
    # The stem may itself be inflected, as in "childrens" and "broked".
    known = [stem for stem in stems if stem in lemmas(stem, upos)] + [
        lemma for stem in stems for lemma in lemmas(stem, upos)
    ]
    return (known or stems or [word])[0]


def _fit(lemma: str, word: str, tag: str) -> tuple[bool, ...]:
    """As VB "saw" is its own lemma, but as VBD it belongs to "see". As NNS, "leaves" belongs to "leaf"."""
    is_form = word in forms(lemma, tag)
    return is_form, (lemma == word) == is_form, lemma.endswith(("f", "fe"))
