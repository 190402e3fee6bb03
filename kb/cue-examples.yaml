# yaml-language-server: $schema=../grammar/curriculum.schema.json
# Model-written propositions of each tag, one a line. A comment's proposition leans towards the tag whose lines it is like.
cues:
  - id: like-error-class
    tag: error_class
    examples: |-
      The only issue is punctuation.
      This is a collocation error.
      Preposition trouble again, I'm afraid.
      Sentence fragment.
      Wrong form of the word.
      There's a problem with the relative pronoun.
      Pronoun case.
      It is question of the aspect.
      Just a typo, I expect.
      Faulty parallelism.
      Classic their/there confusion.
      Agreement slip, line 4.
      This is a register problem.
      Word order's the issue.
      Countability problem.
      Unclear pronoun reference.
      The noun number is incorrect.
      There is a subject-verb disagreement.
      Adjective/adverb mix-up.
      Quick note on hyphens.
      Your difficulty here is with the conditional.
      This is what grammarians call a squinting modifier.
      Possessive error in line two.
      We've hit an irregular plural.
      A literal translation from Italian, I suspect.
      Redundancy.
      You're confusing two words that sound alike.
      Grammar: passive voice.
      The mistake is in the plural.
      Capital letters, Jo!
      This is a case of mixed tenses.
      Now for the prepositions.
      Verb pattern error, a very common one.
      That's a misplaced modifier.
      Small spelling point.
      You've fallen into the comma splice trap.
      It's an agreement thing.
      This one comes down to word choice.
      The issue is the article.
      What we have here is a tense mismatch.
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
      "Will" is not suitable in this sentence.
      so the plural is incorrect.
      the article is not necessary.
      so no preposition is required.
      so it does not need an article.
      Your "it" is floating.
      There's an extra "to" in here.
      The sentence is incomplete.
      Watch out, "sheeps" is wrong.
      "He suggested me a book" doesn't work.
      It's "then" that's the problem.
      I'm not keen on "irregardless".
      Something's gone astray with the negative.
      The phrase "in nowadays" is incorrect.
      lol "costed"
      One capital letter is missing.
      This "would" shouldn't be here.
      We wouldn't normally say "strong rain".
      The trouble is that this sentence has no verb.
      The present "of" is therefore erroneous.
      too wordy
      In the second, "amount of people" is wrong.
      Not quite, Yusuf.
      That comma is doing harm.
      "Foggish" isn't a real word, sadly.
      Your tenses jump around in this paragraph.
      missing word
      Dear Li, this expression is not existing in English.
      I wouldn't put "the" there.
      Oh dear, the apostrophe has wandered.
      You've doubled up on the past here.
      "Funny" isn't the word you want.
      Hmm, "on the evening" jars a little.
      One verb is letting you down, though.
      I'm afraid that spelling is your own invention.
      so "will" isn't necessary.
      A word has slipped out.
      The sentence lacks a main verb.
      It is not appropriate to use the past tense here.
      so there is no reason to use "the".
      "Very delicious" is slightly off.
      The hyphen is not doing anything.
      You've used the wrong form.
      This isn't how the phrase goes.
      Check this verb.
      The plural is a mistake.
      "At Monday" is a no-no.
      One small thing needs fixing.
      Your article has gone missing again.
      That tense doesn't fit.
      I can't accept "gonna" here.
      The "s" shouldn't be on the end.
      It's nearly right but not quite.
      "Explain me" grates on a native ear.
      We have lost the subject.
      Sorry, that won't work.
      The word order is a bit muddled.
      "More faster" is overdoing it.
      You don't want a comma there.
      This is where it goes wrong.
      I tripped over "is depend".
      The second half falls apart.
      "Do a party" is not something we say.
      Uh-oh, look at your ending.
      That "the" is one too many.
      There's a word missing in the middle.
      Your preposition has let you down.
      "Childrens" can't be right.
      Something has gone wrong with the verb.
      This doesn't sound like English.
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
      All the facts are right and the structure works.
      Nice try!
      "Ask for" is okay too.
      Yes, "fewer" is right here!
      Excellent paragraph overall.
      Spelling all good this time, well done!
      I can see what you're going for.
      Your first sentence is flawless.
      What you have is perfectly correct, though.
      Love the detail about the fog!
      This is grammatical,
      Good instinct to use a linking word.
      Meaning's clear.
      You've told this story really well, Tomás.
      Your version is understandable and polite.
      Love this sentence.
      I'm pleased to see you trying the passive.
      Either spelling will do.
      Nothing else to fix.
      You got the hard part right.
      It's a sensible guess,
      The other commas are all where they should be.
      Good, you remembered the -s!
      "Which" is perfectly possible here,
      Thanks for this thoughtful essay.
      The idea comes across well.
      Technically there's no mistake.
      People do say this,
      You're nearly there.
      This part needs no changes.
      What a great story!
      Yes, that's the right tense.
      Your punctuation has improved a lot.
      Full marks for the spelling.
      I knew exactly what you meant.
      The verb is fine.
      That's a really strong opening.
      You've handled the conditional beautifully.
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
      Use "which" for things.
      The article "a" is used with a noun that is mentioned for the first time.
      Commas are used to separate clauses.
      When the subject is third person singular, "-s" is added to the verb.
      The present tense is used to state facts.
      A singular noun must be preceded by a determiner.
      The preposition "for" is used to indicate purpose.
      Use the plural when speaking about things in general.
      Use the base form after "to".
      Percentages take the verb of the noun after "of".
      Modals are never followed by "to",
      It's the sound that counts, not the letter.
      Direct speech begins with a capital.
      Normally we add -s for more than one,
      A semicolon joins two complete sentences.
      Comparisons take "than".
      A because-clause can't stand alone.
      and for timetables we use the present simple even about the future.
      Two negatives cancel out in standard English.
      In reported questions we drop "do" and go back to normal order.
      Don't use an apostrophe to make a plural.
      Months always get one.
      We keep "would" out of the if-half of a conditional.
      Prepositions are followed by object pronouns.
      Most adverbs end in -ly,
      It needs commas on both sides.
      For temporary situation English prefers continuous form.
      Titles of novels are italicized, not put in quotation marks.
      "Amount" is reserved for uncountables.
      Unreal conditions use "were" for every person.
      When two people own something together, only the second name gets 's.
      Such nouns can't stand on their own.
      The verb in a that-clause after "insist" stays in the base form.
      Comparatives of long adjectives are made with "more".
      The past perfect marks the earlier of two past events.
      Languages don't take an article.
      and for plurals ending in s the apostrophe comes last.
      English doesn't allow a sentence without a subject,
      Slang has no place in a lab report.
      Adverbs of frequency go between subject and verb.
      Generally speaking, we avoid the future in time clauses.
      Parts of the day go with "in",
      and finished events belong in the simple past.
      The golden rule is one idea per sentence.
      Collective nouns are singular in American English.
      The infinitive is used to express purpose.
      The plural form is used to talk about a category as a whole.
      Whenever you compare two things, they have to be of the same kind.
      Short answers repeat the auxiliary.
      To form the passive, use "be" and the third form.
      The indefinite article introduces something new.
      Time words like "yesterday" call for the simple past.
      For ages we use "be", not "have".
      Opinion comes before colour.
      The thing to remember is that only the first verb shows the tense.
      A list of three or more needs commas.
      We don't normally put an adverb between a verb and its object.
      The continuous describes something in progress.
      If the subject is singular, the verb is too.
      Adjectives never change for the plural in English.
      The superlative comes with "the".
      After a preposition, any verb turns into its -ing form.
      Once something has been mentioned, it takes "the".
      Formal writing avoids contractions.
      There's no article before meals.
      Anything you can't count goes without "a".
      The present simple is for habits and routines.
      It's the last noun that takes the plural.
      You can't have two subjects for one verb.
      We put the time at the end or the very start.
      English questions need an auxiliary.
      The subject decides the form of the verb.
      The past perfect shows which of two events came first.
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
      With "ago" you can't use the present perfect.
      Mistakes are "made", not "done".
      "Go" has an irregular past.
      We're good AT things.
      "Suggest" can't have the person as its object.
      "Afford" is followed by the infinitive.
      "Nowadays" is an adverb and takes no preposition.
      cost doesnt change in the past
      "Neither" is singular in formal writing.
      and "cost" in a question needs "does" to help it.
      Rain is "heavy" in English.
      The adjective "responsible" is construed with "for".
      After "look forward to" we need the -ing form.
      "Arrive" never takes "to".
      We are saying "take medicine", never "eat medicine".
      "Everyone" is singular, even though it feels like a crowd.
      You don't "win" money at a job, you "earn" it.
      so "saw" has to go back to "see".
      "Prevent" wants "from" plus -ing.
      "Equipment" doesn't pluralise.
      "Home" needs no "to" after "go".
      to agree with the singular subject "it".
      "Worth" is one of the words that take a gerund.
      "Unless" already contains the negative and takes a positive verb.
      In our language we say "have 20 years", but English says "be 20".
      "This" has to match "ideas".
      The word "research" has no plural in ordinary use.
      "Each of the boys" counts as singular.
      "English" gets a capital wherever it appears.
      "Make" is followed by the bare infinitive.
      You get on a bus but in a car.
      Because "she" is third person, "like" needs an -s.
      "Much" doesn't go with countable nouns like "books".
      "Teach" is irregular.
      One is "interested in" a subject.
      "My parents" needs a plural verb.
      "Since" goes with the present perfect.
      The verb "discuss" has no preposition.
      "Tell" needs a person after it.
      After "can", "swims" loses its -s.
      "Luggage" can't be counted.
      It's always "married to".
      "People" is already plural, so it takes "are".
      We "do" homework and "make" beds.
      You listen TO music.
      "Enjoy" likes an -ing after it.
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
      "Media" is not singular.
      The word comes at the beginning of the sentence.
      Here, the speaker is giving a hypothetical situation.
      The noun is modified by "several".
      The subject is a gerund phrase, which is singular.
      There is no contrast between the clauses.
      "Them" stands for "relatives".
      The two sentences are closely related.
      The clause is non-restrictive.
      In the original sentence, "make" follows the preposition "by".
      The preceding verb is in the present tense.
      The writer refers to more than one benefit.
      "Decide" is used as a verb in this sentence.
      This is the first mention of "chip".
      The sentence states a general fact.
      The action was completed in the past.
      In this case, the noun refers to all carriers in general.
      The subject of the verb is "screening".
      "Members" is plural
      "Disease" is a countable noun.
      but the result is not certain.
      whereas "lose" is a verb.
      The noun "test" is not a particular one in this context.
      "Society" is not specific here.
      Yours is "voters",
      The adjective is strong enough without it.
      "University" begins with a y sound.
      The data were collected by you, not the other way round.
      What follows yours is only a phrase.
      The pen was coming to you.
      The timetable is fixed,
      This one is going to a bank manager.
      You need something to describe the noun "decision",
      so the reader knows which one you mean.
      You've already introduced the dog in line 1,
      The antecedent is a person,
      Nobody is lifting the sun.
      You're asking about a price,
      The essay is yours, after all.
      You have only the first.
      "Running" alone can't do the job.
      You're one of the people doing the walking.
      You're describing your own feeling.
      It's still raining as you write,
      and you mention three.
      A novel set in 1800 is the second kind.
      Two of your items are nouns, but the third is a whole clause.
      Here the noun is one that can be counted, and there's only one of it.
      You open in the past and drift into the present by line three.
      The coats belong to the boys.
      But you mean school as an institution,
      It was the driver they were after.
      Both things happened before you arrived,
      There are several girls,
      Your subject, "the quality of the roads", has "quality" at its heart, and that's singular.
      "Didn't" has done the work,
      You enjoyed the trip,
      You have one here, starting at "we left".
      Look at who's doing the action: it's the committee, just one body.
      The accident was in 2019,
      You were the one receiving the gift.
      so the verb has to match it.
      The sentence expresses a possibility rather than a fact.
      "To" is a preposition in this phrase.
      There's no second thing to compare it with.
      The real subject is hiding before the "of".
      Ask yourself who is tired: you are.
      The rain began on Monday and hasn't stopped.
      This essay is for an examiner.
      In line 2 you said "they".
      The question is inside a statement here.
      Your reader hasn't met this man before.
      The whole story is set in the past.
      You've got "two" right before it.
      The word in front is "an".
      "Slow" is telling us how he drives.
      It hasn't happened yet.
      That's a general statement about all teachers.
      You're quoting her exact words.
      The cat owns the bowl.
      Both verbs share the subject "we".
      What comes next is a full clause.
      The noun after it is plural.
      You've started a second sentence at "then".
      The letter didn't write anything; it was written.
      "Money" is the thing being counted here.
      This happens every day, not just now.
      Your main verb is "think".
      The party is over now.
      We already know which book.
      It was the first time you mentioned it.
      There are two of them.
      The person doing the asking is Maria.
      You're talking about last night.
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
      The word should be written as "cannot".
      Hence, an adverb should be used.
      The article "the" is needed here.
      "Of" is the correct preposition in this case.
      The verb should therefore be "leads".
      so we use "these".
      it should take "the".
      The preposition "for" should be used instead.
      so the base form is used.
      Therefore, the noun form "safety" is required.
      "Might" is more appropriate.
      so it requires the article "a".
      This should be in the past tense.
      the passive form should be used.
      and so the present tense is required.
      so the verb must be singular.
      it needs to be in the plural form.
      I moved here three years ago.
      so "support" is correct.
      You want "the current president".
      a university
      It's "went".
      The passive is called for: "were collected".
      He suggested a book to me.
      A comma is all you need.
      Can I borrow your pen?
      The bus leaves at nine.
      The standard word is "regardless".
      Sign off with "Yours sincerely".
      I didn't see anybody.
      and that's the adjective "wise".
      Now it's "the dog".
      so "who" is the right choice.
      It rises.
      Hence "neither is".
      How much does it cost?
      If I had more time, I would travel.
      between him and me
      He ran fast.
      You're excited.
      so go with "has been raining".
      Use "number".
      "Quiet", not "quite".
      I look forward to hearing from you.
      Should be "were".
      You arrived in Madrid.
      It's "foggy".
      The editor insisted that he revise it.
      so it's just "go to school".
      Everyone knows.
      which is why we need "had eaten".
      "Whose", not "who's".
      "However" does that job.
      girls' school
      We need "is".
      prevent them from leaving
      We usually eat at six.
      so it was "fun".
      Yours becomes "when she gets home".
      That calls for "has".
      So it's "broke", not "have broken".
      Spell it "separate".
      Your line would then be "I wish I knew."
      so the present perfect, "has changed", is needed.
      "Went" does the job.
      The natural phrase is "heavy traffic".
      So we end up with "more slowly".
      Corrected: "Neither of them knows."
      It depends on the weather.
      I am twenty years old.
      Do you like it?
      There were many people.
      She told me that she was tired.
      We arrived at the airport at noon.
      He has lived there for years.
      This calls for the plural, "women".
      so "who" is the one you need.
      That should be "an apple".
      I'm looking for "taught".
      It ought to read: The results are clear.
      Here it's "in".
      The answer is "had left".
      You mean "lose".
      Make that "Tuesday".
      which is why it's "the".
      which gives "didn't go".
      The fix is "fewer".
      "Has" it is.
      Go with "an".
      We'd say "on the bus".
      That leaves "She can swim."
      What you want is "bored".
      So it has to be "were".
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
      Therefore, we delete "to".
      A comma is needed before "but".
      so the article should be removed.
      Insert "that" to introduce the clause.
      "The" is added before "public".
      Change "have" to "has" to agree with the subject.
      Replace "this" with "these" to match the plural noun.
      Removed "of" for grammatical correctness.
      Added "the" to make the noun specific.
      Changed "was" to "were".
      Every "however" needs a comma after it, so add those.
      Name the thing.
      Cross it out.
      Finish the comparison.
      Capitalize "we" after the opening quote.
      Turn the sentence around.
      Hook it onto the sentence before.
      Change "buying" to "to buy".
      Get rid of "did" and put the verb in the past.
      Delete "in".
      Put the verb into the past.
      Add the second after "teacher".
      Add "was".
      Swap "me" for "I".
      Please fix this throughout.
      Take it out.
      Turn the last one into a noun too.
      Put "a" in front.
      Pick one and stick with it.
      stick "is" between he and tall
      Add "the driver of".
      Please change the verb.
      Needs a question mark.
      Pop "it" in at the start.
      Replace "a bunch of" with "several".
      Put a period there.
      Bring "in a hat" up next to "the man".
      Lose the s
      Go back and put them all in the past.
      so turn it into an adverb.
      "Was" needs to come before "he".
      Run the two words together.
      Wrap the clause in commas.
      Fix it by changing the comma to a semicolon.
      You'll have to insert a subject.
      Shift the apostrophe one place to the right.
      Keep "but" and lose "although".
      Leave off the ending.
      Trade "say" for "tell".
      The "of" can simply come out.
      Could you put the verb into the plural?
      Let's move "yesterday" to the end.
      Use a capital for the first letter.
      Choose one of them and delete the other.
      Chop the sentence in two.
      Slip "the" in before "best".
      All you have to do is add "to".
      It needs a full stop after "late".
      Flip the subject and the verb.
      Just tack -ed onto the end.
      Get that comma out of there.
      Take it off.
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
      Yesterday I went swimming.
      She's good at chess.
      She asked where I lived.
      One video, two videos.
      it cost me ten quid
      Wind, on the other hand, is strong.
      I am staying with friends this week.
      Tom and Jerry's house.
      We arrive in a city and at a building.
      more careful, more expensive
      I speak French; she's learning Korean.
      "I'll ring you when I arrive" is the pattern.
      Try this for comparison: "I've known her for years."
      It's the same with "news": the news is good.
      To illustrate: "My sister, who lives in Oslo, is a vet."
      Your textbook has "They were made to wait."
      So, "the sun", "the moon", "the sky".
      as you would in "he made me laugh".
      She's afraid of spiders.
      Elephants are big.
      Here's a model: If it snows, we'll ski.
      The same goes for "I stopped smoking."
      Picture a sign saying "Dogs must be carried."
      Another: "Do you know where she is?"
      tall, taller, tallest
      I play, he plays.
      A dog, an egg, an hour.
      Look at this one: The cake was eaten.
      You'd say "two cups of coffee".
      It works like "I want him to come."
      "She has been ill since Friday" shows the pattern.
      We say "I live in Paris", for instance.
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
      "In addition" is a phrase that adds information.
      The word "concern" refers to a worry.
      "Carry out" is a phrasal verb that means to perform.
      while "must" shows obligation.
      "May" expresses possibility,
      The preposition "with" indicates accompaniment.
      "Actual" means real, not current.
      "Lend" goes out from you and "borrow" comes in.
      To "raise" is to lift something else, while to "rise" is to go up by oneself.
      An appositive renames the noun beside it.
      "historical" just means from the past.
      "Historic" is for things that matter in history;
      "Their" tells you who owns something.
      "There" points to a place.
      The one with the apostrophe is short for "who is".
      Winning is for prizes and lotteries.
      It describes things that make you laugh.
      A run-on is two sentences jammed together with nothing between them.
      "Specially" means for a particular purpose.
      "Complement" is to complete something.
      The subject is the one who does the action.
      "Miss" is used for someone you wish were with you.
      "Despite" signals a contrast.
      "Should" gives advice.
      By "transitive" I mean that it takes an object.
      "Trip" covers the whole journey there and back.
      "Stationery" is paper and pens.
      "Few" is negative in feeling: not enough.
      A countable noun is one you can put a number in front of.
      "By" sets a deadline.
      A "chef" cooks, while a "chief" leads.
      "Already" tells us something happened sooner than expected.
      To "remind" is to make someone remember.
      "Lie" is what you do on a bed.
      "Its" shows belonging.
      An auxiliary is a helper verb.
      A fragment is a piece of a sentence pretending to be a whole one.
      "Sensible" has to do with good judgement.
      That word is for things you can't get back.
      It means "almost never".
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
      with the exception of "ought".
      but this animal stays the same.
      Just be aware that "police" breaks the rule and is always plural.
      In conversation the plural is common enough.
      but "fast" and "hard" keep the same shape.
      You'll hear "was" a lot in speech.
      British writers often put "should" in as well.
      A few two-syllable ones, like "clever", can go either way.
      commands excepted.
      apart from night, which prefers "at".
      but not when the clause is very short.
      Casual speech is more forgiving.
      "Ought" is the only one that keeps "to".
      Bear in mind that some writers leave it out.
      Irregular verbs are another matter.
      It can be countable when it means a type.
      but "foot" becomes "feet".
      Of course, song lyrics ignore this all the time.
      This doesn't hold for questions about the subject.
      with the exception of proper names.
      Annoyingly, "lovely" is not an adverb.
      A handful of adjectives, like "asleep", can't go there.
      That said, "whom" is dying out in speech.
      Americans do it the other way.
      You will see it without the comma in newspapers.
      The main exception is "the United States".
      Not every verb plays along.
      There's one catch: "be" doesn't need "do".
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
      If you'd written "for three years", "have lived" would fit.
      Before "umbrella" you would be right.
      With "give" your pattern would be perfect.
      Had this been a letter to a friend, "cheers" would have been lovely.
      For a thing, "which" would be fine.
      Try it without Sam and you'd never say "me walked".
      "Rained" would tell me it had stopped.
      If each had a house of their own, both names would need it.
      If you'd been talking about one particular school, "the" would make sense.
      With "the members" as your subject, "have" would be the one.
      When the date is given, on the other hand, it would be "on".
      If it's a habit you mean, the simple form is the one.
      Your version would be correct in a direct question.
      It'd be a different story if the noun were plural.
      "Bored" would describe the listener instead.
      Put "very" in its place and no "that" would be needed.
      Had you written "some", the plural would follow.
      In a text to a friend it would pass.
      Say there were two; then "better" would be the word.
      If you meant the building, keep "the".
      You'd need the comma only if the clause came first.
      That form would suit a finished action.
      With "they" you'd be right.
      For one child it would be "child's".
      "The" would be right if we knew which one.
      If he were still alive, the present perfect would be possible.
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
      It could be the phone or the table that broke.
      As it stands you're contrasting him with an imaginary president.
      The reader is left wondering what it is better than.
      Surely you didn't mean that the museum visited you.
      You've ended up saying that you did see somebody.
      At the moment it reads as if Darwin were still alive.
      "I'm exciting" means that other people get a thrill out of you!
      It implies you have only one sister,
      Did the police really arrest the car?
      But "moreover" tells me you're adding a similar point, when really you're disagreeing.
      The way this is phrased, the sandwich was wearing a hat.
      Unless the pizza can drive, something is odd about the meaning.
      With "the", it seems there is just one computer on earth.
      It leaves us guessing what "this" stands for.
      In your version the thief arrests the officer.
      You end up claiming the opposite.
      Logically, a number can't be happy.
      That's not what you're trying to say.
      This gives the idea that only one person exists.
      So the trees were having lunch?
      "I'm interesting in music" says that you fascinate people.
      It could mean two different things.
      Poor Grandpa is about to be eaten!
      Your words say that the price bought the shoes.
      A reader would assume you still work there.
      That makes it sound as if you do it every day.
      I can't tell whether you liked it or not.
      The way it's written, nobody passed.
      Was the window really crying?
      Who is "she", the mother or the daughter?
      It comes across as rude, which I'm sure you didn't intend.
      This has the house walking down the street.
      You've just told me that your dog can read.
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
      I'd be tempted to drop "really".
      If you want to sound more formal, try "request".
      It might flow better if the last sentence came first.
      "Big" is fine, but how about something more precise, like "vast"?
      Consider cutting "in my opinion".
      could just say "because"
      You might like "nevertheless" here for a change.
      though I wonder whether two shorter sentences would be easier on the reader.
      Not an error as such, but "children" would suit an essay better than "kids".
      or go for "pieces of equipment" if you want to count.
      "Rapidly" is another possibility.
      To polish it further, use "moreover".
      My own preference would be "while".
      It'd sound more natural with a contraction.
      Have you thought of using a question as your title?
      Stylistically, the active is punchier.
      or go for "a number of" if you prefer.
      Just a thought: "whisper" might be fun here.
      You can get away with "big", but "major" is stronger.
      For a smoother read, try joining them.
      I'd probably cut the last clause.
      "In addition" would work just as well.
      Think about swapping "nice" for something sharper.
      It wouldn't hurt to vary the verb.
      A native speaker would more likely say "kids".
      One option is to start with the date.
      If you want a more formal feel, try "therefore".
      You don't have to, but a comma would help.
      I wonder if "claim" would suit your tone better.
      "Enormous" would be more striking.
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
