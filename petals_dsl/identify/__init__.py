"""Every input to error pointers. Start at `identifier`.

readers/      users' files to submissions
parsing       submissions to sentences
finders/      the errors in a learner's own text
corrections   the errors in a text that someone corrected
reports       the errors that someone pointed out
edits/        what changed between two texts, and making a change
findings      what the malrules match
diagnosis     the rule behind a change
uses          the correct uses of rules
"""
