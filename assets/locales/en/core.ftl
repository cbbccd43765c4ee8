verbatim = { $text }
label-error = error
label-hint = hint

## Games

game-maze = Caperucita
    .tagline = Lost in the forest, with no map
game-tiles = Sliding puzzle
    .tagline = Blind search against a good guess
game-blocks = Blocks
    .tagline = Make way for the big piece
game-tictactoe = Tic-tac-toe
    .tagline = Four kinds of AI, opened up
game-ultimate = Ultimate
    .tagline = Your move picks their board
game-hex = Hex
    .tagline = Join your sides. There are no draws
game-unknown = there is no game or file `{ $name }`; { $hint }
game-is-over = the game is over
move-after-end = { $move } cannot be played: the game is over
move-cell-taken = { $move } is taken

## Agents and their options

agent-unknown = there is no agent `{ $name }` for this game; { $hint }
agent-has-no-move = the agent stopped before it had a move
agent-random = Random
    .idea = Plays any legal move, each as likely as the next.
    .guarantees = None.
    .cost = None.
    .weakness = It misses wins and never blocks on purpose. It is the baseline that others must beat.
reason-random = I picked { $move } at random from { $count ->
        [one] the only legal move
       *[other] { $count } legal moves
    }.
option-needs-value = write the option `{ $text }` as name=value
option-repeated = the option `{ $option }` is given twice
option-unknown = `{ $name }` has no option `{ $option }`; { $hint }
option-required = `{ $name }` needs the option `{ $option }`
option-bad-value = `{ $option }={ $value }` will not do: expected { $expected }
option-time = Longest time to think, such as 500ms or 2s
option-iterations = Iterations for each move; with a seed, the run repeats
option-threads = Threads to think on
option-memory = Most memory to use, such as 500MB
option-depth = Moves to look ahead
option-slack = How far it may stray from its best move; 0 never does
expected-whole-number = a whole number
expected-number = a number
expected-time = a time such as 500ms or 2s
expected-memory = an amount such as 500MB or 2GB
expected-one-of = one of { $choices }
expected-range = a number from { $least } to { $most }
expected-quoted-text = text in "double quotes"
expected-file = the name of a file
expected-name = a name
did-you-mean = did you mean `{ $name }`?
choices-are = the choices are { $choices }
there-are-none = it takes none

## Files

problem-at-line = { $file }, line { $line }: { $cause }
problem-in-file = { $file }: { $cause }
file-cannot-read = cannot be read: { $cause }
file-cannot-write = was not saved: { $cause }
file-too-large = the file is over the limit of { $megabytes } MB
file-empty = the file is empty
io-not-found = there is no such file
io-denied = permission is denied, or the disk is read-only
io-is-folder = it is a folder
io-disk-full = the disk is full
ron-expected = expected { $what }
ron-cut-short = the file ends too soon: a bracket or a quote is still open
ron-too-deep = brackets are nested too deeply
ron-trailing = there is more text after the last bracket
ron-number-out-of-range = this number is out of range
ron-unexpected = `{ $character }` does not belong here
ron-unknown-word = `{ $word }` is not one of the choices
ron-unknown-tag = `{ $tag }` is not the kind of file needed here
ron-other = this is not valid RON: { $cause }
field-repeated = the field `{ $field }` is given twice
field-missing = the field `{ $field }` is missing
field-unknown = there is no field `{ $field }`
format-unknown = the file has format { $found }, and this Recreo reads up to format { $newest }
    .hint = open it with a newer Recreo; the file has not been changed
job-crashed = Recreo ran into a fault of its own, and this task has stopped: { $cause }
file-not-text = this is not text, or it is UTF-16 with no byte-order mark; save it as UTF-8
cli-expected-pair = two whole numbers from 1, such as { $example }
