"""Understands what a learner types after an explanation, and finds the answer in the curriculum."""
