//! The desktop around the window.

pub(crate) fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|display| !display.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Undoes what suits a command and not a window. Call it on the main thread, once the window is open.
pub(crate) fn become_windowed() {
    #[cfg(windows)]
    close_own_console();
    #[cfg(target_os = "macos")]
    quit_by_closing();
}

/// Recreo is a console program, so that a shell waits for its commands and shows what they print.
/// A console that no shell shares was made by a double click, and nobody wants it.
#[cfg(windows)]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut sharers = [0; 2];
    // SAFETY: the length is the buffer's, and neither call has any other condition.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// The menu's Quit, which is Cmd+Q, would end the process unasked. Closing the window asks first.
#[cfg(target_os = "macos")]
fn quit_by_closing() -> Option<()> {
    use objc2::{MainThreadMarker, sel};
    let application = objc2_app_kit::NSApplication::sharedApplication(MainThreadMarker::new()?);
    let entries = application.mainMenu()?.itemAtIndex(0)?.submenu()?.itemArray();
    let quit = entries.iter().find(|entry| entry.action() == Some(sel!(terminate:)))?;
    // SAFETY: windows answer to this selector, and it takes one sender, as the old one did.
    unsafe { quit.setAction(Some(sel!(performClose:))) };
    Some(())
}
