"""Tells a teacher which paragraphs were not translated, and where to mend that."""

import json
import shlex
from collections.abc import Iterable, Iterator, Sequence

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.catalogues import catalogues_in, code_of, entries_of, read_catalogue
from petals_dsl.curriculum.languages import names_of
from petals_dsl.model import Explanation
from petals_dsl.render.text import counted

_NAMED = 3


def notices(explanations: Sequence[Explanation], curriculum: Curriculum) -> Iterator[str]:
    translation = curriculum.translation
    if not (left := [each for each in explanations if each.language == translation.source]):
        return
    rules = _rules_of(left)
    which = f" ({', '.join(rules[:_NAMED])}{', …' * (len(rules) > _NAMED)})" if rules else ""
    share = f"{len(left):,} of {counted(len(explanations), 'paragraph')}"
    yield f"{share} stayed in {names_of(translation.source)[0]}{which}."
    missing = dict.fromkeys(key for each in left for key in each.untranslated)
    if not missing:
        return
    places = {
        (key.context, key.source): f"{path}:{entry.lineno}"
        for path in catalogues_in(curriculum.directory).get(code_of(translation.language), ())
        for key, _, entry in entries_of(read_catalogue(path))
    }
    waiting = [key for key in missing if key in places]
    for key in waiting[:_NAMED]:
        yield f"{places[key]}: Translate {json.dumps(key[1], ensure_ascii=False)}"
    if len(waiting) > _NAMED:
        yield f"--trace names the other {len(waiting) - _NAMED:,}."
    if unwritten := [each for each in left if not places.keys() >= {*each.untranslated}]:
        options = [word for rule in _rules_of(unwritten)[:_NAMED] for word in ("--for", rule)] or ["--all"]
        command = shlex.join(["petals-dsl", "translate", translation.language, str(curriculum.directory), *options])
        yield f"To write the entries that no catalogue has yet, run: {command}"


def _rules_of(explanations: Iterable[Explanation]) -> list[str]:
    return list(dict.fromkeys(each.rule for each in explanations if each.rule))
