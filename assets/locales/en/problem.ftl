## A graph on the stage

graph-too-large = Too large to draw: the stage holds { $nodes } nodes and { $edges } edges. The search runs as ever.
graph-bad-place = a node's position is two numbers, as in `at: {"{"}"A": (3, 1){"}"}` or `pos="3,1"`
graph-cheaper = Through { $node }, { $child } costs { $cost } and not { $was }, so that way replaces the old one.
    .reopened = Through { $node }, { $child } costs { $cost } and not { $was }. It had been expanded, and returns to the frontier.
graph-found = The goal! { $path } costs { $cost }. Nodes expanded: { $work }.
graph-key =
    .too-high = h > true cost: it overestimates
    .falls = cost < Δh: h is inconsistent
graph-edit = Change the graph
    .node = Change this node…
    .edge = Its edge to…
    .full = The stage holds at most { $nodes } nodes and { $edges } edges.
    .last-goal = A graph needs a goal. Make another node one first.
    .start = The search starts here. Make another node the start first.
    .copy = { $name }-edited.ron
    .only-ron = an edited graph is saved as RON, so its name must end in .ron
    .other-file = this file holds something that would be lost: choose another name
step-table =
    .step = Step
    .taken = Taken
    .frontier = Frontier, in order
    .frontier-with = Frontier, with { $figure }
    .cut = The table stops here. In all, { $work } nodes were expanded.
    .export = Export the table…
    .graphs-only = --table is for graphs
    .refused = a table is of one search, and goes in a file that is not the graph's own

## Changing the problem

lab-tool =
    .edge = + Edge
    .node = + Node
    .plant = Plant
    .mud = Mud
    .original = Original
    .save = Save…
    .trees = Search tree
    .graph-help = Drag a node, click a number to change it: the search runs again.
    .edge-help = Click the two nodes, or drag from one to the other.
    .node-help = Click where the new node goes.
    .maze-help = Paint on the map, or drag the start or the house.
lab-field =
    .cost = Cost of { $edge }
    .estimate = h of { $node }
    .remove = Remove
    .no-goal = No goal
    .out-of-range = a leaf is worth at most 1,000,000, either way

## A heuristic as a formula

option-h = The heuristic, as a formula in dx and dy: the columns and the rows between a cell and the house
formula-expected = a formula in dx and dy, such as max(dx, dy) or sqrt(dx^2 + dy^2)
    .short = a formula of at most { $most } characters
    .known = dx and dy as the only variables, and not `{ $name }`
formula-field = h, with dx columns and dy rows to the house
    .examples = Examples
    .refused = Expected { $expected }.
heat-map = Show h as a heat map
    .none = A very large map has no heat map, and nor has one with a wolf.
heat-key = { $count ->
        [0] never overestimates
        [one] overestimates in one cell
       *[other] overestimates in { $count } cells
    }

## Where a puzzle's h comes from

breakdown = Where h comes from, at { $node }
    .misplaced = 1 for each piece that is out of place
    .distance = each piece's rows and columns from its place
    .in-the-way = each piece's way to its place, and 1 for one in the way
    .conflicts = +2 for a tile that must leave its line to let another pass
    .tables = { $more } from the tables
