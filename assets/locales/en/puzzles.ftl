## Agents

puzzle-agent-bfs = Breadth-first (BFS)
    .idea = Tries every position one step away, then two, then three, with a queue.
    .guarantees = A shortest solution, or a proof that there is none.
    .cost = It remembers every position that it has seen.
    .weakness = Memory runs out about 20 steps deep on a 4 × 4 board.
puzzle-agent-dfs = Depth-first (DFS)
    .idea = Always goes on from the newest position, with a stack, and never repeats one.
    .guarantees = Some solution, if memory lasts.
    .cost = It remembers every position that it has seen.
    .weakness = Its solutions are often thousands of steps long.
puzzle-agent-ids = Iterative deepening
    .idea = Searches depth-first to depth 1, then again to depth 2, and so on.
    .guarantees = A shortest solution.
    .cost = Almost no memory, but it redoes its work in every round.
    .weakness = It meets one position by many routes, and may never notice that there is no solution.
puzzle-agent-bidirectional = Bidirectional
    .idea = Searches breadth-first from the start and from the goal until the two meet.
    .guarantees = A shortest solution, or a proof that there is none.
    .cost = Two searches half as deep, both kept in memory.
    .weakness = It must list every goal position, and Blocks may have thousands.
puzzle-agent-greedy = Greedy
    .idea = Always takes the position that looks nearest the goal: the least h.
    .guarantees = Some solution, if memory lasts.
    .cost = Usually few nodes, all kept in memory.
    .weakness = It ignores the steps already spent, so its solutions wander.
puzzle-agent-astar = A*
    .idea = Takes the position with the least f: the steps so far (g) plus a guess at those left (h).
    .guarantees = A shortest solution, since the guess is never too high.
    .cost = The better the guess, the fewer nodes. All are kept in memory.
    .weakness = Memory runs out on hard 4 × 4 boards.
puzzle-agent-idastar = IDA*
    .idea = Searches depth-first while g + h stays within a bound, then raises the bound.
    .guarantees = A shortest solution.
    .cost = Almost no memory, but it redoes its work in every round.
    .weakness = It meets one position by many routes, which is ruinous in Blocks.
puzzle-agent-beam = Beam
    .idea = Goes down layer by layer, and keeps only the positions of each layer with the least h.
    .guarantees = Nothing: it may drop every way to the goal.
    .cost = Its width times the solution's length.
    .weakness = A narrow beam follows the guess into dead ends.
tiles-agent-anytime = Anytime
    .idea = Solves by rows, then looks for shorter solutions with ever wider beams and a heuristic that it learned.
    .guarantees = A solution at any size. Up to about 10 × 10, a better one the longer it thinks.
    .cost = Whatever time it is given.
    .weakness = It proves a solution shortest only on an easy board.
tiles-agent-best = Best
    .idea = IDA* that looks its guesses up in pattern databases, and skips known detours.
    .guarantees = A shortest solution.
    .cost = Tables that are built once, and then milliseconds for a 4 × 4 board.
    .weakness = A well-mixed 5 × 5 board is out of its reach.
tiles-agent-rows = Row by row
    .idea = Finishes the top row and never touches it again, then the next, as a person would.
    .guarantees = A solution at any size.
    .cost = Next to nothing.
    .weakness = Its solutions are two or three times the shortest.
blocks-agent-best = Best
    .idea = A* that counts each goal piece's way round the walls, and the pieces that cover its place.
    .guarantees = A shortest solution, or a proof that there is none.
    .cost = It remembers every position, counting pieces of one shape as the same.
    .weakness = Roomy boards with many pieces fill the memory.
option-heuristic = How the steps left are guessed
option-width = How many positions of each layer are kept
option-tables = Size of the pattern databases; large ones take longer to build, once

## Results

