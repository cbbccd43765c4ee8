## Walking

maze-way-up = hacia arriba
maze-way-right = a la derecha
maze-way-down = hacia abajo
maze-way-left = a la izquierda
maze-move-unknown = { $move } no es un paso: escribe U (arriba), R (derecha), D (abajo) o L (izquierda)
maze-move-blocked = un árbol impide el paso { $move }
maze-walked-into-tree = en el paso { $step } el agente fue { $way } y chocó con un árbol
maze-too-large-to-flood = flood-fill admite mapas de hasta { $most } casillas
maze-ending-solved = llegó
    .why = Ha llegado a casa de la abuela.
maze-ending-unsolvable = sin ruta
    .why = Ha descartado todos los caminos: ninguno lleva a la casa.
maze-ending-gave-up = se rindió
    .why = Se rinde, sin encontrar la casa ni demostrar nada.
maze-ending-loops = da vueltas
maze-ending-failed = falló
maze-loop-hemmed-in = Hay árboles por los cuatro lados: giraría sobre sí misma para siempre.
maze-loop-island = Lleva la mano en una isla de árboles que no toca la casa. Repetiría estos { $steps } pasos para siempre.
maze-loop-outer-wall = Ha recorrido toda la pared que la rodea, y la casa no la toca. Repetiría estos { $steps } pasos para siempre.
maze-loop-same-count = Ha vuelto a la misma casilla con la misma orientación y la misma cuenta. Repetiría estos { $steps } pasos para siempre.
maze-loop-falling-count = Cada vuelta de { $steps } pasos baja su cuenta, que ya nunca será 0: recorre por dentro una pared cerrada.

## Rules, and the reason that each gives

maze-reason-with-count = { $reason } Mi cuenta queda en { $count }.
maze-rule-corridor = Pasillo: seguirlo
    .why = Solo se puede seguir por un lado, así que voy { $way }.
maze-rule-deadend = Sin salida: volver
    .why = No hay salida, así que doy media vuelta.
maze-rule-chance = Cruce: al azar, sin volver
    .why = No recuerdo nada, así que elijo al azar: { $way }.
maze-rule-seekwall = Aún sin pared: seguir recto
    .why = Mi mano aún no toca ningún árbol, así que sigo recto.
maze-rule-meetwall = Árbol delante: apoyar la mano
    .why = Tengo un árbol delante. Giro para apoyar la mano en él y voy { $way }.
maze-rule-handside = Hueco junto a la mano: girar
    .why = La pared se abre por el lado de mi mano: giro con ella y voy { $way }.
maze-rule-ahead = Si no, de frente
    .why = Llevo la mano en la pared y de frente hay paso.
maze-rule-otherside = Si no, al otro lado
    .why = Hay árboles junto a mi mano y delante, así que voy { $way }.
maze-rule-back = Si no, media vuelta
    .why = Hay árboles por tres lados, así que doy media vuelta.
maze-rule-favourite = Cuenta 0: rumbo preferido
    .why = Mi cuenta es 0: me olvido de las paredes y voy { $way }.
maze-rule-turnaway = Bloqueada: girar y contar
    .why = Un árbol corta mi rumbo preferido: giro al lado contrario de mi mano y voy { $way }.
maze-rule-newjunction = Cruce nuevo: una boca sin marcas
    .why = Este cruce es nuevo. Marco una boca sin marcas y voy { $way }.
maze-rule-oldjunction = Cruce visto, vía nueva: volver
    .why = Ya estuve aquí, así que este pasillo cierra un ciclo. Lo marco dos veces y vuelvo.
maze-rule-unmarked = Si no, una boca sin marcas
    .why = He vuelto a este cruce y aún queda una boca sin marcas: voy { $way }.
maze-rule-retreat = Si no, con una marca; nunca dos
    .why = Aquí ya lo he probado todo. Salgo por la boca que tiene una sola marca: { $way }.
maze-rule-unexplored = Camino nuevo al lado: tomarlo
    .why = Nunca he pisado el camino de al lado, así que voy { $way }.
maze-rule-return = Si no, ir al más cercano
    .why = Aquí no hay nada nuevo. Según mi mapa, el camino sin explorar más cercano está a { $steps } pasos.
maze-rule-downhill = Ir a un número más bajo
    .why = Si no se cruza otro árbol, la casa está a { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }. Voy { $way }.
maze-rule-reflood = Bloqueada: inundar otra vez
    .why = Un árbol corta mi ruta, así que vuelvo a inundar el mapa. Ahora mi número es { $steps } y voy { $way }.
maze-rule-oldest = Examinar la casilla más antigua
    .why = Esta casilla, a distancia { $steps }, es la que más ha esperado. Sus vecinas nuevas pasan a la frontera.
maze-rule-cheapest = Examinar la casilla más barata
    .why = Llegar a esta casilla es lo que menos cuesta: { $steps }. Sus vecinas pasan a la frontera.
maze-rule-promising = Examinar la de menor suma
    .why = Esta casilla es la más prometedora: { $steps } hasta aquí + al menos { $guess } por andar = { $total }.
