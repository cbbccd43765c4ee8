## An assignment's file

assignment-unknown = there is no such file, and the shipped assignments are { $names }
assignment-bad-file = `file` must be a name that ends in .py, with no folder
assignment-bad-function = this is not the name of a Python function
assignment-list-length = this list must have from 1 to { $most } items
assignment-wrong-game = this question is for these games only: { $games }
assignment-no-level = `{ $name }` is neither a file beside the assignment nor a shipped level, such as tiles/02-two-rows
assignment-own-agents = an assignment may name only Recreo's own agents
assignment-blind-expands = a blind walker expands no nodes
assignment-summary = { $questions ->
        [one] 1 question
       *[other] { $questions } questions
    }, worth { $points }
columns-assignments =
    .name = name
    .title = title
    .questions = questions

question-solves = { $levels ->
        [one] Solves the level
       *[other] Solves each level
    }{ $how ->
        [shortest] {" "}by a shortest solution
        [blind] {" "}with no map
       *[anyhow] {""}
    }
question-within = { $solves }, expanding at most { $nodes } nodes
question-heuristic = The heuristic is admissible and consistent
question-beats = Scores at least { $score }% in { $games } games against { $opponent }
question-perfect = Keeps the best result in every position
question-walks = Takes the steps of { $agent }

## Questions that cannot be set

exam-unfit = question { $question }, { $level }: { $cause }
exam-too-hard = Recreo cannot work out the answer. { $cause }
exam-needs-solution = a heuristic can be judged only on a level that has a solution
exam-by-chance = { $agent } chooses by chance here, so nobody could take the same steps
exam-too-many-positions = it has over { $most } positions; use tictactoe, hex:size=3, or a level near the end of a game

## What a student is told

exam-and = { $first } { $second }
exam-nodes = Nodes expanded: { $nodes }.
exam-too-many-nodes = It expanded { $nodes } nodes, and the limit is { $most }.
exam-too-dear = The route costs { $cost }, but the cheapest costs { $least }.
exam-needs-search = This question counts nodes, so it needs `search(problem)`.
exam-has-solution = It returned no moves, but there is a solution.
exam-has-none = There is no solution, and it said so.
exam-same-steps = The same { $steps } steps as { $agent }.
exam-other-step = At step { $step } you went { $way }, and { $agent } goes { $wanted }.
exam-no-step = At step { $step } you stopped, and { $agent } goes { $wanted }.
exam-negative = h = { $h } here, and a heuristic is never negative.
exam-inconsistent = h = { $here } here, and { $there } after the move { $move }, which costs { $cost }: the heuristic is not consistent.
exam-heuristic-holds = Admissible and consistent on { $which ->
        [all] all { $states } states
       *[sample] a sample of { $states } states
    }.
exam-perfect = It keeps the best result in all { $positions } positions.
exam-worse-move = With { $side } to move here, you played { $move }, which { $result }; { $better } { $best }.
exam-result = { $result ->
        [win] wins
        [draw] draws
       *[loss] loses
    }
