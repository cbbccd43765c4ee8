## Play's page

play-caperucita = Caperucita
play-woodcutter = The woodcutter
play-open-lab = Open the Lab
play-ask-why = Ask me why
play-full-screen = Full screen
play-sound-on = Sound on
play-your-move = Your move
play-thinking = Thinking…
play-rival-rank = Rival { $rank } of { $of }
play-steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
play-total-cost = cost { $cost }
play-par = par { $par }
play-best = Your best is { $steps }.
play-aim-and-par = { $aim } · ★★★ { $par }
    .narrow = ★★★ { $par } · { $aim }
play-wins = { $wins } won
play-resign = Resign
play-resigned = resigned
play-out-of-time = out of time
play-won-by = { $name } wins
    .forfeit = { $name } wins ({ $cause })
play-continue = Continue
play-another = Another
play-refuted = Oh no. That lets it slip away.
play-challenge =
    .win = { $aim }. There is a sure way
    .draw = Hold on for a draw
play-cost =
    .hint = A hint costs a star.
    .undo = Taking back costs a star.
    .lab = The Lab gave the answer away, so it counts as a hint.
play-no-stars =
    .players = No stars: an agent has moved for you, or the players have changed.
    .rival = No stars: this level has another rival.
play-hint =
    .first = { $hint } Ask again for more. Hints cost one star in all.
    .thinking = Let me think…
    .arrow = Follow the arrow. { $reason } { $steps } to go.
    .standing = { $standing ->
        [win] There is a winning move here.
        [loss] Against perfect play this is lost.
        [draw] The right move holds a draw.
        [ahead] Things look good.
        [behind] Time to defend.
       *[level] It is close.
    } The best move { $advice }.
    .among = One of the starred cells is best: it { $advice }.
    .here = Play on the star: it { $advice }.
    .swap = Swap: that first stone is too good.
play-mistake = Hmm. That looks like a mistake.

play-maze =
    .aim = Find the house
    .how = Walk with the arrow keys, or tap along a path. The fewer steps, the more stars.
    .solved = Home at last!
    .proved = There was no way, and you proved it!
    .no-way = No way
    .untried = Not so fast. There are paths still to try.
    .hopeless = I do not think that any path gets there.
    .smoke = I can smell chimney smoke, somewhere { $way ->
        [U] to the north
        [D] to the south
        [L] to the west
       *[R] to the east
    }.
    .go = From here, go { $way ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }. { $reason }
    .watch = Watch: { $name }
    .watching = Now I walk by a rule: { $name }.
play-tiles =
    .aim = Put the tiles in order
    .how = Tap a tile in line with the gap to slide it. The numbers go in reading order, unless the small picture says otherwise.
    .solved = Every tile in its place!
play-blocks =
    .aim = Bring each load to its mark
    .how = Drag things aside until the painted one lies on its dotted mark. Carts roll only forwards and back.
    .solved = The way is clear!
play-tictactoe =
    .aim = Chalk three in a line
    .how = Tap a stone to chalk your mark. Three in a line wins.
play-ultimate =
    .aim = Win three beds in a line
    .how = Plant in a lit bed. Three in a line wins the bed, and three beds in a line win the garden. The cell that you pick sends your rival to the bed in that place.
play-hex =
    .aim = Join the two { $pieces ->
        [0] red
       *[other] blue
    } sides
    .how = Tap a cell to place a stone. Join the two sides of your colour with an unbroken chain.

## The menu

menu-subtitle = Play the classics. Watch the machines think.
menu-journey = Journey
menu-pack = Pack
menu-games = All games
menu-today = Today
menu-lab = Lab
menu-open-pack = Pack: { $name }
menu-chapter = { $number } · { $name }
menu-three-stars = Three stars: { $par }
    .unaided = Three stars: no hints and no taking back
menu-lesson = A short lesson, in the Lab
menu-go = Go
menu-the-end = The end
menu-by = By { $author }
menu-play = Play
menu-choose = Choose…
menu-watch = Watch agents
menu-left-at = { $name }, move { $moves }
menu-streak = { $days ->
        [one] 1 day in a row. Come back tomorrow
       *[other] { $days } days in a row. Come back tomorrow
    }
    .at-stake = { $days ->
        [0] Three new puzzles every day, the same for everyone
        [one] 1 day in a row. Solve one today to keep it going
       *[other] { $days } days in a row. Solve one today to keep it going
    }
menu-rival = Play against
menu-friend = A friend
menu-first = I start
menu-second = My rival starts
menu-clock = { $minutes ->
        [0] No clock
       *[other] { $minutes } min
    }
menu-boards = Pick a board to begin
menu-challenges = Challenges
menu-levels = Levels
menu-new-puzzle = A new puzzle
menu-new-level = Make a new level
menu-own-levels = Levels saved in { $folder } appear here at once.
menu-broken = Has a problem
menu-best-won = Won
menu-best-drawn = Drawn
deal-making = Making a puzzle…
settings-sound = Sound
settings-mute = Mute
