"""Makes a filled template a finished sentence."""

import re
from functools import lru_cache

from petals_dsl.model.prose import derived

# A quotation that ends a sentence by itself, then the template's own full stop.
_DOUBLE_STOP = re.compile(r'(\w[.?!]["”])\.(?=\s|$)')
_FINISHED = re.compile(r"""[.?!…。？！؟۔।።։။។:]["”'’»)]*$""")


def finish(text: str) -> str:
    return derived(_finished, text)


@lru_cache(maxsize=4096)
def _finished(text: str) -> str:
    text = _DOUBLE_STOP.sub(r"\1", " ".join(text.split()))
    if not text:
        return text
    # A first word with a capital inside, such as a formula's "pH", is left as it is.
    if text[0].islower() and text.partition(" ")[0].islower():
        text = text[0].upper() + text[1:]
    return text if _FINISHED.search(text) else text + "."
