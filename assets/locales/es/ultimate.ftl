ultimate-aim-board = Juega en el tablero { $board }
ultimate-aim-anywhere = Juega en cualquier tablero abierto
ultimate-not-a-cell = `{ $move }` no es una casilla: escribe un tablero de la A a la I y una casilla de la a a la i, como Ec
ultimate-ambiguous = `{ $move }` es { $ours } como tablero y casilla, y { $theirs } como fila y columna desde 0: escribe las letras
option-ending = Cómo acaba una partida sin línea: en tablas, o gana quien tenga más tableros
board-option-draw = Sin línea, tablas
board-option-boards = Sin línea, gana quien tenga más
ultimate-wrong-board = { $move } está en otro tablero: toca jugar en el tablero { $board }
ultimate-board-closed = no se puede jugar { $move }: el tablero { $board } está cerrado

## Agents

ultimate-agent-minimax = Minimax
    .idea = Prueba todas las variantes hasta cierta profundidad y las puntúa por sus líneas abiertas, pequeñas y grandes. Mira más lejos según se llenan los tableros.
    .guarantees = Encuentra cualquier victoria forzada a su alcance. La poda alfa-beta nunca cambia su elección.
    .cost = Cada jugada más de profundidad le lleva unas tres veces más tiempo.
    .weakness = No ve nada más allá de su profundidad, y su función de evaluación es solo aproximada.
ultimate-agent-best = El mejor
    .idea = Hace crecer un árbol por las variantes más prometedoras. Una red pequeña, entrenada con sus propias partidas, puntúa cada posición nueva, y las mejores puntuaciones suben como en minimax.
    .guarantees = Lo que da por demostrado es seguro. Hacia el final de la partida suele demostrar el resultado.
    .cost = Todo el tiempo que se le dé, y memoria hasta su límite.
    .weakness = Presta poca atención a las jugadas que no le gustan a la red, así que un sacrificio profundo puede sorprenderlo.
option-ultimate-memory = `best` necesita que `memory` sea de 1MB como mínimo
ultimate-best-expects = { $move } debería sacar el { $score } % de los puntos y se llevó el { $share } % de mi búsqueda. Espero { $reply } como respuesta.
ultimate-best-varies = Juego { $move } para variar la apertura; mi búsqueda prefiere { $best }.
ultimate-best-glances = A primera vista, { $move } parece la mejor: debería sacar el { $score } % de los puntos.
ultimate-best-wins-now = { $move } gana la partida.
ultimate-best-wins = He demostrado que { $move } gana contra cualquier defensa.
ultimate-best-draws = He demostrado que { $move } hace tablas y que ninguna jugada gana.
ultimate-best-takes-draw = { $move } asegura las tablas y no he encontrado nada mejor.
ultimate-best-loses = Todas las jugadas pierden si el rival no falla; { $move } es la que más resiste de las que he visto.

## Models and figures

ultimate-training = { $games } partidas, { $examples } ejemplos, error cuadrático { $error }
columns-ultimate =
    .work = trabajo
    .rate = por segundo
    .ratio = proporción
ultimate-bench-playouts-listed = partidas al azar, listando las jugadas
ultimate-bench-playouts = partidas al azar, con tableros de bits
ultimate-bench-network = posiciones puntuadas por la red ({ $vectors })
ultimate-bench-agent = iteraciones de { $agent }
