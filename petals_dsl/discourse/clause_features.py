"""What the comment tagger knows of a clause. Much of it is shape and place, which carry from voice to voice."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from petals_dsl.curriculum.phrases import searchable
from petals_dsl.discourse.boundaries import size_class
from petals_dsl.discourse.cutting import Clause
from petals_dsl.discourse.quotations import quotations
from petals_dsl.dsl.primitives.wordforms import text_of
from petals_dsl.model import Word

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})


def clause_features(clauses: Sequence[Clause], kinds: Mapping[str, str]) -> Iterator[set[str]]:
    """A set for each clause of one comment. `kinds` gives the word list that a word is in."""
    earlier: set[str] = set()
    for number, (text, words) in enumerate(clauses):
        quoted = [searchable(each).strip() for each in quotations(text)]
        outline = ["^", *(_kind(word, kinds) for word in words if word.upos != "PUNCT" or word.text in ",:?!="), "$"]
        features = _wording(words) | {
            *(f"kind {kind}" for kind in outline),
            *(f"kinds {one} {other}" for one, other in pairwise(outline)),
            *(f"kinds {' '.join(part)}" for part in (outline[:3], outline[:4], outline[-3:])),
            *(f"quotation {size_class(len(each.split()))}" for each in quoted),
            f"quotations {min(len(quoted), 3)}",
        }
        # An example of one proposition may have stood anywhere in its comment.
        if len(clauses) > 1:
            first, last = number == 0, number == len(clauses) - 1
            features |= {
                f"place {min(number, 2)}",
                f"last {last}",
                f"in sentence {words[0].index > 0} {words[-1].text in ',;'}",
                f"place opens {first} {outline[1]}",
                f"place size {first} {last} {size_class(len(words))}",
                *(f"quoted before {each in earlier} {first}" for each in quoted),
                *(f"partly quoted before {not earlier.isdisjoint(each.split())} {' ' in each}" for each in quoted),
            }
        earlier.update(quoted, *map(str.split, quoted))
        yield features


def _kind(word: Word, kinds: Mapping[str, str]) -> str:
    is_open = word.upos in _CONTENT and word.upos != "ADV" and word.text != "X"
    return kinds.get(word.lower, word.tag if is_open else word.lower)


def _wording(words: Sequence[Word]) -> set[str]:
    plain = ["^", *searchable(text_of(words)).split(), "$"]
    tags = ["^", *(word.tag for word in words if word.upos != "PUNCT"), "$"]
    frame = ["^", *(word.tag if word.upos in _CONTENT else word.lower for word in words), "$"]
    main = [word for word in words if word.role in ("root", "nsubj", "nsubj:pass", "cop", "aux")]
    return {
        *plain,
        *map(" ".join, pairwise(plain)),
        *(f"tags {one} {other}" for one, other in pairwise(tags)),
        *(f"lemma {word.lemma}" for word in words if word.upos in ("NOUN", "VERB", "ADJ")),
        *(f"{word.role} {word.tag}" for word in main),
        *(f"{word.role}: {word.lemma}" for word in main),
        *(f"frame {one} {other}" for one, other in pairwise(frame)),
        *(f"frame opens {' '.join(frame[:length])}" for length in (3, 4, 5)),
        f"opens {' '.join(tags[:3])}",
        f"ends {words[-1].tag} {words[-1].text == '?'}",
        f"size {size_class(len(plain) - 2)} {'X' in plain}",
    }
