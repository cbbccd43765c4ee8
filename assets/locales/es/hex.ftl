hex-red = Rojo
hex-blue = Azul
hex-aim-down = Une arriba y abajo
hex-aim-across = Une izquierda y derecha
hex-aim-or-swap = { $aim }, o cambia de bando
hex-not-a-cell = { $move } no es una casilla: van de a1 a { $last }
hex-swap-is-off = { $move } no está permitido: esta partida no tiene regla del cambio
hex-swap-not-now = { $move } solo vale como respuesta a la primera ficha
hex-bad-size = un tablero de tamaño { $size } no sirve: los de Hex son cuadrados, de { $least } a { $most }
option-size = Casillas por lado, de 2 a 19
option-board = La forma del tablero: un rectángulo (even-r) o el rombo de torneo (rhombus)
option-swap = Si el segundo jugador puede responder a la primera ficha cambiando de bando
option-sources = Dónde empiezan los caminos: en sus fichas de su primer borde, o en todo ese borde

## Registros de partidas

hex-sgf-no-game = aquí no hay ninguna partida SGF: empiezan por `(;`
hex-sgf-cut-short = el registro acaba antes de tiempo: queda un corchete o un paréntesis abierto
hex-sgf-other-game = este registro es del juego { $game }, y Hex es GM[11]
hex-sgf-out-of-turn = { $move } se juega fuera de turno: empiezan las negras y los colores se alternan
hex-sgf-set-up = a esta posición no se llega jugando por turnos y empezando las negras

## Agentes

agent-hex-dijkstra = Dijkstra
    .idea = Prueba cada jugada y elige la que más abarata su propio camino más barato. Sus fichas cuestan 0, las casillas vacías 1, y las fichas del rival cortan el paso.
    .guarantees = Si puede ganar en una jugada, gana.
    .cost = Una búsqueda de camino mínimo por cada casilla vacía.
    .weakness = No mira más allá ni bloquea a propósito, así que una ficha en su camino le deshace el plan.
hex-reason-joins = { $move } une mis bordes.
hex-reason-no-path = Ninguna jugada me da un camino desde mi primer borde, así que elegí { $move } al azar.
hex-reason-path = Tras { $move }, a mi camino más barato { $cost ->
        [one] le falta una ficha
       *[other] le faltan { $cost } fichas
    }{ $others ->
        [0] , y ninguna otra jugada lo iguala
        [one] ; otra jugada empata
       *[other] ; otras { $others } jugadas empatan
    }.
