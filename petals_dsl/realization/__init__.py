"""Propositions to words."""
