# Aprendizaje por refuerzo

game-gridworld = Bosque helado
    .tagline = Aprende por recompensas, sobre hielo
how-to-play-gridworld = Cada número es lo que vale una casilla, y cada flecha, su mejor acción. Pulsa una casilla para ver su suma, y mueve un control para ver girar las flechas.
play-gridworld =
    .aim = Sal del bosque con la mejor recompensa
    .how = Toca hacia dónde voy, o usa las flechas. El hielo puede llevarme de lado, así que no me acerques al lobo.
    .status = { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } · recompensa { $total }
    .slip = ¡Ay! Quería ir { $way } y he resbalado { $went }.
    .myself = Caminar yo
    .over = Una recompensa de { $total } en { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }

## Agentes

agent-value-iteration = Iteración de valores
    .idea = Conoce las probabilidades y las recompensas. En cada barrido, cada casilla toma el valor de su mejor paso, según los valores del barrido anterior.
    .guarantees = Se detiene cuando ningún valor tiene un error de más de 0,0001, o avisa de que no lo ha logrado.
    .cost = Una suma por casilla y acción en cada barrido. La noticia de una recompensa avanza una casilla por barrido.
    .weakness = Hay que decirle cómo funciona el mundo, y visita todas las casillas, por improbables que sean.
agent-policy-iteration = Iteración de políticas
    .idea = Parte de unas flechas cualesquiera, calcula cuánto vale seguirlas, gira cada una hacia la mejor acción según esos valores, y repite.
    .guarantees = Las flechas de cada ronda mejoran las anteriores. Cuando ninguna gira, son las óptimas.
    .cost = Pocas rondas, de muchos barridos cada una.
    .weakness = Hay que decirle cómo funciona el mundo, y evalúa las flechas malas con tanto esmero como las buenas.
agent-gridworld-qlearning = Q-learning
    .idea = No se le dice nada. Tras cada paso, acerca su Q a la recompensa más el mejor Q de la casilla siguiente: Q ← Q + α (r + γ max Q′ − Q).
    .guarantees = Si sigue probándolo todo y α es pequeño, Q se acerca a los valores óptimos, explore como explore.
    .cost = Una suma por paso, y miles de episodios.
    .weakness = Sus valores no cuentan con su propia exploración: bordea el precipicio, y se cae mientras aprende.
agent-sarsa = SARSA
    .idea = Como Q-learning, pero se guía por el paso que de verdad dará después, y no por el mejor: Q ← Q + α (r + γ Q′ − Q).
    .guarantees = Con α pequeño, Q se acerca a los valores de su manera de caminar, exploración incluida.
    .cost = Una suma por paso, y miles de episodios.
    .weakness = Mientras explore, prefiere un camino seguro al óptimo.
option-sweeps = Se detiene tras tantos barridos. Si se omite, sigue hasta que ningún valor tenga un error de más de 0,0001
option-episodes = Cuántas veces camina desde el inicio hasta una salida
option-alpha = La tasa de aprendizaje α, de 0 a 1: cuánto se acerca un Q a lo que sugiere un paso
option-epsilon = La probabilidad ε, de 0 a 1, de dar un paso al azar

## Archivos y órdenes

gridworld-no-start = el mapa no tiene inicio: marca una casilla con `S`
gridworld-two-starts = este es un segundo inicio, y solo puede haber uno
gridworld-stranger = `{ $letter }` no figura entre las salidas
    .hint = escribe `.` para un camino, `#` para un árbol y `S` para el inicio, o da a la letra una recompensa en `exits`
gridworld-bad-exit = una salida se nombra con una sola letra que no sea `S`, `.` ni `#`, y no con `{ $name }`
gridworld-exit-twice = la salida `{ $name }` aparece dos veces
gridworld-bad-move = `{ $text }` no es un paso: escribe U, R, D o L
    .on-exit = `{ $text }` no se puede hacer en una salida: escribe X para salir
