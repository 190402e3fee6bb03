"""Exercises: asking and marking them, and learning more responses from marked answers."""
