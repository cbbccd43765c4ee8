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

## The search, opened up

mcts-view = Inside MCTS
mcts-view-phase = Phase
mcts-view-iteration = Iteration
mcts-view-slowly = Slowly
mcts-view-fast = Fast
mcts-view-clear = Clear
mcts-view-empty = The tree is only its root. Press Phase to grow it, one step at a time.
mcts-view-leader = { $move } has the most visits, so the search would play it now.
mcts-view-drawn = a draw
mcts-view-won = a win for { $side }
mcts-view-visits = Visits to the root
mcts-view-kept = Kept from the last move
mcts-view-legend = Width is the share of visits. Gold is this iteration. Green is kept if the leading move is played.
mcts-view-untried = { $count ->
        [one] One move is untried, and goes first.
       *[other] { $count } moves are untried, and go first.
    }
mcts-view-ucb = UCB at the root
    .move = move
    .visits = visits
    .mean = mean
    .bonus = bonus
    .total = UCB
    .formula = UCB = mean + c √(ln N / n), for a move with n of the N visits. Results run from -1 to 1.
mcts-select = Select
    .root = The root still has an untried move, so selection stops there.
    .path = The highest UCB at each step leads down { $line }.
mcts-expand = Expand
    .added = The untried move { $move } joins the tree.
    .nothing = No node is added: the game ends here, or the tree is full.
mcts-simulate = Simulate
    .result = { $count ->
        [0] The game is already over: it is { $result }.
        [one] One random move ends the game in { $result }.
       *[other] { $count } random moves end the game in { $result }.
    }
mcts-back-up = Back up
    .result = The { $count } nodes on the path each gain a visit, and count { $result } in their mean.
