## Escribe un agente

write-agent = Escribe un agente

desk-example =
    .walker = Una caminante
    .search = Una búsqueda
    .heuristic = Una heurística
    .player = Un jugador
desk-example-about =
    .walker =
        Caperucita no separa la mano izquierda de los árboles.
        Se llama a `step` en cada paso: `senses.facing` es hacia dónde mira, y `senses.open`, las direcciones con sendero.
        Prueba con la derecha.
        ¿Puedes sacarla de «El pilar»?
    .search =
        Búsqueda en anchura.
        `problem.successors(state)` da cada `(estado, movimiento, coste)` que está a un paso.
        Cambia `popleft` por `pop` e irá en profundidad.
        ¿Puedes hacer que rodee el barro?
    .heuristic =
        A* pregunta cuánto le falta a cada estado para la meta.
        `state` son las fichas en orden de lectura, con 0 en el hueco, en filas de `problem.columns`.
        Esta cuenta las fichas descolocadas.
        Suma sus distancias y A* expandirá muchos menos nodos.
    .player =
        Gana si puede y, si no, juega al azar.
        `game.after(move)` es la posición siguiente, y su `outcome` es quien gana, 0 si hay empate, o None.
        ¿Puedes hacer que bloquee a su rival?

desk-group =
    .examples = Ejemplos
    .assignments = Tareas
    .kept = Lo tuyo
desk-panel =
    .choose = Qué escribir
    .task = Tarea
    .code = Código
    .grade = Nota
    .run = Ejecutar
    .check = Corregir
    .stop = Parar
    .watch = Qué ejecutar
    .stage = Ver
    .download = Descargar
    .more = Más
    .open = Abrir un archivo…
    .start-again = Empezar de nuevo
    .close = Cerrar
    .edit = Abrir en mi editor
    .show = Muéstramelo
    .line = Línea
    .printed = Lo que imprimió tu código
    .given = Viene con la tarea, y se ejecuta con tu código
    .unchecked = Pulsa Corregir para ver la nota y los comentarios que daría el Recreo de tu docente.
    .outdated = Tu código ha cambiado desde esta corrección.
    .starting = Arrancando Python…
    .running = Ejecutando…
    .indent = Sangrar
    .dedent = Quitar sangría
    .undo = Deshacer
desk-checking = Corrigiendo la pregunta { $number } de { $questions }…
desk-follows = Cada vez que lo guardes, se ejecuta.
desk-awaits-run = Trae código propio. Léelo, y luego pulsa Ejecutar.
desk-old-code-kept = El código que había aquí se ha guardado como { $file }.
desk-no-editor = No se ha podido abrir ningún editor. Abre { $file } en el tuyo, o indica uno en RECREO_EDITOR.
desk-too-long = pasa de { $kilobytes } kB, que es más de lo que admite el editor
hand-out-bad-name = «{ $name }» no es un nombre sencillo para un archivo junto a una tarea
browser-no-python = No se ha podido descargar o arrancar Python: { $cause }. Comprueba tu conexión y vuelve a intentarlo
browser-python-is-written = En un navegador, elige Más › Escribe un agente.
