## The Lab's frame

lab-name = Lab
    .help = See the algorithm at work (L)
lab-to-play = Play it
    .help = Back to the game (L)
lab-view =
    .board = Board
    .tree = Tree
    .graph = Graph
    .compare = Compare
    .network = Network
    .table = Q table
    .train = Train
lab-details = Details
lab-projector = Projector
    .help = Full screen, light colours and large type (P)
lab-export = Export this view
lab-of = { $done } of { $all }
lab-follow = Follow
lab-fit = Fit
lab-help = Wheel to zoom · drag to pan · click a node to fold it
    .tree = Wheel to zoom · drag to pan · click a leaf to change it
lab-searching = Searching…
lab-no-such-view = this level has no view “{ $view }”
lab-search = Search
    .second = Second search
lab-frontier = Frontier, in order: { $count }
    .by-name = Frontier, by name: { $count }
lab-ucb = UCB at the root
    .move = move
    .visits = visits
    .mean = mean
    .bonus = bonus
    .total = UCB
    .formula = UCB = mean + c √(ln N / n)
lab-leaf-value = This leaf's value
lab-order =
    .given = left to right
    .reversed = right to left
    .best = best first
    .worst = worst first
lab-option =
    .order = Move order
    .depth = Depth
    .iterations = Iterations
    .exploration = Exploration, c
    .heuristic = Heuristic
    .weight = Weight of h
    .width = Width
    .goal = Goal test
    .ties = Ties
    .repeats = Repeated states
lab-heuristic =
    .manhattan = Manhattan
    .misplaced = misplaced
    .conflict = linear conflict
    .patterns = patterns
lab-with = { $search } · { $option }
    .depth = depth { $value }
    .exploration = c = { $value }
    .weight = h × { $value }
    .width = width { $value }
lab-axis =
    .return = Discounted return from the start
    .reward = Mean reward of an episode
    .games = % of games
    .positions = % of positions
    .loss = Cross-entropy
    .frontier = nodes on the frontier
    .coverage = % of the paths walked
    .moves = moves played
    .value = value for { $side }, from −1 to 1
    .elo = Elo from the mean, with its 95% interval
    .costs = Mean cost of the walk to the house, and the middle half of the runs
    .walks = Mean steps to the house, and the middle half of the runs
    .expanded = Nodes expanded
    .steps = Steps in the solution
    .time = Microseconds
    .memory = Bytes of memory
    .logarithmic = { $axis } (logarithmic scale)
lab-trees = Trees and graphs
option-order = The order in which moves are tried
option-weight = What the heuristic is multiplied by. Over 1 it is no longer admissible
lab-agent-minimax = Minimax
    .idea = Scores every leaf, and backs the values up: MAX keeps the highest, and MIN the lowest.
lab-agent-alphabeta = Alpha-beta
    .idea = Finds the value that minimax does, but leaves a node as soon as it knows that the rival would never allow it.

## On the stage

lab-leaves = leaves
lab-chance = chance
lab-cut-short = Too large to draw whole: only the first { $drawn } of { $all } { $unit } are shown
lab-root = root
lab-depth = depth
lab-state = state
lab-to-move = { $side } plays
lab-cut = cut: { $test }
lab-score =
    .win = win
    .loss = loss
lab-key =
    .current = current
    .expanded = expanded
    .frontier = frontier
    .solution = solution
lab-unit =
    .expanded = { $count ->
        [one] node expanded
       *[other] nodes expanded
    }
    .visited = { $count ->
        [one] node visited
       *[other] nodes visited
    }
    .iterations = { $count ->
        [one] iteration
       *[other] iterations
    }
lab-layer =
    .input = Input
    .hidden = Hidden { $number }
    .units = { $count } units
    .output = Output
    .softmax = chance of each cell
lab-result =
    .steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
    .cost = { $steps } { $steps ->
        [one] step
       *[other] steps
    }, cost { $cost }
    .value = value { $value }
    .plays = plays { $move }, with { $visits } visits
    .nothing = no result

## What has just happened

lab-begin =
    .goal = The frontier holds only the start. Press Step to expand it.
    .game = MAX moves at the root and wants the highest value. MIN answers, and wants the lowest.
    .min = MIN moves at the root and wants the lowest value. MAX answers, and wants the highest.
    .chance = Chance moves at the root, which is worth the average of its children, each weighted by its probability.
    .mcts = The tree is only its root. Each iteration selects, expands, simulates and backpropagates.
