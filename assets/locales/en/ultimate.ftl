ultimate-aim-board = Play in board { $board }
ultimate-aim-anywhere = Play in any open board
ultimate-not-a-cell = `{ $move }` is not a cell: write a board from A to I and a cell from a to i, such as Ec
ultimate-wrong-board = { $move } is in the wrong board: this move must be in board { $board }
ultimate-board-closed = { $move } cannot be played: board { $board } is closed

## Agents

ultimate-agent-minimax = Minimax
    .idea = Tries every line of play a few moves deep, and scores the ends by their open lines, small and big. It looks deeper as the boards fill.
    .guarantees = It finds any forced win within its depth. Alpha-beta pruning never changes its choice.
    .cost = Each extra move of depth takes about three times as long.
    .weakness = It is blind just past its depth, and its score is only a rule of thumb.
