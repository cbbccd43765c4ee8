## Outside programs

agent-external = Your own program
    .idea = Runs a program of yours, in any language, and speaks to it a line at a time.
    .guarantees = Whatever your program gives. Its moves are checked.
    .cost = Whatever your program takes, up to the timeout.
    .weakness = It forfeits if it crashes, hangs or plays illegally.
option-command = The program to run, with its arguments; write it last
option-timeout = Longest wait for one answer
option-protocol = The protocol that the program speaks
external-bad-command = the command `{ $command }` is empty or has an open quote
external-cannot-start = `{ $program }` could not be started: { $cause }
external-ended = `{ $program }` ended with status { $status } before it answered
external-crashed = `{ $program }` crashed or closed its output before it answered
external-silent = `{ $program }` gave no answer in { $seconds } s; flush its output after each line, or raise `timeout`
external-flood = `{ $program }` prints on and on without answering; write notes to standard error
external-not-reading = `{ $program }` is not reading its input
external-long-line = a line is over the limit of { $bytes } bytes

## HTP

option-setup = Commands to send to the engine first, parted by semicolons
htp-swap-refused = { $program } refuses to swap, so only its rival could and the games would not be even; play the match with swap=false
htp-chose = `{ $program }` chose { $move }.
htp-resigns = `{ $program }` resigns
htp-plays-illegally = `{ $program }` played an illegal move: { $cause }
htp-refuses = `{ $program }` refused `{ $command }`: { $cause }
htp-rhombus-only = `{ $program }` does not know `recreo-game`, so it cannot play on the even-r board; use hex:board=rhombus
htp-needs-whole-game = an outside engine can only be told a game that was played in turn from an empty board
htp-illegal-move = illegal move: { $cause }
htp-out-of-turn = it is the other colour's turn
htp-not-square = unacceptable size: the board must be square
htp-cannot-undo = cannot undo
htp-not-over = cannot score: the game is not over
htp-bad-arguments = syntax error: wrong arguments for `{ $command }`
htp-bad-colour = syntax error: `{ $colour }` is neither black nor white
htp-other-game = this engine plays { $game }
codingame-other-game = CodinGame's protocol is for tictactoe and ultimate
codingame-not-legal = `{ $move }` is not the row and column of a legal move
codingame-bad-count = `{ $count }` is not a count of legal moves
codingame-no-set-up = `{ $program }` did not take the only move that it was offered, so it can only play a game from its start
