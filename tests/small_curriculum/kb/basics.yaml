settings:
  stand-alone: true
  last-resort: Look again.
  labels: {see-also: See also, media: Watch, nothing-found: Nothing found.}
  max-sentence-words: {A1: 15}
tags:
  - id: rule
    text: '{rule.text}'
  - id: reason
    text: '{rule.reasoning}'
  - id: example
    text: 'For example: "{example}"'
  - id: fix
    text: Change "{error.original}" to "{error.fix}".
lists:
  - id: easy-long-words
    words: example
