# Links, and the game in a page.

link-name = link
link-share = Share
link-copied = A link to this moment is on the clipboard.
    .without-address = The link is on the clipboard: paste it into any Recreo. For it to open in a browser, give a page's address in Settings.
    .without-files = The link is on the clipboard. Your own pictures, models and programs stay behind.
link-address = Address for links
    .help = The page where Recreo is published. Links that you share will open there.
link-damaged = is cut short or damaged. Copy all of it, or ask for it again
link-newer = has format { $format }, from a newer Recreo. Update yours to open it
link-too-large = A link holds at most { $characters } characters, or { $megabytes } MB unpacked. Send this game as a file.

browser-store-full = this browser's storage is full. In Settings, export your work and throw away what you no longer need
browser-store-blocked = this browser does not let the page keep anything. Allow it site data, or download your work
browser-no-programs = A browser cannot run other programs. This needs Recreo for the desktop.
browser-no-large-tables = The large tables do not fit in a browser. They need Recreo for the desktop.
browser-keep = Keep here
    .help = What you keep joins the game's levels, in this browser only. A download is a file of your own.
browser-replace = Replace the kept one
browser-download = Download
browser-kept = Kept in this browser
browser-delete = Delete
    .sure = Delete for good
