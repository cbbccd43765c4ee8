levels-cannot-write = Recreo escribe los niveles como .ron o .json, y las partidas de Hex también como .sgf
levels-bad-json = esto no es un nivel en JSON: { $cause }
profile-damaged = Recreo sigue con todo lo que se ha podido leer. Queda una copia entera en { $copy }, que aparece en Ajustes
profile-no-home = no hay carpeta personal donde guardarlo; define RECREO_HOME
levels-own-folder = Tus niveles van en { $folder }
columns-levels =
    .level = nivel
    .name = nombre

## The checker

check-standing = { $standing ->
        [sound] correcto
        [undecided] FALLA: se lee bien, pero no dio tiempo a demostrarlo; dale más con --time
        [flawed] FALLA: no es lo que dice ser
       *[broken] FALLA: no se puede leer
    }
check-summary = Pasan { $passed } de { $files } archivos.
check-empty-folder = no hay archivos de nivel en esta carpeta
check-in-list = Rompecabezas { $number }: { $finding }
verdict-over = La partida ya ha terminado, tras { $moves } jugadas.
verdict-open = Mueve { $side }, con { $moves } para elegir.
verdict-result = { $result ->
        [win] { $side } gana por fuerza, empezando con { $move }.
        [draw] Con el mejor juego son tablas; { $side } puede empezar con { $move }.
       *[loss] { $side } pierde contra el mejor juego.
    }
verdict-can-be-met = El reto se puede superar. { $result }
verdict-cannot-be-met = El reto no se puede superar. { $result }
verdict-undecided = El reto no se pudo demostrar ni refutar en { $seconds } s.
verdict-unfinished = Se acabó el tiempo antes de probarlo todo.
verdict-finders = Estos agentes empiezan bien: { $agents }.
verdict-failers = Estos agentes fallan a la primera: { $agents }.

## Limits

limit-lines = el archivo supera el límite de { $most } líneas
limit-beside-map = el archivo supera el límite de { $megabytes } MB, sin contar los # y . de un laberinto
limit-values = el archivo supera el límite de { $most } valores
limit-row = esta línea supera el límite de { $most } bytes
replay-bad-variation = esta variante sale tras { $after } jugadas, pero la línea anterior solo tiene { $moves }
