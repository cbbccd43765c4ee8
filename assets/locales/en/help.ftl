## `--help`: a message for each command, and an attribute for each of its arguments.
## Arguments that several commands share are under `help-recreo`.

help-recreo = Five classic AI games, with agents that say why they act. With no command, opens the window.
    .jobs = Games or runs to do at once. The results are the same, unless an agent is timed
    .seed = Makes the run repeat
    .json = Prints one JSON object a line, and nothing else
    .lang = The language: en or es [default: the system's]
    .levels = One more folder of levels
    .start = A maze's entrance, counted from 1 at top left
    .house = A maze's house, counted from 1 at top left
    .goal = The goal of a puzzle in a text file [default: gap-last]
    .size = The shape of the puzzles in a list, if they are not square
    .method = How a maze grows: backtracker, prim, kruskal or wilson [default: backtracker]
    .steps = The length of a puzzle's shortest solution
    .loops = The share of a maze's inner hedges to open, such as 0.1 or 10% [default: 0]
    .unsolvable = Cuts every route to the house
    .house_on_edge = Puts the house on the far edge, and not inside the forest
    .target = A game, such as hex:size=7, or a level file
    .csv = Prints the table as CSV
    .paths = Level files, or folders of them
    .step_limit = Steps after which a walk through a maze is given up [default: 1,000 for each path cell]
    .first = Who moves first: human, or an agent
    .second = Who moves second
    .agent = Who plays a maze or a puzzle [default: human]
    .help = Shows this help
    .version = Shows the version
help-open = Opens the window on a game or a level
help-play = Plays a game or a level in the terminal
help-solve = Walks a maze or solves a puzzle
    .file = A maze or a puzzle, in any format that Recreo reads
    .agent = Who solves it, such as tremaux or idastar:heuristic=manhattan
help-compare = Runs several agents on mazes or puzzles
    .agents = An agent to run; repeat it for more [default: the game's usual ones]
    .runs = Runs of each agent on each level
    .fresh = With `maze` as the path, generates a new maze for each run, by --size and the four flags below
help-move = Shows an agent's choice in a position
    .agent = Who chooses, such as mcts:iterations=5000 [default: the strongest]
    .moves = Moves to play first, such as "Ec Ce"; with -, one position a line from standard input
help-match = Plays agents against each other; three or more play a round robin
    .agents = Two or more agents, such as mcts:iterations=5000
    .games = Games for each pair; the seats alternate
    .random_moves = Opens each two games with the same N random moves, once from each side
    .save = Saves every game in this folder
help-perft = Counts the legal sequences of N moves
    .depth = Moves in each sequence
    .moves = Moves to play first, such as "Ec Ce"
help-train = Trains a tic-tac-toe learner, or the network of Ultimate or Hex
    .learner = qlearning or network (tic-tac-toe), ultimate, or hex[:rounds=N,games=N,iterations=N]
    .out = The model file to write
    .from = A model to go on training [default: start from nothing]
    .episodes = Games to play [default: until every position is answered correctly; 45000 for ultimate]
    .alpha = α, how much of a value each update replaces [default: 0.5]
    .gamma = γ, what a reward is worth one turn earlier [default: 0.9]
    .exploration = ε, the share of moves made at random [default: 0.8]
    .epochs = Passes over the positions [default: until every one is answered correctly]
    .layers = The widths of the hidden layers [default: 64x64]
    .learning_rate = The size of each step [default: 0.003]
    .held_out = The share of positions to keep out of training, as a test [default: 0]
help-check = Finds every problem in levels, and proves them
    .time = The longest time to spend on proving one level
    .strict = Fails a level that could not be proved in time
help-generate = Makes a maze or a puzzle
    .game = maze, tiles or blocks
    .out = The level file to write
    .size = The size of the board
help-convert = Writes a level in another format
    .source = A level in any format that Recreo reads
    .out = A .ron, .json or .sgf file; a list of puzzles becomes numbered files
help-engine = Speaks GTP/HTP on standard input and output
    .game = tictactoe, ultimate or hex, with any options
    .agent = Who plays, such as best:time=1s [default: the strongest]
help-render = Draws a position as a PNG or an SVG, or a run as a GIF
    .target = A level, a saved game or a game's name
    .out = The picture to write: .png or .svg for the last position, .gif for the whole run
    .agent = Who plays the level out first, in every seat
    .pixels = The length of the picture's longer side
help-levels = Lists the levels
    .game = Lists only this game's
help-agents = Lists the agents, with their options
    .game = Shows this game's agents in full
help-bench = Measures the figures that the manual quotes
    .sections = The sections to run [default: all]
    .long = Also plays the timed matches, which take about 15 minutes
help-completions = Prints a shell's completion script
    .shell = The shell
help-values =
    .default = default: { $value }
    .choices = choices: { $choices }
help-heading =
    .usage = Usage
    .commands = Commands
    .arguments = Arguments
    .options = Options
    .learner = For { $learner }
help-help = Shows the help of a command
