"""Drafts a rule from pairs of wrong and right sentences.

pairs          what the teacher typed or saved, to sentences
changes        a pair to the words that it changes
fixes          what several changes have in common, as a `fix` line
pieces         words in the same place of several sentences, to the tests that they all pass
sketches       changes to a malrule, at any degree of narrowness
narrowing      the widest of those that leaves correct English alone
first_wording  what the rule says until its author puts it better
rule           all of these in turn, and the rule's YAML
redrafting     a draft of a rule that is there already, with its author's YAML kept
saving         a draft into a curriculum
"""
