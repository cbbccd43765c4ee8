## `--help`: a message for each command, and an attribute for each of its arguments.
## Arguments that several commands share are under `help-recreo`.

help-recreo = Cinco juegos clásicos de IA, con agentes que explican lo que hacen. Sin ninguna orden, abre la ventana.
    .jobs = Partidas o ejecuciones simultáneas. Los resultados no cambian, salvo con agentes que juegan por tiempo
    .seed = Hace que la ejecución se repita
    .json = Escribe un objeto JSON por línea, y nada más
    .lang = El idioma: en o es [por defecto: el del sistema]
    .levels = Otra carpeta de niveles
    .start = La entrada de un laberinto, contando desde 1 arriba a la izquierda
    .house = La casa de un laberinto, contando desde 1 arriba a la izquierda
    .goal = La meta de un rompecabezas en un archivo de texto [por defecto: gap-last]
    .size = La forma de los rompecabezas de una lista, si no son cuadrados
    .method = Cómo crece un laberinto: backtracker, prim, kruskal o wilson [por defecto: backtracker]
    .steps = La longitud de la solución más corta de un rompecabezas
    .loops = La proporción de setos interiores que se abren, como 0.1 o 10% [por defecto: 0]
    .unsolvable = Corta todas las rutas a la casa
    .house_on_edge = Pone la casa en el borde opuesto, y no dentro del bosque
    .target = Un juego, como hex:size=7, o un archivo de nivel
    .csv = Escribe la tabla en CSV
    .paths = Archivos de nivel, o carpetas que los contengan
    .step_limit = Pasos tras los que se abandona un laberinto [por defecto: 1.000 por casilla de camino]
    .first = Quién mueve primero: human o un agente
    .second = Quién mueve en segundo lugar
    .agent = Quién juega un laberinto o un rompecabezas [por defecto: human]
    .help = Muestra esta ayuda
    .version = Muestra la versión
help-open = Abre la ventana en un juego o un nivel
help-play = Juega un juego o un nivel en la terminal
help-solve = Recorre un laberinto o resuelve un rompecabezas
    .file = Un laberinto o un rompecabezas, en cualquier formato que Recreo lea
    .agent = Quién lo resuelve, como tremaux o idastar:heuristic=manhattan
help-compare = Prueba varios agentes en laberintos o rompecabezas
    .agents = Un agente que probar; repítelo para añadir más [por defecto: los habituales del juego]
    .runs = Ejecuciones de cada agente en cada nivel
    .fresh = Con `maze` como ruta, genera un laberinto nuevo en cada ejecución, según --size y las cuatro opciones siguientes
help-move = Muestra qué elige un agente en una posición
    .agent = Quién elige, como mcts:iterations=5000 [por defecto: el más fuerte]
    .moves = Jugadas previas, como "Ec Ce"; con -, una posición por línea de la entrada estándar
help-match = Enfrenta a agentes; tres o más juegan todos contra todos
    .agents = Dos o más agentes, como mcts:iterations=5000
    .games = Partidas de cada pareja; los puestos se alternan
    .random_moves = Abre cada dos partidas con las mismas N jugadas al azar, una vez desde cada bando
    .save = Guarda todas las partidas en esta carpeta
help-perft = Cuenta las secuencias legales de N jugadas
    .depth = Jugadas de cada secuencia
    .moves = Jugadas previas, como "Ec Ce"
help-train = Entrena a un agente que aprende el tres en raya, o la red de Ultimate o de Hex
    .learner = qlearning o network (tres en raya), ultimate o hex[:rounds=N,games=N,iterations=N]
    .out = El archivo de modelo que se escribe
    .from = Un modelo que seguir entrenando [por defecto: empezar de cero]
    .episodes = Partidas que jugar [por defecto: hasta acertar todas las posiciones; 45000 en ultimate]
    .alpha = α, qué parte de un valor sustituye cada actualización [por defecto: 0.5]
    .gamma = γ, cuánto vale una recompensa un turno antes [por defecto: 0.9]
    .exploration = ε, la proporción de jugadas al azar [por defecto: 0.8]
    .epochs = Pasadas por las posiciones [por defecto: hasta acertarlas todas]
    .layers = La anchura de las capas ocultas [por defecto: 64x64]
    .learning_rate = El tamaño de cada paso [por defecto: 0.003]
    .held_out = La proporción de posiciones que se reservan como prueba [por defecto: 0]
help-check = Encuentra todos los problemas de los niveles y los demuestra
    .time = El tiempo máximo para demostrar un nivel
    .strict = Rechaza un nivel que no se pudo demostrar a tiempo
help-generate = Crea un laberinto o un rompecabezas
    .game = maze, tiles o blocks
    .out = El archivo de nivel que se escribe
    .size = El tamaño del tablero
help-convert = Escribe un nivel en otro formato
    .source = Un nivel en cualquier formato que Recreo lea
    .out = Un archivo .ron, .json o .sgf; una lista de rompecabezas da archivos numerados
help-engine = Habla GTP/HTP por la entrada y la salida estándar
    .game = tictactoe, ultimate o hex, con sus opciones
    .agent = Quién juega, como best:time=1s [por defecto: el más fuerte]
help-render = Dibuja una posición en PNG o SVG, o una partida en GIF
    .target = Un nivel, una partida guardada o el nombre de un juego
    .out = La imagen que se escribe: .png o .svg para la última posición, .gif para toda la partida
    .agent = Quién juega antes el nivel hasta el final, en todos los puestos
    .pixels = La longitud del lado mayor de la imagen
help-levels = Enumera los niveles
    .game = Enumera solo los de este juego
help-agents = Enumera los agentes, con sus opciones
    .game = Muestra al completo los agentes de este juego
help-bench = Mide las cifras que cita el manual
    .sections = Las secciones que se ejecutan [por defecto: todas]
    .long = Juega también los encuentros con reloj, que duran unos 15 minutos
help-completions = Escribe el guion de autocompletado de un intérprete de órdenes
    .shell = El intérprete de órdenes
help-values =
    .default = por defecto: { $value }
    .choices = valores: { $choices }
help-heading =
    .usage = Uso
    .commands = Órdenes
    .arguments = Argumentos
    .options = Opciones
    .learner = Para { $learner }
help-help = Muestra la ayuda de una orden