gridworld-no-way-out = Desde el inicio no se llega a ninguna salida.
gridworld-never-leaves = Con descuento 1 y una recompensa por cada paso, lo mejor es no salir nunca. Baja uno de los dos.
gridworld-unsettled = Los valores no habían convergido tras { $sweeps } barridos. Baja el descuento.
gridworld-mirage = Con descuento 1 y pasos gratis, la iteración de valores ha conservado en { $cell } un valor que ningún recorrido puede ganar. Usa la iteración de políticas, o baja el descuento.
gridworld-out-of-steps = Se detuvo en el límite de { $steps } pasos, con { $episodes } episodios terminados.
gridworld-generated = Un bosque helado de { $rows } × { $columns }
gridworld-too-wide = El mapa es demasiado ancho para imprimirlo: --json da sus valores, y `recreo render --agent` los dibuja.
gridworld-walks = Siguiendo estas flechas, su retorno medio es { $value }.
gridworld-bench = Iteración de valores en 200 × 200 casillas, con descuento { $discount }: { $sweeps } barridos en { $seconds } s
columns-gridworld =
    .agent = agente
    .start = valor del inicio
    .walked = retorno de las flechas
    .learning = recompensa al aprender
    .sweeps = barridos
    .steps = pasos

## Lo que ocurre

gridworld-then = { $first } { $second }
gridworld-your-turn = Guíala con las flechas o pulsando, o elige un método y mira cómo encuentra el mejor camino.
gridworld-working = Calculando…
gridworld-start = Todas las casillas empiezan en 0. Un barrido da a cada una el valor de su mejor paso.
    .policy = Empieza con unas flechas que pueden ser malas. Primero, ¿cuánto vale seguirlas?
    .q = No sabe nada de este bosque: todos los Q valen 0. Tendrá que probar.
gridworld-sweep = Barrido { $number }.
gridworld-improvement = Ronda { $round }: { $turned ->
    [0] no gira ninguna flecha
    [one] gira 1 flecha
   *[other] giran { $turned } flechas
}.
gridworld-episode = Episodio { $episode }.
gridworld-episodes = Tras { $count ->
    [one] 1 episodio
   *[other] { $count } episodios
}.
    .batch = { $batch ->
        [one] En el último ganó { $reward }.
       *[other] En los { $batch } últimos ganó { $reward } de media, exploración incluida.
    }
gridworld-why =
    .nothing = De esta casilla aún no se sabe nada, así que vale 0.
    .best = Aquí lo mejor es ir { $way }: { $sum }
    .any = Aquí todas las acciones valen lo mismo: { $sum }
    .policy = Aquí la flecha apunta { $way }: { $sum }
    .exit = En esta salida solo puede salir, y salir da { $reward }.
    .exit-q = Salir por aquí da { $reward }, y de momento ella lo estima en { $q }.
    .q = Q aquí: ↑ { $up }   → { $right }   ↓ { $down }   ← { $left }. La casilla vale el mayor, { $value }.
    .endless = Desde aquí camina para siempre, sin descuento, así que la casilla vale { $value }.
gridworld-own-differs = (Tu archivo da { $value }.)
gridworld-deed = va { $way }
    .slip = quiere ir { $way } y resbala { $went }
    .leave = sale
    .exploring = por explorar, { $deed }
    .next = { $deed }, y luego irá { $way }
    .sentence = Ahora { $deed }.
gridworld-step = Episodio { $episode }: { $deed }. Q ← { $sum }
gridworld-converged = Converge tras { $sweeps } barridos: el error es menor que 0,0001.
    .policy = Ronda { $rounds }: no gira ninguna flecha, así que son las óptimas.
gridworld-start-worth = El inicio vale { $value }.
gridworld-endless = { $cells ->
    [one] El valor de una casilla no tiene
   *[other] Los valores de { $cells } casillas no tienen
} límite: desde allí camina para siempre, sin descuento.
gridworld-walk = Lleva { $total } en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}.
    .over = Sale tras { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } con { $total } en total, que con el descuento es { $discounted }.

## Paneles

gridworld-key = Flechas, clic
    .does = Elige una casilla para ver su suma; o camina, si juegas tú
gridworld-button =
    .show-q = Ver Q
    .walk = Que camine
    .episode = +1 episodio
    .episodes = +{ $count } episodios
    .start = Al principio
    .end = Al final
gridworld-slider =
    .discount = Descuento γ
    .noise = Prob. de resbalar
    .living = Recompensa por paso
    .alpha = Aprendizaje α
    .epsilon = Exploración ε
    .exit = Salida { $letter }, en { $row },{ $column }
gridworld-exits = Recompensas de las salidas
gridworld-chart-changes = Mayor cambio, por barrido
    .across = Barrido
    .up = Mayor cambio
gridworld-chart-rewards = Recompensa por episodio
    .across = Episodios
    .up = Recompensa media desde el punto anterior
gridworld-compare = Comparar los métodos
    .title = Frente a frente
    .about = Qué cree cada uno, qué ganan de verdad sus flechas y cuánto costó aprenderlas.
    .note = Cada cifra es la media de cinco ejecuciones. El retorno de las flechas se mide en recorridos sin exploración.
