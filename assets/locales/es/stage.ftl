## The Lab's frame

lab-name = Laboratorio
    .help = Mira trabajar al algoritmo (L)
lab-to-play = Jugar
    .help = Volver a la partida (L)
lab-view =
    .board = Tablero
    .tree = Árbol
    .graph = Grafo
    .compare = Comparar
    .network = Red
    .table = Tabla Q
    .train = Entrenar
lab-details = Detalles
lab-projector = Proyector
    .help = Pantalla completa, colores claros y letra grande (P)
lab-export = Exportar esta vista
lab-of = { $done } de { $all }
lab-follow = Nodo actual
lab-fit = Ver todo
lab-help = Rueda: acercar · arrastrar: mover · clic en un nodo: plegarlo
    .tree = Rueda: acercar · arrastrar: mover · clic en una hoja: cambiarla
lab-searching = Buscando…
lab-no-such-view = este nivel no tiene la vista «{ $view }»
lab-search = Búsqueda
    .second = Segunda búsqueda
lab-frontier = Frontera, en orden: { $count }
    .by-name = Frontera, por nombre: { $count }
lab-ucb = UCB en la raíz
    .move = jugada
    .visits = visitas
    .mean = media
    .bonus = explor.
    .total = UCB
    .formula = UCB = media + c √(ln N / n)
lab-leaf-value = Valor de esta hoja
lab-order =
    .given = de izquierda a derecha
    .reversed = de derecha a izquierda
    .best = la mejor primero
    .worst = la peor primero
lab-option =
    .order = Orden de las jugadas
    .depth = Profundidad
    .iterations = Iteraciones
    .exploration = Exploración, c
    .heuristic = Heurística
    .weight = Peso de h
    .width = Anchura
    .goal = Prueba de meta
    .ties = Empates
    .repeats = Estados repetidos
lab-heuristic =
    .manhattan = Manhattan
    .misplaced = descolocadas
    .conflict = conflicto lineal
    .patterns = patrones
lab-with = { $search } · { $option }
    .depth = profundidad { $value }
    .exploration = c = { $value }
    .weight = h × { $value }
    .width = anchura { $value }
lab-axis =
    .return = Retorno descontado desde el inicio
    .reward = Recompensa media por episodio
    .games = % de partidas
    .positions = % de posiciones
    .loss = Entropía cruzada
    .frontier = nodos en la frontera
    .coverage = % de los caminos recorridos
    .moves = jugadas
    .value = valor para { $side }, de −1 a 1
    .elo = Elo respecto a la media, con su intervalo del 95 %
    .costs = Coste medio del recorrido hasta la casa, y la mitad central de los intentos
    .walks = Media de pasos hasta la casa, y la mitad central de los intentos
    .expanded = Nodos expandidos
    .steps = Pasos de la solución
    .time = Microsegundos
    .memory = Bytes de memoria
    .logarithmic = { $axis } (escala logarítmica)
lab-trees = Árboles y grafos
option-order = El orden en que se prueban las jugadas
option-weight = Factor que multiplica la heurística. Si pasa de 1, deja de ser admisible
lab-agent-minimax = Minimax
    .idea = Evalúa todas las hojas y propaga sus valores: MAX se queda con el mayor, y MIN, con el menor.
lab-agent-alphabeta = Poda alfa-beta
    .idea = Da el mismo valor que minimax, pero abandona un nodo en cuanto sabe que el rival nunca lo permitiría.

## On the stage

lab-leaves = hojas
lab-chance = azar
lab-cut-short = El árbol no cabe entero: solo se ven { $drawn } de { $all } { $unit }
lab-root = raíz
lab-depth = profundidad
lab-state = estado
lab-to-move = juega { $side }
lab-cut = poda: { $test }
lab-score =
    .win = gana
    .loss = pierde
lab-key =
    .current = actual
    .expanded = expandido
    .frontier = frontera
    .solution = solución
