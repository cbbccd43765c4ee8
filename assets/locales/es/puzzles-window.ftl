## Controls

puzzle-solver = Algoritmo
puzzle-solve = Resolver desde aquí
puzzle-take-over = Parar y jugar yo
puzzle-watch = Ver la búsqueda
    .help = Muestra cada nodo que expande la búsqueda antes de dar con la solución. La línea de tiempo los recorre.
puzzle-skip = Saltar la búsqueda
puzzle-longer = Buscar una no óptima
puzzle-rows = Filas
puzzle-columns = Columnas
puzzle-start = Inicio
puzzle-goal = Meta
puzzle-meant-solvable = Debe tener solución
puzzle-key-solver = Ceder el turno al algoritmo o recuperarlo
puzzle-key-arrows = Flechas
puzzle-metric =
    .moves = jugadas
    .fewest = mínimo
    .steps = pasos
    .time = tiempo
    .nodes = nodos
puzzle-solved-above = Resuelto en { $steps } pasos. El mínimo posible es { $fewest }.
puzzle-hint-thinking = Buscando la mejor jugada…
puzzle-compare = Experimento
    .title = Las búsquedas, frente a frente
    .position = Este puzle
    .file = Un archivo de puzles…
    .note = Cada búsqueda tiene { $seconds } s por puzle.
    .totals = { $count ->
        [one] Un puzle
       *[other] Totales de { $count } puzles
    }
puzzle-compare-none = no contiene ningún puzle de este juego

## Watching a search

puzzle-idle = Te toca. Pide una pista, o deja que lo resuelva una búsqueda y mira cómo piensa.
puzzle-searching = { $agent } está buscando…
puzzle-found-shortest = { $agent } ha encontrado una solución óptima
puzzle-found = { $agent } ha encontrado una solución
puzzle-building-share = Creando tablas, una sola vez: { $percent } %
puzzle-node = La búsqueda va por el nodo { $number }: { $costs }
puzzle-frontier = frontera
puzzle-frontier-plot = Tamaño de la frontera por nodos expandidos
puzzle-why =
    .oldest = Expando el nodo que más lleva esperando, a profundidad { $g }.
    .both-ends = Busco desde los dos extremos. Expando el nodo más antiguo de un lado, a profundidad { $g } desde su extremo.
    .newest = Expando el nodo más reciente, a profundidad { $g }.
    .nearest = Expando el nodo que parece más cerca de la meta: h vale { $h }.
    .cheapest = Expando el nodo de menor g + h, que vale { $f }.
    .deepened = Parto de la raíz, con la menor cota aún no descartada.
    .cut-off = { $taken } Todos sus hijos superan la cota.
    .all-seen = { $taken } Ya había visto todos sus hijos.
    .in-beam = Expando el mejor nodo que queda en este nivel del haz: h vale { $h }.
    .anytime = Guardo mi mejor solución y busco otra más corta, cada vez con un haz más ancho.
    .rows = Coloco una ficha o una pareja cada vez, y ya no la toco.

## The sliding puzzle

tiles-in-order = En orden
tiles-not-in-order = Desordenado
tiles-reset = Ordenar
tiles-random = Mezclar
tiles-solve-bfs = Resolver BFS
tiles-solve-dfs = Resolver DFS
tiles-own-board = { $rows } × { $columns }
tiles-key-click = Desliza una ficha, o varias, hacia el hueco
tiles-key-arrows = Desliza una ficha en esa dirección
tiles-face = Las fichas muestran
    .numbers = Números
    .forest = El bosque
    .owl = El búho
    .harbour = El puerto
    .own = Un PNG tuyo…
tiles-goal =
    .gap-last = Hueco al final
    .gap-first = Hueco al principio
    .spiral = Espiral
    .own = A tu gusto
tiles-arrange = Colocar
    .help = Haz clic en dos casillas para intercambiarlas. Cambiar dos fichas convierte un puzle con solución en uno sin ella, y al revés.

## Blocks

blocks-aim = Lleva { $pieces } a { $count ->
        [one] su contorno
       *[other] sus contornos
    }
blocks-in-place = En su sitio
blocks-key-drag = Arrastrar
    .effect = Desliza una pieza hasta donde quepa
blocks-key-click = Elige una pieza y luego un hueco a su lado
blocks-key-arrows = Desliza una pieza; elige la siguiente
blocks-tool = Dibujar
    .piece = Pieza
    .goal = Meta
    .wall = Muro
    .erase = Borrar
    .piece-help = Arrastra desde una casilla vacía para dibujar una pieza, o desde una pieza para agrandarla.
    .goal-help = Arrastra una pieza adonde deba acabar. Haz clic en ella para quitarle la meta.
    .wall-help = Haz clic o arrastra para levantar muros.
    .axis = Eje
    .axis-help = Haz clic en una pieza para atarla a su fila, otra vez para su columna y otra para soltarla.
    .erase-help = Haz clic o arrastra para vaciar casillas.