gridworld-brush = Dibujar
    .tree = Árbol
    .path = Camino
    .start = Inicio
    .new-exit = Nueva salida

## Calificación

python-not-values = dio { $value }, y se esperaba un dict de estados con un número para cada uno
question-iterates-values = Da los valores de la iteración de valores tras cada número de barridos
question-learns-q = Aprende con Q-learning y exploración ε-voraz durante { $episodes } episodios
values-right = Todos los valores son correctos, desde 1 barrido hasta { $sweeps }.
values-wrong = Con sweeps = { $sweeps }, el estado { $state } vale { $own }, y debería valer { $right }.
values-mistake =
    .in-place = Lee valores que el mismo barrido ya ha cambiado. Escribe cada barrido en un dict nuevo.
    .one-more = Va un barrido por delante: empieza con todos los estados a 0, salidas incluidas, y barre justo `sweeps` veces.
    .one-fewer = Va un barrido por detrás: barre justo `sweeps` veces, y devuelve los valores más recientes.
    .ignores-sweeps = Sigue hasta que los valores convergen. Detente tras `sweeps` barridos.
    .no-discount = Olvida el descuento: multiplica el valor del estado siguiente por `mdp.discount`.
    .discounted-reward = Descuenta también la recompensa. Solo se descuenta el valor del estado siguiente: r + γ V(s′).
    .no-slip = Supone que cada paso sale como se quería. Suma todas las `mdp.transitions`, cada una por su probabilidad.
    .unweighted = Suma los resultados sin sus probabilidades. Multiplica cada uno por la suya.
    .mean = Promedia las acciones. Ella elige entre ellas, así que toma la mayor.
    .best-from-zero = Ningún valor baja de 0, así que su búsqueda de la mejor acción debe de partir de 0. Parte del valor de la primera acción, o de −∞.
    .no-living-reward = Olvida la recompensa por paso. Toda transición tiene recompensa, no solo las de las salidas.
q-too-long = Q-learning da aquí { $steps } pasos, y una pregunta puede necesitar { $most } como mucho: pide menos episodios, o usa un bosque más pequeño y con salida
q-right = Cada Q es lo que debían enseñarle sus propios { $steps } pasos, y explora como pide ε.
q-no-episode = No termina ningún episodio. Llama a `env.reset()`, y luego a `env.step(action)` hasta que diga `done`: en una salida, la última acción es "exit".
q-episodes = Termina { $own } episodios, y se le pidieron { $asked }.
q-wrong-step = En el episodio { $episode }, desde { $state }, { $deed }. Ese Q pasa a valer { $own }, y debería valer { $right }.
q-wrong-table = Acaba con q[{ $state }, "{ $action }"] = { $own }, cuando sus propios pasos debían dejar { $right }.
q-mistake =
    .unchanged = La tabla sigue vacía. Escribe cada valor nuevo en `q[state, action]`.
    .sarsa = Aprende de la acción que toma después, y eso es SARSA. Q-learning usa el mayor Q del estado siguiente.
    .no-discount = Olvida el descuento: multiplica el Q del estado siguiente por `env.discount`.
    .no-alpha = Sustituye del todo el Q anterior. Avanza solo una fracción α, para que los pasos con buena y mala suerte se promedien.
    .alpha-swapped = Tiene α y 1 − α al revés: α es el peso de la muestra nueva.
    .keeps-all = Suma α por la muestra, y nunca resta el Q anterior: Q + α (muestra − Q).
    .no-future = Solo aprende la recompensa del propio paso. Suma γ por el mayor Q del estado siguiente, y mantén `state` al día.
    .best-from-zero = Nunca da al estado siguiente un valor menor que 0. Toma el mayor Q solo entre `env.actions(next_state)`, y 0 solo al final.
    .discounted-reward = Descuenta también la recompensa. Solo se descuenta el Q del estado siguiente: r + γ max Q′.
    .skips-last = Nunca aprende del último paso, que es el que da la recompensa de la salida. Actualiza antes de salir del bucle.
q-explores =
    .little = Explora demasiado poco: { $own } de sus pasos no fueron de los mejores, cuando ε = { $epsilon } da unos { $expected }. Con probabilidad ε, elige al azar.
    .much = Explora demasiado: { $own } de sus pasos no fueron de los mejores, cuando ε = { $epsilon } da unos { $expected }. Con probabilidad 1 − ε, toma la acción de mayor Q.
q-stuck = Toma siempre la misma acción. Con probabilidad ε, elige al azar.
