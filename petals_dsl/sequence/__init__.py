"""Beam search and n-grams, with no knowledge of English or curricula."""
