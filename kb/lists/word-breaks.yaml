# yaml-language-server: $schema=../../grammar/curriculum.schema.json
lists:
  - id: split-words
    about: Single words that learners write as two or three.
    words: >-
      every one, every body, every thing, every where, some one, some body, some thing, some where, some how,
      any body, any thing, any where, no body, my self, your self, him self, her self, it self, our selves,
      your selves, them selves, an other, now a days, with out, further more, more over, there fore, where ever,
      when ever, what ever, home work, house work, week end, class room, class mates, bed room, air port, news paper,
      news papers, foot ball, basket ball, text book, text books, lap top, grand mother, grand father, grand parents,
      mean while, other wise

  - id: ends-of-split-words
    about: The last part of each of those.
    words: >-
      one, body, thing, where, how, self, selves, other, days, out, more, over, fore, ever, work, end, room, mates,
      port, paper, papers, ball, book, books, top, mother, father, parents, while, wise

  - id: joined-words
    about: Phrases that learners write as one word.
    pairs: {
      alot: a lot, abit: a bit, alittle: a little, afew: a few, infact: in fact, infront: in front, inorder: in order,
      inspite: in spite, incase: in case, ingeneral: in general, aswell: as well, atleast: at least,
      ofcourse: of course, eventhough: even though, eachother: each other, noone: no one, thankyou: thank you,
      everytime: every time, highschool: high school, hardwork: hard work, morethan: more than, upto: up to}
