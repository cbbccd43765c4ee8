agent-mcts = MCTS
    .idea = Hace crecer un árbol nodo a nodo: selecciona, expande, simula una partida al azar y propaga su resultado. Juega lo que más ha visitado y conserva esa parte del árbol.
    .guarantees = Tiende al juego perfecto al crecer las iteraciones, pero no demuestra nada por el camino.
    .cost = Una partida al azar y un nodo nuevo por iteración.
    .weakness = Las partidas al azar esconden una línea ganadora estrecha, así que tarda en ver las trampas profundas.
option-exploration = Peso del término de exploración de UCB1, con resultados entre -1 y 1
mcts-reason-wins = { $move } gana en el acto.
mcts-reason = { $move } se llevó el { $share } % de mis { $playouts } partidas al azar{ $kept ->
        [0] {""}
       *[other] {" "}({ $kept } vienen de la jugada anterior)
    } y puntuó un { $score } % en ellas.
