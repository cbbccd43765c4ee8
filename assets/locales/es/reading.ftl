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
    .hint = lee niveles en RON y JSON; laberintos como cuadrícula de caracteres, tabla, hoja de cálculo, dibujo de paredes, Moving AI, Pac-Man, pyamaze, .num de mms, .maz, PNG, JPEG o BMP; puzles deslizantes en números; Bloques como cuadrícula de letras; Rush Hour; y Hex en SGF, como lista de jugadas o como enlace a HexWorld o trmph. Un laberinto con muchos símbolos necesita --legend
foreign-format = esto parece { $format }, y Recreo no lo lee
    .sokoban = un nivel de Sokoban
    .bricks = un puzle de ladrillos en números, con -1 para la salida
    .rush-exit = Rush Hour con un coche P y su salida K fuera del tablero
    .car-list = Rush Hour como lista de coches
    .shapes = Klotski con las piezas dibujadas como flechas
workbook-damaged = esta hoja de cálculo no se puede leer: { $cause }
workbook-too-large = la hoja supera el límite de { $most } celdas, contadas desde A1
reading-list = { $list }, { $next }
reading-warning = aviso: { $cause }
reading-no-second = el segundo tablero solo puede ser la meta en un archivo con dos, y este tiene { $boards }
reading-unread = { $read }. Sin leer: { $unread }
    .line = línea { $line } (`{ $text }`)
    .more = y { $lines } más
    .sheet = la hoja `{ $name }`
reading-stray-line = esta línea parece un tablero o una de sus filas, y no se puede leer como tal
reading-first-only = { $file } trae { $count } niveles, y este es el primero; `recreo convert` da un archivo a cada uno
reading-choice = indica { $flags } para: { $meaning }
    .next =
        { $first }
        { $next }
reading-doubt-pair = los dos tableros del archivo pueden ser un inicio y su meta, o dos puzles
reading-choice-second = un inicio y su meta
reading-choice-two = dos puzles
cli-expected-goal = se esperaba gap-last, gap-first, spiral, second, la letra de una pieza o un archivo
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
maze-legend-absent = la leyenda nombra `{ $symbol }`, y los símbolos del archivo son: { $symbols }
maze-import-flags = --legend dice qué significa cada símbolo, como en wall=0,path=1,start=I,house=X,mud=m; --start y --house llevan FILA,COLUMNA, contadas desde 1
maze-import-needs-ends = el archivo no indica dónde empieza ni dónde acaba el laberinto
maze-import-needs-start = el archivo no indica dónde empieza el laberinto
maze-import-needs-house = el archivo no indica dónde está la casa
maze-import-many-starts = el archivo marca más de una entrada
maze-import-tabs = un tabulador puede valer por cualquier número de casillas: cámbialo por espacios
maze-import-no-walls = esta tabla no tiene paredes: escríbelas en sus celdas, porque los colores no se leen
maze-import-blank-picture = la imagen es toda de un color
maze-import-no-grid = no se distingue ninguna cuadrícula en esta imagen; debe mostrar un laberinto de casillas cuadradas o paredes rectas, derecho y sin nada alrededor
maze-import-pyamaze-line = se esperaba `"(fila, columna)"` desde 1, y luego 0 o 1 para cada uno de los cuatro lados
maze-import-pyamaze-gap = falta la casilla ({ $row }, { $column })
maze-import-scenario-line = se esperaba `grupo mapa ancho alto x y x y longitud`, con el mismo mapa en todas las líneas
maze-import-scenario-map = el mapa `{ $map }` no está junto a este archivo
maze-doubt-wall = la pared podría ser `{ $one }` o `{ $other }`
maze-doubt-symbol = no está claro qué significa aquí `{ $symbol }`
maze-doubt-coordinates = esta línea quizá dé los extremos, y según el archivo cambia qué número es la fila y si se cuenta desde 0
maze-import-empty-line = esta fila en blanco puede ser un camino o un descuido
maze-doubt-margin = las casillas en blanco que rodean el mapa pueden ser caminos o un margen, y la mejor ruta depende de ello
maze-choice-blanks = los blancos se descartan
    .paths = los blancos son caminos
maze-import-unclear = la imagen es en parte pared y en parte camino en { $cells ->
        [one] una casilla
       *[other] { $cells } casillas
    }; debe mostrar solo el laberinto, sin ejes ni texto
maze-doubt-fine-grain = no se distingue una cuadrícula de casillas, y los pasillos miden varios cuadros de ancho; para contar los pasos en esos cuadros, pon los dos extremos

tiles-reading = leído como { $count ->
        [one] un puzle deslizante
       *[other] { $count } puzles deslizantes
    }, { $rows } × { $columns }, { $goal }
    .named = hacia { $goal }
    .second = con su meta al lado
    .file = hacia el tablero de { $file }
tiles-doubt-tree = estos números pueden ser un árbol de juego, o un puzle cuyo hueco es su número más alto. Si es un árbol, escribe `tree =` delante
tiles-choice-puzzle = un puzle deslizante
tiles-doubt-goal = el archivo parece traer su propia meta, sin un título que lo diga
tiles-import-goals = el archivo trae { $goals } metas para { $starts } puzles
tiles-import-flags = --goal admite gap-last, gap-first, spiral, second o un archivo
tiles-choice-size = { $rows } filas de { $columns }

blocks-reading = leído como Bloques, { $rows } × { $columns }, con { $pieces } piezas
blocks-reading-rush = leído como Rush Hour, { $rows } × { $columns }: cada pieza sigue su eje, y { $piece } debe llegar al borde derecho
    .drawn = leído como Rush Hour con su meta dibujada: cada pieza sigue su eje
blocks-reading-klotski = leído como Klotski: { $piece } debe llegar al centro de abajo
blocks-doubt-piece = no está claro qué pieza debe salir
blocks-choice-piece = debe salir { $piece }
blocks-import-full = este tablero no tiene ninguna casilla vacía: escríbelas como `.`
blocks-import-flags = --goal admite un archivo con la meta dibujada, o la letra de la pieza que debe salir
blocks-import-no-goal = parece un nivel de Bloques, pero no tiene meta: dibújala bajo el tablero, tras una línea vacía

hex-reading = leído como Hex, tamaño { $size }: piedras colocadas { $stones }, jugadas { $moves }, variantes { $variations }
hex-import-flags = una lista de jugadas se juega en 11 × 11, salvo que --size dé otro tablero, como 13x13
hex-sgf-even-r = SGF solo conoce el rombo, así que otros programas mostrarían esta partida even-r como otra posición
    .flag = guárdala como .ron o .json; `recreo convert --even-r` escribe SGF de todos modos, solo para Recreo
    .title = ¿Guardar como SGF?
    .cancel = No guardar
    .confirm = Guardar como SGF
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
mend-choose = Elegir esta
mend-again = Deshacer mis cambios
mend-symbols = Qué significa cada símbolo
mend-space = espacio
mend-cells = { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
mend-ends = Un clic en el mapa pone
mend-start = La entrada
mend-house = La casa
mend-which = Uno de los { $count } del archivo
mend-goal = La que sugiere el archivo
    .second = El segundo tablero
mend-role =
    .wall = Pared
    .path = Camino
    .start = Entrada
    .house = Casa
    .mud = Barro
