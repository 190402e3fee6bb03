# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What words mean, in a beginner's words. Give two words the same gloss only if either can stand in the other's place.
lists:
  - id: verb-gloss
    about: It completes "This verb usually means ...".
    prose: true
    pairs:
      abandon: leave for ever, or stop doing
      absorb: take in
      accept: say yes to something
      access: get into or reach
      accompany: go somewhere with someone
      accomplish: succeed in doing something, after hard work
      accuse: say that someone did something wrong
      achieve: succeed in doing something, after hard work
      acquire: get something, often with effort
      act: do something, or play a part
      adapt: change to fit a new situation
      add: put something with something else
      address: speak to, or deal with
      adjust: change to fit a new situation
      admire: think that someone or something is very good
      admit: agree that something is true, or let someone in
      adopt: take something as your own
      advertise: tell people about something, to sell it
      advise: tell someone what you think they should do
      affect: cause a change in someone or something
      afford: have enough money or time for something
      agree: have the same opinion, or say yes
      aim: plan to reach
      allow: let someone do something
      alter: make or become different
      amaze: surprise very much
      amuse: make someone smile or laugh
      analyse: study the parts of something
      analyze: study the parts of something
      announce: tell people some news
      annoy: make someone a little angry
      answer: say or write something back
      anticipate: expect something and get ready for it
      apologise: say that you are sorry
      apologize: say that you are sorry
      appeal: attract someone, or ask strongly
      appear: start to be seen, or seem
      apply: ask for a job or a place, or put something to use
      appreciate: see the value of something, or be thankful for it
      approach: come near
      approve: say officially that something is good
      argue: give reasons for an idea, or speak angrily
      arise: start to happen
      arrange: plan something and make it ready
      arrest: take someone to the police station
      arrive: get to a place
      ask: put a question, or say that you want something
      assess: judge how good something is
      assign: give someone a task
      assist: help
      associate: connect in your mind
      assume: think that something is true, without proof
      assure: tell someone that something is sure
      attach: join one thing to another
      attack: try to hurt
      attain: succeed in getting
      attempt: try
      attend: go to a class or an event
      attract: make someone interested, or make them come
      avoid: keep away from something
      await: wait for something
      balance: keep two things equal
      ban: say that something is not allowed
      bear: put up with something hard
      beat: do better than another player or team
      become: start to be
      beg: ask very strongly
      begin: do the first part of something
      behave: act in a good or a bad way
      believe: feel sure that something is true
      belong: be someone's, or be in the right place
      benefit: help, or be helped
      bite: cut with the teeth
      blame: say that someone caused something bad
      block: stop something from passing
      book: ask someone to keep a seat or a room for you
      boom: grow very fast
      boost: make something higher or better
      bore: make someone lose interest
      borrow: take something, and give it back later
      bother: give someone trouble or worry
      break: damage something so that it is in pieces or does not work
      breathe: take air in and out
      bring: carry something or someone here
      build: make something by putting parts together
      burn: be on fire, or damage with fire
      buy: get something by paying for it
      calculate: find a number by using maths
      call: phone someone, or give a name
      cancel: say that something will not happen
      care: feel that something is important
      carry: hold something and take it with you
      catch: stop and hold something, or be in time for it
      cause: make something happen
      cease: stop
      celebrate: do something special for a happy event
      change: make or become different
      charge: ask a price
      chat: talk in a friendly way
      cheat: break the rules to win
      check: see if something is right
      choose: take the one that you want from a group
      claim: say that something is true, or is yours
      clean: remove dirt
      climb: go up
      close: stop being open
      collapse: fall down suddenly
      collect: bring things together
      combat: fight against a problem
      combine: put together
      comment: give an opinion
      commit: do something wrong, or promise
      communicate: share information with others
      commute: travel to work and back
      compare: see how things are the same or different
      compel: force
      compensate: give something to balance a loss
      compete: try to do better than others
      complain: say that you are not happy about something
      complete: finish all of something
      complicate: make something harder to understand or do
      comprehend: understand
      concentrate: give all your attention to one thing
      concern: be about something, or worry someone
      conclude: decide after thinking, or end
      conduct: organise and do
      confirm: say or show that something is sure
      confuse: make something hard for someone to understand
      connect: join one thing to another
      conserve: keep something from being lost or wasted
      consider: think carefully about something, or see it in some way
      consist: be made of
      construct: make something by putting parts together
      consult: ask for advice
      consume: eat, drink or use up
      contact: write to someone or phone them
      contain: have something inside
      continue: not stop
      contradict: say the opposite of
      contribute: give or add a part
      control: have power over something
      convey: make an idea known
      convince: make someone believe something
      cook: make food ready with heat
      cooperate: work together
      cope: manage in a hard situation
      copy: make or do the same thing
      correct: make right
      cost: have a price
      count: find how many
      cover: put something over, or include
      crash: hit something hard
      create: make something new
      criticise: say what is bad about something
      criticize: say what is bad about something
      cross: go from one side to the other
      cry: have tears in your eyes
      cure: make an illness go away
      cut: divide with something sharp, or make less
      damage: break or harm a thing
      dare: be brave enough to do something
      debate: discuss both sides of a question
      decide: make a choice after thinking
      declare: say in a clear or official way
      decline: become less
      decrease: become less
      dedicate: give time or effort to
      defeat: do better than another player or team
      defend: keep someone or something safe from an attack
      define: say exactly what something means
      delay: make something late
      delete: take out something written
      deliver: take something to a person or place
      demand: ask for something very strongly
      demonstrate: show clearly
      deny: say that something is not true
      depart: leave
      depend: be decided by something else
      depress: make someone very sad
      describe: say what someone or something is like
      deserve: have earned something by what you did
      design: plan how something will look or work
      desire: want strongly
      destroy: damage something so badly that it is gone
      determine: decide, or find out
      develop: grow, or make something new or better over time
      devote: give time or effort to
      die: stop living
      differ: be different
      diminish: become or make less
      disagree: have a different opinion
      disappear: go out of sight, or stop existing
      disappoint: be less good than someone hoped
      discourage: make someone want to do something less
      discover: find or learn something for the first time
      discuss: talk about something with others
      dislike: not like
      display: put where people can see it
      distract: take someone's attention away
      distribute: give things out to many people
      disturb: stop someone from working or resting
      divide: cut into parts
      donate: give to help others
      doubt: not feel sure
      drag: pull something heavy
      draw: make a picture with a pen or a pencil
      dream: see things in your sleep, or hope for something
      dress: put clothes on
      drink: take liquid into your mouth
      drive: control a car
      drop: let something fall, or go down quickly
      earn: get something by working for it
      ease: make less hard or painful
      eat: take in food
      educate: teach someone over many years
      eliminate: remove completely
      emerge: come out or appear
      emit: send out gas, light or sound
      emphasise: show that something is important
      emphasize: show that something is important
      employ: pay someone to work for you
      enable: make it possible for someone to do something
      encounter: meet by chance
      encourage: make someone want to do something
      end: come or bring to a stop
      endanger: put in danger
      engage: take part, or keep someone interested
      enhance: make better
      enjoy: get pleasure from something
      enlarge: make bigger
      enrol: join a course
      enroll: join a course
      ensure: make sure that something happens
      enter: go into a place, or take part in a competition
      entertain: give people something to enjoy
      escape: get away
      establish: start something that will last
      estimate: guess a number or a size
      evaluate: judge how good something is
      evolve: change slowly over time
      examine: look at something very carefully
      exceed: be more than
      exchange: give one thing and get another
      excite: make someone feel happy and full of energy
      exclude: leave out
      exercise: move your body to stay healthy
      exhaust: make very tired, or use all of something
      exhibit: show in public
      exist: be real or present
      expand: become or make bigger
      expect: think that something will happen
      experience: have something happen to you
      explain: make something clear
      explode: burst with a loud noise
      explore: look around a place or a subject to learn about it
      export: sell to another country
      expose: leave without cover or protection
      express: show a feeling or an idea
      extend: make longer or wider
      extract: take out
      face: have to deal with something
      fail: not succeed
      fall: go down
      fear: be afraid of
      feature: have as an important part
      feed: give food to
      feel: have a feeling or an opinion
      fight: use force or effort against someone or something
      figure: think that something is true
      fill: make full
      finance: give the money for something
      find: get, see or learn something, often after looking
      finish: come or bring to a stop
      fit: be the right size
      fix: make something work again
      fluctuate: go up and down many times
      fly: move through the air
      focus: give all your attention to one thing
      follow: go after, or do what a rule says
      forbid: say that something is not allowed
      force: make someone do what they do not want to do
      forget: not remember
      forgive: stop being angry with someone
      form: make or start to exist
      found: start a company or a group
      freeze: turn to ice
      frustrate: upset someone by stopping their plans
      fulfil: do what was promised or hoped for
      fulfill: do what was promised or hoped for
      function: work
      fund: give the money for something
      gain: get more of something useful
      gather: bring things together
      generate: produce
      govern: rule a country
      graduate: finish your studies
      grant: give something officially
      grasp: hold firmly, or understand
      greet: say hello to
      grip: hold tightly
      grow: get bigger
      guarantee: promise that something will happen
      guess: give an answer without being sure
      guide: show someone the way
      handle: deal with something
      hang: fix something from above
      happen: take place
      harm: have a bad effect on someone or something
      hate: dislike very much
      heal: become or make well again
      hear: get sounds or news through your ears
      heat: make hot
      help: make something easier for someone
      hesitate: wait because you are not sure
      hide: put or stay where nobody can see
      highlight: draw attention to
      hire: pay someone to work for you
      hit: touch hard and fast
      hold: have, keep in your hands, or organise an event
      hope: want something that you think is possible
      hunt: chase animals to catch them
      hurt: cause or feel pain
      identify: find or say what something is
      ignore: pay no attention to something
      illustrate: show with a picture or an example
      imagine: make a picture in your mind
      imitate: copy
      impact: cause a change in someone or something
      implement: put a plan into action
      imply: show an idea without saying it
      import: buy from another country
      impress: make someone admire you
      improve: make or become better
      include: have as one part
      incorporate: make something a part of a whole
      increase: become or make more
      indicate: point to a fact
      influence: cause a change in someone or something
      inform: give someone facts officially
      injure: hurt someone's body
      insist: say firmly that something must be so
      inspire: give someone an idea or the wish to do something
      install: put in and make ready to use
      intend: have a plan to do something
      interact: talk or do things with others
      interfere: get in the way
      interpret: explain or understand the meaning
      interrupt: stop someone who is speaking or working
      introduce: bring in something new, or help people to meet
      invent: make something that did not exist before
      invest: put money or time into something, to get more later
      investigate: try to find the facts
      invite: ask someone to come
      involve: have as a needed part
      irritate: make someone a little angry
      isolate: keep apart from others
      join: become part of a group, or go with others
      judge: form an opinion about someone or something
      jump: push yourself up into the air
      justify: give a good reason for
      keep: continue to have or do
      kill: make someone or something die
      know: have something in your mind already
      lack: not have enough of something
      land: come down to the ground
      last: continue for some time
      laugh: make the sound that shows something is funny
      launch: start something new, or send into space
      lay: put something down flat
      lead: go in front, or have a result
      learn: get new knowledge or a new skill
      leave: go away, or let something stay
      lend: give something, and get it back later
      lessen: make or become less
      lie: be flat, or say something false
      lift: move something up
      like: think that something is nice
      limit: keep something below a level
      link: join one thing to another
      listen: pay attention to a sound
      live: be alive, or have your home somewhere
      locate: put something in a place, or find where it is
      look: turn your eyes to something, or seem
      lose: stop having something, or not win
      love: like very much
      lower: make something less
      maintain: keep something at the same level or in good condition
      manage: succeed in something hard, or be in charge
      manufacture: make in a factory
      mark: put a sign on something, or give it a grade
      marry: become husband or wife
      master: learn to do very well
      match: be the same, or go well together
      matter: be important
      mean: have a meaning or a result
      measure: find the size of something
      meet: come together with someone
      memorise: learn something so that you can repeat it exactly
      memorize: learn something so that you can repeat it exactly
      mend: make something work again
      mention: say something in a few words
      mind: feel unhappy about
      mislead: make someone believe something false
      miss: be too late for something, or feel sad without it
      misunderstand: understand wrongly
      mix: put different things together
      modify: make or become different
      monitor: watch over time
      motivate: give someone a reason to try
      move: go or put in a different place
      need: have to have something
      neglect: give too little care to
      note: notice something, point it out or write it down
      notice: see or hear something and know that it is there
      notify: give someone facts officially
      obey: do what a person or a rule says
      observe: watch carefully
      obtain: get something, often with effort
      occupy: fill or use a place or time
      occur: take place
      offer: say that you will give or do something
      open: stop being closed
      operate: work, or make a machine work
      oppose: be against
      order: ask for food or goods, or tell someone what to do
      organise: plan something and make it ready
      organize: plan something and make it ready
      outweigh: be more important than
      overcome: succeed against a problem
      overwhelm: be too much for someone
      owe: have to pay something back
      own: have something that belongs to you
      pack: put things in a bag or box
      paint: put colour on, or make a picture
      participate: take part
      pass: go by, or succeed in a test
      pay: give money for something
      perceive: notice or see in a certain way
      perform: do a task, or act or play for people
      permit: allow
      persuade: get someone to agree, by giving reasons
      pick: take the one that you want from a group
      place: put
      plan: decide what you will do, and how
      play: take part in a game, make music or act a part
      point: show where something is
      pollute: make air, water or land dirty
      pose: cause a problem or a danger
      possess: have something that belongs to you
      postpone: move something to a later time
      practice: do something often to get better at it
      practise: do something often to get better at it
      praise: say good things about
      predict: say what will happen
      prefer: like one thing more than another
      prepare: make or get ready
      prescribe: say which medicine someone must take
      present: show or give something to people
      preserve: keep something as it is
      press: push
      pretend: act as if something is true when it is not
      prevent: stop something from happening
      print: put words on paper by machine
      proceed: go on
      produce: make or grow something
      progress: move forward or get better
      prohibit: say that something is not allowed
      promise: say that you will surely do something
      promote: help something to grow or to sell
      propose: put forward a plan
      protect: keep someone or something safe
      protest: say strongly that you disagree
      prove: show that something is true
      provide: give what someone needs
      publicize: make something known to many people
      publish: print something or put it online for people to read
      pull: move something towards you
      punish: make someone suffer for doing wrong
      purchase: buy
      pursue: follow or try to reach
      push: press something away, or put pressure on someone
      qualify: have what is needed
      question: ask about, or doubt
      quit: stop doing something
      quote: repeat someone's exact words
      raise: make something go up, or bring up a child
      reach: get to a place or a level
      react: act because of something
      read: look at words and understand them
      realise: start to understand something
      realize: start to understand something
      recall: remember
      receive: get something that is given or sent
      reciprocate: do the same for someone in return
      recognise: know someone or something again, or accept that it is true
      recognize: know someone or something again, or accept that it is true
      recommend: say that something is a good choice
      record: keep sound, pictures or facts for later
      recover: get well again
      recycle: make waste into something new
      reduce: make something less
      refer: mention or point to
      reflect: show, or think carefully
      refund: give money back
      refuse: say that you will not do or take something
      refute: prove that something is wrong
      regard: think of in a certain way
      register: put a name on an official list
      regret: feel sorry about something
      regulate: control with rules
      reject: say no to an idea or an offer
      relate: show or have a connection
      relax: rest and become calm
      release: let go
      relieve: make pain or worry less
      rely: need or trust
      remain: continue to be
      remark: say what you think or notice
      remember: have something in your mind from the past
      remind: help someone to remember
      remove: take something away
      rent: pay to use something for a time
      repair: make something work again
      repeat: say or do again
      replace: put a new thing in the place of another
      reply: say or do something as an answer
      report: tell people what has happened
      represent: stand for something, or speak for someone
      request: ask for something politely
      require: need something, or make it a rule
      rescue: save someone from danger
      resemble: look like
      reserve: ask someone to keep a seat or a room for you
      resist: fight against
      resolve: find the answer to a problem
      respect: have a good opinion of someone, or treat them well
      respond: say or do something as an answer
      rest: stop work for a time
      restore: bring back to how it was
      restrict: keep something below a level
      retain: keep
      retire: stop working because of age
      return: go back or give back
      reveal: show something that was hidden
      review: look at again
      revise: study again, or change
      reward: give something for good work
      ride: travel on a bike or a horse, or in a vehicle
      rise: go up
      risk: put in danger
      rob: take things from a person or a place by force
      ruin: make a good thing bad
      run: move fast on foot, or manage
      rush: go or do too quickly
      sacrifice: give something up to get something more important
      satisfy: give someone what they want or need
      save: keep something for later, or keep it from harm
      scare: make afraid
      search: look carefully for something
      see: notice with your eyes, or understand
      seek: try to find or get something
      seem: look or sound as if it is so
      select: take the one that you want from a group
      sell: give something for money
      send: make something go to another place
      separate: keep or move things apart
      serve: give food or help to people
      settle: start to live somewhere, or end a problem
      share: have or use something with others
      shock: surprise someone in a bad way
      shop: go to buy things
      shout: speak very loudly
      show: let someone see or know something
      sign: write your name
      sing: make music with your voice
      sit: rest on a seat
      skip: leave out, or not go to
      sleep: rest with your eyes closed
      smell: notice with your nose
      socialise: spend free time with people
      socialize: spend free time with people
      solve: find the answer to a problem
      speak: use your voice or a language
      specialise: work mostly on one subject
      specialize: work mostly on one subject
      spend: use money or time
      spoil: make a good thing bad
      spread: reach more places or people
      stand: be on your feet
      start: do the first part of something
      state: say something clearly or officially
      stay: not leave, or not change
      steal: take a thing that is not yours
      stick: fix with glue, or stay in one place
      stimulate: make more active
      stop: not continue
      store: keep for later
      strengthen: make stronger
      stress: show that something is important
      strive: try very hard
      struggle: try hard to do something difficult
      study: spend time learning about something
      submit: give work or a form to be checked
      substitute: use in place of something else
      succeed: do what you tried to do
      suffer: feel pain or have trouble
      suggest: give an idea for someone to think about
      suit: be right for someone
      summarise: give the main points
      summarize: give the main points
      supervise: watch people to see that they work well
      supply: give people things that they need
      support: help someone, or agree with an idea
      suppose: think that something is true, without proof
      surprise: do what someone did not expect
      surround: be all around
      survive: stay alive
      sustain: keep something going
      swap: give one thing and get another
      switch: change from one to another
      tackle: try to deal with
      talk: have a conversation
      teach: help someone to learn
      tend: usually do something
      test: try something to see how good it is
      thank: say that you are grateful
      think: use your mind, or have an opinion
      threaten: say that you will do harm, or put in danger
      throw: send through the air
      tolerate: accept something that you do not like
      touch: put your hand on something
      train: teach or practise a skill
      transfer: move to another place
      transform: change completely
      translate: change into another language
      transmit: send or pass on
      transport: carry to another place
      travel: go from one place to another
      treat: act towards someone in some way, or give medical care
      trust: believe that someone is good and honest
      try: make an effort, or test something new
      turn: move to face another way
      uncover: find something that was hidden
      undergo: experience a change or a treatment
      underline: draw a line under, or show as important
      understand: know what something means, or why it is so
      undertake: take on a job or a duty
      unite: join together
      update: add the newest facts
      urge: advise strongly
      use: do something with a thing, for a purpose
      utilise: use
      utilize: use
      validate: show that something is right
      value: think that something is important
      vanish: go out of sight, or stop existing
      vary: be different at different times
      verify: check that something is true
      view: look at, or think of in a certain way
      visit: go to see a person or a place
      volunteer: offer to help without pay
      vote: show your choice in an election
      wait: stay until something happens
      wake: stop sleeping
      walk: go on foot
      want: feel that you would like something
      warn: tell someone about a danger
      wash: clean with water
      waste: use something badly
      watch: look at something for some time
      weaken: make or become less strong
      wear: have clothes on
      weigh: find or have a weight
      welcome: greet someone who arrives
      widen: make wider
      win: come first, or get a prize
      wish: want something, often when it is not likely
      withdraw: take out or take back
      witness: see something happen
      wonder: ask yourself
      work: do a job, or run as it should
      worry: keep thinking about a problem
      write: put words on paper or a screen
      yell: speak very loudly

  - id: noun-gloss
    about: It completes "This noun usually means ...".
    prose: true
    pairs:
      ability: being able to do something
      access: the way or right to reach something
      accident: something bad that happens by chance
      accommodation: a place to stay or live
      accomplishment: something good that you did by hard work
      account: a record or a report
      achievement: something good that you did by hard work
      act: one thing that someone does
      action: something that someone does
      activity: something that you spend time doing
      actor: a person who plays a part in a film or a play
      admission: being let into a place, or the price of it
      adult: a person who is no longer a child
      advance: a step forward
      advantage: a good side of something
      adventure: an exciting thing that you do
      advertisement: a text or a film that tries to sell something
      advice: ideas about what someone should do
      age: how old someone is, or a time in history
      agency: a business that arranges things for others
      agreement: a shared opinion or promise
      aid: help
      aim: what you are trying to do
      alternative: another thing that you can choose
      ambition: a strong wish to succeed
      amount: how much there is of something
      analysis: a careful study
      anger: the feeling of being angry
      announcement: news that is given to everyone
      answer: what you say to a question, or the way out of a problem
      anxiety: a feeling of worry
      apartment: a home on one floor of a building
      apology: saying that you are sorry
      appearance: the way that someone or something looks
      appliance: a machine for the home
      application: a written request, or a use
      appointment: a time that you agree to see someone
      approach: a way of doing something
      area: a part of a place or of a subject
      argument: a reason for an opinion, or an angry talk
      arrangement: a plan that is made with someone
      article: a piece of writing in a newspaper or online
      artist: a person who makes art or music
      aspect: one side of a subject
      assignment: a piece of work that you are given
      assistance: help
      assumption: something believed without proof
      athlete: a person who does sport
      atmosphere: the feeling of a place, or the air round the earth
      attempt: a try
      attention: careful looking, listening or thinking
      attitude: the way that you think and feel about something
      attraction: something that people like to visit
      audience: the people who watch or listen to a show
      author: a person who writes books or articles
      authority: the power to decide
      autograph: a famous person's name, written for a fan
      award: a prize for good work
      background: what is behind, or someone's past
      band: a group that plays music
      bank: a place that keeps money, or the side of a river
      barrier: something that stops people
      basis: the facts or ideas that something is built on
      basket: an open container that you carry
      bay: a part of the sea with land round it
      beginning: the first part
      behavior: the way that someone acts
      behaviour: the way that someone acts
      belief: something that you feel sure is true
      bench: a long seat
      benefit: a good side of something
      bill: a paper that shows what you must pay
      book: pages with a cover, for reading
      booth: a very small closed space for one person
      border: the line between two countries
      box: a thing with straight sides to keep things in
      brand: the name that a company gives to its products
      break: a short rest
      brochure: a thin book that advertises something
      budget: the money that you plan to spend
      building: a place with walls and a roof
      burden: a heavy load or duty
      business: buying and selling, or a company
      cabinet: a cupboard
      camp: a place where people stay in tents or huts
      campaign: a set of planned actions for one aim
      camping: staying in a tent
      capacity: how much something can hold or do
      career: the jobs that you do through your working life
      carpet: a soft cover for a floor
      carrier: a person or a company that carries things
      case: one example or situation
      cash: money in coins and notes
      category: a group of things of one kind
      cause: what makes something happen
      celebrity: a famous person
      century: a hundred years
      ceremony: a formal public event
      challenge: something new and hard to do
      chance: a time when you can do something, or how likely something is
      character: a person in a story, or what someone is like
      characteristic: a typical part of someone or something
      chart: a picture that shows numbers
      childhood: the time when you are a child
      choice: one of the things that you can choose
      circumstance: a fact that affects a situation
      citizen: a person who belongs to a country or a city
      city: a big town
      claim: a statement that may not be true
      class: a group of students, or a time when they are taught
      classmate: someone in your class
      client: a person who pays for a service
      climate: the usual weather of a place over many years
      clothes: the things that you wear
      clothing: the things that people wear
      club: a group that meets for an activity, or a place to dance
      clue: a sign that helps you to find an answer
      coach: someone who trains a team, or a bus for long trips
      coast: the land beside the sea
      coin: a piece of metal money
      coincidence: two things that happen together by chance
      colleague: someone that you work with
      collection: a group of things kept together
      college: a place to study after school
      comfort: feeling relaxed, with no pain or trouble
      comment: something that you say to give an opinion
      commercial: an advertisement on TV or radio
      commitment: a promise, or something that you must do
      communication: sharing news or ideas
      community: the people who live in one place or share something
      company: a business that sells things or services
      comparison: looking at how things differ
      compensation: money given for a loss
      competition: an event where people try to win
      complaint: saying that you are not happy about something
      component: one part of a machine or a system
      concept: a general idea
      concern: a worry
      concert: a show of music
      conclusion: the end, or what you decide after thinking
      condition: the state that something is in, or something that must be true first
      conference: a big meeting with talks
      confidence: feeling sure of yourself
      conflict: a serious disagreement
      connection: a link between things
      conscience: your sense of right and wrong
      consequence: a result, often a bad one
      construction: the work of building
      consumer: a person who buys and uses things
      consumption: how much people use or eat
      content: what is inside something
      contest: an event where people try to win
      context: the situation around something
      contrast: a clear difference
      contribution: something that you give or add
      convenience: being easy to use
      conversation: a talk between people
      cost: the money that you need for something
      costume: special clothes for a play or a party
      country: a place like Spain or Japan
      countryside: land outside towns
      course: a set of lessons
      coworker: someone that you work with
      crash: an accident in which a vehicle hits something
      creativity: the ability to have new ideas
      crime: an act that is against the law
      criminal: a person who breaks the law
      crisis: a time of great difficulty
      criticism: words that say what is bad about something
      crowd: a large group of people in one place
      culture: the way of life and the art of a group
      curiosity: the wish to know
      custom: something that a group of people has long done
      customer: a person who buys something
      damage: harm to a thing
      danger: the chance of harm
      data: facts and numbers
      day: 24 hours, or the time when it is light
      deal: an agreement
      debate: a discussion of both sides of a question
      debt: money that you must pay back
      decade: ten years
      decision: what you choose after thinking
      decline: a fall in amount or quality
      decrease: a fall in amount
      definition: words that say what something means
      degree: what you get when you finish university, or a unit or a level
      delay: a time of waiting because something is late
      demand: how much people want something
      description: words that say what something is like
      desire: a strong wish
      destination: the place that you are going to
      detail: one small fact
      determination: a strong wish not to give up
      development: growth or change over time
      device: a small machine
      diet: the food that you usually eat
      difference: the way that things are not the same
      difficulty: something that is hard to do
      direction: the way that something moves or points
      director: a person who leads a company or makes a film
      disadvantage: a bad side of something
      disappointment: sadness that something is less good than you hoped
      disaster: a very bad event
      discount: money taken off a price
      discovery: finding something that was not known
      discussion: a serious talk about a subject
      disease: an illness, often one with a name
      dish: a plate, or one kind of cooked food
      distance: the space between two places
      distraction: something that takes your attention away
      district: a part of a town or country
      diversity: having many different kinds
      document: an official paper
      donation: something given to help others
      doubt: a feeling of not being sure
      drawback: a bad side of something
      dream: what you see in your sleep, or something that you hope for
      duty: something that you must do
      economy: a country's system of money and trade
      education: teaching and learning
      effect: the change that something causes
      effort: hard work to do something
      element: one basic part
      emergency: a sudden danger
      emission: gas that is sent into the air
      emotion: a strong feeling
      emphasis: special importance
      employee: a person who works for a company
      employer: a person or a company that gives people work
      energy: the power to move or work
      engineer: a person who designs machines, roads or bridges
      enjoyment: pleasure from doing something
      entertainment: shows and other things that people enjoy
      enthusiasm: strong interest and pleasure
      entrance: the way into a place
      environment: the natural world, or what is around you
      equipment: the things that you need for an activity
      era: a long period in history
      error: something that is not done correctly
      essay: a short piece of writing on one subject
      event: something that happens, or is planned for people to go to
      evidence: facts that help to show what is true
      exam: an important test
      examination: a formal test
      example: one thing that shows what others are like
      excuse: a reason that you give for doing something wrong
      exercise: moving to keep fit, or a task for practice
      exhibition: a public show of art or objects
      exit: the way out
      expectation: what you think will happen
      expense: money that you spend
      experience: what you have done or lived through
      experiment: a test in science
      expert: a person who knows a lot about something
      explanation: words that make something clear
      expression: a word or phrase, or the look on a face
      extent: how far something goes
      fabric: cloth
      face: the front of your head
      facility: a building or equipment for an activity
      fact: something that is known to be true
      factor: one of the things that cause a result
      factory: a building where things are made
      faculty: a part of a university, or its teachers
      failure: not succeeding
      faith: strong belief
      fame: being known by many people
      fan: someone who likes a star or a team very much
      fare: the price of a journey
      fashion: the style that is popular at one time
      fault: being the cause of a problem, or something wrong with a thing
      fear: the feeling of being afraid
      feature: a typical part of someone or something
      fee: money that you pay for a service
      feedback: comments on how well someone did
      feeling: something that you feel, like joy or fear
      festival: a set of shows or a time of celebration
      field: a piece of open land, or a subject of work or study
      figure: a number or a shape
      fine: money that you pay for breaking a rule
      fire: flames and heat
      firm: a business that sells things or services
      fitness: being strong and healthy
      flavor: the taste of a food or a drink
      flavour: the taste of a food or a drink
      flight: a journey by plane
      fluctuation: going up and down
      flyer: a sheet of paper that advertises something
      folder: a cover for papers
      food: what people and animals eat
      force: strength that is used on something
      foreigner: a person from another country
      form: a kind or a shape, or a paper to fill in
      fortune: luck, or a lot of money
      freedom: being free to do what you want
      friend: someone that you know well and like
      friendship: being friends
      fuel: something that is burnt for power
      fun: pleasure from something that you enjoy
      function: what something is for
      furniture: things like tables, chairs and beds
      future: the time that will come
      game: something that you play
      gap: an empty space between two things
      generation: all the people of about the same age
      gift: something that you give to someone
      goal: what you are trying to do
      goods: things that are made to be sold
      government: the people who run a country
      grade: a result in a test, or a year at school
      graph: a drawing that shows numbers
      ground: the surface that we walk on outside
      group: some people or things together
      growth: getting bigger
      guest: a person who is invited, or who stays in a hotel
      guidance: help and advice
      guide: someone who shows you a place
      habit: something that you often do
      habitat: the natural home of an animal or plant
      happiness: feeling happy
      harm: damage or hurt
      health: how well your body is
      height: how tall or high something is
      hobby: something that you do for fun in your free time
      holiday: time away from work or school
      home: the place where you live
      homework: school work that you do at home
      hour: sixty minutes
      house: a building that people live in
      household: the people in one home
      housework: cleaning and other work in the home
      human: a person, not an animal or a machine
      idea: a thought or a plan
      identity: who someone is
      illness: being ill
      image: a picture, or the way that people see someone
      imagination: the ability to make pictures in your mind
      impact: the change that something causes
      importance: how much something matters
      impression: the idea that you get of something
      improvement: a change that makes something better
      incident: one event, often a bad one
      income: the money that someone gets
      increase: a rise in amount
      individual: one person
      industry: the making of goods, or one kind of business
      influence: the power to change someone or something
      information: facts about something
      ingredient: one of the things that a food is made from
      inhabitant: a person who lives in a place
      injury: harm to a part of the body
      innovation: a new idea or method
      inspiration: something that gives you new ideas
      institution: a large organisation, like a bank or a university
      instruction: words that tell you what to do
      instrument: a thing for making music, or a tool for exact work
      intelligence: the ability to learn and understand
      intention: what you plan to do
      interaction: talking or doing things with others
      interest: wanting to know more about something
      interior: the inside
      interview: a meeting where someone is asked questions
      introduction: the first part, or the first meeting
      invention: something new that someone has made
      investigation: a careful search for the facts
      investment: money put in to make more money
      invitation: a request to come
      issue: a subject or a problem that people talk about
      item: one thing in a list or a group
      job: the work that you are paid for, or one task
      journey: going from one place to another
      kind: a group of things that are alike
      kitchen: the room where you cook
      knowledge: what you know
      labor: hard work, or the people who do it
      labour: hard work, or the people who do it
      lack: not having enough
      land: ground that is not under water
      landscape: what you see across an area of land
      language: the words that the people of a country use
      law: a rule of a country
      leader: the person in charge
      leaflet: a printed sheet of information
      lecture: a long talk that teaches something
      leisure: free time
      lesson: a time when a teacher teaches, or something that you learn
      letter: a written message, or a sign like A or B
      level: how high or how good something is
      liberty: being free to do what you want
      library: a place to borrow books
      life: the time or the way that someone lives
      lifestyle: the way that someone lives
      limit: the most that is allowed
      limitation: something that stops you from doing more
      lobby: the entrance hall of a building
      location: where something is
      loss: no longer having something
      luck: good or bad things that come by chance
      luxury: something expensive that you do not need
      machine: a thing with moving parts that does work
      magazine: a thin book with articles that comes out every week or month
      majority: more than half
      mall: a large building with many shops
      management: the control of a business or a task
      manager: a person who is in charge at work
      manner: the way in which something is done
      manufacturer: a company that makes things
      mark: a spot, or a score at school
      market: a place or a chance to buy and sell
      material: what something is made from
      matter: a subject or a problem
      meal: breakfast, lunch or dinner
      meaning: the idea that something gives
      measure: an action to solve a problem
      medicine: something that you take when you are ill, or the work of doctors
      meeting: a time when people come together to talk
      member: a person who belongs to a group
      memory: something that you remember, or the power to remember
      message: information that you send to someone
      method: a planned way of doing something
      mind: the part of you that thinks
      minority: less than half
      mission: an important task
      mistake: something that is not done correctly
      model: a type, a small copy, or an example to follow
      moment: a very short time
      money: what you use to pay for things
      mood: how you feel at one time
      motivation: the wish to do something
      motive: a reason for doing something
      movement: a change of place
      mystery: something that nobody can explain
      nation: a country and its people
      nature: plants, animals and the world that people did not make
      need: something that you must have
      neighbor: a person who lives near you
      neighborhood: the area round your home
      neighbour: a person who lives near you
      neighbourhood: the area round your home
      network: people or things that are joined together
      news: new information
      newspaper: printed pages of news
      noise: a loud or unwanted sound
      note: a short piece of writing
      notice: a written message for everyone
      notion: an idea
      novel: a long story in a book
      number: a word or a sign for counting, or how many there are
      object: a thing that you can see and touch
      objection: a reason against something
      objective: what you are trying to do
      obligation: something that you must do
      observation: watching something carefully
      obstacle: something that is in your way
      occasion: a time when something happens
      occupation: the kind of work that someone does
      offer: saying that you will give something, or a low price
      office: a room where people work at desks
      opinion: what you think about something
      opportunity: a good time to do something
      option: one of the things that you can choose
      organisation: a group with one purpose
      organization: a group with one purpose
      outcome: what happens because of something
      oven: the box that you bake food in
      owner: the person that something belongs to
      pace: speed
      pain: the feeling when something hurts
      paper: what you write on, or a newspaper
      parent: a mother or a father
      part: one piece of a whole
      participant: someone who takes part
      partner: someone that you work or live with
      passage: a short part of a text
      passenger: a person who travels in a vehicle but does not drive
      passion: a very strong feeling or interest
      path: a narrow way for walking
      patience: the ability to wait calmly
      patient: someone who is treated by a doctor
      pattern: the way that something is repeated
      payment: money that is paid
      peak: the highest point
      percentage: how big a part of the whole is
      performance: a show, or how well someone does something
      period: a length of time
      permission: being allowed to do something
      personality: what someone is like as a person
      perspective: a way of thinking about something
      phase: one stage in a process
      phenomenon: something that happens and can be studied
      photo: a picture made with a camera
      photograph: a picture made with a camera
      photographer: a person who takes photos
      photography: the activity of taking photos
      phrase: a small group of words
      piece: a part of something
      place: an area, a building or a position
      plan: what you have decided to do
      pleasure: a happy feeling
      point: one idea, or an exact place or time
      policy: a plan or a set of rules
      politician: a person who works in politics
      politics: the work of governing
      pollution: dirt in the air, water or land
      population: all the people or animals in a place
      position: where something is, or a job
      possibility: something that may happen
      potential: the ability to develop
      poverty: being poor
      power: control over others, or energy
      practice: doing something often to get better
      preference: liking one thing more than another
      preparation: getting ready
      present: something that you give to someone
      presentation: a talk to a group
      pressure: a force that pushes on someone or something
      price: the money that you pay for something
      principle: a basic rule or belief
      priority: the thing that matters most
      privacy: being free from other people's attention
      prize: what a winner gets
      problem: something that causes trouble
      procedure: the official way to do something
      process: a set of steps or changes
      product: a thing that is made to be sold
      production: making things
      profession: the kind of work that someone does
      professor: a teacher at a university
      profit: the money that a business gains
      program: a plan of events, a show or a piece of software
      programme: a plan of events, a show or a piece of software
      progress: getting better or nearer to a goal
      project: a planned piece of work
      promotion: a move to a higher job, or advertising
      proof: something that shows that a thing is true
      property: something that you own
      proportion: how big a part of the whole is
      proposal: a plan that is suggested
      protection: keeping something safe
      publicity: attention from newspapers and television
      punishment: what someone suffers for doing wrong
      pupil: a child at school
      purpose: what something is done for
      qualification: an exam that you have passed
      quality: how good something is, or one side of what it is like
      quantity: how much there is
      question: something that you ask
      range: a set of different things of one kind
      rate: a level, or how fast or how often something happens
      reaction: what you do because of something
      reality: the way that things really are
      reason: why something happens or is done
      receipt: a paper that shows you paid
      recipe: instructions for cooking
      recommendation: advice about what is best
      reduction: making something smaller
      refund: money that is paid back to you
      region: a large part of a country or of the world
      regulation: an official rule
      relation: a connection between things
      relationship: the way that people or things are connected
      relative: a person in your family
      relief: the good feeling when a worry ends
      reply: what you say or do as an answer
      report: a text that gives facts about something
      reputation: what people think of someone
      request: asking for something politely
      requirement: something that is needed
      research: careful study to find new facts
      resident: a person who lives in a place
      resource: something useful that people have, like water or money
      respect: a good opinion of someone
      response: what you say or do as an answer
      responsibility: something that it is your job to do
      rest: a time to relax, or the part that is left
      restriction: a rule that limits something
      result: what happens because of something
      review: a report that gives an opinion
      reward: something that you get for doing well
      right: something that you are allowed to do or have
      risk: the chance that something bad will happen
      road: what cars drive on
      role: the part that someone or something plays
      route: the way from one place to another
      routine: the things that you do in the same order every day
      rule: something that says what you must do
      safety: being free from danger
      salary: pay for a month or a year
      sale: selling, or a time of lower prices
      satisfaction: pleasure at getting what you wanted
      scene: a part of a film or a play, or the place where something happens
      scenery: the natural things that you see around you
      schedule: a list of the times when things happen
      scheme: an official plan
      scholar: a person who studies a subject deeply
      school: a place where people, mostly children, are taught
      science: the study of the natural world
      scientist: a person who works in science
      score: the points in a game or test
      search: looking for something
      seat: a place to sit
      secret: something that only a few people know
      section: one part of something
      sector: one part of the economy
      security: protection from crime or attack
      sense: a meaning or a feeling
      series: several things that follow one another
      service: help or work that is done for people
      session: a period for one activity
      setting: the place and time of something
      shape: the form of the outside of something
      share: how much of a whole someone or something has
      shock: a bad surprise
      shop: a place that sells things
      shortage: a time when there is not enough of something
      show: something that people watch on a stage or a screen
      sickness: being ill
      sight: being able to see, or something that you see
      sightseeing: visiting famous places
      sign: something that shows or tells you something
      signature: your name as you write it on a form
      site: a place used for something
      situation: what is happening at one time and place
      size: how big something is
      skill: something that you have learnt to do well
      snack: a little food between meals
      society: people living together, as a whole
      soil: the earth that plants grow in
      solution: the answer to a problem
      sort: a group of things that are alike
      sound: something that you hear
      source: where something comes from
      space: an empty area, or what is beyond the Earth
      speaker: a person who is talking
      specialist: a person who works on one subject only
      species: one kind of animal or plant
      spectator: a person who watches a sport or an event
      speech: a talk to a group of people
      speed: how fast something goes
      spot: a small mark, or a place
      staff: the people who work somewhere
      stage: one step in a process, or where actors stand
      standard: a level of quality
      state: a condition, or a part of a country
      statement: something that is said or written
      status: a position compared with others
      step: one move or one part of a process
      store: a place that sells things
      story: words that tell about real or invented events
      stove: a thing that you cook on
      stranger: a person that you do not know
      strategy: a plan for reaching a goal
      street: a road in a town
      strength: how strong someone is, or a good point
      stress: worry from having too much to deal with
      structure: the way that parts are put together
      struggle: a long, hard effort
      student: a person who studies
      style: a way of doing or making something
      subject: something that you study or talk about
      success: doing what you tried to do
      suggestion: an idea for someone to think about
      sum: an amount of money, or a total
      summary: a short text with the main points
      supply: an amount that is ready to use
      support: help
      surface: the outside or top of something
      surroundings: everything around you
      survey: a set of questions that many people are asked
      symbol: a sign that stands for something
      system: a set of parts that work together
      talent: a natural skill
      target: what you try to reach
      task: a piece of work
      taste: a flavour, or what you like
      tax: money that people pay to the government
      teacher: a person who helps others to learn
      team: a group that plays or works together
      technique: a planned way of doing something
      technology: machines and methods that come from science
      teenager: a person from 13 to 19 years old
      tendency: the general way that things are going
      term: a word, or a part of the school year
      test: a set of questions or checks
      text: written words
      theme: the main idea of a story or an event
      theory: an idea that tries to explain something
      thief: a person who steals
      thought: an idea in your mind
      threat: something that may cause harm
      ticket: a paper that shows that you have paid
      timetable: a list of the times when things happen
      tire: the rubber ring around a wheel
      tool: a thing that helps you to do a job
      topic: what you talk or write about
      tour: a trip to see several places
      tourist: a person who visits a place for fun
      town: a place with many houses, smaller than a city
      trade: buying and selling
      tradition: something that people have done for a very long time
      traffic: the cars and other vehicles on a road
      training: learning the skills for a job or a sport
      trait: a part of someone's character
      transport: ways of moving people or things
      transportation: ways of moving people or things
      travel: going from place to place
      treatment: medical care, or the way that you act towards someone
      trend: the general way that things are going
      trip: going to a place and coming back
      trolley: a container on wheels that you push
      trouble: problems or worry
      truth: what is true
      type: a group of things that are alike
      tyre: the rubber ring around a wheel
      understanding: knowing what something means
      unemployment: having no job
      university: a place where you study for a degree
      usage: the way something is used
      use: a purpose, or using something
      user: a person who uses something
      vacation: time away from work or school
      value: how much something is worth
      variety: many different kinds
      vehicle: a car, a bus or another thing that carries people
      venue: the place for an event
      version: one form of something
      victim: a person who is hurt by something
      victory: winning
      view: what you can see, or an opinion
      viewer: a person who watches television or a video
      viewpoint: what you think about something
      village: a very small town in the country
      violence: actions that hurt people
      vision: being able to see, or an idea of the future
      visitor: a person who comes to see a place or a person
      voice: the sound that you make when you speak
      volunteer: someone who helps without pay
      wage: pay for an hour or a week
      waste: things that are thrown away, or bad use
      way: how you do something, or how you get somewhere
      weakness: a bad point
      wealth: a lot of money
      weather: sun, rain and wind at one time
      wheel: a round part that turns
      wisdom: good sense from experience
      word: a group of letters with a meaning
      work: what you do in a job or with effort
      worker: a person who does a job
      workplace: the place where you work
      world: the Earth and its people
      writer: a person who writes books or articles
      youngster: a young person
      youth: the time when you are young, or young people

  - id: adjective-gloss
    about: It completes "This adjective usually means ...".
    prose: true
    pairs:
      'false': not true
      'true': agreeing with the facts
      able: having the skill or the chance
      absolute: complete
      academic: about school or university study
      acceptable: good enough
      accessible: easy to reach
      accurate: correct in every detail
      active: doing a lot
      actual: real
      additional: more than there was before
      adequate: enough
      advanced: at a high level
      adventurous: ready to try new and exciting things
      affordable: cheap enough for people to buy
      afraid: feeling fear
      aggressive: ready to attack
      alive: living
      alone: with no one else
      alternative: able to replace another
      amazing: very good indeed
      ambitious: wanting very much to succeed
      ancient: from a very long time ago
      angry: feeling that you want to shout at someone
      annoyed: a little angry
      annoying: making you a little angry
      annual: happening once a year
      anxious: worried and afraid
      apparent: easy to notice, or seeming to be true
      appealing: attractive or interesting
      appropriate: right for a person or a situation
      artificial: made by people
      ashamed: feeling bad about something wrong that you did
      attractive: nice to look at, or interesting
      automatic: working by itself
      available: free to be used or bought
      average: in the middle, or usual
      aware: knowing about something
      awesome: very good
      awful: very bad
      basic: simple and needed first
      beautiful: very nice to look at or to hear
      beneficial: having a good effect
      bored: not interested
      boring: not interesting
      brave: ready to face danger
      brief: taking little time or few words
      bright: full of light
      brilliant: very clever or very good
      broad: wide, or covering many things
      broken: damaged, or not working
      busy: having a lot to do, or full of people
      calm: not worried or excited
      capable: able to do things well
      careful: paying attention so that nothing goes wrong
      careless: not taking care
      casual: relaxed and not formal
      central: in the middle
      certain: sure, or one that you do not name
      challenging: hard in an interesting way
      cheap: costing little money
      cheerful: happy
      classic: known as one of the best of its kind
      classical: of an old, traditional style
      clean: not dirty
      clear: easy to see or understand
      clever: quick to learn and understand
      close: near
      closed: not open
      comfortable: nice to sit in, wear or be in, or feeling relaxed
      common: found or happening often
      competitive: trying to be better than others
      complete: with all its parts
      complex: with many parts, and hard to understand
      complicated: with many parts, and hard to understand
      comprehensive: including everything
      compulsory: needed because of a rule
      concerned: worried
      confident: sure of yourself
      confused: not able to understand
      confusing: hard to understand
      congested: too full of traffic
      conscious: awake, or noticing something
      considerable: big enough to matter
      constant: never stopping or changing
      contemporary: of the present time
      continuous: not stopping
      controversial: causing much disagreement
      convenient: easy to use, or good for your plans
      conventional: of the usual kind
      convinced: completely sure
      correct: with no mistakes
      costly: costing a lot of money
      countless: too many to count
      courageous: ready to face danger
      crazy: very strange or foolish
      creative: good at having new ideas
      critical: very important, or finding faults
      crowded: full of people
      crucial: so important that you must have it
      cruel: causing pain on purpose
      cultural: about art or a way of life
      curious: wanting to know things
      current: of the present time
      cute: pretty and easy to love
      daily: happening every day
      dangerous: able to cause harm
      dead: no longer living
      decent: good enough
      deep: going a long way down or in
      definite: clear and certain
      delicious: very good to eat
      delighted: very pleased
      dependent: needing someone or something
      depressed: very sad for a long time
      destructive: causing great damage
      detailed: with many facts
      determined: not willing to give up
      different: not the same
      difficult: not easy
      direct: with nothing in between
      dirty: not clean
      disappointed: sad because something was less good than you hoped
      disappointing: not as good as you hoped
      distant: far away
      diverse: of many kinds
      domestic: of the home, or of one country
      dramatic: sudden and large
      dull: not interesting
      eager: wanting very much to do something
      easy: not hard to do
      economic: about money and trade
      economical: not wasting money
      educated: having learnt a lot at school
      educational: helping people to learn
      effective: giving the result that you want
      efficient: not wasting time or money
      elderly: old, said politely of people
      electric: working by electricity
      electronic: working with computer parts
      embarrassed: shy or uncomfortable in front of others
      emotional: about feelings
      empty: with nothing inside
      enclosed: with walls all round
      enjoyable: giving pleasure
      enormous: very big
      entertaining: fun to watch or hear
      enthusiastic: very interested and excited
      entire: all of it
      envious: unhappy because someone has what you want
      environmental: about the natural world
      equal: the same in size, number or rights
      essential: so important that you must have it
      everyday: ordinary
      evident: very easy to see or understand
      exact: correct in every detail
      excellent: of very high quality
      excessive: more than is good
      excited: very happy about something that is coming
      exciting: making you feel happy and full of energy
      exhausted: very tired
      expensive: costing a lot of money
      experienced: having done something many times
      extensive: covering a lot
      extra: more than there was before
      extraordinary: very unusual
      extreme: very great
      fair: treating everyone in the same way
      fake: not real
      familiar: known to you
      famous: known by many people
      fantastic: very good indeed
      fascinating: very interesting
      fashionable: in the style that is popular now
      fast: moving or happening in a short time
      favorite: liked the most
      favourite: liked the most
      final: coming at the end
      financial: about money
      firm: not soft, or not likely to change
      fit: healthy and strong
      fixed: not changing
      flexible: able to change or bend easily
      fluent: speaking easily and well
      foreign: from another country
      formal: right for serious situations
      former: of an earlier time
      fortunate: having good things happen by chance
      free: costing nothing, or not busy or controlled
      frequent: happening often
      fresh: newly made or picked
      friendly: kind and easy to talk to
      frightened: feeling fear
      full: with no more room, or with nothing missing
      fundamental: basic and very important
      funny: making you laugh, or strange
      furious: very angry
      general: about the whole, not the details
      generous: happy to give
      gentle: soft and careful
      genuine: real
      glad: feeling good about something
      global: of the whole world
      gradual: happening slowly
      grateful: wanting to say thank you
      guilty: having done something wrong
      handsome: good-looking
      happy: feeling good about something
      hard: difficult, or not soft
      harmful: causing damage
      hazardous: dangerous
      healthy: well, or good for your body
      heavy: weighing a lot
      helpful: giving help
      historic: important in history
      historical: about the past
      honest: telling the truth
      horrible: very bad
      huge: very big
      ideal: the best possible
      identical: exactly the same
      ill: not well
      illegal: against the law
      immediate: with no waiting
      immense: very large
      impolite: showing bad manners
      important: mattering a lot
      impossible: not able to happen or be done
      impressive: making you admire it
      inconvenient: causing small problems
      incorrect: not right
      incredible: hard to believe, or very good
      independent: not needing help from others
      individual: of one person or thing
      indoor: inside a building
      inevitable: sure to happen
      inexpensive: costing little money
      initial: first
      innocent: having done nothing wrong
      innovative: using new ideas
      instant: happening at once
      intelligent: quick to learn and understand
      intense: very strong
      interested: wanting to know more or to take part
      interesting: holding your attention
      internal: inside something
      international: between or from different countries
      irresponsible: not careful about results
      isolated: far from others
      jealous: unhappy because someone has what you want
      keen: very interested
      kind: good and helpful to others
      knowledgeable: knowing a lot
      lazy: not wanting to work
      legal: allowed by law
      likely: expected to happen
      limited: small in amount
      lively: full of energy
      local: of the area near you
      logical: following good reasons
      lonely: sad because you are alone
      loose: not tight or fixed
      loud: making a lot of sound
      lovely: beautiful or pleasant
      lucky: having good things happen by chance
      luxurious: very comfortable and expensive
      main: most important
      major: very large or important
      mandatory: needed because of a rule
      marvellous: very good indeed
      massive: very big
      mature: fully grown, or sensible
      meaningful: having a purpose or a clear meaning
      memorable: easy to remember because it is special
      mental: of the mind
      minor: small and not important
      missing: not there, or lost
      modern: of the present time, and not old in style
      moral: about right and wrong
      multiple: more than one
      narrow: not wide
      national: of a whole country
      native: of the place where you were born
      natural: not made by people, or normal
      nearby: not far away
      neat: with everything in its place
      necessary: needed
      negative: bad or not hopeful
      nervous: worried about something that is coming
      new: not there or not known before
      noisy: full of unwanted sound
      normal: not special or strange
      numerous: very many
      obvious: very easy to see or understand
      odd: not usual, in a way that surprises you
      official: from people in charge
      old: having lived or existed for a long time
      opposite: completely different
      optimistic: expecting good things
      ordinary: not special or strange
      original: first, or new and not copied
      outdated: too old to be useful
      outstanding: very much better than usual
      overall: taken as a whole
      painful: causing pain
      particular: this one, and not any other
      patient: able to wait calmly
      peaceful: quiet and calm
      perfect: as good as it can be
      permanent: lasting for all time
      personal: belonging to one person
      physical: of the body, or able to be touched
      pleasant: nice to be in or with
      pleased: feeling good about something
      polite: showing good manners
      political: about government
      poor: having little money, or of low quality
      popular: liked by many people
      portable: easy to carry
      positive: good or hopeful
      possible: able to happen or be done
      potential: possible in the future
      powerful: having a lot of power
      practical: about real actions, not ideas
      precious: worth a lot
      precise: correct in every detail
      prepared: ready
      pretty: nice to look at
      previous: coming before
      primary: main or first
      principal: main
      prior: coming before
      private: not for everyone
      probable: expected to happen
      productive: getting a lot done
      professional: doing something as a job, or with a lot of skill
      profitable: making money
      proper: right, or as it should be
      proud: pleased about what you or your people have done
      public: for everyone
      pure: not mixed with anything
      quick: moving or happening in a short time
      quiet: with little noise
      rapid: moving or happening in a short time
      rare: not found or happening often
      ready: prepared
      real: existing, and not imagined or copied
      realistic: like real life, or possible to do
      reasonable: fair and sensible
      recent: from a short time ago
      regular: happening again and again at the same times
      related: having a link with something
      relaxed: calm and not worried
      relaxing: making you feel calm
      relevant: connected with the subject
      reliable: able to be trusted
      remarkable: unusual and worth noticing
      remote: far from other places
      respectful: polite and showing respect
      responsible: in charge of something, or sensible
      rich: having a lot of money
      risky: possibly dangerous
      rough: not smooth, or not exact
      rude: showing bad manners
      rural: in the countryside
      sad: feeling sorrow
      safe: not in danger, or not dangerous
      satisfied: pleased because you have what you wanted
      scared: feeling fear
      scary: making you afraid
      scientific: about science
      secure: safe
      selfish: caring only about yourself
      sensible: showing good sense
      sensitive: easily hurt, or quick to feel things
      separate: not together
      serious: bad or important, or not joking
      severe: very serious or strict
      sharp: able to cut, or sudden and big
      shy: nervous with other people
      sick: not well
      significant: big enough to matter
      silent: with no sound at all
      silly: not sensible
      similar: almost the same
      simple: with few parts, and easy to understand
      skilled: good at a job
      slight: very small
      slow: not fast
      smart: quick to learn and understand
      smooth: with no rough parts
      sociable: enjoying being with people
      social: about people living or meeting together
      spare: extra, or not in use
      special: different from the usual, often in a good way
      specific: this one, and not any other
      spectacular: very exciting to see
      stable: not changing
      steady: going on at the same speed or level
      strange: not usual, in a way that surprises you
      stressed: worried and not able to relax
      stressful: making you worried
      strict: making people follow the rules
      strong: having a lot of power
      stupid: not clever
      stylish: attractive and in fashion
      substantial: big enough to matter
      successful: getting the result that you wanted
      sudden: quick and not expected
      sufficient: enough
      suitable: right for a person or a situation
      superior: better
      sure: having no doubt
      surprised: feeling that you did not expect something
      surprising: not expected
      sympathetic: kind to someone who has a problem
      talented: naturally good at something
      tall: high from bottom to top
      tasty: very good to eat
      technical: about machines or special skills
      technological: about new machines and methods
      temporary: lasting for a short time
      terrible: very bad
      thankful: wanting to say thank you
      thick: wide from one side to the other
      thin: not thick or fat
      thorough: careful and complete
      tidy: with everything in its place
      tiny: very small indeed
      tired: needing rest
      tiring: making you tired
      total: counting everything
      tough: difficult or strong
      traditional: done in the same way for a very long time
      tremendous: very great
      trendy: in the style that is popular now
      typical: like most others of its kind
      ugly: not nice to look at
      unable: not able
      uncomfortable: not feeling or making you feel relaxed
      unexpected: surprising
      unfair: not treating people equally
      unfamiliar: new to you
      unforgettable: so special that you will always remember it
      unhappy: feeling sorrow
      unique: the only one of its kind
      universal: true for everyone
      unknown: not known, or not famous
      unlikely: probably not going to happen
      unnecessary: not needed
      unpleasant: not nice
      unreal: very strange, like a dream
      unrealistic: not like real life
      unsure: not certain
      unusual: not common
      upset: unhappy because something bad happened
      urban: in a town or city
      urgent: needing action now
      useful: helping you to do something
      useless: of no help
      usual: happening most of the time
      valid: acceptable or based on good reasons
      valuable: worth a lot
      various: of several different kinds
      vast: very large
      violent: using force to hurt
      visible: able to be seen
      vital: so important that you must have it
      voluntary: done by choice
      vulnerable: easy to hurt
      weak: not strong
      wealthy: having a lot of money
      weird: not usual, in a way that surprises you
      well-known: known by many people
      whole: all of it
      wide: big from side to side
      widespread: found in many places
      willing: ready to do something
      wise: able to judge well
      wonderful: very good indeed
      worldwide: of the whole world
      worried: thinking about problems
      worthwhile: worth the time or effort
      wrong: not correct, or not right to do
      young: not old

  - id: adverb-gloss
    about: It completes "This adverb usually means ...".
    prose: true
    pairs:
      abroad: in or to another country
      absolutely: completely
      accidentally: by chance, not on purpose
      accurately: with no mistakes
      actually: in fact
      afterwards: after that
      again: one more time
      ahead: in front
      almost: not quite
      already: before now, or sooner than expected
      always: at all times
      anywhere: in any place
      apparently: from what people say or what you can see
      approximately: not exactly, but close
      automatically: without a person doing it
      badly: not well
      barely: almost not
      basically: in the most important ways
      beforehand: earlier, to be ready
      briefly: for a short time
      calmly: without worry or anger
      carefully: with a lot of attention
      certainly: with no doubt
      clearly: in a way that is easy to see
      closely: carefully, or near
      commonly: often, or by many people
      competitively: in order to win against others
      completely: in every way
      consequently: as a result
      considerably: by enough to matter
      constantly: again and again, without a break
      continually: again and again, without a break
      correctly: in the right way
      currently: at this time
      deeply: very much
      definitely: with no doubt
      deliberately: on purpose
      differently: in another way
      directly: with nothing in between
      dramatically: suddenly and by a lot
      early: before the usual time
      easily: with no trouble
      effectively: in a way that works well
      efficiently: without waste
      entirely: in every way
      equally: to the same degree
      especially: more than others, or more than usual
      eventually: in the end, after a long time
      everywhere: in all places
      exactly: no more and no less
      extremely: very, very
      fairly: quite, or in a just way
      falsely: in a way that is not true
      finally: at the end, or as the last point
      forever: for all time
      formerly: in the past
      fortunately: by good luck
      freely: without limits
      frequently: many times
      fully: completely
      generally: in most cases
      gradually: little by little
      greatly: very much
      happily: in a happy way
      hardly: almost not
      heavily: a lot, or with great force
      highly: very
      honestly: in a true way
      hopefully: I hope
      immediately: with no waiting
      increasingly: more and more
      independently: without help
      initially: at first
      instantly: with no waiting
      largely: mostly
      late: after the usual time
      lately: in the time just before now
      later: after some time
      logically: in a way that follows clear reasons
      luckily: by good luck
      mainly: for the most part
      maybe: it is possible
      meanwhile: while something else happens
      mentally: in the mind
      merely: only
      mostly: for the most part
      naturally: as you would expect
      nearly: not quite
      necessarily: in every case
      never: at no time
      normally: in most cases
      nowadays: in these times, unlike the past
      obviously: in a way that is easy to see
      occasionally: not often, but from time to time
      often: many times
      originally: at the start
      outdoors: outside a building
      overseas: in or to another country
      particularly: more than others, or more than usual
      partly: not completely
      perfectly: in the best possible way
      perhaps: it is possible
      permanently: for all time
      personally: for yourself, or in your own opinion
      positively: in a good way
      possibly: perhaps
      precisely: no more and no less
      presently: at this time
      previously: before
      primarily: mainly
      probably: very likely
      properly: in the right way
      quickly: at high speed
      quietly: with little noise
      rapidly: at high speed
      rarely: not often
      recently: in the time just before now
      regularly: again and again at the same times
      relatively: when compared with others
      repeatedly: many times
      roughly: not exactly, but close
      sadly: I am sorry to say
      safely: without danger
      seldom: not often
      seriously: badly, or without joking
      sharply: suddenly and by a lot
      significantly: by enough to matter
      similarly: in a like way
      simply: only, or in an easy way
      simultaneously: at the same time
      slightly: a little
      slowly: not fast
      somehow: in some way
      sometimes: not always, but more than once
      somewhat: a little
      soon: in a short time
      specially: for one purpose
      specifically: exactly, or for one purpose
      steadily: at an even speed
      still: up to now, with no change
      strongly: with force or firm belief
      substantially: by enough to matter
      successfully: with the result that you wanted
      suddenly: quickly, when you do not expect it
      surely: I believe that this must be so
      temporarily: for a short time
      thoroughly: carefully and completely
      together: with each other
      totally: in every way
      truly: really
      typically: usually
      ultimately: in the end
      undoubtedly: with no doubt
      unfortunately: I am sorry to say
      usually: in most cases
      widely: in many places, or by many people
      wrongly: not correctly
