## Agents

puzzle-agent-bfs = Anchura (BFS)
    .idea = Prueba todas las posiciones a un paso, luego a dos, luego a tres, con una cola.
    .guarantees = Una solución óptima, o la prueba de que no existe.
    .cost = Recuerda todas las posiciones que ha visto.
    .weakness = En un tablero de 4 × 4 agota la memoria a unos 20 pasos.
puzzle-agent-dfs = Profundidad (DFS)
    .idea = Sigue siempre por la posición más reciente, con una pila, y nunca repite una.
    .guarantees = Alguna solución, si la memoria alcanza.
    .cost = Recuerda todas las posiciones que ha visto.
    .weakness = Sus soluciones suelen tener miles de pasos.
puzzle-agent-ids = Profundización iterativa
    .idea = Busca en profundidad hasta el nivel 1, luego hasta el 2, y así sucesivamente.
    .guarantees = Una solución óptima.
    .cost = Casi nada de memoria, pero repite el trabajo en cada ronda.
    .weakness = Llega a una misma posición por muchas rutas y, si no hay solución, puede no terminar nunca.
puzzle-agent-bidirectional = Bidireccional
    .idea = Busca en anchura desde el inicio y desde la meta hasta que ambas se encuentran.
    .guarantees = Una solución óptima, o la prueba de que no existe.
    .cost = Dos búsquedas con la mitad de profundidad, ambas en memoria.
    .weakness = Necesita enumerar todas las metas, y en Bloques puede haber miles.
puzzle-agent-greedy = Voraz
    .idea = Expande siempre la posición que parece más cerca de la meta: la de menor h.
    .guarantees = Alguna solución, si la memoria alcanza.
    .cost = Pocos nodos por lo general, todos en memoria.
    .weakness = Ignora los pasos ya dados, así que sus soluciones dan rodeos.
puzzle-agent-astar = A*
    .idea = Expande la posición de menor f: los pasos dados (g) más una heurística (h), que estima los que faltan.
    .guarantees = Una solución óptima, porque la heurística es admisible: nunca sobrestima.
    .cost = Cuanto más informada es la heurística, menos nodos expande. Los guarda todos.
    .weakness = Agota la memoria en los tableros difíciles de 4 × 4.
puzzle-agent-idastar = IDA*
    .idea = Busca en profundidad mientras g + h no supere una cota, y luego sube la cota.
    .guarantees = Una solución óptima.
    .cost = Casi nada de memoria, pero repite el trabajo en cada ronda.
    .weakness = Llega a una misma posición por muchas rutas, y eso en Bloques sale carísimo.
puzzle-agent-beam = Búsqueda en haz
    .idea = Baja nivel a nivel, y de cada nivel conserva solo las posiciones de menor h.
    .guarantees = Nada: puede descartar todos los caminos a la meta.
    .cost = Su anchura por la longitud de la solución.
    .weakness = Un haz estrecho sigue a la heurística hasta callejones sin salida.
tiles-agent-anytime = Mejora continua
    .idea = Resuelve fila a fila, y luego busca soluciones más cortas con haces cada vez más anchos y una heurística aprendida.
    .guarantees = Una solución, sea cual sea el tamaño. Hasta 10 × 10, mejor cuanto más piensa.
    .cost = Todo el tiempo que se le dé.
    .weakness = Solo demuestra que su solución es óptima en tableros fáciles.
tiles-agent-best = El mejor
    .idea = IDA* que consulta bases de datos de patrones y evita los rodeos conocidos.
    .guarantees = Una solución óptima.
    .cost = Unas tablas que se crean una vez, y luego milisegundos por tablero de 4 × 4.
    .weakness = Un 5 × 5 bien mezclado queda fuera de su alcance.
tiles-agent-rows = Fila a fila
    .idea = Termina la fila de arriba y ya no la toca, luego la siguiente, como haría una persona.
    .guarantees = Una solución, sea cual sea el tamaño.
    .cost = Casi nada.
    .weakness = Sus soluciones son dos o tres veces más largas que la mínima.
