"""Cross-validates the cutting and tagging of comments on one of the built-in tables.

Usage: python benchmarks/comments.py [TABLE]
"""

import sys
import time
from collections import defaultdict
from dataclasses import replace

from petals_dsl.curriculum import load_curriculum
from petals_dsl.curriculum.comment_corpus import read_comments
from petals_dsl.discourse.comments import CommentTagger
from petals_dsl.evaluation.comments import evaluate_cues

FOLDS = 5


def cross_validate(name: str) -> None:
    curriculum = load_curriculum()
    title, header, *rows = curriculum.comment_tables[name].splitlines()
    figures: dict[str, float] = defaultdict(float)
    for fold in range(FOLDS):
        start, end, began = len(rows) * fold // FOLDS, len(rows) * (fold + 1) // FOLDS, time.process_time()
        kept = "\n".join([title, header, *rows[:start], *rows[end:]])
        tagger = CommentTagger(replace(curriculum, comment_tables={**curriculum.comment_tables, name: kept}))
        figures["CPU seconds to learn"] += (time.process_time() - began) / FOLDS
        held_out, _ = read_comments("\n".join([header, *rows[start:end]]), name, curriculum.tags)
        comments = [(" ".join(text for text, _ in comment), comment) for comment in held_out]
        for metric, value in evaluate_cues(tagger, comments).items():
            figures[metric] += 100 * value / FOLDS
    for metric, value in figures.items():
        print(f"{metric}: {value:.1f}")


if __name__ == "__main__":
    cross_validate(f"corpus/comments/{sys.argv[1] if sys.argv[1:] else 'many-voices'}.tsv")