lab-unit =
    .expanded = { $count ->
        [one] nodo expandido
       *[other] nodos expandidos
    }
    .visited = { $count ->
        [one] nodo visitado
       *[other] nodos visitados
    }
    .iterations = { $count ->
        [one] iteración
       *[other] iteraciones
    }
lab-layer =
    .input = Entrada
    .hidden = Oculta { $number }
    .units = { $count } neuronas
    .output = Salida
    .softmax = probabilidad por casilla
lab-result =
    .steps = { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
    .cost = { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }, coste { $cost }
    .value = valor { $value }
    .plays = juega { $move }, con { $visits } visitas
    .nothing = sin resultado

## What has just happened

lab-begin =
    .goal = En la frontera solo está el estado inicial. Pulsa «Paso» para expandirlo.
    .game = En la raíz juega MAX, que busca el valor más alto. Responde MIN, que busca el más bajo.
    .min = En la raíz juega MIN, que busca el valor más bajo. Responde MAX, que busca el más alto.
    .chance = En la raíz decide el azar: vale la media de sus hijos, ponderada por sus probabilidades.
    .mcts = El árbol solo tiene la raíz. Cada iteración hace selección, expansión, simulación y retropropagación.
lab-took = La búsqueda saca { $node }, de profundidad { $depth }.
    .oldest = Saca { $node }, el que más lleva en la cola. Su profundidad es { $depth }.
    .forward = Del lado del inicio saca { $node }, el más antiguo de ese lado. Su profundidad desde el inicio es { $depth }.
    .backward = Del lado de la meta saca { $node }, el más antiguo de ese lado. Su profundidad desde la meta es { $depth }.
    .newest = Saca { $node }, el último que entró en la pila. Su profundidad es { $depth }.
    .nearest = Saca { $node }, el que parece más cerca de la meta: h = { $h }.
    .in-beam = Saca { $node }, el mejor que queda a profundidad { $depth }: h = { $h }.
    .cheapest = Saca { $node }, el de menor coste acumulado: g = { $g }.
    .promising = Saca { $node }: ningún nodo de la frontera mejora su g + h, que es { $g } + { $h } = { $f }.
lab-generated = { $node } no es la meta. { $count ->
        [one] Su único hijo nuevo entra
       *[other] Sus { $count } hijos nuevos entran
    } en la frontera.
    .none = { $node } no es la meta ni tiene hijos nuevos: es un callejón sin salida.
    .restacked = { $node } no es la meta. Sus hijos van a lo alto de la pila, incluso el que ya esperaba más abajo.
    .cheaper = Por { $node } se llega con menos coste a un nodo de la frontera, y ese camino sustituye al anterior.
    .bounded = { $count ->
        [0] Todos los hijos de { $node } superan la cota, así que la búsqueda retrocede.
       *[other] Hijos de { $node } dentro de la cota: { $count }. Fuera de ella, para otra ronda: { $over }.
    }
lab-dropped = El nivel siguiente no cabe en el haz, así que descarta { $count ->
        [one] el nodo
       *[other] los { $count } nodos
    } de mayor h.
lab-restarted = No hay meta dentro de la cota. La búsqueda olvida el árbol y vuelve a empezar con cota { $bound }.
    .first = La primera ronda tiene cota { $bound }.
lab-visited = Aquí juega { $player }. Para saber cuánto vale el nodo hay que mirar sus hijos.
    .root = { $player } empieza sin nada asegurado: α vale −∞ y β vale +∞.
    .window = Aquí juega { $player }, que hereda de su padre α = { $alpha } y β = { $beta }.
    .chance = Aquí decide el azar. Para saber el valor esperado de este nodo hace falta el de todos sus hijos.
    .under-chance = La media necesita el valor exacto de este nodo, así que { $player } empieza sin cotas: α es −∞ y β es +∞.
lab-averaged = Ese hijo da { $offered } con probabilidad { $probability }, lo que suma { $term } al valor esperado.
    .last = Ese hijo da { $offered } con probabilidad { $probability }, lo que suma { $term }. En total, el valor esperado es { $value }.
lab-scored = Esta hoja vale { $value }.
    .move = Tras { $node } la búsqueda no baja más, y evalúa la posición para MAX: { $value }.
lab-backed-up = Ese hijo devuelve { $offered }, que a { $player } le conviene más: su valor pasa a { $value }.
    .first = El primer hijo devuelve { $offered }, así que de momento { $player } tiene { $value }.
    .kept = Ese hijo devuelve { $offered }, que no mejora el { $value } que ya tiene { $player }.
    .alpha = Ese hijo devuelve { $offered }. MAX ya tiene eso asegurado, así que α sube a { $alpha }.
    .beta = Ese hijo devuelve { $offered }. MIN puede impedir que MAX saque más, así que β baja a { $beta }.
lab-added = Expansión: entra en el árbol la jugada { $node }, que faltaba por probar.
    .none = Expansión: aquí acaba la partida, así que no hay nada que añadir.
lab-selected = La selección baja por { $move }, que tiene el mayor UCB: { $mean } de media más { $bonus } de exploración.
    .root = La selección se queda en la raíz, que aún tiene jugadas sin probar.
lab-simulated = Simulación: { $count ->
        [0] la partida ya había terminado
        [one] una jugada al azar termina la partida
       *[other] { $count } jugadas al azar terminan la partida
    }. Resultado: { $result }.
    .won = gana { $side }
    .drawn = tablas
lab-credited = Retropropagación: los { $count } nodos del camino suman una visita e incorporan el resultado a su media.
lab-found =
    .route = ¡La meta! El camino tiene { $steps } pasos, y para hallarlo se expandieron { $work } nodos.
    .costly = ¡La meta! El camino tiene { $steps } pasos y cuesta { $cost }. Se expandieron { $work } nodos.
    .branch = La raíz vale { $value }, por la rama { $move }. Se evaluaron { $leaves } hojas.
    .expected = El valor esperado de la raíz es { $value }. Se evaluaron { $leaves } hojas.
    .value = MAX juega { $move }, con valor { $value }. La búsqueda visitó { $work } nodos.
    .visits = Elige { $move }, la jugada más visitada: { $visits } de { $work } iteraciones.
    .dearer = { $found } Pero el camino más barato cuesta { $cheapest }.
    .cut-short = { $found } El árbol solo muestra la primera parte.
lab-too-deep = Esta búsqueda es demasiado larga para verla. Reduce la profundidad.
lab-versus = Por ahora, { $one } lleva { $first } y { $other } lleva { $second }.
    .level = Las dos búsquedas llevan { $first }, y ninguna ha terminado.
    .tally = { $work } { $unit }
    .outcome = { $work } { $unit } ({ $result })
    .undrawn = { $work } { $unit } ({ $result }), un árbol que no cabe entero
    .cut-short = { $one } siguió hasta { $first }. { $other } lleva { $second }.
    .begin = { $one } y { $other } parten de la misma posición y avanzan a la vez, paso a paso.
    .one-done = { $one } ya ha terminado, con { $first }. { $other } sigue.
    .both-done = { $one } terminó con { $first }; { $other }, con { $second }.
lab-pruned =
    .min = MAX ya tiene { $alpha } por otra rama. Aquí MIN lo deja en { $value } o menos, así que { $count ->
        [one] se poda el último hijo
       *[other] se podan los otros { $count } hijos
    }.
    .max = MIN ya tiene { $beta } por otra rama. Aquí MAX saca { $value } o más, así que { $count ->
        [one] se poda el último hijo
       *[other] se podan los otros { $count } hijos
    }.

## Pseudocode

lab-code-bfs =
    encolar el inicio y repetir:
      sacar el nodo más antiguo
    {"  "}{ $test }
    {"  "}{ $drop }
      encolar los demás
lab-code-dfs =
    apilar el inicio y repetir:
      sacar el nodo más reciente
    {"  "}{ $test }
    {"  "}{ $drop }
      apilar los demás
lab-code-bidirectional =
    encolar inicio y meta, y repetir:
      sacar de la capa más pequeña
      si los lados se tocan: unirlos
      descartar los hijos ya vistos
      encolar los demás en su lado
lab-code-ucs =
    añadir el inicio y repetir:
      sacar el nodo de menor g
    {"  "}{ $test }
    {"  "}{ $drop }
      añadir los demás a la frontera
lab-code-greedy =
    añadir el inicio y repetir:
      sacar el nodo de menor h
    {"  "}{ $test }
    {"  "}{ $drop }
      añadir los demás a la frontera
lab-code-astar =
    añadir el inicio y repetir:
      sacar el nodo de menor g + h
    {"  "}{ $test }
    {"  "}{ $drop }
      añadir los demás a la frontera
lab-code-beam =
    para cada nivel, desde el inicio:
      sacar sus nodos, de menor a mayor h
      si uno es la meta: dar el camino
      descartar los hijos ya vistos
      poner el resto en el nivel siguiente
      dejar en él solo los mejores
lab-code-ids =
    apilar el inicio y repetir:
      sacar el nodo más reciente
      si es la meta: devolver el camino
      descartar hijos con g > cota
      apilar los demás
    si se vacía: subir la cota y reiniciar
lab-code-idastar =
    apilar el inicio y repetir:
      sacar el nodo más reciente
      si es la meta: devolver el camino
      descartar hijos con f > cota
      apilar los demás
    si se vacía: subir la cota y reiniciar
lab-code-max =
    valor_max(nodo):
      si es una hoja: devolver su valor
      v = −∞
      para cada hijo:
        v = max(v, valor_min(hijo))
      devolver v
lab-code-min =
    valor_min(nodo):
      si es una hoja: devolver su valor
      v = +∞
      para cada hijo:
        v = min(v, valor_max(hijo))
      devolver v
lab-code-max-pruning =
    valor_max(nodo, α, β):
      si es una hoja: devolver su valor
      v = −∞
      para cada hijo:
        v = max(v, valor_min(…))
        si v ≥ β: devolver v
        α = max(α, v)
      devolver v
lab-code-min-pruning =
    valor_min(nodo, α, β):
      si es una hoja: devolver su valor
      v = +∞
      para cada hijo:
        v = min(v, valor_max(…))
        si v ≤ α: devolver v
        β = min(β, v)
      devolver v
lab-code-chance =
    valor_esperado(nodo):
      si es una hoja: devolver su valor
      v = 0
      para cada hijo:
        v = v + p × valor(hijo)
      devolver v
lab-code-mcts =
    repetir:
      seleccionar por el mayor UCB
      expandir una jugada sin probar
      simular una partida al azar
      retropropagar el resultado
    elegir la jugada más visitada

## Tree levels

tree-too-large = un árbol puede tener { $nodes } nodos y profundidad { $depth } como máximo
tree-bad-node = se esperaba un número, una lista de hijos, un nodo de azar o uno de ellos con su nombre: ("A", [1, 2])
tree-large-leaf = una hoja vale como mucho { $most }, en positivo o en negativo
tree-bad-name = cada nodo con nombre necesita uno distinto
tree-bad-chance = un nodo de azar lleva cada hijo con su probabilidad: Chance([(0.5, 3), (0.5, [1, 2])])
tree-stray-probability = solo los hijos de un nodo de azar tienen probabilidad. Un nombre va entre comillas
tree-bad-probability = una probabilidad es un número de 0 a 1, o una fracción entre comillas, como "1/6"
tree-probabilities = estas probabilidades suman { $sum }, y deben sumar 1
    .hint = un tercio se puede escribir exacto: "1/3"
tree-empty-node = un nodo necesita al menos un hijo
tree-check = La raíz vale { $value }. La poda alfa-beta evalúa { $scored } de las { $leaves } hojas.
tree-solved = Hojas, en orden: { $leaves }
lab-file-only = es un árbol, un grafo o una lección, y eso solo lo leen open, check, solve, compare y render
lab-lesson-only = una lección se puede abrir y comprobar, pero no resolver ni dibujar
lab-render-still = esta vista se puede guardar como .png o .svg
