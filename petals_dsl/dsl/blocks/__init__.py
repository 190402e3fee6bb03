"""Compiles what says things: plans, exchanges and templates."""
