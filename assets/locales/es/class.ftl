## An assignment's file

assignment-unknown = no existe ese archivo, y las tareas incluidas son { $names }
assignment-bad-file = `file` debe ser un nombre terminado en .py, sin carpeta
assignment-bad-function = este no es un nombre de función de Python
assignment-list-length = esta lista debe tener entre 1 y { $most } elementos
assignment-wrong-game = esta pregunta solo vale para estos juegos: { $games }
assignment-no-level = `{ $name }` no es un archivo junto a la tarea ni un nivel incluido, como tiles/02-two-rows
assignment-own-agents = una tarea solo puede nombrar agentes de Recreo
assignment-blind-expands = quien camina a ciegas no expande nodos
assignment-summary = { $questions ->
        [one] 1 pregunta
       *[other] { $questions } preguntas
    }, sobre { $points }
columns-assignments =
    .name = nombre
    .title = título
    .questions = preguntas

question-solves = { $levels ->
        [one] Resuelve el nivel
       *[other] Resuelve cada nivel
    }{ $how ->
        [shortest] {" "}con una solución óptima
        [blind] {" "}sin mapa
       *[anyhow] {""}
    }
question-within = { $solves }, expandiendo { $nodes } nodos como mucho
question-heuristic = La heurística es admisible y consistente
question-beats = Logra al menos el { $score } % de los puntos en { $games } partidas contra { $opponent }
question-perfect = Conserva el mejor resultado en todas las posiciones
question-walks = Da los mismos pasos que { $agent }

## Questions that cannot be set

exam-unfit = pregunta { $question }, { $level }: { $cause }
exam-too-hard = Recreo no consigue calcular la respuesta. { $cause }
exam-needs-solution = una heurística solo se puede juzgar en un nivel que tenga solución
exam-by-chance = aquí { $agent } elige al azar, así que nadie podría dar sus mismos pasos
exam-too-many-positions = tiene más de { $most } posiciones; usa tictactoe, hex:size=3 o un nivel cercano al final de una partida

## What a student is told

exam-and = { $first } { $second }
exam-nodes = Nodos expandidos: { $nodes }.
exam-too-many-nodes = Expandió { $nodes } nodos, y el límite es { $most }.
exam-too-dear = La ruta cuesta { $cost }, pero la más barata cuesta { $least }.
exam-needs-search = Esta pregunta cuenta nodos, así que necesita `search(problem)`.
exam-has-solution = No devolvió ningún movimiento, pero sí hay solución.
exam-has-none = No hay solución, y así lo dijo.
exam-same-steps = Los mismos { $steps } pasos que { $agent }.
exam-other-step = En el paso { $step } fuiste { $way }, y { $agent } va { $wanted }.
exam-no-step = En el paso { $step } te detuviste, y { $agent } va { $wanted }.
exam-negative = h = { $h } aquí, y una heurística nunca es negativa.
exam-inconsistent = h = { $here } aquí, y { $there } tras el movimiento { $move }, que cuesta { $cost }: la heurística no es consistente.
exam-heuristic-holds = Admisible y consistente en { $which ->
        [all] los { $states } estados
       *[sample] una muestra de { $states } estados
    }.
exam-perfect = Conserva el mejor resultado en las { $positions } posiciones.
exam-worse-move = Aquí mueve { $side } y jugaste { $move }, que { $result }; { $better } { $best }.
exam-result = { $result ->
        [win] gana
        [draw] hace tablas
       *[loss] pierde
    }
exam-score = Contra { $opponent }: ganadas, { $wins }; tablas, { $draws }; perdidas, { $losses }.
exam-short = Así no se llega al { $score } % de { $games } partidas.
exam-forfeit = Perdió por abandono la partida { $game }: { $cause }
exam-game-shown = Esta es la partida { $game }, en la que tu bando era { $side }.
feedback-open = Para abrir este momento, en la carpeta de esta página:
feedback-printed = Lo que imprimió tu código

## The starter folder

