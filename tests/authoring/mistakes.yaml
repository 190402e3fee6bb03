# Each makes one edit to tests/small_curriculum, and must get exactly this one diagnostic.
- mistake: a colon in plain text
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: Rule: add -s.']
  place: kb/verbs.yaml:6:11
  code: needs-quotes
  message: 'This text has a colon in it, so it needs quotes.'
  hint: "Put the whole text in 'single quotes', or write \">-\" here and the text on the next line."

- mistake: text that starts with a slot
  edit: [kb/verbs.yaml, 'reasoning: The subject is "{subject}".', 'reasoning: {subject} is singular.']
  place: kb/verbs.yaml:7:16
  code: needs-quotes
  message: 'Text that starts with a {slot} needs quotes around it.'
  hint: "Put the whole text in 'single quotes', or write \">-\" here and the text on the next line."

- mistake: text that is only a slot
  edit: [kb/verbs.yaml, 'reasoning: The subject is "{subject}".', 'reasoning: {subject}']
  place: kb/verbs.yaml:7:16
  code: needs-quotes
  message: 'Text that starts with a {slot} or ends with a colon needs quotes.'
  hint: "Put the whole text in 'single quotes'."

- mistake: text that starts with a quoted word
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: "s" is added after he.']
  place: kb/verbs.yaml:6:11
  code: needs-quotes
  message: 'Text that starts with a quoted word needs quotes around all of it.'
  hint: "Put the whole text in 'single quotes', or write \">-\" here and the text on the next line."

- mistake: a hash in plain text
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: This is rule #1 for verbs.']
  place: kb/verbs.yaml:6:24
  code: needs-quotes
  message: '"#" starts a comment, so the rest of this text is lost.'
  hint: "Put the whole text in 'single quotes', or a space after \"#\" if it is a comment."

- mistake: a colon in a list item
  edit: [kb/verbs.yaml, '- He runs.', '- Right: He runs.']
  place: kb/verbs.yaml:9:9
  code: needs-quotes
  message: 'Each item of "examples" should be text, but a colon makes it a field.'
  hint: "Put the whole text in 'single quotes'."

- mistake: a comma in a bracketed sentence
  edit: [kb/verbs.yaml, "examples:\n      - He runs.", 'examples: [Yes, he runs.]']
  place: kb/verbs.yaml:8:16
  code: needs-quotes
  message: 'Inside [ ], a comma cuts this sentence in two.'
  hint: 'Put each sentence in "quotes".'

- mistake: an apostrophe inside single quotes
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', "text: 'Don't forget the -s.'"]
  place: kb/verbs.yaml:6:11
  code: needs-quotes
  message: 'The apostrophe in this text ends its single quotes.'
  hint: "Type the apostrophe twice (don''t)."

- mistake: an unclosed quote
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: "Add -s after he.']
  place: kb/verbs.yaml:6:11
  code: yaml-syntax
  message: 'This quote is never closed.'
  hint: 'Add the closing quote.'

- mistake: curly quotes round a text
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: “Add -s after he.”']
  place: kb/verbs.yaml:6:11
  code: curly-quotes
  message: 'YAML does not read curly quotes as quotes.'
  hint: 'Use straight quotes ("), or none.'

- mistake: curly quotes round a colon
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: “Rule: add -s.”']
  place: kb/verbs.yaml:6:11
  code: curly-quotes
  message: 'YAML does not read curly quotes as quotes.'
  hint: 'Use straight quotes (").'

- mistake: text that starts with a star
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: *He go is wrong.']
  place: kb/verbs.yaml:6:11
  code: needs-quotes
  message: 'Text that starts with this sign needs quotes.'
  hint: "Put the whole text in 'single quotes', or write \">-\" here and the text on the next line."

- mistake: a tab for indentation
  edit: [kb/verbs.yaml, '    level: A1', "\tlevel: A1"]
  place: kb/verbs.yaml:4:1
  code: tab-indent
  message: 'YAML cannot be indented with tabs.'
  hint: 'Use spaces, lined up with the lines around it.'

