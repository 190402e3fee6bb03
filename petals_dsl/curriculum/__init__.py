"""Files to a compiled curriculum."""

from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.loading import Inspection, inspect_curriculum, load_curriculum

__all__ = ["Curriculum", "Inspection", "inspect_curriculum", "load_curriculum"]
