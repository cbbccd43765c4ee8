## Walking

maze-way-up = up
maze-way-right = right
maze-way-down = down
maze-way-left = left
maze-move-unknown = { $move } is not a step: write U, R, D or L
maze-move-blocked = { $move } is blocked by a tree
maze-walked-into-tree = at step { $step } the agent went { $way }, into a tree
maze-too-large-to-flood = flood-fill takes maps of up to { $most } cells
maze-ending-solved = arrived
    .why = She has reached her grandmother's house.
maze-ending-unsolvable = no route
    .why = She has ruled out every way: no path leads to the house.
maze-ending-gave-up = gave up
    .why = She gives up, with no house found and nothing proved.
maze-ending-loops = circles
maze-ending-failed = failed
maze-loop-hemmed-in = There are trees on all four sides: she would turn on the spot for ever.
maze-loop-island = Her hand is on an island of trees that the house does not touch. She would repeat these { $steps } steps for ever.
maze-loop-outer-wall = She has followed the whole wall around her, and the house does not touch it. She would repeat these { $steps } steps for ever.
maze-loop-same-count = She is back on the same cell with the same facing and count. She would repeat these { $steps } steps for ever.
maze-loop-falling-count = Each lap of { $steps } steps lowers her count, so it will never be 0 again: she is walking round the inside of a closed wall.

## Rules, and the reason that each gives

maze-reason-with-count = { $reason } My count is now { $count }.
maze-rule-corridor = Corridor: follow it
    .why = There is only one way on, so I go { $way }.
maze-rule-deadend = Dead end: turn back
    .why = This is a dead end, so I turn back.
maze-rule-chance = Junction: any way but back
    .why = I remember nothing, so I pick at random: { $way }.
maze-rule-seekwall = No wall yet: walk straight
    .why = My hand touches no tree yet, so I walk straight on.
maze-rule-meetwall = Tree ahead: put a hand on it
    .why = A tree is ahead. I turn to put my hand on it, and go { $way }.
maze-rule-handside = Hand side open: turn there
    .why = The wall opens on my hand's side, so I turn with it and go { $way }.
maze-rule-ahead = Else go ahead
    .why = My hand is on the wall and the way ahead is open.
maze-rule-otherside = Else take the other side
    .why = There are trees at my hand and ahead, so I go { $way }.
maze-rule-back = Else turn back
    .why = There are trees on three sides, so I turn back.
maze-rule-favourite = Count 0: go the favourite way
    .why = My count is 0, so I leave walls alone and go { $way }.
maze-rule-turnaway = Blocked: turn away and count
    .why = A tree blocks my favourite way, so I turn away from my hand and go { $way }.
maze-rule-newjunction = New junction: any unmarked way
    .why = This junction is new to me. I mark an unmarked way and go { $way }.
maze-rule-oldjunction = Old junction, new way: go back
    .why = I have been here before, so this corridor closes a loop. I mark it twice and go back.
maze-rule-unmarked = Else take an unmarked way
    .why = I am back at this junction, and one way is still unmarked: I go { $way }.
maze-rule-retreat = Else one mark, never two
    .why = Every way here has been tried, so I leave by the one with a single mark: { $way }.
maze-rule-unexplored = New path beside me: take it
    .why = I have never stood on the path beside me, so I go { $way }.
maze-rule-return = Else head for the nearest one
    .why = Nothing is new here. By my own map the nearest unexplored path is { $steps } steps away.
maze-rule-downhill = Step to a lower number
    .why = If no other tree is in the way, the house is { $steps ->
        [one] one step
       *[other] { $steps } steps
    } away. I go { $way }.
maze-rule-reflood = Blocked: flood again, then step
    .why = A tree spoils my route, so I flood the map again. My number is now { $steps }, and I go { $way }.
maze-rule-oldest = Examine the oldest frontier cell
    .why = This cell, at distance { $steps }, has waited longest. Its new neighbours join the frontier.
maze-rule-cheapest = Examine the cheapest frontier cell
    .why = This cell is the cheapest to reach, at a cost of { $steps }. Its neighbours join the frontier.
maze-rule-promising = Examine the lowest cost + guess
    .why = This cell promises most: { $steps } so far + at least { $guess } to go = { $total }.
