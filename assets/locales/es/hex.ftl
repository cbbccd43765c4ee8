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
option-noise = Cuánto azar hay en las jugadas que considera: con 0 juega lo mejor que sabe, y con más se equivoca
option-sources = Dónde empiezan los caminos: en sus fichas de su primer borde, o en todo ese borde

## Registros de partidas

hex-sgf-no-game = aquí no hay ninguna partida SGF: empiezan por `(;`
hex-sgf-cut-short = el registro acaba antes de tiempo: queda un corchete o un paréntesis abierto
hex-sgf-other-game = este registro es del juego { $game }, y Hex es GM[11]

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
agent-hex-alphabeta = Alfa-beta
    .idea = Calcula unas cuantas jugadas y evalúa cada posición por la doble distancia: cuánto le falta a cada color para unir sus bordes si el rival corta siempre el mejor camino.
    .guarantees = Si puede ganar en una jugada, gana; si va a perder en una, bloquea cuando puede.
    .cost = Hasta 16 jugadas por posición, con cuatro de profundidad.
    .weakness = No ve el final de una escalera larga, y nunca considera una jugada lejos de los mejores caminos.
agent-hex-solver = Resolutor
    .idea = Búsqueda por números de prueba. Para cada jugada estima cuánto costaría demostrar que gana y cuánto refutarla, y siempre va adonde la demostración parece más cerca. Las conexiones virtuales cierran una variante mucho antes de que se llene el tablero.
    .guarantees = Con tiempo, averigua quién gana con un juego perfecto. Lo que da por demostrado es seguro.
    .cost = Segundos en 7 × 7 y mucho más en tableros mayores, y memoria hasta su límite.
    .weakness = Mientras no tiene una demostración su jugada es solo una conjetura, y en un tablero grande eso es casi toda la partida.
hex-solver-open = Aún no hay demostración. { $open ->
        [one] Solo queda por decidir { $move }
       *[other] Quedan { $open } jugadas por decidir, y { $move } es la que más promete
    }: su número de prueba es { $proof }, y el de refutación, { $disproof }.
hex-solver-swap = No encuentro cómo ganar a esa primera ficha, así que cambio de bando y me la quedo.
hex-solver-opens = Con la regla del cambio, quien abre pierde contra un juego perfecto. Pruebo con { $move }.
agent-hex-best = El mejor
    .idea = Búsqueda de Monte Carlo en la que una red pequeña, entrenada jugando contra sí misma, propone jugadas y valora posiciones. Encuentra puentes y conexiones virtuales mayores, descarta casillas muertas y demuestra lo que puede.
    .guarantees = Lo que da por demostrado es seguro.
    .cost = Su tiempo por jugada, y memoria hasta su límite.
    .weakness = Su red ha jugado pocas partidas en tableros mayores de 13 × 13, y no puede seguir una escalera larga sin recorrerla.
hex-outlook =
    .chance = un { $score } % de probabilidades de ganar
    .own = una nota de { $score } en mi propia escala
hex-reason-search = { $move } me da { $outlook }, y se llevó el { $share } % de mi búsqueda.
hex-reason-must-play = Solo { $cells } casillas paran todas las amenazas, y { $move } es la mejor: me da { $outlook }.
hex-reason-forced = { $move } es obligada: cualquier otra jugada pierde o no sirve de nada.
hex-reason-proven-win = He demostrado que { $move } gana: ninguna defensa puede separar mis bordes.
hex-reason-proven-loss = He demostrado que pierdo contra un juego perfecto. { $move } es la que más resiste.
hex-reason-even = Mi rival puede cambiar de bando, así que abro con { $move }, que deja la partida igualada.
hex-reason-swap = Esa primera ficha tiene { $outlook }, así que cambio de bando y me la quedo.

## Entrenamiento

hex-model-other-file = esto no es un modelo de Hex; `recreo train hex` escribe uno
hex-model-damaged = este modelo de Hex está dañado o incompleto
hex-train-nothing-to-resume = first-round necesita el modelo de las rondas anteriores: añade --from ARCHIVO
hex-train-round = Ronda { $round }: { $games } partidas, { $positions } posiciones. Antes de entrenar con ellas, la red acertó el { $agreement } % de las jugadas y erró la probabilidad de ganar en { $error } puntos.
columns-calibration = Las probabilidades que da best, contra sí mismo
    .called = anunciado, %
    .scored = logrado, %
    .positions = posiciones
columns-hex = Hex en el rombo de 11 × 11
    .agent = agente
    .speed = iteraciones por segundo
    .overrun = mayor retraso, en ms

## La ventana

hex-lens-paths = Caminos más baratos
    .note = Un camino pasa gratis por sus propias fichas, paga uno por cada casilla vacía y no puede cruzar las fichas del rival.
    .cost = { $cost ->
        [0] unido
        [one] falta una ficha
       *[other] faltan { $cost } fichas
    }
    .cut = sin camino
hex-lens-links = Puentes y conexiones
    .note = Una línea une fichas que el rival no puede separar ni moviendo primero, siempre que se responda a cada jugada en las casillas coloreadas. El puente es la conexión más pequeña: dos pasos posibles.
    .count = Puentes: { $bridges } · Mayores: { $larger }
hex-lens-cells = Casillas que importan
    .note = Lo que se puede demostrar sin probar ninguna jugada.
    .must-play = Las casillas doradas paran todas las amenazas. Cualquier otra jugada pierde.
    .free = Aún no hay ninguna amenaza que obligue a responder.
    .dead = Una cruz marca una casilla muerta: su color nunca cambiará quién gana.
    .captured = Un punto marca una casilla capturada: si el rival juega ahí, la respuesta deja muerta esa ficha.
    .won = { $side } tiene la victoria demostrada, usando solo las casillas coloreadas.
