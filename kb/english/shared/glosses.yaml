# yaml-language-server: $schema=../../grammar/curriculum.schema.json
# What words mean, in a beginner's words. Give two words the same gloss only if either can stand in the other's place.
lists:
  - id: verb-gloss
    about: It completes "This verb usually means ...".
    pairs:
      accept: say yes to something
      accompany: go somewhere with someone
      accomplish: succeed in doing something, after hard work
      achieve: succeed in doing something, after hard work
      acquire: get something, often with effort
      act: do something, or play a part
      adapt: change to fit a new situation
      add: put something with something else
      adjust: change to fit a new situation
      admire: think that someone or something is very good
      admit: agree that something is true, or let someone in
      adopt: take something as your own
      advertise: tell people about something, to sell it
      advise: tell someone what you think they should do
      affect: cause a change in someone or something
      afford: have enough money or time for something
      agree: have the same opinion, or say yes
      allow: let someone do something
      alter: make or become different
      announce: tell people some news
      annoy: make someone a little angry
      answer: say or write something back
      apologise: say that you are sorry
      apologize: say that you are sorry
      appear: start to be seen, or seem
      apply: ask for a job or a place, or put something to use
      appreciate: see the value of something, or be thankful for it
      approve: say officially that something is good
      argue: give reasons for an idea, or speak angrily
      arrange: plan something and make it ready
      arrive: get to a place
      ask: put a question, or say that you want something
      assess: judge how good something is
      assume: think that something is true, without proof
      assure: tell someone that something is sure
      attend: go to a class or an event
      attract: make someone interested, or make them come
      avoid: keep away from something
      await: wait for something
      ban: say that something is not allowed
      beat: do better than another player or team
      become: start to be
      begin: do the first part of something
      behave: act in a good or a bad way
      believe: feel sure that something is true
      book: ask someone to keep a seat or a room for you
      borrow: take something, and give it back later
      bother: give someone trouble or worry
      break: damage something so that it is in pieces or does not work
      bring: carry something or someone here
      build: make something by putting parts together
      burn: be on fire, or damage with fire
      buy: get something by paying for it
      call: phone someone, or give a name
      cancel: say that something will not happen
      care: feel that something is important
      carry: hold something and take it with you
      catch: stop and hold something, or be in time for it
      cause: make something happen
      celebrate: do something special for a happy event
      change: make or become different
      charge: ask a price
      check: see if something is right
      choose: take the one that you want from a group
      claim: say that something is true, or is yours
      climb: go up
      collect: bring things together
      communicate: share information with others
      compare: see how things are the same or different
      compete: try to do better than others
      complain: say that you are not happy about something
      complete: finish all of something
      concentrate: give all your attention to one thing
      concern: be about something, or worry someone
      confirm: say or show that something is sure
      confuse: make something hard for someone to understand
      connect: join one thing to another
      consider: think carefully about something, or see it in some way
      construct: make something by putting parts together
      consume: eat, drink or use up
      contact: write to someone or phone them
      contain: have something inside
      continue: not stop
      control: have power over something
      convince: make someone believe something
      cook: make food ready with heat
      cost: have a price
      create: make something new
      cross: go from one side to the other
      cure: make an illness go away
      damage: break or harm a thing
      decide: make a choice after thinking
      decline: become less
      decrease: become less
      defeat: do better than another player or team
      defend: keep someone or something safe from an attack
      delay: make something late
      demand: ask for something very strongly
      deny: say that something is not true
      describe: say what someone or something is like
      deserve: have earned something by what you did
      design: plan how something will look or work
      destroy: damage something so badly that it is gone
      develop: grow, or make something new or better over time
      die: stop living
      disappear: go out of sight, or stop existing
      disappoint: be less good than someone hoped
      discover: find or learn something for the first time
      discuss: talk about something with others
      distract: take someone's attention away
      distribute: give things out to many people
      disturb: stop someone from working or resting
      divide: cut into parts
      doubt: not feel sure
      draw: make a picture with a pen or a pencil
      dress: put clothes on
      drive: control a car
      drop: let something fall, or go down quickly
      earn: get something by working for it
      eat: take in food
      educate: teach someone over many years
      employ: pay someone to work for you
      enable: make it possible for someone to do something
      encourage: make someone want to do something
      end: come or bring to a stop
      engage: take part, or keep someone interested
      enjoy: get pleasure from something
      ensure: make sure that something happens
      enter: go into a place, or take part in a competition
      entertain: give people something to enjoy
      escape: get away
      estimate: guess a number or a size
      evaluate: judge how good something is
      examine: look at something very carefully
      exchange: give one thing and get another
      exist: be real or present
      expand: become or make bigger
      expect: think that something will happen
      experience: have something happen to you
      explain: make something clear
      explore: look around a place or a subject to learn about it
      express: show a feeling or an idea
      face: have to deal with something
      fail: not succeed
      fall: go down
      feature: have as an important part
      feed: give food to
      feel: have a feeling or an opinion
      fight: use force or effort against someone or something
      fill: make full
      find: get, see or learn something, often after looking
      finish: come or bring to a stop
      fit: be the right size
      fix: make something work again
      fluctuate: go up and down many times
      focus: give all your attention to one thing
      follow: go after, or do what a rule says
      forbid: say that something is not allowed
      force: make someone do what they do not want to do
      forget: not remember
      forgive: stop being angry with someone
      gain: get more of something useful
      gather: bring things together
      grow: get bigger
      guarantee: promise that something will happen
      guess: give an answer without being sure
      guide: show someone the way
      handle: deal with something
      happen: take place
      harm: have a bad effect on someone or something
      hate: dislike very much
      hear: get sounds or news through your ears
      help: make something easier for someone
      hide: put or stay where nobody can see
      hire: pay someone to work for you
      hold: have in your hands, or organise an event
      hope: want something that you think is possible
      hurt: cause or feel pain
      ignore: pay no attention to something
      illustrate: show with a picture or an example
      imagine: make a picture in your mind
      impact: cause a change in someone or something
      improve: make or become better
      include: have as one part
      increase: become or make more
      indicate: point to a fact
      influence: cause a change in someone or something
      inform: give someone facts officially
      injure: hurt someone's body
      insist: say firmly that something must be so
      inspire: give someone an idea or the wish to do something
      intend: have a plan to do something
      interrupt: stop someone who is speaking or working
      introduce: bring in something new, or help people to meet
      invent: make something that did not exist before
      invest: put money or time into something, to get more later
      invite: ask someone to come
      involve: have as a needed part
      irritate: make someone a little angry
      join: become part of a group, or go with others
      judge: form an opinion about someone or something
      keep: continue to have or do
      kill: make someone or something die
      know: have something in your mind already
      lack: not have enough of something
      last: continue for some time
      lead: go in front, or have a result
      learn: get new knowledge or a new skill
      leave: go away, or let something stay
      lend: give something, and get it back later
      like: think that something is nice
      limit: keep something below a level
      link: join one thing to another
      listen: pay attention to a sound
      live: be alive, or have your home somewhere
      look: turn your eyes to something, or seem
      lose: stop having something, or not win
      love: like very much
      lower: make something less
      maintain: keep something at the same level or in good condition
      manage: succeed in something hard, or be in charge
      mark: put a sign on something, or give it a grade
      match: be the same, or go well together
      mean: have a meaning or a result
      measure: find the size of something
      meet: come together with someone
      memorise: learn something so that you can repeat it exactly
      memorize: learn something so that you can repeat it exactly
      mend: make something work again
      mention: say something in a few words
      miss: be too late for something, or feel sad without it
      modify: make or become different
      motivate: give someone a reason to try
      move: go or put in a different place
      need: have to have something
      note: notice something, point it out or write it down
      notice: see or hear something and know that it is there
      notify: give someone facts officially
      obey: do what a person or a rule says
      observe: watch carefully
      obtain: get something, often with effort
      occur: take place
      offer: say that you will give or do something
      order: ask for food or goods, or tell someone what to do
      organise: plan something and make it ready
      organize: plan something and make it ready
      overcome: succeed against a problem
      owe: have to pay something back
      own: have something that belongs to you
      participate: take part
      pass: go by, or succeed in a test
      pay: give money for something
      perform: do a task, or act or play for people
      persuade: get someone to agree, by giving reasons
      pick: take the one that you want from a group
      plan: decide what you will do, and how
      play: take part in a game, make music or act a part
      pollute: make air, water or land dirty
      possess: have something that belongs to you
      postpone: move something to a later time
      practice: do something often to get better at it
      practise: do something often to get better at it
      predict: say what will happen
      prefer: like one thing more than another
      prepare: make or get ready
      present: show or give something to people
      preserve: keep something as it is
      pretend: act as if something is true when it is not
      prevent: stop something from happening
      produce: make or grow something
      prohibit: say that something is not allowed
      promise: say that you will surely do something
      promote: help something to grow or to sell
      propose: put forward a plan
      protect: keep someone or something safe
      prove: show that something is true
      provide: give what someone needs
      publish: print something or put it online for people to read
      punish: make someone suffer for doing wrong
      push: press something away, or put pressure on someone
      quit: stop doing something
      raise: make something go up, or bring up a child
      reach: get to a place or a level
      read: look at words and understand them
      realise: start to understand something
      realize: start to understand something
      receive: get something that is given or sent
      recognise: know someone or something again, or accept that it is true
      recognize: know someone or something again, or accept that it is true
      recommend: say that something is a good choice
      recover: get well again
      reduce: make something less
      refund: give money back
      refuse: say that you will not do or take something
      regret: feel sorry about something
      reject: say no to an idea or an offer
      relax: rest and become calm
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
      reserve: ask someone to keep a seat or a room for you
      resolve: find the answer to a problem
      respect: have a good opinion of someone, or treat them well
      respond: say or do something as an answer
      rest: stop work for a time
      restrict: keep something below a level
      return: go back or give back
      reveal: show something that was hidden
      ride: travel on a bike or a horse, or in a vehicle
      rise: go up
      rob: take things from a person or a place by force
      ruin: make a good thing bad
      satisfy: give someone what they want or need
      save: keep something for later, or keep it from harm
      search: look carefully for something
      see: notice with your eyes, or understand
      seek: try to find or get something
      seem: look or sound as if it is so
      select: take the one that you want from a group
      sell: give something for money
      send: make something go to another place
      separate: keep or move things apart
      serve: give food or help to people
      share: have or use something with others
      shout: speak very loudly
      show: let someone see or know something
      sleep: rest with your eyes closed
      solve: find the answer to a problem
      speak: use your voice or a language
      spend: use money or time
      spoil: make a good thing bad
      spread: reach more places or people
      start: do the first part of something
      state: say something clearly or officially
      stay: not leave, or not change
      steal: take a thing that is not yours
      stop: not continue
      struggle: try hard to do something difficult
      study: spend time learning about something
      succeed: do what you tried to do
      suffer: feel pain or have trouble
      suggest: give an idea for someone to think about
      suit: be right for someone
      supply: give people things that they need
      support: help someone, or agree with an idea
      suppose: think that something is true, without proof
      surprise: do what someone did not expect
      survive: stay alive
      talk: have a conversation
      teach: help someone to learn
      test: try something to see how good it is
      think: use your mind, or have an opinion
      throw: send through the air
      touch: put your hand on something
      train: teach or practise a skill
      translate: change into another language
      travel: go from one place to another
      treat: act towards someone in some way, or give medical care
      trust: believe that someone is good and honest
      try: make an effort, or test something new
      understand: know what something means, or why it is so
      use: do something with a thing, for a purpose
      vanish: go out of sight, or stop existing
      vary: be different at different times
      visit: go to see a person or a place
      wait: stay until something happens
      walk: go on foot
      want: feel that you would like something
      warn: tell someone about a danger
      wash: clean with water
      waste: use something badly
      watch: look at something for some time
      wear: have clothes on
      win: come first, or get a prize
      wish: want something, often when it is not likely
      wonder: ask yourself
      work: do a job, or run as it should
      worry: keep thinking about a problem
      write: put words on paper or a screen
      yell: speak very loudly

  - id: noun-gloss
    about: It completes "This noun usually means ...".
    pairs:
      ability: being able to do something
      accident: something bad that happens by chance
      accommodation: a place to stay or live
      accomplishment: something good that you did by hard work
      achievement: something good that you did by hard work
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
      aim: what you are trying to do
      amount: how much there is of something
      answer: what you say to a question, or the way out of a problem
      appearance: the way that someone or something looks
      appointment: a time that you agree to see someone
      area: a part of a place or of a subject
      argument: a reason for an opinion, or an angry talk
      article: a piece of writing in a newspaper or online
      artist: a person who makes art or music
      aspect: one side of a subject
      attempt: a try
      attention: careful looking, listening or thinking
      attitude: the way that you think and feel about something
      audience: the people who watch or listen to a show
      author: a person who writes books or articles
      autograph: a famous person's name, written for a fan
      award: a prize for good work
      bank: a place that keeps money, or the side of a river
      behavior: the way that someone acts
      behaviour: the way that someone acts
      belief: something that you feel sure is true
      bench: a long seat
      benefit: a good side of something
      bill: a paper that shows what you must pay
      book: pages with a cover, for reading
      border: the line between two countries
      box: a thing with straight sides to keep things in
      brand: the name that a company gives to its products
      break: a short rest
      building: a place with walls and a roof
      business: buying and selling, or a company
      cabinet: a cupboard
      camp: a place where people stay in tents or huts
      camping: staying in a tent
      career: the jobs that you do through your working life
      carpet: a soft cover for a floor
      carrier: a person or a company that carries things
      case: one example or situation
      cash: money in coins and notes
      cause: what makes something happen
      celebrity: a famous person
      century: a hundred years
      challenge: something new and hard to do
      chance: a time when you can do something, or how likely something is
      character: a person in a story, or what someone is like
      characteristic: a typical part of someone or something
      chart: a picture that shows numbers
      choice: one of the things that you can choose
      citizen: a person who belongs to a country or a city
      city: a big town
      class: a group of students, or a time when they are taught
      classmate: someone in your class
      client: a person who pays for a service
      climate: the usual weather of a place over many years
      clothes: the things that you wear
      club: a group that meets for an activity, or a place to dance
      coast: the land beside the sea
      coin: a piece of metal money
      coincidence: two things that happen together by chance
      colleague: someone that you work with
      college: a place to study after school
      comfort: feeling relaxed, with no pain or trouble
      community: the people who live in one place or share something
      company: a business that sells things or services
      competition: an event where people try to win
      complaint: saying that you are not happy about something
      concept: a general idea
      concert: a show of music
      conclusion: the end, or what you decide after thinking
      condition: the state that something is in, or something that must be true first
      conference: a big meeting with talks
      confidence: feeling sure of yourself
      conscience: your sense of right and wrong
      consequence: a result, often a bad one
      consumer: a person who buys and uses things
      consumption: how much people use or eat
      contest: an event where people try to win
      conversation: a talk between people
      cost: the money that you need for something
      costume: special clothes for a play or a party
      country: a place like Spain or Japan
      course: a set of lessons
      coworker: someone that you work with
      crash: an accident in which a vehicle hits something
      crime: an act that is against the law
      criminal: a person who breaks the law
      culture: the way of life and the art of a group
      custom: something that a group of people has long done
      customer: a person who buys something
      damage: harm to a thing
      danger: the chance of harm
      data: facts and numbers
      day: 24 hours, or the time when it is light
      decade: ten years
      decision: what you choose after thinking
      degree: what you get when you finish university, or a unit or a level
      delay: a time of waiting because something is late
      demand: how much people want something
      desire: a strong wish
      detail: one small fact
      development: growth or change over time
      device: a small machine
      difference: the way that things are not the same
      difficulty: something that is hard to do
      direction: the way that something moves or points
      director: a person who leads a company or makes a film
      disadvantage: a bad side of something
      disappointment: sadness that something is less good than you hoped
      discount: money taken off a price
      discovery: finding something that was not known
      discussion: a serious talk about a subject
      disease: an illness, often one with a name
      dish: a plate, or one kind of cooked food
      doubt: a feeling of not being sure
      drawback: a bad side of something
      dream: what you see in your sleep, or something that you hope for
      duty: something that you must do
      education: teaching and learning
      effect: the change that something causes
      effort: hard work to do something
      employee: a person who works for a company
      employer: a person or a company that gives people work
      energy: the power to move or work
      engineer: a person who designs machines, roads or bridges
      entertainment: shows and other things that people enjoy
      entrance: the way into a place
      environment: the natural world, or what is around you
      equipment: the things that you need for an activity
      error: something that is not done correctly
      event: something that happens, or is planned for people to go to
      evidence: facts that help to show what is true
      exam: an important test
      example: one thing that shows what others are like
      excuse: a reason that you give for doing something wrong
      exercise: moving to keep fit, or a task for practice
      exit: the way out
      expense: money that you spend
      experience: what you have done or lived through
      experiment: a test in science
      expert: a person who knows a lot about something
      explanation: words that make something clear
      fabric: cloth
      face: the front of your head
      facility: a building or equipment for an activity
      fact: something that is known to be true
      factor: one of the things that cause a result
      factory: a building where things are made
      faculty: a part of a university, or its teachers
      failure: not succeeding
      fare: the price of a journey
      fashion: the style that is popular at one time
      fault: being the cause of a problem, or something wrong with a thing
      fear: the feeling of being afraid
      feature: a typical part of someone or something
      fee: money that you pay for a service
      feeling: something that you feel, like joy or fear
      festival: a set of shows or a time of celebration
      field: a piece of open land, or a subject of work or study
      figure: a number or a shape
      fine: money that you pay for breaking a rule
      fire: flames and heat
      firm: a business that sells things or services
      flavor: the taste of a food or a drink
      flavour: the taste of a food or a drink
      flight: a journey by plane
      folder: a cover for papers
      food: what people and animals eat
      force: strength that is used on something
      form: a kind or a shape, or a paper to fill in
      freedom: being free to do what you want
      friend: someone that you know well and like
      fuel: something that is burnt for power
      function: what something is for
      furniture: things like tables, chairs and beds
      game: something that you play
      generation: all the people of about the same age
      gift: something that you give to someone
      goal: what you are trying to do
      government: the people who run a country
      grade: a result in a test, or a year at school
      group: some people or things together
      growth: getting bigger
      guest: a person who is invited, or who stays in a hotel
      habit: something that you often do
      health: how well your body is
      height: how tall or high something is
      hobby: something that you do for fun in your free time
      home: the place where you live
      homework: school work that you do at home
      house: a building that people live in
      housework: cleaning and other work in the home
      human: a person, not an animal or a machine
      idea: a thought or a plan
      illness: being ill
      image: a picture, or the way that people see someone
      impact: the change that something causes
      improvement: a change that makes something better
      income: the money that someone gets
      industry: the making of goods, or one kind of business
      influence: the power to change someone or something
      information: facts about something
      ingredient: one of the things that a food is made from
      inhabitant: a person who lives in a place
      injury: harm to a part of the body
      instrument: a thing for making music, or a tool for exact work
      interest: wanting to know more about something
      interview: a meeting where someone is asked questions
      invention: something new that someone has made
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
      landscape: what you see across an area of land
      language: the words that the people of a country use
      law: a rule of a country
      lecture: a long talk that teaches something
      leisure: free time
      lesson: a time when a teacher teaches, or something that you learn
      letter: a written message, or a sign like A or B
      level: how high or how good something is
      liberty: being free to do what you want
      life: the time or the way that someone lives
      lifestyle: the way that someone lives
      location: where something is
      luck: good or bad things that come by chance
      machine: a thing with moving parts that does work
      magazine: a thin book with articles that comes out every week or month
      majority: more than half
      manager: a person who is in charge at work
      meal: breakfast, lunch or dinner
      meaning: the idea that something gives
      medicine: something that you take when you are ill, or the work of doctors
      meeting: a time when people come together to talk
      member: a person who belongs to a group
      memory: something that you remember, or the power to remember
      message: information that you send to someone
      method: a planned way of doing something
      mind: the part of you that thinks
      minority: less than half
      mistake: something that is not done correctly
      moment: a very short time
      money: what you use to pay for things
      mood: how you feel at one time
      motivation: the wish to do something
      nation: a country and its people
      nature: plants, animals and the world that people did not make
      need: something that you must have
      neighbor: a person who lives near you
      neighbour: a person who lives near you
      news: new information
      newspaper: printed pages of news
      noise: a loud or unwanted sound
      note: a short piece of writing
      novel: a long story in a book
      number: a word or a sign for counting, or how many there are
      object: a thing that you can see and touch
      objective: what you are trying to do
      occasion: a time when something happens
      occupation: the kind of work that someone does
      offer: saying that you will give something, or a low price
      office: a room where people work at desks
      opinion: what you think about something
      opportunity: a good time to do something
      option: one of the things that you can choose
      outcome: what happens because of something
      oven: the box that you bake food in
      owner: the person that something belongs to
      pain: the feeling when something hurts
      paper: what you write on, or a newspaper
      parent: a mother or a father
      part: one piece of a whole
      passenger: a person who travels in a vehicle but does not drive
      path: a narrow way for walking
      pattern: the way that something is repeated
      payment: money that is paid
      peak: the highest point
      percentage: how big a part of the whole is
      performance: a show, or how well someone does something
      period: a length of time
      permission: being allowed to do something
      personality: what someone is like as a person
      phrase: a small group of words
      place: an area, a building or a position
      plan: what you have decided to do
      pleasure: a happy feeling
      point: one idea, or an exact place or time
      policy: a plan or a set of rules
      politician: a person who works in politics
      pollution: dirt in the air, water or land
      population: all the people or animals in a place
      position: where something is, or a job
      possibility: something that may happen
      power: control over others, or energy
      present: something that you give to someone
      pressure: a force that pushes on someone or something
      price: the money that you pay for something
      prize: what a winner gets
      problem: something that causes trouble
      procedure: the official way to do something
      process: a set of steps or changes
      product: a thing that is made to be sold
      profession: the kind of work that someone does
      professor: a teacher at a university
      profit: the money that a business gains
      program: a plan of events, a show or a piece of software
      programme: a plan of events, a show or a piece of software
      progress: getting better or nearer to a goal
      proof: something that shows that a thing is true
      proportion: how big a part of the whole is
      publicity: attention from newspapers and television
      pupil: a child at school
      purpose: what something is done for
      quality: how good something is, or one side of what it is like
      quantity: how much there is
      question: something that you ask
      rate: how fast or how often something happens
      reality: the way that things really are
      reason: why something happens or is done
      refund: money that is paid back to you
      region: a large part of a country or of the world
      relationship: the way that people or things are connected
      relative: a person in your family
      reply: what you say or do as an answer
      report: a text that gives facts about something
      request: asking for something politely
      requirement: something that is needed
      research: careful study to find new facts
      resident: a person who lives in a place
      resource: something useful that people have, like water or money
      response: what you say or do as an answer
      responsibility: something that it is your job to do
      result: what happens because of something
      reward: something that you get for doing well
      risk: the chance that something bad will happen
      road: what cars drive on
      role: the part that someone or something plays
      route: the way from one place to another
      routine: the things that you do in the same order every day
      rule: something that says what you must do
      safety: being free from danger
      salary: pay for a month or a year
      scene: a part of a film or a play, or the place where something happens
      scenery: the natural things that you see around you
      schedule: a list of the times when things happen
      scholar: a person who studies a subject deeply
      school: a place where people, mostly children, are taught
      science: the study of the natural world
      scientist: a person who works in science
      search: looking for something
      seat: a place to sit
      security: protection from crime or attack
      service: help or work that is done for people
      shape: the form of the outside of something
      shortage: a time when there is not enough of something
      show: something that people watch on a stage or a screen
      sickness: being ill
      sightseeing: visiting famous places
      sign: something that shows or tells you something
      signature: your name as you write it on a form
      situation: what is happening at one time and place
      size: how big something is
      skill: something that you have learnt to do well
      snack: a little food between meals
      society: people living together, as a whole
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
      stage: one step in a process, or where actors stand
      statement: something that is said or written
      step: one move or one part of a process
      story: words that tell about real or invented events
      stove: a thing that you cook on
      street: a road in a town
      strength: how strong someone is, or a good point
      stress: worry from having too much to deal with
      student: a person who studies
      subject: something that you study or talk about
      success: doing what you tried to do
      suggestion: an idea for someone to think about
      sum: an amount of money, or a total
      support: help
      survey: a set of questions that many people are asked
      talent: a natural skill
      task: a piece of work
      tax: money that people pay to the government
      teacher: a person who helps others to learn
      team: a group that plays or works together
      technique: a planned way of doing something
      technology: machines and methods that come from science
      teenager: a person from 13 to 19 years old
      tendency: the general way that things are going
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
      tradition: something that people have done for a very long time
      traffic: the cars and other vehicles on a road
      training: learning the skills for a job or a sport
      transport: ways of moving people or things
      transportation: ways of moving people or things
      treatment: medical care, or the way that you act towards someone
      trend: the general way that things are going
      trip: going to a place and coming back
      trouble: problems or worry
      truth: what is true
      type: a group of things that are alike
      tyre: the rubber ring around a wheel
      university: a place where you study for a degree
      user: a person who uses something
      value: how much something is worth
      variety: many different kinds
      vehicle: a car, a bus or another thing that carries people
      victim: a person who is hurt by something
      view: what you can see, or an opinion
      viewer: a person who watches television or a video
      viewpoint: what you think about something
      village: a very small town in the country
      visitor: a person who comes to see a place or a person
      voice: the sound that you make when you speak
      wage: pay for an hour or a week
      way: how you do something, or how you get somewhere
      wealth: a lot of money
      weather: sun, rain and wind at one time
      wheel: a round part that turns
      word: a group of letters with a meaning
      work: what you do in a job or with effort
      worker: a person who does a job
      world: the Earth and its people
      writer: a person who writes books or articles
      youth: the time when you are young, or young people

  - id: adjective-gloss
    about: It completes "This adjective usually means ...".
    pairs:
      accurate: correct in every detail
      active: doing a lot
      actual: real
      additional: more than there was before
      affordable: cheap enough for people to buy
      afraid: feeling fear
      amazing: very good indeed
      ancient: from a very long time ago
      angry: feeling that you want to shout at someone
      annoyed: a little angry
      anxious: worried and afraid
      apparent: easy to notice, or seeming to be true
      appropriate: right for a person or a situation
      ashamed: feeling bad about something wrong that you did
      attractive: nice to look at, or interesting
      available: free to be used or bought
      average: in the middle, or usual
      aware: knowing about something
      awful: very bad
      basic: simple and needed first
      beautiful: very nice to look at or to hear
      beneficial: having a good effect
      bored: not interested
      boring: not interesting
      brave: ready to face danger
      brief: taking little time or few words
      broad: wide, or covering many things
      busy: having a lot to do, or full of people
      calm: not worried or excited
      careful: paying attention so that nothing goes wrong
      casual: relaxed and not formal
      cheap: costing little money
      clean: not dirty
      clear: easy to see or understand
      clever: quick to learn and understand
      comfortable: nice to sit in, wear or be in, or feeling relaxed
      common: found or happening often
      complete: with all its parts
      complex: with many parts, and hard to understand
      complicated: with many parts, and hard to understand
      comprehensive: including everything
      confident: sure of yourself
      confused: not able to understand
      conscious: awake, or noticing something
      considerable: big enough to matter
      constant: never stopping or changing
      convenient: easy to use, or good for your plans
      correct: with no mistakes
      costly: costing a lot of money
      courageous: ready to face danger
      crazy: very strange or foolish
      crowded: full of people
      crucial: so important that you must have it
      curious: wanting to know things
      current: of the present time
      dangerous: able to cause harm
      deep: going a long way down or in
      delicious: very good to eat
      different: not the same
      difficult: not easy
      dirty: not clean
      disappointed: sad because something was less good than you hoped
      dull: not interesting
      easy: not hard to do
      educated: having learnt a lot at school
      educational: helping people to learn
      effective: giving the result that you want
      efficient: not wasting time or money
      elderly: old, said politely of people
      embarrassed: shy or uncomfortable in front of others
      empty: with nothing inside
      enjoyable: giving pleasure
      enormous: very big
      entire: all of it
      envious: unhappy because someone has what you want
      equal: the same in size, number or rights
      essential: so important that you must have it
      evident: very easy to see or understand
      exact: correct in every detail
      excellent: of very high quality
      excited: very happy about something that is coming
      exciting: making you feel happy and full of energy
      exhausted: very tired
      expensive: costing a lot of money
      experienced: having done something many times
      extra: more than there was before
      fair: treating everyone in the same way
      'false': not true
      familiar: known to you
      famous: known by many people
      fantastic: very good indeed
      fashionable: in the style that is popular now
      fast: moving or happening in a short time
      final: coming at the end
      financial: about money
      foreign: from another country
      former: of an earlier time
      fortunate: having good things happen by chance
      free: costing nothing, or not busy or controlled
      frequent: happening often
      fresh: newly made or picked
      friendly: kind and easy to talk to
      frightened: feeling fear
      full: with no more room, or with nothing missing
      funny: making you laugh, or strange
      furious: very angry
      general: about the whole, not the details
      generous: happy to give
      gentle: soft and careful
      glad: feeling good about something
      global: of the whole world
      gradual: happening slowly
      grateful: wanting to say thank you
      guilty: having done something wrong
      happy: feeling good about something
      harmful: causing damage
      healthy: well, or good for your body
      heavy: weighing a lot
      helpful: giving help
      honest: telling the truth
      horrible: very bad
      huge: very big
      ill: not well
      illegal: against the law
      impolite: showing bad manners
      important: mattering a lot
      impossible: not able to happen or be done
      independent: not needing help from others
      inexpensive: costing little money
      intelligent: quick to learn and understand
      interested: wanting to know more or to take part
      interesting: holding your attention
      international: between or from different countries
      jealous: unhappy because someone has what you want
      kind: good and helpful to others
      knowledgeable: knowing a lot
      lazy: not wanting to work
      likely: expected to happen
      local: of the area near you
      lonely: sad because you are alone
      loud: making a lot of sound
      lucky: having good things happen by chance
      main: most important
      major: very large or important
      marvellous: very good indeed
      massive: very big
      mental: of the mind
      modern: of the present time, and not old in style
      narrow: not wide
      national: of a whole country
      native: of the place where you were born
      natural: not made by people, or normal
      neat: with everything in its place
      necessary: needed
      negative: bad or not hopeful
      nervous: worried about something that is coming
      new: not there or not known before
      noisy: full of unwanted sound
      normal: not special or strange
      obvious: very easy to see or understand
      odd: not usual, in a way that surprises you
      old: having lived or existed for a long time
      ordinary: not special or strange
      original: first, or new and not copied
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
      poor: having little money, or of low quality
      popular: liked by many people
      portable: easy to carry
      positive: good or hopeful
      possible: able to happen or be done
      powerful: having a lot of power
      practical: about real actions, not ideas
      precise: correct in every detail
      previous: coming before
      prior: coming before
      private: not for everyone
      probable: expected to happen
      professional: doing something as a job, or with a lot of skill
      proper: right, or as it should be
      proud: pleased about what you or your people have done
      public: for everyone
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
      relevant: connected with the subject
      reliable: able to be trusted
      responsible: in charge of something, or sensible
      rich: having a lot of money
      rude: showing bad manners
      sad: feeling sorrow
      safe: not in danger, or not dangerous
      satisfied: pleased because you have what you wanted
      scared: feeling fear
      sensible: showing good sense
      sensitive: easily hurt, or quick to feel things
      separate: not together
      serious: bad or important, or not joking
      sharp: able to cut, or sudden and big
      shy: nervous with other people
      sick: not well
      significant: big enough to matter
      silent: with no sound at all
      similar: almost the same
      simple: with few parts, and easy to understand
      slight: very small
      slow: not fast
      smart: quick to learn and understand
      sociable: enjoying being with people
      social: about people living or meeting together
      special: different from the usual, often in a good way
      specific: this one, and not any other
      stable: not changing
      steady: going on at the same speed or level
      strange: not usual, in a way that surprises you
      strict: making people follow the rules
      strong: having a lot of power
      substantial: big enough to matter
      successful: getting the result that you wanted
      sudden: quick and not expected
      suitable: right for a person or a situation
      surprised: feeling that you did not expect something
      sympathetic: kind to someone who has a problem
      tasty: very good to eat
      temporary: lasting for a short time
      terrible: very bad
      thankful: wanting to say thank you
      tidy: with everything in its place
      tiny: very small indeed
      tired: needing rest
      traditional: done in the same way for a very long time
      trendy: in the style that is popular now
      'true': agreeing with the facts
      typical: like most others of its kind
      unfamiliar: new to you
      unhappy: feeling sorrow
      unique: the only one of its kind
      unknown: not known, or not famous
      unusual: not common
      upset: unhappy because something bad happened
      useful: helping you to do something
      useless: of no help
      usual: happening most of the time
      valuable: worth a lot
      various: of several different kinds
      vital: so important that you must have it
      weak: not strong
      wealthy: having a lot of money
      weird: not usual, in a way that surprises you
      well-known: known by many people
      whole: all of it
      wide: big from side to side
      wise: able to judge well
      wonderful: very good indeed
      worldwide: of the whole world
      worried: thinking about problems
      wrong: not correct, or not right to do
      young: not old

  - id: adverb-gloss
    about: It completes "This adverb usually means ...".
    pairs:
      abroad: in or to another country
      actually: in fact
      again: one more time
      almost: not quite
      already: before now, or sooner than expected
      always: at all times
      apparently: from what people say or what you can see
      approximately: not exactly, but close
      barely: almost not
      carefully: with a lot of attention
      certainly: with no doubt
      clearly: in a way that is easy to see
      completely: in every way
      considerably: by enough to matter
      constantly: again and again, without a break
      continually: again and again, without a break
      correctly: in the right way
      currently: at this time
      definitely: with no doubt
      directly: with nothing in between
      dramatically: suddenly and by a lot
      easily: with no trouble
      entirely: in every way
      especially: more than others, or more than usual
      eventually: in the end, after a long time
      exactly: no more and no less
      finally: at the end, or as the last point
      fortunately: by good luck
      frequently: many times
      generally: in most cases
      gradually: little by little
      hardly: almost not
      immediately: with no waiting
      initially: at first
      instantly: with no waiting
      lately: in the time just before now
      later: after some time
      luckily: by good luck
      mainly: for the most part
      maybe: it is possible
      meanwhile: at the same time
      mostly: for the most part
      nearly: not quite
      never: at no time
      normally: in most cases
      nowadays: in these times, unlike the past
      obviously: in a way that is easy to see
      occasionally: not often, but from time to time
      often: many times
      overseas: in or to another country
      particularly: more than others, or more than usual
      perhaps: it is possible
      precisely: no more and no less
      presently: at this time
      probably: very likely
      properly: in the right way
      quickly: at high speed
      rapidly: at high speed
      rarely: not often
      recently: in the time just before now
      regularly: again and again at the same times
      roughly: not exactly, but close
      sadly: I am sorry to say
      seldom: not often
      seriously: badly, or without joking
      sharply: suddenly and by a lot
      significantly: by enough to matter
      slightly: a little
      slowly: not fast
      sometimes: not always, but more than once
      soon: in a short time
      steadily: at an even speed
      still: up to now, with no change
      substantially: by enough to matter
      suddenly: quickly, when you do not expect it
      surely: I believe that this must be so
      together: with each other
      totally: in every way
      undoubtedly: with no doubt
      unfortunately: I am sorry to say
      usually: in most cases
