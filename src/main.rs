//! The `recreo` executable.

fn main() -> std::process::ExitCode {
    recreo::run()
}
