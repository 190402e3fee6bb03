"""Scores the tagging of teachers' comments against labelled ones."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from petals_dsl.curriculum.comment_corpus import Labelled
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.comments import CommentTagger
from petals_dsl.evaluation.discourse import share
from petals_dsl.files import read_text


def read_labelled(path: Path) -> list[tuple[str, Labelled]]:
    comments: list[tuple[str, Labelled]] = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            if line.strip():
                item = json.loads(line)
                comments.append((str(item["text"]), [(str(p["text"]), str(p["tag"])) for p in item["propositions"]]))
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            cause = 'Each line should read {"text": ..., "propositions": [{"text": ..., "tag": ...}]}.'
            raise InputError(Location(str(path), number), cause) from error
    if not comments:
        raise InputError(Location(str(path)), "There are no comments in this file.")
    return comments


def evaluate_cues(tagger: CommentTagger, comments: Sequence[tuple[str, Labelled]]) -> dict[str, float]:
    """`tag_f1` needs the right tag on the right words, `cut_f1` only the words, and `tag_bag_f1` only the tag."""
    total = in_bag = exact = cut = 0
    marked: Counter[bool] = Counter()
    right: Counter[bool] = Counter()
    for text, gold in comments:
        found = tagger.tag(text)
        tags, wanted = [each.tag for each in found], [tag for _, tag in gold]
        total += len(tags) + len(wanted)
        in_bag += (Counter(tags) & Counter(wanted)).total()
        exact += tags == wanted
        cut += len(list(_matches([(each.text, "") for each in found], [(words, "") for words, _ in gold])))
        marked.update(each.doubtful for each in found)
        right.update(found[index].doubtful for index in _matches([each[:2] for each in found], gold))
    return {
        "tag_f1": share(2 * right.total(), total),
        "tag_bag_f1": share(2 * in_bag, total),
        "cut_f1": share(2 * cut, total),
        "exact": share(exact, len(comments)),
        "doubtful": share(marked[True], marked.total()),
        "doubtful_precision": share(right[True], marked[True]),
        "sure_precision": share(right[False], marked[False]),
    }


def _matches(found: Labelled, gold: Labelled) -> Iterator[int]:
    """Those with the tag of a gold proposition, and at least half of the words of the longer of the two."""
    left = list(gold)
    for index, (text, tag) in enumerate(found):
        words = Counter(text.split())
        for other in left:
            theirs = Counter(other[0].split())
            if tag == other[1] and 2 * (words & theirs).total() >= max(words.total(), theirs.total()):
                left.remove(other)
                yield index
                break