lab-took = The search takes { $node }, at depth { $depth }.
    .oldest = It takes { $node }, which has waited longest. Its depth is { $depth }.
    .forward = On the start's side it takes { $node }, the oldest there. Its depth from the start is { $depth }.
    .backward = On the goal's side it takes { $node }, the oldest there. Its depth from the goal is { $depth }.
    .newest = It takes { $node }, the newest on the stack. Its depth is { $depth }.
    .nearest = It takes { $node }, which seems nearest the goal: h = { $h }.
    .in-beam = It takes { $node }, the most hopeful that is left at depth { $depth }: h = { $h }.
    .cheapest = It takes { $node }, the cheapest to reach: g = { $g }.
    .promising = It takes { $node }: no node on the frontier has a lower g + h than its { $g } + { $h } = { $f }.
lab-generated = { $node } is not the goal. { $count ->
        [one] Its one new child joins
       *[other] Its { $count } new children join
    } the frontier.
    .none = { $node } is not the goal, and has no new child: a dead end.
    .restacked = { $node } is not the goal. Its children go on top of the stack, even one that was waiting further down.
    .cheaper = { $node } gives a cheaper way to a node that was waiting, and that way replaces the old one.
    .bounded = { $count ->
        [0] Every child of { $node } lies past the bound, so the search turns back.
       *[other] Of the children of { $node }, { $count } fit within the bound and { $over } must wait for a later round.
    }
lab-dropped = The next layer is wider than the beam, so it drops { $count ->
        [one] the node
       *[other] the { $count } nodes
    } with the highest h.
lab-restarted = No goal lies within the bound. The search forgets its tree and starts again, with the bound at { $bound }.
    .first = The first round has a bound of { $bound }.
lab-visited = It is { $player }'s turn here. To know this node's value, it must look at the children.
    .root = { $player } starts with no guarantee: α is −∞ and β is +∞.
    .window = { $player } moves here, and inherits α = { $alpha } and β = { $beta } from its parent.
    .chance = Chance decides here. This node's expected value needs the value of every child.
    .under-chance = An average needs this node's exact value, so { $player } starts afresh: α is −∞ and β is +∞.
lab-averaged = That child gives { $offered } with probability { $probability }, which adds { $term } to the expected value.
    .last = That child gives { $offered } with probability { $probability }, which adds { $term }. In all, the expected value is { $value }.
lab-scored = This leaf is worth { $value }.
    .move = After { $node } the search looks no further, and scores the position for MAX: { $value }.
lab-backed-up = That child gives { $offered }, which suits { $player } better: its value is now { $value }.
    .first = The first child gives { $offered }, so { $player } has { $value } for now.
    .kept = That child gives { $offered }, which is no better for { $player } than the { $value } that it has.
    .alpha = That child gives { $offered }. MAX is now sure of at least that much, so α rises to { $alpha }.
    .beta = That child gives { $offered }. MIN can hold MAX to that, so β falls to { $beta }.
lab-added = Expansion: { $node }, which had not been tried, joins the tree.
    .none = Expansion: the game ends here, so there is nothing to add.
lab-selected = Selection goes down through { $move }, whose UCB is the highest: a mean of { $mean } plus a bonus of { $bonus }.
    .root = Selection stops at the root, which still has a move to try.
lab-simulated = Simulation: { $count ->
        [0] the game is already over
        [one] one random move ends the game
       *[other] { $count } random moves end the game
    }. Result: { $result }.
    .won = { $side } wins
    .drawn = a draw
lab-credited = Backpropagation: the { $count } nodes on the path each count a visit, and take the result into their mean.
lab-found =
    .route = The goal! The path has { $steps } steps, and { $work } nodes were expanded to find it.
    .costly = The goal! The path has { $steps } steps and costs { $cost }. { $work } nodes were expanded to find it.
    .branch = The root is worth { $value }, by branch { $move }. The search scored { $leaves } leaves.
    .expected = The root's expected value is { $value }. The search scored { $leaves } leaves.
    .value = MAX plays { $move }, with value { $value }. The search visited { $work } nodes.
    .visits = It plays { $move }, the most visited move: { $visits } of { $work } iterations.
    .dearer = { $found } But the cheapest path costs { $cheapest }.
    .cut-short = { $found } The tree shows only the first part.
