tictactoe-aim = Pon tres en raya
tictactoe-not-a-cell = `{ $move }` no es una casilla: escribe una letra de la a a la i, o un dígito del 1 al 9

## Agents

tictactoe-minimax = Minimax
    .idea = Recorre una vez todo el árbol del juego, suponiendo que cada bando hace su mejor jugada, y guarda los resultados en una tabla.
    .guarantees = Nunca pierde, y gana por el camino más corto. Entre jugadas de tablas elige la que tiene más victorias por debajo.
    .cost = El árbol tiene 549.946 nodos, pero solo hay 4.520 posiciones distintas en las que mover.
    .weakness = Necesita el árbol entero, cosa imposible en un juego más grande.
tictactoe-qlearning = Q-learning
    .idea = Guarda un valor para cada jugada de cada posición y lo corrige con cada partida que juega contra sí mismo. Elige la jugada de mayor valor.
    .guarantees = Con suficientes partidas y exploración, los valores tienden a los del juego perfecto.
    .cost = Unas 100.000 partidas para entrenar; después, una consulta por jugada.
    .weakness = No generaliza: lo que aprende de una posición no le sirve para otra, ni siquiera para su simétrica.
tictactoe-network = Red neuronal
    .idea = Nueve entradas alimentan varias capas de neuronas, y un softmax sobre las casillas da la probabilidad de cada una. Aprendió de jugadas corregidas por minimax y juega solo con sus pesos.
    .guarantees = Ninguna en general. La que viene incluida se ha comprobado en todas las posiciones.
    .cost = Unas decenas de pasadas por las posiciones para entrenar; después, unas 5.000 multiplicaciones por jugada.
    .weakness = Necesita ejemplos etiquetados, y está tan segura de sus errores como de sus aciertos.
tictactoe-network-early = Red principiante
    .idea = La misma red, detenida tras una sola pasada por las posiciones.
    .guarantees = Ninguna.
    .cost = Unas 5.000 multiplicaciones por jugada.
    .weakness = A menudo no bloquea, o no remata su propia línea.
option-model = Un modelo creado con `recreo train`, en lugar del incluido
tictactoe-minimax-wins = { $count ->
        [one] { $move } gana en el acto.
       *[other] { $move } gana en { $count } jugadas, responda lo que responda el rival.
    }
tictactoe-minimax-loses = Si el rival no falla, todas pierden, y { $move } es la que más resiste.
tictactoe-minimax-blocks = { $move } bloquea una línea y mantiene las tablas.
tictactoe-minimax-draws = { $move } hace tablas, y es la jugada de tablas con más victorias por debajo: { $wins }.
tictactoe-minimax-dead-draw = { $move } hace tablas, y ya no me queda ninguna victoria.
tictactoe-shallow-blocks = { $move } bloquea una línea.
tictactoe-shallow-threatens = { $move } amenaza con hacer línea.
tictactoe-shallow-sees-nothing = { $move } parece tan buena como las demás, a { $count ->
        [one] una jugada
       *[other] { $count } jugadas
    } vista.
tictactoe-q-reason = { $count ->
        [one] { $move } tiene el valor Q más alto, { $value }.
       *[other] { $move } es una de las { $count } casillas con el valor Q más alto, { $value }.
    }
tictactoe-network-reason = { $move } es mi casilla libre más probable, con el { $share } % del softmax.

## Models and training

model-foreign = no es un modelo creado con `recreo train { $learner }`
model-damaged = el modelo está dañado: tiene { $found } bytes de pesos y debería tener { $expected }
train-no-from = este modelo siempre se entrena desde cero: quita --from
model-mismatched = este modelo es para `{ $found }`, no para `{ $needed }`
model-no-such-position = `{ $board }` no es una posición sin terminar; escribe nueve casillas, cada una X, O o un punto
model-position-repeated = la posición `{ $board }` aparece dos veces
model-wrong-value-count = esta fila debería tener { $needed } números y tiene { $found }
model-wrong-unit-count = estas capas y las nueve salidas suman { $needed } neuronas, pero `units` tiene { $found } filas
model-out-of-range = aquí todos los números deben estar entre -{ $limit } y { $limit }
model-bad-shape = una red tiene de 1 a { $layers } capas ocultas, cada una de 1 a { $units } neuronas
train-summary = { $rounds } { $learner ->
        [network] { $count ->
            [one] época
           *[other] épocas
        }
       *[other] { $count ->
            [one] episodio
           *[other] episodios
        }
    }: acierta { $right } de { $all } posiciones
train-bench-held-out = Si se aparta una quinta parte de las posiciones, la red acierta el { $right } de ellas.
train-unknown = `{ $name }` no se puede entrenar; { $hint }
train-bad-layers = `{ $layers }` no vale como capas: { $rule }, como en 64x32
train-saved = Entrenado en { $seconds } s con la semilla { $seed }. Juega con él como el agente { $learner }:model={ $file }
columns-train = Entrenamiento
    .agent = agente
    .episodes = episodios
    .epochs = épocas
    .right = aciertos
    .beats-random = gana al azar
    .loses-to-random = pierde con el azar
    .holds-perfect = empata al perfecto
    .loss = pérdida
    .held-out = acierto en validación
    .first-move = primera jugada, ms
    .faultless = semillas sin fallos
    .median-rounds = rondas (mediana)
    .median-seconds = s (mediana)
    .most-seconds = s (máximo)