- mistake: one space too few
  edit: [kb/verbs.yaml, '    level: A1', '   level: A1']
  place: kb/verbs.yaml:4:4
  code: yaml-syntax
  message: 'This line is not lined up with the lines around it.'
  hint: 'Start the fields of an entry in the same column, and each entry with "- ".'

- mistake: no space after a colon
  edit: [kb/verbs.yaml, 'level: A1', 'level:A1']
  place: kb/verbs.yaml:4:10
  code: yaml-syntax
  message: 'This colon needs a space after it.'
  hint: 'Add the space.'

- mistake: no colon after a field
  edit: [kb/verbs.yaml, 'level: A1', 'level A1']
  place: kb/verbs.yaml:4:5
  code: yaml-syntax
  message: 'This line has no colon after its first word.'
  hint: 'Write it as "name: value".'

- mistake: an equals sign for a colon
  edit: [kb/verbs.yaml, 'level: A1', 'level = A1']
  place: kb/verbs.yaml:4:5
  code: yaml-syntax
  message: 'This line has no colon after its first word.'
  hint: 'Write it as "name: value".'

- mistake: no space after a dash
  edit: [kb/verbs.yaml, '- id: past-ending', '-id: past-ending']
  place: kb/verbs.yaml:10:3
  code: yaml-syntax
  message: 'An entry starts with a hyphen and a space.'
  hint: 'Type "- " here.'

- mistake: a word processor's dash
  edit: [kb/verbs.yaml, '- id: past-ending', '– id: past-ending']
  place: kb/verbs.yaml:10:3
  code: yaml-syntax
  message: 'An entry starts with a hyphen and a space.'
  hint: 'Type "- " here.'

- mistake: an unclosed bracket
  edit: [kb/verbs.yaml, 'ideas: [subject]', 'ideas: [subject']
  place: kb/verbs.yaml:5:12
  code: yaml-syntax
  message: 'This [ is never closed.'
  hint: 'Add the closing ].'

- mistake: a misspelt field
  edit: [kb/verbs.yaml, 'examples:', 'exmaples:']
  place: kb/verbs.yaml:8:5
  code: unknown-key
  message: '"exmaples" is not a field that can go here.'
  hint: 'Did you mean "examples"?'

- mistake: a field with a capital
  edit: [kb/verbs.yaml, 'level: A1', 'Level: A1']
  place: kb/verbs.yaml:4:5
  code: unknown-key
  message: '"Level" is not a field that can go here.'
  hint: 'Did you mean "level"?'

- mistake: a misspelt needed field
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'txet: Add -s after he or she.']
  place: kb/verbs.yaml:6:5
  code: unknown-key
  message: '"txet" is not a field that can go here.'
  hint: 'Did you mean "text"?'

- mistake: a misspelt section
  edit: [kb/verbs.yaml, "ideas:\n  - id", "idea:\n  - id"]
  place: kb/verbs.yaml:16:1
  code: unknown-key
  message: '"idea" is not a field that can go here.'
  hint: 'Did you mean "ideas"?'

- mistake: a field given twice
  edit: [kb/verbs.yaml, 'level: A1', "level: A1\n    level: A2"]
  place: kb/verbs.yaml:5:5
  code: duplicate-key
  message: '"level" is already given on line 4.'
  hint: 'Keep one of the two. If a new entry starts here, begin it with "- ".'

- mistake: an id given twice
  edit: [kb/verbs.yaml, 'classes:', "  - id: s-ending\n    text: Again.\nclasses:"]
  place: kb/verbs.yaml:13:9
  code: duplicate-id
  message: 'The id "s-ending" is already at kb/verbs.yaml:2:9.'
  hint: 'Rename or remove one of the two.'

- mistake: an id with a space
  edit: [kb/verbs.yaml, 'id: she-go', 'id: she go']
  place: kb/verbs.yaml:26:9
  code: bad-value
  message: '"id" cannot be written like this.'
  hint: 'Use letters, digits and hyphens, starting with a letter, as in "past-simple".'

- mistake: no id
  edit: [kb/verbs.yaml, "  - id: she-go\n    sentence", '  - sentence']
  place: kb/verbs.yaml:26:5
  code: missing-key
  message: 'This entry has no "id".'
  hint: 'Add a line "id: ...".'

