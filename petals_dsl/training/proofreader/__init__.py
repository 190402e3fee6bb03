"""Training the proofreader."""
