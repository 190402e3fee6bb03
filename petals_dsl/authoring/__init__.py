"""Tools for curriculum authors."""
