## Burla a la máquina: el lobo, Engáñala, Sé la máquina y el topo

outwit-file =
    .agent = `{ $agent }` no es uno de los agentes a los que se puede engañar
    .range = `{ $field }` debe ir de { $least } a { $most }
    .stray = `{ $field }` necesita `fool`, como en `fool: "left-hand"`
    .be = la única búsqueda que se puede ser es A*: escribe `be: "astar"`
    .second = un laberinto solo lleva uno de `wolf`, `fool` y `be`
    .large = con este acertijo, el mapa tiene como mucho { $most } filas y { $most } columnas
    .outside = el lobo está fuera del mapa: sus filas van de 1 a { $rows } y sus columnas, de 1 a { $columns }
    .on-tree = el lobo está sobre un árbol, en la fila { $row }, columna { $column }; ambas se cuentan desde 1
    .on-her = el lobo está en la entrada
outwit-refusal =
    .wolf = este agente no sabe nada del lobo; elige una de las búsquedas de Recreo, como `bfs` o `astar`
    .person = este acertijo es para una persona, que elige sus casillas; `recreo check` da su solución
    .question = no se puede poner una pregunta sobre un laberinto con `wolf`, `fool` o `be`
outwit-move =
    .wolf = { $move } no es un turno: escribe U, R, D o L, o W para esperar
    .fool = { $move } no es una jugada: escribe la casilla donde plantar, como r3c4, o go
    .be = { $move } no es una casilla de este mapa: escribe su fila y su columna, como r3c4
    .refused = { $move }: { $cause }
outwit-pick =
    .no-path = Solo se puede plantar en un camino.
    .no-trees = No quedan árboles. Elige uno tuyo para arrancarlo.
    .shuts = Ahí no: la casa tiene que seguir a su alcance.
    .too-soon = Aún no. Este camino cuesta { $cost }, y una casilla que suma { $sum } puede esconder uno mejor.
    .not-waiting = Elige una de las casillas con números.
maze-ending-lost = perdida
    .why = Esta vez gana la máquina.

outwit-verdict =
    .not-meant = el nivel dice `solvable: false`, pero tiene solución
    .no-route = ningún camino lleva a una casa
    .caught = haga lo que haga, no puede esquivar al lobo
    .escape = tiene solución: esquiva al lobo en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
    .straight = puede ir derecha a casa, así que el lobo no es un acertijo
    .not-straight = el lobo la atrapa en todas las rutas más cortas
    .unfoolable = plantando hasta { $trees } no se engaña a { $agent }; da más `trees` o cambia el bosque
    .fooled = { $agent } ya se equivoca sin plantar nada
    .fools = tiene solución: { $trees ->
        [one] un árbol engaña
       *[other] { $trees } árboles engañan
    } a { $agent }
    .spare = { $trees ->
        [one] un árbol
       *[other] { $trees } árboles
    }
    .far-trap = no se ha encontrado una trampa corta; acerca la posición a su final
    .looks = tiene solución: A* toma { $looks } casillas si los empates le favorecen, y como mucho { $allowed }, que son las que se permiten
    .only-sums = quien elige como greedy o ucs se queda sin vistazos
    .also-passes = también se gana eligiendo como: { $agents }
    .trap = tiene solución: a un rival con vista { $sight } se le gana en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }
    .no-trap = desde aquí no se puede ganar a un rival con vista { $sight }
    .further = uno con vista { $sight } no cae en la trampa
    .any-sight = uno con vista { $sight } pierde igual, así que no se aprovecha su miopía

outwit-wolf = El lobo
    .aim = Esquiva al lobo
    .no-way = No hay forma de esquivar al lobo
    .rule = Dos pasos por cada uno tuyo. Voy de lado hacia ti si puedo. Si no, subo o bajo.
    .how = Toca a su lado o usa las flechas. Para esperar, tócala o pulsa Espacio.
    .hunting = Primero, de lado
    .stuck = ¡Atascado!
    .wait = Esperar
    .key = Esperar un turno al lobo
outwit-wolf-hint =
    .hopeless = Desde aquí siempre me atrapa. Demos un paso atrás.
    .trap = Nunca se aleja de mí. Si lo atraigo al sitio marcado, los árboles lo frenarán.
    .next-trap = Está atascado, pero no donde me conviene. Ahora debo atraerlo al sitio marcado.
    .keep = Está atascado. Basta con dejar esos árboles entre los dos el tiempo justo.
    .run = Ya no hacen falta trampas: llego a la casa antes de que me alcance.
    .held = los árboles lo siguen frenando
    .lures = así lo atraes hacia el sitio marcado
    .ahead = va demasiado atrás para alcanzarte
    .answer = { $way ->
        [U] Sube
        [D] Baja
        [L] Ve a la izquierda
        [R] Ve a la derecha
       *[W] Espera
    }: { $why }.

