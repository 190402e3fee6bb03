# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
tests:
  - {id: third-person-s, sentence: 'She [go] to school.', rule: third-person-s, fix: goes, never-mentions: [Change, For example, problem with]}
  - {id: am-is-are, sentence: 'The people [is] nice.', rule: am-is-are, fix: are, never-mentions: [Change, For example, problem with]}
  - {id: base-form-after-do, sentence: 'Did you [went] there?', rule: base-form-after-do, fix: go, never-mentions: [Change, For example, problem with]}
  - {id: base-form-after-modal, sentence: 'She can [swims].', rule: base-form-after-modal, fix: swim, never-mentions: [Change, For example, problem with]}
  - {id: no-be-before-simple-verb, sentence: 'I [am] agree with you.', rule: no-be-before-simple-verb, fix: "", never-mentions: [Change, For example, problem with]}
  - {id: plural-after-number, sentence: 'I have three [book].', rule: plural-after-number, fix: books, never-mentions: [Change, For example, problem with]}
  - {id: a-or-an, sentence: 'I ate [a] apple.', rule: a-or-an, fix: an, never-mentions: [Change, For example, problem with]}
  - {id: missing-dummy-subject, sentence: '[Is] raining today.', rule: missing-dummy-subject, fix: It is, never-mentions: [Change, For example, problem with]}
  - {id: adjective-before-noun, sentence: 'I have a [car red].', rule: adjective-before-noun, fix: red car, never-mentions: [Change, For example, problem with]}
  - {id: capital-i, sentence: 'Today [i] am happy.', rule: capital-i, fix: I, never-mentions: [Change, For example, problem with]}
