"""Edits of a text: finding them, placing them among its words, and making them.

align           a text and its correction to edits, in three steps:
  pair_words      which word became which
  group_pairs     which changed words are one edit
  set_offsets     where each edit starts and ends, spaces included
make_pointers   edits to undiagnosed error pointers
cut_edits       a short edit as two or three, and neighbours as one
rewrite_text    new words to an edit, and edits to the new text
"""

from petals_dsl.identify.edits.rewrite_text import apply_edits, word_edit

__all__ = ["apply_edits", "word_edit"]
