window-no-display = No hay ninguna pantalla en la que abrir la ventana.
window-no-driver = No hay ningún controlador gráfico que sirva. Actualiza el de tu tarjeta gráfica o, en Debian o Ubuntu, instala `mesa-vulkan-drivers` y `libvulkan1`.
window-drawing-failed = La ventana se cerró porque falló el dibujo: { $cause }
window-display-lost = La ventana se cerró porque perdió la pantalla.
window-failed = No se pudo abrir la ventana ({ $cause }). En Debian o Ubuntu necesita `libxkbcommon-x11-0`, `libxcursor1`, `libxi6` y `libx11-xcb1`.

## The frame

ui-loading = Cargando…
ui-menu = Menú
ui-back-to-editor = Editor
ui-more = Más
ui-close = Cerrar
ui-cancel = Cancelar
ui-apply = Aplicar
ui-exit = Salir
ui-exit-unsaved = ¿Salir sin guardar?
ui-exit-anyway = Salir de todos modos
ui-settings = Ajustes
ui-you = Tú
ui-level = Nivel
ui-who-plays = Quién juega
ui-show = Mostrar
ui-hint = Pista
ui-options = Opciones
ui-controls = Controles
ui-drawer-setup = Opciones
ui-drawer-mind = Qué piensa
ui-restart = Reiniciar
ui-undo = Deshacer
ui-back = Atrás
ui-play = Seguir
ui-pause = Pausa
ui-step = Paso
ui-speed = Velocidad
ui-speed-rate = { $steps }/s
ui-speed-instant = máxima
ui-moment = { $step } / { $steps }
ui-again = Otra vez
ui-review = Repasar
ui-next-level = Siguiente nivel
ui-got-it = Entendido
ui-how-to-play = Cómo se juega
ui-save-game = Guardar la partida…
ui-open-file = Abrir un archivo…
ui-export-picture = Exportar imagen (PNG)…
ui-export-drawing = Exportar dibujo (SVG)…
ui-export-animation = Exportar animación (GIF)…
ui-copy-position = Copiar la posición
ui-paste-position = Pegar una posición
ui-edit-level = Editar el nivel
ui-clipboard = portapapeles
ui-copied = La posición está en el portapapeles, como texto.
ui-painting = Pintando la imagen…
ui-saved = Guardado como { $file }
ui-reloaded = El archivo ha cambiado y el nivel se ha vuelto a leer.
ui-broken-save = { $file } ya no se puede leer. Esta es su última versión correcta.
    .shown = Esta es su última versión correcta.
ui-file-has-problems = Un problema con un archivo
ui-problem-line = Línea { $line }: { $cause }
ui-more-problems = …y { $count } más. `recreo check` los muestra todos.
ui-agent-card = Cómo funciona ›
ui-agent-card-options = Cómo funciona, y opciones ›
ui-card-guarantees = Garantías
ui-card-cost = Coste
ui-card-weakness = Punto débil
ui-needs-command = Escribe la orden que arranca tu programa.
ui-program-log = Lo que imprime tu programa
ui-clear = Borrar
key-click = Clic
key-arrows-enter = Flechas, Intro
key-space = Espacio
    .does = Seguir o pausar
key-pages = RePág AvPág
    .does = Más rápido, más lento
key-step = Un paso atrás, un paso adelante
key-undo-restart = Deshacer, reiniciar
key-tab = Siguiente botón

how-to-play-maze = Lleva a Caperucita a casa de su abuela: usa las flechas o haz clic en un camino. O elige un agente y mira por qué gira.
how-to-play-tiles = Ordena las fichas. Haz clic en una ficha alineada con el hueco para deslizarla, o deja que lo resuelva una búsqueda.
how-to-play-blocks = Arrastra las piezas hasta que cada pieza marcada quede sobre su contorno. Se deslizan; nunca saltan ni giran.
how-to-play-tictactoe = Haz clic en una casilla. Gana quien ponga tres en raya. Cambia de rival para ver pensar a cuatro tipos de IA.
how-to-play-ultimate = Juega en un tablero iluminado. La casilla que elijas manda a tu rival al tablero que ocupa ese lugar. Gana tres tableros en raya. Uno lleno y sin raya muestra una G y no cuenta para nadie.
how-to-play-hex = Haz clic en una casilla para poner una piedra. Une los dos lados de tu color con una cadena continua.

## The settings

settings-language = Idioma
settings-system = El del sistema
settings-text-size = Tamaño del texto
    .most = En esta pantalla no cabe un texto más grande.
settings-reduced-motion = Reducir el movimiento
settings-show-help = Volver a mostrar cada «Cómo se juega»

## The editor

editor-title = Editor
editor-untitled = Mi nivel
editor-tools = Herramientas
editor-verdict = Veredicto
editor-checking = Comprobando…
editor-sound = ✓ Listo para jugar
editor-flawed = Hay que arreglarlo
editor-undecided = No dio tiempo a demostrarlo
editor-name = Nombre
editor-about = Qué enseña
editor-any-language = En cualquier idioma
editor-in-spanish = En español (opcional)
editor-file = Archivo
editor-no-file = Aún sin guardar.
editor-redo = Rehacer
editor-keys = Las flechas mueven un cursor por el tablero, e Intro hace clic ahí. Mantén Intro para arrastrar. Z deshace, Y rehace y T prueba el nivel.
editor-play-test = Probar
editor-save-as = Guardar como…
editor-changed = El archivo ha cambiado
    .question = Otro programa cambió este archivo después de que lo abrieras. Si lo sobrescribes, se perderán esos cambios.

## The file dialog

dialog-open = Abrir
dialog-save = Guardar
dialog-overwrite = Sobrescribir
dialog-places = Lugares
dialog-devices = Dispositivos
dialog-removable = Dispositivos extraíbles
dialog-home = Carpeta personal
dialog-desktop = Escritorio
dialog-documents = Documentos
dialog-downloads = Descargas
dialog-music = Música
dialog-pictures = Imágenes
dialog-videos = Vídeos
dialog-file = Archivo:
dialog-all-files = Todos los archivos
dialog-exists = ya existe. ¿Sobrescribirlo?
dialog-needs-name = Escribe un nombre
dialog-name-taken = Ese nombre ya está en uso
