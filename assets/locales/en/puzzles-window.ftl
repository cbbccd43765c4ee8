## Controls

puzzle-solver = Solver
puzzle-solve = Solve from here
puzzle-take-over = Stop, and let me play
puzzle-watch = Watch the search
    .help = Shows each node that the search takes, before its solution. The timeline steps through them.
puzzle-skip = Skip the search
puzzle-longer = Find a longer solution
puzzle-rows = Rows
puzzle-columns = Columns
puzzle-start = Start
puzzle-goal = Goal
puzzle-meant-solvable = Meant to be solvable
puzzle-key-solver = Hand over to the solver, or take back
puzzle-key-arrows = Arrows
puzzle-metric =
    .moves = moves
    .fewest = best possible
    .steps = steps
    .time = time
    .nodes = nodes
puzzle-solved-above = Solved in { $steps } steps. The fewest possible is { $fewest }.
puzzle-hint-thinking = Looking for the best move…
puzzle-compare = Experiment
    .title = The searches, side by side
    .position = This puzzle
    .file = A file of puzzles…
    .note = Each search has { $seconds } s for a puzzle.
    .totals = { $count ->
        [one] One puzzle
       *[other] Totals over { $count } puzzles
    }
puzzle-compare-none = it holds no puzzle of this game

## Watching a search

puzzle-idle = Your move. Ask for a hint, or let a search solve it and see how it thinks.
puzzle-searching = { $agent } is searching…
puzzle-found-shortest = { $agent } found a shortest solution
puzzle-found = { $agent } found a solution
puzzle-building-share = Building tables, once: { $percent }%
puzzle-node = The search is at node { $number }: { $costs }
puzzle-frontier = frontier
puzzle-frontier-plot = Frontier, by nodes expanded
puzzle-why =
    .oldest = I took the node that has waited longest, at depth { $g }.
    .both-ends = I search from both ends. I took the oldest node on one side, at depth { $g } from its end.
    .newest = I took the newest node, at depth { $g }.
    .nearest = I took the node that looks nearest the goal: h is { $h }.
    .cheapest = I took the node with the least g + h, which is { $f }.
    .deepened = I start from the root, with the lowest bound not yet ruled out.
    .cut-off = { $taken } Its children are all past the bound.
    .all-seen = { $taken } I had seen all its children.
    .in-beam = I took the most hopeful node left in this layer of the beam: h is { $h }.
    .anytime = I keep my best solution, and look for a shorter one with a wider beam each time.
    .rows = I place one tile or pair at a time, and never touch it again.

## The sliding puzzle

tiles-in-order = In order
tiles-not-in-order = Not in order
tiles-reset = Reset
tiles-random = Random
tiles-solve-bfs = Solve BFS
tiles-solve-dfs = Solve DFS
tiles-own-board = { $rows } × { $columns }
tiles-key-click = Slide a tile, or a run, towards the gap
tiles-key-arrows = Slide a tile that way
tiles-face = Tiles show
    .numbers = Numbers
    .forest = The forest
    .owl = The owl
    .harbour = The harbour
    .own = A PNG of yours…
tiles-goal =
    .gap-last = Gap last
    .gap-first = Gap first
    .spiral = Spiral
    .own = Your own
tiles-arrange = Arrange
    .help = Click two cells to swap them. Swapping two tiles turns a solvable puzzle into an unsolvable one, and back.

## Blocks

blocks-aim = Bring { $pieces } to { $count ->
        [one] its outline
       *[other] their outlines
    }
blocks-in-place = In place
blocks-key-drag = Drag
    .effect = Slide a piece as far as it will go
blocks-key-click = Choose a piece, then a free cell beside it
blocks-key-arrows = Slide a piece; choose the next
blocks-tool = Draw
    .piece = Piece
    .goal = Goal
    .wall = Wall
    .erase = Erase
    .piece-help = Drag from an empty cell to draw a piece, or from a piece to make it larger.
    .goal-help = Drag a piece to where it must end. Click it to remove its goal.
    .wall-help = Click or drag to build walls.
    .axis = Axis
    .axis-help = Click a piece to hold it to its row, again for its column, and again to free it.
    .erase-help = Click or drag to empty cells.
