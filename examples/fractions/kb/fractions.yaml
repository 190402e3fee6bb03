# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# A curriculum for another subject. It takes nothing from the English one, and a marking program feeds it pointers:
#   petals-dsl explain --curriculum examples/fractions examples/fractions/answers.json
settings:
  stand-alone: true
  last-resort: Check this step again.
  labels: {see-also: Words to know, media: Watch, nothing-found: No mistakes were pointed out.}

tags:
  - id: what_happened
    about: Says what the pupil did.
    text: '{rule.reasoning}'
  - id: principle
    about: States the mathematics.
    text: '{rule.text}'
  - id: worked_example
    about: Shows the method on other numbers.
    text: 'For example, {example}'
  - id: sanity_check
    about: Shows that the answer cannot be right. Each rule has its own.
  - id: answer
    about: Gives the result.
    text: The answer is {error.fix}.

rules:
  - id: common-denominator
    ideas: denominator
    words: first, second
    text: To add fractions, first give them the same denominator.
    reasoning: You added the tops and the bottoms of {first} and {second}.
    says:
      sanity_check: A sum must be bigger than both {first} and {second}, and {error.original} is not.
    examples: 1/4 + 2/3 = 3/12 + 8/12 = 11/12

  - id: flip-to-divide
    words: divisor
    text: To divide by a fraction, turn it upside down and multiply.
    reasoning: You multiplied by {divisor} without turning it over.
    examples: 3/5 ÷ 2/7 = 3/5 × 7/2 = 21/10

  - id: lowest-terms
    verdict: optional
    ideas: numerator, denominator
    words: factor
    text: Divide the numerator and the denominator by any factor they share.
    reasoning: '{error.original} is right, but both its numbers divide by {factor}.'

ideas:
  - {id: numerator, text: The numerator is the top number. It counts the parts.}
  - {id: denominator, text: The denominator is the bottom number. It gives the size of the parts.}

map:
  - {codes: ADD_ACROSS, rule: common-denominator}
  - {codes: NO_FLIP, rule: flip-to-divide}
  - {codes: NOT_REDUCED, rule: lowest-terms}

tests:
  - id: adding-across
    sentence: 1/2 + 1/3 = [2/5]
    code: ADD_ACROSS
    words: {first: 1/2, second: 1/3}
    fix: 5/6
    rule: common-denominator
    says: what_happened, sanity_check, principle, worked_example, answer
    mentions: bigger than both 1/2 and 1/3
