ultimate-aim-board = Play in board { $board }
ultimate-aim-anywhere = Play in any open board
ultimate-not-a-cell = `{ $move }` is not a cell: write a board from A to I and a cell from a to i, such as Ec
ultimate-ambiguous = `{ $move }` is { $ours } as a board and a cell, and { $theirs } as a row and a column from 0: write the letters
option-ending = What comes of a game with no line: a draw, or a win for the side with more boards
board-option-draw = With no line, a draw
board-option-boards = With no line, most boards wins
ultimate-wrong-board = { $move } is in the wrong board: this move must be in board { $board }
ultimate-board-closed = { $move } cannot be played: board { $board } is closed

## Agents

ultimate-agent-minimax = Minimax
    .idea = Tries every line of play a few moves deep, and scores the ends by their open lines, small and big. It looks deeper as the boards fill.
    .guarantees = It finds any forced win within its depth. Alpha-beta pruning never changes its choice.
    .cost = Each extra move of depth takes about three times as long.
    .weakness = It is blind just past its depth, and its score is only a rule of thumb.
ultimate-agent-best = Best
    .idea = Grows a tree along the most promising lines. A small network, trained on its own games, scores each new position, and the best scores are passed up as in minimax.
    .guarantees = What it calls proven is certain. Late in a game it usually proves the result.
    .cost = All the time that it is given, and memory up to its limit.
    .weakness = A move that the network dislikes gets little attention, so a deep sacrifice can surprise it.
option-ultimate-memory = `best` needs a `memory` of at least 1MB
ultimate-best-expects = { $move } should score { $score }% and had { $share }% of my search. I expect { $reply } in reply.
ultimate-best-varies = I play { $move } to vary my opening; my search favours { $best }.
ultimate-best-glances = { $move } looks best at a glance: it should score { $score }%.
ultimate-best-wins-now = { $move } wins the game.
ultimate-best-wins = I have proved that { $move } wins, whatever the defence.
ultimate-best-draws = I have proved that { $move } draws, and that nothing wins.
ultimate-best-takes-draw = { $move } is a proven draw, and I have found nothing better.
ultimate-best-loses = Every move loses against best play; { $move } puts up the longest fight that I found.

## Models and figures

ultimate-training = { $games } games, { $examples } examples, squared error { $error }
columns-ultimate =
    .work = work
    .rate = per second
    .ratio = ratio
ultimate-bench-playouts-listed = random playouts, listing the moves
ultimate-bench-playouts = random playouts, on bitboards
ultimate-bench-network = positions scored by the network ({ $vectors })
ultimate-bench-agent = iterations of { $agent }
