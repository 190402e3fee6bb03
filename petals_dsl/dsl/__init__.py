"""Parse, type-check and compile expressions, templates, plans and patterns."""
