## La página de juego

play-caperucita = Caperucita
play-woodcutter = El leñador
play-open-lab = Laboratorio
play-ask-why = Pregúntame por qué
play-full-screen = Pantalla completa
play-sound-on = Activar el sonido
play-your-move = Te toca
play-thinking = Pensando…
play-rival-rank = Rival { $rank } de { $of }
play-steps = { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
play-total-cost = coste { $cost }
play-par = par { $par }
play-best = Tu récord es { $steps }.
play-aim-and-par = { $aim } · ★★★ { $par }
    .narrow = ★★★ { $par } · { $aim }
play-wins = Lleva { $wins }
play-resign = Rendirse
play-resigned = por abandono
play-out-of-time = por tiempo
play-won-by = { $name } gana
    .forfeit = { $name } gana ({ $cause })
play-continue = Seguir
play-another = Otro
play-refuted = ¡Ay! Así se nos escapa.
play-challenge =
    .win = { $aim }. Hay un modo seguro
    .draw = Aguanta hasta empatar
play-cost =
    .hint = Las pistas cuestan una estrella.
    .undo = Deshacer cuesta una estrella.
    .lab = El Laboratorio daba la respuesta, así que cuenta como pista.
play-no-stars =
    .players = Sin estrellas: un agente ha movido por ti o han cambiado los jugadores.
    .rival = Sin estrellas: este nivel tiene otro rival.
play-hint =
    .first = { $hint } Pide otra si quieres: todas juntas cuestan una estrella.
    .thinking = Déjame pensar…
    .arrow = Sigue la flecha. { $reason } Quedan { $steps }.
    .standing = { $standing ->
        [win] Aquí hay una jugada ganadora.
        [loss] Si el rival no falla, está perdida.
        [draw] Con la jugada correcta se empata.
        [ahead] Esto pinta bien.
        [behind] Toca defenderse.
       *[level] Está muy igualada.
    } La mejor jugada { $advice }.
    .among = La mejor es una de las que tienen estrella: { $advice }.
    .here = Juega en la estrella: esa jugada { $advice }.
    .swap = Intercambia: esa primera ficha es demasiado buena.
play-mistake = Mmm. Eso parece un error.

play-maze =
    .aim = Encuentra la casa
    .how = Camina con las flechas o toca un sendero. Cuantos menos pasos, más estrellas.
    .solved = ¡Por fin en casa!
    .proved = ¡No había salida, y lo has demostrado!
    .no-way = Sin salida
    .untried = No tan deprisa. Aún quedan caminos por probar.
    .hopeless = Me parece que ningún camino llega hasta allí.
    .smoke = Huele a chimenea, hacia { $way ->
        [U] el norte
        [D] el sur
        [L] el oeste
       *[R] el este
    }.
    .go = Desde aquí, ve hacia { $way ->
        [U] arriba
        [D] abajo
        [L] la izquierda
       *[R] la derecha
    }. { $reason }
    .watch = Ver: { $name }
    .watching = Ahora camino con una regla: { $name }.
play-tiles =
    .aim = Ordena los azulejos
    .how = Toca un azulejo alineado con el hueco para deslizarlo. Los números van en orden de lectura, salvo que la miniatura diga otra cosa.
    .solved = ¡Cada azulejo en su sitio!
play-blocks =
    .aim = Lleva cada carga a su marca
    .how = Aparta las cosas hasta que la de color quede sobre su marca de puntos. Los carros solo ruedan adelante y atrás.
    .solved = ¡Camino despejado!
play-tictactoe =
    .aim = Haz tres en raya
    .how = Toca una losa para dibujar tu marca. Gana quien hace tres en raya.
play-ultimate =
    .aim = Gana tres bancales en raya
    .how = Planta en un bancal iluminado. Con tres en raya ganas el bancal, y con tres bancales en raya, el jardín. La casilla que eliges manda a tu rival al bancal de ese mismo sitio.
play-hex =
    .aim = Une los dos lados { $pieces ->
        [0] rojos
       *[other] azules
    }
    .how = Toca una celda para poner una ficha. Une los dos lados de tu color con una cadena sin cortes.

## El menú

menu-subtitle = Juega a los clásicos. Mira cómo piensan las máquinas.
menu-journey = Viaje
menu-pack = Paquete
menu-games = Juegos
menu-today = Hoy
menu-lab = Laboratorio
menu-open-pack = Paquete: { $name }
menu-chapter = { $number } · { $name }
menu-three-stars = Tres estrellas: { $par }
    .unaided = Tres estrellas: sin pistas y sin deshacer
menu-lesson = Una lección breve, en el laboratorio
menu-go = Vamos
menu-the-end = Fin
menu-by = De { $author }
menu-play = Jugar
menu-choose = Elegir…
menu-watch = Ver a los agentes
menu-left-at = { $name }, jugada { $moves }
menu-streak = { $days ->
        [one] Llevas 1 día. Vuelve mañana
       *[other] Llevas { $days } días seguidos. Vuelve mañana
    }
    .at-stake = { $days ->
        [0] Tres retos nuevos cada día, iguales para todo el mundo
        [one] Llevas 1 día. Resuelve uno hoy para seguir la racha
       *[other] Llevas { $days } días seguidos. Resuelve uno hoy para seguir la racha
    }
menu-rival = Jugar contra
menu-friend = Otra persona
menu-first = Empiezo yo
menu-second = Empieza mi rival
menu-clock = { $minutes ->
        [0] Sin reloj
       *[other] { $minutes } min
    }
menu-boards = Elige un tablero para empezar
menu-challenges = Retos
menu-levels = Niveles
menu-new-puzzle = Un reto nuevo
menu-new-level = Crear un nivel
menu-own-levels = Los niveles que guardes en { $folder } aparecen aquí al momento.
menu-broken = Tiene un problema
menu-best-won = Ganada
menu-best-drawn = Empate
deal-making = Preparando un reto…
settings-sound = Sonido
settings-mute = Silenciar
