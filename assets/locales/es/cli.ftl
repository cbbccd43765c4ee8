## All commands

cli-stream-failed = falló la entrada o la salida estándar: { $cause }
cli-needs-two-players = esta orden es para tictactoe, ultimate y hex, no para `{ $game }`
cli-needs-one-player = esta orden es para maze, tiles, blocks y gridworld, no para `{ $game }`
cli-at-input-line = línea { $line } de la entrada: { $cause }
cli-seed = Para repetir esta ejecución, añade --seed { $seed }
cli-wrote = Se ha escrito { $file }.
compare-no-levels = aquí no hay ningún laberinto ni rompecabezas

## Errores en la línea de órdenes

usage-mistake = { $cause }; { $hint }
usage-see-help = añade --help para ver qué se admite
usage-unknown-command = no existe la orden `{ $name }`
usage-unexpected = aquí no se espera `{ $argument }`
usage-missing = esta orden necesita además { $arguments }
usage-needs-value = { $argument } necesita un valor
usage-bad-value = `{ $value }` no vale para { $argument }: { $cause }
usage-too-few = { $argument } necesita al menos { $least } valores
usage-repeated = { $argument } aparece dos veces
usage-conflict = { $argument } no se puede usar junto con { $other }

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

## render

render-bad-extension = --out debe terminar en .png, .svg o .gif, o en .csv para la tabla de un grafo

## open and the menu

open-built-without-window = Este Recreo se compiló sin ventana.
open-in-terminal = Puedes jugar aquí, en la terminal.
cli-menu-which-game = ¿A qué juego?
cli-menu-which-level = ¿Qué nivel?
cli-menu-who-plays = ¿Quién juega?
cli-menu-who-first = ¿Quién lleva el primer bando?
cli-menu-who-second = ¿Quién lleva el segundo bando?
cli-menu-person = Una persona
cli-menu-leave = Salir
cli-menu-not-a-choice = `{ $answer }` no está en la lista: escribe un número del 0 al { $last }.

## play

cli-play-two-seats = este juego tiene dos puestos: usa --first y --second, no --agent
cli-play-one-seat = este juego tiene un solo puesto: usa --agent, no --first ni --second
cli-play-notation =
    .gridworld = Escribe U, R, D o L para ir arriba, a la derecha, abajo o a la izquierda, y X para salir por una salida. Ella es la @. Un paso puede resbalar.
    .maze = Escribe U, R, D o L para ir arriba, a la derecha, abajo o a la izquierda. Caben varios en una línea: R R D.
    .tiles = Escribe el número de la ficha que se desliza. Caben varios en una línea.
    .blocks = Escribe una pieza y una dirección (U arriba, R derecha, D abajo, L izquierda): AD baja la A.
    .tictactoe = Escribe una casilla, de la a a la i.
    .ultimate = Escribe un tablero (de A a I) y una casilla (de a a i): Ec es la de arriba a la derecha del tablero central.
    .hex = Escribe una columna y una fila, como b2.
cli-play-commands = { $seats ->
        [1] También: jugadas, deshacer, reiniciar, guardar ARCHIVO.ron, ayuda, salir.
       *[other] También: jugadas, pista, deshacer, reiniciar, guardar ARCHIVO.ron, ayuda, salir.
    }
cli-play-save-where = Indica también el archivo: guardar partida.ron
cli-play-solo-turn = Pasos hasta ahora: { $steps }. ¿Tu jugada?
cli-play-two-player-turn = Mueve { $symbol }. { $aim }
cli-play-must-win = Reto: el bando que mueve debe ganar.
cli-play-must-draw = Reto: el bando que mueve debe lograr al menos tablas.
cli-play-hint = Prueba { $move }. { $reason }
cli-play-solved = Resuelto en { $steps ->
        [one] un paso.
       *[other] { $steps } pasos.
    }
cli-play-wins = Gana { $player }.
cli-play-drawn = Tablas.
cli-play-forfeits = { $player } pierde por abandono.
