## Los puestos de un archivo

seat-fault = Puesto { $number }: { $cause }.
seat-over-limit = `{ $seat }` puede gastar más de 1 GB o de un minuto por jugada, y se limita a eso salvo que quien juega lo permita
seat-no-model = no existe el archivo `{ $model }`
seat-too-many = El archivo trae { $found } puestos, y el juego tiene { $seats }.
seat-question = Este archivo pone a jugar a { $seats }, que puede gastar más de 1 GB o de un minuto por jugada.
    .title = Un agente exigente
    .typed = ¿Lo permites? (s/n)
    .hold = Mantener los límites
    .allow = Permitirlo
    .held = Se le aplican esos límites. Para quitarlos, nombra al agente con --first, --second o --agent.
limit-text = este texto supera el límite de { $most } caracteres
limit-options = un agente admite como mucho { $most } opciones

## Parar antes de tiempo

label-warning = aviso
cli-interrupted = Se paró antes de terminar: estos son los resultados hasta ahora.

## Archivos de otras personas

file-unknown-format = Recreo no conoce este formato
    .hint = lee niveles en RON y JSON; laberintos como cuadrícula de caracteres, tabla, dibujo de paredes, Moving AI, Pac-Man, pyamaze, .num de mms, .maz, PNG, JPEG o BMP; puzles deslizantes en números; Bloques como cuadrícula de letras; Rush Hour; y Hex en SGF o como enlace a HexWorld o trmph
reading-list = { $list }, { $next }
reading-warning = aviso: { $cause }
reading-no-second = --goal second necesita dos tableros, y el archivo tiene { $boards }
cli-expected-goal = se esperaba gap-last, gap-first, spiral, second o un archivo
photo-unknown = esto no es una imagen PNG, JPEG ni BMP
photo-damaged = esta imagen no se puede leer: { $cause }
photo-too-large = la imagen supera el límite de { $most } millones de píxeles, o { $side } por lado

maze-reading = leído como { $form }, { $rows } × { $columns }: { $legend }
maze-reading-symbol = { $symbols } { $meaning }
maze-reading-ends = de { $start } a { $house }
maze-form =
    .characters = cuadrícula de caracteres
    .doubled = cuadrícula de dos o tres caracteres por casilla
    .table = tabla
    .pac-man = escenario de Pac-Man
    .moving-ai = mapa de Moving AI
    .drawing = dibujo de paredes
    .mms = lista de paredes de mms
    .pyamaze = lista de casillas de pyamaze
    .maz = .maz de micromouse
    .picture = imagen de un laberinto
maze-role =
    .wall = pared
    .path = camino
    .start = entrada
    .house = casa
    .mud = barro
maze-legend-expected = se esperaban partes como wall=0, cada una para uno de { $roles }
maze-legend-absent = --legend nombra `{ $symbol }`, y los símbolos del archivo son: { $symbols }
maze-legend-needless = este formato dibuja sus paredes, así que no admite --legend
maze-import-strange = `{ $cell }` no significa nada aquí: dale un significado con --legend
maze-import-legend = los dos símbolos comunes se toman por pared y camino, y dos raros por los extremos; para cualquier otro, escribe por ejemplo --legend path=o
maze-import-blank-picture = la imagen es toda de un color
maze-import-no-grid = no se distingue ninguna cuadrícula en esta imagen; debe mostrar un laberinto de casillas cuadradas o paredes rectas, derecho y sin nada alrededor
maze-import-pyamaze-line = se esperaba `"(fila, columna)"` desde 1, y luego 0 o 1 para cada uno de los cuatro lados
maze-import-pyamaze-gap = falta la casilla ({ $row }, { $column })
maze-import-scenario-line = se esperaba `grupo mapa ancho alto x y x y longitud`, con el mismo mapa en todas las líneas
maze-import-scenario-map = el mapa `{ $map }` no está junto a este archivo
maze-doubt-wall = `{ $wall }` se toma por la pared, y podría serlo `{ $path }`; decídelo con --legend wall={ $wall } o --legend wall={ $path }
maze-doubt-symbol = `{ $symbol }` se lee como { $taken }, y podría ser { $other }; si lo es, indica --legend { $role }={ $symbol }
maze-doubt-twins = los dos extremos llevan la misma marca, así que el primero se toma por la entrada; --start y --house lo deciden
maze-doubt-corners = no hay extremos marcados, así que va de la esquina superior izquierda a la inferior derecha; --start y --house lo deciden
maze-doubt-numbers = la línea `{ $line }` no se lee; si da los extremos, pásalos con --start y --house, contados desde 1
maze-doubt-empty-line = se omite una línea vacía dentro del mapa; si es un camino, rellénala con espacios
maze-doubt-unclear = la imagen es en parte pared y en parte camino en { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    }; `recreo render` muestra cómo se ha leído
maze-doubt-fine-grain = no se distingue una cuadrícula de casillas, así que los pasillos miden varios cuadros de ancho, y los pasos cuentan esos cuadros
maze-doubt-scenario-cut = solo se leen los primeros { $most } de sus { $listed } problemas

