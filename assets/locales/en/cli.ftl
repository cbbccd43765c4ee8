## All commands

cli-stream-failed = standard input or output failed: { $cause }
cli-needs-two-players = this command is for tictactoe, ultimate and hex, not `{ $game }`
cli-needs-one-player = this command is for maze, tiles, blocks and gridworld, not `{ $game }`
cli-at-input-line = line { $line } of the input: { $cause }
cli-seed = To repeat this run, add --seed { $seed }
cli-wrote = Wrote { $file }.
compare-no-levels = there is no maze or puzzle here

## Mistakes in the command line

usage-mistake = { $cause }; { $hint }
usage-see-help = add --help to see what may follow
usage-unknown-command = there is no command `{ $name }`
usage-unexpected = `{ $argument }` is not expected here
usage-missing = this command also needs { $arguments }
usage-needs-value = { $argument } needs a value
usage-bad-value = `{ $value }` will not do for { $argument }: { $cause }
usage-too-few = { $argument } needs at least { $least } values
usage-repeated = { $argument } is given twice
usage-conflict = { $argument } cannot be used with { $other }

## move

cli-proof = { $proof ->
        [win] win
        [draw] draw
       *[loss] loss
    }
cli-move-cost = { $iterations } iterations in { $seconds } s
columns-move =
    .move = move
    .value = value
    .effort = effort
    .proven = proven
    .line = expected line

## match

match-forfeit = Game { $game }: { $agent } forfeits: { $cause }
match-lead = { $agent } scores { $score } ({ $low } to { $high }), a lead of { $elo } Elo ({ $elo_low } to { $elo_high }). Intervals are 95%.
match-ratings-note = Elo is measured from the mean of these players. Intervals are 95%.
columns-match =
    .agent = agent
    .wins = won
    .draws = drawn
    .losses = lost
    .score = score
    .time = ms a move
    .elo = Elo

## agents

agents-more = Options follow the name, as in mcts:iterations=5000. `recreo agents GAME` explains each agent and option.
columns-agents =
    .agent = agent
    .title = name
    .options = options
    .idea = Idea
    .guarantees = Guarantees
    .cost = Cost
    .weakness = Weakness

## render

render-bad-extension = --out must end in .png, .svg or .gif, or for a graph's table in .csv

## open and the menu

open-built-without-window = This Recreo was built without its window.
open-in-terminal = You can play here in the terminal instead.
cli-menu-which-game = Which game?
cli-menu-which-level = Which level?
cli-menu-who-plays = Who plays?
cli-menu-who-first = Who has the first side?
cli-menu-who-second = Who has the second side?
cli-menu-person = A person
cli-menu-leave = Leave
cli-menu-not-a-choice = `{ $answer }` is not on the list: type a number from 0 to { $last }.

## play

cli-play-two-seats = this game has two seats: use --first and --second, not --agent
cli-play-one-seat = this game has one seat: use --agent, not --first or --second
cli-play-notation =
    .gridworld = Type U, R, D or L to step up, right, down or left, and X to leave by an exit. She is the @. A step may slip.
    .maze = Type U, R, D or L to step up, right, down or left. Several may share a line: R R D.
    .tiles = Type the number of the tile to slide. Several may share a line.
    .blocks = Type a piece and a direction (U, R, D or L): AD slides A down.
    .tictactoe = Type a cell, from a to i.
    .ultimate = Type a board (A to I) and a cell (a to i): Ec is the top right of the centre board.
    .hex = Type a column and a row, such as b2.
cli-play-commands = { $seats ->
        [1] Also: moves, undo, restart, save FILE.ron, help, quit.
       *[other] Also: moves, hint, undo, restart, save FILE.ron, help, quit.
    }
cli-play-save-where = Name the file too: save game.ron
cli-play-solo-turn = Steps so far: { $steps }. Your move?
cli-play-two-player-turn = { $symbol } to move. { $aim }
cli-play-must-win = Challenge: the side to move must win.
cli-play-must-draw = Challenge: the side to move must at least draw.
cli-play-hint = Try { $move }. { $reason }
cli-play-solved = Solved in { $steps ->
        [one] one step.
       *[other] { $steps } steps.
    }
cli-play-wins = { $player } wins.
cli-play-drawn = It is a draw.
cli-play-forfeits = { $player } forfeits.
