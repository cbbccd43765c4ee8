//! The terminal: a file a command.

/// Runs the `recreo` program with the process's arguments.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
