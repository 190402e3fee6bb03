# yaml-language-server: $schema=../../../grammar/curriculum.schema.json
settings:
  language: es
  labels:
    see-also: Ver también
    media: Para saber más
    nothing-found: No se encontraron errores. El texto aún puede tener alguno.
    empty: Aquí no hay texto.
    not-english: Esto no parece inglés, así que no se revisó.
    too-misspelt: Aquí hay demasiadas palabras que no están en el diccionario, así que no se revisó. Mira la ortografía.
    unmarked: Las partes sin comentario aún pueden tener errores.
    focus: Empieza por estos
    rest: Los demás errores
    line: línea
    paragraph: párrafo
    record: fila
  page:
    title: Revisa tu texto
    write: Escribe o pega aquí tu texto en inglés.
    check: Revisar mi texto
    edit: Cambiar mi texto
    new: Texto nuevo
    found: Puntos para revisar
    wrong: Error
    depends: Revisa el significado
    optional: Tú eliges
    previous: Anterior
    next: Siguiente
    close: Cerrar
    reveal: Ver la respuesta
    fix: Corregir
    undo: Deshacer
    onward: Continuar
    done: Corregido
    try-first: Quiero intentar corregir los errores primero.
    bring-back: Recuperar mi texto
    arrows: Las flechas van de un error a otro. Intro abre uno.
    hint: Dame una pista
    correct: Corrígelo tú
    own-repair: Corrige la frase aquí.
    check-repair: Revisar mi frase
    repaired: Está bien. Lo has corregido tú.
    still-wrong: Todavía no está bien.
    untouched: Todavía no has cambiado la frase.
    replaced: Esa es otra frase. Conserva tu frase y cambia solo lo que está mal.
    unsure: Tus palabras ya están en el texto, pero no sé si están bien. Comprueba que dicen lo que quieres decir.
    altered: Cambiado
    all-done: Has cambiado todos los puntos marcados.
    ask: Hacer una pregunta
    own-question: O escribe tu pregunta.
    practise: Practicar
    another: Otro ejercicio
    send: Enviar
    too-long: El texto es demasiado largo. Revísalo por partes.
    changed: Hubo que revisar tu texto de nuevo. Elige el error otra vez.
    bad-link: Este enlace no funciona. Pide otro a tu profesor.
    hints-only: Tu profesor ha elegido dar solo pistas. Intenta encontrar la respuesta.
    language: Idioma de las explicaciones
    once-more: Inténtalo una vez más.
    offline: No hubo respuesta. Tu texto sigue aquí. Inténtalo de nuevo.
  max-sentence-words: {A1: 25}            # Spanish takes a few more words

classes:
  - {id: concordancia, text: El sujeto y el verbo no concuerdan.}
  - {id: forma-verbal, text: Hay un problema con la forma del verbo.}
  - {id: numero, text: Hay un problema de singular y plural.}
  - {id: articulo, text: Hay un problema con el artículo.}
  - {id: falta-una-palabra, text: Aquí falta una palabra.}
  - {id: orden, text: Hay un problema con el orden de las palabras.}
  - {id: mayusculas, text: Hay un problema con las mayúsculas.}

ideas:
  - id: sujeto
    text: El sujeto es de quién o de qué habla la frase.
  - id: forma-base
    name: forma base
    text: La forma base es el verbo sin terminación, como "go" o "be".
  - id: contable
    name: sustantivo contable
    text: Un sustantivo contable nombra algo que se puede contar, como "one egg, two eggs".

wordings:
  - id: pointer-back
    text: Ya viste esta regla más arriba, en "{first-here(rule)}".
  - id: worth-checking
    text: Revisa esta parte. Puede que esté mal.
  - id: likely-fix
    text: Quizá debas escribir "{error.fixed-in-context}".
  - id: also-misspelt
    text: Mira también cómo se escribe "{error.misspelling}".
  - id: seen-before
    text: Ya has visto esta regla.
  - id: nudge
    text: Normalmente esto te sale bien.
