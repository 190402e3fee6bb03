"""The learned proofreader, which proposes edits and explains nothing."""
