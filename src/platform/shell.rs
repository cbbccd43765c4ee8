//! The desktop around the window.

pub(crate) fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|display| !display.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Chooses XWayland where a Wayland session has it, since winit hears of no dropped file on Wayland itself.
pub(crate) fn prefer_x11() {
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("WAYLAND_DISPLAY").is_some() && x11rb::connect(None).is_ok() {
        // SAFETY: the window has started no thread yet, and no other of ours reads the environment through C.
        unsafe { std::env::remove_var("WAYLAND_DISPLAY") };
    }
}

/// Shows a message to someone who started Recreo with a double click, and so has no terminal to read it in.
pub(crate) fn alert(_message: &str) {
    #[cfg(windows)]
    if !has_shell() {
        use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
        let text: Vec<u16> = _message.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), windows_sys::w!("Recreo"), MB_ICONERROR) };
    }
}

/// Undoes what suits a command and not a window. Call it on the main thread, once the window is open.
pub(crate) fn become_windowed() {
    #[cfg(windows)]
    if !has_shell() {
        // SAFETY: the call has no conditions.
        unsafe { windows_sys::Win32::System::Console::FreeConsole() };
    }
    #[cfg(target_os = "macos")]
    quit_by_closing();
}

/// Recreo is a console program, so that a shell waits for its commands and shows what they print.
/// A console that no shell shares was made by a double click, and nobody wants it.
#[cfg(windows)]
fn has_shell() -> bool {
    let mut sharers = [0; 2];
    // SAFETY: the length is the buffer's.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(sharers.as_mut_ptr(), 2) > 1 }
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
