lab-game-over = La partida ha terminado. Retrocede, o empieza otra, para mirar dentro de una posición.
lab-highest = el más alto

## All four

lab-all-four = Los cuatro, lado a lado
    .asking = Preguntando a cada uno…
    .note = Cada uno enmarca su elección. En el tablero, el juego perfecto descarta las casillas grises. A un agente que está jugando se le pregunta con su modelo y sus opciones.
lab-sound = ✓ { $move } conserva el resultado
    .loses = ✗ { $move } pierde
    .only-draws = ✗ { $move } deja escapar la victoria
lab-figures = Cifras
    .minimax = Resultado exacto: 1 gana, 0 empata, -1 pierde
    .qlearning = Valores Q, aprendidos jugando
    .mcts = Reparto de las visitas
    .network = Softmax
    .network-early = Softmax, tras una época

## Minimax

lab-minimax = Minimax por dentro
lab-wins-in = Gana en { $count }
lab-draws = Tablas
lab-loses-in = Pierde en { $count }
lab-skipped = α-β la poda
lab-nodes = nodos: { $whole } · α-β: { $pruned }
    .skipped = nodos: { $whole } · α-β la poda
lab-minimax-nodes = Nodos del árbol entero
lab-alpha-beta-nodes = Nodos con alfa-beta
lab-tree = El árbol
    .turn = mueve { $side }
    .end = fin
    .note = Pulsa una jugada para bajar, y la fila de arriba para volver. Los resultados son para el bando que mueve y cuentan las jugadas del ganador. Alfa-beta prueba las casillas en orden, y poda el resto en cuanto sabe que el rival nunca permitiría esta posición.

## Q-learning

lab-qlearning = Q es la recompensa que espera obtener quien juega con cada acción, descontada por γ en cada turno de espera.
lab-update = Una actualización
    .ends = { $move } acaba la partida, con recompensa { $reward }. No hay Q siguiente.
    .reply-ends = Tras { $move }, la respuesta { $reply } acaba la partida, con recompensa { $reward }.
    .goes-on = Tras { $move } y la respuesta { $reply }, aún no hay recompensa. El mejor Q siguiente es { $next }.
    .formula = Q ← (1 − α) Q + α (recompensa + γ max Q′)
    .apply = Aplicar
    .forget = Olvidar
    .restore = Restaurar
    .note = Un valor ya entrenado no se mueve. Pulsa Olvidar, actualiza jugadas del final de una partida y retrocede: la recompensa viaja hacia el principio. Esto es una copia, y el agente conserva su tabla.

## The network

lab-network = La red por dentro
    .says = Sin buscar nada, la red da la mayor probabilidad a { $move }: { $share }.
    .early = Mostrar la red principiante
    .note = El tablero entra por la izquierda y el softmax sale por la derecha. Cuanto más brilla una neurona, más activa está. Las líneas son las conexiones que más aportaron a la casilla más probable.
    .taken = Softmax en casillas ocupadas
lab-layers = Neuronas por capa

## Training

lab-training = Entrenar un agente
    .open = Ajustes y curvas
lab-train = Entrenar
lab-train-again = Repetir
lab-pause = Pausar
lab-go-on = Seguir
lab-start-over = Reiniciar
lab-play-it = Retarlo
    .seated = El modelo juega con { $side } tal como está ahora. Luego puedes seguir entrenándolo.
lab-save = Guardar
lab-load = Cargar
lab-unsaved = No has guardado el modelo que has entrenado. Puedes hacerlo en la pestaña Entrenar del tres en raya.
lab-untrained = Aún no sabe nada. Pulsa Entrenar y mira las curvas.
    .first = Antes entrena o carga un modelo.
lab-settings = Ajustes
    .note = Pausa para cambiar un ajuste. La semilla, las capas y la reserva piden empezar de cero.
lab-alpha = α, paso
lab-gamma = γ, descuento
lab-exploration = Exploración
lab-episodes = Episodios
lab-epochs = Épocas
lab-learning-rate = Tasa de aprend.
lab-hidden-layers = Capas ocultas
lab-units = Ancho, capa { $layer }
lab-held-out = En reserva
lab-studied = Estudiadas
lab-seed = Semilla
lab-until-faultless = Parar cuando ya no falle
lab-slowed = Despacio, para poder verlo
lab-positions-right = Posiciones acertadas
lab-loss = Pérdida
lab-against-random = Contra el azar
lab-against-perfect = Contra el juego perfecto
lab-won = Gana
lab-drawn = Empata
lab-lost = Pierde
lab-latest-update = Una actualización reciente
    .none = Aquí se verán las actualizaciones, con sus números.
lab-curves-note = Cada punto es exacto: cuenta las 4.520 posiciones y todas las partidas posibles, con ambos bandos. El eje horizontal cuenta { $learner ->
        [network] épocas
       *[other] episodios
    }.

## Tournament

tournament = Torneo
    .about = Cada agente juega contra todos los demás desde la posición de este nivel, y se turnan para empezar. Las puntuaciones aparecen aquí según avanzan las partidas.
    .open = Jugadores y resultados
tournament-start = Empezar
tournament-clear = Borrar
tournament-other-level = Estas partidas son del tablero de otro nivel.
tournament-progress = { $played } de { $planned } partidas
tournament-forfeit = Una partida se perdió por abandono: { $cause }
tournament-games = Partidas por pareja
tournament-random-moves = Jugadas iniciales al azar
tournament-players = Jugadores
tournament-add = Añadir un jugador
tournament-remove = Quitar este jugador
tournament-elo = Elo
    .note = Medido desde la media de estos jugadores. Las barras son intervalos del 95 %.
tournament-totals = Totales
    .note = % es la parte de los puntos, con medio por empate. ms es el tiempo medio por jugada.
tournament-head-to-head = Fila contra columna, en %