- mistake: no text
  edit: [kb/verbs.yaml, "    text: Add -ed for the past.\n", '']
  place: kb/verbs.yaml:10:9
  code: missing-key
  message: '"past-ending" has no "text".'
  hint: 'Add a line "text: ...".'

- mistake: an empty text
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text:']
  place: kb/verbs.yaml:6:10
  code: empty-value
  message: '"text" is empty.'
  hint: 'Fill it in, or remove the line.'

- mistake: a level that does not exist
  edit: [kb/verbs.yaml, 'level: A1', 'level: beginner']
  place: kb/verbs.yaml:4:12
  code: bad-value
  message: '"level" cannot be "beginner".'
  hint: 'Use one of: A1, A2, B1, B2, C1, C2.'

- mistake: a list for one value
  edit: [kb/verbs.yaml, 'class: agreement', 'class: [agreement]']
  place: kb/verbs.yaml:3:12
  code: wrong-type
  message: '"class" should be text.'
  hint: 'The id of its error class.'

- mistake: an entry with no dash
  edit: [kb/verbs.yaml, "  - id: agreement\n    text", "    id: agreement\n    text"]
  place: kb/verbs.yaml:14:5
  code: wrong-type
  message: '"classes" should be a list.'
  hint: 'Start each item with "- ".'

- mistake: a link that is not a web address
  edit: [kb/verbs.yaml, 'level: A1', 'media: [{title: Video, url: video.mp4}]']
  place: kb/verbs.yaml:4:33
  code: bad-value
  message: '"url" cannot be written like this.'
  hint: 'Give a web address that starts with https:// and has no spaces. For a file of your own, use "file".'

- mistake: a media file that is not there
  edit: [kb/verbs.yaml, 'level: A1', 'media: [{title: Video, file: media/s.mp4}]']
  place: kb/verbs.yaml:4:34
  code: missing-file
  message: 'There is no file "media/s.mp4" inside the curriculum.'
  hint: 'Copy the file into media/, beside kb/.'

- mistake: a link that leads nowhere
  edit: [kb/verbs.yaml, 'level: A1', 'media: [{title: Video}]']
  place: kb/verbs.yaml:4:13
  code: missing-key
  message: 'A link has either a "url" or a "file".'
  hint: 'Give "url" for a web address, or "file" for a file in the curriculum.'

- mistake: a word for a number
  edit: [kb/basics.yaml, '{A1: 15}', '{A1: short}']
  place: kb/basics.yaml:5:28
  code: wrong-type
  message: '"A1" should be a whole number.'
  hint: 'Words at A1; at least 1.'

- mistake: a misspelt setting
  edit: [kb/basics.yaml, 'max-sentence-words', 'max-sentence-word']
  place: kb/basics.yaml:5:3
  code: unknown-key
  message: '"max-sentence-word" is not a field that can go here.'
  hint: 'Did you mean "max-sentence-words"?'

- mistake: a stand-alone curriculum without its last resort
  edit: [kb/basics.yaml, "  last-resort: Look again.\n", '']
  place: kb/basics.yaml:2:3
  code: missing-key
  message: 'A stand-alone curriculum needs these settings too: last-resort.'
  hint: 'Add them under "settings:".'

- mistake: a misspelt class
  edit: [kb/verbs.yaml, 'class: agreement', 'class: agrement']
  place: kb/verbs.yaml:3:12
  code: unknown-reference
  message: 'There is no error class "agrement".'
  hint: 'Did you mean "agreement"?'

- mistake: a misspelt idea
  edit: [kb/verbs.yaml, '[subject]', '[subjekt]']
  place: kb/verbs.yaml:5:13
  code: unknown-reference
  message: 'There is no idea "subjekt".'
  hint: 'Did you mean "subject"?'

- mistake: a misspelt idea after a comma
  edit: [kb/verbs.yaml, 'ideas: [subject]', 'ideas: subject, verb']
  place: kb/verbs.yaml:5:21
  code: unknown-reference
  message: 'There is no idea "verb".'
  hint: 'Add it under "ideas:", or remove it here.'

