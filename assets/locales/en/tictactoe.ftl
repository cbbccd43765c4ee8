tictactoe-aim = Make a line of three
tictactoe-not-a-cell = `{ $move }` is not a cell: type a letter from a to i, or a digit from 1 to 9