tiles-reading = leído como { $count ->
        [one] un puzle deslizante
       *[other] { $count } puzles deslizantes
    }, { $rows } × { $columns }, { $goal }
    .named = hacia { $goal }
    .second = con su meta al lado
    .file = hacia el tablero de { $file }
tiles-doubt-goal = el segundo tablero se toma por la meta del primero; --goal second lo confirma, y --goal gap-last los convierte en dos puzles
tiles-doubt-list = los dos tableros se toman por dos puzles; si el segundo es la meta del primero, indica --goal second

blocks-reading = leído como Bloques, { $rows } × { $columns }, con { $pieces } piezas
blocks-reading-rush = leído como Rush Hour, { $rows } × { $columns }: cada pieza sigue su eje, y { $piece } debe llegar al borde derecho
    .drawn = leído como Rush Hour con su meta dibujada: cada pieza sigue su eje
blocks-doubt-rush = Rush Hour suele ser de 6 × 6; si estas piezas se deslizan libremente, dibuja la meta bajo el tablero o indica --goal ARCHIVO
blocks-doubt-klotski = no hay meta dibujada, así que { $piece } debe llegar al centro de abajo, como en Klotski; para otra, dibújala bajo el tablero o indica --goal ARCHIVO
blocks-import-no-goal = parece un nivel de Bloques, pero no tiene meta: dibújala bajo el tablero tras una línea vacía, o indica --goal ARCHIVO

hex-reading = leído como Hex en SGF, tamaño { $size }: piedras colocadas { $stones }, jugadas { $moves }, variantes { $variations }
hex-reading-link = leído como enlace a una partida de Hex
hex-doubt-folded = la partida tiene un pase o una colocación tras { $moves ->
        [one] su primera jugada, que se guarda como piedra
       *[other] sus primeras { $moves } jugadas, que se guardan como piedras
    } de la posición inicial
hex-doubt-lost = { $lines ->
        [one] se corta o se omite una línea
       *[other] se cortan o se omiten { $lines } líneas
    }: tras el final de la partida, más allá de un límite, o una variante con un pase, una colocación o una jugada ilegal
record-no-comment = La partida no tiene comentario en esta posición.
hex-ending =
    .resigned = abandono
    .time = se acabó el tiempo
    .forfeit = descalificación
    .unsaid = según el registro

## Corregir una lectura en la ventana

mend-title = Cómo se ha leído este archivo
mend-open = Revisar la lectura
mend-play = Jugarlo
mend-symbols = Qué significa cada símbolo
mend-space = espacio
mend-cells = { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
mend-ends = Un clic en el mapa pone
mend-needs-ends = El archivo no muestra los dos extremos del laberinto. Haz clic en el mapa para ponerlos.
mend-start = La entrada
mend-house = La casa
mend-flags = En la terminal: { $flags }
mend-which = Uno de los { $count } del archivo
mend-goal = La que sugiere el archivo
    .second = El segundo tablero
mend-role =
    .wall = Pared
    .path = Camino
    .start = Entrada
    .house = Casa
    .mud = Barro
