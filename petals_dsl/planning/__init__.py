"""What to say, and in which order."""
