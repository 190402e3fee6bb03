# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
# Ten built-in rules, explained in Spanish. Only wording changes: the built-in malrules still find the errors,
# each rule keeps its level and its English examples, and every other rule stays in English.
#   petals-dsl explain --curriculum examples/spanish --text "Did you went there?"
rules:
  - id: third-person-s
    class: concordancia
    ideas: sujeto
    text: En el presente simple, el verbo lleva -s con "he", "she", "it" o un sustantivo singular.
    reasoning: Aquí el sujeto es "{subject}".
    hint: El sujeto es "{subject}". ¿Qué forma del verbo le corresponde?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: &en-espanol                     # the other rules reuse this wording as *en-espanol
      example: 'Por ejemplo: "{example}"'
      wrong: Hay un problema aquí.
      correction:
        - {when: 'error.change in ["replace", "move"]', text: 'Debe ser "{error.fix}".'}
      corr_elab:
        - {when: error.change = "add", text: 'Añade "{error.fix}" antes de "{error.next.written}".'}
        - {when: error.change = "add", text: 'Añade "{error.fix}" al final.'}
        - {when: error.change = "remove", text: 'Quita "{error.original}".'}
        - Cambia "{error.original}" por "{error.fix}".

  - id: am-is-are
    class: concordancia
    ideas: sujeto
    text: Usa "am" con "I", "are" con "you" o un sujeto plural, e "is" con un sujeto singular.
    reasoning: Aquí el sujeto es "{subject}".
    hint: El sujeto es "{subject}". ¿Qué forma de "be" le corresponde?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: base-form-after-do
    class: forma-verbal
    ideas: forma-base
    text: Después del auxiliar "do", "does" o "did", el verbo va en su forma base.
    reasoning: Aquí "{helper.written}" ya indica el tiempo.
    hint: ¿Qué forma del verbo va después de "{helper.written}"?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: base-form-after-modal
    class: forma-verbal
    ideas: forma-base
    text: Después de un verbo modal como "can", "will" o "should", el verbo va en su forma base.
    reasoning: Aquí el verbo modal es "{helper.written}".
    hint: ¿Qué forma del verbo va después de "{helper.written}"?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: no-be-before-simple-verb
    class: forma-verbal
    ideas: []
    text: Un verbo principal en forma simple no necesita "am", "is", "are" ni otra forma de "be".
    reasoning: Aquí "{verb}" ya es el verbo.
    hint: '"{verb}" ya es el verbo. ¿Qué palabra sobra?'
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: plural-after-number
    class: numero
    ideas: contable
    text: Después de un número mayor que uno, o de palabras como "many" y "these", un sustantivo contable suele ir en plural.
    reasoning: Aquí "{noun}" va con "{word}".
    hint: Fíjate en "{word}". ¿Es uno o más de uno?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: a-or-an
    class: articulo
    ideas: []
    text: Usa "an" ante un sonido vocálico, y "a" ante un sonido consonántico.
    reasoning: Lo que cuenta es el primer sonido de "{following}".
    hint: Di "{following}" en voz alta. ¿Con qué sonido empieza?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: missing-dummy-subject
    class: falta-una-palabra
    ideas: sujeto
    text: A diferencia del español, el inglés casi siempre necesita un sujeto. Si no hay otro, se usa "it" o "there".
    reasoning: Aquí "{verb}" no tiene sujeto.
    hint: ¿Cuál es el sujeto de "{verb}"?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: adjective-before-noun
    class: orden
    ideas: []
    text: A diferencia del español, en inglés el adjetivo suele ir antes del sustantivo.
    reasoning: Aquí "{adjective}" describe a "{noun}".
    hint: ¿Dónde debe ir "{adjective}"?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol

  - id: capital-i
    class: mayusculas
    ideas: []
    text: El pronombre "I" siempre se escribe con mayúscula, también en medio de la frase.
    reasoning: []
    hint: ¿Cómo se escribe este pronombre?
    mapped: []
    contrast: []
    meaning: []
    caveats: []
    says: *en-espanol