- mistake: a missing prerequisite
  edit: [kb/verbs.yaml, '[s-ending]', '[present-simple]']
  place: kb/verbs.yaml:11:16
  code: unknown-reference
  message: 'There is no rule "present-simple".'
  hint: 'Add it under "rules:", or remove it here.'

- mistake: a circle of prerequisites
  edit: [kb/verbs.yaml, 'level: A1', 'requires: [past-ending]']
  place: kb/verbs.yaml:11:16
  code: cycle
  message: 'These rules require each other in a circle: past-ending -> s-ending -> past-ending.'
  hint: 'Remove one of the "requires".'

- mistake: a code for a missing rule
  edit: [kb/verbs.yaml, 'rule: past-ending', 'rule: past-endings']
  place: kb/verbs.yaml:24:11
  code: unknown-reference
  message: 'There is no rule "past-endings".'
  hint: 'Did you mean "past-ending"?'

- mistake: a code mapped twice
  edit: [kb/verbs.yaml, 'tests:', "  - codes: M-PAST\n    rule: s-ending\ntests:"]
  place: kb/verbs.yaml:25:12
  code: duplicate-id
  message: 'The code "M-PAST" is already at kb/verbs.yaml:23:12.'
  hint: 'Rename or remove one of the two.'

- mistake: a misspelt slot
  edit: [kb/verbs.yaml, '"{subject}"', '"{subjet}"']
  place: kb/verbs.yaml:7:33
  code: unbound-slot
  message: 'No malrule of this rule names "subjet".'
  hint: 'Did you mean "subject"?'

- mistake: a slot in the rule itself
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: Add -s to {verb}.']
  place: kb/verbs.yaml:6:21
  code: unbound-slot
  message: 'This "text" must be true of any sentence, so it has no slots.'
  hint: 'In a rule, put wording with slots under "mapped" or "reasoning".'

- mistake: an unclosed slot
  edit: [kb/verbs.yaml, '"{subject}"', '"{subject"']
  place: kb/verbs.yaml:7:32
  code: dsl-syntax
  message: 'This "{" has no partner.'
  hint: 'Write a slot as {name}, or type the brace twice.'

- mistake: an empty slot
  edit: [kb/verbs.yaml, '"{subject}"', '"{}"']
  place: kb/verbs.yaml:7:32
  code: dsl-syntax
  message: 'This slot is empty.'
  hint: 'Put a named word in it, as in {verb}.'

- mistake: a slot that one malrule does not bind
  edit: [rules/main.petals, 'link subject', "malrule be:\n    breaks s-ending\n    find verb (\"be\")\n    fix verb -> \"is\"\n    flags \"He [be] tall.\" -> \"is\"\n\nlink subject"]
  place: kb/verbs.yaml:7:33
  code: unbound-slot
  message: 'The malrule "be" (rules/main.petals:10:9) names no "subject".'
  hint: 'Name it there too, or add a second wording without it.'

- mistake: an unknown tag in a rule
  edit: [kb/verbs.yaml, 'level: A1', 'says: {reson: Because.}']
  place: kb/verbs.yaml:4:12
  code: unknown-tag
  message: 'There is no tag "reson".'
  hint: 'Did you mean "reason"?'

- mistake: a test with the wrong fix
  edit: [kb/verbs.yaml, 'fix: goes', 'fix: went']
  place: kb/verbs.yaml:29:10
  code: test-failed
  message: 'Test "she-go": the fix is "goes", not "went".'
  hint: 'It says: Change "go" to "goes". Add -s after he or she. The subject is "She". For example: "He runs."'

- mistake: a test with the wrong verdict
  edit: [kb/verbs.yaml, 'fix: goes', 'verdict: depends']
  place: kb/verbs.yaml:29:14
  code: test-failed
  message: 'Test "she-go": the verdict is "wrong", not "depends".'
  hint: 'It says: Change "go" to "goes". Add -s after he or she. The subject is "She". For example: "He runs."'

