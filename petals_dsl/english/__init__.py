"""Tokenise, tag, parse and inflect."""
