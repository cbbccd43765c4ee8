## Outside programs

agent-external = Tu propio programa
    .idea = Ejecuta un programa tuyo, en cualquier lenguaje, y habla con él línea a línea.
    .guarantees = Las que dé tu programa. Sus jugadas se comprueban.
    .cost = Lo que tarde tu programa, hasta el límite de espera.
    .weakness = Pierde si falla, se cuelga o hace una jugada ilegal.
option-command = El programa que se ejecuta, con sus argumentos; escríbelo al final
option-timeout = Espera máxima por cada respuesta
option-protocol = El protocolo que habla el programa
external-bad-command = la orden `{ $command }` está vacía o tiene unas comillas sin cerrar
external-cannot-start = no se pudo iniciar `{ $program }`: { $cause }
external-ended = `{ $program }` terminó con el estado { $status } antes de responder
external-crashed = `{ $program }` falló o cerró su salida antes de responder
external-silent = `{ $program }` no respondió en { $seconds } s; vacía su salida tras cada línea o aumenta `timeout`
external-flood = `{ $program }` escribe sin parar y no responde; escribe las notas en la salida de errores
external-not-reading = `{ $program }` no está leyendo su entrada
external-long-line = una línea supera el límite de { $bytes } bytes

## HTP

option-setup = Órdenes que se envían primero al motor, separadas por punto y coma
htp-swap-refused = { $program } no acepta el cambio, así que solo podría cambiar su rival y las partidas no serían equitativas; juega el encuentro con swap=false
htp-chose = `{ $program }` eligió { $move }.
htp-resigns = `{ $program }` se rinde
htp-plays-illegally = `{ $program }` hizo una jugada ilegal: { $cause }
htp-refuses = `{ $program }` rechazó `{ $command }`: { $cause }
htp-rhombus-only = `{ $program }` no conoce `recreo-game`, así que no puede jugar en el tablero even-r; usa hex:board=rhombus
htp-needs-whole-game = a un motor externo solo se le puede contar una partida jugada por turnos desde el tablero vacío
htp-illegal-move = illegal move: { $cause }
htp-out-of-turn = le toca al otro color
htp-not-square = unacceptable size: el tablero debe ser cuadrado
htp-cannot-undo = cannot undo
htp-not-over = cannot score: la partida no ha terminado
htp-bad-arguments = syntax error: argumentos incorrectos para `{ $command }`
htp-bad-colour = syntax error: `{ $colour }` no es black ni white
htp-other-game = este motor juega a { $game }
codingame-other-game = el protocolo de CodinGame es para tictactoe y ultimate
codingame-not-legal = `{ $move }` no es la fila y la columna de una jugada legal
codingame-bad-count = `{ $count }` no es un número de jugadas legales
codingame-no-set-up = `{ $program }` no hizo la única jugada que se le ofreció, así que solo puede jugar una partida desde el principio
