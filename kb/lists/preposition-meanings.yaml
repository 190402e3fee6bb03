# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: preposition-sense
    about: The main meaning of each preposition, to follow the word "shows".
    pairs:
      about: the topic
      above: that something is higher
      according: where an idea comes from
      across: that something reaches from one side to the other
      after: that something is later
      against: the opposite side
      along: that something follows a line
      among: that someone or something is in a group
      amongst: that someone or something is in a group
      around: that something is on all sides, or in many parts
      as: the job or use that someone or something has
      at: a point in space or time
      before: that something is earlier
      behind: what is at the back, or what is the cause
      below: that something is lower
      beside: that one thing is next to another
      besides: that you are adding something
      between: a link or a space from one thing to another
      beyond: that something is further away
      by: who does something, or how
      concerning: the topic
      despite: that something did not stop the action
      down: a move to a lower place
      during: the time or event in which something happens
      except: what is left out
      for: a purpose, or who something is meant for
      from: where something comes from or starts
      in: that something is inside
      inside: that something is in the inner part
      into: a move to the inside
      like: that two things are similar
      near: that something is not far from a place
      nearby: that something is close, but it has no noun after it
      of: what something belongs to or is part of
      off: a move away
      on: that something is on a surface
      onto: a move to a surface
      outside: that something is not in a place
      over: that something is above
      per: how much there is for each one
      regarding: the topic
      since: when something started
      than: that two things are not equal
      through: a move from one end to the other
      throughout: that something is in every part
      till: when something stops
      to: where something goes
      toward: a direction
      towards: a direction
      under: that something is below
      unlike: that two things are different
      until: when something stops
      upon: that something is on a surface
      via: the way that something goes or is done
      with: that people or things are together
      within: that something is inside a limit
      without: that something is missing

  - id: preposition-sense-by-setting
    about: What a preposition shows before each kind of noun that `setting-of-preposition` names.
    pairs:
      along road: a move along a road or a path
      at event: the event where something happens
      at level: a speed, a price or a level
      at place: where something happens
      at point: a point in time
      at time: when something happens
      by action: how something is done
      by person: who does something
      by point: the latest time for something
      by way: how something is done
      by time: the latest time for something
      down road: a move along a road or a path
      for action: a purpose or a reason
      for event: what something is meant for
      for group: who something is meant for
      for length: how long something continues
      for person: who is helped or affected
      for place: what something is meant for
      for reason: why something happens
      for subject: what something is meant for
      for text: what something is meant for
      for thing: what something is meant for
      for time: the time that something is meant for
      from action: what something comes from
      from person: who something comes from
      from point: when something starts
      from time: when something starts
      in action: the activity that you are talking about
      in container: that something is inside
      in day: a longer time in which something happens
      in event: that someone or something is part of an event
      in group: the group that someone is part of
      in length: how much time something takes, or how soon it happens
      in place: that someone or something is inside a place
      in point: a longer time in which something happens
      in subject: the subject or activity
      in text: which text or picture has something in it
      in time: a longer time in which something happens
      in way: how something is done
      into container: a move to the inside
      into place: a move to the inside
      on day: the day when something happens
      on point: the day when something happens
      on road: that something is on a road
      on screen: the screen or service that someone uses
      on surface: that something is on a surface
      on time: the day when something happens
      over length: the whole of a time, from start to end
      over time: the whole of a time, from start to end
      since point: when something started
      since time: when something started
      through action: how something is done
      through place: a move from one end to the other
      through thing: how something is done
      through time: the whole of a time, from start to end
      till point: when something stops
      till time: when something stops
      to event: where someone or something goes
      to person: who gets something
      to place: where someone or something goes
      to point: when something ends
      to time: when something ends
      until point: when something stops
      until time: when something stops
      with person: who someone or something is together with

  - id: prepositions-with-one-main-sense
    about: Prepositions whose main meaning fits nearly every sentence.
    words:
      about, across, after, among, amongst, around, as, before, behind, beside, besides, between, concerning, despite,
      during, except, from, inside, like, near, outside, per, regarding, throughout, toward, towards, unlike, via,
      within, without

  - id: nouns-for-flat-things
    about: Things that writing, people or objects are "on".
    words:
      floor, wall, ceiling, roof, table, desk, shelf, page, paper, envelope, card, ticket, list, menu, map, board,
      sign, poster, label, road, street, path, ground, grass, beach, island, planet, cloud, stage, screen, face,
      head, bus, train, plane, ship, boat, bike, horse, chair, sofa, bed, cover, advertisement

  - id: nouns-for-points
    about: Small places that people are "at".
    words:
      door, entrance, exit, gate, desk, table, counter, checkout, corner, stop, crossroads, window, border

  - id: nouns-for-containers
    about: Things that people or objects are "in".
    words:
      car, taxi, vehicle, box, bag, pocket, bottle, cup, glass, tent, cabin, flat, apartment, water, sea, ocean, lake,
      air, ground, soil, body, mind, head, brain, fridge, cupboard, drawer, wallet, nature, space

  - id: nouns-for-groups
    about: Groups that people are "in".
    words:
      group, team, family, army, company, community, band, crowd, audience, government, organisation, organization,
      class

  - id: verbs-of-carrying
    about: Verbs for making someone or something move to a place.
    words:
      take, bring, send, put, carry, deliver, throw, push, pull, lead, get, run, jump, fall, climb, pour, invite,
      transport

  - id: verbs-with-many-prepositions
    about: Verbs so common that a preposition near them says little about the verb.
    words:
      take, get, give, go, come, live, start, begin, see, keep, work, stay, stand, run, play, bring, make, do, say,
      show, call, meet, leave, drive, fly, move, buy, cook, read, study, plan, end, act, train, sing

  - id: adjectives-with-to-or-for
    about: Adjectives that take "to" or "for" before a person, with little change of meaning.
    words:
      important, interesting, useful, helpful, beneficial, essential, vital, crucial, valuable, necessary, dangerous,
      harmful, available, attractive, acceptable, new, boring, exciting, strange, special, comfortable, uncomfortable

  - id: prepositions-with-the-same-meaning
    about: Pairs of prepositions that often mean the same, some only before one kind of noun.
    words:
      on upon, upon on, till until, until till, toward towards, towards toward, among amongst, amongst among,
      round around, around round, about regarding, regarding about, about concerning, concerning about, under beneath,
      beneath under, under underneath, underneath under, in inside, inside in, in within, within in, through via,
      via through, in at place, at in place, in during time, during in time, in over time, over in time,
      during over time, over during time, by through action, through by action, by through thing, through by thing,
      on down road, down on road, on along road, along on road, down along road, along down road, until to time,
      to until time, till to time, to till time
