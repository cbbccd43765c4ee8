## Ask me why. Every sentence must be true of any search.

why-weighed = { $count ->
        [one] I studied no other move.
       *[other] I weighed { $count } moves.
    }
why-moves = { $count ->
        [one] { $last }
       *[other] { $first } and { $last }
    }
why-other =
    .higher = { $moves } scored higher, but I do not always go by the score.
    .no-better = { $moves } looked no better.
    .worse = { $moves } looked worse.
    .loses = { $moves } would lose.
why-expects = { $count ->
        [0] I expect no reply in particular.
        [1] I expect you to play 1.
       *[other] I expect you to play 1, and then I play 2.
    }
    .secret = I will not say what I expect: that is for you to find.
why-enough = Thanks

## How a rival takes the result

reaction =
    .won = { $rival ->
        [snail] I won? Slow and steady, then.
        [duckling] I won! Did you see? Did everybody see?
        [rabbit] Too quick for you! Again, again!
        [frog] A leap, and home. Ribbit.
        [hedgehog] I did say that I was prickly.
        [owl] Hoo. I saw that coming from my branch.
        [fox] That was my other plan.
        [bear] It was worth thinking over twice.
        [wolf] Delicious. Do come again.
       *[other] This one is mine. Shall we look at why?
    }
    .lost = { $rival ->
        [snail] Oh. I never saw that coming. I seldom do.
        [duckling] Not fair! Well, it is fair. But still!
        [rabbit] Oops. Perhaps I should have thought a little longer.
        [frog] That time I leapt before I looked.
        [hedgehog] Ouch. I shall curl up for a while.
        [owl] Hoo! You saw further than I did.
        [fox] So I was out of plans after all. Well played.
        [bear] Hrm. I shall think about this all winter.
        [mole] Oh! It was just past the end of my nose.
        [wolf] What a big brain you have!
       *[other] Well played. You saw what I did not.
    }
    .drawn = A draw. Neither of us gave way.

## What a move does. Each follows "It" or "The best move".

advice-wins = wins the game
advice-tictactoe =
    .fork = makes two threats at once
    .block = blocks a line that needs only one more
    .threat = makes a threat that must be answered
    .quiet = { $cell ->
        [4] takes the middle, which lies on four lines
        [1] takes a side, which lies on two lines
        [3] takes a side, which lies on two lines
        [5] takes a side, which lies on two lines
        [7] takes a side, which lies on two lines
       *[other] takes a corner, which lies on three lines
    }
advice-ultimate =
    .take = wins a bed, and { $errand }
    .block = blocks a line in its bed, and { $errand }
    .free = leaves the choice of bed open
    .send = sends the next move to the { $board ->
        [0] top left
        [1] top
        [2] top right
        [3] left
        [4] middle
        [5] right
        [6] bottom left
        [7] bottom
       *[8] bottom right
    } bed
advice-hex =
    .swap = takes over the first stone
    .bridge = makes a bridge: two ways to join two stones
    .lean = gets in the way of the other colour
    .guard = makes the other colour's way to the { $edge } longer
    .head = heads for the { $edge }

hint-tiles =
    .plan = The { $tile } can be the next to settle in its place, in { $steps ->
        [one] one step
       *[other] { $steps } steps
    }.
    .home = It takes the { $tile } to its place.
    .nearer = It brings the { $tile } nearer its place.
    .round = The { $tile } has to go the long way round to its place.
    .aside = The { $tile } has to stand aside, for the { $other } to reach its place.
hint-blocks =
    .plan = { $others ->
        [0] A load can move at once.
        [one] One other piece has to move before a load does.
       *[other] { $others } other pieces have to move before a load does.
    }
    .nearer = It brings the load nearer its mark.
    .for-load = It makes room for a load.
    .for-other = It makes room for another piece.
    .on-its-way = That piece is on its way to where it is needed.
hint-maze =
    .dead-end = This is a dead end.
    .away = It leads away from the house at first, but no way is better: { $total }.
    .towards = No way to the house is better: { $total }.

## After a puzzle

footprints = BFS and A*
    .title = What each of you looked at
    .solved = Solved: { $total }
    .stopped = Stopped here, with no answer yet
    .map = Each dot is a cell that was looked at, and the line is the way that was found.
    .rows = { $count ->
        [one] Each dot is a position.
       *[other] Each dot is up to { $count } positions.
    } The lower it is, the further from the start.
footprints-player = You
    .how = Only where you went. Your head did the rest.
footprints-bfs = BFS
    .how = Tries everything, nearest to the start first.
footprints-astar = A*
    .how = Guesses what is left, and tries the most promising first.

## Review. $who is whose move it was: you, me (the rival) or other.

review-unfinished = Review, as a hint
review-turned = The game turned at move { $number }
review-looking = Let me look back…
    .more = I am looking for the move that decided the game.
review-even = No single move decided it.
    .more = Step through the game, and tap the board to try any other move.
review-end = And so it ended.
    .more = Step back through the game, or go to a mistake.
review-standing = { $who ->
        [you] You were
        [me] I was
       *[other] { $name } was
    } { $standing ->
        [ahead] winning
        [draw] holding a draw
        [level] still in the game
       *[behind] behind, but not lost,
    } here.
review-ask = { $who ->
        [you] Your { $move } let me play { $reply }. Can you find a better move?
        [me] My { $move } let you play { $reply }. Can you find me a better move?
       *[other] { $move } allowed { $reply }. Can you find a better move?
    }
    .short = { $move } threw that away. Can you find a better move?
review-sound = { $move }: { $grade }
    .more = It { $advice }. Tap the board to try another.
review-shown = I would play { $move }.
review-reason = It { $advice }.
review-try =
    .right = Yes, { $move }!
    .too = { $move } is good too.
    .better = { $move } is better.
    .wrong = Not { $move }.
    .still = But there is a better move. Try another.
    .refuted = The answer to that is { $reply }. Try another.
review-chosen = This move was chosen in the review.
review-chance = { $name }'s chance
    .yours = Your chance
review-or = ↪ or { $move }
review-show-me = Show me
review-play-on = Play from here
review-next-mistake = Next mistake
review-next = Next
review-done = Done
review-come-back = Back to my game

finished-games = Finished games
    .older = Older games
    .row = Finished games: { $count }
    .won = Won
    .lost = Lost
    .drawn = Drawn
