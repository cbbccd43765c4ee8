# What is kept: the questions before it is lost, its list, and its export.

kept-play-on = Keep playing
kept-restart = Start again?
    .question = The game that you are playing will be thrown away.
    .yes = Start again
kept-resign = Resign?
    .question = The game will end, and the other side wins.
kept-left = You left a game here
    .question = { $game }. A new game throws it away.
    .new = New game
kept-model = Throw this learner away?
    .question = It will forget all that it has learnt. Save keeps a copy in a file.
kept-unwritten = Your latest work could not be kept: { $cause }. Settings can export it to another place.
kept-title = Your work
    .help = One file holds your results, games, answers, levels and all that is listed here. Importing adds to what you have, and replaces nothing.
kept-unfinished = Unfinished games
kept-export = Export all…
    .file = recreo-work.zip
kept-import = Import…
kept-open = Open
kept-save-copy = Save a copy…
kept-throw-away = Throw away
    .sure = For good?
kept-row =
    .tree = Edited in the Lab · { $name }
    .answers = Answers to lessons: { $count }
    .file = { $folder ->
        [models] Learner
        [packs] Pack
        [pictures] Picture
        *[damaged] Damaged file
    } · { $name }

kept-imported = Imported. New or better results: { $results }. New files: { $files }.{ $renamed ->
        [0] {""}
       *[other] {" "}Numbered, because one of yours had the name: { $renamed }.
    }
kept-not-an-export = is not a file that Recreo exported. Nothing was imported
kept-bad-zip = is damaged, or is not a zip ({ $cause }). Nothing was imported
kept-strange-file = holds `{ $name }`, which is no part of an export. Nothing was imported
kept-too-large = an export holds at most { $files } files and { $packed } MB, or { $unpacked } MB unpacked

help-export = Writes all that is kept to one file
    .file = The zip to write
help-import = Adds an exported file to what is kept, and replaces nothing
    .file = A zip from `recreo export`, or from Settings
