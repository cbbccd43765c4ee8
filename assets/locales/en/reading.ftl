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
    .hint = it reads levels in RON and JSON; mazes as a grid of characters, a table, a spreadsheet, a drawing of walls, Moving AI, Pac-Man, pyamaze, mms .num, .maz, PNG, JPEG or BMP; sliding puzzles as numbers; Blocks as a grid of letters; Rush Hour; and Hex as SGF, a list of moves, or a link to HexWorld or trmph. A maze in many symbols needs --legend
foreign-format = this looks like { $format }, which Recreo does not read
    .sokoban = a level of Sokoban
    .bricks = a sliding-brick puzzle in numbers, with -1 for the way out
    .rush-exit = Rush Hour with a car P and its exit K outside the board
    .car-list = Rush Hour as a list of cars
    .shapes = Klotski with its pieces drawn as arrows
workbook-damaged = this spreadsheet cannot be read: { $cause }
workbook-too-large = the sheet is over the limit of { $most } cells, counted from A1
reading-list = { $list }, { $next }
reading-warning = warning: { $cause }
reading-no-second = the second board can be the goal only in a file of two, and this has { $boards }
reading-unread = { $read }. Not read: { $unread }
    .line = line { $line } (`{ $text }`)
    .more = and { $lines } more
    .sheet = the sheet `{ $name }`
reading-stray-line = this line looks like a board or one of its rows, and cannot be read as one
reading-first-only = { $file } holds { $count } levels, and this is the first; `recreo convert` gives each a file
reading-choice = give { $flags } for: { $meaning }
    .next =
        { $first }
        { $next }
reading-doubt-pair = the file's two boards may be a start and its goal, or two puzzles
reading-choice-second = a start and its goal
reading-choice-two = two puzzles
cli-expected-goal = expected gap-last, gap-first, spiral, second, a piece's letter or a file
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
maze-legend-absent = the legend names `{ $symbol }`, and the file's symbols are: { $symbols }
maze-import-flags = --legend says what any symbol means, as in wall=0,path=1,start=I,house=X,mud=m; --start and --house take ROW,COLUMN, counted from 1
maze-import-needs-ends = the file does not show where the maze starts or ends
maze-import-needs-start = the file does not show where the maze starts
maze-import-needs-house = the file does not show where the house is
maze-import-many-starts = the file marks more than one start
maze-import-tabs = a tab may stand for any number of cells: replace it with spaces
maze-import-no-walls = this table has no walls: write them in its cells, whose colours are not read
maze-import-blank-picture = the picture is all of one colour
maze-import-no-grid = no grid can be made out in this picture; it must show a maze of square tiles or straight walls, upright, with nothing else around it
maze-import-pyamaze-line = expected `"(row, column)"` from 1, and then 0 or 1 for each of four sides
maze-import-pyamaze-gap = the cell ({ $row }, { $column }) is not listed
maze-import-scenario-line = expected `bucket map width height x y x y length`, with the same map on every line
maze-import-scenario-map = the map `{ $map }` is not beside this file
maze-doubt-wall = either `{ $one }` or `{ $other }` could be the wall
maze-doubt-symbol = it is not clear what `{ $symbol }` means here
maze-doubt-coordinates = this line may give the ends, and files differ over which number is the row and whether it counts from 0
maze-import-empty-line = this blank row may be a road or a slip
maze-doubt-margin = the blank cells round the map may be paths or a margin, and the best route depends on it
maze-choice-blanks = the blanks are left out
    .paths = the blanks are paths
maze-import-unclear = the picture is partly wall and partly path in { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }; it must show the maze alone, with no axes or writing
maze-doubt-fine-grain = no grid of cells can be made out, and corridors are several squares wide; to count steps in those squares, place both ends

tiles-reading = read as { $count ->
        [one] a sliding puzzle
       *[other] { $count } sliding puzzles
    }, { $rows } × { $columns }, { $goal }
    .named = towards { $goal }
    .second = with its goal beside it
    .file = towards the board in { $file }
tiles-doubt-tree = these numbers may be a game tree, or a puzzle whose gap is its highest number. For a tree, write `tree =` before them
tiles-choice-puzzle = a sliding puzzle
tiles-doubt-goal = the file seems to have a goal of its own, which is not titled as one
tiles-import-goals = the file has { $goals } goals for { $starts } puzzles
tiles-import-flags = --goal takes gap-last, gap-first, spiral, second or a file
tiles-choice-size = { $rows } rows of { $columns }

blocks-reading = read as Blocks, { $rows } × { $columns }, with { $pieces } pieces
blocks-reading-rush = read as Rush Hour, { $rows } × { $columns }: each piece keeps to its axis, and { $piece } must reach the right edge
    .drawn = read as Rush Hour with its goal drawn: each piece keeps to its axis
blocks-reading-klotski = read as Klotski: { $piece } must reach the middle of the bottom
blocks-doubt-piece = it is not clear which piece must get out
blocks-choice-piece = { $piece } must get out
blocks-import-full = no cell of this board is empty: write empty cells as `.`
blocks-import-flags = --goal takes a file with the goal drawn in it, or the letter of the piece that must get out
blocks-import-no-goal = this looks like Blocks, but it has no goal: draw one below the board, after an empty line

hex-reading = read as Hex, size { $size }: stones set up { $stones }, moves { $moves }, variations { $variations }
hex-import-flags = a list of moves is played on 11 × 11, unless --size gives another board, as in 13x13
hex-sgf-even-r = SGF knows only the rhombus, so other programs would show this even-r game as another position
    .flag = save it as .ron or .json; `recreo convert --even-r` writes SGF all the same, for Recreo alone
    .title = Save it as SGF?
    .cancel = Do not save
    .confirm = Save as SGF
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
mend-choose = Choose this
mend-again = Undo my choices
mend-symbols = What each symbol means
mend-space = space
mend-cells = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
mend-ends = A click on the map puts
mend-start = The start
mend-house = The house
mend-which = One of { $count } in the file
mend-goal = As the file suggests
    .second = The second board
mend-role =
    .wall = Wall
    .path = Path
    .start = Start
    .house = House
    .mud = Mud
