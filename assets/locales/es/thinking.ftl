## Pregúntame por qué. Cada frase ha de ser cierta para cualquier búsqueda.

why-weighed = { $count ->
        [one] No estudié ninguna otra jugada.
       *[other] Sopesé { $count } jugadas.
    }
why-moves = { $count ->
        [one] { $last }
       *[other] { $first } y { $last }
    }
why-other =
    .higher = { $moves } { $count ->
        [one] puntuaba
       *[other] puntuaban
    } más, pero no siempre me guío por eso.
    .no-better = { $moves } no { $count ->
        [one] parecía mejor
       *[other] parecían mejores
    }.
    .worse = { $moves } { $count ->
        [one] parecía peor
       *[other] parecían peores
    }.
    .loses = Con { $moves } perdería.
why-expects = { $count ->
        [0] No espero ninguna respuesta en concreto.
        [1] Espero que juegues 1.
       *[other] Espero que juegues 1, y entonces yo juego 2.
    }
    .secret = No te digo qué espero: eso te toca encontrarlo a ti.
why-enough = Gracias

## Cómo se toma un rival el resultado

reaction =
    .won = { $rival ->
        [snail] ¿He ganado? Pues despacito se llega lejos.
        [duckling] ¡He ganado! ¿Lo has visto? ¿Lo han visto todos?
        [rabbit] ¡Demasiado rápido para ti! ¡Otra, otra!
        [frog] Un salto, y a casa. Croac.
        [hedgehog] Ya te dije que pinchaba.
        [owl] Uhú. Lo vi venir desde mi rama.
        [fox] Ese era mi otro plan.
        [bear] Valió la pena pensarlo dos veces.
        [wolf] Delicioso. Vuelve cuando quieras.
       *[other] Esta es mía. ¿Miramos por qué?
    }
    .lost = { $rival ->
        [snail] Vaya. No lo vi venir. Casi nunca lo veo.
        [duckling] ¡No vale! Bueno, sí vale. ¡Pero jo!
        [rabbit] Uy. Quizá debí pensarlo un poco más.
        [frog] Esta vez salté antes de mirar.
        [hedgehog] Ay. Me voy a hacer una bola un rato.
        [owl] ¡Uhú! Has visto más lejos que yo.
        [fox] Pues no me quedaban más planes. Bien jugado.
        [bear] Mmm. Lo voy a pensar todo el invierno.
        [mole] ¡Anda! Estaba justo más allá de mis narices.
        [wolf] ¡Qué cerebro tan grande tienes!
       *[other] Bien jugado. Viste lo que yo no vi.
    }
    .drawn = Tablas. Aquí no ha cedido nadie.

## Lo que hace una jugada. Cada texto sigue a «Esa jugada» o «La mejor jugada».

advice-wins = gana la partida
advice-tictactoe =
    .fork = crea dos amenazas a la vez
    .block = tapa una línea a la que solo le falta una
    .threat = crea una amenaza que obliga a responder
    .quiet = { $cell ->
        [4] ocupa el centro, por el que pasan cuatro líneas
        [1] ocupa un lado, por el que pasan dos líneas
        [3] ocupa un lado, por el que pasan dos líneas
        [5] ocupa un lado, por el que pasan dos líneas
        [7] ocupa un lado, por el que pasan dos líneas
       *[other] ocupa una esquina, por la que pasan tres líneas
    }
advice-ultimate =
    .take = gana un bancal y { $errand }
    .block = tapa una línea de su bancal y { $errand }
    .free = deja elegir bancal
    .send = lleva el juego al bancal { $board ->
        [0] de arriba a la izquierda
        [1] de arriba
        [2] de arriba a la derecha
        [3] de la izquierda
        [4] del centro
        [5] de la derecha
        [6] de abajo a la izquierda
        [7] de abajo
       *[8] de abajo a la derecha
    }
advice-hex =
    .swap = se queda con la primera ficha
    .bridge = tiende un puente: dos maneras de unir dos fichas
    .lean = estorba al otro color
    .guard = le alarga al otro color el camino hacia { $edge ->
        [top] arriba
        [bottom] abajo
        [left] la izquierda
       *[right] la derecha
    }
    .head = avanza hacia { $edge ->
        [top] arriba
        [bottom] abajo
        [left] la izquierda
       *[right] la derecha
    }

