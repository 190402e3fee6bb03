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
    done: Fixed
    ask: Ask a question
    own-question: Or type your question.
    practise: Practise
    another: Another exercise
    send: Send
    too-long: This text is too long. Check one part at a time.
    changed: The lessons have changed. Please check your text again.
    offline: There was no answer. Your text is still here. Please try again.
    bad-link: This link does not work. Ask your teacher for a new one.
    hints-only: Your teacher has chosen hints only. Try to find the answer yourself.
    once-more: Try once more.
