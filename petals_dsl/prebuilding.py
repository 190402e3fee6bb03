"""Fills the cache that a wheel brings, by using the built-in data as a first run would. `hatch_build.py` runs this."""

from petals_dsl import cache
from petals_dsl.realization.voice import Voice
from petals_dsl.tutor import Tutor

# With a misspelling and a lost space, so that the speller needs all its tables.
_SAMPLE = "My brother live in a beutiful town, and he has alot of friends there."


def main() -> None:
    cache.is_building_wheel = True
    tutor = Tutor(rules_only=True)
    for language in tutor.engine.languages.codes:
        Tutor(tutor.engine, language=language, rules_only=True).explain(_SAMPLE)
    for voice in tutor.curriculum.voices.records:
        Voice(tutor.curriculum, voice).repertoire()


if __name__ == "__main__":
    main()