outwit-fool = Engáñala
    .circle = Haz que dé vueltas sin fin
    .detour = { $mud ->
        [0] Haz que dé { $detour } pasos de más
       *[other] Haz que pague { $detour } de más
    }
    .how = Toca un camino para plantar un árbol. Las flechas son su ruta sin tus árboles.
    .trees = { $trees ->
        [0] No quedan árboles
        [one] Queda un árbol
       *[other] Quedan { $trees } árboles
    }
    .go = ¡Ya!
    .key = Elegir la casilla marcada
    .key-go = Dejarla andar, una vez plantados los árboles
outwit-rule =
    .left-hand = Voy recta hasta tener un árbol a la izquierda o delante. Mi mano izquierda ya no lo suelta.
    .right-hand = Voy recta hasta tener un árbol a la derecha o delante. Mi mano derecha ya no lo suelta.
    .pledge-left = Voy hacia donde miro. Ante un árbol, lo sigo con la izquierda hasta que mis giros suman cero.
    .pledge-right = Voy hacia donde miro. Ante un árbol, lo sigo con la derecha hasta que mis giros suman cero.
    .greedy = Siempre pruebo la casilla de número más bajo, y sigo el primer camino que encuentro.
    .bfs = Doy los menos pasos posibles, y nunca miro el barro.
outwit-fool-hint =
    .ready = Con esos árboles basta. Déjala andar.
    .hopeless = En este bosque no hay forma de engañarla.
    .circle = No sabe si ya ha pasado por un sitio. Llévala hasta el círculo marcado.
    .detour = Su regla la llevaría por el camino marcado, si al principio pareciera el mejor.
    .circles = da vueltas sin fin
    .pays = su camino cuesta { $cost } y el mejor, { $least }
    .dig = Arranca este árbol: hace falta en otro sitio.
    .plant = Planta aquí. Con { $trees ->
        [one] este árbol
       *[other] los { $trees } en su sitio
    }, { $why }.

outwit-be = Sé la máquina
    .aim = No mires más que A*
    .rule = Cada casilla dice lo que cuesta llegar a ella + los pasos que faltan si nada estorba.
    .how = Toca una casilla con números para mirar más allá. Termina en la casa.
    .name = A*
    .allowed = Hasta { $allowed } vistazos
    .looks = { $looks ->
        [one] Queda un vistazo
       *[other] Quedan { $looks } vistazos
    }
outwit-be-hint =
    .hopeless = Hemos gastado demasiados vistazos en sumas altas. Deshagamos algunos.
    .sum = Ningún camino por una casilla mejora la suma de sus dos números. Ahora la menor es { $sum }.
    .take = Mira aquí: { $cost } + { $guess } = { $sum }, y ninguna casilla promete más.
    .house = Elige la casa: su camino cuesta { $sum }, y ninguna casilla promete más.

outwit-end =
    .caught = ¡Atrapada! Ha sido más rápido.
    .safe = ¡En casa, y el lobo sin cenar!
    .circles = ¡Engañada! Dará vueltas sin fin.
    .detour = ¡Engañada! { $mud ->
        [0] Ha dado { $cost } pasos, y bastaban { $least }.
       *[other] Su camino cuesta { $cost }, y bastaba con { $least }.
    }
    .arrived = Ha llegado a casa. Su regla ha aguantado.
    .short = Su camino cuesta { $cost } y el mejor, { $least }. Necesitas { $detour } de diferencia.
    .found = El mejor camino, en { $looks } vistazos. A* usa hasta { $allowed }.
    .spent = Sin vistazos. A* se habría saltado las casillas tachadas.

outwit-editor = Acertijo
    .none = Solo encontrar la casa
    .wolf = El sexto pincel lo cambia de sitio.
    .brush = 6 Lobo
    .trees = árboles
    .detour = rodeo
    .fool = Con un rodeo de 0, tiene que dar vueltas sin fin.
    .be = Quien juega solo ve la frontera, y puede tomar tantas casillas como A* en el peor caso.

rival-mole = El topo
    .greeting = Veo { $sight ->
        [1] una jugada: la mía
        [2] dos jugadas: la mía y tu respuesta
       *[other] { $sight } jugadas, entre tuyas y mías
    }. Más allá, todo está borroso.
    .sight = Ve { $sight ->
        [one] una jugada
       *[other] { $sight } jugadas
    }
    .named = El topo, con vista { $sight }
agent-mole = Topo
    .idea = Calcula un número fijo de jugadas, y a cada posición responde siempre igual.
    .guarantees = Aprovecha la victoria que ve y evita la derrota que ve.
    .cost = Crece deprisa con cada jugada de profundidad.
    .weakness = Cae en cualquier trampa que se cierre más allá de su horizonte.
outwit-mole =
    .aim = Ve { $sight } jugadas. Mira más allá
    .range = `sight` debe ir de 1 a { $most }
    .both = `sight` sienta al topo, así que no puede haber otro `rival`
    .idea = Solo ve { $sight } jugadas. Gano en { $moves } mías, y se dará cuenta tarde.
    .sprung = La trampa se ha cerrado. Gano en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }.
    .here = Juega aquí. Las fichas pálidas muestran cómo sigue.
    .hopeless = Desde aquí no veo ninguna trampa. Deshagamos una jugada.
