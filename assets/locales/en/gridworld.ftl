# Learning by reward

game-gridworld = Winter wood
    .tagline = Learn by reward, on ice
how-to-play-gridworld = Each number is what a cell is worth, and each arrow the best way from it. Click a cell to see its sum, and move a slider to see the arrows turn.
play-gridworld =
    .aim = Leave the wood with the best reward
    .how = Tap the way to go, or use the arrows. The ice may take me sideways, so keep me away from the wolf.
    .status = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } · reward { $total }
    .slip = Oh! I meant to go { $way }, and slid { $went }.
    .myself = Walk it myself
    .over = A reward of { $total } in { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }

## Agents

agent-value-iteration = Value iteration
    .idea = Knows the chances and the rewards. In each sweep, every cell takes the value of its best step, going by the values of the sweep before.
    .guarantees = It stops when no value can be out by 0.0001, or says that it could not get there.
    .cost = One sum for each cell and way, in each sweep. News of a reward travels one cell a sweep.
    .weakness = It must be told how the world works, and it visits every cell, however unlikely.
agent-policy-iteration = Policy iteration
    .idea = Starts from any arrows, works out what following them is worth, turns each arrow to the best way by those values, and repeats.
    .guarantees = Each round's arrows are better than the last. When none turns, they are the best.
    .cost = Few rounds, of many sweeps each.
    .weakness = It must be told how the world works, and it values bad arrows with as much care as good ones.
agent-gridworld-qlearning = Q-learning
    .idea = Is told nothing. After each step, she moves that step's Q towards its reward plus the best Q of the next cell: Q ← Q + α (r + γ max Q′ − Q).
    .guarantees = If she keeps trying everything and α is small, Q comes near the best values, however she explores.
    .cost = One sum a step, and thousands of episodes.
    .weakness = Her values ignore her own exploring, so she walks along a cliff and falls off it while she learns.
agent-sarsa = SARSA
    .idea = As Q-learning, but she goes by the step that she will really take next, and not by the best: Q ← Q + α (r + γ Q′ − Q).
    .guarantees = With a small α, Q comes near the values of the way that she walks, exploring included.
    .cost = One sum a step, and thousands of episodes.
    .weakness = As long as she explores, she prefers a safe way to the best one.
option-sweeps = Stop after so many sweeps. Left out, it goes on until no value can be out by 0.0001
option-episodes = How many times she walks from the start to an exit
option-alpha = The learning rate α, from 0 to 1: how far a Q moves towards what a step suggests
option-epsilon = The chance ε, from 0 to 1, of a step at random

## Files and commands

gridworld-no-start = the map has no start: mark one cell with `S`
gridworld-two-starts = this is a second start, and there can be only one
gridworld-stranger = `{ $letter }` is not among the exits
    .hint = write `.` for a path, `#` for a tree and `S` for the start, or give the letter a reward in `exits`
gridworld-bad-exit = an exit is named by one letter other than `S`, `.` and `#`, and not by `{ $name }`
gridworld-exit-twice = the exit `{ $name }` is given twice
gridworld-bad-move = `{ $text }` is not a step: type U, R, D or L
    .on-exit = `{ $text }` cannot be done on an exit: type X to leave
gridworld-no-way-out = No exit can be reached from the start.
gridworld-never-leaves = With a discount of 1 and a reward for each step, she is best off never leaving. Lower one of the two.
gridworld-unsettled = The values had not settled after { $sweeps } sweeps. Lower the discount.
gridworld-mirage = With a discount of 1 and free steps, value iteration has kept a value at { $cell } that no walk can earn. Use policy iteration, or lower the discount.
gridworld-out-of-steps = Stopped at the limit of { $steps } steps, with { $episodes } episodes finished.
gridworld-generated = A winter wood, { $rows } × { $columns }
gridworld-too-wide = The map is too wide to print: --json gives its values, and `recreo render --agent` draws them.
gridworld-walks = Her walks by these arrows return { $value } on average.
gridworld-bench = Value iteration on 200 × 200 cells, with a discount of { $discount }: { $sweeps } sweeps in { $seconds } s
columns-gridworld =
    .agent = agent
    .start = start's value
    .walked = arrows' return
    .learning = reward while learning
    .sweeps = sweeps
    .steps = steps

## What is happening

gridworld-then = { $first } { $second }
gridworld-your-turn = Walk her with the arrows or by clicking, or choose a method and watch it find the best way.
gridworld-working = Working it out…
gridworld-start = Every cell starts at 0. A sweep gives each the value of its best step.
    .policy = She starts with arrows that may be bad. First, what is following them worth?
    .q = She knows nothing of this wood: every Q is 0. She will have to try it.
gridworld-sweep = Sweep { $number }.
gridworld-improvement = Round { $round }: { $turned ->
    [0] no arrow turns
    [one] 1 arrow turns
   *[other] { $turned } arrows turn
}.
gridworld-episode = Episode { $episode }.
gridworld-episodes = After { $count ->
    [one] 1 episode
   *[other] { $count } episodes
}.
    .batch = { $batch ->
        [one] The last earned { $reward }.
       *[other] The last { $batch } earned { $reward } on average, exploring included.
    }
gridworld-why =
    .nothing = Nothing is known of this cell yet, so it is worth 0.
    .best = The best way here is { $way }: { $sum }
    .any = Every way is as good here: { $sum }
    .policy = The arrow here points { $way }: { $sum }
    .exit = On this exit she can only leave, and leaving earns { $reward }.
    .exit-q = Leaving here earns { $reward }, and so far she rates it at { $q }.
    .q = Q here: ↑ { $up }   → { $right }   ↓ { $down }   ← { $left }. The cell is worth the highest, { $value }.
    .endless = From here she walks for ever, with no discount, so the cell is worth { $value }.
