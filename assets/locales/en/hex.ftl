hex-red = Red
hex-blue = Blue
hex-aim-down = Join top and bottom
hex-aim-across = Join left and right
hex-aim-or-swap = { $aim }, or swap sides
hex-not-a-cell = { $move } is not a cell: they run from a1 to { $last }
hex-swap-is-off = { $move } is not allowed: this game has no swap rule
hex-swap-not-now = { $move } is allowed only as the answer to the first stone
hex-bad-size = a board of size { $size } will not do: Hex boards are square, from { $least } to { $most }
option-size = Cells along each edge, from 2 to 19
option-board = The shape of the board: a rectangle (even-r) or the tournament rhombus
option-swap = Whether the second player may answer the first stone by exchanging sides
option-sources = Where paths start: at its stones on its first edge, or anywhere on that edge

## Game records

hex-sgf-no-game = there is no SGF game here: one starts with `(;`
hex-sgf-cut-short = the record ends too soon: a bracket is still open
hex-sgf-other-game = this is a record of game { $game }, and Hex is GM[11]
hex-sgf-out-of-turn = { $move } is played out of turn: Black starts, and the colours alternate
hex-sgf-set-up = this position cannot be reached by playing in turn, Black first

## Agents

agent-hex-dijkstra = Dijkstra
    .idea = Tries each move, and plays the one that leaves its own cheapest path cheapest. Its stones cost 0, empty cells cost 1, and the rival's stones block.
    .guarantees = It takes a win in one move.
    .cost = One shortest-path search for each empty cell.
    .weakness = It looks no further ahead and never blocks on purpose, so one stone in its way undoes its plan.
hex-reason-joins = { $move } joins my edges.
hex-reason-no-path = No move gives me a path from my first edge, so I picked { $move } at random.
hex-reason-path = After { $move } my cheapest path needs { $cost ->
        [one] one more stone
       *[other] { $cost } more stones
    }{ $others ->
        [0] , and no other move does as well
        [one] ; one other move ties
       *[other] ; { $others } other moves tie
    }.
