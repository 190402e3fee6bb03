# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: preposition-sense
    about: What each preposition usually shows. Each completes the sentence '"In" ...'.
    pairs:
      about: gives the topic
      above: means higher than
      according: gives the source of an idea
      across: means from one side to the other
      after: means later than
      against: shows the opposite side
      along: means following a line, like a road
      among: means in a group
      amongst: means in a group
      around: means on all sides, or in many parts
      as: gives the job or use that someone or something has
      at: points to a place, an event, a time or a level
      before: means earlier than
      behind: means at the back of, or being the cause of
      below: means lower than
      beside: means next to
      besides: means as well as
      between: links two or more separate things
      beyond: means further than
      by: shows who does something, or how it is done
      concerning: gives the topic
      despite: shows that something did not stop the action
      down: means to a lower place, or along
      during: means inside a time or an event
      except: leaves something out
      for: shows a purpose, or who or what something is meant for
      from: shows where something comes from or starts
      in: puts something inside a place, a time, a group or an area of life
      inside: means in the inner part of something
      into: shows a move to the inside, or a change to something new
      like: means similar to
      near: means not far from
      nearby: means not far away, and usually has no noun after it
      of: shows what something belongs to, or what it is about
      off: means away from
      on: shows a surface, a day or a topic
      onto: shows a move to a surface
      outside: means not in
      over: means above, covering, or all through
      per: means for each
      regarding: gives the topic
      since: gives the time when something started
      than: comes before the second of two things that are not equal
      through: means from one end to the other, or by way of
      throughout: means in every part of
      till: gives the time when something stops
      to: shows where something goes, or who or what it reaches
      toward: shows a direction
      towards: shows a direction
      under: means below, or controlled by
      unlike: means different from
      until: gives the time when something stops
      upon: is a formal word for "on"
      via: means by way of
      with: means together, having or using
      within: means inside the limits of
      without: means not having, or not doing

  - id: preposition-sense-of-time
    about: What each preposition shows before a time.
    pairs:
      at: gives a point in time
      by: means not later than
      for: says how long, or what time something is meant for
      from: gives the time when something starts
      in: puts something inside a longer time
      of: shows which time something belongs to
      on: is for days and dates
      over: means from the start to the end of a time
      through: means from the start to the end of a time
      to: gives the time when something ends
      within: means before the end of a time
      about: means not exactly
      around: means not exactly

  - id: preposition-sense-of-place
    about: What each preposition shows before a place or an event.
    pairs:
      at: shows the place or event where something happens
      by: means next to
      in: means inside a place, or being part of an event
      into: shows a move to the inside
      of: shows which place or event something belongs to
      on: usually means on a surface
      to: shows where someone or something goes
      over: means above, or in every part of

  - id: preposition-sense-of-person
    about: What each preposition shows before a person.
    pairs:
      by: shows who does the action
      for: shows who is helped or affected
      from: shows who gives or sends something
      of: shows who something belongs to, or which group it is part of
      to: shows who gets something, or who has a feeling about it
      with: shows who is together with someone or something

  - id: preposition-sense-of-action
    about: What each preposition shows before an -ing form.
    pairs:
      by: shows how something is done
      for: gives a purpose or a reason
      from: shows a cause, or what is stopped
      in: shows the activity in which something is true
      of: says which action the word before it is about
      on: can give the action that time, money or thought goes to

  - id: prepositions-with-the-same-meaning
    about: Pairs of prepositions that often mean the same.
    words:
      on upon, upon on, till until, until till, toward towards, towards toward, among amongst, amongst among,
      round around, around round, about regarding, regarding about, about concerning, concerning about,
      under beneath, beneath under, under underneath, underneath under, in inside, inside in, in within, within in,
      through via, via through