maze-rule-followroute = Casa encontrada: seguir la ruta
    .why = Sigo la ruta que he encontrado. Pasos por andar: { $steps }.

## Agents

option-toward = Su rumbo preferido; si no se da, hacia donde mira al empezar
option-release = Cuándo suelta la pared: con la cuenta en 0, o siempre que mire a su rumbo, lo que puede atraparla
maze-agent-random = Al azar
    .idea = A ciegas. Sigue cada pasillo y en los cruces elige al azar.
    .guarantees = Si hay ruta acaba llegando, pero sin cota de pasos.
    .cost = No usa memoria.
    .weakness = Repite los mismos caminos una y otra vez, y nunca puede saber que no hay ruta.
maze-agent-left-hand = Mano izquierda
    .idea = A ciegas. No separa la mano izquierda de la pared.
    .guarantees = Llega si la casa toca la pared que sigue, como en todo laberinto perfecto.
    .cost = Solo recuerda si ya encontró una pared.
    .weakness = Da vueltas sin fin a un pilar, y nunca visita una isla.
maze-agent-right-hand = Mano derecha
    .idea = A ciegas. No separa la mano derecha de la pared.
    .guarantees = { maze-agent-left-hand.guarantees }
    .cost = { maze-agent-left-hand.cost }
    .weakness = { maze-agent-left-hand.weakness }
maze-agent-tremaux = Trémaux
    .idea = A ciegas. Marca la boca de un pasillo cada vez que pasa por ella, y nunca entra por una con dos marcas.
    .guarantees = Llega o demuestra que no hay ruta, y no recorre ningún tramo más de dos veces.
    .cost = Hasta dos marcas en cada boca.
    .weakness = Desanda pasillos enteros, y es lenta en un claro, donde cada casilla es un cruce.
maze-agent-pledge-left = Pledge, izquierda
    .idea = A ciegas. Sigue su rumbo preferido, y bordea la pared con la mano izquierda hasta que sus giros suman 0.
    .guarantees = Llega a la pared exterior desde cualquier isla.
    .cost = Un contador.
    .weakness = No encuentra una casa en un anillo interior.
maze-agent-pledge-right = Pledge, derecha
    .idea = A ciegas. Sigue su rumbo preferido, y bordea la pared con la mano derecha hasta que sus giros suman 0.
    .guarantees = { maze-agent-pledge-left.guarantees }
    .cost = { maze-agent-pledge-left.cost }
    .weakness = { maze-agent-pledge-left.weakness }
maze-agent-explorer = Exploradora
    .idea = A ciegas. Dibuja un mapa de lo que percibe y va al camino sin explorar más cercano.
    .guarantees = Llega o demuestra que no hay ruta.
    .cost = Un mapa de lo percibido, y una búsqueda en él en cada callejón.
    .weakness = No sabe dónde está la casa, y puede dejarla para el final.
maze-agent-flood-fill = Inundación
    .idea = Sabe dónde está la casa, pero no los caminos. Numera cada casilla por su distancia, como si no hubiera más árboles, y va cuesta abajo.
    .guarantees = Llega o demuestra que no hay ruta.
    .cost = Un número por casilla, que corrige con cada árbol nuevo.
    .weakness = Cae en todos los callejones que apuntan a la casa.
maze-agent-bfs = BFS (ve el mapa)
    .idea = Ve el mapa. Examina las casillas por orden de distancia y luego recorre la ruta hallada.
    .guarantees = Es completa y, sin barro, óptima: da la ruta más corta o demuestra que no hay ninguna.
    .cost = Examina todas las casillas más cercanas que la casa.
    .weakness = Necesita el mapa, se extiende por igual en todas direcciones y no tiene en cuenta el barro.
maze-agent-ucs = Coste uniforme (ve el mapa)
    .idea = Ve el mapa. Examina las casillas según lo que cuesta llegar a ellas; pisar barro cuesta 3.
    .guarantees = Es completa y óptima: da una ruta de coste mínimo o demuestra que no hay ninguna.
    .cost = Examina todas las casillas a las que cuesta menos llegar que a la casa.
    .weakness = Necesita el mapa, y no sabe hacia dónde queda la casa.
maze-agent-astar = A* (ve el mapa)
    .idea = Ve el mapa. Examina primero la casilla con menor suma del coste acumulado y una heurística admisible: los pasos que faltarían sin árboles.
    .guarantees = { maze-agent-ucs.guarantees }
    .cost = Una cola de prioridad; no examina más casillas que BFS.
    .weakness = Necesita el mapa, y gana poco si la ruta se aleja de la casa.

## Levels

maze-legend = en un mapa, # es bosque, . es camino, ~ es barro, de 2 a 9 es un camino que cuesta eso, S es la entrada y E es una casa
maze-too-large = el mapa mide { $rows } × { $columns }, y el límite es { $most } por lado
maze-row-uneven = esta fila tiene { $found } casillas, y las demás tienen { $expected }
    .hint = iguala la longitud de las filas, rellenando con #
