ultimate-aim-board = Juega en el tablero { $board }
ultimate-aim-anywhere = Juega en cualquier tablero abierto
ultimate-not-a-cell = `{ $move }` no es una casilla: escribe un tablero de la A a la I y una casilla de la a a la i, como Ec
ultimate-wrong-board = { $move } está en otro tablero: toca jugar en el tablero { $board }
ultimate-board-closed = no se puede jugar { $move }: el tablero { $board } está cerrado

## Agents

ultimate-agent-minimax = Minimax
    .idea = Prueba todas las variantes hasta cierta profundidad y las puntúa por sus líneas abiertas, pequeñas y grandes. Mira más lejos según se llenan los tableros.
    .guarantees = Encuentra cualquier victoria forzada a su alcance. La poda alfa-beta nunca cambia su elección.
    .cost = Cada jugada más de profundidad le lleva unas tres veces más tiempo.
    .weakness = No ve nada más allá de su profundidad, y su puntuación es solo una regla aproximada.
