"""The spelling of the regular endings, in both directions."""

import re

ENDINGS = {
    "NNS": "s", "VBZ": "s", "VBD": "ed", "VBN": "ed", "VBG": "ing", "JJR": "er", "JJS": "est", "RBR": "er",
    "RBS": "est",
}  # fmt: skip
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_ONE_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


def add_ending(stem: str, ending: str) -> str:
    if ending != "ing" and _CONSONANT_Y.search(stem):
        return stem[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if stem.endswith("e") and not (ending == "ing" and stem.endswith("ee")):
        return stem[:-1] + ending
    return stem + stem[-1] + ending if _ONE_SHORT_SYLLABLE.fullmatch(stem) else stem + ending


def possible_stems(word: str, ending: str) -> list[str]:
    """What the word might be without the ending, likeliest first, allowing for a misspelt join ("studyed")."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return []
    if ending == "s":
        stems = [stem[:-2] + "y"] if stem.endswith("ie") else []
        if stem.endswith(("sse", "xe", "che", "she")):
            stems.append(stem[:-1])
        return [*stems, stem, stem.removesuffix("e")]
    if stem.endswith("i"):
        return [stem[:-1] + "y", stem + "e", stem]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1]] if stem[-1] in "lsfzeo" else [stem[:-1], stem, stem[:-1] + "e"]
    needs_e = _ONE_SHORT_SYLLABLE.fullmatch(stem) or stem.endswith(("c", "v", "u", "iz", "is", "at"))
    return [stem + "e", stem] if needs_e else [stem, stem + "e"]
