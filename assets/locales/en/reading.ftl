## Seats in a file

seat-fault = Seat { $number }: { $cause }.
seat-over-limit = `{ $seat }` may take more than 1 GB or a minute a move, and is held to that unless the player agrees
seat-no-model = there is no file `{ $model }`
seat-too-many = The file lists { $found } seats, and the game has { $seats }.
seat-question = This file seats { $seats }, which may take more than 1 GB or a minute a move.
    .title = A demanding agent
    .typed = Allow it? (y/n)
    .hold = Keep the limits
    .allow = Allow it
    .held = It is held to those limits. To lift them, name the agent with --first, --second or --agent.
limit-text = this text is over the limit of { $most } characters
limit-options = an agent takes at most { $most } options

## Stopping early

label-warning = warning
cli-interrupted = Stopped early: these are the results so far.
htp-cannot-swap = `{ $program }` refuses the swap, so it cannot play with swap=true: { $cause }