exam-score = Against { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost.
exam-short = That cannot make { $score }% of { $games } games.
exam-forfeit = It forfeited game { $game }: { $cause }
exam-game-shown = This is game { $game }, in which you were { $side }.
feedback-open = To open this moment, in this page's folder:
feedback-printed = What your code printed

## The starter folder

starter-exists = it is there already, and nothing was written. Name another folder
starter-next = { $file } says what to write, and how to grade it.
starter-points = Points: { $points }.
starter-grade = Write your code in `{ $file }`, and hand in that file. It has { $seconds } s for each move, puzzle or walk. To grade it, with a page of feedback:
starter-watch = To watch it think. Each time that you save the file, it runs again:
starter-help =
    .value_iteration =
        Return a dict with each state's value after so many sweeps, starting from 0.
        Each sweep reads only the one before. `mdp.states` lists the states, "end" among them.
        `mdp.actions(state)` is empty at "end", and `mdp.transitions(state, action)` gives each
        `(probability, next_state, reward)`. The discount is `mdp.discount`.
    .q_learning =
        Walk so many episodes, and after each step update `q[state, action]`, which starts at 0.
        With chance `epsilon` take any of `env.actions(state)`, and otherwise the best so far.
        `env.reset()` gives the first state, and `env.step(action)` gives `(next_state, reward, done)`.
        The last state has no actions. The discount is `env.discount`.
    .step =
        Return "up", "right", "down" or "left"; or None, if no house can be reached.
        `senses.facing` is the way that she faces, and `senses.open` the ways that have a path.
        It is called for each step. Keep what she remembers in global variables.
    .search =
        Return the list of moves from `problem.start` to a goal, or None if there is none.
        `problem.is_goal(state)` tests a state, and `problem.successors(state)` gives each
        `(state, move, cost)` that is one step away. States can be hashed and ordered.
    .heuristic =
        Return an estimate of the cost from `state` to the goal.
        In the sliding puzzle, `state` and `problem.goal` are the tiles in reading order, with 0 for
        the gap, in rows of `problem.columns`. In a maze they are `(row, column)`.
    .alphabeta =
        Return the value of `node` for MAX, scoring no leaf that cannot change it.
        `node.children` is a list, which is empty at a leaf, and `node.is_max` says who moves.
        `node.score()` is a leaf's value for MAX.
    .choose =
        Return one of `game.legal_moves()`.
        `game.after(move)` is the position that a move leads to, and `game.turn` is 1 or 2.
        `game.outcome` is None until the end; then it is the winner, or 0 for a draw.
    .SmartPlayer =
        Return the `(row, col)` of an empty cell. You are `self.player_id`, 1 or 2.
        `board.board[row][col]` is 0, 1 or 2. The board also has `size`, `clone()`,
        `place_piece(row, col, player_id)`, `get_possible_moves()` and `check_connection(player_id)`.

## A class

class-not-a-zip = it is neither a folder nor a zip that can be read
class-too-many-files = it holds over { $most } files
class-empty = it holds no submissions: a folder, a .py file or a zip for each student
class-too-large = it holds over { $most } submissions
class-submission-too-large = with { $file }, the submission is over { $megabytes } MB
class-expected-shard = K/N, with K from 1 to N, such as 2/8
grade-total = Total: { $score }
grade-try-out = With --out DIR there is also a page of feedback with pictures, and each failure as a file to open.
grade-wrote = Wrote { $file }, and beside it a folder of feedback for each student.
grade-partly = { $file } has { $graded } of { $students } students. { $run ->
        [shard] Run this again with no --shard to grade the rest and merge them.
       *[whole] Run this again to grade the rest.
    }
class-needs-two = a tournament needs at least two submissions
class-cannot-load = { $student } cannot play: { $cause }
class-system = { $rounds ->
        [0] Round robin.
        [one] Swiss of 1 round.
       *[other] Swiss of { $rounds } rounds.
    } A win is 1 point and a draw ½. Ties go to whoever scored against the stronger rivals.
class-games-saved = The standings and all { $games } games are in { $folder }.
class-games-left = { $played } of { $planned } games are in { $folder }. Run this again to go on.
class-standings = Standings
class-loading = Loading each student's file…
class-pick-student = Choose a student to see their games.
class-pick-game = Choose a game to replay
class-game = { $result ->
        [win] Beat
        [draw] Drew with
        [forfeit] Forfeited to
       *[loss] Lost to
    } { $rival } ({ $side ->
        [1] 1st
       *[2] 2nd
    })
columns-class =
    .place = #
    .student = student
    .total = total
    .points = points
    .wins = won
    .draws = drawn
    .losses = lost
    .forfeits = forfeits
    .cause = cause

help-new = Writes a student's starter folder for an assignment
    .assignment = An assignment's file, or a shipped one's name; with none, lists those
    .folder = The folder to write [default: the assignment's name]
    .out = The same, as a flag
    .gradescope = Writes the autograder to upload to Gradescope, in place of a folder
    .link = Prints a link that opens it in the page at this address, in place of a folder
    .executable = Recreo for Linux, to put in the autograder [default: this one]
help-grade = Grades a submission, or a whole class
    .assignment = An assignment's file, or a shipped one's name
    .submission = One student's Python file, folder or zip
    .class = A folder or a zip with a submission for each student, or as Moodle or Canvas exports it
    .out = Writes grades.csv and each student's feedback here. A stopped run goes on from it
    .jobs = Students to grade at once [default: one for each core]
    .shard = Grades only the Kth of N shares of the class
    .worksheet = Moodle's grading worksheet. --out gets it filled in, and the zip of feedback files
    .results = Writes Gradescope's results here, after each question
    .memory = A student's memory [default: the assignment's]
    .regrade = Grades everyone again, even if --out has their grade
    .unconfined = Runs the submissions with your own rights, as on a system that cannot confine them
