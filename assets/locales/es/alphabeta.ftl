alphabeta-scores = { $move } tiene la mejor evaluación ({ $value }) a { $depth ->
        [one] una jugada
       *[other] { $depth } jugadas
    } vista. Ramas podadas: { $cutoffs }.
alphabeta-wins = { $count ->
        [one] { $move } gana la partida.
       *[other] { $move } gana en { $count } jugadas contra cualquier defensa.
    }
alphabeta-loses = Todas las jugadas pierden si el rival no falla; { $move } es la que más resiste.
alphabeta-draws = He buscado hasta el final: { $move } hace tablas y no hay nada mejor.
