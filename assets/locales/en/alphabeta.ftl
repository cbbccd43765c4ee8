alphabeta-scores = { $move } scores best ({ $value }) looking { $depth ->
        [one] one move
       *[other] { $depth } moves
    } ahead. Branches pruned: { $cutoffs }.
alphabeta-wins = { $count ->
        [one] { $move } wins the game.
       *[other] { $move } wins in { $count } moves, whatever the defence.
    }
alphabeta-loses = Every move loses against best play; { $move } holds out longest.
alphabeta-draws = I searched to the end: { $move } draws, and nothing does better.
