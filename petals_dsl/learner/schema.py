"""The tables of the learner store."""

FORMAT_VERSION = 2

TABLES = (
    # `key` is the folded name. Namesakes share it.
    """CREATE TABLE learners (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, name TEXT NOT NULL, class TEXT NOT NULL,
        level TEXT, personality TEXT, unit TEXT, language TEXT)""",
    "CREATE INDEX learners_by_key ON learners (key)",
    # All that a learner has gone by. `kind` is name (with each class), id, email or handle, and `key` is folded.
    """CREATE TABLE known_as (
        key TEXT NOT NULL, kind TEXT NOT NULL, class TEXT NOT NULL,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        PRIMARY KEY (key, kind, class, learner)) WITHOUT ROWID""",
    "CREATE INDEX known_as_by_learner ON known_as (learner)",
    # Only a digest of each text is kept. `at` is when it was recorded, but texts are in the order of `placed` (the
    # date of their assignment) and then `drafted`. For a text that no teacher reviewed, the three are the same.
    """CREATE TABLE texts (
        id INTEGER PRIMARY KEY, learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        digest BLOB NOT NULL, code TEXT NOT NULL, at REAL NOT NULL, placed REAL NOT NULL, drafted REAL NOT NULL,
        checked INTEGER NOT NULL, UNIQUE (learner, digest))""",
    # For each draft of a text that was checked on the learner's page, the digests by which the next draft is known.
    """CREATE TABLE sketches (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, sketch BLOB NOT NULL, UNIQUE (text, sketch))""",
    """CREATE TABLE evidence (
        learner INTEGER NOT NULL, rule TEXT NOT NULL, text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
        errors INTEGER NOT NULL, uses INTEGER NOT NULL, PRIMARY KEY (learner, rule, text)) WITHOUT ROWID""",
    "CREATE INDEX evidence_by_text ON evidence (text)",
    # The kind "unchecked" is for what a learner was told was not checked: `entry` is why, and `times` counts words.
    """CREATE TABLE told (
        learner INTEGER NOT NULL, kind TEXT NOT NULL, entry TEXT NOT NULL,
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, times INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, kind, entry, text)) WITHOUT ROWID""",
    "CREATE INDEX told_by_text ON told (text)",
    # `propositions` is a JSON list of [tag, certainty, text], and `mended` is the sentence with the fix made.
    # An error is `counted` unless it is carried over from an earlier draft, or is not surely wrong.
    """CREATE TABLE history (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, at REAL NOT NULL, finding TEXT NOT NULL, rule TEXT,
        verdict TEXT NOT NULL, sentence TEXT NOT NULL, original TEXT NOT NULL, replacement TEXT, mended TEXT,
        propositions TEXT NOT NULL, counted INTEGER NOT NULL, mark TEXT NOT NULL)""",
    "CREATE INDEX history_by_text ON history (text)",
    # The texts that a teacher reviewed. Those of one learner and assignment are its drafts.
    # `words` counts those that were checked.
    """CREATE TABLE hand_ins (
        text INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
        assignment TEXT NOT NULL, class TEXT NOT NULL, words INTEGER NOT NULL)""",
    # The findings of earlier drafts that a text put right.
    """CREATE TABLE fixed (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, finding TEXT NOT NULL,
        PRIMARY KEY (text, finding)) WITHOUT ROWID""",
    # These two outlast the text's own record, which goes while the essay is held back.
    """CREATE TABLE retracted (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE, digest BLOB NOT NULL, finding TEXT NOT NULL,
        mark TEXT NOT NULL, PRIMARY KEY (learner, finding)) WITHOUT ROWID""",
    # What the teacher decided, as JSON, and when they saved which `sheet` (a code for its name).
    """CREATE TABLE reviews (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE, digest BLOB NOT NULL, code TEXT NOT NULL,
        assignment TEXT NOT NULL, drafted REAL NOT NULL, sheet TEXT NOT NULL, saved REAL NOT NULL,
        decisions TEXT NOT NULL, PRIMARY KEY (learner, digest))""",
    # The seed of a learner's key for `serve`, so a link follows a rename, and dies with a merged or deleted record.
    # `classes` is a JSON list of those that the learner had been in.
    """CREATE TABLE links (
        learner INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE, seed TEXT NOT NULL,
        classes TEXT NOT NULL)""",
)
