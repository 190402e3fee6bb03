"""`python -m petals_dsl` is the command line."""

from petals_dsl.cli import main

main()