maze-rule-followroute = House found: walk the route
    .why = I follow the route that I found: { $steps } to go.

## Agents

option-toward = Her favourite direction; without it, the way that she first faces
option-release = When she lets go of a wall: at a count of 0, or whenever she faces her favourite way, which can trap her
maze-agent-random = Random
    .idea = Blind. Follows each corridor, and picks at random at a junction.
    .guarantees = Arrives in the end if there is a route, with no bound on the steps.
    .cost = No memory.
    .weakness = Walks the same paths again and again, and can never tell that there is no route.
maze-agent-left-hand = Left hand
    .idea = Blind. Keeps her left hand on the wall.
    .guarantees = Arrives if the house touches the wall that she follows, as in any perfect maze.
    .cost = No memory but whether she has found a wall.
    .weakness = Circles for ever round a pillar, and never visits an island.
maze-agent-right-hand = Right hand
    .idea = Blind. Keeps her right hand on the wall.
    .guarantees = { maze-agent-left-hand.guarantees }
    .cost = { maze-agent-left-hand.cost }
    .weakness = { maze-agent-left-hand.weakness }
maze-agent-tremaux = Trémaux
    .idea = Blind. Marks a corridor's mouth each time she passes it, and never takes one with two marks.
    .guarantees = Arrives or proves that there is no route, and walks no stretch more than twice.
    .cost = Up to two marks at each mouth.
    .weakness = Retraces whole corridors, and is slow in a clearing, where every cell is a junction.
maze-agent-pledge-left = Pledge, left
    .idea = Blind. Walks her favourite way, and follows a wall with her left hand until her turns add up to 0.
    .guarantees = Gets from any inner island to the outer wall.
    .cost = One counter.
    .weakness = Misses a house in an inner ring.
maze-agent-pledge-right = Pledge, right
    .idea = Blind. Walks her favourite way, and follows a wall with her right hand until her turns add up to 0.
    .guarantees = { maze-agent-pledge-left.guarantees }
    .cost = { maze-agent-pledge-left.cost }
    .weakness = { maze-agent-pledge-left.weakness }
maze-agent-explorer = Explorer
    .idea = Blind. Maps what she has sensed, and heads for the nearest unexplored path.
    .guarantees = Arrives or proves that there is no route.
    .cost = A map of every cell sensed, and a search of it at each dead end.
    .weakness = Has no idea where the house is, so she may try it last.
maze-agent-flood-fill = Flood fill
    .idea = Knows where the house is, but not the paths. Numbers each cell by its distance, hoping for no more trees, and walks downhill.
    .guarantees = Arrives or proves that there is no route.
    .cost = A number for every cell, mended at each new tree.
    .weakness = Is lured into every dead end that points at the house.
maze-agent-bfs = BFS (sees the map)
    .idea = Sees the map. Examines cells in order of distance, and then walks the route found.
    .guarantees = A shortest route, or proof that there is none.
    .cost = Examines every cell that is nearer than the house.
    .weakness = Needs the map, spreads in all directions alike, and takes no account of mud.
maze-agent-ucs = Uniform cost (sees the map)
    .idea = Sees the map. Examines cells in order of what it costs to reach them, where a step into mud costs 3.
    .guarantees = A cheapest route, or proof that there is none.
    .cost = Examines every cell that is cheaper to reach than the house.
    .weakness = Needs the map, and has no idea which way the house lies.
maze-agent-astar = A* (sees the map)
    .idea = Sees the map. Examines first the cell with the least cost so far plus steps left if there were no trees.
    .guarantees = { maze-agent-ucs.guarantees }
    .cost = A priority queue; it examines no more cells than BFS.
    .weakness = Needs the map, and gains little where the route leads away from the house.

## Levels

maze-legend = a map has # for forest, . for path, ~ for mud, 2 to 9 for a path that costs that much, S for the entrance and E for a house
maze-too-large = the map is { $rows } × { $columns }, over the limit of { $most } a side
maze-row-uneven = this row has { $found } cells, and the others have { $expected }
    .hint = make every row the same length, filling with #
maze-strange-cell = `{ $cell }` is not a kind of cell
maze-second-entrance = this is a second entrance
    .hint = keep one S, and write . for the other
