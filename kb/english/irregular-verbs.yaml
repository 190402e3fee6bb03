# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: irregular-past
    name: Irregular verbs
    class: verb-form
    category: VERB:INFL
    level: A1
    ideas: irregular-verb, past-simple, past-participle
    text: Irregular verbs do not follow the -ed rule. You need to learn their forms.
    caveats: two-past-forms
    reasoning: 'The verb "{plain}" is irregular. Its three forms are "{plain}", "{past-form(plain)}" and "{participle-form(plain)}".'
    examples:
      - We saw a film and then went home.
      - He took my pen.

  - id: spelling-of-verb-endings
    name: Spelling with -ing and -ed
    class: spelling
    category: VERB:INFL
    level: A1
    ideas: ing-form, past-simple
    text: When you add -ing or -ed, the end of some verbs changes, but others stay the same.
    reasoning:
      - when: ends-with(plain, "ie") and ends-with(error.fix, "ying")
        text: 'The verb "{plain}" ends in "ie", which becomes "y" before -ing.'
      - when: ends-with(plain, "e") and ends-with(verb, "ing") and not starts-with(error.fix, plain)
        text: 'The verb "{plain}" loses its last "e" before -ing, and no other letter changes.'
      - when: ends-with(plain, "e") and ends-with(verb, "ed")
        text: 'The verb "{plain}" already ends in "e", so it only adds "d".'
      - when: ends-with(plain, "y") and ends-with(error.fix, "ied")
        text: 'The verb "{plain}" ends in a consonant and "y", so the "y" becomes "i" before -ed.'
      - when: ends-with(plain, "y")
        text: 'The verb "{plain}" keeps its "y" before this ending.'
      - when: ends-with(plain, "c") and starts-with(error.fix, "{plain}k")
        text: 'The verb "{plain}" ends in "c", so it adds "k" before the ending.'
      - when: starts-with(verb, "{plain}{last-letter(plain)}") and plain in verbs-weak-at-the-end
        text: 'We do not say the last part of "{plain}" strongly, so its "{last-letter(plain)}" does not double.'
      - when: lower-case(error.fix) = "{plain}ing" or lower-case(error.fix) = "{plain}ed"
        text: 'The verb "{plain}" does not change. Just add the ending.'
      - when: plain in verbs-strong-at-the-end
        text: >-
          "{capitalise(plain)}" ends in one vowel and one consonant, and we say its last part strongly.
          So it doubles the "{last-letter(plain)}".
      - when: length(plain) <= 4 and not contains(plain, "qu")
        text: 'The short verb "{plain}" ends in one vowel and one consonant, so it doubles the "{last-letter(plain)}".'
      - 'The verb "{plain}" doubles its last letter before the ending.'
    hint: Look at the last letters of "{plain}". What happens to them before the ending?
    examples:
      - We stopped running and started walking.
      - She is making tea.

map:
  - codes: m-regularised-verb
    rule: irregular-past
  - codes: m-verb-ending-spelling
    rule: spelling-of-verb-endings
