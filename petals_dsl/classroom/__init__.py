"""A class's essays: rosters, review, hand-outs and reports."""
