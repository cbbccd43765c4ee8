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

## The search, opened up

mcts-view = MCTS por dentro
mcts-view-phase = Fase
mcts-view-iteration = Iteración
mcts-view-slowly = Despacio
mcts-view-fast = Deprisa
mcts-view-clear = Borrar
mcts-view-empty = El árbol solo tiene la raíz. Pulsa Fase para verlo crecer paso a paso.
mcts-view-leader = { $move } es la jugada más visitada, así que es la que haría ahora.
mcts-view-drawn = tablas
mcts-view-won = victoria de { $side }
mcts-view-visits = Visitas a la raíz
mcts-view-kept = De la jugada anterior
mcts-view-legend = El ancho es la parte de las visitas. En dorado, esta iteración. En verde, lo que se conserva si se juega la favorita.
mcts-view-untried = { $count ->
        [one] Queda una jugada sin probar, que va primero.
       *[other] Quedan { $count } jugadas sin probar, que van primero.
    }
mcts-view-ucb = UCB en la raíz
    .move = jugada
    .visits = visitas
    .mean = media
    .bonus = extra
    .total = UCB
    .formula = UCB = media + c √(ln N / n), para una jugada con n de las N visitas. Los resultados van de -1 a 1.
mcts-select = Selección
    .root = La raíz aún tiene una jugada sin probar, así que la selección se queda ahí.
    .path = El UCB más alto de cada paso lleva por { $line }.
mcts-expand = Expansión
    .added = La jugada { $move }, aún sin probar, entra en el árbol.
    .nothing = No se añade ningún nodo: la partida acaba aquí, o el árbol está lleno.
mcts-simulate = Simulación
    .result = { $count ->
        [0] La partida ya ha acabado en { $result }.
        [one] Una jugada al azar acaba la partida en { $result }.
       *[other] { $count } jugadas al azar acaban la partida en { $result }.
    }
mcts-back-up = Retorno
    .result = Los { $count } nodos del camino suman una visita y anotan en su media el resultado: { $result }.
