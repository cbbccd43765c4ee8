lessons = Lessons
    .own = Your own
    .export = Export my answers
    .your-name = { $count ->
        [one] Your answer goes
       *[other] Your { $count } answers go
    } into one file, to hand in. What is your name?
    .save = Save the file
    .file = answers-{ $name }.csv
lab-door = The Lab
    .about = Watch an algorithm, question it, then write your own.
    .examples = Examples
    .open = Open my file…
    .answers = My answers…
    .start = Start here
    .go-on = Go on: { $lesson }
    .experiment = Experiment
lesson-watch = You said “{ $given }”. Watch what happens.
    .skip = Skip to the answer
lesson-place = Step { $step } of { $steps }
    .question = Your turn to predict
lesson-click =
    .node = Click the node, or type its name.
    .cell = Click the cell, or type its name.
lesson-typed =
    .no-node = No node on the stage is called “{ $text }”.
    .no-number = “{ $text }” is not a number.
lesson-predict = Answer first. Then you will see it happen.
lesson-answer = Answer
lesson-right = You were right.
    .tie = You were right. It is a tie: { $answer }.
lesson-wrong = You said “{ $given }”. The answer is “{ $answer }”.
    .tie = You said “{ $given }”. It is a tie between { $answer }: any of those is right.
lesson-next = Next
    .back = The step before
    .lesson = Next lesson
    .all = All lessons
lesson-same = A tie
lesson-nobody = Nobody
lesson-ending =
    .arrives = She reaches the house
    .circles = She circles for ever
    .stops = She stops, and says there is no way
lesson-link-needs-files = This lesson uses level files, which a link cannot carry. Write the levels inside it.

## Faults in a lesson's file

lesson-check = { $steps } steps, of which { $questions } ask a question.
    .answer = Step { $number }: the answer is { $answer }.
    .fault = Step { $number }: { $cause }
lesson-step-count = a lesson has from 1 to { $most } steps
lesson-choice-count = this needs { $count } choices
lesson-until-too-soon = until must be a later moment than stop
lesson-no-level = “{ $name }” is neither a shipped level nor a file beside the lesson
lesson-tree-has-no-moves = a tree has no moves to play
lesson-too-many-agents = there is room for only { $most } here
lesson-own-agents-only = a lesson or a link can use only Recreo's own agents and models
lesson-not-among = the answer is { $answer }, which is not among the choices
lesson-no-next-node = at this moment the search turns to no node that is on the stage
lesson-cannot-measure = that cannot be worked out for these agents on this level
lesson-needs =
    .tree = this question needs the view Tree
    .compare = this question needs the view Compare
    .maze = this question needs a maze, in the view Board
    .two-players = this question needs a game for two, and no search view
    .choices = this question needs from 2 to { $most } choices
    .numbers = every choice of this question must be a number
    .choice = the right choice must be a number from 1 to { $most }
    .agent = this question needs an agent in seat { $number }

## A search that a network guides

lab-agent-alphazero = MCTS with a network
    .idea = MCTS as in AlphaZero. A network says which moves deserve a look, and judges each new position in place of a random game.
lab-guided =
    .begin = The numbers on the board are the network's priors: how likely it thinks each move is to be the best, in per cent.
    .root = Selection stops at the root: an untried move scores higher than those that have been tried.
    .added = Expansion: { $node } joins the tree. The network's prior for it is { $prior }%.
    .judged = Evaluation: no random game is played. The position after { $node } is judged at once: { $verdict }.
    .chance = { $side } { $chance }%
    .formula = UCB = mean + c × prior × √N / (1 + n)
lab-code-alphazero =
    repeat:
      select by mean + prior's bonus
      expand that move
      ask the network who is ahead
      backpropagate its answer
    play the most visited move
