## Seats in a file

seat-fault = Seat { $number }: { $cause }.
seat-over-limit = `{ $seat }` may take more than 1 GB or a minute a move, and is held to that unless the player agrees
seat-no-model = there is no file `{ $model }`
seat-too-many = The file lists { $found } seats, and the game has { $seats }.
seat-question = This file seats { $seats }, which may take more than 1 GB or a minute a move.
    .title = A demanding agent
    .typed = Allow it? (y/n)
    .hold = Keep the limits
    .allow = Allow it
    .held = It is held to those limits. To lift them, name the agent with --first, --second or --agent.
limit-text = this text is over the limit of { $most } characters
limit-options = an agent takes at most { $most } options

## Stopping early

label-warning = warning
cli-interrupted = Stopped early: these are the results so far.

## Other people's files

file-unknown-format = this is not a format that Recreo knows
    .hint = it reads levels in RON and JSON; mazes as a grid of characters, a table, a drawing of walls, Moving AI, Pac-Man, pyamaze, mms .num, .maz, PNG, JPEG or BMP; sliding puzzles as numbers; Blocks as a grid of letters; Rush Hour; and Hex as SGF or a link to HexWorld or trmph
reading-list = { $list }, { $next }
reading-warning = warning: { $cause }
reading-no-second = --goal second needs two boards, and the file has { $boards }
cli-expected-goal = expected gap-last, gap-first, spiral, second or a file
photo-unknown = this is not a PNG, JPEG or BMP picture
photo-damaged = this is not a readable picture: { $cause }
photo-too-large = the picture is over the limit of { $most } million pixels, or { $side } a side

maze-reading = read as { $form }, { $rows } × { $columns }: { $legend }
maze-reading-symbol = { $symbols } { $meaning }
maze-reading-ends = from { $start } to { $house }
maze-form =
    .characters = a grid of characters
    .doubled = a grid drawn two or three characters to a cell
    .table = a table
    .pac-man = a Pac-Man layout
    .moving-ai = a Moving AI map
    .drawing = a drawing of walls
    .mms = an mms list of walls
    .pyamaze = a pyamaze list of cells
    .maz = a micromouse .maz
    .picture = a picture of a maze
maze-role =
    .wall = wall
    .path = path
    .start = start
    .house = house
    .mud = mud
maze-legend-expected = expected parts such as wall=0, each for one of { $roles }
maze-legend-absent = --legend names `{ $symbol }`, and the file's symbols are: { $symbols }
maze-legend-needless = this format draws its walls, so it takes no --legend
maze-import-strange = `{ $cell }` has no meaning here: give it one with --legend
maze-import-legend = the two common symbols are taken for wall and path, and two rare ones for the ends; for any other, write for example --legend path=o
maze-import-blank-picture = the picture is all of one colour
maze-import-no-grid = no grid can be made out in this picture; it must show a maze of square tiles or straight walls, upright, with nothing else around it
maze-import-pyamaze-line = expected `"(row, column)"` from 1, and then 0 or 1 for each of four sides
maze-import-pyamaze-gap = the cell ({ $row }, { $column }) is not listed
maze-import-scenario-line = expected `bucket map width height x y x y length`, with the same map on every line
maze-import-scenario-map = the map `{ $map }` is not beside this file
maze-doubt-wall = `{ $wall }` is taken for the wall, and it could be `{ $path }`; settle it with --legend wall={ $wall } or --legend wall={ $path }
maze-doubt-symbol = `{ $symbol }` is read as { $taken }, and it could be { $other }; if so, give --legend { $role }={ $symbol }
maze-doubt-twins = both ends have the same mark, so the first is taken for the start; --start and --house settle it
maze-doubt-corners = no ends are marked, so it runs from the top left corner to the bottom right; --start and --house settle it
maze-doubt-numbers = the line `{ $line }` is not read; if it gives the ends, pass them as --start and --house, counted from 1
maze-doubt-empty-line = an empty line inside the map is left out; if it is a road, fill it with spaces
maze-doubt-unclear = the picture is partly wall and partly path in { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }; `recreo render` shows how it was read
maze-doubt-fine-grain = no grid of cells can be made out, so corridors are several squares wide, and steps count those squares
maze-doubt-scenario-cut = only the first { $most } of its { $listed } problems are read

tiles-reading = read as { $count ->
        [one] a sliding puzzle
       *[other] { $count } sliding puzzles
    }, { $rows } × { $columns }, { $goal }
    .named = towards { $goal }
    .second = with its goal beside it
    .file = towards the board in { $file }
tiles-doubt-goal = the second board is taken for the goal of the first; --goal second confirms that, and --goal gap-last makes them two puzzles
tiles-doubt-list = the two boards are taken for two puzzles; if the second is the goal of the first, give --goal second

blocks-reading = read as Blocks, { $rows } × { $columns }, with { $pieces } pieces
blocks-reading-rush = read as Rush Hour, { $rows } × { $columns }: each piece keeps to its axis, and { $piece } must reach the right edge
    .drawn = read as Rush Hour with its goal drawn: each piece keeps to its axis
blocks-doubt-rush = Rush Hour is usually 6 × 6; if these pieces slide freely, draw the goal below the board, or give --goal FILE
blocks-doubt-klotski = no goal is drawn, so { $piece } must reach the middle of the bottom, as in Klotski; for another, draw it below the board, or give --goal FILE
blocks-import-no-goal = this looks like Blocks, but it has no goal: draw one below the board after an empty line, or give --goal FILE

hex-reading = read as Hex in SGF, size { $size }: stones set up { $stones }, moves { $moves }, variations { $variations }
hex-reading-link = read as a link to a game of Hex
hex-doubt-folded = the game has a pass or a set-up after { $moves ->
        [one] its first move, which is kept as a stone
       *[other] its first { $moves } moves, which are kept as stones
    } of the starting position
hex-doubt-lost = { $lines ->
        [one] one line is
       *[other] { $lines } lines are
    } cut short or left out: after the end of the game, past a limit, or a variation with a pass, a set-up or an illegal move
record-no-comment = The record has no comment on this position.
hex-ending =
    .resigned = resignation
    .time = time ran out
    .forfeit = forfeit
    .unsaid = so the record says

## Mending a reading in the window

mend-title = How this file was read
mend-open = Check the reading
mend-play = Play it
mend-symbols = What each symbol means
mend-space = space
mend-cells = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
mend-ends = A click on the map puts
mend-needs-ends = The file does not show both ends of the maze. Click on the map to place them.
mend-start = The start
mend-house = The house
mend-flags = In the terminal: { $flags }
mend-which = One of { $count } in the file
mend-goal = As the file suggests
    .second = The second board
mend-role =
    .wall = Wall
    .path = Path
    .start = Start
    .house = House
    .mud = Mud
