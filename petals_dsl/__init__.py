"""Turns a learner's English error into the paragraph a good teacher would write."""
