"""Models of sequences and searches through them, with no knowledge of English or curricula."""
