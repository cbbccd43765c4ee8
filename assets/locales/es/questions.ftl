## What a question asks

question-within-steps = { $solves }, en { $steps } pasos como mucho por cada tramo del laberinto
question-in-a-star = { $solves }, con tu heurística dentro del A* de Recreo
question-expands = Expande los nodos en un orden que { $algorithm } permite
question-prunes = Descarta lo que descarta la poda alfa-beta
question-tests = Pasa las pruebas
question-all-or-nothing = { $demand }; todo o nada

assignment-needs-graph = esta pregunta es para un `Graph`
assignment-needs-tests = esta pregunta es para un archivo de pruebas en Python
assignment-needs-field = esto no significa nada sin `{ $field }`
assignment-no-file = no hay ningún `{ $name }` junto a la tarea
assignment-lesson = una lección no puede ser el nivel de una pregunta

doubt = Aviso: pregunta { $question }, { $level }: { $cause }
doubt-agent = ningún agente de Recreo la supera. Con { $agent }: { $cause }
doubt-nodes = el límite es de { $most } nodos, y el { $agent } de Recreo necesita { $nodes }.
doubt-no-search = ninguna búsqueda clásica de Recreo lo resuelve como se pide, en un segundo o con { $most } nodos.
doubt-no-time = Se acabó el tiempo antes de que los agentes de Recreo probaran todas las preguntas.

## Any question

exam-hidden = Caso oculto { $number }
exam-hidden-result = { $result ->
        [passed] Superado.
        [partly] Superado en parte.
       *[failed] No superado.
    }
exam-unseen = Laberinto nuevo { $number }
exam-partial = Eso da el { $share } % de los puntos.
exam-stopped = Se le detuvo tras { $calls } llamadas a `successors`.
exam-repeats = Solo expandió { $states } estados distintos, una y otra vez. Guarda en un conjunto los estados ya expandidos, y sáltatelos.
exam-backwards = Sus movimientos van de la meta al inicio: inviértelos.
exam-states = Devolvió una lista de estados. Devuelve los movimientos entre ellos.
exam-no-search = Dijo que no hay ruta sin expandir nada.
exam-fewer-games = Piensa mucho, así que se le juzgó por { $games } partidas.
exam-too-slow = En los { $seconds } s permitidos solo respondió a { $done } de las { $all } posiciones.
exam-positions-right = Acierta en { $right } de { $all } posiciones.
exam-always-worst = Eligió siempre la peor jugada: el signo de sus valores está al revés.
exam-one-side = Solo se equivoca cuando mueve { $side }: ese bando debe querer lo contrario que el otro.
exam-horizon = Aquí solo miró { $depth ->
        [one] 1 jugada
       *[other] { $depth } jugadas
    } más allá. Busca hasta el final de la partida.
exam-wrong-values = Aquí examinó todas las jugadas, así que fallan sus valores. Revisa el de una partida terminada, quién toma el máximo, y los α y β que pasa: en negamax, −β y −α.
exam-wrong-cuts = Aquí dejó jugadas sin examinar. Si juega bien sin poda, el fallo está en α y β: negamax pasa −β y −α.
exam-other-sides = En { $games } de sus derrotas, sus fichas unieron los dos lados del rival, y no los suyos.
exam-missed-win = Jugaste { $move } cuando { $better } ganaba en el acto.
exam-missed-block = Jugaste { $move }, y dejaste que tu rival pudiera ganar en { $better }.
exam-tests = Pruebas superadas: { $passed } de { $count }.
exam-no-tests = el { $file } de la tarea no tiene pruebas, o tiene un error de sintaxis; ejecútalo con Python para saberlo
exam-test = `{ $name }`: { $cause }.

walk-too-long = Tras { $steps } pasos no había terminado. Hay { $passages } tramos, y ha recorrido uno de ellos { $times } veces. Quien recuerda su camino, como en el método de Trémaux, no necesita recorrer ninguno más de dos veces.
walk-never-stops = Ya ha pisado todas las casillas, así que debió devolver `None`. Tras { $steps } pasos seguía andando.
walk-unproved = Devolvió `None`, pero nunca ha pisado la fila { $row }, columna { $column }, a la que podía llegar. La casa podría haber estado allí.

## The order of expansion

order-of =
    .dfs = la búsqueda en profundidad
    .bfs = la búsqueda en anchura
    .ucs = la búsqueda de coste uniforme
    .greedy = la búsqueda voraz
    .astar = A*
order-too-large = un grafo para esta pregunta puede tener hasta { $most } nodos
order-inconsistent = h debe ser consistente, porque si no los libros discrepan sobre lo que hace A*. Baja de { $here } en { $from } a { $there } en { $to }, con un paso que cuesta { $cost }
order-right = Expandió { $order }, un orden que { $algorithm } permite.
order-so-far = Expandió { $order }.
order-replay = Tu búsqueda
    .ends = Aquí termina la repetición.
