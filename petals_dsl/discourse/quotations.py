"""Prose about language is full of quoted words and sentences, which are no part of its own grammar."""

import re

from petals_dsl.curriculum.phrases import HIDDEN_QUOTATION

_QUOTATION = re.compile(
    r"""["“„«][^"“”«»\n]{1,300}["”“»]"""
    # An apostrophe has a letter on both sides, and a single quote has not.
    r"""|(?<!\w)['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,300}['’](?!\w)"""
    r"""|(?<!\w)(\*\*?|`)[^*`\n]{1,300}\1(?!\w)"""
)
_NEXT_SENTENCE = re.compile(r"\s+[^\sa-z]|\s*$")


def quotations(text: str) -> list[str]:
    return [found[0] for found in _QUOTATION.finditer(text)]


def hide_quotations(text: str) -> str:
    """Each becomes one name in quotes, padded so that offsets stay the same. A stop or comma that ends it stays."""

    def hidden(quotation: re.Match[str]) -> str:
        last, room = quotation[0][-2], len(quotation[0]) - len(HIDDEN_QUOTATION)
        stays = room and (last == "," or (last in ".?!" and _NEXT_SENTENCE.match(text, quotation.end())))
        return HIDDEN_QUOTATION + (("," if last == "," else ".") if stays else "").ljust(room)

    return _QUOTATION.sub(hidden, text)
