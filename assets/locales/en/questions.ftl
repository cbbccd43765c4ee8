## What a question asks

question-within-steps = { $solves }, in at most { $steps } steps for each passage of the maze
question-in-a-star = { $solves }, with your heuristic inside Recreo's A*
question-expands = Expands nodes in an order that { $algorithm } allows
question-prunes = Leaves out what alpha-beta leaves out
question-tests = Passes the tests
question-all-or-nothing = { $demand }; all or nothing

assignment-needs-graph = this question is for a `Graph`
assignment-needs-tests = this question is for a Python file of tests
assignment-needs-field = this has no meaning without `{ $field }`
assignment-no-file = there is no `{ $name }` beside the assignment
assignment-lesson = a lesson cannot be a question's level

doubt = Warning: question { $question }, { $level }: { $cause }
doubt-agent = none of Recreo's agents passes it. With { $agent }: { $cause }
doubt-nodes = the limit is { $most } nodes, and Recreo's { $agent } needs { $nodes }.
doubt-no-search = none of Recreo's classic searches solves it as asked, within a second or within { $most } nodes.
doubt-no-time = The time ran out before Recreo's agents had tried every question.

## Any question

exam-hidden = Hidden case { $number }
exam-hidden-result = { $result ->
        [passed] Passed.
        [partly] Partly passed.
       *[failed] Not passed.
    }
exam-unseen = Unseen maze { $number }
exam-partial = That earns { $share }% of the points.
exam-stopped = It was stopped after { $calls } calls of `successors`.
exam-repeats = It expanded only { $states } different states, over and over. Keep a set of the states that have been expanded, and skip those.
exam-backwards = Its moves run from the goal back to the start: reverse them.
exam-states = It returned a list of states. Return the moves between them.
exam-no-search = It said that there is no route, without expanding anything.
exam-fewer-games = It thinks for long, so it was judged on { $games } games.
exam-too-slow = In the { $seconds } s allowed, it answered only { $done } of the { $all } positions.
exam-positions-right = It is right in { $right } of { $all } positions.
exam-always-worst = It always chose the worst move: the sign of its values is the wrong way round.
exam-one-side = It goes wrong only ever with { $side } to move: that side must want the opposite of the other.
exam-horizon = Here it looked only { $depth ->
        [one] 1 move
       *[other] { $depth } moves
    } ahead. Search to the end of the game.
exam-wrong-values = Here it searched every move, so its values are wrong. Check that of a finished game, who takes the most, and the α and β that it passes down: in negamax, −β and −α.
exam-wrong-cuts = Here it left some moves unsearched. If it plays well without pruning, the fault is in α and β: negamax passes down −β and −α.
exam-other-sides = In { $games } of its losses, its stones joined the opponent's two sides and not its own.
exam-missed-win = You played { $move } when { $better } would have won at once.
exam-missed-block = You played { $move }, and left your opponent to win at { $better }.
exam-tests = Tests passed: { $passed } of { $count }.
exam-no-tests = the assignment's { $file } has no tests, or has a syntax error; run it with Python to see which
exam-test = `{ $name }`: { $cause }.

walk-too-long = After { $steps } steps she had not finished. There are { $passages } passages, and she has walked one of them { $times } times. A walker who remembers her way, as Trémaux's does, needs none more than twice.
walk-never-stops = She has stood on every cell, so it should have returned `None`. After { $steps } steps she was still walking.
walk-unproved = It returned `None`, but she has never stood on row { $row }, column { $column }, which she could reach. The house might have been there.

## The order of expansion

order-of =
    .dfs = depth-first search
    .bfs = breadth-first search
    .ucs = uniform-cost search
    .greedy = greedy search
    .astar = A*
order-too-large = a graph for this question may have up to { $most } nodes
order-inconsistent = h must be consistent, since textbooks differ on what A* does otherwise. It falls from { $here } at { $from } to { $there } at { $to }, by a step that costs { $cost }
order-right = It expanded { $order }, which { $algorithm } allows.
order-so-far = It expanded { $order }.
order-replay = Your search
    .ends = The replay ends here.
