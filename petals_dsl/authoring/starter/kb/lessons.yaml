# yaml-language-server: $schema=../grammar/curriculum.schema.json
# What your learners read. Everything here is added to the built-in curriculum.
# Put text in 'single quotes' if it starts with a {slot} or a quote, or has a colon in it.

# To leave out built-in entries, remove the "#" from the next two lines.
# switch-off:
#   plans: show-an-example

tests:                                    # "petals-dsl check" runs these
  - id: chat-spelling-is-explained
    sentence: We went home [coz] it was late.
    rule: no-chat-spelling
    fix: because
    mentions: text messages

lists:
  - id: chat-spelling                     # a look-up table for rules/errors.petals
    pairs: {coz: because, cuz: because, plz: please, thx: thanks, ppl: people}

rules:
  - id: no-chat-spelling
    class: spelling
    level: A2
    text: In school work, write every word in full.
    reasoning: We only write "{word}" in text messages.      # {word} is named by the malrule
    examples:
      - Please call me tomorrow.

  # To change a built-in rule, give its id and only the fields you want to change:
  # - id: base-form-after-do
  #   examples: Did Amina finish her project?
