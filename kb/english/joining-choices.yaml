# yaml-language-server: $schema=../../grammar/curriculum.schema.json
rules:
  - id: meaning-of-a-conjunction
    name: What a conjunction means
    category: CONJ
    level: A2
    check-from: 0.95
    verdict: depends
    ideas: conjunction
    text: A conjunction shows how two ideas go together.
    meaning:
      - when: not exists(new) and following.starts-sentence
        text: After the other changes, a new sentence starts here, so "{old}" is not needed to join the parts.
      - when: not exists(new) and exists(reworded-next)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}. Here it goes as part of a larger change, because the words after it change too.'
      - when: not exists(new) and error.verdict = "wrong"
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}.'
      - when: not exists(new)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}. Check if the new sentence is clear without it.'
      - when: old is ["because", "since", "as"] and new is ["because", "since", "as"]
        text: Both "{old.lower}" and "{new.lower}" can give a reason. "Since" and "as" can also be about time.
      - when: exists(old) and conjunction-meaning(old.lower) = conjunction-meaning(new.lower)
        text: '"{capitalise(old)}" {conjunction-meaning(old.lower)}, and so does "{new.lower}".'
      - '"{capitalise(old)}" {conjunction-meaning(old.lower)}. "{capitalise(new)}" {conjunction-meaning(new.lower)}.'
      - '"{capitalise(new)}" {conjunction-meaning(new.lower)}. Use it here if that is what you mean.'

  - id: starting-with-and-or-but
    name: Starting a sentence with And or But
    category: CONJ
    level: A2
    verdict: optional
    ideas: conjunction
    text: A sentence can start with "And", "But" or "So", but in essays many writers do not do this often.
    reasoning:
      - when: joiner.starts-sentence
        text: This sentence can stand without "{joiner}" at its start.
      - After the other changes, a new sentence starts here. It can stand without "{joiner}".

  - id: because-of-or-due-to
    name: Because of and due to
    category: PREP
    level: B1
    requires: meaning-of-a-conjunction
    verdict: depends
    text: Both "because of" and "due to" give a reason before a noun. "Due to" is more formal.
    meaning: Here "{old} {old.next}" is only reworded, and the meaning stays the same.

  - id: optional-that
    name: That after think, say and know
    category: PREP
    level: A2
    verdict: optional
    ideas: clause
    text: After words like "think", "say" and "sure", you can often use "that" or leave it out.
    reasoning:
      - when: error.change = "add"
        text: Here "that" helps the reader to see where the idea after "{leader}" starts.
      - The idea after "{leader}" can start with no "that".
    examples:
      - I hope (that) you can come.

  - id: that-before-a-clause
    name: That before a clause
    category: PREP
    level: B1
    check-from: 0.95
    requires: optional-that
    verdict: depends
    ideas: clause
    text: '"That" can join a clause to the words before it. In writing, it often makes a sentence easier to follow.'
    meaning: Here it shows that a part with its own subject and verb starts at "{start}".
    examples:
      - The trouble is that we have no map.

  - id: so-or-so-that
    name: So and so that
    category: PREP
    level: B1
    requires: meaning-of-a-conjunction
    verdict: depends
    ideas: conjunction
    text: '"So that" usually gives the aim of an action. "So" alone can give an aim or a result.'
    meaning: Use "{joiner.lower} that" here if the next part says why someone does something.
    examples:
      - I ran so that I could catch the bus.

  - id: that-before-a-result
    name: That after so and an adjective
    category: PREP
    level: B1
    requires: optional-that
    verdict: depends
    text: After words like "so tired", "that" can start the result. People often leave it out when they speak.
    meaning: With "that", the next part is clearly the result of "so {quality}".
    examples:
      - It was so dark that we got lost.

  - id: that-before-a-question-word
    name: No that before a question word
    class: extra-word
    category: PREP
    level: B1
    requires: optional-that
    ideas: question-word
    text: A word like "what", "how" or "why" can join a question to a verb like "know", with no "that".
    reasoning: Here "{opener}" already joins the two parts.
    hint: How many joining words come after "{joiner.previous}"? How many do you need?
    examples:
      - Nobody knows why he left.

  - id: if-or-whether
    name: If and whether
    category: PREP
    level: B1
    requires: meaning-of-a-conjunction
    verdict: depends
    ideas: conjunction
    text: Both "if" and "whether" can report a yes-or-no question. For a simple condition, use "if".
    meaning:
      - when: old is "if" and old.next is ["to", "or"]
        text: Right before "{old.next}", we use "whether".
      - when: old is "if" and old.previous is class "ADP" and old.previous is not role "compound:prt"
        text: After a preposition like "{old.previous}", we usually use "whether".
      - when: old is "if"
        text: '"Whether" shows clearly that there are two possibilities.'
      - In a reported question, "{old}" is more formal.
    examples:
      - I asked whether the shop was open.

  - id: if-for-an-open-question
    name: If or whether for an open question
    category: PREP
    level: B1
    requires: optional-that
    verdict: depends
    ideas: conjunction
    text: After words like "know" and "ask", "if" or "whether" starts a yes-or-no question. "That" starts a statement.
    meaning: Use "{new}" after "{asking}" if the answer could be yes or no.
    examples:
      - I don't know if she is coming.

  - id: such-as-before-examples
    name: Such as
    class: missing-word
    category: PREP
    level: A2
    text: To give examples, use "such as", not "such" alone.
    reasoning: Here examples come after "{opener}".
    phrase: such as
    examples:
      - We grow fruit such as apples.