- mistake: a test with the wrong result
  edit: [kb/verbs.yaml, 'fix: goes', 'becomes: She went home.']
  place: kb/verbs.yaml:29:14
  code: test-failed
  message: 'Test "she-go": it becomes: She goes home.'
  hint: Add --trace to explain to see what made each fix.

- mistake: a test with a misspelt tag
  edit: [kb/verbs.yaml, 'says: rule', 'says: rules']
  place: kb/verbs.yaml:30:11
  code: unknown-tag
  message: 'There is no tag "rules".'
  hint: 'Did you mean "rule"?'

- mistake: a test of correct English
  edit: [kb/verbs.yaml, 'She [go] home.', 'She [goes] home.']
  place: kb/verbs.yaml:27:15
  code: test-failed
  message: 'Test "she-go": no error is found.'
  hint: 'See how far it gets: petals-dsl why --curriculum DIR s-ending --text "She goes home."'

- mistake: a misspelt kind of block
  edit: [rules/main.petals, 'malrule missing-s', 'malrul missing-s']
  place: rules/main.petals:1:1
  code: dsl-syntax
  message: '"malrul" is not a word of the language.'
  hint: 'Did you mean "malrule"?'

- mistake: no colon after a block's name
  edit: [rules/main.petals, 'plan teach:', 'plan teach']
  place: rules/main.petals:13:11
  code: dsl-syntax
  message: 'A ":" is missing here.'
  hint: 'Add it.'

- mistake: a block's name with a space
  edit: [rules/main.petals, 'plan teach:', 'plan teach rule:']
  place: rules/main.petals:13:12
  code: dsl-syntax
  message: 'A name is one word, followed by a colon.'
  hint: 'Join its words with hyphens.'

- mistake: a misspelt keyword
  edit: [rules/main.petals, 'with certainty 0.9', 'with certanty 0.9']
  place: rules/main.petals:15:19
  code: dsl-syntax
  message: '"certanty" is not a word of the language.'
  hint: 'Did you mean "certainty"?'

- mistake: a keyword run into a name
  edit: [rules/main.petals, 'when beginner', 'whenbeginner']
  place: rules/main.petals:14:5
  code: dsl-syntax
  message: '"whenbeginner" is not a word of the language.'
  hint: 'Put a space after "when".'

- mistake: a keyword with a capital
  edit: [rules/main.petals, 'say fix', 'Say fix']
  place: rules/main.petals:17:5
  code: dsl-syntax
  message: '"Say" is not a word of the language.'
  hint: 'Did you mean "say"?'

- mistake: a colon after a keyword
  edit: [rules/main.petals, 'when beginner', 'when: beginner']
  place: rules/main.petals:14:9
  code: dsl-syntax
  message: 'No colon goes after "when".'
  hint: 'Remove it.'

- mistake: a double equals sign
  edit: [rules/main.petals, 'level <= A2', 'level == A2']
  place: rules/main.petals:11:32
  code: dsl-syntax
  message: '"==" is not part of the language.'
  hint: 'Write one "=".'

- mistake: an ampersand for and
  edit: [rules/main.petals, 'when beginner', 'when beginner & ready(rule)']
  place: rules/main.petals:14:19
  code: dsl-syntax
  message: '"&" is not part of the language.'
  hint: 'Write "and".'

- mistake: single quotes
  edit: [rules/main.petals, 'role "aux"', "role 'aux'"]
  place: rules/main.petals:5:34
  code: dsl-syntax
  message: 'Text needs double quotes here.'
  hint: 'Write it as "text".'

- mistake: an unclosed quote in an example
  edit: [rules/main.petals, '"They go home."', '"They go home.']
  place: rules/main.petals:8:12
  code: dsl-syntax
  message: 'This quote is never closed.'
  hint: 'Add the closing quote on the same line.'

- mistake: an unclosed round bracket
  edit: [rules/main.petals, '(singular-pronouns)', '(singular-pronouns']
  place: rules/main.petals:4:44
  code: dsl-syntax
  message: 'A ")" is missing here.'
  hint: 'Add it.'

- mistake: a real arrow
  edit: [rules/main.petals, 'verb -> s-form', 'verb → s-form']
  place: rules/main.petals:6:14
  code: dsl-syntax
  message: 'This sign is not part of the language.'
  hint: 'Type "->" for an arrow and "-" for a hyphen.'