order-nothing = cero nodos
order-own-h = la búsqueda solo pide la heurística del inicio, así que su orden no se puede juzgar en un grafo. Llama a `heuristic` para cada estado
order-nth = { $number ->
        [1] Tu primera expansión
        [2] Tu segunda expansión
        [3] Tu tercera expansión
        [4] Tu cuarta expansión
        [5] Tu quinta expansión
        [6] Tu sexta expansión
       *[other] Tu expansión número { $number }
    }
order-figures =
    .dfs = profundidad { $steps }
    .bfs = profundidad { $steps }
    .ucs = g = { $g }
    .greedy = h = { $h }
    .astar = g + h = { $g } + { $h } = { $f }
order-passes-over = { $nth } fue { $node }, con { $figures }, pero { $better } tenía { $its }.
order-not-newest = { $nth } fue { $node }, pero { $better } se encontró después y seguía esperando: la búsqueda en profundidad sigue por el más reciente.
order-past-goal = { $goal } es una meta, así que la búsqueda debió terminar ahí.
order-ends-early = Después devolvió una ruta a { $node }, con { $figures }, pero { $better } tenía { $its }.
order-unreached = { $nth } fue { $node }, que ninguna expansión había encontrado aún.
order-unsearched = Su ruta pasa por nodos que nunca expandió.
order-again = { $nth } fue { $node }, que ya había expandido. Guarda en un conjunto los estados expandidos, y consúltalo cuando un nodo sale de la frontera.
order-gives-up = Después dijo que no hay ruta, cuando aún quedaba { $node } por expandir.
order-long-route = El orden es correcto, pero la ruta tiene { $steps } pasos, y la búsqueda había encontrado una de { $least }. El padre de un nodo no debe cambiar cuando se le vuelve a ver.
order-dear-route = El orden es correcto, pero la ruta cuesta { $cost }, y la búsqueda había encontrado una que cuesta { $least }. El padre de un nodo debe cambiar justo cuando aparece un camino más barato hasta él.
order-mistake = Ese es el orden de { $mistake }.
order-mistakes = Ese es el orden de { $first }; o bien el de { $second }.
order-mistake-of =
    .last-step = una búsqueda cuya g es solo el coste del último paso, y no el de todo el camino
    .steps = una búsqueda cuya g cuenta pasos, en vez de sumar sus costes
    .heavy-h = una búsqueda en la que h pesa más que g
    .summed-h = una búsqueda que suma la h de todos los nodos del camino, por tomar f como g
    .parent-h = una búsqueda que ordena cada nodo por la h de su padre
    .on-sight = una búsqueda que se detiene en cuanto ve la meta: comprueba la meta cuando un nodo sale de la frontera
    .first-way = una búsqueda que se queda con el primer camino a un nodo, aunque aparezca otro más barato
    .latest-way = una búsqueda que deja que un camino más caro a un nodo sustituya a otro más barato

## Alpha-beta

prune-chance = la poda alfa-beta no se juzga en un árbol con nodos de azar
prune-right = La raíz vale { $value }, y evaluó { $scored } de las { $leaves } hojas.
prune-not-a-value = Devolvió `{ $value }`, y no el valor de la raíz.
prune-wrong-value = Devolvió { $value }, pero la raíz vale { $right }.
prune-no-leaf = No llamó a `score()` en ninguna hoja.
prune-every-leaf = Evaluó las { $leaves } hojas, como hace minimax sin poda.
prune-missed = Evaluó la hoja { $leaf }, pero { $player } debió dejar el resto de { $node }: { $player ->
        [MAX] vale al menos { $value }, y MIN ya tenía asegurado β = { $bound }.
       *[MIN] vale como mucho { $value }, y MAX ya tenía asegurado α = { $bound }.
    }
prune-from-afar = Esa cota viene de más arriba que el padre: pasa α y β hasta abajo del todo.
prune-too-soon = Dejó { $node } sin terminar, cuando { $player } tenía { $value } y { $player ->
        [MAX] β
       *[MIN] α
    } era { $bound }: ahí no hay poda, y el resto podía cambiar el valor.
prune-positions = Poda, y creó { $made } posiciones.
prune-every-position = Probó todas las jugadas en todas las posiciones que pueden seguir, como hace minimax sin poda. Alfa-beta descarta algunas.
prune-only-wins = Solo abandona una posición cuando encuentra en ella una victoria. Alfa-beta también la abandona en cuanto α ≥ β, sea cual sea el valor.
prune-one-side = Solo poda cuando mueve { $side }. Alfa-beta poda para los dos jugadores.
prune-no-search = Eligió sus jugadas sin buscar, así que no hay nada que podar.
prune-unseen = busca, pero Recreo no puede seguir sus tableros para ver si poda. Crea cada posición con `game.after(move)`, o con el `result(board, action)` de CS50

## The starter folder

starter-hidden = Casos ocultos, que solo califica tu docente: { $count }.
starter-sample = Para probarlo en un problema pequeño solo con Python, y por tanto con cualquier depurador:
starter-sample-comment = Problemas de ejemplo, para ejecutar, cambiar y depurar. Esta parte no se califica.
starter-graphs =
    También se ejecuta en grafos, donde un paso puede costar y cambiar h cualquier cantidad.
    Así que no cuentes pasos: suma sus costes, y llama a `heuristic` para cada estado.
