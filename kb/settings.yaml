# yaml-language-server: $schema=../grammar/curriculum.schema.json
settings:
  stand-alone: true
  language: en
  default-level: A2
  levels-ahead: 1
  max-words: {A1: 60, A2: 60, B1: 70, B2: 60, C1: 40, C2: 40}
  max-sentence-words: {A1: 20, A2: 22, B1: 26, B2: 30}
  last-resort: Look at this part again.
  labels:
    see-also: See also
    media: Watch or read more
    nothing-found: No errors found. The text may still have some that were not noticed.
    empty: There is no text here.
    not-english: This does not look like English, so it was not checked.
    too-misspelt: Too many words here are not in the dictionary, so this was not checked. Check the spelling first.
    focus: Start with these
    rest: The other errors
    line: line
    paragraph: paragraph
    record: record
    feedback: Your feedback
    unmarked: The parts with no comment may still have errors.
    rules: Rules to remember
    terms: Grammar words
    codes: What the codes mean
    fixed: You fixed these
    remarks: From your teacher
    notes: Notes on your text
    key-wrong: This is an error.
    key-depends: This may be an error. Check it.
    key-optional: You can change this if you like.
    key-missing: Something is missing here.
    right: Right.
    look-again: Look at the marked part again.
    try-again: Try once more, or press Enter to see the answer.
    unforeseen: This answer is not on our list. It may still be good English, so it does not count against you.
    model-answer: One right answer
    score: Right the first time
    exercise-fix: Correct the mistake, and write the whole sentence.
    exercise-form: Write one word in the gap. Use the right form of the word in brackets.
    exercise-choice: Choose the right answer for the gap.
    exercise-own: This comes from your own writing.
    doubtful: Something in this answer does not seem right. It does not count against you.
    off-task: This does not answer the exercise. Read the exercise again.
    worksheet: Practice
    worksheet-name: Name
    worksheet-key: Answers
    other-answers: Where you correct a whole sentence, other answers may be right too.
    learner: Learner
    tutor: Tutor
    ask: Type a question or its number, or press Enter to go on.
    not-understood: Sorry, I cannot answer that. Try one of these questions, or ask your teacher.
  finding:
    speller: true
    proofreader: true
    check-from: 0.65
    sure-from: 0.95
    offer-from: 0.8
    careful-below: 1
  units:
    not-yet-taught: leave-out
    in-no-unit: explain
  learner:
    half-life-days: 30
    recent-texts: 5
    mastery-uses: 4
    mastery-share: 0.8
    focus-from: 6
    focus-rules: 3
    return-after-days: [0, 1, 3, 7, 14, 30]
  ordering:
    scorer: log-odds
    beam-width: 200
    certainty-weight: 2
    proposition-cost: 1.5
    markov-weight: 2
    value-weight: 2
    brevity-weight: 1