gridworld-own-differs = (Your file has { $value }.)
gridworld-deed = she goes { $way }
    .slip = she means to go { $way }, and slips { $went }
    .leave = she leaves
    .exploring = exploring, { $deed }
    .next = { $deed }, and will go { $way } next
    .sentence = Now { $deed }.
gridworld-step = Episode { $episode }: { $deed }. Q ← { $sum }
gridworld-converged = Settled after { $sweeps } sweeps: no value can be out by 0.0001.
    .policy = Round { $rounds }: no arrow turns, so these are the best.
gridworld-start-worth = The start is worth { $value }.
gridworld-endless = { $cells ->
    [one] One cell's value has
   *[other] { $cells } cells' values have
} no limit: from there she walks for ever, with no discount.
gridworld-walk = { $steps ->
    [one] 1 step has
   *[other] { $steps } steps have
} earned her { $total }.
    .over = She leaves after { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } with { $total } in all, which is { $discounted } once discounted.

## Panels

gridworld-key = Arrows, click
    .does = Choose a cell to see its sum; or walk, if you have the seat
gridworld-button =
    .show-q = Show Q
    .walk = Let her walk
    .episode = +1 episode
    .episodes = +{ $count } episodes
    .start = To the start
    .end = To the end
gridworld-slider =
    .discount = Discount γ
    .noise = Chance of slipping
    .living = Reward for a step
    .alpha = Learning rate α
    .epsilon = Exploring ε
    .exit = Exit { $letter }, at { $row },{ $column }
gridworld-exits = Rewards at the exits
gridworld-chart-changes = Largest change, by sweep
    .across = Sweep
    .up = Largest change
gridworld-chart-rewards = Reward of an episode
    .across = Episodes
    .up = Mean reward since the point before
gridworld-compare = Compare the methods
    .title = Side by side
    .about = What each believes, what its arrows really earn, and what learning them cost.
    .note = Each figure is the mean of five runs. The arrows' return is measured on walks with no exploring.
gridworld-brush = Draw
    .tree = Tree
    .path = Path
    .start = Start
    .new-exit = New exit

## Grading

python-not-values = it gave { $value }, where a dict of states with a number for each was expected
question-iterates-values = Gives value iteration's values after each number of sweeps
question-learns-q = Learns by Q-learning, exploring ε-greedily, for { $episodes } episodes
values-right = Every value is right, from 1 sweep to { $sweeps }.
values-wrong = With sweeps = { $sweeps }, the state { $state } has { $own }, and should have { $right }.
values-mistake =
    .in-place = It reads values that the same sweep has already changed. Write each sweep into a new dict.
    .one-more = It is one sweep ahead: start every state at 0, the exits too, and sweep exactly `sweeps` times.
    .one-fewer = It is one sweep behind: sweep exactly `sweeps` times, and return the newest values.
    .ignores-sweeps = It goes on until the values settle. Stop after `sweeps` sweeps.
    .no-discount = It leaves out the discount: multiply the next state's value by `mdp.discount`.
    .discounted-reward = It discounts the reward too. Only the next state's value is discounted: r + γ V(s′).
    .no-slip = It takes each step to go as meant. Add up all of `mdp.transitions`, each times its probability.
    .unweighted = It adds up the outcomes without their probabilities. Multiply each by its own.
    .mean = It averages the actions. She chooses among them, so take the highest.
    .best-from-zero = No value falls below 0, so its search for the best action must start from 0. Start from the first action's value, or from −∞.
    .no-living-reward = It leaves out the reward for a step. Each transition has a reward, and not only the exits'.
q-too-long = Q-learning takes { $steps } steps here, and a question may need { $most } at the most: ask for fewer episodes, or use a smaller wood with a way out
q-right = Every Q is what its own { $steps } steps should have taught it, and it explores as ε asks.
q-no-episode = It finishes no episode. Call `env.reset()`, and then `env.step(action)` until it says `done`: on an exit, the last action is "exit".
q-episodes = It finishes { $own } episodes, and was asked for { $asked }.
q-wrong-step = In episode { $episode }, from { $state }, { $deed }. That Q becomes { $own }, and should be { $right }.
q-wrong-table = It ends with q[{ $state }, "{ $action }"] = { $own }, where its own steps should have left { $right }.
q-mistake =
    .unchanged = The table is still empty. Write each new value to `q[state, action]`.
    .sarsa = It learns from the action that it takes next, which is SARSA. Q-learning takes the highest Q of the next state.
    .no-discount = It leaves out the discount: multiply the next state's Q by `env.discount`.
    .no-alpha = It replaces the old Q outright. Move only α of the way, so that lucky and unlucky steps average out.
    .alpha-swapped = It has α and 1 − α the wrong way round: α is the weight of the new sample.
    .keeps-all = It adds α times the sample, and never takes away the old Q: Q + α (sample − Q).
    .no-future = It learns only the step's own reward. Add γ times the highest Q of the next state, and keep `state` up to date.
    .best-from-zero = It never takes the next state to be worth less than 0. Take the highest Q among `env.actions(next_state)` alone, and 0 only at the end.
    .discounted-reward = It discounts the reward too. Only the next state's Q is discounted: r + γ max Q′.
    .skips-last = It never learns from the last step, which is the one that earns the exit's reward. Update before you leave the loop.
q-explores =
    .little = It explores too little: { $own } of its steps were not among its best, where ε = { $epsilon } gives about { $expected }. With chance ε, choose at random.
    .much = It explores too much: { $own } of its steps were not among its best, where ε = { $epsilon } gives about { $expected }. With chance 1 − ε, take the action with the highest Q.
q-stuck = It takes the same action every time. With chance ε, choose at random.
