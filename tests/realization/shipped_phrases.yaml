# Every phrase that the built-in voices can say. Before adding one, read it with each kind of value in its slots.
formal:
  corr_elab:
  - Delete {removed}.
  - Insert {added} {place}.
  - Please add {added} {place}.
  - Please change the order to {order}.
  - Please change {old} to {new}.
  - Please remove {removed}.
  - Reorder the words as {order}.
  - Replace {old} with {new}.
  - The correct order is {order}.
  - The sentence does not need {removed}.
  - The sentence needs {added} {place}.
  - Use {new} in place of {old}.
  correction:
  - The correct form is {right}, not {wrong}.
  - This should read {right}, not {wrong}.
  - Write {right} in place of {wrong}.
  pointer-back:
  - See the rule given above, at {earlier}.
  - The same rule is given above, at {earlier}.
  - This rule is explained above, at {earlier}.
friendly:
  corr_elab:
  - Just add {added} {place}.
  - Just change the order to {order}.
  - Just change {old} to {new}.
  - Just take out {removed}.
  - 'Put the words in this order: {order}.'
  - Remember to put {added} {place}.
  - Try adding {added} {place}.
  - Try it without {removed}.
  - 'Try this order: {order}.'
  - Try {new} instead of {old}.
  - You don't need {removed}.
  - You need to add {added} {place}.
  - You need to change the order to {order}.
  - You need to change {old} to {new}.
  - You need to take out {removed}.
  - You need {new} instead of {old}.
  correction:
  - Just write {right}, not {wrong}.
  - Try {right} instead of {wrong}.
  - You need {right} here, not {wrong}.
  - You wrote {wrong}, but you need {right}.
  pointer-back:
  - It is the same rule as above, at {earlier}.
  - We looked at this rule above, at {earlier}.
  - You can find this rule above, at {earlier}.
  - You met this rule above, at {earlier}.
