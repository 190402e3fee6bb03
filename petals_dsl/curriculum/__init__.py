"""Files to a compiled curriculum."""
