# yaml-language-server: $schema=../grammar/curriculum.schema.json
# The words of the learner's page in the browser.
settings:
  page:
    title: Check your writing
    write: Type or paste your English here.
    check: Check my writing
    edit: Change my text
    new: New text
    found: Places to look at
    wrong: Error
    depends: Check the meaning
    optional: Your choice
    previous: Back
    next: Next
    close: Close
    reveal: Show the answer
    fix: Fix it
    undo: Undo
    onward: Go on
    done: Fixed
    try-first: Let me try to correct the errors myself first.
    bring-back: Bring my text back
    arrows: The arrow keys go from error to error. Enter opens one.
    hint: Give me a hint
    correct: Correct it yourself
    own-repair: Correct the sentence here.
    check-repair: Check my sentence
    repaired: That is right. You corrected it yourself.
    still-wrong: This is not right yet.
    untouched: You have not changed the sentence yet.
    replaced: That is a different sentence. Keep your sentence, and change only what is wrong.
    unsure: Your words are in the text now, but I am not sure that they are right. Check that they say what you mean.
    altered: Changed
    all-done: You have changed every marked place.
    ask: Ask a question
    own-question: Or type your question.
    practise: Practise
    another: Another exercise
    send: Send
    too-long: This text is too long. Check one part at a time.
    changed: Your text had to be checked again. Please choose the error once more.
    offline: There was no answer. Your text is still here. Please try again.
    bad-link: This link does not work. Ask your teacher for a new one.
    hints-only: Your teacher has chosen hints only. Try to find the answer yourself.
    language: Language of the explanations
    once-more: Try once more.
