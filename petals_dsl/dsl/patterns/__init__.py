"""Compiles what finds things: malrules, diagnoses and usages."""
