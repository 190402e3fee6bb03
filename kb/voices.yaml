# yaml-language-server: $schema=../grammar/curriculum.schema.json
# Use one with --personality, or for a whole curriculum with the setting "voice". Their phrases are in corpus/phrases/.
voices:
  - id: friendly
    about: Speaks to the learner as "you", in short everyday words.
    realisers: {correction: nlg2, corr_elab: nlg2, pointer-back: nlg2}
    variety: 6

  - id: formal
    about: Brief and impersonal, as in a textbook.
    realisers: {correction: nlg3, corr_elab: nlg3, pointer-back: nlg1}
    variety: 4
