lab-game-over = La partida ha terminado. Retrocede, o empieza otra, para mirar dentro de una posición.

## All four

lab-all-four = Los cuatro, frente a frente
    .asking = Preguntando a cada uno…
    .note = El recuadro marca la elección de cada uno. En el tablero, las casillas grises son las que descarta el juego perfecto. Si un agente está jugando, se usan su modelo y sus opciones.
lab-sound = ✓ { $move } conserva el resultado
    .loses = ✗ { $move } pierde
    .only-draws = ✗ { $move } deja escapar la victoria
lab-figures = Cifras
    .minimax = Resultado exacto: 1 gana, 0 empata, -1 pierde
    .qlearning = Valores Q, aprendidos jugando
    .mcts = Reparto de las visitas
    .network = Softmax
    .network-early = Softmax, tras una época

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
    .note = Un valor ya entrenado no cambia. Pulsa Olvidar, actualiza jugadas del final de una partida y retrocede: la recompensa se propaga hacia el principio. Esto es una copia, y el agente conserva su tabla.

## The network

lab-network = La red por dentro
    .says = Sin buscar nada, la red da la mayor probabilidad a { $move }: { $share }.
    .early = Mostrar la red principiante
    .note = El tablero entra por la izquierda y el softmax sale por la derecha. Cuanto más brilla una neurona, más activa está. Las líneas son las conexiones que más aportaron a la casilla más probable.
    .taken = En casillas ocupadas
lab-layers = Neuronas por capa

## Training

lab-train = Entrenar
lab-train-again = Repetir
lab-pause = Pausar
lab-go-on = Seguir
lab-start-over = Reiniciar
lab-play-it = Retarlo
    .seated = El modelo juega con { $side } tal como está ahora. Luego puedes seguir entrenándolo.
lab-save = Guardar
lab-load = Cargar
lab-untrained = Aún no sabe nada. Pulsa Entrenar y mira las curvas.
    .first = Antes entrena o carga un modelo.
lab-settings = Ajustes
    .note = Pon la pausa para cambiar un ajuste. Si cambias la semilla, las capas o la validación, hay que empezar de cero.
lab-alpha = α, aprendizaje
lab-gamma = γ, descuento
lab-exploration = Exploración
lab-episodes = Episodios
lab-epochs = Épocas
lab-learning-rate = Tasa de aprend.
lab-hidden-layers = Capas ocultas
lab-units = Ancho, capa { $layer }
lab-held-out = Validación
lab-studied = Entrenamiento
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

## Tournament

tournament = Torneo
    .about = Cada agente juega contra todos los demás desde la posición de este nivel, y se turnan para salir. Las puntuaciones aparecen aquí según avanzan las partidas.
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
    .note = Relativo a la media de estos jugadores. Las barras son intervalos del 95 %.
tournament-totals = Totales
    .note = % es el porcentaje de puntos, contando medio por cada empate. ms es el tiempo medio por jugada.
tournament-head-to-head = Fila contra columna, en %
