# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Caveats that the rules of several topics share.
caveats:
  - id: phrases-without-an-article
    in-general: Some common phrases have no article, like "by bus" and "at school".

  - id: a-few-and-a-number
    in-general: '"A" can come before "few" or "hundred" and a plural, as in "a few days".'

  - id: uncountable-for-a-kind
    in-general: Some of these nouns are countable for a kind or a cup, as in "a coffee" or "French cheeses".
