"""A small guard against a change that finds much less, or much that is false. benchmarks/accuracy.py is the measure."""

import re
from pathlib import Path

from petals_dsl import Tutor

CORRECTION = re.compile(r"\{(.*?)>(.*?)\}")


def version(line, side):
    return " ".join(CORRECTION.sub(rf"\{side}", line).split())


def test_most_everyday_errors_are_mended_and_correct_sentences_are_left_alone(built_in):
    tutor, mended, spoilt = Tutor(built_in), [], []
    lines = Path(__file__).with_name("learner-sentences.txt").read_text("utf-8").splitlines()[1:]
    for line in lines:
        text, right = version(line, 1), version(line, 2)
        if text != right:
            for each in reversed([each for each in tutor.explain(text) if each.replacement is not None]):
                text = text[: each.start] + each.replacement + text[each.end :]
            mended.append(text == right)
        spoilt += [right] if any(each.verdict == "wrong" for each in tutor.explain(right)) else []
    assert sum(mended) >= 0.9 * len(mended)
    assert len(spoilt) <= 1, spoilt