maze-too-many-houses = a map may have up to { $most } houses
maze-no-entrance = the map has no entrance
    .hint = write S where Caperucita starts
maze-no-house = the map has no house
    .hint = write E where her grandmother lives
maze-verdict-route = solvable: the shortest route has { $steps ->
        [one] one step
       *[other] { $steps } steps
    }
maze-verdict-no-route = no path leads to a house; if that is meant, add `solvable: false`
maze-verdict-no-route-as-meant = no path leads to a house, as the level says
maze-verdict-route-not-meant = the level says `solvable: false`, but there is a route of length { $steps }
maze-verdict-cheapest = with its mud, the cheapest route costs { $cost }
maze-verdict-none-circle = no agent circles for ever
maze-verdict-circle = circling for ever: { $agents }
maze-verdict-agents-untried = the time ran out before every agent had walked it

## Other formats

maze-import-no-cells = there is no maze in this file
maze-import-same-ends = the entrance and the house are the same cell
maze-end-outside = { $place } is outside the map, which has { $rows } rows and { $columns } columns, counted from 1
maze-end-on-tree = { $place } is a tree; rows and columns count from 1 at the top left, walls included
maze-import-moving-ai-header = a MovingAI map starts with the lines `type`, `height N`, `width N` and `map`
maze-import-row-count = the map has { $found } rows, and its header says { $expected }
maze-import-posts = the posts do not line up here: lines of posts and walls must alternate with lines of cells, all of one width
maze-import-list-line = expected `x y north east south west`, with 0 or 1 for each wall
maze-import-list-gap = the cell at x = { $x }, y = { $y } is not listed

## Generating

option-maze-size = a maze has from { $least } to { $most } rows and columns
maze-method-backtracker = Backtracker
    .idea = Tunnels on at random, and backs up from each dead end. Long, winding corridors.
maze-method-prim = Prim
    .idea = Joins a random cell of the frontier to the maze. Many short dead ends.
maze-method-kruskal = Kruskal
    .idea = Opens hedges in random order, wherever that joins two separate pieces.
maze-method-wilson = Wilson
    .idea = Wanders at random until it meets the maze, rubbing out its own loops. Every maze is equally likely.

## Outside programs

maze-rule-told = The program chooses
    .why = The program sends me { $way }.
maze-external-bad-answer = `{ $program }` answered `{ $answer }`; expected up, right, down, left, label, unsolvable or give-up. Write notes to standard error
maze-mms-needs-micromouse = an mms program needs a micromouse maze: an odd number of rows and of columns, and the start in the bottom left cell
maze-mms-half-steps = `{ $program }` sent `{ $command }`: half steps, diagonals and 45° turns do not fit this grid

## Results

maze-solve-title = { $level }, walked by { $agent } (seed { $seed })
maze-solve-steps = Steps: { $steps }. Shortest route: { $shortest }.
maze-solve-steps-no-route = Steps: { $steps }. There is no route.
maze-solve-cost = Cost: { $cost }. Cheapest route: { $cheapest }.
maze-solve-coverage = Different cells: { $distinct } of { $open }, a coverage of { $coverage } %.
maze-solve-long-walk = The walk is too long to print here; --json lists every move.
maze-compare-map = { $open } path cells, shortest route { $shortest }
maze-compare-fresh = a new maze for each run
maze-compare-fresh-usage = to compare on generated mazes, write `recreo compare maze --fresh` and then the generator's flags
maze-compare-title = { $level }: { $map }; { $runs ->
        [one] one run
       *[other] { $runs } runs
    } from seed { $seed }
maze-some-arrived = arrived { $solved }/{ $runs }
maze-mean = mean
maze-mean-without-random = without random
columns-maze =
    .cost = cost
    .agent = agent
    .outcome = outcome
    .steps = steps
    .deviation = ± sd
    .range = range
    .distinct = distinct
    .coverage = coverage
maze-bench-scale = Trémaux on mazes with no solution
columns-maze-scale =
    .size = size
    .read = read (s)
    .steps = steps
    .walk = walk (s)
    .speed = million steps/s
maze-bench-blind = Mean steps over { $mazes } mazes with loops; a failed walk counts as the step limit
columns-maze-blind =
    .agent = agent
    .inside = house inside
    .edge = house on the edge
    .failed = failed
