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
