"""Damages the shipped files 500 times.

Checking the whole curriculum each time would take half an hour, so each round cuts a few patterns out of the shipped
files, with everything that they refer to, and damages that.
"""

import random
import re
from collections import defaultdict

import pytest
import yaml

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.authoring.examples import corrected_text
from petals_dsl.authoring.showing import catalogue
from petals_dsl.curriculum import load_curriculum
from petals_dsl.files import BUILT_IN
from petals_dsl.model import LEVELS, Report, Source, Submission

ROUNDS, MUTATIONS = 10, 50
SECTIONS = {"rule": "rules", "class": "classes", "caveat": "caveats", "idea": "ideas", "list": "lists"}
SECTIONS |= {"tag": "tags", "wording": "wordings"}
BLOCKS = ("plan", "malrule", "diagnosis", "define", "link")
WHOLE_FILES = ("kb/settings.yaml", "rules/priorities.petals")
OUTRANKS = re.compile(r"^ +outranks ([\w-]+(?:,\s+[\w-]+)*)", re.MULTILINE)
JUNK = [
    *":-{}[]()\"'#,.*&!|>?%\t\n \\“’é0\x00",
    " not ",
    " nothing ",
    "{rule}",
    "{error.fix}",
    " 2 ",
    "-1",
    ": ",
    "\n- ",
]


@pytest.fixture(scope="module")
def items(built_in):
    def standing_alone(item):
        """An entry that repeats another's text by a YAML alias is written out in full."""
        location, text = item.excerpts[0]
        if item.kind in SECTIONS and re.search(r"[:-] [*&]\w", text):
            fields = built_in.records[SECTIONS[item.kind]][item.id].fields
            text = yaml.safe_dump([{key: field.value for key, field in fields.items()}], sort_keys=False)
        return item._replace(excerpts=[(location, text)])

    return [standing_alone(item) for item in catalogue(built_in) if item.kind in (*SECTIONS, *BLOCKS)]


def cut_out(items, rng):
    """The plans and a pattern or two, with all they refer to, as the text of each file."""
    kept = [item for item in items if item.kind in ("plan", "tag")]
    kept += [rng.choice([item for item in items if item.kind == kind]) for kind in ("malrule", "diagnosis")]
    by_id = defaultdict(list)
    for item in items:
        by_id[item.id].append(item)
    seen = {item[:2] for item in kept}
    for item in kept:
        linked = [other for _, name in sorted(item.references) for other in by_id[name] if item.links_to(other)]
        outranked = re.findall(r"[\w-]+", " ".join(OUTRANKS.findall(item.excerpts[0][1])))
        linked += [other for name in outranked for other in by_id[name] if other.kind == item.kind]
        if item.kind == "rule":
            # Its wording may use the named words of any of its patterns.
            linked += [other for other in items if other.kind in BLOCKS and other.links_to(item)]
        for other in linked:
            if other[:2] not in seen:
                seen.add(other[:2])
                kept.append(other)
    files = defaultdict(str, {name: (BUILT_IN / name).read_text("utf-8") for name in WHOLE_FILES})
    for item in kept:
        text = item.excerpts[0][1] + "\n"
        if item.kind in BLOCKS:
            files[f"rules/{item.kind}.petals"] += text
        else:
            name = f"kb/{item.kind}.yaml"
            files[name] = (files[name] or f"{SECTIONS[item.kind]}:\n") + text
    return files


def damage(text, rng):
    lines = text.split("\n")
    row = rng.randrange(len(lines))
    words = list(re.finditer(r"[\w-]+", text))
    word, other = rng.choice(words), rng.choice(words)
    place = rng.randrange(len(text))
    return rng.choice(
        [
            text[:place] + text[place + 1 :],
            text[:place] + rng.choice(JUNK) + text[place:],
            text[: word.start()] + text[word.end() :],
            text[: word.start()] + other[0] + text[word.end() :],
            text[: word.start()] + other[0] + text[word.end() :],
            "\n".join(lines[:row] + lines[row + 1 :]),
            "\n".join(lines[: row + 1] + lines[row:]),
            "\n".join([*lines[:row], rng.choice([" " + lines[row], lines[row][1:]]), *lines[row + 1 :]]),
            text[:place],
        ]
    )


def explain_everything(folder, rng):
    curriculum = load_curriculum(folder)
    submissions = [
        Submission(Source(example.text), corrected=rng.choice([None, corrected_text(example)]))
        for pattern in rng.sample(curriculum.patterns, min(len(curriculum.patterns), 4))
        for example in pattern.flags[:1]
    ]
    submissions += [Submission(Source("It is."), (Report(0, 2, "pointer", rule),)) for rule in curriculum.rules]
    tutor = Tutor(curriculum, rng.choice(LEVELS), hints=rng.random() < 0.3, rules_only=rng.random() < 0.9)
    return [each for found in tutor.explain_all(submissions, trace=rng.random() < 0.3) for each in found]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_damage_never_gives_a_traceback_or_gets_past_check_to_fail_later(items, overlay, seed):
    rng = random.Random(seed)
    files = cut_out(items, rng)
    for name, text in files.items():
        overlay.write(name, text)
    assert [each for each in check_curriculum(overlay.path).diagnostics if each.severity == "error"] == []
    caught = 0
    for _ in range(MUTATIONS):
        name = rng.choice(sorted(files))
        checked = check_curriculum(overlay.write(name, damage(files[name], rng)).path)
        assert [each for each in checked.diagnostics if not (each.location.line and each.message and each.hint)] == []
        if checked.count("error"):
            caught += 1
        else:
            assert all(explanation.text for explanation in explain_everything(overlay.path, rng))
        overlay.write(name, files[name])
    assert 0 < caught < MUTATIONS
