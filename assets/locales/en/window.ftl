window-no-display = There is no display to open the window on.
window-no-driver = No usable graphics driver was found. Update your graphics card's driver or, on Debian or Ubuntu, install `mesa-vulkan-drivers` and `libvulkan1`.
window-drawing-failed = The window closed because drawing failed: { $cause }
window-display-lost = The window closed because it lost its display.
window-failed = The window could not be opened ({ $cause }). On Debian or Ubuntu it needs `libxkbcommon-x11-0`, `libxcursor1`, `libxi6` and `libx11-xcb1`.

## The frame

ui-loading = Loading…
ui-menu = Menu
ui-back-to-editor = Editor
ui-more = More
ui-close = Close
ui-cancel = Cancel
ui-apply = Apply
ui-exit = Exit
ui-exit-unsaved = Exit without saving?
ui-exit-anyway = Exit anyway
ui-settings = Settings
ui-you = You
ui-level = Level
ui-who-plays = Who plays
ui-show = Show
ui-hint = Hint
ui-options = Options
ui-controls = Controls
ui-drawer-setup = Set-up
ui-drawer-mind = Thinking
ui-restart = Restart
ui-undo = Undo
ui-back = Back
ui-play = Play
ui-pause = Pause
ui-step = Step
ui-speed = Speed
ui-speed-rate = { $steps }/s
ui-speed-instant = instant
ui-moment = { $step } / { $steps }
ui-again = Again
ui-review = Review
ui-next-level = Next level
ui-got-it = Got it
ui-how-to-play = How to play
ui-save-game = Save game…
ui-open-file = Open a file…
ui-export-picture = Export picture (PNG)…
ui-export-drawing = Export drawing (SVG)…
ui-export-animation = Export animation (GIF)…
ui-copy-position = Copy position
ui-paste-position = Paste position
ui-edit-level = Edit level
ui-clipboard = clipboard
ui-copied = The position is on the clipboard, as text.
ui-painting = Painting the picture…
ui-saved = Saved as { $file }
ui-reloaded = The file changed, so the level was read again.
ui-broken-save = { $file } no longer reads. This is its last good version.
    .shown = This is its last good version.
ui-file-has-problems = A problem with a file
ui-problem-line = Line { $line }: { $cause }
ui-more-problems = …and { $count } more. `recreo check` lists them all.
ui-agent-card = How it works ›
ui-agent-card-options = How it works, and options ›
ui-card-guarantees = Guarantees
ui-card-cost = Cost
ui-card-weakness = Weakness
ui-needs-command = Give the command that starts your program.
ui-program-log = What your program prints
ui-clear = Clear
key-click = Click
key-arrows-enter = Arrows, Enter
key-space = Space
    .does = Play or pause
key-pages = PgUp  PgDn
    .does = Faster, slower
key-step = A step back, a step on
key-undo-restart = Undo, restart
key-tab = Next button

how-to-play-maze = Take Caperucita to her grandmother's house: use the arrow keys, or click along a path. Or choose an agent, and watch why she turns.
how-to-play-tiles = Put the tiles in order. Click a tile in line with the gap to slide it, or let a search solve the puzzle.
how-to-play-blocks = Drag the pieces until each marked one lies on its outline. Pieces slide; they never jump or turn.
how-to-play-tictactoe = Click a cell. Three in a line wins. Change the opponent to see four kinds of AI think.
how-to-play-ultimate = Play in a lit board. The cell that you choose sends your rival to the board in that place. Win three boards in a line. A full board with no line shows G, and counts for nobody.
how-to-play-hex = Click a cell to place a stone. Join the two sides of your colour with an unbroken chain.

## The settings

settings-language = Language
settings-system = The system's
settings-text-size = Text size
    .most = No larger text fits on this screen.
settings-reduced-motion = Reduce motion
settings-show-help = Show each "How to play" again

## The editor

editor-title = Editor
editor-untitled = My level
editor-tools = Tools
editor-verdict = Verdict
editor-checking = Checking…
editor-sound = ✓ Ready to play
editor-flawed = Needs work
editor-undecided = Not proved in time
editor-name = Name
editor-about = What it teaches
editor-any-language = In any language
editor-in-spanish = In Spanish (optional)
editor-file = File
editor-no-file = Not saved yet.
editor-redo = Redo
editor-keys = The arrows move a cursor over the board, and Enter clicks there. Hold Enter to drag. Z undoes, Y redoes, and T play-tests.
editor-play-test = Play-test
editor-save-as = Save as…
editor-changed = The file has changed
    .question = Another program changed this file after you opened it. Overwriting would lose those changes.

## The file dialog

dialog-open = Open
dialog-save = Save
dialog-overwrite = Overwrite
dialog-places = Places
dialog-devices = Devices
dialog-removable = Removable devices
dialog-home = Home
dialog-desktop = Desktop
dialog-documents = Documents
dialog-downloads = Downloads
dialog-music = Music
dialog-pictures = Pictures
dialog-videos = Videos
dialog-file = File:
dialog-all-files = All files
dialog-exists = exists already. Overwrite it?
dialog-needs-name = Type a name
dialog-name-taken = That name is taken