puzzle-solved-shortest = Solved in { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, the fewest possible.
puzzle-solved = Solved in { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
puzzle-unsolvable = It cannot be solved: { $cause }.
puzzle-solved-bounded = Solved in { $steps } steps. No solution has fewer than { $bound }.
puzzle-beam-lost = its beam ran dry, and a wider one may not
tiles-training = { $boards } boards, solved in { $ratio } times their Manhattan distance
puzzle-exhausted = no position that can be reached is the goal
puzzle-gave-up = Gave up: { $cause }. Any solution has at least { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
puzzle-out-of-time = it reached its time limit
puzzle-out-of-memory = it reached its memory limit
puzzle-label-solved = solved
puzzle-label-shortest = shortest
puzzle-label-unsolvable = unsolvable
puzzle-label-time = out of time
puzzle-label-memory = out of memory
puzzle-label-gave-up = gave up
puzzle-reason-shortest = { $move } lies on a shortest way to the goal; steps left after it: { $left }.
puzzle-reason-found = { $move } is next on the first way that I found; steps left after it: { $left }.
puzzle-hint-solved = It is solved already.
puzzle-hint-exact = Slide { $move }: { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to go.
puzzle-hint-bound = Slide { $move }: at least { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to go.
puzzle-hint-none = No solution was found in time: at least { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } to go.
puzzle-shortest-unknown = The time ran out before the shortest solution was found; it has at least { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
puzzle-marked-unsolvable = The level says `solvable: false`, but it has a solution.
puzzle-mark-unsolvable = If that is meant, add `solvable: false`.
puzzle-agents-fail = Not solved within { $seconds } s by: { $agents }.
puzzle-external-unknown = { $program } printed `{ $line }`, which is not in the protocol
puzzle-external-illegal = { $program } made an illegal move: { $cause }
puzzle-external-unfinished = { $program } said `done` before the puzzle was solved
puzzle-external-gave-up = { $program } found no solution

## Commands

puzzle-building = Building pattern databases
puzzle-measures = { $time } · { $expanded } expanded · { $generated } generated · depth { $depth } · { $memory }
puzzle-try-quick = For a longer solution at once, use --agent { $agent }.
puzzle-chart-title = Totals, with nodes expanded on a logarithmic scale:
puzzle-generated = { $rows } × { $columns } in { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
blocks-board-too-small = the board is too small: the most steps that any of its packings took is { $most }
puzzle-none-found = no puzzle of { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } was found in time; the hardest had { $most }
columns-puzzle =
    .cost = cost
    .level = level
    .agent = agent
    .task = task
    .outcome = result
    .solved = solved
    .steps = steps
    .time = time
    .expanded = expanded
    .generated = generated
    .depth = depth
    .memory = memory
puzzle-bench =
    .exhaust = bfs: every position of the 8-puzzle
    .klotski = best: classic Klotski
    .rows = rows: a mixed 30 × 30 board
    .small-tables = building the small 4 × 4 tables
    .small = best: 100 mixed 4 × 4 boards
    .large-tables = loading the large 4 × 4 tables
    .large = best:tables=large: the same boards
puzzle-bench-no-large = The large tables are measured once they exist: solve any 4 × 4 board with --agent best:tables=large.

## Levels

puzzle-bad-size = the board is { $rows } × { $columns }, and each side must be from { $least } to { $most }
puzzle-uneven-row = this row has length { $length }, and the others { $usual }
    .hint = make every row the same length
puzzle-goal-size = the goal must be { $rows } × { $columns }, like the board

## The sliding puzzle

tiles-not-a-tile = { $move } is not a tile: type a number from 1 to { $last }
tiles-not-beside-gap = { $move } is not beside the gap
tiles-wrong-parity = its parity is wrong, as if two tiles had been swapped
tiles-reason-single = I am bringing { $tile } home, without touching the tiles already placed.
tiles-reason-pair = { $one } and { $other } end a line, so they must be turned in together.
tiles-reason-corner = I am turning the last three tiles into place.
tiles-reason-gap = I am taking the gap to where the goal wants it.
tiles-goal-used = Goal: { $goal }
tiles-other-goals = It could reach another goal, with --goal: { $goals }
tiles-none-so-far = no board of this size needs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }; the hardest needs { $most }
tiles-out-of-range = there is no tile { $tile } on this board: they run from 1 to { $last }, with 0 for the gap
tiles-repeated = { $tile } is on the board twice
tiles-missing = missing: { $tiles }
tiles-not-a-number = `{ $word }` is not a tile's number; a comment starts with #
tiles-size-line = this size is not that of the board below, which is { $rows } × { $columns }
tiles-list-count = { $count } numbers do not fill the board
    .hint = a listed board is square unless --size ROWSxCOLUMNS says otherwise
tiles-too-many = a list may hold at most { $most } puzzles
tiles-picture-missing = The picture `{ $name }` is not beside the level, nor is it one of ours: { $ours }.
tiles-picture-bad = The picture `{ $name }` cannot be shown: { $cause }.

## Blocks

blocks-not-a-move = { $move } is not a move: type a piece and U, R, D or L, such as AD
blocks-no-such-piece = { $move } cannot be played: there is no piece { $piece }
blocks-blocked = { $move } is blocked
blocks-off-axis = { $move } cannot be played: that piece slides only { $axis ->
        [horizontal] left and right
       *[vertical] up and down
    }
blocks-held-unknown = there is no piece { $piece } on the board
blocks-held-twice = { $piece } cannot be both horizontal and vertical; a piece in neither list slides freely
blocks-goal-off-axis = { $piece } is held to an axis, and its goal is not on it
    .hint = move the goal into the piece's row or column, or free the piece
blocks-walled-off = walls keep { $piece } from its goal
blocks-two-parts = the piece { $piece } is in two parts
    .hint = join them, or give this part a letter of its own
blocks-too-many = there are over { $most } pieces
    .hint = join some, or remove them
blocks-no-goal = the goal shows no piece
    .hint = draw at least one piece where it must end
blocks-goal-unknown = the goal shows { $piece }, which is not on the board
    .hint = use the same letter as in `start`
blocks-goal-shape = { $piece } has another shape in the goal
    .hint = pieces slide, but never turn or stretch
blocks-goal-wall = the start and the goal disagree about a wall here
    .hint = walls never move
blocks-strange-cell = `{ $letter }` is not a kind of cell
    .hint = use a letter or digit for a piece, . for empty and # for a wall
