## A student's Python file

agent-python = Your Python file
    .idea = Calls a function or a class in a file of yours. Recreo supplies the rules, and counts the work.
    .guarantees = Whatever your code gives. Its moves are checked.
    .cost = Whatever your code takes, up to its limits of time and memory.
    .weakness = It loses if it raises an error, runs out of time or plays illegally.
option-file = The Python file, or the file of cards
option-function = The function or class to call, if it has a name of its own
option-startup = Longest time to load the file, with its imports
option-watch = How many of its nodes to note for the Lab's tree
option-log = A file for what it prints

python-missing = { $cause }. Install Python 3.9 or later, or set RECREO_PYTHON to where it is
python-too-old = { $program } is Python { $version }
python-does-not-start = { $python } could not start Recreo's kit, so no student is at fault: { $cause } { $words }
python-no-scratch = the temporary folder cannot be written: { $cause }
python-stopped = { $file } was stopped or killed before it answered
python-disk-full = { $file } found the disk full
python-unclear = it is unclear which of these is the player: { $names }. Call that class `SmartPlayer`, or leave only one
python-no-file = there is no file { $file }
python-at-line = { $file }, line { $line }: { $cause } · `{ $code }`
python-in-file = { $file }: { $cause }
python-time = it ran past its { $seconds } s
python-startup = it took over { $seconds } s to load; keep other work under `if __name__ == "__main__":`
python-memory = it needs over { $megabytes } MB of memory
python-processes = it starts over { $most } processes, or its processes start more
python-no-function = it does not define { $names }
python-no-player = it defines neither `choose(game)` nor a class with `play(self, board)`
python-not-a-move = it returned { $value }, and not one of `game.legal_moves()`
python-not-a-cell = it returned { $value }, and not a `(row, column)` on the board
python-not-a-direction = it returned { $value }, and not "up", "right", "down" or "left"
python-not-a-number = the heuristic returned { $value }, and not a number
python-not-moves = it returned { $value }, and not a list of moves
python-illegal-step = { $file }: step { $step } of the solution cannot be taken: { $cause }
python-unfinished = { $file }: { $steps ->
        [one] its one move does not end at the goal
       *[other] its { $steps } moves do not end at the goal
    }
python-chose = { $positions ->
        [0] { $file } chose { $move }.
        [one] { $file } chose { $move }, after 1 position.
       *[other] { $file } chose { $move }, after { $positions } positions.
    }
python-overestimate = h = { $h } here, but { $steps ->
        [0] this is the goal
       *[other] { $game ->
            [maze] a route of cost { $steps } reaches the house
           *[other] { $steps ->
                [one] 1 step solves it
               *[other] { $steps } steps solve it
            }
        }
    }: the heuristic is not admissible.
python-after-moves = { $moves ->
        [0] At the start,
        [one] After 1 move,
       *[other] After { $moves } moves,
    } { $cause }
python-uncounted = Uncounted: the solution passes through states that `problem.successors` never produced.
puzzle-solved-longer = Solved in { $steps } steps, but the shortest solution has { $shortest }.
puzzle-label-longer = too long (best { $shortest })
puzzle-label-some-longer = { $solved }, { $longer } too long
puzzle-label-uncounted = uncounted
maze-rule-expanded = The program expands a cell
    .why = The program expands this cell, which it reached at a cost of { $steps }.
maze-loop-habit = She seems to repeat these { $steps } steps for ever.

## In the window

python-needs-file = Name your file, or drop it on the window.
python-saved = The file was saved, so it runs again.
python-followed = Each time that you save the file, it runs again.
python-nothing-to-call = { $file } defines no `search`, `heuristic`, `step`, `choose` or `minimax`, and no class with `play`.
lab-outside =
    .begin = These are the positions that the program makes, in its own order. Press Step to see the first.
    .tried = It tries { $node }, at depth { $g }.
    .estimated = It expands { $node }, where g + h is { $g } + { $h } = { $f }.
    .costly = It expands { $node }, reached at a cost of { $g }.
    .plays = plays { $move }
    .unseen = { $chose } It made no positions with after, place_piece or result, so it has no tree.
    .no-tree = This program expands no states, so it has no tree. Watch it on the board.