blocks-agent-best = El mejor
    .idea = A* que cuenta el camino de cada pieza entre los muros y las piezas que ocupan su sitio.
    .guarantees = Una solución óptima, o la prueba de que no existe.
    .cost = Recuerda cada posición, sin distinguir las piezas de igual forma.
    .weakness = Los tableros holgados con muchas piezas llenan la memoria.
option-heuristic = La heurística, que estima los pasos que faltan
option-width = Cuántas posiciones se conservan de cada nivel
option-tables = Tamaño de las tablas de patrones; las grandes tardan más en crearse, una sola vez

## Results

puzzle-solved-shortest = Resuelto en { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }, el mínimo posible.
puzzle-solved = Resuelto en { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }.
puzzle-unsolvable = No tiene solución: { $cause }.
puzzle-solved-bounded = Resuelto en { $steps } pasos. Ninguna solución tiene menos de { $bound }.
puzzle-beam-lost = el haz se quedó vacío; prueba con uno más ancho
tiles-training = { $boards } tableros, resueltos en { $ratio } veces su distancia Manhattan
puzzle-exhausted = ninguna posición alcanzable es la meta
puzzle-gave-up = Se rindió: { $cause }. Toda solución tiene al menos { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }.
puzzle-out-of-time = llegó a su límite de tiempo
puzzle-out-of-memory = llegó a su límite de memoria
puzzle-label-solved = resuelto
puzzle-label-shortest = óptima
puzzle-label-unsolvable = sin solución
puzzle-label-time = sin tiempo
puzzle-label-memory = sin memoria
puzzle-label-gave-up = se rindió
puzzle-reason-shortest = { $move } está en un camino óptimo hacia la meta; pasos restantes: { $left }.
puzzle-reason-found = { $move } es el siguiente paso del primer camino que encontré; pasos restantes: { $left }.
puzzle-hint-solved = Ya está resuelto.
puzzle-hint-exact = Desliza { $move }: a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } de la meta.
puzzle-hint-bound = Desliza { $move }: al menos a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } de la meta.
puzzle-hint-none = No se halló solución a tiempo: estás al menos a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } de la meta.
puzzle-shortest-unknown = El tiempo se acabó antes de hallar la solución óptima; tiene al menos { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }.
puzzle-marked-unsolvable = El nivel dice `solvable: false`, pero tiene solución.
puzzle-mark-unsolvable = Si es a propósito, añade `solvable: false`.
puzzle-agents-fail = No lo resuelven en { $seconds } s: { $agents }.
puzzle-external-unknown = { $program } escribió `{ $line }`, que no es parte del protocolo
puzzle-external-illegal = { $program } hizo un movimiento ilegal: { $cause }
puzzle-external-unfinished = { $program } dijo `done` antes de resolver el puzle
puzzle-external-gave-up = { $program } no encontró solución

## Commands