starter-exists = ya existe, y no se ha escrito nada. Indica otra carpeta
starter-next = { $file } explica qué escribir y cómo calificarlo.
starter-points = Puntos: { $points }.
starter-grade = Escribe tu código en `{ $file }`, y entrega ese archivo. Dispone de { $seconds } s para cada jugada, puzle o recorrido. Para calificarlo, con una página de comentarios:
starter-watch = Para verlo pensar. Cada vez que guardes el archivo, se ejecuta de nuevo:
starter-help =
    .value_iteration =
        Devuelve un dict con el valor de cada estado tras tantos barridos, partiendo de 0.
        Cada barrido lee solo el anterior. `mdp.states` enumera los estados, entre ellos "end".
        `mdp.actions(state)` está vacío en "end", y `mdp.transitions(state, action)` da cada
        `(probability, next_state, reward)`. El descuento es `mdp.discount`.
    .q_learning =
        Recorre tantos episodios, y tras cada paso actualiza `q[state, action]`, que empieza en 0.
        Con probabilidad `epsilon` toma cualquiera de `env.actions(state)`, y si no, la mejor hasta ahora.
        `env.reset()` da el primer estado, y `env.step(action)` da `(next_state, reward, done)`.
        El último estado no tiene acciones. El descuento es `env.discount`.
    .step =
        Devuelve "up", "right", "down" o "left"; o None, si no se puede llegar a ninguna casa.
        `senses.facing` es hacia dónde mira, y `senses.open`, las direcciones con camino.
        Se llama en cada paso. Guarda lo que recuerde en variables globales.
    .search =
        Devuelve la lista de movimientos desde `problem.start` hasta una meta, o None si no la hay.
        `problem.is_goal(state)` comprueba un estado, y `problem.successors(state)` da cada
        `(estado, movimiento, coste)` a un paso. Los estados se pueden ordenar y guardar en un set.
    .heuristic =
        Devuelve una estimación del coste desde `state` hasta la meta.
        En el puzle deslizante, `state` y `problem.goal` son las fichas en orden de lectura, con 0 en
        el hueco, en filas de `problem.columns`. En un laberinto son `(fila, columna)`.
    .alphabeta =
        Devuelve el valor de `node` para MAX, sin evaluar ninguna hoja que no pueda cambiarlo.
        `node.children` es una lista, vacía en una hoja, y `node.is_max` dice quién mueve.
        `node.score()` es el valor de una hoja para MAX.
    .choose =
        Devuelve una de las jugadas de `game.legal_moves()`.
        `game.after(move)` es la posición a la que lleva una jugada, y `game.turn` es 1 o 2.
        `game.outcome` es None hasta el final; entonces es el ganador, o 0 si hay tablas.
    .SmartPlayer =
        Devuelve la `(fila, columna)` de una casilla vacía. Eres `self.player_id`, 1 o 2.
        `board.board[row][col]` es 0, 1 o 2. El tablero tiene además `size`, `clone()`,
        `place_piece(row, col, player_id)`, `get_possible_moves()` y `check_connection(player_id)`.

## A class

class-not-a-zip = no es una carpeta ni un zip que se pueda leer
class-too-many-files = contiene más de { $most } archivos
class-empty = no contiene entregas: una carpeta, un archivo .py o un zip por estudiante
class-too-large = contiene más de { $most } entregas
class-submission-too-large = con { $file }, la entrega supera los { $megabytes } MB
class-expected-shard = K/N, con K entre 1 y N, como 2/8
grade-total = Total: { $score }
grade-try-out = Con --out DIR hay además una página de comentarios con imágenes, y cada fallo en un archivo que se puede abrir.
grade-wrote = Se ha escrito { $file } y, a su lado, una carpeta de comentarios por estudiante.
grade-partly = { $file } tiene a { $graded } de { $students } estudiantes. { $run ->
        [shard] Repite la orden sin --shard para calificar al resto y unirlo todo.
       *[whole] Repite la orden para calificar al resto.
    }
class-needs-two = un torneo necesita al menos dos entregas
class-cannot-load = { $student } no puede jugar: { $cause }
class-system = { $rounds ->
        [0] Todos contra todos.
        [one] Sistema suizo a 1 ronda.
       *[other] Sistema suizo a { $rounds } rondas.
    } Ganar vale 1 punto, y las tablas, ½. Desempata quien puntuó contra rivales más fuertes.
class-games-saved = La clasificación y las { $games } partidas están en { $folder }.
class-games-left = Hay { $played } de { $planned } partidas en { $folder }. Repite la orden para continuar.
class-standings = Clasificación
class-loading = Cargando el archivo de cada estudiante…
class-pick-student = Elige a un estudiante para ver sus partidas.
class-pick-game = Elige una partida para verla de nuevo
class-game = { $result ->
        [win] Ganó a
        [draw] Empató con
        [forfeit] Cedió ante
       *[loss] Perdió con
    } { $rival } ({ $side }.º)
columns-class =
    .place = #
    .student = estudiante
    .total = total
    .points = puntos
    .wins = ganadas
    .draws = tablas
    .losses = perdidas
    .forfeits = abandonos
    .cause = causa

help-new = Escribe la carpeta de partida de una tarea, para el estudiante
    .assignment = El archivo de una tarea, o el nombre de una incluida; sin él, las enumera
    .folder = La carpeta que se escribe [por defecto: el nombre de la tarea]
    .out = Lo mismo, como opción
    .gradescope = Escribe el corrector que se sube a Gradescope, en vez de una carpeta
    .link = Imprime un enlace que la abre en la página de esta dirección, en vez de una carpeta
    .executable = El Recreo para Linux que se incluye en el corrector [por defecto: este]
help-grade = Califica una entrega, o a toda una clase
    .assignment = El archivo de una tarea, o el nombre de una incluida
    .submission = El archivo de Python, la carpeta o el zip de un estudiante
    .class = Una carpeta o un zip con una entrega por estudiante, o tal como lo exportan Moodle o Canvas
    .out = Escribe aquí grades.csv y los comentarios de cada estudiante. Si se interrumpe, sigue desde ahí
    .jobs = Estudiantes que se califican a la vez [por defecto: uno por núcleo]
    .shard = Califica solo la parte K de las N en que se reparte la clase
    .worksheet = La hoja de calificaciones de Moodle. --out la recibe rellenada, con el zip de retroalimentación
    .results = Escribe aquí los resultados para Gradescope, tras cada pregunta
    .memory = La memoria de un estudiante [por defecto: la de la tarea]
    .regrade = Vuelve a calificar a todos, aunque su nota esté en --out
    .unconfined = Ejecuta las entregas con tus permisos, como en un sistema que no puede aislarlas
