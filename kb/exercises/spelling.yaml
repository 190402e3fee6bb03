# yaml-language-server: $schema=../../grammar/curriculum.schema.json
exercises:
  - id: misspelt-word-1
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: We stayed inside becuase it was cold.
    responses: We stayed inside because it was cold.
  - id: misspelt-word-2
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: My best freind lives next door.
    responses: My best friend lives next door.
  - id: misspelt-word-3
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: I did not recieve your letter.
    responses: I did not receive your letter.
  - id: misspelt-word-4
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: The garden is beatiful in spring.
    responses: The garden is beautiful in spring.
  - id: misspelt-word-5
    rules: misspelt-word
    template: correct-the-spelling
    with:
      SENTENCE: I will call you tommorow.
    responses: I will call you tomorrow.

  - id: one-word-or-separate-words-1
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: My uncle travels alot.
    responses: My uncle travels a lot.
  - id: one-word-or-separate-words-2
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: She painted the room her self.
    responses: She painted the room herself.
  - id: one-word-or-separate-words-3
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: I drink tea with out sugar.
    responses: I drink tea without sugar.
  - id: one-word-or-separate-words-4
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: We need atleast three eggs.
    responses: We need at least three eggs.
  - id: one-word-or-separate-words-5
    rules: one-word-or-separate-words
    template: correct-the-spaces
    with:
      SENTENCE: I do my home work after dinner.
    responses: I do my homework after dinner.

  - id: spelling-of-verb-endings-1
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: The children are swiming in the lake.
    responses: The children are swimming in the lake.
  - id: spelling-of-verb-endings-2
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: She is writeing a postcard.
    responses: She is writing a postcard.
  - id: spelling-of-verb-endings-3
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: The bus stoped here ten minutes ago.
    responses: The bus stopped here ten minutes ago.
  - id: spelling-of-verb-endings-4
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: I studyed for two hours last night.
    responses: I studied for two hours last night.
  - id: spelling-of-verb-endings-5
    rules: spelling-of-verb-endings
    template: correct-the-spelling
    with:
      SENTENCE: Dad is makeing some soup.
    responses: Dad is making some soup.

  - id: apostrophe-in-short-forms-1
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: I dont like loud music.
    responses: I don't like loud music.
  - id: apostrophe-in-short-forms-2
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: She isnt at work today.
    responses: She isn't at work today.
  - id: apostrophe-in-short-forms-3
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: We didnt see the sign.
    responses: We didn't see the sign.
  - id: apostrophe-in-short-forms-4
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: I think its too late now.
    responses: I think it's too late now.
  - id: apostrophe-in-short-forms-5
    rules: apostrophe-in-short-forms
    template: add-an-apostrophe
    with:
      SENTENCE: Theyre waiting outside.
    responses: They're waiting outside.

  - id: capital-at-the-start-1
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: the train leaves at six.
    responses: The train leaves at six.
  - id: capital-at-the-start-2
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: my cousin has a red bike.
    responses: My cousin has a red bike.
  - id: capital-at-the-start-3
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: where is the post office?
    responses: Where is the post office?
  - id: capital-at-the-start-4
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: It is late. we must go home.
    responses: It is late. We must go home.
  - id: capital-at-the-start-5
    rules: capital-at-the-start
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: I like this town. the people are kind.
    responses: I like this town. The people are kind.

  - id: small-letter-inside-a-sentence-1
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: Sadly, The shop was closed.
    responses: Sadly, the shop was closed.
  - id: small-letter-inside-a-sentence-2
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: The days are long in Summer.
    responses: The days are long in summer.
  - id: small-letter-inside-a-sentence-3
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: After lunch, We went for a walk.
    responses: After lunch, we went for a walk.
  - id: small-letter-inside-a-sentence-4
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: I called him, but He was busy.
    responses: I called him, but he was busy.
  - id: small-letter-inside-a-sentence-5
    rules: small-letter-inside-a-sentence
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: She stayed at home Because she was ill.
    responses: She stayed at home because she was ill.

  - id: capital-i-1
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: On Sundays i sleep late.
    responses: On Sundays I sleep late.
  - id: capital-i-2
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: My brother and i share a room.
    responses: My brother and I share a room.
  - id: capital-i-3
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: Can i open the window?
    responses: Can I open the window?
  - id: capital-i-4
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: She knows that i like cats.
    responses: She knows that I like cats.
  - id: capital-i-5
    rules: capital-i
    strict: capitals
    template: correct-the-capitals
    with:
      SENTENCE: When i was six, i had a rabbit.
    responses: When I was six, I had a rabbit.
