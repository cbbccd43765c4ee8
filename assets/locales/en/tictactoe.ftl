tictactoe-aim = Make a line of three
tictactoe-not-a-cell = `{ $move }` is not a cell: type a letter from a to i, or a digit from 1 to 9

## Agents

tictactoe-minimax = Minimax
    .idea = Searches the whole game tree once, supposing that each side makes its best move, and keeps the results in a table.
    .guarantees = It never loses, and wins by the shortest way. Among draws it takes the move with the most wins below it.
    .cost = The tree has 549,946 nodes, but only 4,520 different positions need a move.
    .weakness = It needs the whole tree, which no larger game allows.
tictactoe-qlearning = Q-learning
    .idea = Keeps a value for each move of each position, and nudges it after every game that it plays against itself. It plays the highest value.
    .guarantees = Given enough games and exploration, the values tend to those of perfect play.
    .cost = About 100,000 games to train, then one lookup a move.
    .weakness = It learns nothing about one position from another, not even from its mirror image.
tictactoe-network = Neural network
    .idea = Nine inputs feed layers of units, and a softmax over the cells says how much it likes each. It learnt from moves marked by minimax, and plays from its weights alone.
    .guarantees = None in general. The shipped one has been checked in every position.
    .cost = A few dozen passes over the positions to train, then some 5,000 multiplications a move.
    .weakness = It needs a teacher, and is as sure of its mistakes as of its right answers.
tictactoe-network-early = Early network
    .idea = The same network, stopped after one pass over the positions.
    .guarantees = None.
    .cost = Some 5,000 multiplications a move.
    .weakness = It often fails to block, or to finish its own line.
option-model = A model file made by `recreo train`, in place of the shipped one
tictactoe-minimax-wins = { $count ->
        [one] { $move } wins at once.
       *[other] { $move } wins in { $count } moves, whatever the reply.
    }
tictactoe-minimax-loses = Every move loses to best play, and none holds out longer than { $move }.
tictactoe-minimax-blocks = { $move } blocks a line and holds the draw.
tictactoe-minimax-draws = { $move } draws, and of the drawing moves it has the most wins below it: { $wins }.
tictactoe-minimax-dead-draw = { $move } draws, and no win is left for me.
tictactoe-shallow-blocks = { $move } blocks a line.
tictactoe-shallow-threatens = { $move } threatens to make a line.
tictactoe-shallow-sees-nothing = { $move } seems as good as any, looking { $count ->
        [one] one move
       *[other] { $count } moves
    } ahead.
tictactoe-q-reason = { $count ->
        [one] { $move } has the highest Q value, { $value }.
       *[other] { $move } is one of { $count } cells with the highest Q value, { $value }.
    }
tictactoe-network-reason = { $move } is my likeliest legal cell, with { $share }% of the softmax.

## Models and training

model-foreign = this is not a model made by `recreo train { $learner }`
model-damaged = the model is damaged: it has { $found } bytes of weights, and should have { $expected }
train-no-from = this model is always trained from nothing: leave out --from
model-mismatched = this model is for `{ $found }`, not for `{ $needed }`
model-no-such-position = `{ $board }` is not an unfinished position; write nine cells, each X, O or a dot
model-position-repeated = the position `{ $board }` is given twice
model-wrong-value-count = this row should have { $needed } numbers, and has { $found }
model-wrong-unit-count = these layers and the nine outputs make { $needed } units, but `units` has { $found } rows
model-out-of-range = every number here must be from -{ $limit } to { $limit }
model-bad-shape = a network has 1 to { $layers } hidden layers, each of 1 to { $units } units
train-summary = { $rounds } { $learner ->
        [network] { $count ->
            [one] epoch
           *[other] epochs
        }
       *[other] { $count ->
            [one] episode
           *[other] episodes
        }
    }: { $right } of { $all } positions right
train-bench-held-out = With a fifth of the positions held out, the network is right on { $right } of them.
train-unknown = `{ $name }` cannot be trained; { $hint }
train-bad-layers = `{ $layers }` will not do as layers: { $rule }, as in 64x32
train-saved = Trained in { $seconds } s with seed { $seed }. Play it as the agent { $learner }:model={ $file }
columns-train = Training
    .agent = agent
    .episodes = episodes
    .epochs = epochs
    .right = positions right
    .beats-random = beats random
    .loses-to-random = loses to random
    .holds-perfect = draws with perfect
    .loss = loss
    .held-out = held out right
    .first-move = first move, ms
    .faultless = seeds with no fault
    .median-rounds = median rounds
    .median-seconds = median s
    .most-seconds = slowest s
