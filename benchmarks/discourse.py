"""The discourse parser's scores and speed, and counts of faults in dialogues about real learners' errors.

Usage: python benchmarks/discourse.py DATA
"""

import sys
import time
from collections import Counter
from pathlib import Path

from petals_dsl import Tutor
from petals_dsl.discourse.parser import shipped_parser
from petals_dsl.discourse.treebank import read_documents
from petals_dsl.english.parser import analyse
from petals_dsl.evaluation.discourse import evaluate_parser
from petals_dsl.identify.readers import read_submissions
from petals_dsl.training.discourse import train_parser


def parser_figures(folder: Path) -> None:
    parser, documents = shipped_parser(), read_documents([folder / "dev"])
    for name, value in evaluate_parser(parser, documents)["metrics"].items():
        print(f"{name}: {100 * value:.1f}")
    text = " ".join(unit for document in documents for unit in document.tree.units)
    for copies in (1, 8):
        start = time.process_time()
        parser.join(parser.segment(analyse(" ".join([text] * copies))))
        words = copies * len(text.split())
        print(f"one text of {words:,} words: {words / (time.process_time() - start):,.0f} words a CPU second")
    start = time.process_time()
    train_parser(read_documents([folder / "train"]))
    print(f"training: {time.process_time() - start:.0f} CPU seconds")


def dialogue_figures(errors: Path) -> None:
    counts: Counter[str] = Counter()
    for hints in (False, True):
        for conversations in Tutor(hints=hints).converse_all(read_submissions(errors)):
            for conversation in conversations:
                explanation, opening = conversation.explanation, len(conversation.turns)
                while questions := conversation.questions():
                    conversation.ask(questions[0].id, questions[0].term)
                said = [turn.text for turn in explanation.dialogue if turn.speaker == "tutor"]
                # The plans answer for the paragraph's own sentences, so only what the dialogue adds is looked at.
                added = [turn.text for turn in conversation.turns[:opening] if turn.speaker == "learner"]
                added += [turn.text for turn in conversation.turns[opening:]]
                counts["dialogues"] += 1
                counts["with no question"] += opening == 1
                counts["ending on the learner"] += explanation.dialogue[-1].speaker == "learner"
                counts["with a repeat"] += len(set(said)) < len(said)
                counts["withheld"] += explanation.withheld
                counts["giving the answer away"] += any(map(explanation.is_given_away_by, added))
    for name, count in counts.items():
        print(f"{name}: {count:,}")


if __name__ == "__main__":
    parser_figures(Path(sys.argv[1]) / "discourse")
    dialogue_figures(Path(sys.argv[1]) / "learner" / "jfleg-dev.m2")
