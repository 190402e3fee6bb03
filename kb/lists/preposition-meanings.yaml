# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: preposition-sense
    about: What each preposition usually shows. Each completes the sentence "In can ...".
    pairs:
      about: give the topic
      above: mean higher than
      according: give the source of an idea
      across: mean from one side to the other
      after: mean later than
      against: show the opposite side
      along: mean following a line, like a road
      among: mean in a group
      amongst: mean in a group
      around: mean on all sides, or in many parts
      as: give the job or use that someone or something has
      at: point to a place, an event, a time or a level
      before: mean earlier than
      behind: mean at the back of, or being the cause of
      below: mean lower than
      beside: mean next to
      besides: mean as well as
      between: link two or more separate things
      beyond: mean further than
      by: show who does something, or how it is done
      concerning: give the topic
      despite: show that something did not stop the action
      down: mean to a lower place, or along
      during: mean inside a time or an event
      except: leave something out
      for: show a purpose or a reason, or who or what something is meant for
      from: show where something comes from or starts
      in: show that something is inside a place, a group or a situation
      inside: mean in the inner part of something
      into: show a move to the inside, or a change to something new
      like: mean similar to
      near: mean not far from
      nearby: mean not far away, usually with no noun after it
      of: show what something belongs to, is part of, or is about
      off: mean away from
      on: show a surface or a topic
      onto: show a move to a surface
      outside: mean not in
      over: mean above, covering, or all through
      per: mean for each
      regarding: give the topic
      since: give the time when something started
      than: come before the second of two things that are not equal
      through: show how something is done, or mean from one end to the other
      throughout: mean in every part of
      till: give the time when something stops
      to: show where something goes, or who or what it reaches
      toward: show a direction
      towards: show a direction
      under: mean below, or controlled by
      unlike: mean different from
      until: give the time when something stops
      upon: mean the same as "on"
      via: mean by way of
      with: mean together, having, or using
      within: mean inside the limits of
      without: mean not having, or not doing

  - id: preposition-sense-of-time
    about: What each preposition shows before a time.
    pairs:
      at: give a point in time
      by: mean not later than
      for: say how long, or what time something is meant for
      from: give the time when something starts
      in: put something inside a longer time
      of: show which time something belongs to
      on: give the day when something happens
      over: mean from the start to the end of a time
      through: mean from the start to the end of a time
      to: give the time when something ends
      within: mean before the end of a time
      about: mean not exactly
      around: mean not exactly

  - id: preposition-sense-of-place
    about: What each preposition shows before a place or an event.
    pairs:
      at: show the place or event where something happens
      by: mean next to
      in: mean inside a place, or being part of an event
      into: show a move to the inside
      of: show that something belongs to a place or an event
      on: mean on a surface
      to: show where someone or something goes
      over: mean above, or in every part of

  - id: preposition-sense-of-person
    about: What each preposition shows before a person.
    pairs:
      by: show who does the action
      for: show who is helped or affected
      from: show who gives or sends something
      of: show who something belongs to, or which group it is part of
      to: show who gets something, or who has a feeling about it
      with: show who is together with someone or something

  - id: preposition-sense-of-action
    about: What each preposition shows before an -ing form.
    pairs:
      by: show how something is done
      for: give a purpose or a reason
      from: show a cause, or what is stopped
      in: name the activity that you are talking about
      of: say which action the word before it is about
      on: give the action that time, money or thought goes to

  - id: nouns-for-flat-things
    about: Things that writing, people or objects are "on".
    words:
      floor, wall, ceiling, roof, table, desk, shelf, page, paper, envelope, card, ticket, list, menu, map, board,
      sign, poster, label, road, street, path, ground, grass, beach, island, planet, cloud, stage, screen, face,
      head, bus, train, plane, ship, boat, bike, horse, chair, sofa, bed, cover, advertisement

  - id: prepositions-with-the-same-meaning
    about: Pairs of prepositions that often mean the same.
    words:
      on upon, upon on, till until, until till, toward towards, towards toward, among amongst, amongst among,
      round around, around round, about regarding, regarding about, about concerning, concerning about,
      under beneath, beneath under, under underneath, underneath under, in inside, inside in, in within, within in,
      through via, via through