- mistake: a fat arrow
  edit: [rules/main.petals, 'verb -> s-form', 'verb => s-form']
  place: rules/main.petals:6:14
  code: dsl-syntax
  message: 'This is not how an arrow is written.'
  hint: 'Type "->".'

- mistake: a decimal comma
  edit: [rules/main.petals, '0.9', '0,9']
  place: rules/main.petals:15:30
  code: dsl-syntax
  message: 'A number takes a point, not a comma.'
  hint: 'Write it as 0.8.'

- mistake: a percentage
  edit: [rules/main.petals, '0.9', '90%']
  place: rules/main.petals:15:31
  code: dsl-syntax
  message: 'Certainty is not a percentage.'
  hint: 'Write a number from 0 to 1, such as 0.8.'

- mistake: a certainty out of a hundred
  edit: [rules/main.petals, '0.9', '90']
  place: rules/main.petals:15:29
  code: certainty-range
  message: 'A certainty is from 0 to 1, not 90.'
  hint: 'For 90 in 100, write 0.9.'

- mistake: a negative certainty
  edit: [rules/main.petals, '0.9', '-0.5']
  place: rules/main.petals:15:29
  code: certainty-range
  message: 'A certainty is from 0 to 1, not -0.5.'
  hint: '0 is never and 1 is always.'

- mistake: a word for a certainty
  edit: [rules/main.petals, '0.9', '"high"']
  place: rules/main.petals:15:29
  code: type-error
  message: '`"high"` is text, but a number is needed here.'
  hint: 'Put a number here.'

- mistake: an unfinished condition
  edit: [rules/main.petals, 'when beginner', 'when beginner and']
  place: rules/main.petals:14:22
  code: dsl-syntax
  message: 'This line stops too early.'
  hint: 'It needs a condition or a value.'

- mistake: a misspelt tag
  edit: [rules/main.petals, 'say reason', 'say reasons']
  place: rules/main.petals:16:9
  code: unknown-tag
  message: 'There is no tag "reasons".'
  hint: 'Did you mean "reason"?'

- mistake: a misspelt condition
  edit: [rules/main.petals, 'when beginner', 'when beginer']
  place: rules/main.petals:14:10
  code: unknown-name
  message: 'Nothing is called "beginer".'
  hint: 'Did you mean "beginner"?'

- mistake: a misspelt function
  edit: [rules/main.petals, 's-form(verb)', 'sform(verb)']
  place: rules/main.petals:6:17
  code: unknown-name
  message: 'There is no function "sform".'
  hint: 'Did you mean "s-form"?'

- mistake: a misspelt attribute
  edit: [rules/main.petals, 'learner.level', 'learner.levle']
  place: rules/main.petals:11:26
  code: unknown-name
  message: 'The learner has no "levle".'
  hint: 'Did you mean "level"?'

- mistake: a misspelt word list
  edit: [rules/main.petals, '(singular-pronouns)', '(singular-pronoun)']
  place: rules/main.petals:4:27
  code: unknown-name
  message: 'Nothing is called "singular-pronoun".'
  hint: 'Did you mean "singular-pronouns"?'

- mistake: a misspelt link
  edit: [rules/main.petals, 'with subject subject', 'with subjet subject']
  place: rules/main.petals:4:10
  code: unknown-name
  message: 'A word has no "subjet".'
  hint: 'Did you mean "subject"?'

- mistake: a misspelt Penn tag
  edit: [rules/main.petals, '"VBP"', '"VPB"']
  place: rules/main.petals:3:20
  code: bad-value
  message: '"VPB" is not a value this can have.'
  hint: 'Did you mean "VB"?'

- mistake: a word with no quotes
  edit: [rules/main.petals, '(singular-pronouns)', '(they)']
  place: rules/main.petals:4:27
  code: unknown-name
  message: 'Nothing is called "they".'
  hint: 'For the word itself, write "they" in quotes.'

