# yaml-language-server: $schema=../grammar/curriculum.schema.json
# Model-written propositions of each tag, one a line. A comment's proposition leans towards the tag whose lines it is like.
cues:
  - id: like-error-class
    tag: error_class
    examples: |-
      This is a subject-verb agreement error.
      There is a tense problem in this clause.
      Spelling mistake.
      Article error.
      Wrong preposition.
      Noun number error:
      This is an issue of word choice.
      Verb tense issue.
      Punctuation again!
      You've got a run-on sentence here.
      That's what we call a dangling modifier.
      Classic false friend!
      Watch your tenses, Omar.
      A small matter of word order.
      Here we have a mistake of concord.
      The error concerns the form of the verb.
      This one is about countable and uncountable nouns.
      just a spelling thing
      Pronoun reference.
      Parallel structure, please.
      Conditionals again, I'm afraid.
      This is a typical transfer from Polish.
      Looks like a homophone mix-up.
      The trouble here is one of register.
      Comma splice.
      There is a grammatical error in the use of the article.
      Incorrect verb form.
      The subject and verb do not agree.
      It is a problem of collocation.
      We have a little apostrophe problem.
      Tense shift!
      Singular/plural.
      Missing article.
      What you have produced is a mixed construction.
      Ah, our old friend the third person s.
      Reported speech slip.
      This is the mistake with the word order.
      You have mixed up two similar words.

  - id: like-wrong
    tag: wrong
    examples: |-
      "The" is not needed here.
      so the article is unnecessary.
      "In" is the wrong preposition in this context.
      The comma is not required.
      "Informations" is not a word.
      This phrase sounds awkward.
      Something is missing before "house".
      You can't say "do a mistake".
      "Goed" doesn't exist, sorry!
      That isn't quite right.
      Nope.
      Not "depend of".
      The use of "which" is incorrect.
      so "that" is redundant.
      An article is missing.
      We don't say "open the light".
      Careful, there's one word too many in this line.
      I'm afraid "more better" won't do at all.
      this bit is off
      The verb is in the wrong place.
      Oops, your "s" has run away!
      "Peoples" made me wince.
      Here the preposition is chosen wrongly.
      There is no need for "to".
      Your second sentence has gone a bit wobbly.
      "Since three years" is not good English.
      That semicolon has no place here.
      You left out the verb.
      The word "very" does not fit.
      It is grammatically incorrect to use "much" here.
      so "a" cannot be used.
      Almost, but "say me" isn't how we put it.
      I stumbled over "the both".
      This construction is not acceptable in academic writing.
      no apostrophe here
      The word is misspelled.
      Take another look at "buyed".
      The ending is not correct.
      but "on the picture" is not.
      There's a little slip in "he don't".
      "According to me" is an unfortunate phrase.
      You have used "their" wrongly.

  - id: like-ok
    tag: ok
    examples: |-
      The rest of the sentence is fine.
      Good use of the past tense!
      Your meaning is perfectly clear,
      Nice work, Ana.
      "Learnt" is also acceptable.
      This is not wrong,
      You chose the right verb,
      The first half is exactly right.
      I enjoyed reading this paragraph.
      Both forms are correct.
      What you wrote is grammatical,
      Lovely vocabulary here!
      The word order is spot on.
      nice sentence btw
      You've got the comma in the right place.
      There is nothing the matter with "begin".
      The original is understandable,
      Well done for remembering the article.
      Your argument is convincing and well organised.
      No complaints about the spelling.
      The preposition you used correctly.
      I can follow you easily,
      Such a vivid opening!
      Everything else can stay as it is.
      Strictly speaking this is allowed,
      So close!
      That works in conversation,
      The tense is appropriate.
      I have no objection to "okay" in a letter to a friend.
      You're right to use the passive.

  - id: like-rule
    tag: rule
    examples: |-
      Singular countable nouns need an article.
      A plural subject takes a plural verb.
      The definite article is used to refer to something specific.
      "The" is used when the reader knows which one is meant.
      After a modal verb, we use the base form.
      When talking about things in general, the plural is used.
      Use the past simple for finished actions.
      Uncountable nouns do not have a plural form.
      A comma is placed after an introductory phrase.
      In English, adjectives come before the noun.
      Verbs must agree with their subjects.
      Prepositions are followed by the -ing form.
      We use "since" with a point in time,
      and "for" with a length of time.
      Proper nouns always start with a capital letter.
      Two independent clauses cannot be joined by a comma alone.
      The present perfect is formed with "have" and a past participle.
      Every sentence needs a main verb.
      Never put a space before a comma.
      Items in a series should be parallel.
      A pronoun has to match the noun it replaces.
      The passive voice consists of "be" plus the past participle.
      General truths are written in the present tense.
      One does not begin a formal letter with a contraction.
      short adjectives get -er, long ones get more
      he/she/it = verb + s
      In questions the auxiliary goes first.
      If a word ends in a consonant and y, the y changes to i.
      It is customary to italicise the titles of books.
      "An" comes before a vowel sound.
      Seasons don't get capitals.
      For the future plans we are using going to.
      An adverb of frequency sits before the main verb.
      The tense should be kept the same throughout a paragraph.
      Possession is shown by an apostrophe.
      Only one negative per clause.
      People take "who" and things take "which".
      No article is needed when a noun is used in a general sense.
      With countries we normally don't put the article.
      A gerund can act as the subject of a sentence.
      Remember that state verbs are rarely continuous.
      Numbers under ten are spelled out.
      The verb moves one step back in reported speech.
      Where two subjects are joined by "or", the verb follows the nearer.
      "In" is used for months and years.
      A relative clause that adds extra information is set off by commas.
      You only need the apostrophe when letters are left out.
      To describe a verb, an adverb is required.
      English likes its subject first.
      Each new speaker gets a new line.

  - id: like-mapped
    tag: mapped
    examples: |-
      "Children" and "plays" must agree in number.
      The verb "enjoy" is followed by a gerund.
      "Depend" takes the preposition "on".
      After "must", "goes" has to be in the base form.
      "Advice" is uncountable and cannot take "an".
      "Interested" always goes with "in".
      The verb must agree with the plural subject "results".
      "Listen" needs "to" before its object.
      With "every" the noun is singular.
      We say "make a decision", not "do a decision".
      "Information" never has a plural.
      The preposition "of" collocates with "aware".
      "Each" requires a singular verb.
      you arrive AT a station, never to it
      "Homework" is one of those words you can't count.
      The countable noun "car" needs an article in front of it.
      "Want" is used with the to-infinitive.
      In English we "catch" a cold.
      "Although" and "but" cannot both appear in one sentence.
      The noun following "many" has to be plural.
      "Police" is always treated as plural.
      The adjective "good" cannot modify the verb "sings".
      "Did" already carries the past, and the verb after it stays bare.
      "Afraid" + of.
      The word "Monday" takes "on".
      "Know" is a state verb and is not used in the continuous.
      The pronoun for "the students" has to be plural too.
      "Not only" must be paired with "but also".
      enter doesnt take a preposition
      The verb after "to" should be in its base form.
      "News" looks plural but takes a singular verb.
      "Used to" is followed by the infinitive.

  - id: like-application
    tag: application
    examples: |-
      The subject is "prices", which is plural.
      "Technology" is a singular noun,
      Since the event happened in the past,
      because the noun is countable.
      The sentence is in the present tense,
      Here you are talking about people in general.
      In this sentence, "risk" refers to a specific risk.
      The writer is describing a habit.
      "Family" has already been mentioned,
      There is more than one reason,
      "It" refers back to "the devices".
      The verb follows the modal "can",
      The action is still going on.
      You're comparing two things.
      This clause has no verb of its own.
      "Quick" is an adjective,
      The word describes how she ran.
      You wrote "last week",
      Your story takes place last winter.
      The next word starts with a vowel sound,
      The two clauses are both independent.
      as there is only one teacher.
      The rest of the paragraph is in the past tense.
      The patient receives the action.
      The bike belongs to Tom,
      We don't know which doctor yet.
      A noun is needed in this position.
      This is a question,
      its about something that hasnt happened yet
      You have two verbs fighting over one subject.
      The author is not referring to any particular disease.
      The context shows a contrast between the two ideas.
      "However" introduces the sentence.
      The head of the phrase is "list", not "names".
      She still lives there.
      In your sentence the time is finished.
      Here "study" is working as a noun.
      You mean the place, not the people.
      The subject "he" is third person singular.
      "Because" already gives the reason.
      The phrase adds extra information about the city.
      There's only one sun,
      The situation is imaginary.
      The first two verbs are in the -ing form.
      This is the start of a new sentence.
      It is the name of a country.
      What you need is an adverb.
      "Were" is the plural form,
      The money was stolen by somebody else,
      You began with "if I had",

  - id: like-correction
    tag: correction
    examples: |-
      It should be "has".
      so the verb should be "are".
      The correct form is "children".
      Therefore, "the" should be used.
      so the plural form "problems" is needed.
      Use "on" instead of "in".
      The correct spelling is "believe".
      "Which" should be "who".
      Write "I have lived here for two years."
      so it needs to be "went".
      The sentence should read "She doesn't know."
      "Affect" is the appropriate word here.
      Thus the past tense "took" is correct.
      so "an" is used.
      You want "than".
      Say "I agree."
      Better: "on Friday".
      I have been waiting since noon.
      She doesn't like coffee.
      We went to the beach last Sunday.
      What time does the train leave?
      My brother is taller than me.
      The children were playing outside.
      Can you tell me what he said?
      If I had known, I would have called.
      an old wooden chair
      definitely
      women, not womans
      should be were
      so its gonna be bought
      Right version: he has gone.
      That makes it "the tallest".
      hence "fewer cars".
      "Advice", then.
      The word you need is "borrow".
      Try "I'm used to getting up early."
      It's "by bus", dear.
      so we get "she has eaten".
      The past of "catch" is "caught".
      so the singular should be used.
      Let's make it "an honest man".
      Your sentence becomes "He told me to wait."
      "Between you and me" is what is wanted.
      They are.

  - id: like-corr-elab
    tag: corr_elab
    examples: |-
      Add "the" before "government".
      Remove the comma.
      so "is" should be changed to "are".
      Replace "make" with "do".
      Therefore, "of" should be deleted.
      Change it to the past tense.
      Move "always" in front of the verb.
      A comma should be inserted after "Finally".
      so add an -s.
      Take out "the".
      Swap these two words round.
      Split this into two sentences.
      just lose the apostrophe
      Put a full stop after "home" and start afresh.
      "To" needs to be added after "listen".
      Give the verb its -ed ending.
      Make the "m" a capital.
      That second "that" can go.
      Kindly delete the same.
      Instead of "much" put "many".
      Double the p.
      Send the adverb to the end of the sentence.
      so stick an "a" in there.
      Join the two halves with "and".
      The article must be omitted.
      Rewrite the clause with the subject first.
      Rub out the extra "e", please.
      You need a hyphen between the two words.
      Make the noun plural.
      Bin the "to".
      Throw away "did" and keep the rest.
      Start with a capital letter.

  - id: like-example
    tag: example
    examples: |-
      For example, "She walks to work."
      For instance: the book, the sun, the Queen.
      Compare: I have lived here since May.
      e.g. "We enjoy swimming."
      as in "He depends on his parents."
      like "a cup of tea".
      Think of "I saw a dog. The dog barked."
      Dogs bark. Birds sing.
      Water boils at 100 degrees.
      He plays, she reads, it rains.
      One child, two children.
      Here is another one: "They have already left."
      You would say "I am a nurse" in the same way.
      A model sentence is "The results were analysed."
      Just like "Let me help you."
      Listen: "Where do you live?"
      We say, for example, "on Monday" and "on my birthday".
      such as "furniture" and "luggage".
      Big, bigger, biggest.
      Similarly, "Neither answer is right."
      Consider "Had I known, I would have come."
      Shakespeare wrote many plays.
      same with i wish i had a car
      A textbook case: "She suggested going home."
      Remember our sentence from class, "I've never been to Rome"?

  - id: like-definition
    tag: definition
    examples: |-
      "Affect" means to influence.
      "Effect" is a noun meaning a result.
      "Borrow" means to take something for a while,
      and "lend" is to give it.
      A clause is a group of words with a subject and a verb.
      "Few" indicates a small number.
      "Among" refers to being in the middle of a group.
      The word "economic" relates to the economy,
      while "economical" describes something cheap to run.
      "Their" shows possession.
      A gerund is a verb form that works as a noun.
      "Bored" is how you feel,
      and "boring" is the thing that makes you feel it.
      actually = in fact
      "Who's" is short for "who is".
      A library is a place where you borrow books.
      "Eventually" has the sense of "in the end".
      To "rob" is to steal from a person or a place.
      "Could" expresses possibility.
      The phrase "in turn" means "as a result".
      "Moreover" introduces an additional point.
      An idiom is a fixed expression.
      A principal runs a school;
      "Hardly" is almost not.
      "Fun" is something you enjoy.
      "Such" implies a type already described.
      Sympathetic people understand how others feel.
      "Then" is about time.
      The term "antecedent" denotes the noun a pronoun stands for.
      "Used to" suggests a past habit that has stopped.

  - id: like-exception-case
    tag: exception_case
    examples: |-
      Some verbs do not take -ed.
      but "child" is irregular.
      There are a few exceptions, such as "the Netherlands".
      except after "be".
      However, this does not apply to modal verbs.
      "Good" is the odd one out.
      unless the name ends in s.
      though Americans often leave it out.
      In informal speech the rule is often relaxed.
      Words like "sheep" and "fish" never change, though.
      But watch out for "hour", where the h is silent.
      Mind you, a few nouns work both ways.
      Poets are allowed to break this rule.
      This rule has its limits.
      although "news" is a special case.
      Only "be" behaves differently.
      Very short clauses can do without the comma.
      Note that British usage also permits the plural.
      It doesn't work for every adjective, sadly.
      apart from fixed phrases like "by night".
      tho in texting nobody cares
      Names of rivers are different and do take "the".
      Sometimes the article is dropped in headlines.
      but "friendly" is an adjective despite its ending.

  - id: like-contrast
    tag: contrast
    examples: |-
      If there were one student, "is" would be right.
      If you meant a particular dog, you would say "the dog".
      "Since" would be correct with a starting date.
      Had the action finished, the past simple would do.
      With a singular noun you'd use "this".
      If it was a question, the order would be different.
      You would only need "whom" for an object.
      Without "yesterday", your tense would be fine.
      Were you writing to a friend, "Hi" would serve.
      if it was plural then yeah, are
      "Much" would work for water or sand.
      Suppose she had left already; then you could use "had".
      If the noun were uncountable, no article would be needed.
      Take away the second clause and no comma is needed.
      In a direct question your order would be correct.
      If you are talking about one specific case, then use "the".
      Change the subject to "they" and "go" is perfect.
      It would be "an" before "apple".
      Only for a person could you write "who".
      Imagine there were three of them: then "best" is right.

  - id: like-semantics
    tag: semantics
    examples: |-
      As written, the dog is driving the car.
      This suggests that you ate your grandmother.
      It sounds as though the building is tired.
      Your sentence says the opposite of what you mean.
      That would mean that nobody came.
      "I am boring" tells people that you are dull!
      The meaning is not clear.
      It is not logical for a disease to make a decision.
      The reader cannot tell who "he" is.
      Right now it reads like the teacher was late.
      Without the comma, all of your brothers live in Rome.
      I don't think you meant that the soup was angry.
      The original wording implies there is only one problem in the world.
      This changes the meaning of the sentence.
      You've accidentally married your sister here.
      lol this makes it seem like u sold your mum
      Taken literally, the report wrote itself.
      "Stopped to smoke" does not convey the intended meaning.
      One pictures the suitcase running for the train.
      I doubt that you really cooked the guests.
      The sentence does not make sense this way.
      According to this, you are still at the party.
      So you have been dead for three years?
      Using "a" here would imply any school at all.
      An English reader understands that you are a cook's oven.

  - id: like-suggestion
    tag: suggestion
    examples: |-
      "Certainly" might sound better.
      You could also say "a great deal of".
      Consider using "obtain" in place of "get".
      It would be more natural to say "I live".
      Perhaps "huge" would be stronger.
      How about starting with the result?
      I'd go with "however" myself.
      "Purchase" is a more formal alternative.
      If you like, you can join these two sentences.
      maybe try a shorter word
      For variety, you might open with an adverb.
      It's up to you, but the active voice is livelier.
      Another option is "in spite of".
      "Assist" would read more smoothly.
      I would suggest "significant" for an essay.
      You may wish to trim this a little.
      It is better to say "many" in academic writing.
      Why not "delighted"?
      As a matter of taste, I prefer "while".
      A semicolon would be a nice touch.
      Feel free to use "kids" for a lighter tone.
      Can be also "at present", it is more elegant.
      "Therefore" is preferable for clarity.
      Something like "gloomy" would paint a sharper picture.
