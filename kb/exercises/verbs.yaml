# yaml-language-server: $schema=../../grammar/curriculum.schema.json
exercises:
  - id: third-person-s-1
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: My father (drive) to work every day.
    responses: My father drives to work every day.
  - id: third-person-s-2
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: She (watch) the news every evening.
    responses: She watches the news every evening.
  - id: third-person-s-3
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: The library (open) at nine on Mondays.
    responses: The library opens at nine on Mondays.
  - id: third-person-s-4
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: He (have) two sisters.
    responses: He has ?got two sisters.
  - id: third-person-s-5
    rules: third-person-s
    template: use-the-present-simple
    with:
      SENTENCE: Nina (study) English at school.
    responses: Nina studies English at school.

  - id: am-is-are-1
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: My parents ___ at work.
    responses: My parents are at work.
  - id: am-is-are-2
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: I ___ ready now.
    responses: I am ready now.
  - id: am-is-are-3
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: The kitchen ___ very small.
    responses: The kitchen is very small.
  - id: am-is-are-4
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: ___ you hungry?
    responses: Are you hungry?
  - id: am-is-are-5
    rules: am-is-are
    template: choose-am-is-or-are
    with:
      SENTENCE: Where ___ my glasses?
    responses: Where are my glasses?

  - id: agreement-across-words-1
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The keys to the car ___ on the table.
    responses: The keys to the car are on the table.
  - id: agreement-across-words-2
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The colour of these walls ___ too dark.
    responses: The colour of these walls is too dark.
  - id: agreement-across-words-3
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The students in my class ___ very kind.
    responses: The students in my class are very kind.
  - id: agreement-across-words-4
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The woman with the two dogs ___ my aunt.
    responses: The woman with the two dogs is my aunt.
  - id: agreement-across-words-5
    rules: agreement-across-words
    template: choose-am-is-or-are
    with:
      SENTENCE: The shops near the station ___ open late.
    responses: The shops near the station are open late.

  - id: missing-be-1
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: My brother very funny.
    responses: My brother (is | was | seems | looks | can be) very funny.
  - id: missing-be-2
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: These shoes too big for me.
    responses: These shoes (are | were | look | seem | feel) too big for me.
  - id: missing-be-3
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: There two beds in the room.
    responses: There (are | were) two beds in the room.
  - id: missing-be-4
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: I twelve years old.
    responses: I (am | was | turned) twelve years old.
  - id: missing-be-5
    rules: missing-be
    template: add-a-word
    with:
      SENTENCE: She a good driver.
    responses: She (is | was | became | seems) a good driver.

  - id: base-form-after-to-1
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: I want to going home.
    responses: I want to go home.
  - id: base-form-after-to-2
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: She decided to bought a bike.
    responses: She decided to buy a bike.
  - id: base-form-after-to-3
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: He needs to finishes his work.
    responses: He needs to finish his work.
  - id: base-form-after-to-4
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: We hope to seeing you soon.
    responses: We hope to (see | be seeing) you soon.
  - id: base-form-after-to-5
    rules: base-form-after-to
    template: correct-it
    with:
      SENTENCE: They forgot to locked the door.
    responses: They forgot to lock the door.

  - id: participle-after-have-1
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: I have (lose) my ticket.
    responses: I have lost my ticket.
  - id: participle-after-have-2
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: She has (write) three books.
    responses: She has written three books.
  - id: participle-after-have-3
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: Have you ever (eat) sushi?
    responses: Have you ever eaten sushi?
  - id: participle-after-have-4
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: They have just (arrive).
    responses: They have just arrived.
  - id: participle-after-have-5
    rules: participle-after-have
    template: choose-the-form
    with:
      SENTENCE: He had (take) the wrong train.
    responses: He had taken the wrong train.

  - id: ing-after-to-as-preposition-1
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: We look forward to (hear) from you.
    responses: We look forward to hearing from you.
  - id: ing-after-to-as-preposition-2
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: I am used to (get) up early.
    responses: I am used to getting up early.
  - id: ing-after-to-as-preposition-3
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: She is looking forward to (start) her new job.
    responses: She is looking forward to starting her new job.
  - id: ing-after-to-as-preposition-4
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: The neighbours object to (pay) for the fence.
    responses: The neighbours object to paying for the fence.
  - id: ing-after-to-as-preposition-5
    rules: ing-after-to-as-preposition
    template: choose-the-form
    with:
      SENTENCE: In addition to (teach), he writes songs.
    responses: In addition to teaching, he writes songs.

  - id: verb-needs-preposition-1
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: We often listen music in the car.
    responses: We often listen to music in the car.
  - id: verb-needs-preposition-2
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: I am waiting the bus.
    responses: I am waiting (for | on | in | by | near | beside | behind) the bus.
  - id: verb-needs-preposition-3
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: Please look this picture.
    responses: Please look (at | for | over | behind | into | under) this picture.
  - id: verb-needs-preposition-4
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: This bag belongs my sister.
    responses: This bag belongs (to | with) my sister.
  - id: verb-needs-preposition-5
    rules: verb-needs-preposition
    template: add-a-word
    with:
      SENTENCE: She did not reply my email.
    responses: She did not reply to my email.

  - id: base-form-after-modal-1
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: My sister can plays the guitar.
    responses: My sister (can play | plays) the guitar.
  - id: base-form-after-modal-2
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: You should sees a doctor.
    responses: You should see a doctor.
  - id: base-form-after-modal-3
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: We will going by train.
    responses: We (will go | will be going | are going) by train.
  - id: base-form-after-modal-4
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: He could not found his hat.
    responses: He could not find his hat.
  - id: base-form-after-modal-5
    rules: base-form-after-modal
    template: correct-it
    with:
      SENTENCE: Must I wearing a tie?
    responses: Must I (wear | be wearing) a tie?

  - id: no-be-before-simple-verb-1
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: I am know the answer.
    responses: I (know | knew | do know) the answer.
  - id: no-be-before-simple-verb-2
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: We are agree with the plan.
    responses: We (agree | are in agreement) with the plan.
  - id: no-be-before-simple-verb-3
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: He is want a new phone.
    responses: He (wants | wanted) a new phone.
  - id: no-be-before-simple-verb-4
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: They were went home early.
    responses: They (went | were going) home early.
  - id: no-be-before-simple-verb-5
    rules: no-be-before-simple-verb
    template: correct-it
    with:
      SENTENCE: You are need a ticket.
    responses: You (need | needed | will need | do need) a ticket.