order-nothing = nothing
order-own-h = the search asks for the heuristic of the start alone, so its order cannot be judged on a graph. Call `heuristic` for each state
order-nth = { $number ->
        [1] Your first expansion
        [2] Your second expansion
        [3] Your third expansion
        [4] Your fourth expansion
        [5] Your fifth expansion
        [6] Your sixth expansion
       *[other] Your expansion number { $number }
    }
order-figures =
    .dfs = depth { $steps }
    .bfs = depth { $steps }
    .ucs = g = { $g }
    .greedy = h = { $h }
    .astar = g + h = { $g } + { $h } = { $f }
order-passes-over = { $nth } was { $node }, with { $figures }, but { $better } had { $its }.
order-not-newest = { $nth } was { $node }, but { $better } was found later and was still waiting: depth-first search goes on from the newest.
order-past-goal = { $goal } is a goal, so the search should have ended there.
order-ends-early = Then it returned a route to { $node }, with { $figures }, but { $better } had { $its }.
order-unreached = { $nth } was { $node }, which no expansion had found yet.
order-unsearched = Its route goes through nodes that it never expanded.
order-again = { $nth } was { $node }, which it had expanded already. Keep a set of the states that have been expanded, and look in it when a node leaves the frontier.
order-gives-up = Then it said that there is no route, with { $node } still to expand.
order-long-route = The order is right, but the route has { $steps } steps, and the search had found one of { $least }. A node's parent must not change when it is seen again.
order-dear-route = The order is right, but the route costs { $cost }, and the search had found one for { $least }. A node's parent must change just when a cheaper way to it is found.
order-mistake = That is the order of { $mistake }.
order-mistakes = That is the order of { $first }; or else of { $second }.
order-mistake-of =
    .last-step = a search whose g is the cost of the last step alone, and not of the whole way
    .steps = a search whose g counts steps, and does not add up their costs
    .heavy-h = a search in which h counts for more than g
    .summed-h = a search that adds up the h of every node on the way, by taking f for g
    .parent-h = a search that ranks a node by the h of its parent
    .on-sight = a search that stops on first sight of the goal: test for the goal when a node leaves the frontier
    .first-way = a search that keeps the first way that it finds to a node, even when a cheaper one turns up
    .latest-way = a search that lets a dearer way to a node replace a cheaper one

## Alpha-beta

prune-chance = alpha-beta is not judged on a tree with chance nodes
prune-right = The root is worth { $value }, and it scored { $scored } of the { $leaves } leaves.
prune-not-a-value = It returned `{ $value }`, and not the root's value.
prune-wrong-value = It returned { $value }, but the root is worth { $right }.
prune-no-leaf = It called `score()` on no leaf.
prune-every-leaf = It scored all { $leaves } leaves, as plain minimax does.
prune-missed = It scored the leaf { $leaf }, but { $player } should have left the rest of { $node }: { $player ->
        [MAX] that is worth at least { $value }, and MIN was sure of β = { $bound } already.
       *[MIN] that is worth at most { $value }, and MAX was sure of α = { $bound } already.
    }
prune-from-afar = That bound comes from above the parent: pass both α and β all the way down.
prune-too-soon = It left { $node } unfinished, where { $player } had { $value } and { $player ->
        [MAX] β
       *[MIN] α
    } was { $bound }: that is no cut, and the rest could have changed the value.
prune-positions = It prunes, and made { $made } positions.
prune-every-position = It tried every move in every position that can follow, as plain minimax does. Alpha-beta leaves some out.
prune-only-wins = It leaves a position early only when it has found a win there. Alpha-beta also leaves one as soon as α ≥ β, whatever the value.
prune-one-side = It prunes only with { $side } to move. Alpha-beta cuts for both players.
prune-no-search = It chose its moves without searching, so there is nothing to prune.
prune-unseen = it searches, but Recreo cannot follow its boards to see whether it prunes. Make each position with `game.after(move)`, or with CS50's `result(board, action)`

## The starter folder

starter-hidden = Hidden cases, which only your teacher grades: { $count }.
starter-sample = To try it on a small problem with plain Python, and so with any debugger:
starter-sample-comment = Sample problems, for you to run, change and debug. This part is not graded.
starter-graphs =
    It is also run on graphs, where a step may cost anything and change h by anything. So do
    not count steps, but add up their costs, and call `heuristic` for each state.
