"""The learner page, the author view and the APIs. It needs the `web` extra."""