hint-tiles =
    .plan = El { $tile } puede ser el próximo en quedarse en su sitio, en { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }.
    .home = Así el { $tile } llega a su sitio.
    .nearer = Así el { $tile } se acerca a su sitio.
    .round = El { $tile } tiene que dar un rodeo para llegar a su sitio.
    .aside = El { $tile } tiene que apartarse para que el { $other } llegue a su sitio.
hint-blocks =
    .plan = { $others ->
        [0] Ya se puede mover una carga.
        [one] Antes que una carga tiene que moverse otra pieza.
       *[other] Antes que una carga tienen que moverse otras { $others } piezas.
    }
    .nearer = Así la carga se acerca a su marca.
    .for-load = Así le hace sitio a una carga.
    .for-other = Así le hace sitio a otra pieza.
    .on-its-way = Esa pieza va de camino a donde hace falta.
hint-maze =
    .dead-end = Esto es un callejón sin salida.
    .away = Al principio se aleja de la casa, pero no hay camino mejor: { $total }.
    .towards = No hay mejor camino a la casa: { $total }.

## Después de un rompecabezas

footprints = BFS y A*
    .title = Lo que miró cada uno
    .solved = Resuelto: { $total }
    .stopped = Parado aquí, aún sin respuesta
    .map = Cada punto es una casilla que se miró, y la línea, el camino encontrado.
    .rows = { $count ->
        [one] Cada punto es una posición.
       *[other] Cada punto son hasta { $count } posiciones.
    } Cuanto más abajo, más lejos del inicio.
footprints-player = Tú
    .how = Solo por donde pasaste. El resto lo hizo tu cabeza.
footprints-bfs = BFS
    .how = Lo prueba todo, empezando por lo más cercano al inicio.
footprints-astar = A*
    .how = Estima lo que falta y prueba antes lo que más promete.

## El repaso. $who dice de quién era la jugada: you (tuya), me (del rival) u other.

review-unfinished = Repasar, como pista
review-turned = Se decidió en la jugada { $number }
review-looking = Déjame repasarla…
    .more = Busco la jugada que decidió la partida.
review-even = No la decidió una sola jugada.
    .more = Recorre la partida, y toca el tablero para probar cualquier otra jugada.
review-end = Y así terminó.
    .more = Retrocede por la partida o ve a un error.
review-standing = { $standing ->
        [ahead] Aquí { $who ->
            [you] ibas
            [me] yo iba
           *[other] { $name } iba
        } ganando.
        [draw] Aquí { $who ->
            [you] tenías
            [me] yo tenía
           *[other] { $name } tenía
        } el empate.
       *[level] Aquí { $who ->
            [you] aún tenías
            [me] yo aún tenía
           *[other] { $name } aún tenía
        } opciones.
    }
review-ask = { $who ->
        [you] Tu { $move } me dejó jugar { $reply }. ¿Encuentras una jugada mejor?
        [me] Mi { $move } te dejó jugar { $reply }. ¿Me encuentras una jugada mejor?
       *[other] { $move } permitió { $reply }. ¿Encuentras una jugada mejor?
    }
    .short = Con { $move } se escapó. ¿Encuentras una jugada mejor?
review-sound = { $move }: { $grade }
    .more = Esa jugada { $advice }. Toca el tablero para probar otra.
review-shown = Yo jugaría { $move }.
review-reason = Esa jugada { $advice }.
review-try =
    .right = ¡Sí, { $move }!
    .too = { $move } también es buena.
    .better = { $move } es mejor.
    .wrong = { $move } no.
    .still = Pero hay una jugada mejor. Prueba otra.
    .refuted = La respuesta sería { $reply }. Prueba otra.
review-chosen = Esta jugada se eligió en el repaso.
review-chance = Opciones de { $name }
    .yours = Tus opciones
review-or = ↪ o { $move }
review-show-me = Enséñamela
review-play-on = Jugar desde aquí
review-next-mistake = Siguiente error
review-next = Siguiente
review-done = Listo
review-come-back = A mi partida

finished-games = Partidas terminadas
    .older = Partidas anteriores
    .row = Partidas terminadas: { $count }
    .won = Ganada
    .lost = Perdida
    .drawn = Tablas
