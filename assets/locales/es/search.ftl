## Searches for a goal, in any game

search-gave-up = Se rinde: { $cause }.
puzzle-agent-ucs = Coste uniforme (UCS)
    .idea = Expande primero el nodo al que menos cuesta llegar: el de menor g.
    .guarantees = Es completa y óptima: da una solución de coste mínimo o demuestra que no hay ninguna.
    .cost = Recuerda todas las posiciones que ha visto.
    .weakness = No sabe hacia dónde queda la meta. Si cada paso cuesta 1, es una BFS más lenta.
option-goal = Si se comprueba que un nodo es meta al expandirlo, o ya al generarlo
option-ties = Cuál va primero entre nodos iguales: el de menor h, el más antiguo, el más reciente, o por nombre
option-repeats = Cuándo se vuelve a añadir un estado ya alcanzado
lab-goal =
    .expanded = prueba al expandir
    .generated = prueba al generar
lab-ties =
    .estimate = primero la menor h
    .oldest = primero el más antiguo
    .newest = primero el más reciente
    .name = por nombre
lab-repeats =
    .never = se añade una vez
    .cheaper = se reabre si mejora
    .unexpanded = se expande una vez
    .acyclic = sin ciclos
    .forward = sin volver atrás
    .always = búsqueda en árbol
lab-both-ends = Una segunda búsqueda parte de la meta. Las dos se turnan, capa a capa.
    .met = Los dos lados se tocan: { $node } está también en el otro árbol. El camino es la unión de los dos tramos.
lab-code-test = si es la meta: devolver el camino
    .children = si un hijo es la meta: devolverlo
lab-code-drop = descartar los hijos ya vistos
    .dearer = descartar hijos que no mejoran g
    .expanded = descartar hijos ya expandidos
    .on-path = descartar hijos de su camino
    .parent = descartar a su padre, si es hijo
    .none = no descartar ningún hijo

## In a maze

maze-rule-newest = Examinar la más reciente
    .why = Esta casilla está en lo alto de la pila, a { $steps } de la entrada.
maze-rule-deepen = Si no quedan: subir la cota
    .why = Parto de la entrada, con la menor cota aún no descartada.
maze-rule-bothends = Examinar la más antigua de un lado
    .why = Busco desde los dos extremos. Esta casilla es la más antigua de su lado, a distancia { $steps } de ese extremo.
maze-rule-nearest = Examinar la de menor h
    .why = Esta casilla parece la más cercana a la casa: al menos { $guess } por andar.
maze-rule-inbeam = Examinar la de menor h del nivel
    .why = Esta casilla es la mejor que queda en su nivel: al menos { $guess } por andar.
maze-legend-greedy = Las casillas blancas están examinadas y muestran h. Las azules son sus vecinas.

## Graphs

graph-start = Inicio
graph-goal = Meta
graph-choose-ends = El archivo no dice dónde empezar ni dónde acabar, así que elígelo aquí.
graph-needs-ends = este grafo no dice dónde empezar ni dónde acabar: indica ambos, como en --from "{ $from }" --to "{ $to }"
graph-empty = este grafo no tiene nodos
graph-no-goal = un grafo necesita al menos una meta
graph-no-such-node = el grafo no tiene ningún nodo `{ $name }`
    .with-hint = { $cause }; { $hint }
graph-no-edge = ninguna arista va de { $from } a { $to }
graph-bad-name = el nombre de un nodo tiene de 1 a { $most } caracteres, en una sola línea
graph-negative = { $number } es negativo, y un coste o una estimación vale 0 o más
graph-out-of-range = { $number } está fuera de rango: un coste o una estimación vale 0, o de 0.000000001 a 1000000000000
graph-not-a-number = `{ $number }` no es un coste: escribe un número, sin unidad ni separador de miles
graph-thousands = `{ $number }` puede ser de miles o decimal: escríbelo sin separador, o con un cuarto decimal
graph-two-estimates = `{ $name }` tiene dos estimaciones distintas
graph-two-spellings = `{ $name }` puede ser el nodo `{ $first }` u otro: escríbelos igual, o más distintos
graph-short-row = una fila necesita tres celdas: origen, destino y coste
graph-long-row = esta fila tiene { $found } celdas, y una arista tiene { $expected }; la coma decimal necesita comillas, o punto y coma entre celdas
graph-which-columns = no está claro cuáles de estas columnas dan las aristas: titúlalas origen, destino y coste
graph-matrix = parece una matriz de adyacencia, que Recreo no lee: escribe una fila por arista, con origen, destino y coste
graph-column-lost = la columna `{ $name }` parece dar sentidos o estimaciones, y una tabla no da ninguna de las dos cosas: bórrala, o escribe el grafo en RON o DOT
graph-sheets-unread = sin leer: { $sheets }
graph-dot-other-cost = `{ $name }` puede ser el coste de esta arista: llámalo `weight` o `label`, o bórralo
graph-headings = se toma por título o encabezados, y no por una arista: { $lines }
graph-h-dropped = sus estimaciones son para otra meta, así que h vale 0 en todas partes
graph-dot-no-cost = esta arista no tiene coste, y otras sí: dale un `weight` o un `label`
graph-dot-two-costs = esta arista tiene weight { $weight } y label { $label }, y cualquiera podría ser su coste: deja uno
graph-dot-arrow = esta arista tiene flecha, pero un `graph` va en ambos sentidos: hazlo `digraph`
graph-dot-shared-h = da `h` a cada nodo por su nombre, como en `A [h=4]`
graph-dot-trailing = el grafo ha terminado antes de esto, y un archivo solo lleva uno
graph-size = nodos: { $nodes }; aristas: { $edges }
graph-verdict-route = tiene solución: el camino más barato cuesta { $cost }
graph-no-route = ningún camino lleva de { $start } a una meta
graph-consistent = h es admisible y consistente
graph-inadmissible = h no es admisible: vale { $h } en { $node }, desde donde llegar a una meta cuesta { $cost }
graph-inconsistent = h es admisible, pero no consistente: de { $from } a { $to } baja { $fall }, y la arista cuesta { $cost }
graph-solved = El camino cuesta { $cost }, lo mínimo posible.
    .dearer = El camino cuesta { $cost }, y el más barato cuesta { $cheapest }.
graph-cheapest = óptimo
graph-order = Orden:
graph-measures = { $expanded } expandidos · { $generated } generados
