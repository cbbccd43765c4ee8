## All commands

cli-stream-failed = standard input or output failed: { $cause }
cli-needs-two-players = this command is for tictactoe, ultimate and hex, not `{ $game }`
cli-needs-one-player = this command is for maze, tiles and blocks, not `{ $game }`
cli-expected-pair = expected two numbers from 1 up, such as { $example }
cli-at-input-line = line { $line } of the input: { $cause }
cli-seed = To repeat this run, add --seed { $seed }
cli-wrote = Wrote { $file }.
compare-no-levels = there is no maze or puzzle here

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
