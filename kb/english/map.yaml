# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# Codes that only name a kind of error. Codes for one rule stand beside that rule.
map:
  # ERRANT's types
  - {codes: "ADJ", rule: general-adjective}
  - {codes: "ADJ:FORM", rule: general-comparison}
  - {codes: "ADV", rule: general-adverb}
  - {codes: "CONJ", rule: general-conjunction}
  - {codes: "CONTR", rule: general-short-form}
  - {codes: "DET", rule: general-determiner}
  - {codes: "MORPH", rule: general-word-form}
  - {codes: "NOUN", rule: general-noun}
  - {codes: "NOUN:INFL", rule: general-noun-ending}
  - {codes: "NOUN:NUM", rule: general-noun-number}
  - {codes: "NOUN:POSS", rule: general-possessive}
  - {codes: "ORTH", rule: general-letters-and-spaces}
  - {codes: "PART", rule: general-particle}
  - {codes: "PREP", rule: general-preposition}
  - {codes: "PRON", rule: general-pronoun}
  - {codes: "PUNCT", rule: general-punctuation}
  - {codes: "SPELL", rule: general-spelling}
  - {codes: "VERB", rule: general-verb}
  - {codes: "VERB:FORM", rule: general-verb-form}
  - {codes: "VERB:INFL", rule: general-verb-ending}
  - {codes: "VERB:SVA", rule: general-agreement}
  - {codes: "VERB:TENSE", rule: general-tense}
  - {codes: "WO", rule: general-word-order}
  - {codes: "OTHER, UNK", rule: general-change}
  - {codes: "R:OTHER", rule: general-wording}
  - {codes: "M:OTHER, M:NOUN, M:VERB, M:ADJ, M:ADV", rule: general-added-words}
  - {codes: "U:OTHER, U:NOUN, U:VERB, U:ADJ, U:ADV", rule: general-removed-words}

  # A spelling checker only knows that a word is not in its list, and its first suggestion is a guess.
  - codes: >-
      MORFOLOGIK_RULE_EN_US, MORFOLOGIK_RULE_EN_GB, MORFOLOGIK_RULE_EN_AU, MORFOLOGIK_RULE_EN_CA,
      MORFOLOGIK_RULE_EN_NZ, MORFOLOGIK_RULE_EN_ZA, MORFOLOGIK_RULE_EN, HUNSPELL_RULE, HUNSPELL_NO_SUGGEST_RULE
    rule: word-unknown-to-checker
    trust-fix: false
