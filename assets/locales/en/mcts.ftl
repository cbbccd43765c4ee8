agent-mcts = MCTS
    .idea = Grows a tree one node at a time: select, expand, simulate a random game, back up its result. It plays the move that it visited most, and keeps that part of the tree.
    .guarantees = It tends to perfect play as the iterations grow, but proves nothing on the way.
    .cost = One random game and one new node for each iteration.
    .weakness = Random games hide a narrow winning line, so it sees deep traps late.
option-exploration = Weight of the exploration term in UCB1, for results from -1 to 1
mcts-reason-wins = { $move } wins at once.
mcts-reason = { $move } had { $share }% of my { $playouts } random games{ $kept ->
        [0] {""}
       *[other] {" "}({ $kept } kept from the last move)
    } and scored { $score }% in them.
