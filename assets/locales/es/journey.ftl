## Las condiciones de un nivel, y los paquetes

terms-other-game = este campo no se aplica a { $game }
terms-no-rival = este juego no tiene ningún rival llamado `{ $name }`
terms-par-too-low = su par es { $par }, pero ninguna solución baja de { $fewest } pasos
    .cost = su par es { $par }, pero ninguna solución cuesta menos de { $fewest }
terms-par-unproved = su par es { $par }, y no se encontró ninguna solución tan corta
terms-par-in-fog = con niebla, seguir una regla lleva hasta { $steps } pasos ({ $agent })
    .cost = con niebla, seguir una regla cuesta hasta { $cost } ({ $agent })
    .unfair = su par de { $par } exige suerte: { $walk }
pack-no-list = un paquete necesita un archivo llamado pack.ron
pack-bad-zip = no se puede leer el zip ({ $cause })
pack-too-large = el zip de un paquete admite como mucho { $files } archivos y { $megabytes } MB
pack-stop-count = un paquete tiene entre 1 y { $most } paradas
pack-stop-content = una parada lleva `level` o `lesson`, uno de los dos
pack-no-such-file = `{ $name }` no está en la carpeta del paquete ni viene con Recreo
pack-not-a-lesson = esto es un árbol, y la parada necesita una lección
pack-stop-finding = parada { $number }, { $name }: { $finding }
pack-stop-endless = lleva `solvable: false`, así que nadie puede terminarla
pack-changed = su pack.ron ha cambiado desde que se abrió aquí. Exporta tu versión, o ciérralo y ábrelo otra vez
pack-unsound = no se ha escrito nada, porque no todas las paradas están demostradas
pack-needs-zip = --out tiene que ser un archivo .zip
pack-not-a-folder = no existe esa carpeta
pack-wrote = Se ha escrito { $file }, con { $stops ->
        [one] 1 parada demostrada
       *[other] { $stops } paradas, todas demostradas
    }.
pack-sheet = Paquete
    .new = Crear un paquete…
    .edit = Editar el paquete…
    .untitled = Mi paquete
    .save-first = Guarda antes esta parada, o descarta sus cambios.
    .save = Guardar el paquete
    .export = Exportar como zip…
    .saved = El paquete se ha guardado en { $pack } y ya está en el mapa.
    .unsaved = Este paquete tiene cambios sin guardar.
    .unsound = No se puede exportar hasta que todas las paradas estén demostradas:
    .title = Título
    .author = Autoría
    .ending = Final
    .stops = Las paradas y su dificultad
    .add = Añadir un nivel…
    .earlier = Antes
    .later = Después
    .remove = Quitar
    .story = Historia
    .place = Lugar
    .same-place = El de la parada anterior
    .chapter = Capítulo que empieza aquí
    .chapter-ending = Final del capítulo
landscape =
    .meadow = Prado
    .wood = Bosque
    .school = Patio de la escuela
    .marsh = Pantano
    .yard = Corral del leñador
    .garden = Jardín
    .hives = Colmenas
    .forest = Bosque de noche
    .cottage = Casa de la abuela
map-chapter-done = { $name }: fin
map-on = Seguir
map-again = Otra vez
map-stars = { $earned } de { $most } estrellas
today-date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
today-copy = Copiar mi resultado
    .done = Tu resultado está copiado. Pégalo donde quieras.
    .streak = { $days } días seguidos
check-difficulty = Dificultad: { $difficulty } sobre 10
    .title = Dificultad
check-solution = Solución: { $moves }
check-solutions = { $count ->
        [one] No hay otra solución igual de buena.
       *[other] Hay { $count } soluciones igual de buenas.
    }
check-unused = Esta solución no usa: { $pieces }
    .house = la casa de la fila { $row }, columna { $column }
check-curve =
    .trivial = la parada { $number }, { $name }, no da que pensar: lo que parece mejor lo es
    .leap = la parada { $number }, { $name }, es { $leap } puntos más difícil que todas las anteriores
columns-curve =
    .stop = parada
    .name = nombre
    .difficulty = dificultad
    .finding = resultado
deal-easy = Fácil
deal-medium = Normal
deal-hard = Difícil
deal-name = { $game } · { $difficulty }
deal-none-found = No ha salido ningún problema así. Prueba otra vez.

## Los rivales

rival-snail = El caracol
    .greeting = Sin prisas. Yo solo miro una jugada.
rival-duckling = El patito
    .greeting = ¡Yo también, yo también! Ya sé jugar.
rival-rabbit = El conejo
    .greeting = ¡Deprisa, deprisa! Yo nunca me lo pienso mucho.
rival-frog = La rana
    .greeting = Yo miro antes de saltar. Casi siempre.
rival-hedgehog = El erizo
    .greeting = Ojo, que pincho más de lo que parece.
rival-owl = El búho
    .greeting = Desde mi rama se me escapa poca cosa.
rival-fox = El zorro
    .greeting = Siempre me queda otro plan.
rival-bear = El oso
    .greeting = Me lo pienso, y luego me lo vuelvo a pensar.
rival-wolf = El lobo
    .greeting = Es para ganarte mejor.
rival-robot = El autómata
    .greeting = Yo nunca me equivoco. Pero hay una manera, si das con ella.
intent-won = Y con esto gano.
intent-drawn = Y con esto quedamos en tablas.
intent-winning = { $intent } Y ya sé cómo ganar.
intent-losing = { $intent } Pero si juegas bien, estoy perdido.
intent-tictactoe =
    .fork = Ahora tengo dos maneras de ganar.
    .block = Te tapo esa línea.
    .threat = Una más y hago línea.
    .quiet = { $cell ->
        [4] El centro es mío.
        [1] Voy a probar por un lado.
        [3] Voy a probar por un lado.
        [5] Voy a probar por un lado.
        [7] Voy a probar por un lado.
       *[other] Voy a probar por una esquina.
    }
intent-ultimate =
    .take = Ese bancal es mío. { $errand }
    .block = Casi te llevas ese bancal. { $errand }
    .free = Planta donde quieras.
    .send = Te mando al bancal { $board ->
        [0] de arriba a la izquierda
        [1] de arriba
        [2] de arriba a la derecha
        [3] de la izquierda
        [4] del centro
        [5] de la derecha
        [6] de abajo a la izquierda
        [7] de abajo
       *[8] de abajo a la derecha
    }.
intent-hex =
    .swap = Me quedo con tu ficha.
    .bridge = Estoy tendiendo un puente.
    .lean = Me pongo en tu camino.
    .guard = Vigilo el lado { $edge ->
        [top] de arriba
        [bottom] de abajo
        [left] izquierdo
       *[right] derecho
    }.
    .head = Voy hacia { $edge ->
        [top] arriba
        [bottom] abajo
        [left] la izquierda
       *[right] la derecha
    }.
