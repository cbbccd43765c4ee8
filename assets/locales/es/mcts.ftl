agent-mcts = MCTS
    .idea = Hace crecer un árbol nodo a nodo: selecciona, expande, simula una partida al azar y retropropaga el resultado. Elige la jugada más visitada y conserva esa parte del árbol.
    .guarantees = Tiende al juego perfecto a medida que aumentan las iteraciones, pero nunca demuestra un resultado.
    .cost = Una partida al azar y un nodo nuevo por iteración.
    .weakness = Si solo gana una variante muy precisa, las partidas al azar rara vez dan con ella, así que tarda en ver las trampas profundas.
option-exploration = Peso del término de exploración de UCB1, con resultados entre -1 y 1
mcts-reason-wins = { $move } gana en el acto.
mcts-reason = { $move } se llevó el { $share } % de mis { $playouts } partidas al azar{ $kept ->
        [0] {""}
       *[other] {" "}({ $kept } vienen de la jugada anterior)
    } y sacó en ellas el { $score } % de los puntos.
