verbatim = { $text }
label-error = error
label-hint = pista

## Games

game-maze = Caperucita
    .tagline = Perdida en el bosque y sin mapa
game-tiles = Puzle deslizante
    .tagline = Buscar a ciegas o con buen olfato
game-blocks = Bloques
    .tagline = Abre paso a la pieza grande
game-tictactoe = Tres en raya
    .tagline = Cuatro tipos de IA, por dentro
game-ultimate = Ultimate
    .tagline = Tu jugada elige su tablero
game-hex = Hex
    .tagline = Une tus lados. No hay empates
game-unknown = no hay ningún juego ni archivo `{ $name }`; { $hint }
game-is-over = la partida ha terminado
move-after-end = no se puede jugar { $move }: la partida ha terminado
move-cell-taken = { $move } ya está ocupada

## Agents and their options

agent-unknown = este juego no tiene el agente `{ $name }`; { $hint }
agent-has-no-move = el agente se detuvo antes de tener una jugada
agent-random = Al azar
    .idea = Hace cualquier jugada legal, todas con la misma probabilidad.
    .guarantees = Ninguna.
    .cost = Ninguno.
    .weakness = Deja pasar victorias y nunca bloquea a propósito. Es la referencia que los demás deben superar.
reason-random = Elegí { $move } al azar entre { $count ->
        [one] la única jugada legal
       *[other] { $count } jugadas legales
    }.
option-needs-value = escribe la opción `{ $text }` como nombre=valor
option-repeated = la opción `{ $option }` aparece dos veces
option-unknown = `{ $name }` no tiene la opción `{ $option }`; { $hint }
option-required = `{ $name }` necesita la opción `{ $option }`
option-bad-value = `{ $option }={ $value }` no vale: se esperaba { $expected }
option-time = Tiempo máximo para pensar, como 500ms o 2s
option-iterations = Iteraciones por jugada; con una semilla, la partida se repite
option-threads = Número de hilos
option-memory = Memoria máxima, como 500MB
option-depth = Profundidad de la búsqueda, en jugadas
option-slack = Cuánto puede apartarse de su mejor jugada; con 0, nunca
expected-whole-number = un número entero
expected-number = un número
expected-time = un tiempo como 500ms o 2s
expected-memory = una cantidad como 500MB o 2GB
expected-one-of = uno de estos valores: { $choices }
expected-range = un número entre { $least } y { $most }
expected-quoted-text = un texto entre "comillas dobles"
expected-file = el nombre de un archivo
expected-name = un nombre
did-you-mean = ¿querías decir `{ $name }`?
choices-are = puedes elegir entre { $choices }
there-are-none = no admite ninguna

## Files

problem-at-line = { $file }, línea { $line }: { $cause }
problem-in-file = { $file }: { $cause }
file-cannot-read = no se puede leer: { $cause }
file-cannot-write = no se ha guardado: { $cause }
file-too-large = el archivo supera el límite de { $megabytes } MB
file-empty = el archivo está vacío
io-not-found = el archivo no existe
io-denied = no hay permiso, o el disco es de solo lectura
io-is-folder = es una carpeta
io-disk-full = el disco está lleno
ron-expected = se esperaba { $what }
ron-cut-short = el archivo acaba antes de tiempo: falta cerrar un paréntesis, un corchete o unas comillas
ron-too-deep = hay demasiados corchetes o paréntesis anidados
ron-trailing = sobra texto tras el último paréntesis
ron-number-out-of-range = este número está fuera de rango
ron-unexpected = `{ $character }` no puede ir aquí
ron-unknown-word = `{ $word }` no es una de las opciones
ron-unknown-tag = `{ $tag }` no es el tipo de archivo que hace falta aquí
ron-other = esto no es RON válido: { $cause }
field-repeated = el campo `{ $field }` aparece dos veces
field-missing = falta el campo `{ $field }`
field-unknown = no existe el campo `{ $field }`
format-unknown = el archivo tiene el formato { $found }, y este Recreo lee hasta el formato { $newest }
    .hint = ábrelo con un Recreo más reciente; el archivo no se ha modificado
job-crashed = Recreo ha tenido un fallo interno y esta tarea se ha detenido: { $cause }
file-not-text = esto no es texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
cli-expected-pair = dos números enteros desde 1, como { $example }
