## Teach Caperucita: the page

teach-aim = Enséñale a llegar en los tres bosques.
teach-about = Ando según tus cartas. ¡Llévame a casa en los tres bosques!
teach-cards = Sus cartas
    .rule = Obedece la primera que encaja
    .first = Toca una carta de abajo, o arrástrala aquí
    .another = ¿otra carta?
    .tray = Toca o arrastra
    .always = siempre
    .can = si puedo
    .cannot = no puedo
    .new = nueva
teach-if = si { $condition }
teach-wood = Bosque { $wood }
teach-walk = ▶ Andar
teach-pause = Pausa
teach-one-step = Paso
teach-goal = los tres
    .cards = { $cards ->
        [one] con 1 carta
       *[other] con { $cards } cartas
    }
    .steps = en { $steps } pasos
    .few-cards = pocas cartas
    .few-steps = pocos pasos
    .yours = tú: { $figure }
teach-race = Carrera en el Laboratorio
teach-kept = Las cartas de Caperucita, en cada parada
teach-save = Guardar estas cartas
teach-python = Sus cartas en Python
    .open = Ver estas cartas en Python
    .about = Este programa anda exactamente como tus cartas. Cada carta es un «if», y responde la primera que encaja.
    .edit = Editar y ejecutar
    .copy = Copiar
    .copied = Se ha copiado el programa.

## What she says

teach-how = Toca o arrastra cartas y pulsa Andar. Obedezco la primera que encaja.
    .keys = Teclas: las cifras añaden, ↑ ↓ eligen, ← → mueven, Supr quita, Espacio anda, T cambia de bosque.
    .first = Pruebo mis cartas desde arriba.
    .order = Arrastra una, o pulsa su flecha, para cambiar el orden.
    .conditions = Arrastra una para moverla. Para darle un «si», toca el «si» y luego la carta.
teach-which = ¿Para qué carta es este «si»?
    .how = Toca esa carta. Para quitar un «si», tócalo.
    .none = Un «si» va en una carta, y aún no tengo ninguna.
    .none-why = Dame primero una dirección.
teach-full = Mi cesta está llena.
    .card = Esa carta está llena.
    .why = Caben { $most }. Quita algo primero.
teach-walking = ¡Allá voy, por el bosque { $wood }!
    .lit = La carta que obedezco se ilumina.
teach-step = La carta { $card } me ha mandado { $side ->
        [left] a mi izquierda
        [right] a mi derecha
        [back] hacia atrás
       *[ahead] todo recto
    }.
    .why = { $above ->
        [0] Es la de arriba, y encajaba.
        [one] La carta 1 no encajaba.
       *[other] No encajaba ninguna de las { $above } de encima.
    }
teach-home = ¡En casa!
    .proved = ¡No hay paso, y estoy segura!
    .next = ¿Servirán las mismas cartas en el siguiente bosque?
teach-won = ¡Los tres bosques, con las mismas cartas!
    .invented = ¡Has inventado { $name }!
    .perfect = Nadie me habría enseñado mejor.
    .fewer-cards = Por otra estrella: ¿lo consigues con { $cards ->
        [one] una sola carta
       *[other] solo { $cards } cartas
    }?
    .for-name = Hay una manera famosa que solo necesita { $cards }. Encuéntrala y te diré cómo se llama.
    .fewer-steps = Por otra estrella: ¿puedo hacerlo en { $steps } pasos? Prueba otro orden.
teach-borrowed = Estas cartas son de otra persona.
    .why = Míralas andar, o cámbialas. Solo las tuyas ganan estrellas.
teach-hint = Prueba esto como carta { $place }: { $card }.
    .usual = Ve paso a paso, y mira dónde me equivoco por primera vez.
    .more = Si vuelves a pedir, te chivo una carta a cambio de una estrella.
    .cost = Una carta chivada cuesta una estrella.
    .thinking = Déjame pensar…
    .none = No se me ocurren cartas que lo consigan.
    .enough = { $cards ->
        [one] Me basta con mi primera carta
       *[other] Me basta con mis { $cards } primeras cartas
    }.

## The editor

teach-editor = Parada de cartas: enséñale en tres bosques
    .ways = Direcciones que se ofrecen
    .conditions = Condiciones que se ofrecen
    .add = Añadir…
    .deck = Las cartas con las que empieza
    .carried = La última baraja de quien juega
    .add-card = Añadir una carta…
    .pars = Pares
    .cards = cartas
    .steps = pasos
    .search = En 0, el par se busca solo.
    .invention = Lo que se inventa
    .history = Una línea sobre ello
