tictactoe-aim = Pon tres en raya
tictactoe-not-a-cell = `{ $move }` no es una casilla: escribe una letra de la a a la i, o un dígito del 1 al 9
