## The walker

maze-agent-cards = Cartas de reglas
    .idea = A ciegas. Obedece la primera de sus cartas que encaja. Si no se le da una baraja, lleva las cuatro cartas de la mano izquierda.
    .guarantees = Solo lo que garantice la baraja.
    .cost = La cuenta de sus giros, y una piedra en cada tramo que recorre.
    .weakness = Donde no encaja ninguna carta, se acaba su paseo.
option-deck = Las cartas mismas, en vez de un archivo: "[(go: Left), (go: Ahead)]"
maze-rule-card = Obedece la primera carta que encaja
    .why = La carta { $card } es la primera que encaja, y hay camino { $side }. Mi cuenta es { $count }.
cards-ending-no-card = Aquí no encaja ninguna de sus cartas, así que se acaba su paseo.
cards-ending-circles = Sus cartas le harían repetir estos { $steps } pasos para siempre.

## A card's words

cards-side =
    .left = a mi izquierda
    .ahead = delante
    .right = a mi derecha
    .back = detrás
cards-go =
    .left = izquierda
    .ahead = recto
    .right = derecha
    .back = atrás
    .stop = «no hay paso»
    .walked = { $times ->
        [0] camino nuevo
        [one] con 1 piedra
       *[other] con { $times } piedras
    }
cards-if =
    .open = { $answer ->
        [yes] hay camino { $side }
       *[no] no hay camino { $side }
    }
    .walked = { $answer ->
        [yes] { "" }
       *[no] { "no " }
    }hay { $times ->
        [0] camino nuevo
        [one] 1 piedra
       *[other] { $times } piedras
    } { $side }
    .turns = { $answer ->
        [yes] mi cuenta es { $count }
       *[no] mi cuenta no es { $count }
    }
    .been-here = { $answer ->
        [yes] ya estuve aquí
       *[no] nunca estuve aquí
    }
cards-card = si { $when }: { $go }
    .and = { $first } y { $second }

## How an outing ends

cards-end =
    .home = ✓ { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
    .proved = ✓ sin paso · { $steps }
    .too-soon = muy pronto
    .stuck = atascada
    .circles = da vueltas
cards-no-cards = ¡No sé qué hacer!
    .why = Solo hago lo que dicen mis cartas. Dame una.
cards-no-card = Aquí no encaja ninguna de mis cartas.
    .why = Hay camino { $side }, pero ninguna carta me manda por él.
cards-dead-end = ¡Un callejón sin salida!
    .why = Y ninguna carta me hace volver.
cards-nothing-new = Aquí todos los caminos tienen piedras.
    .why = Ninguna carta me dice qué hacer cuando no hay nada nuevo.
cards-too-soon = La carta { $card } me ha hecho rendirme antes de tiempo.
cards-seen-all = He estado en todas partes, y no hay paso.
    .why = Pero ninguna carta me deja parar y decirlo.
cards-trouble =
    .island = ¡Doy vueltas y vueltas a esta isla!
    .turns-back = La carta { $card } me devuelve a ella una y otra vez.
    .ring = ¡Rodeo la casa y nunca entro!
    .to-and-fro = ¡Voy y vengo sin parar!
    .tired = He andado y andado, y estoy rendida.
    .used-up = Aquí todos los caminos tienen dos piedras. ¡Estoy atascada!
    .blame = La carta { $card } me hace dejar atrás el camino de la flecha amarilla.
    .untried = No he probado el camino de la flecha amarilla.

## Files, and what `check` says

cards-no-file = no existe ese archivo de cartas
cards-file-and-deck = da a `cards` un `file` o un `deck`, no los dos
cards-too-many = una baraja puede tener como mucho { $most } cartas
cards-piece-repeated = esto ya está en la lista
cards-piece-not-offered = esto es nuevo, pero no se ofrece en `ways` ni en `conditions`
cards-too-many-pieces = `{ $field }` puede tener como mucho { $most }
cards-deck-not-offered = esta baraja no se puede hacer aquí: debe usar solo lo que se ofrece, con un máximo de { $cards } cartas y { $conditions } condiciones en cada una
cards-no-ways = una parada de cartas debe ofrecer al menos una dirección
    .hint = Por ejemplo: ways: [Left, Ahead, Right, Back]
cards-no-wood = una parada de cartas tiene tres bosques, y falta `{ $field }`
cards-wood-too-large = el bosque de una parada de cartas puede tener como mucho { $most } filas y { $most } columnas
cards-wood-has-mud = una parada de cartas cuenta pasos, así que sus bosques no pueden tener barro
cards-with-puzzle = una parada de cartas no puede tener además un lobo u otro reto
cards-with-terms = una parada de cartas no tiene `fog`, y sus pares son `par_cards` y `par_steps`, no `par`
cards-verdict = el mínimo de cartas que gana los tres bosques es { $cards }, en { $steps } pasos como poco; { $count ->
        [one] todas esas barajas andan igual
       *[other] esas barajas andan de { $count } maneras distintas
    }
    .no-route = el bosque { $wood } no tiene ruta a una casa, y no se ofrece `Stop`
    .no-deck = ninguna baraja de hasta { $most } de estas cartas gana los tres bosques
    .par-cards = `par_cards` es { $par }, pero ninguna baraja gana con menos de { $fewest }
    .par-steps = `par_steps` es { $par }, pero ninguna baraja dentro del par de { $cards } cartas tarda menos de { $fewest }
    .deck = una baraja de { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
