## A student's Python file

agent-python = Tu archivo de Python
    .idea = Llama a una función o a una clase de un archivo tuyo. Recreo pone las reglas y cuenta el trabajo.
    .guarantees = Las que dé tu código. Sus jugadas se comprueban.
    .cost = Lo que gaste tu código, dentro de sus límites de tiempo y memoria.
    .weakness = Pierde si lanza un error, agota su tiempo o hace una jugada ilegal.
option-file = El archivo de Python, o el de las cartas
option-function = La función o clase que se llama, si tiene otro nombre
option-startup = Tiempo máximo para cargar el archivo, con sus importaciones
option-watch = Cuántos de sus nodos se anotan para el árbol del Laboratorio
option-log = Un archivo para lo que imprima

python-missing = { $cause }. Instala Python 3.9 o posterior, o indica en RECREO_PYTHON dónde está
python-too-old = { $program } es Python { $version }
python-does-not-start = { $python } no pudo iniciar el kit de Recreo, así que no es culpa de ningún estudiante: { $cause } { $words }
python-no-scratch = no se puede escribir en la carpeta temporal: { $cause }
python-stopped = { $file } fue detenido o eliminado antes de responder
python-disk-full = { $file } encontró el disco lleno
python-unclear = no está claro cuál de estos es el jugador: { $names }. Llama `SmartPlayer` a esa clase, o deja solo uno
python-no-file = no existe el archivo { $file }
python-at-line = { $file }, línea { $line }: { $cause } · `{ $code }`
python-in-file = { $file }: { $cause }
python-time = agotó su tiempo de { $seconds } s
python-startup = tardó más de { $seconds } s en cargarse; deja el resto del trabajo bajo `if __name__ == "__main__":`
python-memory = necesita más de { $megabytes } MB de memoria
python-processes = lanza más de { $most } procesos, o sus procesos lanzan otros
python-no-function = no define { $names }
python-no-player = no define ni `choose(game)` ni una clase con `play(self, board)`
python-not-a-move = devolvió { $value }, que no está en `game.legal_moves()`
python-not-a-cell = devolvió { $value }, que no es una `(fila, columna)` del tablero
python-not-a-direction = devolvió { $value }, en vez de "up", "right", "down" o "left"
python-not-a-number = la heurística devolvió { $value }, que no es un número
python-not-moves = devolvió { $value }, que no es una lista de movimientos
python-illegal-step = { $file }: el paso { $step } de la solución no se puede dar: { $cause }
python-unfinished = { $file }: { $steps ->
        [one] su único movimiento no termina en la meta
       *[other] sus { $steps } movimientos no terminan en la meta
    }
python-chose = { $positions ->
        [0] { $file } eligió { $move }.
        [one] { $file } eligió { $move } tras ver 1 posición.
       *[other] { $file } eligió { $move } tras ver { $positions } posiciones.
    }
python-overestimate = h = { $h } aquí, pero { $steps ->
        [0] esta es la meta
       *[other] { $game ->
            [maze] hay una ruta de coste { $steps } hasta la casa
           *[other] { $steps ->
                [one] basta 1 paso
               *[other] bastan { $steps } pasos
            }
        }
    }: la heurística no es admisible.
python-after-moves = { $moves ->
        [0] Al empezar,
        [one] Tras 1 movimiento,
       *[other] Tras { $moves } movimientos,
    } { $cause }
python-uncounted = Sin contar: la solución pasa por estados que `problem.successors` nunca produjo.
puzzle-solved-longer = Resuelto en { $steps } pasos, pero la solución óptima tiene { $shortest }.
puzzle-label-longer = no óptima (mínimo { $shortest })
puzzle-label-some-longer = { $solved }, { $longer } sin ser óptimas
puzzle-label-uncounted = sin contar
maze-rule-expanded = El programa expande una casilla
    .why = El programa expande esta casilla, a la que llegó con coste { $steps }.
maze-loop-habit = Parece que repite estos { $steps } pasos sin fin.

## In the window

python-needs-file = Indica tu archivo, o suéltalo sobre la ventana.
python-saved = El archivo se guardó, así que se ejecuta de nuevo.
python-followed = Cada vez que guardes el archivo, se ejecuta de nuevo.
python-nothing-to-call = { $file } no define `search`, `heuristic`, `step`, `choose` ni `minimax`, ni una clase con `play`.
lab-outside =
    .begin = Estas son las posiciones que crea el programa, en su orden. Pulsa Paso para ver la primera.
    .tried = Prueba { $node }, a profundidad { $g }.
    .estimated = Expande { $node }, donde g + h es { $g } + { $h } = { $f }.
    .costly = Expande { $node }, al que llegó con un coste de { $g }.
    .plays = juega { $move }
    .unseen = { $chose } No creó posiciones con after, place_piece ni result, así que no tiene árbol.
    .no-tree = Este programa no expande estados, así que no tiene árbol. Míralo en el tablero.
