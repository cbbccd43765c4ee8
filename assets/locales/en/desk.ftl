## Write an agent

write-agent = Write an agent

desk-example =
    .walker = A walker
    .search = A search
    .heuristic = A heuristic
    .player = A player
desk-example-about =
    .walker =
        Caperucita keeps her left hand on the trees.
        `step` is called for each step: `senses.facing` is the way that she faces, and `senses.open` the ways that have a path.
        Try her right hand.
        Can you get her away from "The pillar"?
    .search =
        Breadth-first search.
        `problem.successors(state)` gives each `(state, move, cost)` that is one step away.
        Change `popleft` to `pop`, and it goes depth first.
        Can you make it go round the mud?
    .heuristic =
        A* asks how far each state is from the goal.
        `state` is the tiles in reading order, with 0 for the gap, in rows of `problem.columns`.
        This counts the misplaced tiles.
        Add up their distances, and A* will expand far fewer nodes.
    .player =
        It wins if it can, and otherwise plays at random.
        `game.after(move)` is the next position, and its `outcome` is the winner, 0 for a draw, or None.
        Can you make it block its rival?

desk-group =
    .examples = Examples
    .assignments = Assignments
    .kept = Yours
desk-panel =
    .choose = What to write
    .task = Task
    .code = Code
    .grade = Grade
    .run = Run
    .check = Check
    .stop = Stop
    .watch = What to run
    .stage = Watch
    .download = Download
    .more = More
    .open = Open a file…
    .start-again = Start again
    .close = Close
    .edit = Open in my editor
    .show = Show me
    .line = Line
    .printed = What your code printed
    .given = Comes with the assignment, and runs with your code
    .unchecked = Press Check for the grade and the feedback that your teacher's Recreo would give.
    .outdated = Your code has changed since this check.
    .starting = Starting Python…
    .running = Running…
    .indent = Indent
    .dedent = Unindent
    .undo = Undo
desk-checking = Checking question { $number } of { $questions }…
desk-follows = Each time that you save it, it runs.
desk-awaits-run = It came with code of its own. Read that, and then press Run.
desk-old-code-kept = The code that was here is kept as { $file }.
desk-no-editor = No editor could be started. Open { $file } in your own, or name one in RECREO_EDITOR.
desk-too-long = is over { $kilobytes } kB, which is more than the editor takes
hand-out-bad-name = "{ $name }" is not a plain name for a file beside an assignment
browser-no-python = Python could not be fetched or started: { $cause }. Check your connection, and try again
browser-python-is-written = In a browser, choose More › Write an agent.
