# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: always-capitalised
    about: Words that take a capital wherever they stand.
    words: >-
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, june, july, september,
      october, november, december, english, british, american, european