- mistake: a level in quotes
  edit: [rules/main.petals, '<= A2', '<= "A2"']
  place: rules/main.petals:11:35
  code: type-error
  message: '`"A2"` is text, but a level is needed here.'
  hint: 'Write a level without quotes, as in B1.'

- mistake: a function with nothing to work on
  edit: [rules/main.petals, 'when beginner', 'when ready']
  place: rules/main.petals:14:10
  code: type-error
  message: '"ready" needs something to work on.'
  hint: 'Write ready(entry).'

- mistake: too much in a function's brackets
  edit: [rules/main.petals, 's-form(verb)', 's-form(verb, subject)']
  place: rules/main.petals:6:17
  code: type-error
  message: '"s-form" needs 1 value in brackets, not 2.'
  hint: 'Write s-form(word).'

- mistake: a word for a condition
  edit: [rules/main.petals, 'when verb has no child (role "aux")', 'when verb']
  place: rules/main.petals:5:10
  code: type-error
  message: '`verb` is a word, but a condition is needed here.'
  hint: 'Write exists(verb), or compare it with something.'

- mistake: the learner in a malrule
  edit: [rules/main.petals, 'when verb has no child (role "aux")', 'when beginner']
  place: rules/main.petals:5:10
  code: unknown-name
  message: '"beginner" cannot be used here.'
  hint: 'Use it in a plan or a template.'

- mistake: a loop over one thing
  edit: [rules/main.petals, 'rule.examples', 'rule.text']
  place: rules/main.petals:20:20
  code: type-error
  message: '`rule.text` is text, but a list of entries is needed here.'
  hint: 'Loop over rule.examples, rule.caveats, rule.ideas or rule.requires.'

- mistake: an example with no loop
  edit: [rules/main.petals, "    for example in rule.examples\n", '']
  place: rules/main.petals:20:9
  code: unbound-slot
  message: 'This wording uses {example}, but the plan does not choose one.'
  hint: 'Add "for example in rule.examples".'

- mistake: a definition of itself
  edit: [rules/main.petals, 'learner.level <= A2', 'not beginner']
  place: rules/main.petals:11:22
  code: cycle
  message: 'This definition depends on itself: beginner -> beginner.'
  hint: 'Rewrite one of them without the other.'

- mistake: two plans with one name
  edit: [rules/main.petals, 'plan show', 'plan teach']
  place: rules/main.petals:19:6
  code: duplicate-id
  message: 'The plan "teach" is already at rules/main.petals:13:6.'
  hint: 'Rename or remove one of the two.'

- mistake: a keyword for a name
  edit: [rules/main.petals, 'find verb (', 'find in (']
  place: rules/main.petals:3:10
  code: dsl-syntax
  message: '"in" is a word of the language, so it cannot be a name.'
  hint: 'Choose another name.'

- mistake: two words with one name
  edit: [rules/main.petals, 'with subject subject', 'with subject verb']
  place: rules/main.petals:4:18
  code: duplicate-id
  message: '"verb" is already taken.'
  hint: 'Give each word a name of its own.'

- mistake: a malrule for a missing rule
  edit: [rules/main.petals, 'breaks s-ending', 'breaks s-endings']
  place: rules/main.petals:2:12
  code: unknown-reference
  message: 'There is no rule "s-endings".'
  hint: 'Did you mean "s-ending"?'

- mistake: a malrule with no fix
  edit: [rules/main.petals, "    fix verb -> s-form(verb)\n", '']
  place: rules/main.petals:1:9
  code: missing-clause
  message: 'This malrule has no "fix".'
  hint: 'Add a line such as: fix verb -> "..."'

- mistake: a malrule with no examples
  edit: [rules/main.petals, "    flags \"She [go] home.\" -> \"goes\"\n", '']
  place: rules/main.petals:1:9
  code: no-examples
  message: 'This malrule has no example.'
  hint: 'Add a line such as: flags "She [go] home." -> "goes"'

- mistake: an example with no brackets
  edit: [rules/main.petals, 'She [go]', 'She go']
  place: rules/main.petals:7:11
  code: bad-example
  message: 'This example does not show where the error is.'
  hint: 'Put one pair of [brackets] around the words, or [] where a word is missing.'

