## Outwit the machine: the wolf, Fool it, Be it and the mole

outwit-file =
    .agent = `{ $agent }` is not one of the agents that can be fooled
    .range = `{ $field }` must be from { $least } to { $most }
    .stray = `{ $field }` needs `fool`, as in `fool: "left-hand"`
    .be = the only search to be is A*: write `be: "astar"`
    .second = a maze has only one of `wolf`, `fool` and `be`
    .large = with this puzzle, a map has at most { $most } rows and { $most } columns
    .outside = the wolf is off the map: its rows go from 1 to { $rows }, and its columns from 1 to { $columns }
    .on-tree = the wolf stands on a tree, at row { $row }, column { $column }; both count from 1
    .on-her = the wolf stands on the entrance
outwit-refusal =
    .wolf = this agent knows nothing of the wolf; choose one of Recreo's searches, such as `bfs` or `astar`
    .person = this puzzle is for a person, who picks its cells; `recreo check` gives its solution
    .question = a question cannot be set on a maze with `wolf`, `fool` or `be`
outwit-move =
    .wolf = { $move } is not a turn: write U, R, D or L, or W to wait
    .fool = { $move } is not a move: write a cell to plant, such as r3c4, or go
    .be = { $move } is not a cell of this map: write its row and column, such as r3c4
    .refused = { $move }: { $cause }
outwit-pick =
    .no-path = Trees can only be planted on a path.
    .no-trees = No trees left. Pick one of yours to dig it up.
    .shuts = Not there: the house must stay within reach.
    .too-soon = Not yet. This way costs { $cost }, and a cell that adds up to { $sum } may hide a better one.
    .not-waiting = Pick one of the cells with numbers.
maze-ending-lost = lost
    .why = The machine wins this one.

outwit-verdict =
    .not-meant = the level says `solvable: false`, but it can be solved
    .no-route = no path leads to a house
    .caught = whatever she does, she cannot get past the wolf
    .escape = solvable: she gets past the wolf in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }
    .straight = she can walk straight home, so the wolf is no puzzle
    .not-straight = the wolf catches her on every shortest route
    .unfoolable = no planting of up to { $trees } fools { $agent }; give more `trees`, or change the wood
    .fooled = { $agent } is fooled already, with no tree planted
    .fools = solvable: { $trees ->
        [one] one tree fools
       *[other] { $trees } trees fool
    } { $agent }
    .spare = { $trees ->
        [one] one tree
       *[other] { $trees } trees
    }
    .far-trap = no short trap was found; set the position nearer to its end
    .looks = solvable: A* takes { $looks } cells if ties favour it, and at most { $allowed }, which is what the player may take
    .only-sums = picking as greedy or ucs does runs out of looks
    .also-passes = it can also be won by picking as these do: { $agents }
    .trap = solvable: a rival that sees { $sight } ahead is beaten in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
    .no-trap = a rival that sees { $sight } ahead cannot be beaten from here
    .further = one that sees { $sight } ahead does not fall for it
    .any-sight = one that sees { $sight } ahead loses the same way, so short sight is not what is exploited

outwit-wolf = The wolf
    .aim = Dodge the wolf
    .no-way = There is no way past the wolf
    .rule = Two steps for each of yours. I go sideways towards you if I can. If not, up or down.
    .how = Tap beside her or use the arrows. To wait, tap her or press Space.
    .hunting = Sideways first
    .stuck = Stuck!
    .wait = Wait
    .key = Wait a turn for the wolf
outwit-wolf-hint =
    .hopeless = From here he always gets me. Let us take a step back.
    .trap = He never steps away from me. If I lure him to the marked spot, the trees will hold him.
    .next-trap = He is stuck, but not where I need him. Next I must lure him to the marked spot.
    .keep = He is stuck. I only have to keep those trees between us for long enough.
    .run = No more traps are needed: I can reach the house before he reaches me.
    .held = the trees still hold him
    .lures = that draws him towards the marked spot
    .ahead = he is too far behind to catch up
    .answer = { $way ->
        [U] Go up
        [D] Go down
        [L] Go left
        [R] Go right
       *[W] Wait
    }: { $why }.