maze-strange-cell = `{ $cell }` no es un tipo de casilla
maze-second-entrance = esta es una segunda entrada
    .hint = deja una sola S y cambia la otra por .
maze-too-many-houses = un mapa puede tener hasta { $most } casas
maze-no-entrance = el mapa no tiene entrada
    .hint = escribe S donde empieza Caperucita
maze-no-house = el mapa no tiene casa
    .hint = escribe E donde vive la abuela
maze-verdict-route = tiene solución: la ruta más corta es de { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }
maze-verdict-no-route = ningún camino lleva a una casa; si es a propósito, añade `solvable: false`
maze-verdict-no-route-as-meant = ningún camino lleva a una casa, tal como dice el nivel
maze-verdict-route-not-meant = el nivel dice `solvable: false`, pero hay una ruta de longitud { $steps }
maze-verdict-cheapest = contando el barro, la ruta más barata cuesta { $cost }
maze-verdict-none-circle = ningún agente da vueltas sin fin
maze-verdict-circle = dan vueltas sin fin: { $agents }
maze-verdict-agents-untried = el tiempo se agotó antes de probar todos los agentes

## Other formats

maze-import-no-cells = en este archivo no hay ningún laberinto
maze-import-same-ends = la entrada y la casa son la misma casilla
maze-end-outside = { $place } queda fuera del mapa, que tiene { $rows } filas y { $columns } columnas, contadas desde 1
maze-end-on-tree = { $place } es un árbol; filas y columnas se cuentan desde 1, arriba a la izquierda, paredes incluidas
maze-import-moving-ai-header = un mapa de MovingAI empieza con las líneas `type`, `height N`, `width N` y `map`
maze-import-row-count = el mapa tiene { $found } filas, y su cabecera dice { $expected }
maze-import-posts = aquí los postes no cuadran: las líneas de postes y paredes deben alternar con las de casillas, todas del mismo ancho
maze-import-list-line = se esperaba `x y norte este sur oeste`, con 0 o 1 para cada pared
maze-import-list-gap = falta la casilla x = { $x }, y = { $y }

## Generating

option-maze-size = un laberinto tiene entre { $least } y { $most } filas y columnas
maze-method-backtracker = Vuelta atrás
    .idea = Avanza al azar y retrocede en cada callejón. Pasillos largos y sinuosos.
maze-method-prim = Prim
    .idea = Une al laberinto una casilla de la frontera, al azar. Muchos callejones cortos.
maze-method-kruskal = Kruskal
    .idea = Abre setos en orden aleatorio, siempre que así una dos trozos separados.
maze-method-wilson = Wilson
    .idea = Vaga al azar hasta dar con el laberinto, borrando sus propios bucles. Todos los laberintos son igual de probables.

## Outside programs

maze-rule-told = Elige el programa
    .why = El programa me manda { $way }.
maze-external-bad-answer = `{ $program }` respondió `{ $answer }`; se esperaba up, right, down, left, label, unsolvable o give-up. Las notas van a la salida de error
maze-mms-needs-micromouse = un programa de mms necesita un laberinto de micromouse: filas y columnas impares, y la entrada en la casilla inferior izquierda
maze-mms-half-steps = `{ $program }` envió `{ $command }`: esta cuadrícula no admite medios pasos, diagonales ni giros de 45°

## Results

maze-solve-title = { $level }, recorrido por { $agent } (semilla { $seed })
maze-solve-steps = Pasos: { $steps }. Ruta más corta: { $shortest }.
maze-solve-steps-no-route = Pasos: { $steps }. No hay ruta.
maze-solve-cost = Coste: { $cost }. Ruta más barata: { $cheapest }.
maze-solve-coverage = Casillas distintas: { $distinct } de { $open }, una cobertura del { $coverage } %.
maze-solve-long-walk = El recorrido es demasiado largo para mostrarlo aquí; --json da todos los pasos.
maze-compare-map = { $open } casillas de camino, ruta más corta { $shortest }
maze-compare-fresh = un laberinto nuevo en cada intento
maze-compare-fresh-usage = para comparar en laberintos generados, escribe `recreo compare maze --fresh` y después las opciones del generador
maze-compare-title = { $level }: { $map }; { $runs ->
        [one] un intento
       *[other] { $runs } intentos
    } desde la semilla { $seed }
maze-some-arrived = llegó { $solved }/{ $runs }
maze-mean = media
maze-mean-without-random = sin random
columns-maze =
    .cost = coste
    .agent = agente
    .outcome = resultado
    .steps = pasos
    .deviation = ± desv.
    .range = rango
    .distinct = distintas
    .coverage = cobertura
maze-bench-scale = Trémaux en laberintos sin solución
columns-maze-scale =
    .size = tamaño
    .read = lectura (s)
    .steps = pasos
    .walk = recorrido (s)
    .speed = millones de pasos/s
maze-bench-blind = Media de pasos en { $mazes } laberintos con ciclos; un intento fallido cuenta como el límite de pasos
columns-maze-blind =
    .agent = agente
    .inside = casa dentro
    .edge = casa en el borde
    .failed = fallos
