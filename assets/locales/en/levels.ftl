levels-cannot-write = Recreo writes levels as .ron or .json, and Hex games as .sgf too
levels-bad-json = this is not a level in JSON: { $cause }
profile-damaged = Recreo goes on with all of it that could be read. A whole copy is kept as { $copy }, which Settings lists
profile-no-home = there is no home folder to keep it in; set RECREO_HOME
levels-own-folder = Your own levels go in { $folder }
columns-levels =
    .level = level
    .name = name

## The checker

check-standing = { $standing ->
        [sound] ok
        [undecided] FAILS: it reads well, but was not proved in time; give it more with --time
        [flawed] FAILS: it is not what it claims to be
       *[broken] FAILS: it cannot be read
    }
check-summary = { $passed } of { $files } files pass.
check-empty-folder = there are no level files in this folder
check-in-list = Puzzle { $number }: { $finding }
verdict-over = The game is already over, after { $moves } moves.
verdict-open = { $side } is to move, with { $moves } to choose from.
verdict-result = { $result ->
        [win] { $side } wins by force, starting with { $move }.
        [draw] Best play draws; { $side } can start with { $move }.
       *[loss] { $side } loses against best play.
    }
verdict-can-be-met = The challenge can be met. { $result }
verdict-cannot-be-met = The challenge cannot be met. { $result }
verdict-undecided = The challenge was neither proved nor refuted in { $seconds } s.
verdict-unfinished = The time ran out before it had all been tried.
verdict-finders = These agents start well: { $agents }.
verdict-failers = These agents go wrong at once: { $agents }.

## Limits

limit-lines = the file is over the limit of { $most } lines
limit-beside-map = the file is over the limit of { $megabytes } MB, not counting a maze's # and .
limit-values = the file is over the limit of { $most } values
limit-row = this line is over the limit of { $most } bytes
replay-bad-variation = this variation leaves after { $after } moves, but the line before it has only { $moves }
