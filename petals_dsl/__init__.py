"""Turns a learner's English error into the paragraph a good teacher would write."""

from typing import TYPE_CHECKING

from petals_dsl.diagnostics import PetalsError

if TYPE_CHECKING:
    from petals_dsl.tutor import Tutor

__all__ = ["PetalsError", "Tutor"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `petals-dsl --help` does not wait for numpy.
    if name == "Tutor":
        from petals_dsl.tutor import Tutor

        return Tutor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
