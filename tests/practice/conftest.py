import pytest

LABELS = "right: Right., look-again: Look., try-again: Again., unforeseen: Unknown., model-answer: Model, score: Score"
EXERCISES = """\
# Unit 1
exercise-templates:
  - id: about
    slots: WHO, ACTION
    prompt: Say what WHO does.
    responses:
      - WHO ACTION ?often.  # keep it short

exercises:
  - id: tom
    rules: s-ending
    template: about
    with: {WHO: he, ACTION: walks home}
  - id: ann
    rules: s-ending
    template: about
    with:
      WHO: she
      ACTION: sings well

  # The last one
  - id: rain
    rules: s-ending
    prompt: And the weather?
    responses: It ( rains | snows ) here.
"""


@pytest.fixture
def course(small):
    """The small curriculum, with exercises."""
    small.edit("kb/basics.yaml", "labels: {", f"labels: {{{LABELS}, ")
    return small.write("kb/exercises/unit.yaml", EXERCISES)