outwit-fool = Fool it
    .circle = Make her go round for ever
    .detour = Make her way { $detour } { $mud ->
        [0] steps too long
       *[other] too dear
    }
    .how = Tap a path to plant a tree. The arrows show her way without your trees.
    .trees = { $trees ->
        [0] No trees left
        [one] One tree to plant
       *[other] { $trees } trees to plant
    }
    .go = Go!
    .key = Pick the marked cell
    .key-go = Send her off, once the trees are planted
outwit-rule =
    .left-hand = I walk ahead until a tree is on my left or in my way. Then my left hand never lets go.
    .right-hand = I walk ahead until a tree is on my right or in my way. Then my right hand never lets go.
    .pledge-left = I head the way I face. At a tree, my left hand follows it until my turns add up to zero.
    .pledge-right = I head the way I face. At a tree, my right hand follows it until my turns add up to zero.
    .greedy = I always try the cell with the lowest number next, and walk the first way that I find.
    .bfs = I take the fewest steps, and never look at the mud.
outwit-fool-hint =
    .ready = Those trees will do. Send her off.
    .hopeless = No planting fools her in this wood.
    .circle = She cannot tell that she has been somewhere before. Get her on to the marked circle.
    .detour = Her rule would take her along the marked way, if it looked the best at first.
    .circles = she circles for ever
    .pays = her way costs { $cost }, and the best one { $least }
    .dig = Dig this tree up: it is needed elsewhere.
    .plant = Plant here. With { $trees ->
        [one] this tree
       *[other] all { $trees } in place
    }, { $why }.

outwit-be = Be it
    .aim = Look no more than A* does
    .rule = Each cell shows what it costs to get there + the steps left if nothing is in the way.
    .how = Tap a cell with numbers to look beyond it. Finish on the house.
    .name = A*
    .allowed = { $allowed } looks at most
    .looks = { $looks ->
        [one] One look left
       *[other] { $looks } looks left
    }
outwit-be-hint =
    .hopeless = Too many looks went on cells with high sums. Let us take some back.
    .sum = No way through a cell can beat its two numbers added up. The lowest sum now is { $sum }.
    .take = Look here: { $cost } + { $guess } = { $sum }, and no cell promises better.
    .house = Take the house: its way costs { $sum }, and no cell promises better.

outwit-end =
    .caught = Caught! He was too quick.
    .safe = Home, and the wolf goes hungry!
    .circles = Fooled! She will go round for ever.
    .detour = Fooled! { $mud ->
        [0] She took { $cost } steps, where { $least } would do.
       *[other] Her way cost { $cost }, where { $least } would do.
    }
    .arrived = She got home. Her rule held.
    .short = Her way cost { $cost }, and the best one { $least }. You need a gap of { $detour }.
    .found = The best way, in { $looks } looks. A* takes up to { $allowed }.
    .spent = Out of looks. A* would have skipped the crossed cells.

outwit-editor = Puzzle
    .none = Only find the house
    .wolf = The sixth brush moves him.
    .brush = 6 Wolf
    .trees = trees
    .detour = detour
    .fool = With a detour of 0, she must circle for ever.
    .be = The player sees only the frontier, and may take as many cells as A* does at worst.

rival-mole = The mole
    .greeting = I see { $sight ->
        [1] one move ahead: my own
        [2] two moves ahead: mine, and your answer
       *[other] { $sight } moves ahead, counting yours and mine
    }. Past that, it is all a blur.
    .sight = Sees { $sight ->
        [one] one move
       *[other] { $sight } moves
    } ahead
    .named = The mole, with sight { $sight }
agent-mole = Mole
    .idea = Looks a set number of moves ahead, and always answers a position with the same move.
    .guarantees = It takes a win that it can see, and avoids a loss that it can see.
    .cost = It grows steeply with each move of depth.
    .weakness = It walks into any trap that closes beyond its horizon.
outwit-mole =
    .aim = It sees { $sight } ahead. See further
    .range = `sight` must be from 1 to { $most }
    .both = `sight` seats the mole, so there can be no other `rival`
    .idea = It sees only { $sight } ahead. There is a win in { $moves } moves of mine, and it will notice too late.
    .sprung = The trap has closed. I win in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
    .here = Play here. The ghosts show how it goes on.
    .hopeless = I see no trap from here. Let us take a move back.
