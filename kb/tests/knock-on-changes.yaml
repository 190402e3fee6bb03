# yaml-language-server: $schema=../../grammar/curriculum.schema.json
tests:
  - id: an-article-goes-with-its-noun
    sentence: Phones became [an] important thing in our town.
    corrected: Phones became important in our town.
    rule: determiner-goes-with-its-noun
    mentions: leaves out "thing"

  - id: a-pointing-word-follows-a-respelt-noun
    sentence: We need a van for [these] perpose.
    corrected: We need a van for this purpose.
    mentions: singular

  - id: a-preposition-goes-when-its-noun-becomes-an-adverb
    sentence: She drove [with] more calm.
    corrected: She drove more calmly.
    rule: preposition-goes-with-its-noun
    mentions: adverb

  - id: on-vacation-is-not-a-day
    sentence: The owners were [for] holidays.
    corrected: The owners were on vacation.
    never-mentions: the day when

  - id: a-past-form-is-not-called-a-participle
    sentence: My life [] became easier.
    corrected: My life has became easier.
    never-mentions: past participle "became"

  - id: of-after-notify-belongs-to-the-verb
    sentence: They will tell the doctors [] our helth.
    corrected: They will notify the doctors of our health.
    never-mentions: tells us more about "doctors"

  - id: a-moved-adjective-is-explained-by-its-noun
    sentence: We spend [time more] outside.
    corrected: We spend more time outside.
    rule: word-moves-to-its-noun
    mentions: before its noun
