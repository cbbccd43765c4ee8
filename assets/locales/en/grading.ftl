## An assignment's support files

support-outside = a support file must be in the assignment's folder, or in a folder within it
support-is-handed-in = this is the file that students hand in, so it cannot be a support file too
assignment-copy = The assignment is { $file }.

## Work that needs a person

class-nothing-handed-in = nothing was handed in
class-no-python = there is no .py file, notebook or zip among what was handed in: { $found }
class-not-code = it is neither plain text nor a notebook that can be read
class-too-many-own-files = the submission has over { $most } files
class-which-file = it is unclear which file to run as { $wanted }: { $found }
class-cannot-confine = this system cannot confine the submissions, which takes Linux 5.13 or later with Landlock. With --unconfined they run with your rights, and could read your files or use the network, so use it only in a container or under a spare account
grade-needs-root = this system cannot confine the submission, and the user `nobody` cannot start this Python, so it would run as root. Set RECREO_PYTHON to one that every user can run, such as /usr/bin/python3
grade-as-root = The file runs as root: this system cannot confine it, and the user `nobody` cannot start this Python.
class-byes = With an odd number, one student sits out each round, and gets the points for winning it if their file loads:

## Grades

grade-ran = Ran { $functions } in { $file }.
grade-ran-nothing = Nothing in { $file } could be called.
grade-needs-person = No mark, until a person has looked:
grade-no-mark = no mark
grade-not-reached = The grader's time ran out before this question was done.
grade-out-of-date = graded by an earlier version of the assignment

## Moodle and Gradescope

worksheet-no-column = it has no column "{ $english }" or "{ $spanish }". Download the grading worksheet with Moodle in English or Spanish, from an assignment that is graded in points
worksheet-bad-row = line { $line } does not have a cell for each heading
worksheet-bad-cell = line { $line }: "{ $text }" is not what Moodle writes under "{ $column }"
worksheet-wrote = Wrote { $sheet }, with { $grades ->
        [one] 1 grade
       *[other] { $grades } grades
    }, and { $feedback }. Upload both to Moodle.
worksheet-no-row = { $student } has no row in the worksheet.
gradescope-needs-linux = Gradescope runs Linux on x86-64, and this is not Recreo's executable for it. Name that one with --executable