lab-too-deep = This search is too long to watch. Lower its depth.
lab-versus = So far { $one } has { $first }, and { $other } has { $second }.
    .level = Both searches have { $first }, and neither has finished.
    .tally = { $work } { $unit }
    .outcome = { $work } { $unit } ({ $result })
    .undrawn = { $work } { $unit } ({ $result }), a tree too large to draw whole
    .cut-short = { $one } went on to { $first }. { $other } has { $second }.
    .begin = { $one } and { $other } start from the same position, and take a step at a time together.
    .one-done = { $one } has finished, with { $first }. { $other } goes on.
    .both-done = { $one } finished with { $first }. { $other } had { $second }.
lab-pruned =
    .min = MAX already has { $alpha } elsewhere. Here MIN can hold it to { $value } or less, so { $count ->
        [one] the last child
       *[other] the other { $count } children
    } cannot matter.
    .max = MIN can already hold MAX to { $beta } elsewhere. Here MAX gets { $value } or more, so { $count ->
        [one] the last child
       *[other] the other { $count } children
    } cannot matter.

## Pseudocode

lab-code-bfs =
    queue the start, and repeat:
      take the oldest node
    {"  "}{ $test }
    {"  "}{ $drop }
      queue the rest
lab-code-dfs =
    stack the start, and repeat:
      take the newest node
    {"  "}{ $test }
    {"  "}{ $drop }
      stack the rest
lab-code-bidirectional =
    queue both ends, and repeat:
      take from the smaller layer
      if the sides meet: join them
      drop the children seen before
      queue the rest on their side
lab-code-ucs =
    add the start, and repeat:
      take the node with least g
    {"  "}{ $test }
    {"  "}{ $drop }
      add the rest to the frontier
lab-code-greedy =
    add the start, and repeat:
      take the node with least h
    {"  "}{ $test }
    {"  "}{ $drop }
      add the rest to the frontier
lab-code-astar =
    add the start, and repeat:
      take the node with least g + h
    {"  "}{ $test }
    {"  "}{ $drop }
      add the rest to the frontier
lab-code-beam =
    for each layer, from the start:
      take its nodes, least h first
      if one is the goal: return its path
      drop the children seen before
      put the rest in the next layer
      keep only that layer's best
lab-code-ids =
    stack the start, and repeat:
      take the newest node
      if it is the goal: return its path
      drop children with g > bound
      stack the rest
    if empty: raise the bound, restart
lab-code-idastar =
    stack the start, and repeat:
      take the newest node
      if it is the goal: return its path
      drop children with f > bound
      stack the rest
    if empty: raise the bound, restart
lab-code-max =
    max_value(node):
      if node is a leaf: return it
      v = −∞
      for each child:
        v = max(v, min_value(child))
      return v
lab-code-min =
    min_value(node):
      if node is a leaf: return it
      v = +∞
      for each child:
        v = min(v, max_value(child))
      return v
lab-code-max-pruning =
    max_value(node, α, β):
      if node is a leaf: return it
      v = −∞
      for each child:
        v = max(v, min_value(…))
        if v ≥ β: return v
        α = max(α, v)
      return v
lab-code-min-pruning =
    min_value(node, α, β):
      if node is a leaf: return it
      v = +∞
      for each child:
        v = min(v, max_value(…))
        if v ≤ α: return v
        β = min(β, v)
      return v
lab-code-chance =
    expected_value(node):
      if node is a leaf: return it
      v = 0
      for each child:
        v = v + p × value(child)
      return v
lab-code-mcts =
    repeat:
      select by the highest UCB
      expand an untried move
      simulate a random game
      backpropagate its result
    play the most visited move

## Tree levels

tree-too-large = a tree may have { $nodes } nodes, and be { $depth } deep
tree-bad-node = expected a number, a list of children, a chance node, or one of those with its name: ("A", [1, 2])
tree-large-leaf = a leaf's value is at most { $most } either way
tree-bad-name = each named node needs a name of its own
tree-bad-chance = a chance node gives each child with its probability: Chance([(0.5, 3), (0.5, [1, 2])])
tree-stray-probability = only the children of a chance node have probabilities. A name goes in quotes
tree-bad-probability = a probability is a number from 0 to 1, or a fraction in quotes such as "1/6"
tree-probabilities = these probabilities add up to { $sum }, and must add up to 1
    .hint = a third can be written exactly, as "1/3"
tree-empty-node = a node needs at least one child
tree-check = The root is worth { $value }. Alpha-beta scores { $scored } of the { $leaves } leaves.
tree-solved = Leaves, in order: { $leaves }
lab-file-only = this is a tree, a graph or a lesson, which only open, check, solve, compare and render read
lab-lesson-only = a lesson can be opened and checked, but not solved or drawn
lab-render-still = this view can be written as .png or .svg
