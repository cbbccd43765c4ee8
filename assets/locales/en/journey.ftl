## A level's terms, and packs

terms-other-game = this field does not apply to { $game }
terms-no-rival = this game has no rival called `{ $name }`
terms-par-too-low = its par is { $par }, but no solution takes fewer than { $fewest } steps
    .cost = its par is { $par }, but no solution costs less than { $fewest }
terms-par-unproved = its par is { $par }, and no solution so short was found
terms-par-in-fog = in fog, keeping to a rule takes up to { $steps } steps ({ $agent })
    .cost = in fog, keeping to a rule costs up to { $cost } ({ $agent })
    .unfair = its par of { $par } needs luck: { $walk }
pack-no-list = a pack needs a file named pack.ron
pack-bad-zip = the zip cannot be read ({ $cause })
pack-too-large = a pack's zip may hold { $files } files and { $megabytes } MB at most
pack-stop-count = a pack has from 1 to { $most } stops
pack-stop-content = a stop needs either `level` or `lesson`
pack-no-such-file = `{ $name }` is not in the pack's folder, and is not one of Recreo's
pack-not-a-lesson = this is a tree, and a stop needs a lesson
pack-stop-finding = stop { $number }, { $name }: { $finding }
pack-stop-endless = it is marked `solvable: false`, so no player can finish it
pack-changed = its pack.ron has changed since it was opened here. Export your version, or close it and open it again
pack-unsound = nothing was written, since not every stop is proved
pack-needs-zip = --out must name a .zip file
pack-not-a-folder = there is no such folder
pack-wrote = Wrote { $file }, with { $stops ->
        [one] 1 stop
       *[other] { $stops } stops, all
    } proved.
pack-sheet = Pack
    .new = Make a pack…
    .edit = Edit the pack…
    .untitled = My pack
    .save-first = Save this stop first, or discard its changes.
    .save = Save the pack
    .export = Export as a zip…
    .saved = The pack is saved in { $pack }, and is on the map.
    .unsaved = This pack has changes that are not saved.
    .unsound = It cannot be exported until every stop is proved:
    .title = Title
    .author = Author
    .ending = Ending
    .stops = Stops, and how hard each is
    .add = Add a level…
    .earlier = Earlier
    .later = Later
    .remove = Take out
    .story = Story
    .place = Place
    .same-place = As the stop before
    .chapter = A chapter that begins here
    .chapter-ending = The chapter's ending
landscape =
    .meadow = Meadow
    .wood = Wood
    .school = Schoolyard
    .marsh = Marsh
    .yard = Woodcutter's yard
    .garden = Garden
    .hives = Beehives
    .forest = Forest at night
    .cottage = Grandmother's cottage
map-chapter-done = { $name }: the end
map-on = Go on
map-again = Once more
map-stars = { $earned } of { $most } stars
today-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
today-copy = Copy my result
    .done = Your result is copied. Paste it anywhere.
    .streak = { $days } days in a row
check-difficulty = Difficulty: { $difficulty } of 10
    .title = Difficulty
check-solution = Solution: { $moves }
check-solutions = { $count ->
        [one] No other solution is as good.
       *[other] { $count } solutions are as good.
    }
check-unused = Not used by this solution: { $pieces }
    .house = the house at row { $row }, column { $column }
check-curve =
    .trivial = stop { $number }, { $name }, is no puzzle: what looks best is right
    .leap = stop { $number }, { $name }, is { $leap } harder than any before it
columns-curve =
    .stop = stop
    .name = name
    .difficulty = difficulty
    .finding = finding
deal-easy = Easy
deal-medium = Medium
deal-hard = Hard
deal-name = { $game } · { $difficulty }
deal-none-found = No such puzzle was found. Try again.

## The rivals

rival-snail = The snail
    .greeting = No hurry. I only look one move ahead.
rival-duckling = The duckling
    .greeting = Me too! Me too! I know how to play.
rival-rabbit = The rabbit
    .greeting = Quick, quick! I never think for long.
rival-frog = The frog
    .greeting = I look before I leap. Mostly.
rival-hedgehog = The hedgehog
    .greeting = Careful. I am pricklier than I look.
rival-owl = The owl
    .greeting = Not much gets past me, up here on my branch.
rival-fox = The fox
    .greeting = I always have another plan.
rival-bear = The bear
    .greeting = I think it over, and then I think it over again.
rival-wolf = The wolf
    .greeting = All the better to beat you with.
rival-robot = The automaton
    .greeting = I never make a mistake. But there is a way, if you can find it.
intent-won = And that wins the game.
intent-drawn = And that makes it a draw.
intent-winning = { $intent } And I can see how I win.
intent-losing = { $intent } But if you play well, I am lost.
intent-tictactoe =
    .fork = Now I have two ways to win.
    .block = I am blocking your line.
    .threat = One more, and I have a line.
    .quiet = { $cell ->
        [4] The middle is mine.
        [1] I will try a side.
        [3] I will try a side.
        [5] I will try a side.
        [7] I will try a side.
       *[other] I will try a corner.
    }
intent-ultimate =
    .take = That bed is mine. { $errand }
    .block = You nearly had that bed. { $errand }
    .free = Plant wherever you like.
    .send = Off you go to the { $board ->
        [0] top left
        [1] top
        [2] top right
        [3] left
        [4] middle
        [5] right
        [6] bottom left
        [7] bottom
       *[8] bottom right
    } bed.
intent-hex =
    .swap = I will take your stone.
    .bridge = I am building a bridge.
    .lean = I am getting in your way.
    .guard = I am guarding the { $edge }.
    .head = I am heading for the { $edge }.
