lab-game-over = The game is over. Step back, or start another, to look inside a position.

## All four

lab-all-four = All four, side by side
    .asking = Asking each of them…
    .note = Each frames its choice. On the board, perfect play rejects the grey cells. A seated agent is asked with its own model and options.
lab-sound = ✓ { $move } keeps the result
    .loses = ✗ { $move } loses
    .only-draws = ✗ { $move } lets the win slip
lab-figures = Figures
    .minimax = Exact results: 1 wins, 0 draws, -1 loses
    .qlearning = Q values, learnt by playing
    .mcts = Share of the visits
    .network = Softmax
    .network-early = Softmax, after one epoch

## Q-learning

lab-qlearning = Q is the reward that the side to move expects from a move, shrunk by γ for each turn of waiting.
lab-update = One update
    .ends = { $move } ends the game, with reward { $reward }. There is no next Q.
    .reply-ends = After { $move }, the reply { $reply } ends the game, with reward { $reward }.
    .goes-on = After { $move } and the reply { $reply }, no reward yet. The best next Q is { $next }.
    .formula = Q ← (1 − α) Q + α (reward + γ max Q′)
    .apply = Apply
    .forget = Forget
    .restore = Restore
    .note = A trained value no longer moves. Press Forget, then update moves near the end of a game and step back: the reward travels towards the start. This is a copy, and the agent keeps its table.

## The network

lab-network = Inside the network
    .says = With no search, the network gives { $move } the highest chance: { $share }.
    .early = Show the early network
    .note = The board goes in at the left, and the softmax comes out at the right. Brighter units are more active. The lines are the connections that did most for the likeliest cell.
    .taken = Softmax on taken cells
lab-layers = Units in each layer

## Training

lab-train = Train
lab-train-again = Train again
lab-pause = Pause
lab-go-on = Go on
lab-start-over = Start over
lab-play-it = Challenge
    .seated = The model plays { $side } as it is now. You can go on training it afterwards.
lab-save = Save
lab-load = Load
lab-untrained = It knows nothing yet. Press Train, and watch the curves.
    .first = Train or load a model first.
lab-settings = Settings
    .note = Pause to change a setting. The seed, the layers and what is held out need a fresh start.
lab-alpha = α, step size
lab-gamma = γ, discount
lab-exploration = Exploration
lab-episodes = Episodes
lab-epochs = Epochs
lab-learning-rate = Learning rate
lab-hidden-layers = Hidden layers
lab-units = Units in layer { $layer }
lab-held-out = Held out
lab-studied = Studied
lab-seed = Seed
lab-until-faultless = Stop once it makes no mistake
lab-slowed = Slow enough to watch
lab-positions-right = Positions answered correctly
lab-loss = Loss
lab-against-random = Against random
lab-against-perfect = Against perfect play
lab-won = Won
lab-drawn = Drawn
lab-lost = Lost

## Tournament

tournament = Tournament
    .about = Every agent plays every other from this level's position, and they take turns to move first. The ratings appear here as the games are played.
    .open = Players and results
tournament-start = Start
tournament-clear = Clear
tournament-other-level = These games are on the board of another level.
tournament-progress = { $played } of { $planned } games
tournament-forfeit = A game was forfeited: { $cause }
tournament-games = Games for each pair
tournament-random-moves = Random opening moves
tournament-players = Players
tournament-add = Add a player
tournament-remove = Remove this player
tournament-elo = Elo
    .note = Measured from the mean of these players. The bars are 95% intervals.
tournament-totals = Totals
    .note = % is the share of the points, with half for a draw. ms is the mean time for a move.
tournament-head-to-head = Row against column, in %
