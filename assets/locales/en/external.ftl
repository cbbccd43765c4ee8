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
