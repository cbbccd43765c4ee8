## All commands

cli-stream-failed = falló la entrada o la salida estándar: { $cause }
cli-needs-two-players = esta orden es para tictactoe, ultimate y hex, no para `{ $game }`
cli-needs-one-player = esta orden es para maze, tiles y blocks, no para `{ $game }`
cli-expected-pair = se esperaban dos números a partir de 1, como { $example }
cli-at-input-line = línea { $line } de la entrada: { $cause }
cli-seed = Para repetir esta ejecución, añade --seed { $seed }
cli-wrote = Se ha escrito { $file }.
compare-no-levels = aquí no hay ningún laberinto ni rompecabezas

## move

cli-proof = { $proof ->
        [win] victoria
        [draw] tablas
       *[loss] derrota
    }
cli-move-cost = { $iterations } iteraciones en { $seconds } s
columns-move =
    .move = jugada
    .value = valor
    .effort = esfuerzo
    .proven = demostrado
    .line = línea prevista

## match

match-forfeit = Partida { $game }: { $agent } pierde por abandono: { $cause }
match-lead = { $agent } puntúa un { $score } (de { $low } a { $high }), una ventaja de { $elo } Elo (de { $elo_low } a { $elo_high }). Los intervalos son del 95%.
match-ratings-note = El Elo se mide desde la media de estos jugadores. Los intervalos son del 95%.
columns-match =
    .agent = agente
    .wins = ganadas
    .draws = tablas
    .losses = perdidas
    .score = puntos
    .time = ms por jugada
    .elo = Elo

## agents

agents-more = Las opciones siguen al nombre, como en mcts:iterations=5000. `recreo agents JUEGO` explica cada agente y cada opción.
columns-agents =
    .agent = agente
    .title = nombre
    .options = opciones
    .idea = Idea
    .guarantees = Garantías
    .cost = Coste
    .weakness = Punto débil
