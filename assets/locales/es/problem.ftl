## A graph on the stage

graph-too-large = Demasiado grande para dibujarlo: caben { $nodes } nodos y { $edges } aristas. La búsqueda se hace igual.
graph-bad-place = la posición de un nodo son dos números, como en `at: {"{"}"A": (3, 1){"}"}` o `pos="3,1"`
graph-cheaper = Pasando por { $node }, { $child } cuesta { $cost } y no { $was }, así que ese camino sustituye al anterior.
    .reopened = Pasando por { $node }, { $child } cuesta { $cost } y no { $was }. Ya estaba expandido, y vuelve a la frontera.
graph-found = ¡La meta! { $path } cuesta { $cost }. Nodos expandidos: { $work }.
graph-key =
    .too-high = h > coste real: sobrestima
    .falls = coste < Δh: h es inconsistente
graph-edit = Cambiar el grafo
    .node = Cambiar este nodo…
    .edge = Su arista hacia…
    .full = Caben como mucho { $nodes } nodos y { $edges } aristas.
    .last-goal = Un grafo necesita una meta. Haz meta a otro nodo primero.
    .start = La búsqueda empieza aquí. Haz inicio a otro nodo primero.
    .copy = { $name }-editado.ron
    .only-ron = un grafo editado se guarda en RON, así que su nombre debe terminar en .ron
    .other-file = este archivo contiene algo que se perdería: elige otro nombre
step-table =
    .step = Paso
    .taken = Sale
    .frontier = Frontera, en orden
    .frontier-with = Frontera, con { $figure }
    .cut = La tabla se corta aquí. En total se expandieron { $work } nodos.
    .export = Exportar la tabla…
    .graphs-only = --table es para grafos
    .refused = una tabla es de una sola búsqueda, y va en un archivo que no sea el del grafo

## Changing the problem

lab-tool =
    .edge = + Arista
    .node = + Nodo
    .plant = Plantar
    .mud = Barro
    .original = Original
    .save = Guardar…
    .trees = Árbol de búsqueda
    .graph-help = Arrastra un nodo o pulsa un número para cambiarlo.
    .edge-help = Pulsa los dos nodos, o arrastra de uno al otro.
    .node-help = Pulsa donde irá el nodo nuevo.
    .maze-help = Pinta en el mapa, o arrastra la entrada o la casa.
lab-field =
    .cost = Coste de { $edge }
    .estimate = h de { $node }
    .remove = Quitar
    .no-goal = No es meta
    .out-of-range = una hoja vale como mucho 1.000.000, con cualquier signo

## A heuristic as a formula

option-h = La heurística, como fórmula en dx y dy: las columnas y las filas entre una casilla y la casa
formula-expected = una fórmula en dx y dy, como max(dx, dy) o sqrt(dx^2 + dy^2), con punto decimal
    .short = una fórmula de { $most } caracteres como mucho
    .known = dx y dy como únicas variables, y no `{ $name }`
formula-field = h, con dx columnas y dy filas hasta la casa
    .examples = Ejemplos
    .refused = Se esperaba { $expected }.
heat-map = Ver h como mapa de calor
    .none = No hay mapa de calor en mapas muy grandes, ni con un lobo.
heat-key = { $count ->
        [0] nunca sobrestima
        [one] sobrestima en una casilla
       *[other] sobrestima en { $count } casillas
    }

## Where a puzzle's h comes from

breakdown = De dónde sale h en { $node }
    .misplaced = 1 por cada pieza fuera de su sitio
    .distance = filas y columnas de cada pieza a su sitio
    .in-the-way = el camino de cada pieza a su sitio, y 1 por la que estorba
    .conflicts = +2 por la ficha que debe salir de su línea para dejar paso
    .tables = { $more } de las tablas
