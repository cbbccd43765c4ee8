lessons = Lecciones
    .own = Tus archivos
    .export = Exportar mis respuestas
    .your-name = { $count ->
        [one] Tu respuesta irá
       *[other] Tus { $count } respuestas irán
    } en un archivo, para entregar. ¿Cómo te llamas?
    .save = Guardar el archivo
    .file = respuestas-{ $name }.csv
lab-door = El Laboratorio
    .about = Mira un algoritmo, ponlo a prueba y escribe el tuyo.
    .examples = Ejemplos
    .open = Abrir archivo…
    .answers = Mis respuestas…
    .start = Empieza aquí
    .go-on = Sigue: { $lesson }
    .experiment = Probar
lesson-watch = Has dicho «{ $given }». Mira qué pasa.
    .skip = Ir a la respuesta
lesson-place = Paso { $step } de { $steps }
    .question = Haz tu predicción
lesson-click =
    .node = Haz clic en el nodo o escribe su nombre.
    .cell = Haz clic en la casilla o escribe su nombre.
lesson-typed =
    .no-node = Ningún nodo del árbol se llama «{ $text }».
    .no-number = «{ $text }» no es un número.
lesson-predict = Primero responde. Después verás lo que pasa.
lesson-answer = Responder
lesson-right = ¡Has acertado!
    .tie = ¡Has acertado! Hay un empate: { $answer }.
lesson-wrong = Has dicho «{ $given }». La respuesta es «{ $answer }».
    .tie = Has dicho «{ $given }». Hay un empate entre { $answer }: vale cualquiera.
lesson-next = Siguiente
    .back = Paso anterior
    .lesson = Siguiente lección
    .all = Todas las lecciones
lesson-same = Empatan
lesson-nobody = Nadie
lesson-ending =
    .arrives = Llega a la casa
    .circles = Da vueltas sin fin
    .stops = Se para y dice que no hay camino
lesson-link-needs-files = Esta lección usa archivos de nivel, que no caben en un enlace. Escribe los niveles dentro de ella.

## Faults in a lesson's file

lesson-check = Pasos: { $steps }. Preguntas: { $questions }.
    .answer = Paso { $number }: la respuesta es { $answer }.
    .fault = Paso { $number }: { $cause }
lesson-step-count = una lección tiene entre 1 y { $most } pasos
lesson-choice-count = aquí hacen falta { $count } opciones
lesson-until-too-soon = until tiene que ser un momento posterior a stop
lesson-no-level = «{ $name }» no es un nivel de Recreo ni un archivo que esté junto a la lección
lesson-tree-has-no-moves = en un árbol no se hacen jugadas
lesson-too-many-agents = aquí solo hay sitio para { $most }
lesson-own-agents-only = una lección o un enlace solo pueden usar los agentes y modelos de Recreo
lesson-not-among = la respuesta es { $answer }, y no está entre las opciones
lesson-no-next-node = en este momento la búsqueda no pasa a ningún nodo que esté a la vista
lesson-cannot-measure = eso no se puede calcular con estos agentes en este nivel
lesson-needs =
    .tree = esta pregunta necesita la vista Tree
    .compare = esta pregunta necesita la vista Compare
    .maze = esta pregunta necesita un laberinto en la vista Board
    .two-players = esta pregunta necesita un juego de dos, y una vista que no sea de búsqueda
    .choices = esta pregunta necesita entre 2 y { $most } opciones
    .numbers = todas las opciones de esta pregunta deben ser números
    .choice = la opción correcta debe ser un número entre 1 y { $most }
    .agent = esta pregunta necesita un agente en el puesto { $number }

## A search that a network guides

lab-agent-alphazero = MCTS con una red
    .idea = MCTS como en AlphaZero. Una red dice qué jugadas merece la pena mirar, y valora cada posición nueva en lugar de una partida al azar.
lab-guided =
    .begin = Los números del tablero son las probabilidades a priori de la red: cuánto cree que cada jugada es la mejor, en tanto por ciento.
    .root = La selección se queda en la raíz: una jugada sin probar puntúa más que las ya probadas.
    .added = Expansión: { $node } entra en el árbol. La red le daba un { $prior } % a priori.
    .judged = Evaluación: no se simula ninguna partida. La posición tras { $node } se valora al instante: { $verdict }.
    .chance = { $side } { $chance } %
    .formula = UCB = media + c × a priori × √N / (1 + n)
lab-code-alphazero =
    repetir:
      seleccionar por media + a priori
      expandir esa jugada
      preguntar a la red quién gana
      retropropagar su respuesta
    elegir la jugada más visitada
