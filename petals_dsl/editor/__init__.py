"""The language server: `check`, `show` and `format` inside an editor."""
