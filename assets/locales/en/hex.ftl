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
option-noise = How much chance goes into the moves that it considers: 0 is its strongest, and more makes it fallible
option-sources = Where paths start: at its stones on its first edge, or anywhere on that edge

## Game records

hex-sgf-no-game = there is no SGF game here: one starts with `(;`
hex-sgf-cut-short = the record ends too soon: a bracket is still open
hex-sgf-other-game = this is a record of game { $game }, and Hex is GM[11]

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
agent-hex-alphabeta = Alpha-beta
    .idea = Looks a few moves ahead, and judges a position by two-distance: how far each colour is from joining its edges if the rival always blocks the best way.
    .guarantees = It takes a win in one move, and blocks one if it can.
    .cost = Up to 16 moves in each position, four moves deep.
    .weakness = It cannot see to the end of a long ladder, and never considers a move far from the best ways.
agent-hex-solver = Solver
    .idea = Proof-number search. For each move it estimates the work to prove a win and the work to refute it, and it always goes where a proof looks nearest. Virtual connections end a line long before the board is full.
    .guarantees = Given time, it finds who wins with perfect play. What it calls proven is certain.
    .cost = Seconds on 7 × 7 and far more on anything larger, and memory up to its limit.
    .weakness = Until it has a proof its move is only a guess, and on a large board that is most of the game.
hex-solver-open = No proof yet. { $open ->
        [one] Only { $move } is still in question
       *[other] { $open } moves are still in question, and { $move } looks the likeliest to win
    }: its proof number is { $proof }, and its disproof number { $disproof }.
hex-solver-swap = I find no win against that first stone, so I swap and make it mine.
hex-solver-opens = Whoever opens under the swap rule loses to perfect play. I try { $move }.
agent-hex-best = Best
    .idea = Monte Carlo search in which a small network, trained by playing itself, suggests moves and judges positions. It finds bridges and larger virtual connections, skips dead cells, and proves what it can.
    .guarantees = What it calls proven is certain.
    .cost = Its time for each move, and memory up to its limit.
    .weakness = Its network has played few games on boards larger than 13 × 13, and cannot follow a long ladder without searching it.
hex-outlook =
    .chance = a winning chance of { $score }%
    .own = a score of { $score } on my own scale
hex-reason-search = { $move } gives me { $outlook }, and had { $share }% of my search.
hex-reason-must-play = Only { $cells } cells stop every threat against me, and { $move } does best: it gives me { $outlook }.
hex-reason-forced = { $move } is forced: every other move loses, or is wasted.
hex-reason-proven-win = I have proved that { $move } wins: no defence can keep my edges apart.
hex-reason-proven-loss = I have proved that I lose against perfect play. { $move } puts up the most resistance.
hex-reason-even = My rival may swap, so I open with { $move }, which leaves the game about even.
hex-reason-swap = That first stone has { $outlook }, so I swap and make it mine.

## Training

hex-model-other-file = this is not a Hex model; `recreo train hex` writes one
hex-model-damaged = this Hex model is damaged or cut short
hex-train-nothing-to-resume = first-round needs the model of the rounds before it: add --from FILE
hex-train-round = Round { $round }: { $games } games, { $positions } positions. Beforehand the network guessed { $agreement }% of the moves, and its chances of winning were { $error } points off.
columns-calibration = The chances that best gives, against itself
    .called = called, %
    .scored = scored, %
    .positions = positions
columns-hex = Hex on the 11 × 11 rhombus
    .agent = agent
    .speed = iterations a second
    .overrun = most ms over its time

## The window

hex-lens-paths = Cheapest paths
    .note = A path crosses its own stones for nothing, pays one for each empty cell, and cannot cross the rival's stones.
    .cost = { $cost ->
        [0] joined
        [one] one stone to go
       *[other] { $cost } stones to go
    }
    .cut = cut off
hex-lens-links = Bridges and connections
    .note = A line joins stones that the rival cannot keep apart, even by moving first, so long as each move into the tinted cells is answered. A bridge is the smallest such link: two ways across.
    .count = Bridges: { $bridges } · Larger: { $larger }
hex-lens-cells = Cells that matter
    .note = What can be proved without trying any move.
    .must-play = Gold cells stop every threat. Any other move loses.
    .free = There is no threat yet that must be answered.
    .dead = A cross marks a dead cell: its colour can never change the winner.
    .captured = A dot marks a captured cell: if the rival plays there, the reply leaves that stone dead.
    .won = { $side } has a proven win, using only the tinted cells.