- mistake: an example with no fix
  edit: [rules/main.petals, ' -> "goes"', '']
  place: rules/main.petals:7:11
  code: bad-example
  message: 'This example does not give its fix.'
  hint: 'Add -> "the right words", or -> "" if the words are removed.'

- mistake: an example with another fix
  edit: [rules/main.petals, '-> "goes"', '-> "went"']
  place: rules/main.petals:7:11
  code: example-failed
  message: 'This should be flagged as shown, but it flags "She [go] home." -> "goes".'
  hint: 'See how far it gets: petals-dsl why --curriculum DIR missing-s --text "She go home."'

- mistake: an allowed example that is flagged
  edit: [rules/main.petals, 'They go', 'He go']
  place: rules/main.petals:8:12
  code: example-failed
  message: 'This should be allowed, but it flags "He [go] home." -> "goes".'
  hint: 'Narrow it with a "when" or an "except" line.'

- mistake: a plan that says nothing
  edit: [rules/main.petals, "    say example with certainty 0.8 only with rule\n", '']
  place: rules/main.petals:19:6
  code: missing-clause
  message: 'This plan says nothing.'
  hint: 'Add a line such as "say rule with certainty 0.8".'

- mistake: orders that contradict each other
  edit: [rules/main.petals, 'certainty 0.9', 'certainty 0.9 after reason']
  place: rules/main.petals:16:5
  code: contradiction
  message: 'No order can have reason after rule after reason.'
  hint: 'Remove this, or the one at rules/main.petals:15:5.'

- mistake: only with and instead of one tag
  edit: [rules/main.petals, 'only with rule', 'only with rule instead of rule']
  place: rules/main.petals:21:5
  code: contradiction
  message: 'This cannot be said both only with "rule" and instead of it.'
  hint: 'Keep one of the two.'

- mistake: an unused idea
  edit: [kb/verbs.yaml, 'lists:', "  - id: verb\n    text: A verb is an action.\nlists:"]
  place: kb/verbs.yaml:19:9
  code: unused
  message: 'Nothing uses the idea "verb".'
  hint: "List it in a rule's \"ideas\", or remove it."

- mistake: and for or
  edit: [rules/main.petals, '    say example', "    when learner.level = A1 and learner.level = A2\n    say example"]
  place: rules/main.petals:21:5
  code: never-holds
  message: 'This can never hold.'
  hint: 'Look for an "and" that should be "or", or for two tests that exclude each other.'

- mistake: a condition and its opposite
  edit: [rules/main.petals, '    say example', "    when ready(rule)\n    unless ready(rule)\n    say example"]
  place: rules/main.petals:22:5
  code: never-holds
  message: 'This can never hold together with the lines before it.'
  hint: 'Look for an "and" that should be "or", or for two tests that exclude each other.'

- mistake: an exception that no example needs
  edit: [rules/main.petals, '    fix verb', "    except weather: subject is \"it\"\n    fix verb"]
  place: rules/main.petals:6:5
  code: idle-exception
  message: 'No example needs the exception "weather".'
  hint: 'Add an "allows" line that only it saves, or remove it.'

- mistake: an error in a model sentence
  edit: [kb/verbs.yaml, 'He runs.', 'He run fast.']
  place: kb/verbs.yaml:9:9
  code: flagged-example
  message: 'The malrule "missing-s" flags this: "He [run] fast." -> "runs".'
  hint: 'Correct the example, or narrow the malrule, at rules/main.petals:1:9.'

- mistake: a hard word for a beginner
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: Utilize -s after he or she.']
  place: kb/verbs.yaml:6:11
  code: hard-wording
  message: '"Utilize" is a hard word at A1.'
  hint: 'Use an easier word, define it under "ideas:", or add it to the list "easy-long-words".'

- mistake: a long sentence for a beginner
  edit: [kb/verbs.yaml, 'text: Add -s after he or she.', 'text: When you write about a man or a woman or a thing you must add -s to the verb.']
  place: kb/verbs.yaml:6:11
  code: hard-wording
  message: 'This sentence has 19 words, which is hard at A1.'
  hint: 'Split it into sentences of at most 15 words.'
