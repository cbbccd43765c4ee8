# Lo que se guarda: las preguntas antes de perderlo, su lista y su exportación.

kept-play-on = Seguir jugando
kept-restart = ¿Empezar de nuevo?
    .question = Se descartará la partida que estás jugando.
    .yes = Empezar de nuevo
kept-resign = ¿Rendirse?
    .question = La partida terminará y ganará el otro bando.
kept-left = Dejaste una partida aquí
    .question = { $game }. Una partida nueva la descarta.
    .new = Partida nueva
kept-model = ¿Descartar este aprendiz?
    .question = Olvidará todo lo que ha aprendido. Con Guardar queda una copia en un archivo.
kept-unwritten = No se ha podido guardar tu último trabajo: { $cause }. En Ajustes puedes exportarlo a otro sitio.
kept-title = Tu trabajo
    .help = Un solo archivo contiene tus resultados, partidas, respuestas, niveles y todo lo de esta lista. Importar añade a lo que tienes y no sustituye nada.
kept-unfinished = Partidas sin terminar
kept-export = Exportar todo…
    .file = trabajo-recreo.zip
kept-import = Importar…
kept-open = Abrir
kept-save-copy = Guardar copia…
kept-throw-away = Descartar
    .sure = ¿Para siempre?
kept-row =
    .tree = Editado en el Laboratorio · { $name }
    .answers = Respuestas a lecciones: { $count }
    .file = { $folder ->
        [models] Aprendiz
        [packs] Paquete
        [pictures] Imagen
        *[damaged] Archivo dañado
    } · { $name }

kept-imported = Importado. Resultados nuevos o mejores: { $results }. Archivos nuevos: { $files }.{ $renamed ->
        [0] {""}
       *[other] {" "}Numerados, porque ya tenías uno con ese nombre: { $renamed }.
    }
kept-not-an-export = no es un archivo exportado por Recreo. No se ha importado nada
kept-bad-zip = está dañado o no es un zip ({ $cause }). No se ha importado nada
kept-strange-file = contiene `{ $name }`, que no forma parte de una exportación. No se ha importado nada
kept-too-large = una exportación admite como mucho { $files } archivos y { $packed } MB, o { $unpacked } MB sin comprimir

help-export = Escribe en un archivo todo lo que se guarda
    .file = El zip que se escribe
help-import = Añade un archivo exportado a lo que se guarda, sin sustituir nada
    .file = Un zip de `recreo export` o de Ajustes