puzzle-building = Creando las tablas de patrones
puzzle-measures = { $time } · { $expanded } expandidos · { $generated } generados · profundidad { $depth } · { $memory }
puzzle-try-quick = Para una solución más larga al instante, usa --agent { $agent }.
puzzle-chart-title = Totales, con los nodos expandidos en escala logarítmica:
puzzle-generated = { $rows } × { $columns } en { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
blocks-board-too-small = el tablero es demasiado pequeño: el máximo de pasos entre sus colocaciones es { $most }
puzzle-none-found = no se encontró a tiempo un puzle de { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }; el más difícil tenía { $most }
columns-puzzle =
    .cost = coste
    .level = nivel
    .agent = agente
    .task = tarea
    .outcome = resultado
    .solved = resueltos
    .steps = pasos
    .time = tiempo
    .expanded = expandidos
    .generated = generados
    .depth = profundidad
    .memory = memoria
puzzle-bench =
    .exhaust = bfs: todas las posiciones del puzle de 8
    .klotski = best: Klotski clásico
    .rows = rows: un 30 × 30 mezclado
    .small-tables = crear las tablas pequeñas de 4 × 4
    .small = best: 100 tableros de 4 × 4 mezclados
    .large-tables = cargar las tablas grandes de 4 × 4
    .large = best:tables=large: los mismos tableros
puzzle-bench-no-large = Las tablas grandes se miden cuando ya existen: resuelve un 4 × 4 cualquiera con --agent best:tables=large.

## Levels

puzzle-bad-size = el tablero es de { $rows } × { $columns } y cada lado debe medir entre { $least } y { $most }
puzzle-uneven-row = esta fila mide { $length } y las demás, { $usual }
    .hint = haz todas las filas igual de largas
puzzle-goal-size = la meta debe ser de { $rows } × { $columns }, como el tablero

## The sliding puzzle

tiles-not-a-tile = { $move } no es una ficha: escribe un número del 1 al { $last }
tiles-not-beside-gap = { $move } no está junto al hueco
tiles-wrong-parity = su paridad no cuadra, como si se hubieran intercambiado dos fichas
tiles-reason-single = Llevo el { $tile } a su sitio sin tocar las fichas ya colocadas.
tiles-reason-pair = El { $one } y el { $other } cierran una línea, así que entran juntos con un giro.
tiles-reason-corner = Giro las tres últimas fichas hasta su sitio.
tiles-reason-gap = Llevo el hueco adonde lo pide la meta.
tiles-goal-used = Meta: { $goal }
tiles-other-goals = Sí podría llegar a otra meta, con --goal: { $goals }
tiles-none-so-far = ningún tablero de este tamaño necesita { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }; el más difícil necesita { $most }
tiles-out-of-range = no hay ficha { $tile } en este tablero: van del 1 al { $last }, y el 0 es el hueco
tiles-repeated = el { $tile } aparece dos veces
tiles-missing = faltan: { $tiles }
tiles-not-a-number = `{ $word }` no es el número de una ficha; los comentarios empiezan por #
tiles-size-line = este tamaño no es el del tablero de abajo, que es de { $rows } × { $columns }
tiles-list-count = { $count } números no llenan el tablero
    .hint = los tableros de una lista son cuadrados, salvo que se indique --size FILASxCOLUMNAS
tiles-too-many = una lista admite como mucho { $most } puzles
tiles-picture-missing = La imagen `{ $name }` no está junto al nivel ni es una de las nuestras: { $ours }.
tiles-picture-bad = La imagen `{ $name }` no se puede mostrar: { $cause }.

## Blocks

blocks-not-a-move = { $move } no es un movimiento: escribe una pieza y U, R, D o L, por ejemplo AD
blocks-no-such-piece = { $move } no se puede jugar: no hay pieza { $piece }
blocks-blocked = { $move } no tiene sitio
blocks-off-axis = no se puede jugar { $move }: esa pieza solo se desliza { $axis ->
        [horizontal] a izquierda y derecha
       *[vertical] arriba y abajo
    }
blocks-held-unknown = no hay ninguna pieza { $piece } en el tablero
blocks-held-twice = { $piece } no puede ser horizontal y vertical a la vez; una pieza que no está en ninguna lista se desliza libremente
blocks-goal-off-axis = { $piece } va atada a un eje, y su meta no está en él
    .hint = lleva la meta a la fila o columna de la pieza, o suelta la pieza
blocks-walled-off = los muros impiden que { $piece } llegue a su meta
blocks-two-parts = la pieza { $piece } está en dos trozos
    .hint = únelos, o da a este trozo su propia letra
blocks-too-many = hay más de { $most } piezas
    .hint = une algunas o quítalas
blocks-no-goal = la meta no muestra ninguna pieza
    .hint = dibuja al menos una pieza donde deba acabar
blocks-goal-unknown = la meta muestra { $piece }, que no está en el tablero
    .hint = usa la misma letra que en `start`
blocks-goal-shape = { $piece } tiene otra forma en la meta
    .hint = las piezas se deslizan, pero no giran ni se estiran
blocks-goal-wall = el inicio y la meta no coinciden en este muro
    .hint = los muros nunca se mueven
blocks-strange-cell = `{ $letter }` no es un tipo de casilla
    .hint = usa una letra o cifra para una pieza, . para vacío y # para un muro
