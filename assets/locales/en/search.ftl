## Searches for a goal, in any game

search-gave-up = Gave up: { $cause }.
puzzle-agent-ucs = Uniform cost (UCS)
    .idea = Expands first the node that costs least to reach: the one with the least g.
    .guarantees = A cheapest solution, or a proof that there is none.
    .cost = It remembers every position that it has seen.
    .weakness = It has no idea which way the goal lies. Where every step costs 1, it is a slower BFS.
option-goal = Whether a node is tested for being a goal when it is expanded, or already when it is generated
option-ties = Which of equal nodes goes first: the least h, the oldest, the newest, or by name
option-repeats = When a state that was reached is added again
lab-goal =
    .expanded = tested on expansion
    .generated = tested on generation
lab-ties =
    .estimate = least h first
    .oldest = oldest first
    .newest = newest first
    .name = by name
lab-repeats =
    .never = added once
    .cheaper = reopened if cheaper
    .unexpanded = expanded once
    .acyclic = no cycles
    .forward = no step back
    .always = tree search
lab-both-ends = A second search sets out from the goal. The two take turns, a layer at a time.
    .met = The two sides meet: { $node } is in the other tree too. The path is the two ways, joined there.
lab-code-test = if it is the goal: return its path
    .children = if a child is the goal: return it
lab-code-drop = drop the children seen before
    .dearer = drop children with no better g
    .expanded = drop children already expanded
    .on-path = drop the children on its path
    .parent = drop its parent, if a child
    .none = drop no child

## In a maze

maze-rule-newest = Examine the newest frontier cell
    .why = This cell is on top of the stack, at { $steps } from the entrance.
maze-rule-deepen = None left: raise the bound, restart
    .why = I start from the entrance, with the lowest bound not yet ruled out.
maze-rule-bothends = Examine the oldest cell of one side
    .why = I search from both ends. This cell is the oldest on its side, at distance { $steps } from that end.
maze-rule-nearest = Examine the cell with the least guess
    .why = This cell seems nearest the house: at least { $guess } to go.
maze-rule-inbeam = Examine this layer's least guess
    .why = This cell is the most hopeful left in its layer: at least { $guess } to go.
maze-legend-greedy = White cells are examined, and show the guess. Blue ones lie beside them.

## Graphs

graph-start = Start
graph-goal = Goal
graph-choose-ends = The file does not say where to start and to end, so choose here.
graph-needs-ends = this graph does not say where to start and to end: give both, as in --from "{ $from }" --to "{ $to }"
graph-empty = this graph has no nodes
graph-no-goal = a graph needs at least one goal
graph-no-such-node = the graph has no node `{ $name }`
    .with-hint = { $cause }; { $hint }
graph-no-edge = no edge leads from { $from } to { $to }
graph-bad-name = a node's name has from 1 to { $most } characters, on one line
graph-negative = { $number } is negative, and a cost or an estimate is 0 or more
graph-out-of-range = { $number } is out of range: a cost or an estimate is 0, or from 0.000000001 to 1000000000000
graph-not-a-number = `{ $number }` is not a cost: write a number, with no unit and no mark between thousands
graph-thousands = `{ $number }` may be thousands or a decimal: write it with no mark, or with a fourth decimal
graph-two-estimates = `{ $name }` is given two different estimates
graph-two-spellings = `{ $name }` may be the node `{ $first }` or another: spell them alike, or further apart
graph-short-row = a row needs three cells: from, to and cost
graph-long-row = this row has { $found } cells, and an edge has { $expected }; a decimal comma needs quotes, or semicolons between cells
graph-which-columns = it is unclear which of these columns hold the edges: head them from, to and cost
graph-matrix = this looks like an adjacency matrix, which Recreo does not read: write a row for each edge, as from, to and cost
graph-column-lost = the column `{ $name }` seems to give directions or estimates, and a table gives neither: delete it, or write the graph in RON or DOT
graph-sheets-unread = not read: { $sheets }
graph-dot-other-cost = `{ $name }` may be this edge's cost: call it `weight` or `label`, or delete it
graph-headings = taken for a title or headings, and not for an edge: { $lines }
graph-h-dropped = its estimates are for another goal, so h is 0 everywhere
graph-dot-no-cost = this edge has no cost, though others have: give it a `weight` or a `label`
graph-dot-two-costs = this edge has weight { $weight } and label { $label }, and either could be its cost: keep one
graph-dot-arrow = this edge has an arrow, but a `graph` goes both ways: make it a `digraph`
graph-dot-shared-h = give `h` to each node by name, as in `A [h=4]`
graph-dot-trailing = the graph has ended before this, and a file holds only one
graph-size = nodes: { $nodes }; edges: { $edges }
graph-verdict-route = solvable: the cheapest path costs { $cost }
graph-no-route = no path leads from { $start } to a goal
graph-consistent = h is admissible and consistent
graph-inadmissible = h is not admissible: it is { $h } at { $node }, from where a goal costs { $cost }
graph-inconsistent = h is admissible, but not consistent: from { $from } to { $to } it falls by { $fall }, and the edge costs { $cost }
graph-solved = The path costs { $cost }, the least possible.
    .dearer = The path costs { $cost }, and the cheapest costs { $cheapest }.
graph-cheapest = cheapest
graph-order = Order:
graph-measures = { $expanded } expanded · { $generated } generated
