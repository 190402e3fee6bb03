"""The stable codes of `check`, and what each means."""

ERRORS = {
    "yaml-syntax": "YAML cannot read the line: indentation, a missing colon, or an open quote or bracket.",
    "tab-indent": "A YAML line is indented with a tab.",
    "needs-quotes": "YAML reads the text as something else, because of a colon, a slot, a comma or a sign in it.",
    "curly-quotes": "Curly quotes stand where YAML needs straight ones.",
    "dsl-syntax": "A block, a condition, a slot or a response cannot be read.",
    "unreadable-file": "The file is not text, is too large, or is a link out of the curriculum.",
    "missing-file": "A media file is not there, or is outside the curriculum.",
    "unknown-key": "No such field or section can go here.",
    "duplicate-key": "A field or a setting is given twice.",
    "missing-key": "A field or a setting that is needed is not given.",
    "empty-value": "A field has no value.",
    "wrong-type": "A field holds text where a list or a number is needed, or the other way round.",
    "bad-value": "The value is not one that the field or the attribute can have.",
    "duplicate-id": "Two things have one name. The message gives both places.",
    "unknown-reference": "No rule, class, caveat, idea, wording or exercise template has this id.",
    "unknown-tag": "No proposition tag has this id.",
    "unknown-name": "A condition or a slot uses a name that is not known there.",
    "unbound-slot": "A slot cannot be filled: no malrule names the word, or one of the rule's malrules does not.",
    "type-error": "A value is of the wrong kind, such as a word where a condition is needed.",
    "certainty-range": "A certainty is below 0 or above 1.",
    "cycle": "Prerequisites, `gives-way-to` or definitions go round in a circle.",
    "contradiction": "No paragraph could meet these `after`, `before`, `only with` and `instead of`.",
    "missing-clause": "A block lacks its `find`, `change`, `fix` or `say`.",
    "misplaced-clause": "A clause is given twice, or belongs to another kind of block.",
    "no-examples": "A malrule, diagnosis or usage has no `flags` line.",
    "bad-example": "An example lacks its brackets or its fix.",
    "example-failed": "A `flags` example is not found as shown, or an `allows` example is.",
    "outranked": "A `flags` example matches, but another malrule or diagnosis explains it first.",
    "test-failed": "A curriculum test does not get what it states.",
    "bad-corpus": "A file in `corpus/` cannot be read as tagged paragraphs, phrases or comments.",
    "bad-phrase": "An example phrase is not well formed, a voice lacks phrases, or a rule's statement has `slots`.",
    "too-big": "Nesting, aliases or the cost of a search are over the limit.",
}
WARNINGS = {
    "unused": "Nothing leads to this entry.",
    "never-holds": "The condition cannot be true.",
    "idle-exception": "No example needs this `unless` or `except`.",
    "bad-sequence": "A run of words in `< >` cannot be matched as it is written.",
    "flagged-example": "A malrule flags an example of correct English, or a response that an exercise accepts.",
    "flags-correct-english": "A malrule of yours flags some of the correct English that ships with petals-dsl.",
    "stray-file": "The file is not read, because of its folder or its ending.",
    "hard-wording": (
        "A sentence is longer than `max-sentence-words`, or an A1 or A2 rule has a word of three or more syllables "
        "that is neither an idea nor in the list `easy-long-words`."
    ),
}
